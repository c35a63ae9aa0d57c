"""The points that the book leaves open, and the reading in force."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ..kernel.state.catalog import RulingValue
from .book import BOOK

_AUTHOR: Final = "author"  # from the game's other chapters, or its author's later rulings
_PROJECT: Final = "project"


def _switch(id: str, default: bool, origin: str, summary: str) -> None:
    BOOK.ruling(id, default, [False, True], origin, summary)


def _number(id: str, default: int, low: int, high: int, origin: str, summary: str) -> None:
    BOOK.ruling(id, default, list(range(low, high + 1)), origin, summary)


_number(
    "short_rest_hp",
    50,
    0,
    100,
    _PROJECT,
    "The percentage of its missing PV that a short rest gives back.",
)
_number("short_rest_fatigue", 1, 0, 4, _PROJECT, "Levels of Fatigue that a short rest removes.")
_number("melee_reach", 2, 1, 3, _PROJECT, "Metres that a melee weapon without Allonge reaches.")
BOOK.ruling(
    "conversion",
    "ordinary",
    ["ordinary", "all", "none"],
    _PROJECT,
    "Which reactions an Action or a Bonus Action can pay for. `ordinary` leaves out "
    "Précipitation, Coordination and abilities marked `true_reaction`.",
)
_number("borrow_limit", 1, 0, 5, _PROJECT, "Rounds that Précipitation can borrow ahead.")
_switch(
    "reaction_attacks_provoke",
    True,
    _PROJECT,
    "A melee attack made as a reaction gives the attacker's allies an opportunity attack.",
)
_switch(
    "coordination_chain",
    False,
    _PROJECT,
    "The free reaction that Coordination grants may be Coordination or Précipitation.",
)
_switch(
    "critical_explodes",
    True,
    _PROJECT,
    "A critical's reroll can itself be a critical. Off, a critical rerolls once.",
)
_switch(
    "finesse_advantage_bonus",
    True,
    _PROJECT,
    "Finesse adds the Agilité modifier for each net advantage.",
)
_number(
    "parry_divisor",
    2,
    1,
    4,
    _AUTHOR,
    "A weapon parries for its die's maximum over this. Garde never divides by more than 2.",
)
_switch(
    "garde_sums_modifiers",
    False,
    _AUTHOR,
    "Garde adds both the Force and Agilité modifiers to Parade, instead of the better one.",
)
BOOK.ruling(
    "dodge_lasts",
    "turn",
    ["turn", "round"],
    _PROJECT,
    "Esquiver lasts until the creature's next `turn`, or until the `round` ends.",
)
BOOK.ruling(
    "provocation_lasts",
    "round",
    ["round", "turn"],
    _PROJECT,
    "Provocation ends with the `round`, as written, or lasts « 1 tour » (`turn`).",
)
_number(
    "contextual_dc", 12, 1, 30, _PROJECT, "The DC wherever the book leaves it to the game master."
)
_switch(
    "counter_on_miss",
    False,
    _PROJECT,
    "Contre d'Estoc also earns its free attack when the enemy misses and nothing is parried.",
)
_number(
    "impact_push", 5, 1, 10, _AUTHOR, "Metres that Impact pushes. The book prints both 4 and 3."
)
_number("line_length", 18, 1, 30, _AUTHOR, "Metres of the line. The book prints both 18 and 30.")
_number("tokens_base", 1, 0, 1, _AUTHOR, "A pool of tokens holds this plus the modifier.")
BOOK.ruling(
    "tokens_per_round",
    "once",
    ["once", "unlimited"],
    _AUTHOR,
    "How often each kind of token can be spent in a round. An earlier text set no limit.",
)
BOOK.ruling(
    "social_token",
    "ally",
    ["ally", "mark"],
    _AUTHOR,
    "On a hit, a Social token hands the attack to an `ally` or, as in an earlier text, leaves a "
    "`mark` that repeats its damage for each ally who attacks the target.",
)
BOOK.ruling(
    "raw_advantage",
    "dice",
    ["dice", "whole"],
    _AUTHOR,
    "An advantage on a valeur brute adds two `dice` or, as in the latest text, two more rolls of "
    "the `whole` value. The best are kept.",
)
BOOK.ruling(
    "coordination_grants",
    "any",
    ["any", "declaration"],
    _PROJECT,
    "Coordination grants `any` reaction, a Parade and an opportunity attack included, or only one "
    "that answers a `declaration`.",
)
BOOK.ruling(
    "half_elf_channels",
    "spirit",
    ["spirit", "parry"],
    _AUTHOR,
    "A Demi-Elfe channels at their `spirit` modifier or, as in an earlier text, at their weapon's "
    "`parry`.",
)
BOOK.ruling(
    "aasimar_heart",
    "drawn",
    ["drawn", "crystallised"],
    _AUTHOR,
    "The heart that an Aasimar's token gives is `drawn` or, as in an earlier text, `crystallised`.",
)
BOOK.ruling(
    "troll_healing",
    4,
    [2, 4],
    _AUTHOR,
    "A Troll's token heals this times their best modifier. An earlier text said 2.",
)
BOOK.ruling(
    "hobgoblin_move",
    "own",
    ["own", "free"],
    _AUTHOR,
    "After an opportunity attack a Hobgoblin may use their `own` movement or, as in an earlier "
    "text, a `free` 5 m.",
)


class Rulings:
    """The values in force, typed for the rules that read them."""

    def __init__(self, values: dict[str, RulingValue]) -> None:
        self.melee_reach: i64 = int(values["melee_reach"])
        self.converts_ordinary = values["conversion"] != "none"
        self.converts_all = values["conversion"] == "all"
        self.borrow_limit: i64 = int(values["borrow_limit"])
        self.reaction_attacks_provoke = bool(values["reaction_attacks_provoke"])
        self.coordination_chain = bool(values["coordination_chain"])
        self.critical_explodes = bool(values["critical_explodes"])
        self.finesse_advantage_bonus = bool(values["finesse_advantage_bonus"])
        self.parry_divisor: i64 = int(values["parry_divisor"])
        self.garde_sums_modifiers = bool(values["garde_sums_modifiers"])
        self.dodge_ends_with_round = values["dodge_lasts"] == "round"
        self.provocation_ends_with_round = values["provocation_lasts"] == "round"
        self.contextual_dc: i64 = int(values["contextual_dc"])
        self.counter_on_miss = bool(values["counter_on_miss"])
        self.impact_push: i64 = int(values["impact_push"])
        self.line_length: i64 = int(values["line_length"])
        self.tokens_base: i64 = int(values["tokens_base"])
        self.tokens_once = values["tokens_per_round"] == "once"
        self.social_token_marks = values["social_token"] == "mark"
        self.raw_rolled_whole = values["raw_advantage"] == "whole"
        self.coordination_grants_any = values["coordination_grants"] == "any"
        self.half_elf_channels_parry = values["half_elf_channels"] == "parry"
        self.aasimar_crystallises = values["aasimar_heart"] == "crystallised"
        self.troll_healing: i64 = int(values["troll_healing"])
        self.hobgoblin_step: i64 = 5 if values["hobgoblin_move"] == "free" else 0
