"""Files as editors save them, and the limits on what is parsed."""

import json

import pytest
import yaml
from hypothesis import given, seed
from hypothesis import strategies as st

from estoc.rules import load_scenario
from estoc.rules.loading.data.text import decode
from support.scenario_files import FIXTURES, document, refusal, written

TEXT = (FIXTURES / "scenario-format-1.yaml").read_text("utf-8")


def is_the_ford(scenario):
    heroine, first, second = scenario.creatures
    return (
        scenario.name == "Le gué"
        and scenario.rules.rulings["parry_divisor"] == 3
        and (scenario.grid.width, scenario.grid.height) == (10, 5)
        and (heroine.name, heroine.max_hp) == ("Éloïse", 60 + 5 * 14)
        and [weapon.rule.id for weapon in heroine.weapons[:2]] == ["shortsword", "shield"]
        and heroine.abilities[0].forms[0].range == 4
        and (first.name, second.name, second.max_hp) == ("Pillard 1", "Pillard 2", 30)
        and (second.flees_at, second.weapons[0].rule.id) == (7, "battleaxe")
    )


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end(tmp_path, encoding, line_end):
    data = TEXT.replace("\n", line_end).encode(encoding)
    assert is_the_ford(load_scenario(written(tmp_path, data)))


@pytest.mark.parametrize(
    ("plain", "typed"),
    [
        ("épée courte", "EPEE-COURTE"),
        ("épée courte", "e\u0301pe\u0301e_courte"),
        ("Éloïse", "E\u0301loi\u0308se"),
        ("hache d'armes", "Hache d\u2019armes"),
        ("[épée courte, bouclier]", "Shortsword, shield"),
        ("agilité", "Agility"),
        ("weapons", "Armes"),
        ("hp: 30", 'PV: "30"'),
        ("hp: 30", "hp: 30.0"),
        ("hp: 30", "hp: 030"),
        ("hp: 30", "hp: \u201c30\u201d"),
        ("hp: 30", "hp\u00a0: 30"),
        ("25 %", "25%"),
        ("25 %", "7"),
        ("4,5 m", "4.5"),
        ("4,5 m", "15 ft"),
        ("[7, 2]", '"7, 2"'),
        ("[7, 2]", "{x: 7, y: 2}"),
        ("  ", "\u00a0\u00a0"),
        ("...", "\u2026"),
        ("format: 1", "---\nformat: '1'"),
    ],
)
def test_other_spellings(tmp_path, plain, typed):
    assert plain in TEXT
    assert is_the_ford(load_scenario(written(tmp_path, TEXT.replace(plain, typed))))


def test_a_stray_sign_from_an_old_conversion_costs_nothing():
    assert decode("slime\x97and teeth".encode(), "file") == "slime\x97and teeth"


