"""What a creature has left to spend, and what wears it down."""

from collections.abc import Iterator

from ...referee.referee import Fields, Supply, left
from ..sheet import Sheet

_DEATH_SAVES = 3


def supplies(creature: Sheet, fields: Fields) -> Iterator[Supply]:
    if most := creature.legendary_resistances:
        yield left("legendary_resistance", most, fields["legendary_resistances_used"])
    for pool, most in creature.pools.items():
        if most:
            yield left(pool, most, fields[f"spent:{pool}"])
    for power in creature.powers:
        if most := power.uses or min(1, power.recharge):
            yield left(power.name, most, fields[f"used:{power.name}"])
    for trait in creature.traits:
        if trait in creature.uses:
            yield left(trait, creature.uses[trait], fields[f"{trait}_used"])
    for field in ("temporary_hp", "nonlethal_damage", "maximum_hp_lost", "turnings_used"):
        if fields.get(field):
            yield field, fields[field], None
    for field in ("death_save_successes", "death_save_failures"):
        if fields.get(field):
            yield field, fields[field], _DEATH_SAVES
