"""The words that SRD 5.2 adds to the d20 systems' files, in English and French."""

from __future__ import annotations

from ...d20.files.dialect import flags
from ...d20.files.measures import length
from ...d20.files.vocabulary import MATERIALS, SIZE
from ...d20.sheet import MAX_SLOT_LEVEL
from ...kernel.space.light import Glow
from ...loading.data.names import Names
from ...loading.data.values import MAX_AMOUNT, whole
from ..attacks import masteries
from ..book import BOOK
from ..classes.magic.spells import CLASSES

_CREATURE_TYPES = flags(
    "aberration",
    "beast, bête",
    "celestial, céleste",
    "construct, artificiel",
    "dragon",
    "elemental, élémentaire",
    "fey, fée",
    "fiend, fiélon",
    "giant, géant",
    "humanoid, humanoïde",
    "monstrosity, monstruosité",
    "ooze, vase",
    "plant, plante",
    "undead, mort-vivant",
)
LIGHTS = {
    "candle, bougie": Glow(1, 2),
    "lamp, lampe": Glow(3, 9),
    "torch, torche": Glow(4, 8),
    "lantern, hooded lantern, lanterne": Glow(6, 12),
}
SKILL_NAMES = (
    "acrobatics, acrobaties",
    "animal_handling, dressage",
    "arcana, arcanes",
    "athletics, athlétisme",
    "deception, tromperie",
    "history, histoire",
    "insight, intuition",
    "intimidation",
    "investigation",
    "medicine, médecine",
    "nature",
    "perception",
    "performance, représentation",
    "persuasion",
    "religion",
    "sleight_of_hand, escamotage",
    "stealth, discrétion",
    "survival, survie",
)


def names_of(id: str) -> str:
    """A word that is also a rule goes by the rule's French name too."""
    return f"{id}, {BOOK.rules[id].french}"


# Besides these, each feature in `BOOK` brings its own words.
TRAITS = (
    _CREATURE_TYPES | flags("demon, démon", "elf, elfe") | {"proficiency, maîtrise": whole(1, 20)}
)
MASTERIES = [mastery.rule.id for mastery in masteries.MASTERIES]
_MASTERY = Names.of(
    "mastery",
    {"none, aucune": 0} | {names_of(id): place for place, id in enumerate(MASTERIES, 1)},
)
_REQUIREMENTS = flags(
    *(f"if_{each}" for each in ("charmed", "frightened", "grappled", "incapacitated", "prone")),
    *(f"if_{each}" for each in ("restrained", "hears", "sees", "out_of_sight", "down", "felled")),
    "if_bloodied",
    "if_user_bloodied",
    "if_it_tires",
    "if_swallowed",
    "by_user",
    "unless_held",
) | {
    "if_above_hp": whole(1, MAX_AMOUNT),
    "if_failed_by": whole(1, 40),
    "if_charging": length("ft", 1),
    "if_size_up_to": lambda size: SIZE.find(size) + 1,  # since a tag of 0 is no tag
}
ATTACK_TAGS = _REQUIREMENTS | flags(*MATERIALS) | {"mastery, botte": _MASTERY.find}
SCHOOLS = (
    "abjuration",
    "conjuration, invocation",
    "divination",
    "enchantment, enchantement",
    "evocation, évocation",
    "illusion",
    "necromancy, nécromancie",
    "transmutation",
)
_POWER_FLAGS = (
    "magical, magique",
    "beforehand, au préalable",
    "curse, malédiction",
    "undispellable, indissipable",
    "unseen_targets, sans voir",
    "if_user_bloodied",
)
POWER_TAGS = flags(*_POWER_FLAGS, "unless_holding", *SCHOOLS) | {
    "class, classe": Names.of("class", {id: at for at, id in enumerate(CLASSES, 1)}).find,
    "cast_at": whole(1, MAX_SLOT_LEVEL),
    "second_slot, second emplacement": whole(1, MAX_SLOT_LEVEL),
    "width": length("ft", 1),
}
EFFECT_TAGS = (
    _REQUIREMENTS
    | flags("curse, malédiction", "clinging, tenace", "halved, de moitié", "by_bulk")
    | flags("escapable", "helped_off", "last_part", "if_advantage", "if_searching", "by_rolling")
    | {"holds": whole(1, 100), "wound": whole(1, 100)}
)
