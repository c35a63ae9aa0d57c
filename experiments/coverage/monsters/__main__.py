"""Prints the share of whole monsters, and what each of the others lacks."""

from pathlib import Path
from typing import Annotated

import typer

from ....rules import InputError
from .book import stat_blocks
from .verdicts import bundled_monsters, faults_of


def main(
    books: Annotated[
        list[Path] | None, typer.Argument(help="The SRD's chapters of monsters and animals.")
    ] = None,
    only: Annotated[list[str] | None, typer.Option(help="Just this monster.")] = None,
) -> None:
    """A monster is whole if nothing is left out of it, and all that it has is seen to act."""
    try:
        blocks = stat_blocks(books or [])
        bundled = bundled_monsters(only or [])
    except InputError as error:
        typer.echo(error, err=True)
        raise typer.Exit(2) from None
    names = [*bundled] if only else sorted({*bundled, *blocks})
    whole = 0
    for name in names:
        faults = faults_of(bundled[name], blocks.get(name, [])) if name in bundled else ["missing"]
        whole += not faults
        if faults:
            print(f"{name}: {'; '.join(faults)}", flush=True)
    print(f"Whole: {whole} of {len(names)} ({whole / len(names):.1%})")
    if not blocks:
        print("No book was given, so nothing says that each has all of its stat block.")


if __name__ == "__main__":
    typer.run(main)
