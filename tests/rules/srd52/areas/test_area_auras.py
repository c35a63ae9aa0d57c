"""Auras and wards."""

import pytest

from support.area_spells import BOW, FAILS, HIT, THERE, caster, foe, friend, logs, scene
from support.d20_table import monster

ROT = {
    "name": "Rot",
    "range": 120,
    "effects": [{"damage": "10 necrotic"}, {"special": "reduce_maximum"}],
}


def mage(*spells, at=THERE, **sheet):
    return caster(*spells, maker=monster, at=at, **sheet)


@logs("steadfast_maximum")
def test_aura_of_life_resists_necrotic_and_keeps_a_steadfast_maximum():
    table = scene("aura-of-life", foes=[foe(powers=[ROT])], friends=[friend()]).cast("aura-of-life")
    table.until("Foe").use("Rot", target="Friend")
    assert (table.harm("Friend"), table.field("Friend", "maximum_hp_lost")) == (5, 0)
    table.next_round("Friend").do("dash").walk((0, 12)).until("Foe").use("Rot", target="Friend")
    assert table.harm("Friend") == 15


def test_aura_of_life_raises_the_fallen():
    table = scene("aura-of-life", friends=[friend(current_hp=0)]).cast("aura-of-life")
    assert table.until("Friend")["Friend"].hp == 1


@pytest.mark.parametrize(
    ("kind", "dice", "left"), [("fiend", [FAILS], ("blinded",)), ("beast", [], ())]
)
def test_holy_aura_hinders_attacks_and_blinds_a_fiend(kind, dice, left):
    table = scene("holy-aura", foes=[foe(at=(3, 5), type=kind)], friends=[friend()])
    table.cast("holy-aura").until("Foe").strike(19, HIT, *dice, 1)
    assert (table.last("attack").kept, table["Foe"].effects) == (HIT, left)


@logs("traceless")
def test_pass_without_trace_leaves_allies_traceless():
    table = scene(
        "pass-without-trace", friends=[friend()], map="\n".join(["." * 8 + "#" + "." * 8] * 8)
    )
    table.cast("pass-without-trace").until("Friend").do("hide", dice=[5])
    assert "hidden" in table["Friend"].effects


@logs("silenced")
def test_silence_leaves_a_caster_silenced_until_it_walks_out():
    table = scene("silence", foes=[mage("fire-bolt", "ice-knife")]).cast("silence", cell=THERE)
    table.until("Foe")
    assert "deafened" in table["Foe"].effects
    assert (table.can("Fire Bolt"), table.can("Ice Knife")) == (False, True)
    assert table.walk((17, 5)).can("Fire Bolt")
    assert table["Foe"].effects == ()


def test_silence_spares_thunder_only_those_entirely_inside():
    foes = [foe(), foe("Giant", (13, 6), size="large")]
    table = scene("silence", "shatter", foes=foes).cast("silence", cell=(9, 5)).next_round("Hero")
    table.walk((2, 5)).cast("shatter", FAILS, 1, 1, 1, FAILS, cell=THERE)
    assert (table.harm(), table.harm("Giant")) == (0, 3)


@pytest.mark.parametrize(
    ("globe", "up", "dice"), [(0, 2, []), (0, 3, [FAILS, *[1] * 11, 20]), (1, 3, [])]
)
def test_globe_of_invulnerability_stops_spells_up_to_its_level(globe, up, dice):
    table = scene("globe-of-invulnerability", foes=[mage("fireball")])
    table.cast("globe-of-invulnerability", up=globe).until("Foe")
    table.cast("fireball", *dice, up=up, cell=(5, 5)).settle()
    assert table.harm("Hero") == (11 if dice else 0)


