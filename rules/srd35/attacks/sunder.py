"""Sundering a weapon or a shield, a carried object, a door, or the mechanism of a trap."""

from __future__ import annotations

from typing import Final, cast

from librt.vecs import append, vec
from mypy_extensions import i64

from ...d20.appraisal import mean_attack
from ...d20.attacks.attack import Attack, attack_roll, in_reach
from ...d20.book import ACTION
from ...d20.context import context
from ...d20.features import Feature
from ...d20.modifiers import ATTACK_ROLL, MELEE
from ...d20.outcomes.applying import Casting
from ...d20.parts import Weapon
from ...d20.rolls import Roll, roll_dice
from ...d20.round.actions import Action
from ...d20.round.acts import Act
from ...d20.round.chores import weapon_name
from ...d20.round.economy import has_uses
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import DEXTERITY, MAX_WEAPONS, MEDIUM, Sheet, sheet_at, sheets
from ...d20.space.senses import cells_to, is_foe
from ...kernel.decisions.options import (
    DETAIL,
    ROLE_HINDER,
    Menu,
    Preview,
    Question,
    cell_of,
    extra_of,
    item_of,
    target_of,
    with_cell,
    with_extra,
    with_item,
    with_target,
)
from ...kernel.space.doors import CLOSED
from ...kernel.space.doorways import damage_door, doors_within
from ...kernel.state.catalog import EffectKind, Rule
from ...kernel.state.common import HP
from ...kernel.state.effects import UNTIL_REMOVED, detach, find, lay
from ...kernel.state.fight import Effect, Fight
from ...kernel.state.scenario import Creature
from ..book import BLUDGEONING, BOOK, ITS_TARGET, SLASHING, Row
from ..conditions import IN_GRAPPLE, effect_kind
from ..magic.casting import has_holy_symbol, has_pouch
from ..magic.turning import turning_level
from ..rolls import chance_to_win, wins
from ..round.table import openings
from .gear import (
    BROKEN,
    FIRST_ITEM,
    HOLY_SYMBOL,
    POUCH,
    SHIELD,
    gear_key,
    has_shield,
    is_broken,
    is_in_hand,
)
from .manoeuvres import SIZE
from .unarmed import is_light, melee_bonus

SUNDER_WEAPON: Final = Row("sunder_weapon", "Destruction d'arme", ITS_TARGET)
SUNDER_OBJECT: Final = Row("sunder_object", "Destruction d'objet", ITS_TARGET)
SUNDER_WEAPON.improved_by("improved_sunder", "Science de la destruction")
SUNDER_OBJECT.feat = SUNDER_WEAPON.feat
DENTED: Final = effect_kind("damaged_gear", "Équipement endommagé")
WRECKAGE: Final = BOOK.creature_field("wreckage")  # damage to a hazard's mechanism
HARDNESS: Final = BOOK.rule("hardness", "Solidité", "damage")

# What is struck at, in an option's extra, with its usual hardness and hit points.
_SHIELD: Final = 1
_POUCH: Final = 2
_SYMBOL: Final = 3
_TRAP: Final = 7
_DOOR: Final = 8
_WEAPON: Final = 9  # plus its place on its owner's sheet
_THINGS: Final = [
    ("", 0, 0),
    ("shield", 5, 15),
    ("component pouch", 2, 2),
    ("holy symbol", 5, 2),
    ("potion", 1, 1),
    ("scroll", 0, 1),
    ("magic item", 5, 5),
    ("trap", 5, 10),
    ("door", 5, 10),
    ("weapon", 10, 5),
]
_CARRIED_AC: Final = 12  # a tiny object's, before its bearer's Dexterity
_UNATTENDED_AC: Final = 3


def is_wrecked(fight: Fight, hazard: Sheet) -> bool:
    return fight.get(hazard, WRECKAGE) >= _THINGS[_TRAP][2]


class Wrecked(Feature):
    """A trap whose mechanism is broken does nothing."""

    def belongs_to(self, creature: Creature) -> bool:
        return any(power.cells for power in cast(Sheet, creature).powers)

    def reaches(self, fight: Fight, casting: Casting) -> bool:
        return not is_wrecked(fight, casting.user)


def _gear_of(fight: Fight, owner: Sheet, thing: i64) -> i64:
    """The first piece of that kind that it still has, or -1."""
    if thing >= _WEAPON:
        index = thing - _WEAPON
        if index < len(owner.weapons) and owner.weapons[index].is_held():
            return index if is_in_hand(fight, owner, index) else i64(-1)
    elif thing == _SHIELD:
        return SHIELD if has_shield(fight, owner) else -1
    elif thing == _POUCH:
        needed = any("material" in each.tags or "focus" in each.tags for each in owner.powers)
        return POUCH if needed and has_pouch(fight, owner) else -1
    elif thing == _SYMBOL:
        needed = any("divine_focus" in each.tags for each in owner.powers)
        needed = needed or turning_level(owner) > 0
        return HOLY_SYMBOL if needed and has_holy_symbol(fight, owner) else -1
    else:
        tag = _THINGS[thing][0].replace(" ", "_")
        for index in range(i64(len(owner.powers))):
            if tag in owner.powers[index].tags and has_uses(fight, owner, index):
                if not is_broken(fight, owner, FIRST_ITEM + index):
                    return FIRST_ITEM + index
    return -1


