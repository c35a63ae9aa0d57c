"""Between two fights of SRD 3.5: poison's second bite, first aid, and a night's rest."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar

from ...d20.attacks.wounds import heal
from ...d20.book import NONLETHAL
from ...d20.context import SERIAL_BITS
from ...d20.files.steward import DAILY, D20Steward
from ...d20.sheet import CHARISMA, CONSTITUTION, WISDOM, Sheet
from ...kernel.dice import Dice
from ...kernel.state.common import ROUND
from ...kernel.state.effects import NEVER, detach, find, has, remove
from ...kernel.state.fight import Effect, Fight
from ...kernel.state.renewals import LONG_REST
from ...loading.days.renewing import ROUNDS_IN_A_MINUTE, Rest
from ...loading.days.steward import Resource, throw
from ..afflictions.abilities import CHANGED, SPENT, change_score, score_of
from ..afflictions.poison import POISONED, Poisoned
from ..attacks.dying import DYING, bleed, settle, stabilise
from ..magic.turning import TURNINGS, turning_level

_FIRST_AID_DC = 15
_ABILITIES = range(CHARISMA + 1)


class Srd35Steward(D20Steward):
    tallies: ClassVar[tuple[str, ...]] = ("nonlethal_damage", "hp_below_zero")
    least_standing = 0  # it is then disabled
    enduring: ClassVar[tuple[str, ...]] = (
        *("petrified", "negative_levels", "changed_score", "score_at_zero"),
        *("dying", "disabled", "staggered"),
    )

    def list_resources(self, creature: Sheet) -> Iterator[Resource]:
        yield from super().list_resources(creature)
        if turning_level(creature):
            yield Resource("turn_undead", TURNINGS, 3 + creature.modifier(CHARISMA), DAILY)

    def outlasts(self, fight: Fight, effect: Effect, party: list[Sheet]) -> bool:
        """A score that a foe's spell or a rage has changed is not one that was damaged."""
        if effect.kind is CHANGED and self._rules.outcome_of(effect) is not None:
            return effect.rounds != NEVER and self._giver(effect, party) is not None
        return super().outlasts(fight, effect, party)

    def wind_down(self, fight: Fight, party: list[Sheet]) -> None:
        fight.numbers[ROUND] += ROUNDS_IN_A_MINUTE
        for sheet in party:
            Poisoned(POISONED).turn_starts(fight, sheet)
        super().wind_down(fight, party)

    def first_aid(self, fight: Fight, patient: Sheet, helpers: list[Sheet]) -> None:
        """Each round, every ally on its feet tries Heal; failing that, it may bleed."""
        while has(fight, patient, DYING):
            checks = (throw(fight, it, Dice(1, 20)) + it.skill("heal", WISDOM) for it in helpers)
            if any(check >= _FIRST_AID_DC for check in checks):
                stabilise(fight, patient, patient)
            else:
                bleed(fight, patient)

    def recover(self, fight: Fight, creature: Sheet, rest: Rest) -> None:
        level = max(1, creature.level)
        bruises = fight.get(creature, NONLETHAL) - level * (rest.minutes // 60)
        fight.set(creature, NONLETHAL, max(0, bruises))
        if rest.kind == LONG_REST:
            heal(fight, creature, creature, level)
            for ability in _ABILITIES:
                _mend_score(fight, creature, ability)
            if all(score_of(fight, creature, it) or not creature.scores[it] for it in _ABILITIES):
                detach(fight, creature, SPENT)
        settle(fight, creature)


def _mend_score(fight: Fight, creature: Sheet, ability: int) -> None:
    """One point. A better Constitution modifier brings its hit points back."""
    damage = find(fight, creature, CHANGED, (ability + 1) << SERIAL_BITS)
    if damage is not None and damage.strength < 0:
        if damage.strength >> 3 == -1:
            remove(fight, damage)
        else:
            change_score(fight, creature, creature, ability, 1)
        if ability == CONSTITUTION and score_of(fight, creature, ability) % 2 == 0:
            heal(fight, creature, creature, creature.level)
