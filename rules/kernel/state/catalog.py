"""The registries that the engine runs on: rules, rulings, fields, verbs, effects and steps."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final, TypeVar

from librt.vecs import append, vec
from mypy_extensions import i64

from ..decisions.options import Menu, Verb, verb_of
from .bits import bit

if TYPE_CHECKING:
    from ..features import BaseFeature
    from ..outcomes import Wording
    from ..predicates import Term
    from .fight import Fight, Task
    from .scenario import Creature

RulingValue = bool | int | str
AnyFeature = TypeVar("AnyFeature", bound="BaseFeature")
AnyVerb = TypeVar("AnyVerb", bound=Verb)

MAX_VERBS: Final = 512


class Rule:
    """One named rule. `page` is its page in the rulebook, or 0."""

    def __init__(self, id: str, french: str, kind: str, page: int = 0, name: str = "") -> None:
        self.id = id
        self.name = name or id.replace("_", " ").capitalize()
        self.french = french
        self.kind = kind
        self.page = page


class Ruling:
    """A switch for a point that a book leaves open. `origin` says who chose the default."""

    def __init__(
        self, id: str, default: RulingValue, values: list[RulingValue], origin: str, summary: str
    ) -> None:
        self.id = id
        self.name = id.replace("_", " ").capitalize()
        self.default = default
        self.values = values
        self.origin = origin
        self.summary = summary


class Payer:
    """A resource that pays for an option. `tier` places it for agents that know no ruleset."""

    def __init__(self, id: str, tier: i64) -> None:
        self.id = id
        self.tier = tier


FREE_TIER: Final = 0
REACTION_TIER: Final = 1
MINOR_TIER: Final = 2
MAIN_TIER: Final = 3
SPECIAL_TIER: Final = 4


class EffectKind:
    """A condition or other lasting state. Its `traits` are merged into its holder's."""

    def __init__(self, rule: Rule, index: i64, traits: i64) -> None:
        self.rule = rule
        self.index = index
        self.traits = traits
        self.terrain: i64 = 0  # flags that it adds to its cells of the map; negated, takes away
        # Kinds share 62 bits: a clear bit proves absence without a search.
        self.hint = bit(index % 62)


class Step:
    """The name of a beat. Rules schedule steps by name, so a plug-in can replace what one does."""

    def __init__(self, id: str, index: i64, quiet: bool) -> None:
        self.id = id
        self.index = index
        self.quiet = quiet  # it seldom asks, so it extends the beat before and saves a snapshot


