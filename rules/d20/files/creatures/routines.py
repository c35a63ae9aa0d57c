"""Several attacks for one action: `[bite, 2 x claw]`, `[sword, sword -5]` or just `2`."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ....loading.data.names import Names
from ....loading.data.nodes import Node
from ....loading.data.values import tidy
from ... import parts
from ...parts import Routine, Swing
from ...sheet import MAX_SWINGS, Sheet
from ..owner import EITHER, Owner
from ..schema import RoutineEntry, SheetEntry, SwingEntry

_SWING = re.compile(r"(?:(\d+)(?: ?[x×*] | |$))?(.*?)(?: ([+-] ?\d+))?")

Choices = Names[tuple[list[int], list[int]]]  # places among the weapons, and among the powers


def read_routines(sheet: Sheet, entry: SheetEntry, owner: Owner) -> list[Routine]:
    choices = Choices("attack")
    for at, weapon in enumerate(sheet.weapons):
        choices.add(([at], []), weapon.name)
    for at, power in enumerate(sheet.powers):
        choices.add(([], [at]), power.name)
    choices.add((list(range(len(sheet.weapons))), []), "any")
    usual = owner.words.dialect.multiattack_use
    written = [(usual, entry.multiattack)] if entry.multiattack else []
    for node in entry.routines:
        table = node.value if isinstance(node.value, dict) else {"attacks": node}
        routine = RoutineEntry.read(node.holding(table))
        if routine.use > parts.AS_FULL_ACTION or routine.use == parts.AS_REACTION:
            raise routine.error("use", "a routine is paid for with an action of its own turn")
        if not routine.attacks:
            raise node.error("a routine needs `attacks`")
        written.append((routine.use if routine.gives("use") else usual, routine.attacks))
    bare_handed = entry.gives("built")  # a character is given an Unarmed Strike later
    routines = [Routine(use, _swings(nodes, choices, owner, bare_handed)) for use, nodes in written]
    if sum(len(routine.swings) for routine in routines) > MAX_SWINGS:
        raise entry.error(
            "routines", "the limit is {limit} attacks in all the routines", limit=MAX_SWINGS
        )
    return routines


def _swings(
    nodes: Sequence[Node], choices: Choices, owner: Owner, bare_handed: bool
) -> list[Swing]:
    swings = []
    for node in nodes[: MAX_SWINGS + 1]:
        entry = SwingEntry.read(_spelled_out(node, choices))
        named = entry.attack or node.holding("any")
        names = [named.value] if named.value in choices else EITHER.split(tidy(named.value))
        found = [named.holding(name).read(choices.find) for name in names]
        weapons = sorted({at for places, _ in found for at in places})
        powers = sorted({at for _, places in found for at in places})
        if not (weapons or powers or bare_handed):
            raise node.error("this creature has no `attacks` to make")
        for _ in range(entry.count):
            swings.append(Swing(weapons, powers, owner.number(entry, "bonus", 0)))
            swings[-1].tags = owner.tags(entry.tags, owner.words.swing_tags)
    return swings


def _spelled_out(node: Node, choices: Choices) -> Node:
    if node.value in choices:
        return node.holding({"attack": node})
    match = _SWING.fullmatch(tidy(node.value))
    if match is None or not match[0]:
        return node
    count, attack, bonus = match.groups()
    if bonus and EITHER.split(f"{attack} {bonus}")[-1] in choices:  # as in "2 x Spear +1"
        attack, bonus = f"{attack} {bonus}", None
    keys = zip(("count", "attack", "bonus"), (count, attack, bonus), strict=True)
    return node.holding({key: node.holding(text) for key, text in keys if text})
