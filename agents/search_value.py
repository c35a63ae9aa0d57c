"""What a rollout comes to: played a little way, then judged."""

from __future__ import annotations

from ..rules.kernel.battle import Battle
from ..rules.kernel.common import NOBODY, ROUNDS_ENDED, WINNER
from ..rules.kernel.seats import Player
from .rollout import Rollout
from .tactics_standing import standing


def outlook(start: Battle, rollout: Rollout, player: Player, plan: list[int], side: int) -> float:
    rollout.play_until(player, plan, start.numbers[ROUNDS_ENDED] + 2, 0)
    return standing(rollout, side)


def result(battle: Battle, side: int) -> float:
    """Of a fight that is over. A draw counts half."""
    winner = battle.numbers[WINNER]
    return 0.5 if winner == NOBODY else float(winner == side)
