"""`become`, `resize` and `revert`; `one_of`; and what comes `afterwards`."""

import json

import pytest

from estoc.agents import make_agent
from estoc.rules import Battle, InputError
from support.conformance import Watcher, check_nobody_overlaps, state, through_json
from support.d20_table import D20Table, hero, monster

BEAR = {
    "name": "Bear",
    "size": "large",
    "hp": 30,
    "ac": 15,
    "speed": 40,
    "stats": [18, 10, 16, 2, 12, 6],
    "resistances": "cold",
    "multiattack": 2,
    "attacks": [{"name": "Claw", "to_hit": 7, "damage": "2d8+4 slashing"}],
}
TOAD = {"name": "Toad", "size": "tiny", "hp": 1}
ZAP = {"name": "Zap", "use": "free", "range": 60, "uses": 2, "effects": {"damage": "3 cold"}}
BACK = {"name": "Back", "use": "free", "effects": "revert"}


def shift(forms=BEAR, **keys):
    return {"name": "Shift", "use": "bonus", "effects": {"become": forms} | keys}


def shifted(*powers, foe=None, own=None, **keys):
    party = [hero(powers=[shift(**keys), *powers], **own or {})]
    return D20Table(party, [monster(**foe or {})]).do("power", item="Shift")


def test_a_form_brings_its_attacks_armour_and_size_and_keeps_the_hit_points():
    table = shifted()
    assert (table["Hero"].size, table["Hero"].hp, table["Hero"].max_hp) == (2, 50, 50)
    check_nobody_overlaps(table.battle)
    assert table.last("note", "form").detail == "Bear"
    assert table.strike(3, 8, 8) + table.strike(3, 1, 1) == 26
    assert table.until("Foe").strike(9) == 0


def test_form_hp_are_temporary_and_the_form_can_end_with_them():
    foe = {"powers": [ZAP | {"effects": {"damage": "44 cold"}}]}
    table = shifted(form_hp=True, ends="no_temporary_hp", foe=foe).until("Foe").do("power")
    assert (table.field("Hero", "temporary_hp"), table["Hero"].size) == (8, 2)
    table.do("power")
    assert (table["Hero"].hp, table["Hero"].size) == (36, 1)
    assert table.events("note", "true_form")


def test_what_a_form_keeps():
    own = {"stats": {"str": 8, "wis": 18}, "saves": {"str": 2}, "type": "fey"}
    plain = shifted(ZAP, own=own)
    assert not plain.offers("power")
    assert (plain.battle.creatures[0].saves[0], plain.battle.creatures[0].saves[4]) == (4, 1)
    table = shifted(ZAP, own=own, keeps="type, mind, proficiencies, features")
    bear = table.battle.creatures[0]
    assert (bear.saves[0], bear.saves[4], bear.trait("fey")) == (7, 4, 1)
    assert table.offers("power", item="Zap")


def test_uses_are_counted_across_forms():
    table = D20Table([hero(powers=[shift(keeps="features"), ZAP, BACK])], [monster()])
    table.do("power", item="Zap").do("power", item="Shift").do("power", item="Zap")
    assert not table.offers("power", item="Zap")
    assert not table.do("power", item="Back").offers("power", item="Zap")
    assert table["Hero"].size == 1


def test_a_form_that_keeps_all_changes_only_what_it_gives():
    bite = {"name": "Bite", "to_hit": 5, "damage": "9 piercing", "if": {"user_form": "wolf"}}
    party = [hero(attacks=[bite], powers=[shift({"name": "Wolf", "speed": 50}, keeps="all")])]
    table = D20Table(party, [monster()])
    assert table.strike(15) == 1  # bare hands
    table.next_round("Hero").do("power")
    assert table.strike(15, item="Bite") == 9
    assert max(each.cell[0] for each in table.stage("move")) == 15


def test_the_user_chooses_among_forms_and_the_tactician_takes_the_best():
    table = shifted(forms=[TOAD, BEAR])
    assert [each.item for each in table.decision.options] == ["Toad", "Bear"]
    assert make_agent("tactician").choose(table.battle) == 1


def test_a_form_ends_with_its_time_and_when_it_cannot_act():
    assert shifted(rounds=1).next_round("Hero")["Hero"].size == 1
    foe = {"powers": [ZAP | {"effects": {"inflict": "stunned"}}]}
    assert shifted(ends="incapacitated", foe=foe).until("Foe").do("power")["Hero"].size == 1


def test_a_form_that_ends_in_the_middle_of_its_own_act_sees_it_through():
    breath = {"name": "Roar", "area": "emanation 15 ft", "effects": {"damage": "2 thunder"}}
    sting = {"name": "Sting", "use": "automatic", "when": "damaged", "range": 30}
    foes = [monster(powers=[sting | {"effects": {"damage": "5 fire"}}]), monster("B", (7, 7))]
    power = shift(TOAD | {"powers": [breath]}, form_hp=True, ends="no_temporary_hp")
    table = D20Table([hero(powers=[power])], foes).do("power").do("power", item="Roar")
    assert (table["B"].hp, table["Hero"].effects) == (198, ())


def test_resize_changes_the_size_alone():
    grow = {"name": "Grow", "use": "free", "effects": {"resize": 1}}
    table = D20Table([hero(powers=[grow])], [monster()]).do("power")
    assert (table["Hero"].size, table.strike(15, 6)) == (2, 9)


def test_saves_copies_and_objectives_follow_the_form():
    party = [hero(powers=[shift(form_hp=True, rounds=2), ZAP])]
    scenario = D20Table(party, [monster()], objectives=[{"protect": "Hero"}]).battle.scenario
    battle, agent, watcher = Battle(scenario, 3, events=True), make_agent("tactician"), Watcher()
    while battle.decision is not None:
        for twin in (through_json(battle), battle.clone(), battle.fork(1)):
            assert twin.creatures == battle.creatures
        assert state(through_json(battle)) == state(battle)
        watcher.view(battle)
        battle.choose(agent.choose(battle))
    assert any(event.rule == "form" for event in battle.events)
    assert "Bear" in json.dumps(scenario.document)


def test_one_of_offers_what_would_change_something():
    cures = [{"name": each, "cure": each} for each in ("blinded", "poisoned", "prone")]
    power = {"name": "Mend", "effects": {"one_of": cures}}
    table = D20Table([hero(powers=[power], conditions=["poisoned", "prone"])], [monster()])
    assert [each.item for each in table.do("power").decision.options] == ["poisoned", "prone"]
    assert table.do("variant", item="prone")["Hero"].effects == ("poisoned",)
    assert table.last("note", "choice_of_effect").detail == "prone"


def test_afterwards_outlasts_concentration():
    rush = {"modifiers": {"ac": 2}, "afterwards": {"inflict": "poisoned"}}
    power = {"name": "Rush", "concentration": True, "effects": rush}
    table = D20Table([hero(powers=[power])], [monster()]).do("power").do("end_concentration")
    assert table.next_round("Hero")["Hero"].effects == ("poisoned",)


@pytest.mark.parametrize(
    ("effect", "message"),
    [
        ({"become": []}, "needs from 1 to 16 forms"),
        ({"become": BEAR, "keeps": "hat"}, "unknown trait"),
        ({"become": BEAR | {"powers": [shift()]}}, "a form cannot change shape"),
        ({"one_of": [{"heal": 1}]}, "needs a `name`"),
    ],
)
def test_bad_shapes_are_refused(effect, message):
    with pytest.raises(InputError, match=message):
        D20Table([hero(powers=[{"name": "Shift", "effects": effect}])], [monster()])
