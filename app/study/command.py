"""`estoc study`: a grid of fights from a file, or the same again from its manifest."""

import json
import sys
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..options import (
    ClusterOption,
    JobsOption,
    JsonFlag,
    PluginOptions,
    ResumeOption,
    split_setting,
)
from ..output import print_json, progress, warn, warn_if_interpreted

if TYPE_CHECKING:
    from ...experiments.studies.manifest import Manifest
    from ...experiments.studies.sources import Sources

ROWS_DIFFER = 1


class Format(StrEnum):
    CSV = "csv"
    PARQUET = "parquet"


def study(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE",
            help="A study file; masks, hierarchy or budgets, which come with Estoc; "
            "or a folder of results, or its manifest.json, to repeat that study.",
        ),
    ],
    out: Annotated[
        Path | None,
        typer.Option(
            "--out", "-o", metavar="FOLDER", help="For the results.  [default: runs/FILE]"
        ),
    ] = None,
    rows: Annotated[
        Format, typer.Option("--format", case_sensitive=False, help="Of the table of fights.")
    ] = Format.CSV,
    quick: Annotated[
        bool, typer.Option("--quick", help="Play a few fights of each cell, to see that it runs.")
    ] = False,
    agent: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=MODULE:ATTRIBUTE",
            help="An agent of your own, which the file calls NAME. Can be repeated.",
        ),
    ] = None,
    plugin: PluginOptions = None,
    jobs: JobsOption = 1,
    cluster: ClusterOption = None,
    resume: ResumeOption = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the folder's results.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Play a grid of scenarios, rulings, agents and seeds, and record how to repeat it."""
    from ...experiments.studies.manifest import begin_manifest, inputs_of
    from ...experiments.studies.reading import read_study
    from ...experiments.studies.run import run_study
    from ...experiments.studies.sources import MANIFEST
    from ...rules.language import tr
    from ..running import running
    from .folder import drafting
    from .plots import plots
    from .report import print_summary

    sources, earlier = _open(file, plugin or [], agent or [])
    name = earlier.file if earlier else Path(sources.file).name
    if earlier and quick and not earlier.quick:
        raise typer.BadParameter(tr("a study is repeated whole"), param_hint="'--quick'")
    quick = earlier.quick if earlier else quick
    plan = read_study(sources)
    plan = plan.quick() if quick else plan
    if plan.trains:
        _require("sb3_contrib", "train")
    if rows is Format.PARQUET:
        _require("pyarrow", "parquet")
    folder = out or Path("runs", Path(name).stem + "-quick" * quick + "-repeat" * bool(earlier))
    if earlier and folder.resolve() == sources.folder.resolve():
        advice = tr("a repeat needs another folder than its manifest's")
        raise typer.BadParameter(advice, param_hint="'--out'")
    manifest, files = begin_manifest(plan, sources, name, quick)

    inputs = inputs_of(plan, sources, quick)
    with running(inputs, jobs, cluster, resume) as runner, drafting(folder, force) as draft:
        warn_if_interpreted()
        with progress(tr("Fights"), plan.total_fights) as advance:
            advance(0)
            summary, manifest.rows = run_study(plan, runner, draft / f"fights.{rows}", advance)
        summary |= {"quick": quick, "repeat": earlier and manifest.compared_with(earlier, plan)}
        texts = plots(summary) | {MANIFEST: manifest.text()}
        texts["summary.json"] = json.dumps(summary, indent=1, ensure_ascii=False) + "\n"
        files |= {path: text.encode(errors="replace") for path, text in texts.items()}
        for path, data in files.items():
            (draft / path).parent.mkdir(exist_ok=True)
            (draft / path).write_bytes(data)
    if as_json:
        print_json(summary)
    else:
        print_summary(summary)
    warn(tr("Wrote the results to {path}.", path=folder))
    if earlier and not summary["repeat"]["same"]:
        raise typer.Exit(ROWS_DIFFER)


def _open(file: str, plugins: list[str], agents: list[str]) -> "tuple[Sources, Manifest | None]":
    from ...experiments.studies.manifest import is_manifest, read_manifest
    from ...experiments.studies.sources import Sources, find_study
    from ...rules.loading.plugins import portable

    code = dict(split_setting(each, "--agent", "NAME=MODULE:ATTRIBUTE") for each in agents)
    if code:
        sys.path.append(str(Path.cwd()))  # where the user's own module most likely is
    path, text = find_study(file)
    if not is_manifest(text):
        return Sources(str(path), text, path.parent, portable(plugins), code), None
    manifest = read_manifest(text, path)
    return manifest.sources(path, portable(plugins), code), manifest


def _require(module: str, extra: str) -> None:
    from ...rules import InputError

    if find_spec(module) is None:
        template = 'this needs the extra `{extra}`: in Estoc\'s folder, pip install ".[{extra}]"'
        raise InputError(template, extra=extra)
