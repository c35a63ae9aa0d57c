"""Fights that give everything in a stat block its occasion."""

from collections.abc import Iterator
from typing import Any

from ....rules import load_scenario
from ....rules.kernel.state.scenario import Scenario

Data = dict[str, Any]

ON_TRIAL = "The one on trial"
RUNNER = "Runner"
GREASED = (14, 10)  # a spell lies there, to be dispelled

_OPEN = ["." * 16] * 12
_TYPES = ("slashing", "piercing", "fire", "cold", "acid", "lightning")
_ARMS = [{"name": kind, "to_hit": 30, "damage": f"26 {kind}", "reach": "10 ft"} for kind in _TYPES]
_ARMS += [{"name": "Dart", "to_hit": 30, "damage": "1 piercing", "range": "100 ft"}]
_SAVES = dict.fromkeys(("str", "dex", "con", "int", "wis", "cha"), -30)
_PARTNER = {"hp": 5000, "ac": 2, "type": "humanoid", "size": "small", "saves": _SAVES}
_CASTER = {
    "spellcasting": {"ability": "int", "dc": 30, "slots": [20] * 9},
    "spells": ["fire-bolt", "magic-missile", "bless", "shatter", "longstrider", "grease"],
    "precast": [{"spell": "Grease", "at": list(GREASED)}],
}
_SHAPING = {"name": "Hex", "range": "60 ft", "target": "enemy", "effects": {"become": "frog"}}
_NEEDLING = {
    "name": "Needles",
    "effects": [{"save": "str", "dc": 10, "failure": {"damage": 1}}] * 9,
}
_CURSED = [{"modifiers": {"attack": -1}, "tags": ["curse"]}]
_OF_THE_GROUND = {"siege_monster", "earth_glide", "tunneler", "jumper"}
_OF_THE_GROUND |= {"standing_leap", "running_leap"}
_UNDER_FIRE = {"magic_resistance", "greater_magic_resistance", "legendary_resistances", "evasion"}
_UNDER_FIRE |= {"pack_tactics"}
_IN_THE_DARK = {"illumination", "Light", "Ignited Illumination", "Shadow Stealth"}
# Woods, a wall, a gap, a door, a cliff, and a stream that takes a jump.
_BROKEN = [
    "....#...H.....H.",
    "....#...........",
    "....+......33...",
    "....#..H...33...",
    "####.......33...",
    "......~....33...",
    "####.##.........",
    "....w##wwwwwwwww",
    "....w...........",
    "................",
    "..........H.....",
    "................",
]


def alone(key: str) -> Scenario:
    other = {"name": "Other", "hp": 1, "at": [15, 0]}
    sides = {"foes": [{"from": key, "name": ON_TRIAL, "at": [0, 0]}], "party": [other]}
    return load_scenario({"ruleset": "srd52", "map": _OPEN, "sides": sides})


def arenas(key: str, size: int, wanted: set[str]) -> Iterator[Data]:
    """The likeliest first, given what is still wanted. The monster is the first of the foes."""
    sturdy = {"from": key, "name": ON_TRIAL, "at": [6, 4], "hp": 5000, "current_hp": 4000}
    if wanted & _OF_THE_GROUND:
        yield _quarry(sturdy, size)
    if "spider_climb" in wanted:
        yield _quarry(sturdy | {"altitude": "10 ft"}, size)
    if "abduct" in wanted:
        held = [{"inflict": "grappled", "source": ON_TRIAL}]
        yield _duel(sturdy, size, {"size": "medium", "conditions": held})
    if "reactive_heads" in wanted:
        yield _scenario([sturdy], [_partner(f"{RUNNER} {row}", 5, row) for row in range(3, 8)])
    if "amorphous" in wanted:
        pillars = [".#" * 3 + "...." + ".#" * 3 if row % 2 else _OPEN[0] for row in range(12)]
        yield _scenario([sturdy], [_partner("Brawler", 0, 0, attacks=[])], pillars)
    if wanted & _UNDER_FIRE:
        yield _bombarded(sturdy)
    if wanted & _IN_THE_DARK:
        yield _duel(sturdy, size, {}) | {"light": "dark"}
    if "confer_fire_resistance" in wanted:
        yield _ridden(sturdy, size)
    yield _crowd(sturdy, size)
    yield _crowd(sturdy | {"current_hp": 2505}, size) | {"light": "sunlight"}
    yield _crowd(sturdy, size) | {"map": ["w" * 16] * 12, "light": "dark"}
    yield _crowd(sturdy | {"current_hp": 30}, size)
    yield _duel(sturdy, size, {"ac": 18, "player": True})
    yield _duel(sturdy, size, {"attacks": [_ARMS[0] | {"to_hit": 8}, _ARMS[-1]]})
    yield _duel(sturdy, size, {"attacks": [_ARMS[0] | {"to_hit": 0}], "multiattack": 8})
    yield _duel(sturdy | {"current_hp": 2505}, size, {"attacks": [_ARMS[2]]})
    yield _duel(sturdy | {"conditions": ["incapacitated"]}, size, {"attacks": [_ARMS[1]]})
    yield _duel(sturdy, size, {"attacks": [], "powers": [_NEEDLING]})
    yield _duel(sturdy, size, {"hp": 1, "player": False}) | {"light": "dark"}
    yield _duel(sturdy, size, {"powers": [_SHAPING]})
    yield _afield(sturdy, size)
    yield _afield(sturdy | {"at": [1, 9]}, size) | {"ceiling": "20 ft"}
    for power in sorted({name.partition(":")[0] for name in wanted if name[0].isupper()}):
        yield _duel(sturdy | {"precast": [power]}, size, {})


