"""The bundled totem of each pattern. The one that changes a roll is with the stock totems."""

import pytest

from support.powers import cast, harm, has, next_turn, verbs
from support.table import hero, npc
from support.totems import CLUBS, bearing, feed, hand

QUICK, FREE = "quick_ability", "free_ability"


def one(suit):
    return [f"9 of {suit}"]


def wearing(totem, suit, item, *dice, verb=QUICK, cell=None, **more):
    table = bearing(totem, one(suit), **more)
    return feed(table, verb, one(suit)[0], *dice, item=item, **({"cell": cell} if cell else {}))


def items(table, verb):
    return {each.item for each in table.offers(verb)}


def menagerie(suit="spades", **more):
    return wearing("paper-menagerie", suit, f"Paper menagerie ({suit})", 1, cell=(5, 7), **more)


@pytest.mark.parametrize(
    ("suit", "beast"),
    [("spades", "lynx"), ("hearts", "crane"), ("diamonds", "wasp"), ("clubs", "tortoise")],
)
def test_paper_menagerie_calls_the_one_companion_of_its_suit(suit, beast):
    table = menagerie(suit)
    standing = {name for name, each in table.battle.roster().items() if each.status == "standing"}
    assert standing == {"Hero", "Foe", f"Paper {beast} 1"}
    assert hand(table, "blocked_cards") == one(suit)
    assert not items(table, QUICK)


def test_unblock_card_sends_the_companion_away_in_a_later_turn():
    table = menagerie()
    assert "unblock_card" not in verbs(table)
    next_turn(table, "Hero").do("unblock_card")
    assert table["Paper lynx 1"].status == "absent"
    assert "9 of spades" in hand(table)
    assert "Paper menagerie (spades)" in items(table, QUICK)


def test_card_blocked_comes_back_once_its_companion_is_dead():
    table = next_turn(menagerie(foe={"stats": {"strength": 30}}), "Foe")
    table.strike(7, target="Paper lynx 1")
    next_turn(table, "Hero")
    assert (hand(table, "blocked_cards"), "9 of spades" in hand(table)) == ([], True)
    assert "Paper menagerie (spades)" not in items(table, QUICK)


def test_card_blocked_ends_as_its_owner_falls():
    table = next_turn(menagerie(own={"hp": 5}, allies=[hero("Ally", (1, 1))]), "Foe")
    table.strike(7, target="Hero")
    assert (table["Paper lynx 1"].status, hand(table, "blocked_cards")) == ("absent", [])


def test_four_skins_makes_a_bear_hit_harder_and_walk_less():
    table = wearing("four-skins", "clubs", "Bear skin")
    assert table.strike(4) == 4 + 2
    assert max(each.cell[0] for each in table.stage("move")) == 5 + 10 - 3
    assert next_turn(table, "Foe").strike(6) == 6 - 2


@pytest.mark.parametrize(
    ("suit", "skin", "weakness"),
    [
        ("spades", "Panther", "bludgeoning"),
        ("hearts", "Stag", "piercing"),
        ("diamonds", "Salamander", "ice"),
    ],
)
def test_bolstered_by_a_form_it_has_a_weakness_until_it_unblocks(suit, skin, weakness):
    foe = {"weapons": [{"from": "flail", "type": weakness}]}
    table = wearing("four-skins", suit, f"{skin} skin", foe=foe)
    assert next_turn(table, "Foe").strike(3) == 6
    next_turn(table, "Hero").do("unblock_card")
    assert next_turn(table, "Foe").strike(3) == 3


def test_storm_jar_bottles_a_spark_for_each_hit_and_throws_them():
    table = feed(bearing("storm-jar"), FREE, "2 of clubs")
    table.strike(4)
    assert "Thunderclap" not in items(table, QUICK)
    table.strike(4, verb="second_attack")
    cast(next_turn(table, "Hero"), 3, 5, verb=QUICK, item="Thunderclap", payer="bonus_action")
    assert (harm(table), table.last("note", "charges").amount) == (4 + 4 + 3 + 5, 0)


def test_charges_need_a_blocked_card_and_stop_at_the_cap():
    table = bearing("storm-jar")
    table.strike(4)
    assert not table.events("note", "charges")
    feed(table, FREE, "2 of clubs").strike(1, verb="second_attack")
    for _ in range(2):
        next_turn(table, "Hero").strike(4)
        table.strike(4, verb="second_attack")
    assert [each.amount for each in table.events("note", "charges")] == [1, 2, 3]


