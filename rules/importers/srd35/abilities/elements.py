"""Elementals' masteries and burning bodies, and a hydra's heads."""

import re

from ..drafts import Draft
from .facts import DICE, Facts, reads

_COUNTED = r"these modifiers are not included in the statistics block"
_BOTH = r"on attack and damage rolls"
_ABOUT_HEADS = re.compile(r"\b(?:heads?|stumps?|sunder|severed|neck|body)\b", re.IGNORECASE)


@reads("air mastery")
def _air(facts: Facts) -> bool:
    said = facts.take(rf"airborne creatures take a -1 penalty {_BOTH}")
    return bool(said) and facts.is_sure() and facts.draft.trait("air_mastery")


@reads("(?:earth|water) mastery", "if both")
def _mastery(facts: Facts) -> bool:
    gains, loses = facts.take(rf"\+1 bonus {_BOTH}"), facts.take(rf"-4 penalty {_BOTH}")
    facts.skip(_COUNTED, r".*\b(?:ships?|craft|vessels)\b.*")
    return (
        bool(gains and loses)
        and facts.is_sure()
        and facts.draft.trait(facts.name.replace(" ", "_"))
    )


@reads("push", "can also checks")
def _push(facts: Facts) -> bool:
    said = facts.take(r"bull rush maneuver without provoking an attack of opportunity")
    return bool(said) and facts.is_sure() and facts.draft.trait("push")


@reads("earth glide", "can no not")
def _earth_glide(facts: Facts) -> bool:
    """What a move earth spell does to it is that spell's rule, and nobody can cast it."""
    facts.skip(r"except metal", r"^a move earth spell .*")
    return facts.is_sure() and facts.draft.trait("earth_glide")


def retaliate(facts: Facts, damage: str, **more: object) -> None:
    body = {"name": facts.name.capitalize(), "to_hit": 0, "damage": damage, "natural": True}
    facts.draft.add("attacks", body | {"tags": ["retaliation"]} | more)


@reads("heat|cold", "attack attacks damage extra each if automatically")
def _harmful_body(facts: Facts) -> bool:
    """Its Attack row already has the dice that its own hits add."""
    kind = "fire" if facts.name == "heat" else "cold"
    dice = facts.take(rf"({DICE}) {kind} damage")
    touched = facts.take(r"unarmed or with natural weapons|merely touching")
    is_given = dice and any(
        f"+ {dice[1]} {kind}" in w.get("damage", "") for w in facts.draft.weapons()
    )
    if not (dice and touched and is_given and facts.is_sure()):
        return False
    retaliate(facts, f"{dice[1]} {kind}")
    return True


def add_heads(draft: Draft) -> None:
    """One whose text has the rules for severing a head has as many as its full attack has bites."""
    routines = [each for each in draft.routines if each]
    if len(routines) != 1 or not any("two new heads spring" in line for line in draft.loose):
        return
    draft.trait("hydra", len(routines[0]))
    draft.routines.clear()
    about = [each for each in draft.loose if _ABOUT_HEADS.search(each)]
    draft.loose = [each for each in draft.loose if each not in about]
    draft.idle += about
    if "all its heads for attacks of opportunity" in draft.paragraph("feats").body:
        draft.idle.append(draft.take_paragraph("feats").text)
