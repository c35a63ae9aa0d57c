"""The rogue's Cunning Strike and later features, and the Thief. `rogue.py` has the first."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ....d20.attacks.attack import Attack
from ....d20.book import ACTION, BONUS, PLAYED
from ....d20.conditions import CANNOT_ACT, CONCEALED
from ....d20.context import context
from ....d20.features import POWER_TAGS, Trait, Word
from ....d20.outcomes.applying import Casting
from ....d20.outcomes.outcome import ANSWERS, Outcome
from ....d20.parts import Amount, Power
from ....d20.powers.using import Use, power_used
from ....d20.rolls import Roll
from ....d20.round.acts import REACTIVE, Act
from ....d20.round.windows import Moment
from ....d20.sheet import DEXTERITY, Sheet
from ....d20.space.movement import offer_walk
from ....d20.space.senses import conceal
from ....kernel.decisions.options import Menu, Preview, payer_of, with_payer
from ....kernel.dice import Dice
from ....kernel.outcomes import Wording
from ....kernel.state.catalog import Rule
from ....kernel.state.common import ACTIONS, ROUND, TURNS_BEGUN
from ....kernel.state.effects import find
from ....kernel.state.fight import Fight
from ...attacks.hands import UTILIZE
from ...book import BOOK, unlisted
from ...conditions.dying import is_bloodied
from ...round.objects import Interact
from ...round.sight import HIDING
from ..active import named
from .common import Martial, Widespread, attacks_left, deny_advantage, foes_within, is_playing
from .rogue import SNEAK_ATTACK
from .stances import special
from .techniques import Repertoire

if TYPE_CHECKING:
    from ....d20.files.written import Written

_TEN_PLACES: Final = 10 * 2048  # of initiative, in a turn's rank


def _sneak_dice(attack: Attack) -> i64:
    """Those that the hit still has."""
    for rule, amount in attack.extras:
        if rule is SNEAK_ATTACK.rule:
            return amount.dice.count
    return -1


class Forgo(Outcome):
    """The Sneak Attack of the hit that it answers loses that many dice."""

    def __init__(self) -> None:
        super().__init__(ANSWERS)
        self.dice: i64 = 1

    def read(self, written: Written) -> None:
        self.dice = written.whole("sneak_dice", 1, 1, 40)

    def apply(self, fight: Fight, casting: Casting) -> None:
        attack = casting.answered()
        if attack is not None and _sneak_dice(attack) >= self.dice:
            fewer = Amount(Dice(_sneak_dice(attack) - self.dice, 6))
            fight.log("note", CUNNING.rule, casting.user, attack.target, self.dice)
            attack.extras = [(x, fewer if x is SNEAK_ATTACK.rule else y) for x, y in attack.extras]

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """A preview has no damage below 0, so the loss counts in rounds of the target's."""
        attack = casting.answered()
        if attack is not None:
            lost = 3.5 * float(self.dice) * (2.0 if attack.critical else 1.0)
            preview.control -= lost / (0.7 * attack.target.rating.threat())

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return False


class CunningStrike(Repertoire):
    def admits(self, fight: Fight, attack: Attack, power: Power) -> bool:
        price = power.first(Forgo)
        return _sneak_dice(attack) >= (i64(0) if price is None else price.dice)


CUNNING: Final = BOOK.feature(CunningStrike(named("cunning_strike", "Frappe rusée"), 4))


