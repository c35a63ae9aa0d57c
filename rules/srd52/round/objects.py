"""Doors, which are the objects of a map: working one is an interaction, and one can be broken."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from ...d20.attacks.attack import CRITICAL, Attack
from ...d20.book import ACTION
from ...d20.conditions import CANNOT_SEE
from ...d20.context import context
from ...d20.features import Feature, Trait
from ...d20.modifiers import ATTACK_ROLL, BY_WEAPON, MELEE, RANGED
from ...d20.parts import Weapon
from ...d20.rolls import Roll
from ...d20.round.acts import Act
from ...d20.sheet import Sheet
from ...d20.space.doors import WorkDoor
from ...d20.space.senses import cells_to
from ...kernel.decisions.options import ROLE_OTHER, Preview, cell_of, item_of, payer_of
from ...kernel.space.doors import CLOSED
from ...kernel.space.doorways import damage_door, faces_door
from ...kernel.state.common import CLOSE_DOOR, FREE, OPEN_DOOR
from ...kernel.state.fight import Fight
from ...kernel.state.resources import is_marked, mark
from ...kernel.state.scenario import Creature
from ..attacks.hands import INTERACTION, UTILIZE
from ..attacks.places import AttackAtCell, strikes_in_melee
from ..attacks.roll import RANGE, UNDERWATER, UNSEEN_TARGET
from ..book import BOOK, INTERACTED, POISON, PSYCHIC
from ..conditions.swallowing import INSIDE
from .sight import look_around, senses_of

ATTACK_OBJECT: Final = BOOK.rule(
    "attack_object", "Attaquer un objet", "action", 0, "Attack an object"
)

SIEGE: Final = BOOK.feature(Trait(BOOK.rule("siege_monster", "Monstre de siège", "trait")))

# The glossary's figures for wood, and for a resilient Medium object.
DOOR_AC: Final = 15
DOOR_HP: Final = 18


class Interact(WorkDoor):
    """Free once a turn, and then with the Utilize action."""

    def usual_payers(self, fight: Fight, actor: Sheet) -> i64:
        cost = ACTION if is_marked(fight, actor, INTERACTED) else FREE
        return context(fight).payers(fight, actor, cost)

    def spend(self, fight: Fight, act: Act) -> None:
        super().spend(fight, act)
        if payer_of(act.option) == FREE:
            mark(fight, act.actor, INTERACTED)
        fight.log("note", INTERACTION if payer_of(act.option) == FREE else UTILIZE, act.actor)


class AttackObject(AttackAtCell):
    def known_to(self, actor: Sheet, window: i64) -> bool:
        return actor.meets_doors

    def candidates(self, fight: Fight, actor: Sheet) -> vec[i64]:
        """The nearest cell of each closed door."""
        doors, cells = fight.scenario.doors, vec[i64]()
        for door in range(doors.count):
            if fight.numbers[doors.state_field(door)] == CLOSED:
                nearest = doors.cells[door][0]
                for cell in doors.cells[door]:
                    if cells_to(fight, actor, cell) < cells_to(fight, actor, nearest):
                        nearest = cell
                cells = append(cells, nearest)
        return cells

    def is_exposed(self, fight: Fight, actor: Sheet, cell: i64) -> bool:
        return faces_door(fight, actor, cell)

    def land(self, fight: Fight, actor: Sheet, weapon: Weapon, cell: i64) -> None:
        parts = strike_object(fight, actor, weapon, cell, DOOR_AC)
        if parts:
            damage = sum([amount for _, amount in parts])
            damage_door(fight, actor, self.rule, cell, damage, DOOR_HP)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        if item_of(act.option) >= 0 and cell_of(act.option) >= 0:
            weapon = act.actor.weapons[item_of(act.option)]
            roll = roll_against_object(fight, act.actor, weapon, cell_of(act.option))
            preview.chance = roll.chance(DOOR_AC)


def strike_object(
    fight: Fight, actor: Sheet, weapon: Weapon, cell: i64, armour: i64
) -> list[tuple[i64, i64]]:
    """Each type of damage that the blow deals, with its amount; none if it misses."""
    roll = roll_against_object(fight, actor, weapon, cell)
    if not roll.meets(fight, armour):
        return []
    attack = _attack_at(fight, actor, weapon, cell)
    times: i64 = 1
    if roll.natural >= roll.sure_from:
        fight.log("note", CRITICAL, actor)
        times = 2
    parts: list[tuple[i64, i64]] = []
    for amount in weapon.damage:
        rolled: i64 = 0
        if amount.damage_type != POISON and amount.damage_type != PSYCHIC:
            rolled = max(0, context(fight).weapon_dice(fight, attack, amount, (times, i64(1))))
        parts.append((amount.damage_type, 2 * rolled if SIEGE.of(actor) else rolled))
    if SIEGE.of(actor):
        fight.log("note", SIEGE.rule, actor)
    return parts


def _attack_at(fight: Fight, attacker: Sheet, weapon: Weapon, cell: i64) -> Attack:
    """For the rules that ask only about the attacker: a door is no creature to be its target."""
    attack = Attack(fight, attacker, attacker, weapon)
    attack.melee = strikes_in_melee(weapon, cells_to(fight, attacker, cell))
    return attack


def roll_against_object(fight: Fight, attacker: Sheet, weapon: Weapon, cell: i64) -> Roll:
    distance = cells_to(fight, attacker, cell)
    melee = strikes_in_melee(weapon, distance)
    roll = Roll(fight, attacker, ATTACK_OBJECT, weapon.to_hit)
    roll.naturals = True
    roll.sure_from = min(20, weapon.critical_from)
    roll.gather(fight, attacker, ATTACK_ROLL, BY_WEAPON | (MELEE if melee else RANGED))
    if fight.has_trait(attacker, CANNOT_SEE) and senses_of(fight, attacker, True) < distance:
        roll.favour(UNSEEN_TARGET, -1)
    if not melee:
        RANGE.shape_shot(fight, roll, weapon, distance)
    kind = weapon.damage[0].damage_type
    UNDERWATER.shape_roll(fight, roll, weapon, kind, i64(0) if melee else distance)
    for feature in attacker.on.shape_plain_roll.now(fight, attacker):
        feature.shape_plain_roll(fight, roll, weapon)
    return roll


class Doorways(Feature):
    def belongs_to(self, creature: Creature) -> bool:
        return creature.meets_doors

    def performed(self, fight: Fight, act: Act) -> None:
        rule = act.action(fight).rule
        if rule is OPEN_DOOR or rule is ATTACK_OBJECT:
            look_around(fight, act.actor)


BOOK.feature(Doorways(OPEN_DOOR))
BOOK.verb(Interact(OPEN_DOOR, FREE)).blocked_by |= INSIDE
BOOK.verb(Interact(CLOSE_DOOR, FREE)).blocked_by |= INSIDE
BOOK.verb(AttackObject(ATTACK_OBJECT, ROLE_OTHER)).blocked_by |= INSIDE
