"""An ability's effects as a file writes them, for their outcomes to read."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from typing import Any, cast

from pydantic import InstanceOf

from ...kernel.dice import Dice
from ...kernel.predicates import Predicate
from ...kernel.space.grid import MAX_SIDE
from ...kernel.state.catalog import Catalog, EffectKind, Rule
from ...kernel.state.scenario import Creature
from ...language import Message
from ...loading.data.entries import Entry, listed, normalised
from ...loading.data.names import Names, fold
from ...loading.data.nodes import Node
from ...loading.data.values import MAX_AMOUNT, dice, distance, flag, quantity, tidy, whole
from ...loading.errors import BadValue, shown
from ...loading.scenario.predicates import Values, read_predicate, terms_of
from ..attacks.damage_types import NO_TYPE
from ..attacks.weapons import MAX_WEAPONS, Weapon
from ..cards.ability_data import DEFAULT_DURATION, WHOLE_FIGHT
from ..characters.modifiers import Modifier
from ..characters.stats import Skill
from ..conditions.kinds import TAKES_STAT, lasting
from ..outcomes.outcome import (
    AS_REWARD,
    DAMAGES,
    LEAPS,
    NEGATES,
    ONCE,
    RESISTED,
    STRIKES,
    Measure,
    Outcome,
)
from ..totems.feeding import PerCard, PerValue
from ..totems.rolls import ATTACKS, CHECKS
from ..totems.stacks import PerCharge, PerMark
from ..totems.tables import Table
from .equipment import read_weapon
from .schema import duration
from .vocabulary import DAMAGE_TYPE, PAYER, SKILL, STAT, WEAPON_NAMES, states

MAX_EFFECTS = 16
MAX_MULTIPLIER = 20
ANYWHERE = 0
IN_TABLE = -1  # any plain effect on one creature
AN_EFFECT = Message("an effect")

_TIMES = re.compile(r"([\d.,]+) ?[x×*] ?(.*)|[x×*] ?([\d.,]+) ?(.*)", re.IGNORECASE)
_AMOUNT = re.compile(
    r"(raw(?: value)?|valeur brute|\d* ?d ?\d+(?: ?[+-] ?\d+)?|\d+(?![\d.,])) ?(.*)", re.IGNORECASE
)
_ANY_WEAPON = ("weapon", "arme", "weapondamage", "degatsdebase")
MAX_ROWS = 20
_MEASURES = Names[Measure].of(
    "measure",
    {
        "card, cards, carte, cartes": PerCard(),
        "value, valeur": PerValue(),
        "charge, charges": PerCharge(),
        "mark, marks, marque, marques": PerMark(),
    },
)
_PILES = Names.of("pile", {"charges, charge": False, "marks, mark, marques, marque": True})
_ROLLS = Names.of("roll", {"attack, attaque": ATTACKS, "check, test": CHECKS})


@dataclass
class Owner:
    """What effects may refer to. `summon(sheet, count)` gives that many spare creatures."""

    catalog: Catalog
    conditions: Names[EffectKind]
    weapons: list[Weapon] = field(default_factory=list)
    summon: Callable[[Node, int], list[Creature]] | None = None
    uses: int = 1
    blocks: bool = False  # a card, which holds up what its effects leave
    rule: Rule | None = None  # of the race, totem or flaw that gives them
    modify: Callable[[Node, Rule, Owner], list[Modifier]] | None = None


class Written(Entry):
    """One effect. `verb` names its outcome; a method that takes no key reads that one's value, or
    the key of its own name."""

    verb: str
    owner: InstanceOf[Owner]

    def at(self, key: str) -> Node:
        found: Node = self.node.value.get(key) or self.node.holding(None)
        return found

    def given(self, key: str, reader: Callable[[Any], Any], default: Any) -> Any:
        return self.at(key).read(reader, key) if self.gives(key) else default

    def flag(self, key: str) -> bool:
        return bool(self.given(key, flag, False))

    def require_yes(self) -> None:
        if not self.flag(self.verb):
            raise self.error(self.verb, "this `{verb}` does nothing: leave it out", verb=self.verb)

    def whole(self, key: str, default: int, low: int, high: int) -> int:
        return int(self.given(key, whole(low, high), default))

    def cells(self) -> int:
        return self.at(self.verb).read(distance(1, MAX_SIDE), self.verb)

    def turns(self) -> int:
        return int(self.given("turns", duration, DEFAULT_DURATION))

    def held_turns(self) -> int:
        """Of what a blocked card holds up for as long as it takes."""
        return WHOLE_FIGHT if self.owner.blocks and not self.gives("turns") else self.turns()

    def names_marks(self) -> bool:
        return self.at(self.verb).read(_PILES.find, self.verb)

    def rolls(self) -> int:
        return sum(
            {n.read(_ROLLS.find, "rolls") for n in listed(self.at("rolls"))} or {ATTACKS, CHECKS}
        )

    def modifiers(self, rule: Rule) -> list[Modifier]:
        owner, nodes = self.owner, self.at(self.verb).several()
        assert owner.modify is not None  # only an ability may hold them
        if not 0 < len(nodes) <= MAX_EFFECTS:
            raise self.error(self.verb, "give from 1 to {limit} modifiers", limit=MAX_EFFECTS)
        return [each for node in nodes for each in owner.modify(node, owner.rule or rule, owner)]

    def conjured(self) -> int:
        """Adds the weapon to its owner's, whose last is its bare hands, and gives its place."""
        weapon, weapons = read_weapon(self.at(self.verb)), self.owner.weapons
        if weapon.natural or weapon.shield is not None:
            raise self.error(self.verb, "a conjured weapon is neither natural nor a shield")
        if len(weapons) >= MAX_WEAPONS:
            template = "a creature carries at most {limit} weapons"
            raise self.error(self.verb, template, limit=MAX_WEAPONS - 1)
        weapon.conjured = True
        weapons.insert(-1, weapon)
        return len(weapons) - 2

    def rows(self) -> list[list[Outcome]]:
        nodes, owner = self.at(self.verb).several(), replace(self.owner, blocks=False)
        if not 2 <= len(nodes) <= MAX_ROWS:
            raise self.error(self.verb, "a table lists from 2 to {limit} results", limit=MAX_ROWS)
        return [read_effects(node.several(), owner, IN_TABLE, Message("a table")) for node in nodes]

    def payer(self) -> int:
        return self.at(self.verb).read(PAYER.find, self.verb)

    def condition(self) -> EffectKind:
        return self.at(self.verb).read(self.owner.conditions.find)

    def stat(self, condition: EffectKind) -> int:
        return hexed_stat(self, condition, self.given("stat", STAT.find, None))

    def damage_type(self) -> int:
        return int(self.given("type", DAMAGE_TYPE.find, NO_TYPE))

    def amount(self, typed: bool = True) -> tuple[int, Dice | None, int]:
        """The halves of its multiplier, its dice or None for the raw value, and its damage type."""
        verb = self.verb
        halves, rolled, damage_type = self.at(verb).read(_amount, verb)
        if damage_type != NO_TYPE:
            self.refuse("type", "is already given after the amount")
            if not typed:
                raise self.error(verb, "healing has no damage type")
        elif typed and (damage_type := self.damage_type()) == NO_TYPE:
            raise self.error(
                verb, "{verb}: the amount needs a damage type after it, as in `2d6 fire`", verb=verb
            )
        return halves, rolled, damage_type

    def weapon(self) -> tuple[int, int]:
        """The halves of its multiplier, and the weapon that it names, or -1."""
        return self.at(self.verb).read(partial(_weapon, self.owner.weapons), self.verb)

    def spares(self, count: int) -> list[Creature]:
        """That many of the creature named, to wait off the map."""
        assert self.owner.summon is not None  # only an ability may hold a summons
        return self.owner.summon(self.at(self.verb), count)

    def nested(self, what: str, keys: list[str]) -> Written:
        """The mapping under its verb, which has these keys."""
        node = _keyed(self.at(self.verb), _keys(tuple(keys)), what)
        return Written(node=node, verb=self.verb, owner=self.owner)

    def effects(self, key: str, nature: int, what: str) -> list[Outcome]:
        owner = replace(self.owner, blocks=False)
        return read_effects(self.at(key).several(), owner, nature, Message(what))

    def saving(self, outcomes: list[Outcome]) -> tuple[Skill | None, bool]:
        """The `save` that resists them, and whether it leaves `half`."""
        save, half = self.given("save", SKILL.find, None), self.flag("half")
        check_save(self, half, outcomes)
        return save, half


