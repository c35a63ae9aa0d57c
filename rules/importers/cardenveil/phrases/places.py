"""Where an ability lands, and on whom."""

from __future__ import annotations

import re

from ..words import LENGTH, NOUN
from .reading import Found, Phrases, Reading, metres

PHRASES = Phrases()

_YOU = r"(?:vous|soi)"
_AROUND = rf"(?:autours? de|centree? sur) {_YOU}"
_IN = r"(?:(?:dans|sur|en|a) )?(?:une? )?"


@PHRASES.reads(
    rf"(?:bondi(?:ssez|r)|saute[zr]|(?:effectuez|faites?) un (?:saut|bond|jump)"
    r"|teleportez[- ]vous|(?:vous )?vous teleporte[rz])"
    rf"(?: (?:a|vers) un (?:endroit|point)(?: de votre choix| visible)?)?"
    rf" (?:jusqu'a|de|a|dans un rayon de|sur) {LENGTH}(?: de (?:rayon|portee|distance))?"
    r"(?: en arriere)?"
    rf"(?: (?:vers|sur|jusqu'a)(?= une? {NOUN}))?"
)
def _leap(reading: Reading, found: Found) -> bool:
    if "reaction" in reading.uses or reading.effects or reading.says("harms", "negates"):
        if re.search("(?:vers|sur|jusqu'a)$", found[0]):
            return False  # the engine leaps at a creature only first
        reading.effects.append({"retreat": metres(found)})
        return True
    reading.ranges.add(metres(found))
    return reading.note("leaps")


@PHRASES.reads(
    r"(?:fonc|charg|dash|ru)ez(?:[- ]vous)? (?:en (?:ligne droite|ligne|avant) )?"
    rf"(?:sur(?: une (?:distance|ligne)(?: maximale)? de)?|de) {LENGTH}(?: en ligne(?: droite)?)?"
)
def _rush(reading: Reading, found: Found) -> bool:
    """Unless it goes through creatures, it may stop at one."""
    if not re.search(r"traverse|sur (?:votre|le) (?:passage|chemin)", found.string):
        return False
    reading.areas.add(f"line {metres(found)}")
    return reading.note("rushes")


@PHRASES.reads(
    r"(?:s'il|si il) y a une cible|ecrasez[- ]vous au sol|atterrissez(?: en)?"
    r"|a (?:l'|votre )(?:arrivee|atterrissage)|en atterrissant"
)
def _landing(reading: Reading, found: Found) -> bool:
    return reading.says("leaps") and reading.note(*["one"] * ("cible" in found[0]))


def _area(pattern: str, shape: str) -> None:
    def read(reading: Reading, found: Found) -> bool:
        reading.areas.add(f"{shape} {metres(found)}" if any(found.groups()) else shape)
        return True

    PHRASES.reads(pattern)(read)


_AHEAD = r"(?: (?:devant|en face de) vous)?"
_area(rf"{_IN}cone (?:de )?{LENGTH}{_AHEAD}", "cone")
_area(rf"{_IN}ligne (?:droite )?(?:de |sur )?{LENGTH}{_AHEAD}", "line")
_area(rf"{_IN}(?:grand|long) cone{_AHEAD}", "long cone")
_area(rf"{_IN}cone{_AHEAD}", "cone")
_area(rf"{_IN}ligne(?: droite)?{_AHEAD}", "line")
_area(
    rf"{_IN}(?:(?:rayon|cercle|zone|aoe|moins) )?(?:de )?{LENGTH}"
    rf"(?: de rayon| en cercle)? {_AROUND}"
    rf"|(?:en cercle )?{_AROUND},? (?:\({LENGTH}\)|{_IN}(?:rayon de )?{LENGTH}(?: de rayon)?)"
    rf"|{_IN}aura de {LENGTH}",
    "aura",
)
_area(rf"(?:en cercle )?{_AROUND}", "aura")
_area(
    rf"(?:(?:dans|sur|a) un )?rayon (?:de |: )?{LENGTH}"  # "un rayon de 18 m" is a ray
    rf"|{_IN}(?:(?:cercle|zone|sphere) )?(?:de )?{LENGTH} de rayon"
    rf"|proches \({LENGTH}\)",
    "radius",
)


