"""Rounds in order of initiative, and the turns that they are made of."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...kernel.decisions.options import Menu, with_item
from ...kernel.encounter import call_reinforcements, gives_up, is_routed
from ...kernel.powers import strikes_this_round
from ...kernel.state.catalog import keep_escapes
from ...kernel.state.common import (
    AWAY,
    INITIATIVE,
    PASS,
    ROUND,
    ROUTED,
    SURRENDER,
    SURRENDERED,
    TURNS_PLAYED,
    UNJUDGED,
)
from ...kernel.state.effects import begin_round, begin_turn, end_round, end_turn, has
from ...kernel.state.fight import Fight, Task
from ...kernel.state.scenario import ON_CALL, Creature
from ..attacks.wounds import leave, set_off
from ..book import (
    HAZARD,
    LAIR_USED,
    NEXT_TURN,
    OPENING,
    PLAY,
    PLAYED,
    RESUME,
    ROUND_START,
    SHARED,
    SWINGS,
    TURN_END,
    TURN_OVER,
    TURN_READY,
    TURN_START,
    ZONED,
)
from ..conditions import CANNOT_ACT, SUMMONED
from ..context import context
from ..lasting import dismiss, pass_moment
from ..parts import AT_TURN_END, AT_TURN_START, ON_TURN_END, ON_TURN_START
from ..powers.casting import power_of, unleash
from ..powers.using import recharge
from ..powers.zones import touch_zones
from ..sheet import Sheet, sheet_at, sheets
from ..space.swooping import call_off_if_idle
from .acts import Act, act_of
from .arrivals import join
from .declaration import answer, open_window
from .economy import refresh
from .precast import cast_beforehand
from .windows import IN_LAIR, OWN_TURN, TURN_ENDED, Moment

HAZARD_RULE: Final = SHARED.rule("hazard", "Danger", "encounter")
LAIR_INITIATIVE: Final = 20  # losing ties


def _opening(fight: Fight, task: Task) -> None:
    _bring_in(fight, [creature for creature in sheets(fight) if fight.is_present(creature)])
    fight.numbers[UNJUDGED] = 1
    fight.schedule(ROUND_START if fight.scenario.underway is None else RESUME)


def _bring_in(fight: Fight, newcomers: list[Sheet]) -> None:
    for creature in newcomers:
        if creature.precast:
            cast_beforehand(fight, creature, False)
    for creature in newcomers:
        join(fight, creature)
    for creature in newcomers:
        if creature.precast:
            cast_beforehand(fight, creature, True)


def round_start(fight: Fight, task: Task) -> None:
    begin_round(fight)
    if fight.rules.has_air:
        call_off_if_idle(fight)
    for creature in sheets(fight):
        fight.set(creature, PLAYED, 0)
    _bring_in(fight, cast("list[Sheet]", call_reinforcements(fight)))
    context(fight).start_round(fight)
    for index in range(i64(len(fight.creatures)), i64(len(fight.actors))):
        hazard = sheet_at(fight, index)
        for item in range(i64(len(hazard.powers))):
            power = hazard.powers[item]
            if strikes_this_round(fight, power, power.first_round):
                Act(hazard, with_item(PASS.index, item)).schedule(fight, HAZARD)
    fight.schedule(NEXT_TURN)


def _hazard(fight: Fight, task: Task) -> None:
    act = act_of(fight, task)
    fight.log("declare", HAZARD_RULE, act.actor, None, 0, power_of(act).name)
    unleash(fight, act)


def _next_turn(fight: Fight, task: Task) -> None:
    rules, number = context(fight), fight.numbers[ROUND]
    following: Sheet | None = None
    highest: i64 = -1
    for creature in sheets(fight):
        if fight.get(creature, PLAYED) == 0 and (
            fight.is_present(creature) or fight.has_trait(creature, AWAY)
        ):
            rank = rules.turn_rank(fight, creature)
            if rank > highest:
                following, highest = creature, rank
    if following is None or fight.get(following, INITIATIVE) < LAIR_INITIATIVE:
        for owner in rules.listeners[IN_LAIR]:
            if fight.get(owner, LAIR_USED) < number:
                fight.set(owner, LAIR_USED, number)
                answer(fight, owner, Moment(IN_LAIR, Act(owner, PASS.index)))
                fight.schedule(NEXT_TURN)
                return
    if following is None:
        end_round(fight)
        fight.schedule(ROUND_START)
    else:
        fight.schedule(TURN_START, following.index)
        fight.schedule(NEXT_TURN)


def _turn_start(fight: Fight, task: Task) -> None:
    creature = sheet_at(fight, task.actor)
    fight.set(creature, PLAYED, 1)
    begin_turn(fight, creature)
    for other in sheets(fight):
        fight.set(other, ZONED, 0)
    if creature.arrives == ON_CALL and not has(fight, creature, SUMMONED):
        dismiss(fight, creature.index)
    else:
        refresh(fight, creature)
        recharge(fight, creature)
        pass_moment(fight, creature, ON_TURN_START)
        touch_zones(fight, creature, ON_TURN_START)
        set_off(fight, creature, AT_TURN_START, creature)
    fight.schedule(TURN_READY, creature.index)
    fight.schedule(TURN_END, creature.index)


def _turn_ready(fight: Fight, task: Task) -> None:
    rules, creature = context(fight), sheet_at(fight, task.actor)
    if not fight.is_present(creature) or not rules.start_turn(fight, creature):
        return
    if fight.is_standing(creature) and not fight.has_trait(creature, CANNOT_ACT):
        if gives_up(fight, creature):
            leave(fight, creature, SURRENDERED, SURRENDER)
            return
        fight.numbers[TURNS_PLAYED] += 1
    fight.schedule(PLAY, creature.index)


class Turn(Moment):
    """What to do next in one's own turn."""

    def list_options(self, fight: Fight, actor: Creature, menu: Menu) -> None:
        super().list_options(fight, actor, menu)
        sheet = cast(Sheet, actor)
        for feature in sheet.on.reprice.now(fight, sheet):
            feature.reprice(fight, sheet, self, menu)
        if is_routed(fight, actor) or fight.has_trait(actor, ROUTED):
            keep_escapes(fight.rules.catalog, menu)
        for feature in sheet.on.limit_turn.now(fight, sheet):
            feature.limit_turn(fight, sheet, menu)


