"""Inflicting a condition, pushes and pulls included, and curing one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.space.lines import cells_between, centre
from ...kernel.state.catalog import EffectKind
from ...kernel.state.common import BENEFICIAL, HARMFUL
from ...kernel.state.effects import detach, has
from ...kernel.state.fight import Fight
from ..book import BOOK, SHOVE_DISTANCE
from ..cards.ability_data import DEFAULT_DURATION, Ability
from ..characters.appraisal import rounds_of, severity
from ..characters.character import Character
from ..conditions.afflictions import condition, inflict, on_creature
from ..conditions.forced import PULLED, PUSHED
from ..conditions.kinds import (
    CANNOT_ACT,
    FREED_BY_STRENGTH,
    INSTANT,
    LASTS_UNTIL_ENDED,
    PRONE,
    SETS_DC,
    UNSUSTAINED,
    lasting,
)
from .applying import Casting
from .outcome import AS_REWARD, IN_HAZARD, IN_ZONE, ON_SELF, RESISTED, TURNS, Outcome, Outlook

if TYPE_CHECKING:
    from ..files.written import Written


class Inflict(Outcome):
    def __init__(self) -> None:
        super().__init__(RESISTED | IN_ZONE | IN_HAZARD | AS_REWARD)
        self.condition = PUSHED.kind
        self.turns: i64 = DEFAULT_DURATION
        self.stat: i64 = 0  # for a condition that takes one
        self.distance: i64 = SHOVE_DISTANCE

    def read(self, written: Written) -> None:
        self.condition = kind = written.condition()
        if kind.traits & INSTANT:
            written.refuse(
                "turns", "does not apply to {rule}, which is over at once", rule=kind.rule.id
            )
        self.turns, self.stat = written.turns(), written.stat(kind)

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, target, kind = casting.user, casting.target, self.condition
        if casting.saved(fight):
            return
        if kind.traits & INSTANT:
            lasting(kind).happen(fight, user, target, casting.origin, self.distance)
            return
        effect = condition(fight, kind, user, target, self.stat)
        effect.strength = casting.dc
        effect.sustained = casting.ability.concentration and not lasting(kind).quirks & UNSUSTAINED
        turns = self.turns if kind.traits & LASTS_UNTIL_ENDED else casting.turns(self.turns)
        inflict(fight, user, target, effect, on_creature(turns, kind, effect.sustained))

    def preview(self, fight: Fight, outlook: Outlook, preview: Preview) -> None:
        """Nothing for a condition that it has already, and little if it is out of action anyway."""
        kind, rounds = self.condition, rounds_of(outlook.ability, self.turns)
        if has(fight, outlook.target, kind):
            return
        if outlook.helps:
            preview.boost += -severity(kind) if kind.traits & HARMFUL else 0.2 * rounds
        elif outlook.harms:
            share = 0.2 if fight.has_trait(outlook.target, CANNOT_ACT) else 1.0
            preview.control += outlook.fails * (severity(kind) * rounds * share)

    def hostile(self) -> bool:
        return self.condition.traits & HARMFUL != 0

    def is_for_enemies(self) -> bool:
        return not self.condition.traits & BENEFICIAL

    def mean_harm(self, user: Character, ability: Ability) -> float:
        return 5.0 * severity(self.condition)

    def sets_dc(self) -> bool:
        kind = self.condition
        return lasting(kind).quirks & SETS_DC != 0 or kind.traits & FREED_BY_STRENGTH != 0

    def inflicts(self) -> EffectKind | None:
        return self.condition


class Push(Inflict):
    def __init__(self) -> None:
        super().__init__()
        self.nature = RESISTED
        self.in_all = False  # its distance is where the target ends, from the origin

    def read(self, written: Written) -> None:
        self.condition = PUSHED.kind if written.verb == "push" else PULLED.kind
        self.distance = written.cells()
        self.in_all = written.flag("in_all")

    def apply(self, fight: Fight, casting: Casting) -> None:
        if not self.in_all:
            super().apply(fight, casting)
            return
        target = casting.target
        left = self.distance - cells_between(centre(fight, target), casting.origin)
        if left > 0 and not casting.saved(fight):
            PUSHED.happen(fight, casting.user, target, casting.origin, left)


class Cure(Outcome):
    def __init__(self) -> None:
        super().__init__(IN_ZONE | IN_HAZARD | AS_REWARD)
        self.condition = PRONE

    def read(self, written: Written) -> None:
        self.condition = kind = written.condition()
        if kind.traits & INSTANT:
            raise written.error(
                "cure", "{rule} is over at once: there is nothing to cure", rule=kind.rule.id
            )

    def apply(self, fight: Fight, casting: Casting) -> None:
        detach(fight, casting.target, self.condition)

    def preview(self, fight: Fight, outlook: Outlook, preview: Preview) -> None:
        if outlook.helps and self.would_change(fight, outlook.target):
            preview.boost += severity(self.condition)

    def would_change(self, fight: Fight, target: Character) -> bool:
        return has(fight, target, self.condition)


BOOK.outcome(
    Wording(
        "inflict, inflige, condition",
        Inflict,
        [TURNS, "stat", ON_SELF],
        shows_as="effect",
        does="harm",
    )
)
BOOK.outcome(Wording("push, repousse", Push, ["in_all, en tout"], shows_as="move", does="shove"))
BOOK.outcome(Wording("pull, attire", Push, shows_as="move", does="shove"))
BOOK.outcome(Wording("cure, guérit", Cure, [ON_SELF], shows_as="effect_end", does="help"))
