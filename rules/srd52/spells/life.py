"""Spells that raise a maximum, bring back the dead, or see that they stay so."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from mypy_extensions import i64

from ...d20.attacks.attack import mean_amount, roll_amount
from ...d20.attacks.wounds import DEATH, leave
from ...d20.book import REACTION
from ...d20.conditions import BOON, CANNOT_ACT, CANNOT_MOVE, SUMMONED
from ...d20.context import Context, context
from ...d20.features import Feature
from ...d20.lasting import effect_of, inflict, laid_on
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.lasting import DURATION, Lasting
from ...d20.outcomes.outcome import CHOOSY, HARMS, REMOTE, SCALES, Outcome
from ...d20.parts import Amount
from ...d20.powers.using import is_ready
from ...d20.round.arrivals import join
from ...d20.round.economy import pay
from ...d20.sheet import Sheet, sheet_at, sheets
from ...kernel.decisions.options import (
    ROLE_SUPPORT,
    TARGET,
    Pick,
    Preview,
    Question,
    Verb,
    target_of,
    with_target,
)
from ...kernel.dice import Dice
from ...kernel.encounter import any_waiting, arrive, summon
from ...kernel.harm import regain_hp
from ...kernel.outcomes import Wording
from ...kernel.rating import RAISING
from ...kernel.state.catalog import Rule
from ...kernel.state.common import BENEFICIAL, DEAD, HP, INITIATIVE, ROUND, STATUS
from ...kernel.state.effects import NEVER, UNTIL_SOURCE_TURN, detach, find, has, lay, reindex
from ...kernel.state.fight import Effect, Fight
from ...kernel.state.scenario import ON_CALL, Creature
from ..book import BOOK, unlisted
from ..conditions.dying import FAILURES, MAXIMUM_LOST, SUCCESSES, keep_one_point, maximum
from ..conditions.kinds import PRONE, held, state
from .states import special

if TYPE_CHECKING:
    from ...d20.files.written import Written

REVIVAL: Final = BOOK.rule("revive", "Retour à la vie", "power")
DUST: Final = BOOK.rule("turn_to_dust", "Réduit en poussière", "power")
_REANIMATION: Final = BOOK.rule("reanimate", "Réanimation", "power")
_RESTORATION: Final = BOOK.rule("restore_maximum", "Maximum rétabli", "power")
_RISING: Final = BOOK.rule("spring_up", "Se relève d'un bond", "power")
INVIGORATED: Final = state("raised_maximum", "Maximum de points de vie accru", BENEFICIAL)
# Only a fight with a reviver keeps it. Its strength is the round of the death, or NEVER for dust.
_CORPSE: Final = BOOK.effect_kind(unlisted("corpse", "Cadavre"))

_MINUTE: Final = 10
_REVIVED_ROUNDS: Final = 2.0  # that one with a single hit point is good for


class RaiseMaximum(Lasting):
    """Its hit points rise as much. The effect's strength is the amount."""

    def __init__(self) -> None:
        super().__init__(CHOOSY | SCALES)
        self.amount = Amount(Dice(0, 1))

    def read(self, written: Written) -> None:
        super().read(written)
        self.amount = written.amounts(False)[0]

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, target = casting.user, casting.target
        if not self.would_change(fight, user, target):
            return
        points = roll_amount(fight, user, casting.power.rule, self.amount, casting.levels, (1, 1))
        effect = effect_of(INVIGORATED, user, target.index, self, casting.levels)
        effect.strength, effect.sustained = points, casting.is_sustained()
        lay(fight, effect, self.lasts(fight, casting))
        fight.add(target, MAXIMUM_LOST, -points)
        regain_hp(fight, user, target, points, INVIGORATED.rule)
        context(fight).healed(fight, target)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        preview.healing += chance * mean_amount(self.amount, casting.levels)
        preview.boost += 0.0 if fight.is_standing(casting.target) else chance * RAISING

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        """A spell does not add to itself."""
        owners = context(fight).owners
        for effect, outcome in laid_on(fight, target):
            if (
                effect.kind is INVIGORATED
                and owners[outcome.serial].name == owners[self.serial].name
            ):
                return False
        return True

    def leaves_a_trace(self) -> bool:
        return True

    def ended(self, fight: Fight, effect: Effect) -> None:
        holder = sheet_at(fight, effect.holder)
        fight.set(
            holder,
            MAXIMUM_LOST,
            min(holder.max_hp - 1, fight.get(holder, MAXIMUM_LOST) + effect.strength),
        )
        fight.set(holder, HP, min(fight.get(holder, HP), maximum(fight, holder)))


