import copy
import itertools
import pickle
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from estoc.envs import LAYOUT, IllegalActionError, unpack
from estoc.rules import Battle, InputError, load_scenario
from support.arenas import arena, fighter, room
from support.episodes import combat, play_episode, random_action, slot_of

QUICK = arena([fighter("Alix", (0, 0), hp=12)], [fighter("Ogre", (1, 0), hp=12)], name="quick")


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"side": "foes", "opponent": "random", "render_mode": "ansi"},
        {"scenario": ["duel", "skirmish"], "encoding": "full", "shaping": 0.5},
        {"controls": ["Dragon"], "render_mode": "rgb_array"},
    ],
)
def test_gymnasium_accepts_it_without_a_warning(settings):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(combat(**settings).unwrapped)


def test_by_default_the_party_faces_the_dragon():
    env = combat()
    env.reset(seed=0)
    assert env.battle.decision.side == "party"
    assert "Dragon" in env.battle.roster()


@pytest.mark.parametrize("side", ["party", "foes"])
def test_the_reward_is_the_result_and_comes_last(side):
    env, results = combat(QUICK, side=side, opponent="random"), set()
    for seed in range(20):
        steps = play_episode(env, seed)
        result = {side: 1, None: 0}.get(env.battle.winner, -1)
        assert [step.reward for step in steps] == [0] * (len(steps) - 1) + [result]
        assert {step.side for step in steps} == {side}
        assert steps[-1].info["winner"] == env.battle.winner
        assert steps[-1].info["is_success"] == (result == 1)
        results.add(result)
    assert results >= {1, -1}


def test_a_draw_at_the_round_limit_terminates():
    walled = arena([fighter("A", (0, 0))], [fighter("B", (4, 0))], ["..#.."], round_limit=2)
    env = combat(walled)
    last = play_episode(env, 0)[-1]
    assert (last.reward, last.truncated, last.info["end_reason"]) == (0, False, "round_limit")
    assert np.flatnonzero(env.action_masks()).tolist() == [0]


def test_a_fight_lost_before_the_first_decision_still_counts():
    victim = fighter("Victim", (0, 0), hp=1, weapons=[], conditions=["paralysed"])
    env = combat(arena([victim], [fighter("Ogre", (1, 0))]))
    (step,) = play_episode(env, 0)
    assert (step.reward, step.action, step.info["winner"]) == (-1, 0, "foes")


def test_masks_agree_and_nothing_returned_is_reused():
    env, random = combat("skirmish"), np.random.default_rng(0)
    observation, info = env.reset(seed=0)
    for _ in range(40):
        kept = observation.copy(), info["action_mask"].copy()
        mask = env.action_masks()
        assert (mask.dtype, info["action_mask"].dtype) == (np.bool_, np.int8)
        assert np.array_equal(mask, info["action_mask"])
        legal, slot = unpack(observation)["options"][:, :2].T
        assert np.array_equal(np.flatnonzero(mask), slot[legal == 1] * 256)
        following, _, _, _, following_info = env.step(random_action(mask, random))
        assert np.array_equal(observation, kept[0])
        assert np.array_equal(info["action_mask"], kept[1])
        assert np.array_equal(mask, kept[1])
        observation, info = following, following_info


def test_unpack_keeps_a_batch_and_refuses_another_shape():
    observation, _ = combat().reset(seed=0)
    blocks = unpack(np.stack([observation] * 3))
    assert blocks["enemies"].shape == (3, 8, len(LAYOUT["enemies"].features))
    assert np.array_equal(np.concatenate([b[2].ravel() for b in blocks.values()]), observation)
    with pytest.raises(ValueError, match=r"not the shape \(5,\)"):
        unpack(np.zeros(5, np.float32))


@pytest.mark.parametrize("wrap", [int, np.int32, np.uint8, np.array])
def test_any_integer_is_an_action(wrap):
    env = combat("duel", illegal="raise")
    env.reset(seed=0)
    before = env.battle.decisions
    env.step(wrap(0))
    assert env.battle.decisions > before


