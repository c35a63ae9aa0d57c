"""The one form that races, totems and flaws share."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, ClassVar, NamedTuple

from ...kernel.state.catalog import Catalog
from ...loading.content import used_at
from ...loading.data.entries import Entry, Label, NameList, Part, Parts, Prose, reads
from ...loading.data.names import fold, spellings
from ...loading.data.nodes import Node
from ..attacks.damage_types import NO_TYPE
from ..characters.bundles import OWN_RULES, Bundle
from ..races.names import DRAGONBORN, WITLESS
from .flaws import innate_rules, waives_flaws
from .power_schema import AbilityEntry
from .schema import CharacterEntry, StatName
from .vocabulary import ELEMENT

MAX_FLAWS = 12
MAX_MODIFIERS = 32
# A sheet's key; the scenario's key and the bundled folder; and the kind of rule.
SLOTS = (("race", "races", "race"), ("totem", "totems", "totem"), ("flaws", "flaws", "flaw"))


class BundleEntry(Entry):
    what = "a race, a totem or a flaw"
    synonyms: ClassVar = {
        "name": "nom",
        "from": "base",
        "not_simulated": "non simulé",
        "modifiers": "modifier, modificateurs, modificateur",
        "resistances": "resistance",
        "immunities": "immunités",
        "vulnerabilities": "vulnérabilités",
        "skills": "compétences",
        "innate": "inné",
        "stat": "caractéristique",
        "weapons": "weapon, armes, arme",
        "abilities": "capacités",
        "triggers": "trigger, déclencheurs, déclencheur",
    }

    name: Label
    from_: Part = None
    description: Prose = ""
    not_simulated: Prose = ""
    modifiers: Parts = ()
    resistances: NameList = ()
    immunities: NameList = ()
    vulnerabilities: NameList = ()
    skills: NameList = ()
    traits: Part = None
    weapons: NameList = ()
    abilities: NameList = ()
    triggers: Parts = ()
    innate: NameList = ()
    element: Annotated[int, reads(ELEMENT.find)] = NO_TYPE
    stat: StatName = None


class Bundled(NamedTuple):
    bundle: Bundle
    entry: BundleEntry

    def triggers(self) -> Iterator[Node]:
        """A trigger is an ability that goes by its bundle's name, unless it has its own."""
        for number, node in enumerate(self.entry.triggers, 1):
            name = self.entry.name if number == 1 else f"{self.entry.name} {number}"
            yield node.holding({"name": node.holding(name)} | AbilityEntry.normalised(node))


def read_bundles(sheet: CharacterEntry, catalog: Catalog) -> list[Bundled]:
    flaws = () if waives_flaws(sheet.node.value) else sheet.flaws
    if len(flaws) > MAX_FLAWS:
        raise sheet.error("flaws", "the limit is {limit} flaws", limit=MAX_FLAWS)
    nodes = [("race", sheet.race), ("totem", sheet.totem), *(("flaw", n) for n in flaws)]
    found: dict[tuple[str, str], Bundled] = {}
    for kind, node in nodes:
        if node is not None:
            with used_at(node):
                entry = BundleEntry.read(node)
            if (kind, fold(entry.name)) in found:
                raise node.error("{name} has {other} twice", name=sheet.name, other=entry.name)
            if len(entry.modifiers) > MAX_MODIFIERS:
                template = "the limit is {limit} modifiers"
                raise entry.error("modifiers", template, limit=MAX_MODIFIERS)
            if DRAGONBORN not in innate_rules(entry.innate):
                entry.refuse("element", "only applies to a Drakéide")
            if kind != "flaw":
                entry.refuse("stat", "only applies to a flaw")
            found[kind, fold(entry.name)] = Bundled(_bundle(catalog, kind, entry.name), entry)
    witless = any(WITLESS in innate_rules(each.entry.innate) for each in found.values())
    return [each for (kind, _), each in found.items() if kind != "totem" or not witless]


def _bundle(catalog: Catalog, kind: str, name: str) -> Bundle:
    for rule in catalog.rules.values():
        if rule.kind == kind and fold(name) in map(fold, spellings(rule)):
            return Bundle(rule, name)
    return Bundle(OWN_RULES[kind], name)
