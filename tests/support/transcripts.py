"""Fights boiled down to checksums. Run as a script, it prints them for the scenarios named."""

import hashlib
import json
import os
import sys

from estoc.agents import make_agent
from estoc.agents.encoding.encoder import Encoder
from estoc.rules import Battle, generate_scenario, load_scenario
from estoc.rules.kernel.decisions import battle as engine
from estoc.rules.loading.systems import adopt_systems, built_in, loaded
from support.feats import feats_scenario
from support.races import races_scenario
from support.totems import totems_scenario


def rulesets_to_check():
    plugin = os.environ.get("ESTOC_CONFORMANCE_PLUGIN")
    if not plugin:
        return [*built_in()]
    adopt_systems([plugin])
    return [each for each in loaded() if each not in built_in()]


def _narrows(ruleset):
    """Large creatures, a door, a corridor and a cliff."""
    gust = {"name": "Gust", "target": "enemy", "range": "6 cells", "effects": {"push": "2 cells"}}
    club = {"name": "Club", "to_hit": 6, "damage": "2d6"}
    small, large = {"hp": 25}, {"hp": 25, "size": 2}
    if ruleset != "cardenveil":
        small |= {"ac": 10, "attacks": [club], "powers": [gust]}
        large = small | {"size": "large"}
    party = [small | {"name": "Scout", "at": [0, 0]}, large | {"name": "Bear", "at": [0, 2]}]
    foes = [large | {"name": "Ogre", "at": [7, 0], "count": 2}]
    rows = ["44..#....", "44..+....", "44..###..", "44......."]
    return load_scenario({"ruleset": ruleset, "map": rows, "sides": {"party": party, "foes": foes}})


def _air(ruleset):
    """A flyer that grabs, a flying archer, a climber and a burrower, under a ceiling."""
    grip = {"inflict": "grappled" if ruleset == "srd52" else "prone"}
    claw = {"name": "Claw", "to_hit": 6, "damage": "2d6", "on_hit": grip}
    bow = {"name": "Bow", "to_hit": 5, "damage": "1d8", "range": "30/90 ft"}
    gust = {"name": "Gust", "area": "cone 15 ft", "effects": {"push": "10 ft"}, "uses": 2}
    party = [
        {"name": "Archer", "at": [0, 1], "fly": 30, "altitude": 10, "attacks": [bow]},
        {"name": "Spider", "at": [1, 1], "climb": 30, "traits": ["spider_climb"], "powers": [gust]},
    ]
    foes = [
        {"name": "Eagle", "at": [6, 1], "size": "large", "fly": 40},
        {"name": "Mole", "at": [8, 3], "burrow": 15, "altitude": "underground"},
    ]
    usual = {"hp": 20, "attacks": [claw]}
    sides = {"party": [usual | each for each in party], "foes": [usual | each for each in foes]}
    rows = "#########\n...*.....\n...33.w..\n...11.w.."
    porch = [{"from": [5, 1], "to": [5, 3], "ceiling": 15}]
    document = {"ruleset": ruleset, "map": rows, "ceiling": 35, "terrain": porch, "sides": sides}
    return load_scenario(document | {"round_limit": 8})


def scenario_named(name):
    """A bundled scenario, or `ruleset/seed` for a generated one. In `+fog`, anyone can hide."""
    if name.endswith("/feats"):
        return feats_scenario(name.removesuffix("/feats"))
    if "/races" in name:
        return races_scenario(int(name[-1]))
    if "/totems" in name:
        return totems_scenario(int(name[-1]))
    if name.endswith("/air"):
        return _air(name.removesuffix("/air"))
    if name.endswith("/narrows"):
        return _narrows(name.removesuffix("/narrows"))
    if name.endswith("+fog"):
        clear = scenario_named(name.removesuffix("+fog"))
        fog = {
            "from": [0, 0],
            "to": [clear.grid.width - 1, clear.grid.height - 1],
            "obscured": True,
        }
        terrain = [*clear.document.get("terrain", []), fog]
        return load_scenario(clear.document | {"terrain": terrain})
    ruleset, _, seed = name.partition("/")
    return generate_scenario(ruleset, seed=int(seed)) if seed else load_scenario(name)


def checksums(name, decisions=60):
    """Of the first observations of a random fight, and of a whole fight against a brute."""
    scenario, encoder, agent = scenario_named(name), Encoder(), make_agent("random", 1)
    battle, seen = Battle(scenario, seed=1), hashlib.sha256()
    while battle.decision is not None and battle.decisions < decisions:
        encoder.encode(battle, battle.decision)
        seen.update(bytes(encoder.options) + bytes(battle.numbers))
        # A C compiler may fuse a multiplication with an addition, which moves the last bit.
        seen.update(bytes(encoder.values))
        battle.choose(agent.choose(battle))
    battle = Battle(scenario, seed=2, events=True)
    battle.play(dict(zip(scenario.sides, [agent, make_agent("brute")], strict=True)))
    return [seen.hexdigest(), hashlib.sha256(repr(battle.events).encode()).hexdigest()]


if __name__ == "__main__":
    rulesets_to_check()
    fights = {name: checksums(name) for name in sys.argv[1:]}
    print(json.dumps({"engine": engine.__file__, "fights": fights}))
