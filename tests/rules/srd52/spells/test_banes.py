"""Spells that harm, hinder or remove an enemy."""

import pytest

from support.d20_table import D20Table, monster
from support.spellcasting import FAILS, HIT, MISS, SAVES, Scene, caster, zap

OTHER = monster("Other", (9, 9), fixed_initiative=1)


def test_banishment_lasts_as_long_as_concentration():
    table = Scene("banishment", others=[OTHER]).cast("banishment", FAILS, target="Foe")
    assert table.skip().decision.actor == "Other"
    table.do("move", cell=(6, 5)).next_round("Hero").do("end_concentration")
    assert (table["Foe"].status, table["Foe"].effects) == ("standing", ())
    assert table["Foe"].at != (6, 5)


@pytest.mark.parametrize(("kind", "status"), [("fiend", "fled"), ("giant", "standing")])
def test_banishment_is_for_good_after_a_minute_for_an_outsider(kind, status):
    table = Scene("banishment", foe={"type": kind}, others=[OTHER])
    table.cast("banishment", FAILS, target="Foe")
    for _ in range(9):
        table.next_round("Hero")
    assert table["Foe"].status == "absent"
    assert table.next_round("Hero")["Foe"].status == status


def test_maze_takes_no_save_and_a_check_of_20_to_leave():
    table = Scene("maze").cast("maze").next_round("Hero", dice=[19])
    assert table["Foe"].status == "absent"
    assert table.until("Foe", dice=[20])["Hero"].effects == ()


def test_befuddled_as_befuddlement_stops_spells_until_healed():
    table = D20Table([caster("befuddlement")], [caster("fire-bolt", make=monster)])
    table.do("power", dice=[2, *[1] * 10]).until("Foe")
    assert (table["Foe"].hp, table.offers("power")) == (190, [])


def cursed(pick, *spells, **keys):
    return Scene("bestow-curse", *spells).cast("bestow-curse", FAILS, pick=pick, **keys)


def test_forced_dodge_as_bestow_curse_on_attacks_turns_or_an_ability():
    assert cursed("Attacks").until("Foe").strike(20, MISS) == 0
    cowed = cursed("Turns").until("Foe", dice=[FAILS])
    assert cowed.bears("Foe", "dodging")
    assert not cowed.offers("attack")
    table = cursed("Dexterity", "sacred-flame").next_round("Hero").cast("sacred-flame", 20, 1, 8)
    assert table.harm() == 8


def test_bestow_curse_adds_1d8_to_the_casters_attacks_and_spells():
    table = cursed("Wounds", "sacred-flame").next_round("Hero")
    assert table.strike(HIT, 1, 8) == 12
    assert table.next_round("Hero").cast("sacred-flame", FAILS, 2, 7).harm() == 12 + 9


def test_bestow_curse_needs_no_concentration_from_level_5():
    assert cursed("Attacks", up=1).bears("Hero", "concentration")
    table = cursed("Attacks", up=2)
    assert (table["Hero"].effects, table.next_round("Hero")["Foe"].effects) == ((), ("bane",))


@pytest.mark.parametrize(("dice", "leaps"), [((1, 2, 3), False), ((2, 2, 3), True)])
def test_chromatic_orb_leaps_once_on_a_pair(dice, leaps):
    others = [OTHER, monster("Far", (20, 5)), monster("Third", (9, 10))]
    table = Scene("chromatic-orb", foe={"at": (8, 5), "vulnerabilities": "cold"}, others=others)
    for text in ("Chromatic Orb", "level 1", "cold"):
        table.battle.choose(
            next(at for at, each in enumerate(table.decision.options) if text in each.text)
        )
    table.do("power", target="Foe", dice=[HIT, *dice])
    assert (table.harm(), table.decision.kind) == (2 * sum(dice), "target" if leaps else "turn")
    if leaps:
        assert [each.target for each in table.decision.options] == [None, "Other", "Third"]
        table.do("power", target="Other", dice=[HIT, 5, 5, 5])
        assert (table.last("damage").rule, table.harm("Other")) == ("cold", 15)
        assert table.decision.kind == "turn"


