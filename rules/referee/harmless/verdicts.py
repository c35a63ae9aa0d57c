"""Which creatures could never reach or hurt an enemy, and why."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import lru_cache

from ...kernel.state.common import ALTITUDE, DISCOVERED, PROTECT
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import ON_CALL, Creature, Scenario
from ...loading.gaps import assumed, not_simulated
from ..referee import referee_of
from .ground import Terrain
from .means import Kit, Means


def caveats(scenario: Scenario) -> dict[str, list[dict[str, str]]]:
    """What every report on a scenario gives beside its figures."""
    gaps = {"not_simulated": not_simulated(scenario), "assumed": assumed(scenario)}
    return gaps | {"harmless": harmless(scenario)}


def harmless(scenario: Scenario) -> list[dict[str, str]]:
    """Each has a `creature` and a `reason`. Summoned creatures are not judged."""
    return [{"creature": name, "reason": reason} for name, reason in _verdicts(scenario)]


@lru_cache(maxsize=4)  # a report asks more than once, and a table at every move
def _verdicts(scenario: Scenario) -> list[tuple[str, str]]:
    kits = referee_of(scenario.ruleset).kits
    if kits is None:
        return []
    judge = _Judge(scenario, kits)
    reasons = [(each.name, judge.reason(each)) for each in scenario.creatures if _is_placed(each)]
    return [(name, reason) for name, reason in reasons if reason]


def _is_placed(creature: Creature) -> bool:
    return creature.arrives != ON_CALL


class _Judge:
    def __init__(self, scenario: Scenario, kits: Callable[[Fight], list[Kit]]) -> None:
        self._fight = fight = Fight(scenario, False)
        for creature in scenario.creatures:
            fight.set(creature, DISCOVERED, -1)  # so that forecasts know every defence
            fight.set(creature, ALTITUDE, 0)
        self._ground = Terrain(fight)
        self._kits = kits(fight)
        self._wards = [
            ward for each in scenario.objectives if each.rule is PROTECT for ward in each.creatures
        ]

    def reason(self, creature: Creature) -> str:
        """Empty if there is none."""
        kit = self._kits[creature.index]
        means = [each for each in kit.means if not each.bare_hands]
        if not means and (kit.helps or creature in self._wards):
            return ""
        if not means and kit.boxes:
            return self._hindrance(creature, kit.means)
        reason = self._hindrance(creature, means) if means else "no_attack"
        if reason and not self._hindrance(creature, kit.means):
            return "bare_hands"
        return reason

    def _hindrance(self, creature: Creature, means: list[Means]) -> str:
        prey = self._prey(creature, means)
        if not prey:
            return "cannot_hurt"
        if not all(_is_placed(enemy) for enemy, _ in prey):
            summoners = [each for each in self._enemies(creature) if self._kits[each.index].roams]
            if any(self._ground.are_joined(creature, each) for each in summoners):
                return ""
        return self._obstacle(creature, [each for each in prey if _is_placed(each[0])])

    def _enemies(self, creature: Creature) -> list[Creature]:
        return [other for other in self._fight.creatures if other.side != creature.side]

    def _prey(self, creature: Creature, means: list[Means]) -> list[tuple[Creature, list[Means]]]:
        """Each enemy that it can hurt, and with what."""
        useful: dict[Hashable, list[Means]] = {}
        prey = []
        for enemy in self._enemies(creature):
            defences = self._kits[enemy.index].defences
            if defences not in useful:
                useful[defences] = [each for each in means if each.hurts(enemy)]
            if useful[defences]:
                prey.append((enemy, useful[defences]))
        return prey

    def _obstacle(self, creature: Creature, prey: list[tuple[Creature, list[Means]]]) -> str:
        ground = self._ground
        near = [(enemy, means) for enemy, means in prey if ground.are_joined(creature, enemy)]
        if not near:
            return "walled_off"
        near = [
            (enemy, means) for enemy, means in near if not self._outflies(enemy, creature, means)
        ]
        if not near:
            return "out_of_reach"
        for enemy, means in near:
            if self._comes_within(enemy, creature, max(each.range for each in means)):
                return ""
        for enemy, means in near:
            if any(self._gets_at(creature, enemy, each.range, each.needs_sight) for each in means):
                return ""
        if not self._kits[creature.index].moves:
            return "cannot_move"
        confined = all(ground.is_confined(creature, enemy) for enemy, _ in near)
        return "too_large" if confined else "out_of_reach"

    def _outflies(self, enemy: Creature, creature: Creature, means: list[Means]) -> bool:
        """Whether the enemy can hurt it from an altitude that none of those means carries to."""
        own, other = self._kits[creature.index], self._kits[enemy.index]
        if own.rises or own.roams or not other.flies:
            return False
        clear = max(each.range for each in means) + creature.spring + 1
        headroom = self._fight.grid.footing(enemy.size).headroom[self._fight.cell(enemy)]
        return headroom >= clear + creature.size - 1 and any(
            each.range >= clear and each.hurts(creature) for each in other.means
        )

    def _comes_within(self, enemy: Creature, creature: Creature, reach: int) -> bool:
        """Whether the enemy's usual way of fighting brings it that near."""
        rating = enemy.rating
        usual = rating.range if rating.ranged > rating.melee else rating.reach
        return usual <= reach and self._gets_at(enemy, creature, usual, True)

    def _gets_at(self, creature: Creature, other: Creature, reach: int, needs_sight: bool) -> bool:
        kit, ground = self._kits[creature.index], self._ground
        if kit.roams:
            return True
        if kit.flies and not ground.is_confined(creature, other):
            return True
        if kit.moves:
            return ground.can_close(creature, other, reach, needs_sight)
        return ground.strikes_from(creature, self._fight.cell(creature), other, reach, needs_sight)
