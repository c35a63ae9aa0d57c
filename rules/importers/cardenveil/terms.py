"""The fields beside an ability's description: its use, its cost and its save.

Each raises a ValueError unless every word of it is understood.
"""

import re
from difflib import get_close_matches

from ...cardenveil.characters.stats import SKILLS, SUITS
from ...cardenveil.files.vocabulary import SUIT
from ...language import Message
from ...loading.data.names import fold, unaccented
from ...loading.errors import BadValue
from ..results import Data
from .fields import Fields
from .phrases.reading import Reading
from .words import LIMIT, count_of

# The dearest first: "Bonus action / Action" may mean both.
_USES = (Message("action"), Message("bonus action"), Message("free action"), Message("reaction"))
_USE = re.compile(
    rf"{LIMIT}|(?P<bonus>bonus action|action bonus|bonus)|(?P<free>(?:action )?(?:gratuite?|libre))"
    r"|\b(?P<word>reaction|action|concentration|ou)\b"
)
_BOTH = re.compile(r"(?:action|bonus) ?[+&] ?(?:bonus|action|reaction)|action bonus action")
_RESISTED = ("damage", "inflict", "push", "pull", "modifiers", "each_turn")
_REDUCTIONS = ("colorReduction", "awakeningReduction", "weaponMasteryReduction")
_SKILLS = {fold(each.rule.french): each.rule.id for each in SKILLS}
_SAVE = re.compile(
    r"(?:jet (?:de |d ))?(?P<skill>[a-z]+)(?P<none> (?:aucun effet|annule(?: les effets(?: "
    r"offensifs)?)?))?"
    r"(?P<half> (?:moitie|demi|1 2|50)(?: des?)?(?: degats)?| degats 2)?"
    r"(?P<after> aucun effet)?"
    r"(?P<only> (?:pas de?|annule le) (?:projection|deplacement|immobilisation))?"
)


def usage(written: str, reading: Reading, missing: list[str], assumed: list[str]) -> Data:
    text, limits, ways = unaccented(written), set(reading.limits), set()
    if re.search(r"\w", _USE.sub("", text)) or _BOTH.search(text):
        raise BadValue("its use, {written}, is not understood", written=written)
    for found in _USE.finditer(text):
        limits |= {count_of(found[1])} if found[1] else set()
        ways.add(_way(found))
    listed = [use for use in _USES if use in ways]
    if len(limits) > 1 or len(reading.uses) > 1 or (listed and not reading.uses <= ways):
        raise BadValue("its use, {written}, is not what its description says", written=written)
    if not reading.triggers and reading.says("negates") and "reaction" in ways | reading.uses:
        reading.triggers.add("ally attacked" if reading.says("protects") else "attacked")
    said = [*reading.uses, *["reaction"] * bool(reading.triggers and "reaction" in ways), *listed]
    use = str(said[0]) if said else "reaction" if reading.triggers else "action"
    if not said and not reading.triggers:
        assumed.append(Message("it takes an Action"))
    missing += [Message("its use as {use}", use=Message(each)) for each in listed if each != use]
    is_pair = reading.triggers == {"attacked", "ally attacked"}
    if len(reading.triggers) - is_pair != (use == "reaction"):
        raise BadValue("what it reacts to is not understood")
    terms: Data = {"use": use} if use != "action" else {}
    terms |= {"when": min(reading.triggers)} if reading.triggers else {}
    terms |= {"uses": min(limits)} if limits else {}
    concentrates = "concentration" in ways or reading.says("concentrates")
    return terms | ({"concentration": True} if concentrates else {})


def plain_usage(written: str) -> Data:
    """The dearest use that the field names, and its concentration. It never raises."""
    ways = {_way(found) for found in _USE.finditer(unaccented(written))}
    named = [str(use) for use in _USES if use in ways]
    terms: Data = {"use": named[0]} if named else {}
    return terms | ({"concentration": True} if "concentration" in ways else {})


def plain_save(written: str) -> Data:
    """Likewise, the save that the field names, if all of it is understood."""
    found = _save_in(written)
    if not found or not _skill(found["skill"]):
        return {}
    return {"save": _skill(found["skill"])} | ({"half": True} if found["half"] else {})


def _way(found: re.Match[str]) -> str:
    return "bonus action" if found["bonus"] else "free action" if found["free"] else found["word"]


def _save_in(written: str) -> re.Match[str] | None:
    return _SAVE.fullmatch(" ".join(re.findall(r"\w+", unaccented(written))))


def price(row: Fields, score: int, by_colour: Fields) -> Data:
    """The engine takes the casting score above 10 off the base, so a total is put back up."""
    cost = row.part("cost")
    colour = cost.text("color", "couleur") or row.text("color") or "spade"  # the editor's default
    base, total = cost.number("base", 0) or row.number("cout", 0) or 0, cost.number("total")
    for_casting, reductions = cost.number("incantationReduction"), [*map(cost.number, _REDUCTIONS)]
    if odd := cost.rest():
        raise BadValue("its cost is not understood: {odd}", odd=odd)
    if not base and not total:
        return {}
    if reductions[0] is None and not total:
        reductions[0] = by_colour.number(colour)
    by_colour.expect(colour, reductions[0] or 0)
    reduced = base - sum(each or 0 for each in reductions)
    if total:
        reduced = total + score - 10
    elif for_casting:
        reduced += score - 10 - for_casting
    return {"cost": f"{max(0, reduced)} {SUITS[SUIT.find(colour)].id}"}


def save(written: str, reading: Reading, effects: list[Data], assumed: list[str]) -> Data:
    found = _save_in(written)
    skills = {_skill(word) for word in (*reading.saves, *([found["skill"]] if found else []))}
    if not written and not skills and not reading.says("fails", "saves"):
        return {}
    if (written and not found) or len(skills) != 1 or "" in skills:
        raise BadValue(
            "its save, {written}, is not understood"
            if written
            else "its save, in its description, is not understood",
            written=written,
        )
    terms: Data = {"save": skills.pop()}
    verbs = [next(iter(each)) for each in effects if "on_self" not in each]
    resisted = [verb for verb in verbs if verb in _RESISTED]
    if found and found["half"]:
        if {"damage", "attack"}.isdisjoint(verbs):
            raise BadValue("its save halves damage, and it has none")
        return terms | {"half": True}

    # A save stops every effect but a weapon attack. The sheet must not say otherwise.
    facts = reading.facts
    failure = facts.index("fails") if "fails" in facts else len(facts)
    stops_all = bool(found and (found["none"] or found["after"]))
    is_partial = bool(found and found["only"]) or (
        "fails" in facts and "amount" in facts[:failure] and not stops_all
    )
    several = len(resisted) - (len(reading.choices) > 1) > 1
    if (
        not resisted
        or (is_partial and ("damage" in verbs or several))
        or ("attack" in verbs and "amount" in facts[failure:])
    ):
        raise BadValue("what its save stops cannot be simulated")
    if "attack" in verbs:
        assumed.append(Message("its save does not stop its attack"))
    return terms


def _skill(word: str) -> str:
    """Even if misspelt, as "Atheltisme" often is."""
    alike = get_close_matches(word, _SKILLS, 1, 0.8)
    return _SKILLS[alike[0]] if alike else ""
