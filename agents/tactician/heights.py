"""At what altitude to fight. Each one on offer is judged by putting the creature there."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from ...rules.kernel.decisions.options import Menu, Preview, verb_of
from ...rules.kernel.space.altitudes import altitude_of, with_altitude
from ...rules.kernel.space.grid import UNREACHABLE, magnitude
from ...rules.kernel.space.paths import reach
from ...rules.kernel.state.catalog import FREE_TIER
from ...rules.kernel.state.common import ALTITUDE, ROUND, SURVIVE
from ..shortlist.altitudes import is_beyond
from ..shortlist.approach import preview_option
from .field import Field
from .positions import NOTHING, Positions
from .standing import standing
from .worth import Appraiser

_TRIFLE: Final = 0.3  # of a round's damage
_AT_FULL_STRETCH: Final = 0.8  # of the blows of one that must jump for each
_LASTING: Final = 1.5  # rounds of blows, since getting clear later will provoke one
_SHARED: Final = 0.5  # of a blow that an ally could take instead
_DISTANT: Final = 0.3  # of one from an enemy that is still far
_HOPELESS: Final = 0.001  # as `standing` guesses its chance
_ANYWHERE: Final = 1 << 10  # cells
_STRIDE: Final = 1e-3  # for each cell, so that of equal altitudes it takes the nearest


@mypyc_attr(acyclic=True)
class Perch:
    """One altitude, with `travel` cells of movement left to use there."""

    def __init__(
        self, field: Field, altitude: i64, travel: i64, provoked: i64, armed: float
    ) -> None:
        fight, actor = field.fight, field.actor
        self.altitude = altitude
        self.travel = travel
        self.provoked = provoked
        here = fight.get(actor, ALTITUDE)
        fight.set(actor, ALTITUDE, altitude)
        ground = self.ground = Positions(field)
        ground.explore(reach(fight, actor, max(0, travel)), armed, False)
        self.toll = ground.toll * float(provoked) + _STRIDE * float(magnitude(altitude - here))
        self.on_the_spot = armed * ground.offence(ground.here)
        self.would_move = ground.best > ground.worth_here(armed)
        exposure = _exposure(ground, travel)
        self.attack = max(ground.best, ground.worth_here(armed)) - self.toll - exposure
        self.resting_here = ground.resting_here() - exposure
        self.rest = max(ground.best_rest - exposure, self.resting_here) - self.toll
        self.is_safe = True
        for foe in ground.foes:
            self.is_safe = self.is_safe and foe.near + foe.far + foe.volley == 0.0
        fight.set(actor, ALTITUDE, here)


def _exposure(ground: Positions, travel: i64) -> float:
    """The blows that could reach it at its altitude.

    On the ground an enemy follows, so a cell's own danger counts for little. Height is a lasting
    shelter, and is worth those blows in full unless they would fall on an ally instead.
    """
    field, total = ground.field, 0.0
    fight, actor = field.fight, field.actor
    for foe in ground.foes:
        enemy = foe.creature
        if foe.known and fight.is_standing(enemy):
            rating, blow = enemy.rating, 0.0
            if not is_beyond(fight, enemy, actor, rating.reach):
                blow = rating.melee * (
                    _AT_FULL_STRETCH if foe.dive > 0 and enemy.spring > 0 else 1.0
                )
            if rating.ranged > 0.0:
                far = is_beyond(fight, enemy, actor, rating.range)
                blow = max(blow, foe.carry * rating.ranged if far else rating.ranged)
            share = _LASTING if foe.screen == UNREACHABLE else _SHARED
            if fight.distance(actor, enemy) > max(foe.charge, foe.shot) + travel:
                share *= _DISTANT
            total += share * field.harm(actor, blow * actor.rating.exposure, rating.chance)
    return total * max(ground.caution, field.temperament.caution * field.skill)


def _are_grounded(field: Field) -> bool:
    for other in field.fight.creatures:
        if field.fight.is_standing(other) and not field.is_friend(other):
            if field.fight.get(other, ALTITUDE) > 0:
                return False
    return True


@mypyc_attr(acyclic=True)
class Flight:
    """`gains` holds what each altitude of `options` gains over keeping its own."""

    def __init__(self, appraiser: Appraiser, option: i64) -> None:
        field, menu, preview = appraiser.field, Menu(), Preview()
        fight, tier = field.fight, appraiser.tier(option)
        self.appraiser = appraiser
        self.option = option
        self.armed = field.armed_after(tier)
        self.is_split = tier == FREE_TIER
        self.closes_in = False  # it should first fly on, to dive from there
        self.present = Perch(
            field, fight.get(field.actor, ALTITUDE), field.portrait.movement, 0, self.armed
        )
        self.perches = vec[Perch]()
        self.refuge = self.present  # the best at which to end its turn
        fight.rules.catalog.verbs[verb_of(option)].list_targets(fight, field.actor, option, menu)
        self.options = menu.options[: menu.count]
        for each in self.options:
            preview.reset(0)
            preview_option(fight, appraiser.decision, each, preview)
            perch = Perch(field, altitude_of(each), preview.travel, preview.provoked, self.armed)
            self.perches = append(self.perches, perch)
            self.refuge = perch if perch.rest > self.refuge.rest else self.refuge
        self.is_idle = self._is_idle()
        self.gains = self._dives() if self.is_idle else self._gains()
        if field.actor.cannot_hover and _are_grounded(field):
            self._stay_low()

    def _stay_low(self) -> None:
        """It could not keep any perch, so it meets on the ground those who are there."""
        self.is_idle, self.refuge = False, self.present
        for place in range(len(self.gains)):
            lands = place == 0 and 0 <= self.perches[0].altitude < self.present.altitude
            if lands:
                self.gains[place] = 1.0 + 2.0 * self.appraiser.field.threat
            elif self.perches[place].altitude > 0:
                self.gains[place] = NOTHING

    def best_gain(self, main: float) -> float:
        """Over what it could do here, which is worth `main`, before going where it likes."""
        field, present, best = self.appraiser.field, self.present, NOTHING
        for gain in self.gains:
            best = max(best, gain)
        if self.is_idle:
            return best if self.is_trifling(main) else NOTHING
        if main > 0.0:
            rest = self.refuge.rest if self.armed >= 1.0 else present.resting_here
            now = max(main, present.ground.offence(present.ground.here))
            best -= max(0.0, now + rest - present.attack)
        return best - field.weights.inertia * field.threat

    def gain_by_evading(self, forgone: float) -> float:
        """Of getting away without provoking, at the price of an action worth `forgone`."""
        best = NOTHING
        for perch in self.perches:
            if perch.provoked > 0:
                best = max(best, perch.rest + perch.ground.toll * float(perch.provoked))
        return best - self.refuge.rest - forgone

    def saves_its_move(self, main: float) -> bool:
        """Whether its one move is better kept for getting clear, once it has acted from here."""
        if self.is_split or self.refuge is self.present or main <= 0.0 or self.armed < 1.0:
            return False
        return main + self.refuge.rest > self.present.attack

    def is_trifling(self, main: float) -> bool:
        return main <= _TRIFLE * self.appraiser.field.threat

    def _gains(self) -> vec[float]:
        gains = vec[float]()
        for perch in self.perches:
            worth = max(perch.attack, self._in_passing(perch))
            if self._bides_its_time(perch):
                worth = NOTHING
            gains = append(gains, worth - self.present.attack)
        return gains

    def _is_idle(self) -> bool:
        """Off the ground with an action to use, and nobody to use it on at this altitude."""
        present = self.present
        if present.altitude == 0 or self.armed <= 0.0 or present.ground.has_errand():
            return False
        for objective in self.appraiser.field.fight.scenario.objectives:
            if objective.rule is SURVIVE and objective.side == self.appraiser.field.side:
                return False
        return present.ground.best_attack_within(_ANYWHERE) <= 0.0

    def _dives(self) -> vec[float]:
        """Waiting gains nothing. It comes overhead first, so as to be exposed for least long."""
        present, gains = self.present, vec[float]()
        least = NOTHING
        for perch in self.perches:
            worth = NOTHING
            if perch.on_the_spot > 0.0 and not self._bides_its_time(perch):
                worth = max(
                    perch.on_the_spot + perch.resting_here - perch.toll, self._in_passing(perch)
                )
                least = worth if least == NOTHING else min(least, worth)
            gains = append(gains, worth)
        for place in range(len(gains)):
            perch = self.perches[place]
            if least != NOTHING:
                gains[place] += 1.0 - least if gains[place] != NOTHING else 0.0
            elif self._bides_its_time(perch):
                continue
            elif self.is_split and present.would_move:
                self.closes_in = True
            elif perch.ground.best_attack_within(perch.travel) > 0.0 and not self.is_split:
                gains[place] = perch.ground.best_attack_within(perch.travel)
            else:
                gains[place] = perch.attack - present.attack
        return gains

    def _in_passing(self, perch: Perch) -> float:
        """The worth of striking from there, and going on to its refuge in the same turn."""
        refuge = self.refuge
        if not self.is_split or perch.on_the_spot <= 0.0 or refuge is perch:
            return NOTHING
        if perch.travel < magnitude(refuge.altitude - perch.altitude):
            return NOTHING
        tolls = perch.toll + perch.ground.toll * float(self._provoked_leaving(perch))
        return perch.on_the_spot + refuge.resting_here - tolls

    def _provoked_leaving(self, perch: Perch) -> i64:
        field, preview = self.appraiser.field, Preview()
        fight, back = field.fight, with_altitude(self.option, self.refuge.altitude)
        fight.set(field.actor, ALTITUDE, perch.altitude)
        preview_option(fight, self.appraiser.decision, back, preview)
        fight.set(field.actor, ALTITUDE, self.present.altitude)
        return preview.provoked

    def _bides_its_time(self, perch: Perch) -> bool:
        """Alone and untouchable, it takes no risk if it can shoot, will breathe, or would lose."""
        field = self.appraiser.field
        fight = field.fight
        if perch.is_safe or not self.refuge.is_safe:
            return False
        soon = field.rating.recharges and 2 * fight.numbers[ROUND] <= fight.scenario.round_limit
        shoots = (
            not field.rating.recharges and self.refuge.ground.best_attack_within(_ANYWHERE) > 0.0
        )
        if not (soon or shoots) and standing(fight, field.side) > _HOPELESS:
            return False
        for other in fight.creatures:
            if other is not field.actor and fight.is_standing(other) and field.is_friend(other):
                return False
        return self._in_passing(perch) == NOTHING or self._provoked_leaving(perch) > 0
