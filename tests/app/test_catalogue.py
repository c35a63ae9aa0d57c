import ast
import re
import shutil
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

from estoc.app import messages
from estoc.rules.language import CATALOGUE, catalogue

CHECKOUT = Path(__file__).parents[2]


def read(path):
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def keys(catalog):
    return {(each.context or "", *forms(each.id)) for each in catalog if each.id}


def fields(*templates):
    return set(re.findall(r"\{(\w+)[^{}]*\}", re.sub(r"\{\{|\{\w+: ", "", " ".join(templates))))


@pytest.fixture(scope="module")
def french():
    return read(CATALOGUE)


def test_the_catalogue_holds_the_messages_of_the_source_and_no_other(french):
    assert keys(french) == keys(messages.template(CHECKOUT)), "run `make messages`"
    assert not french.obsolete


def test_every_message_is_translated_with_the_same_arguments(french):
    for message in filter(lambda each: each.id, french):
        assert not message.fuzzy, message.id
        for text in forms(message.string):
            assert text, message.id
            count = {"n"} if message.pluralizable else set()
            assert fields(text) | count == fields(*forms(message.id)) | count, message.id


def test_the_catalogue_is_read_as_babel_reads_it(french):
    assert catalogue() == {
        (each.context or "", forms(each.id)[0]): forms(each.string) for each in french if each.id
    }


def test_every_message_is_a_template_that_is_given_its_values():
    uses = list(messages.uses(CHECKOUT))
    assert len(uses) > 500
    built = [at for at, texts, _ in uses if isinstance(texts[0], ast.JoinedStr | ast.BinOp)]
    assert not built, "give values by name"
    for place, texts, values in uses:
        given = {keyword.arg for keyword in values} - {"context"}
        written = [each.value for each in texts if isinstance(each, ast.Constant)]
        if given - {"file", "line"} and None not in given:
            assert fields(*written) | ({"n"} if written[1:] else set()) <= given, place


def test_an_update_adds_what_is_new_and_drops_what_is_gone(tmp_path):
    path = tmp_path / "rules/locales/fr/LC_MESSAGES/estoc.po"
    path.parent.mkdir(parents=True)
    shutil.copy(CATALOGUE, path)
    (tmp_path / "rules/new.py").write_text('tr("End turn")\ntr("{n} yak", "{n} yaks", n=2)\n')
    messages.update(tmp_path)
    updated = read(path)
    assert updated["End turn"].string == "Finir le tour"
    assert forms(updated["{n} yak"].string) == ["", ""]
    assert "Before" not in updated
