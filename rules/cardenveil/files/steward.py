"""Between two fights of Cardenveil. The cards are dealt afresh for each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import ClassVar

from ...kernel.state.common import DOWN, HP, STATUS
from ...kernel.state.fight import Fight
from ...kernel.state.renewals import EACH_FIGHT, LONG_REST, NOTHING, SHORT_REST, Renewal
from ...loading.days.records import Carryover
from ...loading.days.renewing import Rest
from ...loading.days.steward import Resource, Steward, hp_regained
from ..attacks.wounds import wake
from ..book import FATIGUE
from ..cards.ability_data import AS_CONSUMABLE, Ability
from ..characters.character import Character, characters
from ..conditions.kinds import TIED_TO_SOURCE
from ..tokens.pools import POOL_NAMES, pool_field

ANY_REST = Renewal(SHORT_REST)


class CardenveilSteward(Steward):
    tallies: ClassVar[tuple[str, ...]] = ("fatigue",)
    bonds = TIED_TO_SOURCE
    foresight = 0.35  # a token that is kept costs PV, which a day gives back more slowly
    usual = EACH_FIGHT  # most costs are cards

    def list_resources(self, creature: Character) -> Iterator[Resource]:
        for index, ability in enumerate(creature.abilities):
            if ability.uses:
                field = creature.first_counter + index
                yield Resource(ability.name, field, ability.uses, _renewal(creature, ability))
        for name, place in creature.once_a_rest:
            yield Resource(name, creature.first_counter + place, 1, ANY_REST)
        for stat, most in enumerate(creature.tokens if creature.pools >= 0 else ()):
            yield Resource(POOL_NAMES[stat], pool_field(creature, stat), most, ANY_REST, True)

    def keep_back(self, creature: Character, sharing: Sequence[float]) -> None:
        super().keep_back(creature, sharing)
        for ability in creature.abilities:
            ability.renewed_by = _renewal(creature, ability).when if ability.uses else EACH_FIGHT

    def as_written(self, fight: Fight, names: Sequence[str]) -> list[Carryover]:
        for creature in characters(fight):
            fight.set(creature, FATIGUE, creature.starting_fatigue)
        return super().as_written(fight, names)

    def tend(self, fight: Fight, party: list[Character], rests: Sequence[Rest]) -> None:
        """An ally helps it up or, in time, it makes its save."""
        for creature in party:
            if fight.get(creature, STATUS) == DOWN:
                wake(fight, creature)

    def recover(self, fight: Fight, creature: Character, rest: Rest) -> None:
        if rest.kind > EACH_FIGHT:
            lost = creature.max_hp - fight.get(creature, HP)
            fight.add(creature, HP, hp_regained(fight, rest, lost))
            fatigue = fight.get(creature, FATIGUE)
            shed = fatigue if rest.kind == LONG_REST else fight.rules.rulings["short_rest_fatigue"]
            fight.set(creature, FATIGUE, max(0, fatigue - int(shed)))


def _renewal(creature: Character, ability: Ability) -> Renewal:
    usual = Renewal(NOTHING if ability.use == AS_CONSUMABLE else EACH_FIGHT)
    return creature.renewals.get(ability.name) or ability.renewal or usual
