"""What a creature has left to spend, and what wears it down, in terms that any page can show."""

from collections.abc import Iterator, Mapping

from ...rules.cardenveil.attacks.wounds import DEADLY_FATIGUE
from ...rules.cardenveil.characters.character import Character
from ...rules.d20.sheet import Sheet
from ...rules.kernel.ruleset import Portrait
from ...rules.kernel.state.fight import Fight
from ...rules.kernel.state.scenario import Creature

# An identifier or a power's name, how much there is now, and the most, if there is a most.
Supply = tuple[str, int, int | None]
Fields = Mapping[str, int]

_MINOR_ACTIONS = {"srd52": "bonus_action", "srd35": "move_action", "chroniques": "move_action"}
_DEATH_SAVES = 3
_RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
_SUITS = "SHDC"


def supplies(fight: Fight, creature: Creature, fields: Fields) -> list[Supply]:
    portrait = Portrait()
    fight.rules.portray(fight, creature, fields["allegiance"], portrait)
    assert isinstance(creature, Character | Sheet)
    minor = _MINOR_ACTIONS.get(fight.rules.id, "bonus_action")
    listed: list[Supply] = [("action", fields["actions"], 1)]
    if isinstance(creature, Sheet) or creature.has_bonus_action:
        listed.append((minor, fields[f"{minor}s"], 1))
    listed += [("reaction", portrait.reactions, 1), ("movement", portrait.movement, None)]
    if creature.legendary_actions:
        listed.append(("legendary", fields["legendary_pool"], creature.legendary_actions))
    if isinstance(creature, Character):
        return [*listed, *_of_cardenveil(creature, fields)]
    return [*listed, *_of_d20(creature, fields)]


def cards(fields: Fields) -> list[str]:
    """Such as `QH`, the queen of hearts."""
    hand = fields.get("hand", 0)
    return [_RANKS[card % 13] + _SUITS[card // 13] for card in range(52) if hand >> card & 1]


def _of_cardenveil(creature: Character, fields: Fields) -> Iterator[Supply]:
    if creature.ruptures:
        yield "ruptures", fields["ruptures"], creature.ruptures
    if fields["fatigue"]:
        yield "fatigue", fields["fatigue"], DEADLY_FATIGUE
    for ability in creature.abilities:
        if most := ability.uses or min(1, ability.recharge):
            yield _left(ability.name, most, fields[f"used:{ability.name}"])


def _of_d20(creature: Sheet, fields: Fields) -> Iterator[Supply]:
    if most := creature.legendary_resistances:
        yield _left("legendary_resistance", most, fields["legendary_resistances_used"])
    for pool, most in creature.pools.items():
        if most:
            yield _left(pool, most, fields[f"spent:{pool}"])
    for power in creature.powers:
        if most := power.uses or min(1, power.recharge):
            yield _left(power.name, most, fields[f"used:{power.name}"])
    for trait, most in creature.traits.items():
        if most and f"{trait}_used" in fields:
            if trait == "indomitable":  # its value is a bonus: the uses come with the levels
                most = 1 + (creature.level >= 13) + (creature.level >= 17)
            yield _left(trait, most, fields[f"{trait}_used"])
    for field in ("temporary_hp", "nonlethal_damage", "maximum_hp_lost", "turnings_used"):
        if fields.get(field):
            yield field, fields[field], None
    for field in ("death_save_successes", "death_save_failures"):
        if fields.get(field):
            yield field, fields[field], _DEATH_SAVES


def _left(name: str, most: int, spent: int) -> Supply:
    return name, max(0, most - spent), most
