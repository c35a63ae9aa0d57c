"""The fighter's and the rogue's features. A sheet has one through the trait of the same name."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack, attack_roll, roll_amount
from ...d20.attacks.wounds import heal
from ...d20.book import BONUS, HAS_MOVED, REACTION, SWINGS
from ...d20.conditions import CANNOT_ACT
from ...d20.context import context
from ...d20.lasting import inflict
from ...d20.outcomes.applying import GRANTED
from ...d20.outcomes.save import Save
from ...d20.parts import Amount
from ...d20.rolls import BASE_BONUS, Roll, roll_dice
from ...d20.round.actions import Action
from ...d20.round.acts import NEGATED, Act
from ...d20.round.windows import ATTACK_HITS, FAILED_SAVE, OWN_TURN, Moment
from ...d20.sheet import DEXTERITY, Sheet, sheets
from ...d20.space.movement import offer_walk
from ...d20.space.senses import is_foe
from ...kernel.decisions.options import (
    ROLE_ATTACK,
    ROLE_DEFEND,
    ROLE_RECOVER,
    ROLE_SUPPORT,
    ROLE_VARIES,
    Preview,
)
from ...kernel.dice import Dice
from ...kernel.state.catalog import Rule
from ...kernel.state.common import ACTIONS, FREE, HP
from ...kernel.state.events import Event
from ...kernel.state.fight import Fight
from ...kernel.state.resources import is_marked, mark
from ..attacks.properties import dice_as_held, is_swung_in_both_hands
from ..attacks.roll import has_ally_beside
from ..book import BOOK, ROOTED, SURGED, this_turn
from ..conditions.dying import maximum
from ..conditions.kinds import AIMING
from ..round.sight import sees

SNEAK_ATTACK: Final = BOOK.rule("sneak_attack", "Attaque sournoise", "feature")
EVASION: Final = BOOK.rule("evasion", "Esquive totale", "feature")
TACTICAL_SHIFT: Final = BOOK.rule("tactical_shift", "Décalage tactique", "feature")
GREAT_WEAPONS: Final = BOOK.rule("great_weapon_fighting", "Armes à deux mains", "feature")
SAVAGE_ATTACKER: Final = BOOK.rule("savage_attacker", "Sauvagerie martiale", "feature")
ADVANTAGE_DAMAGE: Final = BOOK.rule("advantage_damage", "Dégâts avec Avantage", "trait")

# The last turn in which it used each.
SNEAKED: Final = BOOK.creature_field("sneak_attack_turn")
SAVAGED: Final = BOOK.creature_field("savage_attacker_turn")

_GREAT_WEAPON_FLOOR: Final = 3
_LOWEST_FACE: Final = "lowest_face"
_REROLLS: Final = "rerolls_up_to"


class Feature(Action):
    def __init__(self, rule: Rule, cost: i64, window: int, role: i64) -> None:
        super().__init__(rule, cost, [window], role)

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return actor.trait(self.rule.id) > 0


class Limited(Feature):
    """Its uses are counted in a field of its own."""

    def __init__(self, rule: Rule, cost: i64, window: int, role: i64) -> None:
        super().__init__(rule, cost, window, role)
        self.used = BOOK.creature_field(f"{rule.id}_used")

    def has_uses(self, fight: Fight, actor: Sheet) -> bool:
        return fight.get(actor, self.used) < actor.trait(self.rule.id)

    def spend(self, fight: Fight, act: Act) -> None:
        super().spend(fight, act)
        fight.add(act.actor, self.used, 1)


class SecondWind(Limited):
    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return self.has_uses(fight, actor) and fight.get(actor, HP) < maximum(fight, actor)

    def perform(self, fight: Fight, act: Act) -> None:
        actor = act.actor
        heal(fight, actor, actor, roll_dice(fight, actor, self.rule, Dice(1, 10, actor.level)))
        if actor.trait(TACTICAL_SHIFT.id):
            fight.log("note", TACTICAL_SHIFT, actor)
            offer_walk(fight, actor, context(fight).speed(fight, actor) // 2, False)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        actor = act.actor
        lost, mean = maximum(fight, actor) - fight.get(actor, HP), Dice(1, 10, actor.level).mean()
        preview.role = ROLE_RECOVER if float(lost) >= mean else ROLE_SUPPORT
        preview.healing = min(float(lost), mean)
        preview.affect(actor.index, True)
        preview.cost = 1.0 / float(actor.trait(self.rule.id))


class ActionSurge(Limited):
    """Offered once the turn's own action is used up."""

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        idle = fight.get(actor, ACTIONS) == 0 and not is_marked(fight, actor, SURGED)
        return idle and self.has_uses(fight, actor)

    def perform(self, fight: Fight, act: Act) -> None:
        mark(fight, act.actor, SURGED)
        fight.add(act.actor, ACTIONS, 1)
        fight.log("note", GRANTED, act.actor, None, 1, "action")

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        actor = act.actor
        preview.role, preview.cost = ROLE_SUPPORT, 1.0 / float(actor.trait(self.rule.id))
        if not fight.get(actor, SWINGS) and _has_foe_in_range(fight, actor):
            preview.role, preview.boost = ROLE_RECOVER, 1.0


