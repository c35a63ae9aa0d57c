"""The words that every ruleset's files use, in English and in French."""

from __future__ import annotations

from ...kernel.powers import ALLY, ANYONE, ENEMY, GROUND, SELF
from .names import Names

TARGET = Names.of(
    "target",
    {
        "enemy, enemies, ennemi, ennemis": ENEMY,
        "ally, allies, allié, alliés": ALLY,
        "anyone, everyone, tous": ANYONE,
        "self, soi": SELF,
        "ground, sol": GROUND,
    },
)
