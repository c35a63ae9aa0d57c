"""The barbarian's Rage, and what hangs on it. `reckless.py` has the rest."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ....d20.attacks.attack import Attack
from ....d20.attacks.strikes import Opportunity
from ....d20.attacks.wounds import Wound
from ....d20.book import BONUS, REACTION
from ....d20.conditions import CANNOT_ACT, CONCENTRATING
from ....d20.context import Context, context
from ....d20.features import Trait
from ....d20.lasting import inflict, lose_concentration
from ....d20.modifiers import CHECK, RESISTANCE, SAVING_THROW, Modifier
from ....d20.outcomes.applying import Casting
from ....d20.outcomes.outcome import within
from ....d20.outcomes.save import Save
from ....d20.parts import Power
from ....d20.powers.using import power_used
from ....d20.rolls import Roll, Sum, saves, saving_throw
from ....d20.round.acts import Act
from ....d20.round.economy import draw_on, pay, pool_left
from ....d20.round.windows import DAMAGED, OWN_TURN, Moment
from ....d20.sheet import CONSTITUTION, DEXTERITY, STRENGTH, Sheet
from ....d20.space.movement import offer_walk
from ....kernel.decisions.options import ROLE_SUPPORT, Preview
from ....kernel.harm import regain_hp
from ....kernel.state.catalog import EffectKind, Rule
from ....kernel.state.common import BENEFICIAL, ROUND, TURNS_BEGUN
from ....kernel.state.effects import THROUGH_HOLDER_TURN, Duration, detach, find, has
from ....kernel.state.fight import Effect, Fight
from ...attacks.unarmed import Tackle
from ...book import BLUDGEONING, BOOK, PIERCING, SLASHING
from ...conditions.dying import maximum
from ...conditions.kinds import CHARMED, FRIGHTENED, UNCONSCIOUS, state
from ..active import has_foe_in_range, named
from .common import Ability, Choice, Martial, attacks_per_action, foes_within, is_playing
from .stances import Stance, special
from .weapons import uses_strength

RAGES: Final = "rage"
_TEN_MINUTES: Final = 100  # rounds

RAGING: Final = state(
    "raging",
    "En rage",
    BENEFICIAL,
    [
        Modifier(RESISTANCE, types=1 << BLUDGEONING | 1 << PIERCING | 1 << SLASHING),
        Modifier(CHECK, advantage=1, which=1 << STRENGTH),
        Modifier(SAVING_THROW, advantage=1, which=1 << STRENGTH),
    ],
)


class PersistentRage(Martial):
    """Once between Long Rests: with fights to come, when no Rage is left. `Rage` reads it too."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.counters = [rule.id]

    def braces(self, fight: Fight, creature: Sheet) -> None:
        spent = creature.pools.get(RAGES, 0) - pool_left(fight, creature, RAGES)
        waits = len(creature.later_needs) > 0 and pool_left(fight, creature, RAGES) > 0
        used = creature.counter(self.rule.id)
        if spent > 0 and not waits and not fight.get(creature, used):
            fight.set(creature, used, 1)
            fight.log("note", self.rule, creature, None, spent)
            fight.set(creature, creature.pool_fields[RAGES], 0)


PERSISTENT: Final = BOOK.feature(PersistentRage(named("persistent_rage", "Rage persistante")))


