"""A pending decision and its options, as agents and people see them."""

from __future__ import annotations

from typing import NamedTuple

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from ..state.common import FREE, PASS
from ..state.scenario import Creature, Scenario
from .options import KIND_NAMES, TURN, Question, cell_of, payer_of, target_of, verb_of


class Option(NamedTuple):
    """One legal answer. Parts that do not apply, or that a later stage chooses, are None."""

    verb: str
    payer: str | None
    item: str | None
    target: str | None
    cell: tuple[int, int] | None
    detail: str | None
    text: str


@mypyc_attr(acyclic=True, free_list_len=1)
class Decision:
    """Who chooses, why, and among what."""

    def __init__(
        self,
        scenario: Scenario,
        creature: Creature,
        side_index: i64,
        question: Question,
        codes: vec[i64],
    ) -> None:
        self.scenario = scenario
        self.creature = creature
        self.side_index = side_index
        self.question = question
        self.codes = codes
        self._options: tuple[Option, ...] | None = None

    @property
    def actor(self) -> str:
        return self.creature.name

    @property
    def side(self) -> str:
        return self.scenario.sides[self.side_index]

    @property
    def kind(self) -> str:
        return KIND_NAMES[self.question.kind]

    @property
    def trigger(self) -> str:
        return self.question.trigger

    @property
    def options(self) -> tuple[Option, ...]:
        options = self._options
        if options is None:
            options = tuple([self.spell_out(code) for code in self.codes])
            self._options = options
        return options

    def spell_out(self, code: i64) -> Option:
        scenario = self.scenario
        catalog, width = scenario.rules.catalog, scenario.grid.width
        verb = catalog.verbs[verb_of(code)]
        payer = None if payer_of(code) == FREE else catalog.payers[payer_of(code)].id
        item = verb.item_name(self.creature, self.question, code) or None
        target = scenario.actors[target_of(code)].name if target_of(code) >= 0 else None
        cell: tuple[int, int] | None = None
        if cell_of(code) >= 0:
            cell = (int(cell_of(code) % width), int(cell_of(code) // width))
        detail = verb.detail(self.creature, self.question, code) or None

        text = "End turn" if verb is PASS and self.question.kind == TURN else verb.rule.name
        text += f": {item}" if item else ""
        text += f" -> {target}" if target else ""
        text += f" -> [{cell[0]}, {cell[1]}]" if cell is not None else ""
        text += f", {detail}" if detail else ""
        text += f" ({payer.replace('_', ' ')})" if payer else ""
        return Option(verb.rule.id, payer, item, target, cell, detail, text)

    def __repr__(self) -> str:
        return (
            f"<Decision {self.kind} ({self.trigger}) for {self.actor}: {len(self.codes)} options>"
        )
