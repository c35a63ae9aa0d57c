"""One value of a scenario, named by a path such as `Dragon.hp`, `Fireburst.cost` or a ruling."""

import copy
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ...rules import Day, InputError, Scenario, load_scenario
from ...rules.loading.data.entries import Entry
from ...rules.loading.data.names import Names, fold
from ...rules.loading.data.nodes import from_python
from ...rules.loading.scenario.schema import CreatureEntry
from ...rules.loading.workshop import Data
from ..exploits.edits import leaves
from ..exploits.setups import holdings, sheets, workshop_of
from .counts import group_named, headcount, recount

_OWN = ("round_limit", "thrift")  # the numbers of the scenario itself
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")


@dataclass(frozen=True)
class Setting:
    scenario: Scenario
    path: str

    @property
    def whole(self) -> Scenario | Day:
        """What is played."""
        return self.scenario

    def changed(self, value: object) -> Scenario | Day:
        """A number given for a text such as `14 spades` or `4d6` replaces its first number."""
        document = copy.deepcopy(self.scenario.document)
        group = self._counted(document)
        for holder, key in () if group else self._places(document):
            present = holder[key] if isinstance(holder, list) else holder.get(key)
            is_part = isinstance(present, str) and _NUMBER.search(present)
            alone = _NUMBER.fullmatch(str(value))
            holder[key] = _NUMBER.sub(str(value), present, 1) if is_part and alone else value
        try:
            if group:
                recount(document, group, value)
            return load_scenario(document, plugins=self.scenario.plugins)
        except InputError as error:
            raise InputError(
                "{path}={value}: {error}", path=self.path, value=value, error=error
            ) from None

    def present(self) -> int | None:
        """None if it is derived or left out. Hit points are always known."""
        if group := self._counted(self.scenario.document):
            return headcount(group)
        holder, key = next(self._places(copy.deepcopy(self.scenario.document)))
        value = holder[key] if isinstance(holder, list) else holder.get(key)
        if value is None and key == "hp":
            names = (holder.get("name"), f"{holder.get('name')} 1")
            value = next((e.max_hp for e in self.scenario.creatures if e.name in names), None)
        if value is None and key == "round_limit":
            value = self.scenario.round_limit
        value = self.scenario.rules.rulings.get(key) if value is None else value
        found = None if isinstance(value, bool) else _NUMBER.search(str(value))
        return round(float(found[0])) if found else None

    def ruling_values(self) -> list[int] | None:
        """Those that it may take, if it is a ruling that is a number."""
        ruling = self.scenario.rules.catalog.rulings.get(self.path)
        return None if ruling is None or self.present() is None else [*map(int, ruling.values)]

    @property
    def is_count(self) -> bool:
        return bool(self._counted(self.scenario.document))

    def _counted(self, document: Data) -> list[Data]:
        """The entries of the creature whose `count` this is, if it is one."""
        name, *keys = (part.strip() for part in self.path.split("."))
        is_count = [_usual(key, CreatureEntry) for key in keys] == ["count"]
        return group_named(document, name) if is_count else []

    def _places(self, document: Data) -> Iterator[tuple[Any, Any]]:
        name, *keys = (part.strip() for part in self.path.split("."))
        if not keys:
            rulings = {each: (document["rulings"], each) for each in self.scenario.rules.rulings}
            known = Names.of("setting", rulings | {key: (document, key) for key in _OWN})
            if name not in known:
                template = "{name!r} is no ruling, and not of the form CREATURE.KEY{hint}"
                raise InputError(template, name=name, hint=known.hint(name))
            yield known.find(name)
            return
        for owner in _owners(document, name):
            yield self._within(owner, keys)

    def _within(self, owner: Data, keys: list[str]) -> tuple[Any, Any]:
        """Lists count from 1. A key that lies once deeper down, as `damage` may, is found there."""
        nested = [path for path, _ in leaves(owner) if path[-1] == keys[0]]
        steps: list[Any] = [*keys]
        if len(keys) == len(nested) == 1 and "at" not in owner:
            steps = [part + 1 if isinstance(part, int) else part for part in nested[0]]
        workshop = workshop_of(self.scenario.ruleset)
        schemas: dict[Any, type[Entry]] = {None: CreatureEntry, **workshop.mappings}
        scores = [key for key in schemas.get("stats", Entry).model_fields if key != "node"]
        holder: Any = owner
        key: Any = None
        for depth, step in enumerate(steps, 1):
            parent, step = key, _usual(step, schemas.get(key))
            if parent == "stats" and isinstance(holder, list) and step in scores:
                key = scores.index(step)
            elif (
                isinstance(holder, list) and str(step).isdecimal() and 0 < int(step) <= len(holder)
            ):
                key = int(step) - 1
            elif isinstance(holder, dict):
                schema = schemas.get(parent)
                alike = (each for each in holder if fold(_usual(each, schema)) == fold(step))
                key = next(alike, step)
            else:
                raise InputError("there is no {key!r} there", key=step, file=self.path)
            if depth < len(steps):
                holder = holder[key] if isinstance(holder, list) else holder.setdefault(key, {})
        return holder, key


def _usual(key: Any, schema: type[Entry] | None) -> Any:
    """`strength` for `force`, within `stats`. A key that is not known there stays as it is."""
    if schema is not None:
        with suppress(InputError):
            return next(iter(schema.normalised(from_python({str(key): 0}, "key"))))
    return key


def _owners(document: Data, name: str) -> list[Data]:
    """Every creature of that name, or else every weapon or ability."""
    owners: dict[str, list[Data]] = {}
    for _, sheet in sheets(document):
        owners.setdefault(str(sheet["name"]), []).append(sheet)
    creatures = set(owners)
    for held in holdings(document):
        if held.name not in creatures:
            owners.setdefault(held.name, []).append(held.entry)
            if fold(held.name) == fold(name):
                held.put(held.entry)
    known = Names("creature, weapon or ability", [(each, [key]) for key, each in owners.items()])
    if name not in known:
        template = "no creature, weapon or ability is named {name!r}{hint}"
        raise InputError(template, name=name, hint=known.hint(name))
    return known.find(name)
