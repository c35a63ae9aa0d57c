"""A proving ground: one SRD 5.2 hero among allies and foes that give most rules their occasion."""

from __future__ import annotations

import math
import random
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any

from ...agents import make_agent
from ...rules import Battle, Scenario, load_scenario
from ...rules.kernel.decisions.decision import Decision
from ...rules.kernel.state.events import Event

HERO = "Hero"
ROUNDS = 8

_MAP = "\n".join(
    ["..............", "..........**..", *["3333.........."] * 3, *["." * 14] * 4, "ww..o........."]
)
_AFFLICTIONS = ("charmed", "frightened", "poisoned", "paralyzed", "blinded", "restrained", "prone")
_SAVES = ("str", "dex", "con", "int", "wis", "cha")
_TYPES = ("humanoid", "undead", "beast", "fiend", "humanoid", "fey")
_HARMS = ("fire", "cold", "poison", "necrotic", "lightning", "psychic", "acid", "radiant")
_WEIGHTS = {"attack": 8.0, "power": 2.0, "pass": 0.5, "drop_prone": 0.05, "end_concentration": 0.05}

Data = dict[str, Any]


@dataclass
class Tally:
    """Those that matter in a fight are `whole`, or in `short` with the reason."""

    what: str
    whole: list[str] = field(default_factory=list)
    short: dict[str, str] = field(default_factory=dict)
    outside: dict[str, str] = field(default_factory=dict)  # judged not to matter
    unused: list[str] = field(default_factory=list)  # whole, but the tactician made nothing of it

    def lines(self) -> list[str]:
        total = len(self.whole) + len(self.short)
        lists = {
            "Not whole": [f"{name}: {why}" for name, why in self.short.items()],
            "Whole, but not used by the tactician in these fights": self.unused,
            "Judged not to matter in a fight": [
                f"{name}: {why}" for name, why in self.outside.items()
            ],
        }
        share = len(self.whole) / max(1, total)
        lines = [f"{self.what}: {len(self.whole)} of {total} whole ({share:.1%})"]
        for title, items in lists.items():
            lines += [f"{title} ({len(items)})", *(f"  {item}" for item in items)]
        return lines


def ground(hero: Data, level: int, seed: int) -> Scenario:
    """Each seed has other foes, wounds, light and places. None depends on the hero."""
    chance, might = random.Random(seed), 2 + level // 2
    on_ledge = chance.random() < 0.25
    state: Data = {"name": HERO, "at": [3, 3] if on_ledge else [6, 5]}
    state["current_hp"] = chance.choice(["100 %", "100 %", "45 %", "10 %"])
    ailment = {"inflict": chance.choice([*_AFFLICTIONS, "exhaustion"]), "source": "Witch"}
    state["conditions"] = [ailment | {"rounds": 2}] * (chance.random() < 0.15)
    club = {"name": "Club", "to_hit": 3 + level // 2, "damage": f"{1 + level // 5}d8 bludgeoning"}
    plain = {"hp": 20 * might, "ac": chance.randint(10, 17), "type": "humanoid", "attacks": [club]}
    party = [
        hero | state,
        plain | {"name": "Squire", "at": [6, 6], "current_hp": "40 %", "conditions": [ailment]},
        plain | {"name": "Page", "at": [5, 6], "hp": 12, "current_hp": chance.choice([0, 3])},
    ]
    party[1]["attacks"] = [club, "longsword"]
    foes = [
        plain | {"name": "Brute", "at": [2, 3] if on_ledge else [7, 5], "multiattack": 2},
        plain | {"name": "Runt", "at": [7, 6], "hp": might, "type": chance.choice(_TYPES)},
        plain | _witch(chance, might),
    ]
    foes[0] |= {
        "type": chance.choice(_TYPES),
        "resistances": chance.sample([*_HARMS, "slashing"], 2),
    }
    foes[0]["conditions"] = ["invisible"] * (chance.random() < 0.15)
    light = chance.choice(["bright", "bright", "bright", "dim", "dark"])
    sides = {"party": party, "foes": foes}
    return load_scenario(
        {"ruleset": "srd52", "map": _MAP, "light": light, "round_limit": ROUNDS, "sides": sides}
    )


def vault(hero: Data) -> Scenario:
    """What some spells need to act on: stone, metal, flames, a curse, a fog and a wall of force."""
    knight = {"class": "fighter", "level": 5, "items": ["plate", "longsword"], "at": [7, 5]}
    squire = {"name": "Squire", "hp": 300, "speed": 0, "conditions": ["burning"], "at": [4, 5]}
    foes = [knight]
    for row, spell in enumerate(("bestow-curse", "fog-cloud", "wall-of-force"), 4):
        casting = {"ability": "int", "dc": 25, "slots": [3] * 5}
        mage = {"name": f"Mage {row}", "hp": 300, "spellcasting": casting, "spells": [spell]}
        foes.append(mage | {"at": [6, row]})
    rows = ["." * 14] * 3 + ["....##........"] + ["." * 14] * 6
    sides = {"party": [hero | {"name": HERO, "at": [5, 4]}, squire], "foes": foes}
    return load_scenario({"ruleset": "srd52", "map": rows, "round_limit": ROUNDS, "sides": sides})


def _witch(chance: random.Random, might: int) -> Data:
    def curse(name: str, effects: Any, **more: Any) -> Data:
        spell = {"level": 1, "slotted": False, "range": "60 ft", "save": chance.choice(_SAVES)}
        return spell | {"name": name, "effects": effects} | more

    harm = {"damage": f"{might}d4 {chance.choice(_HARMS)}"}
    spells = [
        curse("Blast", harm, save="dex", half=True),
        curse("Curse", {"inflict": chance.choice(_AFFLICTIONS), "rounds": 3}, concentration=True),
        curse("Gust", {"push": "15 ft"}),
        "fire-bolt",
        "magic-missile",
    ]
    casting = {"ability": "int", "dc": 12 + might // 2, "to_hit": might + 2, "slots": [2]}
    sight = {"darkvision": "60 ft"}
    return {
        "name": "Witch",
        "at": [10, 5],
        "spellcasting": casting,
        "spells": spells,
        "traits": sight,
    }


def play(scenario: Scenario, seed: int, tactician: bool = False, wanted: str = "") -> list[Event]:
    """The hero is the tactician, or else tries whatever has `wanted` in its text."""
    battle, expert = Battle(scenario, seed, events=True), make_agent("tactician", seed=seed)
    while battle.decision is not None:
        if tactician and battle.decision.actor == HERO:
            battle.choose(expert.choose(battle))
        else:
            battle.choose(_drawn(battle.decision, f"{seed} {len(battle.events)}", wanted))
    return list(battle.events)


def _drawn(decision: Decision, moment: str, wanted: str) -> int:
    """At random, in such a way that one more option changes nothing unless it is taken."""

    def wait(at: int) -> float:
        option = decision.options[at]
        luck = (
            int.from_bytes(blake2b(f"{moment} {option.text}".encode(), digest_size=6).digest())
            / 2**48
        )
        is_wanted = (
            bool(wanted) and decision.actor == HERO and wanted.lower() in option.text.lower()
        )
        aims_at_hero = option.target == HERO
        weight = (
            _WEIGHTS.get(option.verb, 1.0) * (40.0 if is_wanted else 1.0) * (1 + 2 * aims_at_hero)
        )
        return -math.log(1.0 - luck) / weight

    return min(range(len(decision.options)), key=wait)
