"""Temporary PV, effects in each turn, evasion, a retreat and a rush."""

import pytest

from estoc.agents import make_agent
from estoc.rules.loading.errors import InputError
from support.powers import cast, harm, has, knowing, next_turn, power, scene, verbs
from support.table import hero, npc

TUMBLE = power("evade", name="Tumble", use="reaction", when="attacked")
BLAST = power({"damage": "21 fire"}, area="aura 3 m", target="enemies")
BOLT = power({"damage": "21 fire"}, range=10)


def picked(table):
    return table.decision.options[make_agent("tactician", 0).choose(table.battle)]


def test_temporary_hp_go_first_and_after_resistances():
    own = knowing(power({"temporary_hp": 15}), resistances="fire")
    table = next_turn(cast(scene(own, knowing(BOLT))), "Foe")
    assert harm(cast(table), "Hero") == 0
    table.next_round("Foe")
    assert harm(cast(table), "Hero") == 2 * (21 // 2) - 15
    assert not has(table, "Hero", "temporary_hp")


def test_temporary_hp_do_not_add_up():
    wards = [power({"temporary_hp": n}, name=f"W{n}", use="free action", uses=1) for n in (5, 8, 6)]
    table = scene(knowing(*wards), knowing(BOLT))
    for ward in wards:
        cast(table, verb="free_ability", item=ward["name"])
    assert harm(cast(next_turn(table, "Foe")), "Hero") == 21 - 8


def test_festering_comes_back_in_as_many_turns_as_it_says():
    table = cast(scene(knowing(power({"each_turn": [{"damage": "4 toxic"}], "turns": 2}))))
    assert harm(table) == 0
    for _ in range(4):
        table.next_round("Hero")
    assert harm(table) == 2 * 4


def test_mending_heals_in_each_turn():
    balm = power({"each_turn": [{"heal": 5}], "turns": 3})
    table = cast(scene(knowing(balm, current_hp=50)))
    for _ in range(4):
        table.next_round("Hero")
    assert table["Hero"].hp == 50 + 3 * 5


@pytest.mark.parametrize(("spell", "taken"), [(BOLT, 0), (BLAST, 10)])
def test_braced_against_an_area_and_untouched_by_an_aimed_ability(spell, taken):
    table = scene(knowing(TUMBLE), knowing(spell), first="Foe").do("ability")
    assert picked(table).verb == "reaction_ability"
    table.do("reaction_ability", payer="reaction").settle()
    assert harm(table, "Hero") == taken
    assert not has(table, "Hero", "braced")


def test_evade_stops_a_weapon_attack_and_halves_one_in_an_area():
    table = scene(knowing(TUMBLE), first="Foe").do("attack")
    assert harm(table.do("reaction_ability", payer="reaction").settle(), "Hero") == 0
    sweep = power({"attack": "weapon"}, area="aura 3 m")
    table = scene(knowing(TUMBLE), knowing(sweep), first="Foe").do("ability")
    assert harm(table.do("reaction_ability", payer="reaction", dice=[7]).settle(), "Hero") == 3


def test_evade_is_not_offered_against_what_deals_no_damage():
    trip = power({"inflict": "slowed"}, area="aura 3 m")
    table = scene(knowing(TUMBLE), knowing(trip), first="Foe").do("ability")
    assert "reaction_ability" not in verbs(table)


def test_evade_shields_one_ally_from_an_area():
    ally = hero("Ally", (0, 0), abilities=[TUMBLE | {"when": "ally attacked", "range": 10}])
    table = scene(foe=knowing(BLAST), allies=[ally], first="Foe").do("ability")
    table.until("Ally", "reaction").do("reaction_ability", payer="reaction").settle()
    assert harm(table, "Hero") == 10


def test_retreat_waits_for_the_area_that_was_half_evaded():
    tumble = TUMBLE | {"effects": ["evade", {"retreat": "4 m"}]}
    table = scene(knowing(tumble), knowing(BLAST), first="Foe").do("ability")
    table.do("reaction_ability", payer="reaction").until("Hero", "destination")
    table.do("move", cell=(1, 5)).settle()
    assert (harm(table, "Hero"), table["Hero"].at) == (10, (1, 5))


def test_retreat_after_a_blow_provokes_nothing():
    table = scene(knowing(power({"damage": "3 fire"}, {"retreat": "3 m"}))).do("ability")
    table.until("Hero", "destination")
    assert (1, 5) not in {option.cell for option in table.decision.options}
    table.do("move", cell=(2, 5))
    assert (table["Hero"].at, table.decision.actor, harm(table)) == ((2, 5), "Hero", 3)


def test_retreat_between_repeats_does_not_follow_the_last():
    flurry = power({"damage": "3 fire"}, {"retreat": "2 m", "between": True}, range=9, repeat=2)
    table = scene(knowing(flurry)).do("ability").until("Hero", "destination")
    table.do("move", cell=(3, 5))
    assert (table.decision.kind, table["Hero"].at, harm(table)) == ("turn", (3, 5), 6)


def test_a_push_in_all_ends_at_that_distance():
    shove = power({"push": "4 m", "in_all": True}, area="aura 5 m")
    table = cast(scene(knowing(shove), others=[npc("Far", (5, 2)), npc("Out", (1, 5))]))
    assert [table[name].at for name in ("Foe", "Far", "Out")] == [(9, 5), (5, 1), (1, 5)]


def test_rush_ends_at_the_far_end_of_its_line():
    rush = power({"damage": "3 fire"}, "rush", area="line 4 m")
    table = cast(scene(knowing(rush)), cell=(9, 5))
    assert (table["Hero"].at, harm(table)) == ((9, 5), 3)
    held = {"conditions": [{"condition": "immobilised", "turns": "fight"}]}
    assert "ability" not in verbs(scene(knowing(rush, **held)))
    with pytest.raises(InputError, match="needs a line"):
        scene(knowing(rush | {"area": "cone"}))


def test_a_written_skill_bonus_replaces_the_formula():
    trip = power({"inflict": "prone"}, save="athletics")
    for die, falls in ((2, True), (3, False)):
        table = cast(scene(knowing(trip), {"skill_bonuses": {"athlétisme": 7}}), die)
        assert has(table, "Foe", "prone") == falls
