"""The flaws, clause by clause, and how a low score comes by them."""

import pytest

from estoc.rules import load_day, load_scenario
from estoc.rules.language import speaking
from estoc.rules.loading.gaps import assumed, assumed_in_words
from support.races import bolt, cards, edge, mend, reach_of, scene, taken, zap
from support.table import hero, npc

FAR = {"at": (20, 14)}


def flawed(flaw, *allies, **sheet):
    return scene(*allies, flaws=[flaw], **sheet)


def flaws_of(scenario):
    return [each.rule.id for each in scenario.creatures[0].bundles if each.rule.kind == "flaw"]


def loaded(**sheet):
    party = [{"name": "Hero", "at": [1, 1], **sheet}]
    foes = [npc(stats={"spirit": 2})]
    return load_scenario(
        {
            "ruleset": "cardenveil",
            "format": 1,
            "map": "9x9",
            "sides": {"party": party, "foes": foes},
        }
    )


@pytest.mark.parametrize(
    ("score", "count"), [(6, 0), (5, 1), (4, 1), (3, 2), (2, 2), (1, 3), (0, 3)]
)
def test_a_low_score_draws_its_flaws_and_says_so(score, count):
    scenario = loaded(stats={"agility": score})
    agility = ["clumsy", "sluggish", "sitting_duck", "accident_prone", "card_blind", "short_winded"]
    assert len(set(flaws_of(scenario)) & set(agility)) == len(assumed(scenario)) == count
    assert flaws_of(loaded(stats={"agility": score})) == flaws_of(scenario)
    assert not scenario.creatures[1].bundles
    again = load_scenario(scenario.document)
    assert (flaws_of(again), assumed(again)) == (flaws_of(scenario), assumed(scenario))


@pytest.mark.parametrize("sheet", [{"stats": {"agility": 4}}, {"flaws": "clumsy"}])
def test_a_hero_carries_the_same_flaws_through_a_day(sheet):
    fight = {"map": "9x9", "places": [1, 1], "foes": [npc()]}
    party = [{"name": "Hero", **sheet}]
    day = load_day({"ruleset": "cardenveil", "party": party, "fights": [fight, fight]})
    alone = loaded(**sheet)
    assert len(flaws_of(alone)) == 1
    for each in day.fights:
        assert (flaws_of(each), assumed(each)) == (flaws_of(alone), assumed(alone))


def test_given_flaws_are_checked_against_the_score():
    assert assumed(loaded(stats={"force": 4}, flaws="Léger comme une plume")) == []
    assert len(flaws_of(loaded(stats={"force": 2}, flaws="featherweight"))) == 2
    surplus = loaded(flaws="clumsy")
    assert assumed(surplus)[0]["text"].startswith("Agilité 10 does not call for the flaw Clumsy")
    with speaking("fr"):
        assert "malus Désavantage physique" in assumed_in_words(surplus)[0][1]
    assert flaws_of(loaded(stats={"force": 0}, flaws=False)) == []


@pytest.mark.parametrize(("score", "count"), [(5, 0), (4, 1), (3, 2)])
def test_gnome_has_force_flaws_from_4(score, count):
    assert len(flaws_of(loaded(race="gnome", stats={"force": score}))) == count


@pytest.mark.parametrize(("die", "prone"), [(9, True), (10, False)])
def test_unsteady_falls_when_damaged_and_stands_with_its_action(die, prone):
    table = flawed("unsteady").until("Foe")
    table.strike(3, die)
    assert table.until("Hero").payers("stand_up") == ({"action"} if prone else set())


@pytest.mark.parametrize(("damage", "x"), [(5, 5), (6, 2)])
def test_featherweight_is_thrown_by_more_than_5(damage, x):
    table = flawed("featherweight", foe={"abilities": [zap("psychic", damage)]})
    taken(table, "psychic")
    assert table["Hero"].at == (x, 5)


@pytest.mark.parametrize("flaw", ["empty_handed", "magic_averse"])
def test_it_starts_unarmed_and_fetches_its_weapon(flaw):
    table = flawed(flaw).until("Hero")
    assert table.field("Hero", "held_weapons") == 0
    assert table.bonus("swap").settle().strike(7) == 7


