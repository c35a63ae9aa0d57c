"""Zones that keep something out: spells, missiles, blows and teleportation."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.context import context
from ...d20.features import EFFECT_TAGS, POWER_TAGS, Feature, Tag, Word
from ...d20.lasting import levels_in, lose_concentration
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.places.zone import Zone, zone_behind
from ...d20.parts import Power
from ...d20.powers.placing import anchor_of, shape_at
from ...d20.rolls import Roll, saves, saving_throw
from ...d20.round.acts import Act
from ...d20.sheet import HUGE, MAX_SLOT_LEVEL, Sheet, sheet_at, sheets
from ...d20.space.patterns import is_within_ring
from ...kernel.decisions.options import Preview
from ...kernel.space.areas import RING, Area
from ...kernel.state.effects import has_entered
from ...kernel.state.fight import Effect, Fight
from ..book import BOOK, unlisted
from .elements import anyone_has, tagged
from .screens import separates
from .suppression import reliance_on_spells

WARDED: Final = BOOK.rule("warded", "Arrêté par une barrière", "power", 0, "Stopped by a barrier")


class SpellWard(Feature):
    """Spells up to its level, and one more for each higher slot, do nothing inside from outside."""

    def words(self) -> list[Word]:
        return [Word(EFFECT_TAGS, "stops_spells, arrête les sorts", MAX_SLOT_LEVEL, 1)]

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return anyone_has(everyone, "stops_spells")

    def equip(self, sheet: Sheet) -> None:
        sheet.meets_wards = True

    def is_stopped(self, fight: Fight, casting: Casting) -> bool:
        power, user, target = casting.power, casting.user, casting.target
        for ward in tagged(fight, "stops_spells") if power.spell else []:
            zone = zone_behind(fight, ward)
            if zone is None or power.level + casting.levels > _level_of(zone, ward):
                continue
            owner = context(fight).owners[zone.serial]
            shape, sheltered = owner.shape, has_entered(fight, target, -1, ward)
            both_ways = zone.bars != 0 or (shape is not None and shape.is_wall())
            if owner is not power and (sheltered or both_ways):
                if separates(fight, ward, user, target):
                    return True
        return False

    def foresee_power(self, fight: Fight, act: Act, power: Power, preview: Preview) -> None:
        """What the enemy's spells would do in a round, spread over those whom it shelters."""
        user, level = act.actor, power.outcomes[0].tags.get("stops_spells", 0)
        for foe in _foes(fight, user) if level and not power.hostile else []:
            if any(each.is_cast() and each.hostile and each.level <= level for each in foe.powers):
                share = reliance_on_spells(foe) * foe.rating.threat() / user.rating.threat()
                preview.boost += min(2.0, share) / float(max(1, preview.allies))


def _foes(fight: Fight, user: Sheet) -> list[Sheet]:
    standing = [
        each for each in sheets(fight) if fight.is_standing(each) and fight.knows(user, each)
    ]
    return [each for each in standing if not fight.are_allies(user, each)]


def _level_of(zone: Zone, ward: Effect) -> i64:
    return zone.tags["stops_spells"] + levels_in(ward.value)


class AttackWard(Feature):
    """An attack that such a zone stops misses, whatever the die."""

    def words(self) -> list[Word]:
        return [
            Word(EFFECT_TAGS, "stops_missiles, arrête les projectiles"),
            Word(EFFECT_TAGS, "spoils_missiles, interdit les projectiles"),
            Word(EFFECT_TAGS, "stops_blows, arrête les coups"),
        ]

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        tags = ("stops_missiles", "spoils_missiles", "stops_blows")
        return any(anyone_has(everyone, tag) for tag in tags)

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if not attack.weapon.spell and self._stops(fight, attack):
            roll.doom(self.rule)

    def _stops(self, fight: Fight, attack: Attack) -> bool:
        attacker, target = attack.attacker, attack.target
        for ward in [] if attack.melee else tagged(fight, "spoils_missiles"):
            if has_entered(fight, attacker, -1, ward) or has_entered(fight, target, -1, ward):
                return True
        for ward in tagged(fight, "stops_blows" if attack.melee else "stops_missiles"):
            zone = zone_behind(fight, ward)
            if zone is None or not separates(fight, ward, attacker, target):
                continue
            if not zone.is_for(fight, sheet_at(fight, ward.source), attacker):
                continue
            if "windbreak" in zone.tags and attacker.category >= HUGE:  # it hurls boulders
                continue
            if not (attack.melee and attack.weapon.reach > 1 and attack.weapon.is_held()):
                return True
        return False


