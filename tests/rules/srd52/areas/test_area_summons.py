"""Spells that bring a creature."""

import pytest

from estoc.rules import InputError
from support.area_spells import FAILS, HIT, foe, friend, logs, scene

BESIDE = (10, 5)


def summoned(table):
    """Those on the caster's side of the map, but for the caster."""
    roster = table.battle.roster()
    return [
        name
        for name, each in roster.items()
        if each.status == "standing" and name not in ("Hero", "Foe", "Friend")
    ]


def sheet(table, name):
    return next(each for each in table.battle.scenario.creatures if each.name == name)


@pytest.mark.parametrize(
    ("spell", "up", "hp", "ac", "attacks", "dice", "damage"),
    [
        ("find-steed", 0, 25, 12, 1, [1], 3),
        ("find-steed-fey", 2, 45, 14, 1, [1], 5),
        ("find-steed-fiend", 1, 35, 13, 1, [1], 4),
        ("giant-insect", 0, 30, 15, 2, [1, 1], 9),
        ("giant-insect-centipede", 1, 40, 16, 2, [1, 1], 10),
        ("giant-insect-wasp", 2, 50, 17, 3, [1, 1], 11),
        ("summon-dragon", 0, 50, 19, 2, [1], 10),
        ("summon-dragon", 3, 80, 22, 4, [1], 13),
    ],
)
def test_a_spirit_grows_with_the_slot_and_plays_next(spell, up, hp, ac, attacks, dice, damage):
    table = scene(spell, friends=[friend(fixed_initiative=20, stats={"dex": 9})])
    table.cast(spell, up=up, cell=BESIDE)
    if spell == "summon-dragon":
        table.pick("Fire")
    [name] = summoned(table)
    assert (table[name].hp, sheet(table, name).armour_class) == (hp, ac)
    assert table.end().decision.actor == name
    assert [table.strike(5, *dice) for _ in range(attacks)] == [damage] * attacks
    assert not table.offers("attack")


@pytest.mark.parametrize(("up", "fly"), [(1, 0), (2, 12)])
def test_the_steed_flies_from_level_4(up, fly):
    table = scene("find-steed").cast("find-steed", up=up, cell=BESIDE)
    assert sheet(table, summoned(table)[0]).fly_speed == fly


@logs("life_bond")
def test_the_steeds_life_bond_shares_a_spells_healing():
    table = scene("find-steed", "cure-wounds", foes=[foe(at=(8, 5))], own={"current_hp": 10})
    [steed] = summoned(table.cast("find-steed", cell=(6, 5)))
    table.until("Foe").strike(HIT, 8, target=steed)
    table.next_round("Hero").cast("cure-wounds", 1, 1, target="Hero")
    assert (table["Hero"].hp, table[steed].hp) == (15, 25 - 11 + 5)


def test_the_fiendish_steed_glares_at_its_summoners_dc():
    table = scene("find-steed-fiend").cast("find-steed-fiend", cell=BESIDE).end()
    assert table.use("Fell Glare", FAILS)["Foe"].effects == ("frightened",)


def test_summon_dragon_shares_a_resistance_and_can_be_cast_again():
    zap = {"name": "Zap", "range": 60, "effects": {"damage": "10 acid"}}
    table = scene("summon-dragon", foes=[foe(powers=[zap])]).cast("summon-dragon", cell=BESIDE)
    table.pick("Acid").until("Foe").use("Zap", 1, target="Hero")
    assert (table.harm("Hero"), summoned(table)) == (5, [])
    assert summoned(table.next_round("Hero").cast("summon-dragon", cell=BESIDE).pick("Acid"))


@pytest.mark.parametrize(
    ("spell", "at", "count", "hp", "dice", "bonus"),
    [
        ("animate-objects", (11, 5), 3, 10, [4, 4], 3),
        ("animate-objects-large", BESIDE, 1, 20, [6] * 3, 6),
        ("animate-objects-huge", (9, 5), 1, 40, [12] * 3, 6),
    ],
)
def test_animate_objects_counts_by_the_casters_modifier(spell, at, count, hp, dice, bonus):
    table = scene(spell).cast(spell, up=1, cell=at)
    assert [table[name].hp for name in summoned(table)] == [hp] * count
    assert table.end().strike(5, *dice) == sum(dice) + bonus


@pytest.mark.parametrize(
    ("spell", "up", "name", "count"),
    [
        ("animate-dead", 0, "Zombie", 1),
        ("animate-dead-skeletons", 2, "Skeleton", 5),
        ("create-undead", 1, "Ghoul", 4),
        ("create-undead-ghasts", 1, "Ghast", 3),
        ("create-undead-wights", 0, "Wight", 2),
        ("create-undead-mummies", 0, "Mummy", 2),
    ],
)
def test_the_undead_come_by_the_slot_and_roll_their_own_initiative(spell, up, name, count):
    table = scene(spell).cast(spell, *[1] * count, up=up, cell=(6, 5))
    assert [each.split()[0] for each in summoned(table)] == [name] * count
    assert table.end().decision.actor == "Foe"


@logs("familiar")
def test_a_familiar_cannot_attack_but_delivers_a_touch():
    table = scene("find-familiar", "shocking-grasp").cast("find-familiar", 18, cell=(6, 5))
    [owl] = summoned(table)
    assert not table.until(owl).walk((11, 5)).offers("attack")
    assert table.next_round("Hero").cast("shocking-grasp", HIT, 8).settle().harm() == 8
    assert table.field(owl, "reactions") == 0


def test_phantom_steed_is_fast_and_fades_a_minute_after_it_is_hurt():
    table = scene("phantom-steed").cast("phantom-steed", cell=BESIDE)
    [steed] = summoned(table)
    assert sheet(table, steed).speed == 20
    table.until("Foe").strike(HIT, 1)
    for _ in range(11):
        table.next_round("Hero")
    assert not summoned(table)


def test_a_summoned_stat_block_names_only_what_its_summoner_has():
    imp = {"name": "Imp", "hp": "$slots"}
    with pytest.raises(InputError, match="slots"):
        scene({"name": "Call", "level": 1, "effects": {"summon": imp}})


def test_the_dead_can_be_animated_beforehand():
    table = scene(
        "animate-dead", own={"precast": [{"spell": "animate-dead", "slot": 4}]}, dice=[1] * 3
    )
    assert len(summoned(table)) == 3


def test_a_familiar_lends_its_eyes_and_goes_and_comes():
    table = scene("find-familiar", light="dark").cast("find-familiar", 1, cell=(6, 5))
    table.use("Familiar's senses").next_round("Hero").use("Send the familiar away")
    assert (summoned(table), table.can("Familiar's senses")) == ([], False)
    table.next_round("Hero").use("Call the familiar back", 1, cell=(10, 5))
    assert table[summoned(table)[0]].at == (10, 5)
