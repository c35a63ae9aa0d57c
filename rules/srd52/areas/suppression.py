"""Effects that are held in abeyance: spells in an antimagic field, and the passions of the calmed.

A suppressed effect keeps its duration under another kind. Its `cells` hold what it was.
"""

from __future__ import annotations

from typing import Final
from zlib import crc32

from librt.vecs import vec
from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.book import RESHAPE
from ...d20.conditions import LYING, SUMMONED
from ...d20.context import context, serial_in
from ...d20.features import POWER_TAGS, Feature, Word
from ...d20.lasting import IMMUNE
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.become import SHAPED
from ...d20.parts import Power
from ...d20.rolls import Roll, Sum
from ...d20.sheet import Sheet, sheets
from ...kernel.decisions.options import Preview
from ...kernel.state.catalog import EffectKind
from ...kernel.state.common import BENEFICIAL, FREE
from ...kernel.state.effects import has, reindex, remove
from ...kernel.state.fight import Effect, Fight
from ..book import BOOK
from ..conditions.kinds import CHARMED, FRIGHTENED, state
from .states import State, anyone_lays, laid_as

SUPPRESSED: Final = state("suppressed", "Effet suspendu", 0)
ANTIMAGIC: Final = state("antimagic", "Antimagie", 0)
CALMED: Final = state("calmed", "Apaisé", BENEFICIAL)


def _code(kind: EffectKind) -> i64:
    """Unlike its index, the same in every version."""
    return crc32(kind.rule.id.encode())


def _is_magic(power: Power) -> bool:
    return (power.spell or "magical" in power.tags) and "beyond_antimagic" not in power.tags


def _must_wait(fight: Fight, holder: Sheet, kind: EffectKind, value: i64) -> bool:
    if (kind is CHARMED or kind is FRIGHTENED) and has(fight, holder, CALMED):
        return True
    serial = serial_in(value)
    if serial < 0 or kind is SUMMONED or not has(fight, holder, ANTIMAGIC):
        return False
    power = context(fight).owners[serial]
    return power.spell and _is_magic(power) and not kind.traits & LYING


def _recast(effect: Effect, kind: EffectKind, value: i64, cells: vec[i64]) -> Effect:
    twin = Effect(kind, effect.holder, effect.source, value)
    twin.strength, twin.sustained, twin.born = effect.strength, effect.sustained, effect.born
    twin.holder_turns, twin.source_turns = effect.holder_turns, effect.source_turns
    twin.rounds, twin.cells = effect.rounds, cells
    return twin


def review(fight: Fight, holder: Sheet) -> None:
    """Suppress what must wait, and give back what need wait no longer."""
    for effect in fight.effects:
        if effect.holder != holder.index:
            continue
        kind, value, waits = effect.kind, effect.value, effect.kind is SUPPRESSED
        if waits:
            kinds = {_code(each): each for each in fight.rules.catalog.effect_kinds.values()}
            kind, value = kinds[effect.cells[0]], effect.cells[1]
        if waits == _must_wait(fight, holder, kind, value):
            continue
        if waits:
            changed = _recast(effect, kind, value, vec[i64]())
        else:
            changed = _recast(effect, SUPPRESSED, 0, vec[i64]([_code(kind), value]))
        fight.effects = [changed if each is effect else each for each in fight.effects]
        reindex(fight, holder)
        fight.log(
            "effect" if waits else "effect_end", kind.rule, fight.actors[effect.source], holder
        )
        if not waits:
            fight.log("note", SUPPRESSED.rule, holder, None, 0, kind.rule.name)
        if kind is SHAPED:
            fight.schedule(RESHAPE, holder.index)


class Suppression(Feature):
    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return anyone_lays(everyone, ANTIMAGIC) or anyone_lays(everyone, CALMED)

    def zones_settled(self, fight: Fight, creature: Sheet) -> None:
        review(fight, creature)

    def tidy(self, fight: Fight) -> None:
        for creature in sheets(fight):
            review(fight, creature)

    def afflicted(self, fight: Fight, target: Sheet, effect: Effect) -> None:
        if (effect.kind is CHARMED or effect.kind is FRIGHTENED) and has(fight, target, CALMED):
            fight.log("note", IMMUNE, target, None, 0, effect.kind.rule.name)
            remove(fight, effect)
        review(fight, target)


class Antimagic(Feature):
    """In it, no magic is used or felt, a magic weapon is a plain one, and a summons lies inert."""

    def words(self) -> list[Word]:
        return [Word(POWER_TAGS, "beyond_antimagic, hors antimagie")]

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return anyone_lays(everyone, ANTIMAGIC)

    def equip(self, sheet: Sheet) -> None:
        sheet.meets_wards = True

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        return not ((power.spell or _is_magic(power)) and has(fight, user, ANTIMAGIC))

    def is_stopped(self, fight: Fight, casting: Casting) -> bool:
        return _is_magic(casting.power) and has(fight, casting.target, ANTIMAGIC)

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        self.shape_damage(fight, attack, roll)

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        if has(fight, attack.attacker, ANTIMAGIC) or has(fight, attack.target, ANTIMAGIC):
            bonus.add(self.rule, -attack.weapon.enhancement)

    def shape_payers(self, fight: Fight, actor: Sheet, cost: i64, payers: i64) -> i64:
        if cost != FREE and has(fight, actor, ANTIMAGIC):
            for effect in fight.effects:
                if effect.kind is SUMMONED and effect.holder == actor.index and effect.sustained:
                    return 0
        return payers


class Unmagic(State):
    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        preview.control += chance * 2.0 * reliance_on_spells(casting.target)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return reliance_on_spells(target) > 0.0


def reliance_on_spells(creature: Sheet) -> float:
    """The share of its fighting that it owes to them."""
    if not any(power.is_cast() for power in creature.powers):
        return 0.0
    arms = max(
        [0.0] + [weapon.damage[0].dice.mean() for weapon in creature.weapons if weapon.damage]
    )
    return max(
        0.2, 1.0 - 0.65 * arms * float(max(1, len(creature.swings))) / creature.rating.threat()
    )


class Calm(State):
    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        preview.boost += (
            chance * 1.5 if self.would_change(fight, casting.user, casting.target) else 0.0
        )

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return has(fight, target, CHARMED) or has(fight, target, FRIGHTENED)


BOOK.feature(Suppression(SUPPRESSED.rule))
BOOK.feature(Antimagic(ANTIMAGIC.rule))
laid_as(ANTIMAGIC, lambda: Unmagic(ANTIMAGIC))
laid_as(CALMED, lambda: Calm(CALMED))
