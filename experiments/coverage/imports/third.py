"""Whether an SRD 3.5 creature is whole: nothing is left out, and all of it shows in play."""

import random
from collections.abc import Iterator
from typing import Any

from ....rules import Battle, load_scenario
from ....rules.importers.results import Creature, Data
from ....rules.importers.srd35.drafts import REMARKS
from ....rules.kernel.decisions.decision import Decision, Option
from ....rules.loading.content import bundled_definitions
from ....rules.loading.library import catalog_of

MOST_BOUTS = 24
MOST_ROUNDS = 12  # a poison strikes again after 10

_NAME = "The one on trial"
_UPON_THEM = (4, 4)  # where a swarm covers its partners
_FLOOR = "\n".join(["." * 26] * 16)
# Traits that only lessen what happens, so that no event tells of them.
_SILENT = {"stable", "hover", "darkvision", "blindsight", "low_light_vision", "light_sensitivity"}
_SILENT |= {"evasion", "uncanny_dodge", "combat_reflexes", "precise_shot", "swarm", "buckler"}
_SILENT |= {"spell_resistance", "spell_penetration", "truesight", "see_invisible", "devils_sight"}
_SILENT |= {"cannot_be_flanked", "dodges_giants", "spider_climb", "sneak_attack"}
# What a creature chooses, to show a rule.
_OCCASIONS = {
    "pounce": "charge",
    "powerful_charge": "charge",
    "run_feat": "run",
    "mobility": "move",
    "flyby_attack": "move",
    "shot_on_the_run": "move",
    "quick_draw": "draw_weapon",
    "great_cleave": "cleave",
    "combat_casting": "power",
    "improved_sunder": "sunder_weapon",
    "improved_unarmed_strike": "attack",
    "rake": "wrestle",
    "swarm_attack": "move",
    "point_blank_shot": "draw_weapon",
    "sprint": "charge",
    "throttle": "wrestle",
    "manoeuvrability": "change_altitude",
}
_WORDS = {"negative_levels": "energy_drain", "death": "death_effect", "web": "webbed"}
_WORDS |= {f"{each}_manoeuvrability": "manoeuvrability" for each in ("average", "poor", "clumsy")}


def left_out(creature: Creature) -> list[str]:
    """Its gaps, and those of the bundled spells that it casts."""
    spells = bundled_definitions("srd35", "spells")
    partial = [
        each["from"]
        for each in creature.data.get("spells", ())
        if "not_simulated" in spells[each["from"]].value
    ]
    return [gap.name for gap in creature.gaps if gap.name != REMARKS] + partial


def unseen(creature: Creature) -> list[str]:
    """Those of its attacks, powers, feats and special attacks that no sparring bout shows."""
    wanted = _parts(creature.data)
    for seed in range(MOST_BOUTS):
        if wanted:
            battle = Battle(load_scenario(_sparring(creature.data, seed)), seed=seed, events=True)
            _spar(battle, random.Random(seed), wanted)
    return sorted(wanted)


def _parts(data: Data) -> set[str]:
    rules, spells = catalog_of("srd35").rules, bundled_definitions("srd35", "spells")
    words = {_WORDS.get(each, each) for each in _words([data.get("attacks"), data.get("powers")])}
    words |= {_WORDS.get(each, each) for each in data.get("traits", {}).keys() - _SILENT}
    parts = {each for each in words if each in rules and rules[each].kind != "damage_type"}
    parts -= {
        "fortitude",
        "reflex",
        "will",
        "attack",
        "healing",
        "zone",
        "nonlethal",
        "reach",
        "touch",
    }
    for each in (*data.get("attacks", ()), *data.get("powers", ()), *data.get("spells", ())):
        if isinstance(each, dict):
            parts.add(each.get("name") or spells[each["from"]].value["name"].value)
    return parts


