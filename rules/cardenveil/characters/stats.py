"""The four characteristics and the sixteen skills."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.state.catalog import Rule

FORCE: Final = 0
AGILITY: Final = 1
SPIRIT: Final = 2
SOCIAL: Final = 3

STATS: Final = [
    Rule("strength", "Force", "characteristic"),
    Rule("agility", "Agilité", "characteristic"),
    Rule("spirit", "Esprit", "characteristic"),
    Rule("social", "Social", "characteristic"),
]


class Skill:
    def __init__(self, rule: Rule, stat: i64, index: i64) -> None:
        self.rule = rule
        self.stat = stat
        self.index = index


SKILLS: Final[list[Skill]] = []


def _skill(id: str, french: str, stat: i64) -> Skill:
    SKILLS.append(Skill(Rule(id, french, "skill"), stat, len(SKILLS)))
    return SKILLS[-1]


ATHLETICS: Final = _skill("athletics", "Athlétisme", FORCE)
RESILIENCE: Final = _skill("resilience", "Résilience", FORCE)
ACROBATICS: Final = _skill("acrobatics", "Acrobaties", AGILITY)
STEALTH: Final = _skill("stealth", "Discrétion", AGILITY)
SLEIGHT_OF_HAND: Final = _skill("sleight_of_hand", "Escamotage", AGILITY)
ARCANA: Final = _skill("arcana", "Arcanes", SPIRIT)
INVESTIGATION: Final = _skill("investigation", "Investigation", SPIRIT)
PERCEPTION: Final = _skill("perception", "Perception", SPIRIT)
LORE: Final = _skill("lore", "Culture", SPIRIT)
SURVIVAL: Final = _skill("survival", "Survie", SPIRIT)
PERSUASION: Final = _skill("persuasion", "Persuasion", SOCIAL)
DECEPTION: Final = _skill("deception", "Tromperie", SOCIAL)
INTIMIDATION: Final = _skill("intimidation", "Intimidation", SOCIAL)
PERFORMANCE: Final = _skill("performance", "Représentation", SOCIAL)
INSIGHT: Final = _skill("insight", "Perspicacité", SOCIAL)
ANIMAL_HANDLING: Final = _skill("animal_handling", "Dressage", SOCIAL)

SUITS: Final = [
    Rule("spades", "Pique", "suit"),
    Rule("hearts", "Cœur", "suit"),
    Rule("diamonds", "Carreau", "suit"),
    Rule("clubs", "Trèfle", "suit"),
]
