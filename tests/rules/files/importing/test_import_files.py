"""Whatever a file holds, importing gives a result or a refusal."""

import json
import random
import struct

import pytest

from estoc.rules import InputError
from estoc.rules.importers.checking import vet
from estoc.rules.importers.opening.opening import load_upload
from estoc.rules.importers.results import Creature
from estoc.rules.importers.writing import as_yaml
from estoc.rules.loading.data.text import MAX_BYTES
from support.foreign_files import KEEP, MARSH, SHEET, gaps, imported, refusal, zipped

PICTURE = b"\x89PNG\r\n\x1a\n" + bytes(range(256))


@pytest.mark.parametrize(
    "content",
    [
        SHEET.encode("utf-16"),
        SHEET.encode("utf-8-sig"),
        SHEET.encode("cp1252"),
        SHEET.replace("\n", "\r\n\r\n"),
        f"Fiche de Maëlle\n\n{SHEET}",
        f"Fiche : Maëlle\n{SHEET}",
        f"```json\n{SHEET}```\n",
        SHEET.replace('"stats"', '"Stats"').replace('"agilite"', '"AGILITÉ"'),
        zipped({"m.rpsheet.json": SHEET, "assets/m.png": PICTURE, "__MACOSX/._m": b"\0"}),
        SHEET.replace(": ", ":\xa0"),
        json.dumps(json.loads(SHEET, parse_int=float), sort_keys=True).replace(
            "trained", "Trained"
        ),
        zipped({"../../m.rpsheet.json": SHEET}),
    ],
    ids=range(12),
)
def test_a_sheet_is_the_same_however_it_was_saved(content, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert imported(content) == imported(SHEET)
    assert list(tmp_path.iterdir()) == []


def test_a_bad_member_of_an_archive_leaves_the_others():
    result = imported(zipped({"a.json": SHEET, "b.json": SHEET[:300], "c.json": SHEET}))
    assert [each.name for each in result.creatures] == ["Maëlle", "Maëlle (2)"]
    assert [each.name for each in result.failures] == ["b.json"]


def _understated():
    """Its directory declares 10 bytes."""
    archive = bytearray(zipped({"a.json": b" " * 1_000_000}))
    struct.pack_into("<I", archive, archive.index(b"PK\x01\x02") + 24, 10)
    return bytes(archive)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: "Dear diary", "no format that Estoc imports"),
        (lambda: "sides: {}", "Estoc's own"),
        (lambda: SHEET[:700], "line 14: not valid JSON: the file is cut short"),
        (lambda: '{"a": ' + "[" * 100_000, "nested deeper"),
        (lambda: SHEET.replace('"feats": []', '"feats": [],'), "a comma follows"),
        (lambda: PICTURE, "a picture"),
        (lambda: b"%PDF-1.7", "a PDF"),
        (lambda: bytes(range(256)), "not plain text"),
        (lambda: b" " * (MAX_BYTES + 1), "64 MB"),
        (lambda: zipped({"a.json": SHEET})[:-30], "cut short or damaged"),
        (lambda: zipped({"a.png": bytes(MAX_BYTES + 1)}), "unpacked, the archive is over"),
        (lambda: zipped({"a.png": PICTURE}), "no creature and no map"),
        (lambda: zipped({"a.zip": zipped({"a.json": SHEET})}), "a.zip cannot be imported"),
        (_understated, "damaged"),
    ],
)
def test_refusals(make, cause):
    assert cause in refusal(make())


def test_a_part_that_the_engine_refuses_costs_only_itself():
    attacks = [{"name": "Gnaw", "to_hit": 1, "damage": "9999d6 cold", "description": "Ouch."}]
    attacks.append({"name": "Slam", "to_hit": 1, "damage": "1d6 cold"})
    creature = vet(Creature({"name": "Imp", "hp": 3, "attacks": attacks}), "srd35")
    assert [each["name"] for each in creature.data["attacks"]] == ["Slam"]
    assert gaps(creature)["Gnaw"].text == "Ouch."


ROUNDS = 25
ODD = [None, True, -1, 0, 10**30, 1e308, float("nan"), "", "X", "d", "\ud800", "9" * 5000, [], {}]
ODD += [[[]], {"x": 1}, "<b", "a: b #c", "no", "1d0", "x.json", "\u2028", "0 Mod Rien D6"]
SCRAPS = [
    "\t",
    "\n",
    "(",
    ")",
    ",",
    " or ",
    " and ",
    "+",
    "/",
    "999999",
    "—",
    "<td>",
    ":",
    "d",
    "\0",
]


def _mangle_data(data, chance):
    places = []

    def collect(value):
        keys = value if isinstance(value, dict) else range(len(value))
        for key in keys:
            places.append((value, key))
            if isinstance(value[key], dict | list):
                collect(value[key])

    collect(data)
    for holder, key in chance.sample(places, chance.randint(1, 3)):
        old = holder[key]
        retyped = isinstance(old, str) and chance.random() < 0.5
        holder[key] = _mangle_text(old, chance) if retyped else chance.choice(ODD)
    return json.dumps(data)


def _mangle_text(text, chance):
    for _ in range(chance.randint(1, 4)):
        start, other = (chance.randint(0, len(text)) for _ in range(2))
        put = chance.choice([chance.choice(SCRAPS), text[other : other + 30], ""])
        text = text[:start] + put + text[start + chance.choice([0, 1, 5, 60]) :]
    return text


def _mangle_bytes(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 3)):
        data[chance.randrange(len(data))] = chance.randrange(256)
    return bytes(data)


MANGLERS = {
    "sheet": lambda chance: _mangle_data(json.loads(SHEET), chance),
    "sheet's text": lambda chance: _mangle_text(SHEET, chance),
    "stat block": lambda chance: _mangle_text(MARSH, chance),
    "map": lambda chance: _mangle_data(json.loads(json.dumps(KEEP)), chance),
    "archive": lambda chance: _mangle_bytes(zipped({"m.json": SHEET}), chance),
}


@pytest.mark.parametrize("kind", MANGLERS)
def test_mangled_input_is_refused_or_gives_a_file_that_loads(kind):
    accepted = 0
    for seed in range(ROUNDS):
        try:
            result = imported(MANGLERS[kind](random.Random(seed)))
        except InputError:
            continue
        assert load_upload(as_yaml(result, "in", "out").encode()).creatures
        accepted += 1
    assert accepted


@pytest.mark.parametrize(
    "filler", ["<", "<a ", "(", "+1 ", "a, ", "\t", " ", "Hit Dice: 1d8\n", "é"]
)
def test_long_repetitions_do_not_hang(filler):
    stuffing = filler * (30_000 // len(filler))
    sheet = SHEET.replace("Projetez", json.dumps(stuffing)[1:-1])
    for content in (sheet, MARSH.replace("Bite +4", f"{stuffing} Bite +4"), MARSH + stuffing):
        try:
            assert imported(content).creatures
        except InputError as error:
            assert str(error).startswith("file")  # noqa: PT017
