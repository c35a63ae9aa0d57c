"""Putting an ability's effects together. A ValueError says which do not fit."""

from ...language import Message
from ...loading.errors import BadValue
from ..checking import as_name
from ..results import Data
from .phrases.reading import Reading

_TAKES_TURNS = {"inflict", "modifiers", "each_turn", "temporary_hp", "enchant", "zone"}


def lasting(amounts: list[Data], reading: Reading, assumed: list[str]) -> list[Data]:
    """Its amounts, then its other effects, with the duration that was said of them all."""
    if reading.says("recurs"):
        is_plain = amounts and all(each.keys() <= {"damage", "heal"} for each in amounts)
        if not is_plain or not reading.turns or reading.effects or reading.facts.count("harms") > 2:
            raise BadValue("what comes back in each turn is not understood")
        amounts = [{"each_turn": amounts}]
        assumed.append(Message("it first takes effect as its target's next turn starts"))
    effects = amounts + reading.effects
    if reading.turns:
        timed = [each for each in effects if next(iter(each)) in _TAKES_TURNS]
        timed = [each for each in timed if each.get("inflict") != "prone"]
        if not timed or any(each.keys() & {"damage", "attack", "heal"} for each in amounts):
            raise BadValue("what its duration is that of is not understood")
        for effect in timed:
            effect.setdefault("turns", reading.turns)
    return effects


def opening(reading: Reading, effects: list[Data]) -> list[str]:
    """The effects that come before all others."""
    only_moves = [next(iter(each)) for each in effects] == ["retreat"]
    if reading.says("halves areas"):
        is_guard = bool(reading.triggers) and reading.triggers <= {"attacked", "ally attacked"}
        if not is_guard or not (reading.says("negates") or only_moves):
            raise BadValue("what it halves is not understood")
        return ["leap"] * reading.says("leaps") + ["evade"]
    if reading.triggers and only_moves and not reading.says("negates"):
        raise BadValue("whether its move avoids the attack is not understood")
    return [verb for verb in ("leap", "negate") if reading.says(f"{verb}s")]


def for_both(abilities: list[Data], reading: Reading) -> list[Data]:
    """A reaction to an attack on its user or on an ally becomes two."""
    if len(reading.triggers) < 2:
        return abilities
    ability = abilities[0]
    if "uses" in ability or ability["effects"] not in (["negate"], ["evade"]):
        raise BadValue("what it reacts to is not understood")
    own = {key: value for key, value in ability.items() if key != "range"}
    return [own | {"when": "attacked"}, ability | {"name": as_name(f"{ability['name']} (allié)")}]
