"""A fight as coloured text or as a picture. `viewer` is a side, or None to show every secret."""

import string
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..rules import Battle
from ..rules.kernel.space.grid import DIFFICULT, HIGH_COVER, LOW_COVER, OBSCURED, WALL, WATER
from ..rules.kernel.state.common import REACH_PLACE
from ..rules.kernel.state.scenario import Creature

Colour = tuple[int, int, int]


class Tile(NamedTuple):
    glyph: str
    colour: Colour


_FLOOR = Tile(".", (214, 206, 188))
_WALL = Tile("#", (52, 50, 56))
_DIFFICULT = Tile("~", (164, 178, 128))
_OBSCURED = Tile("*", (150, 150, 164))
_WATER = Tile("=", (120, 168, 208))
_COVER = Tile("+", (150, 120, 88))
_ZONE = Tile("%", (232, 168, 96))
_GOAL = Tile(">", (240, 222, 96))

_LETTERS = (string.ascii_uppercase, string.ascii_lowercase)
_TEXT_COLOURS = ("\x1b[1;34m", "\x1b[1;31m")
_FAINT, _PLAIN = "\x1b[2m", "\x1b[0m"

_SIDE_COLOURS = ((40, 100, 200), (200, 56, 48))
_FALLEN = (120, 116, 112)
_DECIDING = (255, 255, 255)
_HEALTHY, _WOUNDED = (56, 176, 72), (36, 32, 32)
_LONGEST_SIDE = 1000  # pixels


def draw_text(battle: Battle, viewer: int | None) -> str:
    """The map, then a line for each creature, then what is being decided."""
    width, states = battle.grid.width, battle.roster()
    cells = [
        str(min(9, height)) if ground is _FLOOR and height > 0 else ground.glyph
        for ground, height in zip(_grounds(battle), battle.grid.heights, strict=True)
    ]
    tokens = _tokens(battle)
    shown = _shown(battle, viewer)
    for creature in shown:
        x, y = states[creature.name].at
        for cell in battle.grid.footprint(x, y, states[creature.name].size):
            cells[cell] = tokens[creature.index]

    lines = [f"{_printable(battle.scenario.name)}, round {battle.round}"]
    lines += ["".join(cells[start : start + width]) for start in range(0, len(cells), width)]
    for creature in battle.creatures:
        state = states[creature.name]
        if state.status != "absent":
            notes = [] if state.status == "standing" else [state.status]
            if state.altitude:
                notes.append(f"{5 * state.altitude} ft up" if state.altitude > 0 else "underground")
            notes += dict.fromkeys(state.effects)
            name = _printable(state.name)
            line = f"{tokens[creature.index]} {name} {state.hp}/{state.max_hp} {', '.join(notes)}"
            lines.append(line.rstrip())
    return "\n".join([*lines, _printable(_situation(battle)), ""])


def draw_picture(battle: Battle, viewer: int | None) -> NDArray[np.uint8]:
    """Higher ground is lighter. A creature is a disc over a bar of its hit points."""
    grid, states = battle.grid, battle.roster()
    scale = max(5, min(24, _LONGEST_SIDE // max(grid.width, grid.height)))
    colours = np.array([ground.colour for ground in _grounds(battle)], np.float64)
    light = np.clip(np.array(list(grid.heights))[:, None] * 0.12, 0, 0.8)
    board = (colours + (255 - colours) * light).reshape(grid.height, grid.width, 3)
    board = board.repeat(scale, axis=0).repeat(scale, axis=1)
    board[::scale] *= 0.9
    board[:, ::scale] *= 0.9
    picture: NDArray[np.uint8] = board.astype(np.uint8)

    deciding = None if battle.decision is None else battle.decision.creature
    for creature in _shown(battle, viewer):
        state = states[creature.name]
        left, top, side = state.at[0] * scale, state.at[1] * scale, state.size * scale
        tile = picture[top : top + side, left : left + side]
        from_centre = np.hypot(*(np.indices((side, side)) - (side - 1) / 2)) / side
        if creature is deciding:
            tile[from_centre <= 0.52] = _DECIDING
        standing = state.status == "standing"
        tile[from_centre <= 0.4] = _SIDE_COLOURS[creature.side] if standing else _FALLEN
        bar = tile[-max(1, scale // 8) :]
        bar[:] = _WOUNDED
        bar[:, : -(-side * state.hp // state.max_hp)] = _HEALTHY
    return picture


def _shown(battle: Battle, viewer: int | None) -> list[Creature]:
    return [
        creature
        for creature in battle.creatures
        if (battle.is_present(creature) if viewer is None else battle.is_known(creature, viewer))
    ]


def _grounds(battle: Battle) -> list[Tile]:
    kinds = [(WALL, _WALL), (OBSCURED, _OBSCURED), (WATER, _WATER)]
    kinds += [(LOW_COVER | HIGH_COVER, _COVER), (DIFFICULT, _DIFFICULT)]
    grounds = [
        next((ground for flag, ground in kinds if terrain & flag), _FLOOR)
        for terrain in battle.grid.terrain
    ]
    goals = [goal.cells for goal in battle.scenario.objectives if goal.rule is REACH_PLACE]
    for cells in [*goals, battle.scenario.exits]:
        for cell in cells:
            grounds[cell] = _GOAL
    for effect in battle.effects:
        for cell in effect.cells:
            grounds[cell] = _ZONE
    return grounds


def _tokens(battle: Battle) -> list[str]:
    """One side in capitals and the other in small letters, so that colour is not needed."""
    tokens, counts = [], [0, 0]
    for creature in battle.creatures:
        letters = _LETTERS[creature.side]
        colour = _TEXT_COLOURS[creature.side] if battle.is_standing(creature) else _FAINT
        tokens.append(colour + letters[counts[creature.side] % len(letters)] + _PLAIN)
        counts[creature.side] += 1
    return tokens


def _situation(battle: Battle) -> str:
    decision = battle.decision
    if decision is not None:
        return f"{decision.actor} decides: {decision.kind} ({decision.trigger})"
    return f"Winner: {battle.winner or 'nobody'} ({battle.end_reason})"


def _printable(text: str) -> str:
    """Names come from users' files, and must not drive the terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)