def _trap_at(fight: Fight, cell: int) -> Sheet | None:
    for index in range(i64(len(fight.creatures)), i64(len(fight.actors))):
        hazard = sheet_at(fight, index)
        if cell in hazard.powers[0].cells and not is_wrecked(fight, hazard):
            return hazard
    return None


def _can_smash(fight: Fight, own: Sheet, weapon: Weapon) -> bool:
    if weapon.reach == 0 or weapon.nonlethal or not weapon.damage:
        return False
    kinds = [weapon.damage[0].damage_type, *weapon.other_types]
    heavy = BLUDGEONING in kinds or SLASHING in kinds
    return heavy and context(fight).may_wield(fight, own, weapon, False)


def _swing(fight: Fight, rule: Rule, own: Sheet, weapon: Weapon, other: Sheet) -> Roll:
    roll = attack_roll(fight, Attack(fight, own, other, weapon))
    roll.rule = rule
    return roll


def _clash(fight: Fight, own: Sheet, weapon: Weapon | None, other: Sheet) -> Roll:
    """Without a melee weapon, that of one who holds out a shield or a bow."""
    if weapon is None or weapon.reach == 0:
        roll = _swing(fight, SUNDER_WEAPON, own, Weapon("", melee_bonus(own), []), other)
    else:
        roll = _swing(fight, SUNDER_WEAPON, own, weapon, other)
        roll.add(SUNDER_WEAPON, 4 if "two_handed" in weapon.tags else -4 if is_light(weapon) else 0)
    roll.add(SIZE, 4 * max(0, own.category - other.category))
    return roll


class Sunder(Action):
    """One stage: the item is the actor's weapon, and the extra what it strikes at."""

    def __init__(self, rule: Rule, things: list[int]) -> None:
        super().__init__(rule, ACTION, [OWN_TURN], ROLE_HINDER)
        self.things = things
        self.blocked_by |= IN_GRAPPLE
        self.is_attack = True

    def _options(self, fight: Fight, own: Sheet, option: i64) -> vec[i64]:
        options = vec[i64]()
        for index in range(i64(len(own.weapons))):
            weapon, armed = own.weapons[index], with_item(option, index)
            if not _can_smash(fight, own, weapon):
                continue
            for other in sheets(fight):
                if is_foe(fight, own, other) and in_reach(weapon, fight.distance(own, other)):
                    for thing in self.things:
                        if thing >= _WEAPON + len(other.weapons):
                            break
                        if _gear_of(fight, other, thing) >= 0 and fight.in_sight(own, other):
                            aimed = with_target(armed, other.index)
                            options = append(options, with_extra(aimed, thing))
            if self.rule is SUNDER_OBJECT:
                for cell in _traps_beside(fight, own):
                    options = append(options, with_extra(with_cell(armed, cell), _TRAP))
            if self.rule is SUNDER_OBJECT and own.meets_doors:
                for door in doors_within(fight, own, CLOSED, weapon.least_reach, weapon.reach):
                    options = append(options, with_extra(with_cell(armed, door), _DOOR))
        return options

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return len(self._options(fight, actor, self.index)) > 0

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, DETAIL)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        for option in self._options(fight, act.actor, act.option):
            menu.add(option)

    def still_stands(self, fight: Fight, act: Act) -> bool:
        bare = with_cell(with_target(act.option, -1), -1)
        legal = act.option in self._options(fight, act.actor, bare)
        return legal and super().still_stands(fight, act)

    def perform(self, fight: Fight, act: Act) -> None:
        own, thing = act.actor, extra_of(act.option)
        weapon = own.weapons[item_of(act.option)]
        name, hardness, points = _THINGS[min(thing, _WEAPON)]
        if target_of(act.option) < 0:
            roll = Roll(fight, own, self.rule, weapon.to_hit)
            roll.naturals = True
            roll.gather(fight, own, ATTACK_ROLL, MELEE)
            cell = cell_of(act.option)
            trap = _trap_at(fight, cell)
            if not roll.meets(fight, _UNATTENDED_AC):
                return
            if thing == _DOOR:
                damage = _dent(fight, own, weapon, None, name, hardness)
                damage_door(fight, own, self.rule, cell, damage, points)
            elif trap is not None:
                fight.add(trap, WRECKAGE, _dent(fight, own, weapon, trap, name, hardness))
            return
        other = act.target(fight)
        gear = _gear_of(fight, other, thing)
        if self.rule is SUNDER_OBJECT:
            roll = SUNDER_OBJECT.add_mastery(_swing(fight, self.rule, own, weapon, other))
            hits = roll.meets(fight, _CARRIED_AC + other.modifier(DEXTERITY))
        else:
            held = other.weapons[gear] if thing >= _WEAPON else None
            blow = SUNDER_WEAPON.add_mastery(_clash(fight, own, weapon, other))
            hits = wins(fight, blow, _clash(fight, other, held, own))
            if held is not None:
                name, hardness, points = _make_of(held)
            points = max(1, (points << other.category) >> MEDIUM)
        if hits:
            _wear(fight, own, other, gear, _dent(fight, own, weapon, other, name, hardness), points)

    def item_name(self, actor: Creature, question: Question, option: i64) -> str:
        return weapon_name(actor, option)

    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        thing = extra_of(option)
        return f"weapon {thing - _WEAPON + 1}" if thing >= _WEAPON else _THINGS[thing][0]

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        """Only one with Improved Sunder looks for a weapon to break."""
        preview.provoked = openings(fight, act)
        if self.rule is not SUNDER_WEAPON or not SUNDER_WEAPON.is_mastered_by(act.actor):
            return
        own, best = act.actor, i64(-1)
        for option in self._options(fight, own, with_cell(with_target(act.option, -1), -1)):
            if target_of(act.option) < 0 or option == act.option:
                worth = _worth_breaking(fight, own, option)
                if worth > preview.control:
                    preview.control, best = worth, target_of(option)
        if best >= 0:
            preview.affect(best, False)


