"""Fights that show what an imported creature does in play."""

import random
from collections.abc import Callable

from ....agents import make_agent
from ....rules import Battle, load_scenario
from ....rules.importers.opening.staging import stage
from ....rules.importers.results import Creature, Data, Imported
from ....rules.kernel.decisions.decision import Decision, Option

MOST_BOUTS = 6
MOST_ROUNDS = 12

_FLOOR = "".join(f"{row}\n" for row in ["." * 14] * 8 + ["#" * 11 + "...", "." * 14])
_NAME = "The one on trial"
_SWORD = {"name": "Sword", "to_hit": 30, "damage": "1 force"}
_POWERS = ("power", "triggered_power", "legendary_action", "lair_action")
_MANOEUVRES = ("cunning_action", "nimble_escape")


def is_decided(creature: Creature, ruleset: str, seed: int) -> bool:
    """Whether a side falls, against the party that `estoc simulate` would match it with."""
    battle = Battle(load_scenario(stage(Imported([creature], ruleset=ruleset))), seed=seed)
    battle.play({side: make_agent("brute", seed=seed) for side in battle.scenario.sides})
    return battle.end_reason == "defeat"  # even of both sides, by a dying burst


def parts_seen(creature: Creature, wanted: set[str]) -> set[str]:
    """Those of its attacks, powers and features that the events of a few sparring bouts name."""
    seen: set[str] = set()
    scenario = load_scenario(_sparring(creature)) if wanted else None
    for seed in range(MOST_BOUTS):
        if scenario is not None and wanted - seen:
            _spar(Battle(scenario, seed=seed, events=True), random.Random(seed), wanted, seen)
    return seen


def _sparring(creature: Creature) -> Data:
    """Partners that give every action its occasion: frail, fallen, hidden, cursing and casting."""
    partner = {"hp": 5000, "ac": 1, "type": "humanoid", "size": "small", "attacks": [_SWORD]}
    partner |= {"saves": dict.fromkeys(("str", "dex", "con", "int", "wis", "cha"), -30)}
    held = [{"inflict": each, "source": _NAME} for each in ("charmed", "grappled", "restrained")]
    caster = {"spellcasting": {"ability": "int"}, "spells": ["fire-bolt"]}
    party = [
        partner | caster | {"name": "Caster", "at": [5, 4], "fixed_initiative": 90},
        partner | {"name": "Catch", "at": [5, 5], "conditions": [*held, "prone", "stunned"]},
        partner
        | {"name": "Afraid", "at": [6, 3], "conditions": [held[0] | {"inflict": "frightened"}]},
        partner | {"name": "Fallen", "at": [7, 3], "current_hp": 0, "stable": True},
        partner
        | {"name": "Lurker", "at": [0, 9], "skills": {"stealth": 40}, "fixed_initiative": 99},
    ]
    ailing = {"conditions": ["deafened", "exhaustion"], "current_hp": 100}
    foes = [
        creature.data | {"name": _NAME, "at": [6, 4], "hp": 5000, "current_hp": 4000},
        partner | ailing | {"name": "Friend", "at": [5, 3]},
        partner | {"name": "Dying", "at": [4, 3], "player": True, "current_hp": 0},
    ]
    return {"ruleset": "srd52", "map": _FLOOR, "sides": {"party": party, "foes": foes}}


def _spar(battle: Battle, chance: random.Random, wanted: set[str], seen: set[str]) -> None:
    read = swings = 0
    while battle.decision is not None and battle.round <= MOST_ROUNDS and wanted - seen:
        battle.choose(_pick(battle.decision, chance, wanted - seen))
        for event in battle.events[read:]:
            if event.kind == "turn":
                swings = 0
            if event.actor == _NAME and event.kind != "cancel":
                seen.update({event.rule, event.detail} & (wanted - {"multiattack"}))
                swings += event.kind == "declare" and event.rule in ("attack", "power")
                is_free = any(rule == "multiattack" for rule, _ in event.modifiers)
                seen.update(["multiattack"] * (is_free and swings > 1))
        read = len(battle.events)


def _pick(decision: Decision, chance: random.Random, wanted: set[str]) -> int:
    """The creature tries what has not been seen yet; its partners provoke it."""
    options = decision.options
    tests: list[Callable[[Option], bool]]
    if decision.actor == _NAME:
        tests = [
            lambda each: each.item in wanted,
            lambda each: each.payer == "bonus_action" and bool(wanted & set(_MANOEUVRES)),
            lambda each: each.verb == "attack" or (each.verb in _POWERS and chance.random() < 0.1),
        ]
    elif decision.actor == "Lurker":
        tests = [lambda each: each.verb == "hide"]
    else:
        tests = [lambda each: each.target == _NAME and decision.kind != "reaction"]
        tests += [lambda each: each.verb in ("attack", "power")] * (decision.actor == "Caster")
    for test in tests:
        if fitting := [at for at, option in enumerate(options) if test(option)]:
            return chance.choice(fitting)
    passing = [at for at, option in enumerate(options) if option.verb == "pass"]
    return passing[0] if passing else chance.randrange(len(options))
