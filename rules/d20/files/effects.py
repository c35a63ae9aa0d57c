"""Effects as the engine's outcomes, and attacks, which both hold effects and are one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ...loading.data.names import fold
from ...loading.data.nodes import Node
from ...loading.data.values import MAX_AMOUNT, is_yes, tidy
from .. import parts
from ..parts import Outcome, Weapon
from ..sheet import DEXTERITY, MAX_SLOT_LEVEL, STRENGTH
from .measures import duration
from .modifiers import read_modifiers
from .owner import Owner, bits
from .power_schema import EffectEntry
from .schema import AttackEntry
from .vocabulary import ENDING, MOMENT, SHORT_ABILITIES

MAX_EFFECTS = 16

_ANYWHERE = "name tags"
_AIMED = "on_self largest most_hp only unless"
_LASTING = f"{_AIMED} modifiers rounds until when effects repeats_save ends save dc"
# Each verb's kind of outcome, and the keys that may go with it. The first that is given counts.
_VERBS = {
    "special": (parts.SPECIAL, " ".join(EffectEntry.model_fields)),
    "inflict": (parts.INFLICT, _LASTING),
    "modifiers": (parts.INFLICT, _LASTING),
    "zone": (parts.ZONE, "rounds until when difficult obscured follows"),
    "save": (parts.SAVE, f"{_AIMED} dc half effects success"),
    "damage": (parts.DAMAGE, f"{_AIMED} per_level nonlethal drains"),
    "heal": (parts.HEAL, f"{_AIMED} per_level"),
    "temporary_hp": (parts.TEMPORARY_HP, f"{_AIMED} per_level"),
    "attack": (parts.ATTACK, f"{_AIMED} half"),
    "cure": (parts.CURE, _AIMED),
    "push": (parts.PUSH, _AIMED),
    "pull": (parts.PULL, _AIMED),
    "grant": (parts.GRANT, _AIMED),
    "dispel": (parts.DISPEL, _AIMED),
    "teleport": (parts.TELEPORT, ""),
    "move": (parts.MOVE, "provokes"),
    "summon": (parts.SUMMON, "count pool rounds until"),
    "negate": (parts.NEGATE, ""),
    "reduce": (parts.REDUCE, "per_level"),
}


def read_effects(
    nodes: Sequence[Node], owner: Owner, in_save: bool = False, outermost: bool = False
) -> list[Outcome]:
    """What happens once, whoever is affected, belongs in the `outermost` list of a power."""
    if len(nodes) > MAX_EFFECTS:
        raise nodes[MAX_EFFECTS].error(f"over the limit of {MAX_EFFECTS} effects")
    outcomes = [read_effect(node, owner, in_save) for node in nodes]
    for node, outcome in zip(nodes, outcomes, strict=True):
        if parts.TELEPORT <= outcome.kind <= parts.SUMMON and not outermost:
            raise node.error(
                "`teleport`, `move`, `zone` and `summon` go in a power's own `effects`"
            )
    return outcomes


def read_effect(node: Node, owner: Owner, in_save: bool = False) -> Outcome:
    bare = isinstance(node.value, str)  # such as `negate`
    entry = EffectEntry.read(node.holding({node.value: node.holding(True)}) if bare else node)
    verb = next((verb for verb in _VERBS if entry.gives(verb)), None)
    if verb is None:
        raise node.error("an effect needs one of " + ", ".join(_VERBS))
    kind, options = _VERBS[verb]
    for key in entry.node.value:
        if key not in f"{verb} {options} {_ANYWHERE}".split():
            advice = ": start each with its own dash" if key in _VERBS else ""
            raise entry.error(key, f"`{key}` does not go with `{verb}`{advice}")
    outcome = Outcome(kind)
    outcome.name, outcome.tags = entry.name, owner.tags(entry.tags, owner.words.effect_tags)
    _set_reach(outcome, entry, owner)
    _set_amounts(outcome, entry, owner)
    _set_duration(outcome, entry, owner)
    _set_consequences(outcome, entry, owner, in_save)
    _set_rest(outcome, entry, owner)
    return outcome


def set_save(outcome: Outcome, save: Node, dc: Node | None, owner: Owner) -> None:
    outcome.save = save.read(owner.words.saves.find, "save")
    dc = dc or owner.dc
    if dc is None:
        raise save.error("this save needs a `dc`, or its creature a `spellcasting`")
    outcome.dc = owner.whole(dc, "dc", -100, 200)


def _set_reach(outcome: Outcome, entry: EffectEntry, owner: Owner) -> None:
    outcome.on_self, outcome.largest = entry.on_self, entry.largest
    outcome.most_hp = owner.number(entry, "most_hp", 0, 1, MAX_AMOUNT)
    outcome.only = [node.read(owner.words.traits.find)[0] for node in entry.only]
    outcome.unless = [node.read(owner.words.traits.find)[0] for node in entry.unless]


def _set_amounts(outcome: Outcome, entry: EffectEntry, owner: Owner) -> None:
    outcome.nonlethal, outcome.drains, outcome.half = entry.nonlethal, entry.drains, entry.half
    if entry.reduce and fold(tidy(entry.reduce.value)) in ("half", "moitie"):
        outcome.half = True
        return
    for key in ("damage", "heal", "temporary_hp", "reduce"):
        if entry.gives(key):
            nodes = entry.node.value[key].several()
            outcome.amounts = owner.amounts(nodes, key, entry.per_level, None)
            if not outcome.amounts:
                raise entry.error(key, f"`{key}` needs an amount")
            if key != "damage" and any(a.damage_type != parts.NO_TYPE for a in outcome.amounts):
                raise entry.error(key, f"`{key}` has no damage type")


def _set_duration(outcome: Outcome, entry: EffectEntry, owner: Owner) -> None:
    if entry.until is not None:
        outcome.until, outcome.rounds = entry.until, 1
    if entry.rounds:
        rounds = owner.read(entry.rounds, duration, "rounds")
        outcome.rounds = 1 if rounds.count else rounds.bonus
        outcome.rounds_dice = rounds if rounds.count else None
        if not outcome.rounds and entry.until is None:
            outcome.until = parts.SOURCE_ENDS
    outcome.repeats_save, outcome.ends = bits(entry.repeats_save, MOMENT), bits(entry.ends, ENDING)


def _set_consequences(outcome: Outcome, entry: EffectEntry, owner: Owner, in_save: bool) -> None:
    if entry.save:
        set_save(outcome, entry.save, entry.dc, owner)
    elif outcome.repeats_save and not in_save:
        raise entry.error("repeats_save", "`repeats_save` needs a `save`, here or around it")
    else:
        outcome.dc = owner.number(entry, "dc", 0, 1, 200)
    if outcome.kind == parts.INFLICT and not outcome.repeats_save:
        entry.refuse("save", "here only goes with `repeats_save`; put this in a save's `failure`")
    nested = entry.zone.several() if entry.zone and not is_yes(entry.zone.value) else entry.effects
    outcome.outcomes = read_effects(nested, owner, outcome.kind == parts.SAVE)
    outcome.otherwise = read_effects(entry.success, owner, True)
    outcome.when = bits(entry.when, MOMENT)
    if outcome.kind == parts.SAVE and not (outcome.outcomes or outcome.otherwise):
        raise entry.error("save", "a save needs the effects of its `failure`")
    if outcome.kind in (parts.ZONE, parts.INFLICT):
        if not outcome.outcomes:
            entry.refuse("when", "needs effects to apply")
        elif not outcome.when:
            outcome.when = parts.ON_TURN_START | (parts.ON_ENTERING if entry.zone else 0)


def _set_rest(outcome: Outcome, entry: EffectEntry, owner: Owner) -> None:
    if entry.special:
        outcome.name = entry.special.read(owner.words.specials.find)
    if condition := entry.inflict or entry.cure:
        outcome.condition = condition.read(owner.words.conditions.find)
    outcome.modifiers = read_modifiers(entry.modifiers, owner)
    if entry.attack:
        outcome.weapon = _weapon_of(entry.attack, owner)
    walks_its_speed = entry.move and (entry.move.value == "speed" or entry.move.value is True)
    for key in ("push", "pull", "teleport", "distance", *(() if walks_its_speed else ("move",))):
        outcome.distance = owner.cells(entry, key, outcome.distance, 1)
    outcome.provokes, outcome.follows = entry.provokes, entry.follows
    outcome.difficult, outcome.obscured = entry.difficult, entry.obscured
    if entry.zone and not (outcome.outcomes or entry.difficult or entry.obscured or entry.tags):
        raise entry.zone.error("a zone needs effects, `difficult` or `obscured`")
    if entry.gives("grant"):
        if not parts.AS_ACTION <= entry.grant <= parts.AS_MOVE_ACTION:
            raise entry.error("grant", "grant an action, bonus_action, reaction or move_action")
        outcome.use = entry.grant
    if entry.gives("negate") and not entry.negate:
        raise entry.error("negate", "this `negate` does nothing: leave it out")
    outcome.count = owner.number(entry, "count", 1, 0, 1000)
    outcome.count = owner.number(entry, "dispel", outcome.count, 0, MAX_SLOT_LEVEL)
    if entry.summon:
        if owner.summon is None:
            raise entry.summon.error("only a creature's power can summon")
        if not 1 <= outcome.count <= (entry.pool or outcome.count):
            raise entry.error("count", "count: must be at least 1, and at most the `pool`")
        outcome.creatures = owner.summon(entry.summon, entry.pool or outcome.count * owner.uses)


def _weapon_of(node: Node, owner: Owner) -> Weapon:
    """One of the sheet's own, or the power's: that one carries as far as the power does."""
    if not isinstance(node.value, dict):
        return node.read(owner.weapons.find)
    table = {"name": node.holding(owner.power or "Attack")} | AttackEntry.normalised(node)
    if owner.to_hit:
        table.setdefault("to_hit", owner.to_hit)
    if "reach" not in table and "range" not in table:
        table["range" if owner.range > 1 else "reach"] = node.holding(f"{owner.range or 1} cells")
    table.setdefault("spell", node.holding(owner.is_spell))
    return read_attack(node.holding(table), owner)


def read_attack(node: Node, owner: Owner) -> Weapon:
    entry, dialect = AttackEntry.read(node), owner.words.dialect
    others: list[int] = []
    damage = owner.amounts(entry.damage, "damage", entry.per_level, others)
    weapon = Weapon(entry.name, 0, damage)
    weapon.other_types = others
    _set_ranges(weapon, entry, owner)
    if not (entry.to_hit or dialect.to_hit):
        raise node.error(f"{entry.name} needs `to_hit`")
    usual = STRENGTH if weapon.reach else DEXTERITY
    modifier = owner.known[SHORT_ABILITIES[usual if entry.ability is None else entry.ability]]
    wielder = replace(owner, known=owner.known | {"ability": modifier})
    bonus = weapon.enhancement = owner.number(entry, "bonus", 0)
    weapon.to_hit = wielder.whole(entry.to_hit or node.holding(dialect.to_hit), "to_hit") + bonus
    if damage:
        final = dialect.flat_damage_is_final and not damage[0].dice.count
        damage[0].dice.bonus += bonus + (0 if entry.ability is None or final else modifier)
    for later in damage[1:]:
        later.extra |= dialect.later_dice_are_extra
    weapon.critical_from, weapon.critical_multiplier = entry.critical
    weapon.riders = read_effects(entry.on_hit, owner)
    weapon.nonlethal, weapon.natural = entry.nonlethal, entry.natural
    weapon.unarmed, weapon.spell = entry.unarmed, bool(entry.spell)
    weapon.tags = owner.tags(entry.tags, owner.words.attack_tags)
    if not (damage or weapon.riders or weapon.tags):
        raise node.error(f"{entry.name} needs `damage` or `on_hit`")
    return weapon


def _set_ranges(weapon: Weapon, entry: AttackEntry, owner: Owner) -> None:
    if entry.range:
        near, slash, far = tidy(entry.range.value).partition("/")
        if slash and "(" not in near:  # `80/320 ft`: the unit is that of both
            entry.refuse("long_range", "is already given after the slash")
            unit = "" if near.strip()[-1:].isalpha() else far.lstrip("0123456789., ")
            weapon.range = owner.length(entry.range.holding(f"{near} {unit}"), "range", 1)
            weapon.long_range = owner.length(entry.range.holding(far), "range", weapon.range)
        else:
            weapon.range = owner.length(entry.range, "range", 1)
            weapon.long_range = owner.cells(entry, "long_range", weapon.range, weapon.range)
    else:
        entry.refuse("long_range", "needs a `range`")
    weapon.reach = owner.cells(entry, "reach", 0 if entry.range else 1, 0 if entry.range else 1)
    weapon.least_reach = owner.cells(entry, "least_reach", 0)
    if weapon.least_reach > weapon.reach:
        raise entry.error("least_reach", "least_reach: must be within the `reach`")
