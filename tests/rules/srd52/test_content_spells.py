"""Each bundled spell, with scripted dice. The caster has +3, so DC 13 and +5 to hit at level 1."""

import re
from pathlib import Path

import pytest

from estoc.rules.loading.content import bundled_definitions
from support.d20_table import D20Table, hero, monster

SPELLS = bundled_definitions("srd52", "spells")
HIT, MISS, SAVES, FAILS = 10, 2, 13, 12
NEAR, FAR = (6, 5), (8, 5)


def caster(*spells, make=hero, **sheet):
    casting = {"ability": "int", "slots": [2] * 9}
    return make(stats={"int": 16}, spellcasting=casting, spells=list(spells), **sheet)


def scene(spell, at=FAR, level=1, **foe):
    return D20Table([caster(spell, level=level)], [monster(at=at, **foe)])


def with_friends(*spells, count=1, **friend):
    friends = [hero(f"F{n}", (4, 4 + n), fixed_initiative=15 - n, **friend) for n in range(count)]
    return D20Table([caster(*spells), *friends], [monster(at=(5, 3))])


def cast(table, spell, *dice, up=0, verb="power", **aim):
    entry = SPELLS[spell].value
    if level := entry["level"].value:
        aim["detail"] = f"level {level + up} slot"
    return table.do(verb, item=entry["name"].value, dice=dice, **aim)


def at_foe(table, spell, *dice, **more):
    """Aimed at the foe's cell if it is an area, and otherwise at the foe."""
    aim = {"cell": table["Foe"].at} if "area" in SPELLS[spell].value else {"target": "Foe"}
    return cast(table, spell, *dice, **aim, **more).settle()


def harm(table, name="Foe"):
    return table[name].max_hp - table[name].hp


def pace(table):
    """How many cells the creature whose turn it is can walk."""
    x, y = table[table.decision.actor].at
    return max(max(abs(o.cell[0] - x), abs(o.cell[1] - y)) for o in table.stage("move") if o.cell)


def test_every_spell_is_tested():
    tests = "".join(path.read_text("utf-8") for path in Path(__file__).parent.rglob("test_*.py"))
    named = set(re.findall(r'"([a-z-]+)"', tests))
    named |= {key for key, each in SPELLS.items() if f'"{each.value["name"].value}' in tests}
    assert {key for key, each in SPELLS.items() if "from" not in each.value} <= named


@pytest.mark.parametrize(("level", "dice"), [(1, 1), (4, 1), (5, 2), (10, 2), (11, 3), (17, 4)])
@pytest.mark.parametrize(
    ("spell", "at", "d20", "sides", "kind"),
    [
        ("acid-splash", FAR, FAILS, 6, "acid"),
        ("chill-touch", NEAR, HIT, 10, "necrotic"),
        ("vicious-mockery", FAR, FAILS, 6, "psychic"),
        ("fire-bolt", FAR, HIT, 10, "fire"),
        ("poison-spray", FAR, HIT, 12, "poison"),
        ("ray-of-frost", FAR, HIT, 8, "cold"),
        ("sacred-flame", FAR, FAILS, 8, "radiant"),
        ("shocking-grasp", NEAR, HIT, 8, "lightning"),
    ],
)
def test_a_cantrip_gains_a_die_at_5_11_and_17(spell, at, d20, sides, kind, level, dice):
    table = at_foe(scene(spell, at, level, vulnerabilities=kind), spell, d20, *[sides] * dice)
    assert harm(table) == 2 * sides * dice


@pytest.mark.parametrize(
    ("spell", "d20"),
    [("acid-splash", SAVES), ("sacred-flame", SAVES), ("disintegrate", SAVES), ("fire-bolt", MISS)],
)
def test_a_save_or_a_miss_spares_it_all(spell, d20):
    assert harm(at_foe(scene(spell), spell, d20)) == 0


