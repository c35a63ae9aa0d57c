"""Special speeds that a modifier gives, and the words of height in files."""

import pytest

from estoc.rules import InputError
from support.d20_table import D20Table, hero, monster

LAKE = "." + "w" * 19


def farthest(table):
    table.battle.choose(table.decision.options.index(table.offers("move")[0]))
    return max(option.cell[0] for option in table.battle.decision.options)


@pytest.mark.parametrize(
    ("modifiers", "cells"),
    [
        ([], 3),
        ([{"swim": "speed"}], 6),
        ([{"fly": "60 ft"}], 12),
        ([{"fly": "60 ft"}, {"vol": "40 ft"}], 12),
        ([{"fly": "speed"}, {"speed": "10 ft"}], 8),
    ],
)
def test_the_best_granted_speed_counts(modifiers, cells):
    table = D20Table([hero(at=(0, 0), modifiers=modifiers)], [monster(at=(19, 0))], map=LAKE)
    assert farthest(table) == cells


@pytest.mark.parametrize(
    ("sheet", "scenario", "fault"),
    [
        ({"altitude": 10}, {}, "needs a `fly` or `climb` speed"),
        ({"altitude": "underground", "fly": 30}, {}, "needs a `burrow` speed"),
        ({"altitude": 20, "fly": 30}, {"ceiling": 20}, "does not fit under the ceiling"),
        ({}, {"ceiling": 10, "terrain": [{"at": [0, 0], "height": 10}]}, r"no room at \[0, 0\]"),
        (
            {"altitude": "sous terre", "burrow": 30},
            {"terrain": [{"at": [5, 5], "rock": True}]},
            "nobody burrows in rock",
        ),
    ],
)
def test_an_impossible_altitude_is_refused(sheet, scenario, fault):
    with pytest.raises(InputError, match=fault):
        D20Table([hero(**sheet)], [monster()], **scenario)
