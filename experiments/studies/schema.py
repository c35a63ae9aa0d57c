"""The keys of a study file."""

from typing import Annotated, Any, ClassVar

from ...rules.language import Message, tr
from ...rules.loading.data.entries import Entry, Label, NameList, Needed, Part, Parts, Prose, reads
from ...rules.loading.data.names import Names
from ...rules.loading.data.values import quantity, whole
from ...rules.loading.errors import shown
from ...rules.loading.systems import find_ruleset
from .budgets import DIFFICULTIES

FORMAT = 1
MAX_FIGHTS = 5_000_000
MAX_CELLS = 1000

_ALGORITHMS = Names.of("algorithm", {"MaskablePPO": True, "PPO": False})
_DIFFICULTIES = Names("budget", [(each, [each]) for each in DIFFICULTIES])


def _penalty(value: Any) -> float:
    number, unit = quantity(value)
    if unit or not 0 <= number <= 1:
        raise ValueError(tr("expected a number from 0 to 1, not {value}", value=shown(value)))
    return float(number)


class StudyEntry(Entry):
    what = "a study"
    synonyms: ClassVar = {
        "name": "nom",
        "scenarios": "scenario",
        "rulings": "arbitrages",
        "agents": "agent",
        "seeds": "graines",
        "fights": "combats",
        "measures": "mesures",
    }
    needs: ClassVar = {
        "scenarios": Message("`scenarios`, such as `scenarios: [duel, dragon-lair]`")
    }

    format: Part = None
    name: Label = ""
    description: Prose = ""
    scenarios: Needed
    rulings: Parts = ()
    agents: NameList = ()
    seeds: Part = None
    fights: Annotated[int, reads(whole(1, MAX_FIGHTS))] = 100
    measures: NameList = ()


class ScenarioItem(Entry):
    what = "an entry of `scenarios`"
    synonyms: ClassVar = {"name": "nom", "count": "nombre", "level": "niveau"}

    name: Label = ""
    from_: Prose = ""
    generate: Annotated[str, reads(find_ruleset)] = ""
    count: Annotated[int, reads(whole(1, 100_000))] = 20
    budget: Annotated[str, reads(_DIFFICULTIES.find)] = ""
    level: Annotated[int, reads(whole(1, 20))] = 0


class TrainingItem(Entry):
    what = "an agent to train"

    train: Annotated[bool, reads(_ALGORITHMS.find)]
    steps: Annotated[int, reads(whole(1, 10**9))] = 100_000
    penalty: Annotated[float, reads(_penalty)] = 0.0
