"""The files that hold a fight already played: a record, a table's save, or a saved battle."""

import json
import os
import warnings
from collections.abc import Iterable
from typing import Any

from ...rules import InputError, load_battle
from ...rules.language import tr
from ...rules.loading.data.text import read_text
from ..output import warn
from .record import Record, record_of
from .record_schema import checked


def saved_record(path: str, plugins: Iterable[str] = ()) -> Record | None:
    """None if it is something else, such as a scenario."""
    data = _json_in(path)
    if isinstance(data.get("record"), dict):
        return checked(data["record"], path)
    if "start" in data or ("events" in data and "format" in data):
        return checked(data, path)
    if "events" in data:
        template = "{path}: a log holds no positions; replay its scenario with the fight's --seed"
        raise InputError(template, path=path)
    if data.keys() & {"state", "checksum", "fingerprint"}:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", UserWarning)
            battle = load_battle(path, plugins=plugins)
        if caught:
            warn(
                tr(
                    "Note: {path} was saved under other rules or plug-ins. It is shown as it was "
                    "played, up to the start of the action that was under way.",
                    path=path,
                )
            )
        return record_of(battle)
    return None


def _json_in(path: str) -> dict[str, Any]:
    if not os.path.isfile(path):  # noqa: PTH113 (unlike Path's, it takes a name of any length)
        return {}
    text = read_text(path)
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        if any(key in text[:200] for key in ('"fingerprint":', '"title":')):
            raise InputError(
                "{path}: this saved fight is damaged or cut short: it is not valid JSON", path=path
            ) from None
        return {}
    return data if isinstance(data, dict) else {}
