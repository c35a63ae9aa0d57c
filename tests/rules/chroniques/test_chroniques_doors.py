import pytest

from support.d20_table import D20Table, hero, monster
from support.doors import is_closed, rooms


@pytest.mark.parametrize(("verb", "sign"), [("open_door", "+"), ("close_door", "/")])
def test_a_door_takes_the_bonus_action_like_a_lever(verb, sign):
    table = D20Table([hero(at=(2, 1))], [monster(at=(6, 1))], map=rooms(sign), ruleset="chroniques")
    assert table.payers(verb) == {"bonus_action"}
    assert is_closed(table.do(verb).battle) == (verb == "close_door")
