"""The small choices that a race brings: among a few words, or of where to step."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...kernel.decisions.options import (
    DESTINATION,
    DETAIL,
    ROLE_SUPPORT,
    Menu,
    Pick,
    Preview,
    Question,
    Verb,
    cell_of,
    extra_of,
    with_cell,
    with_extra,
)
from ...kernel.space.paths import Reach, reach
from ...kernel.state.bits import bit
from ...kernel.state.catalog import Rule
from ...kernel.state.common import PASS
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..book import BOOK
from ..cards.deck import best_worth
from ..characters.character import Character
from ..conditions.compulsion import may_go, moves_freely
from ..conditions.forced import FOR_FREE, schedule_walk
from ..conditions.kinds import CANNOT_MOVE
from ..round.economy import is_upright, movement_left
from ..round.movement import MOVE, set_off

A_POINT: Final = 0.03  # in rounds of fighting: one more point of the right suit in hand


class Choice(Question):
    """Each way has a word, a gain in rounds of fighting, and a cost in reserves."""

    def __init__(self, rule: Rule, optional: bool) -> None:
        super().__init__(DETAIL, rule.id)
        self.optional = optional
        self.words: list[str] = []
        self.gains: list[float] = []
        self.cost = 0.0

    def add(self, word: str, gain: float) -> None:
        self.words.append(word)
        self.gains.append(gain)

    def list_options(self, fight: Fight, actor: Creature, menu: Menu) -> None:
        if self.optional:
            menu.add(PASS.index)
        for way in range(i64(len(self.words))):
            menu.add(with_extra(_CHOOSE.index, way + 1))

    def put_to(self, fight: Fight, actor: Character) -> i64:
        """The place of the way that it takes, or -1 if it passes."""
        return extra_of(fight.ask(actor, self)) - 1


class Choosing(Verb):
    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        return cast(Choice, question).words[extra_of(option) - 1]

    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        choice = cast(Choice, question)
        preview.boost, preview.cost = max(0.0, choice.gains[extra_of(option) - 1]), choice.cost


_CHOOSE: Final = BOOK.verb(Choosing(Rule("choose", "Choisir", "choice"), ROLE_SUPPORT))


def suit_worth(creature: Character, suit: i64) -> i64:
    """Of a middling card: 7 if it has an ability of that suit."""
    return best_worth(creature, bit(13 * suit + 6))


def choose_destination(
    fight: Fight, mover: Character, rule: Rule, free_cells: i64
) -> tuple[Reach | None, i64]:
    """Out of its turn; -1 if it stays. Without `free_cells`, as far as its own movement goes."""
    if not fight.is_standing(mover) or fight.has_trait(mover, CANNOT_MOVE):
        return None, -1
    if not is_upright(fight, mover):
        return None, -1
    question = Pick(DESTINATION, rule.id)
    routes = reach(fight, mover, free_cells or movement_left(fight, mover))
    question.routes = routes
    question.offered.add(PASS.index)
    for cell in routes.destinations:
        if moves_freely(fight, mover) or may_go(fight, mover, cell):
            question.offered.add(with_cell(MOVE.index, cell))
    return routes, cell_of(fight.ask(mover, question))


def offer_move(fight: Fight, mover: Character, rule: Rule, free_cells: i64) -> None:
    routes, chosen = choose_destination(fight, mover, rule, free_cells)
    if routes is not None and chosen >= 0:
        fight.log("note", rule, mover)
        if free_cells:
            schedule_walk(fight, mover, FOR_FREE, routes.path(chosen))
        else:
            set_off(fight, mover, routes, chosen)
