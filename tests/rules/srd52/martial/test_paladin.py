"""The paladin, the Oath of Devotion and the smites."""

import pytest

from support.d20_table import monster

from ..characters.built import sheet_of
from ..scenes import Table, wizard
from .fighting import (
    HIT,
    MISS,
    ally,
    bout,
    choice,
    forcing,
    hexed,
    lost,
    on_offer,
    one,
    pool_spent,
    take,
)

PLAIN = {"subclass": "none"}
HANDS, CHANNEL = "lay on hands", "paladin's channel divinity"
BESIDE = (4, 5)


def paladin(level, *others, **keys):
    return bout("paladin", level, *others, **keys)


def hitting(level=2, face=HIT, spells=("cure-wounds",), **keys):
    return paladin(level, spells=list(spells), **PLAIN | keys).do(
        "attack", item="Mace", dice=[face]
    )


def test_lay_on_hands_heals_the_amount_chosen():
    table = paladin(3, ally(BESIDE, current_hp=37))
    amounts = [option.detail for option in table.stage("lay_on_hands")]
    assert amounts == ["1 hp", "5 hp", "10 hp", "13 hp"]
    table.bonus("lay_on_hands", detail="10 hp").next_round("Hero")
    assert (table["Ally"].hp, pool_spent(table, HANDS)) == (47, 10)


def test_lay_on_hands_cures_poison_for_five_points():
    table = paladin(2, ally(BESIDE, current_hp=10, conditions=["poisoned", "blinded"]))
    table.bonus("lay_on_hands", detail="5 hp, poisoned")
    assert (table["Ally"].hp, table["Ally"].effects) == (15, ("blinded",))
    assert not table.next_round("Hero").offers("lay_on_hands")


def test_lay_on_hands_is_what_the_tactician_walks_to_a_fallen_ally_for():
    table = paladin(5, ally((1, 5), current_hp=0), foe={"at": (20, 5)}, spells=["bless"], **PLAIN)
    for _ in range(8):
        if table["Ally"].hp == 0:
            table.battle.choose(table.decision.options.index(choice(table)))
    assert table["Ally"].hp == 25


def test_restoring_touch_lifts_more_conditions():
    table = paladin(14, ally(BESIDE, conditions=["blinded", "stunned"]))
    table.bonus("lay_on_hands", detail="blinded, stunned")
    assert (table["Ally"].effects, pool_spent(table, HANDS)) == ((), 10)


@pytest.mark.parametrize(
    ("face", "slot", "foe", "dice"),
    [
        (HIT, 1, {}, 2),
        (HIT, 2, {}, 3),
        (HIT, 1, {"type": "undead"}, 3),
        (20, 2, {"type": "fiend"}, 8),
    ],
)
def test_divine_smite(face, slot, foe, dice):
    mace = [1, 1] if face == 20 else [1]
    table = take(
        hitting(5, face, foe=foe), "Divine Smite", *mace, *[8] * dice, detail=f"level {slot} slot"
    )
    assert lost(table) == len(mace) + 3 + 8 * dice
    assert table.do("attack", item="Mace", dice=[HIT, 1]).declined() == set()


def test_paladins_smite_is_free_once_and_the_tactician_uses_that_first():
    table = hitting()
    assert choice(table).item == "Divine Smite (no slot)"
    take(table, "Divine Smite (no slot)", 1, 1, 1).next_round("Hero")
    assert on_offer(table.do("attack", item="Mace", dice=[HIT])) == ["Divine Smite"]
    assert choice(hitting(foe={"hp": 3})).verb == "pass"


def test_divine_smite_needs_its_own_turn_a_melee_weapon_and_a_hit_that_stands():
    table = paladin(2).until("Foe").do("move", cell=(9, 5))
    assert table.react("opportunity_attack", item="Mace", dice=[HIT, 1]).declined() == set()
    archer = paladin(2, attacks=["shortbow"], foe={"at": (9, 5)})
    assert archer.do("attack", dice=[HIT, 1]).declined() == set()
    table = Table([one("paladin", 2)], [wizard("shield", name="Foe", maker=monster)])
    assert table.do("attack", item="Mace", dice=[6]).react("triggered_power").declined() == set()