def test_a_masked_action_is_replaced_by_the_lowest_legal_one():
    env = combat("skirmish")
    env.reset(seed=0)
    twin = copy.deepcopy(env)
    observation, *_, info = env.step(127)
    expected, *_, expected_info = twin.step(int(twin.action_masks().argmax()))
    assert np.array_equal(observation, expected)
    assert (info["illegal_action"], expected_info["illegal_action"]) == (True, False)


@pytest.mark.parametrize(
    ("action", "error"),
    [(127, IllegalActionError), (256, ValueError), (-1, ValueError), (0.0, TypeError)],
)
def test_a_refused_action_changes_nothing(action, error):
    env = combat("skirmish", illegal="raise")
    env.reset(seed=0)
    twin = copy.deepcopy(env)
    with pytest.raises(error):
        env.step(action)
    assert np.array_equal(env.step(0)[0], twin.step(0)[0])


def test_a_step_needs_a_fight_in_progress():
    env = combat(QUICK)
    for call in (lambda: env.step(0), env.action_masks, lambda: env.describe_action(0)):
        with pytest.raises(ResetNeeded):
            call()
    play_episode(env, 0)
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_every_action_has_words():
    env = combat(QUICK, side="foes")
    env.reset(seed=0)
    words = [env.describe_action(action) for action in range(256)]
    legal = [text for text, allowed in zip(words, env.action_masks(), strict=True) if allowed]
    assert sorted(legal) == sorted(option.text for option in env.battle.decision.options)
    assert sum(text.endswith(": not legal now") for text in words) == 256 - len(legal)
    assert {"End turn", "Attack (action)", "Parry (reaction): not legal now"} <= set(words)
    with pytest.raises(ValueError, match="no action 256"):
        env.describe_action(256)


def test_turning_pages_for_ever_is_impossible():
    far = arena([fighter("A", (0, 0))], [fighter("Ogre", (19, 19))], room(30, 30))
    env = combat(far, side="foes", encoding="full")
    env.reset(seed=0)
    env.step(slot_of(env, "Move"))
    assert env.describe_action(255) == "Next page"
    assert [env.step(255)[4]["illegal_action"] for _ in range(14)] == [False] * 13 + [True]
    assert env.battle.roster()["Ogre"].at != (19, 19)


def test_allies_are_left_to_their_script():
    class Idle:
        actors = set()  # noqa: RUF012

        def choose(self, battle):
            self.actors.add(battle.decision.actor)
            return 0

    party = [fighter("Éloi", (0, 0), hp=9), fighter("Alix", (0, 1), hp=9)]
    env = combat(arena(party, [fighter("Ogre", (5, 5))]), controls="eloi", allies=Idle())
    assert {step.actor for step in play_episode(env, 0)} == {"Éloi"}
    assert Idle.actors == {"Alix"}


def test_controls_give_the_side():
    steps = play_episode(combat(controls=["Dragon"]), 0)
    assert {(step.actor, step.side) for step in steps} == {("Dragon", "foes")}


def test_an_opponent_that_fails_ends_the_episode():
    class Broken:
        def choose(self, battle):
            return 10_000

    env = combat(QUICK, side="foes", opponent=Broken())
    env.reset(seed=0)
    with pytest.raises(ValueError, match="option 10000 is not offered"):
        env.step(0)
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_rulings_and_plugins_reach_every_scenario():
    loaded = []
    env = combat(["duel", QUICK], rulings={"parry_divisor": 3}, plugins=[loaded.append])
    for seed in range(4):
        env.reset(seed=seed)
        assert env.battle.scenario.rules.rulings["parry_divisor"] == 3
        assert env.battle.scenario.plugins == (loaded.append,)


def names_played(scenario, episodes, seed=0):
    env = combat(scenario)
    return [env.reset(seed=None if n else seed)[1]["scenario"] for n in range(episodes)]


