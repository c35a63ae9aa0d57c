"""Hunter's Mark, and the ranger's features that hang on it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ....d20.attacks.attack import Attack
from ....d20.attacks.defences import expected_share
from ....d20.attacks.wounds import Wound, hurt
from ....d20.book import BONUS
from ....d20.conditions import CONCENTRATING, TIED_TO_SOURCE
from ....d20.context import context
from ....d20.features import TRAITS, Feature, Trait, Word
from ....d20.lasting import afflict, effect_of
from ....d20.modifiers import ENCHANTED
from ....d20.outcomes.applying import Casting
from ....d20.outcomes.lasting import Lasting
from ....d20.outcomes.outcome import HOSTILE
from ....d20.parts import Amount
from ....d20.rolls import Roll, Sum, roll_dice
from ....d20.round.actions import Targeted
from ....d20.round.acts import Act
from ....d20.round.windows import OWN_TURN
from ....d20.sheet import Sheet, sheet_at
from ....d20.space.senses import is_foe, range_between
from ....kernel.decisions.options import ROLE_ATTACK, Preview
from ....kernel.dice import Dice
from ....kernel.state.bits import bit
from ....kernel.state.catalog import Rule
from ....kernel.state.common import DISCOVERED, HARMFUL, HIDDEN, HP
from ....kernel.state.effects import UNTIL_REMOVED, Duration, find, has, remove
from ....kernel.state.fight import Fight
from ....kernel.state.scenario import Creature
from ...book import BOOK, FORCE, this_turn, unlisted
from ...conditions.kinds import has_from, state
from ...magic import Concentration
from ...round.sight import SEARCH, sees
from ..active import named
from .common import Choice, Widespread, attacks_per_action, foes_within
from .stances import special

MARKED: Final = state("hunters_mark", "Marque du chasseur", HARMFUL | TIED_TO_SOURCE)
MARKED.rule.name = "Hunter's Mark"
# On the caster, since the spell outlasts its target. Its strength is that creature's index.
HUNTING: Final = state("hunting", "En chasse", 0)

LORE: Final = BOOK.feature(
    Trait(BOOK.rule("hunters_lore", "Savoir du chasseur", "feature", 0, "Hunter's Lore"))
)
FOE_SLAYER: Final = BOOK.feature(Trait(unlisted("foe_slayer", "tueur implacable")))

_RANGE: Final = 18  # cells
_HITS: Final = 1.3  # for each attack of a round, before the quarry falls


def _die(hunter: Sheet) -> Dice:
    return Dice(1, 10 if FOE_SLAYER.of(hunter) else 6)


def _quarry(fight: Fight, hunter: Sheet) -> Sheet | None:
    hunt = find(fight, hunter, HUNTING)
    return None if hunt is None else sheet_at(fight, hunt.strength)


def _place(fight: Fight, hunter: Sheet, target: Sheet, by: Lasting | None, lasts: Duration) -> None:
    hunt, mark = (
        effect_of(HUNTING, hunter, hunter.index, by),
        effect_of(MARKED, hunter, target.index, by),
    )
    hunt.strength, hunt.sustained, mark.sustained = target.index, True, True
    afflict(fight, hunt, lasts)
    afflict(fight, mark, lasts)
    if LORE.of(hunter):
        fight.log("note", LORE.rule, hunter, target)
        fight.set(target, DISCOVERED, bit(len(fight.rules.damage_types)) - 1)


def _worth(fight: Fight, hunter: Sheet, target: Sheet) -> float:
    """What it will add to the next hits, if that creature is near enough to take them."""
    rating, gap = hunter.rating, fight.distance(hunter, target)
    shoots = rating.ranged >= 0.8 * rating.melee and gap <= rating.range
    near = 1.0 if shoots or gap <= rating.reach else 0.5 if gap <= rating.speed + 1 else 0.1
    share = expected_share(fight, hunter, target, FORCE) * near
    return _HITS * float(attacks_per_action(hunter)) * _die(hunter).mean() * share


class Mark(Lasting):
    def __init__(self) -> None:
        super().__init__(HOSTILE)

    def apply(self, fight: Fight, casting: Casting) -> None:
        _place(fight, casting.user, casting.target, self, self.lasts(fight, casting))

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """It is not worth the spell that it would end."""
        if fight.is_standing(casting.target) and not has(fight, casting.user, CONCENTRATING):
            preview.damage += chance * _worth(fight, casting.user, casting.target)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return not has_from(fight, target, MARKED, user)


def _casts_it(creature: Creature) -> bool:
    if not isinstance(creature, Sheet):
        return False
    return any(power.first(Mark) is not None for power in creature.powers)


class MoveMark(Targeted):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule, BONUS, [OWN_TURN], ROLE_ATTACK)
        self.common_payers = []
        self.hint = HUNTING.hint

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return _casts_it(actor)

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        hunter, quarry = act.actor, _quarry(fight, act.actor)
        if quarry is None or other is quarry:
            return False
        if (fight.get(quarry, HP) > 0 and fight.is_standing(quarry)) or not fight.is_standing(
            other
        ):
            return False
        if not is_foe(fight, hunter, other) or range_between(fight, hunter, other) > _RANGE:
            return False
        return sees(fight, hunter, other) and fight.in_sight(hunter, other)

    def perform(self, fight: Fight, act: Act) -> None:
        hunter, hunt = act.actor, find(fight, act.actor, HUNTING)
        for effect in fight.effects:
            if effect.kind is MARKED and effect.source == hunter.index:
                remove(fight, effect)
        by = None if hunt is None else context(fight).outcome_of(hunt)
        _place(fight, hunter, act.target(fight), by, UNTIL_REMOVED)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        preview.damage = _worth(fight, act.actor, act.target(fight))


class HuntersMark(Feature):
    def belongs_to(self, creature: Creature) -> bool:
        return _casts_it(creature)

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        if has_from(fight, attack.target, MARKED, attack.attacker):
            attack.add(self.rule, Amount(_die(attack.attacker), FORCE))

    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        quarry = _quarry(fight, roll.roller) if roll.rule is SEARCH else None
        if quarry is not None and fight.has_trait(quarry, HIDDEN):
            roll.favour(self.rule, 1)


class PreciseHunter(Trait):
    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if has_from(fight, attack.target, MARKED, attack.attacker):
            roll.favour(self.rule, 1)


class RelentlessHunter(Concentration):
    """It stands in for the usual rule."""

    def words(self) -> list[Word]:
        return [Word(TRAITS, f"{self.rule.id}, {self.rule.french}")]

    def belongs_to(self, creature: Creature) -> bool:
        return isinstance(creature, Sheet) and creature.trait(self.rule.id) != 0

    def waives(self) -> Rule | None:
        return CONCENTRATING.rule

    def keeps_concentration(self, fight: Fight, caster: Sheet, damage: i64) -> bool:
        if not has(fight, caster, HUNTING):
            return super().keeps_concentration(fight, caster, damage)
        fight.log("note", self.rule, caster)
        return True


class Spread(Choice):
    def foresee(
        self, fight: Fight, chooser: Sheet, other: Sheet, amount: i64, preview: Preview
    ) -> None:
        preview.damage = _die(chooser).mean() * expected_share(fight, chooser, other, FORCE)


class SuperiorHuntersPrey(Widespread):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.counters = ["prey_turn"]
        self.spread = Spread(rule, ROLE_ATTACK)

    def after_wound(self, fight: Fight, wound: Wound) -> None:
        hunter, first = wound.source, wound.target
        if not self.of(hunter) or _quarry(fight, hunter) is not first:
            return
        if fight.get(hunter, hunter.counter("prey_turn")) == this_turn(fight):
            return
        others = [
            other
            for other in foes_within(fight, hunter, 1000)
            if other is not first
            and fight.distance(first, other) <= 6
            and is_foe(fight, hunter, other)
            and sees(fight, hunter, other)
            and fight.in_sight(hunter, other)
        ]
        second = self.spread.pick(fight, hunter, others)
        if second is not None:
            fight.set(hunter, hunter.counter("prey_turn"), this_turn(fight))
            rolled = roll_dice(fight, hunter, MARKED.rule, _die(hunter))
            hurt(fight, hunter, second, rolled, FORCE, ENCHANTED)


BOOK.feature(HuntersMark(MARKED.rule))
BOOK.verb(MoveMark(named("move_mark", "Déplacer la marque", "bonus_action")))
BOOK.feature(PreciseHunter(named("precise_hunter", "Chasseur précis")))
BOOK.feature(RelentlessHunter(named("relentless_hunter", "Chasseur implacable")))
BOOK.feature(
    SuperiorHuntersPrey(
        BOOK.rule(
            "superior_hunters_prey",
            "Proie du chasseur supérieure",
            "feature",
            0,
            "Superior Hunter's Prey",
        )
    )
)
special(MARKED.rule, Mark)
