"""Spells that strike an area at once."""

import pytest

from support.area_spells import FAILS, HIT, SAVES, THERE, caster, foe, friend, logs, scene
from support.d20_table import monster

FAR = (20, 5)

# The spell, its dice, and those that one slot level adds.
HALVED = [
    ("call-lightning", [10] * 3, [10]),
    ("cloudkill", [8] * 5, [8]),
    ("incendiary-cloud", [8] * 10, []),
    ("moonbeam", [10] * 2, [10]),
    ("sunbeam", [8] * 6, []),
    ("blade-barrier", [10] * 6, []),
    ("wall-of-fire", [8] * 5, [8]),
    ("wall-of-thorns", [8] * 7, [8]),
    ("wall-of-ice", [6] * 10, [6, 6]),
    ("wind-wall", [8] * 4, []),
    ("fire-storm", [10] * 7, []),
    ("weird", [10] * 10, []),
]


@pytest.mark.parametrize(("spell", "dice", "more"), HALVED)
@pytest.mark.parametrize("d20", [FAILS, SAVES])
def test_a_save_halves_the_damage_and_a_higher_slot_adds_dice(spell, dice, more, d20):
    table = scene(spell).cast(spell, d20, *dice, *more, up=1 if more else 0, cell=THERE)
    assert table.harm() == sum(dice + more) // (2 if d20 == SAVES else 1)


def test_call_lightning_strikes_again_only_under_its_cloud():
    table = scene("call-lightning").cast("call-lightning", FAILS, *[1] * 4, up=1, cell=THERE)
    table.next_round("Hero").use("Call Lightning (bolt)", FAILS, *[10] * 4, cell=THERE)
    assert table.harm() == 44
    table.walk((11, 5)).until("Foe").do("dash").walk(
        (23, 5),
    ).next_round("Hero")
    assert max(each.cell[0] for each in table.stage("power", item="Call Lightning (bolt)")) < 17


def test_sunbeam_blinds_and_can_be_loosed_again():
    table = scene("sunbeam").cast("sunbeam", FAILS, *[1] * 6, cell=THERE)
    assert "blinded" in table["Foe"].effects
    table.next_round("Hero").use("Sunbeam (again)", SAVES, *[8] * 6, cell=THERE)
    assert (table.harm(), table["Foe"].effects) == (6 + 24, ())


def test_sunburst_blinds_until_a_save_and_ends_darkness():
    dark = caster("darkness", maker=monster, at=FAR, hp=500, fixed_initiative=25)
    table = scene("sunburst", foes=[dark]).cast("darkness", cell=(22, 12)).until("Hero")
    table.cast("sunburst", FAILS, *[1] * 12, 20, cell=FAR)
    assert (table.harm(), table["Foe"].effects) == (12, ("blinded",))
    assert not table.ground("dark_zone")
    assert table.next_round("Hero", dice=[SAVES])["Foe"].effects == ()


def test_meteor_swarm_strikes_nobody_twice():
    table = scene("meteor-swarm", foes=[foe(at=(15, 0)), foe("Other", (23, 15))])
    table.cast("meteor-swarm", FAILS, *[1] * 40, cell=(15, 0))
    assert (15, 0) not in {option.cell for option in table.decision.options}
    table.do("power", cell=(18, 8), dice=[SAVES])
    assert (table.harm(), table.harm("Other")) == (40, 20)


def test_fire_storm_lays_its_cubes_in_pairs_and_spares_who_is_between():
    table = scene("fire-storm", foes=[foe(), foe("Other", (12, 12))], friends=[friend((12, 9))])
    table.cast("fire-storm", FAILS, *[2] * 7, cell=THERE).do("power", cell=(12, 12), dice=[FAILS])
    assert [table.harm(name) for name in ("Foe", "Other", "Friend")] == [14, 14, 0]


def test_delayed_blast_fireball_gains_a_die_with_each_turn_that_it_waits():
    table = scene("delayed-blast-fireball").cast("delayed-blast-fireball", up=1, cell=(15, 5))
    table.next_round("Hero").next_round("Hero")
    assert table.harm() == 0
    assert table.do("end_concentration", dice=[FAILS, *[2] * 15]).settle().harm() == 30


