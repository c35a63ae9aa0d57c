"""The yes-or-no decisions that come in the middle of a rule."""

from __future__ import annotations

from mypy_extensions import i64

from ...d20.sheet import Sheet
from ...kernel.decisions.options import (
    REACTION,
    ROLE_HINDER,
    Pick,
    Preview,
    Question,
    Verb,
    target_of,
    with_target,
)
from ...kernel.state.catalog import Rule
from ...kernel.state.common import PASS
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature


class Offer(Verb):
    """Something that an attacker may do to its target, at no cost."""

    def __init__(self, rule: Rule, control: float) -> None:
        super().__init__(rule, ROLE_HINDER)
        self.control = control

    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        preview.affect(target_of(option), False)
        preview.control = self.control

    def is_taken(self, fight: Fight, chooser: Sheet, target: Sheet) -> bool:
        question = Pick(REACTION, self.rule.id)
        question.source, question.target = chooser.index, target.index
        question.offered.add(PASS.index)
        question.offered.add(with_target(self.index, target.index))
        if fight.ask(chooser, question) == PASS.index:
            return False
        fight.log("note", self.rule, chooser, target)
        return True
