import ast
from pathlib import Path
from string import Formatter

import pytest

from estoc.rules.language import Phrase, language, listed, number, speaking, tr

CHECKOUT = Path(__file__).parents[2]
FIGHTS = Phrase("{n:,} {n:fight|fights}", "{n:,} {n:combat|combats}")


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
    assert FIGHTS(n=count) == english
    with speaking("fr"):
        assert FIGHTS(n=count) == french


def test_french_percentages_lists_and_elision():
    with speaking("fr"):
        assert number(0.456, ".1%") == "45,6\xa0%"
        assert listed("abc") == "a, b et c"
        assert tr("", "{a:de}, {b:de}", a="Élise", b="Brune") == "d'Élise, de Brune"
        assert tr("", "{a:de}, {b:de}", a="Yselde", b="Yann") == "d'Yselde, de Yann"


def test_a_name_is_neither_a_template_nor_a_number():
    with speaking("fr"):
        assert tr("{name}", "{name}", name="{n} 1.5%") == "{n} 1.5%"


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


def sentences():
    for folder in ("rules", "agents", "envs", "experiments", "app"):
        for path in (CHECKOUT / folder).rglob("*.py"):
            source = path.read_text("utf-8")
            if "language import" not in source:
                continue
            for node in ast.walk(ast.parse(source)):
                if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("tr", "Phrase"):
                    yield f"{path.relative_to(CHECKOUT)}:{node.lineno}", node


def fields(template):
    return {name.split(".")[0] for _, name, _, _ in Formatter().parse(template) if name is not None}


def test_every_sentence_is_written_twice_and_given_its_values():
    calls = list(sentences())
    assert calls
    for place, call in calls:
        assert len(call.args) == 2, place
        assert not any(isinstance(each, ast.JoinedStr) for each in call.args), f"f-string: {place}"
        if all(isinstance(each, ast.Constant) for each in call.args):
            english, french = (each.value for each in call.args)
            assert bool(english) == bool(french), place
            given = {keyword.arg for keyword in call.keywords}
            if call.func.id == "tr" and None not in given:
                assert fields(english) | fields(french) <= given, place
