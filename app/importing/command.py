"""`estoc import`: a sheet, stat blocks or a map from elsewhere, as a file of Estoc's own."""

from pathlib import Path
from typing import Annotated

import typer

from ..options import ForceFlag, JsonFlag
from ..output import print_json


def importing(
    file: Annotated[
        str,
        typer.Argument(metavar="FILE", help="A sheet, stat blocks or a map, alone or in a zip."),
    ],
    ruleset: Annotated[
        str | None,
        typer.Option(metavar="ID", help="The rule system.  [default: that of the file's format]"),
    ] = None,
    output: Annotated[
        str | None,
        typer.Option(
            "--out", "-o", metavar="OUT", help="The YAML file to write. Without it, only report."
        ),
    ] = None,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Import only this creature. Can be repeated."),
    ] = None,
    force: ForceFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Turn a character sheet, stat blocks or a map into editable YAML."""
    from ...rules import InputError
    from ...rules.importers.importer import import_file
    from ...rules.importers.writing import as_yaml
    from ..writing import check_writable, write_file
    from .text import import_record, print_import, warn_of_failures

    if output is not None:
        check_writable(output, force)
    imported = import_file(file, ruleset, only or ())
    if output is not None:
        if Path(output).exists() and Path(output).samefile(file):
            raise InputError(
                "{path}: this is the file being imported; choose another name", path=output
            )
        write_file(output, as_yaml(imported, Path(file).name, Path(output).name), force)
    record = import_record(imported, file, output)
    if as_json:
        print_json(record)
    else:
        print_import(record)
    warn_of_failures(record)