def test_searing_smite_burns_until_a_save_succeeds():
    table = take(
        hitting(5, spells=["searing-smite"]), "Searing Smite", 1, 2, 3, detail="level 2 slot"
    )
    assert lost(table) == 4 + 5
    assert lost(table.until("Foe", dice=[4, 4, 13])) == 9 + 8
    assert lost(table.next_round("Foe", dice=[1, 1, 14]).next_round("Foe")) == 17 + 2


def test_shining_smite_gives_advantage_even_against_the_invisible():
    table = paladin(5, spells=["shining-smite"], foe={"conditions": ["invisible"]}, **PLAIN)
    take(table.do("attack", item="Mace", dice=[HIT, HIT]), "Shining Smite", 1, 5, 6)
    assert (lost(table), table["Hero"].effects) == (4 + 11, ("concentration",))
    assert table.strike(1, HIT, 1, item="Mace") == 4
    assert table.edges() == {"Shining Smite": 1}


def test_divine_favor_adds_a_d4_to_weapons_only():
    table = paladin(5, spells=["divine-favor"], **PLAIN).cast("Divine Favor")
    assert table.strike(HIT, 1, 4, item="Mace") == 4 + 4
    assert table.strike(HIT, item="Unarmed Strike") == 4


@pytest.mark.parametrize(
    ("level", "spell"),
    [
        (3, "Shield of Faith"),
        (5, "Aid"),
        (9, "Beacon of Hope"),
        (13, "Guardian of Faith"),
        (17, "Flame Strike"),
    ],
)
def test_oath_of_devotion_spells_come_at_their_level(level, spell):
    before, now = (sheet_of("paladin", at, spells=["bless"]).powers for at in (level - 1, level))
    assert [spell in [each.name for each in powers] for powers in (before, now)] == [False, True]


def test_faithful_steed_comes_once_without_a_slot():
    table = paladin(5).do("power", item="Find Steed (no slot)")
    steeds = [each for each in table.battle.roster().values() if "Steed" in each.name]
    assert [each.hp for each in steeds if each.status == "standing"] == [5 + 10 * 2]
    assert pool_spent(table, "slots_2") == 0


def test_blessed_warrior_knows_cantrips():
    table = Table([one("paladin", 2, choices=["Blessed Warrior"]) | {"without": []}], [monster()])
    assert lost(table.cast("Sacred Flame", 12, 8)) == 8


@pytest.mark.parametrize(
    ("kind", "found"), [pytest.param("undead", True, id="sensing"), ("beast", False)]
)
def test_divine_sense_finds_hidden_undead(kind, found):
    lurker = {"at": (3, 0), "type": kind, "fixed_initiative": 30}
    table = (
        paladin(3, at=(0, 0), foe=lurker, scene={"map": "..#."}).do("hide", dice=[20]).until("Hero")
    )
    assert (choice(table).verb == "divine_sense") == found
    assert ("hidden" not in table.do("divine_sense")["Foe"].effects) == found


def test_sacred_weapon_adds_charisma_and_deals_radiant():
    table = paladin(5, foe={"ac": 18}).do("attack", item="Mace")
    assert choice(table).verb == "sacred_weapon"
    table.do("sacred_weapon", dice=[9, 1]).settle()
    assert (table.last("attack").amount, table.last("damage").rule) == (9 + 6 + 3, "radiant")
    table.strike(MISS, item="Unarmed Strike")
    assert (table.last("attack").amount, pool_spent(table, CHANNEL)) == (1 + 6, 1)


def test_hallowed_weapon_lights_the_dark():
    table = paladin(
        5, species="goliath", scene={"light": "dark"}, foe={"traits": {"darkvision": 60}}
    )
    table.do("attack", item="Mace").do("sacred_weapon", dice=[2]).settle(dice=[1])
    assert table.edges() == {}


