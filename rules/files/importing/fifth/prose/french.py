"""French stat blocks, reworded into the English that the clauses match.

Only the set phrases of the rules are known. Any other sentence stays French, is not understood, and
is reported as such.
"""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path

from ....content import bundled_file
from ....glossary import glossary
from ....names import fold


def _words(pairs: str) -> dict[str, str]:
    return dict(pair.strip().split("=") for pair in pairs.split(","))


def _any(words: dict[str, str]) -> str:
    return "|".join(sorted(words, key=len, reverse=True))


_TYPES = _words(
    """acide=acid, contondant=bludgeoning, froid=cold, feu=fire, force=force, foudre=lightning,
    nécrotique=necrotic, perforant=piercing, poison=poison, psychique=psychic, radiant=radiant,
    tranchant=slashing, tonnerre=thunder"""
)
_CONDITIONS = _words(
    """aveuglé=blinded, charmé=charmed, assourdi=deafened, effrayé=frightened, terrorisé=frightened,
    agrippé=grappled, empoigné=grappled, neutralisé=incapacitated, incapable d'agir=incapacitated,
    paralysé=paralyzed, pétrifié=petrified, empoisonné=poisoned, à terre=prone, entravé=restrained,
    étourdi=stunned, inconscient=unconscious, épuisement=exhaustion, épuisé=exhaustion"""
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
_COUNTS = _words("deux=two, trois=three, quatre=four, cinq=five, six=six, sept=seven, huit=eight")
_SHAPES = _words("cône=cone, cube=cube, émanation=emanation, ligne=line, sphère=sphere")
_HEADER = _words(
    """vol stationnaire=hover, stationnaire=hover, vol=fly, nage=swim, escalade=climb,
    creusement=burrow, fouissement=burrow, vision aveugle=blindsight, perception aveugle=blindsight,
    vision véritable=truesight, vision lucide=truesight, vision parfaite=truesight,
    perception des vibrations=tremorsense, vision dans le noir=darkvision,
    perception passive=passive perception, et=and"""
)
# Beside the names that the bundled spells have in French.
_OTHER_SPELLS = _words(
    """fléau=bane, éclair traçant=guiding bolt, rayon traçant=guiding bolt, pas brumeux=misty step,
    foulée brumeuse=misty step, peur=fear, terreur=fear, soin des blessures=cure wounds,
    invisibilité supérieure=greater invisibility, lumière=light, main de mage=mage hand,
    main du mage=mage hand, thaumaturgie=thaumaturgy, détection de la magie=detect magic,
    détection des pensées=detect thoughts, illusion mineure=minor illusion, scrutation=scrying,
    déguisement=disguise self, armure de mage=mage armor, armure du mage=mage armor"""
)


@cache
def spells_in_french() -> dict[str, str]:
    """The English of each folded name."""
    bundled = {french: english for english, french in glossary("srd52").things.items()}
    return {fold(french): english for french, english in (_OTHER_SPELLS | bundled).items()}


_OF = r"(?:de |d')"
_WORDS = _words(
    """la cible=the target, la créature=the creature, une cible=one target, une créature=a creature,
    celle-ci=it, elle=it, il=it, si=if, est=is, être=be, devient=becomes, devenir=become, et=and,
    ou=or, une=one, avec=with, sa=its, son=its, ses=its, peut=can, ensuite=then, puis=then,
    alors=then, attaques=attacks, attaque=attack, dans=in, doivent réussir=must succeed on"""
)
_METRES = re.compile(
    r"(\d{1,4}(?:[.,]\d{1,2})?)(?: ?m)?(?: ?/ ?(\d{1,4}(?:[.,]\d{1,2})?))? ?(?:m|mètres?)\b"
)
_DAMAGE = re.compile(rf"(?:points? de )?dégâts? {_OF}?({_any(_TYPES)})s?\b")
_OTHER_DAMAGE = re.compile(rf"(damage ou ){_OF}?({_any(_TYPES)})s?\b")
_MEANINGS = {"ABILITY": _ABILITIES, "SIZE": _SIZES, "SHAPE": _SHAPES}


def _compiled(line: str) -> tuple[re.Pattern[str], str]:
    pattern, _, english = line.partition(" =>")
    for name, words in _MEANINGS.items():
        pattern = pattern.replace(name, "|".join(dict.fromkeys(words.values())))
    return re.compile(pattern), english.strip().replace(r"\x20", " ")


@cache
def _rewordings() -> list[tuple[re.Pattern[str], str]]:
    phrases = bundled_file(Path(__file__).with_name("french-phrases.yaml")).value["phrases"].value
    return [_compiled(line) for line in phrases.strip().split("\n")]


def _swap(text: str, words: dict[str, str], before: str = r"(?<![\w-])", after: str = "") -> str:
    pattern = rf"({before})({_any(words)}){after}(?![\w'-])"
    return re.sub(pattern, lambda found: found[1] + words[found[2]], text)


def _in_feet(found: re.Match[str]) -> str:
    metres = [float(each.replace(",", ".")) for each in found.groups() if each]
    return "/".join(str(round(each / 1.5) * 5) for each in metres) + " ft"


def _common(text: str) -> str:
    text = re.sub(r"\b((?:très )?(?:petite|grande)) taille\b", r"taille \1", text)
    text = _swap(_METRES.sub(_in_feet, text), _CONDITIONS, after="e?s?")
    return _swap(_swap(text, _SIZES, "taille "), _KINDS, after="s?")


def to_english(text: str) -> str:
    text = _DAMAGE.sub(lambda found: f"{_TYPES[found[1]]} damage", _common(text))
    text = _swap(
        text,
        _ABILITIES,
        r"(?:sauvegarde|js|jds|test|jet) (?:de |d')?|(?:est|utilisant|avec) l[ae'] ?",
    )
    text = _OTHER_DAMAGE.sub(lambda found: f"{found[1]}{_TYPES[found[2]]} damage", text)
    text = _swap(text, _ABILITIES, after="(?= étant | comme caractéristique)")
    text = _swap(_swap(text, _SHAPES, r"\bune? "), _COUNTS)
    for pattern, english in _rewordings():
        text = pattern.sub(english, text)
    return " ".join(_swap(text, _WORDS).split())


def header_in_english(text: str) -> str:
    text = _swap(_common(text), _SIZES, r" \(?", r"(?=\)?,)")
    text = re.sub(
        r"\bdégâts |\b(?:de |d')(?=acide|feu|froid|foudre|force|poison|tonnerre)", "", text
    )
    text = re.sub(
        r"(?:infligés |provenant |issus )?(?:par des |d'|des |de )?(?:attaques|armes) "
        r"non[ -]magiques",
        "from nonmagical attacks",
        text,
    )
    text = re.sub(r"swarm (.*)taille (\w+)", r"\2 swarm \1", text)
    return _swap(_swap(text, _TYPES, after="s?"), _HEADER)
