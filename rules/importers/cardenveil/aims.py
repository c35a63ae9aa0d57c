"""Whom an ability reaches. A ValueError says that its description does not settle that."""

from __future__ import annotations

from ..results import Data
from .phrases.reading import Reading

_HOSTILE = {"damage", "attack", "inflict", "push", "pull"}
_FAR = "18 m"


def aim(reading: Reading, effects: list[Data], is_spell: bool, assumed: list[str]) -> Data:
    verbs = {next(iter(each)) for each in effects if "on_self" not in each}
    is_hostile = bool(verbs & _HOSTILE)
    if len(reading.ranges) > 1 or len(reading.sides) > 1:
        raise ValueError("it names several ranges or kinds of target")
    reach, side = min(reading.ranges, default=""), min(reading.sides, default="")
    is_kind = bool(verbs & {"heal", "cure", "enchant"})
    if (is_hostile and (is_kind or side in ("ally", "self"))) or (is_kind and side == "enemy"):
        raise ValueError("whom it harms and whom it helps is not understood")
    area = _area(reading, reach, assumed)
    if area:
        if reading.says("one", "cited") or side == "self" or "enchant" in verbs:
            raise ValueError("it names both one target and an area")
        return _on_area(reading, area, reach, side or ("ally" if is_kind else ""), assumed)
    if reading.says("many", "wide", "inside") or reading.facts.count("one") > 1:
        raise ValueError("it has several targets, and no area")
    if reading.says("near", "melee"):
        if reach:
            raise ValueError("it names several ranges or kinds of target")
    elif (
        not reach and not reading.triggers and (is_hostile or reading.says("one") or side == "ally")
    ):
        is_far = reading.says("thrown") or (is_spell and reading.says("in range"))
        if "attack" not in verbs:
            reach = _FAR if is_far else ""
            assumed.append(f"its range is {reach or 'melee reach'}")
        elif reading.says("thrown"):
            raise ValueError("how far its attack carries is not understood")
    if reading.triggers:
        return {"range": reach} if reach else {}
    if is_kind and side != "self" and (side or reach or reading.says("one", "cited")):
        return {"target": "ally"} | ({"range": reach} if reach else {})
    if is_kind and not side:
        assumed.append("it affects its user")
    return {"range": reach} if reach else {}


def _area(reading: Reading, reach: str, assumed: list[str]) -> str:
    areas = reading.areas - {"aura"} or reading.areas
    if reading.says("near") and not reading.says("one"):
        areas = areas - {"aura"} | {"aura 2 m"}
    if len(areas) > 1:
        raise ValueError("it names several areas")
    area = min(areas, default="")
    is_own = "aura" in reading.areas or reading.says("leaps")
    if area.startswith("radius") and not is_own and not reach and not reading.says("thrown"):
        assumed.append("its area is around its user")
        is_own = True
    if is_own and area.startswith(("radius", "circle")):
        return area.replace("radius", "aura").replace("circle", "aura")
    return area.replace("radius", "circle")


def _on_area(reading: Reading, area: str, reach: str, side: str, assumed: list[str]) -> Data:
    terms: Data = {"area": area}
    if "circle" in area or reading.says("leaps"):
        terms |= {"range": reach} if reach else {}
        assumed += [] if reach else [f"its range is {_FAR}"]
    elif reach:
        raise ValueError("it has a range, and an area that starts from its user")
    if not area.endswith(" m"):
        assumed.append(f"its {area} has the book's size")
    return terms | ({"target": side} if side in ("ally", "enemy") else {})
