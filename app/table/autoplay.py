"""Agents play on from a pending decision. The answer is their choices, for the table to apply."""

from collections.abc import Mapping
from random import Random
from time import monotonic

from ...agents import make_agent
from ...agents.registry import Agent
from ...rules import Battle
from .requests import PERSON, DiceMode, Seat
from .seats import STAGES, TABLE, player_of

MAX_SECONDS = 5.0  # then the choice under way is finished, and the client asks again


def choices(
    battle: Battle,
    seats: Mapping[str, Seat],
    dice: DiceMode,
    seed: int,
    until: str,
    stand_in: str | None,
) -> list[int]:
    """`stand_in` takes the first choice and, with `until` at `turn`, the rest of that turn."""
    battle, deadline = battle.clone(), monotonic() + MAX_SECONDS
    assert battle.decision is not None
    replaced, turn = battle.decision.actor, battle.turns
    agents: dict[str, Agent] = {}
    made: list[int] = []
    player, actor, told = "", "", 0
    while (decision := battle.decision) is not None:
        is_stage = decision.kind in STAGES and decision.actor == actor
        if not is_stage or len(battle.events) != told or player == TABLE:
            told = len(battle.events)
            same_turn = battle.turns == turn
            is_done = until == "choice" or (until == "turn" and not same_turn)
            if made and (is_done or monotonic() > deadline):
                break
            player, actor = player_of(decision, seats, dice), decision.actor
            is_roll = decision.kind == "roll"
            if stand_in and not made:
                player = TABLE if is_roll else stand_in
            elif stand_in and same_turn and actor == replaced and not is_roll:
                player = stand_in
        if player == PERSON:
            break
        if player == TABLE:  # as with the engine's own dice, undoing does not change the roll
            index = Random(f"{seed}/{battle.decisions}").randrange(len(decision.codes))
        else:
            if player not in agents:
                agents[player] = make_agent(player, seed + battle.decisions)
            index = int(agents[player].choose(battle))
        battle.choose(index)
        made.append(index)
    return made
