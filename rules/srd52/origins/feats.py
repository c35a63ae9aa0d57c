"""Feats, fighting styles included."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.conditions import CANNOT_ACT
from ...d20.features import Trait
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.outcome import Outcome
from ...d20.rolls import Roll, Sum
from ...d20.round.acts import deed
from ...d20.sheet import Sheet, sheet_at, sheets
from ...kernel.decisions.options import Preview
from ...kernel.dice import Dice
from ...kernel.outcomes import Wording
from ...kernel.space.paths import BURDENED
from ...kernel.state.catalog import Rule
from ...kernel.state.common import ACTIVE, INITIATIVE
from ...kernel.state.fight import Fight
from ...kernel.state.resources import is_marked, mark
from ..attacks.damage import roll_faces, roll_once
from ..attacks.properties import LIGHT, dropped_modifier, is_swung_in_both_hands
from ..attacks.unarmed import TACKLES
from ..book import BOOK, GRABBED, this_turn
from ..classes.active import named
from ..conditions.kinds import GRAPPLED, grips, has_from
from ..round.choices import Offer


class GreatWeaponFighting(Trait):
    def roll_weapon(self, fight: Fight, attack: Attack, dice: Dice, times: i64) -> int | None:
        if not is_swung_in_both_hands(fight, attack):
            return None
        return roll_faces(fight, attack, dice, times, self.rule, 3)


BOOK.feature(GreatWeaponFighting(named("great_weapon_fighting", "Armes à deux mains")))


class SavageAttacker(Trait):
    """It goes to the turn's first hit with a weapon, and keeps the better roll."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.last_turn = BOOK.creature_field("savage_attacker_turn")

    def reroll_weapon(
        self, fight: Fight, attack: Attack, dice: Dice, times: i64, total: i64
    ) -> i64:
        if attack.weapon.unarmed or attack.weapon.spell:
            return total
        if fight.get(attack.attacker, self.last_turn) != this_turn(fight):
            fight.set(attack.attacker, self.last_turn, this_turn(fight))
            total = max(total, roll_once(fight, attack, dice, times))
            fight.log("note", self.rule, attack.attacker, None, total)
        return total


BOOK.feature(SavageAttacker(named("savage_attacker", "Sauvagerie martiale")))


class TwoWeaponFighting(Trait):
    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        if attack.styles & LIGHT.style:
            bonus.add(self.rule, dropped_modifier(attack))


BOOK.feature(TwoWeaponFighting(named("two_weapon_fighting", "Combat à deux armes")))


class Grappler(Trait):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.offer = BOOK.verb(Offer(rule, 0.1))

    def rank(self, hook: str) -> int:
        return 1  # after a grapple has slowed it

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if has_from(fight, attack.target, GRAPPLED, attack.attacker):
            roll.favour(self.rule, 1)

    def shape_gait(self, fight: Fight, mover: Sheet, gait: i64) -> i64:
        held = grips(fight, mover) if fight.effects else []
        if held and all(sheet_at(fight, grip.holder).category <= mover.category for grip in held):
            return gait & ~BURDENED
        return gait

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        """Punch and Grab."""
        actor, target = attack.attacker, attack.target
        if attack.hit and attack.weapon.unarmed and fight.numbers[ACTIVE] == actor.index:
            act = deed(actor, target)
            if not is_marked(fight, actor, GRABBED) and fight.is_standing(target):
                if TACKLES[0].can_target(fight, act, target):
                    if self.offer.is_taken(fight, actor, target):
                        mark(fight, actor, GRABBED)
                        TACKLES[0].perform(fight, act)


BOOK.feature(Grappler(named("grappler", "Empoigneur")))


class SwapInitiative(Outcome):
    def __init__(self) -> None:
        super().__init__(0)

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, ally = casting.user, casting.target
        own = fight.get(user, INITIATIVE)
        fight.set(user, INITIATIVE, fight.get(ally, INITIATIVE))
        fight.set(ally, INITIATIVE, own)
        fight.log("note", INITIATIVE_SWAP, user, ally, own)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        """Only if an enemy plays between the two: otherwise it is not worth a question."""
        return not fight.has_trait(target, CANNOT_ACT) and _overtaken(fight, user, target) != 0.0

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """The one that hits harder should be the one ahead of those enemies."""
        own, other = casting.user.ratings[0].threat(), casting.target.ratings[0].threat()
        gain = _overtaken(fight, casting.user, casting.target) * (other - own) / max(1.0, other)
        preview.boost += chance * gain


def _overtaken(fight: Fight, user: Sheet, ally: Sheet) -> float:
    """The share of the enemies that the ally would pass, negative if it would fall behind."""
    own, other = fight.get(user, INITIATIVE), fight.get(ally, INITIATIVE)
    passed = enemies = 0.0
    for enemy in sheets(fight):
        if fight.is_standing(enemy) and not fight.are_allies(user, enemy):
            rank = fight.get(enemy, INITIATIVE)
            passed += (1.0 if own > rank else 0.0) - (1.0 if other > rank else 0.0)
            enemies += 1.0
    return passed / max(1.0, enemies)


INITIATIVE_SWAP: Final = named("initiative_swap", "Échange d'initiative")
BOOK.outcome(Wording("swap_initiative, échange d'initiative", SwapInitiative, special=True))
