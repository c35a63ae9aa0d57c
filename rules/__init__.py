"""The rules engine: load a scenario, then play a battle one decision at a time."""

from .kernel.decisions.battle import Battle
from .kernel.decisions.decision import Decision, Option
from .kernel.state.events import Event
from .kernel.state.scenario import Scenario
from .loading.errors import InputError
from .loading.gaps import not_simulated
from .loading.generating.generation import generate_scenario
from .loading.saves import load_battle, save_battle
from .scenarios import load_scenario

__all__ = [
    "Battle",
    "Decision",
    "Event",
    "InputError",
    "Option",
    "Scenario",
    "generate_scenario",
    "load_battle",
    "load_scenario",
    "not_simulated",
    "save_battle",
]
