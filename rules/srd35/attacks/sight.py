"""Who sees whom: senses, shadowy illumination and darkness."""

from __future__ import annotations

from mypy_extensions import i64

from ...d20.conditions import CANNOT_SEE, UNSEEN
from ...d20.modifiers import BLINDSIGHT, OUTLINED, SEE_INVISIBLE, TRUESIGHT
from ...d20.sheet import Sheet
from ...d20.space.light import light_seen, sense
from ...kernel.space.light import DARK, DIM
from ...kernel.state.fight import Fight
from ...kernel.state.secrets import is_obscured
from ..book import DEAF


def has_sense_of(fight: Fight, watcher: Sheet, other: Sheet, which: i64) -> bool:
    if which == BLINDSIGHT and fight.has_trait(watcher, DEAF) and watcher.trait("echolocation"):
        return False
    cells = sense(fight, watcher, which)
    return cells > 0 and fight.distance(watcher, other) <= cells


def is_invisible_to(fight: Fight, watcher: Sheet, other: Sheet) -> bool:
    return fight.has_trait(other, UNSEEN) and not (
        sense(fight, other, OUTLINED) > 0
        or has_sense_of(fight, watcher, other, BLINDSIGHT)
        or has_sense_of(fight, watcher, other, SEE_INVISIBLE)
        or has_sense_of(fight, watcher, other, TRUESIGHT)
    )


def is_lost_in_darkness(fight: Fight, watcher: Sheet, other: Sheet) -> bool:
    dark = light_seen(fight, watcher, other) <= DARK
    return dark and not has_sense_of(fight, watcher, other, BLINDSIGHT)


def sees(fight: Fight, watcher: Sheet, other: Sheet) -> bool:
    """Walls aside. Obscured ground and shadowy illumination only conceal."""
    if fight.has_trait(watcher, CANNOT_SEE):
        return has_sense_of(fight, watcher, other, BLINDSIGHT)
    return not (
        is_invisible_to(fight, watcher, other) or is_lost_in_darkness(fight, watcher, other)
    )


def concealment(fight: Fight, watcher: Sheet, other: Sheet) -> i64:
    """The chance, out of 100, that the watcher's attack misses for want of sight."""
    if not sees(fight, watcher, other):
        return 50
    if is_obscured(fight, other, fight.cell(other)) or light_seen(fight, watcher, other) == DIM:
        return 0 if has_sense_of(fight, watcher, other, BLINDSIGHT) else 20
    return 0
