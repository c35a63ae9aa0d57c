"""Bundled definitions are parsed only when asked for."""

import re
import subprocess
import sys

import pytest

from estoc.rules import InputError, load_scenario
from estoc.rules.loading.content import bundled_definitions
from estoc.rules.loading.shelves import parsed, skimmed
from estoc.rules.loading.systems import RULES

OPENED = """
import sys
sys.addaudithook(lambda event, what: event == "open" and print(what[0]))
from estoc.rules import load_scenario
load_scenario({"ruleset": "srd52", "map": "....", "sides": {
    "a": [{"from": "Black Dragon Wyrmling", "at": [0, 0]}],
    "b": [{"from": "cleric-1", "at": [3, 0], "spells": ["command-flee"]}]}})
"""


def against_an_ogre(name):
    return load_scenario({"ruleset": "srd52", "map": "....", "sides": {"a": [name], "b": ["ogre"]}})


def test_a_scenario_opens_only_the_files_of_what_it_names():
    lines = subprocess.check_output([sys.executable, "-c", OPENED], text=True).splitlines()
    names = {
        line.rpartition("/")[2] for line in lines if re.search("content/(creatures|spells)/", line)
    }
    assert names == {"black-dragon-wyrmling.yaml", "cleric.yaml", "command.yaml"}


def test_skimming_a_file_finds_what_parsing_it_does():
    folders = ("creatures", "spells", "powers", "attacks", "abilities")
    paths = [path for folder in folders for path in RULES.glob(f"*/content/{folder}/*.yaml")]
    quick = {path: heads for path in paths if (heads := skimmed(path.read_text("utf-8")))}
    assert len(quick) > len(paths) * 0.8
    assert {path: parsed(path) for path in quick} == quick


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("OWLBEAR", "owlbear"),
        ("Ours-hibou", "owlbear"),
        ("Adult Red Dragon in its lair", "adult-red-dragon-in-lair"),
        ("owlbears", None),
    ],
)
def test_an_entry_is_found_by_its_key_its_name_or_its_french(name, key):
    assert bundled_definitions("srd52", "creatures").key_of(name) == key


def test_a_misspelt_name_gets_a_suggestion():
    with pytest.raises(InputError, match="did you mean 'owlbear'"):
        against_an_ogre("owlbaer")


def test_a_file_holds_an_entry_and_its_variants():
    spells = bundled_definitions("srd52", "spells")
    assert {"blindness", "deafness"} <= set(spells.file_of("deafness"))
