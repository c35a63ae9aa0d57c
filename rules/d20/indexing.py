"""What is worked out about sheets and powers once per scenario."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64

from ..kernel.powers import ALLY, ENEMY, SELF
from ..kernel.space.areas import CONE, NARROW_CONE, Shape
from ..kernel.space.grid import WALL
from ..kernel.state.bits import bit
from .appraisal import grows
from .context import Context
from .modifiers import ENCHANTED, qualities_in
from .outcomes.lasting import Lasting
from .outcomes.outcome import CHOOSY, MOVES, ON_GROUND, Outcome
from .outcomes.places.steering import MoveZone
from .outcomes.places.zone import Zone
from .outcomes.save import Save
from .parts import (
    AS_AUTOMATIC,
    AT_TURN_START,
    NO_TRIGGER,
    WHEN_DAMAGED,
    WHEN_ENEMY_LEAVES,
    Power,
    Weapon,
)
from .powers.manners import offer_types
from .round.actions import Action
from .round.windows import window_for
from .sheet import MAX_SLOT_LEVEL, Sheet, slot_pool


def index_sheet(rules: Context, sheet: Sheet, offered: list[list[Action]]) -> None:
    """`offered` lists, for each window, the actions that the rulings allow."""
    first_pool: int = sheet.first_counter + len(sheet.powers)
    sheet.pool_fields = {pool: first_pool + place for place, pool in enumerate(sheet.pools)}
    sheet.pooled = sum(sheet.pools.values())
    slots = [slot_pool(level) for level in range(MAX_SLOT_LEVEL + 1)]
    sheet.slot_fields = vec[i64]([sheet.pool_fields.get(pool, 0) for pool in slots])
    sheet.slot_counts = vec[i64]([sheet.pools.get(pool, 0) for pool in slots])
    sheet.swings = [swing for routine in sheet.routines for swing in routine.swings]
    sheet.type_names = [rule.name.lower() for rule in rules.damage_types]
    sheet.style_names = rules.style_names

    for modifier in sheet.modifiers:
        sheet.modified |= bit(modifier.stat)
    rules.modified |= sheet.modified
    for weapon in sheet.weapons:
        _index_weapon(rules, weapon)
        sheet.longest_reach = max(sheet.longest_reach, weapon.reach)
        riders = Power(weapon.name, AS_AUTOMATIC, weapon.riders)
        riders.qualities = weapon.qualities
        _index_power(rules, riders)
    opening = Power("opening", AS_AUTOMATIC, sheet.opening)
    opening.target = SELF
    _index_power(rules, opening)
    stamp: i64 = first_pool + len(sheet.pools)
    for power in sheet.powers:
        _index_power(rules, power)
        if power.use != AS_AUTOMATIC and not power.manners:
            offer_types(power, sheet.type_names)
        giver = power.granted_by
        if giver is not None and giver.serial >= 0 and rules.owners[giver.serial] in sheet.powers:
            power.is_upheld = rules.owners[giver.serial].concentration
        if power.is_stamped() and not power.stamp:  # its forms share its powers
            power.stamp, stamp = stamp, stamp + 1
        if power.trigger >= AT_TURN_START or power.trigger == WHEN_DAMAGED:
            if power.use == AS_AUTOMATIC or power.trigger != WHEN_DAMAGED:
                sheet.triggers |= bit(power.trigger)
        elif power.use == AS_AUTOMATIC:
            sheet.reflexes |= bit(window_for(power.trigger))
        if power.trigger == WHEN_ENEMY_LEAVES:
            sheet.longest_reach = max(sheet.longest_reach, power.range)
    list_actions(sheet, offered)


def list_actions(sheet: Sheet, offered: list[list[Action]]) -> None:
    sheet.actions = [_known(sheet, window, actions) for window, actions in enumerate(offered)]


def index_zones(rules: Context) -> None:
    """Once every sheet has been indexed."""
    for outcome, power in zip(rules.outcomes, rules.owners, strict=True):
        if isinstance(outcome, Lasting) and outcome.bound_to is not None:
            rules.has_auras = True
        if isinstance(outcome, Zone):
            rules.alters_map = rules.alters_map or any(kind.terrain for kind in outcome.kinds)
            power.bars = power.bars or any(kind.terrain == WALL for kind in outcome.kinds)
            power.body = max(power.body, outcome.side if outcome.is_a_thing else i64(0))
    for outcome, power in zip(rules.outcomes, rules.owners, strict=True):
        granter = power.granted_by
        parent = power if granter is None else rules.owners[granter.serial]
        if isinstance(outcome, Lasting) and outcome.stays_inside and outcome.bound_to is None:
            outcome.bound_to, rules.has_auras = parent.first(Zone), True
        if isinstance(outcome, MoveZone):
            power.body, power.area_per_level = parent.body, parent.area_per_level
            if power.shape is not None:
                outcome.carried = [each for each in parent.outcomes if isinstance(each, Zone)]


def _known(sheet: Sheet, window: int, actions: list[Action]) -> vec[Action]:
    return vec[Action]([each for each in actions if each.known_to(sheet, window)])


def _index_weapon(rules: Context, weapon: Weapon) -> None:
    weapon.qualities |= qualities_in(weapon.tags) | (ENCHANTED if weapon.enhancement > 0 else 0)
    if weapon.spell:
        weapon.qualities |= rules.spell_qualities


def _index_power(rules: Context, power: Power) -> None:
    if power.spell or "magical" in power.tags:
        power.qualities |= rules.spell_qualities
    shape = power.shape
    if shape is not None:
        form = NARROW_CONE if shape.form == CONE and rules.narrow_cones else shape.form
        fitted = power.shape = Shape(shape.rule, form, shape.extent)
        fitted.long_diagonals = rules.long_diagonals
        fitted.height = shape.height
        fitted.width = power.tags.get("width", 1)
    if len(power.outcomes) > 1 and power.target != SELF and power.trigger == NO_TRIGGER:
        power.moves_first = power.outcomes[0].nature & MOVES != 0
    power.cast_at = 0 if power.slotted else power.tags.get("cast_at", 0)
    power.scales = power.scales or power.concentration_up_to < MAX_SLOT_LEVEL
    power.scales = (
        power.scales or power.count_per_level + power.area_per_level > 0 or grows(power.outcomes)
    )
    for outcome in power.outcomes:
        _number(rules, power, outcome, None)
        if not outcome.on_self and power.target != ALLY and power.target != SELF:
            power.hostile = power.hostile or power.target == ENEMY or outcome.hostile()
        power.marks_ground = power.marks_ground or outcome.nature & ON_GROUND != 0


def _number(rules: Context, power: Power, outcome: Outcome, save: Save | None) -> None:
    if outcome.serial < 0:
        outcome.serial = len(rules.outcomes)
        rules.outcomes.append(outcome)
        rules.owners.append(power)
    if save is not None:
        outcome.enclose(save.save, save.dc)
    power.is_choosy = power.is_choosy or outcome.nature & CHOOSY != 0
    if isinstance(outcome, Lasting):
        rules.endings |= outcome.ends
        rules.hears_endings = rules.hears_endings or outcome.leaves_a_trace()
    for modifier in outcome.bestows():
        rules.modified |= bit(modifier.stat)
    inner = outcome.inner()
    for weapon in outcome.arms():
        _index_weapon(rules, weapon)
        inner = inner + weapon.riders
    for each in inner:
        _number(rules, power, each, outcome if isinstance(outcome, Save) else save)
