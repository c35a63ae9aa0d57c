"""Why an option is missing, or a correction refused, in words."""

from ...rules.language import Phrase, tr
from ...rules.loading.systems import facts_of
from ...rules.naming import Names
from ...rules.referee.corrections import Uncorrectable
from ...rules.referee.obstacles import Obstacle

WHOLE_TURNS = ("action_and_bonus_action", "full_action", "full_round_action")
_CAUSES = {
    "condition": Phrase("Prevented by a condition: {rule}"),
    "spent": Phrase("No {payer} left"),
    "single_action": Phrase("Limited to a single action"),
    "out_of_turn": Phrase("Not during this interruption"),
    "compelled": Phrase("It is fleeing, or compelled to do something else"),
    "no_target": Phrase("No valid target in range"),
    "no_effect": Phrase("Nobody in range whom it would affect"),
    "no_weapon": Phrase("No suitable weapon is ready"),
    "no_movement": Phrase("No movement left"),
    "moves_used": Phrase("Has already moved {have} times"),
    "nowhere": Phrase("No cell that it may reach"),
    "used_up": Phrase("No use left"),
    "once": Phrase("Already used in this turn or round"),
    "no_card": Phrase("No card in hand can feed it"),
    "card_blocked": Phrase("A card is already blocked"),
    "charges": Phrase("Charges: needs {need}, and has {have}"),
    "recharge": Phrase("Recharges on a {need} or more"),
    "points": Phrase(
        "Costs {need} point, with {have} left", "Costs {need} points, with {have} left"
    ),
    "no_slot": Phrase("No slot left of level {need} or more"),
    "cards": Phrase("Costs {need} in {rule}, and the hand holds {have}"),
    "phase": Phrase("Belongs to another phase"),
    "not_simulated": Phrase("Its effect is not simulated"),
    "requirement": Phrase("Does not apply now"),
    "casting": Phrase(
        "Cannot be used now: it needs a voice, a hand or an item, or a condition forbids it"
    ),
}
_NEEDS = {
    "stand_up": Phrase("Only when prone, with the movement to get up"),
    "drop_prone": Phrase("Once a turn, standing and able to move"),
    "flight": Phrase("Only on an exit, and able to leave"),
    "dash": Phrase("It would add no movement"),
    "dodge": Phrase("Already dodging, or unable to move"),
    "disengage": Phrase("Already disengaged, or no movement left"),
    "hide": Phrase("In view of an enemy, or already hidden"),
    "search": Phrase("No enemy is hidden"),
    "swap": Phrase("No other weapon to take"),
    "reload": Phrase("No weapon to reload"),
    "channel": Phrase("No catalyst in hand that is not already channelled"),
    "imbue": Phrase("No new element within reach"),
    "second_attack": Phrase("Only after a melee attack, with a weapon left"),
    "deferred_rupture": Phrase("Nothing to break, or no Rupture left"),
    "second_wind": Phrase("Unhurt, or no use left"),
    "action_surge": Phrase("Only once the action is spent, with a use left"),
    "steady_aim": Phrase("Has already moved"),
    "rage": Phrase("Already raging, or no Rage left"),
    "flurry_of_blows": Phrase("Needs a Focus Point, an enemy in reach and no attack under way"),
    "patient_defense": Phrase("Already dodging, or no Focus Point left"),
    "step_of_the_wind": Phrase("Unable to move, or no Focus Point left"),
    "divine_sense": Phrase("No enemy is hidden, or no use left"),
    "release": Phrase("Holds nobody"),
    "escape": Phrase("Is not held"),
    "dismount": Phrase("Only when mounted, with movement"),
    "five_foot_step": Phrase("Only without any other move, to a clear square"),
    "withdraw": Phrase("Only when threatened, and able to move"),
    "end_concentration": Phrase("Is not concentrating"),
    "cease_concentration": Phrase("Is not concentrating"),
    "open_door": Phrase("No door that it can open in reach"),
    "close_door": Phrase("No door that it can close in reach"),
    "long_jump": Phrase("Nothing to jump over from here"),
    "maintain_spell": Phrase("No spell still to maintain"),
    "dismiss_spell": Phrase("No spell to dismiss"),
    "run": Phrase("No straight way is clear"),
    "start_full_round": Phrase("Only when a full-round action cannot be taken at once"),
    "finish_full_round": Phrase("Nothing that it can finish"),
    **dict.fromkeys(
        ("draw_weapon", "draw_hidden_weapon", "change_weapon", "pick_up_weapon"),
        Phrase("No weapon to take that way"),
    ),
    **dict.fromkeys(("load", "load_heavy"), Phrase("Nothing to load")),
    **dict.fromkeys(
        ("mount_dash", "mount_disengage", "mount_dodge"),
        Phrase("Only on a mount that can still act"),
    ),
    "attack_place": Phrase("No hidden enemy to guess at"),
    "attack_object": Phrase("No closed door in range"),
    **dict.fromkeys(
        ("sunder_weapon", "sunder_object"), Phrase("Nothing in reach that it could break")
    ),
    "object_interaction": Phrase("Once a turn, with a weapon to draw"),
    "utilize": Phrase("Only after the free interaction, with a weapon to draw"),
    "ready": Phrase("Already readied, or unarmed"),
    "turn_undead": Phrase("Needs undead in range, a holy symbol and an attempt left"),
}
# These have a target, but first of all need something to have happened.
_FOLLOW_UP = Phrase("Only after the attack that allows it, with a target in range")
_WRESTLING = Phrase("Only while grappling")
_PRECONDITIONS = {
    **dict.fromkeys(("light", "nick", "cleave", "weakened_attack"), _FOLLOW_UP),
    **dict.fromkeys(("wrestle", "pin", "escape_grapple"), _WRESTLING),
}
_REFUSALS = {
    "fight_over": Phrase("The fight is over: undo first."),
    "choice_under_way": Phrase("Finish or undo the choice under way first."),
    "unknown_creature": Phrase("No creature is named {name}."),
    "unknown_condition": Phrase("There is no condition {name}."),
    "hp_out_of_range": Phrase("Hit points run from 0 to {name}'s maximum."),
    "rounds_out_of_range": Phrase("A duration is 0 to 1000."),
    "not_on_the_map": Phrase("{name} is not on the map."),
    "not_standing": Phrase("{name} is down: correct its hit points first."),
    "no_room": Phrase("{name} does not fit there."),
    "stays_on_the_ground": Phrase("{name} cannot leave the ground in this fight."),
    "occupied": Phrase("{name} is already there."),
    "immune": Phrase("{name} is immune to it."),
    "not_held": Phrase("{name} does not have it."),
}


def reason(obstacle: Obstacle, payer: str, names: Names) -> str:
    cause, verb = obstacle.cause, obstacle.verb.id
    phrase = _CAUSES[cause.id]
    if cause.id == "requirement":
        phrase = _NEEDS.get(verb, phrase)
    elif cause.id == "no_target":
        phrase = _PRECONDITIONS.get(verb, phrase)
    elif cause.id == "casting":
        phrase = facts_of(cause.rule).reasons.get(cause.id, phrase)
    rule = names.rule(cause.rule) if cause.rule else ""
    if cause.id == "spent" and payer in WHOLE_TURNS:
        return tr("Part of the turn is already spent")
    spent = tr("legendary action") if payer == "legendary" else None
    payer = spent or names.payer(payer)
    return phrase(rule=rule, payer=payer, have=cause.have, need=cause.need, n=cause.need)


def refusal(error: Uncorrectable) -> str:
    return _REFUSALS[error.cause](name=error.name)
