"""Features that add an ability's modifier to a spell's damage, and Sorcerous Burst's dice."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ....d20.context import Context
from ....d20.features import FLAG, POWER_TAGS, Tag, Trait, Word
from ....d20.outcomes.applying import Casting
from ....d20.parts import Amount, Power
from ....d20.powers.casting import times_aimed
from ....d20.powers.throws import Throw
from ....d20.powers.using import power_used
from ....d20.round.acts import Act
from ....d20.sheet import CHARISMA, INTELLIGENCE, WISDOM, Sheet
from ....kernel.state.catalog import Rule
from ....kernel.state.common import DONE
from ....kernel.state.fight import Fight
from ....kernel.state.resources import is_marked, mark
from ...book import AFFINITY_OWED, BOOK, DAMAGE_TYPES, EVOCATION_OWED
from ..active import named
from .spells import CLERIC, DRUID, WARLOCK, WIZARD, damage_of, is_cantrip_of, is_of, own_spells

_LANDS: Final = 0.65  # the usual share of a cantrip's rolls


class Potency(Trait):
    """It adds to each roll of the spells that it `favours`."""

    def __init__(self, rule: Rule, ability: i64, most: int = FLAG, names: str = "") -> None:
        super().__init__(rule, most, 0, names)
        self.ability = ability

    def favours(self, power: Power, kind: i64) -> bool:
        return False

    def shape_throw(self, fight: Fight, casting: Casting, throw: Throw) -> None:
        if throw.is_first and not throw.heals and self.favours(casting.power, throw.kind):
            throw.bonus.add(self.rule, casting.user.modifier(self.ability))

    def foresee_throw(self, fight: Fight, casting: Casting, amount: Amount) -> float:
        favoured = self.favours(casting.power, casting.type_of(amount))
        return float(casting.user.modifier(self.ability)) if favoured else 0.0


class OnCantrips(Potency):
    def rate(self, rules: Context, sheet: Sheet, everyone: list[Sheet]) -> None:
        for power in sheet.powers:
            amounts = damage_of(power) if self.favours(power, -1) and power.range > 1 else []
            if amounts:
                each = amounts[0].dice.mean() + float(sheet.modifier(self.ability))
                for rating in sheet.ratings:
                    if _LANDS * each * float(power.count) > rating.ranged:
                        rating.ranged, rating.range = (
                            _LANDS * each * float(power.count),
                            power.range,
                        )


class PotentSpellcasting(OnCantrips):
    def favours(self, power: Power, kind: i64) -> bool:
        return is_cantrip_of(power, CLERIC) or is_cantrip_of(power, DRUID)


class AgonizingBlast(OnCantrips):
    """Its number is that of the cantrips that have it."""

    def equip(self, sheet: Sheet) -> None:
        for power in best_cantrips(sheet)[: self.of(sheet)]:
            power.tags[self.key] = 1

    def favours(self, power: Power, kind: i64) -> bool:
        return self.key in power.tags


def best_cantrips(warlock: Sheet) -> list[Power]:
    """Those that deal damage: any with several beams, then in the sheet's order."""
    found = [
        each for each in own_spells(warlock) if is_cantrip_of(each, WARLOCK) and damage_of(each)
    ]
    return [each for each in found if not each.distinct] + [each for each in found if each.distinct]


class OnOneRoll(Potency):
    """It adds to the first roll of each casting. The mark `owed` says that none has had it."""

    def __init__(self, rule: Rule, ability: i64, owed: i64, names: str = "") -> None:
        super().__init__(rule, ability, FLAG, names)
        self.owed = owed

    def declared(self, fight: Fight, act: Act) -> None:
        power = power_used(fight, act)
        if power is not None and power.is_cast():
            mark(fight, act.actor, self.owed)

    def shape_throw(self, fight: Fight, casting: Casting, throw: Throw) -> None:
        user = casting.user
        if not throw.heals and is_marked(fight, user, self.owed):
            if self.favours(casting.power, throw.kind):
                fight.set(user, DONE, fight.get(user, DONE) & ~self.owed)
                throw.bonus.add(self.rule, user.modifier(self.ability))

    def foresee_throw(self, fight: Fight, casting: Casting, amount: Amount) -> float:
        """Spread over its rays, since a forecast counts the first that many times."""
        power = casting.power
        if not power.is_cast() or casting.act.repeats > 0:
            return 0.0
        rays = (
            1
            if power.distinct or power_used(fight, casting.act) is None
            else times_aimed(casting.act)
        )
        return super().foresee_throw(fight, casting, amount) / float(rays)


class EmpoweredEvocation(OnOneRoll):
    def favours(self, power: Power, kind: i64) -> bool:
        return "evocation" in power.tags and is_of(power, WIZARD)


class ElementalAffinity(OnOneRoll):
    """One for each type, all under one rule."""

    def __init__(self, rule: Rule, kind: int) -> None:
        type_rule = DAMAGE_TYPES[kind]
        names = f"{type_rule.id}_affinity, affinité {type_rule.french.lower()}"
        super().__init__(rule, CHARISMA, AFFINITY_OWED, names)
        self.kind = kind

    def favours(self, power: Power, kind: i64) -> bool:
        return power.spell and kind == self.kind


class BurstingDice(Tag):
    """Each highest face adds a die, up to the tag's number."""

    def rank(self, hook: str) -> int:
        return 1  # after any reroll

    def shape_throw(self, fight: Fight, casting: Casting, throw: Throw) -> None:
        left, place = casting.power.tags.get(self.rule.id, 0), 0
        while left > 0 and place < len(throw.faces):
            sides = throw.sides[place]
            if throw.faces[place] == sides:
                throw.faces.append(int(fight.roll(casting.user, sides, casting.power.rule)))
                throw.sides.append(sides)
                throw.bonus.note(self.rule)
                left -= 1
            place += 1

    def foresee_throw(self, fight: Fight, casting: Casting, amount: Amount) -> float:
        bursts = self.rule.id in casting.power.tags and amount.dice.sides > 1
        return amount.dice.mean() / float(amount.dice.sides - 1) if bursts else 0.0


BOOK.feature(PotentSpellcasting(named("potent_spellcasting", "Incantation puissante"), WISDOM))
BOOK.feature(AgonizingBlast(named("agonizing_blast", "Décharge déchirante"), CHARISMA, 10))
BOOK.feature(
    EmpoweredEvocation(
        named("empowered_evocation", "Évocation renforcée"), INTELLIGENCE, EVOCATION_OWED
    )
)
_AFFINITY: Final = named("elemental_affinity", "Affinité élémentaire")
for _kind in range(len(DAMAGE_TYPES)):
    if DAMAGE_TYPES[_kind].id in ("acid", "cold", "fire", "lightning", "poison"):
        BOOK.feature(ElementalAffinity(_AFFINITY, _kind))
BOOK.feature(
    BurstingDice(
        named("bursting_dice", "Dés explosifs", "power"),
        Word(POWER_TAGS, "bursting_dice, dés explosifs", 20),
    )
)
