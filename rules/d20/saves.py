"""Features that bear on saving throws, for a system to register if its book has them."""

from __future__ import annotations

from mypy_extensions import i64

from ..kernel.state.catalog import Catalog, Rule
from ..kernel.state.effects import UNTIL_REMOVED, has
from ..kernel.state.fight import Effect, Fight
from .conditions import CANNOT_ACT, condition
from .features import EFFECT_TAGS, Feature, Trait, Word
from .lasting import afflict, immunity_to
from .outcomes.applying import Casting
from .outcomes.outcome import Outcome
from .outcomes.save import Save
from .rolls import Roll
from .sheet import Sheet


class Evasion(Trait):
    """Against one save for half, a success takes nothing. If `improved`, a failure takes half."""

    def __init__(self, rule: Rule, save: i64, improved: bool) -> None:
        super().__init__(rule)
        self.save = save
        self.improved = improved

    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        outcome = None if casting is None else casting.save
        if outcome is not None and self._applies(fight, roll.roller, outcome):
            roll.bonus.note(self.rule)

    def shape_halves(
        self, fight: Fight, target: Sheet, save: Save, saved: bool, halves: i64
    ) -> i64:
        evades = (saved or self.improved) and self._applies(fight, target, save)
        return halves - 1 if evades else halves

    def _applies(self, fight: Fight, target: Sheet, save: Save) -> bool:
        able = fight.is_standing(target) and not fight.has_trait(target, CANNOT_ACT)
        return able and save.half and save.save == self.save


class Inured(Feature):
    """A save that a creature makes only once, or only until it succeeds."""

    def __init__(self, book: Catalog) -> None:
        kind = condition(book, "inured", "Immunisé pour la journée", 0, None, "effect")
        super().__init__(kind.rule)
        self.immunity = kind

    def words(self) -> list[Word]:
        return [Word(EFFECT_TAGS, "inures"), Word(EFFECT_TAGS, "once_each")]

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any("inures" in sheet.tags or "once_each" in sheet.tags for sheet in everyone)

    def befalls(self, fight: Fight, user: Sheet, outcome: Outcome, target: Sheet) -> bool:
        if isinstance(outcome, Save) and ("inures" in outcome.tags or "once_each" in outcome.tags):
            return not has(fight, target, self.immunity, immunity_to(user, outcome))
        return True

    def save_rolled(self, fight: Fight, user: Sheet, save: Save, roll: Roll, saved: bool) -> None:
        if "once_each" in save.tags or (saved and "inures" in save.tags):
            immunity = Effect(self.immunity, roll.roller.index, user.index, immunity_to(user, save))
            afflict(fight, immunity, UNTIL_REMOVED)
