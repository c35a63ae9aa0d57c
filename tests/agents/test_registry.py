import copy
import pickle
from collections import Counter

import numpy as np
import pytest
from scipy.stats import chisquare

from estoc.agents import make_agent
from estoc.agents.registry import AGENTS
from estoc.rules import Battle, InputError, load_scenario

PLAYERS = """
class First:
    def choose(self, battle):
        return 0

class Seeded(First):
    def __init__(self, seed):
        self.seed = seed

class Demanding(First):
    def __init__(self, depth):
        pass

ready = First()
number = 3

def factory(seed=None):
    return Seeded(seed)
"""


@pytest.fixture(autouse=True)
def _players(tmp_path, monkeypatch):
    (tmp_path / "my_players.py").write_text(PLAYERS)
    monkeypatch.syspath_prepend(tmp_path)


def choices(agent, count=60):
    battle, made = Battle(load_scenario("skirmish"), seed=1), []
    for _ in range(count):
        made.append(agent.choose(battle))
        battle.choose(made[-1])
    return made


@pytest.mark.parametrize("name", AGENTS)
def test_every_listed_agent_plays_a_fight_to_its_end(name):
    battle, agent = Battle(load_scenario("duel"), seed=1), make_agent(name, seed=1)
    battle.play({"party": agent, "foes": agent})
    assert battle.end_reason in ("defeat", "round_limit")
    with pytest.raises(ValueError, match="the fight is over"):
        agent.choose(battle)


def test_the_seed_fixes_a_random_agent():
    assert choices(make_agent("random", 3)) == choices(make_agent("Random", np.int64(3)))
    assert choices(make_agent("random", 3)) != choices(make_agent("random", 4))


@pytest.mark.parametrize("name", AGENTS)
@pytest.mark.parametrize("copier", [copy.deepcopy, lambda agent: pickle.loads(pickle.dumps(agent))])
def test_a_copy_goes_on_from_where_the_agent_was(name, copier):
    agent = make_agent(name, seed=5)
    choices(agent)
    assert choices(copier(agent)) == choices(agent)


@pytest.mark.parametrize("name", AGENTS)
def test_dice_are_rolled_fairly(name):
    battle = Battle(load_scenario("duel"), seed=1, manual_dice=True)
    assert battle.decision.kind == "roll"
    agent = make_agent(name, seed=1)
    faces = Counter(agent.choose(battle) for _ in range(4000))
    assert sorted(faces) == list(range(20))
    assert chisquare(list(faces.values())).pvalue > 0.001


def test_an_attribute_is_an_agent_or_makes_one():
    assert make_agent("my_players:ready") is make_agent("my_players:ready")
    assert choices(make_agent("my_players:First"), 3) == [0, 0, 0]
    assert make_agent("my_players:Seeded", seed=7).seed == 7
    assert make_agent("my_players:factory", seed=8).seed == 8


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("brut", "unknown agent 'brut'; did you mean 'brute'"),
        ("", "choose from random, brute"),
        ("my_players:Frist", "no attribute 'Frist'; did you mean 'First'"),
        ("my_playerz:First", "cannot be imported: No module named 'my_playerz'"),
        ("my_players:number", "has a choose"),
        ("my_players:Demanding", "no argument but `seed`.*depth"),
        ("my_players:", "module:attribute"),
        (".my_players:First", "module:attribute"),
    ],
)
def test_a_bad_name_is_explained(name, message):
    with pytest.raises(InputError, match=message):
        make_agent(name)


@pytest.mark.parametrize("name", ["tactician+reckless+protector", "tactician+novice+0.9"])
def test_a_setting_that_another_would_undo_is_refused(name):
    with pytest.raises(InputError, match="one skill and one personality"):
        make_agent(name)
