import io
import json
import math
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest

from estoc.agents import make_agent
from estoc.agents.learned.agent import SHIPPED, Learned
from estoc.agents.learned.network import Network
from estoc.agents.learned.weights import Policy, read_policy
from estoc.rules import Battle, InputError, load_scenario
from estoc.rules.loading.data.text import write_bytes
from estoc.rules.loading.library import RULESETS
from support import tampering
from support.arenas import arena, fighter, named_rows, room, take, turn_of
from support.command import json_of

FINISHER = Path(__file__).parent / "fixtures" / "finisher.npz"  # scores twice the lethality


@pytest.fixture
def copied(tmp_path):
    for suffix in (".npz", ".json"):
        shutil.copy(FINISHER.with_suffix(suffix), tmp_path / f"my+own{suffix}")
    return tmp_path / "my+own.npz"


def aiming():
    party = [fighter("A", (4, 5)), fighter("B", (5, 6), current_hp=3), fighter("C", (6, 5))]
    battle = turn_of("Ogre", arena(party, [fighter("Ogre", (5, 5))]))
    take(battle, verb="attack")
    return battle


@pytest.mark.parametrize("suffix", [".npz", ".json"])
def test_a_file_of_format_1_plays_its_best_option(copied, suffix):
    battle, agent = aiming(), make_agent(str(copied.with_suffix(suffix)))
    assert battle.decision.options[agent.choose(battle)].target == "B"
    doubled = [2 * row["lethality"] for row in named_rows(battle, "options")[:3]]
    assert agent.scores(battle, battle.decision) == pytest.approx(doubled)


def test_it_plays_the_policy_of_the_battles_ruleset():
    finisher = read_policy(FINISHER)
    contrary = Network(finisher.network.arrays | {"score": -finisher.network.arrays["score"]})
    battle = aiming()
    assert Learned([Policy(contrary, ("srd52",)), finisher]).choose(battle) == 1
    assert Learned([Policy(contrary, ("srd52",))]).choose(battle) == 0


def test_options_beyond_the_first_page_are_scored():
    cells = [(x, y) for x in range(1, 10) for y in range(8)]
    party = [fighter(f"Imp {n}", cell, npc=True) for n, cell in enumerate(cells)]
    party[-1]["current_hp"] = 1
    archer = fighter("Archer", (14, 4), weapons=["arc long"])
    battle = turn_of("Archer", arena(party, [archer], room(15, 8)))
    take(battle, verb="attack")
    assert make_agent(str(FINISHER)).choose(battle) == 71


def test_what_is_not_shortlisted_is_never_chosen():
    battle = turn_of("Ogre", arena([fighter("A", (0, 0))], [fighter("Ogre", (9, 9))]))
    take(battle, verb="move")
    scores = make_agent(str(FINISHER)).scores(battle, battle.decision)
    assert len(scores) == len(battle.decision.options) > 100
    assert 1 < sum(score > -math.inf for score in scores) <= 16


def scores_once_changed(battle, change, viewer, random):
    """With a change to something that `viewer` cannot know."""
    twin = battle.clone()
    change(twin, viewer, random)
    twin.tape.note_changes(battle.numbers, twin.numbers)
    twin.resume(None)
    return make_agent("learned").scores(twin, twin.decision)


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("dragon-lair", tampering.swap_cards_with_the_deck),
        ("ambush", tampering.move_the_hidden),
        ("ambush", tampering.change_untried_defences),
        ("srd52-ford", tampering.change_untried_defences),
    ],
)
def test_its_scores_follow_its_own_secrets_and_never_the_other_sides(name, change):
    battle, random, learned = Battle(load_scenario(name), 2), Random(0), make_agent("learned")
    felt = 0
    while battle.decision is not None and battle.decisions < 120:
        decision = battle.decision
        if decision.kind == "turn":
            scores, side = learned.scores(battle, decision), decision.side_index
            assert scores_once_changed(battle, change, side, random) == scores
            felt += scores_once_changed(battle, change, 1 - side, random) != scores
        verbs = [option.verb for option in decision.options]
        battle.choose(verbs.index("hide") if "hide" in verbs else random.randrange(len(verbs)))
    assert felt > 0


def test_the_shipped_policies_are_small_finished_and_say_what_made_them():
    assert sum(path.stat().st_size for path in SHIPPED.iterdir()) < 2_000_000
    records = [json.loads(path.read_text("utf-8")) for path in SHIPPED.glob("*.json")]
    assert sorted(each for record in records for each in record["rulesets"]) == sorted(RULESETS)
    for record in records:
        assert record["finished"]
        assert record["command"].startswith("estoc train --generate")
        assert record["command"].endswith(f"--seed {record['seed']}")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_shipped_policies_still_beat_random_play(ruleset):
    """A feature whose meaning drifts keeps its shape, so only play can show it."""
    words = f"arena --generate {ruleset} --purpose tuning --agents learned random -n 6"
    assert json_of(*words.split())["win_rate"]["learned"]["random"] >= 0.75


def test_playing_needs_no_torch():
    script = f"""
import sys
from estoc.app.cli import main
assert main(["arena", "duel", "-n", "1", "--agents", "learned", {str(FINISHER)!r}]) == 0
assert "numpy" in sys.modules and "torch" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


@pytest.mark.parametrize(
    ("description", "cause"),
    [
        ({"format": 1, "encoding": 99}, "encoding version 99, and this Estoc has version 1"),
        ({"format": 2, "encoding": 1}, "format 2.*upgrade Estoc"),
        ({"format": 1}, "not written by `estoc train`"),
        ([1], "not written by `estoc train`"),
    ],
)
def test_another_version_is_refused(copied, description, cause):
    make_agent(str(copied))  # an earlier read must not hide the change
    copied.with_suffix(".json").write_text(json.dumps(description))
    with pytest.raises(InputError, match=cause):
        make_agent(str(copied))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"blend": np.ones((2, 1), np.float32)}, "blend is missing, or of the wrong shape"),
        ({"score": np.full((1, 1), np.nan, np.float32)}, "score is not finite"),
        ({"score": np.array([[print]])}, "allow_pickle"),
    ],
)
def test_unusable_arrays_are_refused(copied, change, cause):
    content = io.BytesIO()
    np.savez(content, **read_policy(FINISHER).network.arrays | change)
    copied.write_bytes(content.getvalue())
    with pytest.raises(InputError, match=cause):
        make_agent(str(copied))


def test_a_cut_or_missing_file_is_named(copied):
    copied.write_bytes(copied.read_bytes()[:900])
    with pytest.raises(InputError, match=r"own\.npz holds no weights"):
        make_agent(str(copied))
    copied.with_suffix(".json").unlink()
    with pytest.raises(InputError, match=r"own\.json cannot be read"):
        make_agent(str(copied))


def test_a_write_that_stops_leaves_the_old_file(copied, monkeypatch):
    def fail(_):
        raise OSError(28, "the disk is full")

    monkeypatch.setattr("os.fsync", fail)
    with pytest.raises(InputError, match="full"):
        write_bytes(copied, b"half of it")
    assert copied.read_bytes() == FINISHER.read_bytes()
