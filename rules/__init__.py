"""The rules engine: load a scenario, then play a battle one decision at a time."""

from .kernel.decisions.battle import Battle
from .kernel.decisions.decision import Decision, Option
from .kernel.state.events import Event
from .kernel.state.scenario import Scenario
from .loading.days.carrying import next_battle, state_after
from .loading.days.day import Day
from .loading.days.records import Carryover, LastingEffect
from .loading.errors import InputError
from .loading.gaps import not_simulated
from .loading.generating.generation import generate_scenario
from .loading.saves import load_battle, save_battle
from .scenarios import load_day, load_scenario

__all__ = [
    "Battle",
    "Carryover",
    "Day",
    "Decision",
    "Event",
    "InputError",
    "LastingEffect",
    "Option",
    "Scenario",
    "generate_scenario",
    "load_battle",
    "load_day",
    "load_scenario",
    "next_battle",
    "not_simulated",
    "save_battle",
    "state_after",
]
