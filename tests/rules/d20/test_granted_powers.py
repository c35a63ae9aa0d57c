"""Powers that an effect grants while it lasts."""

import pytest

from estoc.rules import InputError
from support.d20_table import D20Table, hero, monster

ZAP = {"name": "Zap", "range": 60, "use": "bonus_action"}
ZAP["effects"] = {"damage": "1d6 fire", "per_level": "1d6"}


def charged(grant=None, friends=(), **spell):
    effects = {"powers": [ZAP], "rounds": 2} | (grant or {})
    charge = {"name": "Charge", "level": 1, "concentration": True, "effects": effects} | spell
    caster = hero(spells=[charge], spellcasting={"ability": "int", "slots": [1, 0, 1]})
    return D20Table([caster, *friends], [monster(at=(9, 5))])


def test_a_granted_power_lasts_as_long_as_its_effect():
    table = charged()
    assert not table.offers("power", item="Zap")
    table.do("power", item="Charge", detail="level 1 slot").do("power", item="Zap", dice=[4])
    assert table["Foe"].damage_taken == 4
    assert table.next_round("Hero").offers("power", item="Zap")
    assert not table.next_round("Hero").offers("power", item="Zap")


def test_a_granted_power_keeps_the_level_of_the_slot_and_ends_with_concentration():
    table = charged().do("power", item="Charge", detail="level 3 slot")
    assert table.do("power", item="Zap", dice=[1, 2, 3])["Foe"].damage_taken == 6
    assert not table.next_round("Hero").do("end_concentration").offers("power", item="Zap")


def test_later_turns_keeps_it_from_the_turn_of_the_casting():
    table = charged({"later_turns": True}).do("power", item="Charge")
    assert not table.offers("power", item="Zap")
    assert table.next_round("Hero").offers("power", item="Zap")


def test_a_power_can_be_granted_to_an_ally():
    table = charged(friends=[hero("Friend", (4, 5), fixed_initiative=15)], range="touch")
    table.do("power", item="Charge", target="Friend", detail="level 1 slot")
    assert not table.offers("power", item="Zap")
    assert table.until("Friend").do("power", item="Zap", dice=[5])["Foe"].damage_taken == 5


def test_a_granted_power_grants_no_other():
    with pytest.raises(InputError, match="not through one that is granted"):
        charged({"powers": [{"name": "More", "effects": {"powers": [ZAP]}}]})
