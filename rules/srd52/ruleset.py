"""SRD 5.2 as the shared engine sees it. Importing this registers every rule."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ..d20.attacks.attack import Attack
from ..d20.attacks.strikes import AttackAction, Strike
from ..d20.attacks.wounds import Harm, Wound
from ..d20.book import DISENGAGED, REACTION
from ..d20.conditions import CANNOT_ACT, CANNOT_MOVE
from ..d20.lasting import relax
from ..d20.outcomes.applying import Casting
from ..d20.outcomes.save import Save
from ..d20.parts import Amount, Outcome, Power, Routine, Weapon
from ..d20.plugins import Extension
from ..d20.powers.using import EndConcentration, add_power_verbs
from ..d20.rolls import Roll, Sum, roll_dice
from ..d20.round.acts import Act
from ..d20.round.economy import movement_left
from ..d20.round.ready import add_ready_verbs
from ..d20.round.windows import ACTED
from ..d20.ruleset import D20
from ..d20.sheet import Sheet, sheet_at, sheets
from ..d20.space.movement import DropProne, Flee
from ..kernel.decisions.options import ROLE_MOVE, item_of
from ..kernel.ruleset import Portrait
from ..kernel.space.areas import Area
from ..kernel.space.paths import AMPHIBIOUS, BURDENED, FLIES
from ..kernel.state.catalog import RulingValue
from ..kernel.state.common import DONE, FREE, HP, INITIATIVE, OPEN_DOOR
from ..kernel.state.effects import detach
from ..kernel.state.fight import Effect, Fight
from ..kernel.state.resources import is_marked
from ..kernel.state.scenario import Creature
from ..kernel.state.secrets import reveal
from . import magic
from . import requirements as requirements
from .attacks import hands, masteries, properties
from .attacks import roll as attacks
from .attacks.opportunity import STYLE_NAMES
from .attacks.places import AttackAtCell
from .attacks.unarmed import give_fists, is_dragging, keep_grips, loosen_bonds, shift_grip
from .book import BOOK, FIRE, INTERACTED, ROOTED
from .classes import features
from .conditions import afflictions, dying, swallowing
from .conditions import kinds as conditions
from .conditions.kinds import AIMING, CHARMED, GRAPPLED, INCAPACITATED, PRONE, UNCONSCIOUS, grips
from .movement import bounds, jumping, mounts, terrain
from .round import objects, truce
from .round.rests import rest
from .round.saves import shape_save
from .round.sight import look_around, sees, stay_hidden
from .traits import mythic, regeneration

CHAPTERS: Final = [truce]  # no hook calls it, but it adds its actions as it loads
SURPRISE: Final = BOOK.rule("surprise", "Surprise", "round")


BOOK.verb(AttackAction())
BOOK.verb(DropProne(PRONE, BOOK.rule("drop_prone", "Plonger à terre", "movement")))
BOOK.verb(Flee())
BOOK.verb(
    EndConcentration(BOOK.rule("end_concentration", "Cesser de se concentrer", "free_action"), FREE)
)
add_power_verbs(BOOK)
add_ready_verbs(BOOK, REACTION, ACTED, True)


class Srd52(D20):
    def __init__(self, extension: Extension, rulings: dict[str, RulingValue]) -> None:
        super().__init__(extension, rulings)
        self.split_movement = True
        self.narrow_cones = True
        self.style_names = STYLE_NAMES.copy()
        self.stopped_by = CANNOT_MOVE
        self.creature_cover = bool(self.rulings["creature_cover"])
        self.group_initiative = bool(self.rulings["group_initiative"])
        self.knocking_out = bool(self.rulings["knocking_out"])

    def prepare(self, actors: list[Creature]) -> None:
        for sheet in cast("list[Sheet]", actors):
            sheet.traits["truce_from_round"] = int(self.rulings["truce_from_round"])
            sheet.rallies = sheet.trait("mythic") > 0 or sheet.trait("regeneration") > 0
            give_fists(sheet)
            properties.take_in_both_hands(sheet)
            magic.empower_cantrips(sheet)
        super().prepare(actors)

    # The order of combat.

    def join(self, fight: Fight, creature: Sheet) -> None:
        rest(fight, creature)
        place = creature.trait("rides")
        if place:
            mount = sheet_at(fight, place - 1)
            if fight.is_standing(mount) and mounts.rider_of(fight, mount) is None:
                mounts.seat(fight, creature, mount)

    def initiative_roll(self, fight: Fight, creature: Sheet) -> Roll:
        roll = super().initiative_roll(fight, creature)
        if creature.surprised:
            roll.favour(SURPRISE, -1)
        if fight.has_trait(creature, CANNOT_ACT):
            roll.favour(INCAPACITATED.rule, -1)
        return roll

    def roll_initiative(self, fight: Fight, creature: Sheet) -> i64:
        for other in sheets(fight)[: creature.index] if self.group_initiative else []:
            if fight.is_present(other) and _are_identical(creature, other):
                return fight.get(other, INITIATIVE)
        return super().roll_initiative(fight, creature)

    def start_fallen(self, fight: Fight, creature: Sheet, below_zero: i64, stable: bool) -> None:
        dying.start_fallen(fight, creature, stable)

    def start_round(self, fight: Fight) -> None:
        for creature in sheets(fight):
            mounts.share_initiative(fight, creature)

    def turn_rank(self, fight: Fight, creature: Sheet) -> i64:
        """A controlled mount's turn starts just before its rider's, who plays it."""
        master = mounts.master_of(fight, creature)
        if master is None:
            return 2 * super().turn_rank(fight, creature)
        return 2 * super().turn_rank(fight, master) + 1

    def start_turn(self, fight: Fight, creature: Sheet) -> bool:
        fight.set(creature, jumping.RUN_UP, 0)
        relax(fight, creature)  # a readied spell has lapsed
        dying.regenerate(fight, creature)
        if dying.is_dying(fight, creature):
            dying.death_save(fight, creature)
        mount = mounts.mount_of(fight, creature)
        if mount is not None:
            mounts.carry(fight, mount, creature)
        _tidy_up(fight)
        look_around(fight, creature)
        return fight.is_standing(creature) and mounts.master_of(fight, creature) is None

    def has_own_turn(self, fight: Fight, creature: Sheet) -> bool:
        return mounts.master_of(fight, creature) is None

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        fight.set(creature, DONE, fight.get(creature, DONE) & ~(ROOTED | DISENGAGED))
        fight.set(creature, requirements.RUN_UP, 0)
        if fight.has_trait(creature, swallowing.INSIDE):
            swallowing.retch(fight, creature)
            _tidy_up(fight)
        detach(fight, creature, AIMING)
        masteries.end_vexing(fight, creature)
        masteries.forget_attacks(fight, creature)
        stay_hidden(fight, creature)

    def declared(self, fight: Fight, act: Act) -> None:
        action = act.action(fight)
        if isinstance(action, Strike):
            hands.draw_for_attack(fight, act.actor, item_of(act.option))
        if action.role != ROLE_MOVE:
            fight.set(act.actor, jumping.RUN_UP, 0)
        masteries.note_declaration(fight, act, isinstance(action, (AttackAction, AttackAtCell)))
        magic.begin_casting(fight, act)
        if fight.effects:
            magic.respect_sanctuary(fight, act)

    def payers(self, fight: Fight, actor: Sheet, cost: i64) -> i64:
        if fight.has_trait(actor, afflictions.IDLE | afflictions.ONE_OR_THE_OTHER):
            if not afflictions.can_spend(fight, actor, cost):
                return 0
        return super().payers(fight, actor, cost)

    def performed(self, fight: Fight, act: Act) -> None:
        rule = act.action(fight).rule
        if rule is OPEN_DOOR or rule is objects.ATTACK_OBJECT:
            look_around(fight, act.actor)
        fight.set(
            act.actor, requirements.RUN_UP, fight.cell(act.actor) + 1
        )  # a walk is still to come
        _tidy_up(fight)

    def wasted(self, fight: Fight, act: Act) -> None:
        magic.keep_slot(fight, act)

    def may_harm(self, fight: Fight, actor: Sheet, other: Sheet) -> bool:
        if fight.effects and swallowing.is_shut_off(fight, actor, other):
            return False
        return not conditions.has_from(fight, actor, CHARMED, other)

    def can_see(self, fight: Fight, watcher: Sheet, other: Sheet) -> bool:
        return sees(fight, watcher, other)

    # Movement and position.

    def speed(self, fight: Fight, mover: Sheet) -> i64:
        if is_marked(fight, mover, ROOTED):
            return 0
        return max(0, super().speed(fight, mover) - conditions.exhaustion(fight, mover))

    def gait(self, fight: Fight, mover: Creature) -> i64:
        gait = super().gait(fight, mover)
        if fight.has_trait(mover, bounds.AIRBORNE):
            gait = (gait | FLIES) & ~AMPHIBIOUS
        return gait | BURDENED if is_dragging(fight, cast(Sheet, mover)) else gait

    def passage(self, fight: Fight, mover: Creature, other: Creature) -> i64:
        return terrain.space_of(fight, cast(Sheet, other), cast(Sheet, mover))

    def may_go(self, fight: Fight, mover: Sheet, cell: i64) -> bool:
        if not afflictions.flees_to(fight, mover, cell):
            return False
        return mounts.mount_of(fight, mover) is None and conditions.dares_go(
            fight, mover, mover, cell
        )

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        fight.set(mover, jumping.RUN_UP, 0 if forced else fight.get(mover, jumping.RUN_UP) + 1)
        if fight.effects and fight.is_present(mover):
            mounts.keep_together(fight, mover, forced)
            keep_grips(fight, mover, came_from, forced)
            if not fight.has_trait(mover, swallowing.INSIDE):
                swallowing.carry_meals(fight, mover)
            _tidy_up(fight)
            look_around(fight, mover)

    def stepped(self, fight: Fight, mover: Sheet, came_from: i64) -> None:
        if not jumping.is_in_the_air(fight, mover):
            terrain.name_gait(fight, mover, came_from)

    def fall(self, fight: Fight, creature: Sheet, drop: i64, willing: bool) -> None:
        terrain.fall(fight, creature, drop)

    def crowded(self, fight: Fight, mover: Sheet) -> None:
        terrain.stumble(fight, mover)

    # The d20.

    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        conditions.tire(fight, roll)
        conditions.daunt(fight, roll)

    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        shape_save(fight, roll, save, casting, self.creature_cover)

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        attacks.shape_roll(fight, attack, roll)
        if attack.weapon.tags:
            properties.heft(roll, attack.weapon)
            requirements.press_advantage(fight, attack, roll)
        if fight.has_trait(attack.attacker, afflictions.FEEBLE):
            if afflictions.takes_strength(attack.attacker, attack.weapon):
                roll.favour(afflictions.WEAKENED.rule, -1)
        if magic.POTENT_CANTRIP.id in attack.weapon.tags:
            roll.bonus.note(magic.POTENT_CANTRIP)

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        attacks.shelter(fight, attack, armour, self.creature_cover)

    # Attacks.

    def may_wield(self, fight: Fight, attacker: Sheet, weapon: Weapon, opportunity: bool) -> bool:
        if fight.effects and "two_handed" in weapon.tags and grips(fight, attacker):
            return False
        if hands.is_in_hand(fight, attacker, weapon):
            return True
        return not opportunity and hands.can_draw(fight, attacker)

    def may_strike(self, fight: Fight, attacker: Sheet, weapon: Weapon, target: Sheet) -> bool:
        return requirements.may_strike(fight, attacker, weapon, target)

    def may_begin(self, fight: Fight, attacker: Sheet, routine: Routine) -> bool:
        return not fight.has_trait(attacker, afflictions.ONE_ATTACK)

    def main_weapon(self, fight: Fight, sheet: Sheet) -> Weapon | None:
        """Its first, unless it has just changed to another."""
        for weapon in sheet.weapons:
            if not is_marked(fight, sheet, INTERACTED) or hands.is_in_hand(fight, sheet, weapon):
                return weapon
        return None

    def confirm(self, fight: Fight, attack: Attack) -> None:
        reveal(fight, attack.target)  # a guess that hits has found it
        attacks.settle_critical(fight, attack)

    def critical_chance(self, fight: Fight, attack: Attack, roll: Roll, hits: float) -> float:
        if attacks.is_at_mercy(fight, attack):
            return hits
        return roll.chance_of_face(attacks.least_critical(attack))

    def critical_times(self, attack: Attack, amount: Amount) -> tuple[i64, i64]:
        return 2, 1

    def weapon_dice(
        self, fight: Fight, attack: Attack, amount: Amount, times: tuple[i64, i64]
    ) -> i64:
        weapon = attack.weapon
        if (weapon.tags or weapon.riders) and amount is weapon.damage[0]:
            dice = requirements.other_dice(fight, attack)
            if dice is not None:
                return roll_dice(fight, attack.attacker, weapon.rule, dice, times[0])
        return features.roll_weapon_dice(fight, attack, amount, times)

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        masteries.drop_modifier(attack, bonus)
        features.add_bonus_dice(fight, attack)
        if attack.weapon.riders:
            requirements.add_hit_damage(fight, attack)

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        attacks.use_up_edges(fight, attack)
        if attack.weapon.tags:
            masteries.apply_mastery(fight, attack)

    # Damage and healing.

    def adjust_harm(self, fight: Fight, wound: Wound, harm: Harm) -> None:
        fight.set(wound.target, dying.LAST_WOUND, 0)  # in case none of it gets through
        fight.set(wound.target, dying.LAST_PART, 0)
        fight.set(wound.target, requirements.FELLED, 0)
        if harm.damage_type == FIRE and attacks.is_underwater(fight, wound.target):
            if not wound.source.trait("scalding"):
                harm.resisted = True
                harm.changes.note(attacks.UNDERWATER)

    def wounded(self, fight: Fight, wound: Wound) -> None:
        requirements.note_wound(fight, wound)
        swallowing.note_gut_damage(fight, wound)
        dying.take_wound(fight, wound, self.knocking_out)
        _tidy_up(fight)

    def spare_hp(self, fight: Fight, creature: Creature) -> i64:
        return mythic.second_life(fight, cast(Sheet, creature))

    def will_rise(self, fight: Fight, creature: Creature) -> bool:
        return regeneration.will_rise(fight, cast(Sheet, creature))

    def harms_for_good(self, target: Sheet, kind: i64, weapon: Weapon | None) -> bool:
        return not regeneration.regrows(target) or regeneration.sears(target, kind)

    def keeping_down(
        self, fight: Fight, target: Sheet, kind: i64, weapon: Weapon | None, damage: float
    ) -> float:
        return regeneration.keeping_down(fight, target, kind, damage)

    def conclude(self, fight: Fight) -> None:
        for creature in sheets(fight):
            dying.let_die(fight, creature)

    def keeps_concentration(self, fight: Fight, caster: Sheet, damage: i64) -> bool:
        return magic.concentration_holds(fight, caster, damage)

    def shape_rolled(self, fight: Fight, user: Sheet, damage: i64) -> i64:
        weak = fight.has_trait(user, afflictions.FEEBLE)
        return afflictions.enfeeble(fight, user, damage) if weak else damage

    def shape_healing(self, fight: Fight, casting: Casting, amount: i64) -> i64:
        return magic.bless_healing(fight, casting, amount)

    def mend(self, fight: Fight, target: Sheet, amount: i64) -> i64:
        if fight.has_trait(target, afflictions.CANNOT_HEAL) or target.trait("never_heals"):
            return 0
        return min(amount, dying.maximum(fight, target) - fight.get(target, HP))

    def healed(self, fight: Fight, target: Sheet) -> None:
        dying.come_round(fight, target)

    def afflicted(self, fight: Fight, target: Sheet, effect: Effect) -> None:
        conditions.take_hold(fight, target, effect)
        if effect.kind is UNCONSCIOUS:
            hands.drop_weapon(fight, target)
        elif effect.kind is GRAPPLED:
            shift_grip(fight, effect)
        elif effect.kind is PRONE:
            mounts.knocked_prone(fight, target)

    # Powers.

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        if power.tags and power.tags.get("movement", 0) > movement_left(fight, user):
            return False
        if power.tags and "mythic" in power.tags and not mythic.is_mythic(fight, user):
            return False
        if power.tags and "group" in power.tags:
            if not afflictions.is_shared_use_left(fight, user, power):
                return False
        return magic.may_cast(fight, user, power)

    def may_affect(self, fight: Fight, user: Sheet, power: Power, target: Sheet) -> bool:
        if swallowing.is_shut_off(fight, user, target):
            return False
        return magic.can_single_out(fight, user, power, target)

    def may_place(self, fight: Fight, user: Sheet, power: Power, area: Area) -> bool:
        return magic.can_place(fight, user, power, area)

    def takes_effect(self, fight: Fight, casting: Casting) -> bool:
        if swallowing.is_shut_off(fight, casting.user, casting.target):
            return requirements.asks_for(casting.power.outcomes[0].requires, swallowing.SWALLOWED)
        return magic.gets_through(fight, casting)

    def befalls(self, fight: Fight, user: Sheet, outcome: Outcome, target: Sheet) -> bool:
        return requirements.befalls(fight, user, outcome, target)

    def save_rolled(self, fight: Fight, user: Sheet, save: Save, roll: Roll, saved: bool) -> None:
        requirements.note_save(fight, user, save, roll, saved)

    def saved_halves(self, fight: Fight, target: Sheet, save: Save, saved: bool) -> i64:
        halves = super().saved_halves(fight, target, save, saved)
        return halves - 1 if features.evades(fight, target, save) else halves

    def portray(self, fight: Fight, creature: Creature, viewer: i64, portrait: Portrait) -> None:
        super().portray(fight, creature, viewer, portrait)
        sheet = cast(Sheet, creature)
        if mounts.steed_of(fight, sheet) is not None and fight.is_known(sheet, viewer):
            portrait.movement = fight.get(sheet, mounts.STEED_MOVEMENT)
        portrait.wear = min(1.0, float(fight.get(sheet, dying.FAILURES)) / 3.0)


def _tidy_up(fight: Fight) -> None:
    """What depended on another creature, which may have fallen or let go."""
    if fight.effects:
        mounts.lose_mounts(fight)
        mounts.gauge_steeds(fight)
        swallowing.leave_corpses(fight)
        loosen_bonds(fight)


def _are_identical(monster: Sheet, other: Sheet) -> bool:
    """Those of one `count`, whose names differ by their numbers."""
    return (
        not monster.is_player
        and monster.side == other.side
        and monster.arrives == other.arrives
        and monster.name.rstrip("0123456789") == other.name.rstrip("0123456789")
    )
