"""Parade and armour: what stands between an attack's damage and its target [6-7, 16-17]."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64, mypyc_attr

from ...kernel.decisions.options import (
    DETAIL,
    ROLE_DEFEND,
    Menu,
    Preview,
    Question,
    item_of,
    with_item,
)
from ...kernel.state.bits import has_bit, nth_bit
from ...kernel.state.catalog import Rule
from ...kernel.state.common import BENEFICIAL
from ...kernel.state.effects import UNTIL_REMOVED, attach
from ...kernel.state.events import Event, Tally
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..attacks.arms import can_grip_two_handed, having, in_hand
from ..attacks.attack_roll import Opening, is_melee, weapon_of
from ..attacks.damage_types import DAMAGE_TYPES, PSYCHIC
from ..attacks.weapons import COUNTERING
from ..attacks.wounds import Harm, absorb, total
from ..book import BOOK
from ..characters.character import Character
from ..characters.stats import AGILITY, FORCE, STATS
from ..conditions.kinds import CANNOT_ACT, NO_DEFENCES
from ..context import context, ruled
from ..round.actions import Response, Stage
from ..round.acts import COUNTERED, IN_AREA, INTERCEPTED, PARRIED, Act
from ..round.declaration import announce, answer
from ..round.windows import BLOW_LANDS, Moment

PARRY: Final = BOOK.rule("parry", "Parade", "reaction", 6)
DEFLECTION: Final = BOOK.rule("deflection", "Déflexion", "armour", 17)
ARMOUR: Final = BOOK.rule("armour", "Armure", "armour", 16)
BREASTPLATE: Final = BOOK.rule("breastplate", "Plastron", "armour", 17)
FEINT: Final = Opening("feint", "Feinte", 7, BENEFICIAL).kind


def parrying_weapons(fight: Fight, defender: Character) -> i64:
    """Neither ranged weapons nor bare hands parry."""
    if fight.has_trait(defender, NO_DEFENCES | CANNOT_ACT):
        return 0
    unfit = defender.ranged_weapons & ~defender.parries_with
    return (in_hand(fight, defender) | defender.natural_weapons) & ~unfit


def parrying_die(fight: Fight, defender: Character, index: i64) -> i64:
    weapon = defender.weapons[index]
    return weapon.two_handed_sides if can_grip_two_handed(fight, defender, index) else weapon.sides


def weapon_value(fight: Fight, defender: Character, index: i64) -> Tally:
    weapon, value = defender.weapons[index], Tally(fight.recording)
    for feature in defender.on.parry_with.always:
        if feature.parry_with(fight, defender, index, value):
            return value
    for feature in weapon.on.parry_with.always:
        if feature.parry_with(fight, defender, index, value):
            return value
    value.add(weapon.rule, parrying_die(fight, defender, index) // ruled(fight).parry_divisor)
    value.add(STATS[AGILITY], defender.modifier(AGILITY))
    return value


def parry_against(fight: Fight, attack: Act, index: i64) -> Tally:
    defender = attack.target(fight)
    value = weapon_value(fight, defender, index)
    value.add(DEFLECTION, defender.deflection)
    for feature in defender.on.parry.now(fight, defender):
        feature.parry(fight, attack, value)
    piercing = weapon_of(attack).piercing
    if piercing is not None and value.total > 0:
        value.add(piercing, value.total // 2 - value.total)
    return value


def parade(fight: Fight, attack: Act, wound: list[Harm]) -> None:
    """Declared after the damage roll, and applied before armour."""
    attacker, defender = attack.actor, attack.target(fight)
    parriable: i64 = 0
    for harm in wound:
        if harm.damage_type == PSYCHIC:
            harm.changes.note(DAMAGE_TYPES[PSYCHIC])
        else:
            parriable += harm.amount()
    if parriable == 0 or attack.has(IN_AREA) or not fight.is_standing(defender):
        return
    index = _parrying_with(fight, attack, parriable)
    if index < 0:
        return

    weapon, value = defender.weapons[index], parry_against(fight, attack, index)
    attack.flags |= PARRIED
    if fight.recording:
        for feature in weapon.on.parried.always:
            value.note(feature.rule)
        event = Event("parry", PARRY.id, defender.name, attacker.name, int(max(0, value.total)))
        fight.record(event._replace(detail=weapon.name, modifiers=value.parts()))
    absorb(wound, PARRY, value.total, PSYCHIC)
    if is_melee(attack):
        for feature in weapon.on.parried.always:
            feature.parried(fight, attack)
    if total(wound) == 0:
        feint(fight, defender, attacker)
        if is_melee(attack):
            for feature in weapon.on.foiled.always:
                feature.foiled(fight, attack)


def _parrying_with(fight: Fight, attack: Act, damage: i64) -> i64:
    """Contre d'Estoc has paid for its Parade, and Bastion with a shield brings one."""
    defender = attack.target(fight)
    weapons = parrying_weapons(fight, defender)
    if attack.has(COUNTERED):
        return nth_bit(having(defender, weapons, COUNTERING))
    if attack.has(INTERCEPTED) and weapons & defender.shields:
        return nth_bit(weapons & defender.shields)
    moment = Moment(BLOW_LANDS, attack)
    moment.amount = damage
    if not answer(fight, defender, moment):
        for ally in context(fight).coordinators:
            if moment.result < 0 and ally is not defender:
                answer(fight, ally, moment)
    return moment.result


