"""`skirmish` with ten times the creatures, or ten times the cells."""

from typing import Any

from ...rules import load_scenario

_FACTOR = 10
_WIDTH, _HEIGHT = 63, 45  # 2,835 cells, where the skirmish has 280


def more_creatures() -> dict[str, Any]:
    """Ten of each on the same map."""
    document = load_scenario("skirmish").document
    sides = {
        side: [{**creature, "count": _FACTOR} for creature in creatures]
        for side, creatures in document["sides"].items()
    }
    return {**document, "sides": sides}


def more_cells() -> dict[str, Any]:
    """The same ground, repeated within one wall. Each side keeps its ranks, near its own edge."""
    document = load_scenario("skirmish").document
    tile = [row[1:-1] for row in document["map"].split()[1:-1]]
    width, height = len(tile[0]), len(tile)
    ground = [
        "".join(tile[y % height][x % width] for x in range(_WIDTH - 2)) for y in range(_HEIGHT - 2)
    ]
    rows = ["#" * _WIDTH, *(f"#{row}#" for row in ground), "#" * _WIDTH]
    # By whole tiles, so that everybody stands on the same ground as before.
    shifts = {"party": (0, height), "foes": (2 * width, height)}
    sides = {
        side: [
            {**each, "at": [each["at"][0] + right, each["at"][1] + down]}
            for each in document["sides"][side]
        ]
        for side, (right, down) in shifts.items()
    }
    return {**document, "map": "\n".join(rows), "sides": sides}