# The spell, the foe's cell, its save, the type, the dice, and those that one slot level adds.
HALVED = [
    ("burning-hands", FAR, "dex", "fire", [6] * 3, [6]),
    ("inflict-wounds", NEAR, "con", "necrotic", [10] * 2, [10]),
    ("thunderwave", (7, 5), "con", "thunder", [8] * 2, [8]),
    ("mind-spike", FAR, "wis", "psychic", [8] * 3, [8]),
    ("phantasmal-killer", FAR, "wis", "psychic", [10] * 4, [10]),
    ("vitriolic-sphere", (15, 5), "dex", "acid", [4] * 10, [4, 4]),
    ("chain-lightning", FAR, "dex", "lightning", [8] * 10, []),
    ("shatter", FAR, "con", "thunder", [8] * 3, [8]),
    ("fireball", (15, 5), "dex", "fire", [6] * 8, [6]),
    ("lightning-bolt", (23, 5), "dex", "lightning", [6] * 8, [6]),
    ("blight", FAR, "con", "necrotic", [8] * 8, [8]),
    ("cone-of-cold", (17, 5), "con", "cold", [8] * 8, [8]),
    ("insect-plague", (15, 5), "con", "piercing", [10] * 4, [10]),
    ("circle-of-death", (20, 5), "con", "necrotic", [8] * 8, [8, 8]),
]


@pytest.mark.parametrize(("spell", "at", "save", "kind", "dice", "more"), HALVED)
def test_a_save_halves_it_and_a_higher_slot_adds_dice(spell, at, save, kind, dice, more):
    saved = at_foe(scene(spell, at, saves={save: 5}), spell, SAVES - 5, *dice)
    assert harm(saved) == sum(dice) // 2
    upcast = at_foe(scene(spell, at, resistances=kind), spell, FAILS, *dice, *more * 2, up=2)
    assert harm(upcast) == (sum(dice) + 2 * sum(more)) // 2


def test_thunderwave_pushes_only_those_who_fail():
    for d20, cell in ((FAILS, (8, 5)), (SAVES, NEAR)):
        table = cast(scene("thunderwave", NEAR), "thunderwave", d20, 1, 1, cell=(7, 5)).settle()
        assert table["Foe"].at == cell


def test_blight_allows_a_plant_no_save():
    assert harm(at_foe(scene("blight", type="plant"), "blight", *[8] * 8)) == 64


def test_disintegrate():
    table = at_foe(scene("disintegrate"), "disintegrate", FAILS, *[6] * 13, up=1)
    assert harm(table) == 13 * 6 + 40


def test_harm_lowers_the_maximum_on_a_failure():
    def healed(d20):
        doctor = caster("heal", make=monster, name="Doctor", at=(9, 5), fixed_initiative=15)
        table = D20Table([caster("harm")], [monster(at=FAR), doctor])
        at_foe(table, "harm", d20, *[6] * 14).until("Doctor")
        if table.offers("power"):
            cast(table, "heal", target="Foe")
        return table["Foe"].hp

    assert (healed(FAILS), healed(SAVES)) == (200 - 84, 200)


def test_flame_strike_raises_both_of_its_parts():
    table = scene("flame-strike", immunities="fire")
    assert harm(at_foe(table, "flame-strike", FAILS, *[6] * 6, *[5] * 6, up=1)) == 30


def test_ice_storm_leaves_difficult_ground():
    table = scene("ice-storm", (15, 8), resistances="cold")
    at_foe(table, "ice-storm", FAILS, 10, 10, 10, 6, 6, 6, 6, up=1)
    assert harm(table) == 30 + 12
    assert pace(table.until("Foe")) == 3


def test_ray_of_frost_slows_by_ten_feet():
    table = at_foe(scene("ray-of-frost"), "ray-of-frost", HIT, 1)
    assert pace(table.until("Foe")) == 4
    assert pace(table.next_round("Foe")) == 6


def test_shocking_grasp_lets_its_caster_walk_away():
    for dice, provoked in (((HIT, 1), False), ((MISS,), True)):
        table = at_foe(scene("shocking-grasp", NEAR), "shocking-grasp", *dice)
        assert bool(table.do("move", cell=(2, 5)).declined()) == provoked


