"""Dodge, Mobility and Blind-Fight."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.conditions import CANNOT_ACT, CANNOT_SEE
from ...d20.features import Trait
from ...d20.lasting import inflict
from ...d20.rolls import Sum
from ...d20.sheet import Sheet, sheet_at, sheets
from ...kernel.decisions.options import (
    DETAIL,
    ROLE_OTHER,
    Pick,
    Preview,
    Question,
    Verb,
    target_of,
    with_target,
)
from ...kernel.state.effects import UNTIL_REMOVED, find, has
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..attacks.armour import is_denied_dexterity
from ..attacks.roll import miss_chance
from ..book import BOOK, ON_THE_MOVE, VEILED
from ..conditions import FLAT_FOOTED, INVISIBLE, SLOWED, UNPREPARED, effect_kind
from ..rolls import happens

DODGE: Final = effect_kind("dodge", "Esquive")  # its strength is the foe's index


class Designate(Verb):
    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        """A twentieth of what the foe can bring to bear on it next turn."""
        foe = sheet_at(fight, target_of(option))
        rating, distance = foe.rating, fight.distance(foe, cast(Sheet, actor))
        threat = rating.melee if distance <= rating.reach else 0.5 * rating.ranged
        if distance <= rating.reach + 2 * rating.speed:
            threat = max(threat, 0.5 * rating.one_attack)
        preview.guard = threat / 20.0 + 0.001 / float(1 + distance)


_DESIGNATE: Final = BOOK.verb(Designate(DODGE.rule, ROLE_OTHER))


class Dodge(Trait):
    """It names its foe as its turn ends, when it knows where everyone stands."""

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        if not fight.is_standing(creature) or fight.has_trait(creature, CANNOT_ACT):
            return
        question = Pick(DETAIL, self.rule.id)
        question.source = creature.index
        for other in sheets(fight):
            if fight.is_standing(other) and not fight.are_allies(creature, other):
                question.offered.add(with_target(_DESIGNATE.index, other.index))
        if question.offered.count > 0:
            foe, earlier = target_of(fight.ask(creature, question)), find(fight, creature, DODGE)
            if earlier is None or earlier.strength != foe:
                fight.log("note", self.rule, creature, sheet_at(fight, foe))
                inflict(fight, DODGE, creature, creature, UNTIL_REMOVED, foe)

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        dodge = find(fight, attack.target, DODGE)
        if dodge is not None and dodge.strength == attack.attacker.index:
            if not is_denied_dexterity(fight, attack):
                armour.add(self.rule, 1)


class Mobility(Trait):
    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        if attack.styles & ON_THE_MOVE and not is_denied_dexterity(fight, attack):
            armour.add(self.rule, 4)


class DodgesGiants(Trait):
    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        if attack.attacker.trait("giant") and not is_denied_dexterity(fight, attack):
            armour.add(self.rule, self.of(attack.target))


class BlindFight(Trait):
    def confirm(self, fight: Fight, attack: Attack) -> None:
        if attack.styles & VEILED and attack.melee:
            attack.hit = not happens(fight, attack.attacker, self.rule, miss_chance(fight, attack))

    def shape_lapses(self, fight: Fight, attack: Attack, lapses: i64) -> i64:
        spared = _is_ambushed(fight, attack) and not has(fight, attack.target, FLAT_FOOTED)
        return lapses & ~UNPREPARED if spared else lapses

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        """This makes up for what being invisible adds to the roll."""
        if _is_ambushed(fight, attack) and not fight.has_trait(attack.target, CANNOT_SEE):
            armour.add(self.rule, 2)

    def shape_speed(self, fight: Fight, mover: Sheet, cells: i64) -> i64:
        """Three quarters of its speed, instead of half."""
        if fight.has_trait(mover, CANNOT_SEE) and not has(fight, mover, SLOWED):
            return cells * 3 // 2
        return cells


def _is_ambushed(fight: Fight, attack: Attack) -> bool:
    return attack.melee and has(fight, attack.attacker, INVISIBLE)


BOOK.feature(Dodge(DODGE.rule))
BOOK.feature(DodgesGiants(BOOK.rule("dodges_giants", "Esquive des géants", "feature"), 20))
BOOK.feature(Mobility(BOOK.rule("mobility", "Souplesse du serpent", "feature")))
BOOK.feature(BlindFight(BOOK.rule("blind_fight", "Combat en aveugle", "feature", 0, "Blind-Fight")))
