"""A hydra's heads: each one bites, and two grow from a stump that nobody sears."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack, attack_roll, in_reach, resolve_attack
from ...d20.attacks.strikes import ATTACKING, Strike
from ...d20.attacks.wounds import Wound
from ...d20.book import ACTION, SWINGS
from ...d20.context import SERIAL_BITS, Context
from ...d20.features import Trait
from ...d20.parts import AS_ACTION, Routine, Swing, Weapon
from ...d20.rolls import Roll, roll_dice
from ...d20.round.acts import Act
from ...d20.round.windows import OWN_TURN
from ...d20.sheet import Sheet
from ...kernel.decisions.options import ROLE_HINDER, Preview, item_of, payer_of
from ...kernel.dice import Dice
from ...kernel.state.bits import bit
from ...kernel.state.common import FREE, REACTIONS, ROUND
from ...kernel.state.effects import UNTIL_REMOVED, detach, find, lay, remove
from ...kernel.state.fight import Effect, Fight
from ..attacks.dying import die, sap
from ..attacks.manoeuvres import SIZE
from ..attacks.sunder import SUNDER_WEAPON
from ..attacks.unarmed import is_light
from ..book import ACID, BOOK, CHARGING, FIRE, ITS_TARGET, NO, SLASHING, Row
from ..conditions import IN_GRAPPLE, effect_kind
from ..rolls import chance_to_win, wins
from ..round.table import openings

SEVER: Final = Row("sever_head", "Trancher une tête", ITS_TARGET)
SEVER.feat = SUNDER_WEAPON.feat
SEAR: Final = Row("sear_stump", "Cautériser un cou", NO)
# Their strengths: the heads that it has; the damage to one; the round in which two more grow.
HEADS: Final = effect_kind("heads", "Têtes")
GASHED: Final = effect_kind("gashed_neck", "Cou entaillé")
STUMP: Final = effect_kind("stump", "Cou tranché")
_SEARING: Final = 5  # fire or acid damage


def heads_of(fight: Fight, hydra: Sheet) -> i64:
    changed = find(fight, hydra, HEADS)
    return _HYDRA.of(hydra) if changed is None else changed.strength


def _note(fight: Fight, effect: Effect, strength: i64) -> None:
    effect.strength = strength
    lay(fight, effect, UNTIL_REMOVED)


def _set_heads(fight: Fight, hydra: Sheet, heads: i64) -> None:
    _note(fight, Effect(HEADS, hydra.index, hydra.index, 0), heads)


def _stumps(fight: Fight, hydra: Sheet) -> list[Effect]:
    return [each for each in fight.effects if each.kind is STUMP and each.holder == hydra.index]


def _sear(fight: Fight, hydra: Sheet, stumps: list[Effect]) -> None:
    for stump in stumps:
        remove(fight, stump)
    if heads_of(fight, hydra) == 0 and not _stumps(fight, hydra) and fight.is_present(hydra):
        die(fight, hydra, SEVER)


def _burns(fight: Fight, own: Sheet, weapon: Weapon) -> bool:
    total: i64 = 0
    for amount in weapon.damage:
        if amount.damage_type == FIRE or amount.damage_type == ACID:
            total += roll_dice(fight, own, weapon.rule, amount.dice)
    return total >= _SEARING


class Hydra(Trait):
    """Its first attack is its bite. All its heads strike in a standard action, or in a charge."""

    def equip(self, sheet: Sheet) -> None:
        """The routine has room for all the heads that it could grow."""
        sheet.routines = [Routine(AS_ACTION, [Swing([0], []) for _ in range(2 * self.of(sheet))])]

    def rate(self, rules: Context, sheet: Sheet, everyone: list[Sheet]) -> None:
        for rating in sheet.ratings:
            rating.melee, rating.after_moving = rating.melee / 2.0, 1.0

    def refresh(self, fight: Fight, creature: Sheet) -> None:
        """One attack of opportunity for each head."""
        fight.set(creature, REACTIONS, heads_of(fight, creature))

    def rank(self, hook: str) -> int:
        return 1 if hook == "refresh" else 0

    def may_wield(self, fight: Fight, attacker: Sheet, weapon: Weapon, opportunity: bool) -> bool:
        return heads_of(fight, attacker) > 0

    def declared(self, fight: Fight, act: Act) -> None:
        if act.action(fight).rule is ATTACKING and payer_of(act.option) != FREE:
            self._bare_teeth(fight, act.actor)

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        if attack.styles & CHARGING:
            self._bare_teeth(fight, attack.attacker)

    def _bare_teeth(self, fight: Fight, hydra: Sheet) -> None:
        heads = heads_of(fight, hydra)
        fight.log("note", self.rule, hydra, None, heads)
        fight.set(hydra, SWINGS, bit(max(0, heads - 1)) - 1)

    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        for stump in _stumps(fight, creature):
            if stump.strength <= fight.numbers[ROUND]:
                remove(fight, stump)
                _set_heads(
                    fight, creature, min(heads_of(fight, creature) + 2, 2 * self.of(creature))
                )

    def after_wound(self, fight: Fight, wound: Wound) -> None:
        """Fire or acid that needs no attack roll is an area's, and reaches every stump."""
        burnt: i64 = 0
        for harm in wound.harms if wound.attack is None else []:
            burnt += harm.amount() if harm.damage_type == FIRE or harm.damage_type == ACID else 0
        if burnt >= _SEARING:
            _sear(fight, wound.target, _stumps(fight, wound.target))


