"""Fights on disk, one file each. A change is saved before anyone is told of it."""

import heapq
import re
import secrets
from collections import OrderedDict
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from threading import Lock, RLock
from typing import Any

from filelock import BaseFileLock, FileLock, Timeout
from pydantic import BaseModel, ValidationError

from ...rules import InputError
from ...rules.language import Language, language, rendered, tr
from ...rules.loading.errors import shown
from ...rules.loading.plugins import plugin_name
from ...rules.loading.saves import read_save, resumed, save_of, write_save
from ..replay.record import Record, record_of
from ..replay.record_schema import checked
from .errors import Refusal
from .game import Game
from .requests import DiceMode, Seat

TABLE_FORMAT = 1
MAX_LISTED = 100
CURSOR = r"^-?[0-9]{1,20}_[0-9a-f]{12}$"
_KEPT_OPEN = 16
_ID = re.compile(r"[0-9a-f]{12}")


class TablePart(BaseModel):
    """What a table's save adds to a battle's, beside the record."""

    format: int
    revision: int
    seed: int
    seats: dict[str, Seat]
    dice: DiceMode
    starts_by_hand: bool
    origin: dict[str, Any] | None
    journal: tuple[int | list[Any], ...]
    marks: tuple[int, ...]
    mid_choice: bool


@dataclass(frozen=True)
class Kept:
    """With no `game`, today's rules cannot resume the fight: its record still displays."""

    id: str
    record: Record
    table: TablePart
    game: Game | None
    rules_changed: bool = False


@dataclass(frozen=True)
class Summary:
    id: str
    saved: float
    cursor: str
    title: str = ""
    ruleset: str = ""
    round: int = 0
    over: bool = False
    fault: str | None = None


def new_id() -> str:
    return secrets.token_hex(6)


def round_of(record: Record) -> int:
    return max((event.get("round", 0) for event in record["events"]), default=0)


def stale() -> Refusal:
    return Refusal(409, "stale", tr("The fight has moved on since: nothing was changed."))


