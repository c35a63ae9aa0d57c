"""A built character and its foe, with numbers that are easy to follow.

Its weapon's ability is +3, and each of the others that its class uses is +2; a paladin's Charisma
is +3. The foe has 200 hit points, armour class 10, +0 to save, and a sword: +5, 1d8+3.
"""

from estoc.agents import make_agent
from support.d20_table import hero, monster

from ..characters.built import character
from ..scenes import Table

HIT, MISS = 15, 1
STRONG = {"str": 16, "dex": 14, "con": 14, "int": 10, "wis": 14, "cha": 10}
NIMBLE = STRONG | {"str": 10, "dex": 16}
KITS = {
    "barbarian": (STRONG, ["greataxe"]),
    "fighter": (STRONG, ["flail"]),
    "monk": (NIMBLE, []),
    "paladin": (STRONG | {"cha": 16}, ["mace"]),
    "ranger": (NIMBLE, ["rapier"]),
    "rogue": (NIMBLE, ["rapier"]),
}
_STYLED = {"fighter": 1, "paladin": 2, "ranger": 2}


def one(kind, level, without=(), **keys):
    """With nothing that would add a die or a question that the test is not about."""
    stats, attacks = KITS[kind]
    left_out = ["Savage Attacker", *without] + ["Stonecunning"] * ("species" not in keys)
    left_out += ["Epic Boon"] * (level >= 19)
    left_out += ["Fighting Style"] * (level >= _STYLED.get(kind, 21))
    usual = {"stats": stats, "attacks": attacks, "weapon_mastery": 0, "without": left_out}
    if kind in ("paladin", "ranger"):
        usual["spells"] = ["cure-wounds"]
    return character(kind, level, **usual | keys)


def bout(kind, level, *others, foe=None, foes=(), scene=None, **keys):
    party = [one(kind, level, **keys), *others]
    return Table(party, [monster(**foe or {}), *foes], **scene or {})


def ally(at=(7, 5), **sheet):
    return hero("Ally", at, **{"fixed_initiative": 1} | sheet)


def forcing(save, effects=None, dc=15, **more):
    """A foe that can force a save on anyone, as often as it likes."""
    power = {"name": "Hex", "use": "free", "range": 120, "target": "enemy", "save": save, "dc": dc}
    return {"powers": [power | {"effects": effects or {"damage": "10 fire"}} | more]}


def hexed(table, *dice, target="Hero"):
    return table.until("Foe").do("power", item="Hex", target=target, dice=dice)


def take(table, name, *dice, **parts):
    """A power that answers a hit."""
    return table.do("triggered_power", item=name, dice=dice, **parts)


def on_offer(table):
    if table.decision.kind != "reaction":
        return []
    return [option.item or option.verb for option in table.decision.options[1:]]


def lost(table, name="Foe"):
    return table[name].damage_taken


def pool_spent(table, pool):
    return table.field("Hero", f"spent:{pool}")


def choice(table):
    """What the tactician would do now."""
    return table.decision.options[make_agent("tactician").choose(table.battle)]
