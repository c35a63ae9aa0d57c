"""The spells of light, darkness and sight. The hero casts from [5, 5], and plays first."""

import pytest

from estoc.agents import make_agent
from support.d20_table import hero, monster

from ..scenes import Table, wizard

BOW = {"name": "Bow", "to_hit": 5, "damage": "2d8 piercing", "range": "150/600 ft"}
SLOTS = [2] * 6
OWL = {"darkvision": "120 ft"}
UNSEEN = {"target_in_darkness": -1}


def scene(spells, at=(9, 5), own=None, foe=None, light="dark"):
    """The friend, an archer beside the hero, plays next. The foe sees in the dark."""
    caster = wizard(*spells.split(), slots=SLOTS, **{"attacks": []} | (own or {}))
    friend = hero("Friend", (5, 6), attacks=[BOW], fixed_initiative=15)
    return Table([caster, friend], [monster(at=at, **{"traits": OWL} | (foe or {}))], light=light)


def edges(table, attacker="Friend", **aim):
    """Of that creature's next attack, which misses."""
    table.until(attacker).dice.extend([1, 1])
    table.do("attack", **aim).dice.clear()
    return table.edges()


def choice(table):
    return table.decision.options[make_agent("tactician").choose(table.battle)]


@pytest.mark.parametrize(
    ("spell", "name", "aim"),
    [("light", "Light", {}), ("continual-flame", "Continual Flame", {"target": "Hero"})],
)
def test_light_and_continual_flame_reach_40_feet(spell, name, aim):
    assert edges(scene(spell, (13, 5)).cast(name, **aim)) == {}
    assert edges(scene(spell, (14, 5)).cast(name, **aim)) == UNSEEN


def test_dancing_lights_shed_dim_light_10_feet_around_them():
    def lit(x):
        return edges(scene("dancing-lights", (x, 5)).cast("Dancing Lights", cell=(15, 5))) == {}

    assert [x for x in range(10, 22) if lit(x)] == list(range(12, 20))


def test_dancing_lights_are_moved_to_the_foe_with_a_bonus_action():
    table = scene("dancing-lights", (20, 5), {"speed": 0}).cast("Dancing Lights", cell=(9, 5))
    agent = make_agent("tactician")
    while table.decision.actor == "Hero":
        table.battle.choose(agent.choose(table.battle))
    assert edges(table) == {}


def test_a_flyer_rises_above_darkness():
    def seen(feet):
        flyer = {"fly": 30, "altitude": feet}
        table = scene("darkness", (12, 5), foe=flyer, light="bright").cast("Darkness", cell=(12, 5))
        return edges(table) == {}

    assert (seen(10), seen(60)) == (False, True)


def test_daylight_is_sunlight_for_60_feet_and_dim_light_beyond():
    def cast(x):
        vampire = {"traits": OWL | {"sunlight_hypersensitivity": 20}}
        return scene("daylight", (x, 5), foe=vampire).cast("Daylight", cell=(4, 5))

    assert cast(16).until("Foe")["Foe"].hp == 180
    assert cast(17).until("Foe")["Foe"].hp == 200
    assert edges(cast(23)) == {}


def test_daylight_carried_goes_with_its_caster():
    vampire = {"traits": {"sunlight_hypersensitivity": 20}}
    table = scene("daylight-carried", (20, 5), foe=vampire).cast("Daylight (carried)")
    assert table.do("move", cell=(8, 5)).until("Foe")["Foe"].hp == 180


def test_attacker_in_darkness_as_darkness_blinds_both_ways_in_spite_of_darkvision():
    table = scene("darkness", (12, 5), light="bright").cast("Darkness", cell=(12, 5))
    assert edges(table) == UNSEEN | {"attacker_in_darkness": 1}


def test_darkness_carried_favours_devils_sight():
    own = {"traits": {"devils_sight": 120}, "attacks": [BOW]}
    table = scene("darkness-carried", (16, 5), own, light="bright").cast("Darkness (carried)")
    table.do("move", cell=(10, 5)).next_round("Hero")
    assert edges(table, "Hero") == {"attacker_in_darkness": 1}


