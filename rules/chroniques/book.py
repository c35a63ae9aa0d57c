"""The catalog: what Chroniques keeps of the shared rules, its damage types and its rulings."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ..d20.conditions import CANNOT_ACT, EXPOSED, LYING, condition
from ..d20.modifiers import ARMOUR_CLASS, Modifier
from ..d20.ruleset import open_book
from ..kernel.state.common import HARMFUL, ROUTED
from ..kernel.state.fight import Fight

_NOT_IN_THE_BOOK: Final = (
    "critical_hit multiattack lessened teleport automatic_power concentration hidden summoned "
    "summon readied zone difficult_zone obscuring_zone granted_action dispel triggered_power "
    "legendary_action lair_action legendary_resistance innate cube line damage_adjustment "
    "vulnerability temporary_hp death ready readied_attack readied_move readied_power "
    "lit_zone dark_zone"
)
# Non-lethal damage comes back below, as a type of its own.
BOOK: Final = open_book([*_NOT_IN_THE_BOOK.split(), "nonlethal"])

BOOK.rule("bludgeoning", "Contondant", "damage_type")
BOOK.rule("slashing", "Tranchant", "damage_type")
BOOK.rule("piercing", "Perçant", "damage_type")
BOOK.rule("nonlethal", "Non létal", "damage_type", 0, "Non-lethal")
BOOK.rule("magical", "Magique", "damage_type")
BOOK.rule("elemental", "Élémentaire", "damage_type")
NONLETHAL_TYPE: Final = 3

BOOK.rule("strength_save", "Jet de FOR", "save")
BOOK.rule("dexterity_save", "Jet de DEX", "save")
BOOK.rule("constitution_save", "Jet de CON", "save")
BOOK.rule("intelligence_save", "Jet d'INT", "save")
BOOK.rule("wisdom_save", "Jet de SAG", "save")
BOOK.rule("charisma_save", "Jet de CHA", "save")

SURPRISED: Final = condition(
    BOOK, "surprised", "Surpris", HARMFUL | CANNOT_ACT | EXPOSED, [Modifier(ARMOUR_CLASS, -5)]
)
PRONE: Final = condition(BOOK, "prone", "À terre", HARMFUL | LYING)
FLEEING: Final = condition(BOOK, "fleeing", "En fuite", HARMFUL | ROUTED)

BOOK.ruling(
    "team_turns",
    False,
    [False, True],
    "project",
    "All the players play, then all their enemies; initiative only orders each team.",
)
BOOK.ruling(
    "weakened_die",
    12,
    [4, 6, 8, 10, 12, 20],
    "project",
    "The die that the second weapon's attack rolls instead of the d20.",
)
BOOK.ruling(
    "any_move_action_provokes",
    True,
    [False, True],
    "project",
    "Standing, drawing and picking up provoke in a control zone. Off, only walking does.",
)
BOOK.ruling(
    "rounds_per_minute",
    10,
    list(range(1, 31)),
    "project",
    "Rounds in each of the 1d6 minutes that a creature stays unconscious.",
)

BOOK.ruling(
    "short_rest_hp",
    50,
    list(range(101)),
    "project",
    "The percentage of its missing PV that a short rest gives back.",
)


def ruled(fight: Fight, ruling: str) -> i64:
    return int(fight.rules.rulings[ruling])
