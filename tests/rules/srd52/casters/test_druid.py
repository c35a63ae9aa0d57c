"""The druid."""

import pytest

from estoc.rules import InputError
from support.d20_table import monster

from ..characters.built import sheet_of
from .casting import caster, curse, friend, scene

BESIDE = {"at": (6, 5)}
STAFF = {"spells": ["shillelagh", "cure-wounds"]}


def shifted(level=2, form="Wolf", foe=BESIDE, **keys):
    table = scene(caster("druid", level, choices=[form, *keys.pop("choices", [])], **keys), foe=foe)
    return table.use("Wild Shape").do("variant", item=form)


def spells_on_offer(table):
    powers = {power.name: power for power in table.battle.scenario.creatures[0].powers}
    return {each.item for each in table.offers("power") if powers[each.item].spell}


def test_primal_order():
    stats = {"dex": 14}
    assert sheet_of("druid", 1, stats=stats).armour_class == 18
    assert sheet_of("druid", 1, stats=stats, choices=["magician"]).armour_class == 16


def test_wild_shape_becomes_the_beast_and_casts_no_spell():
    table = shifted()
    assert (table.field("Hero", "temporary_hp"), table.spent("wild shape")) == (2, 1)
    assert not spells_on_offer(table)
    assert table.strike(15, 3, item="Bite") == 5
    assert "prone" in table["Foe"].effects


def test_wild_shape_is_left_with_a_bonus_action_or_when_incapacitated():
    assert spells_on_offer(shifted().next_round("Hero").use("Leave Wild Shape"))
    table = shifted(foe=curse({"inflict": "incapacitated"})).until("Foe").use("Curse")
    assert table["Hero"].effects == ("incapacitated",)


@pytest.mark.parametrize(
    ("level", "count", "best"), [(2, 4, "Wolf"), (4, 6, "Black Bear"), (8, 8, "Brown Bear")]
)
def test_wild_shape_knows_forms_by_level(level, count, best):
    forms = [form.form_name for form in sheet_of("druid", level, spells=["cure-wounds"]).forms]
    assert (len(forms), best in forms) == (count, True)


@pytest.mark.parametrize(("level", "form"), [(3, "black bear"), (7, "owl"), (7, "lion")])
def test_wild_shape_refuses_a_form_above_its_level(level, form):
    with pytest.raises(InputError, match="takes a higher level"):
        sheet_of("druid", level, choices=[form])


def test_beast_spells():
    assert "Stoneskin" in spells_on_offer(scene(caster("druid", 18, spells=["stoneskin"])))
    offered = spells_on_offer(shifted(18, foe={}, spells=["stoneskin"]))
    assert ("Fireball" in offered, "Stoneskin" in offered) == (True, False)


@pytest.mark.parametrize(
    ("land", "spell", "resisted"),
    [
        ("arid", "Fireball", "fire"),
        ("polar", "Cone of Cold", "cold"),
        ("temperate", "Lightning Bolt", "lightning"),
        ("tropical", "Web", "poison"),
    ],
)
def test_circle_of_the_land_spells_natural_recovery_and_natures_ward(land, spell, resisted):
    druid = caster("druid", 10, choices=[land], spells=["cure-wounds"], species="orc")
    foe = curse([{"damage": f"10 {resisted}"}, {"inflict": "poisoned"}])
    table = scene(druid, foe=foe)
    assert {spell, f"{spell} (Natural Recovery)"} <= spells_on_offer(table)
    table.until("Foe").use("Curse")
    assert (table.taken("Hero"), table["Hero"].effects) == (5, ())


def test_natural_recovery_is_one_spell_without_a_slot():
    table = scene(caster("druid", 6), foe={"at": (15, 5)})
    table.use("Fireball (Natural Recovery)", *[1] * 9, cell=(15, 5))
    assert (table.taken(), table.spent("slots_3")) == (8, 0)
    assert not [each for each in spells_on_offer(table.next_round("Hero")) if "Recovery" in each]


