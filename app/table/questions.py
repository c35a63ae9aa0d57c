"""A pending decision in words: a title, and what is being asked."""

from ...rules import Battle, Decision
from ...rules.cardenveil.cards.deck import Hand
from ...rules.cardenveil.characters.stats import SUITS
from ...rules.language import Phrase, tr
from ...rules.naming import Names, capitalised

_TITLES = {
    "turn": Phrase("Turn"),
    "reaction": Phrase("Reaction"),
    "special": Phrase("Legendary action"),
    "order": Phrase("Order of play"),
    "roll": Phrase("Roll"),
}
_STAGES = {
    "target": Phrase("Choose a target."),
    "destination": Phrase("Choose a cell."),
    "area": Phrase("Choose where to aim."),
    "detail": Phrase("Choose how."),
    "order": Phrase("Who plays next?"),
    "turn": Phrase("Choose, or click the map to move or attack."),
}
_DETAILS = {
    "discard": Phrase("Discard a card."),
    "token_draw": Phrase("Spend an Agilité token to draw from a chosen suit?"),
    "feed_totem": Phrase("Choose what feeds the totem."),
    "held_advantage": Phrase("How many advantages to hold back?"),
}
_TRIGGERS = {
    "damage_roll": Phrase("{source} is about to deal {amount} damage."),
    "tokens": Phrase("{source} hits {target} for {amount}. Spend tokens?"),
    "aftermath": Phrase("{source} has just attacked."),
    "leaving_zone": Phrase("{source} is moving off."),
    "entering_zone": Phrase("{source} is coming near."),
    "stepped": Phrase("{source} has moved."),
    "acted": Phrase("{source} has acted."),
    "provoked": Phrase("{source} leaves an opening."),
    "attacked": Phrase("{source} attacks {target}."),
    "hit": Phrase("{source} hits {target} with {amount}."),
    "damaged": Phrase("{source} has wounded {target}."),
    "failed_save": Phrase("{target} has failed a saving throw against {source}, needing {amount}."),
    "tested": Phrase("{source} has rolled against {amount}, and the roll may still be changed."),
    "die_cast": Phrase("{source}'s die shows {amount}, and may still be changed."),
    "automatic_ability": Phrase("{source} has the chance to use a power."),
    "coordination": Phrase("Coordination grants a free reaction."),
    "overrun": Phrase("{source} is about to overrun {target}."),
    "turn_ended": Phrase("{source}'s turn has ended."),
    "occasion": Phrase("{source} has the chance to use a power."),
    "lair": Phrase("The lair may act."),
    "dominated": Phrase("{source} may try to break free."),
}
_AFFLICTION = Phrase("{source} is about to inflict {rule} on {target}.")
_RIDER = Phrase("{source} may use {rule} on {target}.")


def title(decision: Decision, names: Names) -> str:
    if decision.trigger == "lair":
        return names.rule("lair_action")
    if decision.trigger in ("discard", "feed_totem", "cards", "token_draw"):
        return tr("Cards")
    if decision.trigger == "tokens":
        return tr("Tokens")
    items = {option.item for option in decision.options if option.verb != "pass"}
    if decision.kind not in _TITLES and len(items) == 1 and None not in items:
        return capitalised(names.thing(items.pop() or ""))
    is_named = decision.trigger in ("intervention", "precipitation", "dominated")
    if is_named or decision.kind not in _TITLES:
        return names.rule(decision.trigger)
    return _TITLES[decision.kind]()


def prompt(battle: Battle, decision: Decision, names: Names) -> str:
    question, trigger = decision.question, decision.trigger
    source, target = (
        names.creature(battle.actors[index].name) if index >= 0 else ""
        for index in (question.source, question.target)
    )
    if decision.kind == "roll":
        return tr("Roll a d{n}: {rule}.", n=question.amount, rule=names.rule(trigger))
    if trigger == "declaration":
        return _declared(battle, battle.actors[question.source].name, names)
    if isinstance(question, Hand) and question.ability is not None:
        return tr(
            "{ability} costs {price}. A card of another suit is worth 1.",
            ability=names.thing(question.ability.name),
            price=price(SUITS[question.ability.suit].id, question.amount, names),
        )
    if trigger in _DETAILS:
        return _DETAILS[trigger](amount=question.amount)
    if trigger in _TRIGGERS and decision.kind not in _STAGES:
        return _TRIGGERS[trigger](source=source, target=target, amount=question.amount)
    if decision.kind in _STAGES:
        return _STAGES[decision.kind]()
    if not (source and target):
        return names.rule(trigger)
    # What is left is named after its rule: a condition that may be broken, or an attack's rider.
    phrase = _RIDER if question.source == decision.creature.index else _AFFLICTION
    return phrase(source=source, target=target, rule=names.rule(trigger))


def price(suit: str, worth: int, names: Names) -> str:
    return tr("{n} in {suit}", n=worth, suit=names.rule(suit))


def _declared(battle: Battle, source: str, names: Names) -> str:
    who = names.creature(source)
    for event in reversed(battle.events):
        if event.kind in ("declare", "react") and event.actor == source:
            what = names.thing(event.detail) if event.detail else names.rule(event.rule)
            if event.target:
                what += f" → {names.creature(event.target)}"
            elif event.cells:
                what += f" → {list(event.cells[0])}"
            return tr("{who} declares: {what}.", who=who, what=what)
    return tr("{who} is about to act.", who=who)