def _play(fight: Fight, task: Task) -> None:
    creature = sheet_at(fight, task.actor)
    if context(fight).make_way(fight) or answer(
        fight, creature, Turn(OWN_TURN, Act(creature, PASS.index))
    ):
        fight.schedule(PLAY, creature.index)


def _turn_end(fight: Fight, task: Task) -> None:
    creature = sheet_at(fight, task.actor)
    fight.set(creature, SWINGS, 0)
    if fight.is_present(creature):
        touch_zones(fight, creature, ON_TURN_END)
        set_off(fight, creature, AT_TURN_END, creature)
        for feature in creature.on.end_turn.now(fight, creature):
            feature.end_turn(fight, creature)
    pass_moment(fight, creature, ON_TURN_END)
    fight.schedule(TURN_OVER, creature.index)


def _turn_over(fight: Fight, task: Task) -> None:
    creature = sheet_at(fight, task.actor)
    end_turn(fight, creature)
    if context(fight).has_own_turn(fight, creature):
        open_window(fight, TURN_ENDED, Act(creature, PASS.index))


SHARED.handle(OPENING, _opening)
SHARED.handle(ROUND_START, round_start)
SHARED.handle(HAZARD, _hazard)
SHARED.handle(NEXT_TURN, _next_turn)
SHARED.handle(TURN_START, _turn_start)
SHARED.handle(TURN_READY, _turn_ready)
SHARED.handle(PLAY, _play)
SHARED.handle(TURN_END, _turn_end)
SHARED.handle(TURN_OVER, _turn_over)