class BrittleWard(Feature):
    """A barrier that follows its source ends if it is forced past someone."""

    def words(self) -> list[Word]:
        return [Word(EFFECT_TAGS, "brittle, fragile")]

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return anyone_has(everyone, "brittle")

    def foresee_power(self, fight: Fight, act: Act, power: Power, preview: Preview) -> None:
        """The blows of those who are about to reach its user, and that it would keep out."""
        user, zone = act.actor, power.first(Zone)
        if zone is None or "brittle" not in zone.tags or power.shape is None:
            return
        for foe in _foes(fight, user) if preview.enemies == 0 else []:
            distance, rating = fight.distance(user, foe), foe.rating
            if distance <= power.shape.extent + rating.speed and zone.is_for(fight, user, foe):
                preview.boost += max(0.0, rating.melee - rating.ranged) * 2.0 / user.rating.threat()

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        width = fight.grid.width
        for ward in tagged(fight, "brittle"):
            zone = zone_behind(fight, ward)
            if zone is None or ward.source != mover.index:
                continue
            radius = shape_at(context(fight).owners[zone.serial], levels_in(ward.value)).extent
            for other in sheets(fight):
                if (
                    fight.is_present(other)
                    and other is not mover
                    and zone.is_for(fight, mover, other)
                ):
                    before = fight.distance_from(
                        mover, came_from % width, came_from // width, other
                    )
                    if (before <= radius) != (fight.distance(mover, other) <= radius):
                        lose_concentration(fight, mover)


class Seal(Feature):
    """No teleportation into such a zone, or out of it; or none without the zone's save."""

    def words(self) -> list[Word]:
        return [
            Word(EFFECT_TAGS, "seals_entry, scelle l'entrée"),
            Word(EFFECT_TAGS, "seals_exit, scelle la sortie"),
        ]

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return anyone_has(everyone, "seals_entry") or anyone_has(everyone, "seals_exit")

    def may_teleport(self, fight: Fight, mover: Sheet, cell: i64) -> bool:
        for seal in tagged(fight, "seals_entry") + tagged(fight, "seals_exit"):
            zone, source = zone_behind(fight, seal), sheet_at(fight, seal.source)
            if zone is None or not zone.is_for(fight, source, mover):
                continue
            leaves = _encloses(fight, zone, seal, mover, fight.cell(mover))
            if leaves != (cell >= 0 and _encloses(fight, zone, seal, mover, cell)):
                if ("seals_exit" if leaves else "seals_entry") in zone.tags:
                    if zone.save < 0 or not saves(
                        fight, saving_throw(fight, mover, zone.save), zone.dc, source
                    ):
                        fight.log(
                            "note", WARDED, mover, None, 0, context(fight).owners[zone.serial].name
                        )
                        return False
        return True


class Vacancy(Tag):
    """Such a power cannot be laid over a creature, so agents weigh it as a barrier."""

    def equip(self, sheet: Sheet) -> None:
        for power in sheet.powers:
            power.bars = power.bars or self.rule.id in power.tags

    def may_place(self, fight: Fight, user: Sheet, power: Power, area: Area) -> bool:
        for other in sheets(fight) if self.rule.id in power.tags else []:
            if fight.knows(user, other) and area.holds(fight, other):
                return False
        return True


def _encloses(fight: Fight, zone: Zone, seal: Effect, mover: Sheet, cell: i64) -> bool:
    shape = context(fight).owners[zone.serial].shape
    if shape is not None and shape.form == RING:
        return is_within_ring(fight.grid, anchor_of(seal), shape.extent, cell)
    return fight.grid.overlaps(cell, mover.size, seal.cells)


BOOK.feature(Vacancy(unlisted("needs_vacancy"), Word(POWER_TAGS, "needs_vacancy, sans occupant")))
BOOK.feature(SpellWard(WARDED))
BOOK.feature(AttackWard(WARDED))
BOOK.feature(BrittleWard(WARDED))
BOOK.feature(Seal(WARDED))