@pytest.mark.parametrize(
    ("level", "at", "state", "bonus"),
    [
        (6, (3, 5), [], 3),
        (6, (2, 5), [], 0),
        (6, (3, 5), ["stunned"], 0),
        (18, (11, 5), [], 3),
        (18, (12, 5), [], 0),
    ],
)
def test_aura_of_protection_and_aura_expansion(level, at, state, bonus):
    table = paladin(level, ally(at), conditions=state, foe=forcing("wis"))
    assert hexed(table, 10, target="Ally").last("check").amount == 10 + bonus


def test_aura_of_protection_does_not_stack_and_helps_a_death_save():
    second = one("paladin", 6, name="Other", at=(5, 6), stats={"cha": 12})
    table = paladin(6, ally(BESIDE, current_hp=0), second).next_round("Hero", dice=[7])
    assert table.last("check", "death_save").amount == 10


@pytest.mark.parametrize(
    ("level", "condition", "dormant"),
    [
        pytest.param(7, "charmed", "charm_held_off", id="aura_of_devotion-charm_held_off"),
        pytest.param(10, "frightened", "fear_held_off", id="aura_of_courage-fear_held_off"),
    ],
)
def test_an_aura_wards_a_condition_off_and_suspends_it(level, condition, dormant):
    foe = forcing("wis", {"inflict": condition}) | {"at": (20, 5)}
    table = hexed(paladin(level, ally((1, 5)), foe=foe), 1)
    assert table["Hero"].effects == ()
    assert hexed(table, 1, target="Ally")["Ally"].effects == (condition,)
    assert table.until("Hero").do("move", cell=(3, 5))["Ally"].effects == (dormant,)
    assert table.do("move", cell=(4, 5))["Ally"].effects == (condition,)


def test_abjure_foes_leaves_them_one_thing_a_turn_until_hurt():
    others = [monster(f"Other {y}", (12, y)) for y in range(3)]
    table = paladin(9, foes=others, **PLAIN).do(
        "power", item="Abjure Foes", target="Foe", dice=[14, 20, 20]
    )
    while table.decision.kind == "target":
        table.do("power")
    assert len(table.events("check")) == 3
    assert set(table["Foe"].effects) == {"frightened", "dazed"}
    table.until("Foe").strike(1, 1)
    assert table.decision.actor != "Foe"  # it has nothing left, not even a move
    table.until("Hero").strike(HIT, 1, item="Mace")
    assert table["Foe"].effects == ()


def test_radiant_strikes_add_a_d8():
    assert paladin(11, **PLAIN).strike(HIT, 1, 8, item="Mace") == 4 + 8


@pytest.mark.parametrize("more", [pytest.param(2, id="sheltering_aura")])
def test_smite_of_protection_gives_half_cover_until_its_next_turn(more):
    table = paladin(15, ally((6, 6)), foe=forcing("dex"), without=["Sacred Weapon"])
    take(table.do("attack", item="Mace", dice=[HIT]), "Divine Smite (no slot)", 1, 1, 1, 1)
    assert hexed(table, 10, target="Ally").last("check").amount == 10 + 3 + more
    table.strike(MISS, target="Ally")
    assert table.last("attack").against == 10 + more
    table.next_round("Foe").strike(MISS, target="Ally")
    assert table.last("attack").against == 10


def test_holy_nimbus_burns_foes_wards_off_the_undead_and_returns_for_a_slot():
    table = paladin(20, foe=forcing("int") | {"type": "undead"})
    assert choice(table).item.startswith("Holy Nimbus")
    hexed(table.cast("Holy Nimbus"), 1, 20)
    assert (lost(table), table.edges("check")) == (3 + 6, {"holy_nimbus": 1})
    assert not paladin(20).offers("power", item="Holy Nimbus (for a slot)")
    spent = paladin(20, spent={"Holy Nimbus": 1})
    assert pool_spent(spent.cast("Holy Nimbus (for a slot)"), "slots_5") == 1


def test_abjure_foes_is_what_it_does_to_brutes_that_are_still_far():
    brutes = [monster(f"Other {y}", (15, y), multiattack=3) for y in range(3)]
    table = paladin(9, foe={"at": (15, 5), "multiattack": 3}, foes=brutes, **PLAIN)
    assert choice(table).item == "Abjure Foes"
