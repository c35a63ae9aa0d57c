"""The magical conditions that do more than general penalties [25]."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.decisions.options import DETAIL, ROLE_HINDER, Pick, Question, Verb
from ...kernel.state.catalog import Rule
from ...kernel.state.common import BENEFICIAL
from ...kernel.state.effects import has
from ...kernel.state.events import Tally
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..attacks.damage_types import PSYCHIC, is_elemental, is_physical
from ..attacks.wounds import SUFFERS
from ..book import BOOK
from ..characters.character import Character
from .afflictions import effect_name, end_named, is_first_of_its_name, takes_hold, with_effect
from .kinds import INSTANT, TAKES_STAT, Condition


class VulnerablePhysical(Condition):
    def defence(self, fight: Fight, target: Character, damage_type: i64) -> i64:
        return SUFFERS if is_physical(damage_type) else 0


VulnerablePhysical("vulnerable_physical", "Vulnérable (Physique)", 25, toll=1.2)


class VulnerableMagical(Condition):
    def defence(self, fight: Fight, target: Character, damage_type: i64) -> i64:
        return SUFFERS if is_elemental(damage_type) or damage_type == PSYCHIC else 0


VulnerableMagical("vulnerable_magical", "Vulnérable (Magique)", 25, toll=0.4)


class Dispelling(Verb):
    def item_name(self, actor: Creature, question: Question, option: i64) -> str:
        return effect_name(actor, option)


DISPEL: Final = BOOK.verb(Dispelling(Rule("dispel", "Dissiper", "choice"), ROLE_HINDER))


class Dispelled(Condition):
    """The source picks one beneficial effect to cancel."""

    def happen(
        self,
        fight: Fight,
        source: Character,
        target: Character,
        origin: tuple[i64, i64],
        distance: i64,
    ) -> None:
        question = Pick(DETAIL, self.rule.id)
        for effect in fight.effects:
            if effect.holder == target.index and effect.kind.traits & BENEFICIAL:
                if is_first_of_its_name(fight, effect):
                    question.offered.add(with_effect(DISPEL.index, effect))
        if question.offered.count == 0 or not takes_hold(fight, self.kind, source, target):
            return
        # A hazard has nobody to choose for it.
        chooses = source.index < len(fight.creatures)
        chosen = fight.ask(source, question) if chooses else question.offered.options[0]
        fight.log("note", self.rule, source, target)
        end_named(fight, target, chosen)


Dispelled("dispelled", "Dissipation", 25, INSTANT)


class Hexed(Condition):
    """Disadvantage on the rolls of one characteristic."""

    def roll_advantage(self, fight: Fight, roller: Character, stat: i64, advantage: Tally) -> None:
        advantage.add(self.rule, -1 if has(fight, roller, self.kind, stat) else 0)


Hexed("hexed", "Hexé", 25, quirks=TAKES_STAT)
