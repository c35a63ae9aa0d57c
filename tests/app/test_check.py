from pathlib import Path

import pytest

from estoc.app.output import plain
from support.command import json_of, output_of, refusal_of

SCENARIO = """\
format: 1
ruleset: cardenveil
map: |
  ######
  #....#
  #....#
  ######
sides:
  party:
    - name: "[bold]Élo:smile:[/x]"
      at: [1, 1]
      stats: {force: 16, agilité: 12, esprit: 12, social: 12}
      weapons: [épée longue]
  foes:
    - name: Bandit
      at: [4, 2]
      hp: 40
      stats: {force: 10, agilité: 14, esprit: 8, social: 8}
      weapons: [dague]
"""


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "ambush.yaml"
    path.write_text(SCENARIO, encoding="utf-8")
    return path


def test_a_valid_file_is_summed_up(file):
    assert "is valid: cardenveil, 6 x 4 cells, 2 creatures." in output_of("check", file)
    creatures = json_of("check", file)["creatures"]
    assert [(each["hp"], each["at"]) for each in creatures] == [(60 + 5 * 16, [1, 1]), (40, [4, 2])]


@pytest.mark.parametrize("command", [("check",), ("simulate",)])
@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [("dague", "dagu", 19, "dagu"), ("hp:", "hpp:", 17, "hpp"), ("[4, 2]", "[5, 2]", 16, "wall")],
)
def test_a_fault_is_named_with_its_file_and_line(file, command, right, wrong, line, cause):
    file.write_text(SCENARIO.replace(right, wrong), encoding="utf-8")
    message = refusal_of(*command, file)
    assert f"ambush.yaml, line {line}" in message
    assert cause in message


@pytest.mark.parametrize("command", ["check", "simulate -n 1", "simulate --log 0"])
def test_a_name_is_never_read_as_markup(file, command):
    assert "[bold]Élo:smile:[/x]" in output_of(*command.split(), file)


def test_escape_sequences_never_reach_the_terminal():
    assert plain("a\x1b[2Jb\x9b\r\nc") == "a?[2Jb??\nc"


def test_its_json_describes_the_scenario_as_simulate_does():
    file = Path(__file__).parent.parent / "support" / "foreign" / "marsh.txt"
    checked = json_of("check", file, "--ruling", "overrun_provokes=yes")
    played = json_of(
        "simulate", file, "--ruling", "overrun_provokes=yes", "-n", 1, "--agent", "brute"
    )
    assert checked["not_simulated"]
    for key in ("scenario", "ruleset", "rulings", "not_simulated", "assumed"):
        assert checked[key] == played[key]
