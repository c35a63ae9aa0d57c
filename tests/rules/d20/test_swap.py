"""The `swap` outcome."""

from estoc.agents import make_agent
from support.d20_table import D20Table, hero, monster

SWITCH = {"name": "Switch", "use": "bonus_action", "range": "30 ft", "effects": "swap"}


def rescue(**friend):
    party = [hero(at=(2, 5), powers=[SWITCH]), hero("Ally", (5, 5), fixed_initiative=1, **friend)]
    return D20Table(party, [monster()])


def test_swap_changes_two_places_and_provokes_nobody():
    table = rescue().do("power", target="Ally")
    assert (table["Hero"].at, table["Ally"].at) == ((5, 5), (2, 5))
    assert (table.decision.actor, table.decision.kind) == ("Hero", "turn")


def test_swap_needs_the_same_space():
    big = hero("Ally", (3, 7), fixed_initiative=1, size="large")
    assert not D20Table([hero(at=(2, 5), powers=[SWITCH]), big], [monster()]).offers("power")


def test_the_tactician_swaps_a_dying_friend_out_of_reach():
    for hp, swaps in ((3, True), (50, False)):
        party = [
            hero(at=(2, 5), powers=[SWITCH], speed=0),
            hero("Ally", (5, 5), fixed_initiative=1, current_hp=hp),
        ]
        table = D20Table(party, [monster()])
        chosen = table.decision.options[make_agent("tactician").choose(table.battle)]
        assert (chosen.item == "Switch") == swaps
