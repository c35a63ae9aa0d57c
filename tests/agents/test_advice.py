from pathlib import Path

import pytest

from estoc.agents import advise, make_agent
from estoc.agents.advice.advising import pooled
from estoc.agents.advice.plans import Planner, Step, _statuses, is_padded
from estoc.agents.search.lines import Line
from estoc.agents.search.worlds import Worlds
from estoc.rules import Battle, InputError, generate_scenario, load_scenario
from estoc.rules.loading.library import RULESETS

PUZZLES = Path(__file__).parents[2] / "examples" / "puzzles"


def puzzle(name, **options):
    return Battle(load_scenario(PUZZLES / f"{name}.yaml"), **options)


def test_chances_agree_with_the_arithmetic_of_a_puzzle():
    """0.8 and 0.5 less a Précipitation's failures, 0.5 x (1 - 0.2 x 0.2) = 0.48."""
    best, second, *_ = advise(puzzle("cardenveil-strike-first"), rollouts=600).plans
    assert [option.verb for option in best.options] == ["intervention", "ability"]
    assert best.interval[0] < 0.8 < best.interval[1] < best.interval[0] + 0.25
    assert second.options[0].verb == "precipitation"
    assert second.interval[0] < 0.48 < second.interval[1]


def test_choosing_among_equal_plans_does_not_flatter_the_first():
    """Any of eight blows wins by a d20 of 11 or more: one time in two."""
    posts = [(x, y) for x in range(3) for y in range(3) if (x, y) != (1, 1)]
    attack = {"name": "Club", "to_hit": 0, "damage": "90 magical"}
    data = {
        "ruleset": "chroniques",
        "map": "...\n...\n...",
        "sides": {
            "party": [{"name": "Hero", "at": [1, 1], "hp": 9, "attacks": [attack]}],
            "foes": [{"name": f"Post {x}{y}", "at": [x, y], "hp": 1, "ac": 11} for x, y in posts],
        },
        "objectives": [{"side": "foes", "protect": [f"Post {x}{y}" for x, y in posts]}]
        + [{"side": "foes", "survive": 1}],
        "now": {"turn": "Hero", "played": [f"Post {x}{y}" for x, y in posts]},
    }
    battle = Battle(load_scenario(data))
    firsts = [advise(battle, rollouts=60, seed=seed).plans[0] for seed in range(20)]
    assert sum(plan.win_chance for plan in firsts) / 20 == pytest.approx(0.5, abs=0.06)
    assert sum(plan.interval[0] <= 0.5 <= plan.interval[1] for plan in firsts) >= 18


def test_a_plan_covers_the_whole_turn_and_says_what_its_first_choice_is():
    battle = puzzle("srd52-disengage")
    best = advise(battle, rollouts=400).plans[0]
    assert best.steps == ("Disengage (action)", "Move -> [7, 0]")
    assert battle.decision.options[best.first].verb == "disengage"


def test_a_reaction_is_advised_with_its_reason():
    advice = advise(puzzle("srd52-shield"), rollouts=100)
    assert (advice.actor, advice.kind) == ("Ysolde", "reaction")
    assert [plan.steps for plan in advice.plans] == [("Shield (reaction)",), ("Let it pass",)]
    assert "Ysolde falls this turn 100% of the time, against 0%" in advice.plans[1].reason
    french = advise(puzzle("srd52-shield"), rollouts=100, language="fr")
    assert french.plans[0].steps == ("Bouclier (réaction)",)
    assert french.plans[0].win_chance == advice.plans[0].win_chance


def test_steps_that_change_nothing_make_no_other_plan():
    plans = advise(puzzle("srd52-lethal-blow"), rollouts=400).plans
    assert plans[0].steps == ("Magic Missile -> Ogre (action)",)
    assert not any("Magic Missile" in step for plan in plans[1:] for step in plan.steps)


def test_an_unlikely_intervention_still_says_what_it_is_for(tmp_path):
    """It must exceed 16 on a d20: one time in five."""
    text = (PUZZLES / "cardenveil-strike-first.yaml").read_text("utf-8")
    (tmp_path / "slow.yaml").write_text(text.replace("{Warlock: 4}", "{Warlock: 16}"), "utf-8")
    battle = Battle(load_scenario(tmp_path / "slow.yaml"))
    for seed in range(4):
        steps = [plan.steps for plan in advise(battle, rollouts=100, seed=seed).plans]
        assert ("Intervention", "Smite -> Warlock (action)") in steps
        assert ("Intervention",) not in steps


def test_who_goes_next_is_advised_with_that_creatures_turn():
    smite = {"name": "Smite", "range": 10, "effects": [{"damage": "10 arcane"}]}
    party = [{"name": "Aude", "at": [0, 0]}, {"name": "Brune", "at": [1, 0], "abilities": [smite]}]
    data = {
        "map": "..........",
        "sides": {"party": party, "foes": [{"name": "Warlock", "at": [9, 0], "hp": 9}]},
        "now": {"played": ["Warlock"]},
    }
    plans = advise(Battle(load_scenario(data)), rollouts=100).plans
    assert ("Next to play -> Brune", "Smite -> Warlock (action)") in [plan.steps for plan in plans]


