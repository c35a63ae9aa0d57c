"""The Attack and Full Attack rows."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...names import fold
from ..results import Data
from .armoury import Arm, arm_named, singular
from .drafts import Draft
from .prose import DICE, ENERGIES, PHYSICAL, feet_in
from .tables import SIZES

_BRACKETS = r"\((?P<damage>(?:[^()]|\([^()]{0,80}\)){1,200})\)"
_ATTACK = re.compile(
    r"(?<=[a-z) ])(?P<bonuses>[+-] ?\d{1,3}(?: ?/ ?[+-]\d{1,3}){0,7})"
    r"(?= ?(?:melee|ranged|touch|\( ?\d))"
    rf" ?(?P<kind>melee|ranged)? ?(?P<touch>touch)?(?: attacks?)?,? ?(?:{_BRACKETS})?"
)
_LINK = re.compile(r"[\s;,.]*(?:(?P<link>or|and|plus) )?(?:(?P<count>\d{1,2}) )?(?P<name>.*)")
_DAMAGE = re.compile(rf"({DICE}|\d{{1,3}}(?![\dd]))(.*)")
_CRITICAL = re.compile(r"/ ?(\d\d) ?- ?20|/ ?x? ?(\d)\b")
_PADDING = re.compile("points? of|nonlethal|energy|damage")
_SCORES = re.compile(r"\b(?:str|dex|con|int|wis|cha)")  # damage to an ability score
_SWARM = re.compile(rf"swarm \(({DICE})(.*)\)")
_SIZED = re.compile(rf"^(?:{'|'.join(SIZES)}) ")
_QUALITY = re.compile(r"(?:un)?holy|anarchic|axiomatic|vorpal|wounding|adamantine|silver|cold iron")
_UNSTATED_RANGE = 30


class _Swing(NamedTuple):
    name: str
    times: int
    bonuses: list[int]
    is_ranged: bool
    is_touch: bool
    damage: str


def add_attacks(draft: Draft) -> None:
    single, full = draft.row("Attack"), draft.row("Full Attack")
    if swarm := _SWARM.match(single or full):
        _add_swarm(draft, swarm)
        return
    armed = _Arms(draft)
    for routine in _routines(draft, single, "Attack"):
        for swing in routine:
            armed.weapon_for(swing)
    for routine in _routines(draft, full or single, "Full Attack"):
        draft.routines.append([blow for swing in routine for blow in armed.blows(swing)])


def finish_attacks(draft: Draft) -> None:
    """Once the special attacks are read: an attack that then does nothing would waste a turn."""
    weapons = draft.data.pop("attacks", [])
    useful = [each for each in weapons if each.keys() & {"damage", "on_hit"}]
    for weapon in (each for each in weapons if each not in useful):
        draft.lacks(
            weapon["name"], draft.rows.get("Full Attack", ""), "all of it: it has no damage"
        )
    draft.data |= {"attacks": useful} if useful else {}
    names, routines = {each["name"] for each in useful}, []
    for routine in draft.routines:
        blows = [blow for blow in routine if blow[0] in names]
        if len(blows) > 1:
            routines.append([_written(blow, blows.count(blow)) for blow in dict.fromkeys(blows)])
    if routines:
        draft.data["multiattack"] = routines[0]
    if routines[1:]:
        draft.data["routines"] = [{"attacks": each} for each in routines[1:]]


def _routines(draft: Draft, text: str, label: str) -> list[list[_Swing]]:
    """Each "or" starts another."""
    routines: list[list[_Swing]] = [[]]
    at = 0
    for found in _ATTACK.finditer(text):
        before = _LINK.fullmatch(text[at : found.start()].strip())
        if before is None or not before["name"]:
            continue
        at = found.end()
        if before["link"] == "or":
            routines.append([])
        name = _SIZED.sub("", re.sub(r" ?\([^()]*\)", "", before["name"])).strip(" ,")
        bonuses = [int(each.replace(" ", "")) for each in found["bonuses"].split("/")]
        count, damage = int(before["count"] or 1), (found["damage"] or "").strip()
        name = singular(name) if count > 1 or not arm_named(name) else name
        swing = _Swing(
            name, count, bonuses, found["kind"] == "ranged", bool(found["touch"]), damage
        )
        routines[-1] += _each_hand(swing)
    if text[at:].strip(" .;,"):
        draft.lacks(label, draft.rows.get(label, text), f"« {text[at:].strip(' .;,')} »")
    return routines


def _each_hand(swing: _Swing) -> list[_Swing]:
    """In "4 claws (1d4+2, 1d4+1)", the first roll is that of the first claw."""
    first, *others = re.split(r", ?(?=\d+d\d)", swing.damage, maxsplit=1)
    if not others or swing.times < 2:
        return [swing]
    return [
        swing._replace(times=1, damage=first),
        swing._replace(times=swing.times - 1, damage=others[0]),
    ]


def _written(blow: tuple[str, int], count: int) -> str:
    name, bonus = blow
    return f"{count} x " * (count > 1) + name + f" {bonus:+d}" * (bonus != 0)


class _Arms:
    """A full attack reuses a weapon whose damage is the same, with a bonus of its own."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._known: dict[tuple[str, bool, str], Data] = {}

    def blows(self, swing: _Swing) -> list[tuple[str, int]]:
        weapon = self.weapon_for(swing)
        return [(weapon["name"], each - weapon["to_hit"]) for each in swing.bonuses] * swing.times

    def weapon_for(self, swing: _Swing) -> Data:
        key = singular(swing.name), swing.is_ranged, re.sub("[ x]", "", swing.damage)
        if key not in self._known:
            self._known[key] = self._weapon(swing)
            self._draft.add("attacks", self._known[key])
        return self._known[key]

    def _weapon(self, swing: _Swing) -> Data:
        draft = self._draft
        arm = (
            None if swing.name.endswith("touch") or "sonic" in swing.name else arm_named(swing.name)
        )
        weapon: Data = {"name": self._free_name(swing), "to_hit": swing.bonuses[0]}
        riders = self._add_damage(weapon, swing, arm)
        for rider in riders:
            draft.riders.setdefault(rider, []).append(weapon)
        is_touch = swing.is_touch or swing.name.endswith("touch")
        tags = [*(arm.tags if arm else ()), *["touch"] * is_touch]
        weapon |= self._range(swing, arm) if swing.is_ranged else self._reach(swing, arm)
        if swing.is_ranged and arm and {"hafted", "light"} & set(arm.tags):
            tags.append("thrown")
        if "unarmed" in swing.name:
            weapon["unarmed"] = True
        elif arm is None or arm.is_natural:
            weapon["natural"] = True
        if magic := _QUALITY.search(swing.name):
            draft.lacks(swing.name, draft.rows.get("Attack", ""), f"that it is {magic[0]}")
        weapon |= {"tags": tags} if tags else {}
        return weapon

    def _free_name(self, swing: _Swing) -> str:
        taken = {fold(each["name"]) for each in self._known.values()}
        notes = ["thrown"] * swing.is_ranged + ["secondary", "off hand", swing.damage]
        names = [swing.name, *(f"{swing.name} ({note})" for note in notes)]
        return next((name for name in names if fold(name) not in taken), names[-1]).capitalize()

    def _add_damage(self, weapon: Data, swing: _Swing, arm: Arm | None) -> list[str]:
        """Returns what follows "plus" and is not damage, such as poison."""
        riders, parts = [], []
        critical = _CRITICAL.findall(swing.damage)
        written = re.split(r" plus | and |, ", _CRITICAL.sub("", swing.damage))
        for position, part in enumerate(written):
            found = _DAMAGE.fullmatch(part.strip())
            words = _PADDING.sub("", found[2]).strip() if found else part.strip()
            if found and (words in ENERGIES + PHYSICAL or not (words or position)):
                kind = words or self._type(swing, arm)
                parts.append(f"{found[1].replace(' ', '')} {kind}")
                weapon |= {"nonlethal": True} if "nonlethal" in part else {}
            elif found and not position and not _SCORES.search(words):
                parts.append(f"{found[1].replace(' ', '')} {self._type(swing, arm)}")
                self._draft.lacks(swing.name, swing.damage, f"« {words} »")
            elif part.strip():
                riders.append(found[2].strip() or part.strip() if found else words)
        if parts:
            weapon["damage"] = " + ".join(parts)
        threat = [f"{low}-20" for low, _ in critical if low][:1]
        threat += [f"x{times}" for _, times in critical if times][:1]
        if threat:
            weapon["critical"] = "/".join(threat)
        return riders

    def _type(self, swing: _Swing, arm: Arm | None) -> str:
        kind = arm.type if arm else next((each for each in ENERGIES if each in swing.name), "")
        if not kind:
            is_undead = "touch" in swing.name and "undead" in self._draft.row("Type")
            kind = "negative" if is_undead else "force" if swing.is_touch else "bludgeoning"
            self._draft.assumes(f"{swing.name.capitalize()}: its damage, of no type, is {kind}")
        return kind

    def _range(self, swing: _Swing, arm: Arm | None) -> Data:
        if arm and arm.increment:
            return {"range": f"{arm.increment} ft"}
        subjects = ("rock throwing",) if arm and "thrown" in arm.tags else ()
        texts = (self._draft.paragraph(each).lower for each in (*subjects, swing.name))
        feet = next(filter(None, map(feet_in, texts)), 0)
        if not feet:
            feet = 120 if subjects else _UNSTATED_RANGE
            self._draft.assumes(f"{swing.name.capitalize()}: its range, not given, is {feet} ft")
        # A ray has a range, and no increments beyond it.
        return {"range": f"{feet} ft"} | ({"spell": True} if swing.is_touch and not arm else {})

    def _reach(self, swing: _Swing, arm: Arm | None) -> Data:
        text = self._draft.row("Space/Reach")
        usual = re.search(r"(?:ft\.?|feet) ?/ ?(\d{1,3})", text)
        feet = max(5, int(usual[1])) if usual else 5
        longer = re.findall(r"(\d{1,3}) ?ft\.? with ([a-z ]+)", text)
        own = [int(far) for far, names in longer if singular(swing.name.split()[-1]) in names]
        if arm and arm.has_reach:
            return {"reach": f"{own[0] if own else 2 * feet} ft", "least_reach": f"{feet + 5} ft"}
        feet = own[0] if own else feet
        return {"reach": f"{feet} ft"} if feet > 5 else {}


def _add_swarm(draft: Draft, swarm: re.Match[str]) -> None:
    power = {
        "name": "Swarm",
        "use": "automatic",
        "when": "turn_end",
        "area": "emanation 5 ft",
        "target": "enemy",
        "tags": ["extraordinary"],
        "effects": [{"damage": f"{swarm[1].replace(' ', '')} piercing"}],
    }
    draft.add("powers", power)
    missing = "sharing squares, so it harms the enemies beside it"
    missing += f"; « {swarm[2].strip()} »" if swarm[2] else ""
    draft.lacks("swarm", draft.rows.get("Attack", ""), missing)
