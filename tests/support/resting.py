"""A party in a given state at the end of a fight, and what it is after a rest."""

from estoc.rules import Carryover, load_scenario, next_battle, state_after
from estoc.rules.kernel.state.common import DEFEAT

FOES = {"cardenveil": {"from": "wolf"}}


def camp(ruleset, *heroes, foe=None, **keys):
    party = [{"name": "ABCD"[at], "at": [at, 0]} | hero for at, hero in enumerate(heroes)]
    foe = {"at": [0, 2]} | (foe or FOES.get(ruleset, {"name": "Post", "hp": 500}))
    sides = {"party": party, "foes": [foe]}
    return load_scenario({"ruleset": ruleset, "map": "......\n" * 4, "sides": sides} | keys)


def worn(scenario, name="A", hp=None, status="standing", effects=(), tallies=None, **spent):
    full = next(each.max_hp for each in scenario.creatures if each.name == name)
    spent = spent.pop("spent", spent)
    return Carryover(name, status, full if hp is None else hp, full, spent, tallies or {}, effects)


def won(battle):
    battle.end(DEFEAT, 0)
    battle.decision = None
    return battle


def rested(scenario, rest, *states, dice=()):
    """The fight is stopped at its first die, so that the states are still as given."""
    battle = next_battle(scenario, {each.name: each for each in states}, manual_dice=True)
    return state_after(won(battle), rest, dice=dice)