def test_shocking_grasp_wears_off_as_its_targets_turn_starts():
    table = at_foe(scene("shocking-grasp", NEAR), "shocking-grasp", HIT, 1)
    assert table["Foe"].effects == ("no_opportunity_attacks",)
    assert table.until("Foe")["Foe"].effects == ()


def test_thunderwave_starts_beside_its_caster():
    table = scene("thunderwave", NEAR)
    while table.decision.kind != "area":
        table.battle.choose([option.verb for option in table.decision.options].index("power"))
    cells = [option.cell for option in table.decision.options]
    assert {max(abs(x - 5), abs(y - 5)) for x, y in cells} == {2}


def test_harm_leaves_a_maximum_of_one():
    table = D20Table([caster("harm")], [monster(hp=20, player=True), monster("Other", FAR)])
    assert at_foe(table, "harm", FAILS, *[2] * 14)["Foe"].status == "down"


def test_sacred_flame_ignores_cover():
    wall = [{"at": [7, 5], "cover": "high"}]
    table = D20Table([caster("sacred-flame")], [monster(at=FAR)], terrain=wall)
    assert harm(at_foe(table, "sacred-flame", FAILS, 8)) == 8


def test_spare_the_dying_stops_the_death_saves():
    table = with_friends("spare-the-dying", hp=10, current_hp=1).until("Foe")
    table.strike(HIT, 1, target="F0")
    cast(table.until("Hero"), "spare-the-dying", target="F0").next_round("Hero")
    assert table["F0"].hp == 0
    assert "stable" in table["F0"].effects


@pytest.mark.parametrize(("level", "feet"), [(1, 15), (5, 30), (11, 60), (17, 120)])
def test_spare_the_dying_reaches_farther_with_each_tier(level, feet):
    [spell] = scene("spare-the-dying", level=level).battle.scenario.creatures[0].powers
    assert 5 * spell.range == feet


def test_guiding_bolt_gives_the_next_attack_advantage():
    friend = hero("Friend", (9, 5), fixed_initiative=15, multiattack=2)
    table = D20Table([caster("guiding-bolt"), friend], [monster(at=FAR)])
    assert harm(at_foe(table, "guiding-bolt", HIT, *[6] * 5, up=1)) == 30
    assert table.until("Friend").strike(MISS, HIT, 1) == 4
    assert table.strike(MISS) == 0


def test_ray_of_sickness_poisons_until_the_end_of_its_casters_next_turn():
    table = at_foe(scene("ray-of-sickness"), "ray-of-sickness", HIT, 8, 8, 8, up=1)
    assert harm(table) == 24
    assert "poisoned" in table.next_round("Hero")["Foe"].effects
    assert "poisoned" not in table.until("Foe")["Foe"].effects


def test_acid_arrow_burns_again_or_splashes():
    table = at_foe(scene("acid-arrow"), "acid-arrow", HIT, *[4] * 5, up=1)
    assert harm(table) == 20
    assert harm(table.next_round("Hero", dice=[4] * 3).next_round("Hero")) == 32
    missed = at_foe(scene("acid-arrow"), "acid-arrow", MISS, *[4] * 4)
    assert harm(missed.next_round("Hero")) == 8


@pytest.mark.parametrize("up", [0, 2])
def test_magic_missile_and_scorching_ray_gain_one_a_level(up):
    darts = at_foe(scene("magic-missile"), "magic-missile", *[4] * (3 + up), up=up)
    assert harm(darts) == 5 * (3 + up)
    rays = at_foe(scene("scorching-ray"), "scorching-ray", MISS, *[HIT, 6, 6] * (2 + up), up=up)
    assert harm(rays) == 12 * (2 + up)


@pytest.mark.parametrize(
    ("spell", "payer", "dice", "more"),
    [
        ("cure-wounds", "action", [8, 8], [8, 8]),
        ("healing-word", "bonus_action", [4, 4], [4, 4]),
    ],
)
def test_healing_adds_the_modifier_once(spell, payer, dice, more):
    table = with_friends(spell, current_hp=1)
    assert table.payers("power") == {payer}
    cast(table, spell, *dice, *more, up=1, target="F0").settle()
    assert table["F0"].hp == 1 + sum(dice) + sum(more) + 3


