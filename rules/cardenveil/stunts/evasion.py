"""A reaction that turns a blow aside and, against an area, halves the damage."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.decisions.options import Preview, cell_of, item_of, target_of
from ...kernel.outcomes import Wording
from ...kernel.space.areas import AROUND
from ...kernel.state.common import BENEFICIAL, PASS
from ...kernel.state.effects import THIS_ROUND, find, lay, remove
from ...kernel.state.fight import Effect, Fight
from ..attacks.wounds import Harm
from ..book import BOOK
from ..cards.ability_data import WHEN_ALLY_ATTACKED
from ..cards.aiming import Aim
from ..characters.character import Character, characters
from ..conditions.kinds import Lasting
from ..context import context
from ..outcomes.negate import Negate
from ..outcomes.outcome import DAMAGES, EVADES, STRIKES
from ..reactions.triggered import is_attack, is_cast
from ..round.acts import AWAITED, IN_AREA, Act


class Braced(Lasting):
    """Its strength is the creature whose area is about to land."""

    def adjust_harm(self, fight: Fight, source: Character, target: Character, harm: Harm) -> None:
        brace = find(fight, target, self.kind)
        if brace is not None and brace.strength == source.index:
            harm.become(self.rule, harm.amount() // 2)

    def awaited(self, fight: Fight, creature: Character) -> None:
        brace = find(fight, creature, self.kind)
        if brace is not None:
            remove(fight, brace)
            if brace.source == creature.index:
                for outcome in context(fight).owners[brace.value].outcomes:
                    outcome.after_area(fight, creature)


BRACED: Final = Braced("braced", "Demi-esquive", 0, BENEFICIAL).kind


class Evade(Negate):
    def __init__(self) -> None:
        super().__init__()
        self.nature |= EVADES

    def protects(self, fight: Fight, user: Character, answered: Act) -> i64:
        """Against an area, the ally is the first that is caught within range."""
        ability = context(fight).owners[self.serial]
        for_ally = ability.trigger == WHEN_ALLY_ATTACKED
        if fight.are_allies(user, answered.actor):
            return -1
        reach = Aim(fight, user, ability, PASS.index).range
        for other in characters(fight):
            if (other is not user) == for_ally and fight.are_allies(user, other):
                is_near = not for_ally or fight.within(user, other, reach)
                if is_near and _threatens(fight, answered, other):
                    return other.index
        return -1

    def answer(self, fight: Fight, user: Character, answered: Act) -> None:
        if not _is_area(fight, answered):
            super().answer(fight, user, answered)
            return
        holder = self.protects(fight, user, answered)
        if holder >= 0:
            brace = Effect(BRACED, holder, user.index, self.serial)
            brace.strength = answered.actor.index
            lay(fight, brace, THIS_ROUND)
            answered.flags |= AWAITED

    def preview_answer(
        self, fight: Fight, user: Character, answered: Act, preview: Preview
    ) -> None:
        if is_attack(fight, answered):
            super().preview_answer(fight, user, answered, preview)
            return
        ability = answered.actor.abilities[item_of(answered.option)]
        share = 0.5 if _is_area(fight, answered) else 1.0
        for outcome in ability.outcomes:
            if outcome.nature & (DAMAGES | STRIKES) and not outcome.on_self:
                preview.healing += share * outcome.mean_harm(answered.actor, ability)


def _aim_of(fight: Fight, act: Act) -> Aim:
    return Aim(fight, act.actor, act.actor.abilities[item_of(act.option)], act.option)


def _is_area(fight: Fight, act: Act) -> bool:
    return not is_attack(fight, act) and _aim_of(fight, act).shape is not None


def _threatens(fight: Fight, act: Act, victim: Character) -> bool:
    """An area is answered as it is declared, and any other weapon attack as it is made."""
    if is_attack(fight, act):
        return target_of(act.option) == victim.index and not act.has(IN_AREA)
    if not is_cast(fight, act):
        return False
    aim = _aim_of(fight, act)
    nature, shape = aim.ability.nature, aim.shape
    if shape is None:
        return nature & (DAMAGES | STRIKES) == DAMAGES and target_of(act.option) == victim.index
    cell = fight.cell(act.actor) if shape.form == AROUND and not aim.leaps else cell_of(act.option)
    return nature & (DAMAGES | STRIKES) != 0 and aim.catches(aim.area(cell), victim)


BOOK.outcome(Wording("evade, élude", Evade))
