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
    """Such as `QH`, the queen of hearts; outside the hand, `QH stored`."""
    held = [(card, "") for card in _members(fields.get("hand", 0))]
    row = fields.get("crystallised_cards", 0)
    held += [(row_card(row, place), " crystallised") for place in range(row_length(row))]
    for place in ("stored", "blocked"):
        held += [(card, f" {place}") for card in _members(fields.get(f"{place}_cards", 0))]
    return [_RANKS[card % 13] + _SUITS[card // 13] + place for card, place in held]


def _members(cards: int) -> list[int]:
    return [card for card in range(52) if cards >> card & 1] if cards else []
