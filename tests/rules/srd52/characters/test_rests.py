"""What a Short Rest and a Long Rest restore, and how the fallen are tended."""

import pytest

from estoc.rules import Battle, LastingEffect, next_battle, state_after
from support.resting import camp, rested, won, worn

PLAIN = {"hp": 30, "level": 3, "hit_dice": "3d10", "stats": {"con": 14}}


def hero(kind, level, **keys):
    return {"class": kind, "level": level, "species": "dwarf", "precast": []} | keys


def tired(levels):
    return tuple(LastingEffect("exhaustion", None, "A", value=at << 20) for at in range(levels))


def kinds(state):
    return [effect.kind for effect in state.effects]


@pytest.mark.parametrize(
    ("sheet", "spent", "after_short"),
    [
        (hero("barbarian", 11), {"rage": 3, "relentless_rages": 2}, {"rage": 2}),
        (hero("barbarian", 15), {"persistent_rage": 1}, {"persistent_rage": 1}),
        (hero("bard", 4), {"bardic inspiration": 2}, {"bardic inspiration": 2}),
        (hero("bard", 5), {"bardic inspiration": 3}, {}),
        (
            hero("cleric", 6),
            {"channel divinity": 3, "slots_2": 1},
            {"channel divinity": 2, "slots_2": 1},
        ),
        (hero("druid", 2), {"wild shape": 2}, {"wild shape": 1}),
        (
            hero("fighter", 9),
            {"second_wind": 3, "action_surge": 1, "indomitable": 1},
            {"second_wind": 2, "indomitable": 1},
        ),
        (hero("monk", 5), {"focus": 5, "uncanny metabolism": 1}, {"uncanny metabolism": 1}),
        (
            hero("paladin", 3),
            {"paladin's channel divinity": 2, "lay on hands": 9},
            {"paladin's channel divinity": 1, "lay on hands": 9},
        ),
        (hero("rogue", 20), {"Stroke of Luck": 1}, {}),
        (
            hero("rogue", 1, species="orc"),
            {"Adrenaline Rush": 2, "relentless endurance": 1},
            {"relentless endurance": 1},
        ),
        (hero("warlock", 5), {"slots_3": 2}, {}),
        ({"from": "fighter-5"}, {"second_wind": 2, "action_surge": 1}, {"second_wind": 1}),
    ],
)
def test_each_rest_renews_what_the_book_says(sheet, spent, after_short):
    scenario = camp("srd52", sheet)
    state = worn(scenario, spent=spent)
    assert rested(scenario, "short", state)["A"].spent == after_short
    assert rested(scenario, "long", state)["A"].spent == {}


def test_no_rest_renews_nothing():
    scenario, spent = camp("srd52", hero("fighter", 2)), {"second_wind": 1, "action_surge": 1}
    assert rested(scenario, "3 hours", worn(scenario, spent=spent))["A"].spent == spent


def test_only_the_pact_slots_of_a_level_come_back_on_a_short_rest():
    scenario = camp("srd52", {"class": "warlock 1 / cleric 1", "precast": []})
    assert rested(scenario, "short", worn(scenario, slots_1=3))["A"].spent == {"slots_1": 2}


@pytest.mark.parametrize(
    ("sheet", "rest", "feature", "spent", "left"),
    [
        (
            hero("wizard", 5),
            "short",
            "Arcane Recovery",
            {"slots_3": 2, "slots_1": 1},
            {"slots_3": 1, "slots_1": 1},
        ),
        (
            hero("wizard", 5),
            "short",
            "Arcane Recovery",
            {"slots_2": 2, "slots_1": 2},
            {"slots_2": 1, "slots_1": 1},
        ),
        (
            hero("wizard", 11),
            "short",
            "Arcane Recovery",
            {"slots_6": 1, "slots_1": 1},
            {"slots_6": 1},
        ),
        (hero("druid", 6), "short", "Natural Recovery (slots)", {"slots_1": 4}, {"slots_1": 1}),
        (
            hero("sorcerer", 5),
            "short",
            "Sorcerous Restoration",
            {"sorcery points": 5},
            {"sorcery points": 3},
        ),
        (hero("warlock", 11), (), "Magical Cunning", {"slots_5": 3}, {"slots_5": 1}),
        (hero("warlock", 20), (), "Magical Cunning", {"slots_5": 4}, {}),  # Eldritch Master
    ],
)
def test_a_recovery_works_once_between_long_rests(sheet, rest, feature, spent, left):
    scenario = camp("srd52", sheet)
    assert rested(scenario, rest, worn(scenario, spent=spent))["A"].spent == left | {feature: 1}
    again = spent | {feature: 1}
    assert rested(scenario, rest, worn(scenario, spent=again))["A"].spent == again


