"""Actions in words."""

import operator
from typing import SupportsIndex

from ..agents.encoding.encoder import NO_OPTION
from ..agents.encoding.episode import Episode
from ..agents.encoding.layout import (
    FIRST_FIXED,
    FIRST_POSITIONAL,
    NEXT_PAGE,
    PASS_SLOT,
    SLOTS,
    fixed_pairs,
)
from ..rules.kernel.state.catalog import Catalog
from ..rules.kernel.state.common import FREE


class IllegalActionError(ValueError):
    """A masked action was taken with `illegal="raise"`. The fight is unchanged."""


def describe(episode: Episode, action: SupportsIndex) -> str:
    slot = operator.index(action)
    if not 0 <= slot < SLOTS:
        raise ValueError(f"there is no action {slot}: actions go from 0 to {SLOTS - 1}")
    decision, index = episode.battle.decision, episode.encoder.options[slot]
    if decision is not None and index != NO_OPTION:
        return decision.spell_out(decision.codes[index]).text
    name = slot_name(episode.battle.rules.catalog, slot)
    return name if episode.encoder.is_legal(slot) else f"{name}: not legal now"


def slot_name(catalog: Catalog, slot: int) -> str:
    """What a slot stands for, whatever the decision."""
    if slot == PASS_SLOT:
        return "Pass"
    if slot == NEXT_PAGE:
        return "Next page"
    if slot >= FIRST_POSITIONAL:
        return f"Listed option {slot - FIRST_POSITIONAL + 1}"
    pairs = fixed_pairs(catalog)
    if slot - FIRST_FIXED >= len(pairs):
        return "Unused slot"
    verb, payer = pairs[slot - FIRST_FIXED]
    price = "" if payer == FREE else f" ({catalog.payers[payer].id.replace('_', ' ')})"
    return catalog.verbs[verb].rule.name + price