@PHRASES.reads(
    rf"{_IN}(?:cercle|sphere|zone|aoe) de {LENGTH}(?: de diametre)?"
    rf"|{_IN}de {LENGTH} de diametre|dans un diametre de {LENGTH}"
)
def _circle(reading: Reading, found: Found) -> bool:
    """The book gives a circle by its diameter."""
    reading.areas.add(f"circle {max(1, int(float(metres(found)[:-2])) // 2)} m")
    reading.facts += [] if "diametre" in found[0] else ["bare circle"]
    return True


PHRASES.says(r"(?:dans|de) votre zone de controle", "near")
PHRASES.says(
    r"(?:prise?s? )?dans (?:le cone|(?:la|cette) zone|la ligne|le cercle|l'aoe)|a l'interieur"
    r"|sur (?:son|votre|le) (?:passage|chemin)|sur la ligne",
    "inside",
)


@PHRASES.reads(rf"(?:de|sur) {LENGTH}")
def _distance(reading: Reading, found: Found) -> bool:
    shoves = [each for each in reading.effects if each in ({"push": ""}, {"pull": ""})]
    if not shoves or "shoves" not in reading.clause:
        return False
    for each in shoves:
        each[next(iter(each))] = metres(found)
    return True


@PHRASES.reads(
    rf"(?:(?:situee?s? )?(?:jusqu')?a(?: moins de| une distance de)?|dans les"
    r"|(?:a )?portee ?(?:de|:)?)"
    rf" {LENGTH}(?: maximum| max| de vous| de portee| de distance)?|a (?:portee|distance) "
    rf"\({LENGTH}\)"
)
def _range(reading: Reading, found: Found) -> bool:
    last = reading.clause[-1:]
    if "shoves" in reading.clause and last not in (["one"], ["many"]):
        return False  # it may be where they are pushed to
    is_undecided = "shoves" in reading.clause and reading.effects[-1] == {"push": ""}
    if is_undecided and not reading.choices and re.match(r"(?:jusqu')?a \d", found[0]):
        if not re.match(rf" de {LENGTH}", found.string[found.end() :]):
            return False
    if last == ["many"] and not reading.areas and not reading.says("thrown", "wide"):
        reading.areas.add(f"aura {metres(found)}")
    else:
        reading.ranges.add(metres(found))
    return True


@PHRASES.reads(LENGTH)
def _repeated_length(reading: Reading, found: Found) -> bool:
    """As a value such as "10 m", which only says again what the description has."""
    known = [
        *reading.ranges,
        *reading.areas,
        *(str(v) for e in reading.effects for v in e.values()),
    ]
    is_alone = found[0] == found.string.strip(" .;")
    return is_alone and any(f" {each}".endswith(f" {metres(found)}") for each in known)


PHRASES.says(r"a distance|sur un point|autour (?:de ce point|du point d'impact)", "thrown")
PHRASES.says(r"(?:a |sur )?vous ou(?= (?:a |sur )?une? (?:allie|creature alliee))")
PHRASES.says(r"a portee", "in range")
PHRASES.says(r"au corps a corps|en melee|au contact", "melee")


@PHRASES.reads(
    rf"(?:(?:a|sur|contre|vers|de) |d')?(une?|la|l'|sa|cette|cet|tou(?:te)?s (?:les|vos)|les"
    rf"|vos|aux|des"
    rf"|chaque|toute?) ?({NOUN})s?(?: (all?ie|ennemi|adverse)e?s?)?"
    r"( (?:touche|affecte|cible|vise|present|traverse)e?s?(?! (?:une?|les|la) ))?"
)
def _targets(reading: Reading, found: Found) -> bool:
    article, named = found[1], found[3] or found[2]
    if reading.says("amount") and reading.clause[-1:] != ["amount"] and not reading.says("many"):
        reading.facts.append("named late")
    if article in ("la", "l'", "sa", "cette", "cet"):
        reading.note("cited")
    elif article in ("un", "une"):
        reading.note("one")
    else:
        reading.note("many")
    if named not in ("creature", "cible", "personne"):
        reading.sides.add("ally" if named.startswith("al") else "enemy")
    elif article.startswith("tou") and not found[4]:
        reading.sides.add("anyone")
    return True


PHRASES.says(r"sur vous(?:[- ]meme)?(?= ?(?:[.,]|$))", "self")
PHRASES.says(r"(?:cibl|choisiss|vis|design)ez(?= une? )")