class Rage(Ability):
    """Its number is the Rage Damage. The effect's strength is the round in which it began."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule, BONUS, OWN_TURN, ROLE_SUPPORT, 20, RAGES)
        self.keeping = Choice(named("extend_rage", "Prolonger la rage", "bonus_action"))

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return pool_left(fight, actor, RAGES) > 0 and not has(fight, actor, RAGING)

    def spend(self, fight: Fight, act: Act) -> None:
        draw_on(fight, act.actor, RAGES, 1)

    def perform(self, fight: Fight, act: Act) -> None:
        actor, lasts = act.actor, THROUGH_HOLDER_TURN
        lose_concentration(fight, actor)
        if PERSISTENT.of(actor):
            fight.log("note", PERSISTENT.rule, actor)
            lasts = Duration(0, _TEN_MINUTES, 0)
        inflict(fight, RAGING, actor, actor, lasts, fight.numbers[ROUND])

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        actor = act.actor
        preview.cost = 1.0 / float(actor.pools[RAGES])
        near = foes_within(fight, actor, 2 * context(fight).speed(fight, actor) + 1)
        if near or has_foe_in_range(fight, actor):
            preview.boost = 0.1 if has(fight, actor, CONCENTRATING) else 3.0

    def rate(self, rules: Context, sheet: Sheet, everyone: list[Sheet]) -> None:
        for rating in sheet.ratings:
            rating.melee += 0.7 * float(self.of(sheet) * attacks_per_action(sheet))

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        if has(fight, attack.attacker, RAGING) and uses_strength(attack.attacker, attack.weapon):
            bonus.add(self.rule, self.of(attack.attacker))

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        return not ((power.spell or power.concentration) and has(fight, user, RAGING))

    def afflicted(self, fight: Fight, target: Sheet, effect: Effect) -> None:
        ends = effect.kind is UNCONSCIOUS or not PERSISTENT.of(target)
        if ends and effect.kind.traits & CANNOT_ACT:
            detach(fight, target, RAGING)

    def attack_made(self, fight: Fight, attacker: Sheet, target: Sheet | None) -> None:
        if target is None or not fight.are_allies(attacker, target):
            self._extend(fight, attacker)

    def performed(self, fight: Fight, act: Act) -> None:
        """Forcing a save extends it too."""
        if self._lapsing(fight, act.actor) is not None:
            power = power_used(fight, act)
            outcomes = [] if power is None else within(power.outcomes)
            if isinstance(act.action(fight), Tackle) or any(isinstance(x, Save) for x in outcomes):
                self._extend(fight, act.actor)

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        """The Bonus Action is asked for last, when nothing else has kept it up."""
        if self._lapsing(fight, creature) is not None:
            if context(fight).payers(fight, creature, BONUS):
                if self.keeping.is_taken(fight, creature):
                    pay(fight, creature, BONUS)
                    self._extend(fight, creature)

    def _lapsing(self, fight: Fight, barbarian: Sheet) -> Effect | None:
        """Its Rage, if that ends with the turn that it is playing and could go on."""
        rage = find(fight, barbarian, RAGING)
        if rage is None or not is_playing(fight, barbarian):
            return None
        due = rage.holder_turns == fight.get(barbarian, TURNS_BEGUN)
        return rage if due and fight.numbers[ROUND] < rage.strength + _TEN_MINUTES else None

    def _extend(self, fight: Fight, barbarian: Sheet) -> None:
        rage = self._lapsing(fight, barbarian)
        if rage is not None:
            longer = rage.confined_to(rage.cells)
            longer.holder_turns += 1
            fight.effects = [longer if each is rage else each for each in fight.effects]


RAGE: Final = BOOK.feature(Rage(named("rage", "Rage", "bonus_action")))


class WhileRaging(Martial):
    def __init__(self, rule: Rule, most: int = 0) -> None:
        super().__init__(rule, most)
        self.condition = RAGING


class PrimalKnowledge(WhileRaging):
    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        """It makes it a Strength check unless that, with the Advantage, is worse."""
        if roll.skill in ("acrobatics", "intimidation", "perception", "stealth", "survival"):
            gain = roll.roller.modifier(STRENGTH) - roll.roller.modifier(ability)
            if ability != STRENGTH and gain >= (0 if roll.favoured else -3):
                roll.add(self.rule, gain)
                roll.favour(self.rule, 1)


class DangerSense(Trait):
    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        if save == DEXTERITY and not fight.has_trait(roll.roller, CANNOT_ACT):
            roll.favour(self.rule, 1)


class InstinctivePounce(Trait):
    def performed(self, fight: Fight, act: Act) -> None:
        if act.action(fight).rule is RAGE.rule:
            fight.log("note", self.rule, act.actor)
            offer_walk(fight, act.actor, context(fight).speed(fight, act.actor) // 2, True)


class RelentlessRage(WhileRaging):
    """Its number is the hit points that it is left with."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule, 1000)
        self.counters = ["relentless_rages"]

    def rank(self, hook: str) -> int:
        return -1

    def drops(self, fight: Fight, wound: Wound) -> bool:
        target = wound.target
        if wound.excess >= maximum(fight, target):
            return False
        tries = target.counter("relentless_rages")
        dc, roll = 10 + 5 * fight.get(target, tries), saving_throw(fight, target, CONSTITUTION)
        fight.add(target, tries, 1)
        roll.bonus.note(self.rule)
        if not saves(fight, roll, dc, wound.source):
            return False
        regain_hp(fight, target, target, min(self.of(target), maximum(fight, target)), self.rule)
        return True


class IndomitableMight(Trait):
    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        if ability == STRENGTH:
            roll.lowest_total = roll.roller.scores[STRENGTH]
            roll.bonus.note(self.rule)

    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        self.shape_check(fight, roll, save)


class MindlessRage(WhileRaging):
    def wards_off(self, fight: Fight, target: Sheet, kind: EffectKind) -> Rule | None:
        return self.rule if kind is CHARMED or kind is FRIGHTENED else None

    def afflicted(self, fight: Fight, target: Sheet, effect: Effect) -> None:
        if has(fight, target, CHARMED) or has(fight, target, FRIGHTENED):
            fight.log("note", self.rule, target)
            detach(fight, target, CHARMED)
            detach(fight, target, FRIGHTENED)


class Retaliate(Opportunity):
    """A melee attack on whoever has just hurt it from within 5 feet."""

    def __init__(self, trait: Trait) -> None:
        super().__init__(REACTION, [DAMAGED], trait.rule)
        self.common_payers = []
        self.trait = trait

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return self.trait.belongs_to(actor)

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        act, source = Act(actor, self.index), moment.act.actor
        act.answers = moment
        if moment.target != actor.index or source.index >= len(fight.creatures):
            return False
        return fight.distance(actor, source) <= 1 and self.can_target(fight, act, source)

    def attack(self, fight: Fight, act: Act) -> Attack:
        attack = super().attack(fight, act)
        attack.opportunity = False
        return attack


BOOK.feature(PrimalKnowledge(named("primal_knowledge", "Savoir primal")))
BOOK.feature(DangerSense(named("danger_sense", "Sens du danger")))
BOOK.feature(InstinctivePounce(named("instinctive_pounce", "Bond instinctif")))
BOOK.feature(RelentlessRage(named("relentless_rage", "Rage implacable")))
BOOK.feature(IndomitableMight(named("indomitable_might", "Puissance indomptable")))
BOOK.feature(MindlessRage(named("mindless_rage", "Rage aveugle")))
BOOK.verb(Retaliate(BOOK.feature(Trait(named("retaliation", "Représailles", "reaction")))))
special(RAGING.rule, lambda: Stance(RAGING, 1.5, 12))
