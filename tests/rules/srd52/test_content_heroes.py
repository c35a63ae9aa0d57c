"""The four classes at levels 1, 5 and 11. Expected numbers follow the class tables."""

import pytest

from estoc.rules.d20.outcomes.save import Save
from support.d20_table import D20Table, hero, monster

HIT, MISS = 15, 1
FAR = (12, 5)


def scene(key, *others, foe=None, **sheet):
    return D20Table([hero(base=key, **sheet), *others], [monster(**(foe or {}))])


def sheet_of(key):
    return scene(key).battle.scenario.creatures[0]


def blasting(save):
    blast = {
        "name": "Blast",
        "save": save,
        "dc": 20,
        "half": True,
        "effects": {"damage": "20 fire"},
    }
    return {"powers": [blast]}


@pytest.mark.parametrize(
    ("name", "die", "constitution"),
    [("fighter", 10, (2, 2, 3)), ("rogue", 8, (2, 2, 3)), ("cleric", 8, (2, 2, 2))]
    + [("wizard", 6, (2, 2, 2))],
)
def test_hit_points_are_the_average(name, die, constitution):
    for level, modifier in zip((1, 5, 11), constitution, strict=True):
        sheet = sheet_of(f"{name}-{level}")
        assert (sheet.level, sheet.modifier(2)) == (level, modifier)
        assert sheet.max_hp == die + (level - 1) * (die // 2 + 1) + level * modifier


@pytest.mark.parametrize(("level", "attacks", "to_hit"), [(1, 1, 5), (5, 2, 7), (11, 3, 9)])
def test_the_fighter_attacks_more_often_and_grazes(level, attacks, to_hit):
    table, strength = scene(f"fighter-{level}"), (to_hit + 1) // 2
    for _ in range(attacks):
        assert table.strike(MISS, item="Greatsword") == strength
    assert table.last("attack").amount == MISS + to_hit
    assert not table.offers("attack")


def test_the_fighter_rolls_twice_and_counts_low_dice_as_three():
    assert scene("fighter-1").strike(HIT, 1, 2, 1, 6, item="Greatsword") == 3 + 6 + 3


@pytest.mark.parametrize(("level", "uses"), [(1, 2), (5, 3), (11, 4)])
def test_second_wind(level, uses):
    table = scene(f"fighter-{level}", current_hp=1, foe={"at": FAR})
    for _ in range(uses):
        table.do("second_wind", dice=[1])
        assert (table.decision.kind == "destination") == (level >= 5)  # Tactical Shift
        table.next_round("Hero")
    assert table["Hero"].hp == 1 + uses * (1 + level)
    assert not table.offers("second_wind")


@pytest.mark.parametrize(("level", "champion"), [(1, False), (5, True), (11, True)])
def test_action_surge_and_a_critical_on_19(level, champion):
    table = scene(f"fighter-{level}")
    table.strike(19, *[1] * (4 if champion else 2), item="Javelin")
    if level == 11:
        table.do("granted_safe_move", cell=(5, 5))  # Remarkable Athlete
    assert bool(table.events("note", "critical_hit")) == champion
    assert bool(table.offers("action_surge")) == champion


@pytest.mark.parametrize(("level", "taken"), [(5, 20), (11, 10)])
def test_indomitable(level, taken):
    table = scene(f"fighter-{level}", foe=blasting("wis")).until("Foe").do("power", dice=[1])
    if level == 11:
        table.skip().do("indomitable", dice=[20 - 11 - 1])
    assert table["Hero"].damage_taken == taken


@pytest.mark.parametrize(("level", "dice", "dexterity"), [(1, 1, 3), (5, 3, 4), (11, 6, 5)])
def test_sneak_attack(level, dice, dexterity):
    table = scene(f"rogue-{level}", hero("Friend", (7, 5), fixed_initiative=1)).settle()
    table.do("attack", item="Shortsword", dice=[HIT]).do("sneak_attack", dice=[6] * (1 + dice))
    assert table.settle()["Foe"].damage_taken == 6 * (1 + dice) + dexterity
    assert table.offers("nick")


@pytest.mark.parametrize(("level", "has"), [(1, False), (5, True), (11, True)])
def test_cunning_action_steady_aim_and_uncanny_dodge(level, has):
    table = scene(f"rogue-{level}")
    assert bool(table.offers("steady_aim")) == has
    assert (
        any(o.payer == "bonus_action" and "dash" in o.text.lower() for o in table.decision.options)
        == has
    )
    table.until("Foe").do("attack", dice=[HIT, 5])
    if has:
        table.do("uncanny_dodge")
    assert table["Hero"].damage_taken == (4 if has else 8)


@pytest.mark.parametrize(("level", "taken"), [(5, 10), (11, 0)])
def test_evasion(level, taken):
    table = scene(f"rogue-{level}", foe=blasting("dex")).until("Foe").do("power", dice=[HIT])
    assert table["Hero"].damage_taken == taken


@pytest.mark.parametrize("name", ["cleric", "wizard"])
@pytest.mark.parametrize(
    ("level", "slots", "dc"), [(1, [2], 13), (5, [4, 3, 2], 15), (11, [4, 3, 3, 3, 2, 1], 17)]
)
def test_slots_and_save_dc(name, level, slots, dc):
    sheet = sheet_of(f"{name}-{level}")
    assert [size for pool, size in sheet.pools.items() if pool.startswith("slots")] == slots
    outcomes = [outcome for power in sheet.powers for outcome in power.outcomes]
    assert {outcome.dc for outcome in outcomes if isinstance(outcome, Save)} == {dc}


@pytest.mark.parametrize(("level", "bonus"), [(1, 3), (5, 4 + 3), (11, 5 + 3)])
def test_disciple_of_life(level, bonus):
    table = scene(f"cleric-{level}", current_hp=1)
    table.do("power", item="Healing Word", detail="level 1 slot", dice=[1, 1])
    assert table["Hero"].hp == 1 + 2 + bonus


@pytest.mark.parametrize(("level", "uses", "dice", "wisdom"), [(5, 2, 1, 4), (11, 3, 2, 5)])
def test_divine_spark_draws_on_channel_divinity(level, uses, dice, wisdom):
    friend = hero("Friend", (4, 5), current_hp=1, fixed_initiative=1)
    table = scene(f"cleric-{level}", friend)
    table.do("power", item="Divine Spark (heal)", target="Friend", dice=[8] * dice)
    assert table["Friend"].hp == 1 + 8 * dice + wisdom
    for _ in range(uses - 1):
        table.next_round("Hero").do("power", item="Divine Spark (harm)", dice=[1] + [8] * dice)
    assert table["Foe"].damage_taken == (uses - 1) * (8 * dice + wisdom)
    assert not table.next_round("Hero").offers("power", item="Divine Spark (harm)")


def test_turn_undead_sears_and_lasts_until_more_damage():
    assert not scene("cleric-5").offers("power", item="Turn Undead")
    table = scene("cleric-5", foe={"type": "undead"})
    table.do("power", item="Turn Undead", dice=[14, 8, 8, 8, 8])
    assert (table["Foe"].damage_taken, table["Foe"].effects) == (
        32,
        ("frightened", "incapacitated", "fleeing"),
    )
    table.next_round("Hero").do("power", item="Guiding Bolt", dice=[HIT, 1, 1, 1, 1])
    assert not {"frightened", "incapacitated", "fleeing"} & set(table["Foe"].effects)


def test_divine_strike():
    table = scene("cleric-11").do("attack", item="Mace", dice=[HIT])
    assert table.do("triggered_power", dice=[6, 8]).settle()["Foe"].damage_taken == 6 + 2 + 8


@pytest.mark.parametrize(("level", "dice", "dealt"), [(1, 0, 0), (5, 2, 10), (11, 3, 17)])
def test_potent_cantrip(level, dice, dealt):
    table = scene(f"wizard-{level}", foe={"at": FAR})
    assert table.strike(MISS, *[10] * dice, verb="power", item="Fire Bolt") == dealt


@pytest.mark.parametrize(("level", "saves", "taken"), [(5, [1], 8), (11, [], 0)])
def test_sculpt_spells(level, saves, taken):
    friend = hero("Friend", (13, 5), fixed_initiative=1)
    table = scene(f"wizard-{level}", friend, foe={"at": FAR})
    dice = [1] * (9 + len(saves))
    table.do("power", item="Fireball", detail="level 3 slot", cell=FAR, dice=dice).settle()
    assert (table["Friend"].damage_taken, table["Foe"].damage_taken) == (taken, 8 + 5 * (level > 9))
