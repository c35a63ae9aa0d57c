"""What a creature can do in a round, and how it likes to fight. Only agents read these."""

from __future__ import annotations

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

RAISING: Final = 0.8  # the rounds of fighting that an ally gains by getting back on its feet


class Rating:
    """Worked out from a sheet alone, so it holds no secret. Damage is expected, misses included."""

    def __init__(self) -> None:
        self.melee = 0.0  # in a round, with what never runs out
        self.one_attack = 0.0  # one melee attack, as when an enemy leaves an opening
        self.reach: i64 = 1
        self.ranged = 0.0
        self.range: i64 = 0
        self.melee_types: i64 = 0  # the sets of damage types that it can choose among
        self.ranged_types: i64 = 0
        self.chance = 0.75  # that a round's attacks deal any damage
        self.burst = 0.0  # what its limited powers and extra actions add to a typical round
        self.after_moving = 1.0  # the share of a round's damage that a paid move leaves
        self.minor = 0.0  # the part of `melee` that its minor action deals
        self.smite = 0.0  # what its minor action adds to its attacks, if it is kept for a hit
        self.aura: i64 = 0  # the radius of a harmful zone that it can carry about
        self.recharges = False  # it flies, and has an area that comes back if it waits
        self.speed: i64 = 0
        self.exposure = 1.0  # of a typical attack, how much more or less than usual gets through
        self.cells = vec[i64]()  # where a hazard strikes, for `burst`

    def with_shot(self, damage: float, cells: i64) -> Rating:
        """The same, counting on another attack from afar."""
        twin = Rating()
        twin.melee, twin.one_attack, twin.reach = self.melee, self.one_attack, self.reach
        twin.melee_types, twin.chance, twin.minor = self.melee_types, self.chance, self.minor
        twin.after_moving, twin.speed, twin.exposure = 1.0, self.speed, self.exposure
        twin.smite, twin.aura = self.smite, self.aura
        twin.ranged, twin.range = damage, cells
        return twin

    def threat(self) -> float:
        return max(1.0, max(self.melee, self.ranged) + self.burst)

    def strength(self, hp: i64) -> float:
        """By Lanchester's square law, strengths add as the root of damage times staying power."""
        return math.sqrt(self.threat() * float(hp) / self.exposure)


class Temperament:
    """Each trait multiplies what an even-tempered creature would make of a thing."""

    def __init__(
        self,
        aggression: float = 1.0,
        caution: float = 1.0,
        fear: float = 0.0,
        protectiveness: float = 1.0,
        thrift: float = 1.0,
    ) -> None:
        self.aggression = aggression  # damage dealt
        self.caution = caution  # damage risked
        self.fear = fear  # caution added in proportion to the hit points lost
        self.protectiveness = protectiveness  # what happens to its allies
        self.thrift = thrift  # cards, slots and uses spent

    def __reduce__(self) -> tuple[object, ...]:
        traits = (self.aggression, self.caution, self.fear, self.protectiveness, self.thrift)
        return Temperament, traits
