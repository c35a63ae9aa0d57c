"""The actions that are weapon attacks, and the choices that come with one."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.decisions.options import (
    DETAIL,
    ROLE_ATTACK,
    TARGET,
    Menu,
    Preview,
    Question,
    extra_of,
    item_of,
    target_of,
    with_extra,
    with_item,
)
from ...kernel.state.bits import bit, has_bit
from ...kernel.state.catalog import Rule
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..book import ACTION, ACTION_AND_BONUS, BONUS, BOOK, SHOT, STRUCK_WITH, UNLOADED
from ..characters.character import Character, character, characters
from ..conditions.compulsion import may_harm
from ..context import striking
from ..round.actions import Action, Stage, Targeted
from ..round.acts import INTERCEPTED, NO_MODIFIER, Act
from ..round.windows import OWN_TURN, Moment
from .arms import (
    at_hand,
    can_grip_two_handed,
    dual_wields,
    having,
    longest_range,
    melee_reach,
    melee_weapons,
)
from .attack import attack, attack_element, expected_damage
from .attack_roll import FIRST_PLUGIN_STYLE, HURLED, IN_TWO_HANDS, is_melee, weapon_of
from .weapons import LIGHT, LIGHT_FIRE, RANGED, REACH, THROWN, TWIN_STRIKE, Weapon


def ready_weapons(fight: Fight, actor: Character) -> i64:
    return at_hand(fight, actor) & ~fight.get(actor, UNLOADED)


class Strike(Targeted):
    """Asks for a target, then for the weapon and how it is used."""

    def __init__(self, rule: Rule, cost: i64, windows: list[int]) -> None:
        super().__init__(rule, cost, windows, ROLE_ATTACK)
        self.hostile = self.is_attack = True
        self.throws = False

    def weapons(self, fight: Fight, actor: Character) -> i64:
        """The set that this kind of attack can use now."""
        return melee_weapons(fight, actor)

    def weapons_for(self, fight: Fight, act: Act) -> i64:
        weapons = self.weapons(fight, act.actor)
        return weapons & bit(item_of(act.option)) if item_of(act.option) >= 0 else weapons

    def reach(self, fight: Fight, weapon: Weapon) -> i64:
        return weapon.range if weapon.has(RANGED) else melee_reach(fight, weapon)

    def farthest(self, fight: Fight, actor: Character, weapons: i64) -> i64:
        farthest: i64 = 0
        index: i64 = 0
        while weapons >> index:
            if has_bit(weapons, index):
                weapon = actor.weapons[index]
                reach = longest_range(fight, weapon) if self.throws else self.reach(fight, weapon)
                farthest = max(farthest, reach)
            index += 1
        return farthest

    def can_target(self, fight: Fight, actor: Character, other: Character) -> bool:
        if not may_harm(fight, actor, other):
            return False
        farthest = self.farthest(fight, actor, self.weapons(fight, actor))
        return farthest > 0 and fight.within(actor, other, farthest)  # it may be on its cell

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        farthest = self.farthest(fight, actor, self.weapons(fight, actor))
        if farthest > 0:
            for other in characters(fight):
                if may_harm(fight, actor, other) and fight.within(actor, other, farthest):
                    return True
        return False

    def aim(self, fight: Fight, act: Act) -> None:
        if target_of(act.option) < 0:
            self.ask(fight, act, TARGET)
        self.ask(fight, act, DETAIL)
        self.settle(fight, act)

    def settle(self, fight: Fight, act: Act) -> None:
        """Set the flags that follow from the weapon chosen."""

    def distance(self, fight: Fight, act: Act) -> i64:
        return fight.distance(act.actor, act.target(fight))

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        if kind == TARGET:
            super().list_stage(fight, act, kind, menu)
            return
        weapons, distance = self.weapons_for(fight, act), self.distance(fight, act)
        for index in range(i64(len(act.actor.weapons))):
            if not has_bit(weapons, index):
                continue
            weapon, option = act.actor.weapons[index], with_item(act.option, index)
            if distance <= self.reach(fight, weapon):
                _list_styles(fight, act, option, 0, menu)
            if self.throws and weapon.has(THROWN) and distance <= weapon.range:
                _list_styles(fight, act, option, HURLED, menu)

    def still_stands(self, fight: Fight, act: Act) -> bool:
        actor, target = act.actor, act.target(fight)
        if not Action.still_stands(self, fight, act) or not self.weapons_for(fight, act):
            return False
        if act.has(INTERCEPTED):
            if not fight.is_present(target):
                return False
            target = character(fight, act.ward)
        weapon = weapon_of(act)
        reach = weapon.range if extra_of(act.option) & HURLED else self.reach(fight, weapon)
        return may_harm(fight, actor, target) and fight.within(actor, target, reach)

    def perform(self, fight: Fight, act: Act) -> None:
        if fight.recording and weapon_of(act).has(REACH) and self.distance(fight, act) > 2:
            fight.log("note", REACH.rule, act.actor, act.target(fight))
        attack(fight, act)

    def element(self, fight: Fight, act: Act) -> i64:
        return attack_element(fight, act)

    def item_name(self, actor: Creature, question: Question, option: i64) -> str:
        assert isinstance(actor, Character)
        return actor.weapons[item_of(option)].name if item_of(option) >= 0 else ""

    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        assert isinstance(actor, Character)
        if item_of(option) < 0:
            return ""
        weapon, style = actor.weapons[item_of(option)], extra_of(option)
        words: list[str] = []
        if style & HURLED:
            words.append("thrown")
        if style & IN_TWO_HANDS:
            words.append("two-handed")
        words += [quality.style_word(weapon, style) for quality in weapon.properties]
        for position, name in enumerate(actor.style_names):
            if has_bit(style, FIRST_PLUGIN_STYLE + position):
                words.append(name)
        return ", ".join([word for word in words if word])

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        if isinstance(question, Stage):
            act.flags, act.serial = question.act.flags, question.act.serial
        super().foresee(fight, act, question, preview)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        """Until the weapon is chosen, that of the first one that reaches, used plainly."""
        if item_of(act.option) < 0:
            weapons, distance = self.weapons_for(fight, act), self.distance(fight, act)
            plain = act.option
            for index in range(i64(len(act.actor.weapons) - 1), -1, -1):
                if has_bit(weapons, index):
                    if distance <= self.reach(fight, act.actor.weapons[index]):
                        act.option = with_item(plain, index)
                    elif item_of(act.option) < 0:
                        act.option = with_extra(with_item(plain, index), HURLED)
        self.settle(fight, act)
        preview.chance, preview.damage = expected_damage(fight, act, act.actor)
        preview.cost = 2.0 if extra_of(act.option) & HURLED else 0.0
        for feature in act.actor.on.foresee_attack.now(fight, act.actor):
            feature.foresee_attack(fight, act, preview)


def _list_styles(fight: Fight, act: Act, option: i64, base: i64, menu: Menu) -> None:
    """One option for each combination of the styles open to this weapon."""
    index = item_of(option)
    weapon = act.actor.weapons[index]
    styles: i64 = 0
    if not base & HURLED and can_grip_two_handed(fight, act.actor, index):
        styles |= IN_TWO_HANDS
    for feature in weapon.on.attack_styles.always:
        styles |= feature.attack_styles(fight, act, option)
    for feature in act.actor.on.attack_styles.now(fight, act.actor):
        styles |= feature.attack_styles(fight, act, with_extra(option, base))
    chosen: i64 = 0
    while True:
        menu.add(with_extra(option, base | chosen))
        chosen = (chosen - styles) & styles  # the next subset
        if chosen == 0:
            return


def note_melee_attack(fight: Fight, act: Act) -> None:
    """A melee attack of one's own opens a second attack."""
    if is_melee(act):
        fight.set(act.actor, STRUCK_WITH, bit(item_of(act.option)))


