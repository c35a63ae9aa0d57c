import pickle
from random import Random

import pytest

from estoc.agents import make_agent
from estoc.rules import Battle, load_scenario
from estoc.rules.referee.corrections import (
    Uncorrectable,
    with_condition,
    with_hp,
    with_position,
    without_condition,
)

ONE_OF_EACH = ["skirmish", "srd52-ogres", "srd35-ford", "chroniques-ambush"]


def paused_on(kind, scenario, **settings):
    battle, agent = Battle(load_scenario(scenario), 1, events=True, **settings), make_agent("brute")
    while battle.decision.kind != kind:
        battle.choose(agent.choose(battle))
    return battle


def of_side(battle, side):
    return [name for name, each in battle.roster().items() if each.side == side]


def refusal(correct, *arguments):
    with pytest.raises(Uncorrectable) as caught:
        correct(*arguments)
    return caught.value.cause


@pytest.mark.parametrize("scenario", ONE_OF_EACH)
def test_hit_points_are_set_on_a_copy(scenario):
    battle = paused_on("turn", scenario)
    name, before = battle.decision.actor, battle.roster()
    corrected = with_hp(battle, name, 2)
    assert corrected.roster()[name].hp == 2
    assert battle.roster() == before
    assert [event.amount for event in corrected.events if event.kind == "correction"] == [2]


@pytest.mark.parametrize("scenario", ONE_OF_EACH)
def test_a_foe_at_zero_can_be_brought_back(scenario):
    battle = paused_on("turn", scenario)
    foe = next(name for name in of_side(battle, "foes") if name != battle.decision.actor)
    felled = with_hp(battle, foe, 0)
    # In SRD 3.5 a creature at exactly 0 is disabled, and still standing.
    state = felled.roster()[foe]
    assert state.status == "dead" or (scenario.startswith("srd35") and "disabled" in state.effects)
    state = with_hp(felled, foe, 3).roster()[foe]
    assert (state.status, state.hp) == ("standing", 3)


def test_felling_the_last_foe_ends_the_fight_at_once():
    battle = paused_on("turn", "dragon-lair")
    for name in of_side(battle, "foes"):
        if battle.roster()[name].status == "standing":
            battle = with_hp(battle, name, 0)
    assert (battle.decision, battle.winner) == (None, "party")


def test_a_condition_changes_the_options_until_it_is_removed():
    battle = paused_on("turn", "srd52-ogres")
    name = battle.decision.actor
    prone = with_condition(battle, name, "prone")
    assert "stand_up" in [option.verb for option in prone.decision.options]
    assert without_condition(prone, name, "prone").decision.options == battle.decision.options


def test_a_correction_inside_an_attack_outlives_the_answer_and_a_save():
    battle = paused_on("reaction", "skirmish")
    while battle.decision.trigger != "damage_roll":
        battle.choose(make_agent("brute").choose(battle))
    decision = battle.decision
    bystander = next(name for name in of_side(battle, decision.side) if name != decision.actor)
    corrected = pickle.loads(pickle.dumps(with_hp(battle, bystander, 7)))
    assert corrected.decision.options == decision.options
    corrected.choose(0)
    assert corrected.roster()[bystander].hp == 7


def test_what_cannot_be_is_refused():
    battle = paused_on("turn", "srd52-ogres")
    first, second = of_side(battle, "party")[:2]
    assert refusal(with_hp, battle, first, 10_000) == "hp_out_of_range"
    assert refusal(with_hp, battle, "Nobody", 1) == "unknown_creature"
    assert refusal(with_position, battle, first, (-1, 500)) == "no_room"
    assert refusal(with_position, battle, first, battle.roster()[second].at) == "occupied"
    assert refusal(with_condition, battle, first, "readied") == "unknown_condition"
    assert refusal(without_condition, battle, first, "prone") == "not_held"
    aiming = paused_on("destination", "srd52-ogres")
    assert refusal(with_hp, aiming, first, 1) == "choice_under_way"


def any_correction(battle, random):
    state = random.choice(list(battle.roster().values()))
    conditions = [kind.rule.id for kind in battle.rules.imposable()]
    name = random.choice([state.name, battle.decision.actor])
    near = (state.at[0] + random.randint(-2, 2), state.at[1] + random.randint(-2, 2))
    return random.choice(
        [
            lambda: with_hp(battle, name, random.choice([0, 1, 5, 5, 9])),
            lambda: with_position(battle, name, near),
            lambda: with_condition(battle, name, random.choice(conditions), None, 1),
            lambda: without_condition(battle, state.name, random.choice([*state.effects, ""])),
        ]
    )()


def play_with_corrections(scenario, seed, steps):
    battle = Battle(load_scenario(scenario), seed, events=True, manual_dice=seed % 2 == 1)
    random, agent, made = Random(seed), make_agent("brute", seed), 0
    for _ in range(steps):
        if battle.decision is None:
            break
        if random.random() < 0.25:
            try:
                battle = any_correction(battle, random)
            except Uncorrectable:
                continue
            made += 1
            again = battle.clone()
            again.resume(None)
            assert (again.roster(), again.events) == (battle.roster(), battle.events)
        elif random.random() < 0.5:
            battle.choose(random.randrange(len(battle.decision.codes)))
        else:
            battle.choose(agent.choose(battle))
    assert sum(event.kind == "correction" for event in battle.events) == made > 0


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("scenario", ONE_OF_EACH)
def test_a_fight_goes_on_after_any_corrections(scenario, seed):
    play_with_corrections(scenario, seed, 200)
