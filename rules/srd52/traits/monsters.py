"""The traits that stat blocks share, in alphabetical order."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack, advantage_of
from ...d20.attacks.wounds import Wound
from ...d20.features import Trait
from ...d20.outcomes.applying import Casting
from ...d20.parts import Amount, Weapon
from ...d20.rolls import Roll, Sum, saves, saving_throw
from ...d20.sheet import CONSTITUTION, Sheet, sheets
from ...d20.space.senses import is_foe
from ...kernel.dice import Dice
from ...kernel.state.catalog import Rule
from ...kernel.state.fight import Fight
from ..attacks.roll import has_ally_beside
from ..book import BOOK, RADIANT, unlisted
from ..conditions.dying import is_bloodied, keep_one_point
from ..movement.terrain import is_flying, name_gait
from ..round.actions import DISENGAGE
from ..round.sight import HIDE


def _trait(id: str, french: str) -> Rule:
    return BOOK.rule(id, french, "trait")


class AdvantageDamage(Trait):
    """Its number is the sides of one more die."""

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        if not attack.weapon.unarmed and advantage_of(fight, attack) > 0:
            attack.add(self.rule, Amount(Dice(1, self.of(attack.attacker))))


BOOK.feature(AdvantageDamage(_trait("advantage_damage", "Dégâts avec Avantage"), 100, 2))


class Agile(Trait):
    def slips_past(self, fight: Fight, mover: Sheet, guard: Sheet) -> bool:
        return True

    def stepped(self, fight: Fight, mover: Sheet, came_from: i64) -> None:
        x, y = came_from % fight.grid.width, came_from // fight.grid.width
        for other in sheets(fight):
            if fight.is_standing(other) and is_foe(fight, mover, other):
                before = fight.distance_from(mover, x, y, other)
                if before <= other.longest_reach < fight.distance(mover, other):
                    name_gait(fight, mover, self.rule)


BOOK.feature(Agile(_trait("agile", "Agile")))


class BloodiedFury(Trait):
    def rank(self, hook: str) -> int:
        return -1 if hook == "shape_save" else 0

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        self._enrage(fight, roll)

    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        self._enrage(fight, roll)

    def shape_plain_roll(self, fight: Fight, roll: Roll, weapon: Weapon | None) -> None:
        if weapon is not None:
            self._enrage(fight, roll)

    def _enrage(self, fight: Fight, roll: Roll) -> None:
        if is_bloodied(fight, roll.roller):
            roll.favour(self.rule, 1)


BOOK.feature(BloodiedFury(_trait("bloodied_fury", "Frénésie du péril")))


class Flyby(Trait):
    def slips_past(self, fight: Fight, mover: Sheet, guard: Sheet) -> bool:
        return is_flying(fight, mover)

    def stepped(self, fight: Fight, mover: Sheet, came_from: i64) -> None:
        if is_flying(fight, mover):
            name_gait(fight, mover, self.rule)


BOOK.feature(Flyby(_trait("flyby", "Repli aérien")))


class MagicResistance(Trait):
    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        if casting is not None and (casting.power.spell or "magical" in casting.power.tags):
            roll.favour(self.rule, 1)


BOOK.feature(MagicResistance(_trait("magic_resistance", "Résistance à la magie")))


class NeverHeals(Trait):
    def mend(self, fight: Fight, target: Sheet, amount: i64) -> i64:
        return 0


NEVER_HEALS: Final = BOOK.feature(NeverHeals(unlisted("never_heals")))


class NimbleEscape(Trait):
    def hastens(self, action: Rule) -> bool:
        return action is DISENGAGE.rule or action is HIDE


BOOK.feature(NimbleEscape(BOOK.rule("nimble_escape", "Fuite agile", "bonus_action")))


class PackTactics(Trait):
    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if has_ally_beside(fight, attack.attacker, attack.target):
            roll.favour(self.rule, 1)


BOOK.feature(PackTactics(_trait("pack_tactics", "Tactique de meute")))


class UndeadFortitude(Trait):
    def drops(self, fight: Fight, wound: Wound) -> bool:
        if wound.attack is not None and wound.attack.critical:
            return False
        if any(harm.damage_type == RADIANT and harm.amount() > 0 for harm in wound.harms):
            return False
        roll = saving_throw(fight, wound.target, CONSTITUTION)
        roll.bonus.note(self.rule)
        stands = saves(fight, roll, 5 + wound.taken, wound.source)
        if stands:
            keep_one_point(fight, wound.target, self.rule)
        return stands


BOOK.feature(UndeadFortitude(_trait("undead_fortitude", "Robustesse de la non-vie")))
