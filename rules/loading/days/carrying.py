"""From a finished battle to the next one."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import SupportsIndex

from ...kernel.decisions.battle import Battle
from ...kernel.decisions.seats import seats_for
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import ON_CALL, Creature, Scenario
from ..data.nodes import Node
from ..systems import system
from .records import Carryover
from .renewing import Rest, rest_of
from .steward import Steward


class _Idle:
    """It declines what a rule offers between two fights, such as to roll a die again."""

    def choose(self, battle: Battle) -> int:
        return 0


def state_after(
    battle: Battle,
    rest: str | Rest | Iterable[str | Rest] = (),
    *,
    seed: SupportsIndex = 0,
    dice: Iterable[int] = (),
) -> dict[str, Carryover]:
    """The players' creatures, by name, once the fallen are tended and each `rest` is taken.

    A rest is "short", "long" or a time such as "30 minutes"; with none, ten minutes pass. `seed`
    fixes the dice of all that, and `dice` scripts the first. The battle is left as it is.
    """
    if battle.decision is not None:
        raise ValueError("the fight is not over")
    rests = [
        each if isinstance(each, Rest) else Node(each, "rest").read(rest_of)
        for each in ([rest] if isinstance(rest, str | Rest) else rest)
    ]
    return interlude(battle, party_of(battle.scenario), rests, seed, dice)


def interlude(
    battle: Battle,
    party: list[Creature],
    rests: Sequence[Rest],
    seed: SupportsIndex,
    dice: Iterable[int] = (),
) -> dict[str, Carryover]:
    """Only the `party` goes on: what anyone else has cast ends here."""
    after = battle.clone()
    after.go_on_with(seed, seats_for(after.scenario, dict.fromkeys(after.scenario.sides, _Idle())))
    after.script_dice(dice)
    states = steward_of(battle.scenario).interlude(after, party, rests)
    return {state.name: state for state in states}


def next_battle(
    scenario: Scenario,
    state: Mapping[str, Carryover],
    seed: SupportsIndex = 0,
    *,
    events: bool = False,
    dice: Iterable[int] = (),
    manual_dice: bool = False,
) -> Battle:
    """A `Battle` in which the creatures that `state` names start as it says."""
    battle = Battle(scenario, events=events, manual_dice=manual_dice, _blank=True)
    steward_of(scenario).receive(battle, list(state.values()))
    battle.open(seed, dice)
    return battle


def state_at_start(scenario: Scenario, names: Iterable[str]) -> dict[str, Carryover]:
    """As their sheets have them, before anything is cast or rolled."""
    states = steward_of(scenario).as_written(Fight(scenario, False), list(names))
    return {state.name: state for state in states}


def party_of(scenario: Scenario) -> list[Creature]:
    return [it for it in scenario.creatures if it.side != scenario.gm and it.arrives != ON_CALL]


def steward_of(scenario: Scenario) -> Steward:
    if not isinstance(scenario.steward, Steward):
        record = system(scenario.ruleset)
        steward: Steward = record.part(record.reader_class.steward or Steward)(scenario)
        scenario.steward = steward
    return scenario.steward
