"""What spells, abilities and hazards have in common in every ruleset."""

from __future__ import annotations

from typing import Final

# Whom a power is aimed at, and whom its area affects.
ENEMY: Final = 0
ALLY: Final = 1  # the user included
ANYONE: Final = 2
SELF: Final = 3
GROUND: Final = 4