def test_scenarios_come_from_a_path_a_list_an_iterator_or_a_function(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("map: '...'\nsides: {a: {name: A, at: [0, 0]}, b: {name: B, at: [2, 0]}}")
    assert names_played(path, 2) == ["mine", "mine"]
    assert set(names_played([path, QUICK], 20)) == {"mine", "quick"}
    assert names_played(itertools.cycle([path, QUICK]), 3) == ["mine", "quick", "mine"]

    def by_seed(seed):
        return QUICK.document | {"name": f"fight {seed}"}

    assert len(set(names_played(by_seed, 5))) == 5
    assert names_played(by_seed, 5) == names_played(by_seed, 5) != names_played(by_seed, 5, seed=1)
    with pytest.raises(InputError, match="no scenario left"):
        names_played((scenario for scenario in [QUICK]), 2)


def fight_seeds(seed, stream):
    env = combat(QUICK, stream=stream)
    return {env.reset(seed=None if n else seed)[1]["seed"] for n in range(10)}


def test_neighbouring_seeds_and_streams_share_no_fight():
    assert fight_seeds(1, 0) == fight_seeds(1, 0)
    assert len(fight_seeds(0, 0) | fight_seeds(1, 0) | fight_seeds(1, 1)) == 30


def test_the_reported_seed_is_the_battles():
    env = combat("skirmish", side="foes", events=True)
    _, info = env.reset(seed=3)
    assert env.battle.events == Battle(load_scenario("skirmish"), info["seed"], events=True).events


@pytest.mark.parametrize("copier", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_in_mid_fight_goes_on_alike(copier):
    env = combat("skirmish", opponent="random", shaping=1.0, encoding="full")
    random = np.random.default_rng(0)
    env.reset(seed=0)
    for _ in range(60):
        twin, action = copier(env), random_action(env.action_masks(), random)
        ours, theirs = env.step(action), twin.step(action)
        assert np.array_equal(ours[0], theirs[0])
        assert ours[1] == theirs[1]


def test_shaping_pays_for_the_change_in_the_lead():
    party, foes = [fighter("A", (0, 0), hp=40, current_hp=20)], [fighter("B", (1, 0), hp=30)]
    env, random = combat(arena(party, foes), shaping=0.5, gamma=0.9), np.random.default_rng(0)

    def potential():
        roster = env.battle.roster()
        return 0.5 * (roster["A"].hp / 40 - roster["B"].hp / 30)

    env.reset(seed=0)
    over = False
    while not over:
        before = potential()
        _, reward, over, _, info = env.step(random_action(env.action_masks(), random))
        gain = {"party": 1, "foes": -1}[info["winner"]] if over else 0.9 * potential()
        assert reward == pytest.approx(gain - before)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"scenario": "dragon-liar"}, "did you mean 'dragon-lair'"),
        ({"scenario": []}, "empty"),
        ({"scenario": 3}, "a scenario is a name"),
        ({"side": "foe"}, "unknown side 'foe'; did you mean 'foes'"),
        ({"controls": ["Dargon"]}, "did you mean 'Dragon'"),
        ({"controls": ["Dragon"], "side": "party"}, "Dragon is not on the side 'party'"),
        ({"controls": ["Dragon"], "scenario": ["dragon-lair", QUICK]}, "quick: unknown creature"),
        ({"controls": []}, "names no creature"),
        ({"opponent": "brutus"}, "did you mean 'brute'"),
        ({"encoding": "ful"}, "did you mean 'full'"),
        ({"illegal": "ignore"}, "choose from replace, raise"),
        ({"gamma": 1.5}, "gamma"),
        ({"shaping": float("nan")}, "shaping"),
        ({"stream": -1}, "stream"),
        ({"rulings": {"parry_diviser": 3}}, "did you mean 'parry_divisor'"),
    ],
)
def test_a_bad_setting_is_refused_at_once(settings, message):
    with pytest.raises(InputError, match=message):
        combat(**settings)


def test_gymnasiums_vector_environment_resets_on_the_next_step():
    envs = gymnasium.make_vec("estoc/Combat-v0", 2, "sync", scenario=QUICK, illegal="raise")
    _, info = envs.reset(seed=0)
    random, endings = np.random.default_rng(0), 0
    for _ in range(150):
        assert np.array_equal(info["action_mask"], envs.call("action_masks"))
        *_, over, _, info = envs.step([random_action(m, random) for m in info["action_mask"]])
        endings += over.sum()
    assert endings > 2
