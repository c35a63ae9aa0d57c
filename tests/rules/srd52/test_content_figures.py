"""The bundled spells and weapons against the SRD's text, if a copy lies beside the project."""

import re
from functools import cache
from pathlib import Path

import pytest

from estoc.rules import load_scenario, srd52
from estoc.rules.kernel.powers import SELF
from estoc.rules.loading.content import bundled_definitions

SRD = Path(__file__).parents[4] / "shared" / "data" / "srd52"
pytestmark = pytest.mark.skipif(not SRD.is_dir(), reason=f"no copy of the SRD 5.2 in {SRD}")

CONTENT = Path(srd52.__file__).parent / "content"
FILES = sorted(file.stem for file in (CONTENT / "spells").glob("*.yaml"))

# These are aimed at a creature within reach of what they make, or under the caster's cloud.
BEYOND_RANGE = dict.fromkeys(["arcane-hand", "arcane-sword", "conjure-fey", "spiritual-weapon"], 5)
BEYOND_RANGE["call-lightning"] = -60
# The book gives these no such figure: it is worked out from panels, cubes, sizes or square feet.
DERIVED_AREAS = {
    *("conjure-elemental", "daylight", "fire-storm", "forbiddance", "plant-growth"),
    *("wall-of-force", "wall-of-ice", "wall-of-stone"),
}


@cache
def entries(file, heading):
    parts = re.split(rf"^{heading} (.*)$", (SRD / file).read_text("utf-8"), flags=re.MULTILINE)
    return {
        name.strip("* "): text.replace("*", "")
        for name, text in zip(parts[1::2], parts[2::2], strict=True)
    }


def number(pattern, text):
    found = re.search(pattern, text)
    return int(found[1]) if found else 0


@cache
def in_the_book():
    """By identifier. One heading is misspelt."""
    found = entries("08_b_spellsaz.md", "####")
    return {
        re.sub(r"\W+", "-", re.sub("['’]", "", name).lower()).replace("wavea", "wave"): text
        for name, text in found.items()
        if "Casting Time" in text
    }


def test_every_spell_of_the_book_is_defined_or_outside_combat():
    outside = [
        key
        for file in (CONTENT / "outside-combat").glob("spells-*.yaml")
        for key in re.findall(r"^([\w-]+):", file.read_text("utf-8"), flags=re.MULTILINE)
    ]
    assert sorted([*FILES, *outside]) == sorted(in_the_book())


@pytest.mark.parametrize("key", FILES)
def test_levels_ranges_and_concentration_of_spells(key):
    known = {"from": key.removesuffix("-deafness"), "uses": 1}
    caster = {"from": "wizard-11", "at": [0, 0], "spells": [known], "level": 1}
    sides = {"party": [caster], "foes": [{"from": "ogre", "at": [3, 0]}]}
    scenario = load_scenario({"ruleset": "srd52", "map": "......\n" * 4, "sides": sides})
    spell, text = scenario.creatures[0].powers[0], in_the_book()[key]
    assert spell.level == number(r"^\s*Level (\d)", text)
    assert spell.concentration == ("Duration: Concentration" in text)
    assert re.match(r"\s*(?:Level \d )?(\w+)", text)[1].lower() in spell.tags
    feet = number(r"Range: (\d+) feet", text)
    if key in ("beacon-of-hope", "divine-word", "mass-heal"):  # on everyone chosen within range
        assert 5 * spell.shape.extent == feet
    elif feet and spell.target != SELF and key != "antipathy-sympathy":  # that is on its caster
        assert 5 * spell.range == feet + BEYOND_RANGE.get(key, 0)
    if spell.shape is not None and key not in DERIVED_AREAS:
        assert str(5 * spell.shape.extent) in re.findall(r"(\d+)[- ]f(?:oo|ee)t", text)


@pytest.mark.parametrize("key", bundled_definitions("srd52", "attacks"))
def test_a_weapon_has_the_properties_of_the_book(key):
    wielder = {"at": [0, 0], "hp": 1, "ac": 10, "attacks": [key]}
    sides = {"party": [wielder | {"name": "A"}], "foes": [wielder | {"name": "B", "at": [1, 0]}]}
    weapon = (
        load_scenario({"ruleset": "srd52", "map": "..", "sides": sides}).creatures[0].weapons[0]
    )
    text = entries("07_weapons_items.md", "##")[weapon.name]
    listed = re.search(r"Properties: (.*)", text)[1].lower().replace("-", "_")
    expected = dict.fromkeys(re.findall("finesse|heavy|light|loading|two_handed", listed), 1)
    expected |= {tag: int(sides) for tag, sides in re.findall(r"(versatile) \(1d(\d+)", listed)}
    expected[re.search(r"Mastery:? *(\w+)", text)[1].lower()] = 1
    assert {tag: value for tag, value in weapon.tags.items() if tag != "one_handed"} == expected
    assert bool(weapon.range and weapon.reach) == ("thrown" in listed and "Melee" in text)
