"""The bard and the College of Lore. Most of what they do to a d20 test is data."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from mypy_extensions import i64

from ...d20.attacks.wounds import Harm, Wound
from ...d20.book import REACTION, TEMPORARY
from ...d20.conditions import CANNOT_ACT
from ...d20.context import context
from ...d20.features import Feature
from ...d20.lasting import inflict
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.outcome import Outcome
from ...d20.outcomes.sway import chance_to_turn, sway, weigh
from ...d20.rolls import roll_dice
from ...d20.round.actions import Action
from ...d20.round.acts import Act
from ...d20.round.economy import draw_on, pay, pool_left
from ...d20.round.second_chances import D20Test
from ...d20.round.windows import TESTED, Moment
from ...d20.sheet import Sheet, sheets
from ...kernel.decisions.options import ROLE_DEFEND, ROLE_SUPPORT, Preview
from ...kernel.dice import Dice
from ...kernel.outcomes import Wording
from ...kernel.state.catalog import Rule
from ...kernel.state.common import BENEFICIAL, FREE, HP
from ...kernel.state.effects import UNTIL_REMOVED, detach, find, has
from ...kernel.state.fight import Fight
from ..book import BOOK
from ..conditions.kinds import state
from ..round.proposals import Proposal, proposed
from ..round.sight import sees
from .active import named
from .martial.common import Widespread

if TYPE_CHECKING:
    from ...d20.files.written import Written

USES: Final = "bardic inspiration"
INSPIRED: Final = state("bardic_inspiration", "Inspiration bardique", BENEFICIAL)

_A_FACE: Final = 0.045  # of its holder's round, for each face of the die
_EARSHOT: Final = 12  # cells


class Inspire(Outcome):
    """The effect's strength is the faces of the die."""

    def __init__(self) -> None:
        super().__init__(0)
        self.sides: i64 = 6

    def read(self, written: Written) -> None:
        self.sides = written.whole("inspire", 6, 2, 20)
        self.tags[INSPIRED.rule.id] = 1  # which brings the rule into play

    def apply(self, fight: Fight, casting: Casting) -> None:
        inflict(fight, INSPIRED, casting.user, casting.target, UNTIL_REMOVED, self.sides)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return target is not user and not has(fight, target, INSPIRED)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """It is worth less to one that has no rolls of its own to make."""
        target = casting.target
        busy = fight.is_standing(target) and not fight.has_trait(target, CANNOT_ACT)
        preview.boost += chance * _A_FACE * float(self.sides) * (1.0 if busy else 0.3)


class Inspirable(Feature):
    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any(self.rule.id in sheet.tags for sheet in everyone)

    def equip(self, sheet: Sheet) -> None:
        sheet.tags.add("inspirable")


class UseInspiration(Action):
    def __init__(self) -> None:
        super().__init__(INSPIRED.rule, FREE, [TESTED], ROLE_SUPPORT)
        self.common_payers = []
        self.hint = INSPIRED.hint

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return "inspirable" in actor.tags

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        test = cast(D20Test, moment)
        if test.thrown.roller is not actor or test.succeeds():
            return False
        return chance_to_turn(test, _die_of(fight, actor)) > 0.0

    def perform(self, fight: Fight, act: Act) -> None:
        sway(fight, cast(D20Test, act.answers), act.actor, self.rule, _die_of(fight, act.actor))
        detach(fight, act.actor, INSPIRED)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        """Its cost is the better chance that the die may yet get."""
        test = cast(D20Test, act.answers)
        weigh(fight, test, act.actor, chance_to_turn(test, _die_of(fight, act.actor)), preview)
        preview.cost = 1.0


def _die_of(fight: Fight, holder: Sheet) -> Dice:
    effect = find(fight, holder, INSPIRED)
    return Dice(0, 0) if effect is None else Dice(1, effect.strength)


class CuttingWords(Widespread):
    """Against a damage roll. Its number is the faces of the die."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule, 20)
        self.verb = proposed(rule)

    def adjust_harm(self, fight: Fight, wound: Wound, harm: Harm) -> None:
        attack = wound.attack
        if attack is not None and harm is wound.harms[0] and attack.weapon.damage[0].dice.count:
            blow = sum([each.amount() for each in wound.harms])
            cut = self._cut(fight, wound.source, wound.target, blow)
            if cut:
                harm.become(self.rule, max(0, harm.amount() - cut))

    def answer_rolled(self, fight: Fight, casting: Casting, damage: i64) -> i64:
        return max(0, damage - self._cut(fight, casting.user, casting.target, damage, casting.act))

    def _cut(
        self, fight: Fight, roller: Sheet, victim: Sheet, blow: i64, act: Act | None = None
    ) -> i64:
        """The die is best kept for a roll to hit, unless it spares several or may avert a fall."""
        for bard in sheets(fight):
            if self.of(bard) and blow > 0 and _may_taunt(fight, bard, roller):
                die, victims = Dice(1, self.of(bard)), 1 + (0 if act is None else len(act.queue))
                spare = fight.get(victim, HP) + fight.get(victim, TEMPORARY) - blow
                question = Proposal(self.verb, bard, victim)
                question.source, question.amount = roller.index, blow
                preview = question.add(fight, ROLE_DEFEND, None)
                preview.healing = min(float(blow), die.mean()) * float(victims)
                preview.cost = 1.0 / float(bard.pools[USES])
                preview.squanders = victims < 3 and not -die.mean() < float(spare) <= 0.0
                if question.settle(fight) == 0:
                    fight.log("note", self.rule, bard, roller)
                    pay(fight, bard, REACTION)
                    draw_on(fight, bard, USES, 1)
                    return roll_dice(fight, bard, self.rule, die)
        return 0


def _may_taunt(fight: Fight, bard: Sheet, roller: Sheet) -> bool:
    if not fight.is_standing(bard) or fight.has_trait(bard, CANNOT_ACT):
        return False
    if fight.are_allies(bard, roller) or not fight.is_present(roller):
        return False
    if pool_left(fight, bard, USES) < 1 or not context(fight).payers(fight, bard, REACTION):
        return False
    near = fight.within(bard, roller, _EARSHOT)
    return near and sees(fight, bard, roller) and fight.in_sight(bard, roller)


BOOK.outcome(Wording("inspire", Inspire, shows_as="effect"))
BOOK.feature(Inspirable(INSPIRED.rule))
BOOK.verb(UseInspiration())
BOOK.feature(CuttingWords(named("cutting_words", "Mots cinglants", "reaction")))
