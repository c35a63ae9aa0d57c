"""Small sets held in one integer, as the flat state stores them."""

from __future__ import annotations

from mypy_extensions import i64


def bit(position: i64) -> i64:
    one: i64 = 1
    return one << position


def has_bit(mask: i64, position: i64) -> bool:
    return mask >> position & 1 != 0


def count_bits(mask: i64) -> i64:
    count: i64 = 0
    while mask:
        mask &= mask - 1
        count += 1
    return count


def nth_bit(mask: i64, rank: i64 = 0) -> i64:
    """The position of the set bit of that rank, lowest first, or -1."""
    position: i64 = 0
    while mask:
        if mask & 1:
            if rank == 0:
                return position
            rank -= 1
        mask >>= 1
        position += 1
    return -1
