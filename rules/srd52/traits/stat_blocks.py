"""The tags by which a stat block qualifies one of its attacks, powers or effects."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.context import context
from ...d20.features import ATTACK_TAGS, DISTANCE, EFFECT_TAGS, POWER_TAGS, Feature, Tag, Word
from ...d20.outcomes.outcome import Outcome, within
from ...d20.parts import Amount, Power, Weapon
from ...d20.powers.casting import power_of
from ...d20.powers.using import Use
from ...d20.rolls import Roll, Sum
from ...d20.round.acts import Act
from ...d20.round.economy import has_uses, movement_left
from ...d20.saves import Inured
from ...d20.sheet import Sheet, sheet_at
from ...kernel.dice import Dice
from ...kernel.state.catalog import EffectKind
from ...kernel.state.common import HP, MOVED, ROUND
from ...kernel.state.effects import remove
from ...kernel.state.fight import Fight
from ..book import BOOK, unlisted
from ..conditions.dying import is_bloodied, maximum
from ..conditions.kinds import (
    ATTACHED,
    CHARMED,
    FRIGHTENED,
    GRAPPLED,
    POISONED,
    POSSESSED,
    has_from,
)
from ..conditions.swallowing import SWALLOWED

_BONDS: Final[dict[str, EffectKind]] = {
    "while_attached": ATTACHED,
    "while_possessed": POSSESSED,
    "while_charmed": CHARMED,
    "while_frightened": FRIGHTENED,
    "while_grappled": GRAPPLED,
    "while_poisoned": POISONED,
    "while_swallowed": SWALLOWED,
}


BOOK.feature(Inured(BOOK))


class Reserved(Tag):
    """An attack that only a power makes, or that is kept for the creature that it holds."""

    def may_strike(self, fight: Fight, attacker: Sheet, weapon: Weapon, target: Sheet) -> bool:
        if "by_power" in weapon.tags:
            return False
        rules = context(fight)
        for grip in fight.effects if "only_its_catch" in weapon.tags else []:
            if grip.kind is GRAPPLED and grip.source == attacker.index:
                laid_by = rules.outcome_of(grip)
                if laid_by is not None and rules.owners[laid_by.serial].name == weapon.name:
                    return grip.holder == target.index
        return True


BOOK.feature(
    Reserved(
        unlisted("reserved"), Word(ATTACK_TAGS, "by_power"), Word(ATTACK_TAGS, "only_its_catch")
    )
)


class OtherDice(Tag):
    """Dice that join the weapon's or take their place, so that a critical hit doubles them."""

    def befalls(self, fight: Fight, user: Sheet, outcome: Outcome, target: Sheet) -> bool:
        return "with_the_hit" not in outcome.tags and "instead" not in outcome.tags

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        for rider in attack.weapon.riders:
            if "with_the_hit" in rider.tags:
                for amount in self._riding(fight, attack, rider):
                    attack.add(context(fight).owners[rider.serial].rule, amount)

    def replace_dice(self, fight: Fight, attack: Attack) -> Dice | None:
        weapon = attack.weapon
        for rider in weapon.riders:
            if "instead" in rider.tags and self._riding(fight, attack, rider):
                return rider.damage()[0].dice
        fewer = weapon.tags.get("bloodied_dice", 0)
        if fewer and is_bloodied(fight, attack.attacker):
            return Dice(fewer, weapon.damage[0].dice.sides, weapon.damage[0].dice.bonus)
        return None

    def _riding(self, fight: Fight, attack: Attack, rider: Outcome) -> list[Amount]:
        requires = rider.requires
        met = requires is None or requires.holds(fight, attack.attacker, attack.target, attack)
        return rider.damage() if met else []


BOOK.feature(
    OtherDice(
        unlisted("other_dice"),
        Word(EFFECT_TAGS, "with_the_hit"),
        Word(EFFECT_TAGS, "instead"),
        Word(ATTACK_TAGS, "bloodied_dice", 100, 1),
    )
)


class EasyPrey(Tag):
    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        tags, attacker, target = attack.weapon.tags, attack.attacker, attack.target
        if (
            ("advantage_if_held" in tags and has_from(fight, target, GRAPPLED, attacker))
            or ("advantage_if_hurt" in tags and fight.get(target, HP) < maximum(fight, target))
            or ("advantage_in_round_1" in tags and fight.numbers[ROUND] == 1)
            or ("advantage_if_bloodied" in tags and is_bloodied(fight, attacker))
        ):
            roll.favour(self.rule, 1)


BOOK.feature(
    EasyPrey(
        BOOK.rule("preying", "Proie facile", "trait", 0, "Easy prey"),
        Word(ATTACK_TAGS, "advantage_if_held"),
        Word(ATTACK_TAGS, "advantage_if_hurt"),
        Word(ATTACK_TAGS, "advantage_in_round_1"),
        Word(ATTACK_TAGS, "advantage_if_bloodied"),
    )
)


class Bonds(Feature):
    """What came with a grapple, a poison, a charm or a fright ends with it."""

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any(not sheet.tags.isdisjoint(_BONDS) for sheet in everyone)

    def words(self) -> list[Word]:
        return [Word(EFFECT_TAGS, tag) for tag in _BONDS]

    def equip(self, sheet: Sheet) -> None:
        for outcome in within([each for power in sheet.powers for each in power.outcomes]):
            for tag, kind in _BONDS.items():
                outcome.hangs_on = kind if tag in outcome.tags else outcome.hangs_on

    def befalls(self, fight: Fight, user: Sheet, outcome: Outcome, target: Sheet) -> bool:
        for tag, kind in _BONDS.items():
            if tag in outcome.tags and not has_from(fight, target, kind, user):
                return False
        return True

    def tidy(self, fight: Fight) -> None:
        rules = context(fight)
        for bond in fight.effects:
            outcome = rules.outcome_of(bond)
            if outcome is not None and outcome.tags and bond.holder >= 0:
                source, caught = sheet_at(fight, bond.source), sheet_at(fight, bond.holder)
                if not self.befalls(fight, source, outcome, caught):
                    remove(fight, bond)


BOOK.feature(Bonds(unlisted("bonds")))


class Group(Tag):
    """Powers of one group wait for whichever of them was used to come back."""

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        group = power.tags.get("group", 0)
        for index in range(i64(len(user.powers) if group else 0)):
            if user.powers[index].tags.get("group", 0) == group and not has_uses(
                fight, user, index
            ):
                return False
        return True


BOOK.feature(Group(unlisted("group"), Word(POWER_TAGS, "group", 1000, 1)))


class Movement(Tag):
    """A power that spends some."""

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        return "movement" not in power.tags or power.tags["movement"] <= movement_left(fight, user)

    def declared(self, fight: Fight, act: Act) -> None:
        if isinstance(act.action(fight), Use):
            fight.add(act.actor, MOVED, power_of(act).tags.get("movement", 0))


BOOK.feature(Movement(unlisted("movement"), Word(POWER_TAGS, "movement", DISTANCE, 1)))
