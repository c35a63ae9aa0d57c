"""`if`, on an effect, an attack, a power and a modifier."""

import pytest

from estoc.rules import InputError
from support.d20_table import SWORD, D20Table, hero, monster


def zap(effect, **keys):
    return {
        "name": "Zap",
        "use": "free",
        "target": "enemy",
        "range": "6 cells",
        "effects": effect,
    } | keys


def is_struck(limits, ruleset="srd52", own=None, foe=None, allies=()):
    """The first effect falls on anyone, so that the power is always offered."""
    power = zap([{"damage": 1}, {"damage": 5} | limits])
    party = [hero(powers=[power], **own or {}), *allies]
    table = D20Table(party, [monster(**foe or {})], ruleset=ruleset)
    return {1: False, 6: True}[table.do("power").settle()["Foe"].damage_taken]


@pytest.mark.parametrize("ruleset", ["srd52", "srd35", "chroniques"])
@pytest.mark.parametrize(
    ("condition", "foe"),
    [
        ({"target_has": "prone"}, {"conditions": ["prone"]}),
        ({"cible a": "prone"}, {"conditions": ["prone"]}),
        ({"target_is": "undead"}, {"type": "undead"}),
        ({"not": {"target_size_at_most": "medium"}}, {"size": "large"}),
        ({"target_hp_at_most": 150}, {"current_hp": 151}),
        ({"within": "1 cell"}, None),
        ({"any": [{"target_has": "prone"}, {"target_is": "undead"}]}, {"type": "undead"}),
        ({"target_is": "undead", "target_bloodied": False}, {"type": "undead"}),
    ],
)
def test_an_effect_needs_its_predicate(ruleset, condition, foe):
    met, unmet = (foe, None) if foe else (None, {"at": (7, 5)})
    assert is_struck({"if": condition}, ruleset, foe=met)
    assert not is_struck({"if": condition}, ruleset, foe=unmet)


def test_predicates_about_the_user_and_its_allies():
    assert is_struck({"if": "target_bloodied"}, foe={"current_hp": 100})
    assert is_struck({"si": "user_bloodied"}, own={"current_hp": 25})
    assert not is_struck({"si": "user_bloodied"}, own={"current_hp": 26}, foe={"current_hp": 9})
    for x, adjacent in ((7, True), (8, False)):
        friend = hero("Ally", (x, 5), fixed_initiative=1)
        assert is_struck({"if": "ally_adjacent"}, allies=[friend]) == adjacent


def test_a_condition_that_includes_incapacitated_counts_as_it():
    assert is_struck({"if": {"target_has": "incapacitated"}}, foe={"conditions": ["stunned"]})


def test_a_shorthand_and_an_if_must_both_hold():
    limits = {"only": "undead", "if": "target_bloodied"}
    assert is_struck(limits, foe={"type": "undead", "current_hp": 50})
    assert not is_struck(limits, foe={"type": "undead"})
    assert not is_struck(limits, foe={"current_hp": 50})


@pytest.mark.parametrize(("conditions", "weapon"), [(["poisoned"], "Sword"), ([], "Club")])
def test_an_attack_is_aimed_only_at_those_that_meet_its_if(conditions, weapon):
    attacks = [SWORD | {"if": {"target_has": "poisoned"}}, SWORD | {"name": "Club"}]
    table = D20Table([hero(attacks=attacks)], [monster(conditions=conditions)])
    assert table.stage("attack")[0].item == weapon


def test_a_power_asks_about_its_user_first_and_then_about_each_target():
    desperate = zap({"damage": 5}) | {"if": "user_bloodied"}
    assert not D20Table([hero(powers=[desperate])], [monster()]).offers("power")
    assert D20Table([hero(powers=[desperate], current_hp=5)], [monster()]).offers("power")
    wave = zap({"damage": 5}, area="emanation 10 ft") | {"if": {"target_is": "undead"}}
    table = D20Table([hero(powers=[wave])], [monster(), monster("Ghost", (5, 6), type="undead")])
    table.do("power").settle()
    assert (table["Foe"].damage_taken, table["Ghost"].damage_taken) == (0, 5)


@pytest.mark.parametrize(
    ("conditions", "dice", "dealt"), [(["prone"], [15, 2, 4], 11), ([], [15, 4], 7)]
)
def test_a_modifier_and_a_rider_know_the_attack(conditions, dice, dealt):
    edge = {"damage": 3, "if": ["melee", "advantage", {"damage_type": "slashing"}]}
    sword = SWORD | {"on_hit": {"damage": "1 fire", "if": "advantage"}}
    table = D20Table([hero(modifiers=[edge], attacks=[sword])], [monster(conditions=conditions)])
    assert table.strike(*dice) == dealt


@pytest.mark.parametrize(("hp", "dice", "dealt"), [(25, [3, 4], 7), (26, [3], 0)])
def test_a_modifier_to_hit_can_depend_on_its_holder(hp, dice, dealt):
    fury = {"attack": 2, "if": {"user_bloodied": True, "melee": True}}
    assert D20Table([hero(modifiers=[fury], current_hp=hp)], [monster()]).strike(*dice) == dealt


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        (
            {"powers": [zap({"damage": 1, "if": "target_blodied"})]},
            "did you mean 'target_bloodied'",
        ),
        ({"powers": [zap({"damage": 1, "if": {"target_has": "prome"}})]}, "did you mean 'prone'"),
        ({"powers": [zap({"damage": 1, "if": {"any": []}})]}, "`if` needs a predicate"),
        ({"powers": [zap({"damage": 1, "if": ["melee"] * 65})]}, "limit of 64 predicates"),
        ({"powers": [zap({"teleport": 30, "if": "target_bloodied"})]}, "only ask about the user"),
        ({"modifiers": [{"speed": 10, "if": "target_bloodied"}]}, "only ask about the user"),
    ],
)
def test_a_slip_in_an_if_is_named(sheet, message):
    with pytest.raises(InputError, match=message):
        D20Table([hero(**sheet)], [monster()])


@pytest.mark.parametrize("hp", [50, 200])
def test_a_touch_attack_ignores_armour_whether_or_not_its_if_holds(hp):
    shell = {"ac": 4, "stacking": "armour", "if": "user_bloodied"}
    foe = monster(modifiers=[shell], current_hp=hp)
    table = D20Table([hero(attacks=[SWORD | {"tags": "touch"}])], [foe], ruleset="srd35")
    table.strike(2)
    assert table.last("attack").against == 10
