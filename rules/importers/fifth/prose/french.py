"""French stat blocks, reworded into the English that the clauses match.

Only the set phrases of the rules are known. In any other sentence the small words that state a
limit, an exception or a duration are still put in English, so that the reader doubts it as it would
an English one.
"""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from typing import Any

from ....loading.data.names import fold
from ....loading.data.nodes import to_python
from ....loading.glossary import glossary
from ....loading.shelves import bundled_file


def _words(pairs: str) -> dict[str, str]:
    return dict(pair.strip().split("=") for pair in pairs.split(","))


def _any(words: dict[str, str]) -> str:
    return "|".join(sorted(words, key=len, reverse=True))


_TYPES = _words(
    """acide=acid, contondant=bludgeoning, froid=cold, feu=fire, force=force, foudre=lightning,
    nécrotique=necrotic, perforant=piercing, poison=poison, psychique=psychic, radiant=radiant,
    tranchant=slashing, perçant=piercing, tonnerre=thunder"""
)
_CONDITIONS = _words(
    """aveuglé=blinded, charmé=charmed, assourdi=deafened, effrayé=frightened, terrorisé=frightened,
    agrippé=grappled, empoigné=grappled, neutralisé=incapacitated, incapable d'agir=incapacitated,
    paralysé=paralyzed, pétrifié=petrified, empoisonné=poisoned, à terre=prone, entravé=restrained,
    étourdi=stunned, apeuré=frightened, invisible=invisible, inconscient=unconscious,
    épuisement=exhaustion, épuisé=exhaustion"""
)
_ABILITIES = _words(
    """force=strength, dextérité=dexterity, constitution=constitution, intelligence=intelligence,
    sagesse=wisdom, charisme=charisma"""
)
_SIZES = _words(
    """tp=tiny, p=small, m=medium, g=large, tg=huge, gig=gargantuan, très petite=tiny, petite=small,
    moyenne=medium, grande=large, très grande=huge, gigantesque=gargantuan"""
)
_KINDS = _words(
    """bête=beast, céleste=celestial, artificiel=construct, créature artificielle=construct,
    élémentaire=elemental, fée=fey, fiélon=fiend, géant=giant, humanoïde=humanoid, vase=ooze,
    monstruosité=monstrosity, créature monstrueuse=monstrosity, plante=plant, mort-vivant=undead,
    morts-vivant=undead, démon=demon, elfe=elf, nuée=swarm"""
)
_COUNTS = _words("deux=two, trois=three, quatre=four, cinq=five, sept=seven, huit=eight, dix=ten")
_SHAPES = _words("cône=cone, cube=cube, émanation=emanation, ligne=line, sphère=sphere")
_HEADER = _words(
    """vol stationnaire=hover, stationnaire=hover, vol=fly, nage=swim, escalade=climb,
    creusement=burrow, fouissement=burrow, vision aveugle=blindsight, perception aveugle=blindsight,
    vision véritable=truesight, vision lucide=truesight, vision parfaite=truesight,
    perception des vibrations=tremorsense, vision dans le noir=darkvision,
    perception passive=passive perception, et=and, ou=or, ni=or, argent=silvered,
    argentées=silvered, adamantium=adamantine, fer froid=cold iron, peau de pierre=stoneskin"""
)


@cache
def _spells() -> dict[str, str]:
    bundled = {fr.lower(): en.lower() for en, fr in glossary("srd52").things.items()}
    return _words(_file("french-spells.yaml")["spells"]) | bundled


@cache
def spells_in_french() -> dict[str, str]:
    """The English of each folded name."""
    return {fold(french): english for french, english in _spells().items()}


def unglued(text: str) -> str:
    """A PDF loses the narrow spaces around its numbers."""
    return _GLUED.sub(" ", text)


def with_spells_named(text: str) -> str:
    """Before anything else, or a mage would take "armure du mage" to speak of itself."""
    if not re.search(r"(?:volonté\)?|jour[\w ,]{0,14}|emplacements?\)) ?:|peut lancer ", text):
        return text
    names = "|".join(map(re.escape, sorted(_spells(), key=len, reverse=True)))
    pattern = (
        rf"(?:(?<=[:,] )|(?<=lancer ))(?:{names})"
        r"(?=$|[,.]| [-(\d]| niveau \d| l[ea']| de manière innée| à volonté)"
    )
    return re.sub(pattern, lambda found: _spells()[found[0]], text)


