"""Bodies that are cut apart and grow back: a hydra's heads and a troll's limbs."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...d20.attacks.strikes import AttackAction
from ...d20.attacks.wounds import Wound, heal, leave
from ...d20.book import REACTION, SWINGS
from ...d20.features import Trait
from ...d20.round.acts import Act
from ...d20.sheet import Sheet
from ...kernel.predicates import Threshold, of_either
from ...kernel.state.bits import bit
from ...kernel.state.catalog import Rule
from ...kernel.state.common import DEAD, REACTIONS
from ...kernel.state.effects import remove
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..book import BOOK, FIRE, SLASHING, this_turn
from ..classes.martial.common import Martial
from ..conditions.kinds import EXHAUSTION, held
from .common import trait

HEAD_LOST: Final = BOOK.rule("head_lost", "Tête tranchée", "trait")

_TO_LOSE_A_HEAD: Final = 25
_REGROWN_HP: Final = 20


class Tallying(Martial):
    """It adds up the damage of one turn."""

    def __init__(self, rule: Rule, most: int, more: list[str]) -> None:
        super().__init__(rule, most)
        self.total, self.turn = f"{rule.id}_damage", f"{rule.id}_turn"
        self.counters = [self.total, self.turn, *more]

    def tally(self, fight: Fight, creature: Sheet) -> i64:
        is_current = fight.get(creature, creature.counter(self.turn)) == this_turn(fight)
        return fight.get(creature, creature.counter(self.total)) if is_current else i64(0)

    def count(self, fight: Fight, creature: Sheet, amount: i64) -> None:
        fight.set(creature, creature.counter(self.total), self.tally(fight, creature) + amount)
        fight.set(creature, creature.counter(self.turn), this_turn(fight))


def _of_type(wound: Wound, kind: i64) -> i64:
    for harm in wound.harms:
        if harm.damage_type == kind:
            return harm.amount()
    return 0


class MultipleHeads(Tallying):
    """Its number is the heads that it starts with. Its multiattack has a swing for each head."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule, 20, ["heads_gained", "stumps", "cauterised", "bites"])

    def heads(self, fight: Fight, hydra: Sheet) -> i64:
        born = self.of(hydra)
        return born + fight.get(hydra, hydra.counter("heads_gained")) if born else i64(1)

    def wounded(self, fight: Fight, wound: Wound) -> None:
        hydra, before = wound.target, self.tally(fight, wound.target)
        self.count(fight, hydra, wound.taken)
        if _of_type(wound, FIRE) > 0:
            fight.set(hydra, hydra.counter("cauterised"), 1)
        if before < _TO_LOSE_A_HEAD <= before + wound.taken:
            fight.add(hydra, hydra.counter("heads_gained"), -1)
            fight.add(hydra, hydra.counter("stumps"), 1)
            fight.log("note", HEAD_LOST, hydra, None, self.heads(fight, hydra))

    def after_wound(self, fight: Fight, wound: Wound) -> None:
        if self.heads(fight, wound.target) == 0 and fight.is_present(wound.target):
            leave(fight, wound.target, DEAD, self.rule)

    def declared(self, fight: Fight, act: Act) -> None:
        hydra = act.actor
        if isinstance(act.action(fight), AttackAction) and act.swing >= 0:
            fight.add(hydra, hydra.counter("bites"), 1)
            left = self.heads(fight, hydra) - fight.get(hydra, hydra.counter("bites"))
            fight.set(hydra, SWINGS, bit(max(0, min(left, len(hydra.swings)))) - 1)

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        stumps = fight.get(creature, creature.counter("stumps"))
        if stumps and not fight.get(creature, creature.counter("cauterised")):
            fight.add(creature, creature.counter("heads_gained"), 2 * stumps)
            fight.log("note", self.rule, creature, None, self.heads(fight, creature))
            heal(fight, creature, creature, _REGROWN_HP)
        for name in ("stumps", "cauterised", "bites"):
            fight.set(creature, creature.counter(name), 0)


HEADS: Final = BOOK.feature(MultipleHeads(trait("multiple_heads", "Têtes multiples")))


class ReactiveHeads(Trait):
    def refresh(self, fight: Fight, creature: Sheet) -> None:
        fight.add(creature, REACTIONS, HEADS.heads(fight, creature) - 1)

    def paying(self, fight: Fight, actor: Sheet, payer: i64) -> None:
        if payer == REACTION and fight.get(actor, REACTIONS) < HEADS.heads(fight, actor):
            fight.log("note", self.rule, actor)


class LoathsomeLimbs(Tallying):
    """A power severs the limbs, each for a level of Exhaustion. Healing grows them back."""

    def wounded(self, fight: Fight, wound: Wound) -> None:
        self.count(fight, wound.target, _of_type(wound, SLASHING))

    def healed(self, fight: Fight, target: Sheet) -> None:
        for level in held(fight, target, EXHAUSTION):
            if level.source == target.index:
                fight.log("note", self.rule, target)
                remove(fight, level)


LIMBS: Final = BOOK.feature(LoathsomeLimbs(trait("loathsome_limbs", "Membres répugnants"), 0, []))


class Slashed(Threshold):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        troll = cast(Sheet, target)
        return LIMBS.of(troll) != 0 and LIMBS.tally(fight, troll) >= self.limit


BOOK.feature(ReactiveHeads(trait("reactive_heads", "Têtes réactives")))
of_either(BOOK, "slashed", "tailladé de", "number", Slashed)
