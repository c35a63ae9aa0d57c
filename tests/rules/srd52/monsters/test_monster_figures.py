"""The bundled monsters against the SRD's text, if a copy lies beside the project."""

import csv
import re
from functools import cache
from pathlib import Path

import pytest

from estoc.rules import load_scenario
from estoc.rules.d20.outcomes.outcome import within
from estoc.rules.loading.data.values import challenge
from estoc.rules.loading.library import catalog_of

SRD = Path(__file__).parents[5] / "shared" / "data" / "srd52"
pytestmark = pytest.mark.skipif(not SRD.is_dir(), reason=f"no copy of the SRD 5.2 in {SRD}")

DAMAGE = re.compile(r"(?:\((\d+)d(\d+)(?: ([-+] \d+))?\)|(\d+)) (\w+) damage")
# Where Foundry's edition has what the Markdown has lost, or a choice is left to the reader.
MENDED = {
    ("Mastiff", "saves"),
    ("Swarm of Rats", "saves"),
    ("Werebear", "speeds"),
    ("Swarm of Insects", "speeds"),
    ("Archmage", "Immunities"),
    ("Vampire Familiar", "Immunities"),
    ("Half-Dragon", "Resistances"),
    ("Horned Devil", "Resistances"),
    ("Rakshasa", "Vulnerabilities"),
}


def stat_blocks():
    paths = [*SRD.glob("1[34]_*.md")]
    text = "".join(path.read_text("utf-8") for path in paths).replace("*", "")
    parts = re.split(r"^## (.*)$", text, flags=re.MULTILINE)
    return dict(zip(parts[1::2], parts[2::2], strict=True))


BLOCKS = stat_blocks()


@cache
def corrected_initiatives():
    """The Markdown's are too low for these."""
    rows = csv.DictReader((SRD / "initiative.csv").read_text("utf-8").splitlines())
    return {row["monster"]: int(row["in_open5e_v2"]) for row in rows}


@cache
def built(key):
    sides = {
        "party": [{"from": key, "name": "It", "at": [0, 0]}],
        "foes": [{"name": "Other", "hp": 1, "at": [5, 0]}],
    }
    return load_scenario({"ruleset": "srd52", "map": "......\n" * 4, "sides": sides}).creatures[0]


def number(pattern, text):
    found = re.search(pattern, text)
    return int(found[1]) if found else 0


def paragraph(block, name):
    found = re.search(rf"^{re.escape(name)}( +\(.*?\))?\. .*", block, re.MULTILINE)
    return found and found[0]


def printed_dice(text):
    return [
        (
            int(count or 0),
            int(sides or 1),
            int((bonus or flat or "0").replace(" ", "")),
            kind.lower(),
        )
        for count, sides, bonus, flat, kind in DAMAGE.findall(text)
    ]


@cache
def damage_types():
    return [rule.id for rule in catalog_of("srd52").rules.values() if rule.kind == "damage_type"]


def our_dice(amounts):
    return [
        (a.dice.count, a.dice.sides, a.dice.bonus, damage_types()[a.damage_type]) for a in amounts
    ]