@pytest.mark.parametrize(("touch", "hurt"), [(FAILS, "Foe"), (SAVES, "Hero")])
def test_the_bead_goes_off_in_the_hand_or_where_it_is_thrown(touch, hurt):
    table = scene("delayed-blast-fireball").cast("delayed-blast-fireball", cell=(13, 5))
    dice = [FAILS, *[1] * 13] + ([20] if hurt == "Hero" else [])
    table.until("Foe").use("Throw the bead", touch, *dice, cell=(5, 5))
    assert table.harm(hurt) == 13 == table.harm("Foe") + table.harm("Hero")


@logs("dry_ground")
def test_freezing_sphere_traps_swimmers_in_ice():
    lake = "\n".join(["." * 16 + "w" * 8] * 16)
    table = scene("freezing-sphere", foes=[foe(at=FAR)], map=lake)
    table.cast("freezing-sphere", SAVES, *[2] * 11, up=1, cell=FAR)
    assert (table.harm(), table["Foe"].effects) == (11, ("restrained",))
    assert len(table.ground("dry_ground")) == 36


def test_freezing_sphere_can_be_kept_and_thrown_once():
    table = scene("freezing-sphere-held", foes=[foe(at=FAR)], friends=[friend((5, 6))])
    table.cast("freezing-sphere-held", target="Friend").until("Friend").walk((10, 6))
    table.use("Throw the globe", FAILS, *[1] * 10, FAILS, cell=(18, 6))
    assert table.harm() == 10
    assert not table.next_round("Friend").can("Throw the globe")


def test_dragons_breath_is_breathed_by_an_ally_at_the_casters_dc():
    table = scene("dragons-breath", foes=[foe(at=(2, 5), resistances="cold")], friends=[friend()])
    table.cast("dragons-breath", up=1, target="Friend").pick("Cold").until("Friend")
    assert not table.can("Fire breath (spell)")
    assert table.use("Cold breath (spell)", FAILS, *[6] * 4, cell=(2, 5)).harm() == 12


def test_weird_hurts_again_until_a_save():
    table = scene("weird").cast("weird", FAILS, *[1] * 10, cell=THERE)
    table.next_round("Hero", dice=[FAILS, *[2] * 5])
    assert (table.harm(), table["Foe"].effects) == (20, ("frightened",))
    assert table.next_round("Hero", dice=[SAVES])["Foe"].effects == ()


def test_earthquake_fells_and_breaks_concentration_at_each_of_its_turns():
    mage = caster("fog-cloud", maker=monster, at=(39, 5), fixed_initiative=25)
    table = scene("earthquake", foes=[mage], map="\n".join(["." * 40] * 8))
    table.cast("fog-cloud", cell=(20, 0)).until("Hero").cast(
        "earthquake", SAVES, 1, 1, SAVES, cell=(39, 5)
    )
    assert table.end(FAILS)["Foe"].effects == ("prone",)
    assert (30, 5) in table.ground("difficult_zone")


def test_storm_of_vengeance_changes_with_each_turn():
    far = (130, 1)
    table = scene(
        "storm-of-vengeance",
        foes=[foe(at=far, attacks=[{"name": "Bow", "to_hit": 5, "damage": 1, "range": 700}])],
        map="\n".join(["." * 131] * 6),
    )
    table.cast("storm-of-vengeance", FAILS, 1, 1, cell=far)
    assert table["Foe"].effects == ("deafened",)
    taken = []
    for dice in ([1] * 4, [FAILS, *[1] * 10], [1] * 2, [1], [1]):
        before = table.harm()
        taken.append(table.next_round("Hero", dice=dice).settle().harm() - before)
    assert taken == [4, 10, 2, 1, 1]
    assert far in table.ground("difficult_zone") & table.ground("obscuring_zone")
    assert table.until("Foe").strike(19, 19) == 0


def test_shatter_is_harder_on_a_construct():
    table = scene("shatter", foes=[foe(type="construct")])
    assert table.cast("shatter", SAVES, FAILS, 8, 8, 8, cell=THERE).harm() == 24


def test_slow_takes_six_at_most():
    table = scene("slow", foes=[foe(f"Foe {n}", (12, n)) for n in range(7)])
    table.cast("slow", *[FAILS] * 6, cell=(12, 3))
    assert sum("half_speed" in table[f"Foe {n}"].effects for n in range(7)) == 6


@pytest.mark.parametrize(("d4", "dice", "damage"), [(1, [], 0), (2, [HIT, 7, 20], 7)])
@logs("fumbling")
def test_slow_leaves_it_fumbling_one_spell_in_four(d4, dice, damage):
    table = scene("slow", foes=[caster("fire-bolt", maker=monster, at=THERE)])
    table.cast("slow", FAILS, cell=THERE).until("Foe").cast("fire-bolt", d4, *dice).settle()
    assert table.harm("Hero") == damage


