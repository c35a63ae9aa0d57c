"""An agent kept from some options or pushed to others, and a log of what it was offered."""

from __future__ import annotations

from collections.abc import Callable

from librt.vecs import append, vec
from mypy_extensions import i64

from ...rules.kernel.decisions.battle import Battle
from ...rules.kernel.decisions.decision import Decision
from ...rules.kernel.decisions.options import (
    DESTINATION,
    DETAIL,
    ROLE_HASTEN,
    ROLE_MOVE,
    SPECIAL,
    TARGET,
    TURN,
    cell_of,
    payer_of,
    verb_of,
    with_cell,
    with_payer,
    with_target,
)
from ...rules.kernel.decisions.seats import Player
from ...rules.kernel.state.catalog import MAIN_TIER
from ...rules.kernel.state.common import ALLEGIANCE, DAMAGE_DEALT, PASS, ROUND, TURNS_COMPLETED
from ..shortlist.options import is_plain_move
from .simple import Brute


class Labels:
    """Numbers one scenario's options by the names that `describe` gives, asked once for each.

    Only a choice's first stage has labels, and with `details` its last.
    """

    def __init__(self, describe: Callable[[Decision, int], tuple[str, ...]], details: bool) -> None:
        self.describe = describe
        self.details = details
        self.names: list[tuple[str, ...]] = []
        self._by_names: dict[tuple[str, ...], int] = {}
        self._by_option: dict[int, int] = {}

    def of(self, decision: Decision, option: i64) -> i64:
        key: int = with_target(with_cell(option, -1), decision.creature.index)
        if decision.question.kind == DETAIL:
            key = -key
        label = self._by_option.get(key)
        if label is None:
            names = self.describe(decision, option)
            label = self._by_option[key] = self._by_names.setdefault(names, len(self.names))
            if label == len(self.names):
                self.names.append(names)
        return label


class Log:
    """What both sides' agents saw of one fight. Creatures are given by their index."""

    def __init__(self, labels: Labels) -> None:
        self.labels = labels
        self.offered: set[int] = set()  # label * 2 + side
        self.taken: list[tuple[int, int, int]] = []  # round, creature and label; passes aside
        self.able: set[int] = set()  # round * 256 + creature, if it had a main action to spend
        self.dealt: list[list[int]] = []  # by each creature so far, at each round's first choice

    def catch_up(self, battle: Battle, rounds: i64) -> None:
        while len(self.dealt) < rounds:
            self.dealt.append([battle.get(each, DAMAGE_DEALT) for each in battle.creatures])