def test_mass_healing_word_reaches_six_and_rolls_once():
    table = with_friends("mass-healing-word", count=7, current_hp=1)
    cast(table, "mass-healing-word", 4, 4, 4, up=1)
    while table.decision.kind != "turn":
        table.battle.choose(1)
    assert sorted(table[f"F{n}"].hp for n in range(7)) == [1] + [16] * 6


def test_heal_also_cures():
    table = with_friends("heal", hp=100, current_hp=1, conditions=["blinded", "poisoned", "prone"])
    cast(table, "heal", up=1, target="F0")
    assert (table["F0"].hp, table["F0"].effects) == (81, ("prone",))


def test_false_life():
    table = cast(scene("false-life"), "false-life", 4, 4, up=2).settle()
    assert table.field("Hero", "temporary_hp") == 8 + 4 + 10


def test_bless_adds_a_d4_for_three_and_one_more_a_level():
    table = cast(with_friends("bless", count=5), "bless", up=1, target="F0")
    while table.decision.kind != "turn":
        table.battle.choose(len(table.decision.options) - 1)
    assert sum("boon" in table[f"F{n}"].effects for n in range(5)) == 4
    assert table.until("F0").strike(2, 3, 1) == 4


def test_bane_takes_a_d4_off():
    table = at_foe(scene("bane", NEAR), "bane", FAILS).until("Foe")
    assert table.strike(8, 4) == 0


def test_shield_of_faith():
    table = cast(with_friends("shield-of-faith"), "shield-of-faith", target="F0").until("Foe")
    assert table.strike(6, target="F0") == 0
    assert table.last("attack").against == 12


def test_stoneskin_halves_a_sword():
    table = cast(with_friends("stoneskin"), "stoneskin", target="F0").until("Foe")
    assert table.strike(HIT, 8, target="F0") == 5


def test_shield_turns_the_hit_and_lasts_until_its_casters_turn():
    table = D20Table([caster("shield")], [monster(multiattack=2)]).until("Foe")
    table.do("attack", dice=[9])
    cast(table, "shield", verb="triggered_power").settle()
    assert table.strike(9) == harm(table, "Hero") == 0
    assert table.next_round("Foe").strike(9, 1) == 4


def test_shield_stops_magic_missile():
    table = D20Table([caster("magic-missile")], [caster("shield", make=monster, at=FAR)])
    cast(table, "magic-missile", target="Foe")
    assert harm(cast(table, "shield", verb="triggered_power").settle()) == 0


def test_hellish_rebuke_answers_damage():
    table = D20Table([caster("hellish-rebuke")], [monster()]).until("Foe")
    table.do("attack", dice=[HIT, 1])
    cast(table, "hellish-rebuke", FAILS, 10, 10, 10, up=1, verb="triggered_power").settle()
    assert harm(table) == 30


def duel():
    foe = caster("counterspell", make=monster, at=FAR)
    return D20Table([caster("fire-bolt", "blight", "counterspell")], [foe])


def test_counterspell_wastes_the_action_but_not_the_slot():
    table = cast(duel(), "blight", target="Foe")
    cast(table, "counterspell", FAILS, verb="triggered_power").settle()
    assert (harm(table), table.field("Hero", "actions")) == (0, 0)
    assert table.field("Hero", "spent:slots_4") == 0
    assert table.field("Foe", "spent:slots_3") == 1


def test_counterspell_is_resisted_with_constitution():
    table = cast(duel(), "fire-bolt", target="Foe")
    cast(table, "counterspell", verb="triggered_power").settle(dice=[SAVES, HIT, 7])
    assert harm(table) == 7


def test_counterspell_is_countered():
    table = cast(duel(), "fire-bolt", target="Foe")
    cast(table, "counterspell", verb="triggered_power")
    cast(table, "counterspell", FAILS, HIT, 7, verb="triggered_power").settle()
    assert harm(table) == 7