@pytest.mark.parametrize(("up", "caught"), [(0, False), (1, True)])
def test_confusion_widens_with_the_slot(up, caught):
    table = scene("confusion", foes=[foe(), foe("Other", (15, 5))])
    table.cast("confusion", *[FAILS] * (1 + caught), up=up, cell=THERE)
    assert ("confused" in table["Other"].effects) == caught


@pytest.mark.parametrize(
    ("dice", "at", "struck"), [([1, 3], (12, 11), 0), ([4], THERE, 0), ([7, HIT, 5], THERE, 8)]
)
@logs("confused", "bewildered")
def test_the_confused_and_bewildered_wander_stand_or_lash_out(dice, at, struck):
    table = scene("confusion", foes=[foe(), foe("Other", (13, 4), fixed_initiative=5)])
    table.cast("confusion", FAILS, cell=(10, 6))
    table.until("Other", dice=[*dice, SAVES])
    assert (table["Foe"].at, table.harm("Other"), table["Foe"].effects) == (at, struck, ())


def test_the_confused_choose_on_a_9_but_have_no_bonus_action():
    quick = {"name": "Quick", "use": "bonus_action", "effects": {"temporary_hp": 1}}
    table = scene("confusion", foes=[foe(powers=[quick])]).cast("confusion", FAILS, cell=THERE)
    assert table.until("Foe", dice=[9]).offers("move")
    assert not table.can("Quick")


@logs("indifferent")
def test_calm_emotions_leaves_a_humanoid_indifferent_until_an_ally_is_hurt():
    foes = [foe(at=(6, 5), type="humanoid"), foe("Beast", (6, 6), type="beast")]
    table = scene("calm-emotions", foes=foes).cast("calm-emotions", FAILS, cell=(6, 5))
    assert not table.until("Foe").offers("attack")
    table.next_round("Hero").strike(HIT, 1, target="Beast")
    assert table.until("Foe").offers("attack")


@logs("calmed")
def test_calm_emotions_leaves_fear_suppressed_while_an_ally_is_calmed():
    afraid = friend(type="humanoid", conditions=[{"inflict": "frightened", "source": "Foe"}])
    table = scene("calm-emotions-allies", friends=[afraid])
    table.cast("calm-emotions-allies", cell=(4, 5))
    assert "frightened" not in table["Friend"].effects
    assert table.do("end_concentration")["Friend"].effects == ("frightened",)


@pytest.mark.parametrize(
    ("dice", "damage"),
    [
        ([FAILS, 1, *[2] * 12], 48),
        ([SAVES, 2, *[2] * 12], 12),
        ([SAVES, 6], 0),
        ([FAILS, 8, 8, 3, *[1] * 12, 5, *[1] * 12], 24),
    ],
)
def test_prismatic_spray_rolls_for_its_ray(dice, damage):
    table = scene("prismatic-spray", foes=[foe(vulnerabilities="fire")])
    table.cast("prismatic-spray", *dice, cell=THERE).settle()
    assert (table.harm(), table["Foe"].effects) == (damage, ())


def test_the_indigo_ray_petrifies_on_a_third_failure():
    table = scene("prismatic-spray").cast("prismatic-spray", FAILS, 6, cell=THERE)
    for d20 in (FAILS, SAVES, FAILS):
        assert "restrained" in table.next_round("Hero", dice=[d20])["Foe"].effects
    assert "petrified" in table.next_round("Hero", dice=[FAILS])["Foe"].effects


def test_the_violet_ray_blinds_and_then_sends_away():
    table = scene("prismatic-spray", foes=[foe(), foe("Other", (0, 0))])
    assert table.cast("prismatic-spray", FAILS, 7, cell=THERE)["Foe"].effects == ("blinded",)
    assert table.next_round("Hero", dice=[FAILS])["Foe"].status == "fled"


@logs("fissure")
def test_earthquake_opens_a_fissure_under_an_enemy():
    table = scene("earthquake", foes=[foe(at=(39, 5))], map="\n".join(["." * 40] * 8))
    table.cast("earthquake", SAVES, 6, 3, FAILS, 4, 4, 4, cell=(39, 5))
    assert (table.harm(), table["Foe"].effects) == (12, ("prone",))
    assert len({y for _, y in table.ground("fissure")}) == 2
