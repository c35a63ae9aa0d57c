"""The part of a race or of a flaw that needs code. A file names it under `innate`."""

from __future__ import annotations

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.decisions.options import ROLE_SUPPORT
from ...kernel.state.bits import bit, count_bits, has_bit
from ...kernel.state.catalog import Rule
from ...kernel.state.common import ROUND
from ...kernel.state.events import Tally
from ...kernel.state.fight import NO_DATA, Fight, Task, joined
from ...kernel.state.scenario import MAX_CREATURES, Creature
from ..attacks.damage_types import NO_TYPE
from ..attacks.wounds import Harm, suffer
from ..book import BOOK
from ..characters.character import Character, character
from ..characters.checks import Throw
from ..features import Feature
from ..round.actions import Action
from ..round.windows import OWN_TURN

_PER_WORD: Final = 60
_WORDS: Final = (MAX_CREATURES + _PER_WORD - 1) // _PER_WORD
TALLY_COUNTERS: Final = 1 + _WORDS


class Innate(Feature):
    """Each sheet has its own. What changes goes in the sheet's counters, numbered from 0."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.place: i64 = 0  # of its first counter
        self.element: i64 = NO_TYPE

    def counters(self) -> list[str]:
        return []

    def fit(self, sheet: Character, written: set[str]) -> None:
        """Change the sheet. A number that is `written` on it is final."""

    def resume(self, fight: Fight, owner: Character, data: vec[i64]) -> None:
        """The beat that `later` asked for."""

    def later(self, fight: Fight, owner: Character, data: vec[i64] = NO_DATA) -> None:
        fight.schedule(_RESUME, owner.index, joined(vec[i64]([owner.innate.index(self)]), data))

    def get(self, fight: Fight, owner: Character, counter: i64) -> i64:
        return fight.get(owner, owner.first_counter + self.place + counter)

    def put(self, fight: Fight, owner: Character, counter: i64, value: i64) -> None:
        fight.set(owner, owner.first_counter + self.place + counter, value)

    def note(self, fight: Fight, owner: Character, amount: i64 = 0, detail: str = "") -> None:
        fight.log("note", self.rule, owner, None, amount, detail)

    def roll_dice(self, fight: Fight, owner: Character, count: i64, sides: i64) -> i64:
        throw = Throw(fight, owner, self.rule, count, sides, 0)
        if fight.recording:
            nothing = Tally(True)
            fight.record(throw.event("roll", self.rule, owner, nothing, nothing))
        return throw.kept


def hurt(fight: Fight, source: Character, target: Character, amount: i64, kind: i64) -> None:
    suffer(fight, source, target, [Harm(fight, kind, amount)])


class Tallying(Innate):
    """It keeps a set of creatures, which each new round empties."""

    def counters(self) -> list[str]:
        return ["round", *[f"creatures_{word}" for word in range(_WORDS)]]

    def forget(self, fight: Fight, owner: Character) -> None:
        self.put(fight, owner, 0, fight.numbers[ROUND])
        for word in range(i64(_WORDS)):
            self.put(fight, owner, 1 + word, 0)

    def remember(self, fight: Fight, owner: Character, other: Creature) -> None:
        if other.index >= len(fight.creatures):
            return  # a hazard
        if not self._is_fresh(fight, owner):
            self.forget(fight, owner)
        word = 1 + other.index // _PER_WORD
        self.put(fight, owner, word, self.get(fight, owner, word) | bit(other.index % _PER_WORD))

    def recalls(self, fight: Fight, owner: Character, other: Creature) -> bool:
        word = self.get(fight, owner, 1 + other.index // _PER_WORD)
        return self._is_fresh(fight, owner) and has_bit(word, other.index % _PER_WORD)

    def count(self, fight: Fight, owner: Character) -> i64:
        count: i64 = 0
        if self._is_fresh(fight, owner):
            for word in range(i64(_WORDS)):
                count += count_bits(self.get(fight, owner, 1 + word))
        return count

    def _is_fresh(self, fight: Fight, owner: Character) -> bool:
        return self.get(fight, owner, 0) == fight.numbers[ROUND]


INNATE: Final[dict[Rule, type[Innate]]] = {}


def find_innate(sheet: Character, rule: Rule) -> Innate | None:
    for feature in sheet.innate:
        if feature.rule is rule:
            return cast(Innate, feature)
    return None


class Gift(Action):
    """An action of one race's own. It has no fixed slot in an action space."""

    def __init__(self, race: Rule, rule: Rule, cost: i64) -> None:
        super().__init__(rule, cost, [OWN_TURN], ROLE_SUPPORT)
        self.race = race
        self.common_payers = []

    def known_to(self, actor: Character, window: i64) -> bool:
        return find_innate(actor, self.race) is not None

    def innate(self, actor: Character) -> Innate:
        found = find_innate(actor, self.race)
        assert found is not None
        return found


def _resume(fight: Fight, task: Task) -> None:
    owner = character(fight, task.actor)
    cast(Innate, owner.innate[task.data[0]]).resume(fight, owner, task.data[1:])


_RESUME: Final = BOOK.step("innate")
BOOK.handle(_RESUME, _resume)
