"""What a creature has left to spend, and what wears it down."""

from collections.abc import Iterator

from ...referee.referee import Fields, Supply, left
from ..attacks.wounds import DEADLY_FATIGUE
from ..characters.character import Character
from ..tokens.pools import POOL_NAMES, TOKENS


def supplies(creature: Character, fields: Fields) -> Iterator[Supply]:
    if creature.ruptures:
        yield "ruptures", fields["ruptures"], creature.ruptures
    if creature.pools >= 0:
        for rule, name, most in zip(TOKENS, POOL_NAMES, creature.tokens, strict=True):
            if most or fields[name]:
                yield rule.id, fields[name], most
    if fields["fatigue"]:
        yield "fatigue", fields["fatigue"], DEADLY_FATIGUE
    for ability in creature.abilities:
        if most := ability.uses or min(1, ability.recharge):
            yield left(ability.name, most, fields[f"used:{ability.name}"])
