"""The rules engine: load a scenario, then play a battle one decision at a time."""

from .files.errors import InputError
from .files.gaps import not_simulated
from .files.generation import generate_scenario
from .files.saves import load_battle, save_battle
from .files.scenarios import load_scenario
from .kernel.battle import Battle
from .kernel.decision import Decision, Option
from .kernel.events import Event
from .kernel.scenario import Scenario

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
