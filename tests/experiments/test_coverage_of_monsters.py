"""The measure of whole monsters must be able to fail."""

import pytest

from estoc.experiments.coverage.monsters import probes
from estoc.experiments.coverage.monsters.arenas import alone
from estoc.experiments.coverage.monsters.book import stat_blocks
from estoc.experiments.coverage.monsters.verdicts import bundled_monsters, faults_of
from estoc.rules import InputError

BLOCK = """## Wolf
- **Armor Class:** 12
***Pack Tactics.*** Text.
***Mimicry.*** Text.
***Howl (Recharge 6).*** Text.
***Spellcasting.*** Text.
- **At Will:** *Fireball*, *Detect Thoughts*
***Bite.*** Text.
"""


def test_a_monster_is_whole_when_all_of_it_is_seen_to_act():
    assert faults_of("boar", []) == []


def test_an_entry_of_the_book_that_the_sheet_lacks_is_a_fault(tmp_path):
    (tmp_path / "book.md").write_text(BLOCK)
    entries = stat_blocks([tmp_path / "book.md"])["Wolf"]
    assert faults_of("wolf", entries) == ["not accounted for: Howl, Fireball"]


def test_a_stated_omission_is_a_fault():
    assert faults_of("ankheg", [])[0].startswith("not simulated: the tunnel")


def test_a_part_that_changes_no_fight_is_not_seen(monkeypatch):
    monkeypatch.setattr(probes, "SEEDS", 1)
    monkeypatch.setattr(probes, "ROUNDS", 1)
    parts = probes.parts_of(alone("commoner"))
    parts.traits["elf"] = True
    parts.powers.append("Howl")
    assert probes.unseen("commoner", parts) >= {"elf", "Howl"}


def test_variants_are_not_counted_and_a_wrong_name_is_refused():
    assert len(bundled_monsters([])) == 330
    with pytest.raises(InputError, match="did you mean"):
        bundled_monsters(["owlbaer"])