def test_driven_as_compulsion_walks_it_away_then_allows_a_save():
    table = Scene("compulsion", foe={"at": (8, 5)}).cast("compulsion", FAILS)
    table.use("Compulsion (away)").until("Foe", dice=[SAVES])
    assert (table["Foe"].at[0], table["Foe"].effects, table.pace()) == (14, (), 0)


@pytest.mark.parametrize(("save", "poisoned"), [(SAVES, False), (FAILS, True)])
def test_sickening_as_contagion_is_settled_by_three_saves(save, poisoned):
    table = Scene("contagion").cast("contagion", FAILS, *[1] * 11, pick="Strength")
    assert table.harm() == 11
    for die in (SAVES, FAILS, save):
        assert table.next_round("Hero", dice=[die]).bears("Foe", "poisoned")
    table.next_round("Hero", dice=[save]).next_round("Hero")
    assert table.bears("Foe", "poisoned") == poisoned


def test_contagion_yields_to_a_cure_only_on_a_save():
    foe = {"powers": [{"name": "Purge", "use": "free", "effects": {"cure": "poisoned"}}]}
    table = Scene("contagion", foe=foe).cast("contagion", FAILS, *[1] * 11, pick="Strength")
    assert table.until("Foe").use("Purge", FAILS).bears("Foe", "poisoned")
    assert table.use("Purge", SAVES)["Foe"].effects == ()


def test_driven_back_as_dissonant_whispers_drives_it_off_and_provokes():
    table = Scene("dissonant-whispers").cast("dissonant-whispers", FAILS, 1, 2, 3)
    assert table.offers("opportunity_attack")
    assert (table.settle().harm(), table["Foe"].at[0], table.field("Foe", "reactions")) == (
        6,
        12,
        0,
    )


@pytest.mark.parametrize(
    ("foe", "status", "effects"),
    [
        ({"hp": 20}, "dead", ""),
        ({"hp": 30}, "standing", "blinded deafened stunned"),
        ({"hp": 40}, "standing", "blinded deafened"),
        ({"hp": 50}, "standing", "deafened"),
        ({"hp": 51}, "standing", ""),
        ({"type": "fey"}, "fled", ""),
    ],
)
def test_divine_word_goes_by_hit_points(foe, status, effects):
    table = Scene("divine-word", foe=foe, others=[monster("Far", (20, 5))])
    table.cast("divine-word", FAILS)
    assert (table["Foe"].status, " ".join(table["Foe"].effects)) == (status, effects)


def test_eyebite_goes_on_each_turn_but_not_at_one_that_saved():
    table = Scene("eyebite", others=[OTHER]).cast("eyebite", SAVES, target="Foe").next_round("Hero")
    table.use("Eyebite (again)", FAILS, pick="Asleep")
    assert table.bears("Other", "unconscious")
    assert not table.next_round("Hero").offers("power", item="Eyebite (again)")
    assert table.do("end_concentration")["Other"].effects == ("prone",)


def test_eyebite_panics():
    table = Scene("eyebite").cast("eyebite", FAILS, pick="Panicked").until("Foe")
    assert {each.verb for each in table.decision.options} == {"move", "dash"}


def test_flesh_to_stone_petrifies_on_three_failures_and_for_good_after_a_minute():
    table = Scene("flesh-to-stone").cast("flesh-to-stone", FAILS)
    for die in (FAILS, SAVES, FAILS, FAILS):
        assert not table.bears("Foe", "petrified")
        table.next_round("Hero", dice=[die])
    for _ in range(7):
        table.next_round("Hero")
    assert (table["Hero"].effects, table["Foe"].effects) == ((), ("petrified",))


def test_flesh_to_stone_stops_one_that_saves_and_three_saves_end_it():
    assert Scene("flesh-to-stone").cast("flesh-to-stone", SAVES).until("Foe").pace() == 0
    table = Scene("flesh-to-stone").cast("flesh-to-stone", FAILS)
    for _ in range(3):
        table.next_round("Hero", dice=[SAVES])
    assert table["Foe"].effects == ()


def test_heat_metal_burns_armour_each_turn():
    assert not Scene("heat-metal").offers("power")
    table = Scene("heat-metal", foe={"traits": ["metal_armour"]}).cast("heat-metal", 1, 2, 3, up=1)
    assert table.until("Foe").strike(20, MISS) == 0
    assert table.next_round("Hero").use("Heat Metal (again)", 4, 4, 4).harm() == 18


