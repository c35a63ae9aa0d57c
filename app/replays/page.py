"""A fight as one HTML file that works offline."""

import os
from collections.abc import Mapping

from ...rules import Battle
from ...rules.language import tr
from ..fight_log import fight_seed
from ..pages.frame import page, render
from ..wording import rulings_text, seating
from ..writing import write_file
from .record import Record, record_of
from .view import view_of

_STYLES = ("board.css", "replay.css")
_SCRIPTS = ("film.js", "board.js", "roster.js", "log.js", "replay.js")


def replay_page(record: Record) -> str:
    """A link to it may end in `#step=N`, to open at that line of the log."""
    view = view_of(record)
    facts = [
        record["ruleset"],
        fight_seed(record["seed"]) if record["seed"] is not None else "",
        seating(record["agents"]) if record["agents"] else "",
        rulings_text(record["rulings"]),
    ]
    warnings = [] if record["events"] else [no_events()]
    body = render("replay.html", view=view, facts=[*filter(None, facts)], warnings=warnings)
    return page(view["title"], body, styles=_STYLES, scripts=_SCRIPTS)


def write_replay(
    battle: Battle,
    path: str | os.PathLike[str],
    *,
    seed: int | None = None,
    agents: Mapping[str, str] | None = None,
    force: bool = False,
) -> None:
    """Of a battle played with `events=True`. `seed` and `agents` are only shown."""
    write_file(path, replay_page(record_of(battle, seed, agents)), force)


def no_events() -> str:
    return tr(
        "This fight was played without events=True, so only its last position can be shown.",
        "Ce combat a été joué sans events=True : seule sa dernière position peut être affichée.",
    )