class RestoreMaximum(Outcome):
    def __init__(self) -> None:
        super().__init__(CHOOSY)

    def apply(self, fight: Fight, casting: Casting) -> None:
        lost = _lost(fight, casting.target)
        if lost:
            fight.add(casting.target, MAXIMUM_LOST, -lost)
            fight.log("note", _RESTORATION, casting.user, casting.target, lost)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        preview.healing += 0.2 * chance * float(_lost(fight, casting.target))

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return _lost(fight, target) > 0


def _lost(fight: Fight, creature: Sheet) -> i64:
    lost = fight.get(creature, MAXIMUM_LOST)
    for effect in held(fight, creature, INVIGORATED):
        lost += effect.strength
    return lost


class SpringUp(Outcome):
    """It stands up, for its Reaction."""

    def __init__(self) -> None:
        super().__init__(0)

    def apply(self, fight: Fight, casting: Casting) -> None:
        target = casting.target
        if self.would_change(fight, casting.user, target):
            fight.log("note", _RISING, target)
            pay(fight, target, REACTION)
            detach(fight, target, PRONE)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        able = fight.is_standing(target) and not fight.has_trait(target, CANNOT_ACT | CANNOT_MOVE)
        return (
            able
            and has(fight, target, PRONE)
            and context(fight).payers(fight, target, REACTION) != 0
        )


def mark_corpse(fight: Fight, dead: Sheet, strength: i64) -> None:
    """Without a word: the log has told of the death."""
    corpse = Effect(_CORPSE, dead.index, dead.index, 0)
    corpse.strength, corpse.rounds = strength, NEVER
    fight.effects = [*fight.effects, corpse]
    reindex(fight, dead)


def can_be_revived(fight: Fight, healer: Creature, dead: Creature) -> bool:
    if fight.get(dead, STATUS) != DEAD or dead.arrives == ON_CALL or dead.side != healer.side:
        return False
    corpse = find(fight, dead, _CORPSE)
    fresh = corpse is None or 0 <= fight.numbers[ROUND] - corpse.strength <= _MINUTE
    return fresh and maximum(fight, cast(Sheet, dead)) > 0


def _worth_of_life(healer: Creature, dead: Creature) -> float:
    return _REVIVED_ROUNDS * dead.rating.threat() / healer.rating.threat()


class Corpses(Verb):
    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        preview.boost = _worth_of_life(actor, fight.actors[target_of(option)])


_CORPSES: Final = BOOK.verb(
    Corpses(Rule("whom_to_revive", "Ramener à la vie", "choice", 0, "Revive"), ROLE_SUPPORT)
)


def bring_back(fight: Fight, dead: Sheet) -> None:
    fight.effects = [each for each in fight.effects if each.holder != dead.index]
    reindex(fight, dead)
    if arrive(fight, dead, fight.cell(dead), REVIVAL):
        fight.set(dead, SUCCESSES, 0)
        fight.set(dead, FAILURES, 0)
        fight.set(dead, MAXIMUM_LOST, max(0, fight.get(dead, MAXIMUM_LOST)))
        keep_one_point(fight, dead, REVIVAL)
        inflict(fight, PRONE, dead, dead)