class Catalog:
    """A ruleset extends a copy of the kernel's catalog, and a plug-in a copy of the ruleset's."""

    def __init__(self) -> None:
        self.rules: dict[str, Rule] = {}
        self.rulings: dict[str, Ruling] = {}
        self.fight_fields: list[str] = []
        self.creature_fields: list[str] = []
        self.payers: list[Payer] = []
        self.verbs = vec[Verb]()  # unlike a list, read without a type check
        self.effect_kinds: dict[str, EffectKind] = {}
        self.features: list[BaseFeature] = []
        self.outcomes: dict[str, Wording] = {}
        self.predicates: dict[str, Term] = {}
        self.steps: dict[str, Step] = {}
        self.outranked: list[Rule] = []  # of the book, by a plug-in's of the same name
        self.handlers: list[Callable[[Fight, Task], None] | None] = []
        # Set by plug-ins, for agents: by how much a cell multiplies a creature's attack on a foe.
        self.edge: Callable[[Fight, Creature, int, Creature], float] | None = None

    def copy(self) -> Catalog:
        twin = Catalog()
        twin.rules = self.rules.copy()
        twin.rulings = self.rulings.copy()
        twin.fight_fields = self.fight_fields.copy()
        twin.creature_fields = self.creature_fields.copy()
        twin.payers = self.payers.copy()
        twin.verbs = self.verbs[:]
        twin.effect_kinds = self.effect_kinds.copy()
        twin.features = self.features.copy()
        twin.outcomes = self.outcomes.copy()
        twin.predicates = self.predicates.copy()
        twin.steps = self.steps.copy()
        twin.handlers = self.handlers.copy()
        return twin

    def rule(self, id: str, french: str, kind: str, page: int = 0, name: str = "") -> Rule:
        _refuse_repeat("rule", id, id in self.rules)
        self.rules[id] = Rule(id, french, kind, page, name)
        return self.rules[id]

    def give_up_name(self, id: str) -> None:
        """For a plug-in to take, so that no new rule of a book breaks one. Saves say `book:ID`."""
        kinds = self.effect_kinds.items()
        self.outranked += [kind.rule for name, kind in kinds if name == id]
        self.outranked += [verb.rule for verb in self.verbs if verb.rule.id == id]
        self.effect_kinds = {f"book:{id}" if name == id else name: kind for name, kind in kinds}
        self.rules.pop(id, None)

    def named_kinds(self) -> list[EffectKind]:
        """Those that a file or a plug-in can name."""
        return [kind for kind in self.effect_kinds.values() if kind.rule not in self.outranked]

    def saved_name(self, rule: Rule) -> str:
        return f"book:{rule.id}" if rule in self.outranked else rule.id

    def ruling(
        self, id: str, default: RulingValue, values: list[RulingValue], origin: str, summary: str
    ) -> None:
        _refuse_repeat("ruling", id, id in self.rulings)
        self.rulings[id] = Ruling(id, default, values, origin, summary)

    def fight_field(self, name: str) -> i64:
        _refuse_repeat("field", name, name in self.fight_fields)
        self.fight_fields.append(name)
        return len(self.fight_fields) - 1

    def creature_field(self, name: str) -> i64:
        _refuse_repeat("field", name, name in self.creature_fields)
        self.creature_fields.append(name)
        return len(self.creature_fields) - 1

    def payer(self, id: str, tier: i64) -> i64:
        self.payers.append(Payer(id, tier))
        return len(self.payers) - 1

    def verb(self, verb: AnyVerb) -> AnyVerb:
        if len(self.verbs) >= MAX_VERBS:
            raise ValueError(f"a ruleset holds at most {MAX_VERBS} kinds of option")
        verb.index = len(self.verbs)
        self.verbs = append(self.verbs, verb)
        return verb

    def feature(self, feature: AnyFeature) -> AnyFeature:
        self.features.append(feature)
        return feature

    def outcome(self, wording: Wording) -> None:
        _refuse_repeat("kind of effect", wording.id, wording.id in self.outcomes)
        self.outcomes[wording.id] = wording

    def predicate(self, term: Term) -> None:
        """A system may restate a term that its book defines otherwise."""
        self.predicates[term.id] = term

    def offer_in_order(self, ids: str) -> None:
        """Renumber the verbs, since options are listed by number. Those not named come first."""
        order = ids.split()
        verbs = [verb for verb in self.verbs if verb.rule.id not in order]
        named = {verb.rule.id: verb for verb in self.verbs}
        self.verbs = vec[Verb]()
        for verb in verbs + [named[id] for id in order]:
            self.verb(verb)

    def run_in_order(self, ids: str) -> None:
        """Sort the features, whose handlers run in their order. Those not named come last."""
        named = [[each for each in self.features if each.rule.id == id] for id in ids.split()]
        if not all(named):
            raise ValueError(f"no feature is named {ids.split()[named.index([])]!r}")
        first = [feature for group in named for feature in group]
        self.features = first + [feature for feature in self.features if feature not in first]

    def effect_kind(self, rule: Rule, traits: i64 = 0) -> EffectKind:
        self.effect_kinds[rule.id] = EffectKind(rule, len(self.effect_kinds), traits)
        return self.effect_kinds[rule.id]

    def step(self, id: str, quiet: bool = False) -> Step:
        _refuse_repeat("step", id, id in self.steps)
        self.steps[id] = Step(id, len(self.handlers), quiet)
        self.handlers.append(None)
        return self.steps[id]

    def handle(self, step: Step, handler: Callable[[Fight, Task], None]) -> None:
        self.handlers[step.index] = handler


def keep_escapes(catalog: Catalog, menu: Menu) -> bool:
    """Keep only the ways to run. If there is none, leave the menu as it is and return False."""
    listed = menu.options[: menu.count]
    menu.count = 0
    for option in listed:
        if catalog.verbs[verb_of(option)].escapes:
            menu.add(option)
    if menu.count == 0:
        menu.count = len(listed)  # nothing was overwritten
        return False
    return True


def _refuse_repeat(what: str, name: str, taken: bool) -> None:
    if taken:
        raise ValueError(f"there is already a {what} named {name!r}")
