"""The rules that the bundled totems go by. What each does is in `content/totems`."""

from __future__ import annotations

from ..book import BOOK

BOOK.rule("amplified_damage", "Dégâts amplifiés", "totem")
BOOK.rule("multiple_reactions", "Réactions multiples", "totem")
BOOK.rule("reflexive_attack", "Attaque réflexive", "totem")
BOOK.rule("strategic_draw", "Pioche stratégique", "totem")
BOOK.rule("roll_reduction", "Réduction des jets", "totem")

BOOK.rule("paper_menagerie", "Ménagerie de papier", "totem")
BOOK.rule("four_skins", "Quatre peaux", "totem")
BOOK.rule("storm_jar", "Jarre d'orage", "totem")
BOOK.rule("ink_of_debts", "Encre des dettes", "totem")
BOOK.rule("living_map", "Carte vivante", "totem")
BOOK.rule("ghost_forge", "Forge fantôme", "totem")
BOOK.rule("held_breath", "Souffle retenu", "totem")
BOOK.rule("loaded_die", "Dé pipé", "totem")
BOOK.rule("mood_lantern", "Lanterne des humeurs", "totem")
BOOK.rule("wheel_of_fools", "Roue des fous", "totem")
