"""Totems that players write: their words, their errors, their secrets, and the agents' use."""

import re
from pathlib import Path
from random import Random

import pytest
import yaml

from estoc.agents import make_agent
from estoc.rules.cardenveil.cards.reserves import crystallise
from estoc.rules.cardenveil.totems.feeding import feeding_of
from estoc.rules.loading.errors import InputError
from support import conformance as checks
from support.powers import harm, knowing, next_turn, power, verbs
from support.totems import bearing, feed, hand

MANUAL = Path(__file__).parents[4] / "docs" / "cardenveil-totems.md"
EMBER = {"cost": ["bonus_action", "discard"], "effects": {"damage": "1 fire", "per": "value"}}


def own(**trigger):
    return {"name": "Mine", "triggers": trigger}


def picked(table):
    return table.decision.options[make_agent("tactician", 0).choose(table.battle)]


def test_a_totem_in_french_follows_the_cards_suit_and_value():
    totem = yaml.safe_load("""
        nom: Braise
        déclencheurs:
          coût: [action bonus, défausse, au moins: 5]
          par couleur:
            carreau: {dégâts: 2 feu, par: valeur}
            pique: {inflige: à terre}
    """)
    table = bearing(totem, ["dame de carreau", "4 de pique"], seed=1)
    assert hand(table).count("4 of spades") == 1
    feed(table, "quick_ability", "Queen of diamonds", item="Braise (diamonds)")
    assert harm(table) == 2 * 12


def test_a_card_that_is_too_low_or_of_another_suit_feeds_nothing():
    cost = ["reaction", "discard", {"suit": "hearts", "at_least": 5}]
    totem = own(when="attacked", cost=cost, effects="negate")
    for cards, offered in ((["4 of hearts", "9 of clubs"], False), (["5 of hearts"], True)):
        table = bearing(totem, cards, first="Foe").do("attack")
        assert ("reaction_ability" in verbs(table)) == offered


def test_the_suits_share_a_limit_in_a_round():
    table = bearing("ghost-forge", ["9 of clubs", "9 of spades"])
    feed(table, "free_ability", "9 of clubs", item="Ghost forge (clubs)")
    assert "free_ability" not in verbs(table)


def test_a_crystallised_card_feeds_no_totem():
    battle = bearing("held-breath", [], first="Foe").battle
    owner = battle.creatures[0]
    crystallise(battle, owner, 5)
    assert not feeding_of(owner.abilities[0]).can_pay(battle, owner)


def test_a_blocked_card_leaves_no_trace_that_a_foe_could_read():
    seen = []
    for card, other in (("2 of clubs", "9 of hearts"), ("9 of hearts", "2 of clubs")):
        table = next_turn(feed(bearing("storm-jar", [card, other]), "free_ability", card), "Foe")
        checks.check_a_fork_keeps_the_options(table.battle, Random(0))
        seen.append(checks.state(table.battle.fork(3)))
    assert seen[0] == seen[1]


def test_the_tactician_gives_up_the_card_that_its_abilities_need_least():
    bolt = knowing(power({"damage": "30 fire"}, cost="20 hearts"))
    table = bearing("wheel-of-fools", ["king of hearts", "king of clubs"], bolt)
    assert "hearts" not in picked(table.bonus("quick_ability")).detail


def test_the_tactician_feeds_a_high_card_where_its_value_counts():
    table = bearing(own(**EMBER), ["2 of hearts", "king of clubs"]).bonus("quick_ability")
    assert picked(table).detail == "King of clubs"


def test_the_tactician_buys_a_critical_with_spare_cards_but_not_a_point_with_a_king():
    assert len(picked(bearing("amplified-damage").do("attack", dice=[5])).detail.split("+")) == 3
    bolt = knowing(power({"damage": "60 fire"}, cost="26 hearts"))
    table = bearing("amplified-damage", ["king of hearts", "queen of hearts"], bolt)
    assert not re.search("King|Queen", picked(table.do("attack", dice=[2])).detail or "")


def test_the_tactician_releases_a_stored_action_only_to_strike():
    for at, verb in (([6, 5], "unblock_card"), ([23, 15], "pass")):
        table = feed(bearing("held-breath", foe={"at": at}, own={"speed": 0}), "ability", 1)
        next_turn(table, "Hero").do("dodge").settle()
        if "dash" in verbs(table):
            table.bonus("dash").settle()
        assert picked(table).verb == verb


def test_the_manuals_totems_load():
    blocks = re.findall(r"```yaml\n(totems:.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    assert blocks
    for block in blocks:
        totems = yaml.safe_load(block)["totems"]
        for name in totems:
            assert bearing(name, totems=totems).battle.creatures[0].plays_cards


HARM = {"damage": "3 fire"}


@pytest.mark.parametrize(
    ("trigger", "words"),
    [
        ({"cost": "block", "effects": HARM}, "`block` needs an effect that lasts"),
        ({"cost": {"block": 2}, "effects": {"gather": 2}}, "block: "),
        ({"cost": ["block", "discard"], "effects": HARM}, "`discard` or `block`, once"),
        ({"cost": {"discard": "any"}, "effects": HARM}, "needs an effect with `per"),
        ({"cost": {"discard": "some"}, "effects": HARM}, "choose from any, hand"),
        ({"cost": ["discard", "5 hearts"], "effects": HARM}, "not both"),
        ({"cost": "action", "effects": HARM | {"per": "card"}}, "counting cards needs"),
        ({"cost": "discard", "effects": HARM | {"per": "crd"}}, "did you mean 'card'"),
        ({"cost": "discard", "effects": {"store": "action"}}, "`store` needs `block`"),
        ({"cost": "block", "effects": [HARM, "radiate"]}, "`radiate` needs an aura"),
        ({"cost": "discard", "effects": {"sway": 1}}, "goes alone, with `when`"),
        ({"when": "rolling", "cost": "discard", "effects": HARM}, "goes alone, with `when`"),
        ({"cost": "action", "by_suit": {"hearts": HARM}}, "needs `discard` or `block`"),
        ({"cost": "discard", "by_suit": {"harts": HARM}}, "did you mean 'hearts'"),
        ({"cost": "discard", "by_suit": ["hearts"]}, "must be written as `key: value`"),
        (
            {"cost": ["discard", {"uses": 1}], "by_suit": {"hearts": HARM}},
            "does not go with `by_suit`",
        ),
        ({"cost": "discard", "by_suit": {"hearts": HARM, "cœur": HARM}}, "twice"),
        ({"cost": "discard", "effects": {"table": [HARM]}}, "from 2 to 20 results"),
        ({"cost": "discard", "effects": {"table": [HARM, "leap"]}}, "a table cannot `leap`"),
        ({"cost": "discard", "effects": {"charge": 1}}, "an effect that can `gather`"),
        ({"cost": "discard", "effects": {"conjure": "swrod"}}, "unknown weapon"),
    ],
)
def test_a_faulty_totem_is_refused(trigger, words):
    with pytest.raises(InputError, match=re.escape(words)):
        bearing(own(**trigger))
