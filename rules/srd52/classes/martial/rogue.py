"""The rogue, by level."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ....d20.attacks.attack import Attack, advantage_of
from ....d20.book import BONUS, HAS_MOVED, REACTION
from ....d20.features import Trait
from ....d20.lasting import inflict
from ....d20.modifiers import ATTACK_ROLL, Modifier
from ....d20.parts import Amount
from ....d20.rolls import Sum
from ....d20.round.acts import Act
from ....d20.round.windows import ATTACK_HITS, OWN_TURN, Moment
from ....d20.saves import Evasion
from ....d20.sheet import DEXTERITY, Sheet
from ....d20.space.speeds import hovers
from ....kernel.decisions.options import ROLE_ATTACK, ROLE_DEFEND, ROLE_SUPPORT, Preview
from ....kernel.dice import Dice
from ....kernel.state.catalog import Rule
from ....kernel.state.common import ACTIONS, ALTITUDE, BENEFICIAL, DONE, FREE
from ....kernel.state.effects import detach
from ....kernel.state.fight import Fight
from ....kernel.state.resources import is_marked, mark
from ...attacks.roll import has_ally_beside
from ...book import BOOK, ROOTED, this_turn
from ...conditions.kinds import UntilItAttacks, state
from ...round.actions import DASH, DISENGAGE
from ...round.sight import HIDE, sees
from ..active import Active, has_foe_in_range, named
from .common import attack_of


class SneakAttack(Active):
    """Its number is that of its dice."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule, FREE, ATTACK_HITS, ROLE_ATTACK, 40)
        self.last_turn = BOOK.creature_field("sneak_attack_turn")

    def equip(self, sheet: Sheet) -> None:
        sheet.extra_d6 += self.of(sheet)

    def masteries(self, level: int, is_character: bool) -> int:
        return 2 if is_character else 0

    def heeds(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        attack = moment.attack
        return attack is not None and attack.attacker is actor and self._applies(fight, attack)

    def perform(self, fight: Fight, act: Act) -> None:
        fight.set(act.actor, self.last_turn, this_turn(fight))
        attack_of(act).add(self.rule, self._dice(act.actor))

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        mean = self._dice(act.actor).dice.mean()
        preview.damage = mean * (2.0 if attack_of(act).critical else 1.0)
        preview.affect(attack_of(act).target.index, False)

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        """A forecast, in which nothing is rolled yet, counts on its being taken."""
        if attack.roll is None and self._applies(fight, attack):
            attack.add(self.rule, self._dice(attack.attacker))

    def _dice(self, rogue: Sheet) -> Amount:
        return Amount(Dice(self.of(rogue), 6))

    def _applies(self, fight: Fight, attack: Attack) -> bool:
        rogue, weapon = attack.attacker, attack.weapon
        if fight.get(rogue, self.last_turn) == this_turn(fight):
            return False
        if weapon.spell or not weapon.damage or (weapon.reach > 0 and "finesse" not in weapon.tags):
            return False
        advantage = advantage_of(fight, attack)
        return advantage > 0 or (advantage == 0 and has_ally_beside(fight, rogue, attack.target))


SNEAK_ATTACK: Final = BOOK.feature(SneakAttack(named("sneak_attack", "Attaque sournoise")))


class CunningAction(Trait):
    def hastens(self, action: Rule) -> bool:
        return action is DASH.rule or action is DISENGAGE.rule or action is HIDE


BOOK.feature(CunningAction(named("cunning_action", "Ruse", "bonus_action")))


class SteadyAim(Active):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule, BONUS, OWN_TURN, ROLE_SUPPORT)
        self.aiming = state("aiming", "En joue", BENEFICIAL, [Modifier(ATTACK_ROLL, advantage=1)])
        BOOK.feature(UntilItAttacks(self.aiming))

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return not is_marked(fight, actor, HAS_MOVED)

    def perform(self, fight: Fight, act: Act) -> None:
        mark(fight, act.actor, ROOTED)
        inflict(fight, self.aiming, act.actor, act.actor)

    def shape_speed(self, fight: Fight, mover: Sheet, cells: i64) -> i64:
        return i64(0) if is_marked(fight, mover, ROOTED) else cells

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        fight.set(creature, DONE, fight.get(creature, DONE) & ~ROOTED)
        detach(fight, creature, self.aiming)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        if fight.get(act.actor, ALTITUDE) > 0 and not hovers(fight, act.actor):
            return  # at Speed 0 it would fall
        if fight.get(act.actor, ACTIONS) > 0 and has_foe_in_range(fight, act.actor):
            preview.boost = 0.35


BOOK.feature(SteadyAim(named("steady_aim", "Visée appliquée", "bonus_action")))


class UncannyDodge(Active):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule, REACTION, ATTACK_HITS, ROLE_DEFEND)

    def heeds(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        attack = moment.attack
        return attack is not None and attack.target is actor and sees(fight, actor, attack.attacker)

    def perform(self, fight: Fight, act: Act) -> None:
        attack_of(act).halved = True

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        attack = attack_of(act)
        mean = sum([amount.dice.mean() for amount in attack.weapon.damage])
        preview.healing = mean if attack.critical else mean / 2.0


BOOK.feature(UncannyDodge(named("uncanny_dodge", "Esquive instinctive", "reaction")))


BOOK.feature(Evasion(named("evasion", "Esquive totale"), DEXTERITY, True))
