"""A record, worded for the scripts that draw it. They know a creature by its index."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from ...rules import Event
from ...rules.language import language
from ...rules.naming import Names, capitalised, local_side
from ..log.rolls import roll_text
from ..log.telling import Entry, Narrator, level_of
from ..wording import ending, labelled, result
from .record import Record
from .states import Changes
from .words import RESOURCES, SLOTS, words

View = dict[str, Any]

_WORD = re.compile(r"[^\W\d_]+")
_NUMBER = re.compile(r"\d{1,3}$")
_TURN_RESOURCES = ("action", "bonus_action", "move_action", "reaction")


def view_of(record: Record) -> View:
    return _Presenter(record).view()


class _Presenter:
    def __init__(self, record: Record) -> None:
        self.record = record
        cast = [creature["name"] for creature in record["creatures"]]
        self.indices: dict[str | None, int] = {name: index for index, name in enumerate(cast)}
        self.names = Names(record["rules"], record["ruleset"], cast)
        self.events = [_event(written) for written in record["events"]]

    def view(self) -> View:
        record, names = self.record, self.names
        labels = [names.creature(creature["name"]) for creature in record["creatures"]]
        outcome = record["result"]
        return {
            "lang": language(),
            "title": names.prose(record["title"]),
            "description": names.prose(record["description"]).strip(),
            "words": words(),
            "map": record["map"],
            "sides": [
                {"name": side, "label": capitalised(local_side(side))} for side in record["sides"]
            ],
            "creatures": [
                creature | {"label": label, "initials": short}
                for creature, label, short in zip(
                    record["creatures"], labels, initials(labels), strict=True
                )
            ],
            "start": self._changes(record["start"]),
            "steps": [self._step(entry) for entry in Narrator(names).entries(self.events)],
            "now": self._changes(record["now"]),
            "result": outcome
            and labelled(result(outcome["winner"]), ending(outcome["end_reason"])),
        }

    def _step(self, entry: Entry) -> dict[str, Any]:
        event, written = self.events[entry.first], self.record["events"][entry.first : entry.stop]
        text = self.names.rule(event.rule) if event.kind == "phase" else entry.text
        return {
            "kind": event.kind,
            "level": level_of(event),
            "depth": event.depth,
            "round": event.round,
            "actor": None if event.kind == "end" else self.indices.get(event.actor),
            "target": self.indices.get(event.target),
            "amount": event.amount,
            "success": event.success,
            "cells": event.cells,
            "parts": self._parts(event, text),
            "changes": [self._changes(each["changes"]) for each in written if "changes" in each],
        }

    def _parts(self, event: Event, text: str) -> list[Any]:
        """The sentence, with its roll as data in place of the roll's text."""
        before, roll, after = text.rpartition(roll_text(event, self.names))
        if not event.dice or not roll:
            return [text]
        rule = self.names.rule
        working = {
            "dice": event.dice,
            "sides": event.sides,
            "kept": event.kept,
            "advantage": [[rule(source), level] for source, level in event.advantage],
            "terms": [[rule(source), amount] for source, amount in event.modifiers],
        }
        return [before, working, after]

    def _changes(self, changes: Changes) -> Changes:
        shown = dict(changes)
        if "active" in changes:
            shown["active"] = self.indices.get(changes["active"])
        if "zones" in changes:
            shown["zones"] = [
                zone | {"name": self.names.rule(zone["name"])} for zone in changes["zones"]
            ]
        looks = changes.get("creatures", {}).items()
        shown["creatures"] = [[self.indices[name], self._look(look)] for name, look in looks]
        return shown

    def _look(self, look: Changes) -> Changes:
        shown = dict(look)
        if "conditions" in look:
            held = Counter(map(self.names.rule, look["conditions"]))
            shown["conditions"] = [name if n == 1 else f"{name} ×{n}" for name, n in held.items()]
        if "resources" in look:
            shown["resources"] = [
                {"id": name, "label": self._resource(name), "left": left, "most": most}
                for name, left, most in look["resources"]
            ]
        return shown

    def _resource(self, name: str) -> str:
        if name in RESOURCES:
            return RESOURCES[name]()
        if name in _TURN_RESOURCES:
            return capitalised(self.names.payer(name))
        if name.startswith("slots_"):
            return SLOTS(level=name.removeprefix("slots_"))
        return self.names.rule(name)


def initials(labels: Sequence[str]) -> list[str]:
    """What a token shows: short, and unlike any other's."""
    taken: dict[str, None] = {}
    for label in labels:
        taken[next(short for short in _abbreviations(label) if short not in taken)] = None
    return list(taken)


def _abbreviations(label: str) -> Iterable[str]:
    first, *others = _WORD.findall(label) or ["?"]
    initial = first[0].upper()
    if number := _NUMBER.search(label):
        yield initial + number[0]
        yield capitalised(first[:2]) + number[0]
    elif others:
        yield initial + others[-1][0].upper()
    yield from (initial + letter for letter in first[1:])
    yield initial
    yield from (f"{initial}{count}" for count in range(2, 1000))


def _event(written: dict[str, Any]) -> Event:
    fields = {key: value for key, value in written.items() if key != "changes"}
    return Event(**fields)
