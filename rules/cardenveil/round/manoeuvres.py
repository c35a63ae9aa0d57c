"""Esquiver, and the bonus actions that need no equipment [5]."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.decisions.options import (
    ROLE_HINDER,
    ROLE_OTHER,
    ROLE_SUPPORT,
    Menu,
    Preview,
    Question,
)
from ...kernel.rating import RAISING
from ...kernel.space.lines import centre
from ...kernel.state.bits import bit, nth_bit
from ...kernel.state.common import (
    BENEFICIAL,
    DISCOVERED,
    HIDDEN,
    IMMUNITIES,
    RESISTANCES,
    VULNERABILITIES,
)
from ...kernel.state.effects import (
    THIS_ROUND,
    UNTIL_REMOVED,
    UNTIL_SOURCE_TURN,
    attach,
    detach,
    find,
    has,
    lay,
)
from ...kernel.state.events import Tally
from ...kernel.state.fight import Effect, Fight
from ..attacks.damage_types import DAMAGE_TYPES
from ..attacks.wounds import wake
from ..book import ACTION, BONUS, BOOK, HELPING_RANGE, SHOVE_DISTANCE, SOCIAL_RANGE
from ..characters.appraisal import severity
from ..characters.character import Character, character
from ..characters.checks import Check, Contest, skill_check
from ..characters.stats import (
    AGILITY,
    ATHLETICS,
    DECEPTION,
    INSIGHT,
    INVESTIGATION,
    PERFORMANCE,
    SOCIAL,
    Skill,
)
from ..conditions.afflictions import (
    ONE_TURN,
    condition,
    effect_named,
    end_named,
    inflict,
    is_first_of_its_name,
    with_effect,
)
from ..conditions.compulsion import can_hear, may_harm, may_help
from ..conditions.forced import PUSHED
from ..conditions.kinds import (
    CANNOT_SEE,
    CANNOT_SPEAK,
    DOWNED,
    FREED_BY_HELP,
    FREED_BY_STRENGTH,
    IN_FILES,
    Lasting,
    lasting,
)
from ..conditions.mental import PROVOKED
from ..context import ruled
from .actions import Action, Targeted
from .acts import Act
from .hiding import hide, is_in_view, stealth_contest
from .windows import OWN_TURN, Moment

_ALL_TYPES: Final = (1 << 13) - 1
_UPSET: Final = 0.05  # of a round, what a shove or a taunt is likely to cost its target


class Dodging(Lasting):
    def attacked_advantage(self, fight: Fight, act: Act, advantage: Tally) -> None:
        advantage.add(self.rule, -1)

    def shape_save(self, fight: Fight, check: Check, skill: Skill) -> None:
        check.advantage.add(self.rule, 1)

    def slips_by(self, fight: Fight, mover: Character) -> bool:
        return True


DODGING: Final = Dodging("dodging", "Esquive", 5, BENEFICIAL, IN_FILES).kind


class Dodge(Action):
    """« Esquiver »."""

    def perform(self, fight: Fight, act: Act) -> None:
        duration = THIS_ROUND if ruled(fight).dodge_ends_with_round else UNTIL_SOURCE_TURN
        attach(fight, DODGING, act.actor, act.actor, duration)

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        preview.guard = 0.0 if has(fight, act.actor, DODGING) else 0.25


class Stabilise(Targeted):
    """« Stabilisation »: end a condition that can be got out of, on oneself or an ally."""

    def _can_end(self, fight: Fight, actor: Character, effect: Effect) -> bool:
        if not effect.kind.traits & (FREED_BY_HELP | FREED_BY_STRENGTH):
            return False
        holder = character(fight, effect.holder)
        if not lasting(effect.kind).can_be_helped(fight, actor, holder):
            return False
        return may_help(fight, actor, holder) and (
            fight.within(actor, holder, HELPING_RANGE)
            or lasting(effect.kind).help_from_afar(fight, actor, holder) is not None
        )

    def can_target(self, fight: Fight, actor: Character, other: Character) -> bool:
        if fight.has_trait(other, FREED_BY_HELP | FREED_BY_STRENGTH):
            for effect in fight.effects:
                if effect.holder == other.index and self._can_end(fight, actor, effect):
                    return True
        return False

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        for effect in fight.effects:
            if self._can_end(fight, act.actor, effect) and is_first_of_its_name(fight, effect):
                menu.add(with_effect(act.option, effect))

    def perform(self, fight: Fight, act: Act) -> None:
        target = act.target(fight)
        effect = effect_named(fight, target, act.option)
        if effect is None:
            return
        if not fight.within(act.actor, target, HELPING_RANGE):
            rule = lasting(effect.kind).help_from_afar(fight, act.actor, target)
            if rule is None:
                return
            fight.log("note", rule, act.actor, target)
        if effect.kind is DOWNED:
            test = _raising(fight, act)
            if test is None or test[0].meets(fight, test[1]):
                wake(fight, target)
        elif effect.kind.traits & FREED_BY_HELP or skill_check(
            fight, act.actor, ATHLETICS, self.rule
        ).meets(fight, effect.strength):
            end_named(fight, target, act.option)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        target = act.target(fight)
        effect = effect_named(fight, target, act.option)
        if effect is not None and effect.kind.traits & FREED_BY_STRENGTH:
            check = skill_check(fight, act.actor, ATHLETICS, self.rule)
            preview.chance = check.chance(effect.strength)
        test = None if fight.is_standing(target) else _raising(fight, act)
        if test is not None:
            preview.chance = test[0].chance(test[1])
        worst = 0.0
        for held in fight.effects:
            if held.holder == target.index and (effect is None or held is effect):
                if self._can_end(fight, act.actor, held):
                    worst = max(worst, RAISING if held.kind is DOWNED else severity(held.kind))
        preview.boost = preview.chance * worst
        preview.healing = 0.0 if fight.is_standing(target) else 1.0


def _raising(fight: Fight, act: Act) -> tuple[Check, i64] | None:
    for feature in act.target(fight).on.raising.always:
        return feature.raising(fight, act.actor, act.target(fight))
    return None


class Contested(Targeted):
    """An action that takes effect if its contest is won."""

    def contest(self, fight: Fight, act: Act) -> Contest:
        return Contest(fight, self.rule, act.actor, ATHLETICS, act.target(fight), ATHLETICS)

    def prevail(self, fight: Fight, actor: Character, target: Character) -> None:
        pass

    def perform(self, fight: Fight, act: Act) -> None:
        if self.contest(fight, act).is_won(fight):
            self.prevail(fight, act.actor, act.target(fight))

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        preview.chance = self.contest(fight, act).chance()
        preview.control = preview.chance * _UPSET


class Shove(Contested):
    """« Poussée »: Athlétisme against Athlétisme, 5 m."""

    def __init__(self) -> None:
        rule = BOOK.rule("shove", "Poussée", "bonus_action", 5)
        super().__init__(rule, BONUS, [OWN_TURN], ROLE_HINDER)
        self.hostile = True

    def can_target(self, fight: Fight, actor: Character, other: Character) -> bool:
        return may_harm(fight, actor, other) and fight.within(
            actor, other, ruled(fight).melee_reach
        )

    def prevail(self, fight: Fight, actor: Character, target: Character) -> None:
        PUSHED.happen(fight, actor, target, centre(fight, actor), SHOVE_DISTANCE)


class Taunt(Contested):
    """« Provocation »: Représentation against Perspicacité."""

    def __init__(self) -> None:
        rule = BOOK.rule("taunt", "Provocation", "bonus_action", 5)
        super().__init__(rule, BONUS, [OWN_TURN], ROLE_HINDER)
        self.hostile = True
        self.blocked_by |= CANNOT_SPEAK

    def can_target(self, fight: Fight, actor: Character, other: Character) -> bool:
        if not fight.is_standing(other) or not may_harm(fight, actor, other):
            return False
        return can_hear(fight, other, actor) and fight.within(actor, other, SOCIAL_RANGE)

    def contest(self, fight: Fight, act: Act) -> Contest:
        return Contest(fight, self.rule, act.actor, PERFORMANCE, act.target(fight), INSIGHT)

    def prevail(self, fight: Fight, actor: Character, target: Character) -> None:
        duration = THIS_ROUND if ruled(fight).provocation_ends_with_round else ONE_TURN
        inflict(fight, actor, target, condition(fight, PROVOKED, actor, target), duration)


class Flattered(Lasting):
    """Its strength is added to its holder's next attack."""

    def attack_bonus(self, fight: Fight, act: Act, bonus: Tally, advantage: i64) -> None:
        flattery = find(fight, act.actor, self.kind)
        bonus.add(self.rule, 0 if flattery is None else flattery.strength)

    def attack_spent(self, fight: Fight, act: Act) -> None:
        detach(fight, act.actor, self.kind)


