"""A program written against a release keeps working: see docs/compatibility.md."""

import re

import pytest

from .surface import MEMBERS, RECORD, ROOT, broken, parameters, read, surface, written

MANUAL = "".join(path.read_text("utf-8") for path in (ROOT / "docs").glob("*.md"))


@pytest.fixture(scope="module")
def present():
    return surface()


def test_nothing_promised_has_gone_or_changed(present):
    assert broken(read(RECORD.read_text("utf-8")), present) == []


def test_every_public_name_and_flag_is_in_the_manual(present):
    words = [word for listed in MEMBERS.values() for word in listed.split()]
    for subject, listed in present.items():
        if re.fullmatch(r"estoc(\.\w+)+", subject):
            words += listed
        elif re.fullmatch(r"estoc( \w+)?", subject):
            words += re.findall(r"--[\w-]+", " ".join(listed))
    assert [word for word in words if not re.search(rf"(?<![\w-]){word}(?![\w-])", MANUAL)] == []


@pytest.mark.parametrize(
    ("later", "breaks"),
    [
        (lambda source, seed=0, more=1, *, events=False, extra=None: None, False),
        (lambda source, seed=0, *, events=False, extra: None, True),
        (lambda source, more=1, seed=0, *, events=False: None, True),
        (lambda source, *, seed=0, events=False: None, True),
        (lambda source, seed=1, *, events=False: None, True),
        (lambda path, seed=0, *, events=False: None, True),
        (lambda source, seed=0: None, True),
    ],
)
def test_a_signature_can_only_grow(later, breaks):
    promised = written({"f()": parameters(lambda source, seed=0, *, events=False: None)})
    assert bool(broken(read(promised), {"f()": parameters(later), "g()": []})) == breaks
