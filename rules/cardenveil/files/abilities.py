"""Abilities: what pays for one, when it is used, and whether the engine can aim it."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ...kernel.powers import ALLY, ANYONE, ENEMY, GROUND, SELF
from ...kernel.space.areas import AROUND, CIRCLE, Shape
from ...kernel.space.grid import MAX_SIDE
from ...language import Message
from ...loading.data.names import fold
from ...loading.data.values import distance, sized, whole
from ...loading.days.renewing import read_renewal
from ..book import SPELL_RANGE
from ..cards import ability_data as data
from ..cards.ability_data import Ability, Form
from ..characters.stats import SOCIAL, SPIRIT
from ..outcomes.outcome import (
    EVADES,
    LEAPS,
    NEEDS_AREA,
    NEGATES,
    ONCE,
    RUSHES,
    STRIKES,
    SUMMONS,
    Outcome,
)
from ..outcomes.phase import MAX_PHASE
from .costs import Cost, read_cost
from .power_schema import AbilityEntry, FormEntry
from .totems import ROLLS, check_feeding, check_roll_change
from .vocabulary import SHAPE, TRIGGER, suited
from .written import ANYWHERE, Owner, check_save, read_effects, read_if

MAX_VARIANTS = 7
MAX_COST = 100
MAX_EXTENT = 60
REACTIONS = (data.AS_REACTION, data.AS_LEGENDARY_REACTION)
LEGENDARY = (data.AS_LEGENDARY_ACTION, data.AS_LEGENDARY_REACTION)
_DECLARATIONS = (data.WHEN_ATTACKED, data.WHEN_ALLY_ATTACKED, data.WHEN_ENEMY_CASTS)
_OWN_MOMENTS = (data.AT_TURN_START, data.AT_TURN_END, data.WHEN_REACTED)
_AFTER_ATTACKS = (data.WHEN_DAMAGED, *range(data.WHEN_HIT, data.AT_TURN_START))


def read_ability(entry: AbilityEntry, use: int, owner: Owner, max_hp: int) -> Ability:
    cost = read_cost(entry.cost, entry.name)
    owner = replace(owner, uses=min(entry.uses or cost.uses or 1, 4), blocks=cost.blocks())
    outcomes = read_effects(entry.effects, owner, ANYWHERE, Message("an ability"))
    if not outcomes and entry.coating is None:
        raise entry.error("effects", "{name} needs `effects`", name=entry.name)
    check_save(entry, entry.half, outcomes)
    ability = Ability(entry.name, use, [], outcomes)
    ability.stat, ability.skill = entry.stat, entry.skill
    ability.save, ability.half, ability.dc = entry.save, entry.half, entry.dc
    ability.repeat, ability.concentration = entry.repeat, entry.concentration
    if entry.gives("phases"):
        phases = {node.read(whole(1, MAX_PHASE), "phases") for node in entry.phases}
        ability.phases = sum(1 << phase for phase in phases) or -1
    _set_price(ability, entry, cost)
    _set_trigger(ability, entry, max_hp)
    if not check_roll_change(ability, entry):
        _set_aim(ability, entry)
        _check_aim(ability, entry)
        _check_stunts(ability, entry)
    check_feeding(ability, entry)
    aimed = ability.forms[0].shape is None and ability.target <= ANYONE
    has_target = ability.trigger not in _OWN_MOMENTS if ability.is_triggered() else aimed
    ability.requires = read_if(entry, owner, has_target)
    return ability


def use_of(entry: AbilityEntry, is_trigger: bool) -> int:
    """Its `use`, else the action that its `cost` names. A trigger with a `when` is a reaction."""
    named = read_cost(entry.cost, entry.name).use
    if entry.gives("use"):
        if named not in (None, entry.use):
            raise entry.error("cost", "cost: names another action than `use` does")
        return entry.use
    if entry.when is not None and (named == data.AS_FREE_ACTION or (named is None and is_trigger)):
        return data.AS_AUTOMATIC if entry.when in _OWN_MOMENTS else data.AS_REACTION
    if named is None and is_trigger and entry.gives("cost"):
        return data.AS_FREE_ACTION
    return entry.use if named is None else named


def _set_price(ability: Ability, entry: AbilityEntry, cost: Cost) -> None:
    ability.tolls = cost.tolls
    ability.is_optional = ability.use == data.AS_AUTOMATIC and not entry.gives("use")
    if ability.use == data.AS_REACTION and entry.gives("cost") and not entry.gives("use"):
        ability.is_free = cost.use != data.AS_REACTION
    if cost.cards and entry.suit is None:
        ability.cost, ability.suit = cost.cards.read(_cost, "cost")
    elif entry.suit is not None:
        ability.suit = entry.suit
        ability.cost = cost.cards.read(whole(0, MAX_COST), "cost") if cost.cards else 0
    if ability.use in (data.AS_SCRIPT, data.AS_CONSUMABLE):
        entry.refuse("cost suit recharge", "does not apply to a scripted action or a consumable")
    if ability.use == data.AS_SCRIPT:
        entry.refuse("uses", "does not apply: a scripted action fires once")
    if ability.use not in LEGENDARY:
        entry.refuse("points", "only applies to a legendary action or reaction")
    if entry.recharge:
        entry.refuse("uses", "does not go with `recharge`: give one or the other")
    ability.uses, ability.recharge = entry.uses or cost.uses, entry.recharge or cost.recharge
    ability.points = entry.points
    if ability.uses and ability.recharge:
        raise entry.error("cost", "cost: give `uses` or `recharge`, not both")
    if ability.use == data.AS_CONSUMABLE:
        ability.uses = entry.uses or 1
    else:
        entry.refuse("coating", "only applies to a consumable")
    if entry.renews:
        if not ability.uses:
            entry.refuse("renews", "needs `uses`")
        ability.renewal = read_renewal(entry.renews)
    if entry.coating is not None:
        ability.coating = entry.coating
    spoken = ability.suit >= 0 and entry.stat in (SPIRIT, SOCIAL)
    ability.verbal = spoken if entry.verbal is None else entry.verbal


def _cost(value: Any) -> tuple[int, int]:
    cost, suit = suited(value, "`12 hearts`")
    return whole(0, MAX_COST)(cost), suit


def _set_trigger(ability: Ability, entry: AbilityEntry, max_hp: int) -> None:
    if ability.use != data.AS_REACTION:
        entry.refuse("true_reaction", "only applies to a reaction")
    ability.true_reaction = entry.true_reaction
    if ability.is_triggered():
        entry.refuse("at_hp at_round", "only applies to a scripted action")
        entry.refuse("repeat variants", "does not apply to a reaction or an automatic ability")
        if ability.use == data.AS_AUTOMATIC:
            what, own = Message("an automatic ability"), [*_OWN_MOMENTS]
        else:
            what, own = Message("a reaction"), [*_DECLARATIONS, data.WHEN_ENEMY_LEAVES]
            own += [data.WHEN_ENEMY_ACTS, *(ROLLS if ability.use == data.AS_REACTION else ())]
        own += _AFTER_ATTACKS
        if entry.when is None or entry.when not in own:
            names = [name for name in TRIGGER.listed() if TRIGGER.find(name) in own]
            raise entry.error(
                "when", "{what} needs `when`: {names}", what=what, names=", ".join(names)
            )
        ability.trigger = entry.when
    elif ability.use == data.AS_SCRIPT:
        entry.refuse("variants", "does not apply to a scripted action")
        cues = sum(map(entry.gives, ("when", "at_hp", "at_round")))
        if cues != 1 or entry.when not in (None, data.WHEN_ALLY_FALLS, data.WHEN_SLAIN):
            raise entry.error(
                "when",
                "a scripted action needs one of `at_hp`, `at_round`, `when: ally_falls` "
                "and `when: slain`",
            )
        if entry.when is not None:
            ability.trigger = entry.when
        elif entry.at_hp is not None:
            ability.trigger, ability.threshold = data.AT_HIT_POINTS, entry.at_hp.of(max_hp)
            if not ability.threshold:
                raise entry.error("at_hp", "for 0 hit points, write `when: slain`")
        else:
            ability.trigger, ability.threshold = data.AT_ROUND, entry.at_round
    else:
        entry.refuse(
            "when at_hp at_round",
            "only applies to a reaction, an automatic ability or a scripted action",
        )
    if ability.nature & NEGATES and (
        ability.use not in REACTIONS or ability.trigger not in _DECLARATIONS
    ):
        raise entry.error(
            "effects", "only a reaction to attacked, ally_attacked or enemy_casts can `negate`"
        )


def _check_stunts(ability: Ability, entry: AbilityEntry) -> None:
    if ability.nature & EVADES and ability.trigger == data.WHEN_ENEMY_CASTS:
        raise entry.error("when", "`evade` answers attacked or ally_attacked")
    if ability.nature & RUSHES:
        if any(each.shape and each.shape.form != data.FULL_LINE.form for each in ability.forms):
            raise entry.error("area", "`rush` needs a line")


def _set_aim(ability: Ability, entry: AbilityEntry) -> None:
    shape = entry.area.read(_shape, "area") if entry.area else None
    ability.target = _usual_target(ability, entry, shape) if entry.target is None else entry.target
    ability.forms = [_form(ability, entry, entry.range, shape, "")]
    if len(entry.variants) > MAX_VARIANTS:
        raise entry.error("variants", "the limit is {limit} variants", limit=MAX_VARIANTS)
    for node in entry.variants:
        variant = FormEntry.read(node)
        if not variant.area and variant.range is None:
            raise node.error("a variant needs another `range` or `area`")
        if variant.area and shape is None:
            raise variant.error("area", "a variant can only reshape an ability that has an `area`")
        if any(fold(form.name) == fold(variant.name) for form in ability.forms):
            raise variant.error(
                "name", "there are two variants named {name}", name=repr(variant.name)
            )
        own_shape = variant.area.read(_shape, "area") if variant.area else shape
        reach = entry.range if variant.range is None else variant.range
        ability.forms.append(_form(ability, variant, reach, own_shape, variant.name))


def _form(
    ability: Ability, entry: FormEntry, reach: int | None, shape: Shape | None, name: str
) -> Form:
    leaps = ability.nature & LEAPS
    if leaps or ability.target == GROUND or (shape and shape.form == CIRCLE):
        if reach == 0:
            raise entry.error("range", "range: must be at least 1 m to choose a cell")
        if leaps and shape and shape.form != AROUND:
            raise entry.error("area", "a leap's area is an aura, centred on where it lands")
        return Form(name, reach or SPELL_RANGE, shape)
    if shape:
        entry.refuse("range", "does not apply to an area that starts from the user; resize that")
        return Form(name, 0, shape)
    if ability.target == SELF:
        entry.refuse("range", "does not apply when the target is self")
    elif ability.trigger in (data.WHEN_HITTING, data.WHEN_MISSING, data.WHEN_FELLING):
        if ability.target == ENEMY and ability.attack is None and reach is None:
            return Form(name, MAX_SIDE, None)  # as far as its own attack carried
    return Form(name, reach or 0, None)


def _shape(value: Any) -> Shape:
    """One of the book's six, or one resized: `aura 2 m`, `cone 12 m`."""
    parts = sized(value)
    if value in SHAPE or parts is None:
        return SHAPE.find(value)
    model = SHAPE.find(parts[0])
    return Shape(model.rule, model.form, distance(1, MAX_EXTENT)(parts[1]))