def claim(folder: Path) -> BaseFileLock:
    """A server's hold on its folder. The system lets go of it when the process ends, or dies."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / ".lock", blocking=False, thread_local=False)
        lock.acquire()
    except Timeout:
        raise InputError(
            "{folder}: another table is using these saves; play there, stop it, or give this "
            "one another folder with --saves",
            folder=folder,
        ) from None
    except OSError as error:
        raise InputError(
            "{folder}: saves cannot be kept here: {cause}", folder=folder, cause=error.strerror
        ) from None
    return lock


class Store:
    """It remembers what it has read, so nothing else may write in its folder: see `claim`."""

    def __init__(self, folder: Path, plugins: tuple[str, ...] = ()) -> None:
        self.folder = folder
        self.plugins = plugins  # the house rules of new fights
        self._open: OrderedDict[str, Kept] = OrderedDict()
        self._writing = RLock()  # never held while an agent thinks
        self._caching = Lock()

    def get(self, id: str) -> Kept:
        with self._caching:
            kept = self._open.get(id)
        if kept is not None:
            return kept
        with self._writing:
            return self._open.get(id) or self._remember(
                _opened(id, self._existing(id), self.plugins)
            )

    def put(self, game: Game) -> Kept:
        """Refused unless the fight is still at the revision that `game` was made from."""
        fields = {name: getattr(game, name) for name in TablePart.model_fields if name != "format"}
        table = TablePart(format=TABLE_FORMAT, **fields)
        record = record_of(game.battle, game.seed, _players(game))
        save = save_of(game.battle) | {"record": record, "table": table.model_dump()}
        with self._writing:
            if game.revision and self.get(game.id).table.revision != game.revision - 1:
                raise stale()
            path = self.folder / f"{game.id}.json"
            try:
                write_save(save, path)
            except InputError as error:
                raise Refusal(507, "not_saved", _without_folder(error, path)) from None
            return self._remember(Kept(game.id, record, table, game))

    def delete(self, id: str) -> None:
        with self._writing, self._caching:
            self._existing(id).unlink()
            self._open.pop(id, None)

    def summaries(self, after: str | None, limit: int) -> list[Summary]:
        """The latest first, and only those are read. A cursor outlives the save that gave it."""
        with self._writing:
            paths = [path for path in self.folder.glob("*.json") if _ID.fullmatch(path.stem)]
            dated = [(path.stat().st_mtime_ns, path.stem) for path in paths if path.is_file()]
        if after:
            time, _, last = after.partition("_")
            dated = [each for each in dated if each < (int(time), last)]
        return [
            _summary(self.folder / f"{id}.json", saved, language())
            for saved, id in heapq.nlargest(limit, dated)
        ]

    def _existing(self, id: str) -> Path:
        if not _ID.fullmatch(id) or not (self.folder / f"{id}.json").is_file():
            raise Refusal(404, "not_found", tr("There is no such fight."))
        return self.folder / f"{id}.json"

    def _remember(self, kept: Kept) -> Kept:
        with self._caching:
            self._open[kept.id] = kept
            self._open.move_to_end(kept.id)
            while len(self._open) > _KEPT_OPEN:
                self._open.popitem(last=False)
        return kept


def _players(game: Game) -> dict[str, str]:
    scenario = game.battle.scenario
    return {
        side: ", ".join(
            {game.seats[each.name].player: 0 for each in scenario.creatures if each.side == index}
        )
        for index, side in enumerate(scenario.sides)
    }


def _read(path: Path) -> tuple[dict[str, Any], Record, TablePart]:
    try:
        save = read_save(path)
        table = save.get("table")
        if isinstance(table, dict) and table.get("format") != TABLE_FORMAT:
            raise InputError(
                "this table's save is in format {found}, and this Estoc reads format {known}; a "
                "later format needs a later Estoc",
                file=path.name,
                found=shown(table.get("format")),
                known=TABLE_FORMAT,
            )
        return save, checked(save.get("record") or {}, path.name), TablePart.model_validate(table)
    except InputError as error:
        raise Refusal(422, "bad_save", _without_folder(error, path)) from None
    except ValidationError:
        raise Refusal(422, "bad_save", tr("{file}: the save is damaged", file=path.name)) from None


def _opened(id: str, path: Path, plugins: tuple[str, ...]) -> Kept:
    save, record, table = _read(path)
    try:
        own = [each for each in plugins if plugin_name(each) in save["plugins"]]
        battle, same_rules = resumed(save, path.name, own)
    except InputError:
        return Kept(id, record, table, None, rules_changed=True)
    if set(table.seats) != {creature.name for creature in battle.creatures}:
        return Kept(id, record, table, None, rules_changed=True)
    if not same_rules:  # the same choices would no longer lead here
        afresh = {"origin": save_of(battle), "journal": (), "marks": (), "mid_choice": False}
        table = table.model_copy(update=afresh | {"revision": table.revision + 1})
        record = record_of(battle, table.seed, record["agents"])
    fields = {name: value for name, value in table if name != "format"}
    return Kept(id, record, table, Game(id, battle, **fields), not same_rules)


@lru_cache(maxsize=4 * MAX_LISTED)
def _summary(path: Path, saved: int, _spoken: Language) -> Summary:
    """Kept for as long as the file is unchanged, in each language."""
    place = path.stem, saved / 1e9, f"{saved}_{path.stem}"
    try:
        _, record, _ = _read(path)
    except Refusal as refusal:
        return Summary(*place, path.name, fault=str(refusal))
    over = record["result"] is not None
    return Summary(*place, record["title"], record["ruleset"], round_of(record), over)


def _without_folder(error: InputError, path: Path) -> str:
    """A client learns nothing of the server's disk."""
    return rendered(error).replace(str(path), path.name)
