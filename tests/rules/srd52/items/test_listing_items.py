"""How items are named, attuned to and refused."""

import re

import pytest

from estoc.rules import InputError, not_simulated
from estoc.rules.language import speaking
from estoc.rules.naming import names_of
from estoc.rules.srd52.files.characters.item_names import outside_combat, shelf
from support.foreign_files import sample

from .carrying import carrying, played, remarks, sheet


def carried(item, kind="fighter"):
    (hero,) = carrying(item, kind).battle.scenario.document["sides"]["party"]
    return hero["built"]["items"][-1]


@pytest.mark.parametrize(
    ("written", "item"),
    [
        ("+1 longsword", "Longsword +1"),
        ("Plate Armour +2", "Plate Armor +2"),
        ("+3 shield", "Shield +3"),
        ("+1 weapon", "Greatsword +1"),
        ("flame-tongue longsword", "Flame Tongue: Longsword"),
        ("vicious rapier", "Vicious Weapon: Rapier"),
        ("longbow of warning", "Weapon of Warning: Longbow"),
        ("2 x potion-of-healing", "2 x Potion of Healing"),
        ("potion of greater healing x3", "3 x Potion of Healing: greater"),
        ("Belt of Giant Strength (fire)", "Belt of Giant Strength: fire"),
        ("plate armor of cold resistance", "Armor of Resistance: cold"),
        ("green dragon scale mail", "Dragon Scale Mail: green"),
        ("Cape de protection", "Cloak of Protection"),
        ("épée longue langue de feu", "Flame Tongue: Longsword"),
        ("anneau de résistance (froid)", "Ring of Resistance: cold"),
        ("bag of holding", "Bag of holding"),
    ],
)
def test_an_item_is_named_as_people_write_it(written, item):
    assert carried(written) == item


@pytest.mark.parametrize(
    ("written", "error"),
    [
        ("cloak of protecton", "did you mean 'cloak-of-protection'"),
        ("+4 longsword", r"\+1, \+2 or \+3"),
        ("+1 cloak of protection", "does not come as"),
        ("flame-tongue longbow", "does not come as longbow, only as: melee"),
        ("adamantine leather", "does not come as Leather Armor"),
        ("ring of resistance (slashing)", "choose from fire"),
        ("0 x acid", "from 1 to 100"),
        ("ring of spell storing (disintegrate)", "cannot hold a spell of level 6"),
        (["+1 plate", "mithral armor"], "already wears"),
        ("of " * 20, "unknown item"),
    ],
)
def test_an_item_that_does_not_exist_is_refused(written, error):
    with pytest.raises(InputError, match=error):
        carrying(written)


FOUR = ["cloak of protection", "ring of protection", "ioun stone of protection", "amulet of health"]


def test_a_fourth_item_is_not_attuned():
    table = carrying(FOUR)
    assert table.battle.scenario.creatures[0].scores[2] == 10
    assert remarks(table) == ["Amulet of Health is not attuned: 3 items already are"]


def test_use_magic_device_allows_a_fourth():
    assert sheet(FOUR, level=13).scores[2] == 19
    assert sheet(FOUR, level=12).scores[2] == 10


def test_two_copies_do_not_add_up():
    once = sheet("ring of protection").armour_class
    assert sheet(["ring of protection", "2 x ring-of-protection"]).armour_class == once


def test_an_unattuned_weapon_is_an_ordinary_one():
    table = carrying("holy avenger longsword", "fighter")
    assert remarks(table) == ["Holy Avenger is not attuned: it is only for paladin"]
    assert table.battle.scenario.creatures[0].weapons[0].to_hit == 2
    assert not carrying("wand of fireballs").offers("power", item="Wand of Fireballs: Fireball")


def test_what_an_item_lacks_is_reported():
    gaps = not_simulated(carrying("berserker axe").battle.scenario)
    assert ("Berserker Axe", "going berserk") in [(gap["name"], gap["missing"]) for gap in gaps]


def test_items_are_named_in_french():
    names = names_of(carrying("+1 rapier").battle.scenario)
    with speaking("fr"):
        assert names.thing("Rapier +1") == "Rapière +1"
        assert names.thing("Wand of Fireballs: Fireball, 2 charges") == (
            "Baguette de boules de feu : Boule de feu, 2 charges"
        )


def test_a_second_light_weapon_gives_the_extra_attack():
    assert played(carrying("2 x dagger"), "attack", item="Dagger").offers("light")


def test_every_item_of_the_book_is_defined_or_has_a_reason():
    text = sample("srd52/07_magic_items.md").read_text("utf-8")
    titles = [re.sub(r"[*’']|,.*| \(.*", "", each) for each in re.findall("(?m)^### (.+)", text)]
    ids = {re.sub(r"\W+", "-", title.strip().lower()) for title in titles}
    ids = {f"magic-{id}" if id in ("ammunition", "armor", "shield", "weapon") else id for id in ids}
    renamed = {"potions-of-healing", "ring-of-elemental-command"}
    assert ids - {*shelf(), *outside_combat()} == renamed
    assert not shelf().keys() & outside_combat().keys()
