"""What actions have in common in every ruleset: a cost, their windows and their declaration."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from ..state.catalog import Rule
from ..state.events import Event
from ..state.fight import Fight
from ..state.scenario import Creature
from .options import TARGET, Question, Verb, cell_of, target_of

_NO_QUESTION: Final = Question(TARGET, "")


@mypyc_attr(allow_interpreted_subclasses=True)
class BaseAction(Verb):
    """Something that a creature can do in the `windows` that it names, at a `cost`.

    A ruleset's `Action` adds the methods that take its own kinds of creature and act.
    """

    def __init__(
        self, rule: Rule, cost: i64, windows: list[int], role: i64, blocked_by: i64
    ) -> None:
        super().__init__(rule, role)
        self.cost = cost
        self.windows = windows
        self.blocked_by = blocked_by  # a set of traits
        self.is_attack = False  # it sets off what waits for an attack

    def is_able(self, fight: Fight, actor: Creature) -> bool:
        return fight.is_standing(actor) and not fight.has_trait(actor, self.blocked_by)


def log_declaration(
    fight: Fight, actor: Creature, verb: Verb, option: i64, reactive: bool, item: str = ""
) -> None:
    """`item` replaces the name that the verb gives to the option's item."""
    target, cell = target_of(option), cell_of(option)
    fight.record(
        Event(
            "react" if reactive else "declare",
            verb.rule.id,
            actor.name,
            None if target < 0 else fight.actors[target].name,
            detail=item or verb.item_name(actor, _NO_QUESTION, option),
            cells=fight.coordinates(vec[i64]([cell])) if cell >= 0 else (),
        )
    )
