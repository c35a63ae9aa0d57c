"""Chroniques as the shared engine sees it. Importing this completes the catalog."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ..d20.appraisal import armour_facing
from ..d20.attacks.attack import Attack
from ..d20.attacks.strikes import AttackAction
from ..d20.attacks.wounds import Harm, Wound
from ..d20.book import BONUS, MOVE_ACTION
from ..d20.outcomes.attack import MakeAttack
from ..d20.parts import Power, Weapon
from ..d20.plugins import Extension
from ..d20.powers.using import add_power_verbs
from ..d20.rolls import Roll, Sum
from ..d20.round.acts import Act
from ..d20.ruleset import D20
from ..d20.sheet import Sheet
from ..d20.space.doors import WorkDoor
from ..d20.space.movement import Flee, Move
from ..kernel.encounter import set_status
from ..kernel.state.catalog import RulingValue
from ..kernel.state.common import CLOSE_DOOR, DEAD, DOWN, HP, OPEN_DOOR
from ..kernel.state.fight import Fight
from ..kernel.state.scenario import Creature
from .book import BOOK, NONLETHAL_TYPE
from .control_zone import CONTROL_ZONE, Rise, ZoneAttack, provokes_in_place
from .hands import (
    DRAWING,
    ChangeWeapon,
    PickUp,
    TakeWeapon,
    can_change_to,
    is_at_hand,
    place_weapons,
)
from .morale import check_due_morale, check_morale, slips_away
from .rounds import log_budget, roll_initiatives, spring_surprise
from .two_weapons import SECOND_WEAPON, TwoWeapons, WeakenedAttack, count_second_weapon, weaken
from .wounds import DEFEATED, revive, take_stock, wake_sleepers

DAMAGE_CHOICE: Final = BOOK.rule("damage_choice", "Choix du type de dégâts", "damage")

_FIRST_TEAM: Final = 1 << 30  # above any rank of initiative

BOOK.verb(AttackAction())
BOOK.verb(TwoWeapons())
BOOK.verb(WeakenedAttack())
BOOK.verb(Move(MOVE_ACTION))
BOOK.verb(Rise(MOVE_ACTION))
BOOK.verb(TakeWeapon(DRAWING, MOVE_ACTION))
BOOK.verb(PickUp())
BOOK.verb(ChangeWeapon())
BOOK.verb(WorkDoor(OPEN_DOOR, BONUS))
BOOK.verb(WorkDoor(CLOSE_DOOR, BONUS))
BOOK.verb(Flee())
BOOK.verb(ZoneAttack())
add_power_verbs(BOOK)


class Chroniques(D20):
    def __init__(self, extension: Extension, rulings: dict[str, RulingValue]) -> None:
        super().__init__(extension, rulings)
        self.always_provokes = True
        self.natural_attacks = False
        self.team_turns = bool(self.rulings["team_turns"])

    def prepare(self, actors: list[Creature]) -> None:
        super().prepare(actors)
        everyone, sides = cast("list[Sheet]", actors), int(self.rulings["weakened_die"])
        for side in range(2):
            armour = armour_facing(everyone, side)
            for sheet in everyone:
                if sheet.side == side:
                    count_second_weapon(sheet, armour, sides)

    def can_shoot(self, fight: Fight, sheet: Sheet) -> bool:
        return super().can_shoot(fight, sheet) or can_change_to(fight, sheet, sheet.best_shot)

    def join(self, fight: Fight, creature: Sheet) -> None:
        place_weapons(fight, creature)

    def roll_initiative(self, fight: Fight, creature: Sheet) -> i64:
        """The bare score orders a surprise round; each other round rolls anew."""
        return creature.initiative

    def start_round(self, fight: Fight) -> None:
        wake_sleepers(fight)
        if not spring_surprise(fight):
            roll_initiatives(fight, self)

    def turn_rank(self, fight: Fight, creature: Sheet) -> i64:
        first = self.team_turns and creature.side != fight.scenario.gm
        return super().turn_rank(fight, creature) + (_FIRST_TEAM if first else 0)

    def start_turn(self, fight: Fight, creature: Sheet) -> bool:
        check_morale(fight, None)  # a group also shrinks by surrender and flight
        return not slips_away(fight, creature)

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        fight.set(creature, SECOND_WEAPON, 0)

    def declared(self, fight: Fight, act: Act) -> None:
        if fight.recording:
            log_budget(fight, act)

    def provokes(self, fight: Fight, act: Act, guard: Sheet) -> bool:
        return provokes_in_place(fight, act)

    def may_harm(self, fight: Fight, actor: Sheet, other: Sheet) -> bool:
        return fight.get(other, HP) > 0

    def may_wield(self, fight: Fight, attacker: Sheet, weapon: Weapon, opportunity: bool) -> bool:
        return is_at_hand(fight, attacker, weapon)

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        for outcome in power.outcomes:
            if isinstance(outcome, MakeAttack) and not is_at_hand(fight, user, outcome.weapon):
                return False
        return True

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        weaken(fight, attack, roll)
        if attack.opportunity:
            roll.bonus.note(CONTROL_ZONE)

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        if attack.weapon.other_types:
            bonus.bonus.note(DAMAGE_CHOICE)

    def adjust_harm(self, fight: Fight, wound: Wound, harm: Harm) -> None:
        wound.nonlethal = harm.damage_type == NONLETHAL_TYPE

    def wounded(self, fight: Fight, wound: Wound) -> None:
        take_stock(fight, wound.target)
        check_morale(fight, wound.target)

    def start_fallen(self, fight: Fight, creature: Sheet, below_zero: i64, stable: bool) -> None:
        set_status(fight, creature, DOWN if creature.is_player else DEAD, DEFEATED)

    def settled(self, fight: Fight) -> None:
        check_due_morale(fight)

    def healed(self, fight: Fight, target: Sheet) -> None:
        revive(fight, target)
