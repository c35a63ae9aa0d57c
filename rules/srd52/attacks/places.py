"""Attacks aimed at a place instead of a creature, such as where a hidden enemy is guessed to be."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...d20.attacks.attack import Attack, carries, in_reach, is_fair_game, mean_amount
from ...d20.attacks.routines import find_swing, take_swing
from ...d20.book import ACTION, SWINGS
from ...d20.conditions import CONCEALED
from ...d20.context import context
from ...d20.lasting import pass_moment
from ...d20.outcomes.applying import strike
from ...d20.parts import ON_ATTACKING, Weapon
from ...d20.round.actions import Action
from ...d20.round.acts import Act
from ...d20.round.chores import weapon_name
from ...d20.round.economy import pay
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import Sheet, sheet_at, sheets
from ...d20.space.senses import cells_to, may_harm
from ...kernel.decisions.options import (
    DETAIL,
    PLACEMENT,
    ROLE_ATTACK,
    Menu,
    Preview,
    Question,
    cell_of,
    item_of,
    payer_of,
    with_cell,
    with_item,
    with_payer,
)
from ...kernel.space.grid import span
from ...kernel.state.catalog import Rule
from ...kernel.state.common import FREE, LAST_SEEN, X, Y
from ...kernel.state.fight import NO_DATA, Fight
from ...kernel.state.scenario import Creature
from ...kernel.state.secrets import reveal
from ..book import BOOK
from .hands import draw_for_attack
from .roll import attack_made
from .wards import is_turned_away

GUESS: Final = BOOK.rule("attack_place", "Attaquer un lieu", "action", 0, "Attack a place")

_STAYED: Final = 0.3  # the chance assumed that a hidden creature is still where it hid


def strikes_in_melee(weapon: Weapon, distance: i64) -> bool:
    return weapon.range == 0 or in_reach(weapon, distance)


def _farthest(weapon: Weapon) -> i64:
    shot = max(weapon.range, weapon.long_range)
    return max(weapon.reach, shot)


def _gets_to(weapon: Weapon, distance: i64) -> bool:
    return in_reach(weapon, distance) or 0 < distance <= max(weapon.range, weapon.long_range)


class AttackAtCell(Action):
    """One of the attacks of the Attack action, in two stages: the weapon, then the cell."""

    def __init__(self, rule: Rule, role: i64) -> None:
        super().__init__(rule, ACTION, [OWN_TURN], role)
        self.common_payers = []
        self.is_attack = True

    def candidates(self, fight: Fight, actor: Sheet) -> vec[i64]:
        """The cells that it might aim at, range and walls aside."""
        return NO_DATA

    def is_exposed(self, fight: Fight, actor: Sheet, cell: i64) -> bool:
        return True

    def land(self, fight: Fight, actor: Sheet, weapon: Weapon, cell: i64) -> None:
        pass

    def offer(self, fight: Fight, actor: Sheet, moment: Moment, menu: Menu) -> None:
        payer = FREE if fight.get(actor, SWINGS) else ACTION
        if context(fight).payers(fight, actor, payer):
            act = Act(actor, with_payer(self.index, payer))
            cells = self.candidates(fight, actor)
            for index in range(i64(len(actor.weapons)) if len(cells) > 0 else i64(0)):
                if self._has_use(fight, act, index, cells):
                    menu.add(act.option)
                    return

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, DETAIL)
        self.ask(fight, act, PLACEMENT)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        actor = act.actor
        cells = self.candidates(fight, actor)
        if kind == DETAIL:
            for index in range(i64(len(actor.weapons))):
                if self._has_use(fight, act, index, cells):
                    menu.add(with_item(act.option, index))
            return
        for cell in cells:
            if self.can_aim(fight, actor, actor.weapons[item_of(act.option)], cell):
                menu.add(with_cell(act.option, cell))

    def can_aim(self, fight: Fight, actor: Sheet, weapon: Weapon, cell: i64) -> bool:
        return _gets_to(weapon, cells_to(fight, actor, cell)) and self.is_exposed(
            fight, actor, cell
        )

    def may_swing(self, fight: Fight, act: Act, index: i64) -> bool:
        actor, weapon = act.actor, act.actor.weapons[index]
        if payer_of(act.option) == FREE:
            if find_swing(actor, fight.get(actor, SWINGS), index, False) < 0:
                return False
        if "by_power" in weapon.tags or "only_its_catch" in weapon.tags:
            return False
        return len(weapon.damage) > 0 and context(fight).may_wield(fight, actor, weapon, False)

    def spend(self, fight: Fight, act: Act) -> None:
        take_swing(fight, act.actor, payer_of(act.option), item_of(act.option), False)
        pay(fight, act.actor, payer_of(act.option))
        draw_for_attack(fight, act.actor, item_of(act.option))

    def perform(self, fight: Fight, act: Act) -> None:
        actor = act.actor
        self.land(fight, actor, actor.weapons[item_of(act.option)], cell_of(act.option))
        reveal(fight, actor)
        pass_moment(fight, actor, ON_ATTACKING)
        attack_made(fight, actor, None)

    def item_name(self, actor: Creature, question: Question, option: i64) -> str:
        return weapon_name(actor, option)

    def _has_use(self, fight: Fight, act: Act, index: i64, cells: vec[i64]) -> bool:
        if self.may_swing(fight, act, index):
            for cell in cells:
                if self.can_aim(fight, act.actor, act.actor.weapons[index], cell):
                    return True
        return False


class Guess(AttackAtCell):
    """It misses unless a hidden enemy is there, and has Disadvantage if one is."""

    def candidates(self, fight: Fight, actor: Sheet) -> vec[i64]:
        if len(fight.effects) == 0 or not _lurkers(fight, actor):
            return NO_DATA
        farthest: i64 = 0
        for weapon in actor.weapons:
            farthest = max(farthest, _farthest(weapon))
        x, y = fight.get(actor, X), fight.get(actor, Y)
        return fight.grid.cells_around(x, y, fight.size_of(actor), farthest)

    def is_exposed(self, fight: Fight, actor: Sheet, cell: i64) -> bool:
        grid = fight.grid
        x, y = cell % grid.width, cell // grid.width
        if grid.is_wall(x, y):
            return False
        for other in sheets(fight):
            if fight.knows(actor, other) and cells_to(fight, other, cell) == 0:
                return False
        return grid.footprints_in_sight(
            fight.get(actor, X), fight.get(actor, Y), fight.size_of(actor), x, y, 1
        )

    def land(self, fight: Fight, actor: Sheet, weapon: Weapon, cell: i64) -> None:
        for lurker in _lurkers(fight, actor):
            if cells_to(fight, lurker, cell) == 0 and carries(fight, actor, lurker, weapon):
                allowed = context(fight).may_strike(fight, actor, weapon, lurker)
                if allowed and is_fair_game(fight, actor, weapon, lurker):
                    if not is_turned_away(fight, actor, lurker):
                        strike(fight, Attack(fight, actor, lurker, weapon))
                    return
        fight.log("note", GUESS, actor, None, 0, "nobody there")

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        """Until they are chosen, the best weapon and the likeliest cell within its range."""
        actor, chosen, cell = act.actor, item_of(act.option), cell_of(act.option)
        preview.enemies, preview.chance = 1, 0.0
        for index in range(i64(len(actor.weapons))):
            if index != chosen and (chosen >= 0 or not self.may_swing(fight, act, index)):
                continue
            weapon = actor.weapons[index]
            for lurker in _lurkers(fight, actor):
                chance = self._is_there(fight, actor, weapon, lurker, cell)
                faces = max(1, min(19, 21 + weapon.to_hit - lurker.armour_class))
                chance *= float(faces * faces) / 400.0
                damage = 0.0
                for amount in weapon.damage:
                    damage += chance * mean_amount(amount, 0)
                if damage > preview.damage:
                    preview.chance, preview.damage = chance, damage

    def _is_there(
        self, fight: Fight, actor: Sheet, weapon: Weapon, lurker: Sheet, cell: i64
    ) -> float:
        """A belief that rests only on where it hid: there, or anywhere within its speed."""
        width, trace = fight.grid.width, fight.get(lurker, LAST_SEEN)
        side = 2 * lurker.speed + 1
        elsewhere = (1.0 - _STAYED) / float(side * side)
        if cell < 0:
            if self.can_aim(fight, actor, weapon, trace):
                return _STAYED
            farthest = _farthest(weapon)
            return elsewhere if cells_to(fight, actor, trace) <= farthest + lurker.speed else 0.0
        away = span(cell % width, cell // width, 1, trace % width, trace // width, lurker.size)
        return _STAYED if away == 0 else elsewhere if away <= lurker.speed else 0.0


def _lurkers(fight: Fight, actor: Sheet) -> list[Sheet]:
    """The hidden enemies that it may harm."""
    lurkers: list[Sheet] = []
    for effect in fight.effects:
        if effect.kind is CONCEALED:
            other = sheet_at(fight, effect.holder)
            if not fight.knows(actor, other) and may_harm(fight, actor, other):
                lurkers.append(other)
    return lurkers


BOOK.verb(Guess(GUESS, ROLE_ATTACK))
