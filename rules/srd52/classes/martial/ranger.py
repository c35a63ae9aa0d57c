"""The ranger and the Hunter. `hunters_mark.py` has what hangs on that spell."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ....d20.attacks.attack import Attack
from ....d20.attacks.strikes import Strike
from ....d20.attacks.wounds import Harm, Wound
from ....d20.book import REACTION
from ....d20.context import Context, context
from ....d20.features import EFFECT_TAGS, Feature, Tag, Trait, Word
from ....d20.outcomes.applying import Casting
from ....d20.rolls import Roll
from ....d20.round.acts import REACTIVE, Act
from ....d20.round.economy import pay
from ....d20.round.windows import OWN_TURN, Moment
from ....d20.sheet import LARGE, Sheet, sheet_at
from ....kernel.decisions.options import ROLE_DEFEND, Preview
from ....kernel.state.bits import bit, has_bit
from ....kernel.state.catalog import Rule
from ....kernel.state.common import FREE
from ....kernel.state.effects import remove
from ....kernel.state.fight import Fight
from ....kernel.state.resources import is_marked, mark
from ....kernel.state.scenario import Creature
from ...book import BOOK, this_turn, unlisted
from ...conditions.kinds import EXHAUSTION, held
from ..active import named
from .common import BROKE_THE_HORDE, Choice, Martial, Widespread, is_able, is_playing
from .weapons import is_weapon

_SET_SIZE: Final = 62


class TurnSet:
    """A set of creatures or damage types, kept in two counters, that empties with each turn."""

    def __init__(self, name: str) -> None:
        self.counters = [name, f"{name}_turn"]

    def _members(self, fight: Fight, owner: Sheet) -> i64:
        is_fresh = fight.get(owner, owner.counter(self.counters[1])) == this_turn(fight)
        return fight.get(owner, owner.counter(self.counters[0])) if is_fresh else i64(0)

    def holds(self, fight: Fight, owner: Sheet, member: i64) -> bool:
        return has_bit(self._members(fight, owner), member % _SET_SIZE)

    def add(self, fight: Fight, owner: Sheet, member: i64) -> None:
        members = self._members(fight, owner) | bit(member % _SET_SIZE)
        fight.set(owner, owner.counter(self.counters[0]), members)
        fight.set(owner, owner.counter(self.counters[1]), this_turn(fight))


class HordeBreaker(Martial):
    """It is open straight after an attack. Its counters hold that one's weapon and target."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.attacked = TurnSet("attacked")
        self.counters = ["last_weapon", "last_target", *self.attacked.counters]
        BOOK.verb(SecondTarget(self))

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        hunter, weapon = attack.attacker, attack.weapon
        self.attacked.add(fight, hunter, attack.target.index)
        if is_playing(fight, hunter) and is_weapon(weapon) and weapon in hunter.weapons:
            fight.set(hunter, hunter.counter("last_weapon"), hunter.weapons.index(weapon) + 1)
            fight.set(hunter, hunter.counter("last_target"), attack.target.index)

    def declared(self, fight: Fight, act: Act) -> None:
        if act.action(fight).rule is not self.rule and not act.has(REACTIVE):
            self.end_turn(fight, act.actor)

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        fight.set(creature, creature.counter("last_weapon"), 0)


class SecondTarget(Strike):
    def __init__(self, feature: HordeBreaker) -> None:
        super().__init__(feature.rule, FREE, [OWN_TURN])
        self.common_payers = []
        self.feature = feature

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return self.feature.belongs_to(actor)

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return not is_marked(fight, actor, BROKE_THE_HORDE) and super().is_open(
            fight, actor, moment
        )

    def allows(self, fight: Fight, act: Act, index: i64, target: Sheet) -> bool:
        hunter = act.actor
        if fight.get(hunter, hunter.counter("last_weapon")) != index + 1:
            return False
        first = sheet_at(fight, fight.get(hunter, hunter.counter("last_target")))
        if fight.distance(first, target) > 1 or self.feature.attacked.holds(
            fight, hunter, target.index
        ):
            return False
        return super().allows(fight, act, index, target)

    def perform(self, fight: Fight, act: Act) -> None:
        mark(fight, act.actor, BROKE_THE_HORDE)
        super().perform(fight, act)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        """It is lost by doing anything else first, whereas the other attacks can wait."""
        super().foresee_on(fight, act, preview)
        preview.boost = 2.0


