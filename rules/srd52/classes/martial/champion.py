"""The fighter's tactics and the Champion's later features. `fighter.py` has the first."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ....d20.attacks.attack import Attack, expected_damage
from ....d20.attacks.wounds import heal
from ....d20.conditions import TIED_TO_SOURCE
from ....d20.context import context
from ....d20.features import Trait, Word
from ....d20.lasting import inflict
from ....d20.outcomes.applying import Casting
from ....d20.outcomes.sway import Reroll, chance_to_turn, sway, weigh
from ....d20.parts import AS_FREE_ACTION, Power, Weapon
from ....d20.rolls import Roll
from ....d20.round.acts import Act
from ....d20.round.second_chances import OF_CHECK, D20Test
from ....d20.round.windows import TESTED, Moment
from ....d20.ruleset import INITIATIVE_RULE
from ....d20.sheet import CONSTITUTION, LARGE, Sheet
from ....d20.space.movement import offer_walk, shove
from ....kernel.decisions.options import ROLE_HINDER, ROLE_SUPPORT, Preview
from ....kernel.dice import Dice
from ....kernel.space.lines import centre
from ....kernel.state.catalog import Rule
from ....kernel.state.common import BENEFICIAL, FREE, HARMFUL, HP, INITIATIVE
from ....kernel.state.effects import detach, has
from ....kernel.state.fight import Fight
from ....kernel.state.renewals import CARRIED_OVER
from ....kernel.state.scenario import Creature
from ...attacks.masteries import (
    MASTERIES,
    REPLACED,
    SAPPED,
    SLOWED,
    THROUGH_NEXT_TURN,
    OnHit,
    Push,
    Sap,
    Slow,
    close_openings,
    use_opening,
)
from ...attacks.properties import OneMore, modifier_of
from ...book import BOOK, unlisted
from ...conditions.dying import is_bloodied
from ...conditions.kinds import has_from, state
from ..active import named
from .common import FIRST_STAND_IN, Ability, BeforeTheRoll, attack_of, attacks_per_action
from .fighter import WIND, ImprovedCritical

_D10: Final = Dice(1, 10)


def own_failure(actor: Sheet, moment: Moment | None) -> D20Test | None:
    if isinstance(moment, D20Test) and moment.thrown.roller is actor and not moment.succeeds():
        return moment
    return None


class TacticalMind(Ability):
    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        test = own_failure(actor, moment)
        if test is None or test.sort != OF_CHECK or not WIND.has_uses(fight, actor):
            return False
        return chance_to_turn(test, _D10) > 0.0

    def perform(self, fight: Fight, act: Act) -> None:
        test = own_failure(act.actor, act.answers)
        if test is not None:
            sway(fight, test, act.actor, self.rule, _D10)
            if test.succeeds():
                WIND.spend(fight, act)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        test = own_failure(act.actor, act.answers)
        if test is not None:
            weigh(fight, test, act.actor, chance_to_turn(test, _D10), preview)
            preview.cost = preview.chance / float(WIND.of(act.actor))


class TacticalMaster(BeforeTheRoll):
    """One of the three masteries that can stand in for a weapon's own."""

    def __init__(self, rule: Rule, trait: Trait, mastery: OnHit, style: i64) -> None:
        super().__init__(rule, ROLE_HINDER)
        self.trait = trait
        self.mastery = mastery
        self.style = style

    def words(self) -> list[Word]:
        return []

    def belongs_to(self, creature: Creature) -> bool:
        return self.trait.belongs_to(creature)

    def rank(self, hook: str) -> int:
        return 1

    def suits(self, fight: Fight, attack: Attack) -> bool:
        """Not on an extra attack that the weapon's own mastery has given."""
        weapon = attack.weapon
        if attack.styles & REPLACED or self.mastery.marks(weapon):
            return False
        for each in MASTERIES:
            if isinstance(each, OneMore) and attack.styles & each.style and each.marks(weapon):
                return False
        if isinstance(self.mastery, Push) and attack.target.category > LARGE:
            return False
        return any(each.marks(weapon) for each in MASTERIES)

    def take(self, fight: Fight, attack: Attack) -> None:
        attack.styles |= REPLACED | self.style

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        if attack.hit and attack.styles & self.style and fight.is_present(attack.target):
            if isinstance(self.mastery, Push):  # already chosen, so it is not asked again
                shove(fight, attack.target, centre(fight, attack.attacker), 2)
            elif self.mastery.applies(fight, attack):
                self.mastery.use(fight, attack)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        """In rounds of the target's fighting, less what the weapon's own mastery would bring."""
        attack = attack_of(act)
        target, weapon, chance = attack.target, attack.weapon, expected_damage(fight, attack)[0]
        gain, rating = 0.0, target.rating
        if isinstance(self.mastery, Sap) and not has(fight, target, SAPPED):
            gain = 0.35 / float(attacks_per_action(target))
        elif isinstance(self.mastery, Slow) and not has(fight, target, SLOWED):
            short = attack.distance - rating.reach - rating.speed
            gain = 0.5 if -2 < short <= 0 and rating.melee > rating.ranged else 0.0
        forgone = 0.1 * chance * rating.threat()
        if "graze" in weapon.tags:
            forgone = (1.0 - chance) * float(modifier_of(act.actor, weapon))
        preview.control = gain * chance - forgone / rating.threat()


