"""A clock that only moves when an agent thinks, so that time budgets are tested without timing."""

from estoc.agents import deadlines, make_agent

STEP = 0.001  # seconds for each decision


class Clock:
    time = 0.0


def stop_the_clock(monkeypatch):
    monkeypatch.setattr(Clock, "time", 0.0)
    monkeypatch.setattr(deadlines, "monotonic", lambda: Clock.time)


class Slow:
    def __init__(self, name="tactician", seed=0):
        self.agent = make_agent(name, seed)

    def choose(self, battle):
        Clock.time += STEP
        return self.agent.choose(battle)

    def scores(self, battle, decision):
        Clock.time += STEP
        return self.agent.scores(battle, decision)
