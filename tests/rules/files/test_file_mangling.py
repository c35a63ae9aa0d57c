"""However a scenario is spoiled, it plays or is refused with one message."""

import copy
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from estoc.rules import Battle, InputError, generate_scenario, load_scenario
from estoc.rules.loading.library import RULESETS
from support.scenario_files import FIXTURES, play_on, written

SEEDED = settings(derandomize=True, deadline=None, max_examples=300, database=None)
BYTES = (FIXTURES / "scenario-format-1.yaml").read_bytes()
ODDITIES = [None, True, False, 0, -1, 1, 3, 200, 2**63, 1.5, float("nan"), "", "?", "1d0", "50 %"]
ODDITIES += [[], {}, [[]], [None], {"from": None}, {"name": []}, "self", "aura", "leap", "\ud800"]


@cache
def documents(ruleset):
    if ruleset == "cardenveil":
        names = ("lich-crypt", "collapsing-mine", "sea-cave")
        return [load_scenario(name).document for name in names]
    return [generate_scenario(ruleset, seed=seed).document for seed in range(6)]


def places(data):
    for key in range(len(data)) if isinstance(data, list) else data:
        yield data, key
        if isinstance(data[key], list | dict):
            yield from places(data[key])


def plays_or_is_refused(source):
    try:
        scenario = load_scenario(source)
    except InputError as error:
        return "\n" not in str(error)
    play_on(Battle(scenario), 25)
    return load_scenario(scenario.document).document == scenario.document


@pytest.mark.parametrize("ruleset", RULESETS)
@settings(SEEDED, max_examples=120)
@given(random=st.randoms(use_true_random=True))
def test_spoiled_values(ruleset, random):
    data = copy.deepcopy(random.choice(documents(ruleset)))
    spots = list(places(data))
    (holder, key), (donor, other) = random.choice(spots), random.choice(spots)
    value = copy.deepcopy(random.choice([random.choice(ODDITIES), donor[other]]))
    if isinstance(holder, dict) and isinstance(donor, dict) and random.random() < 0.4:
        key = other
    holder[key] = value
    assert plays_or_is_refused(data)


@SEEDED
@given(start=st.integers(0, len(BYTES)), length=st.integers(0, 12), insert=st.binary(max_size=3))
def test_spoiled_bytes(tmp_path_factory, start, length, insert):
    data = BYTES[:start] + insert + BYTES[start + length :]
    assert plays_or_is_refused(written(tmp_path_factory.getbasetemp(), data, "spoiled.yaml"))
