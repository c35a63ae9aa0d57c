"""The wizard."""

from ..characters.built import sheet_of
from .casting import caster, friend, scene

FAR = {"at": (15, 5)}
AT = {"cell": (15, 5)}


def test_scholar():
    assert sheet_of("wizard", 2, stats={"wis": 10}).skills["medicine"] == 4


def test_potent_cantrip():
    assert scene(caster("wizard", 3)).use("Fire Bolt", 1, 9).taken() == 4


def test_sculpt_spells_lets_the_tactician_aim_among_its_allies():
    party = [friend(name, (14, row)) for name, row in (("A", 4), ("B", 5), ("C", 6))]
    party += [friend("D", (16, 5))]
    own = caster("wizard", 6, spells=["ray-of-frost", "fireball"])
    table = scene(own, *party, foe=FAR)
    assert "Fireball" in table.play_turn()
    assert [table.taken(name) for name in "ABCD"] == [0] * 4


def test_empowered_evocation_adds_to_one_roll():
    assert (
        scene(caster("wizard", 10), foe=FAR).use("Fireball", *[1] * 9, slot=3, **AT).taken() == 12
    )
    assert scene(caster("wizard", 10)).use("Magic Missile", 1, 1, 1, slot=1).taken() == 6 + 4


def test_overchannelled_only_up_to_a_level_5_slot():
    table = scene(caster("wizard", 14), foe=FAR).use("Fireball", *[1] * 12, slot=6, **AT)
    assert "overchannelled" not in table["Hero"].effects
    table.next_round("Hero")._choose("power", {"item": "Fireball"})
    table._choose("power", {"detail": "level 7 slot"})
    assert table.decision.kind == "area"


def test_overchannel_is_harmless_only_once():
    table = scene(caster("wizard", 14, hp=200, resistances="necrotic"), foe=FAR)
    for dice in (0, 6, 9):
        table.use("Fireball", 1, *[1] * dice, slot=3, manner="overchannel", **AT).next_round("Hero")
    assert (table.taken(), table.taken("Hero")) == (3 * 52, 15)


def test_spell_mastery():
    table = scene(caster("wizard", 18, precast=[])).use("Magic Missile (no slot)", 1, 1, 1)
    assert table.next_round("Hero").offers("power", item="Magic Missile (no slot)")
    assert table.offers("power", item="Scorching Ray (no slot)")
    assert table.spent("slots_1") == 0


def test_signature_spells():
    table = scene(caster("wizard", 20), foe=FAR).use("Fireball (no slot)", *[1] * 9, **AT)
    assert not table.next_round("Hero").offers("power", item="Fireball (no slot)")
    assert table.spent("slots_3") == 0
