"""Powers and spells: what pays for one, when it is used, and how it is aimed."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any

from ...kernel.powers import ALLY, ANYONE, ENEMY, GROUND, SELF
from ...kernel.space.areas import Shape
from ...loading.data.names import Names, fold
from ...loading.data.nodes import Node
from ...loading.data.values import sized, tidy
from ...loading.days.renewing import read_renewal
from ...loading.errors import BadValue, shown
from .. import parts
from ..outcomes.attack import MakeAttack
from ..outcomes.outcome import ANSWERS, AT_ENEMIES, MOVES, ON_GROUND, RESISTIBLE, within
from ..outcomes.save import Save
from ..parts import Outcome, Power
from ..sheet import MAX_SLOT_LEVEL, slot_pool
from ..space.shapes import shape
from .effects import read_effects
from .measures import length
from .owner import Owner, bits
from .power_schema import HazardEntry, PowerEntry, ResistedEntry
from .requirements import read_requirement
from .vocabulary import SHAPE
from .written import Written

MAX_EXTENT = 60
MAX_TARGETS = 20

_SIZE_FIRST = re.compile(r"([\d.,]+[ -]?[^\s-]*)(?:[ -]radius)?[ -](\S+)")


def read_power(entry: PowerEntry, owner: Owner, pools: dict[str, int], is_spell: bool) -> Power:
    is_spell = (is_spell or entry.gives("level")) if entry.spell is None else entry.spell
    owner = replace(owner, known=owner.known | {"spell_level": entry.level})
    if entry.ability is not None:
        owner = owner.casting_with(entry.ability, entry.node)
    slots = [level for level in range(MAX_SLOT_LEVEL + 1) if slot_pool(level) in pools]
    owner = replace(owner, slots=tuple(slots))
    owner = replace(owner, to_hit=entry.to_hit or owner.to_hit)
    uses = owner.number(entry, "uses", 0, 1, 1000)
    touch = entry.range and fold(tidy(entry.range.value)) in ("touch", "contact")
    reach = 1 if touch else owner.cells(entry, "range", 1)
    owner = replace(owner, power=entry.name, is_spell=is_spell, range=reach, uses=min(uses or 1, 4))
    use = parts.AS_REACTION if entry.when and not entry.gives("use") else entry.use
    power = _power(entry, parts.AS_AUTOMATIC if entry.when == parts.WHEN_SLAIN else use, owner)
    power.spell, power.level, power.range, power.uses = is_spell, entry.level, reach, uses
    power.concentration, power.distinct = entry.concentration, entry.distinct
    power.concentration_up_to = entry.concentration_up_to
    power.count = owner.number(entry, "count", 1, 1, MAX_TARGETS)
    power.count_per_level = entry.count_per_level
    if more := {key: node for key in ("cast_at", "group") if (node := getattr(entry, key))}:
        power.tags |= owner.tags(entry.node.holding(more), owner.words.power_tags)
    power.chain = owner.cells(entry, "chain", 0, 1)
    _set_price(power, entry, pools)
    _set_trigger(power, entry, owner)
    _set_aim(power, entry, owner)
    for outcome in power.outcomes:
        outcome.check(power, Written(entry.node, "effects", owner))
    return power


def read_granted(pools: dict[str, int], node: Node, giver: Owner) -> Power:
    """It has the level, the DC and the magic of the power that grants it, and takes no slot."""
    usual = {"name": giver.power, "level": giver.known["spell_level"], "spell": giver.is_spell}
    table = {key: node.holding(value) for key, value in (usual | {"slotted": False}).items()}
    entry = PowerEntry.read(node.holding(table | PowerEntry.normalised(node)))
    return read_power(entry, replace(giver, grant=None), pools, giver.is_spell)


def read_hazard(entry: HazardEntry, cells: list[int], owner: Owner) -> Power:
    power = _power(entry, parts.AS_HAZARD, replace(owner, power=entry.name))
    if any(each.nature & (MOVES | ANSWERS) for each in within(power.outcomes)):
        raise entry.error("effects", "a hazard cannot move, summon or react")
    power.target, power.cells = ANYONE, cells
    power.first_round, power.period = entry.at_round, entry.every
    return power


def _power(entry: ResistedEntry, use: int, owner: Owner) -> Power:
    """A `save` beside the effects resists all those that fall on the targets."""
    owner = replace(owner, dc=entry.dc or owner.dc)
    outcomes = read_effects(entry.effects, owner, entry.save is not None, outermost=True)
    if not outcomes:
        raise entry.error("effects", "{name} needs `effects`", name=entry.name)
    if entry.save:
        save, written = Save(), Written(entry.node, "save", owner)
        save.save, save.dc, save.half = written.save(), written.dc(), entry.half
        save.outcomes = _aimed(outcomes) + [each for each in outcomes if each.nature & RESISTIBLE]
        if not save.outcomes:
            raise entry.error("save", "`save` has nothing to resist; a zone holds its own")
        outcomes[outcomes.index(save.outcomes[0])] = save
        outcomes = [each for each in outcomes if each not in save.outcomes]
    else:
        entry.refuse("half", "needs a `save`")
    power = Power(entry.name, use, outcomes)
    power.tags = owner.tags(entry.tags, owner.words.power_tags)
    return power


def _aimed(outcomes: list[Outcome]) -> list[Outcome]:
    return [each for each in outcomes if each.is_aimed()]


def _set_price(power: Power, entry: PowerEntry, pools: dict[str, int]) -> None:
    if entry.recharge:
        entry.refuse("uses", "does not go with `recharge`: give one or the other")
    if entry.renews:
        if not (power.uses or entry.recharge):
            entry.refuse("renews", "needs `uses`; for a pool, it goes on the sheet")
        power.renewal = read_renewal(entry.renews)
    power.recharge, power.once_per_round = entry.recharge, entry.once_per_round
    power.points, power.once_per_turn = entry.points, entry.once_per_turn
    if entry.pool:
        power.pool = entry.pool.read(Names("pool", [(name, [name]) for name in pools]).find)
    elif power.use != parts.AS_LEGENDARY_ACTION:
        entry.refuse("points", "needs a `pool`, or a legendary action")
    otherwise_paid = power.uses or power.recharge or power.pool or power.use == parts.AS_LAIR_ACTION
    usual = power.spell and power.level > 0 and not otherwise_paid
    power.slotted = usual if entry.slotted is None else entry.slotted
    levels = range(power.level, MAX_SLOT_LEVEL + 1)
    if power.slotted and not any(slot_pool(level) in pools for level in levels):
        template = (
            "{name} needs a slot of level {level} or above in `spellcasting`, or `uses`, or "
            "`slotted: no` to be cast at will"
        )
        raise entry.error("level", template, name=power.name, level=power.level)


def _set_trigger(power: Power, entry: PowerEntry, owner: Owner) -> None:
    power.trigger, power.needs = entry.when, bits(entry.needs_, owner.words.circumstances)
    if not power.trigger:
        entry.refuse("needs", "only goes with `when`")
        if power.use == parts.AS_REACTION:
            raise entry.error("use", "a reaction needs `when`, such as attacked, hit or damaged")
    if power.use == parts.AS_AUTOMATIC and not power.trigger:
        raise entry.error(
            "when", "an automatic power needs `when`, such as turn_start, hitting or slain"
        )
    requires = read_requirement(entry.if_, power.tags, owner)
    if power.trigger > parts.WHEN_SLAIN:
        entry.refuse("needs", "does not go with this `when`: use `if`")
    if requires and requires.needs_target() and not power.trigger:
        power.requires_of_target = requires
    else:
        power.requires = requires


def _set_aim(power: Power, entry: PowerEntry, owner: Owner) -> None:
    if entry.area:
        power.shape = owner.read(entry.area, lambda value: _shape(value, owner), "area")
    if power.shape is None:
        entry.refuse("height area_per_level at_most merged", "needs an `area`")
    elif entry.height:
        flat = fold(tidy(entry.height.value)) in ("ground", "sol")
        power.shape.height = 0 if flat else owner.length(entry.height, "height", 1)
    power.area_per_level = owner.cells(entry, "area_per_level", 0)
    power.at_most, power.merged = entry.at_most, entry.merged
    if owner.grant is not None:
        entry.refuse("from_zone", "only goes in a power that is granted")
    power.from_zone = entry.from_zone
    power.target = _usual_target(power, entry) if entry.target is None else entry.target
    if power.shape and power.target in (SELF, GROUND):
        raise entry.error("target", "with an `area`, the target is enemy, ally or anyone")
    if power.target == GROUND and _aimed(power.outcomes):
        raise entry.error(
            "target", "the ground cannot be affected: add an `area`, or `on_self` to the effects"
        )
    attack = power.first(MakeAttack)
    if attack and not entry.range:
        power.range = max(attack.weapon.reach, attack.weapon.long_range)


def _shape(value: Any, owner: Owner) -> Shape:
    """`cone 15 ft`, or as the books have it, `15-foot cone`."""
    reverse = _SIZE_FIRST.fullmatch(tidy(value))
    named = (reverse[2], reverse[1].replace("-", " ")) if reverse else sized(value)
    if named is None:
        raise BadValue(
            "expected a shape and its size, such as `cone 15 ft`, not {value}", value=shown(value)
        )
    return shape(SHAPE.find(named[0]), length(owner.words.dialect.unit, 1, MAX_EXTENT)(named[1]))


def _usual_target(power: Power, entry: PowerEntry) -> int:
    aimed = _aimed(power.outcomes)
    if power.shape:
        return ANYONE
    if any(each.nature & AT_ENEMIES for each in aimed) or power.trigger == parts.WHEN_ENEMY_CASTS:
        return ENEMY
    if power.trigger in (parts.WHEN_ALLY_ATTACKED, parts.WHEN_ALLY_HIT):
        return ALLY
    if not aimed and any(each.nature & ON_GROUND for each in power.outcomes):
        return GROUND
    return ALLY if entry.range and aimed else SELF
