"""Defences that some attacks get past, and damage reduction."""

import pytest

from support.d20_table import D20Table, hero, monster

PHYSICAL = ["bludgeoning", "piercing", "slashing"]
BLADE = {"name": "Blade", "to_hit": 5, "damage": "12 slashing"}
CURSE = {"immunity": PHYSICAL, "needs": ["weapon"], "unless": ["magical", "silvered"]}


class Fifth(D20Table):
    ruleset = "srd52"


class Third(D20Table):
    ruleset = "srd35"


def reduction(points, *unless):
    return {"damage_taken": -points, "types": PHYSICAL, "unless": list(unless)}


def duel(kind, defences, weapon=(), **own):
    foe = monster(hp=100, modifiers=defences)
    return kind([hero(attacks=[BLADE | dict(weapon)], **own)], [foe])


@pytest.mark.parametrize(
    ("weapon", "dealt"),
    [
        ({}, 0),
        ({"tags": ["adamantine"]}, 0),
        ({"bonus": -1}, 0),
        ({"bonus": 1}, 13),
        ({"tags": ["magical"]}, 12),
        ({"tags": ["argentée"]}, 12),
    ],
)
def test_a_magic_or_silvered_weapon_passes_an_immunity(weapon, dealt):
    assert duel(Fifth, [CURSE], weapon).strike(15) == dealt


def test_a_spell_is_magical_and_makes_a_weapon_so():
    hide = {"resistance": PHYSICAL, "unless": "magical"}
    free = {"use": "free", "spell": True}
    hail = free | {"name": "Hail", "range": 30, "effects": {"damage": "10 bludgeoning"}}
    charm = free | {"name": "Charm", "effects": {"modifiers": {"counts_as": "magical"}}}
    assert duel(Fifth, [hide]).strike(15) == 6
    table = duel(Fifth, [hide], powers=[hail, charm]).do("power", item="Hail").settle()
    assert table["Foe"].hp == 90
    assert table.do("power", item="Charm").settle().strike(15) == 12


@pytest.mark.parametrize(
    ("unless", "weapon", "own", "dealt"),
    [
        ("silvered and good", {"tags": ["silvered"]}, {}, 2),
        ("silvered and good", {"tags": ["silvered", "good"]}, {}, 12),
        ("silvered and good", {"tags": ["silvered"]}, {"traits": ["good"]}, 12),
        ("cold_iron or good", {"tags": ["cold iron"]}, {}, 12),
        ("epic", {"bonus": 5}, {}, 7),
        ("epic", {"bonus": 6}, {}, 18),
        ("magical", {"natural": True}, {"modifiers": [reduction(5, "magical")]}, 12),
        ("magical", {}, {"modifiers": [reduction(5, "magical")]}, 2),
        ("silvered", {"natural": True}, {"modifiers": [reduction(5, "silvered")]}, 2),
    ],
)
def test_what_overcomes_damage_reduction(unless, weapon, own, dealt):
    assert duel(Third, [reduction(10, unless)], weapon, **own).strike(15) == dealt


def test_damage_reduction_applies_once_to_a_hit_and_only_the_best():
    weapon = {"damage": "4 slashing + 9 piercing + 3 fire"}
    assert duel(Third, [reduction(10, "good"), reduction(5, "evil")], weapon).strike(15) == 6


def test_a_spell_ignores_damage_reduction():
    hail = {"name": "Hail", "spell": True, "range": 30, "effects": {"damage": "10 bludgeoning"}}
    table = duel(Third, [reduction(10, "silvered and good")], powers=[hail])
    table.do("power", item="Hail").settle()
    assert table["Foe"].hp == 90


@pytest.mark.parametrize(("points", "stunned"), [(11, True), (12, False)])
def test_a_hit_that_damage_reduction_stops_carries_no_poison(points, stunned):
    venom = {"on_hit": {"save": "fortitude", "dc": 40, "failure": {"inflict": "stunned"}}}
    table = duel(Third, [reduction(points, "magical")], venom)
    table.strike(15, *[5] * stunned)
    assert ("stunned" in table["Foe"].effects) == stunned