@pytest.mark.parametrize(
    ("spell", "save", "condition"),
    [
        ("blindness", "con", "blinded"),
        ("deafness", "con", "deafened"),
        ("hold-person", "wis", "paralyzed"),
        ("hold-monster", "wis", "paralyzed"),
    ],
)
def test_a_condition_lasts_until_a_save_at_the_end_of_a_turn(spell, save, condition):
    table = at_foe(scene(spell, type="humanoid", saves={save: 5}), spell, FAILS - 5)
    assert condition in table.next_round("Hero", dice=[FAILS - 5])["Foe"].effects
    assert condition not in table.next_round("Hero", dice=[SAVES - 5])["Foe"].effects


def test_hold_person_holds_only_humanoids():
    assert not scene("hold-person", type="giant").offers("power")


def test_color_spray_blinds_for_a_round():
    table = at_foe(scene("color-spray"), "color-spray", FAILS)
    assert "blinded" in table.next_round("Hero")["Foe"].effects
    assert "blinded" not in table.until("Foe")["Foe"].effects


@pytest.mark.parametrize(
    ("spell", "stays"), [("invisibility", False), ("greater-invisibility", True)]
)
def test_only_greater_invisibility_survives_an_attack(spell, stays):
    table = cast(with_friends(spell), spell, target="F0").until("F0")
    assert table.strike(MISS, HIT, 1) == 4
    assert ("invisible" in table["F0"].effects) == stays


def test_misty_step_provokes_nobody():
    table = cast(scene("misty-step", NEAR), "misty-step")
    assert max(option.cell[0] for option in table.decision.options) == 11
    assert not table.do("arrival", cell=(11, 5)).declined()
    assert (table["Hero"].at, table.field("Hero", "actions")) == ((11, 5), 1)


@pytest.mark.parametrize(("up", "stays"), [(0, True), (1, False)])
def test_dispel_magic_ends_spells_up_to_its_slot(up, stays):
    foe = caster("stoneskin", make=monster, at=FAR, fixed_initiative=25)
    table = cast(D20Table([caster("dispel-magic")], [foe]), "stoneskin", target="Foe")
    at_foe(table.until("Hero"), "dispel-magic", *([2] if stays else []), up=up)
    assert ("boon" in table["Foe"].effects) == stays


def test_fog_cloud_hides_its_caster_from_a_spell_that_needs_sight():
    table = D20Table([caster("fog-cloud")], [caster("sacred-flame", make=monster, at=(15, 5))])
    assert table.until("Foe").offers("power")
    assert not cast(table.until("Hero"), "fog-cloud", cell=(5, 5)).until("Foe").offers("power")


def test_grease_trips_at_once_and_as_a_turn_ends():
    assert "prone" in at_foe(scene("grease"), "grease", FAILS)["Foe"].effects
    table = at_foe(scene("grease"), "grease", SAVES)
    assert "prone" not in table["Foe"].effects
    assert "prone" in table.next_round("Hero", dice=[FAILS])["Foe"].effects


def test_black_tentacles_hold_until_an_escape():
    table = at_foe(scene("black-tentacles", (12, 5)), "black-tentacles", FAILS, 6, 6, 6)
    assert (harm(table), table["Foe"].effects) == (18, ("restrained",))
    assert table.until("Foe").do("escape", dice=[SAVES])["Foe"].effects == ()


def test_insect_plague_bites_again():
    table = at_foe(scene("insect-plague", (15, 5)), "insect-plague", FAILS, 1, 1, 1, 1)
    assert harm(table.next_round("Hero", dice=[FAILS, 2, 2, 2, 2])) == 12


def test_spirit_guardians_follow_their_caster_and_spare_friends():
    friend = hero("Friend", (5, 6), fixed_initiative=15)
    table = D20Table([caster("spirit-guardians"), friend], [monster(at=(9, 5))])
    cast(table, "spirit-guardians", up=1).do("move", cell=NEAR, dice=[FAILS, 8, 8, 8, 8])
    assert harm(table) == 32
    assert pace(table.until("Foe")) == 3
    table.next_round("Hero", dice=[SAVES, 2, 2, 2, 2])
    assert (harm(table), harm(table, "Friend")) == (36, 0)