def _worth_breaking(fight: Fight, own: Sheet, option: i64) -> float:
    """In its owner's rounds: what its next best melee weapon would deal less, for a while."""
    other, place = sheet_at(fight, target_of(option)), extra_of(option) - _WEAPON
    if place < 0 or other.weapons[place].reach == 0:
        return 0.0
    weapon, held, armour = (
        own.weapons[item_of(option)],
        other.weapons[place],
        float(own.armour_class),
    )
    spare = 0.0
    for index in range(i64(len(other.weapons))):
        if index != place and other.weapons[index].reach and not is_broken(fight, other, index):
            spare = max(spare, mean_attack(other.weapons[index], 0, armour))
    loss = max(0.0, 1.0 - spare / max(0.1, mean_attack(held, 0, armour)))
    _, hardness, points = _make_of(held)
    breaks = min(1.0, max(0.0, weapon.damage[0].dice.mean() - float(hardness)) / float(points))
    edge = SUNDER_WEAPON.add_mastery(_clash(fight, own, weapon, other)).bonus.total
    edge -= _clash(fight, other, held, own).bonus.total
    lasts = min(2.0, float(fight.get(other, HP)) / own.rating.threat() / 2.0)
    return chance_to_win(edge) * breaks * loss * lasts


def _traps_beside(fight: Fight, own: Sheet) -> list[int]:
    """One adjacent cell of each."""
    cells: list[int] = []
    for index in range(i64(len(fight.creatures)), i64(len(fight.actors))):
        hazard = sheet_at(fight, index)
        for cell in hazard.powers[0].cells:
            if cells_to(fight, own, cell) <= 1 and _trap_at(fight, cell) is hazard:
                cells.append(cell)
                break
    return cells


def _make_of(weapon: Weapon) -> tuple[str, int, int]:
    """Its name, hardness and hit points: a blade's, unless it is hafted or shoots."""
    wooden = "hafted" in weapon.tags or weapon.reach == 0
    points = 10 if "two_handed" in weapon.tags and weapon.reach else 2 if is_light(weapon) else 5
    return weapon.name, 5 if wooden else 10, points


def _dent(
    fight: Fight, own: Sheet, weapon: Weapon, owner: Sheet | None, name: str, hardness: i64
) -> i64:
    damage = max(0, roll_dice(fight, own, weapon.rule, weapon.damage[0].dice) - hardness)
    fight.log("note", HARDNESS, own, owner, damage, name)
    return damage


def _wear(fight: Fight, own: Sheet, owner: Sheet, gear: i64, damage: i64, points: i64) -> None:
    if damage == 0:
        return
    earlier = find(fight, owner, DENTED, gear_key(gear))
    if earlier is not None:
        damage += earlier.strength
        detach(fight, owner, DENTED, gear_key(gear))
    kind: EffectKind = BROKEN if damage >= points else DENTED
    effect = Effect(kind, owner.index, own.index, gear_key(gear))
    effect.strength = damage
    lay(fight, effect, UNTIL_REMOVED)


BOOK.verb(Sunder(SUNDER_WEAPON, [_SHIELD, *range(_WEAPON, _WEAPON + MAX_WEAPONS)]))
BOOK.verb(Sunder(SUNDER_OBJECT, list(range(_POUCH, _TRAP))))
BOOK.feature(Wrecked(HARDNESS))