@lru_cache(maxsize=4)
def effect_keys(catalog: Catalog) -> Names[str]:
    keys = [key for each in catalog.outcomes.values() for key in (each.key, *each.options)]
    return _keys((*keys, "if, si"))


@lru_cache(maxsize=16)
def _keys(spelled: tuple[str, ...]) -> Names[str]:
    return Names.of("key", {names: names.split(", ")[0] for names in spelled})


def _keyed(node: Node, keys: Names[str], what: str) -> Node:
    table = normalised(node, keys, what)
    return node.holding({key: item for key, item in table.items() if item.value is not None})


def read_effects(nodes: Sequence[Node], owner: Owner, nature: int, where: str) -> list[Outcome]:
    """Each must have that `nature`, for the engine to honour it `where` these effects are."""
    if len(nodes) > MAX_EFFECTS:
        raise nodes[MAX_EFFECTS].error("over the limit of {limit} effects", limit=MAX_EFFECTS)
    return [_effect(node, owner, nature, where) for node in nodes]


def _fits(outcome: Outcome, nature: int) -> bool:
    if nature == IN_TABLE:
        return bool(outcome.nature & (AS_REWARD | RESISTED)) and not isinstance(outcome, Table)
    return outcome.nature & nature == nature


def _effect(node: Node, owner: Owner, nature: int, where: str) -> Outcome:
    def allowed() -> list[str]:
        made = {verb: cast(Outcome, wording.make()) for verb, wording in wordings.items()}
        return [verb for verb, each in made.items() if _fits(each, nature)]

    wordings = owner.catalog.outcomes
    if isinstance(node.value, str):  # such as `leap`
        node = node.holding({node.value: node.holding(True)})
    node = _keyed(node, effect_keys(owner.catalog), AN_EFFECT)
    given = [key for key in node.value if key in wordings]
    if not given:
        raise node.error("an effect needs one of {verbs}", verbs=", ".join(allowed()))
    if len(given) > 1:
        template = "this effect has both `{given}` and `{other}`: start each with its own dash"
        raise node.error(template, given=given[0], other=given[1])
    verb, wording = given[0], wordings[given[0]]
    outcome = cast(Outcome, wording.make())
    if not _fits(outcome, nature):
        verbs = ", ".join(allowed())
        raise node.error(
            "{where} cannot `{verb}`; it can {verbs}", where=where, verb=verb, verbs=verbs
        )
    written = Written(node=node, verb=verb, owner=owner)
    keys = [verb, *(key.split(", ")[0] for key in wording.options)]
    for key in node.value:
        if key not in keys and (key != "if" or outcome.nature & (LEAPS | NEGATES)):
            raise written.error(key, "`{key}` does not go with `{verb}`", key=key, verb=verb)
    if nature != ANYWHERE:
        written.refuse("per", "does not apply in {where}", where=where)
    if nature > ANYWHERE:
        written.refuse("on_self", "does not apply in {where}", where=where)
    outcome.on_self = written.flag("on_self")
    outcome.per = written.given("per", _MEASURES.find, None)
    outcome.requires = read_if(written, owner, has_target=not outcome.nature & ONCE)
    outcome.read(written)
    return outcome


