"""Cover from walls, obstacles and creatures, on maps drawn with A aiming at T."""

import pytest

from estoc.rules.kernel.space.cover import HALF_COVER, NO_COVER, THREE_QUARTERS_COVER, cover
from support.d20_table import D20Table, hero, monster


def degree(*rows, bodies=True):
    """`b` is a bystander."""
    at = {sign: (x, y) for y, row in enumerate(rows) for x, sign in enumerate(row)}
    ground = "\n".join(rows).translate(str.maketrans("ATb", "..."))
    foes = [monster(at=at["T"])] + ([monster("Bystander", at["b"])] if "b" in at else [])
    battle = D20Table([hero(at=at["A"])], foes, map=ground).battle
    attacker, target = battle.creatures[:2]
    assert battle.in_sight(attacker, target)
    return cover(battle, *at["A"], 1, target, bodies)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (["A....T"], NO_COVER),
        (["######", "A....T", "######"], NO_COVER),
        (["A...oT"], HALF_COVER),
        (["A...HT"], THREE_QUARTERS_COVER),
        (["A.bH.T"], THREE_QUARTERS_COVER),
        (["AH...T"], NO_COVER),
        (["AoT"], HALF_COVER),
        (["A..To"], NO_COVER),
        (["A....T", "..oH.."], NO_COVER),
        (["A.b..T"], HALF_COVER),
        (["A....T", "..b..."], NO_COVER),
        (["A..", "b..", "..T"], NO_COVER),
        (["A..", ".b.", "..T"], HALF_COVER),
        (["A...", "....", "....", "...#", "...T"], HALF_COVER),
    ],
)
def test_the_best_degree_in_between_counts(rows, expected):
    assert degree(*rows) == expected


def test_creatures_can_be_left_out():
    assert degree("A.b..T", bodies=False) == NO_COVER
