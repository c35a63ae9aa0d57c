"""« Zones d'effet » [25-26], lasting zones [4] and hazards [3]."""

import pytest

from estoc.agents import make_agent
from support.powers import (
    FLAIL,
    apart,
    cast,
    destinations,
    harm,
    has,
    knowing,
    next_stage,
    next_turn,
    power,
    scene,
    square,
    verbs,
)
from support.table import Table, hero, npc

FIELD = "\n".join(["." * 40] * 21)
ORIGIN = (6, 10)


def wedge(length):
    return {(6 + x, 10 + y) for x in range(1, length + 1) for y in range(-x, x + 1)}


def blast(area, **keys):
    return power({"damage": "5 slashing"}, area=area, **keys)


SHAPES = {
    "aura": (None, square(ORIGIN, 5), (11, 15), (12, 10)),
    "circle": ((14, 10), square((14, 10), 2), (16, 12), (17, 10)),
    "small_circle": ((14, 10), square((14, 10), 1), (15, 11), (16, 10)),
    "short_cone": ((8, 10), wedge(5), (11, 15), (10, 15)),
    "long_cone": ((8, 10), wedge(9), (15, 1), (16, 10)),
    "line": ((8, 10), {(6 + x, 10) for x in range(1, 19)}, (24, 10), (25, 10)),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_area(shape):
    aim, cells, inside, outside = SHAPES[shape]
    own = knowing(blast(shape), at=ORIGIN)
    table = scene(own, {"at": inside}, others=[npc("Outside", outside)], map=FIELD)
    assert set(cast(table, cell=aim).last("area", shape).cells) == cells
    assert [harm(table, name) for name in ("Foe", "Outside", "Hero")] == [5, 0, 0]


def test_line_length():
    own = knowing(blast("line"), at=ORIGIN)
    table = scene(own, {"at": (36, 10)}, map=FIELD, rulings={"line_length": 30})
    assert harm(cast(table, cell=(7, 10))) == 5


def test_circle_catches_its_caster_and_allies():
    table = cast(scene(knowing(blast("circle")), allies=[hero("Ally", (4, 5))]), cell=(6, 5))
    assert [harm(table, name) for name in ("Hero", "Ally", "Foe")] == [5, 5, 5]


def test_circle_is_placed_within_its_range():
    table = scene(knowing(power({"damage": "5 fire"}, area="circle", range=4)))
    assert {option.cell for option in next_stage(table, "ability")} == square((5, 5), 4)


def test_area_for_enemies_spares_allies():
    table = cast(scene(knowing(blast("aura", target="enemies")), allies=[hero("Ally", (4, 5))]))
    assert (harm(table, "Ally"), harm(table)) == (0, 5)


def test_area_does_not_pass_through_walls():
    walled = "\n".join(["........#......."] * 8)
    table = cast(scene(knowing(blast("aura")), others=[npc("Behind", (9, 5))], map=walled))
    assert (harm(table), harm(table, "Behind")) == (5, 0)


def test_area_strikes_a_large_creature_once():
    table = scene(knowing(blast("circle")), {"at": (12, 5), "size": 3})
    assert harm(cast(table, cell=(15, 8))) == 5


def test_area_is_neither_parried_nor_softened_by_armour():
    table = scene(knowing(blast("aura")), {"armour": 2}).do("ability")
    assert (table.decision.actor, harm(table)) == ("Hero", 5)


def zoned(zone, foe_at=(16, 5), **keys):
    """Hero lays the zone on x 11 to 13, y 4 to 6."""
    spell = power({"zone": zone}, area="small circle", **keys)
    return cast(scene(knowing(spell), {"at": foe_at}), cell=(12, 5))


THORNS = {"effects": [{"damage": "6 piercing"}]}


def test_zone_strikes_once_on_entering():
    table = next_turn(zoned(THORNS), "Foe").do("move", cell=(11, 5)).settle()
    assert (harm(table), table["Foe"].at) == (6, (11, 5))


def test_zone_strikes_as_a_turn_starts_in_it():
    table = zoned(THORNS, (12, 5))
    assert harm(table) == 0
    assert harm(next_turn(table, "Foe")) == 6


@pytest.mark.parametrize(("face", "taken"), [(13, 6), (14, 3)])
def test_zone_save_is_against_the_casters_dc(face, taken):
    table = zoned(THORNS | {"save": "acrobatics", "half": True}, (12, 5), dc=14)
    assert harm(next_turn(table, "Foe", face)) == taken


def test_zone_strikes_whoever_is_pushed_in():
    spells = [power({"zone": THORNS}, area="small circle")]
    table = cast(scene(knowing(*spells)), cell=(12, 5)).do("shove", dice=[20, 1]).settle()
    assert (harm(table), table["Foe"].at) == (6, (11, 5))


def test_zone_under_concentration_stays():
    table = zoned(THORNS, (12, 5), concentration=True)
    for _ in range(4):
        next_turn(table, "Foe")
    assert harm(table) == 4 * 6


def test_difficult_zone():
    table = next_turn(zoned({"difficult": True}, (12, 5)), "Foe")
    # One step inside costs 2, which leaves 8.
    assert max(apart(cell, (12, 5)) for cell in destinations(table)) == 1 + 8


def test_obscuring_zone():
    assert "hide" in verbs(next_turn(zoned({"obscured": True}, (12, 5)), "Foe"))
    assert "hide" not in verbs(next_turn(zoned({"obscured": True}), "Foe"))


def rockfall(rulings=None, **keys):
    hazard = {"name": "Rocks", "from": [4, 4], "to": [6, 6], **keys}
    hazard.setdefault("effects", [{"damage": "8 bludgeoning"}])
    return Table([hero(**FLAIL)], [npc()], hazards=[hazard], rulings=rulings or {})


def test_hazard_strikes_both_sides():
    table = rockfall().until("Foe")
    assert (harm(table, "Hero"), harm(table)) == (8, 8)


def test_hazard_is_escaped_by_an_intervention_at_the_contextual_dc():
    table = rockfall().do("intervention", dice=[12])
    table.do("move", cell=(2, 5)).until("Foe")
    assert (harm(table, "Hero"), harm(table)) == (0, 8)


@pytest.mark.parametrize(("face", "rulings"), [(11, {}), (14, {"contextual_dc": 15})])
def test_hazard_is_not_escaped_below_the_contextual_dc(face, rulings):
    table = rockfall(rulings).do("intervention", dice=[face]).settle()
    assert (harm(table, "Hero"), table.decision.actor) == (8, "Foe")


def test_hazard_save_is_at_the_contextual_dc():
    table = rockfall(save="acrobatics", half=True).until("Foe", dice=[12, 11])
    assert (harm(table, "Hero"), harm(table)) == (4, 8)


def test_hazard_keeps_its_schedule():
    table = rockfall(at_round=2, every=3).until("Hero")
    while table.battle.round < 8:
        next_turn(table, "Hero")
    assert sorted({event.round for event in table.events("damage")}) == [2, 5, 8]


def test_hazard_effect_lasts_until_the_next_round_starts():
    table = rockfall(effects=[{"inflict": "exposed"}]).until("Hero")
    assert has(table, "Foe", "exposed")
    assert not has(next_turn(table, "Foe"), "Foe", "exposed")


def test_a_large_leaper_weighs_a_landing_by_an_enemy_in_the_corner():
    effects = ["leap", {"damage": "5 fire"}]
    slam = {"name": "Slam", "range": 12, "area": "aura 2 m", "effects": effects}
    drawing = ["." * 12] * 6 + ["." * 10 + "#.", "." * 12]
    party = [hero(at=(11, 7)), hero("Sheltered", (9, 5))]
    table = Table(party, [npc(at=(9, 0), size=3, abilities=[slam])], map=drawing).until("Foe")
    chosen = table.decision.options[make_agent("brute").choose(table.battle)]
    assert chosen.verb in {"move", "ability"}
