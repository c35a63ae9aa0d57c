"""The words of the board, the roster, the log and the timeline."""

from ...rules.language import Phrase
from ..log.telling import BEFORE_THE_FIGHT
from ..wording import STATUSES

SLOTS = Phrase("Level {level}", "Niveau {level}")
RESOURCES = {
    "movement": Phrase("Movement", "Mouvement"),
    "legendary": Phrase("Legendary actions", "Actions légendaires"),
    "ruptures": Phrase("Ruptures", "Ruptures"),
    "temporary_hp": Phrase("Temporary hp", "PV temporaires"),
    "nonlethal_damage": Phrase("Nonlethal damage", "Dégâts non létaux"),
    "maximum_hp_lost": Phrase("Maximum hp lost", "Maximum de PV perdu"),
    "turnings_used": Phrase("Turnings used", "Renvois utilisés"),
    "death_save_successes": Phrase("Death saves passed", "JS contre la mort réussis"),
    "death_save_failures": Phrase("Death saves failed", "JS contre la mort ratés"),
}
_WORDS = {
    **STATUSES,
    "before": BEFORE_THE_FIGHT,
    "board": Phrase(
        "The map. Arrow keys go from cell to cell.",
        "La carte. Les flèches passent de case en case.",
    ),
    "hp": Phrase("hp", "PV"),
    "turned": Phrase("fights for the other side", "combat pour l'autre camp"),
    "round": Phrase("Round", "Round"),
    "play": Phrase("Play", "Lecture"),
    "pause": Phrase("Pause", "Pause"),
    "advantage": Phrase("advantage", "avantage"),
    "disadvantage": Phrase("disadvantage", "désavantage"),
    "keeps": Phrase("keeps", "garde"),
    "height": Phrase("Height", "Hauteur"),
    "wall": Phrase("Wall", "Mur"),
    "difficult": Phrase("Difficult ground", "Terrain difficile"),
    "obscured": Phrase("Obscured", "Zone obscurcie"),
    "water": Phrase("Deep water", "Eau profonde"),
    "low_cover": Phrase("Low cover", "Abri bas"),
    "high_cover": Phrase("High cover", "Abri haut"),
    "door": Phrase("Closed door", "Porte fermée"),
    "open_door": Phrase("Open door", "Porte ouverte"),
    "exit": Phrase("Exit", "Sortie"),
    "goal": Phrase("Goal", "Objectif"),
    "card_A": Phrase("A", "A"),
    "card_J": Phrase("J", "V"),
    "card_Q": Phrase("Q", "D"),
    "card_K": Phrase("K", "R"),
}


def words() -> dict[str, str]:
    return {key: phrase() for key, phrase in _WORDS.items()}
