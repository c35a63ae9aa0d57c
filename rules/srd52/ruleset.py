"""What defines SRD 5.2 as a system. Every other rule is a feature or an action in `BOOK`."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ..d20.attacks.attack import Attack
from ..d20.attacks.strikes import AttackAction
from ..d20.book import REACTION
from ..d20.conditions import CANNOT_MOVE
from ..d20.parts import Amount, Weapon
from ..d20.plugins import Extension
from ..d20.powers.using import EndConcentration, add_power_verbs
from ..d20.rolls import Roll
from ..d20.round.ready import add_ready_verbs
from ..d20.round.windows import ACTED
from ..d20.ruleset import D20
from ..d20.sheet import Sheet, sheets
from ..d20.space.movement import DropProne, Flee
from ..kernel.space.light import BEST_EDGE
from ..kernel.state.catalog import RulingValue
from ..kernel.state.common import FREE, INITIATIVE
from ..kernel.state.fight import Fight
from ..kernel.state.scenario import Creature
from ..kernel.state.secrets import reveal
from . import requirements as requirements
from .areas.vaulting import sees_over
from .attacks.damage import roll_weapon_dice
from .attacks.opportunity import STYLE_NAMES
from .attacks.roll import attack_made
from .book import BOOK
from .conditions.dying import MAXIMUM_LOST
from .conditions.kinds import HELPLESS, PRONE
from .movement.terrain import space_of
from .round.light import is_dazzled, sunburn_at
from .round.sight import sees
from .spells.life import reviving_range

_WITH_DISADVANTAGE: Final = 0.62  # of an attack's worth

BOOK.verb(AttackAction())
BOOK.verb(DropProne(PRONE, BOOK.rule("drop_prone", "Plonger à terre", "movement")))
BOOK.verb(Flee())
BOOK.verb(
    EndConcentration(BOOK.rule("end_concentration", "Cesser de se concentrer", "free_action"), FREE)
)
add_power_verbs(BOOK)
add_ready_verbs(BOOK, REACTION, ACTED, True)


class Srd52(D20):
    def __init__(self, extension: Extension, rulings: dict[str, RulingValue]) -> None:
        super().__init__(extension, rulings)
        self.split_movement = True
        self.narrow_cones = True
        self.style_names = STYLE_NAMES.copy()
        self.stopped_by = CANNOT_MOVE
        self.creature_cover = bool(self.rulings["creature_cover"])
        self.group_initiative = bool(self.rulings["group_initiative"])

    # The order of combat.

    def roll_initiative(self, fight: Fight, creature: Sheet) -> i64:
        for other in sheets(fight)[: creature.index] if self.group_initiative else []:
            if fight.is_present(other) and _are_identical(creature, other):
                return fight.get(other, INITIATIVE)
        return super().roll_initiative(fight, creature)

    def turn_rank(self, fight: Fight, creature: Sheet) -> i64:
        """Even, which leaves room for one to play just before another."""
        rank = 2 * super().turn_rank(fight, creature)
        for feature in creature.on.shape_rank.now(fight, creature):
            rank = feature.shape_rank(fight, creature, rank)
        return rank

    def start_turn(self, fight: Fight, creature: Sheet) -> bool:
        plays = super().start_turn(fight, creature)
        return plays and fight.is_standing(creature) and self.has_own_turn(fight, creature)

    # Life and death.

    def most_hp(self, fight: Fight, creature: Creature) -> i64:
        return creature.max_hp - min(0, fight.get(creature, MAXIMUM_LOST))

    def reviving_range(self, fight: Fight, creature: Creature, dead: Creature) -> i64:
        return reviving_range(fight, cast(Sheet, creature), dead)

    # Sight and space.

    def can_see(self, fight: Fight, watcher: Sheet, other: Sheet) -> bool:
        return sees(fight, watcher, other)

    def edge_in_light(self, fight: Fight, attacker: Sheet, target: Sheet) -> float:
        favoured = not sees(fight, target, attacker)
        hindered = not sees(fight, attacker, target) or is_dazzled(fight, attacker)
        return 1.0 if favoured == hindered else BEST_EDGE if favoured else _WITH_DISADVANTAGE

    def light_damage(self, fight: Fight, creature: Creature, cell: i64) -> float:
        return float(sunburn_at(fight, cast(Sheet, creature), cell))

    def sees_over(self, fight: Fight, creature: Creature, cell: i64, other: Creature) -> bool:
        return sees_over(fight, cast(Sheet, creature), cell, cast(Sheet, other))

    def passage(self, fight: Fight, mover: Creature, other: Creature) -> i64:
        return space_of(fight, cast(Sheet, other), cast(Sheet, mover))

    # Attacks.

    def main_weapon(self, fight: Fight, sheet: Sheet) -> Weapon | None:
        """Its first, unless it has just changed to another."""
        for weapon in sheet.weapons:
            kept = True
            for feature in sheet.on.sets_aside.now(fight, sheet):
                kept = kept and not feature.sets_aside(fight, sheet, weapon)
            if kept:
                return weapon
        return None

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        """A face that always hits is a critical hit."""
        roll.sure_from = min(20, attack.weapon.critical_from)
        super().shape_attack(fight, attack, roll)

    def confirm(self, fight: Fight, attack: Attack) -> None:
        reveal(fight, attack.target)  # a guess that hits has found it
        roll = attack.roll
        natural = roll is not None and roll.natural >= roll.sure_from
        attack.critical = natural or _is_at_mercy(fight, attack)
        super().confirm(fight, attack)

    def critical_chance(self, fight: Fight, attack: Attack, roll: Roll, hits: float) -> float:
        return hits if _is_at_mercy(fight, attack) else roll.chance_of_face(roll.sure_from)

    def critical_times(self, attack: Attack, amount: Amount) -> tuple[i64, i64]:
        return 2, 1

    def weapon_dice(
        self, fight: Fight, attack: Attack, amount: Amount, times: tuple[i64, i64]
    ) -> i64:
        return roll_weapon_dice(fight, attack, amount, times)

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        attack_made(fight, attack.attacker, attack.target)
        super().after_attack(fight, attack)


def _is_at_mercy(fight: Fight, attack: Attack) -> bool:
    return attack.distance <= 1 and fight.has_trait(attack.target, HELPLESS)


def _are_identical(monster: Sheet, other: Sheet) -> bool:
    """Those of one `count`, whose names differ by their numbers."""
    return (
        not monster.is_player
        and monster.side == other.side
        and monster.arrives == other.arrives
        and monster.name.rstrip("0123456789") == other.name.rstrip("0123456789")
    )
