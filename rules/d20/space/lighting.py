"""What is worked out about light once per scenario."""

from __future__ import annotations

from ...kernel.space.light import MAGICAL_DARKNESS
from ..context import Context
from ..outcomes.lasting import Lasting
from ..sheet import Sheet
from .light import glow_of


def prepare_light(rules: Context, everyone: list[Sheet]) -> None:
    lighting = rules.lighting
    lighting.long_diagonals = rules.long_diagonals
    for sheet in everyone:
        sheet.glow = glow_of(sheet.modifiers)
    for outcome in rules.outcomes:
        if isinstance(outcome, Lasting) and outcome.light == MAGICAL_DARKNESS:
            lighting.has_shadows = lighting.has_magical_darkness = True
