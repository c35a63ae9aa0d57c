"""Spring Attack, Flyby Attack and Shot on the Run: one move, with an action in the middle."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...d20.attacks.attack import Attack, in_reach
from ...d20.attacks.strikes import ATTACKING, Strike
from ...d20.book import ACTION, FULL_ACTION, MOVE_ACTION
from ...d20.conditions import CANNOT_ACT, CANNOT_MOVE, LYING
from ...d20.context import context
from ...d20.features import Trait
from ...d20.lasting import inflict
from ...d20.outcomes.applying import strike
from ...d20.parts import Weapon
from ...d20.round.acts import REACTIVE, Act, act_of
from ...d20.round.windows import OWN_TURN
from ...d20.sheet import Sheet, sheet_at
from ...d20.space.movement import may_head_for, offer_walk, walk
from ...kernel.decisions.options import Preview, item_of, payer_of
from ...kernel.space.paths import reach
from ...kernel.state.catalog import Rule
from ...kernel.state.common import MOVED
from ...kernel.state.effects import THROUGH_HOLDER_TURN, detach, find
from ...kernel.state.fight import Fight, Task
from ...kernel.state.scenario import Creature
from ..attacks.unarmed import is_untrained
from ..book import BOOK, NO, SPRINGING, Row
from ..conditions import effect_kind

SPRING_ATTACK: Final = Row("spring_attack", "Attaque éclair", NO)
_SPRUNG: Final = effect_kind("springing", "En attaque éclair")  # its strength is the defender
_SPRING: Final = BOOK.step("spring")
_PRESS_ON: Final = BOOK.step("press_on")


def _stride_left(fight: Fight, mover: Sheet) -> i64:
    return context(fight).speed(fight, mover) - fight.get(mover, MOVED)


def _press_on(fight: Fight, task: Task) -> None:
    mover = sheet_at(fight, task.actor)
    if not fight.has_trait(mover, CANNOT_ACT | LYING):
        offer_walk(fight, mover, _stride_left(fight, mover), True)


class SplitMove(Trait):
    """After a standard action, it finishes the move that it had begun."""

    def __init__(self, rule: Rule, flying: bool) -> None:
        super().__init__(rule)
        self.flying = flying

    def performed(self, fight: Fight, act: Act) -> None:
        own, action = act.actor, act.action(fight)
        if payer_of(act.option) != ACTION or act.has(REACTIVE) or action.cost == MOVE_ACTION:
            return
        if self.flying:
            fits = own.fly_speed > 0 and action.cost != FULL_ACTION
        else:
            fits = action.rule is ATTACKING and own.weapons[item_of(act.option)].reach == 0
        if fits and fight.get(own, MOVED) > 0 and _stride_left(fight, own) > 0:
            fight.log("note", self.rule, own)
            fight.schedule(_PRESS_ON, own.index)


def _landing(fight: Fight, mover: Sheet, target: Sheet, weapon: Weapon) -> i64:
    """The cell to strike from that is safest and nearest, with a step left after it; or -1."""
    budget, width = context(fight).speed(fight, mover) - 1, fight.grid.width
    if weapon.reach == 0 or not 1 <= fight.distance(mover, target) - weapon.reach <= budget:
        return -1
    routes, best = reach(fight, mover, budget), i64(-1)
    for cell in routes.destinations:
        x, y = cell % width, cell // width
        if in_reach(weapon, fight.distance_from(mover, x, y, target)):
            if best < 0 or routes.toll(cell) < routes.toll(best):
                if cell not in routes.unfinished and may_head_for(fight, mover, cell):
                    best = cell if fight.in_sight_from(mover, x, y, target) else best
    return best


class Spring(Strike):
    def __init__(self) -> None:
        super().__init__(SPRING_ATTACK, FULL_ACTION, [OWN_TURN])
        self.blocked_by |= CANNOT_MOVE | LYING
        self.common_payers = []

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return _SPRINGER.belongs_to(actor)

    def allows(self, fight: Fight, act: Act, index: i64, target: Sheet) -> bool:
        own = act.actor
        weapon = own.weapons[index]
        if is_untrained(own, weapon) or not context(fight).may_wield(fight, own, weapon, False):
            return False
        return _landing(fight, own, target, weapon) >= 0

    def attack(self, fight: Fight, act: Act) -> Attack:
        attack = super().attack(fight, act)
        attack.styles |= SPRINGING
        return attack

    def perform(self, fight: Fight, act: Act) -> None:
        own, other = act.actor, act.target(fight)
        cell = _landing(fight, own, other, own.weapons[item_of(act.option)])
        path: vec[i64] = reach(fight, own, context(fight).speed(fight, own) - 1).path(cell)
        inflict(fight, _SPRUNG, own, own, THROUGH_HOLDER_TURN, other.index)
        walk(fight, own, path, 0)
        act.schedule(fight, _SPRING)


def _spring(fight: Fight, task: Task) -> None:
    act = act_of(fight, task)
    own, other, attack = act.actor, act.target(fight), _SPRINGING.attack(fight, act)
    able = fight.is_standing(own) and not fight.has_trait(own, CANNOT_ACT | LYING)
    if able and fight.is_present(other) and in_reach(attack.weapon, fight.distance(own, other)):
        strike(fight, attack)
        fight.schedule(_PRESS_ON, own.index)
    else:
        fight.log("cancel", SPRING_ATTACK, own)


class SpringAttack(Trait):
    def belongs_to(self, creature: Creature) -> bool:
        return isinstance(creature, Sheet) and self.of(creature) > creature.trait("heavy_armour")

    def slips_past(self, fight: Fight, mover: Sheet, guard: Sheet) -> bool:
        sprung = find(fight, mover, _SPRUNG)
        return sprung is not None and sprung.strength == guard.index

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        detach(fight, creature, _SPRUNG)

    def foresee_attack(self, fight: Fight, attack: Attack, preview: Preview) -> None:
        """Out of reach again, it leaves its target a single attack at most."""
        if attack.styles & SPRINGING:
            preview.control += max(0.1, 1.0 - attack.target.rating.after_moving)


_SPRINGER: Final = BOOK.feature(SpringAttack(SPRING_ATTACK))
_SPRINGING: Final = BOOK.verb(Spring())
BOOK.feature(SplitMove(BOOK.rule("flyby_attack", "Attaque en vol", "feature"), True))
BOOK.feature(SplitMove(BOOK.rule("shot_on_the_run", "Tir en mouvement", "feature"), False))
BOOK.handle(_SPRING, _spring)
BOOK.handle(_PRESS_ON, _press_on)