FLATTERED: Final = Flattered("flattered", "Flatté", 5, BENEFICIAL).kind


class Flatter(Contested):
    """« Flatterie »: Tromperie against the ally's Perspicacité, for its next attack's damage."""

    def __init__(self) -> None:
        rule = BOOK.rule("flatter", "Flatterie", "bonus_action", 5)
        super().__init__(rule, BONUS, [OWN_TURN], ROLE_SUPPORT)
        self.blocked_by |= CANNOT_SPEAK

    def known_to(self, actor: Character, window: i64) -> bool:
        return actor.modifier(SOCIAL) > 0

    def can_target(self, fight: Fight, actor: Character, other: Character) -> bool:
        if other is actor or not fight.is_standing(other) or not may_help(fight, actor, other):
            return False
        earlier = find(fight, other, FLATTERED)
        if earlier is not None and earlier.strength >= actor.modifier(SOCIAL):
            return False
        return can_hear(fight, other, actor) and fight.within(actor, other, SOCIAL_RANGE)

    def contest(self, fight: Fight, act: Act) -> Contest:
        return Contest(fight, self.rule, act.actor, DECEPTION, act.target(fight), INSIGHT)

    def prevail(self, fight: Fight, actor: Character, target: Character) -> None:
        flattery = Effect(FLATTERED, target.index, actor.index, 0)
        flattery.strength = actor.modifier(SOCIAL)
        lay(fight, flattery, UNTIL_REMOVED)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        preview.chance = self.contest(fight, act).chance()
        gain = preview.chance * float(act.actor.modifier(SOCIAL))
        preview.boost = gain / act.target(fight).rating.threat()


