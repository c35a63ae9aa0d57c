"""The words that SRD 5.2 adds to the d20 systems' files, in English and French."""

from __future__ import annotations

from ...d20.files.dialect import flags
from ...d20.files.measures import length
from ...d20.files.vocabulary import MATERIALS, SIZE
from ...d20.sheet import MAX_SLOT_LEVEL
from ...loading.data.names import Names
from ...loading.data.values import MAX_AMOUNT, whole
from ..book import BOOK
from ..requirements import BONDS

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


_FEATURES = flags(
    *map(
        names_of,
        [
            "bloodied_fury",
            "cunning_action",
            "disciple_of_life",
            "evasion",
            "flyby",
            "great_weapon_fighting",
            "improved_critical",
            "magic_resistance",
            "nimble_escape",
            "pack_tactics",
            "potent_cantrip",
            "savage_attacker",
            "sculpt_spells",
            "steady_aim",
            "tactical_shift",
            "uncanny_dodge",
            "undead_fortitude",
        ],
    ),
    "death_saves, jets contre la mort",
    "demon, démon",
    "elf, elfe",
    "mythic_active",
    "mythic_recharges",
    "mythic_resistances",
    "never_heals",
    "scalding",
    "shield, bouclier",
    "hover, vol stationnaire",
    "mount, monture",
    "independent_mount, monture indépendante",
    "regeneration_at_zero",
    "regeneration_needs_hp",
    "regeneration_stopped_by_acid",
    "regeneration_stopped_by_fire",
    "regeneration_stopped_by_radiant",
)
_NUMBERS = {
    names_of("action_surge"): whole(0, 10),
    names_of("advantage_damage"): whole(2, 100),
    names_of("indomitable"): whole(0, 40),
    names_of("regeneration"): whole(0, 1000),
    names_of("second_wind"): whole(0, 10),
    names_of("sneak_attack"): whole(0, 40),
    "mythic, mythique": whole(0, MAX_AMOUNT),
    "mythic_temporary_hp": whole(0, MAX_AMOUNT),
    "proficiency, maîtrise": whole(1, 20),
    "blindsight, vision aveugle": length("ft"),
    "truesight, vision lucide": length("ft"),
}
TRAITS = _CREATURE_TYPES | _FEATURES | _NUMBERS
MASTERIES = ("cleave", "graze", "nick", "push", "sap", "slow", "topple", "vex")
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
ATTACK_TAGS = (
    _REQUIREMENTS
    | flags("finesse", "light, légère", "two_handed, deux mains", *map(names_of, MASTERIES))
    | flags("by_power", "only_its_catch", "advantage_if_held", "advantage_if_hurt")
    | flags("advantage_in_round_1", "advantage_if_bloodied", "heavy, lourde", *MATERIALS)
    | {"bloodied_dice": whole(1, 100), "versatile, polyvalente": whole(2, 100)}
    | {"mastery, botte": _MASTERY.find}
    | {"lowest_face": whole(1, 100), "rerolls_up_to": whole(1, 100)}
)
POWER_TAGS = (
    flags("evocation", "darts", "stops_darts", "ignores_cover", "magical, magique")
    | flags("resisted_in_a_fight", "if_user_bloodied", "unless_holding", "mythic, mythique")
    | {"movement": length("ft", 1)}
    | {"cast_at": whole(1, MAX_SLOT_LEVEL), "group": whole(1, 1000), "width": length("ft", 1)}
)
EFFECT_TAGS = (
    _REQUIREMENTS
    | flags("escapable", "helped_off", "inures", "once_each", "last_part", *BONDS)
    | flags("with_the_hit", "instead", "if_advantage", "if_searching", "by_rolling")
    | {"holds": whole(1, 100), "wound": whole(1, 100), "retches_at": whole(1, MAX_AMOUNT)}
)
