"""The top of a stat block: size, type, speeds, senses and defences."""

import re

from ...language import Message, joined
from ...loading.errors import BadValue
from ..prose.sentences import N, plain
from ..results import Data, Gap
from .block import ABILITIES, StatBlock, modifier, proficiency_at
from .defences import read_defences
from .prose.french import header_in_english
from .prose.wording import KIND, SIZE
from .remainders import Remainder, meant

NO_EFFECT = Message("nothing that matters in a fight")

_FEET = rf"({N}) ?(?:ft\b\.?+|feet\b|')"
_SIZES_AND_TYPES = {word: word for word in re.findall(r"\w+", f"{SIZE} {KIND}")}
_GAITS = {
    "": "speed",
    "walk": "speed",
    "fly": "fly",
    "swim": "swim",
    "climb": "climb",
    "burrow": "burrow",
}
_STARTS = r"(?:^|(?<=[,;.\0])|(?<=\band)|(?<=ft))"
_ENDS = (
    r"(?= ?(?:$|[,;.(\0]|and |(?:walk|fly|swim|climb|burrow|\w+sight|darkvision"
    r"|tremor|passive)))"
)
_PROVISO = r"(?! ?\((?!\d|\0|blind|can't sense|aveugle))"
_UNIMPEDED = r"(?:unimpeded by|penetrates|(?:can )?sees? (?:in|through)) magical darkness"
_WARDED = r"(\d\d) (?:with |avec )?(?:l')?(?:mage armou?r|armure d[ue] mage)"
_ALREADY_CAST = re.compile(
    r"(?:the )?[\w' -]{1,40} (?:(?:starts|begins|enters) (?:each |every |the )?(?:combat|fight"
    r"|encounter) with|has already cast|has cast|is under the effects? of) (?:the )?mage armou?r"
    r"(?: spell)?(?: already)?(?: cast| active)?(?: on (?:it|them|him|her)(?:self|selves)?)?\.?"
)
_ARMOUR = (
    r"(?:[\w'+-]+ ){0,3}(?:armou?r(?:ed)?|natural|shields?|mail|(?:breast)?plate|leather|hide"
    r"|shirt|splint|barding|padded|scale|armure|bouclier|cotte|chemise|cuir|cuirasse|harnois"
    r"|clibanion|barde)\b(?: (?:de |d')?[\w'+]+){0,3}"
)
_AT_TIMES = re.compile(r"\d\d|\b(?:while|when|if|with|against|form|forme|quand|si|avec|contre)\b")


def english(block: StatBlock, text: str) -> str:
    text = plain(text).lower()
    return header_in_english(text) if block.french else text


def read_numbers(block: StatBlock) -> Data:
    if block.hp is None or block.hp < 1:
        raise BadValue("it has no hit points")
    if block.ac is None:
        raise BadValue("it has no armour class")
    if len(block.scores) != len(ABILITIES):
        raise BadValue("it has {count} ability scores instead of six", count=len(block.scores))
    data: Data = {"name": block.name}
    traits: Data = {}
    if summary := ", ".join(
        filter(None, [block.kind, block.challenge and f"CR {block.challenge}"])
    ):
        data["description"] = summary
    _read_kind(block, data, traits)
    data |= {"ac": block.ac, "hp": block.hp}
    _read_speeds(block, data, traits)
    usual = dict(zip(ABILITIES, map(modifier, block.scores), strict=True))
    data["stats"] = dict(zip(ABILITIES, block.scores, strict=True))
    if block.initiative not in (None, usual["dex"]):
        data["initiative"] = block.initiative
    data["saves"] = {key: bonus for key, bonus in block.saves.items() if bonus != usual[key]}
    data["skills"] = block.skills
    data["modifiers"] = []
    for key, stat in (
        ("resistances", "resistance"),
        ("vulnerabilities", "vulnerability"),
        ("immunities", "immunity"),
    ):
        _read_defences(block, data, key, stat)
    _read_senses(block, traits)
    rating = re.match(r"\d{1,2}(?![\d/])", block.challenge)
    traits["proficiency"] = block.proficiency or proficiency_at(int(rating[0]) if rating else 0)
    return data | {"traits": traits}


