"""« Contre d'Estoc » [13]: the attacker gains advantage; a Parade and a free attack follow."""

from __future__ import annotations

from mypy_extensions import i64

from ...kernel.decisions.options import (
    ROLE_OTHER,
    ROLE_SUPPORT,
    Menu,
    Preview,
    Question,
    with_target,
)
from ...kernel.state.bits import nth_bit
from ...kernel.state.common import FREE
from ...kernel.state.fight import Fight
from ..attacks.arms import having, melee_weapons
from ..attacks.attack_roll import is_melee
from ..attacks.strikes import Strike
from ..attacks.weapons import COUNTERING
from ..book import BOOK
from ..characters.appraisal import mean_wound
from ..characters.character import Character
from ..context import ruled
from ..round.actions import Response
from ..round.acts import COUNTERED, IN_AREA, MISSED, PARRIED, Act
from ..round.windows import AFTERMATH, AN_ATTACK, DECLARATION, Moment, by_anyone
from .answers import swing
from .parade import parry_against, parrying_weapons
from .triggered import is_attack


class CounterThrust(Response):
    def __init__(self) -> None:
        rule = BOOK.rule("counter_thrust", "Contre d'Estoc", "manoeuvre", 13)
        super().__init__(rule, [DECLARATION], ROLE_OTHER)
        self.cues = by_anyone(AN_ATTACK)

    def known_to(self, actor: Character, window: i64) -> bool:
        return super().known_to(actor, window) and actor.carries(COUNTERING)

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        attack = moment.act
        if not is_attack(fight, attack) or attack.target(fight) is not actor:
            return False
        if attack.has(IN_AREA | COUNTERED) or not is_melee(attack):
            return False
        return having(actor, parrying_weapons(fight, actor), COUNTERING) != 0

    def respond(self, fight: Fight, act: Act, moment: Moment) -> None:
        moment.act.flags |= COUNTERED

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        assert isinstance(question, Moment)
        actor = act.actor
        index = nth_bit(having(actor, parrying_weapons(fight, actor), COUNTERING))
        preview.role, preview.risk = ROLE_SUPPORT, swing(fight, question.act, 1, actor)
        preview.damage = mean_wound(actor, actor.weapons[index])
        preview.healing = float(parry_against(fight, question.act, index).total)


class Riposte(Strike):
    def __init__(self) -> None:
        rule = BOOK.rule("riposte", "Attaque gratuite", "manoeuvre", 13)
        super().__init__(rule, FREE, [AFTERMATH])
        self.cues = by_anyone(COUNTERED)

    def known_to(self, actor: Character, window: i64) -> bool:
        return actor.carries(COUNTERING)

    def weapons(self, fight: Fight, actor: Character) -> i64:
        return having(actor, melee_weapons(fight, actor), COUNTERING)

    def offer(self, fight: Fight, actor: Character, moment: Moment, funds: i64, menu: Menu) -> None:
        act = moment.act
        if not act.has(COUNTERED) or act.target(fight) is not actor:
            return
        if act.has(PARRIED) or (act.has(MISSED) and ruled(fight).counter_on_miss):
            if self.can_target(fight, actor, act.actor):
                menu.add(with_target(self.index, act.actor.index))


BOOK.verb(CounterThrust())
BOOK.verb(Riposte())