def _scenario(foes: list[Data], party: list[Data], rows: list[str] = _OPEN) -> Data:
    sides = {"foes": foes, "party": party}
    return {"ruleset": "srd52", "map": rows, "sides": sides, "rulings": {"knocking_out": False}}


def _partner(name: str, x: int, y: int, **more: Any) -> Data:
    return _PARTNER | {"name": name, "at": [x, y], "attacks": _ARMS} | more


def _crowd(monster: Data, size: int) -> Data:
    """Partners that cast, are held, afraid, fallen or dead; and friends that ail."""
    held = [{"inflict": each, "source": ON_TRIAL} for each in ("charmed", "grappled", "restrained")]
    afraid = [{"inflict": "frightened", "source": ON_TRIAL}]
    party = [
        _partner("Caster", 5, 4, fixed_initiative=90, **_CASTER),
        _partner("Catch", 5, 5, conditions=[*held, "prone", "stunned"], current_hp=2000),
        _partner("Afraid", 6, 3, conditions=afraid, type=["fiend", "beast"]),
        _partner("Fallen", 7, 3, current_hp=0, stable=True),
        _partner("Brawler", 6 + size, 4, fixed_initiative=-10),
    ]
    ailing = {"conditions": ["deafened", "exhaustion"], "current_hp": 100, "opening": _CURSED}
    friends = [
        _partner("Friend", 5, 3, traits=["demon", "guardian_amulet"], **ailing),
        _partner("Slain", 6, 4 + size, player=False, current_hp=0),
    ]
    return _scenario([monster, *friends], party)


def _duel(monster: Data, size: int, more: Data) -> Data:
    second = _partner("Second", 6 + size, 4, fixed_initiative=-10)
    return _scenario([monster], [_partner("Brawler", 5, 4, fixed_initiative=90, **more), second])


def _afield(monster: Data, size: int) -> Data:
    web = {"name": "Web", "range": "90 ft", "from": "web", "uses": 3, "dc": 30}
    spinner = _partner("Caster", 15, 0, spellcasting={"ability": "int", "dc": 30}, spells=[web])
    spot = {"at": [7, 0]} if size > 2 else {"at": [7, 4]} if monster["at"] == [6, 4] else {}
    return _scenario([monster | spot], [spinner], _BROKEN) | {"light": "dim"}


def _ridden(monster: Data, size: int) -> Data:
    rider = _partner("Rider", 5, 3, rides=ON_TRIAL)
    return _scenario(
        [monster, rider], [_partner("Brawler", 5, 4, attacks=[_ARMS[2]], multiattack=8)]
    )


def _bombarded(monster: Data) -> Data:
    blast: Data = {"name": "Blast", "range": "60 ft", "target": "enemy", "tags": ["magical"]}
    blast |= {"save": "dex", "dc": 40, "half": True, "effects": {"damage": "20 force"}}
    fragile = monster | {"saves": {"dex": 0}}
    bomber = _partner("Caster", 5, 4, fixed_initiative=90, attacks=[], powers=[blast])
    return _scenario([fragile, _partner("Friend", 5, 3)], [bomber])


def _quarry(monster: Data, size: int) -> Data:
    """Rock and rubble under a roof, with a door at hand."""
    rows = [".....#" + "." * size + ".." + "~" * (8 - size)] * 12
    rows[4] = rows[4].replace("#", "+")
    rock = [{"from": [6, 0], "to": [15, 11], "rock": True}]
    far = _partner("Brawler", 15, 11, attacks=[], speed="0 ft")
    return _scenario([monster], [far], rows) | {"terrain": rock, "ceiling": f"{5 * size + 10} ft"}
