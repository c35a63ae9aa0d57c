"""The bundled monsters and spells against the SRD's text, if a copy lies beside the project."""

import csv
import re
from functools import cache
from pathlib import Path

import pytest

from estoc.rules import load_scenario
from estoc.rules.d20.outcomes.outcome import within
from estoc.rules.kernel.powers import SELF
from estoc.rules.loading.content import bundled_definitions
from estoc.rules.loading.library import catalog_of

SRD = Path(__file__).parents[4] / "shared" / "data" / "srd52"
pytestmark = pytest.mark.skipif(not SRD.is_dir(), reason=f"no copy of the SRD 5.2 in {SRD}")

CREATURES = bundled_definitions("srd52", "creatures")
MONSTERS = [key for key in CREATURES if not key[-1].isdigit()]
SPELLS = bundled_definitions("srd52", "spells")
DAMAGE = re.compile(r"(?:\((\d+)d(\d+)(?: \+ (\d+))?\)|(\d+)) (\w+) damage")


@cache
def entries(file, heading):
    parts = re.split(rf"^{heading} (.*)$", (SRD / file).read_text("utf-8"), flags=re.MULTILINE)
    return {
        name.strip("* "): text.replace("*", "")
        for name, text in zip(parts[1::2], parts[2::2], strict=True)
    }


def name_of(key):
    return CREATURES[key.removesuffix("-in-lair")].value["name"].value


def stat_block(key):
    return entries("13_monsters_az.md", "##")[name_of(key)]


@cache
def corrected_initiatives():
    """The Markdown's are too low for these."""
    rows = csv.DictReader((SRD / "initiative.csv").read_text("utf-8").splitlines())
    return {row["monster"]: int(row["in_open5e_v2"]) for row in rows}


@cache
def built(key, **more):
    sides = {
        "party": [{"from": key, "name": "It", "at": [0, 0]} | more],
        "foes": [{"from": "commoner", "at": [5, 0]}],
    }
    return load_scenario({"ruleset": "srd52", "map": "......\n" * 4, "sides": sides}).creatures[0]


def number(pattern, text):
    found = re.search(pattern, text)
    return int(found[1]) if found else 0


def paragraph(block, name):
    return re.search(rf"^{name}( \(.*?\))?\. .*", block, re.MULTILINE)[0]


def printed_dice(text):
    return [
        (int(count or 0), int(sides or 1), int(bonus or flat or 0), kind.lower())
        for count, sides, bonus, flat, kind in DAMAGE.findall(text)
    ]


@cache
def damage_types():
    return [rule.id for rule in catalog_of("srd52").rules.values() if rule.kind == "damage_type"]


def our_dice(amounts):
    return [
        (a.dice.count, a.dice.sides, a.dice.bonus, damage_types()[a.damage_type]) for a in amounts
    ]


@pytest.mark.parametrize("key", MONSTERS)
def test_armour_hit_points_scores_saves_and_speeds(key):
    block, sheet = stat_block(key), built(key)
    assert sheet.armour_class == number(r"Armor Class: (\d+)", block)
    assert sheet.max_hp == number(r"Hit Points: (\d+)", block)
    assert sheet.initiative == corrected_initiatives().get(
        name_of(key), number(r"Initiative: ([-+]\d+)", block)
    )
    rows = re.findall(r"^\| [A-Z]{3} \| (\d+) \| \S+ \| (\S+) \|", block, re.MULTILINE)
    assert list(zip(sheet.scores, sheet.saves, strict=True)) == [(int(a), int(b)) for a, b in rows]
    speeds = re.search(r"Speed: .*", block)[0]
    printed = [number(rf"{mode} (\d+)", speeds) for mode in ("Speed:", "Climb", "Swim", "Fly")]
    cells = [sheet.speed, sheet.climb_speed, sheet.swim_speed, sheet.fly_speed]
    assert [5 * each for each in cells] == printed


@pytest.mark.parametrize("key", MONSTERS)
def test_defences(key):
    block, sheet = stat_block(key), built(key)
    for line in ("Resistances", "Vulnerabilities", "Immunities"):
        found = re.search(rf"^- {line}: (.*)", block, re.MULTILINE)
        mask = getattr(sheet, line.lower())
        ours = {name for at, name in enumerate(damage_types()) if mask >> at & 1}
        if line == "Immunities":
            ours |= {kind.rule.id for kind in sheet.condition_immunities}
        assert ours == set(re.findall(r"\w+", found[1].lower() if found else ""))


@pytest.mark.parametrize("key", MONSTERS)
def test_attack_bonuses_reaches_and_damage_dice(key):
    block, sheet = stat_block(key), built(key)
    names = re.findall(r"^([\w ]+)\. (?:Melee|Ranged)[\w ]* Attack Roll", block, re.MULTILINE)
    assert [weapon.name for weapon in sheet.weapons if weapon.name in names] == names != []
    for weapon in sheet.weapons[: len(names)]:
        text = paragraph(block, weapon.name)
        assert weapon.to_hit == number(r"Attack Roll: \+(\d+)", text)
        assert 5 * weapon.reach == number(r"reach (\d+)", text)
        assert 5 * weapon.range == number(r"range (\d+)", text)
        assert 5 * weapon.long_range == number(r"range (?:\d+/)?(\d+)", text)
        always = re.sub(r", plus .* if the attack roll had Advantage", "", text)
        assert our_dice(weapon.damage) == printed_dice(always)


@pytest.mark.parametrize(
    ("key", "name"),
    [
        (key, power.value["name"].value)
        for key in MONSTERS
        if "powers" in CREATURES[key].value and not key.endswith("-in-lair")
        for power in CREATURES[key].value["powers"].value
    ],
)
def test_dcs_dice_and_recharges_of_powers(key, name):
    text = paragraph(stat_block(key), name)
    [power] = [each for each in built(key).powers if each.name == name]
    outcomes = within(power.outcomes)
    assert max(getattr(outcome, "dc", 0) for outcome in outcomes) == number(r"DC (\d+)", text)
    amounts = [amount for outcome in outcomes for amount in getattr(outcome, "amounts", ())]
    assert our_dice(amounts) == printed_dice(text)
    assert any(getattr(outcome, "half", False) for outcome in outcomes) == ("Half damage" in text)
    assert power.recharge == number(r"Recharge (\d)", text)
    assert power.uses == number(r"(\d)/Day", text)
    if power.shape is not None:
        assert 5 * power.shape.extent == number(r"(\d+)-foot", text)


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