def _note_shot(fight: Fight, act: Act) -> None:
    if weapon_of(act).has(LIGHT_FIRE):
        fight.set(act.actor, SHOT, fight.get(act.actor, SHOT) | bit(item_of(act.option)))


class Attack(Strike):
    """« Attaquer » [5]."""

    def __init__(self) -> None:
        super().__init__(BOOK.rule("attack", "Attaquer", "action", 5), ACTION, [OWN_TURN])
        self.throws = True

    def weapons(self, fight: Fight, actor: Character) -> i64:
        return ready_weapons(fight, actor) & ~fight.get(actor, SHOT)

    def perform(self, fight: Fight, act: Act) -> None:
        note_melee_attack(fight, act)
        _note_shot(fight, act)
        super().perform(fight, act)


class SecondAttack(Strike):
    """« Attaque secondaire » [5, 7]: it takes the modifier only with the other Légère weapon."""

    def weapons(self, fight: Fight, actor: Character) -> i64:
        first = fight.get(actor, STRUCK_WITH)
        if not first:
            return 0
        weapons = melee_weapons(fight, actor)
        return weapons & ~first if dual_wields(fight, actor) else weapons

    def settle(self, fight: Fight, act: Act) -> None:
        if not (dual_wields(fight, act.actor) and weapon_of(act).has(LIGHT)):
            act.flags |= NO_MODIFIER

    def perform(self, fight: Fight, act: Act) -> None:
        fight.set(act.actor, STRUCK_WITH, 0)
        if not act.has(NO_MODIFIER):
            fight.log("note", LIGHT.rule, act.actor)
        super().perform(fight, act)


