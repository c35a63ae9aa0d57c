"""Uses that come back as their owner rolls Initiative."""

from __future__ import annotations

from ....d20.features import Trait
from ....d20.round.economy import pool_left
from ....d20.sheet import Sheet
from ....kernel.state.catalog import Rule
from ....kernel.state.fight import Fight
from ...book import BOOK
from ..active import named


class Refill(Trait):
    """Its number is the least that the pool then holds."""

    def __init__(self, rule: Rule, pool: str) -> None:
        super().__init__(rule, 20)
        self.pool = pool

    def braces(self, fight: Fight, creature: Sheet) -> None:
        least = min(self.of(creature), creature.pools.get(self.pool, 0))
        lacks = least - pool_left(fight, creature, self.pool)
        if lacks > 0:
            fight.add(creature, creature.pool_fields[self.pool], -lacks)
            fight.log("note", self.rule, creature, None, lacks)


BOOK.feature(Refill(named("superior_inspiration", "Inspiration supérieure"), "bardic inspiration"))
BOOK.feature(Refill(named("evergreen_wild_shape", "Forme sauvage persistante"), "wild shape"))
