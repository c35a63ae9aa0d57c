"""Where an ability can be aimed, and whom it then catches [25-26]."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from ...kernel.decisions.options import Menu, cell_of, extra_of, target_of, with_target
from ...kernel.powers import ALLY, ANYONE, ENEMY, GROUND, concerns
from ...kernel.space.aiming import BaseAim, aiming_range, is_caught, someone_is_unseen
from ...kernel.space.areas import AROUND, CIRCLE, Area, Shape
from ...kernel.space.grid import span
from ...kernel.space.paths import occupant
from ...kernel.state.bits import has_bit
from ...kernel.state.common import X, Y
from ...kernel.state.fight import Fight
from ..attacks.arms import melee_reach
from ..attacks.strikes import ready_weapons
from ..attacks.weapons import RANGED
from ..characters.character import Character, characters
from ..conditions.compulsion import is_barred, is_driven, may_go, may_harm, may_help, moves_freely
from ..conditions.kinds import CANNOT_MOVE, COMPELLED
from ..context import context, ruled
from ..outcomes.outcome import LEAPS, RUSHES, Striking
from ..round.economy import is_upright
from .ability_data import AS_HAZARD, FULL_LINE, Ability, Form


@mypyc_attr(acyclic=True)
class Aim(BaseAim):
    """One form of an ability in one user's hands. An option's extra names the form."""

    def __init__(self, fight: Fight, user: Character, ability: Ability, option: i64) -> None:
        form = ability.forms[extra_of(option)]
        self.fight: Final = fight
        self.user: Final = user
        self.ability: Final = ability
        self.option = option
        self.shape: Shape | None = context(fight).line if form.shape is FULL_LINE else form.shape
        self.leaps = ability.nature & LEAPS != 0
        self.range = _range_of(fight, user, ability, form)

    def needs_creature(self) -> bool:
        return self.shape is None and self.ability.target <= ANYONE

    def needs_cell(self) -> bool:
        shape = self.shape
        if self.ability.use == AS_HAZARD:
            return False
        if shape is None or shape.form == AROUND:
            return self.leaps or self.ability.target == GROUND
        return True

    def is_possible(self) -> bool:
        """Whether any aim is legal, or the one already taken still is."""
        if self.ability.nature & (LEAPS | RUSHES):
            if self.fight.has_trait(self.user, CANNOT_MOVE):
                return False
            if not is_upright(self.fight, self.user):
                return False
        if self.needs_creature() and target_of(self.option) < 0:
            return self.list_creatures(None)
        if self.needs_creature() and not self.can_target(self.chosen_target()):
            return False
        if not self.needs_cell():
            return self.needs_creature() or self._is_worthwhile(self.fight.cell(self.user))
        if cell_of(self.option) >= 0:
            return self.can_aim_at(cell_of(self.option))
        return self.list_cells(None)

    def chosen_target(self) -> Character:
        return characters(self.fight)[target_of(self.option)]

    def can_target(self, other: Character) -> bool:
        fight, user, kind = self.fight, self.user, self.ability.target
        harms = kind != ALLY and may_harm(fight, user, other)
        if not harms and not (kind != ENEMY and may_help(fight, user, other)):
            return False
        if not harms and self.ability.hostile and is_driven(fight, user):
            return False
        if not self.ability.is_met(fight, user, other) and not self.ability.is_triggered():
            return False
        reach = self.range + (_weapon_range(fight, user, self.ability) if self.leaps else 0)
        return fight.within(user, other, reach) and self._would_change(other)

    def list_creatures(self, menu: Menu | None) -> bool:
        """Add the legal targets to the menu; without one, stop at the first."""
        plain = self.option
        found = False
        for other in characters(self.fight):
            self.option = with_target(plain, other.index)
            if self.can_target(other) and (not self.leaps or self.list_cells(None)):
                found = True
                if menu is None:
                    break
                menu.add(self.option)
        self.option = plain
        return found

    def list_cells(self, menu: Menu | None) -> bool:
        if menu is None and self._some_creature_is_a_mark():
            return True
        if not self.leaps and not self._may_matter():
            return False
        reach = aiming_range(self.shape, self.range)
        return self.scan(self.fight, self.user, reach, self.option, menu)

    def can_aim_at(self, cell: i64) -> bool:
        fight, user, grid, shape = self.fight, self.user, self.fight.grid, self.shape
        x, y = cell % grid.width, cell // grid.width
        own_x, own_y = fight.get(user, X), fight.get(user, Y)
        size = user.size if self.leaps else i64(1)
        distance = span(own_x, own_y, i64(1) if self.leaps else fight.size_of(user), x, y, 1)
        if distance > aiming_range(shape, self.range) or not grid.admits(x, y, size):
            return False
        if distance == 0 and (shape is None or shape.form != CIRCLE):
            return False
        if self.leaps and not self._can_land(x, y):
            return False
        if not self.needs_creature() and not self._is_worthwhile(cell):
            return False
        return grid.footprints_in_sight(
            own_x, own_y, fight.size_of(user), x, y, grid.size_at(x, y, size)
        )

    def area(self, cell: i64) -> Area:
        """Aimed at `cell`. Around a leap, that is where the user lands."""
        fight, user, shape = self.fight, self.user, self.shape
        assert shape is not None
        origin = cell if shape.form == AROUND and self.leaps else fight.cell(user)
        width = fight.grid.width
        # A preview lands it on an enemy's cell, where a large creature may overhang the map.
        size = fight.grid.size_at(origin % width, origin // width, user.size)
        x = min(origin % width, width - size)
        y = min(origin // width, fight.grid.height - size)
        return Area(fight.grid, shape, x, y, size, cell)

    def catches(self, area: Area, other: Character) -> bool:
        caught = is_caught(self.fight, self.user, self.ability, area, other)
        return caught and not self._passes_by(other)

    def _passes_by(self, target: Character) -> bool:
        fight, user = self.fight, self.user
        for feature in user.on.shuns.always:
            if feature.shuns(fight, user, user, target, self.ability):
                return True
        for feature in target.on.shuns.always:
            if feature.shuns(fight, target, user, target, self.ability):
                return True
        return False

    def _can_land(self, x: i64, y: i64) -> bool:
        fight, user = self.fight, self.user
        if occupant(fight, user, x, y, True) is not None:
            return False
        if not moves_freely(fight, user) and not may_go(fight, user, y * fight.grid.width + x):
            return False
        if not self.needs_creature():
            return True
        target = self.chosen_target()
        reach = _weapon_range(fight, user, self.ability)
        return fight.distance_from(user, x, y, target) <= reach and fight.in_sight_from(
            user, x, y, target
        )

    def _some_creature_is_a_mark(self) -> bool:
        """The quick way to find a legal aim: at someone."""
        if self.shape is not None and not self.leaps:
            for other in characters(self.fight):
                if self.fight.knows(self.user, other) and self.can_aim_at(self.fight.cell(other)):
                    return True
        return False

    def _may_matter(self) -> bool:
        """False when nobody is near enough for any aim to be worthwhile."""
        fight, user, shape = self.fight, self.user, self.shape
        if shape is None or self.ability.marks_ground or self._may_find_someone():
            return True
        reach = shape.extent + (self.range if shape.form == CIRCLE else 0)
        x, y = fight.get(user, X), fight.get(user, Y)
        for other in characters(fight):
            if fight.knows(user, other) and concerns(fight, user, self.ability, other):
                if fight.span_from(user, x, y, other) <= reach:
                    return True
        return False

    def _may_find_someone(self) -> bool:
        return self.ability.target != ALLY and someone_is_unseen(self.fight, self.user)

    def _is_worthwhile(self, cell: i64) -> bool:
        """Whether aiming there could change something, and is allowed to a compelled user."""
        fight, user, ability = self.fight, self.user, self.ability
        if self.shape is None:
            return self._would_change(user)
        compelled = ability.hostile and fight.has_trait(user, COMPELLED)
        if not compelled and (ability.marks_ground or self.leaps):
            return True
        area, driven = self.area(cell), compelled and is_driven(fight, user)
        worthwhile = False
        for other in characters(fight):
            if fight.knows(user, other) and self.catches(area, other):
                if compelled and is_barred(fight, user, other):
                    return False
                if may_harm(fight, user, other) if driven else self._would_change(other):
                    worthwhile = True
        if worthwhile or driven:
            return worthwhile
        return ability.marks_ground or self.leaps or self._may_find_someone()

    def _would_change(self, target: Character) -> bool:
        if self._passes_by(target):
            return False
        for outcome in self.ability.outcomes:
            if outcome.would_change(self.fight, self.user if outcome.on_self else target):
                if outcome.is_met(self.fight, self.user, target):
                    return True
        return False


def _range_of(fight: Fight, user: Character, ability: Ability, form: Form) -> i64:
    return form.range if form.range else _weapon_range(fight, user, ability)


def _weapon_range(fight: Fight, user: Character, ability: Ability) -> i64:
    """How far the ability's first attack carries, or else the ordinary reach."""
    attack = ability.attack
    if attack is None:
        return ruled(fight).melee_reach
    weapons = usable_weapons(fight, user, attack)
    farthest: i64 = 0
    for index in range(i64(len(user.weapons))):
        if has_bit(weapons, index):
            weapon = user.weapons[index]
            farthest = max(
                farthest, weapon.range if weapon.has(RANGED) else melee_reach(fight, weapon)
            )
    return farthest


def usable_weapons(fight: Fight, user: Character, attack: Striking) -> i64:
    weapons = ready_weapons(fight, user)
    return weapons & (1 << attack.weapon) if attack.weapon >= 0 else weapons