class LightShot(Strike):
    """« Tir léger » [15]: with the Bonus Action or the Action, but not both."""

    def __init__(self) -> None:
        super().__init__(LIGHT_FIRE.rule, BONUS, [OWN_TURN])
        self.common_payers = [BONUS]

    def known_to(self, actor: Character, window: i64) -> bool:
        return actor.carries(LIGHT_FIRE)

    def payers(self, fight: Fight, actor: Character, moment: Moment, funds: i64) -> i64:
        # Paid with the Action, it is a plain attack.
        return funds & bit(BONUS)

    def weapons(self, fight: Fight, actor: Character) -> i64:
        return having(actor, ready_weapons(fight, actor), LIGHT_FIRE) & ~fight.get(actor, SHOT)

    def perform(self, fight: Fight, act: Act) -> None:
        _note_shot(fight, act)
        super().perform(fight, act)


class TwinStrike(Strike):
    """« Double Frappe » [13]."""

    def known_to(self, actor: Character, window: i64) -> bool:
        return actor.carries(TWIN_STRIKE)

    def weapons(self, fight: Fight, actor: Character) -> i64:
        return having(actor, melee_weapons(fight, actor), TWIN_STRIKE)


BOOK.verb(Attack())
BOOK.verb(
    SecondAttack(
        BOOK.rule("second_attack", "Attaque secondaire", "bonus_action", 5), BONUS, [OWN_TURN]
    )
)
BOOK.verb(LightShot())
BOOK.verb(TwinStrike(TWIN_STRIKE.rule, ACTION_AND_BONUS, [OWN_TURN]))


class AbilityStrike(Strike):
    """The weapon attack inside an ability, whose own range has already been checked."""

    def weapons(self, fight: Fight, actor: Character) -> i64:
        return ready_weapons(fight, actor)

    def weapons_for(self, fight: Fight, act: Act) -> i64:
        named = striking(fight, act.serial).weapon
        weapons = super().weapons_for(fight, act)
        return weapons & bit(named) if named >= 0 else weapons

    def distance(self, fight: Fight, act: Act) -> i64:
        """Weapons that reach the target come first; if none does, the ability carries any."""
        distance = super().distance(fight, act)
        farthest = self.farthest(fight, act.actor, self.weapons_for(fight, act))
        return distance if distance <= farthest else 0


ABILITY_STRIKE: Final = BOOK.verb(
    AbilityStrike(BOOK.rule("weapon_damage", "Dégâts de base", "ability"), 0, [])
)
ABILITY_STRIKE.common_payers = []