class Revive(Outcome):
    """An ally within the power's range, dead for a minute at most, has 1 hit point again."""

    def __init__(self) -> None:
        super().__init__(0)

    def read(self, written: Written) -> None:
        self.on_self = True  # no living creature is aimed at

    def implies(self) -> list[str]:
        return [REVIVAL.id]

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, question = casting.user, Pick(TARGET, _CORPSES.rule.id)
        for each in self._within_reach(fight, user):
            question.offered.add(with_target(_CORPSES.index, each.index))
        if question.offered.count == 0:
            return
        bring_back(fight, sheet_at(fight, target_of(fight.ask(user, question))))

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        user = casting.user
        lives = [_worth_of_life(user, dead) for dead in self._within_reach(fight, user)]
        preview.boost += chance * max([0.0, *lives])

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return len(self._within_reach(fight, user)) > 0

    def _within_reach(self, fight: Fight, user: Sheet) -> list[Sheet]:
        cells = context(fight).owners[self.serial].range
        return [
            each
            for each in sheets(fight)
            if can_be_revived(fight, user, each) and fight.within(user, each, cells)
        ]


def reviving_range(fight: Fight, healer: Sheet, dead: Creature) -> i64:
    for index in range(i64(len(healer.powers) if can_be_revived(fight, healer, dead) else 0)):
        power = healer.powers[index]
        if power.first(Revive) is not None and is_ready(fight, healer, index):
            if context(fight).payers(fight, healer, power.use):
                return power.range
    return 0


class Mortality(Feature):
    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any(REVIVAL.id in sheet.tags for sheet in everyone)

    def rate(self, rules: Context, sheet: Sheet, everyone: list[Sheet]) -> None:
        rules.has_revivers = True

    def round_starts(self, fight: Fight, creature: Sheet) -> None:
        if fight.get(creature, STATUS) == DEAD and not has(fight, creature, _CORPSE):
            mark_corpse(fight, creature, fight.numbers[ROUND] - 1)


class TurnToDust(Outcome):
    """If it has 0 hit points, it dies past reviving."""

    def __init__(self) -> None:
        super().__init__(HARMS | REMOTE)

    def apply(self, fight: Fight, casting: Casting) -> None:
        target = casting.target
        if fight.get(target, HP) == 0:
            fight.log("note", DUST, casting.user, target)
            if fight.is_present(target):
                leave(fight, target, DEAD, DEATH)
            mark_corpse(fight, target, NEVER)


class Reanimate(Lasting):
    """If it is dead, the creature to `summon` rises there as the user's next turn starts."""

    def __init__(self) -> None:
        super().__init__(HARMS | REMOTE)
        self.creatures: list[Creature] = []

    def read(self, written: Written) -> None:
        if not written.gives("summon"):
            raise written.error(
                "special", "{what} needs {wanted}", what=written.verb, wanted="`summon`"
            )
        self.creatures = written.under("summon").spares(written.uses)

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, target = casting.user, casting.target
        if fight.get(target, STATUS) == DEAD and any_waiting(fight, self.creatures):
            mark_corpse(fight, target, NEVER)
            promise = effect_of(BOON, user, user.index, self)
            promise.strength = fight.cell(target)
            lay(fight, promise, UNTIL_SOURCE_TURN)

    def leaves_a_trace(self) -> bool:
        return True

    def ended(self, fight: Fight, effect: Effect) -> None:
        master = sheet_at(fight, effect.source)
        for spare in self.creatures:
            if summon(fight, spare, effect.strength):
                fight.log("note", _REANIMATION, master, spare)
                join(fight, sheet_at(fight, spare.index), False)
                fight.set(spare, INITIATIVE, fight.get(master, INITIATIVE))
                inflict(fight, SUMMONED, master, sheet_at(fight, spare.index))
                return


BOOK.outcome(
    Wording(
        "raise_maximum, accroît le maximum",
        RaiseMaximum,
        [*DURATION, "per_level"],
        shows_as="heal",
        does="help",
    )
)
special(_RESTORATION, RestoreMaximum)
special(_RISING, SpringUp)
special(REVIVAL, Revive)
special(DUST, TurnToDust)
special(_REANIMATION, Reanimate)
BOOK.feature(Mortality(unlisted("mortality")))
