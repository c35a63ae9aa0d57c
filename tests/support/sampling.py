"""Samples one attack from real battles, and tests a sample against exact odds."""

from collections import Counter

import numpy as np
from scipy.stats import binom

from estoc.rules import Battle, load_scenario

HIT_POINTS = 1_000_000
OPENINGS = ["exposed", "prone"]


def duel(weapon, ranged, mod, advantage, dummy, rulings):
    """Conditions give the net advantage. A shot is taken from outside the dummy's control zone."""
    attacker = {
        "name": "Attacker",
        "at": [0, 0],
        "stats": dict.fromkeys(["strength", "agility", "spirit", "social"], 10 + 2 * mod),
        "weapons": [weapon],
        "bonus_action": True,
        "initiative": 10,  # low enough that the dummy is offered an intervention
        "conditions": ["cursed", "disoriented"][: max(0, -advantage)],
    }
    target = {
        "name": "Dummy",
        "at": [6 if ranged else 1, 0],
        "hp": HIT_POINTS,
        "conditions": OPENINGS[: max(0, advantage)],
        **dummy,
    }
    sides = {"party": [target], "foes": [attacker]}
    return load_scenario({"map": "\n".join(["." * 16] * 5), "sides": sides}, rulings=rulings)


def declared(scenario, verb, style, events=False):
    """A battle paused on the dummy's answer to the attack, before any die of it is rolled.

    A fork redraws what the deciding side cannot know. From here that leaves the dummy's
    resistances as they are, which a fork from the attacker's turn would not.
    """
    battle = Battle(scenario, events=events)
    while battle.decision.actor == "Attacker":
        options = battle.decision.options
        attacks = [at for at, option in enumerate(options) if option.verb == verb]
        styled = [at for at in attacks if style <= set((options[at].detail or "").split(", "))]
        battle.choose((styled or attacks)[0])
    assert battle.decision.trigger == "declaration"
    return battle


def resolved(paused, seed, hold=0, parries=False):
    """A fork of the battle, played to the end of the attack."""
    battle = paused.fork(seed)
    battle.choose(0)
    while (decision := battle.decision).kind != "turn":
        if decision.trigger == "held_advantage":
            battle.choose(hold)
            hold = 0
        elif parries and decision.trigger == "damage_roll":
            battle.choose([option.verb for option in decision.options].index("parry"))
        elif decision.trigger == "parry":
            battle.choose(_best_parry(battle))
        else:
            battle.choose(0)
    return battle


def _best_parry(battle):
    def damage_after(index):
        twin = battle.clone()
        twin.choose(index)
        return damage_taken(twin)

    return min(range(len(battle.decision.options)), key=damage_after)


def damage_taken(battle):
    return HIT_POINTS - battle.roster()["Dummy"].hp


def p_value(damages, pmf):
    """Exact, so it holds for the rarest damage too, where a chi-squared test would not.

    How often each damage is dealt, and how often it is exceeded, are binomial counts. This is the
    smallest of their two-sided p-values, times their number (Bonferroni).
    """
    seen = Counter(damages)
    if not seen.keys() <= pmf.keys():
        return 0.0
    counts = np.array([seen[damage] for damage in pmf])
    chances = np.array([float(chance) for chance in pmf.values()])
    counts = np.concatenate([counts, len(damages) - counts.cumsum()])
    chances = np.concatenate([chances, 1 - chances.cumsum()]).clip(0, 1)
    too_few = binom.cdf(counts, len(damages), chances)
    too_many = binom.sf(counts - 1, len(damages), chances)
    return min(1.0, 2 * len(counts) * np.minimum(too_few, too_many).min())
