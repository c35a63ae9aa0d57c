"""The Epic Boons."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.attacks.strikes import Strike
from ...d20.book import ACTION
from ...d20.features import EFFECT_TAGS, POWER_TAGS, Tag, Trait, Word
from ...d20.lasting import laid_on
from ...d20.parts import AS_ACTION, Power
from ...d20.powers.casting import power_of, slot_of
from ...d20.powers.using import Use
from ...d20.rolls import Sum
from ...d20.round.acts import Act
from ...d20.round.economy import draw_on
from ...d20.sheet import DEXTERITY, STRENGTH, Sheet, slot_pool
from ...kernel.decisions.options import payer_of
from ...kernel.state.common import DONE, FREE
from ...kernel.state.effects import remove
from ...kernel.state.fight import Fight
from ...kernel.state.resources import is_marked
from ..book import BLUDGEONING, BOOK, JUST_ACTED, PIERCING, SLASHING, unlisted
from ..classes.active import named

_RECALLED: Final = 4  # the die, and the highest slot that it can spare


class IrresistibleOffense(Trait):
    def overcomes_resistance(self, kind: i64) -> bool:
        return kind == BLUDGEONING or kind == PIERCING or kind == SLASHING

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        """The boon has raised the better of the two."""
        roll, scores = attack.roll, attack.attacker.scores
        if roll is not None and roll.natural == 20:
            bonus.add(self.rule, max(scores[STRENGTH], scores[DEXTERITY]))


class SpellRecall(Trait):
    def performed(self, fight: Fight, act: Act) -> None:
        if isinstance(act.action(fight), Use) and power_of(act).slotted:
            level = slot_of(act.option)
            if level <= _RECALLED and fight.roll(act.actor, _RECALLED, self.rule) == level:
                fight.log("note", self.rule, act.actor, None, level)
                draw_on(fight, act.actor, slot_pool(level), -1)


class AfterAnAction(Tag):
    """A power so tagged follows the Attack action or the Magic action, before anything else."""

    def performed(self, fight: Fight, act: Act) -> None:
        action, actor = act.action(fight), act.actor
        magic = isinstance(action, Use) and power_of(act).use == AS_ACTION
        attack = isinstance(action, Strike) and payer_of(act.option) in (ACTION, FREE)
        others = fight.get(actor, DONE) & ~JUST_ACTED
        fight.set(actor, DONE, others | JUST_ACTED if magic or attack else others)

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        return self.rule.id not in power.tags or is_marked(fight, user, JUST_ACTED)


class UntilItActs(Tag):
    """An effect so tagged ends with its holder's next action. An attack has its benefit first."""

    def declared(self, fight: Fight, act: Act) -> None:
        action = act.action(fight)
        if payer_of(act.option) != FREE and not (
            isinstance(action, Strike) or action.casts_spell(act)
        ):
            for effect, outcome in laid_on(fight, act.actor):
                if self.rule.id in outcome.tags:
                    remove(fight, effect)


BOOK.feature(IrresistibleOffense(named("irresistible_offense", "Attaque irrésistible")))
BOOK.feature(SpellRecall(named("spell_recall", "Mémoire magique")))
BOOK.feature(AfterAnAction(unlisted("after_an_action"), Word(POWER_TAGS, "after_an_action")))
BOOK.feature(UntilItActs(unlisted("until_it_acts"), Word(EFFECT_TAGS, "until_it_acts")))
