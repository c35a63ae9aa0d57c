"""Small fights to record and to show."""

import json
import re

from estoc.experiments.simulate import Matchup
from estoc.rules import load_scenario

MARKUP = "<img src=x onerror=alert(1)>"
HOSTILE = {
    "name": "</title></script><script>alert(2)</script>",
    "description": "<!-- {{ 7 * 7 }} </template><b>bold</b>",
    "map": ".....\n.....",
    "sides": {
        "<i>us</i>": [
            {"name": MARKUP, "at": [0, 0], "hp": 20, "weapons": [{"name": "<u>", "die": "d8"}]}
        ],
        "[red]them": [{"name": "__proto__", "at": [3, 1], "hp": 20, "weapons": ["dagger"]}],
    },
    "gm": "[red]them",
}


def played(source, seed=1, agent="brute"):
    scenario = load_scenario(source)
    return Matchup(scenario, dict.fromkeys(scenario.sides, agent)).play(seed, events=True)


def hostile_file(folder):
    path = folder / "hostile.json"
    path.write_text(json.dumps(HOSTILE))
    return path


def views_in(path):
    pattern = r'<script type="application/json" id="view">(.*?)</script>'
    return [json.loads(text) for text in re.findall(pattern, path.read_text("utf-8"), re.DOTALL)]
