"""A battle's state as plain data, by field name, and back."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from librt.vecs import vec
from mypy_extensions import i64

from ..decisions.options import (
    cell_of,
    extra_of,
    item_of,
    payer_of,
    target_of,
    verb_of,
    with_cell,
    with_extra,
    with_item,
    with_payer,
    with_target,
)
from .common import CORRECTION, NOBODY
from .corrections import condition_of, with_condition
from .effects import reindex
from .events import Event
from .fight import Effect, Task, pile, spread
from .scenario import Scenario
from .tape import Patch, Snapshot
from .trace import Trace

if TYPE_CHECKING:
    from ..decisions.battle import Battle

_FORMER_NAMES: Final = {"done": "done_this_round"}  # of fields, as earlier saves have them


def write_state(battle: Battle) -> dict[str, Any]:
    """The state at the start of the current beat, and the tape that leads from there to now."""
    scenario, snapshot, tape = battle.scenario, battle.snapshot, battle.tape
    numbers: dict[str, dict[str, int]] = {}
    for address, (owner, field) in enumerate(scenario.field_names):
        numbers.setdefault(owner, {})[field] = snapshot.numbers[address]
    return {
        "fight": numbers.pop(""),
        "creatures": numbers,
        "effects": [_write_effect(scenario, effect) for effect in snapshot.effects],
        "agenda": [_write_task(scenario, task) for task in spread(snapshot.agenda)],
        "tape": list(tape.entries[: tape.length]),
        "patches": [_write_patch(scenario, patch) for patch in tape.patches],
        "generator": list(battle.generator),
        "scripted_dice": battle.scripted_dice[::-1],
        "manual_dice": battle.manual_dice,
        "events": [event._asdict() for event in battle.events[: snapshot.events]]
        if battle.recording
        else None,
        "changes": [] if battle.trace is None else battle.trace.write(snapshot.events),
    }


def read_state(battle: Battle, state: dict[str, Any]) -> None:
    """Load a blank battle. A field that the save lacks keeps its opening value."""
    scenario = battle.scenario
    for address, (owner, field) in enumerate(scenario.field_names):
        fields = state["creatures"][owner] if owner else state["fight"]
        if field in fields:
            battle.numbers[address] = fields[field]
        elif field in _FORMER_NAMES and _FORMER_NAMES[field] in fields:
            battle.numbers[address] = fields[_FORMER_NAMES[field]]
    battle.effects = [_read_effect(scenario, effect) for effect in state["effects"]]
    for actor in scenario.actors:
        reindex(battle, actor)
    battle.recording = state["events"] is not None
    battle.events = [_read_event(event) for event in state["events"] or []]
    if battle.recording:
        trace = Trace(scenario)
        trace.read(state.get("changes", []))
        battle.trace = trace
    agenda = pile([_read_task(scenario, task) for task in state["agenda"]])
    battle.snapshot = Snapshot(battle.numbers, battle.effects, agenda, len(battle.events))
    for entry in state["tape"]:
        battle.tape.write(entry)
    battle.tape.patches = [_read_patch(scenario, patch) for patch in state["patches"]]
    battle.generator = vec[i64](state["generator"])
    battle.script_dice(state["scripted_dice"])
    battle.manual_dice = state["manual_dice"]


def _name(scenario: Scenario, index: i64) -> str | None:
    return None if index == NOBODY else scenario.actors[index].name


def _index(scenario: Scenario, name: str | None) -> i64:
    if name is None:
        return NOBODY
    for actor in scenario.actors:
        if actor.name == name:
            return actor.index
    raise KeyError(name)


def _write_effect(scenario: Scenario, effect: Effect) -> dict[str, Any]:
    return {
        "kind": scenario.rules.catalog.saved_name(effect.kind.rule),
        "holder": _name(scenario, effect.holder),
        "source": _name(scenario, effect.source),
        "value": effect.value,
        "strength": effect.strength,
        "sustained": effect.sustained,
        "cells": list(effect.cells),
        "holder_turns": effect.holder_turns,
        "source_turns": effect.source_turns,
        "rounds": effect.rounds,
        "born": effect.born,
    }


def _read_effect(scenario: Scenario, data: dict[str, Any]) -> Effect:
    kind = scenario.rules.catalog.effect_kinds[data["kind"]]
    holder, source = _index(scenario, data["holder"]), _index(scenario, data["source"])
    effect = Effect(kind, holder, source, data["value"])
    effect.strength = data["strength"]
    effect.sustained = data["sustained"]
    effect.cells = vec[i64](data["cells"])
    effect.holder_turns = data["holder_turns"]
    effect.source_turns = data["source_turns"]
    effect.rounds = data["rounds"]
    effect.born = data["born"]
    return effect


def _write_task(scenario: Scenario, task: Task) -> dict[str, Any]:
    written: dict[str, Any] = {
        "step": task.step.id,
        "actor": _name(scenario, task.actor),
        "option": _write_option(scenario, task.option),
        "data": list(task.data),
        "depth": task.depth,
    }
    # Kinds of effect are numbered anew when one is added, so a task that holds one also names it.
    catalog = scenario.rules.catalog
    kind: i64 = -1
    if task.step is CORRECTION:
        kind = condition_of(task.data[0])
    elif catalog.verbs[verb_of(task.option)].names_effect:
        kind = item_of(task.option)
    if kind >= 0:
        written["effect"] = list(catalog.effect_kinds)[kind]
    return written


def _read_task(scenario: Scenario, data: dict[str, Any]) -> Task:
    catalog = scenario.rules.catalog
    step, numbers = catalog.steps[data["step"]], vec[i64](data["data"])
    option = _read_option(scenario, data["option"])
    if "effect" in data:
        kind = catalog.effect_kinds[data["effect"]].index
        if step is CORRECTION:
            numbers[0] = with_condition(numbers[0], kind)
        else:
            option = with_item(option, kind)
    return Task(step, _index(scenario, data["actor"]), option, numbers, data["depth"])


def _write_option(scenario: Scenario, option: i64) -> dict[str, Any]:
    catalog = scenario.rules.catalog
    return {
        "verb": catalog.saved_name(catalog.verbs[verb_of(option)].rule),
        "payer": catalog.payers[payer_of(option)].id,
        "item": item_of(option),
        "target": _name(scenario, target_of(option)),
        "cell": cell_of(option),
        "extra": extra_of(option),
    }


def _read_option(scenario: Scenario, data: dict[str, Any]) -> i64:
    catalog = scenario.rules.catalog
    verb = {catalog.saved_name(verb.rule): verb for verb in catalog.verbs}[data["verb"]]
    payer: int = {payer.id: index for index, payer in enumerate(catalog.payers)}[data["payer"]]
    option = with_item(with_payer(verb.index, payer), data["item"])
    option = with_target(option, _index(scenario, data["target"]))
    return with_extra(with_cell(option, data["cell"]), data["extra"])


def _write_patch(scenario: Scenario, patch: Patch) -> dict[str, Any]:
    changes: list[list[Any]] = []
    for change in range(len(patch.addresses)):
        owner, field = scenario.field_names[patch.addresses[change]]
        changes.append([owner, field, patch.values[change]])
    return {"position": patch.position, "changes": changes}


def _read_patch(scenario: Scenario, data: dict[str, Any]) -> Patch:
    addresses = {name: address for address, name in enumerate(scenario.field_names)}
    changes: list[list[Any]] = data["changes"]
    return Patch(
        data["position"],
        vec[i64]([addresses[change[0], change[1]] for change in changes]),
        vec[i64]([change[2] for change in changes]),
    )


def _read_event(data: dict[str, Any]) -> Event:
    return Event(**{field: _frozen(value) for field, value in data.items()})


def _frozen(value: Any) -> Any:
    """JSON gives lists where an event holds tuples."""
    return tuple([_frozen(item) for item in value]) if isinstance(value, list) else value
