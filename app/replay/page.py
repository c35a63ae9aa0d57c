"""A fight as one HTML file that works offline."""

import os
from collections.abc import Mapping

from markupsafe import Markup

from ...rules import Battle
from ...rules.language import tr
from ...rules.naming import Names
from ..log.telling import fight_seed
from ..pages.frame import page, render
from ..wording import rulings_text, seating
from ..writing import write_file
from .record import Record, record_of
from .view import view_of

REPLAY_STYLES = ("board.css", "replay.css")
REPLAY_SCRIPTS = ("film.js", "board.js", "roster.js", "log.js", "replay.js")


def replay_page(record: Record) -> str:
    """A link to it may end in `#step=N`, to open at that line of the log."""
    title = Names({}, record["ruleset"]).prose(record["title"])
    return page(title, replay_body(record), styles=REPLAY_STYLES, scripts=REPLAY_SCRIPTS)


def replay_body(record: Record, *, in_report: bool = False) -> Markup:
    facts = [
        record["ruleset"],
        fight_seed(record["seed"]) if record["seed"] is not None else "",
        seating(record["agents"]) if record["agents"] else "",
        rulings_text(record["rulings"]),
    ]
    return render(
        "replay.html",
        view=view_of(record),
        facts=[*filter(None, facts)],
        warnings=[] if record["events"] else [no_events()],
        in_report=in_report,
    )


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
    return tr("This fight was played without events=True, so only its last position can be shown.")
