"""The SRD 5.2 ruleset, on the engine that the d20 systems share."""

from ..kernel.outcomes import import_folder
from . import magic, requirements, ruleset, specials  # noqa: F401
from .book import BOOK

# Rules register as their modules load: all of them, whichever one a program imports first.
for _folder in (
    "areas",
    "attacks",
    "classes",
    "classes.martial",
    "conditions",
    "items",
    "movement",
    "origins",
    "round",
    "spells",
    "traits",
):
    import_folder(f"{__name__}.{_folder}")

BOOK.offer_in_order(
    """
    object_interaction utilize knock_out stabilise dash disengage dodge help influence hide search
    study move stand_up mount dismount mount_dash mount_disengage mount_dodge change_altitude
    jump_down second_wind
    steady_aim action_surge indomitable sneak_attack uncanny_dodge grapple shove shove_prone release
    escape long_jump high_jump
    push topple light nick cleave attack_place open_door close_door attack_object
    accept_truce offer_truce opportunity_attack attack drop_prone flight end_concentration power
    triggered_power legendary_action lair_action legendary_resistance ready readied_attack
    readied_move readied_power
    """
)
# Only features whose order shows in a log are named: a new one runs after these.
BOOK.run_in_order(
    """
    tactical_shift object_interaction concentration magic regeneration bloodied death_save
    stable_recovery long_rest short_rest open_door requirements disengage
    mounted_combat grappled swallowed bonds ties steady_aim
    unseen_target dodging long_range underwater_combat pack_tactics
    cleave graze sap slow vex push topple distracted frightened exhaustion bloodied_fury heavy
    preying weakened surprise incapacitated half_cover sneak_attack advantage_damage
    mythic knock_out wound darts gaits flyby cunning_action
    """
)
