"""A hero with a totem. Its flail is a plain d8, and every score is 10."""

from estoc.rules import load_scenario
from estoc.rules.cardenveil.cards.deck import card_names
from estoc.rules.loading.content import bundled_definitions

from .powers import scene

CLUBS = ["2 of clubs", "3 of clubs"]


def totems_scenario(third):
    """A short brawl with a third of the bundled totems, on both sides so that each has secrets."""
    sides = {"party": [], "foes": []}
    for place, totem in enumerate(list(bundled_definitions("cardenveil", "totems"))[third::3]):
        sheet = {"name": totem, "totem": totem, "hp": 16, "npc": place == 3, "tokens": False}
        sheet |= {"weapons": ["shortsword"], "at": [2 + place % 2 * 2, place]}
        sides["foes" if place % 2 else "party"].append(sheet)
    floor = "\n".join(["." * 7] * 5)
    return load_scenario({"ruleset": "cardenveil", "map": floor, "round_limit": 5, "sides": sides})


def bearing(totem, cards=CLUBS, own=None, foe=None, **more):
    """Once its turn has started, the hero holds those cards and one that it has drawn."""
    return scene({"totem": totem, "cards": cards} | (own or {}), foe, **more)


def feed(table, verb, cards, *dice, **parts):
    """Use a totem, with nobody reacting. `cards` is their names, or how many."""
    payer = {"payer": "bonus_action"} if verb == "quick_ability" else {}
    table.do(verb, dice=dice, **payer, **parts)
    if table.decision.trigger == "feed_totem":
        table.do("feed_totem", detail=_named(table.decision.options, cards))
    return table.settle()


def change(table, cards, *dice):
    """Change the die that has just been cast."""
    return table.do("change_roll", dice=dice, detail=_named(table.offers("change_roll"), cards))


def hand(table, field="hand"):
    cards = table.field("Hero", field)
    return card_names(cards).split(" + ") if cards else []


def _named(options, cards):
    if isinstance(cards, str):
        return cards
    return next(each.detail for each in options if len(each.detail.split(" + ")) == cards)