@pytest.mark.parametrize(("level", "dice"), [(3, 2), (10, 3), (14, 4)])
def test_heal_one_in_lands_aid(level, dice):
    party = [friend(at=(8, 5), current_hp=10), friend("Other", (8, 6), current_hp=10)]
    table = scene(caster("druid", level), *party).use("Land's Aid", 1, *[3] * dice, cell=(9, 5))
    table.do("heal_one", target="Other", dice=[2] * dice)
    assert (table.taken(), table["Friend"].hp, table["Other"].hp) == (3 * dice, 10, 10 + 2 * dice)


def test_wild_resurgence():
    table = scene(caster("druid", 5, spent={"wild shape": 1}))
    assert not table.offers("power", item="Wild Resurgence (Wild Shape)")
    table.use("Wild Resurgence (slot)")
    assert (table.spent("wild shape"), table.spent("slots_1")) == (2, -1)
    table.use("Wild Resurgence (Wild Shape)")
    assert (table.spent("wild shape"), table.spent("slots_1")) == (1, 0)
    assert not table.offers("power", item="Wild Resurgence (slot)")


def test_elemental_fury_potent_spellcasting_and_its_range():
    druid = {"spells": ["poison-spray", "cure-wounds"]}
    assert scene(caster("druid", 7, **druid)).use("Poison Spray", 15, 1, 1).taken() == 6
    for level, reaches in ((14, False), (15, True)):
        table = scene(caster("druid", level, **druid), foe={"at": (23, 5)})
        assert bool(table.offers("power", item="Poison Spray")) == reaches


@pytest.mark.parametrize(("level", "dice"), [(7, 1), (15, 2)])
def test_primal_strike_goes_with_a_beasts_attack(level, dice):
    table = shifted(level, choices=["primal strike"]).do("attack", item="Bite", dice=[15])
    table.use("Primal Strike", 1, *[6] * dice, manner="cold")
    assert table.last("damage", "cold").amount == 6 * dice


def test_sheltered_by_natures_sanctuary_until_it_moves():
    foe = curse({"damage": "10 fire"}) | {"at": (3, 5)}
    table = scene(caster("druid", 14), friend(), foe=foe).use("Nature's Sanctuary", cell=(4, 5))
    table.until("Foe").do("attack", target="Friend", dice=[6])
    assert (table.last("attack").against, table.last("attack").success) == (12, False)
    assert table.next_round("Foe").use("Curse", target="Friend").taken("Friend") == 5
    table.next_round("Hero").use("Nature's Sanctuary (move)", cell=(10, 10))
    assert table.until("Foe").use("Curse", target="Friend").taken("Friend") == 15


def test_evergreen_wild_shape_and_nature_magician():
    assert scene(caster("druid", 20, spent={"wild shape": 4})).spent("wild shape") == 3
    table = scene(caster("druid", 20)).use("Nature Magician (level 4)")
    assert (table.spent("wild shape"), table.spent("slots_4")) == (2, -1)
    assert not table.offers("power", item="Nature Magician (level 2)")


@pytest.mark.parametrize(
    ("level", "dice", "sides"), [(1, 1, 8), (5, 1, 10), (11, 1, 12), (17, 2, 6)]
)
def test_shillelagh(level, dice, sides):
    table = scene(caster("druid", level, **STAFF), foe=BESIDE).use("Shillelagh")
    assert table.strike(10, *[sides] * dice, item="Quarterstaff") == sides * dice + 4
    assert table.last("attack").amount == 10 + 4 + 2 + (level - 1) // 4
    assert table.last("damage").rule == "force"


def test_shillelagh_needs_a_staff():
    table = scene(caster("druid", 1, items=["sickle"], **STAFF), foes=[monster("Near")])
    assert not table.offers("power", item="Shillelagh")


def test_wild_companion():
    table = scene(caster("druid", 2)).use("Find Familiar (Wild Companion)", 1)
    assert [each.status for each in table.battle.roster().values()].count("standing") == 3
    assert (table.spent("wild shape"), table.spent("slots_1")) == (1, 0)


def test_the_tactician_shifts_when_it_has_no_slot_and_is_beset():
    beset = scene(caster("druid", 4, subclass="none", spent={"slots": [4, 3]}), foe=BESIDE)
    assert "Wild Shape" in beset.play_turn()
    assert "Wild Shape" not in scene(caster("druid", 8), foe={"at": (20, 5)}).play_turn()
