"""A choice among effects, which the user makes as they fall; and several effects as one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

from ...kernel.decisions.options import (
    DETAIL,
    ROLE_ATTACK,
    ROLE_HINDER,
    ROLE_SUPPORT,
    ROLE_VARIES,
    Menu,
    Preview,
    Question,
    Verb,
    item_of,
    with_item,
)
from ...kernel.outcomes import Wording
from ...kernel.state.catalog import Rule
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..book import SHARED
from ..sheet import Sheet
from .applying import Casting, apply, apply_all, preview_all, touches
from .outcome import AT_ENEMIES, CHOOSY, HARMS, UNTOLD, Outcome, worth_of

if TYPE_CHECKING:
    from ..files.written import Written

CHOICE: Final = SHARED.rule("choice_of_effect", "Effet choisi", "power", 0, "Chosen effect")


class Alternatives(Question):
    """`names[n]` is that of `outcomes[n]`."""

    def __init__(self, casting: Casting, names: list[str], outcomes: list[Outcome]) -> None:
        super().__init__(DETAIL, _VARIANT.rule.id)
        self.casting = casting
        self.names = names
        self.outcomes = outcomes
        self.source, self.target = casting.user.index, casting.target.index

    def list_options(self, fight: Fight, actor: Creature, menu: Menu) -> None:
        for place in range(i64(len(self.names))):
            menu.add(with_item(_VARIANT.index, place))


class Variant(Verb):
    def item_name(self, actor: Creature, question: Question, option: i64) -> str:
        return question.names[item_of(option)] if isinstance(question, Alternatives) else ""

    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        if isinstance(question, Alternatives):
            casting = question.casting
            friendly = fight.are_allies(actor, casting.target)
            preview.affect(casting.target.index, friendly)
            preview_all(fight, casting, [question.outcomes[item_of(option)]], 1.0, 1.0, preview)
            hostile = ROLE_ATTACK if preview.damage > 0.0 else ROLE_HINDER
            preview.role = ROLE_SUPPORT if friendly else hostile


_VARIANT: Final = SHARED.verb(Variant(Rule("variant", "Variante", "choice"), ROLE_VARIES))


def is_of_use(fight: Fight, outcome: Outcome, user: Sheet, target: Sheet) -> bool:
    subject = user if outcome.on_self else target
    if not touches(fight, outcome, user, subject, None):
        return False
    return outcome.would_change(fight, user, subject)


@mypyc_attr(allow_interpreted_subclasses=True)
class AllOf(Outcome):
    """Several effects under one name, or one `if`."""

    def __init__(self) -> None:
        super().__init__(0)
        self.outcomes: list[Outcome] = []

    def read(self, written: Written) -> None:
        self.hold(written.effects(written.verb, written.in_save))
        if not self.outcomes:
            raise written.error(written.verb, "`{key}` needs effects", key=written.verb)

    def hold(self, outcomes: list[Outcome]) -> None:
        self.outcomes = outcomes
        for outcome in outcomes:
            self.nature |= 0 if outcome.on_self else outcome.nature & (HARMS | AT_ENEMIES | UNTOLD)

    def apply(self, fight: Fight, casting: Casting) -> None:
        apply_all(fight, casting, self.outcomes)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        preview_all(fight, casting, self.outcomes, chance, casting.share, preview)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        for outcome in self.outcomes:
            if is_of_use(fight, outcome, user, target):
                return True
        return False

    def worth(self, armour: float) -> float:
        return worth_of(self.outcomes, armour)

    def inner(self) -> list[Outcome]:
        return self.outcomes


@mypyc_attr(allow_interpreted_subclasses=True)
class OneOf(AllOf):
    """Only those that would change something are offered."""

    def __init__(self) -> None:
        super().__init__()
        self.nature = CHOOSY
        self.names: list[str] = []

    def read(self, written: Written) -> None:
        super().read(written)
        self.names = written.names()

    def apply(self, fight: Fight, casting: Casting) -> None:
        names: list[str] = []
        offered: list[Outcome] = []
        for place in range(len(self.outcomes)):
            if is_of_use(fight, self.outcomes[place], casting.user, casting.target):
                names.append(self.names[place])
                offered.append(self.outcomes[place])
        if offered:
            chosen = item_of(fight.ask(casting.user, Alternatives(casting, names, offered)))
            self.announce(fight, casting, names[chosen])
            apply(fight, casting, offered[chosen])

    def announce(self, fight: Fight, casting: Casting, name: str) -> None:
        fight.log("note", CHOICE, casting.user, None, 0, name)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """That of the best."""
        best: Outcome | None = None
        most, share, trial = 0.0, casting.share, Preview()
        for outcome in self.outcomes:
            if is_of_use(fight, outcome, casting.user, casting.target):
                trial.reset(0)
                preview_all(fight, casting, [outcome], 1.0, 1.0, trial)
                rounds = (trial.control + trial.boost) * casting.target.rating.threat()
                if best is None or trial.damage + trial.healing + rounds > most:
                    best, most = outcome, trial.damage + trial.healing + rounds
        if best is not None:
            preview_all(fight, casting, [best], chance, share, preview)

    def worth(self, armour: float) -> float:
        return max([outcome.worth(armour) for outcome in self.outcomes])


SHARED.outcome(Wording("one_of, au choix", OneOf))
SHARED.outcome(Wording("all_of, ensemble", AllOf))
