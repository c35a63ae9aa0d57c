"""Abilities that are a spell under its own name, rays, and senses."""

import re

from ...prose.limits import OFTEN, uses_in
from ..spells import spell_named
from .facts import Facts, reads


@reads(r"true seeing|see invisibility", "can")
def _constant_sight(facts: Facts) -> bool:
    always = facts.take(r"continuous\w*|always active|permanent")
    facts.skip(r"caster level \w+")
    if not (always and facts.is_sure()):
        return False
    sense, feet = ("truesight", 120) if facts.name == "true seeing" else ("see_invisible", 1000)
    facts.draft.data.setdefault("traits", {})[sense] = f"{feet} ft"
    return True


@reads(r"[a-z' ]{3,30}", "can")
def _as_the_spell(facts: Facts) -> bool:
    spell, draft = spell_named(facts.name), facts.draft
    if not spell or not facts.paragraph.kind or not facts.take(rf"can (?:use|cause) {facts.name}"):
        return False
    often, at_will = facts.take(OFTEN), facts.take("at will")
    level, dc = facts.take(r"caster level (\d\d?)\w\w"), facts.take(r"dc (\d\d?) \w+ save")
    facts.skip(r"as a 1st-level caster|caster level equal to class levels")
    casting = {"ability": "cha", "level": int(level[1]) if level else draft.caster_level()}
    if not (often or at_will) or draft.data.get("spellcasting", casting) != casting:
        return False
    if (often and "round" in often[0]) or not facts.is_sure():
        return False
    spell |= {"uses": uses_in(often)} if often else {"slotted": False}
    spell |= {"dc": int(dc[1])} if dc else {}
    kind = "spell_like" if facts.paragraph.kind == "sp" else "supernatural"
    draft.data["spellcasting"] = casting
    draft.add("spells", spell | {"tags": [kind]})
    return True


@reads("blindsight", "can")
def _blindsight(facts: Facts) -> bool:
    """One that works by ear is lost with its hearing."""
    feet = facts.take_note(r"(\d{1,3}) ft")
    by_ear = facts.take(r"a silence spell negates this\b(?!.*blinds).*")
    facts.skip(r"within \d+ ft", r"has no visual organs|have no visual organs")
    if not feet:
        return False
    if by_ear:
        facts.draft.trait("echolocation")
    facts.draft.data.setdefault("traits", {})["blindsight"] = f"{feet[1]} ft"
    return True


@reads(r"\w+ ray", "can")
def _ray(facts: Facts) -> bool:
    """Its Attack row has the rest."""
    facts.skip(r"once per round", r"range of \d+ ft")
    blows = [[name for name, _ in routine] for routine in facts.draft.routines]
    once = all(each.count(facts.name.capitalize()) < 2 for each in blows)
    return once and bool(facts.draft.weapons([facts.name])) and facts.is_sure()


@reads("natural cunning", "never")
def _natural_cunning(facts: Facts) -> bool:
    facts.skip(r"immunity to maze spells", r"\bnot especially intelligent")
    if not facts.take("never caught flat-footed") or not facts.is_sure():
        return False
    facts.draft.add("immunities", "flat_footed")
    facts.draft.take("Armor Class", r"flat-footed — ?\(see text\)")
    return True


@reads("heat|acid", "attack attacks damage extra also")
def _in_its_damage(facts: Facts) -> bool:
    """It only explains dice that its Attack row gives."""
    kind = "fire" if facts.name == "heat" else "acid"
    facts.skip(r"dissolves only flesh")
    is_given = any(
        re.search(rf" \+ \S+ {kind}", w.get("damage", "")) for w in facts.draft.weapons()
    )
    return is_given and not re.search(r"\d", facts.paragraph.body) and facts.is_sure()
