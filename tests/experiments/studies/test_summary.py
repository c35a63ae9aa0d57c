"""Intervals, on made-up fights."""

import numpy as np
import pytest
from scipy import stats

from estoc.experiments.studies.fights import Fought, Pieces
from estoc.experiments.studies.plan import Lineup, Study, StudyScenario, Training, Variant
from estoc.experiments.studies.summary import Tally

FIXED = StudyScenario("fixed", "cardenveil", fixed=object())
SCRIPTS = Lineup("scripts", [("brute", "brute")])
TWO = [Variant("first", {}, ()), Variant("second", {}, ())]


def summed_up(wins, ground=FIXED, lineup=SCRIPTS, seeds=(0,), fights=100):
    """`wins` takes the positions of the rulings, the seed, the encounter and the fight."""
    study = Study("", "", [ground], TWO, [lineup], seeds, fights, ["win"])
    pieces, tally = Pieces(study), Tally(study)
    for piece in map(pieces.piece, range(len(pieces))):
        won = [int(wins(piece.cell.rulings, piece.seed, piece.encounter, n)) for n in piece.fights]
        rows = [Fought(0, "", 4, "", "", "", 3, 9, w, 1 - w, 0, 4 - 4 * w, 0, 0, 0) for w in won]
        tally.add(piece, rows)
    return tally.cells()


def test_independent_fights_get_wilsons_interval():
    cell = summed_up(lambda rulings, seed, encounter, fight: fight < 30)[0]
    wilson = stats.binomtest(30, 100).proportion_ci(method="wilson")
    assert (cell["unit"], cell["units"], cell["measures"]["win"]["mean"]) == ("fight", 100, 0.3)
    assert cell["measures"]["win"]["interval"] == pytest.approx(wilson, abs=0.001)
    downed = [4 * (1 - wilson.high), 4 * (1 - wilson.low)]
    assert cell["measures"]["downed"]["interval"] == pytest.approx(downed, abs=0.004)


def test_fights_that_an_encounter_decides_count_as_one():
    ground = StudyScenario("generated", "srd52", encounters=20)
    cell = summed_up(lambda rulings, seed, encounter, fight: encounter < 6, ground, fights=50)[0]
    wilson = stats.binomtest(6, 20).proportion_ci(method="wilson")
    assert (cell["unit"], cell["units"], cell["fights"]) == ("encounter", 20, 1000)
    assert cell["measures"]["win"]["interval"] == pytest.approx(tuple(wilson), abs=0.01)


def test_a_trained_agent_gets_an_interval_across_its_runs():
    lineup, rates = Lineup("trained", [(Training(True, 1, 0), "brute")]), [0.4, 0.5, 0.6]

    def wins(rulings, seed, encounter, fight):
        return fight < 1000 * rates[seed]

    cell = summed_up(wins, lineup=lineup, seeds=(0, 1, 2), fights=1000)[0]
    expected = stats.ttest_1samp(rates, 0).confidence_interval()
    assert cell["unit"] == "seed"
    assert cell["measures"]["win"]["interval"] == pytest.approx(expected, abs=0.001)
    assert summed_up(wins, lineup=lineup)[0]["measures"]["win"]["interval"] is None


def test_a_change_is_taken_seed_by_seed():
    before, after = np.arange(1000) < 500, np.arange(1000) < 530
    cells = summed_up(lambda rulings, *place: (before, after)[rulings][place[2]], fights=1000)
    expected = stats.ttest_rel(after * 1.0, before * 1.0).confidence_interval()
    assert cells[0]["change"] is None
    assert cells[1]["change"]["from"]["rulings"] == "first"
    change = cells[1]["change"]["measures"]["win"]
    assert change["mean"] == 0.03
    assert change["interval"] == pytest.approx(expected, abs=0.0005)
