"""Special effects that move a monster onto, through or after its victims, or that throw them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64

from ...d20.attacks.attack import Attack, expected_damage
from ...d20.conditions import CANNOT_MOVE
from ...d20.outcomes.applying import Casting, strike, touches
from ...d20.outcomes.outcome import AT_ENEMIES, ONCE, ROAMS, Outcome
from ...d20.outcomes.places.move import TELEPORTING, Teleport
from ...d20.outcomes.places.swap import Swap
from ...d20.outcomes.places.zone import is_kept_from_melee
from ...d20.powers.aiming import aimed_cell
from ...d20.round.acts import NEGATED, Act
from ...d20.round.economy import movement_left
from ...d20.sheet import MEDIUM, SMALL, Sheet, sheets
from ...d20.space.movement import is_vacant, relocate, walk
from ...d20.space.senses import is_foe
from ...kernel.decisions.options import Preview
from ...kernel.space.grid import STEP_X, STEP_Y
from ...kernel.space.lines import centre, straight_path
from ...kernel.state.common import HP, PASS
from ...kernel.state.effects import remove
from ...kernel.state.fight import Fight
from ..book import BOOK, unlisted
from ..conditions.kinds import GRAPPLED, held
from .bodies import sharing_with
from .common import Carrier, special

if TYPE_CHECKING:
    from ...d20.files.written import Written

ENTER_SPACE: Final = BOOK.rule("enter_space", "Envahir l'espace", "movement")
OVERRUN: Final = BOOK.rule("overrun", "Passer sur le corps", "movement")
LANDING: Final = BOOK.rule("land", "Retombée", "movement")
FLING: Final = BOOK.rule("fling", "Projection", "movement")
REDIRECT: Final = BOOK.rule("redirect", "Attaque détournée", "power")

_BROUGHT_TO_BEAR: Final = 0.6  # of a round, for one that could not otherwise reach anybody
_HANDED_ON: Final = 0.7  # of a blow, what it is worth that a lesser ally takes it


class EnterSpace(Carrier):
    """The user steps into its target's space. The effects fall on `count` of those in its own."""

    def __init__(self) -> None:
        super().__init__()
        self.count: i64 = 0

    def read(self, written: Written) -> None:
        super().read(written)
        self.count = written.whole("count", 100, 1, 100)

    def _step(self, fight: Fight, user: Sheet, target: Sheet) -> i64:
        """Where it covers the target and most other enemies; -1 if it cannot."""
        here, best, most = fight.cell(user), i64(-1), i64(-1000)
        ways = (
            fight.grid.footing(user.size).steps[here] if movement_left(fight, user) > 0 else i64(0)
        )
        for way in range(i64(-1), i64(8)):
            if way < 0 or ways >> way & 1:
                cell = here if way < 0 else here + STEP_Y[way] * fight.grid.width + STEP_X[way]
                covered, gain = sharing_with(fight, user, cell), i64(0)
                for other in covered if self.count > 1 else []:
                    gain += -1 if fight.are_allies(user, other) else 1
                if target in covered and gain > most:
                    best, most = cell, gain
        return best

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return self._step(fight, user, target) >= 0

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, target = casting.user, casting.target
        cell = self._step(fight, user, target)
        if cell < 0:
            return
        fight.log("note", ENTER_SPACE, user, target)
        if cell != fight.cell(user):
            walk(fight, user, vec[i64]([cell]), 0)
        others = [each for each in sharing_with(fight, user, cell) if each is not target]
        self.fall_on(fight, casting, [target, *others][: self.count])


class Overrun(Carrier):
    """The user runs straight over its target, provoking nobody, to the first free cell beyond.

    The effects fall on each creature in the way. An ally or one that its `if` rules out stops it.
    """

    def _course(self, fight: Fight, user: Sheet, target: Sheet) -> tuple[i64, list[Sheet]]:
        start, goal = centre(fight, user), centre(fight, target)
        end, trampled = fight.cell(user), list[Sheet]()
        for cell in straight_path(
            fight, user, goal[0] - start[0], goal[1] - start[1], self.distance
        ):
            met = sharing_with(fight, user, cell)
            for other in met:
                if fight.are_allies(user, other) or not touches(fight, self, user, other, None):
                    return end, trampled
            trampled += [other for other in met if other not in trampled]
            if not met:
                end = cell
                if target in trampled:
                    break
        return end, trampled

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        if fight.has_trait(user, CANNOT_MOVE):
            return False
        return target in self._course(fight, user, target)[1]

    def apply(self, fight: Fight, casting: Casting) -> None:
        end, trampled = self._course(fight, casting.user, casting.target)
        fight.log("note", OVERRUN, casting.user, casting.target)
        relocate(fight, casting.user, end, OVERRUN)
        self.fall_on(fight, casting, trampled)


