"""What one ruleset adds to the shared format, and that joined with its catalog."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, cast

from ...kernel.outcomes import Wording
from ...kernel.predicates import Term
from ...kernel.space.light import Glow
from ...kernel.state.catalog import Catalog, EffectKind, Rule
from ...language import Message
from ...loading.data.names import Names, spellings
from ...loading.data.values import flag, whole
from ...loading.scenario.light import Lights
from ...loading.scenario.predicates import terms_of
from ..features import (
    ATTACK_TAGS,
    DICE,
    DICE_BITS,
    DISTANCE,
    EFFECT_TAGS,
    FLAG,
    POWER_TAGS,
    TRAITS,
    Feature,
    Word,
)
from ..modifiers import CIRCUMSTANCE_NAMES, QUALITIES
from ..parts import AS_ACTION
from ..sheet import MAX_POWERS
from .measures import length, one_roll
from .schema import SheetEntry
from .vocabulary import ABILITY_NAMES, MATERIALS

# Each key lists a word's names, as in "undead, mort-vivant"; the engine gets the first.
Words = Mapping[str, Callable[[Any], int]]

_EFFECT_KEYS = (
    *("special", "name, nom", "tags", "if, si", "on_self, sur soi", "distance"),
    *("largest", "most_hp", "only", "unless"),
)
NUMBER = whole(-1000, 1000)


def flags(*names: str) -> dict[str, Callable[[Any], int]]:
    """Words that are either there or not."""
    return dict.fromkeys(names, flag)


@dataclass(frozen=True)
class Dialect:
    """Formulas are in the syntax of files. One left empty must be written out in each file.

    Traits and tags need listing here only if no feature has them among its `words`.
    """

    unit: str = "ft"  # of a distance written as a bare number: "ft" or "m"
    sheet: type[SheetEntry] = SheetEntry
    traits: Words = field(default_factory=dict)
    attack_tags: Words = field(default_factory=dict)
    power_tags: Words = field(default_factory=dict)
    effect_tags: Words = field(default_factory=dict)
    swing_tags: Words = field(default_factory=dict)
    skills: Sequence[str] = ()
    qualities: Sequence[str] = MATERIALS[:1]  # what gets an attack past a defence
    aliases: Mapping[str, str] = field(default_factory=dict)  # more names for a rule, by its id
    save_abilities: Sequence[int] = range(6)  # the ability behind each save
    variables: Mapping[str, str] = field(default_factory=dict)  # unless a trait has that name
    to_hit: str = ""  # may name `ability`, the modifier behind the attack
    spell_to_hit: str = ""
    save_dc: str = ""
    most_powers: int = MAX_POWERS  # of one sheet. Those past MAX_POWERS cannot be readied
    multiattack_use: int = AS_ACTION
    lights: Mapping[str, Glow] = field(default_factory=dict)  # none if its book ignores light
    keeps_initiative: bool = True  # from one round to the next
    flat_damage_is_final: bool = False  # `ability` adds nothing to damage that has no dice
    later_dice_are_extra: bool = False  # a critical multiplies only an attack's first dice


class Lexicon:
    """Every name that a file of one ruleset may use, those of plug-ins included."""

    def __init__(self, dialect: Dialect, catalog: Catalog) -> None:
        self.dialect = dialect
        self._catalog = catalog
        self.damage_types = Names("damage type", self._numbered(catalog, "damage_type"))
        saves = self._numbered(catalog, "save")
        self.saves = Names("save", saves)
        for at, names in saves:
            short = names[0].removesuffix("_save")
            abilities = [each for each in ABILITY_NAMES if each.startswith(f"{short},")]
            self.saves.add(at, names[0], short, *(abilities[0].split(", ") if abilities else ()))
        kinds = [kind for kind in catalog.named_kinds() if kind.rule.kind == "condition"]
        self.conditions = Names("condition", [(kind, self._names(kind.rule)) for kind in kinds])
        shared = {name: 1 << at for at, name in enumerate(CIRCUMSTANCE_NAMES)}
        self.circumstances = Names.of("circumstance", shared)
        qualities = {names: QUALITIES[names.split(", ")[0]] for names in dialect.qualities}
        self.qualities = Names.of("quality", qualities)
        plain = {name: value for name, value in shared.items() if name not in QUALITIES}
        self.exceptions = Names.of("quality", qualities | plain)
        radius = length(dialect.unit)
        self.lights = Lights.of(radius, dict(dialect.lights)) if dialect.lights else None
        self.skills = _firsts(Message("skill"), dialect.skills)
        wordings = catalog.outcomes.values()
        self.verbs = {each.id: each for each in wordings if not each.special}
        self.effect_keys = _effect_keys(tuple(wordings))
        self.traits = _glossary(Message("trait"), words_of(dialect, catalog, TRAITS))
        self.attack_tags = _glossary(Message("attack tag"), words_of(dialect, catalog, ATTACK_TAGS))
        self.power_tags = _glossary(Message("power tag"), words_of(dialect, catalog, POWER_TAGS))
        self.effect_tags = _glossary(Message("effect tag"), words_of(dialect, catalog, EFFECT_TAGS))
        self.swing_tags = _glossary(Message("routine tag"), dialect.swing_tags)

    def has_rule(self, id: str) -> bool:
        return id in self._catalog.rules

    @cached_property
    def specials(self) -> Names[Wording]:
        own = self._catalog.outcomes.values()
        return Names.of("special effect", {each.key: each for each in own if each.special})

    @cached_property
    def terms(self) -> Names[Term]:
        return terms_of(self._catalog)

    @cached_property
    def states(self) -> Names[EffectKind]:
        """The conditions, and whatever else a creature can bear."""
        kinds = self._catalog.named_kinds()
        ordered = sorted(kinds, key=lambda kind: kind.rule.kind != "condition")
        return Names("condition", [(kind, self._names(kind.rule)) for kind in ordered])

    def _numbered(self, catalog: Catalog, kind: str) -> list[tuple[int, list[str]]]:
        return list(enumerate(self._names(r) for r in catalog.rules.values() if r.kind == kind))

    def _names(self, rule: Rule) -> list[str]:
        also = self.dialect.aliases.get(rule.id)
        return [*spellings(rule), *(also.split(", ") if also else ())]


Glossary = Names[tuple[str, Callable[[Any], int]]]


def words_of(dialect: Dialect, catalog: Catalog, among: str) -> Words:
    """The dialect's traits or tags of one sort, then those that the catalog's features read."""
    words = dict(getattr(dialect, among))
    for feature in cast("list[Feature]", catalog.features):
        for word in feature.words():
            if word.among == among:
                words.setdefault(word.names, _reader(word, dialect.unit))
    return words


def _reader(word: Word, unit: str) -> Callable[[Any], int]:
    if word.most == DICE:
        return _packed_dice
    if word.most == DISTANCE:
        return length(unit, word.least)
    return flag if word.most == FLAG else whole(word.least, word.most)


@lru_cache(maxsize=8)
def _effect_keys(wordings: tuple[Wording, ...]) -> Names[str]:
    keys = [each.key for each in wordings if not each.special]
    keys += [key for each in wordings for key in each.options]
    return _firsts("key", [*keys, *_EFFECT_KEYS])


def _packed_dice(value: Any) -> int:
    dice, part = one_roll(value), whole(0, 1000)
    return (part(dice.count) << DICE_BITS | dice.sides) << DICE_BITS | part(dice.bonus)


def _firsts(what: str, words: Iterable[str]) -> Names[str]:
    return Names.of(what, {names: names.split(", ")[0] for names in words})


def _glossary(what: str, words: Words) -> Glossary:
    return Names.of(what, {names: (names.split(", ")[0], read) for names, read in words.items()})
