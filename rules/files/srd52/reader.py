"""What SRD 5.2 adds to the d20 systems' file format."""

from __future__ import annotations

from typing import Any, ClassVar

from ...d20.sheet import MAX_SLOT_LEVEL, Sheet
from ...kernel.catalog import RulingValue
from ...kernel.dice import Dice
from ...kernel.ruleset import Ruleset
from ...srd52.book import BOOK
from ...srd52.magic import SPECIALS
from ...srd52.mounts import can_carry
from ...srd52.provisos import BONDS
from ...srd52.ruleset import Srd52
from ..cast import Cast
from ..d20.dialect import Dialect, flags
from ..d20.generator import Draft
from ..d20.measures import length, one_roll
from ..d20.reader import D20Reader
from ..d20.schema import SheetEntry
from ..d20.vocabulary import SIZE
from ..entries import Flag, Part
from ..values import MAX_AMOUNT, whole
from .encounters import ENCOUNTERS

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


def _names(id: str) -> str:
    """A word that is also a rule goes by the rule's French name too."""
    return f"{id}, {BOOK.rules[id].french}"


_FEATURES = flags(
    *map(
        _names,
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
    "never_heals",
    "scalding",
    "shield, bouclier",
    "hover, vol stationnaire",
    "mount, monture",
    "independent_mount, monture indépendante",
    "regeneration_stopped_by_acid",
    "regeneration_stopped_by_fire",
    "regeneration_stopped_by_radiant",
)
_NUMBERS = {
    _names("action_surge"): whole(0, 10),
    _names("advantage_damage"): whole(2, 100),
    _names("indomitable"): whole(0, 40),
    _names("regeneration"): whole(0, 1000),
    _names("second_wind"): whole(0, 10),
    _names("sneak_attack"): whole(0, 40),
    "proficiency, maîtrise": whole(1, 20),
    "blindsight, vision aveugle": length("ft"),
    "truesight, vision lucide": length("ft"),
}
_MASTERIES = ("cleave", "graze", "nick", "push", "sap", "slow", "topple", "vex")
_PROVISOS = flags(
    *(f"if_{each}" for each in ("charmed", "frightened", "grappled", "incapacitated", "prone")),
    *(f"if_{each}" for each in ("restrained", "hears", "sees", "out_of_sight", "down", "felled")),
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
_ATTACK_TAGS = (
    flags("finesse", "light, légère", "two_handed, deux mains", *map(_names, _MASTERIES))
    | flags("by_power", "only_its_catch", "advantage_if_held", "advantage_if_hurt")
    | flags("advantage_in_round_1", "heavy, lourde")
    | {"bloodied_dice": whole(1, 100), "versatile, polyvalente": whole(2, 100)}
)
_POWER_TAGS = (
    flags("evocation", "darts", "stops_darts", "ignores_cover", "magical, magique")
    | flags("resisted_in_a_fight")
    | {"movement": length("ft", 1)}
    | {"cast_at": whole(1, MAX_SLOT_LEVEL), "group": whole(1, 1000), "width": length("ft", 1)}
)
_EFFECT_TAGS = (
    flags("escapable", "helped_off", "inures", "once_each", "last_part", *BONDS)
    | flags("with_the_hit", "if_advantage", "if_searching", "by_rolling")
    | {"holds": whole(1, 100), "wound": whole(1, 100), "retches_at": whole(1, MAX_AMOUNT)}
)


class Srd52SheetEntry(SheetEntry):
    synonyms: ClassVar = {
        "rides": "monte",
        "short_rest": "repos court",
        "long_rest": "repos long",
        "knocked_out": "assommé",
        "hours_waited": "heures écoulées",
    }

    rides: Part = None
    short_rest: Part = None
    long_rest: Flag = False
    knocked_out: Flag = False
    hours_waited: Part = None


def _hit_dice(value: Any) -> Dice:
    dice = one_roll(value)
    if dice.count < 1 or dice.bonus:
        raise ValueError("expected the Hit Point Dice to spend, such as 2d10, with no bonus")
    return dice


def _one_hero_rests(draft: Draft) -> None:
    rests: list[dict[str, Any]] = [{"short_rest": "1d8"}, {"long_rest": True}]
    draft.chance.pick(draft.party).update(draft.chance.pick(rests))


def _one_hero_is_down(draft: Draft) -> None:
    """It fell in an earlier fight, and may have come round since."""
    states: list[dict[str, Any]] = [
        {"current_hp": 0, "stable": True, "hours_waited": draft.chance.between(1, 4)},
        {"current_hp": 1, "knocked_out": True, "hours_waited": draft.chance.between(0, 1)},
    ]
    heroes = [hero for hero in draft.party if "player" not in hero]
    if len(heroes) > 3 and not draft.document["objectives"]:
        heroes[-1].update(draft.chance.pick(states))


def _fighters_take_axes(draft: Draft) -> None:
    for hero in draft.party:
        if hero.get("from", "").startswith("fighter"):
            hero["attacks"] = [{"from": "greataxe", "tags": ["cleave"]}, "javelin"]


class Srd52Reader(D20Reader):
    id = "srd52"
    book = BOOK
    encounters = ENCOUNTERS._replace(
        features=[
            *ENCOUNTERS.features,
            (10, _one_hero_rests),
            (25, _fighters_take_axes),
            (12, _one_hero_is_down),
        ]
    )
    dialect = Dialect(
        unit="ft",
        sheet=Srd52SheetEntry,
        traits=_CREATURE_TYPES | _FEATURES | _NUMBERS,
        attack_tags=_ATTACK_TAGS | _PROVISOS,
        power_tags=_POWER_TAGS,
        effect_tags=_EFFECT_TAGS | _PROVISOS,
        specials=[_names(id) for id in SPECIALS],
        skills=SKILL_NAMES,
        aliases={
            "bludgeoning": "contondants",
            "piercing": "perforants",
            "slashing": "tranchants",
            "incapacitated": "incapable d'agir",
            "paralyzed": "paralysed",
        },
        variables={
            "proficiency": "2 + max(0, level - 1) / 4",
            "tier": "1 + min(3, (level + 1) / 6)",
        },
        flat_damage_is_final=True,
        to_hit="ability + proficiency",
        spell_to_hit="mod + proficiency",
        save_dc="8 + proficiency + mod",
    )

    def rules(self, scenario: Any, rulings: dict[str, RulingValue]) -> Ruleset:
        return Srd52(self.extension, rulings)

    def finish(self, sheet: Sheet, entry: Any, cast: Cast[Any, Sheet]) -> None:
        if entry.long_rest:
            sheet.traits["long_rest"] = 1
        if entry.short_rest:
            dice = entry.short_rest.read(_hit_dice, "short_rest")
            sheet.traits |= {"short_rest": dice.count, "hit_die": dice.sides}
        for weapon in sheet.weapons if sheet.trait("shield") else ():
            if "two_handed" in weapon.tags:
                raise entry.error(
                    "attacks", f"{weapon.name} takes two hands, and a shield takes one"
                )
        self._lay_low(sheet, entry)
        if entry.rides:
            self._saddle(sheet, entry, cast)

    def _lay_low(self, sheet: Sheet, entry: Any) -> None:
        if entry.knocked_out:
            if entry.current_hp and sheet.starting_hp != 1:
                raise entry.error("current_hp", "current_hp: a creature knocked out has 1")
            if sheet.arrives:
                raise entry.error("knocked_out", f"{sheet.name} cannot join the fight knocked out")
            sheet.traits["knocked_out"] = sheet.starting_hp = 1
        if entry.hours_waited:
            if not (entry.knocked_out or entry.stable):
                raise entry.error(
                    "hours_waited",
                    "hours_waited: is for a creature that is `stable` or `knocked_out`",
                )
            sheet.traits["hours_waited"] = entry.hours_waited.read(whole(0, 1000), "hours_waited")

    def _saddle(self, sheet: Sheet, entry: Any, cast: Cast[Any, Sheet]) -> None:
        mount, everyone = cast.one(entry.rides, "rides"), [each for each, _ in cast.members]
        place = everyone.index(mount) + 1
        if mount.side != sheet.side or not can_carry(mount, sheet):
            raise entry.error(
                "rides",
                f"rides: {mount.name} must be an ally larger than {sheet.name}, "
                "with the trait `mount` or `independent_mount`",
            )
        if any(each.trait("rides") == place for each in everyone):
            raise entry.error("rides", f"rides: {mount.name} already has a rider")
        if mount.trait("rides") or any(
            each.trait("rides") == everyone.index(sheet) + 1 for each in everyone
        ):
            raise entry.error("rides", "rides: a mount cannot itself be a rider")
        sheet.traits["rides"] = place
