"""SRD 3.5 stat blocks."""

import re
import textwrap

import pytest

from estoc.agents import make_agent
from estoc.rules import Battle, load_scenario
from estoc.rules.importers.importer import import_file
from estoc.rules.importers.opening.staging import stage
from support.foreign_files import MARSH, gaps, imported, refusal, sample
from support.third_blocks import PROSE, TABLE, lurker


def test_two_creatures_side_by_side():
    young, elder = imported(MARSH).creatures
    paralysis = {"inflict": "paralysed", "rounds": "1d4"}
    save = {"save": "fortitude", "dc": 13, "unless": ["undead", "construct"]}
    assert young.data["attacks"] == [
        {"name": "Bite", "to_hit": 4, "damage": "1d6+2 piercing", "natural": True}
        | {"on_hit": [save | {"failure": [paralysis]}]},
        {"name": "Claw", "to_hit": -1, "damage": "1d4+1 slashing", "natural": True},
    ]
    assert young.data["stats"] == [14, 12, 15, 0, 12, 6]
    assert young.data["modifiers"] == [{"damage_taken": -5, "types": ["cold"]}]
    assert (young.gaps, young.data["traits"]["darkvision"]) == ([], "60 ft")
    assert elder.data == {
        "name": "Elder Lurker",
        "description": "Large aberration (aquatic), CR 6. Lurkers wait under the duckweed for a "
        "boat. Skills: hide +4.",
        "type": "aberration",
        "size": "large",
        "level": 8,
        "hp": 68,
        "ac": 17,
        "initiative": -1,
        "speed": "30 ft",
        "swim": "40 ft",
        "stats": [21, 8, 19, 6, 14, 9],
        "saves": {"fortitude": 6, "reflex": 1, "will": 8},
        "skills": {"escape_artist": 3},
        "traits": {"base_attack": 6, "grapple": 15, "touch_ac": 8, "flat_footed_ac": 17}
        | {"spell_resistance": 16, "combat_reflexes": True, "immune_to_poison": True}
        | {"awesome_blow": True},
        "modifiers": [
            {"damage_taken": -5, "types": ["bludgeoning", "piercing"], "needs": "weapon"}
        ],
        "immunities": ["acid", "asleep"],
        "vulnerabilities": ["fire"],
        "attacks": [
            {"name": "Bite", "to_hit": 10, "damage": "2d6+5 piercing + 1d6 acid"}
            | {"critical": "19-20", "natural": True},
            {"name": "Javelin", "to_hit": 4, "damage": "1d8+5 piercing"}
            | {"range": "30 ft", "tags": ["thrown"]},
            {"name": "Tentacle", "to_hit": 8, "damage": "1d6+2 bludgeoning", "reach": "15 ft"}
            | {"natural": True, "on_hit": [{"special": "improved_grab", "largest": "medium"}]},
        ],
        "multiattack": ["Bite", "2 x Tentacle"],
        "routines": [{"attacks": ["Javelin", "Javelin -5"]}],
        "powers": [
            {"name": "Breath weapon", "area": "line 30 ft", "save": "reflex", "dc": 18}
            | {"half": True, "uses": 2, "tags": ["supernatural"]}
            | {"effects": [{"damage": "5d6 acid"}]}
        ],
    }
    left = gaps(elder)
    assert left["Swallow whole"].text == "Swallow Whole (Ex): An elder gulps down what it holds."
    assert list(left) == ["Swallow whole"]


def _html():
    rows = ("".join(f"<td>\n {cell}<sup>1</sup></td>" for cell in row) for row in TABLE)
    table = "".join(f"<tr>{row}</tr>" for row in rows)
    return f"<html><h2>Lurker</h2><table>{table}</table><p>{'</p><p>'.join(PROSE)}</p></html>"


