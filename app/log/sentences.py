"""The sentences of a fight's log that depend on a rule or a state. The French needs no gender."""

from ...rules.language import Phrase

STATUS_CHANGES = {
    "standing": Phrase("{actor} is in the fight", "{actor} prend part au combat"),
    "down": Phrase("{actor} falls", "{actor} tombe"),
    "dead": Phrase("{actor} dies", "{actor} meurt"),
    "fled": Phrase("{actor} flees", "{actor} s'enfuit"),
    "surrendered": Phrase("{actor} surrenders", "{actor} se rend"),
    "absent": Phrase("{actor} leaves the fight", "{actor} quitte le combat"),
}
DOOR_CHANGES = {
    "open": Phrase("{actor} opens the door at {cell}", "{actor} ouvre la porte en {cell}"),
    "closed": Phrase("{actor} closes the door at {cell}", "{actor} ferme la porte en {cell}"),
    "broken": Phrase("{actor} breaks the door at {cell}", "{actor} enfonce la porte en {cell}"),
}
CORRECTIONS = {
    "hp": Phrase(
        "Correction: {subject} goes from {against} to {amount} hp",
        "Correction : {subject} passe de {against} à {amount} PV",
    ),
    "position": Phrase(
        "Correction: {subject} is at {cell}", "Correction : {subject} se trouve en {cell}"
    ),
    "condition": Phrase(
        "Correction: {subject} gains {rule}", "Correction : {subject} reçoit l'état {rule}"
    ),
    "cure": Phrase(
        "Correction: {subject} loses {rule}", "Correction : {subject} perd l'état {rule}"
    ),
}
# Notes on other rules read as the rule's name and its facts.
NOTES = {
    "boots": Phrase(
        "{actor}'s boots add {amount} to its speed",
        "Les bottes {actor:de} ajoutent {amount} à sa vitesse",
    ),
    "borrowed_round": Phrase(
        "{actor} borrows from the next round", "{actor} emprunte au round suivant"
    ),
    "boss_phase": Phrase("{actor} enters phase {amount}", "{actor} entre en phase {amount}"),
    "cards": Phrase("{actor} {detail}", "{actor} {detail}"),
    "fatigue": Phrase(
        "{actor} reaches fatigue level {amount}", "{actor} passe au niveau de fatigue {amount}"
    ),
    "granted_action": Phrase("{actor} gains {amount} {payer}", "{actor} gagne {amount} {payer}"),
    "light": Phrase(
        "{actor} adds its modifier, with two light weapons",
        "{actor} ajoute son modificateur, avec deux armes légères",
    ),
    "loading": Phrase("{actor}'s {detail} must be reloaded", "{actor} doit recharger : {detail}"),
    "long_climb": Phrase(
        "{actor} climbs on, and is not there yet", "{actor} poursuit son escalade, sans arriver"
    ),
    "negation": Phrase("{actor} foils {target}", "{actor} annule l'action {target:de}"),
    "off_hand": Phrase(
        "{actor} holds {detail} in the off hand", "{actor} tient en main secondaire : {detail}"
    ),
    "overpayment": Phrase(
        "{actor} overpays, raising the DC by {amount}",
        "{actor} surpaie, ce qui augmente la DC de {amount}",
    ),
    "recharge": Phrase(
        "{actor} rolls {amount} to recharge: {detail}",
        "{actor} obtient {amount} au jet de recharge : {detail}",
    ),
    "regain": Phrase("{actor} regains {amount} {payer}", "{actor} récupère {amount} {payer}"),
    "regeneration_stopped": Phrase(
        "{actor} will not regenerate on its next turn",
        "{actor} ne se régénérera pas à son prochain tour",
    ),
    "squeezing": Phrase(
        "{actor} squeezes through a narrow place", "{actor} se faufile dans un passage étroit"
    ),
    "thrown": Phrase("{actor} no longer has {detail}", "{actor} n'a plus son arme : {detail}"),
    **dict.fromkeys(
        ("two_handed", "versatile"),
        Phrase("{actor} holds {detail} in both hands", "{actor} tient à deux mains : {detail}"),
    ),
}


def french_damage(name: str, amount: int) -> str:
    """What follows `dégâts`: the books name some types by an adjective, others by a noun."""
    word, several = name.lower(), amount > 1
    if "létal" in word or "létaux" in word:
        return "non létaux" if several else "non létal"
    if word.endswith(("ant", "ique", "aire")):
        return word + "s" * several
    return Phrase("{word}", "{word:de}")(word=word)
