import subprocess
import sys
from collections import Counter
from types import SimpleNamespace

import pytest

from estoc.experiments import soak
from estoc.experiments.simulate import Matchup
from estoc.experiments.soaking.occasions import OCCASIONS
from estoc.rules import Event, generate_scenario, load_scenario
from estoc.rules.loading.library import RULESETS, catalog_of

CATALOG = catalog_of("cardenveil")
SLICE = 200


def everything_fired(**findings):
    return soak.Findings(fired=Counter(list(CATALOG.rules)), **findings)


def test_a_slice_of_the_soak_meets_no_exception_and_no_cap():
    findings = soak.soak(range(SLICE))
    assert findings.fights == SLICE
    assert not findings.exceptions, soak.report(findings)
    assert not findings.default_caps, soak.report(findings)
    assert len(findings.never_fired()) < len(CATALOG.rules) / 4


@pytest.mark.parametrize("ruleset", RULESETS[1:])
def test_each_ruleset_is_soaked_against_its_own_rules(ruleset):
    findings = soak.soak(range(0, 40, soak.FIGHTS_PER_SCENARIO), ruleset=ruleset)
    assert not findings.exceptions, soak.report(findings)
    assert not findings.default_caps, soak.report(findings)
    assert "initiative" in findings.fired
    assert "parry" not in findings.never_fired()


def test_every_other_scenario_has_random_rulings():
    defaults = {name: ruling.default for name, ruling in CATALOG.rulings.items()}
    rulings = [soak.matchup_for(seed).scenario.rules.rulings for seed in range(4)]
    assert [each == defaults for each in rulings] == [True, False, True, False]
    assert rulings[1] != rulings[3]


def test_some_scenarios_hand_out_traits_and_conditions_at_random():
    def given(make):
        foes = [
            sheet for seed in range(17, 200, 20) for sheet in make(seed).document["sides"]["foes"]
        ]
        return {each["inflict"] for sheet in foes for each in sheet.get("conditions", ())}

    usual = given(lambda seed: generate_scenario("srd52", seed=seed))
    assert len(given(lambda seed: soak.matchup_for(seed, "srd52").scenario) - usual) >= 5


def test_some_scenarios_reach_what_a_random_hero_seldom_does():
    findings = soak.Findings()
    for scenario in range(12, 132, 20):
        findings.merge(soak.examine("cardenveil", 1, range(5 * scenario, 5 * scenario + 3)))
    assert not findings.exceptions, soak.report(findings)
    rare = {"own_race", "hold_breath", "element_mastery", "calling", "token_mark"}
    assert not rare & set(findings.never_fired())


def test_a_rule_fires_as_an_event_a_modifier_or_an_advantage():
    events = [Event("turn"), Event("attack", "a", modifiers=(("b", 0),), advantage=(("c", 1),))]
    assert soak.fired_rules(SimpleNamespace(events=events)) == {"a", "b", "c"}


def test_an_exception_is_reported_with_its_seed_and_the_rest_goes_on(monkeypatch):
    play = Matchup.play

    def fail_once(matchup, seed, events):
        if seed == 1:
            raise LookupError("no such door")
        return play(matchup, seed, events=events)

    monkeypatch.setattr(Matchup, "play", fail_once)
    findings = soak.soak(range(3))
    assert list(findings.exceptions) == [1]
    assert max(findings.fired.values()) == 2
    assert "--fight 1\nTraceback" in soak.report(findings)
    assert "LookupError: no such door" in soak.report(findings)


def test_caps_are_sorted_by_the_rulings_in_force(monkeypatch):
    capped = SimpleNamespace(events=[], decisions=0, end_reason="depth_cap")
    monkeypatch.setattr(Matchup, "play", lambda *_, **__: capped)
    last_default = soak.FIGHTS_PER_SCENARIO - 1
    findings = soak.soak(range(last_default, last_default + 2))
    assert findings.default_caps == {last_default: "depth_cap"}
    assert findings.other_caps == {last_default + 1: "depth_cap"}


def test_what_fails_a_soak():
    assert everything_fired().passed()
    assert everything_fired(other_caps={1: "depth_cap"}).passed()
    assert not everything_fired(default_caps={1: "depth_cap"}).passed()
    assert not everything_fired(exceptions={1: "Traceback"}).passed()
    silent = everything_fired()
    del silent.fired["dagger"]
    assert (silent.passed(), silent.never_fired()) == (False, ["dagger"])


def test_the_command_fails_when_too_few_fights_leave_rules_unfired():
    command = [sys.executable, "-m", "estoc.experiments.soak", "-n", "2", "--seed", "1"]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert run.returncode == 1, run.stderr
    assert run.stdout.startswith("2 fights")
    assert run.stdout.endswith("Failed\n")


def test_in_one_scenario_in_twenty_allies_exchange_their_scores():
    def scores(scenario):
        return [sheet["stats"] for sheet in scenario.document["sides"]["party"]]

    first, *others = scores(generate_scenario("srd52", seed=19))
    assert others
    assert scores(soak.matchup_for(19, "srd52").scenario) == [*others, first]


def test_a_scenario_whose_book_forbids_the_exchange_is_left_whole():
    # A hero's breastplate needs more Force than his ally has.
    generated = generate_scenario("cardenveil", seed=19).document["sides"]
    assert soak.matchup_for(19).scenario.document["sides"] == generated


@pytest.mark.parametrize("ruleset", ["srd52", "srd35", "chroniques"])
def test_it_reaches_an_outcome_that_no_bundled_creature_has(ruleset):
    seeds = [range(5 * scenario, 5 * scenario + 5) for scenario in (15, 35, 55)]
    assert any(soak.examine(ruleset, 1, each).fired["swap"] for each in seeds)


@pytest.mark.parametrize("rule", OCCASIONS)
def test_each_occasion_fires_its_rule(rule):
    scenario = load_scenario(OCCASIONS[rule])
    seats = [dict.fromkeys(scenario.sides, agent) for agent in ("random", "tactician")]
    fights = (Matchup(scenario, seats[seed % 2]).play(seed, events=True) for seed in range(100))
    assert any(rule in soak.fired_rules(battle) for battle in fights)
