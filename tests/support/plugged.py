"""One scene for plug-ins under every system. The hero plays first, and nobody has armour."""

import pytest

from estoc.agents import make_agent
from estoc.rules import Battle

from . import d20_table, table

SYSTEMS = ("cardenveil", "srd52", "srd35", "chroniques")
everywhere = pytest.mark.parametrize("system", SYSTEMS)


def hero(system, name="Hero", at=(5, 5), **sheet):
    if system == "cardenveil":
        return table.hero(name, at, **{"weapons": ["longsword"], "hp": 200} | sheet)
    return d20_table.hero(name, at, **{"hp": 200} | sheet)


def foe(system, name="Foe", at=(6, 5), **sheet):
    if system == "cardenveil":
        return table.npc(name, at, **{"weapons": ["longsword"]} | sheet)
    return d20_table.monster(name, at, **sheet)


def scene(system, *plugins, party=None, foes=None, until="Hero", **scenario):
    """It rolls its own dice."""
    party, foes = party or [hero(system)], foes or [foe(system)]
    played = table.Table.__new__(table.Table)
    document = {"ruleset": system, "map": table.OPEN_FLOOR, **scenario}
    document["sides"] = {"party": party, "foes": foes}
    played.battle = Battle(table.load_scenario(document, plugins=plugins), 1, events=True)
    played.dice = []
    return played.until(until)


def turn_of(played, agent):
    """The agent plays the turn of whoever is to choose, and nobody reacts. Returns its options."""
    player, battle, taken = make_agent(agent), played.battle, []
    turn, actor = battle.turns, battle.decision.actor
    while (decision := battle.decision) is not None and battle.turns == turn:
        index = player.choose(battle) if decision.actor == actor else 0
        taken += [decision.options[index]] if decision.actor == actor else []
        battle.choose(index)
    return taken


def caster(system, *effects, **more):
    power = {"name": "Zap", "use": "action", "range": "6 m", "effects": list(effects), **more}
    return hero(system, **{"abilities" if system == "cardenveil" else "powers": [power]})