class AtANeck(Strike):
    def __init__(self, rule: Row) -> None:
        super().__init__(rule, ACTION, [OWN_TURN])
        self.role, self.common_payers = ROLE_HINDER, []
        self.blocked_by |= IN_GRAPPLE

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        return _HYDRA.of(other) > 0 and super().can_target(fight, act, other)


class Sever(AtANeck):
    """A sunder attempt, with a slashing weapon. A head has its share of the hit points."""

    def allows(self, fight: Fight, act: Act, index: i64, target: Sheet) -> bool:
        weapon = act.actor.weapons[index]
        kinds = [amount.damage_type for amount in weapon.damage[:1]] + weapon.other_types
        if SLASHING not in kinds or not in_reach(weapon, fight.distance(act.actor, target)):
            return False
        return heads_of(fight, target) > 0 and super().allows(fight, act, index, target)

    def _rolls(self, fight: Fight, own: Sheet, weapon: Weapon, hydra: Sheet) -> tuple[Roll, Roll]:
        blow = SEVER.add_mastery(attack_roll(fight, Attack(fight, own, hydra, weapon)))
        blow.add(SEVER, 4 if "two_handed" in weapon.tags else -4 if is_light(weapon) else 0)
        parry = attack_roll(fight, Attack(fight, hydra, own, hydra.weapons[0]))
        blow.rule = parry.rule = SEVER
        parry.add(SIZE, 4 * max(0, hydra.category - own.category))
        return blow, parry

    def perform(self, fight: Fight, act: Act) -> None:
        own, hydra = act.actor, act.target(fight)
        weapon, toughness = own.weapons[item_of(act.option)], hydra.max_hp // _HYDRA.of(hydra)
        blow, parry = self._rolls(fight, own, weapon, hydra)
        if not wins(fight, blow, parry):
            return
        gash = find(fight, hydra, GASHED)
        depth = roll_dice(fight, own, weapon.rule, weapon.damage[0].dice)
        depth += i64(0) if gash is None else gash.strength
        if depth < toughness:
            _note(fight, Effect(GASHED, hydra.index, own.index, 0), depth)
            return
        detach(fight, hydra, GASHED)
        _set_heads(fight, hydra, heads_of(fight, hydra) - 1)
        if _burns(fight, own, weapon):
            _sear(fight, hydra, [])
        else:
            last = max([each.value >> SERIAL_BITS for each in _stumps(fight, hydra)] + [0])
            due = fight.numbers[ROUND] + roll_dice(fight, hydra, STUMP.rule, Dice(1, 4))
            _note(fight, Effect(STUMP, hydra.index, own.index, (last + 1) << SERIAL_BITS), due)
        sap(fight, own, hydra, toughness // 2, SEVER)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        """Without fire, a head is gone for two rounds and then there is one more."""
        own, hydra = act.actor, act.target(fight)
        toughness = float(hydra.max_hp // _HYDRA.of(hydra))
        preview.provoked = openings(fight, act)
        for index in range(i64(len(own.weapons))):
            if item_of(act.option) in (-1, index) and self.allows(fight, act, index, hydra):
                weapon = own.weapons[index]
                blow, parry = self._rolls(fight, own, weapon, hydra)
                severs = chance_to_win(blow.bonus.total - parry.bonus.total)
                severs *= min(1.0, weapon.damage[0].dice.mean() / max(1.0, toughness))
                rounds = 4.0 if _heat(weapon) >= 3.0 else 0.0
                if severs * toughness / 2.0 > preview.damage:
                    preview.chance, preview.damage = severs, severs * toughness / 2.0
                    preview.control = severs * rounds / float(_HYDRA.of(hydra))


def _heat(weapon: Weapon) -> float:
    return sum(
        [each.dice.mean() for each in weapon.damage if each.damage_type in (FIRE, ACID)], 0.0
    )


class Sear(AtANeck):
    """A touch with a weapon that deals fire or acid."""

    def allows(self, fight: Fight, act: Act, index: i64, target: Sheet) -> bool:
        hot = _heat(act.actor.weapons[index]) > 0.0 and len(_stumps(fight, target)) > 0
        return hot and super().allows(fight, act, index, target)

    def perform(self, fight: Fight, act: Act) -> None:
        own, hydra = act.actor, act.target(fight)
        weapon = own.weapons[item_of(act.option)]
        brand = Weapon(weapon.name, weapon.to_hit, [])
        brand.tags, brand.reach, brand.range = {"touch": 1}, weapon.reach, weapon.range
        touch = Attack(fight, own, hydra, brand)
        resolve_attack(fight, touch)
        if touch.hit and _burns(fight, own, weapon):
            _sear(fight, hydra, _stumps(fight, hydra)[:1])

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        own, hydra = act.actor, act.target(fight)
        for index in range(i64(len(own.weapons))):
            if item_of(act.option) in (-1, index) and self.allows(fight, act, index, hydra):
                sears = max(0.0, min(0.9, (_heat(own.weapons[index]) - 2.0) / 5.0))
                preview.control = max(preview.control, sears * 6.0 / float(_HYDRA.of(hydra)))


_HYDRA: Final = BOOK.feature(Hydra(BOOK.rule("hydra", "Hydre", "feature"), 24, 1))
BOOK.verb(Sever(SEVER))
BOOK.verb(Sear(SEAR))
