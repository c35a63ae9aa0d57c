"""A pending decision in words: a title, and what is being asked."""

from __future__ import annotations

from ...rules import Battle, Decision
from ...rules.cardenveil.cards.deck import Hand
from ...rules.cardenveil.characters.stats import SUITS
from ...rules.language import Phrase, tr
from ...rules.naming import Names, capitalised

_TITLES = {
    "turn": Phrase("Turn", "Tour"),
    "reaction": Phrase("Reaction", "Réaction"),
    "special": Phrase("Legendary action", "Action légendaire"),
    "order": Phrase("Order of play", "Ordre de jeu"),
    "roll": Phrase("Roll", "Jet"),
}
_STAGES = {
    "target": Phrase("Choose a target.", "Choisissez une cible."),
    "destination": Phrase("Choose a cell.", "Choisissez une case."),
    "area": Phrase("Choose where to aim.", "Choisissez où viser."),
    "detail": Phrase("Choose how.", "Choisissez comment."),
    "order": Phrase("Who plays next?", "Qui joue ensuite ?"),
    "turn": Phrase(
        "Choose, or click the map to move or attack.", "Choisissez, ou cliquez sur la carte."
    ),
}
_DETAILS = {
    "discard": Phrase("Discard a card.", "Défaussez une carte."),
    "held_advantage": Phrase("How many advantages to hold back?", "Combien d'avantages réserver ?"),
}
_TRIGGERS = {
    "damage_roll": Phrase(
        "{source} is about to deal {amount} damage.", "{source} va infliger {amount} dégâts."
    ),
    "aftermath": Phrase("{source} has just attacked.", "{source} vient d'attaquer."),
    "leaving_zone": Phrase("{source} is moving off.", "{source} quitte sa case."),
    "entering_zone": Phrase("{source} is coming near.", "{source} s'approche."),
    "stepped": Phrase("{source} has moved.", "{source} s'est déplacé."),
    "acted": Phrase("{source} has acted.", "{source} vient d'agir."),
    "provoked": Phrase("{source} leaves an opening.", "{source} laisse une ouverture."),
    "attacked": Phrase("{source} attacks {target}.", "{source} attaque {target}."),
    "hit": Phrase(
        "{source} hits {target} with {amount}.", "{source} touche {target} avec {amount}."
    ),
    "damaged": Phrase("{source} has wounded {target}.", "{source} a blessé {target}."),
    "failed_save": Phrase(
        "{target} has failed a saving throw against {source}, needing {amount}.",
        "{target} rate son jet de sauvegarde contre {source}, pour {amount} requis.",
    ),
    "coordination": Phrase(
        "Coordination grants a free reaction.", "Coordination accorde une réaction gratuite."
    ),
    "overrun": Phrase(
        "{source} is about to overrun {target}.", "{source} va tenter de renverser {target}."
    ),
    "turn_ended": Phrase("{source}'s turn has ended.", "Le tour {source:de} vient de finir."),
    "lair": Phrase("The lair may act.", "L'antre peut agir."),
    "dominated": Phrase("{source} may try to break free.", "{source} peut tenter de se libérer."),
}
_AFFLICTION = Phrase(
    "{source} is about to inflict {rule} on {target}.",
    "{source} va infliger l'état {rule} à {target}.",
)
_RIDER = Phrase(
    "{source} may use {rule} on {target}.", "{source} peut employer {rule} sur {target}."
)


def title(decision: Decision, names: Names) -> str:
    if decision.trigger == "lair":
        return names.rule("lair_action")
    if decision.trigger in ("discard", "cards"):
        return tr("Cards", "Cartes")
    items = {option.item for option in decision.options if option.verb != "pass"}
    if decision.kind not in _TITLES and len(items) == 1 and None not in items:
        return capitalised(names.thing(items.pop() or ""))
    if decision.trigger in ("intervention", "precipitation") or decision.kind not in _TITLES:
        return names.rule(decision.trigger)
    return (
        names.rule(decision.trigger)
        if decision.trigger == "dominated"
        else _TITLES[decision.kind]()
    )


def prompt(battle: Battle, decision: Decision, names: Names) -> str:
    question, trigger = decision.question, decision.trigger
    source, target = (
        names.creature(battle.actors[index].name) if index >= 0 else ""
        for index in (question.source, question.target)
    )
    if decision.kind == "roll":
        values = {"n": question.amount, "rule": names.rule(trigger)}
        return tr("Roll a d{n}: {rule}.", "Lancez un d{n} : {rule}.", **values)
    if trigger == "declaration":
        return _declared(battle, battle.actors[question.source].name, names)
    if isinstance(question, Hand) and question.ability is not None:
        return tr(
            "{ability} costs {price}. A card of another suit is worth 1.",
            "{ability} coûte {price}. Une carte d'une autre couleur vaut 1.",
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
    return tr("{n} in {suit}", "{n} en {suit}", n=worth, suit=names.rule(suit))


def _declared(battle: Battle, source: str, names: Names) -> str:
    who = names.creature(source)
    for event in reversed(battle.events):
        if event.kind in ("declare", "react") and event.actor == source:
            what = names.thing(event.detail) if event.detail else names.rule(event.rule)
            if event.target:
                what += f" → {names.creature(event.target)}"
            elif event.cells:
                what += f" → {list(event.cells[0])}"
            return tr("{who} declares: {what}.", "{who} déclare : {what}.", who=who, what=what)
    return tr("{who} is about to act.", "{who} va agir.", who=who)
