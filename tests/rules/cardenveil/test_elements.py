"""Elemental states, the table of interactions and the combinations [20-22]."""

import pytest

from support.powers import (
    cast,
    destinations,
    harm,
    has,
    knowing,
    next_turn,
    power,
    scene,
    square,
    strike,
    under,
    verbs,
)
from support.table import hero, npc

STATES = {
    "fire": "burning",
    "ice": "chilled",
    "water": "soaked",
    "lightning": "shocked",
    "toxic": "poisoned",
}
# Page 21: a row for each state, a column for each incoming element, in the order above.
TABLE = {
    "burning": "=--++",
    "chilled": "-=+-=",
    "soaked": "-+=+-",
    "shocked": "+-+==",
    "poisoned": "+=-==",
}
# The dice rolled for 1d6, and the one kept.
ROLLS = {"+": ([3, 5, 2], 5), "-": ([3, 5, 2], 2), "=": ([3], 3)}
SPOT = (14, 7)


@pytest.mark.parametrize(("element", "state"), STATES.items(), ids=STATES.values())
def test_state_lasts_one_turn(element, state):
    table = cast(scene(knowing(power({"damage": f"1 {element}"}))))
    assert next_turn(table, "Foe")["Foe"].effects == (state,)
    assert next_turn(table, "Hero")["Foe"].effects == ()


def test_state_is_replaced_by_the_next():
    table = cast(scene(knowing(power({"damage": "1 water"})), under("burning")))
    assert table["Foe"].effects == ("soaked",)


@pytest.mark.parametrize("element", STATES)
@pytest.mark.parametrize("state", TABLE)
def test_elemental_interaction(state, element):
    dice, kept = ROLLS[TABLE[state][list(STATES).index(element)]]
    table = scene(knowing(power({"damage": f"raw {element}"})), under(state))
    assert harm(cast(table, *dice)) == kept


def test_elemental_interaction_keeps_the_base_number_of_dice():
    own = knowing(power({"damage": "raw lightning"}), stats={"spirit": 16})
    assert harm(cast(scene(own, under("soaked")), 1, 6, 2, 5, 4)) == 6 + 5 + 4


def test_elemental_interaction_applies_to_a_weapon():
    table = scene({"weapons": [{"from": "flail", "type": "lightning"}]}, under("soaked"))
    assert harm(strike(table, 2, 7, 3)) == 7


def test_elemental_interaction_with_the_ground():
    pool = [{"at": [6, 5], "element": "water"}]
    table = scene(knowing(power({"damage": "raw lightning"})), terrain=pool)
    assert harm(cast(table, 3, 5, 2)) == 5


def splash(element, **keys):
    return power({"damage": f"1 {element}"}, name=element, area="small circle", **keys)


@pytest.mark.parametrize(("wait", "dice"), [(0, [3, 5, 2]), (1, [5])])
def test_state_on_cells_lasts_until_the_next_round_ends(wait, dice):
    bolt = power({"damage": "raw lightning"}, range=18)
    table = scene(knowing(splash("water"), bolt), {"at": (18, 7)})
    next_turn(cast(table, item="water", cell=SPOT), "Foe").do("move", cell=SPOT).settle()
    for _ in range(1 + wait):
        next_turn(table, "Hero")
    assert harm(cast(table, *dice, item="Power")) == 5


def test_state_on_cells_is_replaced_for_good():
    spells = [splash(element, use="free", uses=1) for element in ("fire", "water")]
    frost = power({"damage": "raw ice"}, range=18)
    table = scene(knowing(*spells, frost), {"at": SPOT, "immunities": ["fire", "water"]})
    cast(table, verb="free_ability", item="fire", cell=SPOT)
    cast(table, verb="free_ability", item="water", cell=SPOT)
    # A failed Altération consumes the water, and the ice then meets no fire: one die.
    table.do("ability").do("alteration", dice=[1, 4]).settle()
    assert harm(table) == 4


def altered(state, element, check, *dice, own=None, **scenario):
    """Hero deals 1 point of an element to Foe, far away, and alters it. Hero's DC is 10."""
    spell = power({"damage": f"1 {element}"}, range=18)
    table = scene(knowing(spell, **own or {}), under(state, at=SPOT), **scenario)
    table.do("ability", target="Foe").do("alteration", payer="reaction", dice=[check, *dice])
    return table.settle()


# Each pair, its radius, the dice of a failed save and of the raw value, and what Foe is left with.
COMBINATIONS = {
    "thermal_shock": ("fire", "ice", 3, [1, 5], 2, None),
    "violent_boil": ("fire", "water", 2, [1, 5], 5, "prone"),
    "ionised_blast": ("fire", "lightning", 3, [1, 5], 5, "exposed"),
    "gas_ignition": ("fire", "toxic", 3, [1, 5], 5, None),
    "deep_freeze": ("ice", "water", 5, [1], 0, "slowed"),
    "cryo_resonance": ("ice", "lightning", 2, [1, 5], 2, "eroded"),
    "cryotoxins": ("ice", "toxic", 2, [1, 5], 5, "weakened"),
    "electrification": ("water", "lightning", 5, [1, 5], 5, None),
    "diffusion": ("water", "toxic", 5, [5], 2, None),
    "ionisation": ("lightning", "toxic", 3, [1], 0, "disoriented"),
}


