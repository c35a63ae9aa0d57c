"""An attack that a power makes. Its weapon holds the damage and the riders."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.powers import SELF
from ...kernel.state.fight import Fight
from ..appraisal import mean_attack
from ..attacks.attack import Attack, expected_damage, is_fair_game, mean_amount
from ..attacks.defences import expected_share
from ..attacks.finishing import worth_of_attack
from ..book import SHARED
from ..conditions import CANNOT_ACT
from ..context import context
from ..parts import Power, Weapon
from ..powers.throws import TO_HARM, mean_for
from ..sheet import Sheet
from .applying import Casting, preview_all, strike
from .outcome import HOSTILE, Outcome

if TYPE_CHECKING:
    from ..files.written import Written

_UNREAD: Final = Weapon("", 0, [])


class MakeAttack(Outcome):
    def __init__(self) -> None:
        super().__init__(HOSTILE)
        self.weapon = _UNREAD
        self.half = False  # a miss deals half

    def read(self, written: Written) -> None:
        self.weapon, self.half = written.weapon(), written.flag("half")

    def check(self, power: Power, written: Written) -> None:
        if power.target == SELF:
            raise written.error("target", "an attack cannot be aimed at self")

    def apply(self, fight: Fight, casting: Casting) -> None:
        user = casting.user
        if fight.is_standing(user) and not fight.has_trait(user, CANNOT_ACT):
            if is_fair_game(fight, user, self.weapon, casting.target):
                strike(fight, self._attack(fight, casting))

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        if casting.is_in_play(fight, self):
            attack, outer = self._attack(fight, casting), casting.attack
            preview.chance, damage = expected_damage(fight, attack)
            preview.damage += chance * damage
            hits = chance * preview.chance
            if casting.user.on.shapes_throws and self.weapon.spell:
                preview.damage += hits * _gain(fight, casting, attack)
            if casting.target.rallies:
                preview.control += hits * worth_of_attack(fight, attack)
            casting.attack = attack
            preview_all(fight, casting, self.weapon.riders, hits, hits, preview)
            casting.attack = outer

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        weapon = self.weapon
        at_hand = weapon.spell or context(fight).may_wield(fight, user, weapon, False)
        return at_hand and is_fair_game(fight, user, weapon, target)

    def worth(self, armour: float) -> float:
        return mean_attack(self.weapon, 0, armour)

    def types_on_offer(self) -> list[int]:
        weapon = self.weapon
        return [weapon.damage[0].damage_type, *weapon.other_types] if weapon.other_types else []

    def arms(self) -> list[Weapon]:
        return [self.weapon]

    def _attack(self, fight: Fight, casting: Casting) -> Attack:
        attack = Attack(fight, casting.user, casting.target, self.weapon)
        attack.levels, attack.halves_on_miss = casting.levels, self.half
        attack.casting = casting
        if casting.power.manners and self.weapon.damage:
            attack.damage_type = casting.type_of(self.weapon.damage[0])
        return attack


def _gain(fight: Fight, casting: Casting, attack: Attack) -> float:
    """What its user's features add to a hit."""
    gain = 0.0
    for amount in attack.weapon.damage:
        more = mean_for(fight, casting, amount, TO_HARM, amount is attack.weapon.damage[0])
        share = expected_share(fight, casting.user, attack.target, casting.type_of(amount))
        gain += (more - mean_amount(amount, casting.levels)) * share
    return gain


SHARED.outcome(Wording("attack, attaque", MakeAttack, ["half, moitié"], shows_as="damage"))
