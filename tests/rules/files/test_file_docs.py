"""The manual's examples load, and it names every key and all the bundled content."""

import re
from pathlib import Path

import pytest
import yaml

from estoc.rules import Battle, load_scenario
from estoc.rules.cardenveil.files import schema
from estoc.rules.loading.content import bundled_definitions, scenario_paths
from estoc.rules.loading.data.entries import Entry
from support.scenario_files import document, play_on

DOCS = Path(__file__).parents[3] / "docs"
FORMATS = "".join((DOCS / page).read_text("utf-8") for page in ("scenarios.md", "abilities.md"))
EXAMPLES = re.findall(r"```yaml\n(.*?)```", FORMATS, re.DOTALL)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda text: " ".join(text.split()[:2]))
def test_an_example_loads_and_plays(example):
    keys = yaml.safe_load(example)
    hero = {"from": next(iter(keys.get("creatures", [None])))}
    foe = {"abilities": list(keys.get("abilities", [])), "weapons": list(keys.get("weapons", []))}
    scenario = load_scenario(document(hero, foe) | keys)
    assert play_on(Battle(scenario), 80).decisions > 0


def test_every_key_is_documented():
    entries = [each for each in vars(schema).values() if isinstance(each, type)]
    keys = {key for each in entries if issubclass(each, Entry) for key in each.model_fields}
    assert {key for key in keys - {"node"} if f"`{key.rstrip('_')}" not in FORMATS} == set()


def test_all_content_is_listed():
    page = (DOCS / "content.md").read_text("utf-8")
    names = [*scenario_paths("cardenveil")]
    for kind in ("creatures", "abilities"):
        names += bundled_definitions("cardenveil", kind)
    assert [name for name in names if f"`{name}`" not in page] == []
