"""Pausing anywhere, copying a paused battle, and the caps that end a loop."""

import copy
import pickle
from random import Random

import pytest

from estoc.rules import Battle, load_scenario
from support.powers import cast, harm, knowing, power, scene
from support.table import hero

COUNTER = power("negate", use="reaction", when="enemy_casts", range=18)


class Dicer:
    """Chooses at random."""

    def __init__(self, seed):
        self.random = Random(seed)

    def choose(self, battle):
        return self.random.randrange(len(battle.decision.options))


def run(battle, agent, decisions):
    for _ in range(decisions):
        if battle.decision is not None:
            battle.choose(agent.choose(battle))
    return battle


def state(battle):
    options = battle.decision and battle.decision.options
    return list(battle.numbers), battle.roster(), list(battle.events), options


def duel_of_counters():
    """Paused three reactions deep: a spell, its counter, and the counter to that."""
    own = knowing(power({"damage": "raw arcane"}))
    ally = hero("Ally", (4, 5), abilities=[COUNTER])
    foe = knowing(COUNTER, COUNTER | {"name": "Again"})
    table = scene(own, foe, allies=[ally]).do("ability")
    table.do("reaction_ability", item="Power", payer="reaction")
    return table.until("Ally", "reaction").do("reaction_ability", payer="reaction")


def test_nested_reactions_pause_with_everything_paid_once():
    table = duel_of_counters()
    assert (table.decision.actor, table.decision.kind) == ("Foe", "reaction")
    assert [(e.actor, e.depth) for e in table.events("react")] == [("Foe", 1), ("Ally", 2)]
    assert [event.actor for event in table.events("pay")] == ["Hero", "Foe", "Ally"]


def test_nested_reactions_unwind_from_the_innermost():
    assert harm(duel_of_counters().settle(dice=[4])) == 4
    assert harm(cast(duel_of_counters(), verb="reaction_ability")) == 0


def test_pausing_does_not_roll_a_die_again():
    for seed in range(10):
        battle = Battle(scene().battle.scenario, seed, events=True)
        for verb in ("pass", "attack"):
            battle.choose([option.verb for option in battle.decision.options].index(verb))
        rolled = [event for event in battle.events if event.dice]
        battle.choose(0)
        assert rolled == [event for event in battle.events if event.dice] != []


@pytest.mark.parametrize("name", ["skirmish", "dragon-lair", "storm-marsh"])
def test_pausing_at_every_decision_gives_the_same_fight_as_not_pausing(name):
    scenario = load_scenario(load_scenario(name).document | {"round_limit": 3})
    paused = run(Battle(scenario, 7, events=True), Dicer(1), 10_000)
    inline = Battle(scenario, 7, events=True)
    inline.play(dict.fromkeys(scenario.sides, Dicer(1)))
    assert paused.decision is None
    assert state(paused) == state(inline)


@pytest.mark.parametrize(
    "duplicate",
    [Battle.clone, copy.deepcopy, lambda battle: pickle.loads(pickle.dumps(battle))],
    ids=["clone", "deepcopy", "pickle"],
)
def test_copy_plays_on_alike_and_leaves_the_original_alone(duplicate):
    battle = Battle(load_scenario("dragon-lair"), 3, events=True)
    for step in range(12):
        before, twin = state(battle), duplicate(battle)
        assert state(twin) == before
        run(twin, Dicer(step), 7)
        assert state(battle) == before
        assert state(run(battle, Dicer(step), 7)) == state(twin)


def test_clone_inside_nested_reactions():
    table = duel_of_counters()
    before, twin = state(table.battle), table.battle.clone()
    twin.choose(1)
    assert state(table.battle) == before
    assert harm(table.settle(dice=[4])) == 4


def test_fork_keeps_the_decision_and_the_latest_events():
    battle = Battle(load_scenario("dragon-lair"), 3, events=True)
    for step in range(40):
        before, fork = state(battle), battle.fork(step)
        assert fork.decision.options == battle.decision.options
        past = list(fork.events)
        assert battle.events[len(battle.events) - len(past) :] == past
        assert run(fork, Dicer(step), 3).events[: len(past)] == past
        assert state(battle) == before
        run(battle, Dicer(step), 2)


def test_fork_rolls_new_dice_that_depend_only_on_its_seed():
    def next_die(battle, seed):
        fork = battle.fork(seed)
        for verb in ("pass", "attack"):
            fork.choose([option.verb for option in fork.decision.options].index(verb))
        return next(event.kept for event in fork.events if event.kind == "attack")

    scenario = scene().battle.scenario
    first, second = Battle(scenario, 1, events=True), Battle(scenario, 2, events=True, dice=[8])
    dice = [next_die(first, seed) for seed in range(60)]
    assert dice == [next_die(second, seed) for seed in range(60)]
    assert set(dice) == set(range(1, 9))


def coordinators(chain):
    social = {"stats": {"social": 16}}
    table = scene(
        social,
        allies=[hero("Ally", (4, 5), **social)],
        rulings={"coordination_chain": chain},
        first="Foe",
    )
    table.do("attack", target="Hero")
    for _ in range(200):
        if table.decision is not None and table.offers("coordination"):
            table.do("coordination")
    return table.battle


def test_depth_cap_is_lost_by_the_side_that_chains_coordination():
    battle = coordinators(True)
    assert (battle.decision, battle.winner, battle.end_reason) == (None, "foes", "depth_cap")


def test_depth_cap_is_out_of_reach_without_the_chain():
    assert coordinators(False).end_reason is None


@pytest.mark.parametrize(("looper", "winner"), [("Hero", "foes"), ("Foe", "party")])
@pytest.mark.parametrize(
    ("verb", "loop"),
    [
        ("free_ability", power({"regain": "reaction"}, use="free", uses=1000)),
        ("ability", power({"regain": "action"})),
    ],
    ids=["free", "refunded"],
)
def test_decision_cap_is_lost_by_the_side_that_loops(verb, loop, looper, winner):
    table = scene(knowing(loop), knowing(loop), first=looper)
    for _ in range(1000):
        if table.decision is not None:
            cast(table, verb=verb)
    battle = table.battle
    assert (battle.winner, battle.end_reason, battle.round) == (winner, "decision_cap", 1)


def test_choice_out_of_range_is_refused_and_changes_nothing():
    battle = duel_of_counters().battle
    before = state(battle)
    for index in (-1, len(battle.decision.options)):
        with pytest.raises(ValueError, match="is not offered"):
            battle.choose(index)
    assert state(battle) == before
