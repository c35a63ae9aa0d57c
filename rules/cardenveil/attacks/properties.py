"""The weapon properties that change an attack or a Parade [10-16]."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.decisions.options import ROLE_RECOVER, item_of, target_of
from ...kernel.space.lines import centre
from ...kernel.state.bits import bit
from ...kernel.state.common import BENEFICIAL, HARMFUL
from ...kernel.state.effects import ANY, THIS_ROUND, UNTIL_REMOVED, attach, detach, has
from ...kernel.state.events import Tally
from ...kernel.state.fight import Fight
from ..book import BONUS, BOOK, UNLOADED
from ..characters.character import Character
from ..characters.checks import Contest
from ..characters.stats import AGILITY, ATHLETICS, FORCE, SLEIGHT_OF_HAND, STATS
from ..conditions.afflictions import condition, inflict, knock_prone
from ..conditions.forced import PUSHED
from ..conditions.kinds import Lasting
from ..context import ruled, striking
from ..reactions.parade import parrying_die
from ..round.actions import Action
from ..round.acts import IN_AREA, Act
from ..round.windows import OWN_TURN, Moment
from .arms import at_hand, weapon_bonus
from .attack_roll import (
    NOT_NOW,
    OPPORTUNITY,
    WEAPON_BONUS,
    WITH_THE_POINT,
    Opening,
    styled,
    weapon_of,
)
from .damage_types import SLASHING
from .weapons import Property, Weapon

_DANCED: Final = 1 << 2  # the style of Danse offensive
_OVERHANG_HEIGHT: Final = 5


class Finesse(Property):
    """The Agilité modifier again, for each net advantage and each reroll of a critical."""

    def fit(self, weapon: Weapon) -> None:
        weapon.is_agile = True

    def attack_bonus(self, fight: Fight, act: Act, bonus: Tally, advantage: i64) -> None:
        if advantage > 0 and ruled(fight).finesse_advantage_bonus:
            bonus.add(self.rule, advantage * act.actor.modifier(AGILITY))

    def critical_bonus(self, fight: Fight, act: Act, bonus: Tally) -> None:
        bonus.add(self.rule, act.actor.modifier(AGILITY))


FINESSE: Final = Finesse("finesse", "Finesse", 15, "agile")


class Loading(Property):
    def attack_spent(self, fight: Fight, act: Act) -> None:
        fight.set(act.actor, UNLOADED, fight.get(act.actor, UNLOADED) | bit(item_of(act.option)))
        fight.log("note", self.rule, act.actor, None, 0, weapon_of(act).name)


LOADING: Final = Loading("loading", "Recharge", 15)


class Reload(Action):
    def known_to(self, actor: Character, window: i64) -> bool:
        return actor.carries(LOADING)

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        return at_hand(fight, actor) & fight.get(actor, UNLOADED) != 0

    def perform(self, fight: Fight, act: Act) -> None:
        unloaded = fight.get(act.actor, UNLOADED)
        fight.set(act.actor, UNLOADED, unloaded & ~at_hand(fight, act.actor))


BOOK.verb(
    Reload(BOOK.rule("reload", "Recharger", "manoeuvre", 15), BONUS, [OWN_TURN], ROLE_RECOVER)
)


class Bulwark(Property):
    """A shield. A melee attack that it stops whole leaves the attacker À terre."""

    def fit(self, weapon: Weapon) -> None:
        weapon.shield, weapon.armour, weapon.parry = self.rule, 1, 4

    def parry_with(self, fight: Fight, defender: Character, index: i64, value: Tally) -> bool:
        shield = defender.weapons[index]
        value.add(self.rule, shield.parry)
        value.add(WEAPON_BONUS, weapon_bonus(fight, defender, shield))
        value.add(STATS[FORCE], defender.modifier(FORCE))
        return True

    def foiled(self, fight: Fight, act: Act) -> None:
        knock_prone(fight, act.target(fight), act.actor)


BULWARK: Final = Bulwark("bulwark", "Rempart", 12)


class Guard(Property):
    """A better Parade, which gives advantage on the attacker. A blade also has its point."""

    def attack_styles(self, fight: Fight, act: Act, option: i64) -> i64:
        if act.serial >= 0 and striking(fight, act.serial).damage_type >= 0:
            return 0
        return WITH_THE_POINT if act.actor.weapons[item_of(option)].damage_type == SLASHING else 0

    def style_word(self, weapon: Weapon, styles: i64) -> str:
        if weapon.damage_type != SLASHING:
            return ""
        return "piercing" if styles & WITH_THE_POINT else "slashing"

    def parry_with(self, fight: Fight, defender: Character, index: i64, value: Tally) -> bool:
        die, rulings = parrying_die(fight, defender, index), ruled(fight)
        value.add(defender.weapons[index].rule, die // min(2, rulings.parry_divisor))
        force, agility = defender.modifier(FORCE), defender.modifier(AGILITY)
        if force > agility or rulings.garde_sums_modifiers:
            value.add(STATS[FORCE], force)
        if force <= agility or rulings.garde_sums_modifiers:
            value.add(STATS[AGILITY], agility)
        return True

    def parried(self, fight: Fight, act: Act) -> None:
        defender = act.target(fight)
        attach(fight, _GUARD_OPENING, defender, defender, UNTIL_REMOVED, act.actor.index)


GUARD: Final = Guard("guard", "Garde", 10)
_GUARD_OPENING: Final = Opening("guard_opening", "Avantage de Garde", 10, BENEFICIAL).kind


class Fluid(Property):
    """Danse offensive trades a disadvantage for an advantage on the round's next such attack.

    Danse ininterrompue gives the target disadvantage on opportunity attacks against the dancer.
    """

    def attack_styles(self, fight: Fight, act: Act, option: i64) -> i64:
        return 0 if act.has(IN_AREA) else _DANCED

    def style_word(self, weapon: Weapon, styles: i64) -> str:
        return "offensive dance" if styles & _DANCED else ""

    def attack_advantage(self, fight: Fight, act: Act, advantage: Tally) -> None:
        advantage.add(self.rule, -1 if styled(act, _DANCED) else 0)

    def after_attack(self, fight: Fight, act: Act, hit: bool) -> None:
        attacker, target = act.actor, act.target(fight)
        if styled(act, _DANCED) and fight.is_standing(attacker):
            attach(fight, _DANCING, attacker, attacker, THIS_ROUND)
        if fight.is_standing(target):
            attach(fight, _OUTDANCED, target, attacker, THIS_ROUND, attacker.index)


class Dancing(Opening):
    def against(self, act: Act) -> i64:
        return ANY if weapon_of(act).has(FLUID) else NOT_NOW


class Outdanced(Lasting):
    def attack_advantage(self, fight: Fight, act: Act, advantage: Tally) -> None:
        if _is_opportunity(fight, act) and has(fight, act.actor, self.kind, target_of(act.option)):
            advantage.add(self.rule, -1)


FLUID: Final = Fluid("fluid", "Fluide", 10)
_DANCING: Final = Dancing("offensive_dance", "Danse offensive", 10, BENEFICIAL).kind
_OUTDANCED: Final = Outdanced("outdanced", "Danse ininterrompue", 10).kind


class Brutality(Property):
    """A critical rerolls two dice, and again on a pair."""

    def fit(self, weapon: Weapon) -> None:
        weapon.critical_dice = 2

    def critical_bonus(self, fight: Fight, act: Act, bonus: Tally) -> None:
        bonus.note(self.rule)


BRUTALITY: Final = Brutality("brutality", "Brutalité", 11)


class Penetrating(Property):
    def fit(self, weapon: Weapon) -> None:
        weapon.piercing = self.rule


PENETRATING: Final = Penetrating("penetrating", "Perforant", 12, "perforante")


class Impact(Penetrating):
    """A critical pushes its target, on a contest of Athlétisme."""

    def after_hit(self, fight: Fight, act: Act, critical: bool) -> None:
        attacker, target = act.actor, act.target(fight)
        if critical:
            if Contest(fight, self.rule, attacker, ATHLETICS, target, ATHLETICS).is_won(fight):
                origin = centre(fight, attacker)
                PUSHED.happen(fight, attacker, target, origin, ruled(fight).impact_push)


IMPACT: Final = Impact("impact", "Impact", 11)


class Overhang(Property):
    def shot_advantage(self, fight: Fight, act: Act, advantage: Tally, rise: i64) -> None:
        advantage.add(self.rule, 1 if rise >= _OVERHANG_HEIGHT else 0)


OVERHANG: Final = Overhang("overhang", "Surplomb", 12)


class Unsettling(Property):
    """A critical gives its target disadvantage on its next attack."""

    def after_hit(self, fight: Fight, act: Act, critical: bool) -> None:
        attacker, target = act.actor, act.target(fight)
        if critical:
            fight.log("note", self.rule, attacker, target)
            unsettled = condition(fight, _OFF_BALANCE, attacker, target)
            inflict(fight, attacker, target, unsettled, UNTIL_REMOVED)


class OffBalance(Lasting):
    def rank(self, hook: str) -> int:
        return -1 if hook == "attack_advantage" else 0

    def attack_advantage(self, fight: Fight, act: Act, advantage: Tally) -> None:
        advantage.add(self.rule, -1)

    def attack_spent(self, fight: Fight, act: Act) -> None:
        detach(fight, act.actor, self.kind)


UNSETTLING: Final = Unsettling("unsettling", "Déstabilisation", 14)
_OFF_BALANCE: Final = OffBalance("off_balance", "Déstabilisé", 14, HARMFUL).kind


class Entangling(Property):
    """An opportunity attack has disadvantage, and trips on Escamotage against Athlétisme."""

    def attack_advantage(self, fight: Fight, act: Act, advantage: Tally) -> None:
        advantage.add(self.rule, -1 if _is_opportunity(fight, act) else 0)

    def after_hit(self, fight: Fight, act: Act, critical: bool) -> None:
        attacker, target = act.actor, act.target(fight)
        if _is_opportunity(fight, act):
            contest = Contest(fight, self.rule, attacker, SLEIGHT_OF_HAND, target, ATHLETICS)
            if contest.is_won(fight):
                knock_prone(fight, attacker, target)


ENTANGLING: Final = Entangling("entangling", "Entrave", 13, "entrave souple")


def _is_opportunity(fight: Fight, act: Act) -> bool:
    return act.action(fight).rule is OPPORTUNITY
