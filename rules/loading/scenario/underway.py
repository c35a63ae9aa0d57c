"""A fight in progress: the scenario's `now`, what creatures have spent and who is down."""

from __future__ import annotations

from typing import Any, ClassVar

from ...kernel.decisions.battle import Battle
from ...kernel.state.common import ACTIONS, BONUS_ACTIONS, TURNS_COMPLETED
from ...kernel.state.scenario import ON_CALL, Creature, Scenario
from ...kernel.state.underway import Underway
from ...language import Message
from ..data.entries import Entry, NameList, Part, Parts, listed
from ..data.nodes import Node
from ..data.values import whole
from .bookkeeping import Bookkeeper, Rank
from .cast import Cast
from .declared import Declarations
from .schema import CreatureEntry, Round, ScenarioEntry


class NowEntry(Entry):
    what = "`now`"
    synonyms: ClassVar = {
        "turn": "tour, tour de",
        "next": "suivant",
        "order": "initiative, ordre",
        "played": "ont joué, a joué",
        "declared": "déclaré",
    }

    round: Round = 1
    turn: Part = None
    next: Part = None
    order: Part = None
    played: NameList = ()
    declared: Parts = ()


def set_under_way(
    scenario: Scenario, entry: ScenarioEntry, cast: Cast[Any, Any], keeper: Bookkeeper
) -> None:
    """A scenario that says nothing of the kind is left to open at its start."""
    underway = Underway()
    for creature, sheet in cast.members:
        _read_creature(creature, sheet, underway, keeper)
    if not entry.now:  # what is spent in a fight under way was spent after any rest
        underway.changes = keeper.after_resting(underway.changes)
    if not (entry.now or underway.fallen or underway.changes):
        return
    now = NowEntry.read(entry.now or entry.node.holding({}))
    if now.round > scenario.round_limit:
        template = "round: the fight ends with round {round_limit}"
        raise now.error("round", template, round_limit=scenario.round_limit)
    underway.round = now.round
    _read_turn(now, cast, underway)
    keeper.read_order(_ranks(now.order, cast, now.round), underway, now.order or now.node)
    for creature, sheet in cast.members:
        if creature in underway.played and not sheet.gives("spent"):
            underway.changes += [(creature, *each) for each in keeper.after_playing(creature)]
    scenario.underway = underway
    _check_opening(scenario, underway, now)
    if now.declared:
        if not underway.has_begun or underway.turn is None:
            raise now.error("declared", "`declared` needs the `turn` of a creature that stands")
        declarations = Declarations(now.declared, cast, underway.turn, keeper)
        declarations.check(scenario)
        underway.declare = declarations.replay


def _read_creature(
    creature: Creature, sheet: CreatureEntry, underway: Underway, keeper: Bookkeeper
) -> None:
    if sheet.current_hp is not None and creature.starting_hp == 0:
        if creature.arrives:
            raise sheet.error(
                "current_hp", "{name} cannot join the fight already down", name=creature.name
            )
        underway.fallen[creature.index] = (-int(sheet.current_hp.number), False)
    keeper.read_wounds(creature, sheet, underway)
    if sheet.spent:
        if creature.arrives == ON_CALL:
            sheet.refuse("spent", "does not apply to a summoned creature")
        changes = keeper.spent(creature, sheet.spent)
        for field in (ACTIONS, BONUS_ACTIONS):
            if sum(amount for changed, amount in changes if changed == field) < -1:
                raise sheet.error(
                    "spent", "spent: this takes {name}'s action twice", name=creature.name
                )
        underway.changes += [(creature, field, amount) for field, amount in changes]


def _read_turn(now: NowEntry, cast: Cast[Any, Any], underway: Underway) -> None:
    if now.turn:
        now.refuse("next", "is for a turn that has yet to start: give it or `turn`")
    if named := now.turn or now.next:
        turn = _on_the_map(cast.one(named, "turn"), named, now.round)
        underway.turn = turn
        underway.has_begun = now.turn is not None and turn.index not in underway.fallen
    for name in now.played:
        for creature in name.read(cast.named.find, "played"):
            if underway.turn and creature is underway.turn:
                raise name.error("played: it is still {name}'s turn", name=underway.turn.name)
            if creature not in underway.played:
                underway.played.append(_on_the_map(creature, name, now.round))


def _ranks(order: Node | None, cast: Cast[Any, Any], round: int) -> list[Rank]:
    """From a list of names, or a mapping of names to totals."""
    if order is None:
        return []
    named: list[tuple[Node, int | None]]
    if isinstance(order.value, dict):
        total = whole(-100, 100)
        named = [(n.holding(name), n.read(total, "order")) for name, n in order.value.items()]
    else:
        named = [(name, None) for name in listed(order)]
    ranks: dict[Creature, Rank] = {}
    for name, score in named:
        for creature in name.read(cast.named.find, "order"):
            if creature in ranks:
                raise name.error("order: {name} is there twice", name=creature.name)
            ranks[creature] = Rank(_on_the_map(creature, name, round), score, name)
    return list(ranks.values())


def _on_the_map(creature: Creature, name: Node, round: int) -> Creature:
    if creature.arrives == ON_CALL:
        raise name.error(
            "{name} waits for its summons: list it under `sides` instead", name=creature.name
        )
    if creature.arrives > round:
        raise name.error(
            "{name} only arrives in round {arrives}", name=creature.name, arrives=creature.arrives
        )
    return creature


def _check_opening(scenario: Scenario, underway: Underway, now: NowEntry) -> None:
    """With every die left to roll, so that no seed can matter."""
    battle = Battle(scenario, events=True, manual_dice=True)
    while battle.decision is not None and battle.round < underway.round:
        battle.choose(0)
    turn = underway.turn
    for event in battle.events:
        if event.kind == "turn":
            break
        if turn and (event.kind, event.actor, event.detail) == ("status", turn.name, "dead"):
            raise now.error("turn", "it cannot be {name}'s turn: it is dead", name=turn.name)
    earlier = (underway.round - 1) * len(scenario.creatures) + len(underway.played)
    if battle.end_reason and battle.numbers[TURNS_COMPLETED] <= earlier:
        outcome = (
            Message("{winner} has won", winner=battle.winner)
            if battle.winner
            else Message("it is a draw")
        )
        raise now.node.error("this fight is already over: {outcome}", outcome=outcome)
