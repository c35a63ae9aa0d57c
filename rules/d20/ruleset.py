"""What the d20 systems have in common, as the kernel sees it. Importing this loads every rule."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from ..kernel.encounter import set_status
from ..kernel.powers import SELF
from ..kernel.rating import Rating
from ..kernel.ruleset import Portrait
from ..kernel.space.altitudes import floor_of, is_by_a_face
from ..kernel.space.paths import (
    ALWAYS_PROVOKES,
    AMPHIBIOUS,
    BURDENED,
    CLIMBS,
    CLINGS,
    FLIES,
    FLOATS,
    LONG_DIAGONALS,
    OPEN_SPACE,
    SHUT_SPACE,
    SWIMS,
    WALKS,
    blocks,
)
from ..kernel.state.bits import bit, count_bits, has_bit
from ..kernel.state.catalog import Catalog, EffectKind, Rule, RulingValue
from ..kernel.state.common import (
    ACTIONS,
    ALTITUDE,
    BONUS_ACTIONS,
    DEAD,
    FREE,
    HIDDEN,
    HP,
    INITIATIVE,
    LEGENDARY_POOL,
    PASS,
    REACTIONS,
    STANDING,
)
from ..kernel.state.effects import Duration
from ..kernel.state.fight import Effect, Fight
from ..kernel.state.scenario import Creature
from ..kernel.state.secrets import is_obscured, is_secret_from
from .appraisal import NO_POWER, NO_SHOT, appraise_sheets
from .attacks.attack import Attack, mean_amount, mean_damage, roll_amount
from .attacks.defences import DEFENCES
from .attacks.finishing import any_finishes, has_arms_against
from .attacks.wounds import DEATH, HEALING, Wound, leave
from .book import CLIMBED, DASHES, MOVE_ACTIONS, NONLETHAL, PLAYED, SHARED, SWINGS
from .conditions import (
    CANNOT_ACT,
    CANNOT_MOVE,
    CANNOT_SEE,
    EXPOSED,
    HALF_SPEED,
    HARMFUL_ZONE,
    LYING,
    UNSEEN,
    Condition,
)
from .context import Context
from .corrections import correct_hp
from .features import Feature, bind
from .indexing import index_sheet, index_zones, list_actions
from .lasting import inflict
from .modifiers import ARMOUR_CLASS, CHECK, INITIATIVE_ROLL, SPEED
from .outcomes.heal import Heal
from .outcomes.places.zone import zone_behind
from .parts import Amount, Weapon
from .plugins import FIRST_PLUGIN_STYLE, Extension
from .powers.forecast import hits_cleanly
from .powers.tilting import zone_reaches
from .powers.triggers import interject
from .powers.using import is_ready, is_supplied, window_of
from .powers.watching import WATCHING
from .powers.zones import ground_changed, hindrance
from .rolls import Roll, total_of
from .round import ready, rounds, underway
from .round.actions import Action
from .round.economy import movement_left, usual_payers
from .round.windows import LEAVING, OWN_TURN, WINDOW_NAMES, Moment
from .sheet import DEXTERITY, Sheet, with_forms
from .space import lifts
from .space.footholds import gait_off_ground, may_leave_ground, speed_off_ground
from .space.lighting import edge_from, light_levels, light_sources, prepare_light
from .space.senses import is_in_water
from .space.shapes import SHAPE_RULES
from .space.speeds import GRANTED_SPEEDS, climb_speed, fly_speed, swim_speed
from .space.swooping import rate_swoop

# Each of these adds its rules to SHARED as it loads, as does all that it imports.
CHAPTERS: Final = [ready, rounds, underway, lifts, SHAPE_RULES, WATCHING]

INITIATIVE_RULE: Final = SHARED.rule("initiative", "Initiative", "round")


def open_book(without: Iterable[str] = ()) -> Catalog:
    """A ruleset's own catalog, less the shared rules that its book does not have.

    It has no action yet: the ruleset adds those that it wants, such as `AttackAction()`.
    """
    catalog = SHARED.copy()
    for id in without:
        del catalog.rules[id]
    return catalog


def _stroke(fight: Fight, sheet: Sheet) -> i64:
    """Its swim speed, if that is better than swimming without one, at half of its speed."""
    cells = swim_speed(fight, sheet)
    return cells if 2 * cells >= sheet.speed else i64(0)


def _could_answer(sheet: Sheet, window: i64) -> bool:
    """In any of its forms."""
    for form in with_forms([sheet]):
        if len(form.actions[window]) > 0 or has_bit(form.reflexes, window):
            return True
    return False


@mypyc_attr(allow_interpreted_subclasses=True)
class D20(Context):
    """The usual answer to each hook of `Context` that has one."""

    def __init__(self, extension: Extension, rulings: dict[str, RulingValue]) -> None:
        super().__init__(extension.ruleset, extension.catalog, rulings)
        idle = Action(PASS.rule, FREE, [])
        self.actions = [verb if isinstance(verb, Action) else idle for verb in self.catalog.verbs]
        for at, action in enumerate(self.actions):
            if action.rule in self.catalog.outranked:
                if self.catalog.rules[action.rule.id].kind == "trait":
                    self.actions[at] = idle  # the plug-in's trait does not give the book's action
        self._added_styles = extension.style_names

    def prepare(self, actors: list[Creature]) -> None:
        names = self.style_names + [""] * FIRST_PLUGIN_STYLE
        self.style_names = names[:FIRST_PLUGIN_STYLE] + self._added_styles
        cast_list = cast("list[Sheet]", actors)
        everyone = with_forms(cast_list)
        bind(cast("list[Feature]", self.catalog.features), everyone)
        offered: list[list[Action]] = [[] for _ in WINDOW_NAMES]
        for action in self.actions:
            for window in action.windows if action.is_allowed(self.rulings) else []:
                offered[window].append(action)
        for sheet in everyone:
            index_sheet(self, sheet, offered)
        index_zones(self)
        prepare_light(self, everyone)
        self.modifiable = self.modified
        for kind in self.catalog.effect_kinds.values():
            for modifier in kind.modifiers if isinstance(kind, Condition) else []:
                self.modifiable |= bit(modifier.stat)
        for sheet in everyone:
            sheet.may_gain_speeds = self.modifiable & GRANTED_SPEEDS != 0
            sheet.leaves_ground = lifts.CHANGING.id in self.catalog.rules and may_leave_ground(
                sheet
            )
            if sheet.leaves_ground:
                self.has_air = True
                list_actions(sheet, offered)
        self.has_wards = self.modified & DEFENCES != 0
        appraise_sheets(everyone, self.split_movement)
        for sheet in everyone:
            for feature in sheet.on.rate.always:
                feature.rate(self, sheet, everyone)
            if sheet.fly_speed > 0:
                rate_swoop(sheet, everyone)
        self.listeners = [
            [each for each in cast_list if _could_answer(each, window)]
            for window in range(len(WINDOW_NAMES))
        ]

    def initiative_roll(self, fight: Fight, creature: Sheet) -> Roll:
        """Pure. A Dexterity check."""
        roll = Roll(fight, creature, INITIATIVE_RULE, creature.initiative)
        roll.gather(fight, creature, INITIATIVE_ROLL)
        roll.gather(fight, creature, CHECK, 0, -1, DEXTERITY)
        self.shape_check(fight, roll, DEXTERITY)
        return roll

    def roll_initiative(self, fight: Fight, creature: Sheet) -> i64:
        return self.initiative_roll(fight, creature).roll(fight)

    def turn_rank(self, fight: Fight, creature: Sheet) -> i64:
        """Ties go to Dexterity, then to players."""
        rank = (fight.get(creature, INITIATIVE) + 1024) * 1024 + 2 * creature.scores[DEXTERITY]
        return rank + (1 if creature.is_player else 0)

    def payers(self, fight: Fight, actor: Sheet, cost: i64) -> i64:
        payers = usual_payers(fight, actor, cost)
        for feature in actor.on.shape_payers.now(fight, actor):
            payers = feature.shape_payers(fight, actor, cost, payers)
        return payers

    def can_see(self, fight: Fight, watcher: Sheet, other: Sheet) -> bool:
        if fight.has_trait(watcher, CANNOT_SEE) or fight.has_trait(other, UNSEEN):
            return False
        return not is_obscured(fight, other, fight.cell(other))

    def light_levels(self, fight: Fight) -> vec[i64]:
        return light_levels(fight)

    def light_sources(self, fight: Fight) -> list[int]:
        return light_sources(fight)

    def sight_edge(self, fight: Fight, attacker: Creature, cell: i64, target: Creature) -> float:
        return edge_from(fight, cast(Sheet, attacker), cell, cast(Sheet, target))

    def speed(self, fight: Fight, mover: Sheet) -> i64:
        """The best of its speeds where it stands."""
        if fight.has_trait(mover, CANNOT_MOVE):
            return 0
        cells, stroke, flight = mover.speed, _stroke(fight, mover), fly_speed(fight, mover)
        if stroke > 0 and is_in_water(fight, mover):
            cells = stroke
        if flight > cells and not fight.has_trait(mover, LYING):
            cells = flight
        if fight.get(mover, ALTITUDE) != 0:
            cells = speed_off_ground(fight, mover)
        cells = max(0, cells + total_of(fight, mover, SPEED))
        cells = cells // 2 if fight.has_trait(mover, HALF_SPEED) else cells
        for feature in mover.on.shape_speed.now(fight, mover):
            cells = feature.shape_speed(fight, mover, cells)
        return cells

    def gait(self, fight: Fight, mover: Creature) -> i64:
        sheet = cast(Sheet, mover)
        stroke = _stroke(fight, sheet)
        gait: i64 = WALKS | (SWIMS if stroke else 0) | (CLIMBS if climb_speed(fight, sheet) else 0)
        gait |= (
            BURDENED if fight.has_trait(sheet, LYING) else FLIES if fly_speed(fight, sheet) else 0
        )
        if stroke > 0 and stroke != sheet.speed and not gait & FLIES:
            gait |= AMPHIBIOUS
        if fight.get(sheet, ALTITUDE) != 0:
            gait = gait_off_ground(fight, sheet, gait)
        gait |= LONG_DIAGONALS if self.long_diagonals else 0
        gait |= ALWAYS_PROVOKES if self.always_provokes else 0
        for feature in sheet.on.shape_gait.now(fight, sheet):
            gait = feature.shape_gait(fight, sheet, gait)
        return gait

    def crossing_budget(self, fight: Fight, mover: Creature, budget: i64) -> i64:
        """The distance already moved counts against the other speed too."""
        sheet = cast(Sheet, mover)
        here, there = sheet.speed, swim_speed(fight, sheet)
        if is_in_water(fight, sheet):
            here, there = there, here
        if there >= here:
            return budget
        if self.split_movement and budget == movement_left(fight, sheet):
            return max(0, budget - (here - there) * (1 + fight.get(sheet, DASHES)))
        return (budget * there + here - 1) // here

    def rise(self, fight: Fight, creature: Creature) -> i64:
        sheet, cell = cast(Sheet, creature), fight.cell(creature)
        gait = self.gait_aloft(fight, sheet) if sheet.leaves_ground else i64(0)
        headroom = fight.grid.footing(sheet.size).headroom[cell]
        if gait & CLINGS and is_by_a_face(fight.grid, cell, sheet.size, floor_of(fight, sheet) + 2):
            return headroom
        return headroom if gait & (FLIES | FLOATS) else i64(0)

    def zone_reaches(self, fight: Fight, zone: Effect, creature: Creature) -> bool:
        return zone_reaches(fight, zone, cast(Sheet, creature))

    def climbed(self, fight: Fight, mover: Creature) -> i64:
        return fight.get(mover, CLIMBED)

    def passage(self, fight: Fight, mover: Creature, other: Creature) -> i64:
        """Through allies and the fallen, around enemies."""
        return SHUT_SPACE if blocks(fight, other, mover) else OPEN_SPACE

    def weapon_dice(
        self, fight: Fight, attack: Attack, amount: Amount, times: tuple[i64, i64]
    ) -> i64:
        return roll_amount(fight, attack.attacker, attack.weapon.rule, amount, attack.levels, times)

    def wounded(self, fight: Fight, wound: Wound) -> None:
        super().wounded(fight, wound)
        target = wound.target
        if fight.get(target, HP) == 0 and wound.hp_before > 0:
            self._drop(fight, wound)

    def _drop(self, fight: Fight, wound: Wound) -> None:
        for feature in wound.target.on.drops.now(fight, wound.target):
            if feature.drops(fight, wound):
                return
        leave(fight, wound.target, DEAD, DEATH)

    def start_fallen(self, fight: Fight, creature: Sheet, below_zero: i64, stable: bool) -> None:
        for feature in creature.on.starts_fallen.now(fight, creature):
            if feature.starts_fallen(fight, creature, below_zero, stable):
                return
        set_status(fight, creature, DEAD, DEATH)

    def healed(self, fight: Fight, target: Sheet) -> None:
        super().healed(fight, target)
        if self.healing_revives and not fight.is_standing(target):
            if fight.get(target, HP) > fight.get(target, NONLETHAL):
                set_status(fight, target, STANDING, HEALING)

    def correct_hp(self, fight: Fight, creature: Creature, hp: i64) -> None:
        correct_hp(fight, cast(Sheet, creature), hp)

    def displaced(self, fight: Fight, creature: Creature, came_from: i64) -> None:
        fight.set(creature, CLIMBED, 0)
        self.moved(fight, cast(Sheet, creature), came_from, True)

    def impose(
        self, fight: Fight, kind: EffectKind, source: Creature, target: Creature, lasts: Duration
    ) -> None:
        inflict(fight, kind, cast(Sheet, source), cast(Sheet, target), lasts)

    def threat_range(self, fight: Fight, enemy: Creature, mover: Creature) -> i64:
        guard = cast(Sheet, enemy)
        radius: i64 = 0
        for action in guard.actions[LEAVING]:
            if not fight.has_trait(guard, action.blocked_by):
                radius = max(radius, action.threat(fight, guard, cast(Sheet, mover)))
        return radius

    def main_weapon(self, fight: Fight, sheet: Sheet) -> Weapon | None:
        """The first that it can wield: the one that it means to fight with."""
        for weapon in sheet.weapons:
            if self.may_wield(fight, sheet, weapon, False):
                return weapon
        return None

    def striking_range(self, fight: Fight, creature: Creature) -> i64:
        weapon = self.main_weapon(fight, cast(Sheet, creature))
        if weapon is None:
            return 1
        return weapon.reach if weapon.reach else weapon.range

    def can_shoot(self, fight: Fight, sheet: Sheet) -> bool:
        """Whether it can count on its `best_shot`."""
        for feature in sheet.on.can_ready.now(fight, sheet):
            if feature.can_ready(fight, sheet, sheet.best_shot):
                return True
        return self.may_wield(fight, sheet, sheet.weapons[sheet.best_shot], False)

    def appraise(self, fight: Fight, creature: Creature) -> Rating:
        sheet = cast(Sheet, creature)
        if sheet.swoop >= 0 and is_supplied(fight, sheet, sheet.swoop):
            if self.rise(fight, sheet) > 0:
                return sheet.swoop_rating
        lacks: i64 = 0
        if sheet.best_shot >= 0 and not self.can_shoot(fight, sheet):
            lacks = NO_SHOT
        if sheet.best_power >= 0:
            # Once it has acted, what counts is what it will have in its next turn.
            acted = fight.get(sheet, ACTIONS) == 0 and is_supplied(fight, sheet, sheet.best_power)
            lacks |= 0 if acted or is_ready(fight, sheet, sheet.best_power) else NO_POWER
        return sheet.ratings[lacks]

    def share_past_wards(
        self, fight: Fight, attacker: Creature, target: Creature, in_melee: bool
    ) -> float:
        sheet, other = cast(Sheet, attacker), cast(Sheet, target)
        if not other.modified & DEFENCES:
            return 1.0
        whole = through = 0.0
        for weapon in sheet.weapons:
            if weapon.damage and (weapon.reach if in_melee else weapon.range) > 0:
                whole = max(whole, sum([mean_amount(amount, 0) for amount in weapon.damage]))
                through = max(
                    through, mean_damage(fight, Attack(fight, sheet, other, weapon), False, sheet)
                )
        by_power = not in_melee and sheet.rating.ranged_types == 0
        return 1.0 if by_power or whole <= 0.0 else min(1.0, max(0.05, through / whole))

    def interject(self, fight: Fight, owner: Sheet, moment: Moment) -> None:
        interject(fight, owner, moment)

    def finishing_range(self, fight: Fight, creature: Creature, fallen: Creature) -> i64:
        """An area comes second, since it may catch those who stand over the fallen."""
        sheet = cast(Sheet, creature)
        if fight.is_standing(fallen) and has_arms_against(self, sheet, cast(Sheet, fallen)):
            return 0
        single = area = i64(0)
        for index in range(i64(len(sheet.powers))):
            power, shape = sheet.powers[index], sheet.powers[index].shape
            if window_of(power) == OWN_TURN and is_supplied(fight, sheet, index):
                if any_finishes(self, cast(Sheet, fallen), power.outcomes):
                    if shape is None:
                        single = max(single, power.range)
                    elif not shape.is_placed():
                        area = max(area, 1, shape.extent - 1)
        return single or area

    def has_clear_aim(self, fight: Fight, creature: Creature, fallen: Creature, cell: i64) -> bool:
        sheet = cast(Sheet, creature)
        for index in range(i64(len(sheet.powers))):
            power = sheet.powers[index]
            if window_of(power) == OWN_TURN and is_supplied(fight, sheet, index):
                if any_finishes(self, cast(Sheet, fallen), power.outcomes):
                    counts = power.shape is None or not power.shape.is_placed()
                    if counts and hits_cleanly(fight, sheet, index, cast(Sheet, fallen), cell):
                        return True
        return False

    def unkillable(self, creature: Creature, actors: list[Creature]) -> list[Rule] | None:
        target, types = cast(Sheet, creature), self.damage_types
        banes = [rule for at, rule in enumerate(types) if self.harms_for_good(target, at, None)]
        if len(banes) == len(types):
            return None
        for other in cast("list[Sheet]", actors):
            for power in other.powers:
                if other.side != target.side or power.cells:
                    if any_finishes(self, target, power.outcomes):
                        return None
            if other.side != target.side and has_arms_against(self, other, target):
                return None
        return banes

    def raising_range(self, fight: Fight, creature: Creature) -> i64:
        sheet = cast(Sheet, creature)
        farthest: i64 = 0
        for index in range(i64(len(sheet.powers))):
            power = sheet.powers[index]
            if power.target != SELF and power.first(Heal) is not None:
                if is_ready(fight, sheet, index) and self.payers(fight, sheet, power.use):
                    farthest = max(farthest, power.range)
        for feature in sheet.on.raises_within.now(fight, sheet):
            farthest = max(farthest, feature.raises_within(fight, sheet))
        return farthest

    def ground_changed(self, fight: Fight, zone: Effect, laid: bool) -> None:
        ground_changed(fight, zone, laid)

    def hindrance(self, fight: Fight, zone: Effect, mover: Creature) -> tuple[i64, vec[i64]]:
        return hindrance(fight, zone, cast(Sheet, mover))

    def zone_damage(self, fight: Fight, zone: Effect, creature: Creature) -> float:
        outcome = zone_behind(fight, zone) if zone.kind is HARMFUL_ZONE else None
        return 0.0 if outcome is None else outcome.harm(fight, zone, cast(Sheet, creature))

    def spares_the_still(self, fight: Fight, zone: Effect) -> bool:
        outcome = zone_behind(fight, zone)
        return outcome is not None and outcome.spares_the_still()

    def aura_damage(self, fight: Fight, source: Creature, creature: Creature) -> float:
        total = 0.0
        for zone in fight.effects:
            outcome = zone_behind(fight, zone) if zone.source == source.index else None
            if outcome is not None and outcome.follows:
                total += self.zone_damage(fight, zone, creature)
        return total

    def zone_toll(self, fight: Fight, zone: Effect, creature: Creature, cells: i64) -> float:
        outcome = zone_behind(fight, zone) if zone.kind is HARMFUL_ZONE else None
        return 0.0 if outcome is None else outcome.toll(fight, zone, cast(Sheet, creature), cells)

    def portray(self, fight: Fight, creature: Creature, viewer: i64, portrait: Portrait) -> None:
        """Armour class shows as the share of a typical blow, of 10, that it turns away."""
        sheet = cast(Sheet, creature)
        weapon = self.main_weapon(fight, sheet)
        swings: i64 = 1
        for routine in sheet.routines:
            swings = max(swings, i64(len(routine.swings)))
        portrait.damage = 0.0
        if weapon is not None:
            for amount in weapon.damage:
                portrait.damage += mean_amount(amount, 0) * float(swings)
        armour = sheet.armour_class + total_of(fight, sheet, ARMOUR_CLASS)
        portrait.defence = float(max(0, armour - 10)) / 2.0
        portrait.reach = self.striking_range(fight, sheet)
        portrait.movement = movement_left(fight, sheet)
        portrait.main_actions = fight.get(sheet, ACTIONS) + count_bits(fight.get(sheet, SWINGS))
        portrait.minor_actions = fight.get(sheet, BONUS_ACTIONS) + fight.get(sheet, MOVE_ACTIONS)
        if fight.has_trait(sheet, HIDDEN) and is_secret_from(fight, sheet, viewer):
            portrait.movement = sheet.speed
            portrait.main_actions = portrait.minor_actions = 1
        portrait.reactions = fight.get(sheet, REACTIONS)
        portrait.special_actions = fight.get(sheet, LEGENDARY_POOL)
        reserves, first_pool = sheet.pooled, sheet.first_counter + len(sheet.powers)
        for field in range(first_pool, first_pool + len(sheet.pools)):
            reserves -= fight.get(sheet, field)
        portrait.reserves = float(reserves) / 8.0
        portrait.wear = min(1.0, float(fight.get(sheet, NONLETHAL)) / float(sheet.max_hp))
        portrait.initiative = fight.get(sheet, INITIATIVE)
        portrait.has_played = fight.get(sheet, PLAYED) != 0
        portrait.disabled = fight.has_trait(sheet, CANNOT_ACT)
        portrait.exposed = fight.has_trait(sheet, EXPOSED)
        for feature in sheet.on.portray.now(fight, sheet):
            feature.portray(fight, sheet, viewer, portrait)
