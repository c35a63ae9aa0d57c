"""A pending decision in words: a title, and what is being asked."""

from __future__ import annotations

from ...rules import Battle, Decision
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
    "cards": Phrase("Pay {amount} with cards.", "Payez {amount} avec des cartes."),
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
    "failed_save": Phrase("A saving throw has failed.", "Un jet de sauvegarde a échoué."),
    "turn_ended": Phrase("A turn has ended.", "Un tour vient de finir."),
    "lair": Phrase("The lair may act.", "Le repaire peut agir."),
    "dominated": Phrase("It may try to break free.", "Il peut tenter de se libérer."),
}


def title(decision: Decision, names: Names) -> str:
    if decision.trigger == "lair":
        return tr("Lair action", "Action de repaire")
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
    if trigger in _DETAILS:
        return _DETAILS[trigger](amount=question.amount)
    if trigger in _TRIGGERS and decision.kind not in _STAGES:
        return _TRIGGERS[trigger](source=source, target=target, amount=question.amount)
    if decision.kind in _STAGES:
        return _STAGES[decision.kind]()
    return names.rule(trigger) + (f" → {target}" if target else "")


def _declared(battle: Battle, source: str, names: Names) -> str:
    who = names.creature(source)
    for event in reversed(battle.events):
        if event.kind in ("declare", "react") and event.actor == source:
            what = names.thing(event.detail) if event.detail else names.rule(event.rule)
            what += f" → {names.creature(event.target)}" if event.target else ""
            return tr("{who} declares: {what}.", "{who} déclare : {what}.", who=who, what=what)
    return tr("{who} is about to act.", "{who} va agir.", who=who)
