"""`estoc replay`: a fight as one HTML file that works offline."""

import json
import os
from pathlib import Path
from typing import Annotated

import typer

from ..options import ForceFlag, JsonFlag, PluginOptions, RulingOptions, parse_rulings
from ..output import print_json, say, warn
from ..simulate.command import matchup_of


def replay(
    source: Annotated[
        str,
        typer.Argument(
            metavar="SOURCE",
            help="A saved battle, a table's save or a record; or a scenario, to play a fight of.",
        ),
    ] = "dragon-lair",
    out: Annotated[
        str | None,
        typer.Option(
            "--out",
            "-o",
            metavar="FILE",
            help="The page, or with .json the record.  [default: named after SOURCE]",
        ),
    ] = None,
    seed: Annotated[
        int | None,
        typer.Option(metavar="FIGHT_SEED", min=0, help="Which fight of a scenario.  [default: 0]"),
    ] = None,
    agent: Annotated[
        list[str] | None,
        typer.Option(metavar="[SIDE=]AGENT", help="Who plays a scenario, as for `simulate`."),
    ] = None,
    ruling: RulingOptions = None,
    plugin: PluginOptions = None,
    force: ForceFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Write a fight as a page to step through in a browser."""
    from ...rules import InputError, load_scenario
    from ...rules.language import tr
    from ..writing import check_writable, write_file
    from .page import no_events, replay_page
    from .record import record_of
    from .sources import saved_record

    record = saved_record(source, plugin or ())
    if record is not None and (seed is not None or agent or ruling):
        raise InputError(
            "{path} is a fight already played: --seed, --agent and --ruling are for a scenario",
            path=source,
        )
    if out is None:
        out = Path(source).stem + (f"-{seed or 0}" if record is None else "") + ".html"
    if os.path.realpath(out) == os.path.realpath(source):
        raise InputError("{path} is the file being read: write to another", path=out)
    if record is None:
        scenario = load_scenario(source, rulings=parse_rulings(ruling), plugins=plugin or ())
        matchup = matchup_of(scenario, agent or ())
        check_writable(out, force)
        record = record_of(matchup.play(seed or 0, events=True), seed or 0, matchup.agents)

    as_record = out.lower().endswith(".json")
    write_file(out, json.dumps(record) + "\n" if as_record else replay_page(record), force)
    if not record["events"]:
        warn(no_events())
    if as_json:
        print_json({"output": out, "events": len(record["events"]), "result": record["result"]})
    elif as_record:
        say(tr("Wrote the record to {path}.", path=out))
    else:
        say(tr("Wrote {path}. Open it in a browser.", path=out))
