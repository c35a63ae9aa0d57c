"""What gives a creature more to spend: reactions, cards, or an action back."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.state.common import ACTIONS, BENEFICIAL, BONUS_ACTIONS, REACTIONS
from ...kernel.state.effects import has, lay
from ...kernel.state.fight import Fight
from ..book import ACTION, BONUS, BOOK, CONTROL_ZONE
from ..cards.ability_data import DEFAULT_DURATION
from ..cards.deck import draw
from ..characters.appraisal import rounds_of
from ..characters.character import Character
from ..conditions.afflictions import on_creature
from ..conditions.kinds import Lasting
from .applying import Casting
from .outcome import AS_REWARD, ON_SELF, PER, STAYS, TURNS, Outcome, Outlook

if TYPE_CHECKING:
    from ..files.written import Written


REGAINING: Final = BOOK.rule("regain", "Ressource rendue", "ability")


class ExtraReactions(Outcome):
    def __init__(self) -> None:
        super().__init__(AS_REWARD | STAYS)
        self.kinds = [_QUICKENED]
        self.count: i64 = 1  # in each round
        self.turns: i64 = DEFAULT_DURATION

    def read(self, written: Written) -> None:
        self.count, self.turns = written.whole(written.verb, 1, 1, 5), written.held_turns()

    def apply(self, fight: Fight, casting: Casting) -> None:
        boon = casting.effect(_QUICKENED, self, self.count)
        lay(fight, boon, on_creature(self.turns, _QUICKENED, boon.sustained))

    def preview(self, fight: Fight, outlook: Outlook, preview: Preview) -> None:
        if outlook.helps and not has(fight, outlook.target, _QUICKENED):
            preview.boost += 0.3 * rounds_of(outlook.ability, self.turns) * float(self.count)


class Quickened(Lasting):
    def extra_reactions(self, fight: Fight, creature: Character) -> i64:
        granted: i64 = 0
        for effect in fight.effects:
            if effect.kind is self.kind and effect.holder == creature.index:
                granted += effect.strength
        return granted


_QUICKENED: Final = Quickened("quickened", "Réactions supplémentaires", 0, BENEFICIAL).kind


class Draw(Outcome):
    def __init__(self) -> None:
        super().__init__(AS_REWARD)
        self.count: i64 = 1

    def read(self, written: Written) -> None:
        self.count = written.whole(written.verb, 1, 1, 5)

    def apply(self, fight: Fight, casting: Casting) -> None:
        count = self.count * casting.times(fight, self)
        draw(fight, casting.target, count if casting.target.plays_cards else 0)

    def preview(self, fight: Fight, outlook: Outlook, preview: Preview) -> None:
        if outlook.helps and outlook.target.plays_cards:
            preview.boost += 0.15 * float(self.count * outlook.times)


class Regain(Outcome):
    def __init__(self) -> None:
        super().__init__(AS_REWARD)
        self.payer = ACTION

    def read(self, written: Written) -> None:
        self.payer = written.payer()

    def apply(self, fight: Fight, casting: Casting) -> None:
        for _ in range(casting.times(fight, self)):
            regain(fight, casting.target, self.payer)

    def preview(self, fight: Fight, outlook: Outlook, preview: Preview) -> None:
        if outlook.helps and self.per is None:
            preview.boost += 0.7 if self.payer == ACTION else 0.3
        elif outlook.helps and has_foe_within(fight, outlook.target, CONTROL_ZONE):
            # A round seldom has a use for more than one.
            worth = 0.7 if self.payer == ACTION else 0.3
            preview.boost += worth * min(float(outlook.times), 1.0 + 0.01 * float(outlook.times))


def regain(fight: Fight, creature: Character, payer: i64) -> None:
    field = ACTIONS if payer == ACTION else BONUS_ACTIONS if payer == BONUS else REACTIONS
    fight.add(creature, field, 1)
    fight.log("note", REGAINING, creature, None, 1, fight.rules.catalog.payers[payer].id)


def has_foe_within(fight: Fight, creature: Character, reach: i64) -> bool:
    for other in fight.creatures:
        if fight.is_standing(other) and not fight.are_allies(creature, other):
            if fight.knows(creature, other) and fight.distance(creature, other) <= reach:
                return True
    return False


BOOK.outcome(
    Wording("extra_reactions", ExtraReactions, [TURNS, ON_SELF], shows_as="effect", does="help")
)
BOOK.outcome(Wording("draw, pioche", Draw, [ON_SELF, PER], shows_as="note", does="help"))
BOOK.outcome(Wording("regain, récupère", Regain, [ON_SELF, PER], shows_as="note", does="help"))
