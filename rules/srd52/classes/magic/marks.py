"""Spells that sit on one creature, add a die to their caster's hits, and move on when it drops."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from ....d20.attacks.attack import Attack
from ....d20.attacks.defences import expected_share
from ....d20.book import BONUS
from ....d20.conditions import CONCENTRATING
from ....d20.context import context
from ....d20.features import Feature
from ....d20.lasting import afflict, effect_of
from ....d20.outcomes.applying import Casting
from ....d20.outcomes.lasting import Lasting
from ....d20.outcomes.outcome import HOSTILE
from ....d20.parts import Amount
from ....d20.rolls import Sum
from ....d20.round.actions import Targeted
from ....d20.round.acts import Act
from ....d20.round.windows import OWN_TURN
from ....d20.sheet import Sheet, sheet_at
from ....d20.space.senses import is_foe, range_between
from ....kernel.decisions.options import ROLE_ATTACK, Preview
from ....kernel.dice import Dice
from ....kernel.state.catalog import EffectKind, Rule
from ....kernel.state.common import HP, NOBODY, ROUNDS_ENDED, TURNS_BEGUN
from ....kernel.state.effects import Duration, find, has, remove
from ....kernel.state.fight import Effect, Fight
from ....kernel.state.scenario import Creature
from ...conditions.kinds import has_from
from ...round.sight import sees

_RANGE: Final = 18  # cells
_HITS: Final = 1.3  # for each attack of a round, before the quarry falls


@mypyc_attr(allow_interpreted_subclasses=True)
class Brand(Feature):
    """`marked` is on the target. `hunting` is on the caster, since the spell outlasts its target,
    and its strength is that creature's index: NOBODY, if it was in an earlier fight."""

    def __init__(self, marked: EffectKind, hunting: EffectKind, damage_type: i64) -> None:
        super().__init__(marked.rule)
        self.marked = marked
        self.hunting = hunting
        self.damage_type = damage_type

    def belongs_to(self, creature: Creature) -> bool:
        caster = creature.true_form or creature
        for power in caster.powers if isinstance(caster, Sheet) else []:
            for outcome in power.outcomes:
                if isinstance(outcome, Mark) and outcome.brand is self:
                    return True
        return False

    def die(self, caster: Sheet) -> Dice:
        return Dice(1, 6)

    def attacks(self, caster: Sheet) -> i64:
        """In a usual round."""
        return max([1, *[len(routine.swings) for routine in caster.routines]])

    def may_move(self, fight: Fight, caster: Sheet) -> bool:
        quarry = self.quarry(fight, caster)
        if quarry is None:
            return has(fight, caster, self.hunting)
        return not (fight.get(quarry, HP) > 0 and fight.is_standing(quarry))

    def cast(self, fight: Fight, casting: Casting) -> None:
        """The spell has just been placed on its first target."""

    def placed(self, fight: Fight, caster: Sheet, target: Sheet) -> None:
        pass

    def quarry(self, fight: Fight, caster: Sheet) -> Sheet | None:
        hunt = find(fight, caster, self.hunting)
        return None if hunt is None or hunt.strength == NOBODY else sheet_at(fight, hunt.strength)

    def place(
        self, fight: Fight, caster: Sheet, target: Sheet, by: Lasting | None, lasts: Duration
    ) -> None:
        hunt = effect_of(self.hunting, caster, caster.index, by)
        mark = effect_of(self.marked, caster, target.index, by)
        hunt.strength, hunt.sustained, mark.sustained = target.index, True, True
        afflict(fight, hunt, lasts)
        afflict(fight, mark, lasts)
        self.placed(fight, caster, target)

    def worth(self, fight: Fight, caster: Sheet, target: Sheet) -> float:
        """What it will add to the next hits, if that creature is near enough to take them."""
        rating, gap = caster.rating, fight.distance(caster, target)
        shoots = rating.ranged >= 0.8 * rating.melee and gap <= rating.range
        near = 1.0 if shoots or gap <= rating.reach else 0.5 if gap <= rating.speed + 1 else 0.1
        share = expected_share(fight, caster, target, self.damage_type) * near
        return _HITS * float(self.attacks(caster)) * self.die(caster).mean() * share

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        if has_from(fight, attack.target, self.marked, attack.attacker):
            attack.add(self.rule, Amount(self.die(attack.attacker), self.damage_type))


class Mark(Lasting):
    def __init__(self, brand: Brand) -> None:
        super().__init__(HOSTILE)
        self.brand = brand

    def apply(self, fight: Fight, casting: Casting) -> None:
        self.brand.place(fight, casting.user, casting.target, self, self.lasts(fight, casting))
        self.brand.cast(fight, casting)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """It is not worth the spell that it would end."""
        if fight.is_standing(casting.target) and not has(fight, casting.user, CONCENTRATING):
            preview.damage += chance * self.brand.worth(fight, casting.user, casting.target)

    def carried_strength(self, effect: Effect) -> i64:
        return NOBODY

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return not has_from(fight, target, self.brand.marked, user)


class MoveMark(Targeted):
    def __init__(self, rule: Rule, brand: Brand) -> None:
        super().__init__(rule, BONUS, [OWN_TURN], ROLE_ATTACK)
        self.common_payers = []
        self.brand = brand
        self.hint = brand.hunting.hint

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return self.brand.belongs_to(actor)

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        caster = act.actor
        if not fight.is_standing(other) or not self.brand.may_move(fight, caster):
            return False
        if not is_foe(fight, caster, other) or range_between(fight, caster, other) > _RANGE:
            return False
        seen = sees(fight, caster, other) and fight.in_sight(caster, other)
        return seen and other is not self.brand.quarry(fight, caster)

    def perform(self, fight: Fight, act: Act) -> None:
        caster, brand = act.actor, self.brand
        hunt = find(fight, caster, brand.hunting)
        for effect in fight.effects:
            if effect.kind is brand.marked and effect.source == caster.index:
                remove(fight, effect)
        if hunt is not None:
            turns = max(0, hunt.source_turns - fight.get(caster, TURNS_BEGUN))
            left = Duration(0, turns, max(0, hunt.rounds - fight.numbers[ROUNDS_ENDED]))
            brand.place(fight, caster, act.target(fight), context(fight).outcome_of(hunt), left)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        preview.damage = self.brand.worth(fight, act.actor, act.target(fight))