def feint(fight: Fight, defender: Character, attacker: Character) -> None:
    """An attack that comes to nothing gives its target advantage on the attacker [7]."""
    if fight.is_standing(defender):
        attach(fight, FEINT, defender, defender, UNTIL_REMOVED, attacker.index)


def armour_value(fight: Fight, defender: Character) -> Tally:
    value = Tally(fight.recording)
    if fight.has_trait(defender, NO_DEFENCES):
        return value
    value.add(BREASTPLATE, max(0, min(defender.breastplate, defender.modifier(FORCE))))
    value.add(ARMOUR, defender.natural_armour)
    shields = defender.shields and defender.shields & in_hand(fight, defender)
    if shields:
        shield = defender.weapons[nth_bit(shields)]
        value.add(cast(Rule, shield.shield), shield.armour)
    return value


def armour_against(fight: Fight, attack: Act) -> i64:
    if weapon_of(attack).piercing is not None:
        return 0
    defender = attack.target(fight)
    value = armour_value(fight, defender)
    for feature in defender.on.armour.now(fight, defender):
        feature.armour(fight, attack, value)
    return value.total


def armour(fight: Fight, attack: Act, wound: list[Harm]) -> None:
    """Never more than half of the damage."""
    absorbed = min(armour_against(fight, attack), total(wound) // 2)
    if fight.recording:
        piercing, defender = weapon_of(attack).piercing, attack.target(fight)
        if piercing is not None and armour_value(fight, defender).total > 0:
            wound[0].changes.note(piercing)
        if absorbed > 0 and min(defender.breastplate, defender.modifier(FORCE)) > 0:
            wound[0].changes.note(BREASTPLATE)
    absorb(wound, ARMOUR, absorbed, -1)


@mypyc_attr(acyclic=True)
class Parrying(Stage):
    def __init__(self, act: Act, action: Parry, moment: Moment) -> None:
        super().__init__(DETAIL, act, action)
        self.attack = moment.act
        self.amount = moment.amount

    def list_options(self, fight: Fight, actor: Creature, menu: Menu) -> None:
        for index in range(i64(len(self.act.actor.weapons))):
            if _is_worth_parrying(fight, self.attack, index):
                menu.add(with_item(self.act.option, index))


def _is_worth_parrying(fight: Fight, attack: Act, index: i64) -> bool:
    defender = attack.target(fight)
    if not has_bit(parrying_weapons(fight, defender), index):
        return False
    if is_melee(attack) and len(defender.weapons[index].on.parried.always) > 0:
        return True
    return parry_against(fight, attack, index).total > 0


class Parry(Response):
    def known_to(self, actor: Character, window: i64) -> bool:
        return True

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        if moment.target != actor.index:
            return False
        for index in range(i64(len(actor.weapons))):
            if _is_worth_parrying(fight, moment.act, index):
                return True
        return False

    def take(self, fight: Fight, act: Act, moment: Moment) -> None:
        act.option = fight.ask(act.actor, Parrying(act, self, moment))
        announce(fight, act)
        moment.result = item_of(act.option)

    def item_name(self, actor: Creature, question: Question, option: i64) -> str:
        assert isinstance(actor, Character)
        return actor.weapons[item_of(option)].name if item_of(option) >= 0 else ""

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        attack = question.attack if isinstance(question, Parrying) else None
        if isinstance(question, Moment):
            attack = question.act
        assert attack is not None
        best: i64 = 0
        weapons, chosen = parrying_weapons(fight, act.actor), item_of(act.option)
        for index in range(i64(len(act.actor.weapons))):
            if has_bit(weapons, index) and (chosen < 0 or chosen == index):
                best = max(best, parry_against(fight, attack, index).total)
        preview.healing, preview.incoming = (
            float(min(best, question.amount)),
            float(question.amount),
        )


BOOK.verb(Parry(PARRY, [BLOW_LANDS], ROLE_DEFEND))