@pytest.mark.parametrize(
    ("spell", "dice", "left"),
    [
        ("charm-person", [FAILS, FAILS], {"charmed"}),
        ("charm-monster", [FAILS, SAVES], set()),
        ("command", [FAILS], {"no_actions", "no_speed"}),
        ("entangle", [FAILS], {"restrained"}),
        ("faerie-fire", [FAILS], {"bane"}),
        ("fear", [FAILS], {"frightened", "fleeing"}),
        ("hypnotic-pattern", [FAILS], {"charmed", "incapacitated", "no_speed"}),
        ("power-word-stun", [], {"no_speed"}),
        ("sleep", [FAILS], {"incapacitated"}),
        (
            "slow",
            [FAILS],
            {"bane", "half_speed", "no_reactions", "action_or_bonus", "one_attack", "fumbling"},
        ),
    ],
)
def test_what_a_spell_leaves_on_a_humanoid_of_200_hit_points(spell, dice, left):
    assert set(at_foe(scene(spell, (11, 5), type="humanoid"), spell, *dice)["Foe"].effects) == left


@pytest.mark.parametrize(
    ("spell", "level", "dice", "dealt"),
    [
        ("eldritch-blast", 5, [HIT, 10, HIT, 9], 19),
        ("finger-of-death", 1, [SAVES, *[8] * 7], 43),
        ("ice-knife", 1, [HIT, 10, FAILS, 6, 6], 22),
        ("power-word-kill", 1, [12] * 12, 144),
    ],
)
def test_what_a_spell_deals(spell, level, dice, dealt):
    assert harm(at_foe(scene(spell, level=level), spell, *dice)) == dealt


def test_the_words_of_power_overwhelm_the_weak():
    assert at_foe(scene("power-word-kill", hp=100), "power-word-kill").battle.winner == "party"
    stunned = at_foe(scene("power-word-stun", hp=150), "power-word-stun")
    assert stunned["Foe"].effects == ("stunned",)


def test_a_web_catches_whoever_starts_a_turn_in_it():
    table = at_foe(scene("web", (12, 5)), "web").until("Foe", dice=[FAILS])
    assert table["Foe"].effects == ("restrained",)


def test_longstrider_and_dimension_door_carry_farther():
    assert pace(cast(scene("longstrider"), "longstrider")) == 8
    table = cast(scene("dimension-door"), "dimension-door").do("arrival", cell=(20, 5))
    assert table["Hero"].at == (20, 5)


def test_lesser_restoration_and_mass_cure_wounds_tend_friends():
    table = with_friends("lesser-restoration", conditions="poisoned")
    assert cast(table, "lesser-restoration", target="F0")["F0"].effects == ()
    table = with_friends("mass-cure-wounds", count=2, current_hp=1)
    cast(table, "mass-cure-wounds", *[8] * 5, cell=(5, 5))
    assert (table["F0"].hp, table["F1"].hp) == (44, 44)


def test_greater_restoration_and_sanctuary_are_for_friends():
    table = with_friends("greater-restoration", "sanctuary", conditions="petrified")
    cast(table, "greater-restoration", target="F0").next_round("Hero")
    assert cast(table, "sanctuary", target="F0")["F0"].effects == ("sanctuary",)


@pytest.mark.parametrize(
    ("word", "left"),
    [("approach", "approaching"), ("flee", "fleeing"), ("grovel", "prone"), ("drop", "no_actions")],
)
def test_the_other_words_of_command(word, left):
    table = scene(f"command-{word}").do("power", dice=[FAILS])
    seen = set(table["Foe"].effects) | set(table.skip()["Foe"].effects)
    assert left in seen


@pytest.mark.parametrize("spell", ["dominate-person", "dominate-monster"])
def test_a_dominated_foe_changes_sides(spell):
    foes = [monster(at=FAR, type="humanoid"), monster("Other", (9, 5), fixed_initiative=5)]
    table = D20Table([caster(spell)], foes).do("power", target="Foe", dice=[FAILS, FAILS])
    assert table.until("Foe").decision.side == "party"
