"""The features of a creature that do not depend on who is deciding.

Most steps change few creatures, so each one's are kept until its row of the state changes.
"""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64

from ...rules.kernel.rating import Rating
from ...rules.kernel.ruleset import Portrait
from ...rules.kernel.state.bits import count_bits
from ...rules.kernel.state.blocks import update_block
from ...rules.kernel.state.common import (
    BENEFICIAL,
    FELL,
    HARMFUL,
    HIDDEN,
    HP,
    IMMUNITIES,
    PROTECT,
    RESISTANCES,
    VULNERABILITIES,
)
from ...rules.kernel.state.fight import NO_DATA, Fight
from ...rules.kernel.state.scenario import MAX_CREATURES, Creature, Scenario
from ...rules.kernel.state.secrets import known_types
from .layout import LAYOUT
from .rows import EIGHTH, HALF, QUARTER, WHOLE, Rows

_FEATURES: Final = LAYOUT["actor"].features
_KEPT: Final[i64] = len(_FEATURES) - _FEATURES.index("standing")


class Gallery:
    def __init__(self) -> None:
        self._rows = Rows(vec[i32]([0] * (MAX_CREATURES * _KEPT)), 0, _KEPT)
        self._portrait = Portrait()
        self._scenario: Scenario | None = None
        self._numbers = NO_DATA  # each row of the state as it was when its creature was described
        self._viewers = NO_DATA  # and for which side, or -1

    def write(self, fight: Fight, creature: Creature, viewer: i64, rows: Rows) -> None:
        if fight.scenario is not self._scenario:
            self._scenario, self._numbers = fight.scenario, fight.numbers[:]
            self._viewers = vec[i64]([-1] * len(fight.creatures))
        changed = update_block(self._numbers, fight.numbers, creature.row, creature.row_length)
        if changed or self._viewers[creature.index] != viewer:
            self._viewers[creature.index] = viewer
            self._describe(fight, creature, viewer)
        rows.copy(self._rows, creature.index)

    def _describe(self, fight: Fight, creature: Creature, viewer: i64) -> None:
        rows = self._rows
        rows.begin(creature.index)
        rows.flag(fight.is_standing(creature))
        rows.flag(fight.has_trait(creature, HIDDEN))
        rows.count(creature.size, EIGHTH)
        rows.number(fight.get(creature, HP), 100)
        rows.share(fight.get(creature, HP), creature.max_hp)
        rows.flag(fight.has_trait(creature, HARMFUL))
        rows.flag(fight.has_trait(creature, BENEFICIAL))
        resisted = known_types(fight, creature, RESISTANCES, viewer)
        rows.count(count_bits(resisted | known_types(fight, creature, IMMUNITIES, viewer)), QUARTER)
        rows.count(count_bits(known_types(fight, creature, VULNERABILITIES, viewer)), QUARTER)
        rows.flag(_is_vital(fight, creature))
        fight.rules.portray(fight, creature, viewer, self._portrait)
        _write_portrait(self._portrait, rows)
        _write_rating(creature.rating, rows)


def _write_portrait(portrait: Portrait, rows: Rows) -> None:
    rows.amount(portrait.damage, 15.0)
    rows.amount(portrait.defence, 15.0)
    rows.offset(portrait.reach)
    rows.offset(portrait.movement)
    rows.count(portrait.main_actions, HALF)
    rows.count(portrait.minor_actions, HALF)
    rows.count(portrait.reactions, QUARTER)
    rows.count(portrait.special_actions, QUARTER)
    rows.put(portrait.reserves * 0.5)
    rows.put(portrait.wear)
    rows.count(portrait.initiative, WHOLE // 32)
    rows.flag(portrait.has_played)
    rows.flag(portrait.disabled)
    rows.flag(portrait.exposed)


def _write_rating(rating: Rating, rows: Rows) -> None:
    rows.amount(rating.melee, 15.0)
    rows.amount(rating.ranged, 15.0)
    rows.amount(rating.burst, 15.0)
    rows.offset(rating.speed)
    rows.amount(rating.exposure, 1.0)


def _is_vital(fight: Fight, creature: Creature) -> bool:
    for objective in fight.scenario.objectives:
        if objective.rule is PROTECT or objective.rule is FELL:
            if objective.names(creature):
                return True
    return False
