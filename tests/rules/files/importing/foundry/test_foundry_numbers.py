"""What Foundry derives for an actor: speeds, effects, attunement, defences."""

import pytest

from support.foreign_files import gaps

from .actors import effect, hero, item, monster, read, weapon

WALK, AC = "system.attributes.movement.walk", "system.attributes.ac.bonus"
MULTIPLY, ADD, DOWNGRADE, UPGRADE, OVERRIDE = 1, 2, 3, 4, 5


def with_changes(*changes, **more):
    return read(hero(item("Gift", effects=[effect(*changes, **more)])))


@pytest.mark.parametrize(
    ("changes", "feet"),
    [
        ([(WALK, ADD, "10")], 25 + 10),
        ([(WALK, ADD, "10"), (WALK, MULTIPLY, "2")], 25 * 2 + 10),
        ([(WALK, ADD, "10", 1), (WALK, MULTIPLY, "2")], (25 + 10) * 2),
        ([(WALK, OVERRIDE, "15"), (WALK, ADD, "10")], 15),
        ([(WALK, UPGRADE, "20")], 25),
        ([(WALK, DOWNGRADE, "20")], 20),
        ([(WALK, ADD, "@attributes.movement.walk")], 50),
        ([("system.attributes.movement.bonus", ADD, "5 * floor(@prof / 2)")], 30),
        ([("data.attributes.movement.walk", ADD, 5)], 30),
    ],
)
def test_effects_change_the_speed_of_the_species_in_order_of_priority(changes, feet):
    creature = with_changes(*changes)
    assert (creature.data["speed"], creature.gaps) == (f"{feet} ft", [])


@pytest.mark.parametrize("name", ["walk", "speed"])
def test_a_speed_that_names_another_has_its_final_value(name):
    swim = ("system.attributes.movement.swim", UPGRADE, f"@attributes.movement.{name}", 1)
    assert with_changes(swim, (WALK, ADD, "5")).data["swim"] == "30 ft"


@pytest.mark.parametrize(
    "more", [{"disabled": True}, {"transfer": False}, {"duration": {"rounds": 1}}]
)
def test_an_effect_that_is_not_lastingly_on_is_listed(more):
    creature = with_changes((AC, ADD, "2"), **more)
    assert (creature.data["ac"], list(gaps(creature))) == (12, ["Gift"])


@pytest.mark.parametrize(
    ("state", "works"),
    [
        ({"equipped": True}, True),
        ({"equipped": False}, False),
        ({}, False),
        ({"equipped": True, "attunement": "required"}, False),
        ({"equipped": True, "attunement": "required", "attuned": True}, True),
        ({"equipped": True, "attunement": "optional"}, True),
        ({"equipped": True, "attunement": 1}, False),
        ({"equipped": True, "attunement": 2}, True),
    ],
)
def test_a_charm_must_be_worn_and_attuned(state, works):
    text = "You gain a +1 bonus to Armor Class while you wear this charm."
    charm = item("Charm", "equipment", text, [effect((AC, ADD, "+1"))], rarity="rare", **state)
    creature = read(monster(charm))
    assert (creature.data["ac"], "Charm" in gaps(creature)) == (12 + works, not works)


def test_a_feature_that_does_more_than_its_effect_is_listed_in_part():
    text = "Your Speed rises by 5 feet. You can also Dash as a Bonus Action."
    creature = read(hero(item("Gift", text=text, effects=[effect((WALK, ADD, "5"))])))
    assert creature.data["speed"] == "30 ft"
    assert gaps(creature)["Gift"].missing.startswith("whatever its text adds")


def test_an_enchantment_changes_its_item():
    changes = [
        ("system.armor.magicalBonus", UPGRADE, "2"),
        ("system.properties", ADD, "mgc"),
    ]
    plus_two = effect(*changes, type="enchantment", origin="Item.elsewhere")
    worn = {"equipped": True, "type": {"value": "medium"}, "armor": {"value": 13, "dex": 1}}
    assert read(hero(item("Mail", "equipment", effects=[plus_two], **worn))).data["ac"] == 16
    del plus_two["origin"]  # now one that it can put on other items
    assert read(hero(item("Mail", "equipment", effects=[plus_two], **worn))).data["ac"] == 14


def test_flags_and_modes_of_rolling():
    creature = with_changes(
        ("flags.dnd5e.initiativeAlert", OVERRIDE, "true"),
        ("system.abilities.wis.save.roll.mode", ADD, "1"),
        ("system.traits.dr.value", ADD, '"cold"'),
    )
    assert creature.data["initiative"] == 2 + 3
    assert creature.data["modifiers"] == [{"save": "advantage", "which": ["wis"]}]
    assert creature.data["resistances"] == ["cold"]


def test_materials_and_what_they_bypass():
    traits = {"dr": {"value": ["fire", "slashing"], "bypasses": ["sil", "mgc"]}}
    creature = read(monster(weapon(properties=["sil", "ada"]), traits=traits))
    assert creature.data["resistances"] == ["fire"]
    assert creature.data["modifiers"] == [
        {"resistance": ["slashing"], "needs": ["weapon"], "unless": ["magical", "silvered"]}
    ]
    assert creature.data["attacks"][0]["tags"] == {"silvered": True, "adamantine": True}
    assert creature.gaps == []


@pytest.mark.parametrize("inside", [False, True])
def test_a_lair_gives_one_more_legendary_resistance(inside):
    resources = {"legres": {"max": 2}, "lair": {"value": True, "inside": inside}}
    assert read(monster(resources=resources)).data["legendary_resistances"] == 2 + inside
