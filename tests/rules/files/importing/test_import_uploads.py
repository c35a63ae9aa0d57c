"""Files that come together, as an upload or in a zip."""

import itertools
import json
import unicodedata

import pytest

from estoc.rules import InputError, load_scenario
from estoc.rules.importers.documents import Document
from estoc.rules.importers.importer import import_bytes
from estoc.rules.importers.opening import uploads
from estoc.rules.importers.opening.opening import load_upload
from estoc.rules.loading.gaps import assumed
from support.foreign_files import KEEP, MARSH, SHEET, zipped

ALICE, BOB = (SHEET.replace("Maëlle", name) for name in ("Alice", "Bob"))
SHEETS = [("alice/fiche.json", ALICE), ("bob/fiche.json", BOB)]
CAVE = """\
name: Cave
map: |
  ......
  ......
sides:
  party:
    - {from: alice/fiche.json, at: [0, 0]}
    - {from: bob/fiche.json, at: [0, 1]}
  foes:
    - {name: Rat, hp: 5, at: [5, 1]}
"""
CAST = ["Alice", "Bob", "Rat"]


def opened(*files, **options):
    (name, data), *others = [(n, c.encode() if isinstance(c, str) else c) for n, c in files]
    return load_upload(data, name, attachments=others, **options)


def cast(scenario):
    return [each.name for each in scenario.creatures]


def remarks(scenario):
    return " ".join(each["text"] for each in assumed(scenario) if not each["creature"])


@pytest.mark.parametrize(("own", "theirs"), [("", ""), ("top/", "top/"), ("", "C:\\games\\")])
def test_namesakes_are_told_apart_by_their_folders_in_any_order(own, theirs):
    files = [(f"{own}cave.yaml", CAVE), *((theirs + name, text) for name, text in SHEETS)]
    for order in itertools.permutations(files):
        assert cast(opened(*order)) == CAST


@pytest.mark.parametrize(
    ("sheets", "cause", "missing"),
    [
        ([("fiche.json", ALICE), ("fiche.json", BOB)], "could be any of", "alice/fiche.json"),
        ([("fiche.json", ALICE)], "are two files", "bob/fiche.json"),
        (SHEETS[:1], "was not uploaded", "bob/fiche.json"),
        (SHEETS[1:], "was not uploaded", "alice/fiche.json"),
    ],
)
def test_one_sheet_never_stands_for_another(sheets, cause, missing):
    with pytest.raises(InputError, match=rf"cave\.yaml, line [78]: .*{cause}") as caught:
        opened(("cave.yaml", CAVE), *sheets)
    assert caught.value.missing == missing


def test_a_bare_name_that_fits_two_files_is_refused():
    with pytest.raises(InputError, match=r"any of these: alice/fiche\.json, bob/fiche\.json"):
        opened(("cave.yaml", CAVE.replace("alice/", "")), *SHEETS)


@pytest.mark.parametrize("names", [("fiche.json",) * 2, ("alice/fiche.json", "bob/fiche.json")])
def test_sheets_without_a_scenario_all_fight(names):
    files = zip(names, (ALICE, BOB), strict=True)
    scenario = opened(("keep.dd2vtt", json.dumps(KEEP)), *files, ("notes.txt", "Bring dice."))
    assert (cast(scenario)[:2], scenario.grid.width) == (["Alice", "Bob"], 17)
    assert "notes.txt is left out" in remarks(scenario)


def test_a_monster_of_each_file_fights_and_the_others_are_named():
    fen = MARSH.replace("Bog Lurker", "Fen Lurker").replace("Elder", "Old")
    scenario = opened(("keep.dd2vtt", json.dumps(KEEP)), ("marsh.txt", MARSH), ("fen.txt", fen))
    assert cast(scenario)[-2:] == ["Bog Lurker", "Fen Lurker"]
    assert "Not in this fight: Elder Lurker, Old Lurker" in remarks(scenario)


@pytest.mark.parametrize("top", ["", "Night 3/"])
@pytest.mark.parametrize("slash", ["/", "\\"])
def test_a_zip_opens_its_scenario_here_and_from_disk(tmp_path, top, slash):
    cave = CAVE.replace("from: ", "from: ../").replace("alice/", "Élise/")
    files = {
        "fights/cave.yaml": cave,
        unicodedata.normalize("NFD", "Élise/fiche.json"): ALICE,
        "bob/Fiche.json": BOB,
        "notes.md": "Map: the cave",
        ".DS_Store": b"\0\1",
    }
    litter = {f"__MACOSX/{top}fights/._cave.yaml": b"\0\5"}
    paths = litter | {top + name: content for name, content in files.items()}
    data = zipped({name.replace("/", slash): content for name, content in paths.items()})
    (tmp_path / "all.zip").write_bytes(data)
    for scenario in (opened(("all.zip", data)), load_scenario(tmp_path / "all.zip")):
        assert (scenario.name, cast(scenario)) == ("Cave", CAST)
        assert remarks(scenario).endswith(f"does not name them: {top}notes.md")


def test_a_zip_s_names_may_be_utf8_without_saying_so():
    data = zipped({"cave.yaml": CAVE.replace("bob/", "zoé/"), "zo??/fiche.json": BOB})
    data = data.replace(b"zo??", "zoé".encode())
    assert cast(opened(("all.zip", data), SHEETS[0])) == CAST


