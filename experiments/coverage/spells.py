"""Which of SRD 5.2's spells are whole: `python -m estoc.experiments.coverage.spells`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated, cast

import typer

from ...rules.d20.sheet import Sheet
from ...rules.kernel.state.events import Event
from ...rules.loading.gaps import not_simulated
from ...rules.srd52.files.characters import tables
from ...rules.srd52.files.characters.spellbook import outside_combat, variants
from .proving import HERO, Data, Tally, ground, play, vault

SEEDS = 80
_TACTICIAN_SEEDS = 10
_LEVEL = 11  # of the foes
_DEEDS = {"damage", "heal", "effect", "effect_end", "move", "status", "cancel", "door", "note"}
_BOOKKEEPING = {"magic", "one_slot_a_turn", "concentration", "concentrating", "automatic_power"}


def caster(id: str) -> Data:
    return {
        "level": 17,
        "type": "humanoid",
        "hp": 120,
        "stats": {"int": 20, "str": 14},
        "attacks": ["quarterstaff", "shortbow"],
        "spellcasting": {"ability": "int", "slots": [2] * 9},
        "spells": variants(id),
    }


def acts(events: list[Event], name: str) -> bool:
    """Whether the hero casts it, and something comes of that before anything else is declared."""
    depth = None
    for event in events:
        is_declared = event.kind in ("declare", "react") or event.rule == "automatic_power"
        if is_declared and event.actor == HERO and event.detail == name and event.rule != "ready":
            depth = event.depth
        elif depth is not None and event.kind in _DEEDS and event.rule not in _BOOKKEEPING:
            return True
        elif event.kind == "turn" or (is_declared and depth is not None and event.depth <= depth):
            depth = None
    return False


def shortfall(id: str) -> tuple[str, bool]:
    """Why it is not whole, if it is not; and whether the tactician casts it."""
    if not variants(id):
        return "not defined", False
    first = ground(caster(id), _LEVEL, 0)
    if gaps := {gap["missing"] for gap in not_simulated(first) if gap["creature"] == HERO}:
        return f"leaves out {'; '.join(sorted(gaps))}", False
    powers = [each for each in cast(Sheet, first.creatures[0]).powers if each.granted_by is None]
    unseen, is_used = [each.name for each in powers if each.spell], False
    if any("beforehand" in each.tags for each in powers):
        prepared = ground(caster(id) | {"precast": [id]}, _LEVEL, 0)
        if play(prepared, 0) != play(first, 0):
            return "", True
    for seed in range(SEEDS):
        scenario = ground(caster(id), _LEVEL, seed) if seed < SEEDS // 2 else vault(caster(id))
        if unseen:
            events = play(scenario, seed, wanted=unseen[0])
            unseen = [name for name in unseen if not acts(events, name)]
        if not is_used and seed < _TACTICIAN_SEEDS:
            events = play(scenario, seed, tactician=True)
            is_used = any(acts(events, each.name) for each in powers)
        if not unseen and (is_used or seed >= _TACTICIAN_SEEDS):
            return "", is_used
    return f"not seen to act: {', '.join(unseen)}", is_used


def measure(ids: Iterable[str] = ()) -> Tally:
    lists = tables.plain("spell-lists").values()
    tally = Tally("Spells")
    for id in sorted(set(ids) or {id for own in lists for level in own.values() for id in level}):
        if id in outside_combat() and not variants(id):
            tally.outside[id] = outside_combat()[id]
            continue
        why, is_used = shortfall(id)
        if why:
            tally.short[id] = why
        else:
            tally.whole.append(id)
            tally.unused += [id] * (not is_used)
    return tally


def main(spells: Annotated[list[str] | None, typer.Argument()] = None) -> None:
    """A spell is whole if it leaves nothing out, and each of its forms is seen to do something."""
    print(*measure(spells or ()).lines(), sep="\n")


if __name__ == "__main__":
    typer.run(main)
