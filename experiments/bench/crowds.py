"""The two moments that cost the engine most, set up so that they can be timed again and again."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ...rules import Battle, Decision, load_scenario

CHAIN = 50
CAUGHT = 85
_SIDE = 15
_CENTRE = [_SIDE // 2, _SIDE // 2]
_STATS = {"strength": 13, "agility": 13, "spirit": 13, "social": 13}
_BLAST = {
    "name": "Blast",
    "cost": "0 spades",
    "stat": "spirit",
    "area": "aura 7 m",
    "target": "enemies",
    "save": "acrobatics",
    "half": True,
    "effects": [{"damage": "2d6 arcane"}],
}


class Crowd(NamedTuple):
    paused: Battle
    choices: list[int]

    def play(self) -> Battle:
        battle = self.paused.clone()
        for choice in self.choices:
            battle.choose(choice)
        return battle


def crowded_window() -> Crowd:
    """An NPC declares, and each hero in turn declines to intervene: one beat, run for each."""
    battle = _battle({"count": CHAIN}, {})
    _play_until(battle, lambda decision: decision.side == "party", choice=-1)
    return Crowd(battle, [0] * CHAIN)


def crowded_area() -> Crowd:
    """A hero's blast, with a saving throw and damage for each NPC."""
    battle = _battle({"abilities": [_BLAST]}, {"count": CAUGHT})
    decision = _play_until(battle, lambda decision: decision.side == "party", choice=0)
    blast = [option.item for option in decision.options].index("Blast")
    return Crowd(battle, [blast, 0, 0])  # paid with no card, and not harmonised


def _battle(heroes: dict[str, Any], foes: dict[str, Any]) -> Battle:
    """The lone creature stands in the middle, and the crowd around it."""
    body = {"at": _CENTRE, "hp": 1000, "stats": _STATS, "weapons": ["club"]}
    document = {
        "format": 1,
        "ruleset": "cardenveil",
        "gm": "foes",
        "map": "\n".join(["." * _SIDE] * _SIDE),
        "sides": {
            "party": [{"name": "Hero", "tokens": False, **body, **heroes}],
            "foes": [{"name": "Foe", **body, **foes}],
        },
    }
    return Battle(load_scenario(document), seed=0)


def _play_until(battle: Battle, reached: Callable[[Decision], bool], choice: int) -> Decision:
    """`choice` is 0 to pass each time, or -1 to take the last option, which does something."""
    while (decision := battle.decision) is not None:
        if reached(decision):
            return decision
        battle.choose(choice % len(decision.options))
    raise RuntimeError("the fight ended before the moment to be timed")
