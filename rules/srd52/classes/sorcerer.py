"""The sorcerer. Metamagic and Elemental Affinity are in `magic`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ...d20.attacks.attack import Attack
from ...d20.features import POWER_TAGS, Tag, While, Word
from ...d20.lasting import afflict, effect_of
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.lasting import Lasting
from ...d20.outcomes.outcome import within
from ...d20.rolls import Roll
from ...d20.sheet import Sheet
from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.state.effects import has
from ...kernel.state.fight import Fight
from ..book import BOOK, unlisted
from .magic.metamagic import UNLEASHED
from .magic.spells import SORCERER, is_of

if TYPE_CHECKING:
    from ...d20.files.written import Written

_SURER: Final = 0.2  # of each round's spells


class InnateSorcery(While):
    """The point that it adds to a DC shows as one off the save."""

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any(self.rule.id in sheet.tags for sheet in everyone)

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if attack.casting is not None and is_of(attack.casting.power, SORCERER):
            roll.favour(self.rule, 1)

    def shape_forced_save(self, fight: Fight, roll: Roll, casting: Casting) -> None:
        if is_of(casting.power, SORCERER):
            roll.add(self.rule, -1)


class Unleash(Lasting):
    def __init__(self) -> None:
        super().__init__(0)

    def read(self, written: Written) -> None:
        super().read(written)
        self.tags[UNLEASHED.rule.id] = 1  # which brings the feature into play

    def apply(self, fight: Fight, casting: Casting) -> None:
        effect = effect_of(UNLEASHED, casting.user, casting.target.index, self)
        afflict(fight, effect, self.lasts(fight, casting))

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return not has(fight, target, UNLEASHED)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        preview.boost += chance * _SURER * self.likely_rounds()


class OneMinute(Tag):
    """Whatever the spell leaves behind lasts that long."""

    def equip(self, sheet: Sheet) -> None:
        for power in sheet.powers:
            for outcome in within(power.outcomes) if self.rule.id in power.tags else []:
                if isinstance(outcome, Lasting):
                    outcome.rounds = 10


BOOK.feature(OneMinute(unlisted("one_minute"), Word(POWER_TAGS, "one_minute, une minute")))
BOOK.feature(InnateSorcery(UNLEASHED))
BOOK.outcome(Wording("innate_sorcery, sorcellerie innée", Unleash, special=True))
