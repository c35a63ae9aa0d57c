"""A report as one HTML file: titled sections, and the replays that they link to."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from ..costs import NOTE, TITLE, cost_headers
from ..replay.page import REPLAY_SCRIPTS, REPLAY_STYLES, replay_body
from ..replay.record import Record
from .frame import page, render


class Section(NamedTuple):
    """A `body` that is no `Markup` is shown as text."""

    title: str
    body: Markup | str
    note: str = ""
    wide: bool = False


class FightLink(NamedTuple):
    anchor: str
    title: str
    facts: str
    side: int | None = None


def report_page(
    title: str,
    sections: Sequence[Section],
    *,
    description: str = "",
    facts: Sequence[str] = (),
    warnings: Sequence[str] = (),
    replays: Mapping[str, Record] | None = None,
) -> str:
    """Each of the `replays` is inside the file, and opens from `#KEY` or `#KEY,step=N`."""
    bodies = {key: replay_body(each, in_report=True) for key, each in (replays or {}).items()}
    body = render(
        "report.html",
        title=title,
        description=description,
        facts=[*filter(None, facts)],
        warnings=warnings,
        sections=sections,
        replays=bodies,
    )
    if not bodies:
        return page(title, body, styles=["report.css"])
    return page(title, body, styles=["report.css", *REPLAY_STYLES], scripts=REPLAY_SCRIPTS)


def cost_section(rows: Iterable[Sequence[str]], lines: Sequence[str] = ()) -> Section:
    table = render("table.html", headers=["", *cost_headers()[1:]], rows=[*rows], prose=1)
    return Section(TITLE(), table, " ".join([*lines, NOTE()]), wide=True)


def fight_links(fights: Sequence[FightLink]) -> Markup:
    return render("fights.html", fights=fights)
