"""Whatever is added to an SRD 3.5 stat block, or misspelt in it, is used or listed."""

import random
import re

import pytest

from support.foreign_files import gaps, imported
from support.third_blocks import TABLE, lurker

BLOCK = [
    "Elder Lurker",
    *(f"{label} {second}".strip() for label, _, second in TABLE[1:]),
    "Lurkers wait under the duckweed.",
    "Combat",
    (
        "Breath Weapon (Su): 30-foot line, twice per day, damage 5d6 acid, Reflex DC 18 half. "
        "The save DC is Constitution-based."
    ),
    (
        "Improved Grab (Ex): To use this ability, a lurker must hit with a tentacle attack. It can "
        "then attempt to start a grapple as a free action without provoking an attack of "
        "opportunity."
    ),
    "Swallow Whole (Ex): An elder gulps down what it holds.",
]
LINES = ("Zorble: 12", "Zorble 4/day", "It has a zorble.", "Zorble (Ex): It glows.", "zorble")
ITEMS = (", zorble", "; zorble 3", " (zorble only)", " or zorble", ". A zorble follows")


def read(lines):
    result = imported("\n".join(lines))
    (creature,) = result.creatures
    names = [gap.name.lower() for gap in creature.gaps]
    assert len(names) == len(set(names))
    said = [creature.name, *map(str, creature.gaps), *creature.warnings, *result.warnings]
    said.append(creature.data.pop("description"))
    said += [each["name"] for each in creature.data.get("attacks", [])]
    return creature, " ".join(said).lower()


@pytest.mark.parametrize("line", LINES)
def test_a_line_anywhere_is_listed(line):
    for at in range(len(BLOCK) + 1):
        creature, said = read([*BLOCK[:at], line, *BLOCK[at:]])
        assert "zorble" in said, BLOCK[at - 1]
        assert creature.data["hp"] == 68


def test_an_item_or_a_sentence_anywhere_is_listed():
    places = [
        (at, found.start())
        for at, line in enumerate(BLOCK)
        for found in re.finditer(r"[,;] |\. [A-Z]|\.?$", line)
    ]
    draw = random.Random(35)
    for at, place in places:
        line = BLOCK[at][:place] + draw.choice(ITEMS) + BLOCK[at][place:]
        assert "zorble" in read([*BLOCK[:at], line, *BLOCK[at + 1 :]])[1], line


def test_a_slip_anywhere_changes_nothing_or_is_listed():
    clean, _ = read(BLOCK)
    words = [(at, w) for at, line in enumerate(BLOCK) for w in re.finditer(r"[A-Za-z]{3,}", line)]
    draw = random.Random(35)
    for at, word in words:
        place = draw.randrange(1, len(word[0]))
        slip = f"{word[0][:place]}q{word[0][place + 1 :]}"
        line = BLOCK[at][: word.start()] + slip + BLOCK[at][word.end() :]
        creature, said = read([*BLOCK[:at], line, *BLOCK[at + 1 :]])
        assert creature.data == clean.data or slip.lower().removesuffix("s") in said, line
        for power in creature.data.get("powers", []):
            assert power | {"name": "Breath weapon"} in clean.data["powers"], line


def test_an_odd_field_costs_only_that_field():
    assert lurker(Armor_Class="AC 18 (+8 natural), touch 10, flat-footed 18").data["ac"] == 18
    creature = lurker(Armor_Class="thick hide")
    assert "ac" not in creature.data
    assert gaps(creature)["Armor class"].text == "thick hide"
    assert lurker(Hit_Dice="3d8+6").data["hp"] == 19


def test_an_attack_with_a_requirement_is_left_out():
    row = "Bite +4 melee (1d6) or sting +4 melee (4d6) once per day"
    creature = lurker(Attack=row, Full_Attack=row)
    assert [each["name"] for each in creature.data["attacks"]] == ["Bite"]
    assert gaps(creature)["Sting"].missing == "all of it"