@pytest.mark.parametrize(
    "text",
    ["", "a", "é", "éé", "2×d6", "Str \u22121", "→←↑↓", "█▓▒░", "龍", "<meta charset=cp1252> é"],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_unicode_is_read_however_odd_it_looks(text, encoding):
    assert decode(text.encode(encoding), "file") == text


@seed(0)
@given(st.text(st.characters(exclude_categories=["Cc", "Cs", "Cn"], exclude_characters="\ufeff")))
def test_valid_utf8_is_never_misread(text):
    assert decode(text.encode(), "file") == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le"])
@pytest.mark.parametrize("name", ["Éloïse", "Épée", "Maël", "The dragon\u2019s breath", "5\u20136"])
def test_one_accent_in_a_long_file(encoding, name):
    filler = "- {from: fighter, at: [0, 1]}  # holds the bridge until the dragon lands\n"
    text = f"{filler * 130}name: {name}\n{filler * 300}"
    assert decode(text.encode(encoding), "file") == text


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
def test_french_from_an_older_editor(encoding):
    text = "Le dragon déploie ses ailes. Chaque créature à portée du cône subit des dégâts.\n"
    assert decode(text.encode(encoding), "file") == text


@pytest.mark.parametrize("indent", [None, 2, "\t"])
def test_json(tmp_path, indent):
    data = yaml.safe_load(TEXT) | {"description": "A dragon: \U0001f409"}
    scenario = load_scenario(written(tmp_path, json.dumps(data, indent=indent), "fight.json"))
    assert is_the_ford(scenario)
    assert scenario.description == "A dragon: \U0001f409"


def test_pasted_with_a_fence_or_comments(tmp_path):
    assert is_the_ford(load_scenario(written(tmp_path, f"```yaml\n{TEXT}```\n")))
    commented = "// A ford\n" + json.dumps(yaml.safe_load(TEXT))
    assert is_the_ford(load_scenario(written(tmp_path, commented)))


def test_a_name_that_yaml_would_take_for_false(tmp_path):
    scenario = load_scenario(written(tmp_path, TEXT.replace("Éloïse", "No")))
    assert scenario.creatures[0].name == "No"


def test_anchors_and_merges(tmp_path):
    text = TEXT.replace("    - name: Pillard", "    - &raider\n      name: Pillard")
    text += "    - {<<: *raider, name: Chef, count: 1, at: [8, 3]}\n"
    chief = load_scenario(written(tmp_path, text)).creatures[-1]
    assert (chief.name, chief.max_hp, chief.x) == ("Chef", 30, 8)


@pytest.mark.parametrize(
    ("plain", "typed", "line", "cause"),
    [
        ("hp: 30", "hpp: 30", 27, "unknown key 'hpp' in a creature; did you mean 'hp'?"),
        ("hp: 30", "hp: trente", 27, "hp: expected a number, not 'trente'"),
        ("hp: 30", "hp: 0", 27, "hp: must be from 1 to 1,000,000, not 0"),
        ("hp: 30", "hp: 30,5", 27, "expected a whole number"),
        ("hp: 30", "hp: 1,000", 27, "ambiguous"),
        ("hp: 30", "hp: 30\n      hp: 31", 28, "'hp' is already given on line 27"),
        ("hp: 30", "hp: 30\n      PV: 31", 28, "repeats `hp`"),
        ("      hp: 30", "\thp: 30", 27, "tab"),
        ("hp: 30", "hp: !!python/object/apply:os.getcwd []", 27, "is not allowed"),
        ("hp: 30", "hp: *missing", 27, "no finished anchor"),
        ("hp: 30", "hp: &loop [*loop]", 27, "no finished anchor"),
        ("hp: 30", "hp: \x07", 27, "U+0007"),
        ("bouclier", "boucler", 17, "unknown weapon 'boucler'; did you mean 'Bouclier'?"),
        ("at: [1, 1]", "at: [2, 2]", 15, "Éloïse at [2, 2] is inside a wall"),
        ("at: [1, 1]", "at: [10, 2]", 15, "outside the map"),
        ("#.#.~~...>", "#.#.~~..>", 9, "has 9 cells; the first has 10"),
        ("#*..~~...#", "#*..~x...#", 10, "unknown map sign 'x' at [5, 3]"),
        ("map: |", "map:", 6, "`map: |`"),
        ("2d6 eau", "1001d6 eau", 22, "from 1 to 1,000 dice"),
        ("divisor: 3", "divisor: 9", 5, "parry_divisor: must be from 1 to 4"),
        ("parry_divisor", "pary_divisor", 5, "did you mean 'parry_divisor'?"),
        ("social: 10", "social: 10,5", 16, "decimal comma"),
        ("format: 1", "format: 2\nnovelty: 1", 1, "format 2"),
        ("cardenveil", "cardenvale", 2, "did you mean 'cardenveil'?"),
        ("gm: foes", "gm: foes\nplugins: [mine.py]", 5, "unknown key 'plugins'"),
        ("gm: foes", "---\ngm: foes", 5, "second document"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(tmp_path, plain, typed, line, cause):
    path = written(tmp_path, TEXT.replace(plain, typed).replace("\n", "\r\n"))
    message = refusal(path)
    assert message.startswith(f"{path}, line {line}: ")
    assert cause in message


def test_a_fault_in_a_dict_is_named_by_its_keys():
    assert refusal(document(foe={"hp": -1})).startswith("scenario.sides.foes[0].hp: ")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"just a sentence", "`key: value`"),
        (b"PK\x03\x04\x14\x00\x06\x00", "archive is cut short"),
        (TEXT.encode("utf-16")[:-1], "cut short"),
        (bytes(range(256)), "not plain text"),
        (TEXT.encode().replace(b"hp", b"h\0p"), "not plain text"),
        (b"a: " + b"[" * 100_000, "40 levels"),
    ],
    ids=["empty", "prose", "zip", "truncated", "binary", "zero", "deep"],
)
def test_what_is_no_scenario(tmp_path, content, cause):
    assert cause in refusal(written(tmp_path, content))


def test_aliases_cannot_multiply_without_end(tmp_path):
    levels = [f"l{n + 1}: &l{n + 1} [{', '.join([f'*l{n}'] * 9)}]" for n in range(12)]
    assert "250,000 values" in refusal(written(tmp_path, "\n".join(["l0: &l0 x", *levels])))


def test_long_text_counts_towards_the_limits(tmp_path):
    repeated = f"a: &a {'x' * 90_000}\nb: [{'*a, ' * 800}]"  # 72 MB once unpacked
    assert "250,000 values" in refusal(written(tmp_path, repeated))
    assert "100,000 characters" in refusal(written(tmp_path, "a: " + "x" * 100_001))
    assert "100,000 characters" in refusal(document(description="x" * 100_001))


def test_a_dict_that_holds_itself():
    data = document()
    data["terrain"] = [data]
    assert "40 levels" in refusal(data)


def test_a_file_past_the_size_limit(tmp_path):
    path = tmp_path / "huge.yaml"
    with path.open("wb") as file:
        file.truncate(64 * 1024 * 1024 + 1)
    assert "64 MB" in refusal(path)


def test_missing_things(tmp_path):
    assert "no such file" in refusal(tmp_path / "absent.yaml")
    assert "folder" in refusal(tmp_path)
    assert "did you mean 'dragon-lair'?" in refusal("dragon-liar")
    assert load_scenario("Dragon Lair").document == load_scenario("dragon-lair").document