def test_weaponless_as_heat_metal_makes_it_drop_a_weapon():
    table = Scene("heat-metal-weapon").cast("heat-metal-weapon", 1, 2, FAILS).until("Foe")
    assert (table.harm(), table.strike(HIT, 20)) == (3, 1)


def test_hideous_laughter_favours_the_save_after_damage_and_leaves_it_prone():
    table = Scene("hideous-laughter", own={"powers": [zap({"damage": 1})]})
    table.cast("hideous-laughter", FAILS).next_round("Hero", dice=[FAILS])
    assert table.bears("Foe", "prone", "incapacitated")
    assert table.use("Zap", 1, SAVES)["Foe"].effects == ("prone",)


def test_irresistible_dance_takes_an_action_to_shake_off():
    assert Scene("irresistible-dance").cast("irresistible-dance", SAVES).until("Foe").pace() == 0
    table = Scene("irresistible-dance").cast("irresistible-dance", FAILS).next_round("Hero")
    assert table.strike(MISS, HIT, 1) == 4
    assert table.until("Foe").pace() == 0
    assert table.use("Stop Dancing", SAVES, payer="action")["Foe"].effects == ()


@pytest.mark.parametrize(
    ("spell", "kind"),
    [("animal-friendship", "beast"), ("suggestion", "giant"), ("mass-suggestion", "giant")],
)
def test_a_charm_ends_on_damage_from_the_casters_side_alone(spell, kind):
    burn = {"name": "Burn", "use": "free", "target": "self", "effects": {"damage": 1}}
    other = monster(
        "Other",
        (20, 14),
        fixed_initiative=12,
        powers=[burn | {"target": "anyone", "area": "sphere 5 ft", "range": 200}],
    )
    table = Scene(
        spell,
        foe={"type": kind, "at": (9, 5)},
        own={"powers": [zap({"damage": 1})]},
        others=[other],
    )
    table.cast(spell, FAILS, target="Foe").done().until("Other").use("Burn", cell=(9, 5))
    assert (table.harm(), table.bears("Foe", "charmed")) == (1, True)
    assert table.next_round("Hero").use("Zap", target="Foe")["Foe"].effects == ()


def test_standing_aside_as_suggestion_takes_it_out_of_the_fight():
    table = Scene("suggestion", ally={}).cast("suggestion", FAILS).until("Foe")
    assert not table.offers("attack")


def test_entranced_as_modify_memory_ends_on_another_spell():
    table = Scene("modify-memory", "sacred-flame").cast("modify-memory", FAILS, FAILS)
    assert table.bears("Foe", "charmed", "incapacitated")
    assert table.next_round("Hero").cast("sacred-flame", SAVES)["Foe"].effects == ()


def test_leashed_as_dominate_beast_takes_its_casters_reaction_to_react():
    table = Scene(
        "dominate-beast",
        foe={"type": "beast"},
        others=[monster("Other", (7, 5), fixed_initiative=1)],
    )
    table.cast("dominate-beast", FAILS, FAILS).until("Other").do("move", cell=(12, 5))
    assert (table.decision.actor, table.decision.side) == ("Foe", "party")
    table.do("opportunity_attack", dice=[MISS])
    assert table.field("Hero", "reactions") == 0


def test_phantasmal_force_hurts_each_turn_until_it_is_studied():
    table = Scene("phantasmal-force").cast("phantasmal-force", FAILS, 1, 2).next_round("Hero")
    assert table.use("Phantasmal Force (harm)", 3, 4).harm() == 10
    table.until("Foe").use("Study the Phantasm", 13)
    assert table["Hero"].effects == table["Foe"].effects == ()


def test_ray_of_enfeeblement_saps_strength_or_one_attack():
    table = Scene("ray-of-enfeeblement", foe={"stats": {"str": 16}}, ally={})
    table.cast("ray-of-enfeeblement", FAILS).until("Foe")
    assert table.strike(20, HIT, 8, 5, target="Ally") == 6
    assert table.next_round("Hero", dice=[SAVES])["Foe"].effects == ()
    table = Scene("ray-of-enfeeblement").cast("ray-of-enfeeblement", SAVES).until("Foe")
    assert (table.strike(20, MISS), table["Foe"].effects) == (0, ())