class Indomitable(Limited):
    """Its trait is the bonus to the new roll."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule, FREE, FAILED_SAVE, ROLE_DEFEND)
        self.blocked_by = 0

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        uses = 3 if actor.level >= 17 else 2 if actor.level >= 13 else 1
        failed = moment.roll
        return (
            failed is not None
            and failed.roller is actor
            and not failed.doomed
            and fight.get(actor, self.used) < uses
        )

    def perform(self, fight: Fight, act: Act) -> None:
        moment = act.answers
        if moment is not None and moment.roll is not None:
            if self._reroll(fight, moment.roll).meets(fight, moment.amount):
                moment.act.flags |= NEGATED

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        moment, preview.cost = act.answers, 1.0
        if moment is not None and moment.roll is not None:
            preview.chance = self._reroll(fight, moment.roll).chance(moment.amount)
            preview.boost = 0.8 * preview.chance

    def _reroll(self, fight: Fight, failed: Roll) -> Roll:
        roll = Roll(fight, failed.roller, failed.rule, 0)
        roll.bonus.merge(failed.bonus)
        roll.edge.merge(failed.edge)
        roll.favoured, roll.hindered = failed.favoured, failed.hindered
        roll.add(self.rule, failed.roller.trait(self.rule.id))
        return roll


def _attack_of(act: Act) -> Attack:
    attack = None if act.answers is None else act.answers.attack
    assert attack is not None
    return attack


class SneakAttack(Feature):
    def heeds(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        attack = moment.attack
        return attack is not None and attack.attacker is actor and _may_sneak(fight, attack)

    def perform(self, fight: Fight, act: Act) -> None:
        fight.set(act.actor, SNEAKED, this_turn(fight))
        _attack_of(act).add(SNEAK_ATTACK, _sneak_dice(act.actor))

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        mean = _sneak_dice(act.actor).dice.mean()
        preview.damage = mean * (2.0 if _attack_of(act).critical else 1.0)
        preview.affect(_attack_of(act).target.index, False)


def _sneak_dice(rogue: Sheet) -> Amount:
    return Amount(Dice(rogue.trait(SNEAK_ATTACK.id), 6))


def _may_sneak(fight: Fight, attack: Attack) -> bool:
    rogue, weapon = attack.attacker, attack.weapon
    if fight.get(rogue, SNEAKED) == this_turn(fight) or weapon.spell or not weapon.damage:
        return False
    if weapon.reach > 0 and "finesse" not in weapon.tags:
        return False
    advantage = advantage_of(fight, attack)
    return advantage > 0 or (advantage == 0 and has_ally_beside(fight, rogue, attack.target))


def advantage_of(fight: Fight, attack: Attack) -> i64:
    roll = attack.roll
    return (attack_roll(fight, attack) if roll is None else roll).advantage()


def add_bonus_dice(fight: Fight, attack: Attack) -> None:
    """A forecast, in which nothing is rolled yet, counts on Sneak Attack being taken."""
    attacker = attack.attacker
    if attack.roll is None and attacker.trait(SNEAK_ATTACK.id) and _may_sneak(fight, attack):
        attack.add(SNEAK_ATTACK, _sneak_dice(attacker))
    sides = attacker.trait(ADVANTAGE_DAMAGE.id)
    if sides and not attack.weapon.unarmed and advantage_of(fight, attack) > 0:
        attack.add(ADVANTAGE_DAMAGE, Amount(Dice(1, sides)))


class UncannyDodge(Feature):
    def heeds(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        attack = moment.attack
        return attack is not None and attack.target is actor and sees(fight, actor, attack.attacker)

    def perform(self, fight: Fight, act: Act) -> None:
        _attack_of(act).halved = True

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        attack = _attack_of(act)
        mean = sum([amount.dice.mean() for amount in attack.weapon.damage])
        preview.healing = mean if attack.critical else mean / 2.0


class SteadyAim(Feature):
    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return not is_marked(fight, actor, HAS_MOVED)

    def perform(self, fight: Fight, act: Act) -> None:
        mark(fight, act.actor, ROOTED)
        inflict(fight, AIMING, act.actor, act.actor)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        actor = act.actor
        if fight.get(actor, ACTIONS) > 0 and _has_foe_in_range(fight, actor):
            preview.boost = 0.35


def _has_foe_in_range(fight: Fight, actor: Sheet) -> bool:
    reach = fight.rules.striking_range(fight, actor)
    for other in sheets(fight):
        if is_foe(fight, actor, other) and fight.is_standing(other):
            if fight.within(actor, other, reach):
                return True
    return False


def evades(fight: Fight, target: Sheet, save: Save) -> bool:
    return (
        save.half
        and save.save == DEXTERITY
        and target.trait(EVASION.id) != 0
        and not fight.has_trait(target, CANNOT_ACT)
    )


def roll_weapon_dice(fight: Fight, attack: Attack, amount: Amount, times: tuple[i64, i64]) -> i64:
    """Savage Attacker goes to the turn's first hit, and keeps the better roll."""
    attacker, weapon = attack.attacker, attack.weapon
    if weapon.spell or amount.dice.count <= 0 or amount is not weapon.damage[0]:
        return roll_amount(fight, attacker, weapon.rule, amount, attack.levels, times)
    dice = dice_as_held(fight, attack, amount)
    total = _roll_once(fight, attack, dice, times[0])
    if attacker.trait(SAVAGE_ATTACKER.id) and fight.get(attacker, SAVAGED) != this_turn(fight):
        fight.set(attacker, SAVAGED, this_turn(fight))
        total = max(total, _roll_once(fight, attack, dice, times[0]))
        fight.log("note", SAVAGE_ATTACKER, attacker, None, total)
    return total


