"""`precast`, and the effects that end, count or put away: `end`, `tally`, `check` and `banish`."""

import pytest

from estoc.rules import InputError
from support.d20_table import D20Table, hero, monster

CASTING = {"ability": "int", "slots": [2, 1]}
PET = {"name": "Pet", "level": 1, "effects": {"summon": {"name": "Cat", "hp": 2}}}


def party(*precast, spells=("bless", "shield-of-faith", "bane", "false-life", PET)):
    caster = hero(spells=list(spells), spellcasting=CASTING, precast=list(precast))
    return [caster, *(hero(name, (0, y), fixed_initiative=y) for y, name in enumerate("ABCD"))]


def blessed(table):
    return "".join(
        name[0] for name, each in table.battle.roster().items() if "boon" in each.effects
    )


def test_precast_spends_the_slot_and_no_action():
    table = D20Table(party("bless"), [monster()])
    assert (blessed(table), table.field("Hero", "spent:slots_1")) == ("HAB", 1)
    assert "concentration" in table["Hero"].effects
    assert table.strike(4, 1, 6) == 9


def test_precast_takes_a_slot_and_targets():
    order = {"spell": "bless", "slot": 2, "targets": ["A", "B", "C", "D"]}
    table = D20Table(party(order), [monster()])
    assert (blessed(table), table.field("Hero", "spent:slots_2")) == ("ABCD", 1)


def test_precast_summons_join_on_their_summoners_initiative():
    table = D20Table(party({"spell": "pet", "at": [9, 9]}), [monster()])
    assert (table["Cat 1"].status, table["Cat 1"].at) == ("standing", (9, 9))


@pytest.mark.parametrize(
    ("precast", "message"),
    [
        (["bane"], "Bane cannot be cast before the fight"),
        (["bless", "shield-of-faith"], "cannot concentrate on both"),
        (["false-life"] * 4, "no such slot left"),
        (["fireball"], "unknown spell"),
        ([{"spell": "false-life", "targets": "A"}], "falls on its caster"),
    ],
)
def test_a_bad_precast_is_refused(precast, message):
    with pytest.raises(InputError, match=message):
        D20Table(party(*precast), [monster()])


def zap(effects, **keys):
    power = {"name": "Zap", "use": "free", "target": "enemy", "range": 60, "effects": effects}
    return D20Table([hero(powers=[power | keys])], [monster()])


def test_tally_waits_for_the_third_time():
    table = zap({"tally": 3, "effects": {"damage": 7}})
    assert [table.do("power")["Foe"].hp for _ in range(3)] == [200, 200, 193]


def test_one_that_is_elsewhere_keeps_its_side_in_the_fight_and_comes_back():
    check = {"check": "int", "dc": 12, "success": "end"}
    table = zap({"banish": True, "effects": check}).do("power")
    assert (table["Foe"].status, table.battle.end_reason) == ("absent", None)
    assert not table.offers("attack")
    assert table.next_round("Hero", dice=[11])["Foe"].status == "absent"
    assert table.until("Foe", dice=[12])["Foe"].at == (6, 5)


def test_sent_away_ends_a_fight():
    assert zap("depart").do("power").battle.winner == "party"


def test_a_chain_keeps_near_its_first_target():
    power = {"name": "Arc", "range": 100, "count": 3, "chain": 10, "effects": {"damage": 1}}
    foes = [monster(), monster("B", (8, 5)), monster("C", (10, 5))]
    table = D20Table([hero(powers=[power])], foes).do("power", target="Foe")
    assert [option.target for option in table.decision.options] == [None, "B"]