def test_unequipped_has_no_weapon_and_no_armour():
    sheet = {
        "stats": {"force": 14},
        "gear": ["breastplate"],
        "weapons": ["maul", "focus", "shield"],
    }
    table = flawed("unequipped", **sheet)
    assert table.until("Foe").strike(4) == 4
    assert not table.until("Hero").offers("swap")
    assert (table.strike(4), table.last("attack").rule) == (4 + 2, "unarmed")


def test_feeble_takes_up_nothing_heavy():
    table = flawed("feeble", weapons=["maul", "shield", "rapier"]).until("Hero")
    assert not table.offers("swap")
    assert (table.strike(4), table.last("attack").rule) == (4, "rapier")


def test_faint_cannot_wake_alone_and_loses_a_turn_once_raised():
    table = flawed("faint", hero("Ally", (5, 6)), current_hp=1)
    table.until("Foe").strike(3, target="Hero")
    table.next_round("Ally")  # no die is rolled to wake
    table.bonus("stabilise", target="Hero").settle()
    assert table["Hero"].status == "standing"
    assert (table.battle.round, table.until("Hero").battle.round) == (2, 3)


def test_clumsy_has_disadvantage_on_physical_rolls():
    table = flawed("clumsy").until("Hero")
    assert table.strike(6, 2, 7) == 2
    table.bonus("analyse", dice=[5]).settle()
    assert edge(table.last("check")) == {}


def test_sluggish_has_only_its_action():
    table = flawed("sluggish").until("Foe").do("attack", dice=[3])
    assert table.until("Hero", "reaction", "damage_roll").payers("parry") == {"action"}
    assert table.until("Hero").payers("shove") == {"action"}


def test_sitting_duck_is_never_missed_and_fails_acrobatics_saves():
    foe = {"abilities": [zap("psychic") | {"save": "acrobatics"}]}
    assert flawed("sitting_duck").until("Foe").strike(1) == 1
    assert taken(flawed("sitting_duck", foe=foe), "psychic") == 8


def test_accident_prone_is_hurt_by_a_failed_physical_action():
    table = flawed("accident_prone").until("Hero")
    table.strike(1, 3)
    table.bonus("shove", dice=[2, 15, 4]).settle()
    assert table["Hero"].damage_taken == 3 + 4
    table.next_round("Hero").bonus("analyse", dice=[1]).settle()
    assert table["Hero"].damage_taken == 3 + 4


@pytest.mark.parametrize(("cost", "dice", "dealt"), [("1 clubs", [4], 4), ("30 clubs", [], 0)])
def test_card_blind_turns_cards_over_until_they_pay(cost, dice, dealt):
    sheet = {"abilities": [bolt(cost)], "cards": ["2 hearts", "3 hearts"]}
    table = flawed("card_blind", **sheet).until("Hero")
    assert table.strike(*dice, verb="ability") == dealt
    assert (len(cards(table)), table.field("Hero", "actions")) == (2 if dealt else 0, 0)


def test_short_winded_moves_only_by_dash_after_round_2():
    table = flawed("short_winded", foe=FAR).until("Hero").next_round("Hero")
    assert reach_of(table) == 10
    assert not table.next_round("Hero").offers("move")
    assert reach_of(table.bonus("dash").settle()) == 5


def test_inept_keeps_only_its_consumables():
    sheet = {"abilities": [bolt("0 clubs")], "consumables": [mend()], "current_hp": 5}
    table = flawed("inept", **sheet).until("Hero")
    assert (bool(table.offers("ability")), bool(table.offers("consumable"))) == (False, True)


def test_witless_has_no_totem():
    totem = {"modifiers": {"damage": 3}}
    assert scene(totem=totem).until("Hero").strike(4) == 7
    assert flawed("witless", totem=totem).until("Hero").strike(4) == 4


@pytest.mark.parametrize(
    ("cost", "x", "dice", "afraid"),
    [(17, 15, [9], True), (17, 15, [10], False), (16, 15, [], False), (17, 16, [], False)],
)
def test_spell_shy_fears_a_great_ability_nearby(cost, x, dice, afraid):
    spell = {"name": "Ward", "cost": f"{cost} clubs", "effects": {"inflict": "dodging"}}
    foe = {"at": (x, 5), "stats": {"spirit": 30}, "abilities": [spell]}
    table = flawed("spell_shy", foe=foe).until("Foe").do("ability", dice=dice).settle()
    assert ("frightened" in table["Hero"].effects) == afraid


