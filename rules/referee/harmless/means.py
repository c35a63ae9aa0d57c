"""What a creature has to hurt others with, in terms that hold in every ruleset."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple


class Means(NamedTuple):
    """One attack or power. `hurts(target)` says whether its best roll would get through."""

    range: int
    hurts: Callable[[Any], bool]
    needs_sight: bool = True  # an area may go round a corner
    bare_hands: bool = False  # those that the book gives to everyone


class Kit(NamedTuple):
    """Where in doubt it errs on the creature's side, so that nobody is named wrongly."""

    means: list[Means]
    defences: Hashable  # equal for creatures that the same things hurt
    moves: bool
    roams: bool  # it teleports, leaps, rides or summons, so its own bulk is no limit
    helps: bool  # it has a part to play without dealing damage
    boxes: bool  # with no weapon, bare hands are its proper attack
    flies: bool = False  # by its own speed
    rises: bool = False  # somehow, it may leave the ground


def always(target: object) -> bool:
    return True
