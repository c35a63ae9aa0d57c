"""Features that give an action of their own name."""

from __future__ import annotations

from mypy_extensions import i64

from ...d20.features import FLAG, Trait
from ...d20.round.actions import Action
from ...d20.round.acts import Act
from ...d20.round.windows import Moment
from ...d20.sheet import Sheet, sheets
from ...d20.space.senses import is_foe
from ...kernel.decisions.options import Preview
from ...kernel.state.catalog import Rule
from ...kernel.state.fight import Fight
from ..book import BOOK


class Active(Trait):
    """Its methods here stand for those of `Action`."""

    def __init__(self, rule: Rule, cost: i64, window: int, role: i64, most: int = FLAG) -> None:
        super().__init__(rule, most)
        self.action = BOOK.verb(_Use(self, cost, window, role))

    def masteries(self, level: int, is_character: bool) -> int:
        """The kinds of weapon mastered by the class that this feature gives away."""
        return 0

    def heeds(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return True

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return True

    def spend(self, fight: Fight, act: Act) -> None:
        pass

    def perform(self, fight: Fight, act: Act) -> None:
        pass

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        pass


class Limited(Active):
    """Its uses are counted in a field of its own."""

    def __init__(self, rule: Rule, cost: i64, window: int, role: i64, most: int) -> None:
        super().__init__(rule, cost, window, role, most)
        self.used = BOOK.creature_field(f"{rule.id}_used")

    def uses(self, actor: Sheet) -> i64:
        return self.of(actor)

    def equip(self, sheet: Sheet) -> None:
        sheet.uses[self.key] = self.uses(sheet)

    def has_uses(self, fight: Fight, actor: Sheet) -> bool:
        return fight.get(actor, self.used) < self.uses(actor)

    def spend(self, fight: Fight, act: Act) -> None:
        fight.add(act.actor, self.used, 1)


class _Use(Action):
    def __init__(self, feature: Active, cost: i64, window: int, role: i64) -> None:
        super().__init__(feature.rule, cost, [window], role)
        self.feature = feature

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return self.feature.belongs_to(actor)

    def heeds(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return self.feature.heeds(fight, actor, moment)

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return self.feature.is_open(fight, actor, moment)

    def spend(self, fight: Fight, act: Act) -> None:
        super().spend(fight, act)
        self.feature.spend(fight, act)

    def perform(self, fight: Fight, act: Act) -> None:
        self.feature.perform(fight, act)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        self.feature.foresee(fight, act, preview)


def named(id: str, french: str, kind: str = "feature") -> Rule:
    return BOOK.rule(id, french, kind)


def has_foe_in_range(fight: Fight, actor: Sheet) -> bool:
    reach = fight.rules.striking_range(fight, actor)
    for other in sheets(fight):
        if is_foe(fight, actor, other) and fight.is_standing(other):
            if fight.within(actor, other, reach):
                return True
    return False
