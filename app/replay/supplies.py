"""What a creature has left to spend, and what wears it down, in terms that any page can show."""

from ...rules.cardenveil.cards.aside import row_card, row_length
from ...rules.kernel.ruleset import Portrait
from ...rules.kernel.state.fight import Fight
from ...rules.kernel.state.scenario import Creature
from ...rules.loading.systems import facts_of
from ...rules.referee.referee import Fields, Supply, referee_of

_RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
_SUITS = "SHDC"


def supplies(fight: Fight, creature: Creature, fields: Fields) -> list[Supply]:
    portrait = Portrait()
    fight.rules.portray(fight, creature, fields["allegiance"], portrait)
    minor, referee = facts_of(fight.rules.id).minor_action, referee_of(fight.rules.id)
    listed: list[Supply] = [("action", fields["actions"], 1)]
    if referee.has_minor_action(creature):
        listed.append((minor, fields[f"{minor}s"], 1))
    listed += [("reaction", portrait.reactions, 1), ("movement", portrait.movement, None)]
    if creature.legendary_actions:
        listed.append(("legendary", fields["legendary_pool"], creature.legendary_actions))
    return [*listed, *referee.supplies(creature, fields)]


def cards(fields: Fields) -> list[str]:
    """Such as `QH`, the queen of hearts."""
    return [_code(card) for card in _members(fields.get("hand", 0))]


def cards_aside(fields: Fields) -> dict[str, list[list[str]]]:
    """Each card outside the hand with its place, for a creature that has such places."""
    if "crystallised_cards" not in fields:
        return {}
    row = fields["crystallised_cards"]
    held = [[_code(row_card(row, place)), "crystallised"] for place in range(row_length(row))]
    for name in ("stored", "blocked"):
        held += [[_code(card), name] for card in _members(fields[f"{name}_cards"])]
    return {"cards_aside": held}


def _code(card: int) -> str:
    return _RANKS[card % 13] + _SUITS[card // 13]


def _members(cards: int) -> list[int]:
    return [card for card in range(52) if cards >> card & 1] if cards else []
