"""Powers, their outcomes and how long these last."""

import pytest

from support.d20_table import D20Table, hero, monster

BURN = {"damage": "5 fire"}


def power(name="Gift", **keys):
    return {"name": name, "range": "60 ft"} | keys


def with_power(*others, foes=None, **keys):
    return D20Table([hero(powers=[power(**keys)]), *others], foes or [monster(at=(10, 5))])


def test_an_area_rolls_once_and_each_target_saves():
    foes = [monster("A", (12, 5)), monster("B", (12, 6)), monster("C", (20, 5))]
    table = with_power(
        foes=foes, area="sphere 5 ft", save="con", dc=11, half=True, effects={"damage": "2d6 fire"}
    )
    table.do("power", cell=(12, 5), dice=[10, 4, 5, 11]).settle()
    assert [table[name].damage_taken for name in "ABC"] == [9, 4, 0]


def test_darts_are_aimed_one_by_one_and_a_higher_slot_adds_one():
    darts = power(level=1, count=2, count_per_level=1, distinct=False, effects=BURN)
    caster = hero(spells=[darts], spellcasting={"ability": "int", "slots": [1, 1]})
    table = D20Table([caster], [monster("A", (9, 5)), monster("B", (9, 7))])
    table._choose("power", {})
    table._choose("power", {"detail": "level 2 slot"})
    for name in "ABA":
        table._choose("power", {"target": name})
    assert (table["A"].damage_taken, table["B"].damage_taken) == (10, 5)
    assert (table.field("Hero", "spent:slots_1"), table.field("Hero", "spent:slots_2")) == (0, 1)


def test_distinct_targets_are_chosen_once_each_and_may_be_fewer():
    table = with_power(foes=[monster("A", (9, 5)), monster("B", (9, 7))], count=3, effects=BURN)
    table._choose("power", {})
    table._choose("power", {"target": "A"})
    assert [option.target for option in table.decision.options] == [None, "B"]
    table.skip()
    assert (table["A"].damage_taken, table["B"].damage_taken) == (5, 0)


@pytest.mark.parametrize(
    ("until", "held"),
    [
        ("holder_starts", [True, False, False, False, False]),
        ("holder_ends", [True, True, False, False, False]),
        ("source_starts", [True, True, True, False, False]),
        ("source_ends", [True, True, True, True, False]),
    ],
)
def test_a_duration_ends_at_its_moment(until, held):
    foes = [monster(at=(10, 5)), monster("Last", (20, 15), fixed_initiative=1)]
    table = with_power(foes=foes, effects={"inflict": "poisoned", "until": until})
    table.do("power", target="Foe")
    seen = []
    for actor in ("Hero", "Foe", "Last", "Hero", "Foe"):
        seen.append("poisoned" in table.until(actor)["Foe"].effects)
    assert seen == held


def test_a_repeated_save_ends_the_effect():
    lasting = {"inflict": "poisoned", "repeats_save": "turn_end"}
    table = with_power(save="con", dc=12, effects=lasting).do("power", dice=[11])
    table.next_round("Hero", dice=[11])
    assert "poisoned" in table["Foe"].effects
    table.next_round("Hero", dice=[12])
    assert "poisoned" not in table["Foe"].effects


def test_a_new_concentration_ends_the_old():
    powers = [
        power(name, concentration=True, use="free_action", uses=1, effects={"inflict": condition})
        for name, condition in (("Venom", "poisoned"), ("Din", "deafened"))
    ]
    table = D20Table([hero(powers=powers)], [monster()]).do("power", item="Venom")
    assert table["Foe"].effects == ("poisoned",)
    assert table.do("power", item="Din")["Foe"].effects == ("deafened",)


def test_one_power_does_not_add_to_itself():
    ward = power(target="ally", effects={"modifiers": {"ac": 2}})
    party = [hero(powers=[ward]), hero("Twin", (5, 6), powers=[ward], fixed_initiative=15)]
    table = D20Table(party, [monster()]).do("power", target="Hero")
    table.until("Twin").do("power", target="Hero").until("Foe").strike(2, target="Hero")
    assert table.last("attack").against == 12


def test_a_zone_strikes_on_entering_and_as_a_turn_starts_but_once_a_turn():
    table = with_power(area="cube 15 ft", effects={"zone": [BURN]}).do("power", cell=(13, 5))
    table.until("Foe").do("move", cell=(12, 5)).do("move", cell=(11, 5)).do("move", cell=(12, 5))
    assert table["Foe"].damage_taken == 5
    assert table.next_round("Foe")["Foe"].damage_taken == 10


