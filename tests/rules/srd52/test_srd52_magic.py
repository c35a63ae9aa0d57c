"""Slots, concentration, spells in reaction, and casters' features."""

import pytest

from support.d20_table import hero, monster

from .scenes import FAR, Table, power, wizard


def spell(name, effects, level=1, **more):
    return {"name": name, "level": level, "range": 60, "effects": effects} | more


BOLT = spell("Bolt", {"damage": "4 fire"})
RAY = spell("Ray", {"attack": {"damage": "1d10 fire"}}, 0)
WARD = spell("Ward", {"modifiers": {"ac": 2}}, target="self", concentration=True)
SHIELD = spell(
    "Shield",
    {"modifiers": {"ac": 5}, "until": "source_starts"},
    when="hit",
    target="self",
    tags=["stops_darts"],
)
COUNTERSPELL = spell("Counterspell", {"save": "con", "failure": "negate"}, when="enemy_casts")
MISSILE = spell("Missile", {"damage": "3 force"}, count=3, distinct=False, tags=["darts"])


def rival(*spells, name="Foe", at=FAR, **sheet):
    return wizard(*spells, name=name, maker=monster, at=at, **sheet)


def spent(table, name):
    return table.field(name, "spent:slots_1")


def test_two_slots_cast_at_most_two_of_three_known_spells():
    table = Table([wizard(*[BOLT | {"name": name} for name in "ABC"])], [monster()])
    table.cast("A").next_round("Hero").cast("B").next_round("Hero")
    assert (table.offers("power"), table["Foe"].hp) == ([], 192)


def test_one_slot_a_turn_leaves_only_cantrips():
    table = Table([wizard(BOLT, RAY, BOLT | {"name": "Quick", "use": "bonus"})], [monster()])
    assert [option.item for option in table.cast("Quick").offers("power")] == ["Ray"]


def test_one_slot_a_turn_allows_a_reaction_in_anothers_turn():
    table = Table([wizard(BOLT, SHIELD)], [monster()]).cast("Bolt")
    assert (
        table.do("move", cell=(2, 5)).react("opportunity_attack", dice=[9, 1]).declined() == set()
    )
    table.skip().do("move", cell=(3, 5)).do("attack", dice=[9]).react("triggered_power")
    assert (table["Hero"].hp, spent(table, "Hero")) == (46, 2)


def concentrating(damage, roll, **sheet):
    zap = power("Zap", {"damage": f"{damage} fire"})
    table = Table([wizard(WARD, hp=100, **sheet)], [monster(powers=[zap])])
    return table.cast("Ward").skip().cast("Zap", roll)


@pytest.mark.parametrize(("damage", "dc"), [(1, 10), (21, 10), (23, 11), (70, 30)])
def test_concentration_save_is_half_the_damage_from_10_to_30(damage, dc):
    table = concentrating(damage, 10)
    assert table.last("check", "constitution_save").against == dc
    assert bool(table["Hero"].effects) == (dc == 10)


def test_damage_absorbed_by_temporary_hit_points_forces_a_concentration_save():
    table = concentrating(5, 9, temporary_hp=20)
    assert (table["Hero"].hp, table["Hero"].effects) == (100, ())


def test_concentration_ends_as_another_such_spell_is_begun():
    table = Table([wizard(WARD)], [rival(COUNTERSPELL)]).cast("Ward").next_round("Hero")
    assert table.do("power")["Hero"].effects == ()


def test_concentration_ends_with_incapacity():
    daze = power("Daze", {"inflict": "incapacitated"})
    table = Table([wizard(WARD)], [monster(powers=[daze])]).cast("Ward").skip().cast("Daze")
    assert table["Hero"].effects == ("incapacitated",)


def test_end_concentration_is_free():
    table = Table([wizard(WARD)], [monster()]).cast("Ward").do("end_concentration")
    assert table["Hero"].effects == ()


