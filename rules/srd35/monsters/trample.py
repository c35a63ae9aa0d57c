"""Trampling: a straight run, at up to twice its speed, over smaller enemies."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...d20.attacks.attack import Attack, mean_damage
from ...d20.book import FULL_ACTION
from ...d20.conditions import CANNOT_MOVE, LYING
from ...d20.context import context
from ...d20.features import ATTACK_TAGS, Tag, Word
from ...d20.lasting import inflict
from ...d20.parts import Weapon
from ...d20.rolls import Sum, saving_throw
from ...d20.round.actions import Targeted
from ...d20.round.acts import Act
from ...d20.round.windows import OWN_TURN
from ...d20.sheet import Sheet, sheets
from ...d20.space.movement import is_vacant, walk
from ...d20.space.senses import is_foe
from ...kernel.decisions.options import ROLE_ATTACK, Preview
from ...kernel.space.lines import centre, straight_path
from ...kernel.space.paths import step_halves
from ...kernel.state.common import X, Y
from ...kernel.state.effects import THROUGH_HOLDER_TURN, detach, find, has
from ...kernel.state.fight import NO_DATA, Fight
from ..attacks.strikes import has_struck_in_passing
from ..book import BOOK, FULL_ROUND, NO, ON_THE_MOVE, REFLEX, Row
from ..conditions import OVERBEARING, effect_kind, is_helpless, is_solid, takes_no_room
from .landing import land_with

TRAMPLE: Final = Row("trample", "Piétinement", NO, FULL_ROUND)  # its steps provoke
# Its strength is the set of those in its way, of the first 62 creatures.
TRAMPLING: Final = effect_kind("trampling", "Piétine", OVERBEARING)


def _hooves(own: Sheet) -> Weapon:
    return next(weapon for weapon in own.weapons if TRAMPLE.id in weapon.tags)


def _covers(fight: Fight, own: Sheet, cell: i64, other: Sheet) -> bool:
    """All of an enemy that it can trample, if it stood there."""
    if other.category >= own.category or fight.are_allies(own, other) or not is_solid(other):
        return False
    across = fight.get(other, X) - cell % fight.grid.width
    down = fight.get(other, Y) - cell // fight.grid.width
    inside = min(across, down) >= 0 and max(across, down) + other.size <= own.size
    return (
        inside
        and fight.is_present(other)
        and fight.distance_from(own, cell % fight.grid.width, cell // fight.grid.width, other) == 0
    )


def _is_barred(fight: Fight, own: Sheet, cell: i64) -> bool:
    for other in sheets(fight):
        if other.category >= own.category and not fight.are_allies(own, other):
            if fight.is_present(other) and not takes_no_room(fight, other):
                if fight.overlaps(own, cell % fight.grid.width, cell // fight.grid.width, other):
                    return True
    return False


def _course(fight: Fight, own: Sheet, target: Sheet) -> vec[i64]:
    """Over the target, to the first free place beyond it."""
    halves = 4 * context(fight).speed(fight, own)
    if target.category >= own.category or 2 * fight.distance(own, target) > halves:
        return NO_DATA
    start, end = centre(fight, own), centre(fight, target)
    path = straight_path(fight, own, end[0] - start[0], end[1] - start[1], halves // 2)
    width, last, crossed = fight.grid.width, fight.cell(own), False
    for step in range(i64(len(path))):
        cell = path[step]
        diagonal = cell % width != last % width and cell // width != last // width
        halves -= (3 if diagonal else 2) * (2 if step_halves(fight, own, cell) > 3 else 1)
        if halves < -1 or _is_barred(fight, own, cell):
            break
        crossed, last = crossed or _covers(fight, own, cell, target), cell
        if crossed and is_vacant(fight, own, cell):
            return path[: step + 1]
    return NO_DATA


def _victims(fight: Fight, own: Sheet, path: vec[i64]) -> list[Sheet]:
    found: list[Sheet] = []
    for other in sheets(fight):
        for cell in path:
            if _covers(fight, own, cell, other):
                found.append(other)
                break
    return found


class Stampede(Targeted):
    def __init__(self) -> None:
        super().__init__(TRAMPLE, FULL_ACTION, [OWN_TURN], ROLE_ATTACK)
        self.blocked_by |= CANNOT_MOVE | LYING
        self.is_attack = True
        self.common_payers = []

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return TRAMPLE.id in actor.tags

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        return is_foe(fight, act.actor, other) and len(_course(fight, act.actor, other)) > 0

    def perform(self, fight: Fight, act: Act) -> None:
        own, victims = act.actor, i64(0)
        path = _course(fight, own, act.target(fight))
        for other in _victims(fight, own, path):
            victims |= 1 << other.index % 62
        inflict(fight, TRAMPLING, own, own, THROUGH_HOLDER_TURN, victims)
        walk(fight, own, path, 0)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        own, target, hooves = act.actor, act.target(fight), _hooves(act.actor)
        saved = saving_throw(fight, target, REFLEX).chance(hooves.tags[TRAMPLE.id])
        whole = mean_damage(fight, Attack(fight, own, target, hooves), False, own)
        preview.damage = whole * (1.0 - saved / 4.0)  # as many strike back as try to save
        for other in _victims(fight, own, _course(fight, own, target)):
            if fight.is_standing(other):
                preview.risk += 0.5 * other.rating.one_attack * own.rating.exposure
                if other is not target:
                    preview.affect(other.index, False)


class Trample(Tag):
    """A victim either strikes at -4, or saves for half."""

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        if not has(fight, mover, TRAMPLING):
            return
        for other in sheets(fight):
            if _covers(fight, mover, fight.cell(mover), other):
                if not _covers(fight, mover, came_from, other):
                    dodges = not is_helpless(fight, other)
                    dodges = dodges and not has_struck_in_passing(fight, other, mover)
                    dc = _hooves(mover).tags[TRAMPLE.id]
                    saved = dodges and saving_throw(fight, other, REFLEX).meets(fight, dc)
                    if not (saved and other.trait("evasion")):
                        land_with(fight, TRAMPLE, mover, other, saved)

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        run = find(fight, attack.target, TRAMPLING)
        if run is not None and attack.styles & ON_THE_MOVE:
            if run.strength >> attack.attacker.index % 62 & 1:
                armour.add(TRAMPLE, 4)

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        detach(fight, creature, TRAMPLING)


BOOK.feature(Trample(TRAMPLE, Word(ATTACK_TAGS, "trample, piétinement", 200, 1)))
BOOK.verb(Stampede())
