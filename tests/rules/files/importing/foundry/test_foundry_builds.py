"""Characters of the SRD's classes, whose features the builder plays."""

from estoc.rules.importers.checking import alone
from support.d20_table import D20Table, monster

from .actors import SCORES, actor, item, read, weapon


def character(kind, level, *items, rules="2024", **system):
    origins = [item(kind, "class", levels=level, source={"rules": rules})]
    return read(actor("character", [*origins, *items], **system))


def sheet(creature):
    return alone(creature.data, "srd52").creatures[1]


def adding(key, value):
    return {"name": "Bonus", "transfer": True, "changes": [{"key": key, "mode": 2, "value": value}]}


def test_a_barbarian_rages():
    creature = character("Barbarian", 1, item("Rage"), weapon("Greataxe"))
    assert creature.gaps == []
    table = D20Table([creature.data | {"at": [5, 5], "fixed_initiative": 20}], [monster()])
    table.do("rage")
    assert table.strike(15, 4) == 4 + (SCORES["str"] - 10) // 2 + 2


def test_an_aura_is_not_counted_twice():
    aura = item("Aura of Protection", effects=[adding("system.bonuses.abilities.save", "3")])
    paladin = sheet(character("Paladin", 6, aura))
    assert paladin.trait("aura_of_protection")
    assert paladin.saves[0] == paladin.modifier(0)


def test_what_the_builder_does_not_know_still_counts_or_is_listed():
    charm = item("Lucky Charm", effects=[adding("system.attributes.ac.bonus", "1")])
    creature = character(
        "Fighter", 1, charm, item("Moonlit Riposte", text="Once a night, riposte.")
    )
    assert sheet(creature).armour_class == 10 + (SCORES["dex"] - 10) // 2 + 1
    assert [gap.name for gap in creature.gaps] == ["Moonlit Riposte"]


def test_it_has_only_the_feats_and_choices_of_its_sheet():
    picks = [item("Agonizing Blast"), item("Tiefling, Chthonic", "race")]
    built = sheet(character("Warlock", 5, *picks)).built
    assert (built["species"], built["feats"]) == ("Chthonic Tiefling", [])
    assert "Agonizing Blast" in built["features"]
    assert "Repelling Blast" not in built["features"]


def test_a_subclass_that_the_srd_lacks_does_not_become_the_srds():
    creature = character("Fighter", 3, item("Battle Master", "subclass"))
    assert not sheet(creature).trait("improved_critical")
    assert sheet(character("Fighter", 3, item("Champion", "subclass"))).trait("improved_critical")


def test_a_character_of_2014_gains_no_feature_that_it_lacks():
    creature = character("Fighter", 5, item("Second Wind"), rules="2014")
    assert sheet(creature).trait("second_wind")
    assert not sheet(creature).trait("tactical_shift")
    assert any("SRD 5.2" in each for each in creature.warnings)
