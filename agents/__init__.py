"""Agents: objects whose `choose(battle)` returns an index into `battle.decision.options`."""

from .advice.advising import Advice, Plan, advise
from .registry import Agent, make_agent

__all__ = ["Advice", "Agent", "Plan", "advise", "make_agent"]