class Hide(Action):
    """« Planque »: out of sight or obscured."""

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        return not fight.has_trait(actor, HIDDEN) and not is_in_view(fight, actor)

    def still_stands(self, fight: Fight, act: Act) -> bool:
        return super().still_stands(fight, act) and not is_in_view(fight, act.actor)

    def perform(self, fight: Fight, act: Act) -> None:
        hide(fight, act.actor)

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        contest = stealth_contest(fight, act.actor)
        preview.chance = 1.0 if contest is None else contest.chance()
        preview.guard = 0.5 * preview.chance


class Analyse(Targeted):
    """Investigation against 10 + its Agilité modifier: learn one defence, or that none is left."""

    def __init__(self) -> None:
        super().__init__(BOOK.rule("analyse", "Analyse", "bonus_action", 5), BONUS, [OWN_TURN])
        self.blocked_by |= CANNOT_SEE

    def can_target(self, fight: Fight, actor: Character, other: Character) -> bool:
        if other.side == actor.side or fight.get(other, DISCOVERED) == _ALL_TYPES:
            return False
        return fight.knows(actor, other) and fight.in_sight(actor, other)

    def perform(self, fight: Fight, act: Act) -> None:
        target = act.target(fight)
        if not self._check(fight, act).meets(fight, 10 + target.modifier(AGILITY)):
            return
        known = fight.get(target, DISCOVERED)
        resists, immune = fight.get(target, RESISTANCES), fight.get(target, IMMUNITIES)
        found = nth_bit((resists | immune | fight.get(target, VULNERABILITIES)) & ~known)
        fight.set(target, DISCOVERED, _ALL_TYPES if found < 0 else known | bit(found))
        if found < 0:
            fight.log("note", self.rule, act.actor, target, 0, "nothing more to learn")
        elif fight.recording:
            how = (
                "immune"
                if immune & bit(found)
                else "resistant"
                if resists & bit(found)
                else "vulnerable"
            )
            fight.log("note", self.rule, act.actor, target, 0, f"{how} to {DAMAGE_TYPES[found].id}")

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        preview.chance = self._check(fight, act).chance(10 + act.target(fight).modifier(AGILITY))

    def _check(self, fight: Fight, act: Act) -> Check:
        return skill_check(fight, act.actor, INVESTIGATION, self.rule)


BOOK.verb(Dodge(BOOK.rule("dodge", "Esquiver", "action", 5), ACTION, [OWN_TURN], ROLE_OTHER))
BOOK.verb(
    Stabilise(
        BOOK.rule("stabilise", "Stabilisation", "bonus_action", 5), BONUS, [OWN_TURN], ROLE_SUPPORT
    )
).names_effect = True
SHOVE: Final = BOOK.verb(Shove())
BOOK.verb(Hide(BOOK.rule("hide", "Planque", "bonus_action", 5), BONUS, [OWN_TURN], ROLE_OTHER))
BOOK.verb(Analyse())
BOOK.verb(Taunt())
BOOK.verb(Flatter())
