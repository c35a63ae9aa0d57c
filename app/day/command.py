"""What `estoc simulate` does with a day."""

from collections.abc import Callable

from ...experiments.days import DayMatchup, day_record, simulate_day
from ...experiments.running.runner import Runner
from ...rules.language import tr
from ..output import print_json, progress
from .text import print_day, print_day_log


def tell(matchup: DayMatchup, seed: int, as_json: bool) -> None:
    stages = list(matchup.play_day(seed, events=True))
    if as_json:
        print_json(day_record(matchup, seed, stages))
    else:
        print_day_log(matchup, seed, stages)


def report(
    matchup: DayMatchup, days: int, seed: int, runner: Runner, command: str, as_json: bool
) -> Callable[[], str]:
    """Prints a batch's report, and returns what draws its page."""
    with progress(tr("Days"), days) as advance:
        found = simulate_day(matchup, days, seed=seed, runner=runner, on_progress=advance)
    if as_json:
        print_json(found)
    else:
        print_day(found, matchup.day, command)

    def draw() -> str:
        from .page import day_page

        return day_page(found, matchup)

    return draw