def healing_under_a_club():
    """Ana's way to Tor provokes. Unless the ogre hits her, only Tor is there to be healed."""
    party = [
        {"from": "fighter", "name": "Tor", "at": [6, 1], "current_hp": -1},
        {"from": "cleric", "name": "Ana", "at": [3, 1]},
    ]
    sides = {"party": party, "foes": [{"from": "ogre", "at": [7, 1]}]}
    data = {"ruleset": "srd35", "map": "..........\n" * 4, "sides": sides}
    return Battle(load_scenario(data | {"now": {"round": 3, "turn": "Ana"}}))


def course_of(battle, *steps):
    """Each step is the parts of the option to take, at each of its stages."""
    course = []
    for stages in steps:
        before, codes = battle.clone(), []
        for parts in stages:
            options = [each._asdict().items() >= parts.items() for each in battle.decision.options]
            codes.append(battle.decision.codes[options.index(True)])
            battle.choose(options.index(True))
        course.append(Step(Line(tuple(codes)), before, _statuses(before)))
        while battle.decision.actor != "Ana":
            battle.choose(make_agent("brute").choose(battle))
    return tuple(course)


def test_a_plan_is_followed_where_one_of_its_stages_is_not_asked():
    battle = healing_under_a_club()
    planner = Planner(Worlds(battle, 0))
    battle.script_dice([19, 1, 1])
    course = course_of(
        battle,
        [{"verb": "move"}, {"cell": (6, 0)}],
        [{"item": "Cure light wounds"}, {}, {"target": "Tor"}],
        [{"verb": "drop_prone"}],
    )
    unhurt = 0
    for world in range(8):
        rollout = planner.worlds.rollout(world)
        planner.follow(course, rollout)
        ana = rollout.roster()["Ana"]
        assert "prone" in ana.effects
        unhurt += ana.damage_taken == 0
    assert unhurt
    assert is_padded(course, course[:2])
    assert not is_padded(course, course[:1])


def test_a_better_plan_is_not_shown_again_with_a_useless_step():
    plans = advise(healing_under_a_club(), rollouts=300).plans
    assert (*plans[0].steps, "Drop prone") not in [plan.steps for plan in plans]


@pytest.mark.parametrize("manual_dice", [False, True])
@pytest.mark.parametrize("ruleset", RULESETS)
def test_any_decision_of_a_fight_can_be_advised(ruleset, manual_dice):
    battle = Battle(generate_scenario(ruleset, seed=2), 1, events=True, manual_dice=manual_dice)
    player, kinds = make_agent("brute"), {"roll"}
    while battle.decision and (battle.round < 3 or "destination" not in kinds):
        decision = battle.decision
        if decision.kind not in kinds:
            kinds.add(decision.kind)
            before = (battle.roster(), list(battle.events))
            advice = advise(battle, rollouts=12, plans=2)
            assert battle.decision is decision
            assert (battle.roster(), battle.events) == before
            assert len({plan.steps for plan in advice.plans}) == len(advice.plans) > 0
            for plan in advice.plans:
                assert decision.options[plan.first].verb == plan.options[0].verb
                assert 0 <= plan.interval[0] <= plan.win_chance <= plan.interval[1] <= 1
        battle.choose(player.choose(battle))
    assert {"turn", "destination"} <= kinds


def test_a_budget_in_rollouts_is_reproducible_whatever_dice_the_battle_holds():
    first, second = (puzzle("srd52-shield", seed=seed) for seed in (1, 2))
    assert advise(first, rollouts=60, seed=3) == advise(second, rollouts=60, seed=3)
    assert advise(first, rollouts=60, seed=3) != advise(first, rollouts=60, seed=4)


def test_a_budget_too_small_for_one_fight_claims_nothing():
    advice = advise(puzzle("srd52-shield"), rollouts=1)
    assert (advice.fights, advice.plans[0].interval) == (0, (0, 1))
    assert "Too few fights" in advice.plans[0].reason


def test_rates_out_of_order_are_pooled():
    assert pooled([0.5, 0.7, 0.3, 0.1, 0.2]) == pytest.approx([0.6, 0.6, 0.3, 0.15, 0.15])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rollouts": 0}, "rollouts must be from 1"),
        ({"milliseconds": float("nan")}, "milliseconds must be from 1"),
        ({"plans": 11}, "plans must be from 1 to 10"),
        ({"language": "de"}, "en or fr"),
    ],
)
def test_bad_arguments_are_refused(options, message):
    with pytest.raises(InputError, match=message):
        advise(puzzle("srd52-shield"), **options)


def test_a_die_takes_no_advice():
    with pytest.raises(InputError, match="has a die to roll"):
        advise(Battle(load_scenario("duel"), manual_dice=True))
