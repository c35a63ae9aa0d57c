"""A battle's trace, turned into changes of what a person sees. No rule is played again."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from librt.vecs import vec
from mypy_extensions import i64

from ...rules import Scenario
from ...rules.kernel.space.light import LIGHT_NAMES
from ...rules.kernel.state.common import ACTIVE, HIDDEN, ROUND, STATUS_NAMES
from ...rules.kernel.state.fight import Effect, Fight
from ...rules.kernel.state.scenario import Creature
from ...rules.kernel.state.trace import Sighting
from ...rules.referee.referee import referee_of
from .supplies import cards, cards_aside, supplies

Changes = dict[str, Any]


class Watcher:
    """Holds a state that is never played, and tells how each update changes its look."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._fight = Fight(scenario, False)
        self._actors = {actor.name: actor for actor in scenario.actors}
        self._effects: Sequence[Sighting] = []
        self._stale = {creature.name for creature in scenario.creatures}
        self._shown: Changes = {}
        self._lit_by: object = None
        self._creatures: dict[str, Changes] = {name: {} for name in self._stale}

    def set_numbers(self, numbers: Iterable[tuple[int, int]]) -> None:
        for address, value in numbers:
            if self._fight.numbers[address] != value:
                self._fight.numbers[address] = value
                self._stale.add(self._scenario.field_names[address][0])

    def set_effects(self, effects: Sequence[Sighting]) -> None:
        if effects is not self._effects:
            self._stale.update(each[1] for each in (*effects, *self._effects) if each[1])
            self._effects = effects
            kinds = self._scenario.rules.catalog.effect_kinds
            self._fight.effects = [self._effect(each) for each in effects if each[0] in kinds]

    def changes(self) -> Changes:
        """Since the last call. The first call gives the whole state."""
        scenario, numbers = self._scenario, self._fight.numbers
        zones = [
            {"rule": each[0], "name": self._name(each), "cells": each[4]}
            for each in self._effects
            if each[1] is None
        ]
        active = scenario.actors[numbers[ACTIVE]].name if numbers[ACTIVE] >= 0 else None
        changes = _update(self._shown, {"round": numbers[ROUND], "active": active, "zones": zones})
        if scenario.rules.lighting.matters():
            changes |= _update(self._shown, self._light())
        for creature in scenario.creatures:
            if creature.name in self._stale:
                if own := _update(self._creatures[creature.name], self._look_of(creature)):
                    changes.setdefault("creatures", {})[creature.name] = own
        self._stale.clear()
        return changes

    def _light(self) -> Changes:
        """As runs of cells. Nothing, if no source of light and no door has changed."""
        fight, rules = self._fight, self._scenario.rules
        fight.follow_doors()
        sources = (fight.grid, rules.light_sources(fight))
        if sources == self._lit_by:
            return {}
        self._lit_by = sources
        runs = groupby(list(rules.light_levels(fight)))
        return {"light": [[LIGHT_NAMES[level], len(list(run))] for level, run in runs]}

    def _look_of(self, creature: Creature) -> Changes:
        fight = self._fight
        row = range(creature.row, creature.row + creature.row_length)
        fields = {fight.scenario.field_names[at][1]: fight.numbers[at] for at in row}
        conditions = [self._name(each) for each in self._effects if each[1] == creature.name]
        # Only a large creature can squeeze into a smaller square.
        fight.follow_forms()
        form = fight.creatures[creature.index]
        size = {"size": fight.size_of(form)} if creature.size > 1 or creature.forms else {}
        altitude = {"altitude": fields["altitude"]} if fight.rules.has_air else {}
        return (
            size
            | altitude
            | cards_aside(fields)
            | {
                "at": [fields["x"], fields["y"]],
                "hp": fields["hp"] - fields.get("hp_below_zero", 0),
                "status": STATUS_NAMES[fields["status"]],
                "allegiance": fields["allegiance"],
                "hidden": fight.has_trait(creature, HIDDEN),
                "conditions": conditions,
                "cards": cards(fields),
                "resources": [list(supply) for supply in supplies(fight, creature, fields)],
            }
        )

    def _name(self, effect: Sighting) -> str:
        rules = self._scenario.rules
        return referee_of(rules.id).effect_name(rules, effect[0], effect[3])

    def _effect(self, sighting: Sighting) -> Effect:
        rule, holder, source, value, cells = sighting
        kind = self._scenario.rules.catalog.effect_kinds[rule]
        effect = Effect(kind, self._index(holder), self._index(source), value)
        effect.cells = vec[i64](cells)
        return effect

    def _index(self, name: str | None) -> int:
        return -1 if name is None else self._actors[name].index


def sightings(fight: Fight) -> list[Sighting]:
    names = {actor.index: actor.name for actor in fight.actors}
    return [
        (
            each.kind.rule.id,
            names.get(each.holder),
            names.get(each.source),
            each.value,
            [*each.cells],
        )
        for each in fight.effects
    ]


def _update(shown: Changes, now: Changes) -> Changes:
    changed = {key: value for key, value in now.items() if key not in shown or shown[key] != value}
    shown.update(changed)
    return changed
