"""Small SRD 5.2 fights, each laid out for a rule that no generated one is likely to meet."""

from __future__ import annotations

from typing import Any

from ...rules import Scenario, load_scenario

Data = dict[str, Any]

_ROOM = ["." * 9] * 7
_WOODS = [*["." * 16] * 8, "." * 11 + "H....", *["." * 16] * 4]
_CLUB: Data = {"name": "Club", "to_hit": 12, "damage": "1 bludgeoning"}
_SLOTS = {"ability": "int", "dc": 20, "to_hit": 10, "slots": [4] * 7}


def _dummy(**more: Any) -> Data:
    plain = {"name": "Dummy", "hp": 300, "ac": 5, "type": "humanoid", "speed": 0}
    return plain | {"attacks": [_CLUB]} | more


def _caster(spell: str, **more: Any) -> Data:
    return _dummy(name="Caster", attacks=[], spellcasting=_SLOTS, spells=[spell]) | more


def _curser(name: str, at: list[int]) -> Data:
    return _caster("bestow-curse", name=name, at=at, spells=["bestow-curse", "magic-missile"])


def _fighter(item: str, **more: Any) -> Data:
    return {"class": "fighter", "level": 20, "items": [item]} | more


def _spender(kind: str, pool: str, count: int, **more: Any) -> Data:
    return {"class": kind, "level": 20, "spent": {pool: count}} | more


def _warlock(*invocations: str, **more: Any) -> Data:
    return {"class": "warlock", "level": 12, "choices": [*invocations]} | more


def _blaster(effect: Data) -> Data:
    blast = {"name": "Blast", "area": "emanation 60 ft", "target": "enemies", "effects": effect}
    return _dummy(attacks=[], powers=[blast])


def _fight(own: Data | list[Data], foe: Data | None = None, **more: Any) -> Data:
    """The party lines up at the left, and the foe stands beside its first."""
    party = own if isinstance(own, list) else [own]
    party = [{"at": [3, 3 - row]} | each for row, each in enumerate(party)]
    sides = {"party": party, "foes": [{"at": [4, 3]} | (foe or _dummy())]}
    return {"ruleset": "srd52", "map": _ROOM, "round_limit": 8, "sides": sides} | more


def _against(monster: str, own: Data | None = None, **more: Any) -> Data:
    return _fight(own or _dummy(), {"from": monster} | more)


def _leaper(own: Data) -> Data:
    return _fight(own | {"at": [4, 0]}, _dummy(at=[9, 2]), map=["..........", "..w....w.."] * 2)


_HELD = [{"inflict": "grappled", "source": "Dummy"}]

OCCASIONS: dict[str, Data] = {
    "lair_action": _against("adult-red-dragon-in-lair"),
    "hard_to_spot": _fight(_fighter("cloak-of-elvenkind"), light="dark"),
    "hoisted": _fight(_caster("telekinesis")),
    "reanimate": _fight(_caster("finger-of-death"), _dummy(hp=5, count=3)),
    "drop_to_zero": _against("sea-hag", _dummy(hp=20, conditions=["frightened"])),
    "pull_away": _fight(_caster("control-water"), _dummy(speed=30), map=["w" * 9] * 7),
    "pulling_away": _fight(
        _caster("control-water"), _dummy(speed=30, stats={"str": 30}), map=["w" * 9] * 7
    ),
    "chain_master": _fight(
        _warlock("Pact of the Chain", "Investment of the Chain Master"),
        _blaster({"damage": "1 fire"}),
    ),
    "hit_point_die": _fight(
        _warlock(
            "Pact of the Blade", "Lifedrinker", current_hp=20, attacks=["longsword"], defaults=False
        ),
        _dummy(hp=2000),
    ),
    "superior_inspiration": _fight(_spender("bard", "bardic inspiration", 5)),
    "evergreen_wild_shape": _fight(_spender("druid", "wild shape", 4)),
    "perfect_focus": _fight(
        {"class": "monk", "level": 20, "spent": {"focus": 20, "uncanny metabolism": 1}}
    ),
    "potent_vitality": _fight(
        {"class": "cleric", "level": 14, "choices": ["Potent Spellcasting"]}
        | {"spells": ["sacred-flame"], "attacks": [], "defaults": False}
    ),
    "beheading": _fight(_fighter("vorpal-sword"), _dummy(hp=2000)),
    "adamantine_armour": _fight(_fighter("adamantine-armor"), _dummy(hp=2000, multiattack=8)),
    "feather_falling": _fight(
        _fighter("ring-of-feather-falling"),
        _blaster({"push": "15 ft"}),
        terrain=[{"from": [3, 2], "to": [4, 4], "height": "30 ft"}],
    ),
    "warmth": _fight(_fighter("ring-of-warmth"), _blaster({"damage": "9 cold"})),
    "driven": _fight(_caster("compulsion"), _dummy(speed=30)),
    "forced_dodge": _fight(_caster("bestow-curse"), round_limit=30),
    "withering": _fight(
        [_curser(name, [3, row]) for row, name in enumerate(("Ann", "Bo", "Cy"), 2)], round_limit=30
    ),
    "entranced": _fight(_caster("modify-memory")),
    "slip_free": _fight(
        _caster("freedom-of-movement", precast=["freedom-of-movement"], speed=30, conditions=_HELD)
    ),
    "confer_fire_resistance": _fight(
        [
            {"from": "nightmare", "name": "Steed", "at": [1, 1]},
            _dummy(name="Rider", rides="Steed", at=[3, 1]),
        ],
        _blaster({"damage": "4 fire"}),
    ),
    "jumper": _leaper({"from": "cat", "hp": 300}),
    "running_leap": _leaper({"from": "lion"}),
    "standing_leap": _leaper({"from": "giant-frog"}),
    "loathsome_limbs": _against(
        "troll", _dummy(attacks=[_CLUB | {"damage": "16 slashing"}]), current_hp=40
    ),
    "reactive_heads": _fight(
        [_dummy(name=f"Runner {row}", speed=60, attacks=[], at=[0, row]) for row in range(6)],
        {"from": "hydra", "at": [2, 2]},
    ),
    "advantage_damage": _against("goblin-warrior", _dummy(conditions=["restrained"])),
    "animate_trees": _fight(_dummy(), {"from": "treant"}, map=_WOODS),
    "fling": _fight(_dummy(hp=2000), {"from": "kraken"}, map=["." * 16] * 12),
    "redirect": _fight(
        [{"from": "goblin-boss", "speed": 0}, {"from": "goblin-warrior", "speed": 0}]
    ),
    "reflective_carapace": _fight(_caster("magic-missile", hp=2000), {"from": "tarrasque"}),
    "transparent": _against("gelatinous-cube"),
    "calm": _fight(
        [{"from": "flesh-golem", "current_hp": 50}, _dummy(name="Maker", powers=["calm-golem"])],
        round_limit=15,
    ),
}


def occasion(turn: int) -> Scenario:
    return load_scenario([*OCCASIONS.values()][turn % len(OCCASIONS)])
