"""The SRD 5.2 ruleset, on the engine that the d20 systems share."""

# Rules register as their modules load: all of them, whichever one a program imports first.
from . import book, ruleset, specials  # noqa: F401

book.BOOK.offer_in_order(
    """
    object_interaction utilize knock_out stabilise dash disengage dodge help influence hide search
    study move stand_up mount dismount mount_dash mount_disengage mount_dodge jump_down second_wind
    steady_aim action_surge indomitable sneak_attack uncanny_dodge grapple shove shove_prone release
    escape long_jump push topple light nick cleave attack_place open_door close_door attack_object
    accept_truce offer_truce opportunity_attack attack drop_prone flight end_concentration power
    triggered_power legendary_action lair_action legendary_resistance ready readied_attack
    readied_move readied_power
    """
)
