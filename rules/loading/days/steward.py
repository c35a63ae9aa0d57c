"""What becomes of creatures between two fights. Each rule system says more in a subclass."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, NamedTuple

from librt.vecs import vec

from ...kernel.dice import Dice
from ...kernel.state.catalog import Rule
from ...kernel.state.common import (
    CONTROLLED,
    DEAD,
    DOWN,
    HIDDEN,
    HP,
    INITIATIVE,
    ROUNDS_ENDED,
    STANDING,
    STATUS,
    STATUS_NAMES,
    TURNS_BEGUN,
    TURNS_ENDED,
)
from ...kernel.state.effects import NEVER, reindex, remove
from ...kernel.state.fight import Effect, Fight
from ...kernel.state.renewals import (
    CARRIED_OVER,
    EACH_FIGHT,
    LONG_REST,
    NOTHING,
    UNSTATED,
    Renewal,
)
from ...kernel.state.scenario import Creature, Scenario
from ..errors import InputError
from .records import Carryover, LastingEffect
from .renewing import ROUNDS_IN_A_MINUTE, WALK, Rest

_REST = Rule("rest", "Repos", "rest")
_STATUSES = {STATUS_NAMES[status]: status for status in (STANDING, DOWN, DEAD)}


class Resource(NamedTuple):
    """Its `field` counts what is spent or, if it `counts_down`, what is left."""

    name: str
    field: int
    most: int
    renewal: Renewal
    counts_down: bool = False
    recharges: bool = False  # within a fight, so that using it costs nothing that lasts

    def spent(self, fight: Fight, creature: Creature) -> int:
        count = fight.get(creature, self.field)
        return self.most - count if self.counts_down else count

    def set_spent(self, fight: Fight, creature: Creature, spent: int) -> None:
        fight.set(creature, self.field, self.most - spent if self.counts_down else spent)


def throw(fight: Fight, creature: Creature, dice: Dice) -> int:
    """No feature bears on a die that is rolled between fights."""
    return sum(fight.roll(creature, dice.sides, _REST) for _ in range(dice.count)) + dice.bonus


class Steward:
    """It works on a copy of a finished fight, so that healing and endings follow the rules."""

    tallies: ClassVar[tuple[str, ...]] = ()  # the fields that carry over as they are
    enduring: ClassVar[tuple[str, ...]] = ()  # the kinds of effect that time alone does not end
    of_the_fallen: ClassVar[tuple[str, ...]] = ()  # and those that last while it is down
    bonds: ClassVar[int] = 0  # traits of the effects that need their source at hand
    least_standing: ClassVar[int] = 1  # hit points
    foresight: ClassVar[float] = 1.0  # how much a later fight weighs, for the agents
    usual: ClassVar[int] = LONG_REST  # what renews a cost whose preview does not say

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self._resources: dict[int, dict[str, Resource]] = {}
        self._named = {creature.name: creature for creature in scenario.creatures}

    # What a system gives.

    def list_resources(self, creature: Any) -> Iterator[Resource]:
        return iter(())

    def wind_down(self, fight: Fight, party: list[Any]) -> None:
        """What happens in the minute after the fight, before its effects end."""

    def tend(self, fight: Fight, party: list[Any], rests: Sequence[Rest]) -> None:
        """Help the fallen, before the `rests`."""

    def recover(self, fight: Fight, creature: Any, rest: Rest) -> None:
        """What it gains as a rest ends, beside its resources."""

    def make_ready(self, fight: Fight, party: list[Any]) -> None:
        """What they do last, before the next fight."""

    def outlasts(self, fight: Fight, effect: Effect, party: list[Any]) -> bool:
        """Whether it goes on once the fight is over, for as long as it has left."""
        kind = effect.kind
        if kind.rule.id in self.enduring:
            return True
        if kind.rule.id in self.of_the_fallen:
            if fight.get(fight.actors[effect.holder], STATUS) == DOWN:
                return True
        if effect.sustained or kind.traits & (CONTROLLED | HIDDEN | self.bonds):
            return False
        return kind.rule.kind == "condition" and effect.rounds != NEVER

    def describe(self, fight: Fight, effect: Effect, party: list[Any]) -> LastingEffect:
        holder, left = fight.actors[effect.holder], rounds_left(fight, effect)
        return LastingEffect(
            effect.kind.rule.id, left, holder.name, "", 0, effect.value, effect.strength
        )

    def value_of(self, effect: LastingEffect, source: Any) -> int | None:
        """None if this scenario's sheets could not have laid it."""
        return effect.value

    # What is the same for all.

    def resources(self, creature: Creature) -> dict[str, Resource]:
        if creature.index not in self._resources:
            found = self._resources[creature.index] = {}
            for each in self.list_resources(self.scenario.creatures[creature.index]):
                found[f"{each.name} (uses)" if each.name in found else each.name] = each
        return self._resources[creature.index]

    def keep_back(self, creature: Any, sharing: Sequence[float]) -> None:
        """`sharing` counts, by what renews a resource, the later fights that draw on it too."""
        counts = [sharing[self.usual if when == UNSTATED else when] for when in range(NOTHING + 1)]
        for form in (creature, *creature.forms):
            form.later_needs = vec[float]([self.foresight * count for count in counts])

    def interlude(self, fight: Fight, party: list[Any], rests: Sequence[Rest]) -> list[Carryover]:
        for creature in party:
            if fight.get(creature, STATUS) > DEAD:  # it comes back to the others
                fight.set(creature, STATUS, STANDING if fight.get(creature, HP) else DEAD)
        self.wind_down(fight, party)
        self._pass(fight, party, 0)
        self.tend(fight, party, rests)
        for rest in rests or [WALK]:
            self._pass(fight, party, rest.minutes * ROUNDS_IN_A_MINUTE)
            for creature in filter(fight.is_present, party):
                self.rest(fight, creature, rest)
        self.make_ready(fight, party)
        self._pass(fight, party, 0)
        return [self._record(fight, creature, party) for creature in party]

    def rest(self, fight: Fight, creature: Any, rest: Rest) -> None:
        self.renew(fight, creature, rest.kind)
        self.recover(fight, creature, rest)

    def renew(self, fight: Fight, creature: Creature, kind: int) -> None:
        for resource in self.resources(creature).values():
            spent, renewal = resource.spent(fight, creature), resource.renewal
            if spent and kind >= renewal.when:
                if kind > renewal.when or renewal.dice is None:
                    resource.set_spent(fight, creature, 0)
                elif spent > 0:
                    regained = max(0, throw(fight, creature, renewal.dice))
                    resource.set_spent(fight, creature, max(0, spent - regained))

    def receive(self, fight: Fight, states: Sequence[Carryover]) -> None:
        """Before the fight opens."""
        for state in states:
            self._restore(fight, self._creature(state.name), state)
        for state in states:
            holder = self._named[state.name]
            for effect in state.effects:
                self._lay(fight, holder, effect)
            reindex(fight, holder)

    def as_written(self, fight: Fight, names: Sequence[str]) -> list[Carryover]:
        """`fight` has not opened."""
        party, underway = [self._named[name] for name in names], self.scenario.underway
        for creature in party:
            fight.set(creature, STATUS, STANDING if creature.starting_hp else DOWN)
            for resource in self.resources(creature).values():
                resource.set_spent(fight, creature, 0)
        if underway is not None:
            underway.set_fields(fight)
        return [self._record(fight, creature, party) for creature in party]

    def _pass(self, fight: Fight, party: list[Any], rounds: int) -> None:
        fight.numbers[ROUNDS_ENDED] += rounds
        for actor in fight.actors:
            fight.add(actor, TURNS_BEGUN, rounds)
            fight.add(actor, TURNS_ENDED, rounds)
        held = {creature.index for creature in party}
        for effect in fight.effects:
            if effect.holder in held:
                if rounds_left(fight, effect) == 0 or not self.outlasts(fight, effect, party):
                    remove(fight, effect)

    def _record(self, fight: Fight, creature: Creature, party: list[Any]) -> Carryover:
        fields, status = fight.rules.catalog.creature_fields, fight.get(creature, STATUS)
        spent = {name: it.spent(fight, creature) for name, it in self.resources(creature).items()}
        tallies = {name: fight.get(creature, fields.index(name)) for name in self.tallies}
        return Carryover(
            creature.name,
            STATUS_NAMES[status],
            0 if status == DEAD else fight.get(creature, HP),
            fight.rules.most_hp(fight, creature),
            {name: count for name, count in spent.items() if count},
            {name: count for name, count in tallies.items() if count},
            tuple(
                self.describe(fight, effect, party)
                for effect in fight.effects
                if effect.holder == creature.index
            ),
        )

    def _creature(self, name: str) -> Creature:
        creature, underway = self._named.get(name), self.scenario.underway
        if creature is None:
            raise InputError("{name} is not in this fight", name=name)
        changed = [each[0] for each in underway.changes] if underway else []
        if underway and (creature.index in underway.fallen or creature in changed):
            template = "the scenario already says what {name} has spent, or that it is down"
            raise InputError(template, name=name)
        return creature

    def _restore(self, fight: Fight, creature: Creature, state: Carryover) -> None:
        resources, fields = self.resources(creature), fight.rules.catalog.creature_fields
        strays = [name for name in state.spent if name not in resources]
        strays += [name for name in state.tallies if name not in self.tallies]
        strays += [
            it.kind for it in state.effects if it.kind not in fight.rules.catalog.effect_kinds
        ]
        if strays:
            raise InputError("{name} has no {what} in this fight", name=state.name, what=strays[0])
        for name, resource in resources.items():
            resource.set_spent(fight, creature, min(resource.most, state.spent.get(name, 0)))
        for name in self.tallies:
            fight.set(creature, fields.index(name), state.tallies.get(name, 0))
        status = _STATUSES.get(state.status)
        least = self.least_standing if status == STANDING else 0
        if status is None or not least <= state.hp <= fight.rules.most_hp(fight, creature):
            template = "{name} cannot be {status} with {hp} hit points"
            raise InputError(template, name=state.name, status=state.status, hp=state.hp)
        fight.set(creature, HP, state.hp)
        fight.set(creature, INITIATIVE, CARRIED_OVER)
        if status != STANDING:
            fight.set(creature, STATUS, status)

    def _lay(self, fight: Fight, holder: Creature, lasting: LastingEffect) -> None:
        source = self._named.get(lasting.source)
        value = None if source is None else self.value_of(lasting, source)
        if source is None or value is None:
            what = lasting.power or lasting.kind
            raise InputError("{name} has no {what} in this fight", name=lasting.source, what=what)
        kind = fight.rules.catalog.effect_kinds[lasting.kind]
        effect = Effect(kind, holder.index, source.index, value)
        effect.strength, effect.sustained, effect.born = lasting.strength, lasting.concentration, -1
        effect.rounds = NEVER if lasting.rounds is None else lasting.rounds
        fight.effects = [*fight.effects, effect]


def rounds_left(fight: Fight, effect: Effect) -> int | None:
    if effect.rounds == NEVER:
        return None
    return max(
        0,
        effect.rounds - fight.numbers[ROUNDS_ENDED],
        effect.source_turns - fight.get(fight.actors[effect.source], TURNS_BEGUN),
        effect.holder_turns - fight.get(fight.actors[effect.holder], TURNS_ENDED),
    )


def later_needs(to_come: Sequence[Rest | None], thrift: float) -> list[float]:
    """By what renews a resource, the fights (None) before that happens, times the `thrift`."""
    counts, longest = [0.0] * (NOTHING + 1), EACH_FIGHT
    for step in to_come:
        if step is not None:
            longest = max(longest, step.kind)
        else:
            for when in range(longest + 1, NOTHING + 1):
                counts[when] += thrift
    return counts


def hp_regained(fight: Fight, rest: Rest, lost: int) -> int:
    """Where a book leaves it to the ruling `short_rest_hp`. A half point is rounded up."""
    percent = 100 if rest.kind == LONG_REST else int(fight.rules.rulings["short_rest_hp"])
    return -(-lost * percent // 100)
