"""Abilities that few monsters have, from their stat blocks to their outcomes."""

import pytest

from support.d20_table import hero, monster
from support.srd35_table import ZAP, caster, scene
from support.third_blocks import lurker

CLAWS = "2 claws +4 melee (1d4+2)"


def beast(special, prose, attack=CLAWS, **sheet):
    creature = lurker(
        prose, Special_Attacks=special, Special_Qualities="—", Attack=attack, Full_Attack=attack
    )
    assert creature.gaps == []
    return creature.data | {"name": "Hero", "at": [5, 5], "size": "medium", "initiative": 0} | sheet


def lent(special, prose, attack=CLAWS, **sheet):
    data = beast(special, prose, attack)
    kept = {key: data[key] for key in ("attacks", "powers", "traits", "routines") if key in data}
    return hero(**kept | sheet)


def test_leap_is_another_full_attack():
    prose = (
        "Leap (Ex): This lets it make four claw attacks instead of two, each with a +9 attack "
        "bonus, but it cannot bite."
    )
    table = scene([lent("Leap", prose)])
    for _ in range(4):
        table.strike(1)
    assert [event.amount for event in table.events("attack")] == [10] * 4


def test_a_volley_is_a_standard_action_against_full_armour_and_runs_out():
    prose = (
        "Quills (Ex): A lurker can loose a volley of three quills as a standard action. "
        "This attack "
        "has a range of 60 feet with no range increment. All targets must be within 30 "
        "feet of each "
        "other. The creature can launch only three quills in any 24-hour period."
    )
    shooter = lent("Quills", prose, "3 quills +5 ranged (1d8+2)")
    table = scene([shooter], [monster(at=(15, 5), ac=16, traits={"touch_ac": 10})])
    table.act("power", 11, 4, 10, 11, 1, payer="standard_action")
    assert table["Foe"].hp == 200 - 6 - 3
    assert not table.next_round("Hero").offers("power")


SPRINT = (
    "Sprint (Ex): Once per hour, a lurker can move ten times its normal speed when it makes a "
    "charge."
)


def test_sprint_is_one_charge_of_ten_times_its_speed():
    foes = [monster(at=(16, 5)), monster("Other", at=(5, 0))]
    table = scene([lent("Sprint", SPRINT, speed="10 ft")], foes).act("charge", 1, target="Foe")
    assert (table["Hero"].at, table.fired("sprint")) == ((15, 5), True)


def test_has_sprinted_leaves_no_second_sprint():
    foes = [monster(at=(16, 5)), monster("Other", at=(5, 0))]
    table = scene([lent("Sprint", SPRINT, speed="10 ft")], foes).act("charge", 1, target="Foe")
    assert not table.next_round("Hero").offers("charge")


def test_quickness_is_one_more_action():
    prose = (
        "Quickness (Su): It can take an extra standard action or move action during its turn each "
        "round."
    )
    table = scene([lent("Quickness", prose)], [monster(at=(20, 15))])
    for x in (4, 3, 2):
        table.act("move", cell=(x, 5))
    assert not table.offers("move") or table.decision.actor != "Hero"


def test_paralyzing_touch():
    prose = (
        "Paralyzing Touch (Su): An opponent the tongue touches must succeed on a DC 14 Fortitude "
        "save or become paralyzed for 1d4 rounds."
    )
    table = scene([lent("Paralyzing touch", prose, "Tongue +4 melee touch (paralysis)")])
    assert table.act("attack", 15, 13, 2).fired("paralysed")


ROAR = (
    "Roar (Su): A lurker can bellow every 1d4 rounds. All creatures except lurkers within 60 feet "
    "must succeed on a DC 15 Will save or become fatigued. Those within 15 feet who fail "
    "their saves "
    "become exhausted."
)


@pytest.mark.parametrize(
    ("x", "roars", "rule", "loss"),
    [(12, 1, "fatigue", 1), (6, 1, "exhaustion", 3), (12, 2, "exhaustion", 3)],
)
def test_a_roar_brings_fatigue_or_exhaustion(x, roars, rule, loss):
    table = scene([lent("Roar", ROAR)], [monster(at=(x, 5))])
    for _ in range(roars):
        table.until("Hero").act("power", 1, 1).until("Foe")
    assert table.fired(rule)
    assert not table.offers("run")
    if x == 12:
        table.act("move", cell=(9, 5)).act("move", cell=(6, 5)).next_round("Foe")
    table.strike(1)
    assert table.parts()["changed_score"] == -loss


def test_blended_is_total_concealment():
    assert scene(foes=[monster(traits=["shadow_blend"])]).strike(15, 50) == 0


def test_shadow_blend_fails_in_daylight():
    assert scene(foes=[monster(traits=["shadow_blend"])], light="sunlight").strike(15, 4) == 7


@pytest.mark.parametrize(("light", "hp"), [("bright", 50), ("sunlight", 48)])
def test_burnt_by_sunlight_each_round(light, hp):
    assert scene([hero(traits={"burnt_by_sunlight": 1})], light=light)["Hero"].hp == hp


@pytest.mark.parametrize(("throttles", "speaks"), [(False, True), (True, False)])
def test_throttle_stops_verbal_spells(throttles, speaks):
    claw = {"name": "Claw", "to_hit": 9, "damage": 1, "natural": True}
    claw["on_hit"] = {"special": "improved_grab", "tags": ["any_size"]}
    foe = monster(attacks=[claw], traits={"throttle": throttles})
    table = scene([caster(ZAP | {"tags": ["verbal"]})], [foe])
    table.until("Foe").act("attack", 15, 20, 1).until("Hero")
    assert bool(table.offers("power")) == speaks


@pytest.mark.parametrize(("roll", "hp"), [(10, 48), (9, 47)])
def test_stanch_is_a_heal_check_against_dc_10(roll, hp):
    table = scene([hero(conditions=["wounded"])], [monster(at=(15, 5))]).act("stanch", roll)
    assert table.next_round("Hero")["Hero"].hp == hp


@pytest.mark.parametrize(("times", "dice"), [(2, (15, 50)), (4, (15, 50, 4))])
def test_superior_low_light_vision_stretches_a_light_farther(times, dice):
    """A candle's shadowy light reaches 5 ft. At 20 ft, the miss chance is 50% or else 20%."""
    bow = {"name": "Bow", "to_hit": 5, "damage": "1d8 piercing", "range": "60 ft"}
    eyes = {"low_light_vision": True, "superior_low_light_vision": times}
    party = [hero(attacks=[bow], traits=eyes, light="candle")]
    table = scene(party, [monster(at=(9, 5))], light="dark")
    assert table.strike(*dice) == (4 if times == 4 else 0)
