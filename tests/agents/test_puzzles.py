"""Positions with one best answer. Each file proves its own in a comment."""

from pathlib import Path

import pytest

from estoc.agents import make_agent
from estoc.rules import Battle, load_scenario

PUZZLES = Path(__file__).parents[2] / "examples" / "puzzles"

# What the creature must choose before the turn ends, in this order: parts of an `Option`.
ANSWERS = {
    "cardenveil-break-the-stun": [
        {"verb": "deferred_rupture", "payer": "bonus_action"},
        {"item": "Breath"},
    ],
    "cardenveil-keep-the-action": [{"verb": "pass"}],
    "cardenveil-parry-for-life": [{"verb": "parry"}],
    "cardenveil-spare-the-captive": [{"item": "Hailstorm", "cell": {(10, 2), (10, 3), (10, 4)}}],
    "cardenveil-strike-first": [{"verb": "intervention"}],
    "chroniques-change-weapon": [{"verb": "change_weapon"}, {"verb": "attack"}],
    "chroniques-two-weapons": [{"verb": "two_weapons"}],
    "srd35-flank": [{"cell": {(4, 1)}}, {"verb": "attack"}],
    "srd35-step-back": [
        {"verb": "five_foot_step", "cell": {(1, 0), (1, 1), (1, 2)}},
        {"item": "Dart"},
    ],
    "srd52-disengage": [{"verb": "disengage"}, {"verb": "move", "cell": {(7, 0)}}],
    "srd52-fireball": [{"item": "Fireball", "cell": {(x, y) for x in (15, 16) for y in range(3)}}],
    "srd52-lethal-blow": [{"item": "Magic Missile"}],
    "srd52-raise-the-fallen": [{"item": "Healing Word", "target": "Brand"}],
    "srd52-shield": [{"item": "Shield"}],
    "srd52-the-one-yet-to-play": [{"item": "Zap", "target": "Adept"}],
}
_CHANCY = ("parry-for-life", "strike-first", "two-weapons", "flank", "shield")
CERTAIN = [puzzle for puzzle in ANSWERS if not puzzle.endswith(_CHANCY)]


def choices(puzzle, agent, seed):
    """Those of the creature that is asked first, until a new turn starts."""
    battle = Battle(load_scenario(PUZZLES / f"{puzzle}.yaml"), seed)
    solver, opponent = make_agent(agent, seed), make_agent("tactician")
    actor, turns, made = battle.decision.actor, battle.turns, []
    while battle.decision is not None and battle.turns == turns:
        is_solver = battle.decision.actor == actor
        index = (solver if is_solver else opponent).choose(battle)
        made += [battle.decision.options[index]] if is_solver else []
        battle.choose(index)
    return made


def fits(option, parts):
    return all(
        getattr(option, part) in (wanted if isinstance(wanted, set) else {wanted})
        for part, wanted in parts.items()
    )


def solves(made, answer):
    left = iter(made)
    return all(any(fits(option, parts) for option in left) for parts in answer)


def test_every_puzzle_has_an_answer():
    assert sorted(path.stem for path in PUZZLES.glob("*.yaml")) == sorted(ANSWERS)


@pytest.mark.parametrize("puzzle", ANSWERS)
def test_search_solves_it_at_its_default_budget(puzzle):
    for seed in range(5):
        made = choices(puzzle, "search", seed)
        assert solves(made, ANSWERS[puzzle]), [option.text for option in made]


@pytest.mark.parametrize("puzzle", CERTAIN)
def test_an_answer_proved_certain_wins_whatever_the_dice(puzzle):
    scenario = load_scenario(PUZZLES / f"{puzzle}.yaml")
    for seed in range(5):
        battle = Battle(scenario, seed)
        side = battle.decision.side
        agents = dict.fromkeys(scenario.sides, make_agent("tactician"))
        battle.play(agents | {side: make_agent("search", seed)})
        assert battle.winner == side


def test_plain_play_does_not_solve_them():
    solved = [name for name in ANSWERS if solves(choices(name, "brute", 0), ANSWERS[name])]
    assert len(solved) < len(ANSWERS) / 2
