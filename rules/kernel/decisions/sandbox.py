"""A throwaway copy of a fight, in which a rule that has no preview can be tried."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ..dice import seeded
from ..state.catalog import Rule
from ..state.common import (
    DECISIONS,
    DISCOVERED,
    IMMUNITIES,
    RESISTANCES,
    ROUND_BEATS,
    ROUND_CHOICES,
    VULNERABILITIES,
)
from ..state.fight import NO_DATA, Fight
from ..state.scenario import Creature
from ..state.secrets import redraw
from .options import Menu, Question

SAMPLES: Final = 8


class Sandbox(Fight):
    """Nobody reacts in it. Over the `SAMPLES`, each die shows evenly spread faces.

    Unlike `Battle.fork`, it copies the state as it stands and runs no beat again.
    """

    def __init__(self, fight: Fight, sample: i64 = 0) -> None:
        super().__init__(fight.scenario, False)
        self.numbers = fight.numbers[:]
        self.follow_forms()
        self.grid = fight.grid
        self.effects = fight.effects
        self.sample = sample
        self.draws: i64 = 0
        self.muted = False  # plug-ins' rules stand aside
        self.surveyed = False  # one of them has read a position
        self.viewer: i64 = -1  # these three serve `as_known_to`
        self.truth = NO_DATA
        self.findings: dict[object, object] = {}

    def ask(self, creature: Creature, question: Question) -> i64:
        menu = Menu()
        question.list_options(self, creature, menu)
        return menu.options[0]

    def roll(self, roller: Creature, sides: i64, rule: Rule) -> i64:
        return self.draw(sides) + 1

    def draw(self, bound: i64) -> i64:
        part = (self.sample * (2 * self.draws + 1) + 3 * self.draws) % SAMPLES
        self.draws += 1
        return (2 * part + 1) * bound // (2 * SAMPLES)

    def changed_since(self, start: Fight) -> list[Creature]:
        changed: list[Creature] = []
        for creature in self.creatures:
            for field in range(creature.row_length):
                if self.get(creature, field) != start.get(creature, field):
                    changed.append(creature)
                    break
        return changed

    def mirrors(self, fight: Fight, viewer: i64) -> bool:
        """Whether the fight has changed only by its counts of choices."""
        truth, now = self.truth, fight.numbers
        if viewer != self.viewer or fight.effects is not self.effects:
            return False
        for counter in (DECISIONS, ROUND_BEATS, ROUND_CHOICES, ROUND_CHOICES + 1):
            truth[counter] = now[counter]
        for address in range(len(now)):
            if truth[address] != now[address]:
                return False
        return True


def as_known_to(fight: Fight, viewer: i64) -> Sandbox:
    """The fight without what that side cannot know. It and its `findings` last until a change."""
    latest = fight.latest_sandbox
    if isinstance(latest, Sandbox) and latest.mirrors(fight, viewer):
        return latest
    known = Sandbox(fight)
    known.viewer, known.truth = viewer, fight.numbers[:]
    redraw(known, viewer, seeded(0, "sandbox"))
    for creature in fight.creatures:
        if creature.side != viewer:  # a single guess would be a prejudice
            discovered = known.get(creature, DISCOVERED)
            for field in (RESISTANCES, IMMUNITIES, VULNERABILITIES):
                known.set(creature, field, known.get(creature, field) & discovered)
    fight.latest_sandbox = known
    return known
