"""The conditions of the mind that do more than general penalties [24-25]."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.decisions.options import DESTINATION, Pick, cell_of, with_cell
from ...kernel.space.paths import reach
from ...kernel.state.effects import Duration, find, has, lay
from ...kernel.state.events import Tally
from ...kernel.state.fight import Effect, Fight
from ...kernel.state.resources import is_marked, mark
from ...kernel.state.scenario import Creature
from ..book import FRENZIED
from ..cards.amounts import AbilityRoll
from ..characters.character import Character
from ..characters.checks import Check
from ..characters.stats import SOCIAL, Skill
from ..round.acts import Act
from ..round.economy import movement_left, speed
from ..round.movement import MOVE, set_off
from .afflictions import condition
from .compulsion import is_barred, nears
from .kinds import (
    CANNOT_ACT,
    CANNOT_REACT,
    CANNOT_SEE,
    COMPELLED,
    NEEDS_SOURCE,
    STRAINS_CONCENTRATION,
    TIED_TO_SOURCE,
    Condition,
)

_TURNS_ON_AN_ALLY: Final = 2  # Affolé's d6: up to this, then up to the next, then nothing
_WANDERS: Final = 4


class Panicked(Condition):
    """It is Apeuré too, and runs as far from the source as half its speed allows."""

    def laid(self, fight: Fight, holder: Character, effect: Effect, duration: Duration) -> None:
        fear = condition(fight, FRIGHTENED, fight.actors[effect.source], holder)
        fear.sustained = effect.sustained
        lay(fight, fear, duration)

    def turn_ready(self, fight: Fight, creature: Character) -> bool:
        panic = find(fight, creature, self.kind)
        if panic is not None:
            self._bolt(fight, creature, fight.actors[panic.source])
        return True

    def _bolt(self, fight: Fight, mover: Character, source: Creature) -> None:
        routes = reach(fight, mover, min(movement_left(fight, mover), speed(fight, mover) // 2))
        question = Pick(DESTINATION, self.rule.id)
        farthest, width = fight.distance(mover, source) + 1, fight.grid.width
        for cell in routes.destinations:
            distance = fight.distance_from(mover, cell % width, cell // width, source)
            if distance > farthest:
                farthest, question.offered.count = distance, 0
            if distance == farthest:
                question.offered.add(with_cell(MOVE.index, cell))
        if question.offered.count > 0:
            set_off(fight, mover, routes, cell_of(fight.ask(mover, question)))


_ROUTED: Final = CANNOT_ACT | CANNOT_REACT | COMPELLED | STRAINS_CONCENTRATION
Panicked("panicked", "Paniqué", 25, _ROUTED, NEEDS_SOURCE)


class Confused(Condition):
    """A d6 as its turn starts: it attacks its nearest ally, wanders, or does nothing."""

    def turn_ready(self, fight: Fight, creature: Character) -> bool:
        if fight.has_trait(creature, CANNOT_ACT):
            return True
        face = fight.roll(creature, 6, self.rule)
        deed = "attacks an ally" if face <= _TURNS_ON_AN_ALLY else "does nothing"
        if _TURNS_ON_AN_ALLY < face <= _WANDERS:
            deed = "wanders"
            routes = reach(fight, creature, movement_left(fight, creature))
            cells = routes.destinations
            if len(cells) > 0:
                set_off(fight, creature, routes, cells[fight.draw(len(cells))])
        fight.log("note", self.rule, creature, None, face, deed)
        if face <= _TURNS_ON_AN_ALLY:
            mark(fight, creature, FRENZIED)
        return face <= _TURNS_ON_AN_ALLY

    def drives(self, fight: Fight, actor: Character) -> bool:
        return is_marked(fight, actor, FRENZIED)

    def is_victim(self, fight: Fight, actor: Character, other: Creature) -> bool:
        return _is_nearest(fight, actor, other, True)

    def may_interrupt(self, fight: Fight, actor: Character) -> bool:
        return False


Confused("confused", "Affolé", 24, COMPELLED, toll=1.1)


class Frightened(Condition):
    """It neither harms nor nears the source, whose sight hampers its attacks and abilities."""

    def spares(self, fight: Fight, actor: Character, other: Creature) -> bool:
        return has(fight, actor, self.kind, other.index)

    def may_go(self, fight: Fight, mover: Character, cell: i64) -> bool:
        for other in fight.creatures:
            if self.spares(fight, mover, other) and nears(fight, mover, cell, other):
                return False
        return True

    def rank(self, hook: str) -> int:
        return -1

    def attack_advantage(self, fight: Fight, act: Act, advantage: Tally) -> None:
        self._hamper(fight, act.actor, advantage)

    def ability_roll(self, fight: Fight, roll: AbilityRoll) -> None:
        self._hamper(fight, roll.user, roll.advantage)

    def _hamper(self, fight: Fight, creature: Character, advantage: Tally) -> None:
        if fight.has_trait(creature, CANNOT_SEE):
            return
        for other in fight.creatures:
            if self.spares(fight, creature, other) and fight.knows(creature, other):
                if fight.in_sight(creature, other):
                    advantage.add(self.rule, -1)
                    return


FRIGHTENED: Final = Frightened("frightened", "Apeuré", 24, COMPELLED | TIED_TO_SOURCE).kind


class Charmed(Condition):
    """It takes its charmer for an ally, who has advantage in Social contests against it."""

    def spares(self, fight: Fight, actor: Character, other: Creature) -> bool:
        return has(fight, actor, self.kind, other.index)

    def befriends(self, fight: Fight, actor: Character, other: Creature) -> bool:
        return self.spares(fight, actor, other)

    def challenged(self, fight: Fight, defender: Character, check: Check, skill: Skill) -> None:
        if skill.stat == SOCIAL and self.spares(fight, defender, check.roller):
            check.advantage.add(self.rule, 1)


Charmed("charmed", "Charmé", 24, COMPELLED | TIED_TO_SOURCE)


class Enraged(Condition):
    """It goes for the nearest creature, friend or foe."""

    def drives(self, fight: Fight, actor: Character) -> bool:
        return True

    def is_victim(self, fight: Fight, actor: Character, other: Creature) -> bool:
        return _is_nearest(fight, actor, other, False)


Enraged("enraged", "Enragé", 24, COMPELLED | STRAINS_CONCENTRATION)


class Provoked(Condition):
    """It goes for the source, while that one stands and it knows where."""

    def drives(self, fight: Fight, actor: Character) -> bool:
        source = self._source(fight, actor)
        return source is not actor and fight.is_standing(source) and fight.knows(actor, source)

    def is_victim(self, fight: Fight, actor: Character, other: Creature) -> bool:
        return other is self._source(fight, actor)

    def sole_victim(self, fight: Fight, actor: Character) -> Creature | None:
        return self._source(fight, actor)

    def _source(self, fight: Fight, actor: Character) -> Creature:
        effect = find(fight, actor, self.kind)
        return actor if effect is None else fight.actors[effect.source]


PROVOKED: Final = Provoked("provoked", "Provoqué", 25, COMPELLED, NEEDS_SOURCE, 0.1).kind


def _is_nearest(fight: Fight, actor: Character, other: Creature, allies_only: bool) -> bool:
    if not _could_be_nearest(fight, actor, other, allies_only):
        return False
    distance = fight.distance(actor, other)
    for rival in fight.creatures:
        if _could_be_nearest(fight, actor, rival, allies_only):
            if fight.distance(actor, rival) < distance:
                return False
    return True


def _could_be_nearest(fight: Fight, actor: Character, other: Creature, allies_only: bool) -> bool:
    if other is actor or not fight.is_standing(other) or not fight.knows(actor, other):
        return False
    return not is_barred(fight, actor, other) and (
        fight.are_allies(actor, other) or not allies_only
    )
