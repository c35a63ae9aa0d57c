"""Where two sides start, on a map that nobody has placed them on."""

from __future__ import annotations

from collections.abc import Iterable

Cell = tuple[int, int]

_APART = 12  # steps between the sides, where the map allows
_SHUT = "#+"


def arena(sizes: list[list[int]]) -> list[str]:
    """An empty field."""
    widest = max(size for side in sizes for size in side)
    return ["." * (12 + 2 * widest)] * (7 + 2 * widest)


def camps(rows: list[str], sizes: list[list[int]]) -> list[list[Cell]] | None:
    """For each side, a cell for each of its creatures, with a way on foot between them."""
    floor = {(x, y) for y, row in enumerate(rows) for x, s in enumerate(row) if s not in _SHUT}
    for region in _regions(floor, len(rows[0]), len(rows)):
        middle = [sum(axis) / len(region) for axis in zip(*region, strict=True)]
        centre = min(region, key=lambda c: abs(c[0] - middle[0]) + abs(c[1] - middle[1]))
        first = _ahead(_walk(centre, floor), _APART // 2, centre)
        second = _ahead(_walk(first, floor), _APART, first)
        free = {(x, y) for x, y in region if rows[y][x] == "."}
        places = [
            _settle(_walk(start, floor), side, free)
            for start, side in zip((first, second), sizes, strict=True)
        ]
        if list(map(len, places)) == list(map(len, sizes)):
            return places
    return None


def _regions(floor: set[Cell], width: int, height: int) -> list[list[Cell]]:
    """The largest first. What touches the edge may be the rock around a dungeon: it counts less."""

    def worth(region: list[Cell]) -> int:
        is_outside = any(x in (0, width - 1) or y in (0, height - 1) for x, y in region)
        return len(region) * (1 if is_outside else 20)

    regions, seen = [], set[Cell]()
    for cell in sorted(floor):
        if cell not in seen:
            regions.append(list(_walk(cell, floor)))
            seen.update(regions[-1])
    return sorted(regions, key=worth, reverse=True)[:20]


def _walk(start: Cell, floor: set[Cell]) -> dict[Cell, int]:
    """The steps to each cell, nearest first."""
    steps, queue = {start: 0}, [start]
    for x, y in queue:
        for cell in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if cell in floor and cell not in steps:
                steps[cell] = steps[x, y] + 1
                queue.append(cell)
    return steps


def _ahead(steps: dict[Cell, int], wanted: int, start: Cell) -> Cell:
    """A cell that many steps away, or as far as can be, and level with the start if possible."""
    return min(steps, key=lambda cell: (abs(steps[cell] - wanted), abs(cell[1] - start[1])))


def _settle(nearest: Iterable[Cell], sizes: list[int], free: set[Cell]) -> list[Cell]:
    places = []
    for size in sizes:
        for x, y in nearest:
            covered = {(x + across, y + down) for across in range(size) for down in range(size)}
            if covered <= free:
                free -= covered
                places.append((x, y))
                break
    return places
