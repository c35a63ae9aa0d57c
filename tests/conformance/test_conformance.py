"""Every ruleset's bundled and generated scenarios, under seeded random play.

ESTOC_CONFORMANCE_SEEDS=50 plays that many fights of each scenario, and generates as many.
ESTOC_CONFORMANCE_PLUGIN=FILE checks the rule system of that plug-in instead of the built-in ones.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from estoc.agents import make_agent
from estoc.rules import Battle, load_battle, save_battle
from estoc.rules.loading.library import bundled_scenarios, catalog_of
from estoc.rules.loading.systems import system
from support import conformance as checks
from support import transcripts
from support.conformance import state
from support.ledger import Ledger
from support.tampering import tampered_earlier, tampered_now

SEEDS = range(int(os.environ.get("ESTOC_CONFORMANCE_SEEDS", "1")))
RULESETS = transcripts.rulesets_to_check()
BUNDLED = [scenario["id"] for ruleset in RULESETS for scenario in bundled_scenarios(ruleset)]
GENERATED = [
    f"{ruleset}/{seed}{weather}"
    for ruleset in RULESETS
    if getattr(system(ruleset).reader_class, "encounters", True)
    for seed in range(max(2 if ruleset == RULESETS[0] else 1, len(SEEDS)))
    for weather in ("", "+fog")
]
FIGHTS = [(name, seed) for name in BUNDLED for seed in SEEDS] + [(name, 0) for name in GENERATED]
FIGHTS += [(f"{ruleset}/narrows", seed) for ruleset in RULESETS for seed in SEEDS]
FIGHTS += [
    (f"{ruleset}/feats", seed)
    for ruleset in RULESETS
    if "d20" in system(ruleset).reader_class.built_on and "slashing" in catalog_of(ruleset).rules
    for seed in SEEDS
]
FIGHTS += [
    (f"{ruleset}/air", seed)
    for ruleset in RULESETS
    if "change_altitude" in catalog_of(ruleset).rules
    for seed in SEEDS
]
if "cardenveil" in RULESETS:
    FIGHTS += [(f"cardenveil/totems{third}", seed) for third in range(3) for seed in SEEDS]
    FIGHTS += [(f"cardenveil/races{part}", seed) for part in range(4) for seed in SEEDS]
NATURAL_ENDINGS = ("defeat", "objective", "round_limit", "out_of_reach")


class Wanderer:
    """Plays at random, but like a brute often enough for the fight to get somewhere."""

    def __init__(self, seed):
        self.random, self.brute = Random(seed), make_agent("brute", seed)

    def choose(self, battle):
        if battle.decision.kind == "turn" and self.random.random() < 0.3:
            verbs = [option.verb for option in battle.decision.options]
            if "hide" in verbs:  # or there would seldom be a place to keep secret
                return verbs.index("hide")
        if self.random.random() < min(0.9, battle.round / 8):
            return self.brute.choose(battle)
        return self.random.randrange(len(battle.decision.codes))


def secret_twins(battle, random, own_choices):
    twins = {
        "a fork": battle.fork(random.randrange(1000)),
        "a secret": tampered_now(battle, random),
    }
    if battle.tape.length == own_choices and battle.effects is battle.snapshot.effects:
        twin = tampered_earlier(battle, random)
        if twin.decision.side == battle.decision.side:  # other cards may earn a reaction
            twins["an earlier secret"] = twin
    return twins


@pytest.mark.parametrize(("name", "seed"), FIGHTS)
def test_every_decision_conforms(name, seed, tmp_path):
    def through_a_file(battle):
        save_battle(battle, tmp_path / "battle.json")
        return load_battle(tmp_path / "battle.json")

    scenario = transcripts.scenario_named(name)
    battle, logged = Battle(scenario, seed), Battle(scenario, seed, events=True)
    random, player = Random(seed), Wanderer(seed)
    ledger, watcher, beat, sides = Ledger(logged), checks.Watcher(), None, []
    while (decision := battle.decision) is not None:
        if battle.snapshot is not beat:
            beat, sides = battle.snapshot, []
        checks.check_options_are_accepted(battle)
        checks.check_others_are_refused(battle)
        checks.check_a_fork_keeps_the_options(battle, random)
        twins = secret_twins(battle, random, sides.count(decision.side))
        watcher.check_secrets_change_nothing(battle, twins)
        watcher.check_slots_reach_the_options(battle)
        ledger.check(logged)
        checks.check_nobody_overlaps(battle)

        index = player.choose(battle)
        ledger.note(logged, logged.decision.spell_out(decision.codes[index]))
        logged.choose(index)
        copiers = [checks.clone, checks.through_json]
        for copier in [*copiers, through_a_file] if battle.decisions % 150 == 20 else copiers:
            checks.check_a_copy_goes_on_alike(battle, index, copier, state(logged))
        battle.choose(index)
        sides.append(decision.side)
        assert state(battle) == state(logged), "keeping events changed the fight"
    assert battle.end_reason in NATURAL_ENDINGS
    assert battle.round <= scenario.round_limit


@pytest.mark.parametrize(("name", "seed"), FIGHTS)
@pytest.mark.parametrize("agent", ["random", "brute", "tactician"])
def test_inline_play_is_paused_play(name, seed, agent):
    scenario = transcripts.scenario_named(name)
    inline, paused = (Battle(scenario, seed, events=True) for _ in range(2))
    inline.play(dict.fromkeys(scenario.sides, make_agent(agent, seed)))
    player = make_agent(agent, seed)
    while paused.decision is not None:
        paused.choose(player.choose(paused))
    assert inline.events == paused.events
    assert state(inline) == state(paused)
    assert inline.end_reason in NATURAL_ENDINGS


@pytest.mark.parametrize(("name", "seed"), FIGHTS)
def test_a_fight_of_forks_and_saves_ends(name, seed):
    battle, player = Battle(transcripts.scenario_named(name), seed), Wanderer(seed)
    while battle.decision is not None:
        forked = battle.fork(battle.decisions)
        assert checks.pending(forked) == checks.pending(battle)
        battle = forked if battle.decisions % 10 else checks.through_json(forked)
        assert state(battle) == state(forked)
        checks.check_nobody_overlaps(battle)
        battle.choose(player.choose(battle))
    assert battle.end_reason in NATURAL_ENDINGS


@pytest.mark.parametrize(("name", "seed"), FIGHTS)
def test_dice_rolled_by_hand_give_the_fight_of_those_dice(name, seed):
    scenario, player = transcripts.scenario_named(name), Wanderer(seed)
    by_hand, faces, answers = Battle(scenario, seed, events=True, manual_dice=True), [], []
    while by_hand.decision is not None and (by_hand.round < 4 or not faces):
        index = player.choose(by_hand)
        if by_hand.decision.kind == "roll":
            faces.append(int(by_hand.decision.options[index].detail))
        else:
            answers.append(index)
        twin = checks.clone(by_hand) if len(faces) % 25 else checks.through_json(by_hand)
        by_hand.choose(index)
        twin.choose(index)
        assert state(twin) == state(by_hand)

    scripted = Battle(scenario, seed, events=True, dice=faces)
    for index in answers:
        scripted.choose(index)
    assert faces
    assert scripted.events[: len(by_hand.events)] == by_hand.events


def test_compiled_and_interpreted_builds_give_the_same_fights(tmp_path):
    for folder in ("rules", "agents"):
        source = Path(sys.modules[f"estoc.{folder}"].__file__).parent
        skipped = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
        shutil.copytree(source, tmp_path / "estoc" / folder, ignore=skipped)
    (tmp_path / "estoc" / "__init__.py").touch()  # hides the installed namespace package
    names = BUNDLED + GENERATED
    run = subprocess.run(
        [sys.executable, "-P", transcripts.__file__, *names],
        env=os.environ | {"PYTHONPATH": f"{tmp_path}{os.pathsep}{Path(__file__).parents[1]}"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stderr
    interpreted = json.loads(run.stdout)
    assert Path(interpreted["engine"]) == tmp_path / "estoc/rules/kernel/decisions/battle.py"
    assert interpreted["fights"] == {name: transcripts.checksums(name) for name in names}
