"""Between two fights of a d20 system: slots, pools and uses, spells that last, and healers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from typing import ClassVar, NamedTuple, cast

from ...kernel.decisions.options import with_extra, with_item
from ...kernel.powers import ALLY, SELF
from ...kernel.state.common import CONTROLLED, HIDDEN, HP, NOBODY, PASS
from ...kernel.state.effects import NEVER, UNTIL_REMOVED, attach, remove
from ...kernel.state.fight import NO_DATA, Effect, Fight, Task
from ...kernel.state.renewals import EACH_FIGHT, LONG_REST, NOTHING, Renewal
from ...loading.days.records import Carryover, LastingEffect
from ...loading.days.renewing import Rest
from ...loading.days.steward import Resource, Steward, rounds_left
from ..book import RESHAPE, RESISTANCES_USED
from ..conditions import CANNOT_ACT, CONCENTRATING, HELD_BY_SOURCE, TIED_TO_SOURCE
from ..context import Context
from ..lasting import effect_of, levels_in
from ..outcomes.applying import Casting
from ..outcomes.become import SHAPED
from ..outcomes.heal import Heal
from ..outcomes.lasting import Lasting
from ..parts import AS_FULL_ACTION, NO_TRIGGER, Power
from ..round.acts import Act
from ..round.economy import can_afford, count_use, draw_on, slots_left
from ..sheet import MAX_SLOT_LEVEL, Sheet, sheet_at, slot_pool

DAILY = Renewal(LONG_REST)
_MOST_CURES = 200  # in one interlude, since a power may have no limit


class Cure(NamedTuple):
    """Of several, the one that is renewed soonest goes first, then the one of the lowest level."""

    when: int
    level: int
    give: Callable[[], None]


class D20Steward(Steward):
    tallies: ClassVar[tuple[str, ...]] = ("nonlethal_damage",)
    enduring: ClassVar[tuple[str, ...]] = ("petrified",)
    of_the_fallen: ClassVar[tuple[str, ...]] = ("prone",)
    bonds = TIED_TO_SOURCE | HELD_BY_SOURCE

    @cached_property
    def _rules(self) -> Context:
        return cast(Context, self.scenario.rules)

    def renewal(self, sheet: Sheet, name: str) -> Renewal:
        return sheet.renewals.get(name, DAILY)

    def list_resources(self, creature: Sheet) -> Iterator[Resource]:
        fields = self._rules.catalog.creature_fields
        for pool, size in creature.pools.items():
            yield Resource(pool, creature.pool_fields[pool], size, self.renewal(creature, pool))
        for index, power in enumerate(creature.powers):
            if power.uses or power.recharge:
                field, renewal = creature.first_counter + index, self._of_power(creature, power)
                most, recharges = power.uses or 1, bool(power.recharge)
                yield Resource(power.name, field, most, renewal, recharges=recharges)
        for trait, most in creature.uses.items():
            field = fields.index(f"{trait}_used")
            yield Resource(trait, field, most, self.renewal(creature, trait))
        if most := creature.legendary_resistances:
            yield Resource("legendary_resistance", RESISTANCES_USED, most, DAILY)

    def _of_power(self, sheet: Sheet, power: Power) -> Renewal:
        usual = Renewal(EACH_FIGHT) if power.recharge else DAILY
        return sheet.renewals.get(power.name) or power.renewal or usual

    def _renewed_by(self, sheet: Sheet, power: Power) -> int:
        """The rest that gives back all that pays for it."""
        if power.slotted:
            pools = [slot_pool(level) for level in range(power.level, MAX_SLOT_LEVEL + 1)]
        elif power.pool:
            pools = [power.pool]
        else:
            is_limited = power.uses or power.recharge
            return self._of_power(sheet, power).when if is_limited else EACH_FIGHT
        payers = [self.resources(sheet)[pool] for pool in pools if pool in sheet.pools]
        return max(map(_whole_at, payers), default=LONG_REST)

    def keep_back(self, creature: Sheet, sharing: Sequence[float]) -> None:
        super().keep_back(creature, sharing)
        for power in creature.powers:
            power.renewed_by = self._renewed_by(creature, power)

    # Effects.

    def wind_down(self, fight: Fight, party: list[Sheet]) -> None:
        """Each takes back its own shape."""
        reshape = self._rules.catalog.handlers[RESHAPE.index]
        for sheet in party:
            if reshape is not None and sheet_at(fight, sheet.index) is not sheet:
                for effect in fight.effects:
                    if effect.kind is SHAPED and effect.holder == sheet.index:
                        remove(fight, effect)
                fight.agenda = None
                reshape(fight, Task(RESHAPE, sheet.index, 0, NO_DATA, 0))

    def outlasts(self, fight: Fight, effect: Effect, party: list[Sheet]) -> bool:
        outcome = self._rules.outcome_of(effect)
        if outcome is None:
            return super().outlasts(fight, effect, party)
        if outcome.repeats_save or outcome.bound_to is not None or effect.kind is SHAPED:
            return False  # with time, it is thrown off or left behind
        if self._giver(effect, party) is None:
            return effect.kind.rule.kind == "condition" and super().outlasts(fight, effect, party)
        if effect.rounds == NEVER:
            return effect.kind.rule.id in self.enduring
        return not effect.kind.traits & (CONTROLLED | HIDDEN | HELD_BY_SOURCE)

    def _giver(self, effect: Effect, party: list[Sheet]) -> Power | None:
        """The power that laid it, if it is one of the party's, which the next fight has too."""
        outcome = self._rules.outcome_of(effect)
        source = next((each for each in party if each.index == effect.source), None)
        power = None if outcome is None else self._rules.owners[outcome.serial]
        return power if source is not None and power in source.powers else None

    def describe(self, fight: Fight, effect: Effect, party: list[Sheet]) -> LastingEffect:
        outcome, power = self._rules.outcome_of(effect), self._giver(effect, party)
        if outcome is None or power is None:
            bare = super().describe(fight, effect, party)
            return bare if outcome is None else bare._replace(value=0)
        return LastingEffect(
            effect.kind.rule.id,
            rounds_left(fight, effect),
            fight.actors[effect.source].name,
            power.name,
            self._parts(power).index(outcome),
            levels_in(effect.value),
            outcome.carried_strength(effect),
            effect.sustained,
        )

    def value_of(self, effect: LastingEffect, source: Sheet) -> int | None:
        if not effect.power:
            return effect.value
        parts = [self._parts(each) for each in source.powers if each.name == effect.power]
        if not parts or effect.part >= len(parts[0]):
            return None
        kind = self._rules.catalog.effect_kinds[effect.kind]
        return effect_of(kind, source, NOBODY, parts[0][effect.part], effect.value).value

    def _parts(self, power: Power) -> list[Lasting]:
        owned = zip(self._rules.outcomes, self._rules.owners, strict=True)
        return [each for each, owner in owned if owner is power and isinstance(each, Lasting)]

    def receive(self, fight: Fight, states: Sequence[Carryover]) -> None:
        super().receive(fight, states)
        for index in dict.fromkeys(each.source for each in fight.effects if each.sustained):
            attach(fight, CONCENTRATING, fight.actors[index], fight.actors[index], UNTIL_REMOVED)

    # Healing.

    def tend(self, fight: Fight, party: list[Sheet], rests: Sequence[Rest]) -> None:
        """Healers raise the fallen. What the coming rest gives back, they spend freely."""
        self._heal(fight, party, NOTHING, lambda patient: self.is_fallen(fight, patient))
        for patient in party:
            self.first_aid(fight, patient, helpers(fight, party))
        longest = max([EACH_FIGHT, *(rest.kind for rest in rests)])
        self._heal(fight, party, longest, partial(_has_lost, fight, 0.1))

    def make_ready(self, fight: Fight, party: list[Sheet]) -> None:
        """Nobody goes on under half its hit points while a cure is left."""
        self._heal(fight, party, NOTHING, partial(_has_lost, fight, 0.5))

    def is_fallen(self, fight: Fight, patient: Sheet) -> bool:
        return fight.get(patient, HP) == 0

    def first_aid(self, fight: Fight, patient: Sheet, helpers: list[Sheet]) -> None:
        """What is done without magic for one that may still be down."""

    def cures(self, fight: Fight, healer: Sheet, patient: Sheet) -> Iterator[Cure]:
        for index, power in enumerate(healer.powers):
            if _is_a_cure(power, healer is patient) and can_afford(fight, healer, index):
                levels = range(power.level, MAX_SLOT_LEVEL + 1) if power.slotted else [0]
                left = [at for at in levels if not power.slotted or slots_left(fight, healer, at)]
                if left:
                    give = partial(_cast, fight, healer, index, left[0], patient)
                    yield Cure(self._renewed_by(healer, power), left[0], give)

    def _heal(
        self, fight: Fight, party: list[Sheet], latest: int, needs: Callable[[Sheet], bool]
    ) -> None:
        """With what is renewed by `latest` or sooner, the worst off first."""
        hopeless: list[Sheet] = []
        for _ in range(_MOST_CURES):
            patients = [it for it in party if fight.is_present(it) and it not in hopeless]
            patient = min(filter(needs, patients), key=partial(_health, fight), default=None)
            if patient is None:
                return
            cures = [it for by in helpers(fight, party) for it in self.cures(fight, by, patient)]
            cure = min((it for it in cures if it.when <= latest), key=_price, default=None)
            before = self._wounds(fight, patient)
            if cure is not None:
                cure.give()
            if cure is None or self._wounds(fight, patient) == before:
                hopeless.append(patient)

    def _wounds(self, fight: Fight, patient: Sheet) -> list[int]:
        fields = [HP, *map(self._rules.catalog.creature_fields.index, self.tallies)]
        return [fight.get(patient, field) for field in fields]