def _face(fight: Fight, attack: Attack, sides: i64) -> int:
    """One of a weapon's dice, as its tags alter it."""
    weapon = attack.weapon
    face = int(fight.roll(attack.attacker, sides, weapon.rule))
    if face <= weapon.tags.get(_REROLLS, 0):
        face = int(fight.roll(attack.attacker, sides, weapon.rule))
    return max(face, int(weapon.tags.get(_LOWEST_FACE, 0)))


def _roll_once(fight: Fight, attack: Attack, dice: Dice, times: i64) -> i64:
    attacker, weapon = attack.attacker, attack.weapon
    is_great = attacker.trait(GREAT_WEAPONS.id) != 0 and is_swung_in_both_hands(fight, attack)
    if not (is_great or _LOWEST_FACE in weapon.tags or _REROLLS in weapon.tags):
        return roll_dice(fight, attacker, weapon.rule, dice, times)
    faces = [_face(fight, attack, dice.sides) for _ in range(dice.count * times)]
    kept = sum(faces)
    raised = sum([max(face, _GREAT_WEAPON_FLOOR) for face in faces]) - kept if is_great else 0
    bonus: int = dice.bonus
    if fight.recording:
        parts: tuple[tuple[str, int], ...] = ((BASE_BONUS.id, bonus),)
        if is_great:
            parts = (parts[0], (GREAT_WEAPONS.id, raised))
        event = Event("roll", weapon.rule.id, attacker.name, amount=kept + raised + bonus)
        fight.record(
            event._replace(dice=tuple(faces), sides=int(dice.sides), kept=kept, modifiers=parts)
        )
    return kept + raised + bonus


def _bonus_action(id: str, french: str) -> Rule:
    return BOOK.rule(id, french, "bonus_action")


BOOK.verb(SecondWind(_bonus_action("second_wind", "Second souffle"), BONUS, OWN_TURN, ROLE_VARIES))
BOOK.verb(SteadyAim(_bonus_action("steady_aim", "Visée appliquée"), BONUS, OWN_TURN, ROLE_SUPPORT))
BOOK.verb(ActionSurge(BOOK.rule("action_surge", "Fougue", "feature"), FREE, OWN_TURN, ROLE_VARIES))
BOOK.verb(Indomitable(BOOK.rule("indomitable", "Inflexible", "feature")))
BOOK.verb(SneakAttack(SNEAK_ATTACK, FREE, ATTACK_HITS, ROLE_ATTACK))
_UNCANNY_DODGE: Final = BOOK.rule("uncanny_dodge", "Esquive instinctive", "reaction")
BOOK.verb(UncannyDodge(_UNCANNY_DODGE, REACTION, ATTACK_HITS, ROLE_DEFEND))