def _aimed(ability: Ability) -> list[Outcome]:
    return [each for each in ability.outcomes if not each.nature & ONCE and not each.on_self]


def _usual_target(ability: Ability, entry: AbilityEntry, shape: Shape | None) -> int:
    if shape:
        return ANYONE
    if any(each.is_for_enemies() for each in _aimed(ability)):
        return ENEMY
    if ability.use in REACTIONS:
        if ability.trigger == data.WHEN_ENEMY_CASTS and ability.nature & NEGATES:
            return ENEMY
        return ALLY if ability.trigger == data.WHEN_ALLY_ATTACKED else SELF
    if ability.nature & LEAPS or (ability.nature & SUMMONS and not _aimed(ability)):
        return GROUND
    return ALLY if entry.range is not None else SELF


def _check_aim(ability: Ability, entry: AbilityEntry) -> None:
    target, shape = ability.target, ability.forms[0].shape
    if shape and target in (SELF, GROUND):
        raise entry.error("target", "with an `area`, the target is enemy, ally or anyone")
    if not shape and ability.nature & NEEDS_AREA:
        raise entry.error("effects", "a zone needs the ability to have an `area`")
    if target == GROUND:
        if _aimed(ability):
            raise entry.error(
                "target",
                "the ground cannot be affected: add an `area`, or `on_self` to the effects",
            )
        if not ability.nature & (LEAPS | SUMMONS):
            raise entry.error("target", "only a leap or a summons is aimed at the ground")
    if ability.nature & LEAPS and not shape and target not in (GROUND, ENEMY):
        raise entry.error("target", "a leap is aimed at the ground or at an enemy")
    if target == SELF and ability.nature & STRIKES:
        raise entry.error("target", "an attack cannot be aimed at self")
    if ability.use in REACTIONS:
        if shape and shape.form != AROUND:
            raise entry.error("area", "a reaction is not aimed: its area can only be an aura")
        if not shape and target in (ANYONE, GROUND):
            raise entry.error("target", "a reaction's target is enemy, ally or self")
        if not shape and target == ALLY and ability.trigger != data.WHEN_ALLY_ATTACKED:
            raise entry.error("target", "only a reaction to ally_attacked has an ally as target")