def _aligned():
    lines = []
    for row in TABLE:
        cells = [textwrap.wrap(cell, 36, break_on_hyphens=False) for cell in row]
        for at in range(max(map(len, cells))):
            lines.append("".join("".join(cell[at : at + 1]).ljust(40) for cell in cells))
    return "\n".join(lines + textwrap.wrap(PROSE[0]) + [textwrap.fill(p, 50) for p in PROSE[1:]])


LAYOUTS = {
    "html": _html(),
    "markdown": "\n".join([f"| **{'** | '.join(r[:2])} | {r[2]} |" for r in TABLE] + PROSE),
    "aligned and wrapped": _aligned(),
    "a cell to a line": "\n".join([cell for row in TABLE for cell in row] + PROSE),
    "no colons": "\n".join(["\t".join(row).replace(":\t", "\t") for row in TABLE] + PROSE),
    "a slip in a label": MARSH.replace("Special Qualities", "Special Qualitiy"),
    "names with types": MARSH.replace(
        "Lurker\tElder Lurker\n\tMedium Aberration (Aquatic)\t",
        "Lurker Medium Aberration (Aquatic)\tElder Lurker ",
    ),
    "capitals": MARSH.upper(),
    "small letters": MARSH.lower(),
    "blank lines under a title": "My campaign\n\n" + MARSH.replace("\n", "\r\n\r\n"),
    "utf-16": MARSH.encode("utf-16"),
    "windows": MARSH.encode("cp1252"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_layout_changes_nothing(layout):
    def read(content):
        creatures = imported(content).creatures
        lore = [each.data.pop("description").lower().replace("— ", "") for each in creatures]
        return lore, [(each.data, list(gaps(each))) for each in creatures]

    assert read(LAYOUTS[layout]) == read(MARSH)


def test_one_creature_wrapped_as_a_pdf_has_it():
    lines = [f"{label} {first}" for label, first, _ in TABLE] + PROSE
    text = "\n".join(textwrap.fill(line, 40, break_on_hyphens=False) for line in lines)
    assert imported(text).creatures[0].data == imported(MARSH).creatures[0].data


@pytest.mark.parametrize(
    ("row", "attacks", "routine"),
    [
        (
            "+1 flaming short sword +9/+4 melee (1d6+3/19-20 plus 1d6 fire)",
            [("+1 flaming short sword", 9, "1d6+3 piercing + 1d6 fire", "19-20")],
            ["+1 flaming short sword", "+1 flaming short sword -5"],
        ),
        (
            "Composite longbow (+2 Str bonus) +7 ranged (1d8+2/×3)",
            [("Composite longbow", 7, "1d8+2 piercing", "x3")],
            None,
        ),
        (
            "2 hooves+3 melee (1d4–1*); bite −2 melee, (1)",
            [("Hoof", 3, "1d4-1 bludgeoning", None), ("Bite", -2, "1 piercing", None)],
            ["2 x Hoof", "Bite"],
        ),
        (
            "3 claws +5 melee (1d4+2, 1d4+1)",
            [("Claw", 5, "1d4+2 slashing", None), ("Claw (secondary)", 5, "1d4+1 slashing", None)],
            ["Claw", "2 x Claw (secondary)"],
        ),
        (
            "Tongue +3 melee touch (1d4 Wisdom drain) and slam +1 (1d3)",
            [("Slam", 1, "1d3 bludgeoning", None)],
            None,
        ),
    ],
)
def test_attack_rows(row, attacks, routine):
    data = lurker(Attack="—", Full_Attack=row).data
    keys = ("name", "to_hit", "damage", "critical")
    assert [tuple(map(each.get, keys)) for each in data["attacks"]] == attacks
    assert data.get("multiattack") == routine


def test_nothing_in_an_attack_row_is_dropped_or_guessed_silently():
    creature = lurker(Attack="Zap +2 ranged (1d6 plus rot) or a stern look", Full_Attack="—")
    assert "a stern look" in gaps(creature)["Attack"].missing
    assert "Rot" in gaps(creature)
    assert [each[:16] for each in creature.warnings] == ["Zap: its damage,", "Zap: its range, "]


def test_spell_like_abilities():
    creature = lurker(
        "Spell-Like Abilities: At will—invisibility, tongues; 2/day—fireball (DC 16). "
        "Caster level 7th.",
        Special_Attacks="Spell-like abilities",
    )
    assert creature.data["spells"] == [
        {"from": "invisibility", "slotted": False, "tags": ["spell_like"]},
        {"from": "fireball", "uses": 2, "dc": 16, "tags": ["spell_like"]},
    ]
    assert creature.data["spellcasting"]["level"] == 7
    assert "Spells: tongues." in creature.data["description"]


@pytest.mark.parametrize(
    ("power", "rows", "prose"),
    [
        ("Breath weapon", {}, "Breath Weapon (Su): 30-foot cone, 8d6 fire, Reflex DC 18 half."),
        ("Gaze", {}, "Gaze (Su): Stun for 1 round, 30 feet, Will DC 13 negates."),
        ("Fast healing", {"Special_Qualities": "Fast healing 3"}, ""),
    ],
)
def test_a_special_attack_fires_in_play(power, rows, prose):
    creature = lurker(prose, Special_Attacks=power, Hit_Dice="20d8 (90 hp)", **rows)
    sides = {"party": [{"from": "fighter", "at": [0, 0]}], "foes": [creature.data | {"at": [1, 0]}]}
    battle = Battle(load_scenario({"ruleset": "srd35", "map": "...", "sides": sides}), events=True)
    battle.play({side: make_agent("brute") for side in sides})
    assert any(event.detail == power or event.rule == power.lower() for event in battle.events)


def test_a_negative_level_costs_five_hit_points():
    row = "Slam +40 melee (1 plus energy drain)"
    prose = "Energy Drain (Su): Living creatures hit by a lurker’s slam gain one negative level."
    wight = lurker(prose, Attack=row, Full_Attack=row, Special_Attacks="Energy drain").data
    victim = {"name": "Victim", "hp": 6, "level": 2, "speed": 0, "stats": {"str": 1}, "at": [0, 0]}
    sides = {"party": [victim], "foes": [wight | {"at": [1, 0], "fixed_initiative": 50}]}
    battle = Battle(
        load_scenario({"ruleset": "srd35", "map": "..", "sides": sides, "round_limit": 1})
    )
    battle.play({side: make_agent("brute") for side in sides})
    assert battle.roster()["Victim"].hp == 0  # the slam alone deals 1


def test_one_bad_column_leaves_the_other():
    result = imported(MARSH.replace("8d8+32 (68 hp)", "many"))
    assert [each.name for each in result.creatures] == ["Bog Lurker"]
    assert [(each.name, each.line) for each in result.failures] == [("Elder Lurker", 4)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (MARSH.replace("\t", " "), "columns of its table have run together"),
        (MARSH[: MARSH.index("Saves:")], "no Saves row"),
        (_html()[:-600], "cut short"),
    ],
)
def test_refusals(content, cause):
    assert cause in refusal(content)


@pytest.mark.parametrize("name", ["monsters-g.html", "monsters-o-r.html", "monsters-t-z.html"])
def test_the_real_tables(name):
    path = sample(f"srd35/{name}")
    text = " ".join(path.read_text("utf-8").split())
    result = import_file(path)
    rows = re.findall(r"<th>Hit Dice:</th>(.*?)</tr>", text)
    points = [int(each) for row in rows for each in re.findall(r"(\d+) hp", row)]
    assert [each.data["hp"] for each in result.creatures] == points
    assert all(each.data["attacks"] for each in result.creatures)
    battle = Battle(load_scenario(stage(result)))
    battle.play({side: make_agent("brute") for side in ("party", "foes")})
    assert battle.winner
