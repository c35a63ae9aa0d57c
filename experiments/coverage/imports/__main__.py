"""Prints the figures of each file, and of the SRD 3.5 pages together."""

import json
import random
from pathlib import Path
from typing import Annotated

import typer

from ....rules import InputError
from ....rules.importers.fifth.accounts import Account
from ....rules.importers.fifth.creature import Monster
from .figures import Share, measure


def main(
    files: list[Path],
    play: Annotated[bool, typer.Option(help="Play the fights, which takes longer.")] = True,
    faults: Annotated[bool, typer.Option(help="List whatever falls short.")] = False,
    sample: Annotated[int, typer.Option(help="Show so many full actions beside their text.")] = 0,
    seed: int = 1,
) -> None:
    """How much of each bestiary is imported, right and simulated."""
    titles = ("with their attacks", "with nothing left out", "whole and seen in play")
    totals, full = [Share(f"SRD 3.5 creatures {each}, in all") for each in titles], []
    for path in files:
        try:
            figures = measure(path, play, seed)
        except InputError as error:
            typer.echo(error, err=True)
            raise typer.Exit(2) from None
        print(path.name)
        for share in figures.shares():
            print(f"  {share}")
            for fault in share.faults if faults else []:
                if not fault.endswith("not understood"):
                    print(f"    {fault[:200]}")
        for total, own in zip(
            totals, (figures.armed, figures.unabridged, figures.whole), strict=True
        ):
            total.right += own.right
            total.total += own.total
        full += figures.full
    for total in totals:
        if total.total:
            print(total)
    for creature, account in random.Random(seed).sample(full, min(sample, len(full))):
        print(f"\n{creature.name}, {account.feature.title}: {account.feature.text}")
        print(json.dumps(_built_for(creature, account), ensure_ascii=False))


def _built_for(creature: Monster, account: Account) -> list[object]:
    data, name = creature.data, account.feature.name
    if account.is_multiattack:
        return [data["multiattack"], *data.get("routines", ())]
    entries = [each for key in ("attacks", "powers", "spells") for each in data.get(key, ())]
    own = [
        {key: value for key, value in each.items() if key != "description"}
        for each in entries
        if each.get("name", "") in (*account.parts, f"{name} (each turn)")
        or ("name" not in each and "from" in each and "spellcasting" in name.lower())
    ]
    return [*own] or [*account.parts]


if __name__ == "__main__":
    typer.run(main)
