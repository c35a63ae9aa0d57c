"""Whom an ability reaches. A ValueError says that its description does not settle that."""

from ...language import Message
from ...loading.errors import BadValue
from ..results import Data
from .phrases.reading import Reading

_HOSTILE = {"damage", "attack", "inflict", "push", "pull", "disadvantage"}
_FAR = "18 m"
_WIDEST = 10  # past this, "dans un rayon de" may well be a range


def aim(reading: Reading, effects: list[Data], is_spell: bool, assumed: list[str]) -> Data:
    verbs = {verb for each in effects if "on_self" not in each for verb in _verbs(each)}
    is_hostile = bool(verbs & _HOSTILE)
    if len(reading.ranges) > 1 or len(reading.sides) > 1:
        raise BadValue("it names several ranges or kinds of target")
    reach, side = min(reading.ranges, default=""), min(reading.sides, default="")
    if reading.says("self") and (side not in ("", "self") or is_hostile):
        raise BadValue("it names several ranges or kinds of target")
    side = "self" if reading.says("self") else side
    is_aimed = reach or reading.areas or reading.says("one", "many", "cited")
    if not verbs and is_aimed and not reading.says("leaps", "negates"):
        raise BadValue("no effect on a fight is understood in it")
    is_kind = bool(verbs & {"heal", "cure", "enchant", "temporary_hp", "advantage"})
    if (is_hostile and (is_kind or side in ("ally", "self"))) or (is_kind and side == "enemy"):
        raise BadValue("whom it harms and whom it helps is not understood")
    area = (
        ""
        if reading.says("negates") and not verbs and not reading.areas
        else _area(reading, reach, assumed)
    )
    if reading.triggers and not area and reading.says("many", "wide", "inside"):
        raise BadValue("it has several targets, and no area")
    if reading.says("centred") and not area.startswith("circle"):
        raise BadValue("whether its radius is an area or a range is not understood")
    if area and "each_turn" in (next(iter(each)) for each in effects):
        raise BadValue("whether it stays on the ground or on its targets is not understood")
    if area:
        if reading.says("one", "cited") or side == "self" or "enchant" in verbs:
            raise BadValue("it names both one target and an area")
        if reading.says("user too") and not area.startswith("aura"):
            raise BadValue("it heals its user, who is not in its area")
        if side == "enemy" and reading.says("named late"):
            assumed.append(Message("its damage, too, spares allies"))
        return _on_area(reading, area, reach, side or ("ally" if is_kind else ""), assumed)
    if reading.says("many", "wide", "inside") or reading.facts.count("one") > 1:
        raise BadValue("it has several targets, and no area")
    if reading.says("near", "melee") and reach:
        raise BadValue("it names several ranges or kinds of target")
    if reading.triggers:
        return _in_reaction(reading, is_hostile, reach, side, assumed)
    if not (reach or reading.says("near", "melee")) and (
        is_hostile or reading.says("one") or side == "ally"
    ):
        is_far = reading.says("thrown") or (is_spell and reading.says("in range"))
        if "attack" not in verbs:
            reach = _FAR if is_far else ""
            far = Message("its range is {reach}", reach=reach)
            assumed.append(far if reach else Message("its range is melee reach"))
        elif reading.says("thrown"):
            raise BadValue("how far its attack carries is not understood")
    if is_kind and side != "self" and (side or reach or reading.says("one", "cited")):
        return {"target": "ally"} | ({"range": reach} if reach else {})
    if is_kind and not side:
        assumed.append(Message("it affects its user"))
    return {"range": reach} if reach else {}


def _verbs(effect: Data) -> set[str]:
    """Modifiers count as an advantage or a disadvantage, and what recurs as itself."""
    verb, value = next(iter(effect.items()))
    if verb == "modifiers":
        return {
            "disadvantage" if "disadvantage" in each.values() else "advantage" for each in value
        }
    return set().union(*map(_verbs, value)) if verb == "each_turn" else {verb} - {"retreat"}


def _in_reaction(
    reading: Reading, is_hostile: bool, reach: str, side: str, assumed: list[str]
) -> Data:
    """It falls on its user, or on a creature that set it off."""
    for_ally = "ally attacked" in reading.triggers
    is_ranged = for_ally or "enemy casts" in reading.triggers
    is_aimed = reading.says("one") and not (for_ally and reading.says("protects"))
    if is_aimed or (side == "ally" and not for_ally) or (side == "self" and is_ranged):
        raise BadValue("it is aimed, and a reaction falls on whoever set it off")
    if "hitting" in reading.triggers and not reach:
        return {}  # as far as its attack carried
    if (is_hostile or is_ranged) and not reach and not reading.says("near", "melee"):
        if reading.says("thrown"):
            raise BadValue("how far it carries is not understood")
        assumed.append(Message("its range is melee reach"))
    return {"range": reach} if reach else {}


def _area(reading: Reading, reach: str, assumed: list[str]) -> str:
    areas = reading.areas - {"aura"} or reading.areas
    if reading.says("near") and not reading.says("one"):
        areas = areas - {"aura"} | {"aura 2 m"}
    if len(areas) > 1:
        raise BadValue("it names several areas")
    area = min(areas, default="")
    is_own = "aura" in reading.areas or reading.says("leaps")
    if area.startswith("radius") and not is_own and not reach:
        if float(area.split()[1]) > _WIDEST:
            raise BadValue("whether its radius is an area or a range is not understood")
        if not reading.says("thrown"):
            assumed.append(Message("its area is around its user"))
            is_own = True
    if reading.says("bare circle") and not is_own:
        assumed.append(Message("its circle is given by its diameter, as in the book"))
    if is_own and reading.says("bare circle"):
        raise BadValue("whether its circle is given by its radius is not understood")
    if is_own and area.startswith(("radius", "circle")):
        return area.replace("radius", "aura").replace("circle", "aura")
    return area.replace("radius", "circle")


def _on_area(reading: Reading, area: str, reach: str, side: str, assumed: list[str]) -> Data:
    terms: Data = {"area": area}
    if "circle" in area or reading.says("leaps"):
        terms |= {"range": reach} if reach else {}
        assumed += [] if reach else [Message("its range is {reach}", reach=_FAR)]
    elif reach:
        raise BadValue("it has a range, and an area that starts from its user")
    if not area.endswith(" m"):
        assumed.append(Message("its {area} has the book's size", area=area))
    return terms | ({"target": side} if side in ("ally", "enemy") else {})
