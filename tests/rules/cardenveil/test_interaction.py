from support.doors import is_closed, rooms
from support.table import Table, hero, npc


def beside(sign):
    return Table([hero(at=(2, 1))], [npc(at=(6, 1))], map=rooms(sign)).until("Hero")


def test_open_door_takes_the_action():
    table = beside("+")
    assert table.payers("open_door") == {"action"}
    table.do("open_door").settle()
    assert not is_closed(table.battle)
    assert table.field("Hero", "actions") == 0


def test_close_door_takes_the_action():
    table = beside("/")
    assert table.payers("close_door") == {"action"}
    assert is_closed(table.do("close_door").settle().battle)
