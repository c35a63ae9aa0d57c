"""SRD 3.5 stat blocks to vary."""

from support.foreign_files import MARSH, imported

ROWS = [line.split("\t") for line in MARSH.splitlines()]
TABLE = [row for row in ROWS if len(row) > 1]
PROSE = [row[0] for row in ROWS[1:] if len(row) == 1]


def lurker(prose="", **rows):
    """The first column alone, with other rows."""
    given = {label.replace("_", " ") + ":": text for label, text in rows.items()}
    lines = [f"{label} {given.get(label, first)}" for label, first, _ in TABLE]
    (creature,) = imported("\n".join([*lines, prose])).creatures
    return creature
