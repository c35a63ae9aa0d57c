"""Light as agents and pictures need it, and what is worked out about it once per scenario."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from ...kernel.space.light import MAGICAL_DARKNESS, SUNLIGHT, Glow
from ...kernel.state.common import ALTITUDE, EFFECT_HINTS, NOBODY, STATUS, X, Y
from ...kernel.state.fight import Effect, Fight
from ..conditions import DARK_ZONE, LIT_ZONE
from ..context import Context, context
from ..outcomes.lasting import Lasting
from ..sheet import Sheet, sheet_at, sheets
from .light import glow_of, light_at

DARKENS: Final = "magical_darkness"  # among the `tags` of a sheet that can lay some


def prepare_light(rules: Context, everyone: list[Sheet]) -> None:
    lighting = rules.lighting
    lighting.long_diagonals = rules.long_diagonals
    for sheet in everyone:
        sheet.glow = glow_of(sheet.modifiers)
        lighting.has_sunlight = lighting.has_sunlight or _is_sunny(sheet.glow)
    for outcome in rules.outcomes:
        if isinstance(outcome, Lasting):
            if outcome.light == MAGICAL_DARKNESS:
                lighting.has_shadows = lighting.has_magical_darkness = True
            if outcome.light == SUNLIGHT or _is_sunny(outcome.glow):
                lighting.has_sunlight = True


def _is_sunny(glow: Glow | None) -> bool:
    return glow is not None and glow.sunlight > 0


def may_be_dark(everyone: list[Sheet]) -> bool:
    """For a feature's `is_in_play`."""
    return any(sheet.meets_shadows or DARKENS in sheet.tags for sheet in everyone)


def edge_from(fight: Fight, attacker: Sheet, cell: i64, target: Sheet) -> float:
    """`Context.edge_in_light`, if the attacker stood on that cell."""
    x, y = fight.get(attacker, X), fight.get(attacker, Y)
    _put(fight, attacker, cell % fight.grid.width, cell // fight.grid.width)
    edge = context(fight).edge_in_light(fight, attacker, target)
    _put(fight, attacker, x, y)
    return edge


def _put(fight: Fight, creature: Sheet, x: i64, y: i64) -> None:
    fight.set(creature, X, x)
    fight.set(creature, Y, y)


def gain_from(fight: Fight, user: Sheet, effect: Effect) -> float:
    """The damage a round that the user's side would gain by this light, darkness or sense.

    A zone takes the place of the one that the same outcome has already laid.
    """
    effects, before = fight.effects, sight_balance(fight, user)
    kept = [each for each in effects if each.holder != NOBODY or each.value != effect.value]
    fight.effects = [*kept, effect]
    holder = user if effect.holder == NOBODY else sheet_at(fight, effect.holder)
    hints = fight.get(holder, EFFECT_HINTS)
    fight.set(holder, EFFECT_HINTS, hints | effect.kind.hint)
    after = sight_balance(fight, user)
    fight.set(holder, EFFECT_HINTS, hints)
    fight.effects = effects
    return after - before


def sight_balance(fight: Fight, user: Sheet) -> float:
    """What its side deals in a round, less what the other does, each at its nearest enemy."""
    rules, total = context(fight), 0.0
    known = [each for each in sheets(fight) if fight.is_standing(each) and fight.knows(user, each)]
    for creature in known:
        nearest: Sheet | None = None
        least: i64 = 0
        for other in known:
            if not fight.are_allies(creature, other):
                distance = fight.distance(creature, other)
                if nearest is None or distance < least:
                    nearest, least = other, distance
        if nearest is not None:
            worth = creature.rating.threat() * rules.edge_in_light(fight, creature, nearest)
            worth -= rules.light_damage(fight, creature, fight.cell(creature))
            total += worth if fight.are_allies(user, creature) else -worth
    return total


def light_sources(fight: Fight) -> list[int]:
    """Numbers that stay the same for as long as the light does, doors aside."""
    rules, numbers = context(fight), list[int]()
    bearers = [each for each in sheets(fight) if rules.glow_now(fight, each) is not None]
    for effect in fight.effects:
        outcome = rules.outcome_of(effect)
        if effect.kind is LIT_ZONE or effect.kind is DARK_ZONE:
            numbers += [effect.value, *effect.cells]
        elif effect.holder != NOBODY and outcome is not None and outcome.glow is not None:
            numbers.append(effect.value)
            bearers.append(sheet_at(fight, effect.holder))
    for bearer in bearers:
        numbers += [bearer.index, fight.cell(bearer)]
        numbers += [fight.get(bearer, STATUS), fight.get(bearer, ALTITUDE)]
    return numbers


def light_levels(fight: Fight) -> vec[i64]:
    levels = vec[i64]()
    for cell in range(i64(len(fight.grid.terrain))):
        levels = append(levels, light_at(fight, cell))
    return levels