class EscapeTheHorde(Widespread):
    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if attack.opportunity and self.of(attack.target):
            roll.favour(self.rule, -1)


class MultiattackDefense(Widespread):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.hit_by = TurnSet("hit_by")
        self.counters = self.hit_by.counters

    def after_attacked(self, fight: Fight, attack: Attack) -> None:
        if attack.hit and self.of(attack.target):
            self.hit_by.add(fight, attack.target, attack.attacker.index)

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if self.of(attack.target) and self.hit_by.holds(
            fight, attack.target, attack.attacker.index
        ):
            roll.favour(self.rule, -1)


class Brace(Choice):
    def foresee(
        self, fight: Fight, chooser: Sheet, other: Sheet, amount: i64, preview: Preview
    ) -> None:
        preview.incoming, preview.healing = float(amount), float(amount - amount // 2)


class SuperiorHuntersDefense(Martial):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.resisted = TurnSet("resisted")
        self.counters = self.resisted.counters
        self.brace = Brace(rule, ROLE_DEFEND)

    def adjust_harm(self, fight: Fight, wound: Wound, harm: Harm) -> None:
        hunter, kind = wound.target, harm.damage_type
        if kind < 0 or harm.amount() <= 0:
            return
        if not self.resisted.holds(fight, hunter, kind):
            if not is_able(fight, hunter) or not context(fight).payers(fight, hunter, REACTION):
                return
            if not self.brace.is_taken(fight, hunter, harm.amount()):
                return
            pay(fight, hunter, REACTION)
            self.resisted.add(fight, hunter, kind)
        harm.resisted = True
        harm.changes.note(self.rule)


class Tireless(Trait):
    """A Short Rest before the fight sheds a level of Exhaustion."""

    def join(self, fight: Fight, creature: Sheet) -> None:
        for level in held(fight, creature, EXHAUSTION)[-1:] if creature.trait("short_rest") else []:
            remove(fight, level)


class Archer(Feature):
    """It tells the agents that a character whose first weapon is a bow means to keep shooting."""

    def belongs_to(self, creature: Creature) -> bool:
        sheet = cast(Sheet, creature)
        return len(sheet.built) > 0 and len(sheet.weapons) > 0 and sheet.weapons[0].reach == 0

    def rank(self, hook: str) -> int:
        return 1

    def rate(self, rules: Context, sheet: Sheet, everyone: list[Sheet]) -> None:
        for rating in sheet.ratings:
            if rating.ranged >= rating.melee:
                rating.melee = min(rating.melee, 0.45 * rating.ranged)


class EasierForTheLarge(Tag):
    """A Large or larger creature has Advantage on a save so tagged."""

    def shape_forced_save(self, fight: Fight, roll: Roll, casting: Casting) -> None:
        save = casting.save
        if save is not None and self.rule.id in save.tags and roll.roller.category >= LARGE:
            roll.favour(casting.power.rule, 1)


BOOK.feature(HordeBreaker(named("horde_breaker", "Briseur de hordes")))
BOOK.feature(EscapeTheHorde(named("escape_the_horde", "Échapper à la horde")))
BOOK.feature(
    MultiattackDefense(named("multiattack_defense", "Défense contre les attaques multiples"))
)
BOOK.feature(
    SuperiorHuntersDefense(
        BOOK.rule(
            "superior_hunters_defense",
            "Défense du chasseur supérieure",
            "reaction",
            0,
            "Superior Hunter's Defense",
        )
    )
)
BOOK.feature(Archer(unlisted("archer")))
BOOK.feature(Tireless(unlisted("tireless", "infatigable")))
BOOK.feature(
    EasierForTheLarge(
        unlisted("easier_if_large"), Word(EFFECT_TAGS, "easier_if_large, plus facile si grand")
    )
)