_OF = r"(?:de |d')"
_WORDS = _words(
    """la cible=the target, la créature=the creature, une cible=one target, une créature=a creature,
    celle-ci=it, celui-ci=it, elle=it, il=it, si=if, s'il=if it, est=is, être=be, devient=becomes,
    devenir=become, et=and, ou=or, une=one, avec=with, sa=its, son=its, ses=its, peut=can,
    ensuite=then, puis=then, alors=then, attaques=attacks, attaque=attack, dans=in, mais=but,
    également=also, aussi=also, meurt=dies, mourir=die, tour=turn, tours=turns, fois=times, par=per,
    jour=day, jours=days, nuit=night, nuits=nights, heure=hour, heures=hours, semaine=week,
    mois=month, année=year, aube=dawn, crépuscule=dusk, repos=rest, rencontre=encounter,
    quotidiennement=daily, nouveau=again, seulement=only, uniquement=only, seul=only, seule=only,
    seuls=only, seules=only, quand=when, tant=while, pendant=during, durant=during, lors=during,
    sauf=except, excepté=except, exception=except, hormis=except, moins=less, condition=provided,
    pourvu=provided, après=after, avant=before, sans=without, doit=must, faut=must,
    nécessite=requires, requiert=requires, dépense=spends, dépenser=spend, sacrifie=spends,
    coûte=costs, sinon=otherwise, ne=not, pas=not, non=not, ni=nor, aucun=no, aucune=no,
    jamais=never, immunisé=immune, immunisée=immune, immunisés=immune, immunisées=immune,
    épargne=spared, automatiquement=automatically, avantage=advantage, désavantage=disadvantage,
    dd=dc, moitié=half, réussit=succeeds, réussite=success, test=check, fin=end, termine=ends,
    dure=lasts, durent=last, dégâts=damage, vitesse=speed, chaque=each, chacun=each, chacune=each,
    cible=target, cibles=targets, créature=creature, créatures=creatures, allié=ally, alliés=allies,
    ennemi=enemy, ennemis=enemies, adversaires=opponents, vivantes=living, déplace=moves,
    téléporte=teleports, vole=flies, saute=jumps, invoque=summons, ténèbres=darkness, mur=wall,
    difficile=difficult, récupère=regains, gagne=gains, suivants=following, suivantes=following"""
)
# Those that an apostrophe joins to the next word.
_ELIDED = _words("n'=not, jusqu'=until, lorsqu'=when, puisqu'=when")
_METRES = re.compile(
    r"(\d{1,4}(?:[.,]\d{1,2})?)(?: ?m)?(?: ?/ ?(\d{1,4}(?:[.,]\d{1,2})?))? ?(?:m|mètres?)\b"
)
_GLUED = re.compile(r"(?<=[\d)])(?=[^\W\d]{3})(?!ème)|(?<=[^\W\d]{3})(?=\d)|(?<=\bdd)(?=d[eu] )")
_FEET = re.compile(r"(?<=\d) ?pieds?\b")
_DAMAGE = re.compile(rf"(?:points? de )?dégâts? {_OF}?({_any(_TYPES)})s?\b")
_OTHER_DAMAGE = re.compile(rf"(damage ou ){_OF}?({_any(_TYPES)})s?\b")
_MEANINGS = {
    "ABILITY": _ABILITIES,
    "SIZE": _SIZES,
    "SHAPE": _SHAPES,
    "KIND": _KINDS | {"dragon": "dragon", "aberration": "aberration"},
    "CONDITION": _CONDITIONS,
}
Rewording = tuple[re.Pattern[str], str]


@cache
def _file(name: str) -> Any:
    return to_python(bundled_file(Path(__file__).with_name(name)))


@cache
def _rewordings(part: str) -> list[Rewording]:
    book = _file("french-phrases.yaml")
    patterns = dict(line.split(": ", 1) for line in book["patterns"].splitlines()) | {
        name: f"(?:{'|'.join(dict.fromkeys(words.values()))})" for name, words in _MEANINGS.items()
    }

    def spelt_out(pattern: str) -> str:
        return re.sub(r"[A-Z_]{2,}", lambda found: spelt_out(patterns[found[0]]), pattern)

    lines = [line.partition(" =>") for line in book[part].split("\n") if line[:1] not in "#"]
    return [
        (re.compile(spelt_out(french)), english.strip().replace(r"\x20", " "))
        for french, _, english in lines
    ]


def _reworded(text: str, part: str) -> str:
    for pattern, english in _rewordings(part):
        text, count = pattern.subn(english, text)
        text = " ".join(text.split()) if count else text
    return text


def _swap(text: str, words: dict[str, str], before: str = r"(?<![\w-])", after: str = "") -> str:
    pattern = rf"({before})({_any(words)}){after}(?![\w'-])"
    return re.sub(pattern, lambda found: found[1] + words[found[2]], text)


def _in_feet(found: re.Match[str]) -> str:
    metres = [float(each.replace(",", ".")) for each in found.groups() if each]
    return "/".join(str(round(each / 1.5) * 5) for each in metres) + " ft"


def _common(text: str) -> str:
    text = re.sub(r"\b((?:très )?(?:petite|grande)) taille\b", r"taille \1", text)
    text = re.sub(r"(?<=\d)(?= de large| ou portée)", " m", text) if _METRES.search(text) else text
    text = re.sub(r"\b(gaz|nuage|air|vapeurs?) empoisonnée?s?", r"\1 toxique", text)
    text = _swap(_FEET.sub(" ft", _METRES.sub(_in_feet, text)), _CONDITIONS, after="e?s?")
    return _swap(_swap(text, _SIZES, "taille "), _KINDS, after="s?")


def to_english(text: str) -> str:
    listed = _reworded(text, "spell lists")
    if heading := re.search(
        r"(?:cantrips|at will|\d/day(?: each)?|level \d \(\d+ slots\)):", listed
    ):
        opening = to_english(listed[: heading.start()].rstrip(" -"))
        return f"{opening} {listed[heading.start() :]}"
    text = _DAMAGE.sub(lambda found: f"{_TYPES[found[1]]} damage", _common(text))
    text = _swap(
        text,
        _ABILITIES,
        r"(?:sauvegarde|js|jds|tests?|jets?) (?:de |d')?|(?:est|utilisant|utilise|avec) l[ae'] ?",
    )
    text = _OTHER_DAMAGE.sub(lambda found: f"{found[1]}{_TYPES[found[2]]} damage", text)
    text = _swap(text, _ABILITIES, after="(?= étant | comme caractéristique)")
    text = _reworded(_swap(_swap(text, _SHAPES, r"\bune? "), _COUNTS), "phrases")
    text = re.sub(rf"\b(?:{_any(_ELIDED)})", lambda found: f"{_ELIDED[found[0]]} ", text)
    return _swap(text, _WORDS)


def header_in_english(text: str) -> str:
    text = _reworded(_swap(_common(unglued(text)), _SIZES, r" \(?", r"(?=\)?,)"), "header")
    return _swap(_swap(text, _TYPES, after="s?"), _HEADER)
