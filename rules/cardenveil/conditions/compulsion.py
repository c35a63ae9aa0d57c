"""Whom a creature may turn on and where it may go, when its mind is not its own [24-25]."""

from __future__ import annotations

from mypy_extensions import i64

from ...kernel.encounter import is_routed, nears_exit
from ...kernel.state.common import ALLEGIANCE
from ...kernel.state.effects import find, has
from ...kernel.state.events import Tally
from ...kernel.state.fight import Fight
from ...kernel.state.resources import is_marked
from ...kernel.state.scenario import Creature
from ..book import FRENZIED
from ..characters.character import Character
from .kinds import CANNOT_SEE, CHARMED, COMPELLED, DEAFENED, ENRAGED, FRIGHTENED, PROVOKED


def is_barred(fight: Fight, actor: Character, other: Creature) -> bool:
    """Charmé and Apeuré forbid harming their source."""
    return has(fight, actor, CHARMED, other.index) or has(fight, actor, FRIGHTENED, other.index)


def is_driven(fight: Fight, actor: Character) -> bool:
    """Whether Affolé, Enragé or Provoqué picks its victim."""
    if not fight.has_trait(actor, COMPELLED):
        return False
    return (
        is_marked(fight, actor, FRENZIED)
        or has(fight, actor, ENRAGED)
        or _provoker(fight, actor) is not None
    )


def may_harm(fight: Fight, actor: Character, other: Creature) -> bool:
    if other is actor or not fight.knows(actor, other):
        return False
    if fight.has_trait(actor, COMPELLED):
        if is_barred(fight, actor, other):
            return False
        if is_driven(fight, actor):
            return _is_victim(fight, actor, other)
    # A Dominé enemy obeys, but is still there to be beaten.
    return not fight.are_allies(actor, other) or other.side != fight.get(actor, ALLEGIANCE)


def may_help(fight: Fight, actor: Character, other: Creature) -> bool:
    return fight.is_present(other) and fight.are_allies(actor, other)


def can_hear(fight: Fight, listener: Creature) -> bool:
    return not has(fight, listener, DEAFENED)


def moves_freely(fight: Fight, mover: Character) -> bool:
    return not fight.has_trait(mover, COMPELLED) and not is_routed(fight, mover)


def may_go(fight: Fight, mover: Character, cell: i64) -> bool:
    x, y = cell % fight.grid.width, cell // fight.grid.width
    driven, nears_victim = is_driven(fight, mover), False
    for other in fight.creatures:
        if other is mover or not fight.knows(mover, other):
            continue
        if fight.distance_from(mover, x, y, other) < fight.distance(mover, other):
            if has(fight, mover, FRIGHTENED, other.index):
                return False
            nears_victim = nears_victim or (driven and _is_victim(fight, mover, other))
    if driven:
        return nears_victim
    return not is_routed(fight, mover) or nears_exit(fight, mover, cell)


def tally_fear(fight: Fight, creature: Character, advantage: Tally) -> None:
    """Apeuré hampers attacks and abilities while the source is in view."""
    if not has(fight, creature, FRIGHTENED) or fight.has_trait(creature, CANNOT_SEE):
        return
    for other in fight.creatures:
        if has(fight, creature, FRIGHTENED, other.index) and fight.knows(creature, other):
            if fight.in_sight(creature, other):
                advantage.add(FRIGHTENED.rule, -1)
                return


def _provoker(fight: Fight, actor: Character) -> Creature | None:
    effect = find(fight, actor, PROVOKED)
    if effect is None:
        return None
    source = fight.actors[effect.source]
    known = source is not actor and fight.is_standing(source) and fight.knows(actor, source)
    return source if known else None


def _is_victim(fight: Fight, actor: Character, other: Creature) -> bool:
    frenzied = is_marked(fight, actor, FRENZIED)
    if not frenzied and not has(fight, actor, ENRAGED):
        return other is _provoker(fight, actor)
    if not _could_be_nearest(fight, actor, other, frenzied):
        return False
    distance = fight.distance(actor, other)
    for rival in fight.creatures:
        if _could_be_nearest(fight, actor, rival, frenzied):
            if fight.distance(actor, rival) < distance:
                return False
    return True


def _could_be_nearest(fight: Fight, actor: Character, other: Creature, allies_only: bool) -> bool:
    if other is actor or not fight.is_standing(other) or not fight.knows(actor, other):
        return False
    return not is_barred(fight, actor, other) and (
        fight.are_allies(actor, other) or not allies_only
    )