@pytest.mark.parametrize("swapped", [False, True], ids=["", "swapped"])
@pytest.mark.parametrize("combination", COMBINATIONS)
def test_combination(combination, swapped):
    first, second, radius, dice, damage, condition = COMBINATIONS[combination]
    if swapped:
        first, second = second, first
    table = altered(STATES[first], second, 12, *dice)
    assert table.events("note", combination)
    assert set(table.last("area").cells) == square(SPOT, radius)
    assert harm(table) == 1 + damage
    assert condition is None or has(table, "Foe", condition)


def test_thermal_shock_leaves_a_fog():
    assert "hide" in verbs(next_turn(altered("burning", "ice", 12, 1, 5), "Foe"))


def test_gas_ignition_ticks_once_more_at_half():
    table = altered("burning", "toxic", 12, 1, 6)
    next_turn(table, "Hero", 4)
    next_turn(table, "Hero")
    assert harm(table) == 1 + 6 + 4 // 2


def test_diffusion_lingers_once():
    table = next_turn(altered("soaked", "toxic", 12, 5), "Foe", 9)
    assert has(table, "Foe", "weary")
    next_turn(table, "Foe")
    assert len(table.events("check", "save")) == 1


def test_deep_freeze_leaves_difficult_ground():
    cells = destinations(next_turn(altered("chilled", "water", 12, 10), "Foe"))
    assert ((19, 7) in cells, (20, 7) in cells) == (True, False)


def test_combination_uses_the_survival_modifier():
    own = {"stats": {"spirit": 14}, "skills": ["survival"]}
    table = scene(knowing(power({"damage": "1 water"}, range=18), **own), under("burning", at=SPOT))
    # 8 + 4 meets 12, Foe's 13 misses the DC of 14, and the raw value is 4d6.
    table.do("ability").do("alteration", dice=[8, 13, 1, 2, 3, 4]).settle()
    assert harm(table) == 1 + 10


def test_combination_catches_everyone_in_its_radius():
    allies, others = [hero("Ally", (12, 7))], [npc("Beyond", (17, 7))]
    table = altered("burning", "water", 12, 1, 4, 10, 5, allies=allies, others=others)
    assert [harm(table, name) for name in ("Ally", "Foe", "Beyond")] == [4, 1 + 5 // 2, 0]


def test_combination_fails_below_the_contextual_dc_and_consumes_the_state():
    table = scene(knowing(power({"damage": "raw lightning"})), under("soaked"))
    table.do("ability").do("alteration", dice=[11, 4]).settle()
    assert (harm(table), table["Foe"].effects) == (4, ("shocked",))
    assert not table.events("note", "combination")


def test_combination_follows_the_contextual_dc_ruling():
    table = altered("chilled", "water", 5, 1, rulings={"contextual_dc": 5})
    assert has(table, "Foe", "slowed")


def test_combination_on_an_allys_elemental_attack():
    own = {"weapons": [{"from": "longbow", "type": "water"}]}
    table = scene(own, under("chilled", at=SPOT), allies=[hero("Ally", (0, 0))])
    table.do("attack").until("Ally", "reaction").do("alteration", dice=[12, 4, 1]).settle()
    assert table.last("note", "deep_freeze").actor == "Ally"
    assert (harm(table), has(table, "Foe", "slowed")) == (4, True)


def test_combination_is_never_set_off_on_an_enemys_ability():
    table = scene(under("burning"), knowing(power({"damage": "1 water"})), first="Foe")
    assert table.do("ability").decision.actor == "Hero"
    assert "alteration" not in verbs(table)


def test_combination_needs_two_different_elements():
    table = scene(knowing(power({"damage": "1 fire"})), under("burning")).do("ability")
    assert (table.decision.kind, harm(table)) == ("turn", 1)


def test_combination_with_the_ground_that_an_area_is_aimed_at():
    pool = [{"at": list(SPOT), "element": "water"}]
    table = scene(knowing(splash("ice")), {"at": (18, 7)}, terrain=pool)
    table.do("ability", cell=SPOT).do("alteration", dice=[12, 1]).settle()
    assert has(table, "Foe", "slowed")


def test_combination_may_not_be_written_with_hard_control():
    with pytest.raises(ValueError, match="cannot inflict stunned"):
        scene(combinations={"deep_freeze": {"effects": [{"inflict": "stunned"}]}})