def test_a_short_rest_spends_hit_point_dice_while_they_are_of_use():
    scenario = camp("srd52", PLAIN)
    after = rested(scenario, "short", worn(scenario, hp=10), dice=[7, 8])["A"]
    assert (after.hp, after.spent) == (10 + 9 + 10, {"hit point dice": 2})
    last = rested(scenario, "short", after._replace(hp=1), dice=[1])["A"]
    assert (last.hp, last.spent) == (1 + 3, {"hit point dice": 3})


def test_a_long_rest_restores_all_but_exhaustion_which_falls_by_one():
    scenario, tallies = camp("srd52", PLAIN), {"temporary_hp": 4, "maximum_hp_lost": 6}
    state = worn(scenario, hp=24, effects=tired(2), tallies=tallies, spent={"hit point dice": 3})
    assert rested(scenario, "short", state)["A"] == state
    assert rested(scenario, "long", state)["A"] == worn(scenario, effects=tired(1))


def test_tireless_sheds_exhaustion_on_a_short_rest():
    scenario = camp("srd52", PLAIN | {"traits": ["tireless"]})
    assert kinds(rested(scenario, "short", worn(scenario, effects=tired(2)))["A"]) == ["exhaustion"]


def test_heroic_inspiration_comes_back_with_a_long_rest_alone():
    scenario = camp("srd52", PLAIN | {"traits": ["heroic_inspiration"]})
    assert not next_battle(scenario, {"A": worn(scenario)}).roster()["A"].effects
    assert kinds(rested(scenario, "long", worn(scenario))["A"]) == ["inspired"]


def test_charges_come_back_at_dawn_and_a_potion_never():
    scenario = camp(
        "srd52", hero("rogue", 1, items=["wand of magic missiles", "potion of healing"])
    )
    state = worn(scenario, spent={"Wand of Magic Missiles": 7, "Potion of Healing": 1})
    assert rested(scenario, "short", state)["A"].spent == state.spent
    after = rested(scenario, "long", state, dice=[3])["A"]
    assert after.spent == {"Wand of Magic Missiles": 7 - (3 + 1), "Potion of Healing": 1}


def test_a_healer_raises_the_fallen_with_its_lowest_slot():
    healer = PLAIN | {
        "spellcasting": {"ability": "wis", "slots": [1, 1]},
        "spells": ["cure-wounds"],
    }
    scenario = camp("srd52", PLAIN, healer)
    after = rested(scenario, (), worn(scenario, hp=0, status="down"), dice=[8, 8])
    assert (after["A"].status, after["A"].hp, after["B"].spent) == ("standing", 16, {"slots_1": 1})


@pytest.mark.parametrize(
    ("dice", "rest", "status", "hp"),
    [
        ([9, 9, 9, 1], (), "dead", 0),  # Medicine, a save, Medicine, a save that counts twice
        ([9, 9, 10, 1], (), "down", 0),
        ([9, 20], (), "standing", 1),
        ([10, 2], "short", "down", 0),
        ([10, 1], "short", "standing", 1),  # it wakes as the hour ends, too late for the rest
        ([10], "long", "standing", 30),
    ],
)
def test_without_magic_an_ally_tries_first_aid(dice, rest, status, hp):
    scenario = camp("srd52", PLAIN, PLAIN)
    after = rested(scenario, rest, worn(scenario, hp=0, status="down"), dice=dice)["A"]
    assert (after.status, after.hp) == (status, hp)
    assert next_battle(scenario, {"A": after}).roster()["A"].status == status


