"""Generated encounters: which seeds serve which purpose, and which encounters are even."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from ..rules import InputError, Scenario, generate_scenario
from .running.runner import Runner
from .simulate import Matchup
from .statistics.summaries import score_interval

PURPOSES = ("tuning", "training", "evaluation")
MAX_RUNS = ENCOUNTERS_PER_RUN = 10**6
EVEN = (0.35, 0.65)
MAX_PILOT_FIGHTS = 1000

_FIRST_PILOT_SEED = 10**16  # beyond the fights of every run
_LOOK_EVERY = 4  # pilot fights
_SURE_ENOUGH = 1.5  # standard errors: dropping an even encounter by mistake costs little
_CANDIDATES_EACH = 50
_FEWEST_CANDIDATES = 300


def encounter_seeds(purpose: str, run: int) -> range:
    """Each purpose owns a block of the generator's seeds, and each run a part of that block."""
    if not 0 <= run < MAX_RUNS:
        raise InputError(
            "the seed must be from 0 to {limit:,}, not {run}", limit=MAX_RUNS - 1, run=run
        )
    first = (PURPOSES.index(purpose) * MAX_RUNS + run) * ENCOUNTERS_PER_RUN
    return range(first, first + ENCOUNTERS_PER_RUN)


@dataclass(frozen=True)
class Generator:
    """A ruleset's encounters, by seed."""

    ruleset: str
    rulings: Mapping[str, object] = field(default_factory=dict)
    plugins: Sequence[str] = ()

    def __call__(self, seed: int) -> Scenario:
        return generate_scenario(
            self.ruleset, seed=seed, rulings=self.rulings, plugins=self.plugins
        )


@dataclass(frozen=True)
class Sieve:
    """Keeps the encounters in which `referee`, against itself, wins 35 to 65% from each seat."""

    referee: str
    pilot_fights: int

    def is_even(self, scenario: Scenario, encounter_seed: int) -> bool:
        matchup = Matchup(scenario, dict.fromkeys(scenario.sides, self.referee))
        first = _FIRST_PILOT_SEED + encounter_seed * MAX_PILOT_FIGHTS
        seeds = range(first, first + self.pilot_fights)
        return is_even((matchup.play(seed).winner for seed in seeds), scenario.sides)

    def keep(
        self,
        generator: Generator,
        candidates: range,
        count: int,
        runner: Runner | None = None,
        on_progress: Callable[[int], None] | None = None,
    ) -> list[int]:
        """The seeds of the first `count` even encounters."""
        candidates = candidates[: max(_FEWEST_CANDIDATES, _CANDIDATES_EACH * count)]
        kept: list[int] = []
        verdicts = (runner or Runner()).map(partial(self._sift, generator), candidates)
        for seed, even in zip(candidates, verdicts, strict=True):
            kept += [seed] if even else []
            if on_progress is not None:
                on_progress(len(kept))
            if len(kept) == count:
                return kept
        raise InputError(
            "of {tried:,} encounters of {ruleset}, {kept} of the {count} needed are even "
            "when {referee} plays both sides",
            tried=len(candidates),
            ruleset=generator.ruleset,
            kept=len(kept),
            count=count,
            referee=self.referee,
        )

    def _sift(self, generator: Generator, seed: int) -> bool:
        return self.is_even(generator(seed), seed)


def is_even(winners: Iterator[str | None], sides: Sequence[str]) -> bool:
    """Reads no further once a side is clearly outside the band."""
    least, most = EVEN
    wins = dict.fromkeys(sides, 0)
    fights = 0
    for fights, winner in enumerate(winners, 1):
        if winner is not None:
            wins[winner] += 1
        if fights % _LOOK_EVERY == 0:
            for count in wins.values():
                low, high = score_interval(count / fights, fights, _SURE_ENOUGH)
                if high < least or low > most:
                    return False
    return all(least <= count / fights <= most for count in wins.values())