def test_resilient_sphere_lets_nothing_through_until_disintegrated():
    table = Scene("resilient-sphere", "disintegrate-force").cast("resilient-sphere", FAILS)
    assert not table.until("Foe").offers("attack")
    assert (table.pace(), table.do("dash").pace()) == (0, 3)
    assert not table.next_round("Hero").offers("attack")
    assert table.cast("disintegrate-force", cell=(6, 5))["Foe"].effects == ()


def test_resilient_sphere_shelters_an_ally():
    table = Scene("resilient-sphere-ally", ally={}).cast("resilient-sphere-ally", target="Ally")
    assert {each.target for each in table.until("Foe").stage("attack")} == {"Hero"}


def test_telekinesis_moves_and_holds_one_creature_at_a_time():
    table = Scene("telekinesis", others=[OTHER]).cast(
        "telekinesis", FAILS, target="Foe", pick="Push"
    )
    assert (table["Foe"].at, table.bears("Foe", "restrained")) == ((12, 5), True)
    table.next_round("Hero").use("Telekinesis (again)", FAILS, target="Other", pick="Disarm")
    assert (table["Foe"].effects, table["Other"].effects) == ((), ("weaponless",))


def test_hoisted_as_telekinesis_lifts_a_creature_which_falls_once_let_go():
    table = Scene("telekinesis").cast("telekinesis", FAILS, target="Foe", pick="Lift")
    table.next_round("Hero").use("Telekinesis (again)", FAILS, target="Foe", pick="Lift")
    assert (table.next_round("Hero")["Foe"].altitude, table.harm()) == (12, 0)
    table.until("Foe", dice=[1] * 6)
    assert (table["Foe"].altitude, table.harm(), table["Foe"].effects) == (0, 6, ("prone",))


def test_vampiric_touch_heals_half_and_goes_on():
    table = Scene("vampiric-touch", own={"current_hp": 10}).cast("vampiric-touch", HIT, 3, 3, 3)
    table.next_round("Hero").use("Vampiric Touch (again)", HIT, 6, 6, 6)
    assert (table.harm(), table["Hero"].hp) == (27, 10 + 4 + 9)


def test_turn_to_dust_as_disintegrate_leaves_no_death_saves():
    table = Scene("disintegrate", foe={"hp": 45, "player": True}, others=[OTHER])
    assert table.cast("disintegrate", FAILS, *[1] * 10, target="Foe")["Foe"].status == "dead"


def test_reanimate_as_finger_of_death_raises_a_humanoid_next_turn():
    table = Scene("finger-of-death", foe={"hp": 30, "type": "humanoid"}, others=[OTHER])
    table.cast("finger-of-death", FAILS, *[1] * 7, target="Foe")
    assert table["Zombie 1"].status == "absent"
    zombie = table.next_round("Hero")["Zombie 1"]
    assert (zombie.status, zombie.side, zombie.at) == ("standing", "party", (6, 5))


def test_tracked_as_mind_spike_sees_through_invisibility():
    foe = {"powers": [{"name": "Fade", "effects": {"inflict": "invisible"}}]}
    table = Scene("mind-spike", foe=foe).cast("mind-spike", FAILS, 1, 1, 1).until("Foe").use("Fade")
    assert table.next_round("Hero").strike(HIT, 1) == 4


@pytest.mark.parametrize(("check", "left"), [(10, True), (11, False)])
def test_dispel_magic_takes_a_check_against_a_higher_spell(check, left):
    foes = [caster("death-ward", make=monster, precast="death-ward")]
    table = D20Table([caster("dispel-magic")], foes)
    table.do("power", detail="level 3 slot", dice=[check])
    assert ("death_ward" in table["Foe"].effects) == left


def test_dispel_magic_ends_a_zone():
    foes = [caster("fog-cloud", make=monster, precast=[{"spell": "fog-cloud", "at": [12, 5]}])]
    table = D20Table([caster("dispel-magic-area")], foes).do("power", cell=(9, 5))
    assert table.battle.effects == []
