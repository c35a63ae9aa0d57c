"""The ranger, the Hunter, Hunter's Mark and Ensnaring Strike."""

import pytest

from support.d20_table import monster

from ..characters.built import sheet_of
from ..scenes import Table, power
from .fighting import HIT, MISS, bout, choice, lost, one, pool_spent, take

PLAIN = {"subclass": "none"}
MARK = "Hunter's Mark (no slot)"
OTHER = monster("Other", (6, 6), fixed_initiative=5)
RAPIER = {"item": "Rapier", "target": "Foe"}


def marking(level, **keys):
    return bout("ranger", level, **keys).cast(MARK, target="Foe")


def zapper(damage):
    return {"powers": [power("Zap", {"damage": damage})]}


@pytest.mark.parametrize(("level", "uses"), [(1, 2), (5, 3), (9, 4), (13, 5), (17, 6)])
def test_favored_enemy_casts_it_without_a_slot(level, uses):
    assert [each.uses for each in sheet_of("ranger", level).powers if each.name == MARK] == [uses]


def test_hunters_mark_adds_force_to_hits_on_its_target_alone():
    assert choice(bout("ranger", 1)).item == MARK
    table = marking(5, foes=[OTHER], **PLAIN)
    assert table.strike(20, 1, 1, 5, 6, **RAPIER) == 2 + 3 + 11
    assert table.last("damage").rule == "force"
    assert table.strike(HIT, 1, item="Rapier", target="Other") == 4


def test_move_mark_once_its_target_has_fallen():
    table = marking(1, foe={"hp": 9}, foes=[OTHER]).next_round("Hero")
    assert not table.offers("move_mark")
    table.strike(HIT, 8, 1, **RAPIER)
    assert choice(table.next_round("Hero")).verb == "move_mark"
    assert table.bonus("move_mark").strike(HIT, 1, 6, item="Rapier") == 4 + 6
    assert table.field("Hero", f"used:{MARK}") == 1


def test_hunting_ends_with_concentration_and_helps_to_find_the_quarry():
    table = marking(1, foe=zapper("1 fire")).until("Foe").cast("Zap", 1)
    assert table["Hero"].effects == table["Foe"].effects == ()
    table = marking(1, at=(0, 0), foe={"at": (2, 0)}, scene={"map": "...#.\n...#.\n....."})
    table.until("Foe").do("move", cell=(4, 0)).do("hide", dice=[20]).until("Hero")
    assert table.do("search", dice=[1, 2]).edges("check") == {"hunters_mark": 1}


@pytest.mark.parametrize(("subclass", "known"), [("hunter", True), ("none", False)])
def test_hunters_lore_tells_the_quarrys_defences(subclass, known):
    table = marking(3, subclass=subclass, foe={"resistances": ["piercing"]})
    assert bool(table.field("Foe", "discovered") >> 7 & 1) == known


def test_relentless_hunter_keeps_the_mark_but_no_other_spell():
    table = marking(13, foe=zapper("30 fire")).until("Foe").cast("Zap")
    assert "hunters_mark" in table["Foe"].effects
    table = bout("ranger", 13, spells=["shield-of-faith"], foe=zapper("30 fire")).cast(
        "Shield of Faith"
    )
    assert table.until("Foe").cast("Zap", 1)["Hero"].effects == ()


def test_precise_hunter_and_foe_slayer():
    table = marking(20, **PLAIN)
    assert table.strike(1, HIT, 1, 10, **RAPIER) == 4 + 10
    assert table.edges() == {"precise_hunter": 1}


def test_superior_hunters_prey_spreads_the_marks_die_once_a_turn():
    distant = monster("Distant", (13, 5))
    table = marking(11, foes=[OTHER, distant], choices=["Horde Breaker"])
    table.do("attack", dice=[HIT, 1, 1], **RAPIER)
    assert [option.target for option in table.decision.options[1:]] == ["Other"]
    assert lost(table.do("superior_hunters_prey", dice=[6]), "Other") == 6
    assert table.do("attack", dice=[HIT, 1, 1], **RAPIER).declined() == set()


def test_colossus_slayer_adds_a_d8_once_a_turn_to_one_that_is_hurt():
    table = bout("ranger", 5)
    assert [table.strike(HIT, 1, **RAPIER), table.strike(HIT, 1, 8, **RAPIER)] == [4, 12]
    table.next_round("Hero")
    assert [table.strike(HIT, 1, 8, **RAPIER), table.strike(HIT, 1, **RAPIER)] == [12, 4]


def test_horde_breaker_attacks_a_neighbour_not_yet_attacked():
    table = bout("ranger", 5, foes=[OTHER], choices=["Horde Breaker"], without=["Favored Enemy"])
    table.strike(MISS, **RAPIER)
    assert choice(table).verb == "horde_breaker"
    assert table.strike(HIT, 5, verb="horde_breaker") == lost(table, "Other") == 5 + 3
    table.strike(MISS, **RAPIER)
    assert not table.offers("horde_breaker")
    table.next_round("Hero").strike(MISS, item="Rapier", target="Other")
    table.strike(MISS, **RAPIER)
    assert not table.offers("horde_breaker")


