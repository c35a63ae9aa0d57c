"""The races whose gifts are for weapons."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.space.grid import span
from ...kernel.state.bits import bit, count_bits
from ...kernel.state.common import HP
from ...kernel.state.events import Tally
from ...kernel.state.fight import Fight
from ..attacks.armoury import WEAPONS
from ..attacks.arms import attack_stat, having, in_hand
from ..attacks.attack_roll import weapon_of
from ..attacks.properties import FINESSE
from ..attacks.strikes import Strike
from ..attacks.weapons import CATALYST, LIGHT, TWO_HANDED, VERSATILE
from ..attacks.wounds import Harm
from ..book import BONUS, BOOK
from ..cards.ability_data import Ability
from ..cards.amounts import AbilityRoll
from ..characters.character import Character
from ..characters.checks import Check
from ..characters.stats import FORCE
from ..outcomes.outcome import DAMAGES, HARMONISED
from ..round.acts import CRITICAL_HIT, Act
from ..round.manoeuvres import SHOVE, Dodge
from ..round.windows import OWN_TURN, Moment
from . import names
from .innate import INNATE, Innate, Tallying, find_innate

_CLUBS: Final = 3
_CHARGE: Final = 10


class Provocable(Tallying):
    """It counts the enemies that have attacked or wounded it in this round."""

    def after_attacked(self, fight: Fight, act: Act, hit: bool) -> None:
        self.remember(fight, act.target(fight), act.actor)

    def wounded(
        self, fight: Fight, source: Character, target: Character, wound: list[Harm]
    ) -> None:
        if not fight.are_allies(source, target):
            self.remember(fight, target, source)


class HalfOrc(Provocable):
    def attack_bonus(self, fight: Fight, act: Act, bonus: Tally, advantage: i64) -> None:
        self._avenge(fight, act.actor, attack_stat(act.actor, weapon_of(act)), bonus)

    def attack_spent(self, fight: Fight, act: Act) -> None:
        self.forget(fight, act.actor)

    def ability_roll(self, fight: Fight, roll: AbilityRoll) -> None:
        if roll.is_first and roll.damage_type >= 0 and _only_damages(roll.ability):
            self._avenge(fight, roll.user, roll.ability.stat, roll.bonus)

    def cast_done(self, fight: Fight, act: Act, ability: Ability) -> None:
        if _only_damages(ability):
            self.forget(fight, act.actor)

    def armour(self, fight: Fight, act: Act, value: Tally) -> None:
        target = act.target(fight)
        if 2 * fight.get(target, HP) < target.max_hp:
            value.add(self.rule, value.total)

    def attacked_damage(self, fight: Fight, act: Act, wound: list[Harm]) -> None:
        if 2 * fight.get(act.target(fight), HP) < act.target(fight).max_hp:
            wound[0].changes.note(self.rule)

    def _avenge(self, fight: Fight, orc: Character, stat: i64, bonus: Tally) -> None:
        bonus.add(self.rule, max(0, orc.modifier(stat)) * self.count(fight, orc))


def _only_damages(ability: Ability) -> bool:
    """One with an attack has its bonus there."""
    return ability.attack is None and ability.nature & DAMAGES != 0


class Dwarf(Provocable):
    def fit(self, sheet: Character, written: set[str]) -> None:
        if "hp" not in written:
            sheet.max_hp += sheet.scores[FORCE]

    def card_discount(self, fight: Fight, caster: Character, suit: i64) -> i64:
        return self.count(fight, caster) if suit == _CLUBS else i64(0)

    def paid(self, fight: Fight, act: Act, ability: Ability) -> None:
        discount = self.card_discount(fight, act.actor, ability.suit)
        if discount:
            self.note(fight, act.actor, discount)


class Goblin(Innate):
    def fit(self, sheet: Character, written: set[str]) -> None:
        sheet.keenness, sheet.most_criticals = 1, 3

    def after_attack(self, fight: Fight, act: Act, hit: bool) -> None:
        if act.has(CRITICAL_HIT):
            self.note(fight, act.actor)


class Goliath(Innate):
    """What it may pair counts as Légère."""

    def fit(self, sheet: Character, written: set[str]) -> None:
        staves = [WEAPONS["quarterstaff"].rule, WEAPONS["staff"].rule]
        for weapon in sheet.weapons:
            if weapon.has(TWO_HANDED):
                weapon.lose(TWO_HANDED)
            if weapon.has(VERSATILE) or weapon.rule in staves:
                weapon.gain(LIGHT)
            if weapon.rule is WEAPONS["longsword"].rule:
                weapon.gain(FINESSE)


class Khajiit(Innate):
    """Its claws, the last of its natural weapons, serve only for their own action."""

    def fit(self, sheet: Character, written: set[str]) -> None:
        claws = [index for index, each in enumerate(sheet.weapons) if each.natural]
        if claws:
            sheet.withheld |= bit(claws[-1])


class FelineDodge(Dodge):
    """Esquiver, as a bonus action."""

    def __init__(self) -> None:
        rule = BOOK.rule("feline_dodge", "Esquive féline", "race_action")
        super().__init__(rule, BONUS, [OWN_TURN])
        self.common_payers = []

    def known_to(self, actor: Character, window: i64) -> bool:
        return find_innate(actor, names.KHAJIIT) is not None

    def payers(self, fight: Fight, actor: Character, moment: Moment, funds: i64) -> i64:
        return funds & bit(BONUS)


class Claws(Strike):
    def __init__(self) -> None:
        super().__init__(BOOK.rule("claw", "Coup de griffes", "race_action"), BONUS, [OWN_TURN])
        self.common_payers = []

    def known_to(self, actor: Character, window: i64) -> bool:
        return find_innate(actor, names.KHAJIIT) is not None

    def weapons(self, fight: Fight, actor: Character) -> i64:
        held = in_hand(fight, actor)
        if having(actor, held, TWO_HANDED):
            return 0
        if count_bits(held) > 1 and not having(actor, held, CATALYST):
            return 0
        for index in range(i64(len(actor.weapons) - 1), -1, -1):
            if actor.weapons[index].natural:
                return bit(index)
        return 0

    def perform(self, fight: Fight, act: Act) -> None:
        fight.log("note", names.KHAJIIT, act.actor)
        super().perform(fight, act)


_START: Final = 0
_STEPS: Final = 1
_CHARGED: Final = 2


class Centaur(Innate):
    """A line is straight while each step takes it farther from where it began."""

    def counters(self) -> list[str]:
        return ["start", "steps", "charged"]

    def fit(self, sheet: Character, written: set[str]) -> None:
        if "speed" not in written:
            sheet.speed = sheet.speed * 3 // 2

    def challenges(self, fight: Fight, check: Check) -> None:
        check.advantage.add(self.rule, 1 if check.rule is SHOVE.rule else 0)

    def renewed(self, fight: Fight, creature: Character) -> None:
        self.put(fight, creature, _STEPS, 0)

    def moved(self, fight: Fight, mover: Character, came_from: i64, forced: bool) -> None:
        here, steps = fight.cell(mover), self.get(fight, mover, _STEPS) + 1
        if forced or _apart(fight, came_from, here) != 1:
            steps = 0
        elif steps == 1 or _apart(fight, self.get(fight, mover, _START), here) < steps:
            steps = 1
            self.put(fight, mover, _START, came_from)
        self.put(fight, mover, _STEPS, steps)
        if steps >= _CHARGE:
            self.put(fight, mover, _CHARGED, 1)

    def attack_advantage(self, fight: Fight, act: Act, advantage: Tally) -> None:
        advantage.add(self.rule, self.get(fight, act.actor, _CHARGED))

    def ability_roll(self, fight: Fight, roll: AbilityRoll) -> None:
        if roll.ability.nature & HARMONISED:
            roll.advantage.add(self.rule, self.get(fight, roll.user, _CHARGED))

    def attack_spent(self, fight: Fight, act: Act) -> None:
        self._rein_in(fight, act.actor)

    def cast_done(self, fight: Fight, act: Act, ability: Ability) -> None:
        if ability.nature & HARMONISED:
            self._rein_in(fight, act.actor)

    def _rein_in(self, fight: Fight, centaur: Character) -> None:
        self.put(fight, centaur, _CHARGED, 0)
        self.put(fight, centaur, _STEPS, 0)


def _apart(fight: Fight, cell: i64, other: i64) -> i64:
    width = fight.grid.width
    return span(cell % width, cell // width, 1, other % width, other // width, 1)


BOOK.verb(Claws())
BOOK.verb(FelineDodge())
INNATE[names.HALF_ORC] = HalfOrc
INNATE[names.DWARF] = Dwarf
INNATE[names.GOBLIN] = Goblin
INNATE[names.GOLIATH] = Goliath
INNATE[names.KHAJIIT] = Khajiit
INNATE[names.CENTAUR] = Centaur
