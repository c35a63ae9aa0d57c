"""The cleric. Its save DC is 14 up to level 4."""

import pytest

from support.d20_table import monster

from ..characters.built import sheet_of
from .casting import caster, friend, scene

UNDEAD = {"type": "undead"}


def test_divine_order():
    strong = {"str": 15, "dex": 10}
    assert sheet_of("cleric", 1, stats=strong).armour_class == 18
    scholar = sheet_of("cleric", 1, stats=strong, choices=["thaumaturge"])
    assert scholar.armour_class == 16


@pytest.mark.parametrize(("level", "dice"), [(2, 1), (7, 2), (13, 3), (18, 4)])
def test_channel_divinity_divine_spark(level, dice):
    table = scene(caster("cleric", level)).use(
        "Divine Spark (harm)", 1, *[5] * dice, manner="necrotic"
    )
    assert (table.last("damage").rule, table.taken()) == ("necrotic", 5 * dice + 4)
    assert table.spent("channel divinity") == 1


def test_turn_undead_drives_them_off_until_the_cleric_cannot_act():
    stun = {"name": "Stun", "range": 60, "effects": {"inflict": "stunned"}}
    hag = monster("Hag", (12, 9), fixed_initiative=1, powers=[stun])
    table = scene(caster("cleric", 2), foe=UNDEAD, foes=[hag]).use("Turn Undead", 13)
    assert (table["Foe"].effects, table.taken()) == (("frightened", "incapacitated", "fleeing"), 0)
    x, y = table.until("Hag")["Foe"].at
    assert max(abs(x - 5), abs(y - 5)) > 4
    assert table.use("Stun")["Foe"].effects == ()


def test_sear_undead():
    table = scene(caster("cleric", 5), foe=UNDEAD).use("Turn Undead", 1, 2, 3, 4, 5)
    assert (table.taken(), len(table["Foe"].effects)) == (14, 3)


def test_preserve_life_fills_the_bloodied_to_half_at_most():
    party = [
        friend(current_hp=20),
        friend("Fine", (3, 5), current_hp=26),
        friend("Far", (20, 5), current_hp=1),
    ]
    table = scene(caster("cleric", 3, hp=20, current_hp=6), *party).use("Preserve Life")
    assert [table[name].hp for name in ("Hero", "Friend", "Fine", "Far")] == [10, 25, 26, 1]


def test_preserve_life_is_divided_as_the_cleric_likes():
    party = [friend(current_hp=0, stable=True), friend("Other", (3, 5), current_hp=5)]
    table = scene(caster("cleric", 3), *party).use("Preserve Life")
    assert [each.detail for each in table.decision.options] == [
        "10 + 5",
        "Friend, 15 + 0",
        "Other, 0 + 15",
    ]
    table.do("preserve_life")
    assert (table["Friend"].hp, table["Friend"].status, table["Other"].hp) == (10, "standing", 10)


def test_disciple_of_life_and_blessed_healer():
    table = scene(caster("cleric", 6, current_hp=10), friend(current_hp=1))
    table.use("Cure Wounds", 1, 1, 1, 1, slot=2, target="Friend")
    assert (table["Friend"].hp, table["Hero"].hp) == (1 + 4 + 4 + 4, 14)


def test_blessed_healer_gives_nothing_for_itself():
    table = scene(caster("cleric", 6, current_hp=10)).use("Cure Wounds", 1, 1, slot=1)
    assert table["Hero"].hp == 10 + 2 + 4 + 3


def test_potent_spellcasting():
    assert scene(caster("cleric", 7)).use("Sacred Flame", 1, 3, 3).taken() == 10


def test_potent_vitality_follows_a_cantrip_that_harms():
    table = scene(caster("cleric", 14), friend()).use("Sacred Flame", 1, 1, 1, 1)
    assert table.do("potent_vitality", target="Friend").field("Friend", "temporary_hp") == 8
    assert scene(caster("cleric", 14)).use("Sacred Flame", 20).declined() == set()


@pytest.mark.parametrize(("level", "dice"), [(7, 1), (14, 2)])
def test_divine_strike(level, dice):
    table = scene(caster("cleric", level, choices=["divine strike"]), foe={"at": (6, 5)})
    table.do("attack", item="Mace", dice=[15]).use(
        "Divine Strike", 2, *[7] * dice, manner="necrotic"
    )
    assert [(e.rule, e.amount) for e in table.events("damage")] == [
        ("bludgeoning", 2),
        ("necrotic", 7 * dice),
    ]


def test_divine_strike_is_only_for_its_own_turn():
    table = scene(caster("cleric", 7, choices=["divine strike"]), foe={"at": (6, 5)}).until("Foe")
    table.do("move", cell=(9, 5)).react("opportunity_attack", item="Mace", dice=[15, 2])
    assert table.declined() == set()


def test_divine_intervention_casts_any_cleric_spell_once_without_a_slot():
    table = scene(caster("cleric", 10, spells=["sacred-flame", "bless"]))
    table.use("Guiding Bolt (Divine Intervention)", 15, 1, 1, 1, 1)
    assert (table.taken(), table.spent("slots_1")) == (4, 0)
    items = [option.item for option in table.next_round("Hero").offers("power")]
    assert not [item for item in items if "Intervention" in item]


def test_supreme_healing():
    table = scene(caster("cleric", 17), friend(current_hp=1)).use(
        "Cure Wounds", slot=1, target="Friend"
    )
    assert table["Friend"].hp == 1 + 16 + 4 + 3


def test_greater_divine_intervention_is_a_wish():
    table = scene(caster("cleric", 20), friend(current_hp=1))
    table.use("Wish (health) (Divine Intervention)")
    assert (table["Friend"].hp, table.spent("slots_9")) == (50, 0)


def test_divine_intervention_casts_a_slow_spell_as_an_action():
    assert scene(caster("cleric", 10)).offers("power", item="Hallow (Divine Intervention)")
