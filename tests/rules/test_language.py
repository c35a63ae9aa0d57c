import pickle

import pytest

from estoc.rules import InputError, load_scenario
from estoc.rules.language import Phrase, language, listed, number, rendered, speaking, tr

FIGHTS = Phrase("{name}: {n:,} fight", "{name}: {n:,} fights")


@pytest.mark.parametrize(
    ("count", "english", "french"),
    [
        (0, "0 fights", "0 combat"),
        (1, "1 fight", "1 combat"),
        (1.5, "1.5 fights", "1,5 combat"),
        (2, "2 fights", "2 combats"),
        (1200, "1,200 fights", "1\xa0200 combats"),
    ],
)
def test_plurals_and_separators(count, english, french):
    assert FIGHTS(name="Duel", n=count) == f"Duel: {english}"
    with speaking("fr"):
        assert FIGHTS(name="Duel", n=count) == f"Duel : {french}"


def test_french_percentages_lists_and_elision():
    with speaking("fr"):
        assert number(0.456, ".1%") == "45,6\xa0%"
        assert listed("abc") == "a, b et c"
        of = Phrase("{word}", context="of a type of damage")
        assert [of(word=name) for name in ("Élise", "Brune", "Yselde", "Yann")] == [
            "d'Élise",
            "de Brune",
            "d'Yselde",
            "de Yann",
        ]


def test_a_name_is_neither_a_template_nor_a_number():
    with speaking("fr"):
        assert tr("{name}", name="{n} 1.5%") == "{n} 1.5%"


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "fr_FR", "LC_ALL": "C"}, "en"),
        ({"LANG": "de_DE"}, "en"),
        ({"LANG": "fy_NL"}, "en"),
        ({"LC_ALL": "en_GB", "ESTOC_LANG": "fr"}, "fr"),
    ],
)
def test_the_locale_chooses(monkeypatch, variables, expected):
    for name in ("ESTOC_LANG", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert language() == expected


def test_an_error_keeps_its_parts_and_is_english_for_programs(tmp_path):
    path = tmp_path / "fight.yaml"
    path.write_text("name: Fight\nruleset: [a]\n")
    with speaking("fr"), pytest.raises(InputError) as raised:
        load_scenario(path)
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.file, error.line) == (str(path), 2)
    assert str(error) == rendered(error)
    assert str(error).startswith(f"{path}, line 2: ")
    assert str(error).endswith("expected the name of one ruleset, not a list")
    with speaking("fr"):
        assert rendered(error).startswith(f"{path}, ligne 2 : ")
        assert rendered(error).endswith("il faut un seul nom (système de règles), et non une liste")


def test_an_error_of_the_users_own_stays_as_it_is():
    with speaking("fr"):
        assert rendered(InputError("no {braces} here")) == "no {braces} here"
