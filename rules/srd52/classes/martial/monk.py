"""The monk's body: Martial Arts, deflection and movement. `focus.py` spends its points."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ....d20.appraisal import armour_facing, mean_attack
from ....d20.attacks.attack import Attack, mean_damage
from ....d20.attacks.defences import expected_share
from ....d20.attacks.wounds import heal, hurt
from ....d20.book import REACTION
from ....d20.context import Context, context
from ....d20.features import ATTACK_TAGS, Trait, Word
from ....d20.parts import AS_BONUS_ACTION, Amount, Routine, Swing, Weapon
from ....d20.rolls import Roll, roll_dice, saves, saving_throw
from ....d20.round.acts import Act
from ....d20.round.economy import draw_on, pay, pool_left
from ....d20.round.windows import ATTACK_HITS, Moment
from ....d20.sheet import DEXTERITY, STRENGTH, WISDOM, Sheet
from ....d20.space.senses import is_foe
from ....kernel.decisions.options import (
    DETAIL,
    ROLE_ATTACK,
    ROLE_DEFEND,
    ROLE_RECOVER,
    Pick,
    Preview,
    Question,
    Verb,
    item_of,
    with_item,
)
from ....kernel.dice import Dice
from ....kernel.space.paths import CLIMBS, SWIMS
from ....kernel.state.catalog import Rule
from ....kernel.state.common import HP
from ....kernel.state.effects import detach, has
from ....kernel.state.fight import Fight
from ....kernel.state.renewals import SHORT_REST
from ....kernel.state.scenario import Creature
from ...attacks.properties import MONK_WEAPON, ONE_HANDED
from ...attacks.unarmed import fists_of, proficiency
from ...book import BLUDGEONING, BOOK, FORCE, PIERCING, SLASHING, unlisted
from ...conditions.dying import maximum
from ...conditions.kinds import CHARMED, FRIGHTENED, POISONED
from ...round.sight import sees
from ..active import named
from .common import DEFLECTED, Ability, Choice, Martial, attack_of, foes_within, is_able

FOCUS: Final = "focus"
METABOLISM: Final = "uncanny metabolism"
_PHYSICAL: Final = 1 << BLUDGEONING | 1 << PIERCING | 1 << SLASHING

MARTIAL_ARTS_DIE: Final = BOOK.feature(
    Trait(unlisted("martial_arts_die", "dé d'arts martiaux"), 20)
)


def die_of(monk: Sheet) -> i64:
    return max(6, MARTIAL_ARTS_DIE.of(monk))


def focus_cost(monk: Sheet, points: i64) -> float:
    return float(points) / float(monk.pools[FOCUS])


def unarmed_routine(sheet: Sheet, use: i64, count: i64, rule: Rule) -> Routine:
    """That many Unarmed Strikes, each tagged with the rule that gives it."""
    swings = [Swing([fists_of(sheet)], []) for _ in range(count)]
    for swing in swings:
        swing.tags[rule.id] = 1
    return Routine(use, swings)


def is_given_by(attack: Attack, rule: Rule) -> bool:
    swing = attack.swing
    return swing is not None and rule.id in swing.tags


class MartialArts(Trait):
    def words(self) -> list[Word]:
        return [self.word, Word(ATTACK_TAGS, f"{MONK_WEAPON}, arme de moine")]

    def equip(self, sheet: Sheet) -> None:
        for weapon in sheet.weapons:
            if weapon.damage and (weapon.unarmed or MONK_WEAPON in weapon.tags):
                self._adopt(sheet, weapon)
        sheet.routines = [*sheet.routines, unarmed_routine(sheet, AS_BONUS_ACTION, 1, self.rule)]

    def _adopt(self, sheet: Sheet, weapon: Weapon) -> None:
        """The better die, and Dexterity where its numbers rest on a lower Strength."""
        strength, sides, first = sheet.modifier(STRENGTH), die_of(sheet), weapon.damage[0]
        dice = Dice(1, 1, strength) if weapon.given else first.dice
        by_strength = dice.bonus - weapon.enhancement == strength
        gain = max(0, sheet.modifier(DEXTERITY) - strength) if by_strength else i64(0)
        weapon.to_hit += gain
        weapon.tags[MONK_WEAPON] = 1
        if ONE_HANDED in weapon.tags:
            weapon.tags[ONE_HANDED] = max(weapon.tags[ONE_HANDED], sides)
        if dice.count <= 1:
            dice = Dice(1, max(dice.sides, sides), dice.bonus)
        better = Amount(Dice(dice.count, dice.sides, dice.bonus + gain), first.damage_type)
        weapon.damage = [better, *weapon.damage[1:]]

    def rate(self, rules: Context, sheet: Sheet, everyone: list[Sheet]) -> None:
        """Its Bonus Action strikes come on top of its action."""
        fists = sheet.weapons[fists_of(sheet)]
        strike = mean_attack(fists, 0, armour_facing(everyone, sheet.side))
        for rating in sheet.ratings:
            more = strike * (1.5 if FOCUS in sheet.pools else 1.0)
            rating.melee, rating.minor = rating.melee + more, more

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if is_given_by(attack, self.rule):
            roll.bonus.note(self.rule)


class EmpoweredStrikes(Trait):
    """Force comes first, since less resists it."""

    def equip(self, sheet: Sheet) -> None:
        fists = sheet.weapons[fists_of(sheet)]
        if fists.damage and fists.damage[0].damage_type != FORCE:
            fists.other_types = [fists.damage[0].damage_type, *fists.other_types]
            fists.damage = [Amount(fists.damage[0].dice, FORCE), *fists.damage[1:]]


class UncannyMetabolism(Martial):
    """Its number is the monk's level. It is used if it would restore anything."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule, 20)
        self.pool = METABOLISM

    def braces(self, fight: Fight, creature: Sheet) -> None:
        spent = creature.pools.get(FOCUS, 0) - pool_left(fight, creature, FOCUS)
        hurt = fight.get(creature, HP) < maximum(fight, creature)
        if (spent > 0 or hurt) and pool_left(fight, creature, METABOLISM) > 0:
            draw_on(fight, creature, METABOLISM, 1)
            if spent > 0:
                fight.add(creature, creature.pool_fields[FOCUS], -spent)
            dice = Dice(1, die_of(creature), self.of(creature))
            heal(fight, creature, creature, roll_dice(fight, creature, self.rule, dice))


