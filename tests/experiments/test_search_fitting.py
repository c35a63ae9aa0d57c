import subprocess
import sys


def test_help_is_not_taken_for_a_ruleset():
    command = [sys.executable, "-m", "estoc.experiments.search_fitting", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "Rewrites the weights" in done.stdout
