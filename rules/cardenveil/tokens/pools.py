"""A pool of tokens for each characteristic, and spending one."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.state.bits import bit, has_bit
from ...kernel.state.catalog import Rule
from ...kernel.state.common import INITIATIVE, ROUND
from ...kernel.state.fight import Fight
from ...kernel.state.renewals import CARRIED_OVER
from ..book import BOOK
from ..cards.aside import make_room
from ..characters.character import Character
from ..characters.stats import STATS
from ..conditions.kinds import CANNOT_ACT
from ..context import ruled
from ..rulings import Rulings

TOKENS: Final = [
    BOOK.rule("strength_token", "Jeton de Force", "token", 0, "Force token"),
    BOOK.rule("agility_token", "Jeton d'Agilité", "token", 0, "Agilité token"),
    BOOK.rule("spirit_token", "Jeton d'Esprit", "token", 0, "Esprit token"),
    BOOK.rule("social_token", "Jeton de Social", "token", 0, "Social token"),
]
TOKEN_CHOICE: Final = Rule("tokens", "Jetons", "choice")
BY_THE_BOOK: Final = -1  # a pool that the sheet does not give

# The counters hold what is left, and the opening fills them: a save that lacks them has no token.
POOL_NAMES: Final = [f"tokens:{stat.id}" for stat in STATS]
_LATELY: Final = 4  # the last round in which it spent any, times 16, plus the set of their kinds
SWAPPED: Final = 5  # the last round in which it changed a stored card


def give_pools(creature: Character, written: list[int]) -> None:
    """While its sheet is built."""
    creature.written_tokens = written
    creature.pools = creature.add_counters([*POOL_NAMES, "tokens_lately", "stored_swapped"])
    make_room(creature)


def size_pools(creature: Character, rulings: Rulings) -> None:
    """Once its features are bound. A sheet's own number wins over its score and its features."""
    sizes = list(creature.written_tokens)
    for stat in range(len(sizes)):
        if sizes[stat] == BY_THE_BOOK:
            size = max(0, rulings.tokens_base + creature.modifier(stat))
            for feature in creature.on.token_pool.always:
                size = feature.token_pool(creature, stat, size)
            sizes[stat] = size
    creature.tokens = vec[i64](sizes)


def pool_field(creature: Character, stat: i64) -> i64:
    return creature.first_counter + creature.pools + stat


def fill_pools(fight: Fight, creature: Character) -> None:
    if creature.pools >= 0 and fight.get(creature, INITIATIVE) != CARRIED_OVER:
        for stat in range(i64(len(STATS))):
            fight.set(creature, pool_field(creature, stat), creature.tokens[stat])


def tokens_left(fight: Fight, creature: Character, stat: i64) -> i64:
    return i64(0) if creature.pools < 0 else fight.get(creature, pool_field(creature, stat))


def gain_tokens(fight: Fight, creature: Character, stat: i64, count: i64) -> None:
    """Or lose them. One that plays without tokens gains none."""
    if creature.pools >= 0:
        left = tokens_left(fight, creature, stat)
        fight.set(creature, pool_field(creature, stat), max(0, left + count))


def spent_this_round(fight: Fight, creature: Character) -> i64:
    """A set of characteristics."""
    if creature.pools < 0:
        return 0
    lately = fight.get(creature, pool_field(creature, _LATELY))
    return lately & 15 if lately >> 4 == fight.numbers[ROUND] else i64(0)


def can_spend(fight: Fight, creature: Character, stat: i64) -> bool:
    if tokens_left(fight, creature, stat) <= 0 or fight.has_trait(creature, CANNOT_ACT):
        return False
    return not (ruled(fight).tokens_once and has_bit(spent_this_round(fight, creature), stat))


def price(fight: Fight, creature: Character, stat: i64) -> float:
    """A preview's `cost` for one: the fewer are left, the likelier it is to be missed."""
    return 2.4 / float(1 + tokens_left(fight, creature, stat))


def all_left(fight: Fight, creature: Character) -> i64:
    left: i64 = 0
    if creature.pools >= 0:
        for stat in range(i64(len(STATS))):
            left += tokens_left(fight, creature, stat)
    return left


def spend_token(fight: Fight, creature: Character, stat: i64) -> None:
    kinds = spent_this_round(fight, creature)
    gain_tokens(fight, creature, stat, -1)
    fight.set(
        creature, pool_field(creature, _LATELY), fight.numbers[ROUND] << 4 | kinds | bit(stat)
    )
    fight.log("note", TOKENS[stat], creature, None, tokens_left(fight, creature, stat))
    for feature in creature.on.token_spent.now(fight, creature):
        feature.token_spent(fight, creature, stat, not has_bit(kinds, stat))
