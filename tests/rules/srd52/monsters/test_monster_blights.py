"""Auras, curses, corrosion, wards, and the reactions of stat blocks."""

import pytest

from estoc.agents import make_agent
from support.bestiary import HIT, against, blade, lost, shift, striking
from support.d20_table import D20Table, hero, monster

WATER = {"map": "\n".join(["w" * 16] * 12)}
CASTER = {"spellcasting": {"ability": "int", "slots": [2, 2], "to_hit": 20, "dc": 30}}
POTION = {"name": "Potion", "target": "self", "effects": {"heal": 5}}


@pytest.mark.parametrize(
    ("key", "at", "dice", "left"),
    [
        ("ghast", (6, 5), [9], ("poisoned",)),
        ("ghast", (7, 5), [], ()),
        ("hezrou", (7, 5), [15], ("poisoned",)),
        ("pit-fiend", (9, 5), [20], ("frightened",)),
        ("sea-hag", (11, 5), [10], ("frightened",)),
    ],
)
def test_an_aura_falls_on_one_whose_turn_starts_in_it(key, at, dice, left):
    assert against(key, at=at).until("Hero", dice=dice)["Hero"].effects == left


def test_a_save_inures_to_a_ghasts_stench():
    table = against("ghast").until("Hero", dice=[10]).next_round("Hero")
    assert "poisoned" not in table["Hero"].effects


def test_an_unnerving_gaze_is_a_reaction():
    table = against("chain-devil").skip().do("power", dice=[14])
    assert (table["Hero"].effects, table.field("Foe", "reactions")) == (("frightened",), 0)


@pytest.mark.parametrize(("face", "hurt"), [(4, 0), (8, 7)])
def test_babble_spends_the_turn(face, hurt):
    table = against("gibbering-mouther", attacks=[blade("7 force")])
    table.skip(dice=[9, face, *[HIT] * (face > 6)])
    assert (table.decision.actor, lost(table, "Foe")) == ("Foe", hurt)


def test_aura_of_authority_gives_allies_advantage():
    table = against("hobgoblin-captain", others=[monster("Guard", (5, 6))]).until("Guard")
    assert table.strike(1, HIT, 1) == 4


@pytest.mark.parametrize(("ac", "dice"), [(14, []), (12, [4])])
def test_parry_adds_to_one_attack(ac, dice):
    table = against("knight", first=False, foe={"ac": ac}, multiattack=2)
    table.do("attack", dice=[10]).do("triggered_power", dice=dice)
    assert (lost(table, "Foe"), table["Foe"].effects) == (7 if dice else 0, ())


def test_a_riposte_follows_only_a_parry():
    table = against("pirate-captain", first=False, multiattack=2)
    table.strike(2)
    table.do("attack", dice=[12]).do("triggered_power", dice=[HIT, 1, 1])
    assert (lost(table), lost(table, "Foe")) == (6, 0)


def test_reactive_renews_the_reaction_each_turn():
    table = against("marilith", first=False, friends=[hero("Friend", (5, 6), fixed_initiative=19)])
    table.do("attack", dice=[12]).do("triggered_power").until("Friend")
    assert table.do("attack", dice=[12]).offers("triggered_power")


def test_a_stone_giant_throws_back_what_it_stops():
    table = against("stone-giant", first=False, at=(9, 5), attacks=[blade("9 piercing", range=60)])
    table.do("attack", dice=[HIT]).do("triggered_power", dice=[3]).do("power", dice=[16, 4])
    assert (lost(table, "Foe"), lost(table)) == (0, 10)


@pytest.mark.parametrize(("hp", "rampages"), [(100, True), (101, False)])
def test_rampage_follows_a_wound_on_the_bloodied(hp, rampages):
    table = against("gnoll-warrior", current_hp=hp)
    table.strike(HIT, 1, item="Rend")
    assert bool(table.offers("power", item="Rampage")) == rampages


def test_the_roars_come_in_order():
    table = against("sphinx-of-valor")
    for roar, dice in (("First", [20]), ("Second", [20]), ("Third", [20] + [2] * 8)):
        offered = [each.item for each in table.offers("power") if each.item.startswith("Roar")]
        assert set(offered) == {f"Roar: {roar}"}
        table.do("power", item=offered[0], dice=dice).next_round("Foe")
    assert lost(table) == 8


def test_hasten_gives_a_clay_golem_a_third_slam():
    slams = []
    for table in (against("clay-golem"), against("clay-golem").bonus("power")):
        slams.append(0)
        while table.offers("attack"):
            slams[-1] += 1
            table.strike(1)
    assert slams == [2, 3]


def test_berserk_golem_strikes_the_nearest_even_a_friend():
    master = monster("Master", (10, 5), powers=["calm-golem"])
    table = against("flesh-golem", at=(9, 5), first=False, foe={"current_hp": 20}, others=[master])
    table.until("Master", dice=[6, HIT, 1, 1, 1, 1])
    assert (lost(table, "Master"), lost(table)) == (7, 0)


