"""Between two fights of SRD 5.2: first aid, Short Rests and Long Rests."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import ClassVar, cast

from ...d20.attacks.wounds import heal, leave
from ...d20.book import TEMPORARY
from ...d20.files.steward import DAILY, Cure, D20Steward, helpers
from ...d20.lasting import inflict
from ...d20.round.economy import can_afford, count_use, draw_on, pool_left, slots_left
from ...d20.sheet import CONSTITUTION, MAX_SLOT_LEVEL, WISDOM, Sheet, sheets, slot_pool
from ...kernel.dice import Dice
from ...kernel.state.common import DEAD, HP, STATUS
from ...kernel.state.effects import remove
from ...kernel.state.fight import Fight
from ...kernel.state.renewals import EACH_FIGHT, LONG_REST, SHORT_REST, Renewal
from ...loading.content import content_of
from ...loading.days.records import Carryover
from ...loading.days.renewing import Rest, read_renewal
from ...loading.days.steward import Resource, throw
from ...loading.shelves import bundled_file
from ..classes.magic.pact_blade import HIT_DICE
from ..classes.martial.champion import INSPIRED
from ..classes.martial.lay_on_hands import HANDS
from ..conditions.dying import (
    DEATH_SAVE,
    DEATH_SAVE_DC,
    FAILURES,
    MAXIMUM_LOST,
    MEDICINE_DC,
    SUCCESSES,
    come_round,
    is_dying,
    maximum,
    stabilise,
)
from ..conditions.kinds import EXHAUSTION, held
from ..spells.life import Revive, bring_back, can_be_revived, mark_corpse
from .resting import RecoveryEntry, Resting

_D20 = Dice(1, 20)
_HIGHEST_RECOVERED = 5
_LONG_AGO = -100  # as the round of a death
_WIND = "second_wind"
# Counters that features keep for themselves, which `renewals.yaml` names too.
_COUNTERS = {"relentless_rages": 1000, "persistent_rage": 1}


@cache
def _usual_renewals() -> dict[str, Renewal]:
    table = bundled_file(content_of("srd52") / "characters" / "renewals.yaml").value
    return {name: read_renewal(node) for name, node in table.items()}


class Srd52Steward(D20Steward):
    tallies: ClassVar[tuple[str, ...]] = ("temporary_hp", "maximum_hp_lost")
    enduring: ClassVar[tuple[str, ...]] = ("petrified", "exhaustion", "inspired", "overchannelled")
    of_the_fallen: ClassVar[tuple[str, ...]] = ("prone", "unconscious", "stable")

    def renewal(self, sheet: Sheet, name: str) -> Renewal:
        return sheet.renewals.get(name) or _usual_renewals().get(name.casefold(), DAILY)

    def list_resources(self, creature: Sheet) -> Iterator[Resource]:
        resting = cast(Resting, creature.resting)
        yield from (each for each in super().list_resources(creature) if each.name != HIT_DICE)
        if f"spent:{HIT_DICE}" in creature.counters:
            field = creature.counter(f"spent:{HIT_DICE}")
            yield Resource(HIT_DICE, field, len(resting.hit_dice), DAILY)
        for recovery in resting.recoveries:
            yield Resource(recovery.name, creature.counter(f"recovered:{recovery.name}"), 1, DAILY)
        for name, most in _COUNTERS.items():
            if name in creature.counters:
                yield Resource(name, creature.counter(name), most, self.renewal(creature, name))

    # The fallen.

    def wind_down(self, fight: Fight, party: list[Sheet]) -> None:
        super().wind_down(fight, party)
        for dead in party:
            for healer in helpers(fight, party):
                if can_be_revived(fight, healer, dead):
                    _revive(fight, healer, dead)

    def receive(self, fight: Fight, states: Sequence[Carryover]) -> None:
        super().receive(fight, states)
        for creature in sheets(fight):
            if fight.get(creature, STATUS) == DEAD:
                mark_corpse(fight, creature, _LONG_AGO)

    def cures(self, fight: Fight, healer: Sheet, patient: Sheet) -> Iterator[Cure]:
        yield from super().cures(fight, healer, patient)
        if healer.trait("lay_on_hands") and pool_left(fight, healer, HANDS) > 0:
            yield Cure(self.renewal(healer, HANDS).when, 0, partial(_touch, fight, healer, patient))
        wind = self.resources(healer).get(_WIND)
        if healer is patient and wind and wind.spent(fight, healer) < wind.most:
            yield Cure(LONG_REST, 0, partial(_breathe, fight, healer, wind))

    def first_aid(self, fight: Fight, patient: Sheet, helpers: list[Sheet]) -> None:
        """Each round, every ally on its feet tries Medicine; failing that, a death save."""
        while is_dying(fight, patient):
            checks = (throw(fight, it, _D20) + it.skill("medicine", WISDOM) for it in helpers)
            if any(check >= MEDICINE_DC for check in checks):
                stabilise(fight, patient, patient)
            else:
                _save_against_death(fight, patient)
        if helpers:
            come_round(fight, patient)  # from a knock-out

    # Rests.

    def rest(self, fight: Fight, creature: Sheet, rest: Rest) -> None:
        """It takes a hit point to start one. The party waits for that before a Long Rest."""
        kind = rest.kind
        if fight.get(creature, HP) == 0:
            if kind == LONG_REST or 60 * throw(fight, creature, Dice(1, 4)) <= rest.minutes:
                heal(fight, creature, creature, 1)
            kind = kind if kind == LONG_REST else EACH_FIGHT
        self.renew(fight, creature, kind)
        if kind > EACH_FIGHT:
            come_round(fight, creature)
        if kind == LONG_REST:
            _sleep(fight, creature)
        elif kind == SHORT_REST:
            self._spend_hit_dice(fight, creature)
            if creature.trait("tireless"):
                _shed_exhaustion(fight, creature)
        if fight.is_standing(creature):
            for recovery in cast(Resting, creature.resting).recoveries:
                if kind == SHORT_REST or recovery.without_rest:
                    self._use(fight, creature, recovery)

    def _spend_hit_dice(self, fight: Fight, creature: Sheet) -> None:
        """For as long as at least half of an average roll would be of use."""
        dice = self.resources(creature).get(HIT_DICE)
        if dice is None:
            return
        for sides in cast(Resting, creature.resting).hit_dice[dice.spent(fight, creature) :]:
            die = Dice(1, sides, creature.modifier(CONSTITUTION))
            if int(maximum(fight, creature) - fight.get(creature, HP)) < max(1.0, die.mean() / 2):
                return
            fight.add(creature, dice.field, 1)
            heal(fight, creature, creature, max(1, throw(fight, creature, die)))

    def _use(self, fight: Fight, creature: Sheet, recovery: RecoveryEntry) -> None:
        """At the first chance that it has to give something back; the highest slots first."""
        used = creature.counter(f"recovered:{recovery.name}")
        if fight.get(creature, used):
            return
        budget = recovery.points or recovery.slot_levels
        prices = {slot_pool(level): level for level in range(_HIGHEST_RECOVERED, 0, -1)}
        for pool, price in ({recovery.pool: 1} if recovery.pool else prices).items():
            field = creature.pool_fields.get(pool)
            count = 0 if field is None else min(fight.get(creature, field), budget // price)
            if field is not None and count > 0:
                fight.add(creature, field, -count)
                fight.set(creature, used, 1)
                budget -= count * price


def _sleep(fight: Fight, creature: Sheet) -> None:
    fight.set(creature, TEMPORARY, 0)
    fight.set(creature, MAXIMUM_LOST, min(0, fight.get(creature, MAXIMUM_LOST)))
    fight.set(creature, HP, maximum(fight, creature))
    _shed_exhaustion(fight, creature)
    for effect in held(fight, creature, fight.rules.catalog.effect_kinds["overchannelled"]):
        remove(fight, effect)
    if creature.trait("heroic_inspiration"):
        inflict(fight, INSPIRED, creature, creature)


def _shed_exhaustion(fight: Fight, creature: Sheet) -> None:
    for level in held(fight, creature, EXHAUSTION)[-1:]:
        remove(fight, level)


def _save_against_death(fight: Fight, creature: Sheet) -> None:
    face = throw(fight, creature, _D20)
    if face == 20:
        heal(fight, creature, creature, 1)
        return
    fight.add(creature, SUCCESSES if face >= DEATH_SAVE_DC else FAILURES, 2 if face == 1 else 1)
    if fight.get(creature, FAILURES) >= 3:
        leave(fight, creature, DEAD, DEATH_SAVE)
    elif fight.get(creature, SUCCESSES) >= 3:
        stabilise(fight, creature, creature)


def _revive(fight: Fight, healer: Sheet, dead: Sheet) -> None:
    for index, power in enumerate(healer.powers):
        if any(isinstance(each, Revive) for each in power.outcomes):
            levels = range(power.level, MAX_SLOT_LEVEL + 1)
            slot = next((level for level in levels if slots_left(fight, healer, level) > 0), 0)
            if can_afford(fight, healer, index) and (slot or not power.slotted):
                count_use(fight, healer, index)
                if power.slotted:
                    draw_on(fight, healer, slot_pool(slot), 1)
                bring_back(fight, dead)
                return


def _touch(fight: Fight, paladin: Sheet, patient: Sheet) -> None:
    """One point for the fallen, and then five at a time."""
    hp = fight.get(patient, HP)
    points = min(5 if hp else 1, maximum(fight, patient) - hp, pool_left(fight, paladin, HANDS))
    draw_on(fight, paladin, HANDS, points)
    heal(fight, paladin, patient, points)


def _breathe(fight: Fight, fighter: Sheet, wind: Resource) -> None:
    fight.add(fighter, wind.field, 1)
    level = fighter.trait("fighter_level") or fighter.level
    heal(fight, fighter, fighter, throw(fight, fighter, Dice(1, 10, level)))
