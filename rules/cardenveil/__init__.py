"""Cardenveil, « Actions & combat ». Numbers in brackets are pages of that chapter."""

# Rules register as their modules load: all of them, whichever one a program imports first.
from ..kernel.outcomes import import_folder
from . import book, ruleset  # noqa: F401
from .attacks import alteration, armoury  # noqa: F401
from .conditions import magical, mental, physical  # noqa: F401
from .reactions import coordination, counter_thrust  # noqa: F401
from .round import doors, manoeuvres, rounds, turns, underway  # noqa: F401
from .tokens import card_play, spending  # noqa: F401

import_folder(f"{__name__}.outcomes")
import_folder(f"{__name__}.totems")
import_folder(f"{__name__}.races")
import_folder(f"{__name__}.stunts")

# Where several handle one hook. The order shows in the log, and settles who drives a creature.
book.BOOK.run_in_order(
    """
    panicked confused enraged provoked frightened dodging grappled elemental_interaction irradiated
    deafened stunned feint guard_opening off_balance flattered imbued aiming offensive_dance
    channelling outdanced
    """
)

book.BOOK.offer_in_order(
    """
    dispel hold_back parry attack second_attack light_fire twin_strike weapon_damage swap reload
    channel imbue opportunity_attack riposte move dash stand_up flight play_cards discard variant
    ability quick_ability free_ability consumable combination alteration coordination open_door
    close_door dodge stabilise shove hide analyse taunt flatter reaction_ability legendary_reaction
    support bastion harmonisation targeting dissuasion counter_thrust deferred_rupture
    instant_rupture legendary_action lair_action scripted_action hazard next_to_play intervention
    precipitation automatic_ability
    """
)
