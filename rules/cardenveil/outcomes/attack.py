"""« Dégâts de base »: a weapon attack like any other, but in an area nobody parries it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.decisions.options import (
    Preview,
    extra_of,
    item_of,
    target_of,
    with_extra,
    with_item,
    with_target,
)
from ...kernel.outcomes import Wording
from ...kernel.state.bits import nth_bit
from ...kernel.state.fight import Fight, joined
from ..attacks.attack import SAVE, Extras, attack, expected_damage
from ..attacks.damage_types import NO_TYPE
from ..attacks.strikes import ABILITY_STRIKE, note_melee_attack
from ..attacks.wounds import Harm, add_harm, halve
from ..book import AFFECT, BOOK
from ..cards.ability_data import Ability
from ..cards.aiming import usable_weapons
from ..characters.appraisal import mean_wound
from ..characters.character import Character
from ..conditions.kinds import CANNOT_ACT
from ..round.acts import IN_AREA, REACTIVE, REGARDLESS, Act, unpacked
from ..round.declaration import announce, can_go_on, hear_reactions
from .applying import Casting
from .damage import Damage, damage_among, deal_damage, roll_wound
from .outcome import STRIKES, Outlook, Striking

if TYPE_CHECKING:
    from ..files.written import Written


class WeaponAttack(Striking):
    def read(self, written: Written) -> None:
        self.halves, self.weapon = written.weapon()
        self.damage_type = written.damage_type()

    def apply(self, fight: Fight, casting: Casting) -> None:
        """A further attack is a further beat, and so is one whose reactions have yet to resolve.

        The damage written before the first attack, or up to the next one, is part of the same hit.
        """
        outcomes, position, place = casting.outcomes, casting.position, casting.place
        if casting.attacked:
            casting.act.schedule(fight, AFFECT, vec[i64]([casting.aimed.index, position]))
            casting.paused = True
            return
        latest = fight.scheduled
        if len(place) > 1:
            casting.verdict = place[1]
            strike = _resume_strike(fight, casting, self, place[2], place[3:])
        else:
            strike = _declare_strike(fight, casting, self)
        if strike is not None and fight.scheduled is not latest:
            distance = fight.distance(casting.user, strike.target(fight))
            state = [casting.aimed.index, position, casting.verdict, distance]
            state += [target_of(strike.option), item_of(strike.option), extra_of(strike.option)]
            casting.act.schedule(fight, AFFECT, joined(vec[i64](state), strike.packed()))
            casting.paused = True
            return
        end = position + 1
        while end < len(outcomes) and not outcomes[end].nature & STRIKES:
            end += 1
        leading = damage_among(outcomes[: position if self is casting.ability.attack else 0], False)
        extras = _AbilityDamage(casting, leading, damage_among(outcomes[position + 1 : end], False))
        casting.attacked = True
        casting.hit = strike is not None and _strike(fight, casting, strike, extras)
        if extras.leading:
            deal_damage(fight, casting, extras.leading)

    def preview(self, fight: Fight, outlook: Outlook, preview: Preview) -> None:
        if outlook.harms:
            user, weapons = outlook.user, usable_weapons(fight, outlook.user, self)
            outlook.hits = 0.0
            if weapons:
                option = with_target(ABILITY_STRIKE.index, outlook.target.index)
                strike = Act(user, with_item(option, nth_bit(weapons)))
                strike.serial = self.serial
                outlook.hits, damage = expected_damage(fight, strike, user)
                preview.damage += damage

    def hostile(self) -> bool:
        return True

    def mean_harm(self, user: Character, ability: Ability) -> float:
        return mean_wound(user, user.weapons[max(0, self.weapon)]) * float(self.halves) / 2.0

    def types_dealt(self, user: Character) -> list[int]:
        if self.damage_type != NO_TYPE:
            return [self.damage_type]
        return [weapon.damage_type for weapon in user.weapons]


class _AbilityDamage(Extras):
    """`leading` is emptied once it has landed."""

    def __init__(self, casting: Casting, leading: list[Damage], following: list[Damage]) -> None:
        self.casting = casting
        self.leading = leading
        self.following = following

    def add_following(self, fight: Fight, wound: list[Harm]) -> None:
        for harm in roll_wound(fight, self.casting, self.following, False):
            add_harm(wound, harm)

    def add_leading(self, fight: Fight, wound: list[Harm]) -> None:
        harms = roll_wound(fight, self.casting, self.leading, False)
        self.leading = []
        if harms and self.casting.saved(fight):
            halve(harms, SAVE)
        for harm in harms:
            add_harm(wound, harm)


def _can_strike(fight: Fight, casting: Casting, outcome: Striking) -> bool:
    user = casting.user
    fit = fight.is_standing(user) and not fight.has_trait(user, CANNOT_ACT)
    return (fit or casting.flags & REGARDLESS != 0) and usable_weapons(fight, user, outcome) != 0


def _declare_strike(fight: Fight, casting: Casting, outcome: Striking) -> Act | None:
    if not _can_strike(fight, casting, outcome) or not casting.meets(fight, outcome):
        return None
    act = Act(casting.user, with_target(ABILITY_STRIKE.index, casting.target.index), casting.flags)
    act.serial, act.harmony = outcome.serial, casting.act.harmony
    act.supports = casting.act.supports
    ABILITY_STRIKE.aim(fight, act)
    announce(fight, act)
    hear_reactions(fight, act)
    return act


def _resume_strike(
    fight: Fight, casting: Casting, outcome: Striking, declared_from: i64, data: vec[i64]
) -> Act | None:
    """None if the reactions have disabled the attacker or put its target out of reach."""
    option = with_extra(with_item(with_target(ABILITY_STRIKE.index, data[0]), data[1]), data[2])
    act = unpacked(casting.user, option, data[3:])
    target = act.target(fight)
    if _can_strike(fight, casting, outcome) and fight.is_present(target):
        if fight.distance(casting.user, target) <= declared_from or can_go_on(fight, act):
            return act
    fight.log("cancel", ABILITY_STRIKE.rule, casting.user)
    return None


def _strike(fight: Fight, casting: Casting, act: Act, extras: _AbilityDamage) -> bool:
    if extras.leading and act.target(fight) is not casting.target:
        deal_damage(fight, casting, extras.leading)  # Bastion takes only the attack
        extras.leading = []
    casting.target = act.target(fight)
    if not act.has(REACTIVE | IN_AREA):
        note_melee_attack(fight, act)
    return attack(fight, act, casting.half and casting.saved(fight), extras)


BOOK.outcome(Wording("attack, attaque", WeaponAttack, ["type"], shows_as="damage"))
