"""Poison, ability damage and drain, and what else a hit or a swarm leaves behind."""

import re

from ...results import Data
from ..powers import own_dc
from ..prose.wording import LIFELESS
from .elements import retaliate
from .facts import ABILITY, AMOUNT, Facts, reads

_LOSS = rf"{AMOUNT} {ABILITY}(?: drain| damage)?"
_STATES = {"paralysis": "paralysed", "sleep": "asleep", "unconsciousness": "asleep"}
_TIME = r"(?: for (\d+)(?:d(\d+))?(?:\+\d+)? (round|minute|hour|day|week)s?)?"
_HARM = (
    rf"(?:{_LOSS}(?: (?:and|plus) {_LOSS})?|none|death|(?:{'|'.join(_STATES)})(?: for "
    rf"[\w+]+ \w+)?)"
)


def _harms(text: str) -> list[Data]:
    """A minute is 10 rounds; an hour outlasts the fight."""
    if text == "death":
        return [{"special": "death"}]
    if state := re.fullmatch(rf"({'|'.join(_STATES)}){_TIME}", text):
        effect: Data = {"inflict": _STATES[state[1]]}
        if state[4] in ("round", "minute"):
            count = int(state[2]) * (10 if state[4] == "minute" else 1)
            effect["rounds"] = f"{count}d{state[3]}" if state[3] else count
        return [effect]
    return [
        {"ability_drain": f"{dice} {ability[:3]}", "gain": 0}
        if kind == " drain"
        else {"ability_damage": f"{dice} {ability[:3]}"}
        for dice, ability, kind in re.findall(rf"({AMOUNT}) ({ABILITY})( drain)?", text)
    ]


def _dc(facts: Facts, said: str, save: str = "fortitude") -> int:
    based = re.search(rf"({ABILITY})[- ]?based", facts.paragraph.body.lower())
    known = {"dc": int(said), "save": save, "based": based and based[1][:3]}
    return own_dc(facts.draft, facts.paragraph, known)


@reads("poison", "poisonous damage save saves dc dcs attack")
def _poison(facts: Facts) -> bool:
    row = facts.size_row("fort dc") or ""
    both = facts.take(rf"initial and secondary damage(?: of|,)? ({_HARM})")
    first = both or facts.take(rf"initial damage ({_HARM})")
    second = both or facts.take(rf"secondary damage ({_HARM})")
    said, listed = facts.take(r"dc (\d\d?)\b"), re.match(r"\d\d?\b", row)
    tabled = re.search(_LOSS, row[listed.end() :]) if listed else None
    harms = (tabled[0], tabled[0]) if tabled else first and second and (first[1], second[1])
    weapons = facts.draft.riders.get("poison", [])
    facts.skip(r"poisonous \w+", r"is both initial and secondary")
    if not (harms and (listed or said) and weapons and facts.is_sure()):
        return False
    poison: Data = {
        "special": "poison",
        "dc": int(listed[0]) if listed else _dc(facts, said[1] if said else ""),
    }
    for key, harm in zip(("effects", "secondary"), harms, strict=True):
        poison |= {key: _harms(harm)} if _harms(harm) else {}
    if facts.take(r"that successfully stings another creature pulls away") and facts.take("dies"):
        return facts.follow_hits(weapons, poison, {"special": "death", "on_self": True})
    return facts.follow_hits(weapons, poison)


@reads(rf"{ABILITY} (?:drain|damage)", "attack each must damage drain")
def _ability_loss(facts: Facts) -> bool:
    name, kind = facts.name.split()
    noted = facts.take_note(AMOUNT)
    loss = facts.take(rf"({AMOUNT}) (?:permanent |temporary )?{name[:3]}\w* {kind}")
    save = facts.take(r"dc (\d\d?) (fortitude|will) save")
    gain = facts.take(r"gains (\d\d?) temporary hp")
    slays = facts.take(rf"reduced to {name[:3]}\w* 0 by @ dies")
    draft = facts.draft
    riders = [each for each in draft.riders if re.search(rf"\b{name[:3]}\w*(?: {kind})?$", each)]
    weapons = [weapon for each in riders for weapon in draft.riders[each]] or facts.arms()
    if not (loss and weapons and facts.is_its_own() and facts.is_sure()) or (
        noted and noted[0] != loss[1]
    ):
        return False
    effect: Data = {f"ability_{kind}": f"{loss[1]} {name[:3]}"}
    effect |= {"gain": int(gain[1])} if gain else {}
    effect |= {"slays": True} if slays else {}
    if save:
        effect = {"save": save[2], "dc": int(save[1]), "unless": LIFELESS, "failure": [effect]}
    for rider in riders:
        del draft.riders[rider]
    return facts.follow_hits(weapons, effect)


@reads("burn", "when if attack attacks must can not action save also damage dc")
def _burn(facts: Facts) -> bool:
    listed, said = facts.size_row("burn save dc"), facts.take(r"dc (\d\d?) reflex save")
    lasts, quick = facts.take(rf"for ({AMOUNT}) rounds"), facts.take("a move action to put out")
    hurts = facts.take(r"with natural weapons or unarmed attacks take fire damage as though .*")
    facts.skip(r"can use a full-round action to put out the flame")
    dc = int(listed) if listed and listed.isdigit() else said and _dc(facts, said[1], "reflex")
    arms = facts.arms()
    if not (dc and lasts and arms and facts.take("catch(?: on)? fire") and facts.is_sure()):
        return False
    flames: Data = {"inflict": "burning", "rounds": lasts[1]}
    flames |= {"tags": ["ended_by_move_action"]} if quick else {}
    effect = {"save": "reflex", "dc": dc, "failure": [flames]}
    if hurts:
        retaliate(facts, arms[0]["damage"].rpartition(" + ")[2], on_hit=[effect])
    return facts.follow_hits(arms, effect)


@reads("wounding", "damaged not can healing")
def _wounding(facts: Facts) -> bool:
    facts.skip(r"the bleeding can be stopped by a dc 10 heal check or [\w ]{1,80} healing magic")
    if not facts.take(r"losing 1 hp per round") or not facts.is_sure():
        return False
    return facts.follow_hits(facts.arms(), {"inflict": "wounded", "unless": LIFELESS})


@reads("distraction", "must")
def _distraction(facts: Facts) -> bool:
    save = facts.take(r"dc (\d\d?) fortitude save or be nauseated for 1 round")
    if not save or "swarm" not in facts.draft.data.get("traits", ()) or not facts.is_sure():
        return False
    return facts.draft.trait("distraction", _dc(facts, save[1]))
