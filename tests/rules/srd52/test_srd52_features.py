"""The fighter's and the rogue's features, and weapon masteries."""

import pytest

from support.d20_table import SWORD, hero, monster

from .scenes import BOW, FAR, Table, duel, power, wizard

STATS = {"str": 16, "dex": 16}  # +5 to hit and +3 to damage
ALLY = hero("Ally", (7, 5), fixed_initiative=1)


def weapon(*tags, name="Blade", damage="1d6 slashing"):
    return {"name": name, "damage": damage, "ability": "str", "tags": list(tags)}


def master(*tags, foes=None, **sheet):
    return Table([hero(stats=STATS, attacks=[weapon(*tags)], **sheet)], foes or [monster()])


def rogue(attack, allies=(ALLY,), foe=None, **sheet):
    own = hero(stats=STATS, attacks=[attack], traits={"sneak_attack": 2}, **sheet)
    return Table([own, *allies], [monster(**foe or {})])


def test_sneak_attack_adds_its_dice_once_a_turn():
    table = rogue(weapon("finesse"), multiattack=2).do("attack", dice=[10])
    table.do("sneak_attack", dice=[1, 5, 6])
    assert table["Foe"].hp == 200 - 15
    assert table.do("attack", dice=[10, 1]).declined() == set()
    table.skip().do("move", cell=(6, 8)).react("opportunity_attack", dice=[10])
    assert table.asked() == ("Hero", ["sneak_attack"])


def test_sneak_attack_dice_are_rolled_twice_on_a_critical():
    table = rogue(weapon("finesse")).do("attack", dice=[20]).do("sneak_attack", dice=[1] * 6)
    assert table["Foe"].hp == 200 - 9


@pytest.mark.parametrize(
    ("attack", "scene", "dice", "offered"),
    [
        (weapon(), {}, [10], False),
        (weapon("finesse"), {"allies": []}, [10], False),
        (weapon("finesse"), {"conditions": ["poisoned"]}, [10, 10], False),
        (BOW, {"allies": [], "foe": {"at": FAR, "conditions": ["restrained"]}}, [10, 10], True),
    ],
)
def test_sneak_attack_needs_the_right_weapon_and_an_edge(attack, scene, dice, offered):
    assert bool(rogue(attack, **scene).do("attack", dice=[*dice, 1]).declined()) == offered


@pytest.mark.parametrize(
    ("trait", "verbs"),
    [
        pytest.param("cunning_action", {"dash", "disengage", "hide"}, id="cunning_action"),
        pytest.param("nimble_escape", {"disengage", "hide"}, id="nimble_escape"),
    ],
)
def test_bonus_actions(trait, verbs):
    table = Table([hero(at=(0, 0), traits=[trait])], [monster(at=(3, 0))], map="..#.")
    assert {each.verb for each in table.decision.options if each.payer == "bonus_action"} == verbs
    assert table.bonus("disengage").events("note", trait)


def test_steady_aim_trades_movement_for_advantage():
    table = duel({"traits": ["steady_aim"]})
    assert not table.do("move", cell=(5, 4)).offers("steady_aim")
    table.next_round("Hero").do("steady_aim")
    assert not table.offers("move")
    assert table.strike(2, 18, 1) == 4


def test_aiming_lasts_for_one_attack():
    table = duel({"traits": ["steady_aim"], "multiattack": 2}).do("steady_aim")
    table.strike(2, 2)
    assert table.strike(2) == 0


def test_uncanny_dodge_halves_a_hit():
    table = duel(foe={"traits": ["uncanny_dodge"]}).do("attack", dice=[10])
    assert table.react("uncanny_dodge", dice=[8])["Foe"].hp == 195


@pytest.mark.parametrize(
    ("save", "conditions", "roll", "taken"),
    [("dex", [], 10, 0), ("dex", [], 9, 4), ("con", [], 10, 4), ("dex", ["incapacitated"], 9, 9)],
)
def test_evasion(save, conditions, roll, taken):
    blast = power("Blast", {"damage": "9 fire"}, save=save, dc=10, half=True)
    table = duel({"powers": [blast]}, {"traits": ["evasion"], "conditions": conditions})
    assert table.cast("Blast", roll)["Foe"].hp == 200 - taken


def test_second_wind_heals_1d10_plus_the_level():
    table = duel({"level": 5, "current_hp": 10, "traits": {"second_wind": 1}})
    assert table.bonus("second_wind", dice=[7])["Hero"].hp == 22
    assert not table.next_round("Hero").offers("second_wind")


def test_tactical_shift_moves_half_the_speed_in_safety():
    table = duel({"current_hp": 10, "traits": {"second_wind": 1, "tactical_shift": True}})
    table.bonus("second_wind", dice=[7])
    assert min(option.cell[0] for option in table.decision.options[1:]) == 2
    assert table.do("granted_safe_move", cell=(2, 5)).declined() == set()


