import json

import pytest

from estoc.agents import make_agent
from estoc.rules import Battle, generate_scenario, load_scenario
from support.command import estoc, json_of, output_of, refusal_of

PAIR = ("--agents", "brute", "random")
STATS = dict.fromkeys(("force", "agilité", "esprit", "social"), 12)
PASSIVE = f"{__name__}:Passive"
EVEN = ("arena", "--generate", "chroniques", "--balanced", "--referee", "brute", "--pilot", 8)


class Passive:
    def choose(self, battle):
        return 0


def winner(scenario, seed, party, foes):
    battle = Battle(scenario, seed)
    battle.play({"party": make_agent(party, 2 * seed), "foes": make_agent(foes, 2 * seed + 1)})
    return battle.winner


def test_each_seed_is_played_from_both_sides_and_a_draw_counts_half(tmp_path):
    path = tmp_path / "brawl.json"
    fighter = {"hp": 3, "weapons": ["dague"], "stats": STATS}
    sides = {
        "party": [fighter | {"name": "Alix", "at": [0, 0]}],
        "foes": [fighter | {"name": "Bandit", "at": [1, 0]}],
    }
    brawl = {"format": 1, "ruleset": "cardenveil", "round_limit": 4, "map": "..", "sides": sides}
    path.write_text(json.dumps(brawl))
    duel, points, draws = load_scenario(path), 0, 0
    for seed in range(10**9, 10**9 + 16):
        for side, seated in (("party", ("random", PASSIVE)), ("foes", (PASSIVE, "random"))):
            won = winner(duel, seed, *seated)
            points += 0.5 if won is None else won == side
            draws += won is None
    report = json_of("arena", path, "--agents", "random", PASSIVE, "-n", 16, "--seed", 1)
    assert 0 < draws < 32
    assert (report["fights"], report["draw_rate"]) == (32, draws / 32)
    assert report["win_rate"] == {
        "random": {PASSIVE: points / 32},
        PASSIVE: {"random": 1 - points / 32},
    }


def test_one_agent_under_two_names_scores_exactly_half():
    twin = "estoc.agents.scripted.simple:Brute"
    report = json_of("arena", "duel", "--agents", "brute", twin, "random", "-n", 6)
    assert report["win_rate"]["brute"][twin] == 0.5
    assert report["rating"]["brute"] == report["rating"][twin] > 1500 > report["rating"]["random"]
    assert (report["fights"], report["fights_per_pair"]) == (36, 12)


def test_jobs_change_nothing():
    command = (*EVEN, "duel", *PAIR, "-n", 12, "--encounters", 2)
    assert json_of(*command, "--jobs", 2) == json_of(*command)


def test_even_encounters_are_checked_again_on_the_seeds_of_the_match():
    (field,) = json_of(*EVEN, *PAIR, "-n", 8, "--encounters", 2)["scenarios"]
    kept = field["encounters"]
    assert len(kept) == 2
    assert field["self_play"]["candidates"] == kept[-1] - 2 * 10**12 + 1
    scenarios = [generate_scenario("chroniques", seed=seed) for seed in kept]
    winners = [winner(scenarios[seed % 2], seed, "brute", "brute") for seed in range(8)]
    assert field["self_play"]["win_rate"]["foes"] == winners.count("foes") / 8


def test_tuning_has_encounters_of_its_own():
    command = ("arena", "--generate", "chroniques", *PAIR, "-n", 2, "--seed", 3)
    (field,) = json_of(*command, "--purpose", "tuning")["scenarios"]
    assert field["encounters"] == [3_000_000, 3_000_001]


def test_the_text_gives_the_figures_of_the_json():
    command = ("arena", "duel", "--agents=random", "brute", "-n", 5)
    report, rows = json_of(*command), [line.split() for line in output_of(*command).splitlines()]
    rate, (low, high) = (report[key]["brute"]["random"] for key in ("win_rate", "win_interval"))
    assert f"brute random {rate:.1%} {low:.1%} to {high:.1%}".split() in rows
    assert ["brute", f"{report['rating']['brute']:.0f}"] in [row[:2] for row in rows]


def test_it_warns_of_what_is_not_simulated(tmp_path):
    party = [{"from": "knight", "at": [0, 0]}]
    foes = [{"from": "bandit", "at": [1, 0], "not_simulated": ["Dirty Trick"]}]
    brawl = {"ruleset": "cardenveil", "map": "..", "sides": {"party": party, "foes": foes}}
    (tmp_path / "brawl.json").write_text(json.dumps(brawl))
    assert "Bandit: Dirty Trick" in output_of("arena", tmp_path / "brawl.json", *PAIR, "-n", 1)


def test_a_bad_setting_of_an_agent_is_refused_in_french():
    run = estoc("arena", "duel", "--agents", "brute", "tactician+bold", "--lang", "fr")
    assert run.status == 2
    assert "un niveau de 0 à 1" in run.err


def test_the_report_speaks_french():
    text = output_of("arena", "duel", *PAIR, "-n", 1, "--lang", "fr")
    assert "2 combats par paire" in text
    assert "Contre" in text


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--agents brute random duel", "name a scenario, before --agents"),
        ("duel --agents brute,random", "with spaces"),
        ("--generate srd52 --generate srd52 -n 1", "given twice"),
        ("duel --agents brute", "two agents or more"),
        ("duel --agents brute brute", "named twice"),
        ("duel --agents brute randon", "'random'"),
        ("duel --agents brute random --balanced", "needs --generate"),
        ("--generate srd53 --agents brute random", "unknown ruleset"),
        ("--generate srd52 --balanced --referee brut --agents brute random", "'brute'"),
        ("duel --agents brute random -n 0", "--seeds"),
    ],
)
def test_bad_input_is_refused(words, cause):
    assert cause in refusal_of("arena", *words.split())
