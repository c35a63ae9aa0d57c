"""Each rule and ruling has a test named after it, in the function's name or as a parameter's id."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from estoc.rules.d20.ruleset import SHARED
from estoc.rules.loading.library import RULESETS, catalog_of
from estoc.rules.loading.systems import system

HERE = Path(__file__).parent


def names_in(test_id, known):
    """The longest known name that starts the function's name, and any among the parameters."""
    function, _, parameters = test_id.removeprefix("test_").removesuffix("]").partition("[")
    prefixes = [name for name in known if f"{function}_".startswith(f"{name}_")]
    return {max(prefixes, key=len, default=None), *parameters.split("-")} & known


@pytest.fixture(scope="module")
def collected():
    # Collected apart, so that the answer does not depend on which tests this run selected.
    command = [sys.executable, "-m", "pytest", "--collect-only", "-q", "-p", "no:cacheprovider"]
    folders = [HERE / ruleset for ruleset in RULESETS]
    run = subprocess.run([*command, *folders], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_rule_and_ruling_is_tested(ruleset, collected):
    """What the d20 engine brings to a ruleset is tested with that engine."""
    catalog = catalog_of(ruleset)
    known = {*catalog.rules, *catalog.rulings}
    test_ids = re.findall(rf"\b{ruleset}[/\\][\w/\\]+\.py::(test_.*)", collected)
    tested = {name for test_id in test_ids for name in names_in(test_id, known)}
    inherited = set(SHARED.rules) if "d20" in system(ruleset).reader_class.built_on else set()
    assert sorted(known - tested - inherited) == []


def test_a_longer_name_does_not_stand_for_a_shorter_one():
    assert names_in("test_light_fire_shoots[dagger-3]", {"light", "light_fire", "dagger"}) == {
        "light_fire",
        "dagger",
    }
