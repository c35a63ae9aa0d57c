"""Reactions to a declared action [6]."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.decisions.options import (
    DETAIL,
    ROLE_HINDER,
    ROLE_OTHER,
    ROLE_SUPPORT,
    Menu,
    Preview,
    Question,
    extra_of,
    target_of,
    with_extra,
    with_target,
)
from ...kernel.state.common import BENEFICIAL
from ...kernel.state.effects import THROUGH_HOLDER_TURN, attach, has
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..attacks.arms import at_hand, control_zone
from ..attacks.attack import HARMONISATION, expected_damage
from ..attacks.attack_roll import DISSUASION, NOT_NOW, SUPPORT, Opening, is_melee, weapon_of
from ..attacks.weapons import RANGED
from ..book import BOOK, SOCIAL_RANGE, SPELL_RANGE
from ..cards.abilities import Use
from ..characters.character import Character
from ..characters.checks import Check, Contest, skill_check
from ..characters.stats import ACROBATICS, INSIGHT, INTIMIDATION, SPIRIT
from ..conditions.compulsion import can_hear, is_befriended
from ..conditions.kinds import CANNOT_REACT, CANNOT_SEE, CANNOT_SPEAK
from ..outcomes.outcome import HARMONISED
from ..round.actions import Response, Stage
from ..round.acts import COUNTERED, IN_AREA, INTERCEPTED, Act
from ..round.windows import AN_ABILITY, AN_ACT, AN_ATTACK, DECLARATION, Moment, by_ally, by_anyone
from .triggered import is_attack, is_cast

ACCENTUATE: Final = 1
_ATTENUATE: Final = 2


class Support(Response):
    """« Soutien »: advantage for an ally that attacks from within one's control zone."""

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        attacker = moment.act.actor
        if attacker is actor or not fight.are_allies(actor, attacker):
            return False
        return is_attack(fight, moment.act) and fight.within(
            actor, attacker, control_zone(fight, actor)
        )

    def respond(self, fight: Fight, act: Act, moment: Moment) -> None:
        moment.act.supports += 1

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        assert isinstance(question, Moment)
        preview.damage = swing(fight, question.act, 1, act.actor)


def swing(fight: Fight, attack: Act, levels: i64, judge: Character) -> float:
    """What that much advantage would add to an attack's expected damage."""
    changed = Act(attack.actor, attack.option, attack.flags)
    changed.supports, changed.serial = attack.supports - attack.dissuasions + levels, attack.serial
    return expected_damage(fight, changed, judge)[1] - expected_damage(fight, attack, judge)[1]


class Bastion(Response):
    """Take an attack aimed at an ally: Acrobaties against 3 + 2 x the distance.

    For one that it only takes for an ally, any creature may try, with Perspicacité [24].
    """

    def __init__(self) -> None:
        rule = BOOK.rule("bastion", "Bastion", "reaction", 6)
        super().__init__(rule, [DECLARATION], ROLE_SUPPORT)
        self.cues = by_anyone(AN_ATTACK)

    def known_to(self, actor: Character, window: i64) -> bool:
        return True

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        attack = moment.act
        if not is_attack(fight, attack) or attack.has(IN_AREA | INTERCEPTED | COUNTERED):
            return False
        ward = attack.target(fight)
        if ward is actor or attack.actor is actor:
            return False
        if not is_befriended(fight, actor, ward):
            if not fight.are_allies(actor, ward) or not super().known_to(actor, DECLARATION):
                return False
        check = self._check(fight, actor, ward)
        return check.chance(_bastion_dc(fight, actor, ward)) > 0.0 and fight.in_sight(actor, ward)

    def respond(self, fight: Fight, act: Act, moment: Moment) -> None:
        actor, attack = act.actor, moment.act
        ward = attack.target(fight)
        if self._check(fight, actor, ward).meets(fight, _bastion_dc(fight, actor, ward)):
            attack.option = with_target(attack.option, actor.index)
            attack.flags |= INTERCEPTED
            attack.ward = ward.index

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        assert isinstance(question, Moment)
        actor, ward = act.actor, question.act.target(fight)
        preview.chance = self._check(fight, actor, ward).chance(_bastion_dc(fight, actor, ward))
        preview.healing = preview.chance * expected_damage(fight, question.act, actor)[1]
        preview.risk = preview.healing * actor.rating.exposure / ward.rating.exposure

    def _check(self, fight: Fight, actor: Character, ward: Character) -> Check:
        skill = INSIGHT if is_befriended(fight, actor, ward) else ACROBATICS
        return skill_check(fight, actor, skill, self.rule)


def _bastion_dc(fight: Fight, actor: Character, ward: Character) -> i64:
    return 3 + 2 * fight.distance(actor, ward)