@pytest.mark.parametrize(("roll", "slots", "hp"), [(9, 0, 200), (10, 1, 196)])
def test_countered_spells_waste_the_action_but_not_the_slot(roll, slots, hp):
    table = Table([wizard(BOLT)], [rival(COUNTERSPELL)]).do("power")
    table.react("triggered_power", dice=[roll])
    assert (spent(table, "Hero"), table["Foe"].hp) == (slots, hp)
    assert (table.field("Hero", "actions"), spent(table, "Foe")) == (0, 1)


@pytest.mark.parametrize(("dice", "hp", "shields"), [([1], 200, 1), ([20, 1, 7], 193, 0)])
def test_shield_and_counterspell_nest(dice, hp, shields):
    """A ray, a Shield against it, a Counterspell on the Shield, and another on that one."""
    foes = [rival(SHIELD), rival(COUNTERSPELL, name="Second", at=(9, 9))]
    table = Table([wizard(RAY, COUNTERSPELL)], foes).do("power", target="Foe").skip(dice=[10])
    table.react("triggered_power", item="Shield").react("triggered_power", item="Counterspell")
    assert table.decision.actor == "Second"
    table.react("triggered_power", dice=dice).settle()
    assert [event.depth for event in table.events("react")] == [1, 2, 3]
    assert (table["Foe"].hp, spent(table, "Foe")) == (hp, shields)


def test_shield_stops_every_dart():
    table = Table([wizard(MISSILE)], [rival(SHIELD, traits=["uncanny_dodge"])]).do("power")
    assert table.asked() == ("Foe", ["triggered_power"])
    assert table.react("triggered_power").settle()["Foe"].hp == 200
    assert Table([wizard(MISSILE)], [rival(SHIELD)]).cast("Missile")["Foe"].hp == 191


@pytest.mark.parametrize(("level", "dice"), [({"level": 1}, [2, 10]), ({}, [10])])
def test_magic_resistance_favours_saves_against_spells(level, dice):
    blast = power("Blast", {"damage": "6 fire"}, save="wis", dc=10, uses=1, **level)
    table = Table([hero(powers=[blast])], [monster(traits=["magic_resistance"])])
    assert table.cast("Blast", *dice)["Foe"].hp == 200


@pytest.mark.parametrize(
    ("cantrip", "dice"),
    [(RAY, (2, 9)), (spell("Ray", {"damage": "1d10 fire"}, 0, save="dex"), (19, 9))],
)
def test_potent_cantrip_deals_half_on_a_miss_or_a_save(cantrip, dice):
    table = Table([wizard(cantrip, traits=["potent_cantrip"])], [monster(at=FAR)])
    assert table.cast("Ray", *dice)["Foe"].hp == 196


def test_sculpt_spells_spares_one_ally_plus_the_spells_level():
    ball = spell("Ball", {"damage": "6 fire"}, save="dex", area="sphere 10 ft", tags=["evocation"])
    allies = [hero(f"Ally {n}", (10, 4 + n), fixed_initiative=1) for n in range(3)]
    table = Table([wizard(ball, traits=["sculpt_spells"]), *allies], [monster(at=FAR)])
    table.cast("Ball", 1, 1, cell=FAR)
    assert [event.target for event in table.events("damage")] == ["Ally 2", "Foe"]


def test_disciple_of_life_adds_2_and_the_slots_level():
    cure = spell("Cure", {"heal": 5})
    priest = wizard(cure, slots=(0, 1), current_hp=10, traits=["disciple_of_life"])
    assert Table([priest], [monster()]).cast("Cure")["Hero"].hp == 10 + 5 + 2 + 2


def test_a_cube_laid_against_its_caster_leaves_it_out():
    wave = power("Wave", {"damage": "6 thunder"}, area="cube 15 ft", range=10, target="anyone")
    table = Table([hero(powers=[wave])], [monster()])
    assert {option.cell for option in table.stage("power")} == {(7, 4), (7, 5), (7, 6)}


def test_countered_as_it_is_readied_a_spell_keeps_its_slot():
    table = Table([wizard(BOLT)], [rival(COUNTERSPELL)]).do("ready", item="Bolt")
    table.react("triggered_power", dice=[1])
    assert (spent(table, "Hero"), table["Hero"].effects) == (0, ())
