"""The thirteen damage types, their riders, and resistances [18-20]."""

import pytest

from support.powers import cast, harm, has, knowing, next_turn, power, scene, strike, under
from support.table import npc

RESISTIBLE = [
    *["bludgeoning", "slashing", "piercing", "psychic", "necrotic", "radiant", "force"],
    *["fire", "ice", "water", "lightning", "toxic"],
]


def struck_by(kind, foe):
    return harm(cast(scene(knowing(power({"damage": f"9 {kind}"})), foe)))


def one_two(first, second, foe=None, **scenario):
    """A bonus action deals `first`, and the Action is ready to deal `second`."""
    own = knowing(power({"damage": first}, name="Opener", use="bonus"), power({"damage": second}))
    return cast(scene(own, foe, **scenario), verb="quick_ability", payer="bonus_action")


@pytest.mark.parametrize("kind", RESISTIBLE)
def test_damage_type_meets_its_own_defences_only(kind):
    rest = [other for other in RESISTIBLE if other != kind]
    assert struck_by(kind, {"resistances": [kind]}) == 4
    assert struck_by(kind, {"immunities": [kind]}) == 0
    assert struck_by(kind, {"vulnerabilities": [kind]}) == 18
    assert struck_by(kind, {"immunities": rest}) == 9


def test_resistance_comes_after_armour():
    table = scene(foe={"armour": 2, "resistances": ["piercing"]})
    assert harm(strike(table, 7)) == (7 - 2) // 2


def test_vulnerability_comes_after_resistance():
    assert struck_by("fire", under("vulnerable_magical", resistances=["fire"])) == 9 // 2 * 2


def test_immunity_leaves_no_elemental_state():
    table = cast(scene(knowing(power({"damage": "9 fire"})), {"immunities": ["fire"]}))
    assert table["Foe"].effects == ()


def test_arcane():
    assert struck_by("arcane", under("petrified", immunities=RESISTIBLE)) == 9


def test_arcane_resistance_is_refused():
    with pytest.raises(ValueError, match="nothing resists arcane"):
        scene(foe={"resistances": ["arcane"]})


def test_psychic_skips_parade_but_not_armour():
    assert scene().do("attack", dice=[7]).offers("parry")
    table = scene({"weapons": [{"from": "flail", "type": "psychic"}]}, {"armour": 2})
    table.do("attack", dice=[7])
    assert (table.decision.actor, harm(table)) == ("Hero", 5)


@pytest.mark.parametrize(("kind", "taken"), [("slashing", 9), ("fire", 9), ("psychic", 4)])
def test_necrotic_suspends_physical_and_elemental_resistances(kind, taken):
    table = one_two("1 necrotic", f"9 {kind}", {"resistances": [kind]})
    assert harm(cast(table)) == 1 + taken


def test_withered_lasts_one_turn():
    table = one_two("1 necrotic", "9 fire", {"resistances": ["fire"]})
    assert has(next_turn(table, "Foe"), "Foe", "withered")
    assert harm(cast(next_turn(table, "Hero"))) == 1 + 4


def test_radiant_adds_an_advantage_to_the_next_synergy():
    table = one_two("1 radiant", "raw lightning", under("soaked"))
    assert harm(cast(table, 1, 2, 3, 2, 6)) == 1 + 6
    assert not has(table, "Foe", "irradiated")


@pytest.mark.parametrize(("kind", "dice"), [("fire", [5, 2, 4]), ("water", [2])])
def test_irradiated_waits_for_a_synergy(kind, dice):
    table = cast(one_two("1 radiant", f"raw {kind}", under("soaked")), *dice)
    assert (harm(table), has(table, "Foe", "irradiated")) == (1 + 2, True)


def test_force_copies_the_state_within_5_m():
    others = [npc("Near", (11, 10)), npc("Far", (12, 5))]
    table = cast(one_two("1 fire", "1 force", others=others))
    burning = {name for name in ("Hero", "Foe", "Near", "Far") if has(table, name, "burning")}
    assert burning == {"Hero", "Foe", "Near"}


def test_force_spreads_nothing_from_a_clean_target():
    table = cast(one_two("1 slashing", "1 force"))
    assert not table.events("effect")
