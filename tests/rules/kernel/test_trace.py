import pickle

from estoc.agents import make_agent
from estoc.rules import Battle, load_scenario


def trace_of(battle):
    return battle.trace.write(len(battle.events))


def test_pauses_clones_and_saves_leave_the_trace_of_a_fight_played_in_one_go():
    scenario = load_scenario("duel")
    whole, agent = Battle(scenario, 3, events=True), make_agent("brute")
    whole.play(dict.fromkeys(scenario.sides, agent))
    paused = Battle(scenario, 3, events=True)
    while paused.decision is not None:
        paused.choose(agent.choose(paused))
        paused = pickle.loads(pickle.dumps(paused)) if paused.decisions == 9 else paused.clone()
    assert paused.events == whole.events
    assert trace_of(paused) == trace_of(whole)


def test_each_wound_is_traced_at_its_event():
    battle = Battle(load_scenario("duel"), 3, events=True)
    battle.play(dict.fromkeys(battle.scenario.sides, make_agent("brute")))
    changes = {event: fields for event, fields, _ in trace_of(battle)}
    wounds = [(at, e) for at, e in enumerate(battle.events) if e.kind == "damage" and e.amount]
    assert wounds
    for position, wound in wounds:
        assert [wound.target, "hp", wound.against] in changes[position]


def test_a_battle_without_events_keeps_no_trace():
    assert Battle(load_scenario("duel")).clone().trace is None
