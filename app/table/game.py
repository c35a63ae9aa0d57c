"""One fight at the table. A `Game` never changes: each step makes the next one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from ...rules import Battle, Scenario
from ...rules.language import tr
from ...rules.loading.saves import resumed
from ...rules.referee import corrections
from .errors import Refusal
from .requests import PERSON, DiceMode, Seat
from .seats import STAGES, player_of

# An entry of the journal is an option's index, or one of these names and its arguments.
Entry = int | list[Any]
_CORRECTIONS: dict[str, Any] = {
    "hp": corrections.with_hp,
    "position": corrections.with_position,
    "condition": corrections.with_condition,
    "cure": corrections.without_condition,
}
_BY_HAND = "by_hand"


@dataclass(frozen=True)
class Game:
    """`journal` leads from the start, or from the save `origin`, to `battle`.

    Undoing goes back to the last of `marks`, which are lengths of the journal.
    """

    id: str
    battle: Battle
    seed: int
    seats: dict[str, Seat]
    dice: DiceMode
    revision: int = 0
    starts_by_hand: bool = False
    origin: dict[str, Any] | None = None
    journal: tuple[Entry, ...] = ()
    marks: tuple[int, ...] = ()
    mid_choice: bool = False  # a person has begun a choice, and nothing has come of it yet

    @property
    def player(self) -> str | None:
        decision = self.battle.decision
        return None if decision is None else player_of(decision, self.seats, self.dice)

    def chosen(self, option: int, then: Sequence[int] = ()) -> Game:
        """A person's choice, and perhaps its next stages."""
        battle = self.battle.clone()
        offering(battle, option)
        battle.choose(option)
        for stage in then:
            if not is_next_stage(self.battle, battle):
                raise Refusal(422, "illegal_option", tr("That option has no next stage."))
            offering(battle, stage)
            battle.choose(stage)
        goes_on = is_next_stage(self.battle, battle)
        return self._after(battle, [option, *then], not self.mid_choice, goes_on)

    def played(self, options: Sequence[int]) -> Game:
        """What agents chose. It is undone with the person's choice before it, if there is one."""
        battle = self.battle.clone()
        for option in options:
            battle.choose(option)
        watching = all(seat.player != PERSON for seat in self.seats.values())
        is_step = watching or (self.player == PERSON and not self.mid_choice)
        return self._after(battle, options, is_step)

    def corrected(self, kind: str, *arguments: Any) -> Game:
        battle = _CORRECTIONS[kind](self.battle, *arguments)
        return self._after(battle, [[kind, *arguments]], True)

    def arranged(self, seats: dict[str, Seat], dice: DiceMode) -> Game:
        return replace(self, seats=seats, dice=dice)._after(
            self.battle.clone(), [], False, self.mid_choice
        )

    def undone(self) -> Game:
        if not self.marks:
            raise Refusal(409, "nothing_to_undo", tr("There is nothing to undo."))
        journal = self.journal[: self.marks[-1]]
        try:
            battle = self._replayed(journal)
        except (ValueError, LookupError, TypeError):
            raise _diverged() from None
        settled = battle.snapshot.events
        if battle.events[:settled] != self.battle.events[:settled]:
            raise _diverged()
        return replace(self, journal=journal, marks=self.marks[:-1])._after(battle, [], False)

    def _replayed(self, journal: Sequence[Entry]) -> Battle:
        if self.origin is None:
            battle = _opening(self.battle.scenario, self.seed, self.starts_by_hand)
        else:
            battle, _ = resumed(self.origin, self.id, self.battle.scenario.plugins)
        for entry in journal:
            if isinstance(entry, int):
                battle.choose(entry)
            elif entry[0] == _BY_HAND:
                _roll_by_hand(battle)
            else:
                battle = _CORRECTIONS[entry[0]](battle, *entry[1:])
        return battle

    def _after(
        self, battle: Battle, entries: Sequence[Entry], is_step: bool, mid_choice: bool = False
    ) -> Game:
        if self.dice != "table" and _roll_by_hand(battle):
            entries = [*entries, [_BY_HAND]]
        return replace(
            self,
            battle=battle,
            revision=self.revision + 1,
            journal=(*self.journal, *entries),
            marks=(*self.marks, len(self.journal)) if is_step else self.marks,
            mid_choice=mid_choice,
        )


def begin(id: str, scenario: Scenario, seed: int, seats: dict[str, Seat], dice: DiceMode) -> Game:
    by_hand = dice != "table"
    return Game(id, _opening(scenario, seed, by_hand), seed, seats, dice, starts_by_hand=by_hand)


def is_next_stage(before: Battle, after: Battle) -> bool:
    """Whether `after` still asks about the choice begun in `before`, with nothing done yet."""
    first, then = before.decision, after.decision
    if first is None or then is None or len(after.events) != len(before.events):
        return False
    return then.kind in STAGES and then.actor == first.actor


def _opening(scenario: Scenario, seed: int, by_hand: bool) -> Battle:
    return Battle(scenario, seed, events=True, manual_dice=by_hand)


def _roll_by_hand(battle: Battle) -> bool:
    """It starts with the next action: the dice of this one are already on the tape."""
    if battle.manual_dice or battle.decision is None or not battle.is_between_beats():
        return False
    battle.manual_dice = True
    return True


def offering(battle: Battle, option: int) -> None:
    decision = battle.decision
    if decision is None:
        raise over()
    if option >= len(decision.codes):
        message = tr(
            "Option {option} is not offered: there are options 0 to {last}.",
            option=option,
            last=len(decision.codes) - 1,
        )
        raise Refusal(422, "illegal_option", message)


def over() -> Refusal:
    return Refusal(409, "fight_over", tr("The fight is over."))


def _diverged() -> Refusal:
    message = tr("The saved choices no longer lead to this fight, so they cannot be undone.")
    return Refusal(409, "nothing_to_undo", message)