def read_if(entry: Entry, owner: Owner, has_target: bool) -> Predicate | None:
    if not entry.gives("if"):
        return None
    values: Values = {
        "number": lambda node, key: node.read(whole(0, MAX_AMOUNT), key),
        "distance": lambda node, key: node.read(distance(0, MAX_SIDE), key),
        "condition": lambda node, key: node.read(states(owner.catalog).find, key),
    }
    requires = read_predicate(entry.node.value["if"], terms_of(owner.catalog), values)
    if requires.needs_target() and not has_target:
        entry.refuse("if", "can only ask about the user here: this effect has no target")
    return requires


def check_save(entry: Entry, half: bool, outcomes: list[Outcome]) -> None:
    if half and not entry.gives("save"):
        raise entry.error("half", "`half` needs a `save`")
    natures = [outcome.nature for outcome in outcomes if not outcome.on_self]
    if half and not any(nature & (DAMAGES | STRIKES) for nature in natures):
        raise entry.error("half", "`half` needs damage to halve")
    if not half and not any(nature & RESISTED for nature in natures):
        entry.refuse("save", "has nothing to resist: an attack needs `half`, a zone its own `save`")


def hexed_stat(entry: Entry, condition: EffectKind, stat: int | None) -> int:
    if not lasting(condition).quirks & TAKES_STAT:
        entry.refuse("stat", "only goes with the hexed condition")
    elif stat is None:
        raise entry.node.error("hexed needs the characteristic that it hinders, as `stat`")
    return stat or 0


def _multiplied(value: Any) -> tuple[int, str]:
    """The halves of a leading `1.5 x`, and what follows."""
    match = _TIMES.fullmatch(tidy(value))
    if match is None:
        return 2, tidy(value)
    halves = 2 * quantity(match[1] or match[3])[0]
    if halves.denominator != 1 or not 1 <= halves <= 2 * MAX_MULTIPLIER:
        raise BadValue("a multiplier goes by halves, from 0.5 to {limit}", limit=MAX_MULTIPLIER)
    return int(halves), match[2] or match[4] or ""


def _amount(value: Any) -> tuple[int, Dice | None, int]:
    halves, rest = _multiplied(value)
    match = _AMOUNT.fullmatch(rest)
    if match is None or match[2][:1] in ("+", "-"):
        raise BadValue(
            "expected such as `2d6+3 fire` or `1.5 x raw fire`, not {value}", value=shown(value)
        )
    rolled = None if match[1][0].lower() in "rv" else dice(match[1])
    damage_type = DAMAGE_TYPE.find(re.sub("^(de |d['’])", "", match[2])) if match[2] else NO_TYPE
    return halves, rolled, damage_type


def _weapon(weapons: list[Weapon], value: Any) -> tuple[int, int]:
    if value is True:
        return 2, -1
    if not tidy(value):
        raise BadValue("expected such as `weapon` or `1.5 x bite`, not {value}", value=shown(value))
    halves, name = _multiplied(value)
    if not name or fold(name) in _ANY_WEAPON:
        return halves, -1
    carried = Names("carried weapon", [(at, [each.name]) for at, each in enumerate(weapons)])
    for at, weapon in enumerate(weapons):
        for row, names in WEAPON_NAMES:
            if row.rule is weapon.rule:
                carried.add(at, weapon.name, *names)
    carried.add(-1, "weapon")
    return halves, carried.find(name)
