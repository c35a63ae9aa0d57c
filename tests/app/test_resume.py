"""Runs that are stopped, and go on."""

import json
import os
import shutil
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from estoc.agents.learned.agent import SHIPPED
from estoc.experiments.exploits import workers
from estoc.experiments.running import inputs
from estoc.experiments.simulate import Matchup
from support.command import estoc, json_of, output_of, refusal_of
from support.faults import BLOW, bout_file
from support.runs import findings_of, saved_positions, wait_until, witness_in

posix = pytest.mark.skipif(os.name != "posix", reason="signals a process group")
SIMULATE = ["simulate", "duel", "-n", "60", "--agent", "party=witness:Agent", "--json"]
KEPT = ["--resume", "run.jsonl"]


@pytest.fixture(autouse=True)
def witness(tmp_path, monkeypatch):
    return witness_in(tmp_path, monkeypatch)


def held_at_fight_40(witness, *options):
    witness.cue(20, "time.sleep(0.3)")  # so that a write is due
    witness.cue(40, "time.sleep(600)")
    process = subprocess.Popen(
        [sys.executable, "-m", "estoc.app", *SIMULATE, *options],
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )
    wait_until(lambda: witness.reached(20) and witness.reached(40))
    return process


def own_files():
    return [*Path("state").rglob("*.jsonl")]


@posix
def test_after_ctrl_c_the_command_that_is_given_plays_only_what_was_left(witness):
    with held_at_fight_40(witness) as process:
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate()
    (file,) = own_files()
    assert (process.returncode, out) == (130, "")
    assert f"run the same command with --resume {file.resolve()}" in err
    assert witness.played() == [*range(41)]

    resumed = output_of(*SIMULATE, "--resume", file)
    assert witness.played() == [*range(40, 60)]
    assert resumed == output_of(*SIMULATE)
    assert witness.played() == [*range(60)]


@posix
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_after_a_kill_each_fight_is_either_saved_or_played(witness, jobs):
    with held_at_fight_40(witness, "-j", jobs, *KEPT) as process:
        try:
            assert "another run is using it" in refusal_of(*SIMULATE, *KEPT)
        finally:
            process.kill()
        process.communicate()  # which ends only if its workers do
    saved = saved_positions("run.jsonl")
    assert saved
    witness.played()

    resumed = output_of(*SIMULATE, *KEPT)
    assert sorted(saved + witness.played()) == saved_positions("run.jsonl") == [*range(60)]
    assert output_of(*SIMULATE, *KEPT) == resumed
    assert witness.played() == []
    assert resumed == output_of(*SIMULATE)


@pytest.mark.parametrize(
    "command",
    [
        "simulate duel -n 10",
        "arena --generate chroniques --balanced --referee brute --pilot 2 --encounters 3 -n 7",
        "compare duel --sweep round_limit=2..12 --steps 2 --target 0.2 -n 8",
    ],
)
def test_a_run_stopped_in_each_of_its_stages_gives_the_same_report(monkeypatch, command):
    fights, play, left = Counter(), Matchup.play, [10**9]

    def counted(matchup, seed, **settings):
        left[0] -= 1
        if left[0] < 0:
            raise KeyboardInterrupt
        fights[json.dumps([matchup.scenario.document, matchup.agents]), seed] += 1
        return play(matchup, seed, **settings)

    monkeypatch.setattr(Matchup, "play", counted)
    whole, needed = json_of(*command.split()), fights.total()
    statuses = []
    fights.clear()
    while 0 not in statuses:
        left[0] = 7
        run = estoc(*command.split(), "--json")
        statuses.append(run.status)
        assert len(statuses) < needed
    assert statuses[:2] == [130, 130]
    assert json.loads(run.out) == whole
    # A seed of the arena is up to three fights, and is saved whole.
    assert 0 <= fights.total() - needed <= (2 * len(statuses) if "arena" in command else 0)