def check_numbers(name, block, sheet):
    assert sheet.challenge == challenge(re.search(r"CR ([\d/]+)", block)[1])
    assert sheet.trait(re.search(r"(\w+?)s?(?: \(.*\))?, ", block)[1].lower())
    assert sheet.armour_class == number(r"Armor Class: (\d+)", block)
    assert sheet.max_hp == number(r"Hit Points: (\d+)", block)
    initiative = number(r"Initiative: ([-+]\d+)", block)
    assert sheet.initiative == corrected_initiatives().get(name, initiative)
    rows = re.findall(r"^\| [A-Z]{3} \| (\d+) \| \S+ \| (\S+) \|", block, re.MULTILINE)
    assert list(sheet.scores) == [int(score) for score, _ in rows]
    assert sheet.saves == [int(save) for _, save in rows] or (name, "saves") in MENDED
    speeds, modes = re.search(r"Speed: .*", block)[0], ("Speed:", "Climb", "Swim", "Fly", "Burrow")
    cells = [sheet.speed, sheet.climb_speed, sheet.swim_speed, sheet.fly_speed, sheet.burrow_speed]
    printed = [number(rf"{mode} (\d+)", speeds) // 5 for mode in modes]
    assert cells == printed or (name, "speeds") in MENDED
    senses = re.search(r"Senses: .*", block)[0].lower()
    for sense in ("blindsight", "darkvision", "tremorsense", "truesight"):
        ours = "devils_sight" if sense == "darkvision" and "unimpeded" in senses else sense
        assert 5 * sheet.trait(ours) == number(rf"{sense} (\d+)", senses)


def check_defences(name, block, sheet):
    for line in ("Resistances", "Vulnerabilities", "Immunities"):
        found = re.search(rf"^- {line}: (.*)", block, re.MULTILINE)
        mask = getattr(sheet, line.lower())
        ours = {kind for at, kind in enumerate(damage_types()) if mask >> at & 1}
        if line == "Immunities":
            ours |= {kind.rule.id for kind in sheet.condition_immunities} - {"shape_shifted"}
        printed = set(re.findall(r"\w+", found[1].lower() if found else ""))
        assert ours == printed or (name, line) in MENDED


def check_attacks(block, sheet):
    opening = r"^([\w' ]+?)(?: +\(.*?\))?\. (?:Melee|Ranged)[\w ]* Attack Roll"
    for name in re.findall(opening, block, re.MULTILINE):
        [weapon] = [each for each in sheet.weapons if each.name == name]
        text = paragraph(block, name)
        assert weapon.to_hit == number(r"Attack Roll: \+(\d+)", text)
        assert 5 * weapon.reach == number(r"reach (\d+)", text)
        assert 5 * weapon.range == number(r"range (\d+)", text)
        assert 5 * weapon.long_range == number(r"range (?:\d+/)?(\d+)", text)
        ours, printed = our_dice(weapon.damage), printed_dice(text)
        assert ours[:1] == printed[:1]
        assert set(ours) <= set(printed) or "Draconic Origin" in text


def check_powers(block, sheet):
    for power in sheet.powers:
        text = paragraph(block, power.name)
        if power.spell or not text or "Saving Throw" not in text:
            continue
        outcomes = within(power.outcomes)
        assert number(r"Throw: DC (\d+)", text) in [getattr(each, "dc", 0) for each in outcomes]
        amounts = our_dice(a for each in outcomes for a in each.damage() if a.damage_type >= 0)
        assert set(amounts) <= set(printed_dice(text)) or "Draconic Origin" in text
        assert any(getattr(each, "half", False) for each in outcomes) == ("Half damage" in text)
        assert power.recharge == number(r"Recharge (\d)", text)
        assert power.uses == number(r"(\d)/Day", text)
        if power.shape is not None and "-foot" in text:
            assert 5 * power.shape.extent == number(r"(\d+)-foot", text)


@pytest.mark.parametrize("name", BLOCKS)
def test_a_monster_has_the_figures_of_its_stat_block(name):
    block, sheet = BLOCKS[name], built(name)
    check_numbers(name, block, sheet)
    check_defences(name, block, sheet)
    check_attacks(block, sheet)
    check_powers(block, sheet)


@pytest.mark.parametrize("name", [name for name in BLOCKS if "in lair)" in BLOCKS[name]])
def test_a_lair_gives_one_more_legendary_action_and_resistance(name):
    abroad, at_home = built(name), built(f"{name} in its lair")
    uses = re.search(r"Resistance \((\d)/Day, or (\d)/Day in Lair", BLOCKS[name])
    assert (abroad.legendary_actions, at_home.legendary_actions) == (3, 4)
    assert (abroad.legendary_resistances, at_home.legendary_resistances) == (
        int(uses[1]),
        int(uses[2]),
    )


def test_monsters_wear_the_armour_of_their_gear():
    """Heat Metal and Mage Armor ask for it."""
    for name, text in BLOCKS.items():
        if gear := re.search(r"Gear (.*)", text):
            wearer = {"from": name.lower().replace(" ", "-"), "at": [0, 0]}
            sides = {"a": [wearer], "b": [{"from": "rat", "at": [4, 0]}]}
            scenario = load_scenario({"ruleset": "srd52", "map": ".....\n" * 4, "sides": sides})
            metal = re.search("Chain|[Pp]late|Splint", gear[1]) is not None
            worn = [bool(scenario.creatures[0].trait(key)) for key in ("metal_armour", "armoured")]
            assert worn == [metal, "Armor" in gear[1] and not metal], name
