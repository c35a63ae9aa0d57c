"""One row for each fight, written as it comes, in CSV or Parquet."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, get_type_hints

from .fights import Fought, Piece
from .plan import Study

FORMAT = 1  # in a column, since a table is often passed on without its manifest

_OF_THE_CELL = {"scenario": str, "rulings": str, "agents": str, "seed": int, "encounter": int}
COLUMNS: dict[str, Any] = _OF_THE_CELL | get_type_hints(Fought) | {"winner": str, "format": int}

# A formula, a number or a date, a truth value, or what starts with the very mark of text.
_MISREAD = re.compile(r"[\s=+\-@']|[.(]?\d[\d\s.,:/%e+)-]*$|(true|false)$", re.IGNORECASE)
_ROW_GROUP = 50_000

Row = Sequence[Any]


def rows_of(study: Study, piece: Piece, fights: Iterable[Fought]) -> Iterator[Row]:
    seed = study.seeds[piece.seed]
    encounter = study.scenarios[piece.cell.scenario].encounter(seed, piece.encounter)
    start = *study.names(piece.cell).values(), seed, encounter
    return ((*start, *fought, FORMAT) for fought in fights)


def write_csv(path: Path, rows: Iterator[Row]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(COLUMNS)
        writer.writerows(map(_as_text, row) for row in rows)


def _as_text(value: object) -> object:
    """A spreadsheet would run the name `=A1`, and make a date of `1-2`."""
    return f"'{value}" if isinstance(value, str) and _MISREAD.match(value) else value


def write_parquet(path: Path, rows: Iterator[Row]) -> None:
    import pyarrow as pa
    from pyarrow import parquet

    types = {str: pa.string(), int: pa.int64(), float: pa.float64()}
    schema = pa.schema([(name, types[kind]) for name, kind in COLUMNS.items()])
    with path.open("wb") as file, parquet.ParquetWriter(file, schema) as writer:
        while group := list(islice(rows, _ROW_GROUP)):
            columns = [list(column) for column in zip(*group, strict=True)]
            writer.write_table(pa.table(columns, schema=schema))


WRITERS = {"csv": write_csv, "parquet": write_parquet}
