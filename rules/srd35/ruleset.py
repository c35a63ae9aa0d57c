"""SRD 3.5 as the shared engine sees it: each hook, answered by the chapter that has the rule."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ..d20.attacks.attack import Attack
from ..d20.attacks.strikes import Strike
from ..d20.attacks.wounds import Harm, Wound
from ..d20.book import ACTION, MOVE_ACTION
from ..d20.conditions import CANNOT_ACT, CANNOT_SEE, CONCENTRATING, UNSEEN
from ..d20.lasting import inflict, lose_concentration, pass_moment
from ..d20.modifiers import EVERY_QUALITY
from ..d20.outcomes.applying import Casting
from ..d20.outcomes.attack import MakeAttack
from ..d20.outcomes.save import Save
from ..d20.parts import ON_ATTACKING, Amount, Outcome, Power, Routine, Weapon
from ..d20.plugins import Extension
from ..d20.powers.using import power_used
from ..d20.rolls import Roll, Sum
from ..d20.round.acts import NEGATED, REACTIVE, Act
from ..d20.round.chores import Handling
from ..d20.ruleset import D20
from ..d20.sheet import DEXTERITY, Sheet
from ..d20.space.doors import WorkDoor
from ..kernel.decisions.options import Menu, payer_of
from ..kernel.ruleset import Portrait
from ..kernel.space.paths import NARROWS_DOUBLE, SWIMS
from ..kernel.state.catalog import RulingValue, keep_escapes
from ..kernel.state.common import REACTIONS
from ..kernel.state.effects import detach, has
from ..kernel.state.fight import Effect, Fight
from ..kernel.state.resources import is_marked, unmark
from ..kernel.state.scenario import Creature
from . import monsters
from .attacks import dying, gear, grapple, reduction, regeneration, sunder
from .attacks import roll as attacks
from .attacks.armour import shape_armour
from .book import BOOK, IN_STRIDE, MAINTAINED, REFLEX, STEPPED, STYLE_NAMES, SUSTAINED_LEVEL
from .conditions import (
    FLAT_FOOTED,
    FLEEING,
    IN_GRAPPLE,
    INCANTING,
    PEACEFUL,
    UNDERWAY,
    WATER_WALKING,
)
from .magic import casting as magic
from .magic import spells, touch, turning
from .round import economy, full_round, table, terrain

CHAPTERS: Final = [full_round]  # no hook calls it, but it adds its actions as it loads
EVASION: Final = BOOK.rule("evasion", "Esquive totale", "feature")


class Srd35(D20):
    def __init__(self, extension: Extension, rulings: dict[str, RulingValue]) -> None:
        super().__init__(extension, rulings)
        self.long_diagonals = self.always_provokes = self.natural_saves = True
        self.vulnerable_halves = 3
        self.least_damage = 1
        self.spell_qualities, self.reductions_stack = EVERY_QUALITY, False
        self.reduced_together = reduction.PHYSICAL
        self.style_names = STYLE_NAMES

    def prepare(self, actors: list[Creature]) -> None:
        for actor in actors:
            gear.equip(cast(Sheet, actor))
            actor.rallies = cast(Sheet, actor).trait("regeneration") > 0
            reduction.imbue(cast(Sheet, actor))
        super().prepare(actors)

    def join(self, fight: Fight, creature: Sheet) -> None:
        gear.stow(fight, creature)
        if creature.arrives == 0:
            inflict(fight, FLAT_FOOTED, creature, creature)

    def start_fallen(self, fight: Fight, creature: Sheet, below_zero: i64, stable: bool) -> None:
        dying.start_fallen(fight, creature, below_zero, stable)

    def has_had_a_turn(self, fight: Fight, creature: Sheet) -> None:
        detach(fight, creature, FLAT_FOOTED)

    def start_round(self, fight: Fight) -> None:
        if economy.is_surprise_round(fight):
            fight.log("note", economy.SURPRISE, None)

    def turn_rank(self, fight: Fight, creature: Sheet) -> i64:
        return economy.turn_rank(fight, creature)

    def use_readied(self, fight: Fight, actor: Sheet, trigger: Sheet) -> None:
        economy.cut_in(fight, actor, trigger)

    def refresh(self, fight: Fight, creature: Sheet) -> None:
        if creature.trait("combat_reflexes"):
            fight.add(creature, REACTIONS, max(0, creature.modifier(DEXTERITY)))

    def start_turn(self, fight: Fight, creature: Sheet) -> bool:
        detach(fight, creature, FLAT_FOOTED)
        dying.start_turn(fight, creature)
        if fight.is_standing(creature):
            if not has(fight, creature, UNDERWAY):
                spells.complete_casting(fight, creature)
            turning.cower_if_cornered(fight, creature)
            if economy.is_restricted(fight, creature):
                fight.log("note", economy.SINGLE_ACTION, creature)
        return True

    def limit_turn(self, fight: Fight, creature: Sheet, menu: Menu) -> None:
        """One that is turned runs while it can, and does nothing else."""
        if fight.has_trait(creature, FLEEING) and not keep_escapes(self.catalog, menu):
            menu.count = 1  # the first option is to pass

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        if has(fight, creature, CONCENTRATING) and not is_marked(fight, creature, MAINTAINED):
            lose_concentration(fight, creature)

    def payers(self, fight: Fight, actor: Sheet, cost: i64) -> i64:
        return economy.payers(fight, actor, cost)

    def pay(self, fight: Fight, actor: Sheet, payer: i64, points: i64) -> None:
        economy.pay(fight, actor, payer, points)

    def declared(self, fight: Fight, act: Act) -> None:
        unmark(fight, act.actor, IN_STRIDE)
        if fight.recording and table.row_of(fight, act) is not act.action(fight).rule:
            fight.log("note", table.row_of(fight, act), act.actor)
        power = power_used(fight, act)
        if power is not None and magic.works_as_spell(power):
            touch.drop_charge(fight, act.actor)
            if magic.needs_concentration(power):
                magic.begin_casting(fight, act, power)

    def provokes(self, fight: Fight, act: Act, guard: Sheet) -> bool:
        return table.provokes(fight, act, guard)

    def interrupted(self, fight: Fight, act: Act, attack: Attack) -> None:
        if attack.dealt and attack.opportunity and act.action(fight).rule is table.GRAPPLE:
            act.flags |= NEGATED
        self.disturbed(fight, act, attack.dealt)

    def disturbed(self, fight: Fight, act: Act, damage: i64) -> None:
        power = power_used(fight, act)
        if damage and not act.has(NEGATED) and power is not None:
            if magic.needs_concentration(power):
                if not magic.withstands(fight, act.actor, damage, power.level):
                    magic.lose_spell(fight, act, power)

    def performed(self, fight: Fight, act: Act) -> None:
        action, power = act.action(fight), power_used(fight, act)
        if power is not None and "wait" in power.tags:
            monsters.begin_wait(fight, act.actor, power)
        if isinstance(action, (WorkDoor, Handling)):
            touch.fumble_charge(fight, act.actor)
        if action.is_attack and not isinstance(action, Strike):
            pass_moment(fight, act.actor, ON_ATTACKING)
        if payer_of(act.option) == ACTION and action.cost != MOVE_ACTION and not act.has(REACTIVE):
            dying.strain(fight, act.actor)

    def wasted(self, fight: Fight, act: Act) -> None:
        self.performed(fight, act)

    def may_harm(self, fight: Fight, actor: Sheet, other: Sheet) -> bool:
        if fight.has_trait(actor, IN_GRAPPLE):
            return grapple.are_grappling(fight, actor, other)
        return not fight.has_trait(actor, PEACEFUL)

    def can_see(self, fight: Fight, watcher: Sheet, other: Sheet) -> bool:
        """Obscured ground only conceals."""
        return not fight.has_trait(watcher, CANNOT_SEE) and not fight.has_trait(other, UNSEEN)

    def speed(self, fight: Fight, mover: Sheet) -> i64:
        """A 5-foot step is all of a round's movement."""
        return i64(0) if is_marked(fight, mover, STEPPED) else super().speed(fight, mover)

    def gait(self, fight: Fight, mover: Creature) -> i64:
        gait = super().gait(fight, mover) | NARROWS_DOUBLE
        return gait | (SWIMS if has(fight, mover, WATER_WALKING) else 0)

    def may_go(self, fight: Fight, mover: Sheet, cell: i64) -> bool:
        return turning.leads_away(fight, mover, cell)

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        if fight.has_trait(mover, IN_GRAPPLE):
            grapple.release(fight, mover)
        if not forced:
            turning.approach(fight, mover, came_from)

    def stepped(self, fight: Fight, mover: Sheet, came_from: i64) -> None:
        terrain.name_going(fight, mover, came_from)

    def fall(self, fight: Fight, creature: Sheet, drop: i64, willing: bool) -> None:
        terrain.fall(fight, creature, drop, willing)

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        attacks.shape_attack(fight, attack, roll)

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        shape_armour(fight, attack, armour)

    def may_wield(self, fight: Fight, attacker: Sheet, weapon: Weapon, opportunity: bool) -> bool:
        return gear.may_wield(fight, attacker, weapon, opportunity)

    def may_begin(self, fight: Fight, attacker: Sheet, routine: Routine) -> bool:
        return not fight.has_trait(attacker, IN_GRAPPLE)

    def attack_styles(self, fight: Fight, attack: Attack) -> i64:
        return attacks.attack_styles(fight, attack)

    def confirm(self, fight: Fight, attack: Attack) -> None:
        chance = attacks.miss_chance(fight, attack)
        if chance and attacks.happens(fight, attack.target, attacks.CONCEALMENT, chance):
            attack.hit = False
        elif touch.gets_through(fight, attack):
            attacks.confirm(fight, attack)
        else:
            attack.hit = False

    def critical_chance(self, fight: Fight, attack: Attack, roll: Roll, hits: float) -> float:
        return attacks.critical_chance(fight, attack, hits)

    def critical_times(self, attack: Attack, amount: Amount) -> tuple[i64, i64]:
        times = i64(1) if amount.extra else attack.weapon.critical_multiplier
        return times, times

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        attacks.shape_damage(fight, attack)

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        attacks.after_attack(fight, attack)
        touch.discharge(fight, attack)

    def adjust_harm(self, fight: Fight, wound: Wound, harm: Harm) -> None:
        dying.adjust_harm(wound, harm)

    def wounded(self, fight: Fight, wound: Wound) -> None:
        target = wound.target
        dying.wounded(fight, wound)
        if has(fight, target, INCANTING) and not self.keeps_concentration(
            fight, target, wound.taken
        ):
            detach(fight, target, INCANTING)
            fight.log("note", magic.SPELL_LOST, target)

    def will_rise(self, fight: Fight, creature: Creature) -> bool:
        return regeneration.will_rise(fight, cast(Sheet, creature))

    def is_held_down(self, fight: Fight, creature: Creature) -> bool:
        return regeneration.is_held_down(fight, cast(Sheet, creature))

    def harms_for_good(self, target: Sheet, kind: i64, weapon: Weapon | None) -> bool:
        return regeneration.is_lethal(target, kind, weapon)

    def keeping_down(
        self, fight: Fight, target: Sheet, kind: i64, weapon: Weapon | None, damage: float
    ) -> float:
        return regeneration.keeping_down(fight, target, kind, weapon, damage)

    def keeps_concentration(self, fight: Fight, caster: Sheet, damage: i64) -> bool:
        return magic.withstands(fight, caster, damage, fight.get(caster, SUSTAINED_LEVEL))

    def mend(self, fight: Fight, target: Sheet, amount: i64) -> i64:
        return dying.mend(fight, target, amount)

    def healed(self, fight: Fight, target: Sheet) -> None:
        dying.healed(fight, target)

    def afflicted(self, fight: Fight, target: Sheet, effect: Effect) -> None:
        if effect.kind.traits & CANNOT_ACT:
            grapple.release(fight, target)
            detach(fight, target, INCANTING)

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        return magic.may_use(fight, user, power) and not monsters.is_waiting(fight, user, power)

    def befalls(self, fight: Fight, user: Sheet, outcome: Outcome, target: Sheet) -> bool:
        return monsters.befalls(fight, user, outcome, target)

    def save_rolled(self, fight: Fight, user: Sheet, save: Save, roll: Roll, saved: bool) -> None:
        monsters.note_save(fight, user, save, roll.roller, saved)

    def power_styles(self, fight: Fight, user: Sheet, power: Power) -> i64:
        return magic.power_styles(fight, user, power)

    def goes_off(self, fight: Fight, act: Act, power: Power) -> bool:
        return spells.goes_off(fight, act, power)

    def takes_effect(self, fight: Fight, casting: Casting) -> bool:
        """A spell that needs an attack roll meets spell resistance once it has hit."""
        user, power = casting.user, casting.power
        if sunder.is_wrecked(fight, user):
            return False
        return power.first(MakeAttack) is not None or not magic.is_resisted(
            fight, user, power, casting.target
        )

    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        if casting is not None and casting.save is not None:
            if _evades(fight, roll.roller, casting.save):
                roll.bonus.note(EVASION)

    def saved_halves(self, fight: Fight, target: Sheet, save: Save, saved: bool) -> i64:
        if saved and _evades(fight, target, save):
            return 0
        return super().saved_halves(fight, target, save, saved)

    def portray(self, fight: Fight, creature: Creature, viewer: i64, portrait: Portrait) -> None:
        super().portray(fight, creature, viewer, portrait)
        sheet = cast(Sheet, creature)
        if sheet.trait("shield") and not gear.has_shield(fight, sheet):
            portrait.defence = max(0.0, portrait.defence - float(sheet.trait("shield")) / 2.0)


def _evades(fight: Fight, target: Sheet, save: Save) -> bool:
    able = fight.is_standing(target) and not fight.has_trait(target, CANNOT_ACT)
    return able and save.half and save.save == REFLEX and target.trait("evasion") != 0
