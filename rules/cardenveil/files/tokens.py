"""A sheet's `tokens`."""

from __future__ import annotations

from typing import Annotated

from ...loading.data.entries import Entry, reads
from ...loading.data.nodes import Node
from ...loading.data.values import flag, whole
from ..characters.character import Character
from ..characters.stats import STATS
from ..tokens.pools import BY_THE_BOOK, give_pools
from .schema import StatsEntry

MAX_TOKENS = 30
_COUNT = whole(0, MAX_TOKENS)
Count = Annotated[int | None, reads(_COUNT)]


class TokensEntry(Entry):
    what = "`tokens`"
    synonyms = StatsEntry.synonyms

    strength: Count = None
    agility: Count = None
    spirit: Count = None
    social: Count = None


def read_tokens(character: Character, node: Node | None) -> None:
    """What the sheet leaves out is the book's pool for a player, and nothing for an NPC."""
    unsaid = 0 if character.is_npc else BY_THE_BOOK
    if node is None or node.value is None:
        pools = [unsaid] * len(STATS)
    elif isinstance(node.value, dict):
        entry = TokensEntry.read(node)
        pools = [getattr(entry, stat.id) if entry.gives(stat.id) else unsaid for stat in STATS]
    elif str(node.value).lstrip("+-").isdigit():
        pools = [node.read(_COUNT, "tokens")] * len(STATS)
    else:
        pools = [BY_THE_BOOK if node.read(flag, "tokens") else 0] * len(STATS)
    if any(pools):
        give_pools(character, pools)
