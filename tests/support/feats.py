"""A d20 scenario in which everyone has a feat for each moment."""

from estoc.rules import load_scenario

from .d20_table import hero, monster

OCCASIONS = ("missing", "missed", "critical_hit", "felling", "joining", "turn_start", "turn_end")
WINDOWS = ("attacked", "ally_attacked", "hit", "ally_hit", "hitting", "damaged", "enemy_leaves")


def feats_scenario(ruleset):
    sting = {"if": {"user_hp_at_most": 18}, "effects": {"damage": "1d2"}, "range": "3 cells"}
    feats = {
        f"Automatic {when}": sting | {"when": when, "use": "automatic", "cost": "once_per_turn"}
        for when in OCCASIONS + WINDOWS
    }
    feats |= {f"Chosen {when}": sting | {"when": when, "cost": {"grit": 1}} for when in OCCASIONS}
    feats["Switch"] = {
        "target": "anyone",
        "range": "3 cells",
        "cost": {"uses": 1},
        "effects": "swap",
    }
    own = {"hp": 20, "feats": list(feats), "pools": {"grit": 4}}
    sides = {
        "party": [hero(f"Hero {y}", (1, y), **own) for y in range(2)],
        "foes": [monster(f"Foe {y}", (3, y), **own) for y in range(2)],
    }
    return load_scenario(
        {"ruleset": ruleset, "map": ".....\n.....", "feats": feats, "sides": sides}
    )
