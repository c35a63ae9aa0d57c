"""Magic that defies weight: Levitate, Reverse Gravity, Feather Fall and Gaseous Form."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...d20.attacks.wounds import Wound
from ...d20.features import Feature, While
from ...d20.lasting import inflict
from ...d20.modifiers import LIFTS
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.outcome import HOSTILE, Outcome
from ...d20.parts import Power
from ...d20.sheet import Sheet, sheets
from ...d20.space.cliffs import falling_dice
from ...d20.space.falls import put_at
from ...d20.space.footholds import is_supported, stays_aloft
from ...d20.space.speeds import climb_speed
from ...d20.space.uplift import has_headroom, is_earthbound, worth_of_shelter
from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.space.grid import MAX_ALTITUDE
from ...kernel.space.paths import BURDENED, CLINGS, FLIES, FLOATS, HANGS, HELD_UP, OFF_GROUND
from ...kernel.state.catalog import EffectKind
from ...kernel.state.common import ALTITUDE, BENEFICIAL, HARMFUL, HP, PROTECT
from ...kernel.state.effects import Duration, detach, find, has
from ...kernel.state.fight import Effect, Fight
from ..areas.states import State, laid_as
from ..book import BOOK
from ..conditions.kinds import state

if TYPE_CHECKING:
    from ...d20.files.written import Written

LEVITATING: Final = state("levitating", "En lévitation", 0)
UPENDED: Final = state("reversed_gravity", "Gravité inversée", HARMFUL)
HOISTED: Final = state("hoisted", "Soulevé", HARMFUL)
FEATHERED: Final = state("slowed_fall", "Chute ralentie", BENEFICIAL)
GASEOUS: Final = state("gaseous", "Forme gazeuse", BENEFICIAL)

_STRANDED: Final = 0.9  # of a round, for one that can only strike what it can no longer reach
_MOST_FEATHERED: Final = 5
_DRIFT: Final = 2  # cells


def _highest(fight: Fight, creature: Sheet) -> i64:
    return min(MAX_ALTITUDE, fight.grid.footing(creature.size).headroom[fight.cell(creature)])


class Suspend(State):
    """It takes its target up by `distance`, and keeps it there."""

    def __init__(self, kind: EffectKind) -> None:
        super().__init__(kind)
        self.distance: i64 = 0

    def read(self, written: Written) -> None:
        super().read(written)
        self.distance = written.cells("distance")
        self.tags[LIFTS] = 1

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return _highest(fight, target) > 0 and not has(fight, target, self.kind)

    def stranding(self, fight: Fight, target: Sheet) -> float:
        grounded = is_earthbound(fight, target) and has_headroom(fight, target)
        return _STRANDED * self.likely_rounds() if grounded else 0.0


class Levitate(Suspend):
    def __init__(self) -> None:
        super().__init__(LEVITATING)

    def read(self, written: Written) -> None:
        super().read(written)
        self.nature = HOSTILE if written.in_save else 0

    def apply(self, fight: Fight, casting: Casting) -> None:
        super().apply(fight, casting)
        target = casting.target
        altitude = min(_highest(fight, target), fight.get(target, ALTITUDE) + self.distance)
        if has(fight, target, LEVITATING):
            put_at(fight, target, altitude, LEVITATING.rule)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        if fight.are_allies(casting.user, casting.target):
            preview.boost += chance * worth_of_shelter(fight, casting.target) * self.likely_rounds()
        else:
            preview.control += chance * self.stranding(fight, casting.target)

    def leaves_a_trace(self) -> bool:
        return True

    def ended(self, fight: Fight, effect: Effect) -> None:
        """It floats down."""
        holder = sheets(fight)[effect.holder]
        if fight.is_present(holder) and not is_supported(fight, holder):
            put_at(fight, holder, 0, LEVITATING.rule)


class Raise(Outcome):
    """Moves one that the user levitates, by `distance`."""

    def __init__(self) -> None:
        super().__init__(0)
        self.distance: i64 = 0

    def read(self, written: Written) -> None:
        self.distance = written.cells("distance")

    def apply(self, fight: Fight, casting: Casting) -> None:
        put_at(fight, casting.target, self._goal(fight, casting.target), LEVITATING.rule)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        held = find(fight, target, LEVITATING)
        if held is None or held.source != user.index or target is user:
            return False
        return self._goal(fight, target) != fight.get(target, ALTITUDE)

    def _goal(self, fight: Fight, target: Sheet) -> i64:
        return max(0, min(_highest(fight, target), fight.get(target, ALTITUDE) + self.distance))


class Lower(Raise):
    def read(self, written: Written) -> None:
        self.distance = -written.cells("distance")


class Levitating(While):
    """It moves only by pulling itself along a wall or a ceiling, as a climber would."""

    def shape_gait(self, fight: Fight, mover: Sheet, gait: i64) -> i64:
        held = find(fight, mover, LEVITATING)
        if held is None or not gait & OFF_GROUND:
            return gait
        gait = gait & ~FLIES | HELD_UP | CLINGS | HANGS
        gait |= FLOATS if held.source == mover.index else 0
        return gait if climb_speed(fight, mover) > 0 else gait | BURDENED


class FallUpward(Suspend):
    """To the top of the area, or against the ceiling. A flyer rights itself."""

    def __init__(self) -> None:
        super().__init__(UPENDED)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return super().would_change(fight, user, target) and not stays_aloft(fight, target)

    def apply(self, fight: Fight, casting: Casting) -> None:
        target = casting.target
        if not self.would_change(fight, casting.user, target):
            return
        super().apply(fight, casting)
        top = min(_highest(fight, target), self.distance)
        drop = top - fight.get(target, ALTITUDE)
        put_at(fight, target, top, UPENDED.rule)
        if top < self.distance and drop > 1:
            for feature in target.on.fall.now(fight, target):
                feature.fall(fight, target, drop, False)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        target = casting.target
        if self.would_change(fight, casting.user, target):
            top = min(_highest(fight, target), self.distance)
            preview.control += chance * self.stranding(fight, target)
            preview.damage += chance * 3.5 * float(falling_dice(top))  # now, or when it ends


class Hoist(Suspend):
    """It hangs there, even if it can fly, and falls when this ends."""

    def __init__(self) -> None:
        super().__init__(HOISTED)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return _highest(fight, target) > 0

    def apply(self, fight: Fight, casting: Casting) -> None:
        super().apply(fight, casting)
        target = casting.target
        altitude = min(_highest(fight, target), fight.get(target, ALTITUDE) + self.distance)
        put_at(fight, target, altitude, HOISTED.rule)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        target = casting.target
        if not stays_aloft(fight, target):
            top = min(_highest(fight, target), self.distance)
            preview.control += chance * self.stranding(fight, target)
            preview.damage += chance * 3.5 * float(falling_dice(top))


class Upended(While):
    def shape_gait(self, fight: Fight, mover: Sheet, gait: i64) -> i64:
        return gait | HELD_UP | HANGS if gait & OFF_GROUND else gait


class FeatherFall(Outcome):
    """On the one that is landing, and on its allies within `distance` that are about to."""

    def __init__(self) -> None:
        super().__init__(0)
        self.distance: i64 = 0

    def read(self, written: Written) -> None:
        self.distance = written.cells("distance")

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, fallers = casting.user, [casting.target]
        for other in sheets(fight):
            if other is not casting.target and fight.is_present(other):
                rides = fight.distance(other, casting.target) == 0
                if fight.are_allies(user, other) and (rides or not is_supported(fight, other)):
                    fallers += [other] if fight.within(user, other, self.distance) else []
        for faller in fallers[:_MOST_FEATHERED]:
            inflict(fight, FEATHERED, user, faller, Duration(0, 1, 0))

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        fall = casting.act.answers
        if fall is not None:
            preview.healing += chance * 3.5 * float(falling_dice(fall.amount))
            preview.boost += chance * 0.2  # it stays on its feet


class TurnToMist(State):
    def __init__(self) -> None:
        super().__init__(GASEOUS)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """It can no longer fight, so only one whose survival is the objective gains by it."""
        target = casting.target
        for objective in fight.scenario.objectives:
            if objective.rule is PROTECT and objective.names(target):
                if not has(fight, target, GASEOUS):
                    preview.healing += chance * float(fight.get(target, HP))


class Gaseous(While):
    def shape_speed(self, fight: Fight, mover: Sheet, cells: i64) -> i64:
        return min(cells, _DRIFT)

    def may_harm(self, fight: Fight, actor: Sheet, other: Sheet) -> bool:
        return False

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        return power.granted_by is not None and not power.hostile and power.shape is None

    def shares_space(self, fight: Fight, mover: Sheet, other: Sheet) -> bool:
        return True

    def wounded(self, fight: Fight, wound: Wound) -> None:
        if fight.get(wound.target, HP) == 0:
            detach(fight, wound.target, GASEOUS)


class Lifted(Feature):
    """Anyone may be taken off the ground, in a fight where some effect can do so."""

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any(LIFTS in sheet.tags for sheet in everyone)

    def equip(self, sheet: Sheet) -> None:
        sheet.leaves_ground = True


BOOK.feature(Levitating(LEVITATING))
BOOK.feature(Upended(UPENDED))
BOOK.feature(Upended(HOISTED))
BOOK.feature(Gaseous(GASEOUS))
BOOK.feature(Lifted(LEVITATING.rule))
laid_as(LEVITATING, Levitate)
laid_as(UPENDED, FallUpward)
laid_as(HOISTED, Hoist)
laid_as(FEATHERED, FeatherFall)
laid_as(GASEOUS, TurnToMist)
BOOK.outcome(Wording("raise, élève", Raise, special=True))
BOOK.outcome(Wording("lower, abaisse", Lower, special=True))
