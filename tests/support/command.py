"""Runs the `estoc` command in this process."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

from estoc.app.cli import main


class Run(NamedTuple):
    status: int
    out: str
    err: str


def estoc(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        status = main([str(argument) for argument in arguments])
    return Run(status, out.getvalue(), err.getvalue())


def output_of(*arguments):
    run = estoc(*arguments)
    assert run.status == 0, run.err
    return run.out


def json_of(*arguments):
    return json.loads(output_of(*arguments, "--json"))


def refusal_of(*arguments):
    """The message, once it is checked to be all that the command printed."""
    run = estoc(*arguments)
    assert (run.status, run.out) == (2, "")
    assert run.err.startswith("Error: ")
    assert run.err.count("Error: ") == 1
    return run.err