@pytest.mark.parametrize(("face", "left"), [(15, ()), (14, ("berserk",))])
def test_calm_takes_a_check_of_15(face, left):
    master = monster("Master", (15, 5), powers=["calm-golem"])
    table = against("flesh-golem", first=False, foe={"current_hp": 20}, others=[master])
    table.until("Master", dice=[6, 1, 1])
    assert table.do("power", dice=[face])["Foe"].effects == left


def test_immutable_form_is_not_offered_to_a_change_of_shape():
    hex_ = {"name": "Hex", "range": "30 ft", "target": "enemy", "effects": {"become": "frog"}}
    assert not against("stone-golem", first=False, powers=[hex_]).offers("power")
    assert against("ogre", first=False, powers=[hex_]).offers("power")


def test_bound_guardian_takes_half_of_its_masters_wounds():
    master = monster("Master", (5, 6), traits=["guardian_amulet"])
    table = striking("shield-guardian", "11 force", others=[master])
    table.strike(HIT, target="Master")
    assert (lost(table, "Master"), lost(table, "Foe")) == (5, 6)


@pytest.mark.parametrize(("more", "attacks"), [({}, 5), ({"bonus": 1}, 7)])
def test_corrosive_form_destroys_a_corroded_weapon(more, attacks):
    arms = [blade("1 force", **more)]
    table = against("gray-ooze", first=False, foe={"hp": 99}, attacks=arms, multiattack=7)
    for _ in range(7):
        table.strike(HIT)
    blows = table.events("attack", "Blade")
    assert len(blows) == attacks
    assert [each.amount for each in blows[:2]] == ([40, 40] if more else [39, 38])


@pytest.mark.parametrize(
    ("sheet", "then"), [({"ac": 16}, 15), ({"ac": 13, "stats": {"dex": 16}}, 13)]
)
def test_corroded_armour_loses_a_point(sheet, then):
    table = against("gray-ooze", **sheet)
    table.strike(HIT, 1, 1)
    table.next_round("Foe").strike(1)
    assert table.last("attack").against == then


def test_corroded_weapon_is_the_only_one_to_suffer():
    arms = [blade("1 force"), blade("1 force", name="Spare")]
    table = against("gray-ooze", first=False, attacks=arms)
    table.strike(HIT, item="Blade")
    table.next_round("Hero").strike(HIT, item="Spare")
    assert table.last("attack").amount == HIT + 20


def test_rust_takes_the_blade_then_the_mail():
    table = against("rust-monster", ac=16).do("power", dice=[10]).do("power", dice=[10])
    assert table["Hero"].effects == ("corroded_weapon", "corroded_armour")


def test_drained_strength_weakens_then_kills():
    table = against("shadow", stats={"str": 6})
    table.strike(HIT, 1, 4)
    assert table.until("Hero").strike(HIT, 7) == 7 + 3 - 2
    table.until("Foe").strike(HIT, 1, 2)
    assert table["Hero"].status == "dead"


def test_shadow_stealth_hides_only_in_the_gloom():
    assert not against("shadow").offers("power")
    table = against("shadow", at=(9, 5), scene={"light": "dark"}).bonus("power", dice=[15])
    assert table["Foe"].effects == ("hidden",)


def test_slimy_victim_heals_only_under_water():
    shore = {"map": "\n".join(["." * 6 + "w" * 10] * 12)}
    table = against("aboleth", scene=shore, current_hp=100, powers=[POTION]).until(
        "Hero", dice=[13]
    )
    assert table.do("power")["Hero"].hp == 100
    assert table.do("move", cell=(6, 4)).next_round("Hero", dice=[20]).do("power")["Hero"].hp == 105


def test_no_bonus_action_follows_an_ice_spear():
    table = against("ice-devil", powers=[POTION | {"use": "bonus_action"}])
    table.strike(HIT, *[1] * 5, item="Ice Spear")
    assert not table.until("Hero").offers("power")
    assert not table.do("move", cell=(5, 6)).offers("attack")


def test_lured_listener_walks_to_the_harpy_and_saves_when_another_hurts_it():
    archer = monster("Archer", (0, 0), attacks=[blade("1 force", range=120)])
    table = against("harpy", at=(10, 5), others=[archer]).do("power", dice=[10])
    table.until("Archer", dice=[10])
    assert table["Hero"].at[0] == 9
    table.strike(HIT, 11)
    assert "charmed" not in table["Hero"].effects


def test_a_vampires_bite_does_not_break_its_charm():
    table = against("vampire").bonus("power", item="Charm", dice=[1, 1])
    table.do("power", item="Bite", dice=[1] * 5)
    assert "charmed" in table["Hero"].effects
    table.strike(HIT, 1, 1, 1)
    assert "charmed" not in table["Hero"].effects


