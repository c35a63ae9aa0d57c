"""Creatures whose fall is not their end: mythic monsters and regenerators."""

from .scenes import duel, power

SMITE = power("Smite", {"damage": "60 force"})
CROWN = power("Crown", {"damage": "7 fire"}, tags=["mythic"])


def king(*traits, **sheet):
    foe = {"hp": 50, "traits": [{"mythic": 40}, *traits]} | sheet
    return duel({"powers": [SMITE]}, foe)


def test_mythic_phase_comes_once_and_no_damage_carries_over():
    table = king().cast("Smite")
    assert (table["Foe"].status, table["Foe"].hp) == ("standing", 40)
    assert table.last("heal").rule == "mythic"
    assert table.cast("Smite")["Foe"].status == "dead"


def test_mythic_actions_wait_for_the_phase():
    assert not king(powers=[CROWN]).until("Foe").offers("power")
    assert king(powers=[CROWN]).cast("Smite").until("Foe").cast("Crown")["Hero"].hp == 43


def test_mythic_phase_may_have_begun_before_the_scenario():
    assert king("mythic_active", powers=[CROWN]).until("Foe").offers("power")
    assert king("mythic_active").cast("Smite")["Foe"].status == "dead"


def test_mythic_phase_brings_back_what_its_traits_say():
    breath = power("Breath", {"damage": "1 fire"}, recharge=6)
    for traits, spent in (((), 1), (("mythic_recharges",), 0)):
        table = king(*traits, powers=[breath]).until("Foe").cast("Breath").until("Hero")
        assert table.cast("Smite").field("Foe", "used:Breath") == spent
    table = king({"mythic_temporary_hp": 25}).cast("Smite").cast("Smite")
    assert table["Foe"].hp == 40 + 25 - 60


def test_mythic_phase_brings_back_legendary_resistances():
    hex_ = power("Hex", {"inflict": "prone"}, save="wis", dc=30)
    for traits, used in (([], 1), (["mythic_resistances"], 0)):
        foe = {"hp": 50, "legendary_resistances": 1, "traits": [{"mythic": 40}, *traits]}
        table = duel({"powers": [SMITE, hex_]}, foe).do("power", item="Hex", dice=[2])
        table.do("legendary_resistance").cast("Smite")
        assert table.field("Foe", "legendary_resistances_used") == used
