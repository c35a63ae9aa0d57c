"""An ability's effects, as the engine's outcomes."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from ...kernel.state.catalog import EffectKind
from ...kernel.state.scenario import Creature
from ...language import Message
from ...loading.data.entries import Entry
from ...loading.data.names import Names, fold
from ...loading.data.nodes import Node
from ...loading.data.values import dice, quantity, tidy
from ...loading.errors import BadValue, shown
from ..attacks.damage_types import NO_TYPE
from ..attacks.weapons import Weapon
from ..cards import ability_data as data
from ..cards.ability_data import Outcome
from ..conditions.forced import PULLED, PUSHED
from ..conditions.kinds import INSTANT, TAKES_STAT, lasting
from .power_schema import EffectEntry, SaveEntry, ZoneEntry
from .vocabulary import DAMAGE_TYPE, WEAPON_NAMES

MAX_EFFECTS = 16
MAX_MULTIPLIER = 20

# Each verb's kind of outcome, and the keys that may go with it.
_VERBS = {
    "damage": (data.DAMAGE, "type on_self"),
    "heal": (data.HEAL, "on_self"),
    "attack": (data.ATTACK, "type"),
    "inflict": (data.INFLICT, "turns stat on_self"),
    "push": (data.INFLICT, ""),
    "pull": (data.INFLICT, ""),
    "cure": (data.CURE, "on_self"),
    "enchant": (data.ENCHANT, "type turns on_self"),
    "extra_reactions": (data.EXTRA_REACTIONS, "turns on_self"),
    "mark": (data.MARK, "turns"),
    "draw": (data.DRAW, "on_self"),
    "regain": (data.REGAIN, "on_self"),
    "leap": (data.LEAP, ""),
    "zone": (data.LAY_ZONE, "turns"),
    "summon": (data.SUMMON, "count pool"),
    "negate": (data.NEGATE, ""),
    "phase": (data.NEXT_PHASE, ""),
}
ANY_VERB = " ".join(_VERBS)
IN_A_ZONE = "damage heal inflict cure"
_FROM_A_MARK = "heal inflict cure enchant extra_reactions draw regain"

_TIMES = re.compile(r"([\d.,]+) ?[x×*] ?(.*)|[x×*] ?([\d.,]+) ?(.*)", re.IGNORECASE)
_AMOUNT = re.compile(
    r"(raw(?: value)?|valeur brute|\d* ?d ?\d+(?: ?[+-] ?\d+)?|\d+(?![\d.,])) ?(.*)", re.IGNORECASE
)
_ANY_WEAPON = ("weapon", "arme", "weapondamage", "degatsdebase")


@dataclass
class Owner:
    """What effects may refer to. `summon(sheet, count)` gives that many spare creatures."""

    conditions: Names[EffectKind]
    weapons: list[Weapon] = field(default_factory=list)
    summon: Callable[[Node, int], list[Creature]] | None = None
    uses: int = 1


def read_effects(nodes: Sequence[Node], owner: Owner, verbs: str, where: str) -> list[Outcome]:
    """`verbs` are those that the engine can honour `where` these effects are."""
    if len(nodes) > MAX_EFFECTS:
        raise nodes[MAX_EFFECTS].error("over the limit of {limit} effects", limit=MAX_EFFECTS)
    outcomes = []
    for node in nodes:
        bare = isinstance(node.value, str)  # such as `leap`
        entry = EffectEntry.read(node.holding({node.value: node.holding(True)}) if bare else node)
        given = [verb for verb in _VERBS if entry.gives(verb)]
        if len(given) != 1:
            raise node.error(
                Message(
                    "this effect has both `{given}` and `{other}`: start each with its own dash",
                    given=given[0],
                    other=given[1],
                )
                if given
                else Message("an effect needs one of {verbs}", verbs=", ".join(verbs.split()))
            )
        verb = given[0]
        if verb not in verbs.split():
            raise node.error(
                "{where} cannot `{verb}`; it can {verbs}",
                where=where,
                verb=verb,
                verbs=", ".join(verbs.split()),
            )
        kind, options = _VERBS[verb]
        for key in entry.node.value:
            if key != verb and key not in options.split():
                raise entry.error(key, "`{key}` does not go with `{verb}`", key=key, verb=verb)
        if verbs != ANY_VERB:
            entry.refuse("on_self", "does not apply in {where}", where=where)
        outcome = Outcome(kind)
        outcome.on_self, outcome.turns = entry.on_self, entry.turns
        _fill(outcome, verb, entry, owner)
        outcomes.append(outcome)
    return outcomes


def check_save(entry: SaveEntry, outcomes: list[Outcome]) -> None:
    if entry.half and entry.save is None:
        raise entry.error("half", "`half` needs a `save`")
    kinds = {outcome.kind for outcome in outcomes if not outcome.on_self}
    if entry.half and not kinds & {data.DAMAGE, data.ATTACK}:
        raise entry.error("half", "`half` needs damage to halve")
    if not entry.half and not kinds & {data.DAMAGE, data.INFLICT, data.MARK}:
        entry.refuse("save", "has nothing to resist: an attack needs `half`, a zone its own `save`")


def hexed_stat(entry: Entry, condition: EffectKind, stat: int | None) -> int:
    if not lasting(condition).quirks & TAKES_STAT:
        entry.refuse("stat", "only goes with the hexed condition")
    elif stat is None:
        raise entry.node.error("hexed needs the characteristic that it hinders, as `stat`")
    return stat or 0


def _fill(outcome: Outcome, verb: str, entry: EffectEntry, owner: Owner) -> None:
    node: Node = entry.node.value[verb]
    if verb in ("damage", "heal", "enchant"):
        node.read(lambda value: _amount(outcome, value), verb)
        _type(outcome, verb, entry)
    elif verb == "attack":
        node.read(lambda value: _attack(outcome, value, owner.weapons), verb)
        _type(outcome, verb, entry)
    elif verb in ("inflict", "cure"):
        outcome.condition = condition = node.read(owner.conditions.find)
        if condition.traits & INSTANT:
            if verb == "cure":
                raise node.error(
                    "{rule} is over at once: there is nothing to cure", rule=condition.rule.id
                )
            entry.refuse(
                "turns", "does not apply to {rule}, which is over at once", rule=condition.rule.id
            )
        if verb == "inflict":
            outcome.hexed_stat = hexed_stat(entry, condition, entry.stat)
    elif verb in ("push", "pull"):
        outcome.condition = (PUSHED if entry.push else PULLED).kind
        outcome.distance = entry.push or entry.pull
    elif verb in ("extra_reactions", "draw", "phase"):
        outcome.count = entry.extra_reactions or entry.draw or entry.phase
    elif verb == "regain":
        outcome.payer = entry.regain
    elif verb == "mark":
        outcome.outcomes = read_effects(entry.mark, owner, _FROM_A_MARK, "a mark's reward")
        if not outcome.outcomes:
            raise node.error("a mark needs the effects that it pays out")
    elif verb == "zone":
        _zone(outcome, entry, ZoneEntry.read(node), owner)
    elif verb == "summon" and owner.summon:
        outcome.count = entry.count
        if 0 < entry.pool < entry.count:
            raise entry.error(
                "pool", "pool: must be at least the `count`, {count}", count=entry.count
            )
        outcome.creatures = owner.summon(node, entry.pool or entry.count * owner.uses)
    elif not entry.leap and not entry.negate:
        raise node.error("this `{verb}` does nothing: leave it out", verb=verb)


def _zone(outcome: Outcome, effect: EffectEntry, zone: ZoneEntry, owner: Owner) -> None:
    outcome.outcomes = read_effects(zone.effects, owner, IN_A_ZONE, Message("a zone"))
    if not outcome.outcomes:
        if not zone.difficult and not zone.obscured:
            raise zone.node.error("a zone needs `effects`, `difficult` or `obscured`")
        zone.refuse("save once", "needs the zone to have `effects`")
    check_save(zone, outcome.outcomes)
    if zone.gives("turns"):
        effect.refuse("turns", "is already given inside the zone")
        outcome.turns = zone.turns
    outcome.save, outcome.half, outcome.once = zone.save, zone.half, zone.once
    outcome.difficult, outcome.obscured = zone.difficult, zone.obscured


def _multiplied(outcome: Outcome, value: Any) -> str:
    """Take a leading `1.5 x` into the outcome, and return what follows."""
    match = _TIMES.fullmatch(tidy(value))
    if match is None:
        return tidy(value)
    halves = 2 * quantity(match[1] or match[3])[0]
    if halves.denominator != 1 or not 1 <= halves <= 2 * MAX_MULTIPLIER:
        raise BadValue("a multiplier goes by halves, from 0.5 to {limit}", limit=MAX_MULTIPLIER)
    outcome.halves = int(halves)
    return match[2] or match[4] or ""


def _amount(outcome: Outcome, value: Any) -> None:
    match = _AMOUNT.fullmatch(_multiplied(outcome, value))
    if match is None or match[2][:1] in ("+", "-"):
        raise BadValue(
            "expected such as `2d6+3 fire` or `1.5 x raw fire`, not {value}", value=shown(value)
        )
    if match[1][0].lower() not in "rv":
        outcome.dice = dice(match[1])
    if match[2]:
        outcome.damage_type = DAMAGE_TYPE.find(re.sub("^(de |d['’])", "", match[2]))


def _attack(outcome: Outcome, value: Any, weapons: list[Weapon]) -> None:
    if value is True:
        return
    if not tidy(value):
        raise BadValue("expected such as `weapon` or `1.5 x bite`, not {value}", value=shown(value))
    name = _multiplied(outcome, value)
    if name and fold(name) not in _ANY_WEAPON:
        carried = Names("carried weapon", [(at, [each.name]) for at, each in enumerate(weapons)])
        for at, weapon in enumerate(weapons):
            for row, names in WEAPON_NAMES:
                if row.rule is weapon.rule:
                    carried.add(at, weapon.name, *names)
        carried.add(-1, "weapon")
        outcome.weapon = carried.find(name)


def _type(outcome: Outcome, verb: str, entry: EffectEntry) -> None:
    if outcome.damage_type != NO_TYPE:
        entry.refuse("type", "is already given after the amount")
        if verb == "heal":
            raise entry.error(verb, "healing has no damage type")
    elif entry.type is not None:
        outcome.damage_type = entry.type
    elif verb in ("damage", "enchant"):
        raise entry.error(
            verb, "{verb}: the amount needs a damage type after it, as in `2d6 fire`", verb=verb
        )
