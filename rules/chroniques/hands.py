"""Where each weapon is: drawing, changing, dropping and picking up."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ..d20.attacks.attack import Attack, carries, expected_damage
from ..d20.book import BONUS, MOVE_ACTION
from ..d20.features import ATTACK_TAGS, Feature, Word
from ..d20.outcomes.applying import Casting
from ..d20.outcomes.attack import MakeAttack
from ..d20.outcomes.outcome import Outcome
from ..d20.parts import Power, Weapon, bare_hands
from ..d20.round.acts import Act
from ..d20.round.chores import Handling
from ..d20.round.windows import OWN_TURN, Moment
from ..d20.sheet import STRENGTH, Sheet, sheets
from ..d20.space.senses import cells_to, is_foe
from ..kernel.decisions.options import (
    DETAIL,
    ROLE_OTHER,
    ROLE_RECOVER,
    ROLE_VARIES,
    Menu,
    Preview,
    Question,
    extra_of,
    item_of,
    with_extra,
    with_item,
)
from ..kernel.dice import Dice
from ..kernel.outcomes import Wording
from ..kernel.state.catalog import Rule
from ..kernel.state.common import ACTIONS, BONUS_ACTIONS
from ..kernel.state.fight import Fight
from ..kernel.state.scenario import Creature
from .book import BOOK, NONLETHAL_TYPE

DRAWING: Final = BOOK.rule("draw_weapon", "Dégainer une arme", "movement")
PICKING_UP: Final = BOOK.rule("pick_up_weapon", "Ramasser une arme", "movement")
CHANGING: Final = BOOK.rule("change_weapon", "Changer d'arme", "bonus_action")
DISARM: Final = BOOK.rule("disarm", "Désarmer", "power")

# A weapon's place. On the ground, it is ON_GROUND plus its cell.
SHEATHED: Final = 0
IN_HAND: Final = 1
ON_GROUND: Final = 2

_STARTS: Final = "starts"
_FISTS: Final = "fists"


def hands_for(weapon: Weapon) -> i64:
    if not weapon.is_held():
        return 0
    return 2 if "two_handed" in weapon.tags else 1


def hands_of(sheet: Sheet) -> i64:
    return 2 - sheet.trait("shield")


def equip(sheet: Sheet, held: list[Weapon], dropped: list[Weapon]) -> None:
    """Finish a sheet: where its weapons start, and fists if it could lose them all."""
    for weapon in held:
        weapon.tags[_STARTS] = IN_HAND
    for weapon in dropped:
        weapon.tags[_STARTS] = ON_GROUND
    if all(hands_for(weapon) > 0 for weapon in sheet.weapons):
        strength = sheet.modifier(STRENGTH)
        fists = bare_hands("Fists", strength, Dice(1, 4, strength), NONLETHAL_TYPE)
        fists.tags[_FISTS] = 1
        sheet.weapons.append(fists)
    sheet.counters += [f"place:{weapon.name}" for weapon in sheet.weapons]


def _field(sheet: Sheet, index: i64) -> i64:
    return sheet.first_counter + len(sheet.counters) - len(sheet.weapons) + index


def in_hand(fight: Fight, sheet: Sheet) -> list[int]:
    first, count = _field(sheet, 0), i64(len(sheet.weapons))
    return [at for at in range(count) if fight.get(sheet, first + at) == IN_HAND]


def _place(fight: Fight, sheet: Sheet, index: i64) -> i64:
    return fight.get(sheet, _field(sheet, index))


def _free_hands(fight: Fight, sheet: Sheet) -> i64:
    free = hands_of(sheet)
    for index in in_hand(fight, sheet):
        free -= hands_for(sheet.weapons[index])
    return free


class Hands(Feature):
    """Only a weapon in hand strikes, and fists only when there is none."""

    def words(self) -> list[Word]:
        return [Word(ATTACK_TAGS, "two_handed, à deux mains")]

    def join(self, fight: Fight, creature: Sheet) -> None:
        for index in range(i64(len(creature.weapons))):
            place: i64 = creature.weapons[index].tags.get(_STARTS, SHEATHED)
            cell = fight.cell(creature) if place == ON_GROUND else 0
            fight.set(creature, _field(creature, index), place + cell)

    def may_wield(self, fight: Fight, attacker: Sheet, weapon: Weapon, opportunity: bool) -> bool:
        for index in range(i64(len(attacker.weapons)) if weapon.is_held() else i64(0)):
            if attacker.weapons[index] is weapon:
                return _place(fight, attacker, index) == IN_HAND
        return _FISTS not in weapon.tags or not in_hand(fight, attacker)

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        for outcome in power.outcomes:
            if isinstance(outcome, MakeAttack):
                if not self.may_wield(fight, user, outcome.weapon, False):
                    return False
        return True

    def can_ready(self, fight: Fight, sheet: Sheet, index: i64) -> bool:
        """By changing weapons."""
        in_time = fight.get(sheet, BONUS_ACTIONS) > 0 or fight.get(sheet, ACTIONS) == 0
        sheathed = _place(fight, sheet, index) == SHEATHED
        return in_time and sheathed and len(in_hand(fight, sheet)) > 0


class Disarm(Outcome):
    """The first weapon in its hands falls where it stands."""

    def apply(self, fight: Fight, casting: Casting) -> None:
        target = casting.target
        for index in in_hand(fight, target)[:1]:
            fight.set(target, _field(target, index), ON_GROUND + fight.cell(target))
            fight.log("note", DISARM, casting.user, target, 0, target.weapons[index].name)


def _best_damage(fight: Fight, actor: Sheet, weapon: Weapon) -> float:
    """Expected of one attack from where it stands, on whichever enemy suits the weapon best."""
    best = 0.0
    for other in sheets(fight):
        if fight.is_standing(other) and is_foe(fight, actor, other):
            if carries(fight, actor, other, weapon) and fight.in_sight(actor, other):
                attack = Attack(fight, actor, other, weapon)
                for damage_type in [int(attack.damage_type), *weapon.other_types]:
                    attack.damage_type = damage_type
                    best = max(best, expected_damage(fight, attack)[1])
    return best


class TakeWeapon(Handling):
    """Draw a sheathed weapon into free hands."""

    def __init__(self, rule: Rule, cost: i64) -> None:
        super().__init__(rule, cost, [OWN_TURN], ROLE_VARIES)

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return any(hands_for(weapon) > 0 for weapon in actor.weapons)

    def can_take(self, fight: Fight, actor: Sheet, place: i64) -> bool:
        return place == SHEATHED

    def add_ways(self, fight: Fight, actor: Sheet, option: i64, hands: i64, menu: Menu) -> None:
        if hands <= _free_hands(fight, actor):
            menu.add(option)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        actor = act.actor
        for index in range(i64(len(actor.weapons))):
            hands = hands_for(actor.weapons[index])
            if hands > 0 and self.can_take(fight, actor, _place(fight, actor, index)):
                self.add_ways(fight, actor, with_item(act.option, index), hands, menu)

    def _choices(self, fight: Fight, act: Act) -> Menu:
        menu = Menu()
        self.list_stage(fight, act, DETAIL, menu)
        return menu

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return self._choices(fight, Act(actor, self.index)).count > 0

    def perform(self, fight: Fight, act: Act) -> None:
        fight.set(act.actor, _field(act.actor, item_of(act.option)), IN_HAND)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        """It is a recovery for one with empty hands, as is a change for a better weapon."""
        actor, chosen = act.actor, item_of(act.option)
        menu = self._choices(fight, act)
        for position in range(menu.count):
            index = item_of(menu.options[position])
            if chosen < 0 or chosen == index:
                damage = _best_damage(fight, actor, actor.weapons[index])
                preview.damage = max(preview.damage, damage)
        held = [_best_damage(fight, actor, actor.weapons[at]) for at in in_hand(fight, actor)]
        recovers = not held or (self.cost == BONUS and preview.damage > max(held))
        preview.role = ROLE_RECOVER if recovers else ROLE_OTHER


class PickUp(TakeWeapon):
    """One of its own weapons, from its cell or the next."""

    def __init__(self) -> None:
        super().__init__(PICKING_UP, MOVE_ACTION)

    def can_take(self, fight: Fight, actor: Sheet, place: i64) -> bool:
        return place >= ON_GROUND and cells_to(fight, actor, place - ON_GROUND) <= 1


class ChangeWeapon(TakeWeapon):
    """The option's extra is the weapon put away, plus one; 0 puts both away."""

    def __init__(self) -> None:
        super().__init__(CHANGING, BONUS)

    def add_ways(self, fight: Fight, actor: Sheet, option: i64, hands: i64, menu: Menu) -> None:
        held = in_hand(fight, actor)
        if hands == 2 and len(held) == 2:
            menu.add(option)
        else:
            for index in held:
                menu.add(with_extra(option, index + 1))

    def perform(self, fight: Fight, act: Act) -> None:
        away = extra_of(act.option) - 1
        for index in in_hand(fight, act.actor):
            if away < 0 or away == index:
                fight.set(act.actor, _field(act.actor, index), SHEATHED)
        super().perform(fight, act)

    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        away = extra_of(option) - 1
        return "" if away < 0 else f"instead of {cast(Sheet, actor).weapons[away].name}"


BOOK.feature(Hands(DRAWING))
BOOK.outcome(Wording("disarm, désarmer", Disarm, special=True))
BOOK.verb(TakeWeapon(DRAWING, MOVE_ACTION))
BOOK.verb(PickUp())
BOOK.verb(ChangeWeapon())
