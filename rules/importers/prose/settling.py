"""The end of a reading: what of it may be played."""

from collections.abc import Iterator

from ...language import Message
from ..results import Data
from .reading import Reading, is_timed

_BRANCHES = ("failure", "success", "effects")
_WAYS_OUT = {"repeats_save", "ends", "escapable", "helped_off"}


def settle(reading: Reading) -> None:
    had_effects, reading.effects = bool(reading.effects), _pruned(reading.effects)
    if had_effects and not (reading.effects or reading.missing or reading.later):
        reading.missing.append(Message("(Its save, of which no outcome is understood.)"))
    if not reading.doubts and any(map(_is_endless, _lasting(reading))):
        reading.printed = Message("(It does not say how long it lasts.)")
        reading.doubt()
    if reading.doubts:
        reading.gave_up = bool(reading.effects)
        reading.effects, reading.options, reading.beside = [], [], []
        reading.traits, reading.gifts = [], []
    if reading.attack_in_doubt:
        reading.attack = None


def _lasting(reading: Reading) -> Iterator[Data]:
    return (each for each in reading.lasting if not any(each is one for one in reading.permanent))


def _is_endless(effect: Data) -> bool:
    if effect.get("inflict") in ("grappled", "exhaustion") or effect.get("special") == "swallowed":
        return False
    cures = any("cure" in each for each in effect.get("effects", ()))
    ways_out = _WAYS_OUT & {*effect, *effect.get("tags", ())}
    return not (is_timed(effect) or ways_out or cures)


def _pruned(effects: list[Data]) -> list[Data]:
    """Without the saves on which nothing depends."""
    kept = []
    for effect in effects:
        for key in _BRANCHES:
            if key in effect:
                effect[key] = _pruned(effect[key])
                if not effect[key]:
                    del effect[key]
        if "effects" not in effect:
            effect.pop("when", None)
        is_save = "save" in effect and not {"modifiers", "special", "inflict"} & set(effect)
        if not is_save or {"failure", "success"} & set(effect):
            kept.append(effect)
    return kept
