"""What some monsters do to a body or a mind: drained, slimy, smothered, numbed, lured, babbling."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.attacks.wounds import Wound, leave
from ...d20.book import BONUS
from ...d20.conditions import CANNOT_ACT, TIED_TO_SOURCE
from ...d20.context import context
from ...d20.features import Trait, While
from ...d20.lasting import effect_of, inflict, laid_on, repeat_save
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.outcome import HOSTILE, Outcome, within
from ...d20.outcomes.places.zone import zone_behind
from ...d20.rolls import Roll, Sum, roll_dice
from ...d20.round.acts import deed
from ...d20.round.economy import movement_left
from ...d20.sheet import CONSTITUTION, STRENGTH, Sheet, sheet_at
from ...kernel.decisions.options import Menu, Preview
from ...kernel.dice import Dice
from ...kernel.space.paths import reach
from ...kernel.state.catalog import EffectKind
from ...kernel.state.common import DEAD, HARMFUL, PASS
from ...kernel.state.effects import UNTIL_REMOVED, detach, find, has, lay, reindex, remove
from ...kernel.state.fight import Effect, Fight
from ..areas.minds import drift, lash_out, wander
from ..areas.states import State, laid_as
from ..attacks.roll import is_underwater
from ..book import BOOK, unlisted
from ..conditions.afflictions import is_by_strength
from ..conditions.kinds import CHARMED, EXHAUSTION, has_from, held, state
from ..conditions.ties import tidy_up
from ..round.sight import HIDING
from .common import Carrier, close_in, special, way_to

DRAINED: Final = state("drained_strength", "Force drainée", HARMFUL)  # by its strength
SLIMY: Final = state("slimy", "Couvert de mucus", HARMFUL)
SUFFOCATING: Final = state("suffocating", "En apnée", HARMFUL)
BREATHLESS: Final = state("breathless", "Privé d'air", 0)  # its strength: the turns without air
NO_BONUS_ACTION: Final = state("no_bonus_action", "Sans action bonus", HARMFUL)
LURED: Final = state("lured", "Envoûté", HARMFUL | TIED_TO_SOURCE)
BABBLE: Final = BOOK.rule("babble", "Babil", "power")

_D4: Final = Dice(1, 4)
_D8: Final = Dice(1, 8)


def _count(fight: Fight, holder: Sheet, kind: EffectKind) -> i64:
    effect = find(fight, holder, kind)
    return i64(0) if effect is None else effect.strength


class DrainStrength(Outcome):
    def __init__(self) -> None:
        super().__init__(HOSTILE)

    def apply(self, fight: Fight, casting: Casting) -> None:
        victim = casting.target
        drain = effect_of(DRAINED, casting.user, victim.index)
        drain.strength = _count(fight, victim, DRAINED) + roll_dice(
            fight, casting.user, DRAINED.rule, _D4
        )
        lay(fight, drain, UNTIL_REMOVED)
        if drain.strength >= victim.scores[STRENGTH]:
            leave(fight, victim, DEAD, DRAINED.rule)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        left = casting.target.scores[STRENGTH] - _count(fight, casting.target, DRAINED)
        preview.control += chance * min(3.0, 3.0 * _D4.mean() / float(max(1, left)))


class Drained(While):
    def _loss(self, fight: Fight, victim: Sheet) -> i64:
        left = victim.scores[STRENGTH] - _count(fight, victim, DRAINED)
        return ((left - 10) >> 1) - victim.modifier(STRENGTH)

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        self.shape_damage(fight, attack, roll)

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        if is_by_strength(attack):
            bonus.add(self.rule, self._loss(fight, attack.attacker))

    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        if ability == STRENGTH:
            roll.add(self.rule, self._loss(fight, roll.roller))

    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        self.shape_check(fight, roll, save)


class Slimy(While):
    def mend(self, fight: Fight, target: Sheet, amount: i64) -> i64:
        return amount if is_underwater(fight, target) else i64(0)


class Suffocating(While):
    """It holds its breath for a minute and its Constitution modifier, or at least half of one."""

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        count = Effect(BREATHLESS, creature.index, creature.index, 0)
        count.strength = _count(fight, creature, BREATHLESS) + 1
        earlier = find(fight, creature, BREATHLESS)
        if earlier is None:
            lay(fight, count, UNTIL_REMOVED)
        else:  # without a word
            count.rounds = earlier.rounds
            fight.effects = [count if each is earlier else each for each in fight.effects]
            reindex(fight, creature)
        if count.strength > max(5, 10 * (1 + creature.modifier(CONSTITUTION))):
            inflict(fight, EXHAUSTION, creature, creature)


class Breathless(While):
    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        if not has(fight, creature, SUFFOCATING):
            detach(fight, creature, BREATHLESS)
            for level in held(fight, creature, EXHAUSTION):
                if level.source == creature.index and level.born > 0:
                    remove(fight, level)


class WaterBreathing(Trait):
    """It breathes nothing else."""

    def rank(self, hook: str) -> int:
        return -1

    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        if is_underwater(fight, creature):
            detach(fight, creature, SUFFOCATING, 0)
        elif not has(fight, creature, SUFFOCATING):
            fight.log("note", self.rule, creature)
            inflict(fight, SUFFOCATING, creature, creature)


class NoBonusAction(While):
    def shape_payers(self, fight: Fight, actor: Sheet, cost: i64, payers: i64) -> i64:
        return i64(0) if cost == BONUS else payers


def _is_perilous(fight: Fight, mover: Sheet, cell: i64) -> bool:
    """Whether its way there leads into a zone that deals damage."""
    for effect in fight.effects if cell >= 0 else []:
        zone = zone_behind(fight, effect)
        if zone is not None and any(each.damage() for each in within(zone.outcomes)):
            for step in reach(fight, mover, movement_left(fight, mover)).path(cell):
                if fight.grid.overlaps(step, mover.size, effect.cells):
                    return True
    return False


class Lured(While):
    """It walks to its source. It repeats the save before a zone that would hurt it on the way,
    and when anyone else does."""

    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        for lure in held(fight, creature, LURED)[:1] if fight.is_standing(creature) else []:
            singer = sheet_at(fight, lure.source)
            if _is_perilous(fight, creature, way_to(fight, creature, singer)):
                self._resist(fight, creature, creature)
            if has(fight, creature, LURED):
                close_in(fight, creature, singer)

    def limit_turn(self, fight: Fight, creature: Sheet, menu: Menu) -> None:
        menu.count = 0
        menu.add(PASS.index)

    def after_wound(self, fight: Fight, wound: Wound) -> None:
        self._resist(fight, wound.target, wound.source)

    def _resist(self, fight: Fight, victim: Sheet, cause: Sheet) -> None:
        for charm, outcome in laid_on(fight, victim):
            if charm.kind is CHARMED and outcome.save >= 0 and charm.source != cause.index:
                singer, song = sheet_at(fight, charm.source), context(fight).owners[outcome.serial]
                if has_from(fight, victim, LURED, singer):
                    casting = Casting(deed(singer, victim), song, victim, 0)
                    repeat_save(fight, casting, charm.value, outcome)
                    tidy_up(fight, victim)


class Babble(Outcome):
    """A d8 spends the turn that its target is starting: idle, wandering or lashing out."""

    def apply(self, fight: Fight, casting: Casting) -> None:
        victim = casting.target
        if fight.is_standing(victim) and not fight.has_trait(victim, CANNOT_ACT):
            face = roll_dice(fight, victim, BABBLE, _D8)
            drift(fight, victim)
            if face >= 7:
                lash_out(fight, victim, BABBLE)
            elif face >= 5:
                wander(fight, victim, BABBLE)


class Unfelt(Carrier):
    """Its effects do not break the user's charm."""

    def apply(self, fight: Fight, casting: Casting) -> None:
        victim = casting.target
        charms = [
            each for each in held(fight, victim, CHARMED) if each.source == casting.user.index
        ]
        fight.effects = [each for each in fight.effects if each not in charms]
        self.fall_on(fight, casting, [victim])
        if fight.is_present(victim):
            fight.effects = fight.effects + charms
            reindex(fight, victim)


class TakeCover(Outcome):
    """It takes the Hide action."""

    def __init__(self) -> None:
        super().__init__(0)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return HIDING.is_useful(fight, target)

    def apply(self, fight: Fight, casting: Casting) -> None:
        HIDING.apply(fight, casting.target)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        preview.boost += 0.25 * chance


BOOK.feature(Drained(DRAINED))
BOOK.feature(Slimy(SLIMY))
BOOK.feature(Suffocating(SUFFOCATING))
BOOK.feature(Breathless(BREATHLESS))
BOOK.feature(WaterBreathing(BOOK.rule("water_breathing", "Respiration aquatique", "trait")))
BOOK.feature(NoBonusAction(NO_BONUS_ACTION))
BOOK.feature(Lured(LURED))
laid_as(SLIMY, lambda: State(SLIMY, 0.05))
laid_as(SUFFOCATING, lambda: State(SUFFOCATING))
laid_as(NO_BONUS_ACTION, lambda: State(NO_BONUS_ACTION, 0.1))
laid_as(LURED, lambda: State(LURED, 0.1))
special(DRAINED.rule, DrainStrength)
special(BABBLE, Babble)
special(unlisted("unfelt", "indolore"), Unfelt)
special(HIDING.rule, TakeCover)
