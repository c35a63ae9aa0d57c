"""Opportunity attacks [6-7, 11]."""

from __future__ import annotations

from mypy_extensions import i64

from ...kernel.decisions.options import (
    Menu,
    add_for_payers,
    cell_of,
    item_of,
    target_of,
    with_item,
    with_target,
)
from ...kernel.state.bits import bit, nth_bit
from ...kernel.state.common import FREE, HIDDEN
from ...kernel.state.fight import Fight
from ..attacks.arms import control_zone, dual_wields, having, in_hand, melee_weapons, zone_of
from ..attacks.attack_roll import OPPORTUNITY
from ..attacks.strikes import Strike
from ..attacks.weapons import REACH, Weapon
from ..book import BOOK, FOLLOW_UP, REACTION
from ..characters.character import Character
from ..conditions.kinds import CANNOT_ACT
from ..context import context, ruled
from ..round.acts import FROM_AFAR, IN_MELEE, REACTIVE, REPEATED, Act
from ..round.economy import hierarchy, purse
from ..round.windows import AFTERMATH, ENTERING, LEAVING, Moment, by_ally


def slips_by(fight: Fight, mover: Character) -> bool:
    """Nobody strikes at what is hidden."""
    for feature in mover.on.slips_by.now(fight, mover):
        if feature.slips_by(fight, mover):
            return True
    return fight.has_trait(mover, HIDDEN)


def is_on_watch(fight: Fight, guard: Character, mover: Character) -> bool:
    if not fight.is_standing(guard) or fight.are_allies(guard, mover):
        return False
    if fight.has_trait(guard, CANNOT_ACT):
        return False
    return purse(fight, guard) != bit(FREE) or _may_be_granted(fight, guard)


def _may_be_granted(fight: Fight, guard: Character) -> bool:
    """By an ally's Coordination."""
    if ruled(fight).coordination_grants_any:
        for ally in context(fight).coordinators:
            if fight.are_allies(ally, guard) and purse(fight, ally) != bit(FREE):
                return True
    return False


def threat_range(fight: Fight, guard: Character, mover: Character) -> i64:
    if slips_by(fight, mover) or not is_on_watch(fight, guard, mover):
        return 0
    if not purse(fight, guard) & hierarchy(fight, REACTION, False):
        return 0
    return control_zone(fight, guard) if melee_weapons(fight, guard) else i64(0)


def leaves_zone(fight: Fight, guard: Character, mover: Character, to: i64) -> bool:
    zone, width = control_zone(fight, guard), fight.grid.width
    return (
        fight.distance(guard, mover) <= zone
        and fight.distance_from(mover, to % width, to // width, guard) > zone
        and fight.in_sight(guard, mover)
    )


def enters_inner_zone(fight: Fight, guard: Character, mover: Character, came_from: i64) -> bool:
    """Allonge also guards its inner zone: the cells next to its wielder."""
    if not guard.long_weapons or not having(guard, melee_weapons(fight, guard), REACH):
        return False
    width = fight.grid.width
    return (
        fight.within(guard, mover, 1)
        and fight.distance_from(mover, came_from % width, came_from // width, guard) > 1
    )


def _provoker(fight: Fight, guard: Character, moment: Moment) -> Character | None:
    """The enemy that leaves or enters the zone, casts from afar, or is attacked by an ally."""
    act = moment.act
    if moment.window == LEAVING:
        return act.actor if leaves_zone(fight, guard, act.actor, cell_of(act.option)) else None
    if moment.window == ENTERING:
        entered = enters_inner_zone(fight, guard, act.actor, cell_of(act.option))
        return act.actor if entered else None
    if act.has(FROM_AFAR):
        return act.actor
    if act.has(IN_MELEE) and guard is not act.actor and fight.are_allies(guard, act.actor):
        if not act.has(REACTIVE) or ruled(fight).reaction_attacks_provoke:
            return act.target(fight)
    return None


class OpportunityAttack(Strike):
    def __init__(self) -> None:
        super().__init__(OPPORTUNITY, REACTION, [LEAVING, ENTERING, AFTERMATH])
        self.cues = FROM_AFAR | by_ally(IN_MELEE)

    def reach(self, fight: Fight, weapon: Weapon) -> i64:
        return zone_of(weapon)

    def offer(self, fight: Fight, actor: Character, moment: Moment, funds: i64, menu: Menu) -> None:
        payers = self.payers(fight, actor, moment, funds)
        provoker = _provoker(fight, actor, moment) if payers else None
        if provoker is None or fight.are_allies(actor, provoker) or slips_by(fight, provoker):
            return
        if self.can_target(fight, actor, provoker):
            add_for_payers(menu, with_target(self.index, provoker.index), payers)

    def take(self, fight: Fight, act: Act, moment: Moment) -> None:
        if moment.window == ENTERING:
            long_arms = having(act.actor, melee_weapons(fight, act.actor), REACH)
            act.option = with_item(act.option, nth_bit(long_arms))
        super().take(fight, act, moment)

    def perform(self, fight: Fight, act: Act) -> None:
        """With two weapons, it is one attack with each."""
        super().perform(fight, act)
        held = in_hand(fight, act.actor)
        used = bit(item_of(act.option))
        if not act.has(REPEATED) and held & used and dual_wields(fight, act.actor):
            option = with_target(self.index, target_of(act.option))
            second = Act(act.actor, with_item(option, nth_bit(held & ~used)), REACTIVE | REPEATED)
            second.schedule(fight, FOLLOW_UP)


BOOK.verb(OpportunityAttack())