def test_lycanthropy_turns_one_who_would_fall():
    table = against("werewolf", current_hp=8, friends=[hero("Friend", (0, 0))])
    table.strike(HIT, 1, 1, 11, item="Bite", target="Hero")
    table.strike(HIT, 1, 1, item="Scratch", target="Hero")
    turned = table["Newly Turned Werewolf 1"]
    assert (table["Hero"].status, turned.status, turned.hp) == ("dead", "standing", 10)


def test_a_werewolf_has_no_bow_as_a_wolf():
    table = against("werewolf", at=(12, 5))
    assert table.offers("attack")
    assert not shift(table, "Wolf").offers("attack")


def test_raise_corpse_makes_one_specter_of_each():
    body = hero("Body", (7, 6), player=False, type="humanoid", current_hp=0)
    table = against("wraith", friends=[body]).do("power")
    assert table["Specter 1"].status == "standing"
    assert not table.next_round("Foe").offers("power")


def test_possessed_body_fights_with_the_ghosts_touch_until_it_falls():
    friend = hero("Friend", (4, 5), fixed_initiative=1, attacks=[blade("10 force")])
    table = against("ghost", current_hp=10, friends=[friend])
    table.do("power", item="Possession", target="Hero", dice=[12]).until("Hero")
    assert (table["Foe"].status, table.offers("attack")) == ("absent", [])
    table.do("power", item="Possession: Withering Touch", dice=[HIT, 1, 1, 1, 1])
    assert lost(table, "Friend") == 6
    table.until("Friend").strike(HIT)
    assert (table["Hero"].status, table["Foe"].status) == ("down", "standing")


def test_greater_magic_resistance_foils_every_spell():
    table = against("rakshasa", first=False, at=(9, 5), spells=["fire-bolt", "shatter"], **CASTER)
    table.do("power", item="Fire Bolt", dice=[20]).next_round("Hero")
    table.do("power", item="Shatter", cell=(9, 5), dice=[1, 4, 4, 4])
    assert lost(table, "Foe") == 6


@pytest.mark.parametrize(("blessed", "dice", "damage"), [(["bless"], [1], 20), ([], [], 10)])
def test_blessed_bane_doubles_a_blessed_thrust(blessed, dice, damage):
    table = striking("rakshasa", "10 piercing", spells=["bless"], precast=blessed, **CASTER)
    assert table.strike(HIT, *dice) == damage


@pytest.mark.parametrize(("dice", "back"), [([HIT, 5], 0), ([HIT, 6, HIT, 8], 8)])
def test_reflective_carapace_turns_a_ray(dice, back):
    table = against("tarrasque", first=False, at=(9, 5), spells=["fire-bolt"], **CASTER)
    table.do("power", dice=dice)
    assert (lost(table, "Foe"), lost(table)) == (0, back)


@pytest.mark.parametrize(("perception", "dice"), [(4, [18, 3]), (5, [18])])
def test_transparent_cube_surprises_the_unwary(perception, dice):
    watcher = hero(fixed_initiative=None, skills={"perception": perception})
    table = D20Table([watcher], [monster(base="gelatinous-cube")], dice=dice)
    assert table.field("Hero", "initiative") == dice[-1]


def test_holy_water_washes_off_a_vrocks_spores():
    friend = hero("Friend", (4, 5), fixed_initiative=24, powers=["holy-water-splash"])
    table = against("vrock", friends=[friend]).do("power", item="Spores", dice=[1, 20])
    assert table.until("Friend").do("power", target="Hero")["Hero"].effects == ()


def test_light_left_behind_puts_out_the_one_that_it_carries():
    table = against("priest", scene={"light": "dark"}).do("power", item="Light")
    assert table["Foe"].effects != ()
    table.next_round("Foe").do("power", item="Light (left behind)", cell=(7, 5))
    assert table["Foe"].effects == ()


def test_the_tactician_keeps_legendary_resistance_for_more_than_concentration():
    table = against("adult-green-dragon", attacks=[blade("1 force")])
    table.do("power", item="Mind Spike", dice=[1] * 5).until("Hero").do("attack", dice=[HIT, 1])
    assert table.offers("legendary_resistance")
    assert table.decision.options[make_agent("tactician").choose(table.battle)].verb == "pass"


def test_protection_from_evil_and_good_keeps_a_ghost_out():
    ward = "protection-from-evil-and-good"
    warded = {"spells": [ward], "precast": ["Protection from Evil and Good"], **CASTER}
    table = against("ghost", friends=[hero("Friend", (0, 0), fixed_initiative=1)], **warded)
    table.battle.choose(table.decision.options.index(table.offers("power", item="Possession")[0]))
    while table.decision.kind == "roll":
        table.battle.choose(0)
    assert ("possessed" in table["Hero"].effects, table["Foe"].status) == (False, "standing")
