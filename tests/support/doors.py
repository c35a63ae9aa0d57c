"""Two rooms and the door between them, at [3, 1]."""

DOOR = (3, 1)


def rooms(sign="+"):
    return f"...#...\n...{sign}...\n...#...\n"


def is_closed(battle, cell=DOOR):
    return battle.grid.is_wall(*cell)
