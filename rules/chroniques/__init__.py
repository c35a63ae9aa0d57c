"""Chroniques, a d20 variant in the style of Chroniques Oubliées."""

# Rules register as their modules load: all of them, whichever one a program imports first.
from . import book, control_zone, hands, morale, ruleset, two_weapons, wounds  # noqa: F401

book.BOOK.offer_in_order(
    """
    attack two_weapons weakened_attack move stand_up draw_weapon pick_up_weapon change_weapon
    open_door close_door flight opportunity_attack power
    """
)
book.BOOK.run_in_order("two_weapons control_zone")
