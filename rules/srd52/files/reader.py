"""What SRD 5.2 adds to the d20 systems' file format."""

from __future__ import annotations

from typing import Any, ClassVar

from ...d20.files.dialect import Dialect
from ...d20.files.generator import Encounters
from ...d20.files.measures import one_roll
from ...d20.files.reader import D20Reader
from ...d20.files.references import Builder
from ...d20.files.schema import SheetEntry
from ...d20.files.vocabulary import MATERIALS
from ...d20.sheet import Sheet
from ...kernel.dice import Dice
from ...kernel.ruleset import Ruleset
from ...kernel.space.grid import Going
from ...kernel.state.catalog import RulingValue
from ...kernel.state.scenario import Scenario
from ...loading.data.entries import Flag, Part, Parts
from ...loading.data.values import whole
from ...loading.errors import BadValue
from ...loading.scenario.cast import Cast
from ..book import BOOK
from ..movement.mounts import can_carry
from ..ruleset import Srd52
from . import vocabulary as words
from .bookkeeping import Srd52Bookkeeper
from .characters.builder import build_character
from .characters.record import read_record
from .characters.slips import as_a_class, where_it_goes
from .generating.encounters import encounters
from .mastery import master_weapons
from .resting import prepare_rests
from .supplies import supply_features


class Srd52SheetEntry(SheetEntry):
    synonyms: ClassVar = {
        "class": "classes, classe",
        "subclass": "subclasses, sous-classe",
        "species": "race, espèce",
        "background": "historique",
        "items": "equipment, gear, objets, équipement",
        "choices": "choix",
        "without": "sans",
        "defaults": "par défaut",
        "rides": "monte",
        "weapon_mastery": "bottes d'arme",
        "hit_dice": "hit_point_dice, dés de vie",
        "recovers": "récupère",
        "short_rest": "repos court",
        "long_rest": "repos long",
        "knocked_out": "assommé",
        "hours_waited": "heures écoulées",
    }

    # The builder of characters takes these away, and leaves its account in `built`.
    class_: Part = None
    subclass: Part = None
    species: Part = None
    background: Part = None
    items: Part = None
    choices: Part = None
    without: Part = None
    defaults: Part = None
    built: Part = None

    rides: Part = None
    weapon_mastery: Part = None
    hit_dice: Part = None
    recovers: Parts = ()
    short_rest: Part = None
    long_rest: Flag = False
    knocked_out: Flag = False
    hours_waited: Part = None

    @classmethod
    def advice_on_key(cls, written: str) -> str:
        return where_it_goes(written)

    @classmethod
    def advice_on_name(cls, written: str) -> str:
        return as_a_class(written)


def _hit_dice(value: Any) -> Dice:
    dice = one_roll(value)
    if dice.count < 1 or dice.bonus:
        raise BadValue("expected the Hit Point Dice to spend, such as 2d10, with no bonus")
    return dice


class Srd52Reader(D20Reader):
    book = BOOK
    steward = f"{__package__}.steward:Srd52Steward"
    going = Going(squeezes_by_half=False, climbing=2)
    dialect = Dialect(
        unit="ft",
        sheet=Srd52SheetEntry,
        traits=words.TRAITS,
        attack_tags=words.ATTACK_TAGS,
        power_tags=words.POWER_TAGS,
        effect_tags=words.EFFECT_TAGS,
        qualities=MATERIALS,
        skills=words.SKILL_NAMES,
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
        lights=words.LIGHTS,
        most_powers=250,  # Divine Intervention alone brings some seventy
        flat_damage_is_final=True,
        to_hit="ability + proficiency",
        spell_to_hit="mod + proficiency",
        save_dc="8 + proficiency + mod",
    )

    def rules(self, scenario: Any, rulings: dict[str, RulingValue]) -> Ruleset:
        return Srd52(self.extension, rulings)

    def bookkeeper(self, scenario: Scenario) -> Srd52Bookkeeper:
        return Srd52Bookkeeper(scenario, self.dialect)

    def drawn_from(self) -> Encounters:
        return encounters()

    def builder(self) -> Builder:
        return build_character

    def finish(self, sheet: Sheet, entry: Any, cast: Cast[Any, Sheet]) -> None:
        if entry.built:
            sheet.built = read_record(entry.built)
        if entry.long_rest:
            sheet.traits["long_rest"] = 1
        if entry.short_rest:
            dice = entry.short_rest.read(_hit_dice, "short_rest")
            sheet.traits |= {"short_rest": dice.count, "hit_die": dice.sides}
        for weapon in sheet.weapons if sheet.trait("shield") else ():
            if "two_handed" in weapon.tags:
                raise entry.error(
                    "attacks", "{name} takes two hands, and a shield takes one", name=weapon.name
                )
        master_weapons(sheet, entry)
        supply_features(sheet, entry, self.catalog)
        if isinstance(sheet.true_form, Sheet):
            sheet.traits |= {"rides": place} if (place := sheet.true_form.trait("rides")) else {}
            return
        prepare_rests(sheet, entry)
        self._lay_low(sheet, entry)
        if entry.rides:
            self._saddle(sheet, entry, cast)

    def _lay_low(self, sheet: Sheet, entry: Any) -> None:
        if entry.knocked_out:
            if entry.current_hp and sheet.starting_hp != 1:
                raise entry.error("current_hp", "current_hp: a creature knocked out has 1")
            if sheet.arrives:
                raise entry.error(
                    "knocked_out", "{name} cannot join the fight knocked out", name=sheet.name
                )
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
            template = (
                "rides: {name} must be an ally larger than {other}, with the trait `mount` or "
                "`independent_mount`"
            )
            raise entry.error("rides", template, name=mount.name, other=sheet.name)
        if any(each.trait("rides") == place for each in everyone):
            raise entry.error("rides", "rides: {name} already has a rider", name=mount.name)
        if mount.trait("rides") or any(
            each.trait("rides") == everyone.index(sheet) + 1 for each in everyone
        ):
            raise entry.error("rides", "rides: a mount cannot itself be a rider")
        sheet.traits["rides"] = place