def test_escape_the_horde_hinders_opportunity_attacks():
    table = bout("ranger", 7, choices=["Escape the Horde"]).do("move", cell=(2, 5))
    assert table.react("opportunity_attack", item="Sword", dice=[20, 1]).edges() == {
        "escape_the_horde": -1
    }


def test_multiattack_defense_hinders_one_that_has_hit_for_that_turn():
    table = bout("ranger", 7, foe={"multiattack": 2}).until("Foe")
    table.strike(19, 1, item="Sword")
    assert (table.strike(19, 1, item="Sword"), table.edges()) == (0, {"multiattack_defense": -1})
    assert table.next_round("Foe").strike(19, 1, item="Sword") == 4


def test_superior_hunters_defense_resists_one_type_for_the_turn():
    table = bout("ranger", 15, foe=zapper("20 fire")).until("Foe").do("power", item="Zap")
    assert choice(table).verb == "superior_hunters_defense"
    assert lost(table.do("superior_hunters_defense").cast("Zap"), "Hero") == 10 + 10
    assert table.strike(19, 1, item="Sword") == 4
    assert lost(table.next_round("Foe").cast("Zap"), "Hero") == 24 + 20


def test_deft_explorer_expertise_and_roving():
    stats = {"dex": 16, "wis": 14, "str": 16}
    early, late = (sheet_of("ranger", level, stats=stats) for level in (2, 9))
    assert (early.skills["perception"], early.skills["stealth"]) == (2 + 4, 3 + 2)
    assert (late.skills["stealth"], late.skills["survival"]) == (3 + 8, 2 + 8)
    assert (late.speed, late.climb_speed, late.swim_speed) == (8, 8, 8)
    assert sheet_of("ranger", 6, stats=stats, items=["plate armor"]).swim_speed == 6


def test_tireless_gives_temporary_hit_points_and_sheds_exhaustion_in_a_short_rest():
    table = bout("ranger", 10, conditions=["exhaustion"], short_rest="1d10").cast("Tireless", 8)
    assert (table.field("Hero", "temporary_hp"), table["Hero"].effects) == (10, ())


def test_natures_veil_lasts_through_its_next_turn():
    table = bout("ranger", 14).cast("Nature's Veil").next_round("Hero")
    assert (table["Hero"].effects, table.until("Foe")["Hero"].effects) == (("invisible",), ())


def test_feral_senses_see_the_invisible_within_30_feet():
    table = bout("ranger", 18, foe={"conditions": ["invisible"]})
    assert (table.strike(MISS), table.edges()) == (0, {})


def test_druidic_warrior_knows_cantrips():
    table = Table([one("ranger", 2, choices=["Druidic Warrior"]) | {"without": []}], [monster()])
    assert table.offers("power", item="Starry Wisp")


def ensnaring(**foe):
    table = bout("ranger", 5, spells=["ensnaring-strike"], foe=foe, **PLAIN)
    return table.do("attack", dice=[HIT], **RAPIER)


def test_ensnaring_strike_restrains_and_pierces_until_it_breaks_free():
    table = take(ensnaring(), "Ensnaring Strike", 1, 12, detail="level 2 slot")
    assert lost(table.until("Foe", dice=[3, 4])) == 4 + 7
    assert table["Foe"].effects == ("restrained",)
    assert table.do("escape", dice=[13])["Foe"].effects == ()
    assert pool_spent(table, "slots_2") == 1


def test_ensnaring_strike_is_easier_for_the_large_and_then_ends():
    table = take(ensnaring(size="large"), "Ensnaring Strike", 1, 1, 13).until("Foe")
    assert table["Foe"].effects == table["Hero"].effects == ()


@pytest.mark.parametrize(
    "change", [{"resize": 1}, {"become": "wolf", "keeps": ["features"]}], ids=["larger", "wolf"]
)
def test_multiattack_defense_follows_it_into_another_shape(change):
    shift = {"name": "Shift", "effects": change}
    table = bout("ranger", 7, at=(4, 4), powers=[shift], foe={"at": (3, 4), "multiattack": 2})
    table.cast("Shift").until("Foe").strike(19, 1, item="Sword")
    assert (table.strike(19, 1, item="Sword"), table.edges()) == (0, {"multiattack_defense": -1})


@pytest.mark.parametrize(("face", "effects"), [(12, ("restrained",)), (13, ())])
def test_ensnaring_strike_can_be_torn_off_by_a_neighbour(face, effects):
    table = bout("ranger", 5, spells=["ensnaring-strike"], foes=[OTHER], **PLAIN)
    take(table.do("attack", dice=[HIT], **RAPIER), "Ensnaring Strike", 1, 1)
    table.until("Other", dice=[1]).do("help", target="Foe", dice=[face])
    assert table["Foe"].effects == effects