class Withdraw(Outcome):
    """It may walk half its Speed, provoking nobody."""

    def __init__(self) -> None:
        super().__init__(0)

    def apply(self, fight: Fight, casting: Casting) -> None:
        offer_walk(fight, casting.target, context(fight).speed(fight, casting.target) // 2, False)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """For one that is hurt, in melee, and has no Bonus Action left to Disengage with."""
        user = casting.target
        if is_bloodied(fight, user) and foes_within(fight, user, 1):
            if not attacks_left(fight, user) and not context(fight).payers(fight, user, BONUS):
                preview.boost += 0.6 * chance


class SupremeSneak(Martial):
    """Its counter holds the Stealth total under which it was hidden as it last began to act."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.counters = ["hidden_by"]

    def declared(self, fight: Fight, act: Act) -> None:
        if not act.has(REACTIVE) or (
            act.action(fight).is_attack and power_used(fight, act) is None
        ):
            hidden = find(fight, act.actor, CONCEALED)
            total = i64(0) if hidden is None else hidden.strength
            fight.set(act.actor, act.actor.counter("hidden_by"), total)

    def total(self, fight: Fight, rogue: Sheet) -> i64:
        is_open = self.of(rogue) != 0 and is_playing(fight, rogue)
        return fight.get(rogue, rogue.counter("hidden_by")) if is_open else i64(0)


SUPREME: Final = BOOK.feature(SupremeSneak(unlisted("supreme_sneak", "furtivité suprême")))


class StayHidden(Outcome):
    """As ever, it is found if it ends its turn without enough cover."""

    def __init__(self) -> None:
        super().__init__(0)

    def apply(self, fight: Fight, casting: Casting) -> None:
        if SUPREME.total(fight, casting.target):
            conceal(fight, casting.target, SUPREME.total(fight, casting.target))

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        preview.boost += 0.6 * chance if HIDING.is_useful(fight, casting.target) else 0.0

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return SUPREME.total(fight, target) != 0


class ReliableTalent(Trait):
    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        if roll.skill in roll.roller.skills:
            roll.lowest_face = 10
            roll.bonus.note(self.rule)


class Elusive(Widespread):
    def rank(self, hook: str) -> int:
        return 2  # after whatever gives Advantage

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if self.of(attack.target) and not fight.has_trait(attack.target, CANNOT_ACT):
            deny_advantage(fight, roll, self.rule)


class FastHands(Trait):
    """Whatever it could do to an object with an action, it can do with its Bonus Action."""

    def words(self) -> list[Word]:
        return [self.word, Word(POWER_TAGS, "item, objet")]

    def reprice(self, fight: Fight, actor: Sheet, turn: Moment, menu: Menu) -> None:
        if not context(fight).payers(fight, actor, BONUS) or fight.has_trait(actor, CANNOT_ACT):
            return
        with_an_action = Menu()
        fight.add(actor, ACTIONS, 1)  # only to list them
        for action in actor.actions[turn.window]:
            if action.rule is UTILIZE or isinstance(action, (Use, Interact)):
                if not fight.has_trait(actor, action.blocked_by):
                    action.offer(fight, actor, turn, with_an_action)
        fight.add(actor, ACTIONS, -1)
        for option in with_an_action.options[: with_an_action.count]:
            if payer_of(option) == ACTION and _is_on_an_object(fight, Act(actor, option)):
                menu.add(with_payer(option, BONUS))

    def declared(self, fight: Fight, act: Act) -> None:
        power = power_used(fight, act)
        if payer_of(act.option) == BONUS and (power is None or power.use == ACTION):
            if _is_on_an_object(fight, act):
                fight.log("note", self.rule, act.actor)


def _is_on_an_object(fight: Fight, act: Act) -> bool:
    action, power = act.action(fight), power_used(fight, act)
    if power is not None:
        return "item" in power.tags
    return action.rule is UTILIZE or isinstance(action, Interact)


class SecondStoryWork(Trait):
    def rank(self, hook: str) -> int:
        return -1  # before what multiplies a jump

    def shape_jump(self, fight: Fight, jumper: Sheet, feet: i64) -> i64:
        return max(feet, jumper.scores[DEXTERITY])


class ThiefsReflexes(Trait):
    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        if fight.numbers[ROUND] == 1 and fight.get(creature, TURNS_BEGUN) == 1:
            fight.log("note", self.rule, creature)
            fight.set(creature, PLAYED, 0)

    def shape_rank(self, fight: Fight, creature: Sheet, rank: i64) -> i64:
        is_second = fight.numbers[ROUND] == 1 and fight.get(creature, TURNS_BEGUN) == 1
        return rank - _TEN_PLACES if is_second else rank


BOOK.feature(ReliableTalent(named("reliable_talent", "Talent fiable")))
BOOK.feature(Elusive(named("elusive", "Insaisissable")))
BOOK.feature(FastHands(named("fast_hands", "Mains lestes", "bonus_action")))
BOOK.feature(SecondStoryWork(unlisted("second_story_work", "monte-en-l'air")))
BOOK.feature(
    ThiefsReflexes(
        BOOK.rule("thiefs_reflexes", "Réflexes de voleur", "feature", 0, "Thief's Reflexes")
    )
)
BOOK.outcome(Wording("sneak_dice, dés sournois", Forgo))
special(unlisted("withdraw", "repli"), Withdraw)
special(unlisted("stay_hidden", "rester caché"), StayHidden)