class Land(Outcome):
    """The user comes down where the power was aimed, or as near as there is room."""

    def __init__(self) -> None:
        super().__init__(ONCE | ROAMS)

    def apply(self, fight: Fight, casting: Casting) -> None:
        relocate(fight, casting.user, aimed_cell(fight, casting.act), LANDING)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return False


class Fling(Carrier):
    """At the weakest other enemy in sight or, with none, as far away as it can."""

    def _mark(self, fight: Fight, user: Sheet, thrown: Sheet) -> Sheet | None:
        mark: Sheet | None = None
        for other in sheets(fight):
            if other is not thrown and fight.is_standing(other) and is_foe(fight, user, other):
                if fight.within(user, other, self.distance) and fight.in_sight(user, other):
                    if mark is None or fight.get(other, HP) < fight.get(mark, HP):
                        mark = other
        return mark

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, thrown = casting.user, casting.target
        mark, cell = self._mark(fight, user, thrown), fight.cell(thrown)
        start, held_at = centre(fight, user), centre(fight, thrown)
        left = self.distance - fight.distance(user, thrown)
        for step in straight_path(
            fight, thrown, held_at[0] - start[0], held_at[1] - start[1], left
        ):
            cell = step if is_vacant(fight, thrown, step) else cell
        for grip in held(fight, thrown, GRAPPLED):
            remove(fight, grip)
        relocate(fight, thrown, cell if mark is None else fight.cell(mark), FLING, True)
        self.fall_on(fight, casting, [thrown] if mark is None else [thrown, mark])

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        twice = self._mark(fight, casting.user, casting.target) is not None
        super().preview(fight, casting, chance * (2.0 if twice else 1.0), preview)


class Pursue(Outcome):
    """The user teleports next to its target."""

    def __init__(self) -> None:
        super().__init__(ROAMS | AT_ENEMIES)

    def apply(self, fight: Fight, casting: Casting) -> None:
        relocate(fight, casting.user, fight.cell(casting.target), TELEPORTING)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return not fight.within(user, target, 1)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        if is_kept_from_melee(fight, casting.user):
            preview.boost += chance * _BROUGHT_TO_BEAR


class Send(Outcome):
    """The target teleports."""

    def __init__(self) -> None:
        super().__init__(ROAMS)
        self.teleport = Teleport()

    def read(self, written: Written) -> None:
        self.teleport.distance = written.cells("distance")

    def apply(self, fight: Fight, casting: Casting) -> None:
        sent = casting.target
        self.teleport.apply(fight, Casting(Act(sent, PASS.index), casting.power, sent, 0))

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        if is_kept_from_melee(fight, casting.target):
            preview.boost += chance * _BROUGHT_TO_BEAR


class Redirect(Outcome):
    """It swaps places with its frailest Small or Medium neighbour, who is attacked instead."""

    def __init__(self) -> None:
        super().__init__(ROAMS)
        self.swap = Swap()

    def _stand_in(self, fight: Fight, user: Sheet) -> Sheet | None:
        found: Sheet | None = None
        for other in sheets(fight):
            if other is not user and fight.is_standing(other) and fight.are_allies(user, other):
                if SMALL <= other.category <= MEDIUM and fight.within(user, other, 1):
                    if found is None or other.max_hp < found.max_hp:
                        found = other
        return found

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return self._stand_in(fight, user) is not None

    def apply(self, fight: Fight, casting: Casting) -> None:
        attack, moment = casting.answered(), casting.act.answers
        ally = self._stand_in(fight, casting.user)
        if attack is not None and moment is not None and ally is not None:
            moment.act.flags |= NEGATED
            fight.log("note", REDIRECT, casting.user, ally)
            self.swap.apply(fight, casting.on(ally))
            instead = Attack(fight, attack.attacker, ally, attack.weapon)
            instead.swing, instead.styles, instead.levels = (
                attack.swing,
                attack.styles,
                attack.levels,
            )
            instead.opportunity, instead.damage_type = attack.opportunity, attack.damage_type
            strike(fight, instead)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        attack, ally = casting.answered(), self._stand_in(fight, casting.user)
        if attack is not None and ally is not None and ally.max_hp < casting.user.max_hp:
            preview.healing += chance * _HANDED_ON * expected_damage(fight, attack)[1]


special(ENTER_SPACE, EnterSpace)
special(OVERRUN, Overrun)
special(LANDING, Land)
special(FLING, Fling)
special(REDIRECT, Redirect)
special(unlisted("teleport_beside", "téléportation au contact"), Pursue)
special(unlisted("send", "envoi"), Send)
