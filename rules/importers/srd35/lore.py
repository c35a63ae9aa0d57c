"""Telling a creature's lore from the sentences that may hold a rule."""

import re

from .drafts import items_of

_SENTENCE_END = re.compile(r"(?<=[.!])(?<!\bft\.) ")
# Measures, languages and habits, whose words would otherwise pass for a rule's.
_HARMLESS = re.compile(
    r"\d[\d,/ -]{0,12}(?:(?:to|and|or) [\d,/ -]{1,12})?(?:feet|foot|inches|pounds?|tons|years)\b"
    r"(?! (?:of (?:it|an?|the)|radius|away))"
    r"|\b(?:can(?:not|'t)?|only|never) (?:speak|understand|read|talk|weigh)s?\b"
    r"|\bcan (?:grow|be found|live|measure|reach|exceed|range|vary|drag)\b|\bspeaks? only\b"
)
_RULE = re.compile(
    r"\dd\d|[+-]\d|\d ?(?:/|%|ft|feet)|-foot|\((?:ex|su|sp)\)"
    r"|\b(?:dc|ac|hp|hit points?|rounds?|actions?|checks?|rolls?|per|once an?|times an?|treated as"
    r"|counts? as|saves?|saving|half|sunlight|daylight|silver|of opportunity"
    r"|(?:damag|immun|resistan|vulnerab|bonus|penalt|heal(?!th)|regain|regenerat|explod|automatic"
    r"|unaffected|impervious|grappl|recharg)\w*)\b"
)
_MAY_BE_A_RULE = re.compile(
    r"\b(?:can|cannot|can't|must|unless|once|twice|enough|of rest|minutes?|hours?|whenever"
    r"|anyone|whoever|dies|kills|slain|burns|deals"
    r"|gains|rises|casts|only (?:when|if|in|at|by|against|while|once|during)"
    r"|(?:destroy|harm|hurt|ignor|affect|drain|paraly|stun|daze|blinded|deafen|petrif|invisib"
    r"|summons|teleport|inflict|reflect|absorb|split|reviv)\w*)\b"
)
_HABIT = re.compile(
    r"\b(?:usually|often|sometimes|typically|generally|rarely|seldom|occasionally|tends?"
    r"|tr(?:y|ies)"
    r"|likes? to|prefer\w*|favou?r\w*|enjoy\w*|delight\w*|if possible|whenever possible|tactics?"
    r"|prey|hunt\w*|ambush\w*|flees?|retreat\w*|intelligent|cunning|aggressive\w*|speaks?"
    r"|languages?|weighs?|found)\b"
)
_MECHANICS = re.compile(
    r"^skills: |\dd\d|[+-]\d|\d ?(?:/day|%)|\((?:ex|su|sp)\)|\d rounds?"
    r"|\b(?:dc|ac|armor class|hp|hit points?|points? of|per (?:day|round|hour)|once an?|times an?"
    r"|(?:each|every|same|one|next) round|(?:standard|free|move|full-round|swift) action"
    r"|saving throws?|(?:fortitude|reflex|will) saves?|treated as|counts? as|of opportunity"
    r"|(?:double|extra|half|normal|no|takes?|deals?) (?:\w+ )?damage|sunlight|running water"
    r"|(?:immun(?:e|ity) to|resistan|vulnerab|bonus|penalt|regain|regenerat|explod|automatic"
    r"|unaffected|impervious|recharg|heals)\w*"
    r"|(?:can(?:not|'t)?|may|must) (?:also |only )?(?:make(?! short| them stop)|attack|use"
    r"|employ|cast"
    r"|be (?:harmed|hurt|killed|slain|destroyed|flanked|tripped)))\b"
    r"|\bonly (?:when|if|in|at|by|against|while|once|during)\b.{0,60}\b(?:attack|harm|hurt|damag)"
    r"|^(?:anyone|whoever|any creature|whenever|when (?:killed|slain|it dies))\b"
    r"|\bcannot (?:enter|cross|swim)\b"
)
# What the table's numbers already count, riders, skills, and advice on playing it.
_BESIDE_THE_POINT = re.compile(
    r"treated as a secondary attack(?: and adds only half [\w' ]{1,40} bonus[\w ]{1,30})?"
    r"|.*fight while carrying a rider.*|.*\bhave a cr equal to.*|\bbonus languages?\b"
    r"|^round \d+:.*|.*\b(?:languages|counts? as one attack|days after|its master)\b.*"
    r"|.*\bweight penalties\b.*|\(\d+% of .{1,40}\)"
    r"|^(?!.*\b(?:attack|damage|saves?)\b).*\b(?:hide|listen|spot|search|move silently|survival"
    r"|balance|disguise) checks?\b.*"
)
_OF_SKILLS = re.compile(r"checks?\b|bonus|skill|take 10|run action|modifier|ranks?\b")
_SKILL = re.compile(
    r"(?:appraise|autohypnosis|balance|climb|control shape|craft|decipher script|diplomacy"
    r"|disable device|disguise|forgery|gather information|handle animal|hide|knowledge|listen"
    r"|move silently|open lock|perform|profession|psicraft|ride|search|sleight of hand|spellcraft"
    r"|speak language|spot|survival|swim|use (?:magic|psionic) device|use rope|)"
    r"(?: ?\([^()]{1,200}\)| ?[+-] ?\d{1,3}){0,4}"
)


def part_lore(lines: list[str]) -> tuple[list[str], list[str]]:
    """The sentences that only describe, and the others."""
    lore: list[str] = []
    others: list[str] = []
    for sentence in (each for line in lines for each in _SENTENCE_END.split(line)):
        text = _HARMLESS.sub("", sentence.lower().replace("’", "'"))
        is_rule = _RULE.search(text) or (_MAY_BE_A_RULE.search(text) and not _HABIT.search(text))
        is_lore = text.endswith((".", ".)", "!")) and not is_rule
        (lore if is_lore else others).append(sentence)
    return lore, others


def is_a_rule(sentence: str) -> bool:
    """Of one that is not plain lore: it has the words of a rule, and not just of a habit."""
    text = _BESIDE_THE_POINT.sub("", _HARMLESS.sub("", sentence.lower().replace("’", "'")))
    return bool(_MECHANICS.search(text))


def part_background(text: str) -> tuple[str, list[str]]:
    """What a paragraph says of skills or habitat, and the sentences that only come after it."""
    about, *others = _SENTENCE_END.split(text)
    kept = [each for each in others if _OF_SKILLS.search(each)]
    return " ".join([about, *kept]), [each for each in others if not _OF_SKILLS.search(each)]


def has_a_rule(row: str) -> bool:
    """Of a row about its habitat or its treasure, into which another line may have run."""
    return re.search(r"(?i)\bdc \d|/day|per day|damage|immun", row) is not None


def unknown_skills(row: str) -> list[str]:
    """One may be a slip for a skill that a fight uses."""
    return [each for each in items_of(row) if not _SKILL.fullmatch(each.strip(". "))]
