"""Poison, lost scores and levels, flames and bleeding."""

import pytest

from estoc.rules import InputError
from support.d20_table import SWORD, hero, monster
from support.srd35_table import ZAP, caster, scene

VENOM = {
    "special": "poison",
    "dc": 14,
    "effects": {"ability_damage": "1d6 con"},
    "secondary": {"ability_damage": "2d6 con"},
}


def biter(*riders, **sheet):
    fangs = {"name": "Bite", "to_hit": 5, "damage": "1 piercing", "natural": True}
    return hero(attacks=[fangs | {"on_hit": list(riders)}], **sheet)


def sapped(effect, *dice, **foe):
    foes = [monster(**foe), monster("Other", (20, 5), fixed_initiative=1)]
    return scene([biter(effect)], foes).act("attack", 15, *dice)


@pytest.mark.parametrize(("tags", "damage"), [([], 5), (["two_handed"], 4)])
def test_ability_damage_to_strength_weakens_blows(tags, damage):
    """From 18 to 14: two points of modifier, and three with both hands."""
    sword = SWORD | {"tags": tags}
    table = sapped({"ability_damage": "1d6 str"}, 4, stats={"str": 18}, attacks=[sword])
    assert table.until("Foe").strike(15, 4) == damage
    assert table.last("attack").amount == 15 + 5 - 2


def test_changed_score_in_dexterity_lowers_armour_class_and_reflex():
    trap = {"name": "Trap", "range": "30 ft", "save": "reflex", "dc": 10, "effects": {"damage": 1}}
    table = scene([biter({"ability_damage": "4 dex"}, powers=[trap])]).act("attack", 15)
    assert table.next_round("Hero").armour() == 8
    assert table.next_round("Hero").act("power", 11).last("check").success is False


def test_ability_damage_to_constitution_costs_hit_points_for_each_hit_die():
    table = sapped({"ability_damage": "1d6 con"}, 3, level=6, stats={"con": 14})
    assert table["Foe"].hp == 200 - 1 - 2 * 6


def test_ability_damage_is_doubled_by_a_critical_hit():
    table = scene([biter({"ability_damage": "1d4 wis"})]).act("attack", 20, 15, 2, 3)
    assert table.last("note", "ability_damage").amount == 5


@pytest.mark.parametrize(("ability", "status"), [("con", "dead"), ("str", "standing")])
def test_score_at_zero_kills_or_leaves_helpless(ability, status):
    table = sapped({"ability_damage": f"10 {ability}"})
    assert table["Foe"].status == status
    assert ("score_at_zero" in table["Foe"].effects) == (ability == "str")


def test_ability_damage_stops_the_spells_that_the_score_no_longer_allows():
    foe = caster(ZAP, name="Foe", at=(6, 5), stats={"int": 13}, fixed_initiative=10)
    assert (
        not scene([biter({"ability_damage": "2 int"})], [foe])
        .act("attack", 15)
        .until("Foe")
        .offers("power")
    )


@pytest.mark.parametrize(("kind", "gain"), [("humanoid", 5), ("undead", 0)])
def test_ability_drain_feeds_on_the_living(kind, gain):
    table = sapped({"ability_drain": "2 wis"}, type=kind)
    assert table.field("Hero", "temporary_hp") == gain


def test_ability_damage_needs_an_ability():
    with pytest.raises(InputError, match="1d6 con"):
        scene([biter({"ability_damage": "1d6"})])


@pytest.mark.parametrize(("dice", "lost"), [((13, 4), [4]), ((14,), [])])
def test_poison_calls_for_a_fortitude_save(dice, lost):
    assert [e.amount for e in sapped(VENOM, *dice).events("note", "ability_damage")] == lost


def test_poison_is_not_doubled_by_a_critical_hit():
    table = scene([biter(VENOM)]).act("attack", 20, 15, 1, 4)
    assert table.last("note", "ability_damage").amount == 4


def test_poisoned_saves_again_a_minute_later_for_each_dose():
    table = sapped(VENOM, 20).next_round("Hero").act("attack", 15, 20)
    for _ in range(9):
        table.next_round("Hero")
    assert not table.events("note", "ability_damage")
    table.until("Foe", dice=[1, 1, 2]).next_round("Foe", dice=[1, 1, 1])
    assert [event.amount for event in table.events("note", "ability_damage")] == [3, 2]


@pytest.mark.parametrize(
    "foe",
    [{"type": "undead"}, {"traits": ["immune_to_poison"]}, {"attacks": biter(VENOM)["attacks"]}],
)
def test_poison_spares_the_unliving_the_immune_and_its_own_kind(foe):
    assert sapped(VENOM, **foe).last("note").rule == "immunity"


def test_hardiness_adds_to_saves_against_poison():
    assert sapped(VENOM, 12, traits={"save_against_poison": 2}).last("check").success


def test_negative_levels_add_up():
    table = sapped({"negative_levels": 2}, level=9).next_round("Hero").act("attack", 15)
    assert table["Foe"].hp == 200 - 2 - 4 * 5
    assert table.field("Hero", "temporary_hp") == 10
    table.until("Foe").strike(1)
    assert table.last("attack").amount == 1 + 5 - 4


def test_energy_drain_kills_at_its_hit_dice():
    assert sapped({"negative_levels": 2}, level=2)["Foe"].status == "dead"


def test_energy_drain_takes_the_highest_slot():
    foe = caster(ZAP, name="Foe", at=(6, 5), fixed_initiative=10)
    assert (
        scene([biter({"negative_levels": 1})], [foe]).act("attack", 15).last("pay").detail
        == "slots_7"
    )


@pytest.mark.parametrize(("kind", "status"), [("animal", "dead"), ("construct", "standing")])
def test_death_effect_kills_the_living(kind, status):
    assert sapped({"special": "death"}, type=kind)["Foe"].status == status


def test_burning_deals_a_die_each_turn():
    assert sapped({"inflict": "burning"}).until("Foe", dice=[5])["Foe"].hp == 194


def test_put_out_flames_takes_a_round():
    table = sapped({"inflict": "burning"}).until("Foe", dice=[5]).act("put_out_flames")
    assert "burning" not in table["Foe"].effects
    assert not table.offers("move")


def test_wounded_bleeds_until_healed():
    table = sapped({"inflict": "wounded"}, powers=["potion_of_healing"]).next_round("Foe")
    assert table["Foe"].hp == 197
    assert "wounded" not in table.do("power").settle(dice=[1])["Foe"].effects
