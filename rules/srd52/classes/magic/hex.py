"""Hex."""

from __future__ import annotations

from functools import partial
from typing import Final

from mypy_extensions import i64

from ....d20.conditions import TIED_TO_SOURCE
from ....d20.features import While
from ....d20.lasting import afflict, effect_of
from ....d20.outcomes.applying import Casting
from ....d20.outcomes.attack import MakeAttack
from ....d20.rolls import Roll
from ....d20.sheet import Sheet, sheet_at
from ....kernel.decisions.options import ROLE_HINDER
from ....kernel.outcomes import Wording
from ....kernel.state.common import HARMFUL
from ....kernel.state.effects import UNTIL_REMOVED, find
from ....kernel.state.fight import Fight
from ....kernel.state.resources import is_marked, mark
from ...book import BOOK, HEX_IS_LOOSE, NECROTIC, SAVES
from ...conditions.kinds import held, state
from ...round.proposals import Proposal, proposed
from ..active import named
from .marks import Brand, Mark, MoveMark

HEXED: Final = state("hexed", "Sous l'effet d'un maléfice", HARMFUL | TIED_TO_SOURCE)
HEXING: Final = state("hexing", "Maléfice en cours", 0)
# Also on the caster. Its strength is the ability.
_CHOSEN: Final = state("hexed_ability", "Caractéristique maudite", 0)

_ABILITY: Final = proposed(_CHOSEN.rule)


class Hex(Brand):
    def attacks(self, caster: Sheet) -> i64:
        beams = [p.count for p in caster.powers if p.level == 0 and p.first(MakeAttack) is not None]
        return max([super().attacks(caster), *beams])

    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        if super().may_move(fight, creature):
            mark(fight, creature, HEX_IS_LOOSE)

    def may_move(self, fight: Fight, caster: Sheet) -> bool:
        """Only on a later turn than the one in which its target dropped."""
        return is_marked(fight, caster, HEX_IS_LOOSE) and super().may_move(fight, caster)

    def cast(self, fight: Fight, casting: Casting) -> None:
        caster, target = casting.user, casting.target
        question = Proposal(_ABILITY, caster, target, False)
        for save in SAVES:
            question.add(fight, ROLE_HINDER, None, save.id.removesuffix("_save"))
        # What it would break a grapple with.
        question.previews[0 if target.modifier(0) >= target.modifier(1) else 1].control = 0.01
        effect = effect_of(_CHOSEN, caster, caster.index)
        effect.strength, effect.sustained = question.settle(fight), True
        afflict(fight, effect, UNTIL_REMOVED)


class Hexed(While):
    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any(HEX.belongs_to(sheet) for sheet in everyone)

    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        for curse in held(fight, roll.roller, HEXED):
            chosen = find(fight, sheet_at(fight, curse.source), _CHOSEN)
            if chosen is not None and chosen.strength == ability:
                roll.favour(self.rule, -1)


HEX: Final = BOOK.feature(Hex(HEXED, HEXING, NECROTIC))
BOOK.feature(Hexed(HEXED))
BOOK.verb(MoveMark(named("move_hex", "Déplacer le maléfice", "bonus_action"), HEX))
BOOK.outcome(Wording("hex, maléfice", partial(Mark, HEX), special=True))
