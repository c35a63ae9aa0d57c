"""The walk that the rulesets share, in a corridor: Foe, Hero, Ally, then free cells."""

from support import d20_table
from support.table import Table, hero, npc

CORRIDOR = "........\n"


def cardenveil(**sheet):
    party = [hero(at=(1, 0), **sheet), hero("Ally", (2, 0))]
    return Table(party, [npc(at=(0, 0))], map=CORRIDOR).until("Hero")


def srd52(**sheet):
    """A reach of 10 feet covers Ally's cell, as a control zone does."""
    party = [d20_table.hero(at=(1, 0), **sheet), d20_table.hero("Ally", (2, 0))]
    foe = d20_table.monster(at=(0, 0), attacks=[d20_table.SWORD | {"reach": 10}])
    return d20_table.D20Table(party, [foe], map=CORRIDOR).until("Hero")


def struck_on_the_way(table, dice):
    table.do("move", cell=(5, 0)).until("Foe", "reaction", "leaving_zone")
    assert table["Hero"].at == table["Ally"].at
    return table.react("opportunity_attack", dice=dice).settle()


def test_a_walk_goes_on_from_the_cell_of_an_ally():
    assert struck_on_the_way(cardenveil(), [2])["Hero"].at == (5, 0)
    assert struck_on_the_way(srd52(), [10, 2])["Hero"].at == (5, 0)


def test_a_walk_cut_short_on_the_cell_of_an_ally_ends_beside_it():
    for table in (
        struck_on_the_way(cardenveil(current_hp=1), [2]),
        struck_on_the_way(srd52(current_hp=1), [10, 2]),
    ):
        assert (table["Hero"].status, table["Ally"].at) == ("down", (2, 0))
        assert table["Hero"].at in ((1, 0), (3, 0))