def _read_kind(block: StatBlock, data: Data, traits: Data) -> None:
    kind = re.sub(r"\w{5,}", _respelt, english(block, block.kind))
    sizes = re.findall(rf"\b{SIZE}\b", kind.partition("swarm")[0])
    if not sizes:
        block.warnings.append(Message("it has no size, and is taken as Medium"))
    data["size"] = sizes[0] if sizes else "medium"
    kinds = re.findall(rf"\b({KIND})s?\b", kind.replace("monstrosities", "monstrosity"))
    traits |= {each: True for each in kinds if each in ("demon", "elf")}
    if types := [each for each in kinds if each not in traits]:
        data["type"] = types[0]
    elif re.sub(SIZE, "", kind.partition(",")[0]).strip():
        block.gaps.append(Gap("Type", block.kind))


def _respelt(word: re.Match[str]) -> str:
    return meant(word[0], _SIZES_AND_TYPES) or word[0]


def _read_speeds(block: StatBlock, data: Data, traits: Data) -> None:
    """A speed that depends on a form or a spell is left out, unless it is the first."""
    field = Remainder(english(block, block.speed))
    if field.take(r"\(?\b(?:can )?hover(?:ing)?\b\)?"):
        traits["hover"] = True
    speeds: dict[str, str] = {}
    for gait, key in _GAITS.items():
        label = rf"{gait}(?:m?ing)?(?: speed)?:? " if gait else ""
        pattern = rf"{_STARTS} ?{label}{_FEET}{_ENDS}{_PROVISO}" if gait else rf"^{_FEET}"
        if key not in speeds and (found := field.take(pattern, 1)):
            speeds[key] = f"{found[0][1]} ft"
    if not speeds and not re.search(_FEET, english(block, block.speed)):
        block.warnings.append(
            Message("its speed ({speed}) was not understood: 30 ft", speed=block.speed or "none")
        )
        speeds["speed"] = "30 ft"
    data |= {"speed": "0 ft"} | speeds
    block.gaps += field.gaps("Speed", block.speed)


def _read_senses(block: StatBlock, traits: Data) -> None:
    """Nothing rolls against passive Perception."""
    field = Remainder(english(block, block.senses).replace("keensense", "blindsight"))
    field.take(r"passive[ _]perception:? \d+(?: ft\.)?")
    if found := field.take(rf"darkvision:? {_FEET} \({_UNIMPEDED}\)", 1):
        traits["darkvision"] = traits["devils_sight"] = f"{found[0][1]} ft"
    if found := field.take(rf"darkvision:? {_FEET}", 1):
        traits["darkvision"] = f"{found[0][1]} ft"
    for sense in ("blindsight", "tremorsense", "truesight"):
        if found := field.take(rf"{sense}:? {_FEET}{_ENDS}{_PROVISO}", 1):
            traits[sense] = f"{found[0][1]} ft"
    block.gaps += field.gaps("Senses", block.senses)


def _read_defences(block: StatBlock, data: Data, key: str, stat: str) -> None:
    printed = getattr(block, key)
    data[key], modifiers, missing = read_defences(english(block, printed), stat)
    data["modifiers"] += modifiers
    if missing:
        block.gaps.append(Gap(key.capitalize(), printed, joined("; ", missing)))


def read_armour(block: StatBlock, printed: str) -> None:
    """Once the features are known. Mage Armor lasts eight hours, so whoever has it has cast it."""
    block.armour = re.split(r"(?<=\D)\d\d\b", printed)[0]  # what gives the first number
    field = Remainder(plain(printed).lower())
    if found := field.take(r"^\d{1,3}\b", 1):
        block.ac = int(found[0][0])
    said = [each for each in block.features if _ALREADY_CAST.fullmatch(plain(each.text).lower())]
    prose = " ".join(f"{each.title} {each.text}" for each in block.features).lower()
    if re.search(r"mage armou?r|armure d[ue] mage", prose) and (found := field.take(_WARDED, 1)):
        block.ac = int(found[0][1])
        block.features = [each for each in block.features if each not in said]
        block.warnings += (
            [] if said else [Message("it is taken to have cast Mage Armor before the fight")]
        )
    others = [
        each.strip() for left in field.left() for each in re.split(r"[(),;]| and | et ", left)
    ]
    missing = [
        each
        for each in others
        if each and (_AT_TIMES.search(each) or not re.fullmatch(_ARMOUR, each))
    ]
    if missing:
        block.gaps.append(Gap("Other armour class", printed, joined("; ", missing)))
