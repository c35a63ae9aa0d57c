"""Effects that come back as each of a creature's turns starts: a regeneration, a bleeding wound."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.state.catalog import EffectKind
from ...kernel.state.common import BENEFICIAL, HARMFUL
from ...kernel.state.effects import Duration, has
from ...kernel.state.fight import Fight
from ..book import BOOK, LINGERING
from ..characters.appraisal import rounds_of
from ..characters.character import Character
from ..conditions.afflictions import inflict, on_creature
from ..conditions.kinds import Lasting
from ..outcomes.applying import Casting, Lingering
from ..outcomes.outcome import IN_ZONE, ON_SELF, RESISTED, STAYS, TURNS, Outlook

if TYPE_CHECKING:
    from ..files.written import Written


class Recurrence(Lasting):
    def turn_start(self, fight: Fight, creature: Character) -> None:
        for effect in fight.effects:
            if effect.kind is self.kind and effect.holder == creature.index:
                data = [effect.value, creature.index, effect.strength, fight.cell(creature)]
                fight.schedule(LINGERING, effect.source, vec[i64](data))


_MENDING: Final = Recurrence("mending", "Régénération", 0, BENEFICIAL).kind
_FESTERING: Final = Recurrence("festering", "Mal persistant", 0, HARMFUL, toll=0.2).kind


class EachTurn(Lingering):
    def __init__(self) -> None:
        super().__init__(RESISTED | STAYS)

    def read(self, written: Written) -> None:
        self.outcomes = written.effects("each_turn", IN_ZONE, "`each_turn`")
        self.turns, self.kinds = written.held_turns(), [self.kind()]
        if not self.outcomes:
            raise written.error("each_turn", "`each_turn` needs the effects that come back")

    def kind(self) -> EffectKind:
        return _FESTERING if self.hostile() else _MENDING

    def apply(self, fight: Fight, casting: Casting) -> None:
        if not casting.saved(fight):
            effect = casting.effect(self.kind(), self, casting.dc)
            duration = on_creature(self.turns, self.kind(), effect.sustained)
            if duration.holder_turns:  # its source's turns do not count, or it might come once more
                duration = Duration(duration.holder_turns, 0, 0)
            inflict(fight, casting.user, casting.target, effect, duration)

    def preview(self, fight: Fight, outlook: Outlook, preview: Preview) -> None:
        if not has(fight, outlook.target, self.kind(), self.serial):
            once, rounds = Preview(), rounds_of(outlook.ability, self.turns)
            for outcome in self.outcomes:
                outcome.preview(fight, outlook, once)
            preview.damage += rounds * once.damage
            preview.healing += rounds * once.healing
            preview.control += rounds * once.control

    def hostile(self) -> bool:
        return any(each.hostile() for each in self.outcomes)


BOOK.outcome(Wording("each_turn, à chaque tour", EachTurn, [TURNS, ON_SELF], shows_as="effect"))