def test_action_surge_is_one_more_action_once():
    table = duel({"traits": {"action_surge": 1}})
    assert table.strike(10, 1) + table.do("action_surge").strike(10, 1) == 8
    assert not table.next_round("Hero").do("dodge").offers("action_surge")


def test_action_surge_is_not_a_second_magic_action():
    spark = {"name": "Spark", "level": 0, "range": 30, "effects": {"damage": "1 fire"}}
    table = Table([wizard(spark, traits={"action_surge": 1})], [monster()])
    table.cast("Spark").do("action_surge")
    assert (bool(table.offers("attack")), table.offers("power")) == (True, [])


def test_improved_critical_on_19():
    assert duel({"traits": ["improved_critical"]}, {"ac": 30}).strike(19, 2, 3) == 8
    assert duel().strike(19, 2) == 5


@pytest.mark.parametrize(("roll", "hp"), [(4, 200), (3, 191)])
def test_indomitable_rerolls_one_save_with_a_bonus(roll, hp):
    blast = power("Blast", {"damage": "9 fire"}, save="wis", dc=15)
    table = duel({"powers": [blast]}, {"traits": {"indomitable": 9}, "saves": {"wis": 2}})
    assert table.do("power", dice=[5]).do("indomitable", dice=[roll])["Foe"].hp == hp
    assert table.do("power", dice=[5]).declined() == set()


@pytest.mark.parametrize(("tags", "dealt"), [(["two_handed"], 3 + 5 + 3), ([], 1 + 5 + 3)])
def test_great_weapon_fighting_counts_1_and_2_as_3(tags, dealt):
    attack = weapon(*tags, damage="2d6 slashing")
    table = duel({"stats": STATS, "attacks": [attack], "traits": ["great_weapon_fighting"]})
    assert table.strike(10, 1, 5) == dealt


def test_savage_attacker_keeps_the_better_roll_once_a_turn():
    table = duel({"traits": ["savage_attacker"], "multiattack": 2})
    assert (table.strike(10, 2, 7), table.strike(10, 2)) == (10, 5)


def two_blades(*tags):
    return duel(
        {"stats": STATS, "attacks": [weapon("light"), weapon("light", *tags, name="Other")]}
    )


def test_light_weapons_add_a_bonus_attack_without_the_modifier():
    table = two_blades()
    assert not table.offers("light")
    assert (table.strike(10, 4), table.strike(10, 4, verb="light")) == (7, 4)
    assert (table.last("attack").rule, table.field("Hero", "bonus_actions")) == ("Other", 0)


def test_nick_makes_that_attack_free_but_not_repeatable():
    table = two_blades("nick")
    assert (table.strike(10, 4), table.strike(10, 4, verb="nick")) == (7, 4)
    assert table.field("Hero", "bonus_actions") == 1
    assert not table.offers("nick") + table.offers("light")


def test_cleave_strikes_a_neighbour_once_without_the_modifier():
    table = master("cleave", foes=[monster(), monster("Near", (6, 6)), monster("Apart", (4, 5))])
    table.strike(10, 4, target="Foe")
    assert (table.strike(10, 4, verb="cleave"), table["Near"].hp) == (4, 196)
    assert not table.offers("cleave")


def test_graze_deals_the_modifier_on_a_miss():
    assert master("graze").strike(2) == 3


def test_push_is_10_feet():
    assert master("push").do("attack", dice=[10, 1]).do("push")["Foe"].at == (8, 5)


def test_sap_hinders_the_next_attack():
    table = master("sap", foes=[monster(multiattack=2, attacks=[SWORD])])
    table.strike(10, 1)
    assert (table.skip().strike(18, 2), table.strike(18, 2)) == (0, 5)


def test_slow_takes_10_feet_once():
    table = master("slow", multiattack=2)
    assert table.strike(10, 1) + table.strike(10, 1) == 8
    assert max(x for x, _ in table.skip().reach()) == 6 + 4


@pytest.mark.parametrize(("roll", "effects"), [(12, ("prone",)), (13, ())])
def test_topple_forces_a_constitution_save(roll, effects):
    table = master("topple").do("attack", dice=[10, 1]).do("topple", dice=[roll])
    assert table["Foe"].effects == effects


@pytest.mark.parametrize(("rounds", "dice"), [(1, (2, 2)), (2, (2,))])
def test_vex_gives_advantage_through_the_next_turn(rounds, dice):
    table = master("vex")
    table.strike(10, 1)
    for _ in range(rounds):
        table.next_round("Hero")
    table.strike(*dice)
    assert table.last("attack").dice == dice


def test_push_is_logged_before_the_fall_that_it_causes():
    pusher = hero(at=(0, 0), stats=STATS, attacks=[weapon("push")])
    table = Table([pusher], [monster(at=(1, 0))], map=["444.."])
    table.do("attack", dice=[10, 1]).do("push", dice=[1, 1])
    told = [e.rule for e in table.battle.events if e.rule in ("forced_movement", "falling")]
    assert told[:2] == ["forced_movement", "falling"]
    assert table.events("move")[0].cells == ((2, 0), (3, 0))
