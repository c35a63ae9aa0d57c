"""Hero at [5, 5] against Foe at [6, 5], with whatever else a test needs."""

from .table import Table, hero, npc

STRONG = {"strength": 16}  # +3
NIMBLE = {"agility": 16}  # +3
UNEVEN = {"strength": 12, "agility": 14, "spirit": 16}  # +1, +2, +3

# Spells that need no cards.
BOLT = {"name": "Bolt", "range": 18, "effects": [{"damage": "raw arcane"}]}
HEX = {"name": "Hex", "range": 18, "save": "arcana", "effects": [{"damage": "raw arcane"}]}

_SCENARIO_KEYS = ("rulings", "terrain", "map", "dice", "combinations")


def foe_turn(*weapons, foe=None, allies=(), others=(), **keys):
    """At Foe's first turn. `keys` are the scenario's or Hero's; `others` are further NPCs."""
    scenario = {key: keys.pop(key) for key in _SCENARIO_KEYS if key in keys}
    party = [hero(weapons=list(weapons), **keys), *allies]
    return Table(party, [npc(**(foe or {})), *others], **scenario)


def hero_turn(*weapons, **keys):
    """The same, once the NPCs have passed."""
    return foe_turn(*weapons, **keys).until("Hero")


def lasting(*conditions):
    return [{"condition": condition, "turns": "fight"} for condition in conditions]


def parry(table, *dice, **parts):
    """Foe attacks Hero, who parries. Returns the damage that gets through."""
    before = table["Hero"].hp
    table.do("attack", target="Hero", dice=dice).until("Hero", "reaction", "damage_roll")
    table.react("parry", **parts).settle()
    return before - table["Hero"].hp


def farthest_move(table):
    """How many cells away the creature whose turn it is could walk."""
    if not table.offers("move"):
        return 0
    x, y = table[table.decision.actor].at
    return max(max(abs(o.cell[0] - x), abs(o.cell[1] - y)) for o in table.stage("move"))
