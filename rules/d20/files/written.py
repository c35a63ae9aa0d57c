"""One effect as a file writes it, for its outcome to read."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ...kernel.dice import Dice
from ...kernel.predicates import Predicate
from ...kernel.space.light import Glow
from ...kernel.state.catalog import EffectKind
from ...kernel.state.scenario import Creature
from ...language import Message
from ...loading.data import values
from ...loading.data.entries import listed
from ...loading.data.names import Names, fold
from ...loading.data.nodes import Node, to_python
from ...loading.errors import BadValue, InputError, shown
from ...loading.scenario.light import read_light
from ..modifiers import Modifier
from ..parts import NO_TYPE, Amount, Outcome, Power, Weapon
from . import effects
from .creatures.summoned import as_summoned, names_slot
from .measures import duration, one_roll
from .modifiers import read_modifiers
from .owner import Owner, bits, members
from .requirements import read_if, read_requirement
from .vocabulary import ABILITY, ENDING, MOMENT, SHORT_ABILITIES, UNTIL, USE, ZONE_MOMENT

MAX_CHOICES = 16
_KEEPS = Names.of(
    "trait",
    {
        names: names.split(", ")[0]
        for names in (
            "type",
            "mind, esprit",
            "proficiencies, maîtrises",
            "features, aptitudes",
            "spells, sorts",
            "all, tout",
        )
    },
)


class FormRequest(NamedTuple):
    """One form of a `become`. `forms.Shaper` builds it for whoever could take it."""

    node: Node
    keeps: frozenset[str]
    up_to: float | None  # the highest challenge rating; None for the target's own
    offered: int  # of those allowed, how many are offered
    gives_hp: bool
    growth: int  # in categories of size
    key: str  # the same for equal forms


@dataclass
class Written:
    """`verb` is the key that names the outcome. A method that takes no key reads that one's value,
    or the key of its own name."""

    node: Node
    verb: str
    owner: Owner
    in_save: bool = False

    @property
    def uses(self) -> int:
        """How often its power is likely to be used in a fight."""
        return self.owner.uses

    def gives(self, key: str) -> bool:
        return key in self.node.value

    def at(self, key: str) -> Node:
        """The value of a key or, if it is not given, an empty one at the start of the effect."""
        found: Node = self.node.value.get(key, self.node.holding(None))
        return found

    def error(self, key: str, cause: str, /, **values: Any) -> InputError:
        return self.at(key).error(cause, **values)

    def refuse(self, key: str, reason: str, /, **values: Any) -> None:
        if self.gives(key):
            raise self.error(key, "`{key}` {reason}", key=key, reason=Message(reason, **values))

    def value(self) -> Any:
        return self.at(self.verb).value

    def is_yes(self) -> bool:
        return values.is_yes(self.value())

    def says(self, words: str) -> bool:
        return fold(values.tidy(self.value())) in map(fold, words.split(", "))

    def flag(self, key: str, default: bool = False) -> bool:
        return self.at(key).read(values.flag, key) if self.gives(key) else default

    def whole(self, key: str, default: int, low: int, high: int) -> int:
        return self.owner.whole(self.at(key), key, low, high) if self.gives(key) else default

    def cells(self, key: str) -> int:
        return self.owner.length(self.at(key), key, 1) if self.gives(key) else 0

    def amounts(self, typed: bool, others: list[int] | None = None) -> list[Amount]:
        key = self.verb
        amounts = self.owner.amounts(self.at(key).several(), key, self.at("per_level"), others)
        if not amounts:
            raise self.error(key, "`{key}` needs an amount", key=key)
        if not typed and any(amount.damage_type != NO_TYPE for amount in amounts):
            raise self.error(key, "`{key}` has no damage type", key=key)
        return amounts

    def of_an_ability(self) -> tuple[Dice, int]:
        """Such as `1d6 con`."""

        def read(value: Any) -> tuple[Dice, int]:
            dice, _, name = values.tidy(value).rpartition(" ")
            if not dice:
                raise BadValue("expected such as `1d6 con`, not {value}", value=shown(value))
            return one_roll(dice), ABILITY.find(name)

        return self.owner.read(self.at(self.verb), read, self.verb)

    def condition(self) -> EffectKind:
        return self.at(self.verb).read(self.owner.words.conditions.find)

    def pool(self) -> str:
        """One of its creature's."""
        return self.at(self.verb).read(Names("pool", [(n, [n]) for n in self.owner.pools]).find)

    def state(self) -> EffectKind:
        """A condition, or anything else that a creature can bear."""
        return self.at(self.verb).read(self.owner.words.states.find)

    def under(self, verb: str) -> Written:
        """The same entry, read as if another of its keys named it."""
        return replace(self, verb=verb)

    def use(self) -> int:
        return self.at(self.verb).read(USE.find, self.verb)

    def weapon(self) -> Weapon:
        return effects.weapon_of(self.at(self.verb), self.owner)

    @property
    def levels(self) -> list[int]:
        """Of upcasting, those that its owner has the slots for. The first is 0."""
        level = self.owner.known["spell_level"]
        return [0, *(slot - level for slot in self.owner.slots if level and slot > level)]

    def names_slot(self) -> bool:
        return names_slot(self.at(self.verb))

    def spares(self, count: int, levels: int = 0) -> list[Creature]:
        """That many of the creature named, to wait off the map."""
        if self.owner.summon is None:
            raise self.error(self.verb, "only a creature's power can summon")
        return self.owner.summon(as_summoned(self.at(self.verb), self.owner, levels), count)

    def offspring(self, count: int) -> list[Creature]:
        """The same, for a `special` that has a `summon`."""
        parent = replace(self.owner, summon=self.owner.breed)
        return (
            replace(self, verb="summon", owner=parent).spares(count) if self.gives("summon") else []
        )

    def powers(self) -> list[Power]:
        """Those that it grants."""
        if self.owner.grant is None:
            raise self.error(
                self.verb, "only a creature can grant powers, and not through one that is granted"
            )
        return [self.owner.grant(node, self.owner) for node in listed(self.at(self.verb))]

    def names(self) -> list[str]:
        """The `name` of each of the effects that it lists."""
        names = []
        for node in self.at(self.verb).several():
            if not isinstance(node.value, dict) or "name" not in node.value:
                raise node.error("each effect of `{key}` needs a `name`", key=self.verb)
            names.append(node.value["name"].read(values.label, "name"))
        return names

    def forms(self) -> list[tuple[str, FormRequest]]:
        """Those of a `become`, or the one of a `resize`."""
        keeps = frozenset(node.read(_KEEPS.find) for node in listed(self.at("keeps")))
        nodes, growth, up_to = self.at(self.verb).several(), 0, None
        if self.verb == "resize":
            growth, keeps = self.whole("resize", 0, -5, 5), frozenset(["all"])
            name = self.node.holding("Enlarged" if growth > 0 else "Reduced")
            nodes = [self.node.holding({"name": name})] if growth else []
        if not 1 <= len(nodes) <= MAX_CHOICES:
            template = "`{key}` needs from 1 to {limit} forms"
            raise self.error(self.verb, template, key=self.verb, limit=MAX_CHOICES)
        if fold(values.tidy(self.at("up_to").value or "")) not in ("target", "cible"):
            up_to = self.whole("up_to", 100, 0, 100)
        count, gives_hp = self.whole("count", MAX_CHOICES, 1, MAX_CHOICES), self.flag("form_hp")
        forms = []
        for node in nodes:
            key = repr((to_python(node), sorted(keeps), growth))
            request = FormRequest(node, keeps, up_to, count, gives_hp, growth, key)
            forms.append((self.owner.words.dialect.sheet.read(node).name, request))
        return forms

    def predicate(self, key: str) -> Predicate | None:
        return read_if(self.at(key), self.owner) if self.gives(key) else None

    def label(self, key: str) -> str:
        return self.at(key).read(values.label, key) if self.gives(key) else ""

    def labels(self, key: str) -> list[str]:
        return [node.read(values.label, key) for node in listed(self.at(key))]

    def casting_ability(self) -> int:
        """The one behind `mod`; of equals, a mental one."""
        known = self.owner.known
        found = [at for at, name in enumerate(SHORT_ABILITIES) if known[name] == known["mod"]]
        return found[-1] if found else len(SHORT_ABILITIES) - 1

    def ability(self) -> int:
        return self.at(self.verb).read(ABILITY.find, self.verb)

    def skill(self) -> str:
        return self.at("skill").read(self.owner.words.skills.find) if self.gives("skill") else ""

    def save(self) -> int:
        return self.at("save").read(self.owner.words.saves.find, "save")

    def dc(self) -> int:
        dc = self.at("dc") if self.gives("dc") else self.owner.dc
        if dc is None:
            raise self.error("save", "this save needs a `dc`, or its creature a `spellcasting`")
        return self.owner.whole(dc, "dc", -100, 200)

    def effects(self, key: str, in_save: bool = False, outermost: bool = False) -> list[Outcome]:
        return effects.read_effects(self.at(key).several(), self.owner, in_save, outermost)

    def requirement(self, key: str) -> Predicate | None:
        return read_requirement(self.at(key), {}, self.owner)

    def choice(self, key: str, words: dict[str, int], default: int) -> int:
        """`words` gives the number that each stands for."""
        return self.at(key).read(Names.of(key, words).find, key) if self.gives(key) else default

    def damage_types(self, key: str) -> int:
        return members(listed(self.at(key)), self.owner.words.damage_types)

    def is_granted(self) -> bool:
        """Whether its power is one that an effect grants."""
        return self.owner.grant is None

    def modifiers(self) -> list[Modifier]:
        return read_modifiers(self.at("modifiers").several(), self.owner)

    def light(self) -> int | Glow:
        return read_light(self.at("light"), self.owner.words.lights)

    def duration(self, key: str = "rounds") -> Dice:
        return self.owner.read(self.at(key), duration, key)

    def until(self) -> int:
        return self.at("until").read(UNTIL.find, "until")

    def moments(self, key: str, of_zone: bool = False) -> int:
        return bits(listed(self.at(key)), ZONE_MOMENT if of_zone else MOMENT)

    def among(self, key: str, words: dict[str, int]) -> int:
        """The union of the sets that these words, spelled as in "save, sauvegarde", stand for."""
        return bits(listed(self.at(key)), Names.of(Message("word"), words))

    def endings(self) -> int:
        return bits(listed(self.at("ends")), ENDING)
