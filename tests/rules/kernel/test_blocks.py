"""The compiled build checks no index inside these loops, so their own check must hold."""

import pytest
from librt.vecs import vec
from mypy_extensions import i32, i64

from estoc.rules.kernel.state.blocks import clear_block, copy_block, update_block


def test_a_block_is_copied_and_cleared_up_to_its_edges():
    target = vec[i32]([9] * 6)
    copy_block(target, 3, vec[i32]([1, 2, 3, 4]), 1, 3)
    assert list(target) == [9, 9, 9, 2, 3, 4]
    clear_block(target, 1, 3)
    assert list(target) == [9, 0, 0, 0, 3, 4]


@pytest.mark.parametrize("place", range(21))
def test_an_update_tells_of_a_difference_within_its_block_alone(place):
    kept, now = vec[i64]([7] * 21), vec[i64]([7] * 21)
    now[place] = -7
    inside = 1 <= place < 20
    assert update_block(kept, now, 1, 19) == inside
    assert list(kept) == (list(now) if inside else [7] * 21)


@pytest.mark.parametrize(("start", "count"), [(-1, 1), (0, 5), (4, 1), (1, -1), (2**62, 2**62)])
def test_a_block_beyond_the_numbers_is_refused(start, count):
    short, long = vec[i32]([0] * 4), vec[i32]([0] * 9)
    for overrun in (
        lambda: clear_block(short, start, count),
        lambda: copy_block(short, start, long, 0, count),
        lambda: copy_block(long, 0, short, start, count),
        lambda: update_block(vec[i64]([0] * 4), vec[i64]([0] * 9), start, count),
        lambda: update_block(vec[i64]([0] * 9), vec[i64]([0] * 4), start, count),
    ):
        with pytest.raises(IndexError):
            overrun()
