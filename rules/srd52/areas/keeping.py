"""What agents are told of a harmful zone that its caster concentrates on."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.context import Context
from ...d20.features import Feature
from ...d20.outcomes.applying import preview_all
from ...d20.outcomes.places.zone import Zone
from ...d20.parts import Power
from ...d20.powers.casting import casting_on, sustains
from ...d20.round.acts import Act
from ...d20.round.economy import movement_left
from ...d20.sheet import Sheet, sheets
from ...d20.space.senses import is_foe
from ...kernel.decisions.options import ROLE_ATTACK, Preview
from ...kernel.state.common import NOBODY
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..book import BOOK, unlisted

_ROUNDS: Final = 2.0  # for which a zone that it keeps would go on striking
_CARRIED: Final = 1.5  # how much longer it strikes than a zone that enemies can leave behind
_CROWD: Final = 3  # the most enemies that it counts on gathering around itself


class ZoneKeeper(Feature):
    """It carries an emanation to the enemy, and does not drop a zone for a lesser spell."""

    def belongs_to(self, creature: Creature) -> bool:
        if not isinstance(creature, Sheet):
            return False
        return any(_harmful_zone(power) is not None for power in creature.powers)

    def rate(self, rules: Context, sheet: Sheet, everyone: list[Sheet]) -> None:
        radius = max([_radius(power) for power in sheet.powers])
        for rating in sheet.ratings:
            rating.aura = radius

    def foresee_power(self, fight: Fight, act: Act, power: Power, preview: Preview) -> None:
        if power.concentration and sustains(act) and act.repeats == 0:
            if _radius(power) > 0:
                _count_the_near(fight, act, power, preview)
            preview.forgone = _ROUNDS * _harm_kept_up(fight, act.actor)


def _harmful_zone(power: Power) -> Zone | None:
    for outcome in power.outcomes:
        if power.concentration and isinstance(outcome, Zone) and outcome.worth(0.0) > 0.0:
            return outcome
    return None


def _radius(power: Power) -> i64:
    """Of a harmful zone that follows its user, or 0."""
    zone, shape = _harmful_zone(power), power.shape
    return shape.extent if zone is not None and zone.follows and shape is not None else i64(0)


def _is_near(fight: Fight, user: Sheet, other: Sheet, radius: i64) -> bool:
    """Whether the user can walk up to that enemy now, or the enemy will come to it."""
    if not (fight.is_standing(other) and fight.knows(user, other) and is_foe(fight, user, other)):
        return False
    rise = fight.elevation(other, fight.cell(other)) - fight.elevation(user, fight.cell(user))
    if max(rise, -rise) > radius:
        return False
    comes = other.rating.speed if other.rating.melee > other.rating.ranged else i64(0)
    return fight.distance(user, other) <= radius + max(comes, movement_left(fight, user))


def _count_the_near(fight: Fight, act: Act, power: Power, preview: Preview) -> None:
    for other in sheets(fight):
        is_counted = other.index in preview.affected.options[: preview.affected.count]
        if preview.enemies < _CROWD and not is_counted:
            if _is_near(fight, act.actor, other, _radius(power)):
                if preview.enemies == 0:
                    preview_all(fight, casting_on(act, other), power.outcomes, 1.0, 1.0, preview)
                preview.affect(other.index, False)
    preview.damage *= _CARRIED
    if preview.damage > 0.0:
        preview.role = ROLE_ATTACK


def _harm_kept_up(fight: Fight, user: Sheet) -> float:
    """In a round, to the enemies that are in its zones or about to be."""
    total = 0.0
    for zone in fight.effects:
        if zone.holder == NOBODY and zone.sustained and zone.source == user.index:
            for other in sheets(fight):
                if (
                    fight.is_standing(other)
                    and fight.knows(user, other)
                    and is_foe(fight, user, other)
                ):
                    is_carried = fight.rules.aura_damage(fight, user, other) > 0.0
                    if fight.covers(other, zone.cells) or (
                        is_carried and _is_near(fight, user, other, user.rating.aura)
                    ):
                        total += fight.rules.zone_damage(fight, zone, other)
    return total


BOOK.feature(ZoneKeeper(unlisted("zone_keeper")))
