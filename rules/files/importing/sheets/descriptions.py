"""What only an ability's French description says: its shape, range, targets and conditions."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any

from .amounts import damage_type
from .fields import unaccented

_LENGTH = r"(\d{1,3}(?:[.,]\d)?) ?(?:m|metres?|cases?)\b"
_OWN_SPOT = r"autour de (?:vous|soi|toi)|vous entour\w+|centree? sur (?:vous|soi|toi)|\baura\b"
_RADIUS = rf"rayon de {_LENGTH}|{_LENGTH} de rayon"
_ROUND_AREA = r"\b(?:cercle|sphere|zone|explosion)\b"
_RANGE = rf"(?:\ba|portee(?: de| ?:)?|moins de|distance de|dans les) {_LENGTH}"
_CONDITIONS = {
    "prone": r"\ba terre|renvers\w+|\bfai\w+ (?:\w+ )?(?:tomber|chuter)",
    "paralysed": r"paralys\w+",
    "petrified": r"petrifi\w+",
    "frozen": r"\bgel(?:e|ee|es|ees|ez|er|ant)\b",
    "asleep": r"endor[mt]\w*|sommeil",
    "stunned": r"\bstun\w*|etourdi\w*",
    "amorphous": r"amorphe",
    "immobilised": r"immobilis\w+",
    "weakened": r"affaibli\w*",
    "eroded": r"erosion|\berod\w+",
    "weary": r"\bfatiguees?\b|(?:est|sont|rend\w*) fatigues?\b",
    "blinded": r"aveugl\w+",
    "deafened": r"assourdi\w*",
    "grappled": r"ag+rip+\w+",
    "disarmed": r"desarm\w+",
    "exposed": r"\bexpos(?:e|ee|es|ees|ez|ant)\b",
    "slowed": r"ralenti\w*",
    "levitated": r"\blevit\w+",
    "confused": r"\baffol\w+",
    "frightened": r"apeur\w+|effra[yi]\w+",
    "charmed": r"\bcharm\w+",
    "dominated": r"\bdomin\w+",
    "enraged": r"\benrag\w+",
    "hypnotised": r"hypnoti\w+",
    "provoked": r"\bprovoque(?:e|s|es|z)?\b(?! (?:pas|une?|des|d'))",
    "panicked": r"paniqu\w+",
    "silenced": r"\bsilence\b",
    "cursed": r"malediction|maudi\w+",
    "disoriented": r"desorient\w+",
    "vulnerable_physical": r"vulnerables? \(?(?:aux degats )?physiques?",
    "vulnerable_magical": r"vulnerables? \(?(?:aux degats )?magiques?",
    "dispelled": r"\bdissipation",
    "poisoned": r"empoisonn\w+",
}
_TRIGGERS = {
    "ally attacked": r"allie[^.]{0,40}(?:attaque|cible|vise)\b",
    "enemy casts": r"(?:lance|utilise) (?:une capacite|un sort)",
    "enemy leaves": r"quitte votre zone|s'eloigne",
    "damaged": r"subissez des degats|etes (?:touche|blesse)|vous (?:touche|blesse)",
    "attacked": r"etes (?:attaque|cible)|vous attaque\b|attaque (?:qui vous|vous vis|contre vous)",
}
_CURES = re.compile(r"\b(?:fin a|retir\w+|dissip(?:e|ez)|gueri\w+|purifi\w+|liber\w+|annul\w+)\b")
_NOT_ON_TARGET = re.compile(r"\b(?:ne |n'|sans |immunis|vous (?:etes|devenez|tombez)|deja )")
_ON_FAILURE = re.compile(r"\b(?:echec|echoue|rate)")
_PROVISO = re.compile(r"\b(?:si |s'ils? |lorsqu|quand |tant qu)[^,]*,?")
_SHOVES = {"push": r"\b(?:re)?pouss\w+", "pull": r"\battir\w+"}
_GROUNDS = {"difficult": "terrain difficile", "obscured": "obscurci"}
_OTHER_EFFECTS = (*_SHOVES.values(), *_GROUNDS.values(), "zone de controle")
# Words of a rule that this reading does not turn into effects.
_UNHANDLED = re.compile(
    r"avantage|\bchaque (?:tour|round|fois|debut|fin)|\bpar (?:tour|round)|\bcartes?\b|token|pioch"
    r"|resistan|immunis|invo[qc]|armure|parade|critique|temporaire|[+-] ?\d|\dd\d|\bmod\b|moitie"
    r"|double|rebondi|prochaine?|invisib|\b(?:\d|deux|trois|quatre) (?:cibles|creatures|ennemis"
    r"|allies|fois|attaques)|vitesse|mouvement|deplac|\bou\b|recuper|\bmur\b|bouclier|\bhex"
    r"|\bcarre|\bcube|\bfonc(?:e|ez)\b|\bcharge[zr]?\b|echang|\bignor|\bsaign|brulure|\bdrain"
    r"|\btue[zr]?\b|vous (?:subissez|perdez|(?:re)?gagnez)"
)
_CLAUSE_END = re.compile(r",(?!\d)|:| (?:et|puis|mais|ce qui|avant de|tout en) ")
# The words of a clause that only says again what the value and the save do.
_PLAIN = re.compile(
    r"(?:inflig|frapp|touch|attaqu|soign|rend|restaur)(?:e|es|ent|ez|er|ant|ee|ees)?|subi(?:t|ssent)"
    r"|(?:degat|soin|pv|point|cible|creature|ennemi|allie|elle|il|leur|le|de|arme|touchee?)s?"
    r"|vie|l|la|lui|d|du|une?|a|aux?|en|avec|votre|base|est|sont"
)
_GROUP = r"(?:\bles|\bchaque|\baux|\bvos) (?:creature|ennemi|allie|cible|adversaire)"
# In "frappez une cible endormie" the condition picks the target, and is not inflicted.
_DESCRIBED = re.compile(r"\b(?:creature|ennemi|allie|cible|adversaire)s? $")
_CAUSES = re.compile(r"\b(?:rend|laiss|met|(?:pro)?jet|plaqu|envo[iy]|clou|(?:re)?pouss|fai[st])")


@dataclass
class Reading:
    area: str = ""
    range: str = ""
    target: str = ""
    trigger: str = ""
    leaps: bool = False
    negates: bool = False
    effects: list[dict[str, Any]] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)  # sentences that say more than was understood


def read_description(description: str, is_reaction: bool) -> Reading:
    reading, whole = Reading(), unaccented(description)
    reading.area, rest = _area(whole)
    if found := re.search(_RANGE, rest):
        reading.range = _metres(found[1])
    allies, enemies = (re.search(word, whole) for word in (r"\ballie", r"\bennemi|adversaire"))
    if bool(allies) != bool(enemies):
        reading.target = "ally" if allies else "enemy"
    reading.leaps = bool(re.search(r"\b(?:bondi\w+|saut(?:ez|e)\b|teleportez-vous)", whole))
    if is_reaction:
        named = (name for name, words in _TRIGGERS.items() if re.search(words, whole))
        reading.trigger = next(named, "")
        reading.negates = bool(re.search(r"\b(?:annul|esquiv|contrez)", whole))
    for position, sentence in enumerate(re.split(r"(?<=[.!?;])\s+|\n", description)):
        if not _read_sentence(reading, unaccented(sentence), position == 0):
            reading.unread.append(sentence)
    return reading


def _metres(number: str) -> str:
    return f"{number.replace(',', '.')} m"


def _area(text: str) -> tuple[str, str]:
    """The area, and the text without the words that gave its size."""

    def without(found: re.Match[str]) -> str:
        return text[: found.start()] + text[found.end() :]

    for word, shape in (("cone", "cone"), ("ligne(?! de vue)", "line")):
        if shape == "line" and re.search(r"\b(?:fonc|charg|avanc|cour)ez?\b[^.]*ligne", text):
            continue
        if found := re.search(rf"\b{word}\b[^.\d]{{0,25}}{_LENGTH}|{_LENGTH} en {word}", text):
            return f"{shape} {_metres(found[1] or found[2])}", without(found)
        if re.search(rf"\b{word}\b", text) and not re.search(r"(?:pouss|attir)[^.]*ligne", text):
            return "long cone" if re.search("(?:grand|long) cone", text) else shape, text
    radius = re.search(_RADIUS, text)
    if re.search(_OWN_SPOT, text):
        found = radius or re.search(rf"(?<!sez de )(?<!sse de )\b{_LENGTH}", text)
        size = next(filter(None, found.groups())) if found else ""
        return (f"aura {_metres(size)}", without(found)) if found else ("aura", text)
    if radius:
        return f"circle {_metres(radius[1] or radius[2])}", without(radius)
    if re.search(r"\b(?:allies|ennemis|creatures|cibles|tous)\b[^.]*zone de controle", text):
        return "aura 2 m", text
    if found := re.search(rf"{_ROUND_AREA}[^.\d]{{0,20}}de {_LENGTH}|{_LENGTH} de diametre", text):
        diameter = int(float((found[1] or found[2]).replace(",", ".")))  # as the book gives them
        return f"circle {max(1, diameter // 2)} m", without(found)
    if re.search(r"\b(?:cercle|sphere)\b", text):
        return "small circle" if "petit" in text else "circle", text
    if (group := re.search(_GROUP, text)) and (found := re.search(_RANGE, text)):
        if group.end() < found.start() and "." not in text[group.end() : found.start()]:
            return f"aura {_metres(found[1])}", without(found)
    return "", text


def _read_sentence(reading: Reading, sentence: str, is_first: bool) -> bool:
    """Whether all that it says is understood."""
    provisos = [each for each in _PROVISO.findall(sentence) if not _ON_FAILURE.search(each)]
    if provisos and not (reading.trigger and len(provisos) == 1 and is_first):
        return False
    said = sentence.replace(provisos[0], "") if provisos else sentence
    lasting = re.search(r"\b(\d{1,2}|un|deux|trois) (?:tour|round)", said)
    count = lasting and {"un": "1", "deux": "2", "trois": "3"}.get(lasting[1], lasting[1])
    turns = {"turns": int(count)} if count else {}
    effects: list[dict[str, Any]] = []
    is_whole = not _UNHANDLED.search(said)
    for condition, words in _CONDITIONS.items():
        if found := re.search(words, said):
            before = said[: found.start()]
            picks = _DESCRIBED.search(before) and not (
                _CAUSES.search(before) or _CURES.search(before)
            )
            if picks or _NOT_ON_TARGET.search(before):
                is_whole = False
            elif _CURES.search(before):
                effects.append({"cure": condition})
            else:
                effects.append({"inflict": condition} | ({} if condition == "dispelled" else turns))
    for verb, words in _SHOVES.items():
        if found := re.search(rf"{words}(?:[^.\d]{{0,40}}(?:de|sur) {_LENGTH})?", said):
            effects.append({verb: _metres(found[1] or "5")})
    if zone := {key: True for key, words in _GROUNDS.items() if words in said}:
        effects.append({"zone": zone} | turns)
    reading.effects += [each for each in effects if each not in reading.effects]
    if turns and not effects:
        return False
    if re.search(r"\btou(?:te)?s les\b", said) and not reading.area:
        return False
    clauses = [each for each in _CLAUSE_END.split(said) if each.strip()]
    return is_whole and all(map(_is_understood, clauses[1:] if is_first else clauses))


def _is_understood(clause: str) -> bool:
    """The opening clause is spared this, since it tells what the ability looks like."""
    known = (_LENGTH, _OWN_SPOT, _ON_FAILURE.pattern, *_CONDITIONS.values(), *_OTHER_EFFECTS)
    return is_plain(clause) or any(re.search(words, clause) for words in known)


def is_plain(text: str) -> bool:
    return all(_PLAIN.fullmatch(word) or damage_type(word) for word in re.findall(r"\w+", text))
