"""A random hero's race and, now and then, a dumped score with its flaws."""

from __future__ import annotations

from typing import Any

from ...loading.content import bundled_definitions
from ...loading.generating.chance import Chance
from ..characters.stats import SKILLS, STATS
from .flaws import LOWEST_SOUND_SCORE, flaw_table, flaws_owed
from .schema import MAX_PLAYER_SCORE

_MORE_SKILLS = {"human": 2, "half-elf": 1}
_BREATHS = ("fire", "ice", "lightning", "toxic")
_INVENTED = [{"damage": 1}, {"speed": 2}, {"initiative": "advantage"}]


def give_race(chance: Chance, hero: dict[str, Any]) -> None:
    race = hero["race"] = chance.pick(list(bundled_definitions("cardenveil", "races")))
    untrained = [skill.rule.id for skill in SKILLS if skill.rule.id not in hero["skills"]]
    hero["skills"] += chance.some(untrained, _MORE_SKILLS.get(race, 0))
    if race == "dragonborn":
        hero["race"] = {"from": race, "element": chance.pick(_BREATHS)}
    elif race == "beastfolk":
        base = {"from": race} if chance.percent(50) else {}
        hero["race"] = base | {"modifiers": chance.some(_INVENTED, 2)}
    if chance.percent(20):
        _dump_a_score(chance, hero, race == "gnome")


def _dump_a_score(chance: Chance, hero: dict[str, Any], is_gnome: bool) -> None:
    """Its lowest, unless its gear needs that. The points go to the others."""
    stats = hero["stats"]
    weapons = [each["from"] if isinstance(each, dict) else each for each in hero["weapons"]]
    needs_force = "breastplate" in hero["gear"] or "shield" in weapons
    key = min((each for each in stats if each != "strength" or not needs_force), key=stats.get)
    score = chance.between(1, LOWEST_SOUND_SCORE - 1)
    spare, stats[key] = stats[key] - score, score
    for _ in range(spare):
        others = [each for each in stats if each != key and stats[each] < MAX_PLAYER_SCORE]
        stats[chance.pick(others)] += 1
    stat = [each.id for each in STATS].index(key)
    flaws: list[Any] = chance.some(flaw_table()[stat], flaws_owed(score, stat, is_gnome))
    if flaws and chance.percent(5):
        flaws[0] = {"stat": key, "modifiers": {"damage": -1}}
    hero["flaws"] = flaws
