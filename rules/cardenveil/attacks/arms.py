"""What a creature has in hand, and how far it reaches."""

from __future__ import annotations

from mypy_extensions import i64

from ...kernel.state.bits import bit, count_bits, has_bit
from ...kernel.state.fight import Fight
from ..book import CONTROL_ZONE, HELD, THROWN_AWAY, UNLOADED
from ..characters.character import Character
from ..characters.stats import AGILITY, FORCE
from ..conditions.kinds import CANNOT_ACT, NO_GEAR
from ..context import ruled
from .weapons import CATALYST, LIGHT, RANGED, THROWN, VERSATILE, Property, Weapon, go_together


def starting_grip(creature: Character) -> i64:
    """The first weapon listed, and the next one that can be held with it."""
    held: i64 = 0
    first: Weapon | None = None
    for index in range(i64(len(creature.weapons) - 1)):
        weapon = creature.weapons[index]
        if weapon.natural or weapon.conjured or has_bit(creature.withheld, index):
            continue
        if first is None:
            first, held = weapon, bit(index)
        elif go_together(first, weapon):
            return held | bit(index)
    return held


def carried(fight: Fight, creature: Character) -> i64:
    """The set of weapons that it could take up."""
    every = bit(len(creature.weapons) - 1) - 1
    every &= ~(creature.conjured_weapons | creature.natural_weapons | creature.withheld)
    return every & ~fight.get(creature, THROWN_AWAY)


def in_hand(fight: Fight, creature: Character) -> i64:
    held = fight.get(creature, HELD)
    for feature in creature.on.shape_grip.now(fight, creature):
        held = feature.shape_grip(fight, creature, held)
    return held


def at_hand(fight: Fight, creature: Character) -> i64:
    """The set of weapons that it can attack with: bare hands only when it has nothing else."""
    weapons = in_hand(fight, creature) | creature.natural_weapons
    return weapons if weapons else bit(len(creature.weapons) - 1)


def having(creature: Character, weapons: i64, quality: Property) -> i64:
    found: i64 = 0
    index: i64 = 0
    while weapons >> index:
        if has_bit(weapons, index) and creature.weapons[index].has(quality):
            found |= bit(index)
        index += 1
    return found


def melee_weapons(fight: Fight, creature: Character) -> i64:
    loaded = creature.strikes_with and creature.strikes_with & ~fight.get(creature, UNLOADED)
    return at_hand(fight, creature) & (~creature.ranged_weapons | loaded)


def dual_wields(fight: Fight, creature: Character) -> bool:
    held = in_hand(fight, creature) & ~creature.ranged_weapons
    return count_bits(held) == 2 and having(creature, held, LIGHT) == held


def can_grip_two_handed(fight: Fight, creature: Character, index: i64) -> bool:
    return creature.weapons[index].has(VERSATILE) and in_hand(fight, creature) == bit(index)


def melee_reach(fight: Fight, weapon: Weapon) -> i64:
    return weapon.reach if weapon.reach else ruled(fight).melee_reach


def longest_range(fight: Fight, weapon: Weapon) -> i64:
    if weapon.has(RANGED):
        return weapon.range
    return max(weapon.range if weapon.has(THROWN) else i64(0), melee_reach(fight, weapon))


def zone_of(weapon: Weapon) -> i64:
    return max(CONTROL_ZONE, weapon.reach)


def control_zone(fight: Fight, creature: Character) -> i64:
    """2 m, or the reach of a longer weapon [7, 11]."""
    zone: i64 = CONTROL_ZONE
    weapons = creature.long_weapons and creature.long_weapons & at_hand(fight, creature)
    index: i64 = 0
    while weapons >> index:
        if has_bit(weapons, index):
            zone = max(zone, creature.weapons[index].reach)
        index += 1
    return zone


def is_engaged(fight: Fight, creature: Character) -> bool:
    """Whether it stands in the control zone of an enemy that is fit to fight."""
    for other in fight.creatures:
        if fight.is_standing(other) and not fight.are_allies(creature, other):
            assert isinstance(other, Character)
            if fight.knows(creature, other) and not fight.has_trait(other, CANNOT_ACT):
                if fight.within(other, creature, control_zone(fight, other)):
                    return True
    return False


def attack_stat(creature: Character, weapon: Weapon) -> i64:
    if weapon.is_agile and weapon.stat == FORCE:
        return AGILITY if creature.scores[AGILITY] >= creature.scores[FORCE] else weapon.stat
    return weapon.stat


def weapon_bonus(fight: Fight, creature: Character, weapon: Weapon) -> i64:
    """Érosion takes the bonuses of physical equipment [23]."""
    if fight.has_trait(creature, NO_GEAR) and not weapon.natural and not weapon.has(CATALYST):
        return 0
    return weapon.bonus
