"""A blocked card is out of play for as long as what it holds up lasts. A character blocks one."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.decisions.options import Preview, Question
from ...kernel.predicates import Predicate, Term
from ...kernel.state.common import FREE, TURNS_COMPLETED
from ...kernel.state.effects import UNTIL_REMOVED, attach, find, has, remove
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..book import BOOK
from ..cards.reserves import block, release
from ..characters.character import Character
from ..conditions.kinds import Lasting
from ..round.actions import Action
from ..round.acts import Act
from ..round.declaration import announce
from ..round.windows import OWN_TURN, Moment


class Blocking(Lasting):
    """Its value is the place of the ability that the card feeds."""

    def turn_start(self, fight: Fight, creature: Character) -> None:
        held = find(fight, creature, self.kind)
        if held is not None:
            for outcome in creature.abilities[held.value].outcomes:
                if outcome.lasts(fight, creature):
                    return
            end_block(fight, creature, False)

    def leaves(self, fight: Fight, creature: Character) -> None:
        end_block(fight, creature, False)


BLOCKING: Final = Blocking("card_blocked", "Carte bloquée", 0).kind


def begin_block(fight: Fight, user: Character, ability: i64, card: i64) -> None:
    block(fight, user, card)
    attach(fight, BLOCKING, user, user, UNTIL_REMOVED, ability)


def end_block(fight: Fight, user: Character, willingly: bool) -> None:
    held = find(fight, user, BLOCKING)
    if held is not None:
        remove(fight, held)
        for outcome in user.abilities[held.value].outcomes:
            outcome.let_go(fight, user, willingly)
        release(fight, user)


class Unblock(Action):
    """It costs nothing, but not in the turn in which the card was blocked."""

    def known_to(self, actor: Character, window: i64) -> bool:
        return any(ability.blocks for ability in actor.abilities)

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        held = find(fight, actor, BLOCKING)
        return held is not None and held.born < fight.numbers[TURNS_COMPLETED]

    def take(self, fight: Fight, act: Act, moment: Moment) -> None:
        announce(fight, act)
        end_block(fight, act.actor, True)

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        held = find(fight, act.actor, BLOCKING)
        if held is not None:
            for outcome in act.actor.abilities[held.value].outcomes:
                outcome.preview_end(fight, act.actor, preview)


_UNBLOCK: Final = BOOK.verb(
    Unblock(BOOK.rule("unblock_card", "Débloquer la carte", "ability"), FREE, [OWN_TURN])
)
_UNBLOCK.common_payers = []


class IsBlocking(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return has(fight, user, BLOCKING)

    def needs_target(self) -> bool:
        return False


BOOK.predicate(Term("card_blocked, carte bloquée", "flag", IsBlocking))
