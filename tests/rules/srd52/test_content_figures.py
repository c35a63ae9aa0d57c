"""The bundled spells and weapons against the SRD's text, if a copy lies beside the project."""

import re
from functools import cache
from pathlib import Path

import pytest

from estoc.rules import load_scenario
from estoc.rules.kernel.powers import SELF
from estoc.rules.loading.content import bundled_definitions

SRD = Path(__file__).parents[4] / "shared" / "data" / "srd52"
pytestmark = pytest.mark.skipif(not SRD.is_dir(), reason=f"no copy of the SRD 5.2 in {SRD}")

SPELLS = bundled_definitions("srd52", "spells")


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


@pytest.mark.parametrize("key", SPELLS)
def test_levels_ranges_and_concentration_of_spells(key):
    caster = {"from": "wizard-11", "at": [0, 0], "spells": [{"from": key, "uses": 1}], "level": 1}
    sides = {"party": [caster], "foes": [{"from": "ogre", "at": [3, 0]}]}
    scenario = load_scenario({"ruleset": "srd52", "map": "......\n" * 4, "sides": sides})
    [spell] = scenario.creatures[0].powers
    name = "Blindness/Deafness" if key in ("blindness", "deafness") else spell.name
    name = name.partition(" (")[0]
    spells = entries("08_b_spellsaz.md", "####")
    text = spells.get(name) or spells[f"{name}a"]  # one heading is misspelt
    assert spell.level == number(r"^\s*Level (\d)", text)
    assert spell.concentration == ("Duration: Concentration" in text)
    assert ("evocation" in spell.tags) == ("Evocation" in text)
    if feet := number(r"Range: (\d+) feet", text):
        assert 5 * (spell.range if spell.target != SELF else spell.outcomes[0].distance) == feet
    if spell.shape is not None:
        assert 5 * spell.shape.extent == number(r"(\d+)[- ]foot(?!-diam)", text)


@pytest.mark.parametrize("key", bundled_definitions("srd52", "attacks"))
def test_a_weapon_has_the_properties_of_the_book(key):
    wielder = {"at": [0, 0], "hp": 1, "ac": 10, "attacks": [key]}
    sides = {"party": [wielder | {"name": "A"}], "foes": [wielder | {"name": "B", "at": [1, 0]}]}
    weapon = (
        load_scenario({"ruleset": "srd52", "map": "..", "sides": sides}).creatures[0].weapons[0]
    )
    text = entries("07_weapons_items.md", "##")[weapon.name]
    listed = re.search(r"Properties: (.*)", text)[1].lower().replace("-", "_")
    expected = dict.fromkeys(re.findall("finesse|heavy|light|two_handed", listed), 1)
    expected |= {tag: int(sides) for tag, sides in re.findall(r"(versatile) \(1d(\d+)", listed)}
    expected[re.search(r"Mastery:? *(\w+)", text)[1].lower()] = 1
    assert {tag: value for tag, value in weapon.tags.items() if tag != "one_handed"} == expected
    assert bool(weapon.range and weapon.reach) == ("thrown" in listed)
