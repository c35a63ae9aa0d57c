"""Time budgets hold, even where one rollout takes longer than the whole of them."""

import pytest

from estoc.agents import advise, make_agent
from estoc.agents.search import worlds as search_worlds
from estoc.agents.search.agent import Search
from estoc.rules import Battle, generate_scenario
from support.clocks import Clock, Slow, stop_the_clock


@pytest.fixture(params=["cardenveil", "srd52", "srd35", "chroniques"])
def battle(request, monkeypatch):
    stop_the_clock(monkeypatch)
    monkeypatch.setattr(search_worlds, "Tactician", Slow)
    return Battle(generate_scenario(request.param, seed=3), 0)


def test_a_search_stops_within_a_fifth_of_its_time(battle):
    search, spent = Search(rollouts=None, milliseconds=20, guide=Slow()), []
    while battle.decision is not None and len(spent) < 12:
        start = Clock.time
        battle.choose(search.choose(battle))
        spent.append(Clock.time - start)
    assert 0.016 <= max(spent) <= 0.024


@pytest.mark.parametrize("milliseconds", [10, 60, 400])
def test_advice_stops_within_a_fifth_of_its_time(battle, milliseconds):
    advice = advise(battle, milliseconds=milliseconds)
    assert 0.8 <= 1000 * Clock.time / milliseconds <= 1.2
    assert advice.plans[0].steps


def test_with_no_time_advice_is_the_tacticians_first_action(battle):
    (plan,) = advise(battle, milliseconds=1).plans
    assert plan.first == make_agent("tactician").choose(battle)
    assert plan.interval == (0, 1)