def helpers(fight: Fight, party: list[Sheet]) -> list[Sheet]:
    return [it for it in party if fight.is_standing(it) and not fight.has_trait(it, CANNOT_ACT)]


def _whole_at(resource: Resource) -> int:
    renewal = resource.renewal
    is_partial = renewal.dice is not None and renewal.dice.mean() < resource.most
    return min(NOTHING, renewal.when + is_partial)


def _price(cure: Cure) -> tuple[int, int]:
    return cure.when, cure.level


def _health(fight: Fight, creature: Sheet) -> float:
    return int(fight.get(creature, HP)) / int(fight.rules.most_hp(fight, creature))


def _has_lost(fight: Fight, share: float, creature: Sheet) -> bool:
    return _health(fight, creature) < 1 - share


def _is_a_cure(power: Power, on_itself: bool) -> bool:
    """It does nothing but heal one creature, whenever its user likes."""
    if power.trigger != NO_TRIGGER or power.use > AS_FULL_ACTION or power.shape is not None:
        return False
    if power.requires or power.requires_of_target or power.count > 1:
        return False
    if not all(isinstance(each, Heal) and each.requires is None for each in power.outcomes):
        return False
    return power.target == ALLY or (power.target == SELF and on_itself)


def _cast(fight: Fight, healer: Sheet, index: int, slot: int, patient: Sheet) -> None:
    power, act = healer.powers[index], Act(healer, with_extra(with_item(PASS.index, index), slot))
    count_use(fight, healer, index)
    if power.stamp:
        fight.set(healer, power.stamp, 0)  # there is time to use it again
    if slot:
        draw_on(fight, healer, slot_pool(slot), 1)
    for outcome in power.outcomes:
        levels = max(0, max(slot, power.cast_at) - power.level)
        outcome.apply(fight, Casting(act, power, patient, levels))
