"""Playing a monster until each of its parts has been seen to act."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import cast

from ....rules import Battle, Event, InputError, load_scenario
from ....rules.d20.sheet import Sheet
from ....rules.kernel.decisions.decision import Decision, Option
from ....rules.kernel.state.scenario import Scenario
from .arenas import GREASED, ON_TRIAL, RUNNER, Data, arenas

SEEDS = 4  # for each arena
ROUNDS = 4

# Keys of a sheet that stand for an entry of the book.
KEYS = ("multiattack", "legendary_resistances", "modifiers", "conditions")
# Words for the head of a stat block, or that only qualify another trait.
_FIGURES = (
    *("proficiency", "demon", "hover", "mount", "independent_mount", "scalding", "dim_light"),
    *("armoured", "metal_armour"),
    *("blindsight", "darkvision", "devils_sight", "tremorsense", "truesight"),
)
_TAGS = ("advantage_if_hurt", "advantage_if_bloodied")
_USES = ("power", "triggered_power", "legendary_action", "lair_action", "automatic_power")
_VERBS = dict.fromkeys(("earth_glide", "tunneler"), "change_altitude")
_VERBS |= dict.fromkeys(("jumper", "standing_leap", "running_leap"), "long_jump")
_VERBS |= {"siege_monster": "attack_object", "incorporeal_movement": "pass_through"}
_VERBS |= {"abduct": "move", "amorphous": "move", "spider_climb": "move", "pack_tactics": "attack"}
_BOOKKEEPING = ("pay", "area", "cancel")
_NEXT_THING = ("declare", "turn", "round", "end")


@dataclass
class Parts:
    attacks: list[str]
    powers: list[str]
    traits: dict[str, object]  # as a file writes them
    tags: list[str]
    keys: list[str]
    size: int


def parts_of(scenario: Scenario) -> Parts:
    sheet = cast(Sheet, scenario.creatures[0])
    data = next(iter(scenario.document["sides"].values()))[0]
    written = data.get("traits", [])
    traits: dict[str, object] = {}
    for each in written if isinstance(written, list) else [written]:
        traits |= each if isinstance(each, dict) else {each: True}
    return Parts(
        [weapon.name for weapon in sheet.weapons if not weapon.given],
        [power.name for power in sheet.powers if power.granted_by is None],
        traits,
        [tag for tag in _TAGS if tag in sheet.tags],
        [key for key in KEYS if data.get(key)],
        sheet.size,
    )


def unseen(key: str, parts: Parts) -> set[str]:
    """An attack or a power must show in a log. A trait may change a fight by its absence."""
    traits = {name for name in parts.traits if name not in _FIGURES}
    traits -= {name for name in traits if name.startswith("regeneration_")}
    wanted = {*parts.attacks, *parts.powers, *traits, *parts.keys}
    wanted |= {"preying"} if parts.tags else set()
    for seed in range(SEEDS):
        for arena in arenas(key, parts.size, wanted):
            if not wanted:
                return wanted
            sought = frozenset(wanted)
            events = _play(arena, seed, sought)
            wanted -= set(_shown(events))
            for part in sorted(wanted & {*traits, "modifiers", "conditions"}) if events else []:
                if _play(_without(arena, part, parts), seed, sought) not in ([], events):
                    wanted.remove(part)
    return wanted


def _without(arena: Data, part: str, parts: Parts) -> Data:
    monster, *friends = arena["sides"]["foes"]
    gone = (part, "dim_light") if part == "illumination" else (part,)
    others = {name: value for name, value in parts.traits.items() if name not in gone}
    change: Data = {"traits": others} if part in parts.traits else {part: []}
    return arena | {"sides": arena["sides"] | {"foes": [monster | change, *friends]}}


def _play(arena: Data, seed: int, sought: frozenset[str]) -> list[Event]:
    """Nothing, if the monster does not suit the arena."""
    try:
        battle = Battle(load_scenario(arena), seed=seed, events=True)
    except InputError:
        return []
    chance, wanted, read = random.Random(seed), set(sought), 0
    while battle.decision is not None and battle.round <= ROUNDS and wanted:
        battle.choose(_pick(battle.decision, chance, wanted, seed % 2 == 1))
        if battle.decision is not None and battle.decision.kind == "turn":
            wanted -= set(_shown(battle.events[read:]))
            read = len(battle.events)
    return [*battle.events]


def _shown(events: list[Event]) -> Iterator[str]:
    for at, event in enumerate(events):
        named = [rule for rule, _ in (*event.modifiers, *event.advantage)]
        if ON_TRIAL in (event.actor, event.target):
            yield from named
        if event.actor != ON_TRIAL or event.kind in _BOOKKEEPING:
            continue
        if event.rule in (*_USES, "precast"):
            yield from [event.detail] if _has_a_sequel(events[at + 1 : at + 40]) else []
        elif event.rule == "legendary_resistance":
            yield "legendary_resistances"
        elif event.kind != "declare":
            yield event.rule


def _has_a_sequel(events: list[Event]) -> bool:
    """Whether anything came of a power, before the next thing was declared."""
    following = takewhile(lambda each: each.kind not in _NEXT_THING, events)
    return any(
        each.kind not in _BOOKKEEPING and each.rule not in ("magic", "concentration")
        for each in following
    )


def _pick(decision: Decision, chance: random.Random, wanted: set[str], is_idle: bool) -> int:
    """The monster tries what has not been seen yet; its partners give it the occasion.

    An idle one does nothing else, so that they stay able and near enough to set off its reactions.
    """
    options = decision.options

    def now_and_then(share: float, *verbs: str) -> Callable[[Option], bool]:
        is_time = chance.random() < share
        return lambda each: is_time and (each.verb in verbs if verbs else each.verb != "pass")

    tests: list[Callable[[Option], bool]]
    if decision.actor == ON_TRIAL:
        tests = [
            lambda each: is_idle and each.item in wanted and each.cell == GREASED,
            lambda each: each.item in wanted or f"{each.verb}s" in wanted,
            lambda each: any(name.startswith(f"{each.item}: ") for name in wanted),
            now_and_then(0.5, *[_VERBS[name] for name in wanted if name in _VERBS] or ["none"]),
            lambda each: is_idle and each.verb == "pass",
            lambda each: each.verb not in _USES and each.payer in ("bonus_action", "reaction"),
            now_and_then(0.3, "move", "long_jump", "pass_through", "attack_object", "grapple"),
            now_and_then(0.4, *_USES),
            lambda each: each.verb == "attack",
            now_and_then(0.6),
        ]
    elif decision.actor.startswith(RUNNER):
        tests = [lambda each: each.verb == "move"]
    else:
        tests = [
            lambda each: (
                each.target == ON_TRIAL and decision.kind != "reaction" and chance.random() < 0.8
            ),
            now_and_then(0.7, "power"),
            now_and_then(0.15, "grapple", "move"),
            now_and_then(0.9, "attack", "opportunity_attack"),
        ]
    for test in tests:
        if fitting := [at for at, option in enumerate(options) if test(option)]:
            return chance.choice(fitting)
    passing = [at for at, option in enumerate(options) if option.verb == "pass"]
    return passing[0] if passing else chance.randrange(len(options))
