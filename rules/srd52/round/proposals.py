"""A choice in the middle of a rule, each option of which brings its own preview."""

from __future__ import annotations

from mypy_extensions import i64

from ...d20.sheet import Sheet
from ...kernel.decisions.options import (
    DETAIL,
    REACTION,
    ROLE_VARIES,
    Menu,
    Preview,
    Question,
    Verb,
    extra_of,
    with_extra,
    with_target,
)
from ...kernel.state.catalog import Rule
from ...kernel.state.common import PASS
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..book import BOOK


class Proposal(Question):
    """`add` each option, then `settle` it. `about` is the creature whose fate is in question."""

    def __init__(self, verb: Verb, chooser: Sheet, about: Sheet, optional: bool = True) -> None:
        super().__init__(REACTION if optional else DETAIL, verb.rule.id)
        self.source, self.target = chooser.index, about.index
        self.verb = verb
        self.chooser = chooser
        self.options: list[int] = []
        self.labels: list[str] = []
        self.previews: list[Preview] = []

    def add(self, fight: Fight, role: i64, target: Sheet | None, label: str = "") -> Preview:
        """Returns the option's preview, to be filled in."""
        option, preview = with_extra(self.verb.index, len(self.options)), Preview()
        preview.role = role
        if target is not None:
            option = with_target(option, target.index)
            preview.affect(target.index, fight.are_allies(self.chooser, target))
        self.options.append(option)
        self.labels.append(label)
        self.previews.append(preview)
        return preview

    def list_options(self, fight: Fight, actor: Creature, menu: Menu) -> None:
        if self.kind == REACTION:
            menu.add(PASS.index)
        for option in self.options:
            menu.add(option)

    def settle(self, fight: Fight) -> i64:
        """The place of the option taken, or -1."""
        option = fight.ask(self.chooser, self) if self.options else PASS.index
        return i64(-1) if option == PASS.index else extra_of(option)


class Proposed(Verb):
    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        return question.labels[extra_of(option)] if isinstance(question, Proposal) else ""

    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        if isinstance(question, Proposal):
            own = question.previews[extra_of(option)]
            preview.role, preview.cost, preview.squanders = own.role, own.cost, own.squanders
            preview.damage, preview.healing, preview.incoming = (
                own.damage,
                own.healing,
                own.incoming,
            )
            preview.control, preview.boost = own.control, own.boost
            for place in range(own.affected.count):
                preview.affect(own.affected.options[place], own.allies > 0)


def proposed(rule: Rule) -> Verb:
    return BOOK.verb(Proposed(rule, ROLE_VARIES))