def test_a_zone_that_follows_strikes_those_it_reaches():
    aura = {"zone": [BURN], "follows": True, "when": "entering"}
    gift = {"name": "Aura", "area": "emanation 10 ft", "target": "enemy", "effects": aura}
    table = D20Table([hero(powers=[gift])], [monster(at=(10, 5))]).do("power")
    assert table.do("move", cell=(7, 5))["Foe"].damage_taken == 0
    assert table.do("move", cell=(8, 5))["Foe"].damage_taken == 5


def test_a_push_stops_at_a_creature_and_a_pull_beside_its_user():
    foes = [monster(at=(7, 5)), monster("Post", (10, 5))]
    assert with_power(foes=foes, effects={"push": "30 ft"}).do("power")["Foe"].at == (9, 5)
    assert with_power(effects={"pull": "60 ft"}).do("power")["Foe"].at == (6, 5)


def test_a_power_that_opens_with_a_move_is_aimed_from_where_it_ends():
    pounce = {"name": "Pounce", "effects": [{"move": "20 ft"}, {"attack": "Sword"}]}
    table = D20Table([hero(powers=[pounce])], [monster(at=(10, 5))])
    table.do("power").do("granted_move", cell=(9, 5)).do("power", target="Foe", dice=[15, 4])
    assert (table["Foe"].damage_taken, table.field("Hero", "moved")) == (7, 0)


def test_a_summoned_creature_leaves_when_its_time_is_up():
    call = power(target="ground", uses=1, effects={"summon": "imp", "rounds": 1})
    table = D20Table(
        [hero(powers=[call])], [monster()], creatures={"imp": {"name": "Imp", "hp": 5}}
    )
    imp = next(name for name in table.battle.roster() if name.startswith("Imp"))
    table.do("power", cell=(3, 3)).until(imp)
    assert (table.battle.round, table[imp].at) == (1, (3, 3))
    assert table.next_round("Foe")[imp].status == "fled"


def test_recharge_is_rolled_as_the_turn_starts():
    table = with_power(recharge="5-6", effects=BURN).do("power")
    assert not table.next_round("Hero", dice=[4]).offers("power")
    assert table.next_round("Hero", dice=[5]).offers("power")


def test_an_automatic_power_goes_off_as_its_owner_dies():
    burst = {"name": "Burst", "use": "automatic", "when": "slain", "area": "emanation 5 ft"}
    foes = [monster(hp=1, powers=[burst | {"effects": BURN}]), monster("Far", (20, 5))]
    table = D20Table([hero()], foes)
    table.strike(15, 1, target="Foe")
    assert (table["Hero"].damage_taken, table["Far"].damage_taken) == (5, 0)


def test_a_hazard_strikes_on_its_rounds():
    vent = {"name": "Vent", "cells": [[5, 5]], "at_round": 2, "every": 2, "effects": BURN}
    table = D20Table([hero()], [monster()], hazards=[vent])
    assert [table.next_round("Hero")["Hero"].damage_taken for _ in range(3)] == [5, 5, 10]


def test_an_area_that_fells_both_sides_is_a_draw():
    blast = power(area="sphere 10 ft", effects=BURN)
    table = D20Table([hero(hp=2, powers=[blast])], [monster(hp=2)]).do("power", cell=(6, 5))
    assert (table.battle.end_reason, table.battle.winner) == ("defeat", None)


@pytest.mark.parametrize(("area", "x"), [("cube 15 ft", 12), ("sphere 5 ft", 8)])
def test_a_sphere_pushes_from_its_middle_and_a_cube_from_its_user(area, x):
    table = with_power(area=area, effects={"push": "10 ft"}).do("power", cell=(11, 5))
    assert table["Foe"].at == (x, 5)


def test_a_save_halves_several_types_as_one_total():
    table = with_power(save="con", dc=5, half=True, effects={"damage": "3 cold + 3 fire"})
    assert table.do("power", dice=[10])["Foe"].damage_taken == 3


def test_one_that_cannot_see_cannot_teleport():
    blink = [{"name": "Blink", "effects": {"teleport": "30 ft"}}]
    assert D20Table([hero(powers=blink)], [monster()]).offers("power")
    assert not D20Table([hero(powers=blink, conditions=["blinded"])], [monster()]).offers("power")


def test_an_earlier_use_counts_again_when_the_later_one_ends():
    ward = power(target="ally", concentration=True, effects={"modifiers": {"ac": 2}})
    party = [hero(powers=[ward]), hero("Twin", (5, 6), powers=[ward], fixed_initiative=15)]
    table = D20Table(party, [monster()]).do("power", target="Hero")
    table.until("Twin").do("power", target="Hero").do("end_concentration")
    table.until("Foe").strike(2, target="Hero")
    assert table.last("attack").against == 12