def test_revivify_raises_one_who_has_just_died_and_not_one_from_an_earlier_fight():
    healer = PLAIN | {"spellcasting": {"slots": {3: 1}}, "spells": ["revivify"]}
    scenario = camp("srd52", PLAIN, healer)
    assert rested(scenario, "long", worn(scenario, hp=0, status="dead"))["A"].status == "dead"
    killed = PLAIN | {"conditions": ["exhaustion"] * 6}
    after = state_after(won(Battle(camp("srd52", killed, healer, PLAIN))))
    assert (after["A"].status, after["A"].hp, after["B"].spent) == ("standing", 1, {"slots_3": 1})


def caster(spell, **keys):
    casting = {"spellcasting": {"ability": "int", "slots": [2, 2]}}
    return camp("srd52", PLAIN | casting | {"spells": [spell], "precast": [spell]} | keys)


def test_mage_armor_is_cast_once_for_its_eight_hours():
    scenario = caster("mage-armor")
    state = state_after(won(Battle(scenario)), "short")
    (armour,) = state["A"].effects
    assert (armour.power, armour.rounds) == ("Mage Armor", 4800 - 600 - 1)
    second = won(next_battle(scenario, state))
    assert second.roster()["A"].effects == ("mage_armour",)
    assert state_after(second)["A"].spent == {"slots_1": 1}
    assert state_after(second, "7 hours")["A"].effects == ()


def test_aid_keeps_its_hit_points_until_it_ends():
    scenario = caster("aid")
    state = state_after(won(Battle(scenario)))
    second = won(next_battle(scenario, state))
    assert (second.roster()["A"].hp, second.roster()["A"].max_hp) == (35, 35)
    assert state_after(second, "long")["A"] == worn(scenario)


def test_concentration_goes_on_if_the_spell_outlasts_the_gap():
    scenario = caster("shield-of-faith")  # ten minutes
    battle = won(Battle(scenario))
    assert state_after(battle)["A"].effects == ()
    second = next_battle(scenario, state_after(battle, "5 minutes"))
    assert "concentrating" in " ".join(second.roster()["A"].effects).replace("ion", "ing")
    assert state_after(won(second), "1 minute")["A"].spent == {"slots_1": 1}


def test_a_mark_outlasts_its_quarry_and_moves_to_a_foe_of_the_next_fight():
    def take(battle, word):
        battle.choose(next(at for at, it in enumerate(battle.decision.options) if word in it.text))

    scenario = caster("hunters-mark", precast=[], fixed_initiative=30)
    first = Battle(scenario)
    take(first, "Mark")
    second = next_battle(scenario, state_after(won(first)))
    assert second.roster()["Post"].effects == ()
    take(second, "ark")
    assert len(second.roster()["Post"].effects) == 1
    after = state_after(won(second))["A"]
    assert (after.spent, after.effects[0].rounds) == ({"slots_1": 1}, 600 - 100 - 100)


def test_nothing_is_cast_beforehand_without_a_slot():
    scenario = caster("mage-armor")
    battle = next_battle(scenario, {"A": worn(scenario, slots_1=2, slots_2=2)})
    assert battle.roster()["A"].effects == ()


def test_a_druid_takes_back_its_shape():
    battle = Battle(camp("srd52", hero("druid", 2, fixed_initiative=30)))
    while battle.creatures[0].true_form is None:
        texts = [str(option) for option in battle.decision.options]
        battle.choose(next((at for at, text in enumerate(texts) if "Wild Shape" in text), 0))
    after = state_after(won(battle))["A"]
    assert (after.spent, after.effects) == ({"wild shape": 1}, ())


@pytest.mark.parametrize(
    ("keys", "spent"),
    [
        ({}, {"slots_1": 2, "channel divinity": 2}),
        ({"short_rest": "1d8"}, {"slots_1": 2, "channel divinity": 1}),
        ({"long_rest": True}, {}),
    ],
)
def test_the_rest_keys_of_a_sheet_renew_what_it_has_spent(keys, spent):
    sheet = {"from": "cleric-5", "spent": {"slots": {1: 2}, "channel divinity": 2}}
    assert state_after(won(Battle(camp("srd52", sheet | keys))))["A"].spent == spent