def test_a_comparison_goes_on(witness):
    command = ["compare", "duel", "--ruling", "parry_divisor=1", "-n", 12, *SIMULATE[4:]]
    witness.cue(5, "raise KeyboardInterrupt")
    assert estoc(*command).status == 130
    witness.played()
    resumed = output_of(*command, "--resume", *own_files())
    assert witness.played() == sorted(2 * [*range(5, 12)])
    assert resumed == output_of(*command)


def test_a_search_for_exploits_goes_on_without_redoing_a_job(tmp_path, monkeypatch):
    source = bout_file(
        tmp_path, {"attacks": [BLOW | {"name": "Zap", "damage": "9d12 magical"}, BLOW]}
    )
    command = ("exploit", source, "--only", "burst,dominated,loop")
    jobs, attempt, stops = [], workers._attempt, []

    def counted(job, lab):
        if stops and len(jobs) == stops[0]:
            del stops[0]
            raise KeyboardInterrupt
        jobs.append((job.kind, job.step, job.subjects))
        return attempt(job, lab)

    monkeypatch.setattr(workers, "_attempt", counted)
    whole, needed = json_of(*command), [*jobs]
    assert whole["findings"]
    jobs.clear()
    stops += [len(needed) // 2, len(needed) - 1]
    assert [estoc(*command).status for _ in range(2)] == [130, 130]
    assert findings_of(json_of(*command)) == findings_of(whole)
    assert jobs == needed


@pytest.mark.parametrize(
    ("options", "edited", "cause"),
    [
        ("--seed 3", None, "seed was 0 (now 3)"),
        ("-n 3", None, "fights was 2 (now 3)"),
        ("--agent foes=random", None, "agents was"),
        ("--ruling parry_divisor=1", None, "ruling parry_divisor of scenario 1 was null (now 1)"),
        ("", ("fight.yaml", "'....'", "'.....'"), "scenario 1 (fight) has changed"),
        ("", ("hero.yaml", "16", "14"), "scenario 1 (fight) has changed"),
        ("", ("rule.py", "pass", "return"), "plug-in 1 (rule.py) has changed"),
        ("", ("helper.py", "1", "2"), "module helper has changed"),
        ("", ("witness.py", "brute", "random"), "module witness has changed"),
        ("", ("mine.json", "{", "{ "), "weights mine.npz has changed"),
    ],
)
def test_another_run_is_refused_and_the_file_untouched(options, edited, cause):
    sides = "{party: [{from: hero.yaml, at: [0, 0]}], foes: [{from: bandit, at: [2, 0]}]}"
    Path("fight.yaml").write_text(f"map: '....'\nround_limit: 1\nsides: {sides}\n")
    Path("hero.yaml").write_text("creatures:\n  {Alix: {stats: {force: 16}}}")
    Path("rule.py").write_text("import helper\ndef register(rules): pass\n")
    Path("helper.py").write_text("ONE = 1\n")
    sys.modules.pop("helper", None)
    for suffix in (".npz", ".json"):
        shutil.copy(SHIPPED / f"cardenveil{suffix}", f"mine{suffix}")
    command = ["simulate", "fight.yaml", "-n", 2, "--plugin", "rule.py", *KEPT]
    command += ["--agent", "party=witness:Agent", "--agent", "foes=mine.npz"]
    output_of(*command)
    before = Path("run.jsonl").read_bytes()
    if edited:
        Path(edited[0]).write_text(Path(edited[0]).read_text().replace(*edited[1:]))
    assert cause in refusal_of(*command, *options.split())
    assert Path("run.jsonl").read_bytes() == before


def test_other_rules_and_another_command_are_refused(monkeypatch):
    output_of(*SIMULATE, *KEPT)
    assert 'command was "simulate" (now "arena")' in refusal_of("arena", "duel", *KEPT)
    edited = inputs.estoc_digests() | {"estoc.rules": "edited"}
    monkeypatch.setattr(inputs, "estoc_digests", lambda: edited)
    assert "another run: estoc.rules has changed." in refusal_of(*SIMULATE, *KEPT)


def test_a_changed_run_does_not_take_up_what_another_left(witness):
    witness.cue(5, "raise KeyboardInterrupt")
    assert estoc(*SIMULATE).status == 130
    witness.played()
    output_of(*SIMULATE, "--ruling", "parry_divisor=1")
    assert witness.played() == [*range(60)]
    assert len(own_files()) == 1


@pytest.mark.parametrize(
    ("path", "cause"),
    [("witness.py", "not a saved run"), (".", "not an ordinary file"), ("no/run", "No such")],
)
def test_a_file_that_cannot_serve_is_refused(path, cause):
    before = Path("witness.py").read_bytes()
    assert cause in refusal_of(*SIMULATE, "--resume", path)
    assert Path("witness.py").read_bytes() == before


def test_with_nowhere_of_its_own_to_save_a_run_goes_on_and_says_so():
    Path("state").write_text("not a folder")
    run = estoc(*SIMULATE)
    assert (run.status, json.loads(run.out)["fights"]) == (0, 60)
    assert "goes on unsaved" in run.err


@pytest.mark.parametrize(
    "command",
    [
        "simulate duel -n 10 --plugin rule.py",
        "compare duel --sweep round_limit=2..12 --steps 2 -n 8 --plugin rule.py",
        "arena duel -n 4 --plugin rule.py",
        "simulate duel -n 10 --agent witness:Agent",
    ],
)
def test_a_run_of_the_users_own_code_starts_afresh_and_keeps_what_was_saved(monkeypatch, command):
    Path("rule.py").write_text(
        "from pathlib import Path\n"
        "def register(rules):\n"
        "    rules.add_attack_rule('keen', french='Vif', bonus=int(Path('bonus').read_text()))\n"
    )
    Path("bonus").write_text("9")
    fights, play = [], Matchup.play

    def stopped_once(matchup, seed, **settings):
        fights.append(seed)
        if len(fights) == 8:
            raise KeyboardInterrupt
        return play(matchup, seed, **settings)

    monkeypatch.setattr(Matchup, "play", stopped_once)
    assert estoc(*command.split()).status == 130
    (file,) = own_files()
    saved = file.read_bytes()
    Path("bonus").write_text("-9")

    run = estoc(*command.split(), "--json")
    assert fights[8:16] == fights[:8]
    assert f"--resume {file.resolve()}" in run.err
    assert (own_files(), file.read_bytes()) == ([file], saved)
    assert "are not checked" in estoc(*command.split(), "--resume", file).err
    file.unlink()
    assert json.loads(run.out) == json_of(*command.split())


def test_a_changed_file_that_the_scenario_names_is_another_run():
    sides = "{party: [{from: hero.yaml, at: [0, 0]}], foes: [{from: bandit, at: [2, 0]}]}"
    Path("fight.yaml").write_text(f"map: '....'\nsides: {sides}\n")
    Path("hero.yaml").write_text("creatures:\n  {Alix: {stats: {force: 16}, weapons: [lance]}}")
    output_of("simulate", "fight.yaml", "-n", 2, *KEPT)
    Path("hero.yaml").write_text("creatures:\n  {Alix: {stats: {force: 8}, weapons: [lance]}}")
    assert "scenario 1 (fight) has changed" in refusal_of("simulate", "fight.yaml", "-n", 2, *KEPT)


def test_a_definition_that_no_creature_holds_is_part_of_a_search_for_exploits():
    sides = "{party: [{from: bandit, at: [0, 0]}], foes: [{from: bandit, at: [2, 0]}]}"
    spare = "{Zap: {cost: 2 spades, stat: spirit, effects: [{damage: 1d6 arcane}]}}"
    text = f"map: '....'\nabilities: {spare}\nsides: {sides}\n"
    command = ("exploit", "fight.yaml", "--only", "loop", *KEPT)
    Path("fight.yaml").write_text(text)
    output_of(*command)
    Path("fight.yaml").write_text(text.replace("1d6", "9d6"))
    assert "definitions" in refusal_of(*command)
