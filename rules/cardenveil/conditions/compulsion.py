"""Whom a creature may turn on and where it may go, when its mind is not its own [24-25]."""

from __future__ import annotations

from mypy_extensions import i64

from ...kernel.encounter import is_routed, nears_exit
from ...kernel.state.common import ALLEGIANCE
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..characters.character import Character
from ..features import Feature
from .kinds import COMPELLED


def is_barred(fight: Fight, actor: Character, other: Creature) -> bool:
    for feature in actor.on.spares.now(fight, actor):
        if feature.spares(fight, actor, other):
            return True
    return False


def _driver(fight: Fight, actor: Character) -> Feature | None:
    for feature in actor.on.drives.now(fight, actor):
        if feature.drives(fight, actor):
            return feature
    return None


def is_driven(fight: Fight, actor: Character) -> bool:
    """Whether something else picks its victim."""
    return fight.has_trait(actor, COMPELLED) and _driver(fight, actor) is not None


def may_harm(fight: Fight, actor: Character, other: Creature) -> bool:
    if other is actor or not fight.knows(actor, other):
        return False
    if fight.has_trait(actor, COMPELLED):
        if is_barred(fight, actor, other):
            return False
        driver = _driver(fight, actor)
        if driver is not None:
            return driver.is_victim(fight, actor, other)
    # A Dominé enemy obeys, but is still there to be beaten.
    return not fight.are_allies(actor, other) or other.side != fight.get(actor, ALLEGIANCE)


def may_help(fight: Fight, actor: Character, other: Creature) -> bool:
    return fight.is_present(other) and fight.are_allies(actor, other)


def is_befriended(fight: Fight, actor: Character, other: Creature) -> bool:
    for feature in actor.on.befriends.now(fight, actor):
        if feature.befriends(fight, actor, other):
            return True
    return False


def can_hear(fight: Fight, listener: Character, speaker: Character) -> bool:
    if speaker.innate and fight.distance(speaker, listener) > speaker.voice:
        return False
    for feature in listener.on.hears.now(fight, listener):
        if not feature.hears(fight, listener):
            return False
    return True


def moves_freely(fight: Fight, mover: Character) -> bool:
    return not fight.has_trait(mover, COMPELLED) and not is_routed(fight, mover)


def may_go(fight: Fight, mover: Character, cell: i64) -> bool:
    for feature in mover.on.may_go.now(fight, mover):
        if not feature.may_go(fight, mover, cell):
            return False
    driver = _driver(fight, mover)
    if driver is None:
        return not is_routed(fight, mover) or nears_exit(fight, mover, cell)
    victim = driver.sole_victim(fight, mover)
    if victim is not None:
        return nears(fight, mover, cell, victim)
    for other in fight.creatures:
        if nears(fight, mover, cell, other) and driver.is_victim(fight, mover, other):
            return True
    return False


def nears(fight: Fight, mover: Character, cell: i64, other: Creature) -> bool:
    if other is mover or not fight.knows(mover, other):
        return False
    x, y = cell % fight.grid.width, cell // fight.grid.width
    return fight.distance_from(mover, x, y, other) < fight.distance(mover, other)
