"""What a trait needs of its sheet: a pool to draw on, and counters to keep its state in."""

from __future__ import annotations

from functools import cache
from typing import Any

from ...d20.sheet import Sheet
from ...kernel.state.catalog import Catalog
from ..book import BOOK
from ..classes.martial.common import Ability, Martial


@cache
def _needy() -> dict[str, Ability | Martial]:
    own = [each for each in BOOK.features if isinstance(each, Ability | Martial)]
    return {each.key: each for each in own}


def supply_features(sheet: Sheet, entry: Any, catalog: Catalog) -> None:
    for feature in filter(None, map(_needy().get, sheet.traits)):
        if feature not in catalog.features:  # a plug-in has taken its name
            continue
        if feature.pool and feature.pool not in sheet.pools and sheet.true_form is None:
            template = "traits: {name} draws on the pool `{pool}`, which `pools` must give"
            raise entry.error("traits", template, name=feature.key, pool=feature.pool)
        for name in feature.counters if isinstance(feature, Martial) else ():
            sheet.add_counter(name)
