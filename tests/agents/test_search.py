import copy
import pickle
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from estoc.agents import make_agent
from estoc.agents.search.agent import Search
from estoc.agents.search.lines import lines
from estoc.agents.search.race import race
from estoc.agents.search.value import chance
from estoc.agents.search.worlds import Budget
from estoc.rules import Battle, InputError, generate_scenario, load_scenario
from estoc.rules.loading.library import RULESETS
from support.tampering import tampered_now

PUZZLES = Path(__file__).parents[2] / "examples" / "puzzles"


def choices(battle, agent, count):
    made = []
    while battle.decision is not None and len(made) < count:
        made.append(agent.choose(battle))
        battle.choose(made[-1])
    return made


@pytest.mark.parametrize("ruleset", RULESETS)
def test_seated_or_asked_it_plays_the_same_fight(ruleset):
    scenario = generate_scenario(ruleset, seed=2)
    scenario = load_scenario(scenario.document | {"round_limit": 1})
    seated, asked = Battle(scenario, 1, events=True), Battle(scenario, 1, events=True)
    seated.play(dict.fromkeys(scenario.sides, make_agent("search+8", 3)))
    choices(asked, make_agent("search+8", 3), 10_000)
    assert seated.end_reason is not None
    assert seated.events == asked.events


def test_it_answers_a_boss_s_decisions_and_dice_rolled_by_hand():
    battle, kinds = Battle(load_scenario("dragon-lair"), 1, manual_dice=True), set()
    agent = make_agent("search+4")
    while battle.round < 3 and battle.decision:
        kinds.add(battle.decision.kind)
        battle.choose(agent.choose(battle))
    assert {"turn", "reaction", "special", "order", "target", "destination", "roll"} <= kinds


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
def test_a_copy_made_halfway_through_an_action_finishes_it(twin_of):
    battle = Battle(load_scenario(PUZZLES / "cardenveil-spare-the-captive.yaml"))
    agent = make_agent("search", 1)
    battle.choose(agent.choose(battle))
    assert battle.decision.kind == "area"
    assert battle.decision.options[twin_of(agent).choose(battle)].cell[0] == 10


def test_neither_secrets_nor_the_dice_to_come_change_its_choice():
    battle, random = Battle(load_scenario("skirmish"), 2), Random(0)
    player = make_agent("tactician")
    for _ in range(12):
        twin = tampered_now(battle, random)
        twin.script_dice([1] * 50)
        assert make_agent("search+24").choose(twin) == make_agent("search+24").choose(battle)
        choices(battle, player, 5)


def test_with_no_rollout_to_spare_it_is_its_guide():
    played = [
        choices(Battle(load_scenario("skirmish"), 4), make_agent(name), 150)
        for name in ("search+1", "tactician")
    ]
    assert played[0] == played[1]


def test_the_learned_policy_can_be_its_guide():
    battle = Battle(load_scenario("skirmish"), 4)
    idle, learned = make_agent("search+learned+1"), make_agent("learned")
    for _ in range(40):
        scores, chosen = learned.scores(battle, battle.decision), idle.choose(battle)
        assert scores[chosen] == max(scores)
        battle.choose(chosen)
    agent = pickle.loads(pickle.dumps(make_agent("search+learned")))
    battle = Battle(load_scenario(PUZZLES / "cardenveil-parry-for-life.yaml"))
    assert battle.decision.options[agent.choose(battle)].verb == "parry"


class Backwards:
    """A guide that likes nothing better than to pass."""

    def scores(self, battle, decision):
        return [-index for index in range(len(decision.options))]


def test_it_leaves_a_poor_guide_on_evidence():
    battle = Battle(load_scenario(PUZZLES / "srd52-shield.yaml"))
    assert Search(rollouts=1, guide=Backwards()).choose(battle) == 0
    assert battle.decision.options[Search(guide=Backwards()).choose(battle)].item == "Shield"


def test_lines_are_whole_actions_and_all_differ():
    battle = Battle(load_scenario(PUZZLES / "srd52-the-one-yet-to-play.yaml"))
    found = list(islice(lines(battle.fork(), make_agent("tactician")), 12))
    assert len({line.codes for line in found}) == 12
    for line in found:
        twin = battle.clone()
        for code in line.codes:
            twin.choose(list(twin.decision.codes).index(code))
        assert twin.decision is None or twin.decision.kind == "turn"


def raced(means, noise, seed, rollouts=200):
    """Each world is worth up to 0.5 more or less to all; `noise` is each entrant's own."""
    random, budget, luck = Random(seed), Budget(rollouts, None), {}

    def outcome(entrant, world):
        budget.played += 1
        shared = luck.setdefault(world, random.uniform(-0.5, 0.5))
        return means[entrant] + shared + random.gauss(0, noise)

    winner = race(range(len(means)), outcome, budget)[0]
    assert budget.played <= rollouts + 2
    return winner, budget.played


def test_a_race_finds_a_small_gain_under_shared_luck():
    assert {raced([0.5, 0.45, 0.53, 0.4, 0.49], 0.01, seed)[0] for seed in range(20)} == {2}


def test_a_race_seldom_leaves_the_incumbent_for_a_lucky_rival():
    winners = [raced([0.5, 0.45, 0.45, 0.45, 0.45], 0.1, seed)[0] for seed in range(100)]
    assert winners.count(0) >= 90


def test_a_race_stops_early_when_the_answer_is_obvious():
    winner, played = raced([0.5, 0.1, 0.2], 0.0, 0, rollouts=1000)
    assert winner == 0
    assert played <= 20


@pytest.mark.parametrize("ruleset", RULESETS)
def test_wounds_lower_a_side_s_chance(ruleset):
    data = generate_scenario(ruleset, seed=2).document | {"objectives": []}

    def party_s_chance(share):
        party = [hero | {"current_hp": share} for hero in data["sides"]["party"]]
        battle = Battle(load_scenario(data | {"sides": data["sides"] | {"party": party}}))
        assert chance(battle, 0) + chance(battle, 1) == pytest.approx(1)
        return chance(battle, 0)

    assert party_s_chance("20 %") < party_s_chance("60 %") < party_s_chance("100 %")


def test_settings():
    budgets = [make_agent(name) for name in ("search+200", "search+50ms")]
    assert [(each.rollouts, each.milliseconds) for each in budgets] == [(200, None), (None, 50)]
    battle = Battle(load_scenario("duel"))
    assert make_agent("search+1ms").choose(battle) in range(len(battle.decision.options))


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("search+0", "a budget is from 1"),
        ("search+deep", "unknown setting 'deep'"),
        ("search+20+50ms", "one budget"),
    ],
)
def test_bad_settings_are_refused(name, message):
    with pytest.raises(InputError, match=message):
        make_agent(name)
