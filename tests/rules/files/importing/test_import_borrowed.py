"""A trait in the book's words plays as the bundled creature's does."""

from pathlib import Path

import pytest

from estoc.rules.importers.fifth.borrowed import parts_called
from estoc.rules.importers.importer import import_file
from estoc.rules.loading.data.nodes import to_python
from estoc.rules.loading.shelves import bundled_file
from support.bestiary import HIT, blade
from support.d20_table import D20Table, hero

ROOT = Path(__file__).parents[4]
BOOK = ROOT.parent / "shared/data/srd52/13_monsters_az.md"
BLOCK = """Sludge
Large Ooze, Unaligned
Armor Class 9
Hit Points 40
Speed 20 ft.
STR DEX CON INT WIS CHA
14 (+2) 8 (-1) 14 (+2) 1 (-5) 6 (-2) 1 (-5)
Challenge 2 (450 XP)
Acid Absorption. {}
Actions
Slap. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) acid damage.
"""
SAME = (
    "Whenever subjected to acid damage, the sludge regains a number of hit points equal "
    "to the damage dealt instead, and takes no damage."
)


@pytest.mark.parametrize(("text", "hp"), [(SAME, 36), (SAME.replace("equal to", "half of"), 24)])
def test_only_the_same_words_borrow_a_trait(tmp_path, text, hp):
    path = tmp_path / "sludge.txt"
    path.write_text(BLOCK.format(text))
    (sludge,) = import_file(path).creatures
    foe = sludge.data | {"at": [6, 5], "current_hp": 30, "fixed_initiative": 1}
    table = D20Table([hero(attacks=[blade("6 acid")])], [foe])
    table.strike(HIT)
    assert (table["Sludge"].hp, bool(sludge.gaps)) == (hp, hp < 30)


def test_every_model_has_what_it_lends():
    models = to_python(bundled_file(ROOT / "rules/importers/fifth/borrowed.yaml"))
    pairs = [(name, key) for name, keys in models.items() for key in keys]
    assert [pair for pair in pairs if not any(parts_called(*pair))] == []


@pytest.mark.skipif(not BOOK.exists(), reason="needs the book")
def test_the_books_troll_imports_with_its_limbs():
    troll = next(each for each in import_file(BOOK).creatures if each.name == "Troll")
    (limbs,) = parts_called("Loathsome Limbs", "troll")[1]
    assert (troll.gaps, limbs in troll.data["powers"]) == ([], True)
