"""An ability that goes off again around its user, as each of its turns starts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...kernel.decisions.options import Preview, item_of, with_item
from ...kernel.outcomes import Wording
from ...kernel.state.common import BENEFICIAL
from ...kernel.state.effects import has, lay
from ...kernel.state.fight import Fight, Task
from ..book import BOOK
from ..cards.ability_data import DEFAULT_DURATION
from ..characters.character import Character
from ..conditions.afflictions import on_creature
from ..conditions.kinds import Lasting
from ..outcomes.applying import Casting
from ..outcomes.outcome import ONCE, RADIATES, STAYS, TURNS, Outcome
from ..reactions.triggered import AUTOMATIC
from ..round.acts import REACTIVE, REPEATED, Act, act_of

if TYPE_CHECKING:
    from ..files.written import Written

_LATER_ROUNDS: Final = 0.3


class Radiating(Lasting):
    """Its strength is the place of the ability."""

    def turn_start(self, fight: Fight, creature: Character) -> None:
        for effect in fight.effects:
            if effect.kind is self.kind and effect.holder == creature.index:
                option = with_item(AUTOMATIC.index, effect.strength)
                Act(creature, option, REACTIVE | REPEATED).schedule(fight, _PULSE)


_RADIATING: Final = Radiating("radiating", "Rayonnement", 0, BENEFICIAL).kind


class Radiate(Outcome):
    def __init__(self) -> None:
        super().__init__(ONCE | STAYS | RADIATES)
        self.turns: i64 = DEFAULT_DURATION
        self.kinds = [_RADIATING]

    def read(self, written: Written) -> None:
        written.require_yes()
        self.turns = written.held_turns()

    def apply(self, fight: Fight, casting: Casting) -> None:
        if not casting.act.has(REPEATED) and fight.is_standing(casting.user):
            effect = casting.effect(_RADIATING, self, item_of(casting.act.option))
            lay(fight, effect, on_creature(self.turns, _RADIATING, effect.sustained))

    def preview_once(self, user: Character, preview: Preview) -> None:
        if preview.affected.count > 0:
            preview.boost += _LATER_ROUNDS

    def would_change(self, fight: Fight, target: Character) -> bool:
        return not has(fight, target, _RADIATING, self.serial)


def _pulse(fight: Fight, task: Task) -> None:
    act = act_of(fight, task)
    if fight.is_standing(act.actor) and has(fight, act.actor, _RADIATING):
        fight.log("note", _RADIATING.rule, act.actor, None, 0, AUTOMATIC.ability(fight, act).name)
        AUTOMATIC.perform(fight, act)


_PULSE: Final = BOOK.step("aura_pulse")
BOOK.handle(_PULSE, _pulse)
BOOK.outcome(Wording("radiate, rayonne", Radiate, [TURNS], shows_as="effect"))
