"""A sheet's abilities."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from ....cardenveil.stats import SKILLS, STATS, SUITS
from ...cardenveil.vocabulary import SKILL, STAT, SUIT
from ...names import fold
from ..checking import as_name
from ..results import Creature, Data, Gap
from .amounts import HEALING, Amount, kind_in, read_amounts
from .descriptions import Reading, read_description
from .fields import Fields, unaccented

_USES = {
    "bonus action": r"bonus",
    "free action": r"gratuit|libre",
    "reaction": r"reaction",
    "action": r"action",
}
_REDUCTIONS = ("colorReduction", "awakeningReduction", "weaponMasteryReduction")
_HOSTILE = ("damage", "attack", "inflict", "push", "pull")


def add_capacity(
    creature: Creature, row: Fields, scores: list[int], dc: int | None, by_colour: Fields
) -> None:
    """As an ability, as a gap, or as both if only some of it is understood."""
    name, description = row.text("name", "nom"), row.text("description")
    value = row.part("value").text("main") or row.text("value")
    if not (name or description or value):
        return
    name = as_name(name or "Capacité")
    extra = row.part("value").text("bonus")
    quoted = " | ".join(
        filter(None, (description, value, extra, row.text("save"), row.text("usage")))
    )
    try:
        if not row.is_set("prepared", True):
            raise ValueError("it is not prepared")
        reader = _Capacity(name, row, scores, creature.data.get("skills", []))
        ability = reader.ability(description, value, dc, by_colour)
    except ValueError as error:
        creature.gaps.append(Gap(name, quoted, f"all of it: {error}"))
        return
    creature.data.setdefault("abilities", []).append(ability)
    creature.warnings += [f"{name}: {each}" for each in reader.assumed]
    if missing := reader.missing + ([f"its bonus, {extra}"] if extra else []):
        creature.gaps.append(Gap(name, quoted, "; ".join(missing)))


def modifier_of(scores: list[int], trained: list[str]) -> Callable[[str], int]:
    """Gives the modifier of a characteristic or a skill."""

    def modifier(name: str) -> int:
        if name in SKILL:
            skill = SKILL.find(name)
            return (scores[skill.stat] - 10) // 2 * (2 if skill.rule.id in trained else 1)
        return (scores[STAT.find(name)] - 10) // 2

    return modifier


class _Capacity:
    def __init__(self, name: str, row: Fields, scores: list[int], trained: list[str]) -> None:
        self.missing: list[str] = []
        self.assumed: list[str] = []
        self._name, self._row, self._scores, self._trained = name, row, scores, trained

    def ability(self, description: str, value: str, dc: int | None, by_colour: Fields) -> Data:
        stat = self._stat(value)
        ability: Data = {"name": self._name} | ({"description": description} if description else {})
        ability |= (
            self._usage() | self._cost(self._scores[stat], by_colour) | {"stat": STATS[stat].id}
        )
        is_reaction = ability.get("use") == "reaction"
        reading = read_description(description, is_reaction)
        if is_reaction:
            if not reading.trigger:
                raise ValueError("what it reacts to is not understood")
            ability["when"] = reading.trigger
        effects = self._amounts(value, description, stat) + reading.effects
        if reading.negates and not effects:
            effects = ["negate"]
        elif reading.leaps and not is_reaction:
            effects.insert(0, "leap")
        if not effects:
            raise ValueError("; ".join(self.missing) or "no effect on a fight is understood in it")
        self.missing += [f"« {sentence} »" for sentence in reading.unread]
        verbs = {verb for each in effects for verb in ([each] if isinstance(each, str) else each)}
        return ability | self._aim(reading, verbs) | self._save(verbs, dc) | {"effects": effects}

    def _stat(self, value: str) -> int:
        written = self._row.text("incantation")
        named = [word for word in re.findall(r"\w+", written or value) if word in STAT]
        if len(named) != 1 or not written:
            self.assumed.append(f"cast with {named[0] if named else 'Esprit'}")
        return STAT.find(named[0] if named else "spirit")

    def _usage(self) -> Data:
        written = unaccented(self._row.text("usage"))
        ways = [
            next((use for use, words in _USES.items() if re.search(words, part)), "")
            for part in re.split(r"[/,+]| ou ", written)
        ]
        ways = [each for each in dict.fromkeys(ways) if each]
        if not ways and written.replace("concentration", "").strip():
            raise ValueError(f"its use, {self._row.text('usage')}, is no action")
        if not ways:
            self.assumed.append("it takes an Action")
        ways.sort(key=lambda way: way == "reaction")
        self.missing += [f"its use as {way}" for way in ways[1:]]
        usage: Data = {"use": ways[0]} if ways and ways[0] != "action" else {}
        if usage.get("use") == "free action":  # or it could be repeated without end
            usage["recharge"] = 2
            self.assumed.append("once used, it comes back on a d6 of 2 or more as a turn starts")
        return usage | ({"concentration": True} if "concentration" in written else {})

    def _cost(self, score: int, by_colour: Fields) -> Data:
        """The engine takes the casting score above 10 off the base, so a total is put back up."""
        cost = self._row.part("cost")
        base, total = cost.number("base") or 0, cost.number("total")
        reduced = base - sum(cost.number(key) or 0 for key in _REDUCTIONS)
        if cost.number("colorReduction") is None:
            reduced -= by_colour.number(cost.text("color", "couleur")) or 0
        for_casting = cost.number("incantationReduction")
        if total:
            reduced = total + score - 10
        elif for_casting:
            reduced += score - 10 - for_casting
        if not base and not total:
            self.assumed.append("it costs no card")
            return {}
        return {"cost": f"{max(0, reduced)} {SUITS[SUIT.find(cost.text('color', 'couleur'))].id}"}

    def _amounts(self, value: str, description: str, stat: int) -> list[Any]:
        own = fold(STATS[stat].french)
        try:
            amounts = read_amounts(value, own, modifier_of(self._scores, self._trained))
        except ValueError as error:
            self.missing.append(f"its value, where {error}")
            return []
        return [self._effect(amount, description) for amount in amounts]

    def _effect(self, amount: Amount, description: str) -> Data:
        if amount.is_attack:
            return {"attack": amount.roll} | ({"type": amount.kind} if amount.kind else {})
        kind = amount.kind or kind_in(description)
        if not kind:
            if not re.search(r"degat|inflig|frapp|touch", unaccented(description)):
                raise ValueError("nothing says whether its value is damage or healing")
            kind = "arcane"
            self.assumed.append("its damage, which has no type, is arcane")
        return {"heal": amount.roll} if kind == HEALING else {"damage": f"{amount.roll} {kind}"}

    def _aim(self, reading: Reading, verbs: set[str]) -> Data:
        is_hostile, area = bool(verbs & set(_HOSTILE)), reading.area
        if reading.trigger:
            return {"area": area} if area else {"range": reading.range} if reading.range else {}
        if "leap" in verbs and area.startswith("circle"):
            area = area.replace("circle", "aura")
        aim: Data = {"area": area} if area else {}
        if reading.range and (not area or "circle" in area or "leap" in verbs):
            aim["range"] = reading.range
        elif "circle" in area or "leap" in verbs:
            self.assumed.append("its range is 18 m")
        elif not area and (is_hostile or reading.target == "ally"):
            if "attack" not in verbs:
                self.assumed.append("its range is melee reach")
            aim |= {} if is_hostile else {"target": "ally"}
        elif not area:
            self.assumed.append("it affects its user")
        if area and not is_hostile and "heal" in verbs:
            aim["target"] = "ally"
        elif area and is_hostile and reading.target == "enemy":
            aim["target"] = "enemy"
        if is_hostile and reading.target == "ally":
            raise ValueError("it is aimed at allies, and reads as harmful")
        if is_hostile and "heal" in verbs:
            raise ValueError("it both harms and heals, and whom is not understood")
        return aim

    def _save(self, verbs: set[str], dc: int | None) -> Data:
        written = self._row.text("save")
        text = fold(written)
        skills = [each for each in SKILLS if fold(each.rule.french).rstrip("s") in text]
        half = bool(re.search("moitie|demi|12|50", text)) and bool(verbs & {"damage", "attack"})
        if not skills or not (half or verbs & {"damage", "inflict", "push", "pull"}):
            self.missing += [f"its save, {written}"] if written else []
            return {}
        skills.sort(key=lambda each: text.index(fold(each.rule.french).rstrip("s")))
        self.missing += [f"its save of {each.rule.french}" for each in skills[1:]]
        save: Data = {"save": skills[0].rule.id} | ({"half": True} if half else {})
        return save | ({"dc": dc} if dc else {})
