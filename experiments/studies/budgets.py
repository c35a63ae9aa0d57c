"""Encounters built on SRD 5.2's XP budgets, under "Combat Encounter Difficulty".

The figures are the SRD's: see `rules/srd52/content/LICENSE.txt`.
"""

from typing import Any, NamedTuple

from ...rules.loading.generating.chance import Chance
from ...rules.loading.generating.landscapes import Landscape

RULESET = "srd52"
DIFFICULTIES = ("low", "moderate", "high")
CLASSES = ("fighter", "rogue", "cleric", "wizard")
# For each character, at the levels of the bundled heroes.
XP_BUDGETS = {1: (50, 75, 100), 5: (500, 750, 1100), 11: (1900, 2900, 4100)}

# Without the commoner, whose CR is 0, the two swimmers, and the dragon, which no budget buys.
_MONSTERS_BY_XP = {
    25: "bandit kobold-warrior",
    50: "goblin-warrior grimlock skeleton sprite steam-mephit zombie",
    100: "worg",
    200: "ghoul hippogriff pirate",
    450: "azer-sentinel berserker black-dragon-wyrmling grick ogre",
    700: "basilisk owlbear wight winter-wolf",
    1100: "tough-boss",
    1800: "air-elemental troll",
    2300: "mage vrock",
    7200: "sphinx-of-lore",
}
XP = {monster: xp for xp, monsters in _MONSTERS_BY_XP.items() for monster in monsters.split()}

# The book warns against more stat blocks, and against more than two creatures for each character.
_MOST_KINDS = 3
_MOST_MONSTERS = 2 * len(CLASSES)
_LEAST_SPENT = 90  # percent
_ROUND_LIMIT = 30


class Budget(NamedTuple):
    level: int
    difficulty: str

    @property
    def xp(self) -> int:
        return len(CLASSES) * XP_BUDGETS[self.level][DIFFICULTIES.index(self.difficulty)]


def invent_encounter(budget: Budget, seed: int) -> dict[str, Any]:
    """A rested party and its foes, at the two ends of a map that depends on the seed alone."""
    chance = Chance(seed)
    land = Landscape(chance, widest=16, tallest=11)
    camps = land.camp(0), land.camp(1)
    bands = [f"{each}-{budget.level}" for each in CLASSES], _spend(chance, budget.xp)
    party, foes = (
        [{"from": key, "at": cell} for key, cell in zip(band, camp, strict=False)]
        for band, camp in zip(bands, camps, strict=True)
    )
    return {
        "ruleset": RULESET,
        "name": f"Generated {seed}",
        "round_limit": _ROUND_LIMIT,
        "map": land.rows(),
        "sides": {"party": party, "foes": foes},
    }


def _spend(chance: Chance, xp: int) -> list[str]:
    """Bands are drawn until one spends nearly all of the budget, and no more."""
    affordable = [monster for monster, price in XP.items() if price <= xp]
    while True:
        kinds = chance.some(affordable, chance.between(1, _MOST_KINDS))
        size = chance.between(len(kinds), _MOST_MONSTERS)
        band = kinds + [chance.pick(kinds) for _ in range(size - len(kinds))]
        if _LEAST_SPENT * xp <= 100 * sum(XP[monster] for monster in band) <= 100 * xp:
            return sorted(band)
