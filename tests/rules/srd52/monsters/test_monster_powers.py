"""Entries of stat blocks that are written as data, on the words of the other files here."""

import pytest

from support.bestiary import HIT, against, blade, lost, reachable, striking
from support.d20_table import hero, monster

WATER = {"map": "\n".join(["w" * 16] * 12)}
HELD = [{"inflict": "grappled", "source": "Foe"}]


def test_banish_takes_its_target_off_the_map_until_the_dragons_turn():
    table = against("adult-gold-dragon", first=False, friends=[hero("Friend", (0, 0))])
    table.until("Foe", "special").do("legendary_action", item="Banish", target="Hero", dice=[1] * 4)
    assert (table["Hero"].status, lost(table)) == ("absent", 3)
    assert table.until("Foe")["Hero"].status == "standing"


def test_cloaked_flight_hides_a_blue_dragon():
    table = against("adult-blue-dragon", first=False).skip()
    assert "invisible" in table.do("legendary_action", item="Cloaked Flight")["Foe"].effects


def test_freeze_slows_a_water_elemental():
    table = striking("water-elemental", "1 cold")
    table.strike(HIT)
    assert max(x for x, _ in reachable(table.until("Foe"))) == 6 + (30 - 20) // 5


def test_aversion_to_fire_gives_disadvantage():
    table = striking("flesh-golem", "1 fire")
    table.strike(HIT)
    assert table.until("Foe").strike(HIT, 1) == 0


def test_barbed_hide_wounds_whom_it_holds():
    table = against("barbed-devil", first=False, conditions=HELD)
    assert lost(table.until("Foe", dice=[7])) == 7


def test_aberrant_ground_is_difficult():
    table = against("gibbering-mouther").until("Hero", dice=[20])
    assert max(x for x, _ in reachable(table)) == 9  # two cells at twice the cost, and two more


def test_blurred_form_gives_disadvantage():
    assert striking("steam-mephit", "1 force").strike(HIT, 1) == 0


def test_burst_of_ingenuity_adds_two_to_a_save():
    jinx = {"name": "Jinx", "save": "str", "dc": 10, "effects": {"damage": "5 force"}}
    table = against("sphinx-of-wonder", first=False, powers=[jinx]).do("power", dice=[10])
    table.battle.choose(1)
    assert lost(table, "Foe") == 0


def test_protection_shields_the_guardians_master():
    master = monster("Master", (5, 6), ac=20, traits=["guardian_amulet"])
    table = striking("shield-guardian", "10 force", others=[master])
    table.do("attack", target="Master", dice=[4]).do("triggered_power")
    assert lost(table, "Master") == 0


def test_an_ink_cloud_needs_water():
    for scene, dice, offered in (({}, [HIT], False), (WATER, [HIT, HIT], True)):
        table = striking("giant-octopus", "1 force", scene=scene).do("attack", dice=dice)
        assert bool(table.offers("triggered_power")) == offered


@pytest.mark.parametrize(("light", "lasts"), [("dim", True), ("bright", False)])
def test_phantasms_end_in_bright_light(light, lasts):
    table = against("cloaker", scene={"light": light}).bonus("power", item="Phantasms")
    assert bool(table.until("Hero")["Foe"].effects) == lasts


def test_an_ethereal_jaunt_lasts_until_the_spiders_next_turn():
    table = against("phase-spider").bonus("power").until("Hero")
    assert (table["Foe"].status, table.offers("attack")) == ("absent", [])
    assert table.skip()["Foe"].status == "standing"


def test_create_whirlwind_restrains_and_batters():
    table = against("djinni", at=(15, 5))
    table.do("power", item="Create Whirlwind", cell=(5, 5), dice=[16])
    table.until("Hero", dice=[1] * 6)
    assert (lost(table), table["Hero"].effects) == (6, ("restrained",))


def test_hellfire_spellcasting_casts_twice():
    table = against("pit-fiend", at=(15, 5))
    assert not table.offers("power", item="Fireball")
    table.do("power", item="Hellfire Spellcasting", cell=(5, 5), dice=[1] * 11)
    table.do("power", item="Fireball", cell=(5, 5), dice=[1] * 11)
    assert (lost(table), table.offers("power", item="Fireball")) == (20, [])


def test_dominate_mind_turns_its_victim():
    friend = hero("Friend", (4, 5), fixed_initiative=1)
    table = against("aboleth", friends=[friend])
    table.do("power", item="Dominate Mind", target="Hero", dice=[15]).until("Hero")
    assert table.strike(HIT, 1, target="Friend") == 4


def test_a_vortex_holds_and_silences():
    table = against("invisible-stalker").do("power", item="Vortex", dice=[13, 1])
    assert (lost(table), table["Hero"].effects) == (4, ("grappled", "silenced"))


def test_a_rotting_fist_stops_all_healing():
    potion = {"name": "Potion", "target": "self", "effects": {"heal": 5}}
    table = against("mummy", powers=[potion])
    table.strike(HIT, 1, 1, 1, 1)
    assert lost(table.until("Hero").do("power")) == 4 + 3


def test_a_rampage_is_one_more_attack():
    table = against("gnoll-warrior", current_hp=100)
    table.strike(HIT, 1, item="Rend")
    table.bonus("power", item="Rampage", dice=[HIT, 1])
    assert table["Hero"].hp == 100 - 2 * 3


def test_a_darkness_aura_blinds_those_beside_a_darkmantle():
    table = against("darkmantle", attacks=[blade("1 force")]).do("power", item="Darkness Aura")
    assert table.until("Hero").strike(HIT, 1) == 0
