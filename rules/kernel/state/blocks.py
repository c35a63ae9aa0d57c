"""Copying, clearing and comparing runs of numbers.

Each function checks its whole range first, so the build drops the check of each element here.
"""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i32, i64


def copy_block(target: vec[i32], at: i64, source: vec[i32], start: i64, count: i64) -> None:
    _check(len(target), at, count)
    _check(len(source), start, count)
    for offset in range(count):
        target[at + offset] = source[start + offset]


def clear_block(target: vec[i32], start: i64, count: i64) -> None:
    _check(len(target), start, count)
    for offset in range(count):
        target[start + offset] = 0


def update_block(target: vec[i64], source: vec[i64], start: i64, count: i64) -> bool:
    """Make that run of `target` the same as in `source`. True if it differed."""
    _check(len(target), start, count)
    _check(len(source), start, count)
    difference: i64 = 0
    for offset in range(count):
        difference |= target[start + offset] ^ source[start + offset]
    if difference == 0:
        return False
    for offset in range(count):
        target[start + offset] = source[start + offset]
    return True


def _check(length: i64, start: i64, count: i64) -> None:
    if start < 0 or count < 0 or count > length - start:
        raise IndexError("the block does not lie within the numbers")
