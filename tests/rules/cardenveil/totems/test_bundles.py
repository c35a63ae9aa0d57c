"""The form that races, totems and flaws share."""

import pytest

from estoc.rules.loading.errors import InputError
from estoc.rules.loading.gaps import not_simulated
from support.table import Table, hero, npc


def armed(foe=None, scenario=None, **sheet):
    party = [hero(weapons=["shortsword"], **sheet)]
    return Table(party, [npc(**foe or {})], **scenario or {})


def test_own_race_modifies_an_attack_while_its_if_holds():
    race = {"name": "Ogrelin", "modifiers": {"damage": 3, "if": {"target_hp_at_most": 197}}}
    table = armed(race=race).until("Hero")
    assert table.strike(4) == 4
    assert table.next_round("Hero").strike(4) == 4 + 3
    assert "own_race" in dict(table.last("attack").modifiers)


def test_own_flaw_is_defined_once_and_adapted_with_from():
    flaws = {"Frêle": {"vulnérabilités": "contondant"}, "Pire": {"base": "Frêle"}}
    table = armed(malus=["Pire"], scenario={"malus": flaws}).until("Foe")
    assert table.strike(3) == 6
    assert "own_flaw" in dict(table.last("damage").modifiers)


def test_own_totem_has_a_trigger_that_takes_no_action_once_a_round():
    trigger = {"when": "hitting", "cost": "once_per_round", "effects": {"damage": "5 fire"}}
    table = armed(totem={"name": "Ember", "triggers": [trigger]}).until("Hero")
    table.do("attack", dice=[4]).until("Hero", "reaction", "aftermath")
    assert table.payers("reaction_ability", item="Ember") == {None}
    table.do("reaction_ability").settle()
    assert (table["Foe"].damage_taken, table.last("note", "own_totem").detail) == (9, "Ember")
    assert ("Hero", "reaction_ability") not in table.bonus("second_attack", dice=[4]).declined()
    table.next_round("Hero").do("attack", dice=[4])
    assert ("Hero", "reaction_ability") in table.declined()


def test_a_bundle_says_what_it_leaves_out():
    table = armed(race={"name": "Ondin", "not_simulated": "swimming"})
    (gap,) = not_simulated(table.battle.scenario)
    assert (gap["creature"], gap["name"], gap["missing"]) == ("Hero", "Ondin", "swimming")


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ({"race": "nobody"}, "unknown race 'nobody'"),
        ({"race": {"modifiers": {"attack": "advantage", "skill": "stealth"}}}, "does not go with"),
        ({"race": {"modifiers": {"speed": 2, "if": "target_standing"}}}, "only ask about the user"),
        ({"totem": {"triggers": {"cost": "acton", "effects": "leap"}}}, "did you mean 'action'"),
        ({"flaws": [{"name": "A"}, {"name": "A"}]}, "has A twice"),
    ],
)
def test_a_faulty_bundle_is_refused(sheet, words):
    with pytest.raises(InputError, match=words):
        armed(**sheet)