def duel_of_spells(mine, theirs):
    foe = wizard(theirs, slots=SLOTS, name="Foe", maker=monster, at=(14, 5))
    return Table([wizard(mine, slots=SLOTS)], [foe])


def test_light_against_darkness_a_cantrip_is_dispelled_where_they_overlap():
    table = duel_of_spells("light", "darkness").cast("Light").until("Foe")
    table.cast("Darkness", cell=(17, 5))
    assert table["Hero"].effects == ("boon",)
    table.until("Hero").do("move", cell=(6, 5))
    assert table["Hero"].effects == ()
    assert table.last("note", "light_against_darkness").detail == "Light"


def test_light_against_darkness_daylight_dispels_it():
    table = duel_of_spells("darkness", "daylight").cast("Darkness", cell=(5, 5)).until("Foe")
    table.cast("Daylight", cell=(14, 5))
    assert table["Hero"].effects == ()
    assert table.last("note", "light_against_darkness").detail == "Darkness"


def test_darkvision_reaches_150_feet():
    assert edges(scene("darkvision", (23, 5)).cast("Darkvision", target="Friend")) == {}


def test_true_seeing_shows_the_invisible_in_the_dark():
    table = scene("true-seeing", foe={"conditions": ["invisible"]})
    assert edges(table.cast("True Seeing", target="Friend")) == {}


def test_see_invisibility_shows_the_invisible_but_not_in_the_dark():
    def seen(light):
        own, foe = {"attacks": [BOW]}, {"conditions": ["invisible"]}
        table = scene("see-invisibility", own=own, foe=foe, light=light).cast("See Invisibility")
        return edges(table.next_round("Hero"), "Hero")

    assert (seen("bright"), seen("dark")) == ({}, UNSEEN)


def test_faerie_fire_outlines_the_invisible_in_the_dark():
    table = scene("faerie-fire", (12, 5), foe={"conditions": ["invisible"]})
    assert edges(table.cast("Faerie Fire", 1, cell=(12, 5))) == {"Faerie Fire": 1}
    assert "invisible" in table["Foe"].effects
    saved = scene("faerie-fire", (12, 5)).cast("Faerie Fire", 20, cell=(12, 5))
    assert edges(saved) == UNSEEN


def test_starry_wisp_deals_1d8_and_lights_its_target_until_the_end_of_the_next_turn():
    table = scene("starry-wisp", foe={"conditions": ["invisible"]}).cast("Starry Wisp", 15, 15, 6)
    assert table["Foe"].hp == 194
    assert edges(table) == {}
    assert edges(table.next_round("Hero")) != {}


@pytest.mark.parametrize(
    ("traits", "blurred"), [({}, True), ({"blindsight": 10}, False), ({"truesight": 10}, False)]
)
def test_blur_hinders_attacks_but_not_blindsight_or_truesight(traits, blurred):
    table = scene("blur", (6, 5), foe={"traits": traits}, light="bright").cast("Blur")
    assert edges(table, "Foe", target="Hero") == ({"Blur": -1} if blurred else {})


@pytest.mark.parametrize("spell", ["light", "dancing-lights", "darkvision"])
def test_the_tactician_makes_light_only_in_the_dark(spell):
    own = {"speed": 0}
    assert choice(scene(spell, own=own)).verb == "power"
    assert choice(scene(spell, own=own, light="bright")).verb != "power"


def test_the_tactician_casts_darkness_only_if_it_sees_in_it():
    def casts(**traits):
        caster = wizard("darkness", slots=SLOTS, attacks=[BOW], traits=traits)
        foes = [monster(f"Foe{y}", (12, y), attacks=[BOW]) for y in (4, 5, 6)]
        return choice(Table([caster], foes)).verb == "power"

    assert casts(devils_sight=120)
    assert not casts(darkvision=120)


def test_the_tactician_shoots_from_beyond_the_torchlight():
    archer = hero(at=(12, 5), attacks=[BOW], traits=OWL)
    table = Table([archer], [monster(at=(5, 5), light="torch")], light="dark")
    agent = make_agent("tactician")
    while table.decision.kind != "roll":
        table.battle.choose(agent.choose(table.battle))
    assert max(abs(each - 5) for each in table["Hero"].at) > 8
