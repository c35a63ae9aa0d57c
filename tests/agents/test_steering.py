from estoc.agents import make_agent
from estoc.agents.scripted.steering import Habitual, Log, Steered
from estoc.experiments.exploits.lab import labels_for, uses_in
from estoc.rules import Battle, load_scenario

DUEL = load_scenario("duel")


def steered(favoured=(), banned=(), period=1, evasive=False, player=None, seed=3):
    """The party is steered; the foes are a plain brute."""
    battle, log = Battle(DUEL, seed, events=True), Log(labels_for(DUEL))
    party = Steered(player or make_agent("brute"), log, favoured, banned, 1, period, evasive)
    battle.play({"party": party, "foes": make_agent("brute")})
    return battle, uses_in(log, DUEL)


def rounds_of(battle, rule):
    acts = [each for each in battle.events if each.kind in ("declare", "react")]
    return [each.round for each in acts if (each.actor, each.rule) == ("Brune", rule)]


def test_without_leanings_it_plays_as_its_player_and_counts_its_choices():
    plain = Battle(DUEL, 3, events=True)
    plain.play({side: make_agent("brute") for side in DUEL.sides})
    battle, uses = steered()
    assert battle.events == plain.events
    assert uses[0, "parry"] == len(rounds_of(plain, "parry")) > 0


def test_a_banned_option_is_never_taken():
    assert rounds_of(steered(banned=("parry",))[0], "parry") == []


def test_a_favoured_option_is_taken_in_one_round_of_each_period():
    battle, _ = steered(favoured=("dodge",), banned=("parry",), period=2)
    assert rounds_of(battle, "dodge")[:2] == [1, 3]


def test_an_evasive_creature_runs_after_it_strikes():
    battle, _ = steered(evasive=True)
    assert len(rounds_of(battle, "move")) > len(rounds_of(steered()[0], "move")) + 2


def test_habits_differ_by_seed_and_not_by_fight():
    first, again, other = (steered(player=Habitual(seed))[0].events for seed in (1, 1, 2))
    assert first == again != other
