"""The top of a stat block: size, type, speeds, senses and defences."""

from __future__ import annotations

import re

from ..prose.sentences import N, plain
from ..results import Data, Gap
from .block import ABILITIES, StatBlock, modifier, proficiency_at
from .prose.french import header_in_english
from .prose.wording import CONDITION, KIND, SIZE, TYPE

NO_EFFECT = "nothing that matters in a fight"

_SPEED = re.compile(rf"(?:\b([a-z]+)(?: speed)?:? )?({N}) ?(?:ft|feet)\b\.?( \([^()]{{1,60}}\))?")
_GAITS = {"": "speed", "walk": "speed", "fly": "fly", "swim": "swim", "climb": "climb"}
_PHYSICAL = "(?:bludgeoning|piercing|slashing)"
_MUNDANE = re.compile(
    rf"({_PHYSICAL}(?:,? (?:and )?{_PHYSICAL}){{0,2}}) (?:damage )?(?:from|that is) "
    r"non-?magical[^;]*"
)


def english(block: StatBlock, text: str) -> str:
    text = plain(text).lower()
    return header_in_english(text) if block.french else text


def read_numbers(block: StatBlock) -> Data:
    if block.hp is None or block.hp < 1:
        raise ValueError("it has no hit points")
    if block.ac is None:
        raise ValueError("it has no armour class")
    if len(block.scores) != len(ABILITIES):
        raise ValueError(f"it has {len(block.scores)} ability scores instead of six")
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
    senses = english(block, block.senses)
    for sense, feet in re.findall(rf"(blindsight|truesight):? ({N}) ?f", senses):
        traits[sense] = f"{feet} ft"
    if "tremorsense" in senses:
        block.gaps.append(Gap("Tremorsense", block.senses))
    rating = re.match(r"\d{1,2}(?![\d/])", block.challenge)
    traits["proficiency"] = block.proficiency or proficiency_at(int(rating[0]) if rating else 0)
    return data | {"traits": traits}


def _read_kind(block: StatBlock, data: Data, traits: Data) -> None:
    kind = english(block, block.kind)
    sizes = re.findall(rf"\b{SIZE}\b", kind.partition("swarm")[0])
    if not sizes:
        block.warnings.append("it has no size, and is taken as Medium")
    data["size"] = sizes[0] if sizes else "medium"
    kinds = re.findall(rf"\b({KIND})s?\b", kind.replace("monstrosities", "monstrosity"))
    traits |= {each: True for each in kinds if each in ("demon", "elf")}
    if types := [each for each in kinds if each not in traits]:
        data["type"] = types[0]


def _read_speeds(block: StatBlock, data: Data, traits: Data) -> None:
    text = english(block, block.speed)
    speeds = _SPEED.findall(text)
    if not speeds:
        block.warnings.append(f"its speed ({block.speed or 'none'}) was not understood: 30 ft")
    data["speed"] = "0 ft" if speeds else "30 ft"
    seen, whole = set(), True
    for gait, feet, note in speeds:
        key = _GAITS.get(gait)
        if key is None or key in seen or (note and "hover" not in note):
            whole = False
        if key is not None and key not in seen:
            seen.add(key)
            data[key] = f"{feet} ft"
    if "hover" in text:
        traits["hover"] = True
    if not whole:
        block.gaps.append(Gap("Speed", block.speed, "burrowing, and speeds that depend on a form"))


def _read_defences(block: StatBlock, data: Data, key: str, stat: str) -> None:
    printed = getattr(block, key)
    text = english(block, printed)
    missing = []
    for types in _MUNDANE.findall(text):
        data["modifiers"].append({stat: re.findall(_PHYSICAL, types), "needs": ["weapon"]})
        missing.append("magical, silvered or adamantine weapons do not get past it")
    words = rf"{TYPE}|{CONDITION}|exhaustion" if key == "immunities" else TYPE
    data[key] = []
    for item in re.split(r"[;,]| and ", _MUNDANE.sub("", text).replace("paralysed", "paralyzed")):
        found = re.fullmatch(rf"(?:and )?({words})(?: damage)?( \(.*)?", item.strip(" ."))
        if found and found[1] not in data[key]:
            data[key].append(found[1])
        if found[2] if found else item.strip(" .-—") not in ("", "none"):
            missing.append(item.strip())
    if missing:
        block.gaps.append(Gap(key.capitalize(), printed, "; ".join(missing)))