def test_charges_pay_a_cost():
    totem = [
        {"cost": "block", "effects": [{"gather": 4}, {"charge": 3}]},
        {"name": "Zap", "cost": {"charges": 2}, "effects": {"damage": "5 fire"}},
    ]
    table = cast(feed(bearing({"triggers": totem}), FREE, 1), verb=FREE, item="Zap")
    assert (harm(table), items(table, FREE)) == (5, set())


def indebted(cards):
    table = bearing("ink-of-debts").do("attack", dice=[4]).until("Hero", "reaction", "aftermath")
    return feed(table, "reaction_ability", cards)


def test_ink_of_debts_is_called_in_for_a_d6_a_mark():
    table = cast(indebted(3), 1, 2, 6, verb=QUICK, payer="bonus_action")
    assert (harm(table), has(table, "Foe", "marks")) == (4 + 1 + 2 + 6, False)


def test_marks_stack_and_are_exploited():
    table = indebted(1).bonus("second_attack", dice=[4]).until("Hero", "reaction", "aftermath")
    feed(table, "reaction_ability", 2)
    assert (harm(table), table.last("note", "marks").amount) == (4 + 4 + 1, 3)


def test_living_map_burns_its_ground_for_two_rounds():
    table = wearing("living-map", "diamonds", "Draw embers", cell=(9, 5), foe={"at": [9, 5]})
    next_turn(next_turn(table, "Hero", 3), "Hero", 4)
    assert harm(next_turn(table, "Hero")) == 3 + 4


def test_ghost_forge_arms_its_owner_with_the_weapon_of_the_suit():
    table = wearing("ghost-forge", "clubs", "Ghost forge (clubs)", verb=FREE)
    assert (table.strike(11), table.last("attack").detail) == (11 + 2, "Ghost maul")
    assert "9 of clubs" not in hand(table)


def test_conjured_weapon_cannot_be_drawn_and_fades_after_three_turns():
    assert "swap" not in verbs(bearing("ghost-forge"))
    table = wearing("ghost-forge", "spades", "Ghost forge (spades)", verb=FREE)
    sides = []
    for _ in range(4):
        next_turn(table, "Hero").strike(1)
        sides.append(table.last("attack").sides)
    assert sides == [10, 10, 10, 8]


def test_held_breath_gives_the_action_back_in_a_later_turn():
    table = feed(bearing("held-breath"), "ability", "2 of clubs")
    assert "attack" not in verbs(table)
    next_turn(table, "Hero").strike(4)
    assert "attack" not in verbs(table)
    assert table.do("unblock_card").strike(5) == 5


def test_stored_action_is_lost_as_its_owner_falls():
    table = bearing("held-breath", own={"hp": 5}, allies=[hero("Ally", (1, 1))])
    next_turn(feed(table, "ability", "2 of clubs"), "Foe").strike(7)
    assert not has(table, "Hero", "stored_action")
    assert not table.events("note", "regain")


def test_mood_lantern_frightens_those_near_who_fail_their_save():
    others = [npc("Brave", (7, 7)), npc("Far", (12, 5))]
    table = wearing("mood-lantern", "spades", "Dread", 11, 12, others=others)
    assert [has(table, name, "frightened") for name in ("Foe", "Brave", "Far")] == [1, 0, 0]


def test_radiating_repeats_an_aura_as_each_turn_starts_until_it_is_unblocked():
    table = wearing("mood-lantern", "hearts", "Comfort", 2, own={"current_hp": 50})
    next_turn(table, "Hero", 3).do("unblock_card")
    assert next_turn(table, "Hero")["Hero"].hp == 50 + 2 + 3


def test_hampered_by_gloom_a_foe_attacks_with_disadvantage():
    table = next_turn(wearing("mood-lantern", "clubs", "Gloom", 3), "Foe")
    assert table.strike(7, 2, 6) == 2


@pytest.mark.parametrize(
    ("dice", "own", "dealt", "cards"),
    [([1, 4], 4, 0, 2), ([4, 5], 0, 5, 3), ([5, 1, 2], 0, 3, 2), ([6, 1, 2, 3, 4], 0, 10, 2)],
)
def test_wheel_of_fools_does_what_its_die_says(dice, own, dealt, cards):
    table = feed(bearing("wheel-of-fools"), QUICK, CLUBS[0], *dice)
    assert (harm(table, "Hero"), harm(table), len(hand(table))) == (own, dealt, cards)


def test_random_table_inflicts_a_condition():
    assert has(feed(bearing("wheel-of-fools"), QUICK, CLUBS[0], 3), "Foe", "prone")