class Harmonisation(Response):
    """Add one's Esprit modifier to an Esprit ability's value and DC, or take it off."""

    def __init__(self) -> None:
        super().__init__(HARMONISATION, [DECLARATION], ROLE_OTHER)
        self.blocked_by = CANNOT_REACT
        self.cues = by_anyone(AN_ABILITY)

    def known_to(self, actor: Character, window: i64) -> bool:
        return super().known_to(actor, window) and actor.modifier(SPIRIT) > 0

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        cast, action = moment.act, moment.act.action(fight)
        if not is_cast(fight, cast) or not isinstance(action, Use):
            return False
        ability = action.ability(fight, cast)
        if ability.stat != SPIRIT or not fight.within(actor, cast.actor, SPELL_RANGE):
            return False
        return ability.nature & HARMONISED != 0 or ability.sets_dc

    def take(self, fight: Fight, act: Act, moment: Moment) -> None:
        question = Stage(DETAIL, act, self)
        question.source = moment.source
        act.option = fight.ask(act.actor, question)
        super().take(fight, act, moment)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        menu.add(with_extra(act.option, ACCENTUATE))
        menu.add(with_extra(act.option, _ATTENUATE))

    def respond(self, fight: Fight, act: Act, moment: Moment) -> None:
        moment.act.harmony += self._change(act)
        fight.log("note", self.rule, act.actor, moment.act.actor, self._change(act))

    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        return ["", "accentuate", "attenuate"][extra_of(option)]

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        """It helps only to accentuate one's own side, and to attenuate the other."""
        preview.role, amount = ROLE_SUPPORT, float(act.actor.modifier(SPIRIT))
        if fight.are_allies(act.actor, fight.actors[question.source]):
            preview.damage = 0.0 if extra_of(act.option) == _ATTENUATE else amount
        else:
            preview.healing = 0.0 if extra_of(act.option) == ACCENTUATE else amount

    def _change(self, act: Act) -> i64:
        return act.actor.modifier(SPIRIT) * (-1 if extra_of(act.option) == _ATTENUATE else 1)


def _is_foe(fight: Fight, actor: Character, other: Character) -> bool:
    return not fight.are_allies(actor, other) and not is_befriended(fight, actor, other)


class Aiming(Opening):
    def against(self, act: Act) -> i64:
        return target_of(act.option) if weapon_of(act).has(RANGED) else NOT_NOW


AIMING: Final = Aiming("aiming", "En joue", 6, BENEFICIAL).kind


class Targeting(Response):
    """« Ciblage »: advantage on a shot at the enemy that acts, until one's next turn is over."""

    def __init__(self) -> None:
        super().__init__(
            BOOK.rule("targeting", "Ciblage", "reaction", 6), [DECLARATION], ROLE_OTHER
        )
        self.blocked_by |= CANNOT_SEE
        self.cues = AN_ACT

    def known_to(self, actor: Character, window: i64) -> bool:
        return super().known_to(actor, window) and actor.ranged_weapons != 0

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        enemy = moment.act.actor
        if not _is_foe(fight, actor, enemy) or not fight.is_standing(enemy):
            return False
        if not at_hand(fight, actor) & actor.ranged_weapons:
            return False
        return not has(fight, actor, AIMING, enemy.index) and fight.in_sight(actor, enemy)

    def respond(self, fight: Fight, act: Act, moment: Moment) -> None:
        attach(fight, AIMING, act.actor, act.actor, THROUGH_HOLDER_TURN, moment.act.actor.index)

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        preview.boost = 0.0 if has(fight, act.actor, AIMING) else 0.15


class Dissuasion(Response):
    """Intimidation against Perspicacité: disadvantage on an enemy's melee attack."""

    def __init__(self) -> None:
        super().__init__(DISSUASION, [DECLARATION], ROLE_HINDER)
        self.blocked_by |= CANNOT_SPEAK
        self.hostile = True
        self.cues = AN_ATTACK

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        attack = moment.act
        if not is_attack(fight, attack) or not _is_foe(fight, actor, attack.actor):
            return False
        if not is_melee(attack) or not can_hear(fight, attack.actor, actor):
            return False
        return fight.within(actor, attack.actor, SOCIAL_RANGE)

    def respond(self, fight: Fight, act: Act, moment: Moment) -> None:
        if self._contest(fight, act, moment).is_won(fight):
            moment.act.dissuasions += 1

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        assert isinstance(question, Moment)
        preview.chance = self._contest(fight, act, question).chance()
        preview.healing = -preview.chance * swing(fight, question.act, -1, act.actor)

    def _contest(self, fight: Fight, act: Act, moment: Moment) -> Contest:
        return Contest(fight, self.rule, act.actor, INTIMIDATION, moment.act.actor, INSIGHT)


BOOK.verb(Support(SUPPORT, [DECLARATION], ROLE_SUPPORT)).cues = by_ally(AN_ATTACK)
BOOK.verb(Bastion())
BOOK.verb(Harmonisation())
BOOK.verb(Targeting())
BOOK.verb(Dissuasion())
