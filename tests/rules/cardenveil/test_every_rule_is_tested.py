"""Each rule and ruling has a test named after it, in the function's name or as a parameter's id."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from estoc.rules.files.library import catalog_of

HERE = Path(__file__).parent
CATALOG = catalog_of("cardenveil")


def names_in(test_id, known):
    """The longest known name that starts the function's name, and any among the parameters."""
    function, _, parameters = test_id.removeprefix("test_").removesuffix("]").partition("[")
    prefixes = [name for name in known if f"{function}_".startswith(f"{name}_")]
    return {max(prefixes, key=len, default=None), *parameters.split("-")} & known


@pytest.fixture(scope="module")
def tested():
    # Collected apart, so that the answer does not depend on which tests this run selected.
    command = [sys.executable, "-m", "pytest", "--collect-only", "-q", "-p", "no:cacheprovider"]
    run = subprocess.run([*command, HERE], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
    known = {*CATALOG.rules, *CATALOG.rulings}
    test_ids = re.findall(r"::(test_.*)", run.stdout)
    return {name for test_id in test_ids for name in names_in(test_id, known)}


def test_every_rule_is_tested(tested):
    assert sorted(set(CATALOG.rules) - tested) == []


def test_every_ruling_is_tested(tested):
    assert sorted(set(CATALOG.rulings) - tested) == []


def test_a_longer_name_does_not_stand_for_a_shorter_one():
    assert names_in("test_light_fire_shoots[dagger-3]", {"light", "light_fire", "dagger"}) == {
        "light_fire",
        "dagger",
    }