def test_a_zip_is_completed_and_completes():
    assert cast(opened(("cave.yaml", CAVE), ("sheets.zip", zipped(dict(SHEETS))))) == CAST
    partial = zipped({"top/cave.yaml": CAVE, "top/alice/fiche.json": ALICE})
    assert cast(opened(("fiche.json", BOB), ("all.zip", partial))) == CAST


def test_a_zip_names_no_file_beside_it(tmp_path):
    (tmp_path / "fiche.json").write_text(ALICE, "utf-8")
    cave = CAVE.replace("alice/", f"{tmp_path}/")
    (tmp_path / "all.zip").write_bytes(zipped({"cave.yaml": cave, "bob/fiche.json": BOB}))
    with pytest.raises(InputError, match="line 7"):
        load_scenario(tmp_path / "all.zip")


def test_one_of_several_scenarios_must_be_picked(tmp_path):
    files = {"cave.yaml": CAVE, "den.yaml": CAVE.replace("Cave", "Den"), **dict(SHEETS)}
    (tmp_path / "all.zip").write_bytes(zipped(files))
    with pytest.raises(InputError, match=r"several scenarios.*all\.zip#cave\.yaml"):
        load_scenario(tmp_path / "all.zip")
    assert load_scenario(f"{tmp_path}/all.zip#den.yaml").name == "Den"
    assert opened(*files.items(), main="den.yaml").name == "Den"


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("sides:", "sidse:", "line 5: unknown key 'sidse'"),
        ("sides:", "sides", "line [56]: not valid YAML"),
        ("  party:", "\tparty:", r"line \d: .*tab"),
        ("hp: 5", "hp: many", "line 10: hp"),
    ],
)
@pytest.mark.parametrize("name", ["cave.yaml", "cave.yaml.txt"])
def test_a_faulty_scenario_gets_its_own_error(right, wrong, fault, name):
    files = [*SHEETS, (name, CAVE.replace(right, wrong))]
    for given in (files, [("all.zip", zipped(dict(files)))]):
        with pytest.raises(InputError, match=f"{name}, {fault}"):
            opened(*given)


def test_a_scenario_that_is_not_plain_text_is_not_passed_over():
    files = {"cave.yaml": CAVE.replace("Rat", "R\x01t"), **dict(SHEETS)}
    with pytest.raises(InputError, match=r"cave\.yaml.*not plain text"):
        opened(("all.zip", zipped(files)))


def test_a_sound_scenario_that_is_only_named_does_not_replace_the_faulty_one():
    cave = CAVE.replace("sides", "side").replace("name: Rat", "from: den.yaml#Rat")
    with pytest.raises(InputError, match=r"cave\.yaml, line 5"):
        opened(("den.yaml", CAVE), ("cave.yaml", cave), *SHEETS)


@pytest.mark.parametrize(
    ("name", "right", "wrong"), [("cave.yaml", "hp: 5", "hp: many"), ("bob.json", "Bob", "Bib")]
)
def test_a_file_that_is_given_after_its_zip_replaces_its_earlier_version(name, right, wrong):
    sound = {"cave.yaml": CAVE.replace("bob/fiche", "bob"), "bob.json": BOB} | dict(SHEETS[:1])
    first = sound | {name: sound[name].replace(right, wrong)}
    archive = zipped({f"top/{path}": text for path, text in first.items()})
    scenario = opened(("all.zip", archive), (name, sound[name]))
    assert cast(scenario) == CAST
    assert remarks(scenario).endswith(f": all.zip/top/{name}")


def test_a_file_that_its_zip_lacked_does_not_replace_a_namesake():
    archive = zipped({"cave.yaml": CAVE} | dict(SHEETS[:1]))
    assert cast(opened(("all.zip", archive), ("fiche.json", BOB))) == CAST


def test_a_zip_stands_for_the_folder_of_its_name():
    zips = [(f"{n}.zip", zipped({"fiche.json": t})) for n, t in (("bob", BOB), ("alice", ALICE))]
    assert cast(opened(("cave.yaml", CAVE), *zips)) == CAST


def test_many_large_scenarios_are_offered_without_all_being_read(monkeypatch):
    read, document = [], uploads.document
    monkeypatch.setattr(uploads, "document", lambda *file: read.append(1) or document(*file))
    caves = {f"{n}.yaml": f"{CAVE}# {n} {'x' * 300_000}\n" for n in range(20)}
    archive = "all.zip", zipped(caves | dict(SHEETS))
    with pytest.raises(InputError, match="several scenarios") as refusal:
        opened(archive)
    assert {f"all.zip/{name}" for name in caves} <= set(refusal.value.scenarios)
    assert cast(opened(archive, main="19.yaml")) == CAST
    assert len(read) < 8


def test_a_zip_of_scenarios_is_refused_for_import_without_being_parsed(monkeypatch):
    monkeypatch.setattr(Document, "data", property(lambda _: pytest.fail("it was parsed")))
    with pytest.raises(InputError, match="needs no importing"):
        import_bytes(zipped({"cave.yaml": CAVE, "den.yml": CAVE}), "all.zip")
