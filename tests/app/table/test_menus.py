import re
from random import Random

import pytest

from estoc.agents import make_agent
from estoc.app.table.menus import covered, menu
from estoc.rules import Battle, load_scenario
from estoc.rules.language import speaking
from estoc.rules.referee.corrections import with_condition, with_position

HALL = "\n".join(["#" * 32, *["#" + "." * 30 + "#"] * 13, "#" * 32])


def duel(ruleset, hero, foe):
    """On the hero's first turn, with the foe far away."""
    sides = {
        "party": [hero | {"name": "A", "at": [2, 7]}],
        "foes": [foe | {"name": "B", "at": [20, 7]}],
    }
    battle = Battle(load_scenario({"ruleset": ruleset, "map": HALL, "sides": sides}), events=True)
    while (battle.decision.kind, battle.decision.actor) != ("turn", "A"):
        battle.choose(0)
    return battle


def cardenveil():
    return duel("cardenveil", {"weapons": ["dagger"]}, {"hp": 200, "weapons": ["dagger"]})


def wizard():
    return duel("srd52", {"from": "wizard-5"}, {"from": "ogre", "hp": 200})


def take(battle, **wanted):
    options = [option._asdict() for option in battle.decision.options]
    battle.choose(next(n for n, each in enumerate(options) if wanted.items() <= each.items()))


def missing(battle):
    return {each.label: each.reason for each in menu(battle, True).unavailable}


def test_options_are_grouped_by_what_pays():
    options = menu(cardenveil(), True).options
    assert {each.group for each in options if each.verb == "dash"} == {"action", "bonus_action"}
    assert {each.verb: each.group for each in options}["move"] == "move"


def test_the_reason_follows_what_really_bars_an_attack():
    battle = cardenveil()
    assert missing(battle)["Attack"] == "No valid target in range"
    battle = with_position(battle, "B", (3, 7))
    assert "Attack" not in missing(battle)
    take(battle, verb="dodge")
    while battle.decision.kind != "turn":
        battle.choose(0)
    assert missing(battle)["Attack"] == "No action left"
    with speaking("fr"):
        assert missing(battle)["Attaquer"] == "Plus d'action"


def test_the_condition_that_bars_a_move_is_named():
    assert missing(with_condition(cardenveil(), "A", "prone"))["Move"].endswith(": Prone")
    assert missing(with_condition(wizard(), "A", "restrained"))["Move"].endswith(": Restrained")


def test_a_hand_that_is_short_of_the_price_is_counted():
    hero = {"abilities": ["skewer"], "cards": ["2 of hearts"], "weapons": ["dagger"]}
    battle = duel("cardenveil", hero, {"hp": 200})
    # A Strength of 10 takes nothing off the price, and no one card is worth as much.
    assert missing(battle)["Skewer"].startswith("Costs 14 in Spades, and the hand holds ")
    with speaking("fr"):
        assert missing(battle)["Embrocher"].startswith("Coûte 14 en Pique, ")


def test_an_ability_shows_its_price_in_cards():
    hand = ["king of spades", "queen of spades", "jack of spades"]
    hero = {"abilities": ["skewer"], "cards": hand, "weapons": ["dagger"], "stats": {"force": 12}}
    battle = with_position(duel("cardenveil", hero, {"hp": 200}), "B", (3, 7))
    prices = {each.label: each.price for each in menu(battle, True).options}
    assert (prices["Skewer"], prices["Dodge"]) == ("12 in Spades", None)  # 14, less 12 - 10
    take(battle, item="Skewer")
    while battle.decision.trigger != "cards":
        battle.choose(0)
    assert menu(battle, True).prompt.startswith("Skewer costs 12 in Spades.")


@pytest.mark.parametrize(
    ("trigger", "prompt"),
    [
        (
            "failed_save",
            r"(?!Dragon)\w+ rate son jet de sauvegarde contre Dragon, pour \d+ requis\.",
        ),
        ("turn_ended", r"Le tour d(e |')(?!Dragon)\w+ vient de finir\."),
        ("lair", r"L'antre peut agir\."),
    ],
)
def test_a_prompt_says_who_does_what_to_whom(trigger, prompt):
    battle, random = Battle(load_scenario("dragon-lair"), 4, events=True), Random(0)
    while battle.decision.trigger != trigger:
        battle.choose(random.randrange(len(battle.decision.codes)))
    with speaking("fr"):
        assert re.fullmatch(prompt, menu(battle, False).prompt)


def test_a_boss_is_told_which_condition_it_may_break():
    trip = {"name": "Trip", "range": 30, "effects": [{"inflict": "prone"}]}
    battle = duel("cardenveil", {"abilities": [trip]}, {"from": "dragon", "abilities": []})
    take(battle, item="Trip")
    while battle.decision.trigger != "prone":
        battle.choose(0)
    assert menu(battle, False).prompt == "A is about to inflict Prone on B."


def test_a_second_slot_in_a_turn_is_explained():
    battle = wizard()
    take(battle, item="Fireball")
    while battle.decision.kind != "turn":
        battle.choose(0)
    assert missing(battle)["Fireball"] == "No action left"
    assert missing(battle)["Misty Step"].startswith("One spell slot")


def test_the_previewed_area_is_the_one_that_goes_off():
    battle = wizard()
    take(battle, item="Fireball")
    index = [option.cell for option in battle.decision.options].index((18, 7))
    area = covered(battle, index)
    assert (16, 7) in area.cells
    assert (23, 7) not in area.cells  # a radius of 20 feet is 4 cells
    assert area.caught == ["B"]
    battle.choose(index)
    assert [list(event.cells) for event in battle.events if event.kind == "area"] == [area.cells]


@pytest.mark.parametrize(
    "name", ["dragon-lair", "srd52-red-dragon", "srd35-crypt", "chroniques-crypt"]
)
def test_every_decision_is_worded_and_its_shortcuts_hold(name):
    battle, random = Battle(load_scenario(name), 2, events=True), Random(2)
    brute, causes = make_agent("brute"), set()
    for step in range(120):
        if battle.decision is None:
            break
        with speaking("fr" if step % 2 else "en"):
            shown = menu(battle, True)
        assert shown.title
        assert shown.prompt
        offered = {(each.verb, each.item) for each in shown.options}
        assert not offered & {(each.verb, each.item) for each in shown.unavailable}
        labels = [(each.group, each.label) for each in shown.options]
        assert len(set(labels)) == len(labels), [x for x in labels if labels.count(x) > 1]
        causes |= {each.cause for each in shown.unavailable}
        for shortcut in random.sample(shown.shortcuts, min(2, len(shown.shortcuts))):
            check_shortcut(battle.clone(), shortcut)
        wander = random.random() < 0.5
        battle.choose(random.randrange(len(labels)) if wander else brute.choose(battle))
    assert {"spent", "no_target"} <= causes


def check_shortcut(battle, shortcut):
    seen = len(battle.events)
    battle.choose(shortcut.option)
    for stage in shortcut.then:
        battle.choose(stage)
    while len(battle.events) == seen:
        battle.choose(0)
    declared = next(event for event in battle.events[seen:] if event.kind == "declare")
    assert (declared.target, declared.cells[:1]) == (
        shortcut.target,
        (shortcut.cell,) if shortcut.cell else (),
    )
