"""The random generator, and dice expressions."""

from __future__ import annotations

from hashlib import blake2b
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

MAX_DICE: Final = 1000
_WORD: Final = 0xFFFFFFFF


def seeded(seed: int, stream: str) -> vec[i64]:
    """A generator's state. Streams of one seed are unrelated, so no agent mirrors the dice."""
    digest = blake2b(f"{stream}:{seed}".encode(), digest_size=16).digest()
    generator = vec[i64]([0] * 4)
    for position in range(16):
        generator[position >> 2] = generator[position >> 2] << 8 | digest[position]
    generator[0] |= 1  # the all-zero state would never leave zero
    return generator


def below(generator: vec[i64], bound: i64) -> i64:
    """Draw from 0 to `bound` - 1 with xoshiro128**, masked because interpreted i64 never wraps."""
    first, second = generator[0], generator[1]
    third, fourth = generator[2] ^ first, generator[3] ^ second
    scrambled = _rotate(second * 5 & _WORD, 7) * 9 & _WORD
    generator[0] = first ^ fourth
    generator[1] = second ^ third
    generator[2] = third ^ (second << 9 & _WORD)
    generator[3] = _rotate(fourth, 11)
    return scrambled * bound >> 32


def _rotate(word: i64, by: i64) -> i64:
    return (word << by | word >> (32 - by)) & _WORD


class Dice:
    """`count`d`sides` + `bonus`. With no dice it is a flat amount."""

    def __init__(self, count: i64, sides: i64, bonus: i64 = 0) -> None:
        self.count = count
        self.sides = sides
        self.bonus = bonus

    def mean(self) -> float:
        return float(self.count * (self.sides + 1)) / 2.0 + float(self.bonus)

    def __str__(self) -> str:
        if self.count == 0:
            return str(self.bonus)
        return f"{self.count}d{self.sides}" + (f"{self.bonus:+d}" if self.bonus else "")


def chance_at_most(face: i64, sides: i64, extra: i64) -> float:
    """The chance that the kept die is at most `face`: best of 1 + `extra`, worst if negative."""
    single = min(1.0, max(0.0, float(face) / float(sides)))
    each = single if extra >= 0 else 1.0 - single
    every = each
    more = extra if extra >= 0 else -extra
    for _ in range(more):
        every *= each
    return every if extra >= 0 else 1.0 - every
