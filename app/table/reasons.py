"""Why an option is missing, or a correction refused, in words."""

from __future__ import annotations

from ...rules.language import Phrase, tr
from ...rules.naming import Names
from ...rules.referee.corrections import Uncorrectable
from ...rules.referee.obstacles import Obstacle

WHOLE_TURNS = ("action_and_bonus_action", "full_action", "full_round_action")
_CAUSES = {
    "condition": Phrase("Prevented by a condition: {rule}", "Empêché par un état : {rule}"),
    "spent": Phrase("No {payer} left", "Plus {payer:de}"),
    "single_action": Phrase("Limited to a single action", "Limité à une seule action"),
    "out_of_turn": Phrase("Not during this interruption", "Pas pendant cette interruption"),
    "compelled": Phrase(
        "It is fleeing, or compelled to do something else",
        "Il fuit, ou est contraint de faire autre chose",
    ),
    "no_target": Phrase("No valid target in range", "Aucune cible valable à portée"),
    "no_effect": Phrase("Nobody in range whom it would affect", "Personne à affecter à portée"),
    "no_weapon": Phrase("No suitable weapon is ready", "Aucune arme adaptée n'est prête"),
    "no_movement": Phrase("No movement left", "Plus de mouvement"),
    "moves_used": Phrase("Has already moved {have} times", "S'est déjà déplacé {have} fois"),
    "nowhere": Phrase("No cell that it may reach", "Aucune case accessible"),
    "used_up": Phrase("No use left", "Plus d'utilisation"),
    "recharge": Phrase("Recharges on a {need} or more", "Se recharge sur {need} ou plus"),
    "points": Phrase(
        "Costs {need} {need:point|points}, with {have} left",
        "Coûte {need} {need:point|points}, il en reste {have}",
    ),
    "no_slot": Phrase(
        "No slot left of level {need} or more", "Plus d'emplacement de niveau {need} ou plus"
    ),
    "cards": Phrase(
        "Costs {need} in {rule}, and the hand holds {have}",
        "Coûte {need} en {rule}, et la main en vaut {have}",
    ),
    "phase": Phrase("Belongs to another phase", "Réservé à une autre phase"),
    "not_simulated": Phrase("Its effect is not simulated", "Son effet n'est pas simulé"),
    "requirement": Phrase("Does not apply now", "Ne s'applique pas maintenant"),
    "casting": Phrase(
        "Cannot be used now: it needs a voice, a hand or an item, or a condition forbids it",
        "Inutilisable : il faut une voix, une main ou un objet, ou un état l'interdit",
    ),
}
_ONE_SPELL = Phrase(
    "One spell slot, and one Magic action, a turn",
    "Un seul emplacement, et une seule action Magie, par tour",
)
_NEEDS = {
    "stand_up": Phrase(
        "Only when prone, with the movement to get up", "Seulement à terre, avec assez de mouvement"
    ),
    "drop_prone": Phrase(
        "Once a turn, standing and able to move", "Une fois par tour, debout et libre de bouger"
    ),
    "flight": Phrase("Only on an exit, and able to leave", "Seulement sur une sortie, et libre"),
    "dash": Phrase("It would add no movement", "N'ajouterait aucun mouvement"),
    "dodge": Phrase("Already dodging, or unable to move", "Esquive déjà, ou ne peut pas bouger"),
    "disengage": Phrase(
        "Already disengaged, or no movement left", "Déjà désengagé, ou plus de mouvement"
    ),
    "hide": Phrase("In view of an enemy, or already hidden", "En vue d'un ennemi, ou déjà caché"),
    "search": Phrase("No enemy is hidden", "Aucun ennemi n'est caché"),
    "swap": Phrase("No other weapon to take", "Aucune autre arme à prendre"),
    "reload": Phrase("No weapon to reload", "Aucune arme à recharger"),
    "channel": Phrase(
        "No catalyst in hand that is not already channelled",
        "Aucun catalyseur en main qui ne soit déjà canalisé",
    ),
    "imbue": Phrase("No new element within reach", "Aucun nouvel élément à portée"),
    "second_attack": Phrase(
        "Only after a melee attack, with a weapon left",
        "Seulement après une attaque de mêlée, avec une arme disponible",
    ),
    "deferred_rupture": Phrase(
        "Nothing to break, or no Rupture left", "Rien à briser, ou plus de Rupture"
    ),
    "second_wind": Phrase("Unhurt, or no use left", "Indemne, ou plus d'utilisation"),
    "action_surge": Phrase(
        "Only once the action is spent, with a use left",
        "Seulement une fois l'action dépensée, s'il reste une utilisation",
    ),
    "steady_aim": Phrase("Has already moved", "S'est déjà déplacé"),
    "release": Phrase("Holds nobody", "N'agrippe personne"),
    "escape": Phrase("Is not held", "N'est pas agrippé"),
    "dismount": Phrase("Only when mounted, with movement", "Seulement monté, avec du mouvement"),
    "five_foot_step": Phrase(
        "Only without any other move, to a clear square",
        "Seulement sans autre déplacement, vers une case dégagée",
    ),
    "withdraw": Phrase(
        "Only when threatened, and able to move", "Seulement menacé, et libre de bouger"
    ),
    "end_concentration": Phrase("Is not concentrating", "Ne se concentre pas"),
    "cease_concentration": Phrase("Is not concentrating", "Ne se concentre pas"),
    "open_door": Phrase("No door that it can open in reach", "Aucune porte à ouvrir à portée"),
    "close_door": Phrase("No door that it can close in reach", "Aucune porte à fermer à portée"),
    "long_jump": Phrase("Nothing to jump over from here", "Rien à franchir d'ici"),
    "maintain_spell": Phrase("No spell still to maintain", "Aucun sort à maintenir"),
    "dismiss_spell": Phrase("No spell to dismiss", "Aucun sort à révoquer"),
    "run": Phrase("No straight way is clear", "Aucune ligne droite dégagée"),
    "start_full_round": Phrase(
        "Only when a full-round action cannot be taken at once",
        "Seulement quand une action complexe est impossible d'un coup",
    ),
    "finish_full_round": Phrase("Nothing that it can finish", "Rien à terminer"),
    **dict.fromkeys(
        ("draw_weapon", "draw_hidden_weapon", "change_weapon", "pick_up_weapon"),
        Phrase("No weapon to take that way", "Aucune arme à prendre ainsi"),
    ),
    **dict.fromkeys(("load", "load_heavy"), Phrase("Nothing to load", "Rien à recharger")),
    **dict.fromkeys(
        ("mount_dash", "mount_disengage", "mount_dodge"),
        Phrase("Only on a mount that can still act", "Seulement sur une monture qui peut agir"),
    ),
    "attack_place": Phrase("No hidden enemy to guess at", "Aucun ennemi caché à viser au jugé"),
    "attack_object": Phrase("No closed door in range", "Aucune porte fermée à portée"),
    **dict.fromkeys(
        ("sunder_weapon", "sunder_object"),
        Phrase("Nothing in reach that it could break", "Rien à portée qu'il puisse briser"),
    ),
    "object_interaction": Phrase(
        "Once a turn, with a weapon to draw", "Une fois par tour, avec une arme à dégainer"
    ),
    "utilize": Phrase(
        "Only after the free interaction, with a weapon to draw",
        "Seulement après l'interaction gratuite, avec une arme à dégainer",
    ),
    "ready": Phrase("Already readied, or unarmed", "Déjà préparé, ou sans arme"),
    "turn_undead": Phrase(
        "Needs undead in range, a holy symbol and an attempt left",
        "Il faut des morts-vivants à portée, un symbole sacré et une tentative",
    ),
}
# These have a target, but first of all need something to have happened.
_FOLLOW_UP = Phrase(
    "Only after the attack that allows it, with a target in range",
    "Seulement après l'attaque qui le permet, avec une cible à portée",
)
_WRESTLING = Phrase("Only while grappling", "Seulement en situation de lutte")
_PRECONDITIONS = {
    **dict.fromkeys(("light", "nick", "cleave", "weakened_attack"), _FOLLOW_UP),
    **dict.fromkeys(("wrestle", "pin", "escape_grapple"), _WRESTLING),
}
_REFUSALS = {
    "fight_over": Phrase("The fight is over: undo first.", "Le combat est fini : annulez d'abord."),
    "choice_under_way": Phrase(
        "Finish or undo the choice under way first.",
        "Terminez ou annulez d'abord le choix en cours.",
    ),
    "unknown_creature": Phrase("No creature is named {name}.", "Aucune créature nommée {name}."),
    "unknown_condition": Phrase("There is no condition {name}.", "L'état {name} n'existe pas."),
    "hp_out_of_range": Phrase(
        "Hit points run from 0 to {name}'s maximum.",
        "Les points de vie vont de 0 au maximum {name:de}.",
    ),
    "rounds_out_of_range": Phrase("A duration is 0 to 1000.", "Une durée va de 0 à 1000."),
    "not_on_the_map": Phrase("{name} is not on the map.", "{name} n'est pas sur la carte."),
    "not_standing": Phrase(
        "{name} is down: correct its hit points first.",
        "{name} est hors de combat : corrigez d'abord ses points de vie.",
    ),
    "no_room": Phrase("{name} does not fit there.", "{name} ne tient pas à cet endroit."),
    "occupied": Phrase("{name} is already there.", "{name} s'y trouve déjà."),
    "immune": Phrase("{name} is immune to it.", "{name} y est immunisé."),
    "not_held": Phrase("{name} does not have it.", "{name} n'a pas cet état."),
}


def reason(obstacle: Obstacle, payer: str, names: Names) -> str:
    cause, verb = obstacle.cause, obstacle.verb.id
    phrase = _CAUSES[cause.id]
    if cause.id == "requirement":
        phrase = _NEEDS.get(verb, phrase)
    elif cause.id == "no_target":
        phrase = _PRECONDITIONS.get(verb, phrase)
    elif cause.id == "casting" and cause.rule == "srd52":
        phrase = _ONE_SPELL
    rule = names.rule(cause.rule) if cause.rule else ""
    if cause.id == "spent" and payer in WHOLE_TURNS:
        return tr("Part of the turn is already spent", "Une partie du tour est déjà dépensée")
    spent = tr("legendary action", "action légendaire") if payer == "legendary" else None
    return phrase(rule=rule, payer=spent or names.payer(payer), have=cause.have, need=cause.need)


def refusal(error: Uncorrectable) -> str:
    return _REFUSALS[error.cause](name=error.name)
