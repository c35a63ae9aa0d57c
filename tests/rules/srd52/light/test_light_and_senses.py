"""Light, darkness and the senses. The hero stands at [5, 5] and plays first."""

import pytest

from estoc.rules import InputError, load_scenario
from support.d20_table import hero, monster

from ..scenes import Table, duel, power

BOW = {"name": "Bow", "to_hit": 5, "damage": "1 piercing", "range": "150/600 ft"}
UNSEEN, UNSEEING = {"target_in_darkness": -1}, {"attacker_in_darkness": 1}
OWL = {"traits": {"darkvision": "120 ft"}}


def edges(table):
    """Of the hero's shot, which misses."""
    table.dice += [1, 1]
    table.do("attack", item="Bow")
    table.dice.clear()
    return table.edges()


def shot(feet, own=None, foe=None, light="dark", **scenario):
    """By default the foe sees in the dark, so that only the hero's sight tells."""
    foe = {"at": (5 + feet // 5, 5)} | (OWL if foe is None else foe)
    return edges(duel({"attacks": [BOW]} | (own or {}), foe, light=light, **scenario))


@pytest.mark.parametrize("light", ["bright", "dim", "sunlight"])
def test_any_light_shows_a_target(light):
    assert shot(30, foe={}, light=light) == {}


def test_target_in_darkness_and_attacker_in_darkness_cancel_out():
    assert shot(30) == UNSEEN
    assert shot(30, OWL, {}) == UNSEEING
    assert shot(30, foe={}) == UNSEEN | UNSEEING


@pytest.mark.parametrize("sense", ["darkvision", "blindsight", "truesight", "devils_sight"])
def test_a_sense_pierces_darkness_as_far_as_its_range(sense):
    assert shot(60, {"traits": {sense: "60 ft"}}) == {}
    assert shot(65, {"traits": {sense: "60 ft"}}) == UNSEEN
    assert shot(60, {"modifiers": {sense: "60 ft"}}) == {}


@pytest.mark.parametrize(
    ("sense", "sees"),
    [("darkvision", False), ("blindsight", True), ("truesight", True), ("devils_sight", True)],
)
def test_magical_darkness_stops_darkvision(sense, sees):
    terrain = [{"at": [9, 5], "light": "magical_darkness"}]
    seen = shot(20, {"traits": {sense: "60 ft"}}, {"traits": {"blindsight": 60}}, terrain=terrain)
    assert seen == ({} if sees else UNSEEN)


def test_magical_darkness_hides_what_is_beyond_it_and_no_torch_lights_it():
    between = [{"at": [7, 5], "light": "magical_darkness"}]
    assert shot(20, {"light": "torch"}, light="bright", terrain=between) == UNSEEN | UNSEEING
    aside = [{"at": [7, 6], "light": "magical_darkness"}]
    assert shot(20, light="bright", terrain=aside) == {}


def test_ordinary_darkness_does_not_hide_a_lit_place_beyond_it():
    assert shot(60, terrain=[{"at": [17, 5], "light": "dim"}]) == {}


@pytest.mark.parametrize(("source", "feet"), [("candle", 10), ("torch", 40), ("lantern", 60)])
def test_a_carried_light_reaches_as_far_as_its_dim_light(source, feet):
    assert shot(feet, {"light": source}) == {}
    assert shot(feet + 5, {"light": source}) == UNSEEN


def test_illumination_gives_its_bearer_away():
    assert shot(60, foe={"traits": {"illumination": "10 ft"}}) == UNSEEING


def test_a_wall_casts_a_shadow_and_an_open_door_does_not():
    def behind(sign):
        rows = ["." * 14] * 6 + ["." * 8 + f"#{sign}#" + "..."] + ["." * 14] * 2
        return shot(20, map=rows, terrain=[{"at": [9, 8], "light": {"bright": "10 ft"}}])

    assert (behind("#"), behind("+"), behind("/")) == (UNSEEN, UNSEEN, {})


def test_one_cannot_name_a_target_in_the_dark_for_a_power_that_needs_sight():
    zap = {"powers": [power("Zap", {"damage": "1 fire"})]}
    assert not duel(zap, light="dark").offers("power")
    assert duel(zap | OWL, light="dark").offers("power")


def test_leaving_the_reach_of_one_that_cannot_see_provokes_nothing():
    def answers(foe):
        return duel(foe=foe, light="dark").do("move", cell=(2, 5)).declined()

    assert (answers({}), answers(OWL)) == (set(), {("Foe", "opportunity_attack")})


def test_hide_in_the_dark_from_those_without_darkvision_or_tremorsense():
    def can_hide(**traits):
        return bool(duel(foe={"at": (9, 5), "traits": traits}, light="dark").offers("hide"))

    assert can_hide()
    assert can_hide(darkvision=15)
    assert can_hide(tremorsense=15)
    assert not can_hide(darkvision=20)
    assert not can_hide(tremorsense=20)
    assert not duel(light="dim").offers("hide")


def test_tremorsense_is_no_form_of_sight():
    assert shot(20, {"traits": {"tremorsense": "60 ft"}}) == UNSEEN


def test_a_torch_finds_one_that_hides_in_the_dark():
    table = duel(foe={"at": (16, 5), "light": "torch"}, light="dark").do("hide", dice=[20]).skip()
    assert "hidden" in table["Hero"].effects
    assert "hidden" not in table.do("move", cell=(13, 5))["Hero"].effects


def test_poor_light_hinders_a_search():
    table = duel(foe={"at": (9, 5)}, light="dark").do("hide", dice=[20]).skip()
    assert table.do("search", dice=[20, 3]).edges("check") == {"poor_light": -1}
    assert "hidden" in table["Hero"].effects


@pytest.mark.parametrize(
    ("trait", "light", "hindered"),
    [
        ("sunlight_sensitivity", "sunlight", True),
        ("sunlight_sensitivity", "bright", False),
        ("sunlight_weakness", "sunlight", True),
        ("light_sensitivity", "bright", True),
        ("light_sensitivity", "dim", False),
    ],
)
def test_sunlight_sensitivity_and_light_sensitivity_hinder_attacks(trait, light, hindered):
    assert shot(20, {"traits": [trait]}, light=light) == ({trait: -1} if hindered else {})


def test_sunlight_weakness_also_hinders_saves():
    def save(trait, *dice):
        zap = power("Zap", {"damage": "1 fire"}, save="con", dc=10)
        table = duel({"powers": [zap]}, {"traits": [trait]}, light="sunlight")
        return table.cast("Zap", *dice).edges("check")

    assert save("sunlight_weakness", 5, 5) == {"sunlight_weakness": -1}
    assert save("sunlight_sensitivity", 5) == {}


def test_sunlight_hypersensitivity_burns_as_a_turn_starts():
    vampire = {"traits": {"sunlight_hypersensitivity": 20}}
    assert duel(foe=vampire, light="sunlight").skip()["Foe"].hp == 180
    shade = [{"at": [6, 5], "light": "bright"}]
    assert duel(foe=vampire, light="sunlight", terrain=shade).skip()["Foe"].hp == 200


def test_in_light_is_a_predicate():
    lurk = power("Lurk", {"damage": "1 cold"}, **{"if": {"user_in_light": ["dim", "dark"]}})
    assert duel({"powers": [lurk]}, light="dim").offers("power")
    assert not duel({"powers": [lurk], "light": "torch"}, light="dim").offers("power")


def test_light_is_written_in_french_too():
    own = hero(attacks=[BOW], lumière="torche")
    foe = monster(at=(9, 5), traits={"vision dans le noir": "18 m"})
    assert edges(Table([own], [foe], lumière="obscurité")) == {}


@pytest.mark.parametrize(
    ("ruleset", "more", "error"),
    [
        ("cardenveil", {"light": "dark"}, "no rules for light"),
        ("chroniques", {"terrain": [{"at": [0, 0], "light": "dim"}]}, "no rules for light"),
        ("srd52", {"light": "torch"}, "needs a place"),
        ("srd52", {"light": "drak"}, "dark"),
        ("srd52", {"terrain": [{"at": [0, 0], "light": {"bright": 20, "dim": 10}}]}, "includes"),
        ("srd52", {"terrain": [{"at": [0, 0], "light": {"bright": 0}}]}, "needs a radius"),
    ],
)
def test_light_that_makes_no_sense_is_refused(ruleset, more, error):
    sides = {"party": [{"name": "A", "at": [0, 0], "hp": 5}], "foes": [{"name": "B", "hp": 5}]}
    with pytest.raises(InputError, match=error):
        load_scenario({"ruleset": ruleset, "map": "....", "sides": sides} | more)
