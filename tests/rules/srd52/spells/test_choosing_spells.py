"""The tactician casts these from their previews, on whom a player would."""

import pytest

from estoc.agents import make_agent
from support.d20_table import D20Table, monster
from support.spellcasting import FAILS, Scene, caster, zap

AXE = {"name": "Axe", "to_hit": 9, "damage": "3d12+6 slashing"}
DART = {"name": "Dart", "to_hit": 2, "damage": "1d4 piercing", "range": 60}
FRAIL = {"attacks": [DART], "at": (2, 5)}
BRUTE = {"attacks": [AXE], "multiattack": 2}
MINION = monster("Minion", (4, 8), hp=30)


def test_haste_goes_to_the_best_attacker():
    assert ("Haste", "Ally") in Scene("haste", own=FRAIL, ally=BRUTE).planned()


@pytest.mark.parametrize(
    ("spell", "name"),
    [("banishment", "Banishment"), ("polymorph-enemy", "Polymorph (enemy)"), ("maze", "Maze")],
)
def test_the_biggest_threat_is_put_away(spell, name):
    table = Scene(spell, own=FRAIL, ally={}, foe=BRUTE, others=[MINION])
    assert (name, "Foe") in table.planned()


def test_a_lone_enemy_is_not_banished_and_is_brought_back_when_the_rest_are_gone():
    assert ("Banishment", "Foe") not in Scene("banishment", own=FRAIL, foe=BRUTE).planned()
    table = Scene("banishment").cast("banishment", FAILS)
    assert (
        table.decision.options[make_agent("tactician").choose(table.battle)].verb
        == "end_concentration"
    )


def test_a_healer_walks_to_the_dead_to_revive_them():
    foe = {"powers": [zap({"special": "slay"})], "at": (14, 5)}
    table = Scene("revivify", own=FRAIL, ally=BRUTE, foe=foe).until("Foe").use("Zap", target="Ally")
    assert ("Revivify", None) in table.next_round("Hero").planned()


@pytest.mark.parametrize(("kind", "cast"), [("fire", True), ("slashing", False)])
def test_protection_from_energy_needs_such_an_enemy(kind, cast):
    foe = {"attacks": [AXE | {"damage": f"3d12 {kind}"}]}
    table = Scene("protection-from-energy", own=FRAIL | {"at": (4, 6)}, ally=BRUTE, foe=foe)
    assert (("Protection from Energy", "Ally") in table.planned()) == cast


def test_dispel_magic_goes_for_an_enemys_haste_and_spares_an_allys_blessing():
    foes = [caster("haste", make=monster, precast="haste", **BRUTE)]
    party = [caster("dispel-magic", "bless", precast="bless", **FRAIL)]
    table = Scene()
    table.battle = D20Table(party, foes).battle
    assert ("Dispel Magic", "Foe") in table.planned()


def test_polymorph_makes_an_ape_of_a_spent_ally():
    table = Scene("polymorph", own=FRAIL, ally={"level": 7, "current_hp": 9}, foe=BRUTE)
    assert ("Polymorph", "Ally") in table.planned()


@pytest.mark.parametrize(("spells", "steps"), [([], True), (["disintegrate"], False)])
def test_misty_step_leaves_a_grip_unless_the_slot_has_a_better_use(spells, steps):
    foe = {"attacks": [AXE], "powers": [zap({"inflict": "grappled"})]}
    table = Scene("misty-step", *spells, own={"attacks": [DART]}, foe=foe).until("Foe").use("Zap")
    assert (("Misty Step", None) in table.next_round("Hero").planned()) == steps


@pytest.mark.parametrize(("hp", "steps"), [(200, False), (20, True)])
def test_misty_step_leaves_a_melee_that_would_fell_it(hp, steps):
    table = Scene("misty-step", own={"attacks": [DART], "hp": hp}, foe=BRUTE)
    assert (("Misty Step", None) in table.planned()) == steps