class PerfectFocus(Martial):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.pool = FOCUS

    def braces(self, fight: Fight, creature: Sheet) -> None:
        gain = min(4, creature.pools[FOCUS]) - pool_left(fight, creature, FOCUS)
        if gain > 0:
            fight.log("note", self.rule, creature, None, gain)
            fight.add(creature, creature.pool_fields[FOCUS], -gain)


class Redirect(Choice):
    """The question's amount is the type of damage."""

    def foresee(
        self, fight: Fight, chooser: Sheet, other: Sheet, amount: i64, preview: Preview
    ) -> None:
        preview.chance = 1.0 - saving_throw(fight, other, DEXTERITY).chance(_dc(chooser))
        share = expected_share(fight, chooser, other, amount)
        preview.damage = preview.chance * share * _returned(chooser).mean()
        preview.cost, preview.renewed_by = focus_cost(chooser, 1), SHORT_REST


def _dc(monk: Sheet) -> i64:
    return 8 + monk.modifier(WISDOM) + proficiency(monk)


def _returned(monk: Sheet) -> Dice:
    return Dice(2, die_of(monk), monk.modifier(DEXTERITY))


class DeflectAttacks(Ability):
    """Its number is the monk's level."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule, REACTION, ATTACK_HITS, ROLE_DEFEND, 20)
        self.energy = BOOK.feature(Trait(unlisted("deflect_energy", "parade énergétique")))
        self.redirect = Redirect(named("redirect_attack", "Renvoi d'attaque"), ROLE_ATTACK)

    def heeds(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        attack = moment.attack
        if attack is None or attack.target is not actor or not attack.weapon.damage:
            return False
        kinds = [attack.damage_type] + [each.damage_type for each in attack.weapon.damage[1:]]
        return self.energy.of(actor) != 0 or any(_PHYSICAL >> max(0, x) & 1 for x in kinds)

    def perform(self, fight: Fight, act: Act) -> None:
        attack = attack_of(act)
        attack.reduction += roll_dice(fight, act.actor, self.rule, self._dice(act.actor))
        attack.styles |= DEFLECTED

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        attack = attack_of(act)
        damage = mean_damage(fight, attack, attack.critical, act.actor)
        preview.healing = min(damage, self._dice(act.actor).mean())

    def after_attacked(self, fight: Fight, attack: Attack) -> None:
        monk = attack.target
        if not attack.styles & DEFLECTED or not attack.hit or attack.dealt > 0:
            return
        if pool_left(fight, monk, FOCUS) == 0 or not is_able(fight, monk):
            return
        marks = [
            other
            for other in foes_within(fight, monk, 1 if attack.melee else 12)
            if is_foe(fight, monk, other)
            and sees(fight, monk, other)
            and fight.in_sight(monk, other)
        ]
        target = self.redirect.pick(fight, monk, marks, attack.damage_type)
        if target is not None:
            draw_on(fight, monk, FOCUS, 1)
            if not saves(fight, saving_throw(fight, target, DEXTERITY), _dc(monk), monk):
                rolled = roll_dice(fight, monk, self.redirect.rule, _returned(monk))
                hurt(fight, monk, target, rolled, attack.damage_type)

    def _dice(self, monk: Sheet) -> Dice:
        return Dice(1, 10, monk.modifier(DEXTERITY) + self.of(monk))


class SlowFall(Trait):
    """Its number is the damage that it takes off. It always spends its Reaction on that."""

    def cushion(self, fight: Fight, faller: Sheet, damage: i64) -> i64:
        if not is_able(fight, faller) or not context(fight).payers(fight, faller, REACTION):
            return damage
        fight.log("react", self.rule, faller)
        pay(fight, faller, REACTION)
        return max(0, damage - self.of(faller))


class AcrobaticMovement(Trait):
    """Walls and water cost it no more than the ground. One that stops on water is in it."""

    def shape_gait(self, fight: Fight, mover: Sheet, gait: i64) -> i64:
        return gait | CLIMBS | SWIMS


_SHED: Final = [FRIGHTENED, CHARMED, POISONED]  # the worst first


class Shedding(Verb):
    def item_name(self, actor: Creature, question: Question, option: i64) -> str:
        return _SHED[item_of(option)].rule.name


class SelfRestoration(Trait):
    """It is asked only if it has several of those conditions."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.shedding = BOOK.verb(Shedding(rule, ROLE_RECOVER))

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        question = Pick(DETAIL, self.rule.id)
        for place in range(i64(len(_SHED))):
            if has(fight, creature, _SHED[place]):
                question.offered.add(with_item(self.shedding.index, place))
        if question.offered.count > 0 and fight.is_standing(creature):
            kind = _SHED[item_of(fight.ask(creature, question))]
            fight.log("note", self.rule, creature)
            detach(fight, creature, kind)


BOOK.feature(MartialArts(named("martial_arts", "Arts martiaux")))
BOOK.feature(EmpoweredStrikes(unlisted("empowered_strikes", "frappes renforcées")))
BOOK.feature(UncannyMetabolism(named("uncanny_metabolism", "Métabolisme surnaturel")))
BOOK.feature(PerfectFocus(named("perfect_focus", "Concentration parfaite")))
BOOK.feature(DeflectAttacks(named("deflect_attacks", "Parade d'attaques", "reaction")))
BOOK.feature(SlowFall(named("slow_fall", "Chute ralentie", "reaction"), 1000))
BOOK.feature(AcrobaticMovement(unlisted("acrobatic_movement", "déplacement acrobatique")))
BOOK.feature(SelfRestoration(named("self_restoration", "Rétablissement")))
