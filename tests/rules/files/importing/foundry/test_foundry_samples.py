"""Real actors, beside the SRD's text or the figures on their sheets."""

import re

import pytest

from estoc.rules.importers.checking import alone
from support.foreign_files import imported, sample

from .twins import differences


def real(name):
    return imported(sample(f"foundry/2024-{name}.yml").read_bytes()).creatures[0].data


def twin(name):
    text = sample("srd52/13_monsters_az.md").read_text("utf-8")
    block = re.search(rf"^## {name}\n.*?(?=^## |\Z)", text, re.MULTILINE | re.DOTALL)[0]
    return imported(block).creatures[0].data


@pytest.mark.parametrize(
    ("file", "its_own"),
    [
        ("adult-red-dragon", {}),
        ("lich", {}),
        ("young-red-dragon", {"fire breath": ({"recharge": 6}, {"recharge": "5-6"})}),
        ("pit-fiend", {"bite": ({"reach": "5 ft"}, {"reach": "10 ft"})}),
    ],
)
def test_a_monster_differs_from_the_book_only_where_its_file_does(file, its_own):
    """The dragon's file has no recharge formula, and the fiend's bite no reach."""
    ours = real(file)
    assert differences(ours, twin(ours["name"])) == its_own


def test_ready_made_characters_have_their_speeds():
    merric = alone(real("merric-5"), "srd52").creatures[1]
    assert 5 * merric.speed == 35 + 10  # a goliath, with Fast Movement
    assert real("riswynn-5")["climb"] == "30 ft"