def _words(value: Any) -> Iterator[str]:
    """Its keys and tags, and what its effects inflict."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from [key] * (item is not True)
            if key in ("special", "inflict", "tags") or isinstance(item, dict | list):
                yield from _words(item)
    elif isinstance(value, list):
        for item in value:
            yield from _words(item)
    elif isinstance(value, str):
        yield value


def _sparring(data: Data, seed: int) -> Data:
    """In turn: a crowd beside it, foes at a distance, frail foes, and one that fells it."""
    sword = {"name": "Sword", "to_hit": 60, "damage": "1 force", "reach": "10 ft"}
    rock = {"name": "Rock", "to_hit": 60, "damage": 1, "range": "100 ft", "tags": {"rock": 15}}
    scene, side = seed % 4, {"large": 2, "huge": 3, "gargantuan": 4, "colossal": 6}
    edge = 3 + side.get(data.get("size", ""), 1) + (3 if scene == 1 else 0)
    partner = {"hp": 5000, "ac": 1, "level": 2 + 18 * (seed % 8 < 4), "type": "humanoid"}
    partner |= {"size": "tiny", "stats": [30] * 6, "traits": {"grapple": -60, "touch_ac": 1}}
    partner |= {"saves": dict.fromkeys(("fortitude", "reflex", "will"), -60)}
    partner |= {"attacks": [rock if scene == 1 else sword], "speed": "0 ft"}
    party = [partner | {"name": f"Partner {n}", "at": [edge, 4 + n]} for n in range(2)]
    party[1] |= {"conditions": ["invisible"] * (scene == 0), "stats": [1, 1, 30, 30, 30, 30]}
    own = data | {"name": _NAME, "at": [3, 4], "hp": 5000, "current_hp": 4000}
    if scene == 2:
        party = [each | {"hp": 1, "stats": [10] * 6} for each in party]
        party += [party[0] | {"name": f"Frail {x}", "at": [x, 3]} for x in (2, 3, 4)]
        party.append(partner | {"name": "Bystander", "at": [25, 15]})
    if scene == 3:
        own["current_hp"] = 1 if seed % 8 == 3 else 4000
        party[0] |= {"size": "small"}
    if scene == 1 and seed > 4 and "sprint" in data.get("traits", ()):
        party, own["speed"] = [each | {"at": [20, 4 + n]} for n, each in enumerate(party)], "20 ft"
    friend = partner | {"name": "Friend", "at": [2, 5], "current_hp": 100}
    sun = (
        {"light": "sunlight"}
        if scene == 1 and "burnt_by_sunlight" in data.get("traits", ())
        else {}
    )
    sides = {"party": party, "foes": [own, friend]}
    return {"ruleset": "srd35", "map": _FLOOR, "sides": sides} | sun


def _spar(battle: Battle, chance: random.Random, wanted: set[str]) -> None:
    """Takes out of `wanted` what the creature's events name."""
    read = 0
    while battle.decision is not None and battle.round <= MOST_ROUNDS and wanted:
        battle.choose(_pick(battle.decision, chance, wanted))
        for event in battle.events[read:]:
            is_its_own = _NAME in (event.actor, event.target) or event.rule == "death_effect"
            if is_its_own and event.kind != "cancel":
                wanted -= {event.rule, event.detail, *(rule for rule, _ in event.modifiers)}
        read = len(battle.events)


def _pick(decision: Decision, chance: random.Random, wanted: set[str]) -> int:
    """The creature tries what has not been seen yet; its partners strike it."""
    verbs = {_OCCASIONS.get(each, each.removeprefix("improved_")) for each in wanted}

    def rank(option: Option) -> float:
        if decision.actor != _NAME:
            strikes = option.verb in ("attack", "opportunity_attack") and decision.actor != "Friend"
            return 2 * (strikes and not option.detail) + (option.verb == "pass")
        if option.verb == "pass":
            return 0.5
        is_new = option.item in wanted or (option.verb in verbs and chance.random() < 0.6)
        is_new |= "swarm_attack" in wanted and option.cell == _UPON_THEM
        is_new &= option.verb != "move" or option.payer != "standard_action"  # kept for a blow
        is_new &= option.cell in (None, _UPON_THEM) or "swarm_attack" not in wanted
        attacks = option.verb in ("attack", "wrestle", "charge") or decision.kind != "turn"
        fully = option.payer == "full_round_action" and option.verb == "attack"
        arms = option.verb in ("draw_weapon", "load", "load_heavy") and chance.random() < 0.3
        plain = not option.detail or "combat_casting" in wanted
        return (
            4 * is_new + 2 * arms + attacks + fully + 0.5 * plain * attacks + 0.4 * chance.random()
        )

    ranks = [rank(option) for option in decision.options]
    return ranks.index(max(ranks))
