"""Spells that compel, curse or watch a creature."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.wounds import Wound, hurt
from ...d20.book import ACTION, REACTION
from ...d20.conditions import CANNOT_ACT, CANNOT_MOVE, CANNOT_REACT
from ...d20.context import context
from ...d20.features import EFFECT_TAGS, Tag, Word
from ...d20.lasting import inflict, laid_on
from ...d20.modifiers import ENCHANTED, EVERY, HIT_TAKEN
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.outcome import HOSTILE, Outcome
from ...d20.parts import AS_ACTION, NO_TYPE, Power
from ...d20.rolls import Roll, roll_dice
from ...d20.round.economy import movement_left, pay, usual_payers
from ...d20.sheet import Sheet, sheet_at, sheets
from ...d20.space.movement import UNCOUNTED, set_out
from ...d20.space.senses import draws_away
from ...kernel.decisions.options import Preview
from ...kernel.space.paths import reach
from ...kernel.state.bits import nth_bit
from ...kernel.state.common import ACTIONS, HARMFUL, REACTIONS, ROUTED
from ...kernel.state.effects import UNTIL_SOURCE_TURN, detach, find
from ...kernel.state.fight import Fight
from ...kernel.state.secrets import reveal
from ..book import BOOK, unlisted
from ..conditions.kinds import has_from
from ..round.actions import DODGING
from .states import Bestow, Spelled, register, special

RETREAT: Final = BOOK.rule("driven_back", "Recul forcé", "power")
_DRIVEN: Final = BOOK.rule("driven", "Marche forcée", "power")
_COWERING: Final = BOOK.rule("forced_dodge", "Esquive forcée", "power")


def _drive(fight: Fight, mover: Sheet, source: Sheet, away: i64, budget: i64, manner: i64) -> None:
    """As far from the source as it can get, or as near, by the route that provokes least."""
    if budget <= 0:
        return
    routes, best, most = reach(fight, mover, budget), i64(-1), i64(0)
    for cell in routes.destinations:
        gain = away * draws_away(fight, mover, cell, source)
        score = (gain * 64 - routes.provoked(cell)) * 256 - routes.cost(cell)
        if gain > 0 and (best < 0 or score > most):
            best, most = cell, score
    if best >= 0:
        set_out(fight, mover, routes, best, manner)


def _can_walk(fight: Fight, mover: Sheet) -> bool:
    return fight.is_standing(mover) and not fight.has_trait(mover, CANNOT_ACT | CANNOT_MOVE)


class Retreat(Outcome):
    """It spends its Reaction to get as far from the user as its speed allows."""

    def __init__(self) -> None:
        super().__init__(HOSTILE)

    def apply(self, fight: Fight, casting: Casting) -> None:
        target = casting.target
        if _can_walk(fight, target) and context(fight).payers(fight, target, REACTION):
            fight.log("note", RETREAT, casting.user, target)
            pay(fight, target, REACTION)
            _drive(fight, target, casting.user, 1, context(fight).speed(fight, target), UNCOUNTED)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """With the attacks that it provokes."""
        target = casting.target
        if _can_walk(fight, target) and context(fight).payers(fight, target, REACTION):
            preview.control += 0.1 * chance
            for guard in sheets(fight):
                if fight.is_standing(guard) and not fight.are_allies(guard, target):
                    if fight.distance(guard, target) <= fight.rules.threat_range(
                        fight, guard, target
                    ):
                        preview.damage += chance * guard.rating.one_attack


class Driven(Outcome):
    """It spends its own movement going away from the user or, if tagged `nearer`, towards it."""

    def __init__(self) -> None:
        super().__init__(HOSTILE)

    def apply(self, fight: Fight, casting: Casting) -> None:
        target, away = casting.target, i64(-1) if "nearer" in self.tags else i64(1)
        if _can_walk(fight, target):
            fight.log("note", _DRIVEN, casting.user, target)
            _drive(fight, target, casting.user, away, movement_left(fight, target), 0)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        rating = casting.target.rating
        if "nearer" not in self.tags and rating.melee > rating.ranged:
            preview.control += chance * (1.0 - rating.ranged / rating.melee)

    def worth(self, armour: float) -> float:
        return 8.0


class ForcedDodge(Outcome):
    def __init__(self) -> None:
        super().__init__(HOSTILE)

    def apply(self, fight: Fight, casting: Casting) -> None:
        target = casting.target
        if fight.get(target, ACTIONS) > 0 and not fight.has_trait(target, CANNOT_ACT):
            fight.log("note", _COWERING, casting.user, target)
            pay(fight, target, ACTION)
            inflict(fight, DODGING, target, target, UNTIL_SOURCE_TURN)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        preview.control += 0.7 * chance


class Befuddled(Spelled):
    """It casts no spell, and takes no Magic action."""

    def merit(self, fight: Fight, outcome: Bestow, holder: Sheet) -> float:
        return -0.6 if any(power.spell and power.hostile for power in holder.powers) else 0.0

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        is_magic = power.qualities & ENCHANTED != 0 and power.use == AS_ACTION
        return not (power.is_cast() or is_magic)


class StandingAside(Spelled):
    """It does nothing but leave: by an exit, if there is one."""

    def may_harm(self, fight: Fight, actor: Sheet, other: Sheet) -> bool:
        return False

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        return False


class Leashed(Spelled):
    """Its Reaction also takes that of its source."""

    def shape_payers(self, fight: Fight, actor: Sheet, cost: i64, payers: i64) -> i64:
        leash = find(fight, actor, self.kind)
        if cost != REACTION or leash is None:
            return payers
        return payers & usual_payers(fight, sheet_at(fight, leash.source), REACTION)

    def paying(self, fight: Fight, actor: Sheet, payer: i64) -> None:
        leash = find(fight, actor, self.kind)
        if payer == REACTION and leash is not None:
            fight.set(fight.actors[leash.source], REACTIONS, 0)
            fight.log("note", self.rule, fight.actors[leash.source], actor)


class Tracked(Spelled):
    def take_hold(self, fight: Fight, casting: Casting, outcome: Bestow) -> i64:
        reveal(fight, casting.target)
        return 0

    def is_tracked_by(self, fight: Fight, creature: Sheet, watcher: Sheet) -> bool:
        return has_from(fight, creature, self.kind, watcher)


class Entranced(Spelled):
    """It ends when any other spell is aimed at its holder."""

    def reaches(self, fight: Fight, casting: Casting) -> bool:
        if casting.power.spell and casting.power.shape is None:
            detach(fight, casting.target, self.kind)
        return True


class Withering(Spelled):
    """The dice of its `hit_taken` also join the damage of its source's spells."""

    def after_wound(self, fight: Fight, wound: Wound) -> None:
        if wound.attack is not None or not wound.circumstances & ENCHANTED:
            return
        for curse, outcome in laid_on(fight, wound.target):
            if curse.kind is self.kind and curse.source == wound.source.index:
                for modifier in outcome.modifiers:
                    dice, kind = modifier.dice, modifier.types
                    if modifier.stat == HIT_TAKEN and dice is not None:
                        extra = roll_dice(fight, wound.source, self.rule, dice)
                        kind = i64(NO_TYPE) if kind == EVERY else nth_bit(kind)
                        hurt(fight, wound.source, wound.target, extra, kind)


class Favoured(Tag):
    """A save that is made with Advantage."""

    def words(self) -> list[Word]:
        return [*super().words(), Word(EFFECT_TAGS, "nearer, plus près")]

    def shape_forced_save(self, fight: Fight, roll: Roll, casting: Casting) -> None:
        if casting.save is not None and self.rule.id in casting.save.tags:
            roll.favour(casting.power.rule, 1)


special(RETREAT, Retreat)
special(_DRIVEN, Driven)
special(_COWERING, ForcedDodge)
register(StandingAside("standing_aside", "Hors du combat", HARMFUL | ROUTED | CANNOT_REACT))
register(Spelled("sickening", "Mal en cours", HARMFUL))
register(Befuddled("befuddled", "Hébété", HARMFUL))
register(Leashed("leashed", "Tenu en laisse", HARMFUL))
register(Tracked("tracked", "Pisté", HARMFUL))
register(Entranced("entranced", "En transe", HARMFUL, True))
register(Withering("withering", "Flétri", HARMFUL))
BOOK.feature(
    Favoured(unlisted("with_advantage"), Word(EFFECT_TAGS, "with_advantage, avec avantage"))
)
