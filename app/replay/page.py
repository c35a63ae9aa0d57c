"""A fight as one HTML file that works offline."""

from markupsafe import Markup

from ...rules.language import tr
from ...rules.naming import Names
from ..log.telling import fight_seed
from ..pages.frame import page, render
from ..wording import rulings_text, seating
from .record import Record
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


def no_events() -> str:
    return tr("This fight was played without events=True, so only its last position can be shown.")
