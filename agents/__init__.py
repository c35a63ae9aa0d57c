"""Agents: objects whose `choose(battle)` returns an index into `battle.decision.options`."""

from .registry import Agent, make_agent

__all__ = ["Agent", "make_agent"]
