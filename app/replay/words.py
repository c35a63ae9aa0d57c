"""The words of the board, the roster, the log and the timeline."""

from ...rules.language import Phrase
from ..log.telling import BEFORE_THE_FIGHT
from ..wording import STATUSES

SLOTS = Phrase("Level {level}")
RESOURCES = {
    "movement": Phrase("Movement"),
    "legendary": Phrase("Legendary actions"),
    "ruptures": Phrase("Ruptures"),
    "temporary_hp": Phrase("Temporary hp"),
    "nonlethal_damage": Phrase("Nonlethal damage"),
    "maximum_hp_lost": Phrase("Maximum hp lost"),
    "turnings_used": Phrase("Turnings used"),
    "death_save_successes": Phrase("Death saves passed"),
    "death_save_failures": Phrase("Death saves failed"),
}
_WORDS = {
    **STATUSES,
    "before": BEFORE_THE_FIGHT,
    "board": Phrase("The map. Arrow keys go from cell to cell."),
    "hp": Phrase("hp"),
    "turned": Phrase("fights for the other side"),
    "round": Phrase("Round"),
    "play": Phrase("Play"),
    "pause": Phrase("Pause"),
    "advantage": Phrase("advantage"),
    "disadvantage": Phrase("disadvantage"),
    "keeps": Phrase("keeps"),
    "height": Phrase("Height"),
    "ceiling": Phrase("Ceiling"),
    "aloft": Phrase("# ft up"),
    "underground": Phrase("underground"),
    "rock": Phrase("Solid rock"),
    "wall": Phrase("Wall"),
    "difficult": Phrase("Difficult ground"),
    "obscured": Phrase("Obscured"),
    "magical_darkness": Phrase("Magical darkness"),
    "dark": Phrase("Darkness"),
    "dim": Phrase("Dim light"),
    "sunlight": Phrase("Sunlight"),
    "water": Phrase("Deep water"),
    "low_cover": Phrase("Low cover"),
    "high_cover": Phrase("High cover"),
    "door": Phrase("Closed door"),
    "open_door": Phrase("Open door"),
    "exit": Phrase("Exit"),
    "goal": Phrase("Goal"),
    "card_stored": Phrase("Stored card"),
    "card_blocked": Phrase("Blocked card"),
    "card_crystallised": Phrase("Crystallised card"),
    "card_A": Phrase("A"),
    "card_J": Phrase("J"),
    "card_Q": Phrase("Q"),
    "card_K": Phrase("K"),
}


def words() -> dict[str, str]:
    return {key: phrase() for key, phrase in _WORDS.items()}