class Steered(Player):
    """Lets `player` choose among the options that remain.

    One with a name in `banned` is never taken. One with a name in `favoured` is taken whenever it
    is offered, up to `limit` times a turn, in one round out of `period`. An `evasive` creature
    does what it can where it stands, then gets as far from its enemies as it can.
    """

    def __init__(
        self,
        player: Player,
        log: Log,
        favoured: tuple[str, ...],
        banned: tuple[str, ...],
        limit: i64,
        period: i64,
        evasive: bool,
    ) -> None:
        self.player = player
        self.log = log
        self.favoured = favoured
        self.banned = banned
        self.limit = limit
        self.period = period
        self.evasive = evasive
        self._leanings = vec[i64]()  # by label: 1 if favoured, -1 if banned
        self._turn: i64 = -1
        self._indulged: i64 = 0
        self._strides: i64 = 0

    def pick(self, battle: Battle, decision: Decision) -> i64:
        log, kind, numbers = self.log, decision.question.kind, battle.numbers
        log.catch_up(battle, numbers[ROUND])
        if kind == DESTINATION and self.evasive and is_plain_move(battle, decision):
            return _farthest(battle, decision)
        if kind > SPECIAL and not (kind == DETAIL and log.labels.details):
            return self.player.pick(battle, decision)
        if numbers[TURNS_COMPLETED] != self._turn:
            self._turn = numbers[TURNS_COMPLETED]
            self._indulged = self._strides = 0
        index = self._choose(battle, decision)
        if decision.codes[index] == PASS.index and self.evasive and kind == TURN:
            index = self._retreat(battle, decision, index)
        option = decision.codes[index]
        if option != PASS.index:
            label = log.labels.of(decision, option)
            log.taken.append((int(numbers[ROUND]), int(decision.creature.index), int(label)))
        return index

    def _choose(self, battle: Battle, decision: Decision) -> i64:
        log, codes, catalog = self.log, decision.codes, battle.rules.catalog
        kind, side = decision.question.kind, decision.side_index
        allowed, wanted = vec[i64](), vec[i64]()
        able = False
        for option in codes:
            label = log.labels.of(decision, option)
            log.offered.add(int(label * 2 + side))
            able = able or catalog.payers[payer_of(option)].tier == MAIN_TIER
            leaning = self._leaning(label)
            role = catalog.verbs[verb_of(option)].role
            walks = self.evasive and kind == TURN and (role == ROLE_MOVE or role == ROLE_HASTEN)
            if leaning >= 0 and not walks:
                allowed = append(allowed, option)
            if leaning > 0:
                wanted = append(wanted, option)
        if able and side == decision.creature.side:
            log.able.add(int(battle.numbers[ROUND] * 256 + decision.creature.index))
        if len(wanted) > 0 and (battle.numbers[ROUND] - 1) % self.period == 0:
            if kind == DETAIL:
                return self._among(battle, decision, wanted)
            if self._indulged < self.limit:
                self._indulged += 1
                return self._among(battle, decision, wanted)
        return self._among(battle, decision, allowed)

    def _leaning(self, label: i64) -> i64:
        while len(self._leanings) <= label:
            leaning: i64 = 0
            for name in self.log.labels.names[len(self._leanings)]:
                if name in self.banned:
                    leaning = -1
                elif name in self.favoured and leaning == 0:
                    leaning = 1
            self._leanings = append(self._leanings, leaning)
        return self._leanings[label]

    def _among(self, battle: Battle, decision: Decision, options: vec[i64]) -> i64:
        codes = decision.codes
        if len(options) == 0 or len(options) == len(codes):
            return self.player.pick(battle, decision)
        chosen = options[0]
        if len(options) > 1:
            narrowed = Decision(
                decision.scenario,
                decision.creature,
                decision.side_index,
                decision.question,
                options,
            )
            battle.decision = narrowed
            chosen = options[self.player.pick(battle, narrowed)]
            battle.decision = decision
        index: i64 = 0
        while codes[index] != chosen:
            index += 1
        return index

    def _retreat(self, battle: Battle, decision: Decision, passing: i64) -> i64:
        """A move, a dash and a move, as far as they are offered."""
        while self._strides < 3:
            role = i64(ROLE_HASTEN) if self._strides == 1 else i64(ROLE_MOVE)
            self._strides += 1
            for index in range(len(decision.codes)):
                if battle.rules.catalog.verbs[verb_of(decision.codes[index])].role == role:
                    return index
        return passing


def _farthest(battle: Battle, decision: Decision) -> i64:
    actor, side, width = decision.creature, decision.side_index, battle.grid.width
    best: i64 = 0
    widest: i64 = -1
    for index in range(len(decision.codes)):
        cell = cell_of(decision.codes[index])
        if cell < 0:
            continue
        gap: i64 = 1000
        for other in battle.creatures:
            if battle.get(other, ALLEGIANCE) != side and battle.is_standing(other):
                if battle.is_known(other, side):
                    gap = min(gap, battle.distance_from(actor, cell % width, cell // width, other))
        if gap > widest:
            best, widest = index, gap
    return best


class Habitual(Player):
    """Closes in like a brute, then follows preferences drawn once from its seed, and never passes.

    Faced with the same options it makes the same choice, so once in a cycle it stays there.
    """

    def __init__(self, seed: i64) -> None:
        self.seed = seed
        self._brute = Brute(seed)

    def pick(self, battle: Battle, decision: Decision) -> i64:
        kind, codes, catalog = decision.question.kind, decision.codes, battle.rules.catalog
        if kind > TARGET:
            return self._brute.pick(battle, decision)
        if kind == TURN:
            usual = self._brute.pick(battle, decision)
            if catalog.verbs[verb_of(codes[usual])].role == ROLE_MOVE:
                return usual
        best: i64 = 0
        fondest: i64 = -2
        for index in range(len(codes)):
            option = codes[index]
            liking: i64 = 0
            if kind == TURN and catalog.verbs[verb_of(option)].role == ROLE_MOVE:
                liking = -1
            elif option != PASS.index:
                habit = with_payer(option, 0) & 0x3FFFFFFF
                liking = _stirred(_stirred(self.seed & 0xFFFFFFFF, decision.creature.index), habit)
                liking = liking * 8 + 8 - catalog.payers[payer_of(option)].tier
            if liking > fondest:
                best, fondest = index, liking
        return best


def _stirred(state: i64, number: i64) -> i64:
    state = ((state ^ number) * 0x21F0AAAD + 0x9E3779B9) & 0xFFFFFFFF
    state = ((state ^ state >> 15) * 0x735A2D97) & 0xFFFFFFFF
    return state ^ state >> 15
