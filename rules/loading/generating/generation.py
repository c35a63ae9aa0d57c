"""Scenarios drawn from a seed."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Mapping
from typing import SupportsIndex

from ...kernel.state.scenario import Scenario
from ..building import from_data
from ..library import ruleset_id
from ..plugins import Plugin
from ..reader import reader_for
from ..systems import adopt, default_ruleset
from .chance import Chance


def generate_scenario(
    ruleset: str = default_ruleset(),
    *,
    seed: SupportsIndex,
    rulings: Mapping[str, object] | None = None,
    plugins: Iterable[Plugin] = (),
) -> Scenario:
    """Legal builds, a connected map and a roughly even encounter, the same on every platform.

    The result's `document` can be written out as a scenario file.
    """
    number, given = operator.index(seed), adopt(plugins)
    document = reader_for(ruleset_id(ruleset), ()).invent(Chance(number))
    name = f"Generated {number}"[:80]
    return from_data(document | {"name": name}, given, rulings)
