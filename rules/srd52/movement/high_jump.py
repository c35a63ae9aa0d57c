"""The High Jump, which brings a creature overhead within reach of one attack."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.book import HAS_MOVED, SWINGS
from ...d20.conditions import CANNOT_MOVE, LYING
from ...d20.features import Feature
from ...d20.lasting import inflict
from ...d20.modifiers import LIFTS
from ...d20.round.actions import Action
from ...d20.round.acts import Act
from ...d20.round.economy import movement_left
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import STRENGTH, Sheet, sheets
from ...d20.space.falls import change_altitude, put_at
from ...d20.space.senses import is_foe, is_in_water
from ...kernel.decisions.options import ROLE_OTHER, ROLE_RECOVER, ROLE_VARIES, Preview
from ...kernel.encounter import log_altitude
from ...kernel.space.altitudes import level_of, rise_between
from ...kernel.space.paths import HELD_UP, OFF_GROUND
from ...kernel.state.common import ACTIONS, ALTITUDE, FREE, MOVED, X, Y
from ...kernel.state.effects import detach, has
from ...kernel.state.fight import Fight
from ...kernel.state.resources import mark
from ..book import BOOK, SPRANG
from ..conditions.grappled import is_dragging
from ..conditions.kinds import state
from .jumping import HIGH_JUMP, RUN_UP, RUN_UP_CELLS
from .mounts import mount_of
from .springing import SPRING_CELLS, SPRING_PRICE, can_spring

IN_MID_JUMP: Final = state("mid_jump", "En plein saut", 0)
_FEET: Final = 5


def _cells_up(jumper: Sheet, running: bool) -> i64:
    if jumper.trait("standing_leap"):
        return jumper.trait("standing_leap") // 2
    feet = max(0, 3 + jumper.modifier(STRENGTH))
    return (feet if running else feet // 2) // _FEET


def _needed(fight: Fight, jumper: Sheet) -> i64:
    """The least height that brings an enemy within its reach; 0 if none does."""
    x, y, least = fight.get(jumper, X), fight.get(jumper, Y), i64(0)
    reach = jumper.rating.reach
    highest = i64(SPRING_CELLS) if can_spring(fight, jumper) else jumper.spring
    for other in sheets(fight):
        if fight.get(other, ALTITUDE) > 0 and fight.is_standing(other):
            short = rise_between(fight, jumper, other) - reach
            if 0 < short <= highest and level_of(fight, other) > level_of(fight, jumper):
                near = fight.span_from(jumper, x, y, other) <= reach
                if near and is_foe(fight, jumper, other) and fight.in_sight(jumper, other):
                    least = short if least == 0 else min(least, short)
    return least


def _has_enemy_at_hand(fight: Fight, jumper: Sheet) -> bool:
    for other in sheets(fight):
        if fight.is_standing(other) and is_foe(fight, jumper, other):
            if fight.within(jumper, other, max(jumper.rating.reach, other.longest_reach)):
                return fight.get(other, ALTITUDE) == 0 or fight.within(
                    jumper, other, jumper.rating.reach
                )
    return False


def _price(fight: Fight, jumper: Sheet, cells: i64) -> i64:
    """With room to do so, it takes its run-up on the spot. -1 if it needs one and has none."""
    if cells <= _cells_up(jumper, fight.get(jumper, RUN_UP) >= RUN_UP_CELLS):
        return cells
    if can_spring(fight, jumper):
        return SPRING_PRICE
    return i64(-1) if _has_enemy_at_hand(fight, jumper) else cells + RUN_UP_CELLS


class HighJump(Action):
    """It comes down after its next act. The way down is part of the jump, and no fall."""

    def __init__(self) -> None:
        super().__init__(HIGH_JUMP, FREE, [OWN_TURN], ROLE_VARIES)
        self.blocked_by |= CANNOT_MOVE | LYING
        self.common_payers = []

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return HIGH_JUMP.id in actor.tags

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        cells = i64(0) if fight.get(actor, ALTITUDE) != 0 else _needed(fight, actor)
        if cells == 0 or not 0 < _price(fight, actor, cells) <= movement_left(fight, actor):
            return False
        if is_in_water(fight, actor) or is_dragging(fight, actor):
            return False
        headroom = fight.grid.footing(actor.size).headroom[fight.cell(actor)]
        return cells <= headroom and mount_of(fight, actor) is None

    def perform(self, fight: Fight, act: Act) -> None:
        jumper = act.actor
        cells = _needed(fight, jumper)
        fight.add(jumper, MOVED, max(0, _price(fight, jumper, cells)))
        by_spell = cells > _cells_up(jumper, fight.get(jumper, RUN_UP) >= RUN_UP_CELLS)
        mark(fight, jumper, HAS_MOVED | (SPRANG if by_spell else 0))
        inflict(fight, IN_MID_JUMP, jumper, jumper)
        log_altitude(fight, HIGH_JUMP, jumper, 0, cells)
        change_altitude(fight, jumper, cells, False)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        """It gets back into the fight one that has a blow to give, and nobody to give it to."""
        jumper = act.actor
        rating = fight.rules.appraise(fight, jumper)
        armed = fight.get(jumper, ACTIONS) > 0 or fight.get(jumper, SWINGS) != 0
        useful = armed and rating.melee > rating.ranged and not _has_enemy_at_hand(fight, jumper)
        preview.role = ROLE_RECOVER if useful else ROLE_OTHER


class Jumping(Feature):
    """It concerns those who cannot fly, in a fight that has someone to jump at."""

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any(
            each.fly_speed > 0 or each.altitude > 0 or each.climbs_walls() or LIFTS in each.tags
            for each in everyone
        )

    def equip(self, sheet: Sheet) -> None:
        if sheet.fly_speed == 0:
            sheet.spring = _cells_up(sheet, True)
            sheet.tags.add(HIGH_JUMP.id)

    def shape_gait(self, fight: Fight, mover: Sheet, gait: i64) -> i64:
        return gait | HELD_UP if gait & OFF_GROUND and has(fight, mover, IN_MID_JUMP) else gait

    def performed(self, fight: Fight, act: Act) -> None:
        if act.action(fight).rule is not HIGH_JUMP and act.answers is None:
            _come_down(fight, act.actor)

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        _come_down(fight, creature)


def _come_down(fight: Fight, jumper: Sheet) -> None:
    if has(fight, jumper, IN_MID_JUMP):
        put_at(fight, jumper, 0, HIGH_JUMP)
        detach(fight, jumper, IN_MID_JUMP)


BOOK.feature(Jumping(HIGH_JUMP))
BOOK.verb(HighJump())