@logs("suppressed", "antimagic")
def test_antimagic_field_stops_and_suspends_spells():
    table = scene(
        "antimagic-field", "fire-bolt", foes=[mage("fire-bolt", "shield-of-faith", at=(9, 5))]
    )
    table.cast("antimagic-field").until("Foe").cast("shield-of-faith").cast("fire-bolt").settle()
    assert table.harm("Hero") == 0
    table.walk((6, 5)).next_round("Hero")
    assert not table.can("Fire Bolt")
    table.strike(1)
    assert table.last("attack").against == 10
    table.do("end_concentration").next_round("Hero").strike(1)
    assert table.last("attack").against == 12


@pytest.mark.parametrize(("kind", "nearest"), [("beast", 8), ("undead", 6)])
def test_antilife_shell_keeps_out_the_living(kind, nearest):
    table = scene("antilife-shell", foes=[foe(type=kind)]).cast("antilife-shell").until("Foe")
    assert min(x for x, y in table.reach() if y == 5) == nearest


def test_antilife_shell_stops_claws_and_ends_when_forced_on_a_creature():
    table = scene("antilife-shell", foes=[foe(at=(8, 5))], friends=[friend((7, 5))])
    assert table.cast("antilife-shell").until("Foe").strike(19) == 0
    assert table.next_round("Hero").walk((6, 5))["Hero"].effects == ()


def test_magic_circle_keeps_out_a_fiend_and_spoils_its_aim():
    table = scene("magic-circle", foes=[foe(type="fiend", attacks=[BOW])])
    table.cast("magic-circle", cell=(5, 5)).until("Foe")
    assert (7, 5) not in table.reach()
    assert table.strike(19, 1) == 0


def test_forbiddance_burns_the_undead_and_bars_teleporting_in():
    table = scene("forbiddance", foes=[foe(type="undead")]).cast("forbiddance", manner="radiant")
    assert table.until("Foe").end(*[2] * 5).harm() == 10


def test_private_sanctum_is_sealed():
    table = scene("private-sanctum", foes=[mage("misty-step", at=(14, 5))])
    table.cast("private-sanctum", cell=(1, 5)).until("Foe").cast("misty-step")
    assert table.do("arrival", cell=(10, 5))["Foe"].at == (14, 5)


def test_tiny_hut_keeps_everything_out_until_its_caster_leaves():
    table = scene("tiny-hut", foes=[foe(attacks=[BOW])]).cast("tiny-hut").until("Foe")
    assert (7, 5) not in table.reach()
    assert table.strike(19, 19) == 0
    assert not table.next_round("Hero").walk((1, 5)).ground("screen")


@pytest.mark.parametrize(
    ("spell", "left"),
    [
        ("antipathy-sympathy", {"frightened", "fleeing"}),
        ("antipathy-sympathy-sympathy", {"charmed", "approaching"}),
    ],
)
def test_antipathy_and_sympathy_move_one_kind_of_creature(spell, left):
    table = (
        scene(spell, foes=[foe(type="undead"), foe("Other", (12, 8))]).cast(spell, FAILS).settle()
    )
    assert (set(table["Foe"].effects), table["Other"].effects) == (left, ())


@pytest.mark.parametrize("spell", ["hallow", "magic-circle"])
def test_holy_ground_bars_a_fiend_and_its_charms(spell):
    lure = {"name": "Lure", "range": 120, "effects": {"inflict": "charmed"}}
    table = scene(spell, foes=[foe(at=(18, 5), type="fiend", speed=120, powers=[lure])])
    table.cast(spell, **{"cell": (5, 5)} if spell != "hallow" else {}).until("Foe")
    assert (7, 5) not in table.reach()
    assert "charmed" not in table.use("Lure")["Hero"].effects


def test_a_reversed_magic_circle_holds_a_fiend_in():
    table = scene("magic-circle-reversed", foes=[foe(at=(7, 5), type="fiend")])
    table.cast("magic-circle-reversed", cell=(7, 5)).until("Foe")
    assert max(x for x, _ in table.reach()) == 9


def test_a_ward_can_be_cast_beforehand():
    table = scene("magic-circle", own={"precast": ["magic-circle"]})
    assert (7, 5) in table.ground("difficult_zone")