def test_magic_averse_takes_up_no_magic_weapon():
    weapons = ["focus", {"from": "maul", "bonus": 1}, "rapier"]
    table = flawed("magic_averse", weapons=weapons).until("Hero").bonus("swap").settle()
    assert table.field("Hero", "held_weapons") == 0b100


def test_muddled_draws_its_weapon_and_its_consumable_at_random():
    held, used = set(), set()
    for seed in range(8):
        sheet = {"consumables": [mend(), mend(name="Tonic")], "current_hp": 5}
        table = flawed("muddled", weapons=["maul", "spear"], scenario={"seed": seed}, **sheet)
        held.add(table.field("Hero", "held_weapons"))
        table.until("Hero").bonus("consumable", item="Mend", dice=[3]).settle()
        used.add(table.last("roll").detail)
    assert (held, used) == ({1, 2}, {"Mend", "Tonic"})


def targets(flaw, user, **keys):
    sheet = {"abilities": [mend(**keys)], "current_hp": 5}
    allies = hero("Ally", (5, 6), **sheet), hero("Third", (5, 7), **sheet)
    table = flawed(flaw, *allies, **sheet).until(user)
    return {option.target for option in table.stage("ability")}


def test_magic_proof_takes_no_helpful_magic():
    assert targets("magic_proof", "Ally") == targets("magic_proof", "Hero") == {"Ally", "Third"}
    assert "Hero" in targets("magic_proof", "Ally", stat="social")


def test_magic_proof_never_finds_the_hidden():
    scenario = {"terrain": [{"at": [6, 5], "obscured": True}]}
    table = flawed("magic_proof", scenario=scenario).until("Foe").do("hide", dice=[1]).settle()
    assert "hidden" in table["Foe"].effects


@pytest.mark.parametrize(("die", "held"), [(9, 0), (10, 1)])
def test_cowed_sheathes_its_weapon_when_attacked(die, held):
    table = flawed("cowed").until("Foe")
    table.strike(1, die)
    assert table.field("Hero", "held_weapons") == held
    assert bool(table.until("Hero").offers("swap")) != held


def test_repellent_suffers_for_each_creature_in_its_zone():
    table = flawed("repellent", hero("Near", (5, 7)), hero("Far", (5, 8)))
    assert table.until("Hero", dice=[2, 4])["Hero"].damage_taken == 6


def test_repellent_has_disadvantage_on_stealth():
    scenario = {"terrain": [{"at": [5, 5], "obscured": True}]}
    table = flawed("repellent", foe=FAR, scenario=scenario).until("Hero")
    assert "hidden" not in table.bonus("hide", dice=[19, 2, 10]).settle()["Hero"].effects


@pytest.mark.parametrize(("x", "heard"), [(8, True), (9, False)])
def test_soft_spoken_is_unheard_beyond_3_m(x, heard):
    assert bool(flawed("soft_spoken", foe={"at": (x, 5)}).until("Hero").offers("taunt")) == heard


def test_soft_spoken_fails_deception():
    table = flawed("soft_spoken", hero("Ally", (5, 6)), stats={"social": 14}).until("Hero")
    assert "flattered" not in table.bonus("flatter").settle()["Ally"].effects


@pytest.mark.parametrize(("y", "dice"), [(15, [6, 2, 7]), (0, [2])])
def test_crowd_shy_with_more_than_three_nearby(y, dice):
    others = hero("A", (1, 1)), hero("B", (2, 1)), hero("C", (15 if y else 16, y))
    assert flawed("crowd_shy", *others).until("Hero").strike(*dice) == 2


def test_uncooperative_has_no_social_token():
    assert flawed("uncooperative", race="human", tokens=True).field("Hero", "tokens:social") == 0


def test_outsider_and_its_allies_do_not_target_each_other():
    assert targets("outsider", "Ally") == {"Ally", "Third"}
    sheet = {"abilities": [mend()]}
    table = flawed("outsider", hero("Ally", (5, 6), current_hp=5), **sheet).until("Hero")
    assert not table.offers("ability")