STUDIED: Final = state("studied", "Étudié", HARMFUL | TIED_TO_SOURCE)


class StudiedAttacks(Trait):
    """What Vex does after a hit, it does after a miss."""

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        if not attack.hit:
            inflict(fight, STUDIED, attack.attacker, attack.target, THROUGH_NEXT_TURN)

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if has_from(fight, attack.target, STUDIED, attack.attacker):
            roll.favour(self.rule, 1)

    def attack_made(self, fight: Fight, attacker: Sheet, target: Sheet | None) -> None:
        use_opening(fight, STUDIED, attacker, target)

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        close_openings(fight, STUDIED, creature)


class RemarkableAthlete(Trait):
    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        if roll.rule is INITIATIVE_RULE or roll.skill == "athletics":
            roll.favour(self.rule, 1)

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        if attack.critical:
            champion = attack.attacker
            fight.log("note", self.rule, champion)
            offer_walk(fight, champion, context(fight).speed(fight, champion) // 2, False)


class Survivor(Trait):
    def shape_plain_roll(self, fight: Fight, roll: Roll, weapon: Weapon | None) -> None:
        if weapon is None:
            roll.favour(self.rule, 1)
            roll.sure_from = 18

    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        if fight.get(creature, HP) > 0 and is_bloodied(fight, creature):
            fight.log("note", self.rule, creature)
            heal(fight, creature, creature, 5 + creature.modifier(CONSTITUTION))

    def rank(self, hook: str) -> int:
        return -1  # the turn starts before a death save can raise it


INSPIRED: Final = state("inspired", "Inspiré", BENEFICIAL)


class HeroicWarrior(Trait):
    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        if not has(fight, creature, INSPIRED):
            fight.log("note", self.rule, creature)
            inflict(fight, INSPIRED, creature, creature)

    def rank(self, hook: str) -> int:
        return -1  # in time for a death save


WARRIOR: Final = BOOK.feature(HeroicWarrior(named("heroic_warrior", "Guerrier héroïque")))


class HeroicInspiration(Ability):
    """One that has the trait starts with it. It rerolls one die of a test that has failed."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule, FREE, TESTED, ROLE_SUPPORT)
        self.action.hint = INSPIRED.hint
        self.reroll = Reroll()
        self.reroll.one_die = True
        self.stand_in = Power(rule.name, AS_FREE_ACTION, [])
        self.stand_in.rule = rule

    def belongs_to(self, creature: Creature) -> bool:
        return self.of(creature) != 0 or WARRIOR.belongs_to(creature)

    def join(self, fight: Fight, creature: Sheet) -> None:
        if self.of(creature) and fight.get(creature, INITIATIVE) != CARRIED_OVER:
            inflict(fight, INSPIRED, creature, creature)

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        test = own_failure(actor, moment)
        return test is not None and has(fight, actor, INSPIRED) and self.reroll.chance(test) > 0.0

    def perform(self, fight: Fight, act: Act) -> None:
        test = own_failure(act.actor, act.answers)
        if test is not None:
            detach(fight, act.actor, INSPIRED)
            self.reroll.change(fight, Casting(act, self.stand_in, act.actor, 0), test)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        """Unless it comes back each turn, it is kept for a roll that matters."""
        test = own_failure(act.actor, act.answers)
        if test is not None:
            weigh(fight, test, act.actor, self.reroll.chance(test), preview)
            preview.cost = 0.3 if WARRIOR.of(act.actor) else 10.0


_MASTER: Final = BOOK.feature(Trait(unlisted("tactical_master", "maître tacticien")))
for _place, _mastery in enumerate([x for x in MASTERIES if isinstance(x, (Push, Sap, Slow))]):
    _rule = named(f"tactical_{_mastery.rule.id}", f"{_mastery.rule.french} tactique")
    BOOK.feature(TacticalMaster(_rule, _MASTER, _mastery, FIRST_STAND_IN << _place))
BOOK.feature(TacticalMind(named("tactical_mind", "Esprit tactique"), FREE, TESTED, ROLE_SUPPORT))
BOOK.feature(StudiedAttacks(named("studied_attacks", "Attaques étudiées")))
BOOK.feature(RemarkableAthlete(named("remarkable_athlete", "Athlète accompli")))
BOOK.feature(ImprovedCritical(named("superior_critical", "Critique supérieur"), 18))
BOOK.feature(Survivor(named("survivor", "Survivant")))
BOOK.feature(HeroicInspiration(named("heroic_inspiration", "Inspiration héroïque")))
