"""What a creature carries: shields, weapons to draw, load or light, and what can be broken."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.attacks.finishing import FINISHED, finishes
from ...d20.attacks.strikes import threatens
from ...d20.book import ACTION, FULL_ACTION, MOVE_ACTION
from ...d20.context import SERIAL_BITS, context
from ...d20.features import ATTACK_TAGS, TRAITS, Feature, Trait, Word
from ...d20.parts import Weapon
from ...d20.rolls import Roll, Sum
from ...d20.round.acts import Act
from ...d20.round.chores import Handling
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import Sheet, sheets
from ...d20.space.doors import WorkDoor
from ...d20.space.senses import can_get_at, is_foe
from ...kernel.decisions.options import (
    ROLE_OTHER,
    ROLE_RECOVER,
    ROLE_VARIES,
    Menu,
    Preview,
    item_of,
    with_payer,
)
from ...kernel.encounter import will_rise
from ...kernel.ruleset import Portrait
from ...kernel.state.bits import bit, has_bit
from ...kernel.state.catalog import Rule
from ...kernel.state.common import CLOSE_DOOR, FREE, HARMFUL, OPEN_DOOR
from ...kernel.state.effects import has
from ...kernel.state.fight import Fight
from ...kernel.state.resources import is_marked, mark, unmark
from ...kernel.state.scenario import Creature
from ..book import (
    BOOK,
    FULL_ROUND,
    HAS_DRAWN,
    IN_STRIDE,
    NO,
    USED_SHIELD_ARM,
    YES,
    Row,
    is_crossbow,
)
from ..conditions import IN_GRAPPLE, effect_kind
from ..round.table import openings
from .armour import is_touch
from .regeneration import rounds_out

DRAW_WEAPON: Final = Row("draw_weapon", "Dégainer une arme", NO, "move_action")
DRAW_HIDDEN: Final = Row("draw_hidden_weapon", "Dégainer une arme dissimulée", NO)
LIGHT_TORCH: Final = Row("light_torch", "Allumer une torche", YES)
LOAD: Final = Row("load", "Charger une arbalète légère", YES, "move_action")
LOAD_HEAVY: Final = Row("load_heavy", "Charger une arbalète lourde", YES, FULL_ROUND)
BROKEN: Final = effect_kind("broken_gear", "Équipement détruit", HARMFUL)

SHEATHED: Final = BOOK.creature_field("sheathed")  # the set of its weapons that are put away
STOWED: Final = BOOK.creature_field("stowed")  # the set to load, light or take out of hiding

# A piece of gear is a weapon's place on the sheet, one of these, or FIRST_ITEM plus a power's.
SHIELD: Final = 40
POUCH: Final = 41
HOLY_SYMBOL: Final = 42
FIRST_ITEM: Final = 48

_TAGS: Final = (
    "crossbow, arbalète; heavy_crossbow, arbalète lourde; hidden, dissimulée; light, légère; "
    "sheathed, au fourreau; torch, torche; two_handed, à deux mains; hafted"
)


def gear_key(gear: i64) -> i64:
    """The value of an effect on one piece of gear."""
    return (gear + 1) << SERIAL_BITS


def is_broken(fight: Fight, owner: Sheet, gear: i64) -> bool:
    return has(fight, owner, BROKEN, gear_key(gear))


class Shield(Trait):
    """Its number is the part of the armour class that is lost with it."""

    def belongs_to(self, creature: Creature) -> bool:
        return super().belongs_to(creature) or _BUCKLER.belongs_to(creature)

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        owner = attack.target
        if not is_touch(attack) and not has_shield(fight, owner):
            lost = BROKEN.rule if is_broken(fight, owner, SHIELD) else self.rule
            armour.add(lost, -self.of(owner))

    def portray(self, fight: Fight, creature: Sheet, viewer: i64, portrait: Portrait) -> None:
        if not has_shield(fight, creature):
            portrait.defence = max(0.0, portrait.defence - float(self.of(creature)) / 2.0)


class Buckler(Trait):
    """A shield that leaves the hand free. Only a two-handed melee weapon takes its arm."""

    def equip(self, sheet: Sheet) -> None:
        sheet.traits["shield"] = self.of(sheet)

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if attack.melee and _takes_arm(fight, attack):
            roll.add(self.rule, -1)

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        if _takes_arm(fight, attack):
            mark(fight, attack.attacker, USED_SHIELD_ARM)


def _takes_arm(fight: Fight, attack: Attack) -> bool:
    two_handed = attack.weapon.reach > 0 and "two_handed" in attack.weapon.tags
    return two_handed and _owns_shield(fight, attack.attacker)


def has_shield(fight: Fight, owner: Sheet) -> bool:
    """On its arm: it is slung for as long as a weapon takes both hands."""
    if not _owns_shield(fight, owner):
        return False
    if _BUCKLER.of(owner):
        return not is_marked(fight, owner, USED_SHIELD_ARM)
    sheathed = fight.get(owner, SHEATHED)
    for index in range(i64(len(owner.weapons))):
        if not has_bit(sheathed, index) and hands_for(owner.weapons[index]) == 2:
            if not is_broken(fight, owner, index):
                return False
    return True


def has_free_hand(fight: Fight, owner: Sheet) -> bool:
    """A weapon can be shifted for a moment; a shield and a burning torch cannot."""
    if owner.trait("hands_full"):
        return False
    if has_shield(fight, owner) and not _BUCKLER.of(owner):
        for index, weapon in enumerate(owner.weapons):
            if "torch" in weapon.tags and is_in_hand(fight, owner, index):
                return False
    return True


def _owns_shield(fight: Fight, owner: Sheet) -> bool:
    return owner.trait("shield") > 0 and not is_broken(fight, owner, SHIELD)


def hands_for(weapon: Weapon) -> i64:
    if not weapon.is_held():
        return 0
    shoots = weapon.reach == 0 and "thrown" not in weapon.tags
    return 2 if shoots or "two_handed" in weapon.tags else 1


def _hands_of(fight: Fight, owner: Sheet) -> i64:
    """Those that its shield leaves, or as many as its full attack has weapons."""
    hands: i64 = 1 if _owns_shield(fight, owner) and not _BUCKLER.of(owner) else 2
    for routine in owner.routines:
        places = {swing.weapons[0] for swing in routine.swings if swing.weapons}
        needed: i64 = 0
        for place in places:
            needed += hands_for(owner.weapons[place])
        if len(places) > 1:
            hands = max(hands, needed)
    return hands


def _fill_hands(fight: Fight, owner: Sheet, taken: i64) -> None:
    """Put away what does not fit beside the weapon `taken`; with -1, beside its first."""
    used = i64(0) if taken < 0 else hands_for(owner.weapons[taken])
    hands, sheathed = _hands_of(fight, owner), fight.get(owner, SHEATHED)
    for index in range(i64(len(owner.weapons))):
        needed = hands_for(owner.weapons[index])
        if index == taken:
            sheathed &= ~bit(index)
        elif needed and not has_bit(sheathed, index) and not is_broken(fight, owner, index):
            if used == 0 or used + needed <= hands:
                used += needed
            else:
                sheathed |= bit(index)
    fight.set(owner, SHEATHED, sheathed)


def unload(fight: Fight, owner: Sheet, weapon: Weapon) -> None:
    if is_crossbow(weapon) and weapon in owner.weapons:
        fight.set(owner, STOWED, fight.get(owner, STOWED) | bit(owner.weapons.index(weapon)))


def is_in_hand(fight: Fight, owner: Sheet, index: i64) -> bool:
    unready = fight.get(owner, STOWED) | fight.get(owner, SHEATHED)
    return not has_bit(unready, index) and not is_broken(fight, owner, index)


class Hands(Feature):
    """Only a weapon that is drawn, loaded and whole can strike."""

    def words(self) -> list[Word]:
        tags = [Word(ATTACK_TAGS, names) for names in _TAGS.split("; ")]
        return [*tags, Word(TRAITS, "hands_full, mains prises")]

    def join(self, fight: Fight, creature: Sheet) -> None:
        for index, weapon in enumerate(creature.weapons):
            concealed = "hidden" in weapon.tags or "torch" in weapon.tags
            if concealed:
                fight.add(creature, STOWED, bit(index))
            if concealed or "sheathed" in weapon.tags:
                fight.add(creature, SHEATHED, bit(index))
        _fill_hands(fight, creature, -1)

    def declared(self, fight: Fight, act: Act) -> None:
        unmark(fight, act.actor, IN_STRIDE)

    def may_wield(self, fight: Fight, attacker: Sheet, weapon: Weapon, opportunity: bool) -> bool:
        for index in range(i64(len(attacker.weapons))):
            if attacker.weapons[index] is weapon:
                return is_in_hand(fight, attacker, index)
        return True

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        unload(fight, attack.attacker, attack.weapon)


def _is_at_a_loss(fight: Fight, owner: Sheet, readies_first: bool) -> bool:
    """It threatens none of the foes beside it or, with none there, lacks its first weapon."""
    beset = False
    for other in sheets(fight):
        if fight.is_standing(other) and is_foe(fight, owner, other):
            if fight.distance(owner, other) <= 1:
                beset = True
                if threatens(fight, owner, other, 0):
                    return False
    return beset or (readies_first and not is_in_hand(fight, owner, 0))


def _only_shot(fight: Fight, owner: Sheet) -> i64:
    """Its ranged weapon, if the ground keeps its first weapon from every foe; or else -1."""
    weapons, shot = owner.weapons, i64(-1)
    for index in range(i64(len(weapons))):
        if weapons[index].range > 0 and not is_broken(fight, owner, index):
            shot = index if shot < 0 or is_in_hand(fight, owner, index) else shot
    if shot < 0 or weapons[0].range > 0:
        return -1
    found: i64 = -1
    for other in sheets(fight):
        if fight.is_standing(other) and is_foe(fight, owner, other):
            if can_get_at(fight, owner, other, weapons[0].reach):
                return -1
            found = shot
    return found


def _last_to_finish(fight: Fight, owner: Sheet) -> Sheet | None:
    """A fallen regenerator that one of its weapons could kill, once no other foe stands."""
    found: Sheet | None = None
    for other in sheets(fight):
        if not fight.are_allies(owner, other):
            if fight.is_standing(other):
                return None
            if will_rise(fight, other) and rounds_out(fight, other) > 1:
                if any(finishes(context(fight), other, weapon) for weapon in owner.weapons):
                    found = other
    return found


class Prepare(Handling):
    """Make ready a weapon that has this tag."""

    def __init__(self, rule: Rule, cost: i64, tag: str) -> None:
        super().__init__(rule, cost, [OWN_TURN], ROLE_VARIES)
        self.tag = tag
        self.blocked_by |= IN_GRAPPLE
        self.common_payers = []

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return any(self.tag in weapon.tags for weapon in actor.weapons)

    def applies_to(self, fight: Fight, actor: Sheet, index: i64) -> bool:
        if not has_bit(fight.get(actor, STOWED), index) or is_broken(fight, actor, index):
            return False
        weapon = actor.weapons[index]
        if is_crossbow(weapon) and has_bit(fight.get(actor, SHEATHED), index):
            return "hidden" in weapon.tags and self.tag == "hidden"
        return self.tag in weapon.tags

    def perform(self, fight: Fight, act: Act) -> None:
        fight.add(act.actor, STOWED, -bit(item_of(act.option)))
        _fill_hands(fight, act.actor, item_of(act.option))

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        preview.provoked = openings(fight, act)
        fallen = _last_to_finish(fight, act.actor)
        shot, chosen = _only_shot(fight, act.actor), item_of(act.option)
        if shot >= 0:
            needed = (chosen < 0 or chosen == shot) and self.applies_to(fight, act.actor, shot)
            preview.role = ROLE_RECOVER if needed else ROLE_OTHER
            preview.damage = 1.0 if chosen == shot else 0.0  # only to tell it from the others
        elif fallen is None:
            needed = _is_at_a_loss(fight, act.actor, self.applies_to(fight, act.actor, 0))
            preview.role = ROLE_RECOVER if needed else ROLE_OTHER
        elif self._arms_against(fight, act, fallen):
            preview.role, preview.boost = ROLE_RECOVER, FINISHED
        else:
            preview.role = ROLE_OTHER

    def _arms_against(self, fight: Fight, act: Act, fallen: Sheet) -> bool:
        """Whether it readies a weapon that can kill the fallen, having none in hand."""
        actor, chosen, readies = act.actor, item_of(act.option), False
        for index in range(i64(len(actor.weapons))):
            if finishes(context(fight), fallen, actor.weapons[index]):
                if is_in_hand(fight, actor, index):
                    return False
                if chosen == index or (chosen < 0 and self.applies_to(fight, actor, index)):
                    readies = True
        return readies


class Draw(Prepare):
    """What no longer fits in its hands is put away."""

    def known_to(self, actor: Sheet, window: i64) -> bool:
        held = [weapon for weapon in actor.weapons if weapon.is_held()]
        return len(held) > 1 or super().known_to(actor, window)

    def offer(self, fight: Fight, actor: Sheet, moment: Moment, menu: Menu) -> None:
        """With a base attack bonus, it is free as part of a regular move."""
        in_stride = is_marked(fight, actor, IN_STRIDE) and actor.trait("base_attack") > 0
        if not in_stride and not _is_quick(fight, actor):
            super().offer(fight, actor, moment, menu)
        elif self.is_open(fight, actor, moment):
            menu.add(with_payer(self.index, FREE))

    def applies_to(self, fight: Fight, actor: Sheet, index: i64) -> bool:
        tags = actor.weapons[index].tags
        if has_bit(fight.get(actor, STOWED), index) and ("hidden" in tags or "torch" in tags):
            return False
        return has_bit(fight.get(actor, SHEATHED), index) and not is_broken(fight, actor, index)

    def perform(self, fight: Fight, act: Act) -> None:
        if _is_quick(fight, act.actor):
            mark(fight, act.actor, HAS_DRAWN)
            fight.log("note", _QUICK_DRAW.rule, act.actor)
        _fill_hands(fight, act.actor, item_of(act.option))


def _is_quick(fight: Fight, actor: Sheet) -> bool:
    """Once a turn, so that no agent can change weapons for ever."""
    return _QUICK_DRAW.of(actor) != 0 and not is_marked(fight, actor, HAS_DRAWN)


_QUICK_DRAW: Final = BOOK.feature(Trait(BOOK.rule("quick_draw", "Arme en main", "feature")))
_SLUNG: Final = BOOK.rule("shield_slung", "Bouclier détaché", "attack")
BOOK.feature(Shield(_SLUNG, 100, names="shield, bouclier"))
_BUCKLER: Final = BOOK.feature(Buckler(BOOK.rule("buckler", "Targe", "attack"), 100))
BOOK.feature(Hands(DRAW_WEAPON))
BOOK.verb(Draw(DRAW_WEAPON, MOVE_ACTION, "sheathed"))
BOOK.verb(Prepare(DRAW_HIDDEN, ACTION, "hidden"))
BOOK.verb(Prepare(LIGHT_TORCH, ACTION, "torch"))
BOOK.verb(Prepare(LOAD, MOVE_ACTION, "crossbow"))
LOAD_SLOWLY: Final = BOOK.verb(Prepare(LOAD_HEAVY, FULL_ACTION, "heavy_crossbow"))
BOOK.verb(WorkDoor(OPEN_DOOR, MOVE_ACTION)).blocked_by |= IN_GRAPPLE
BOOK.verb(WorkDoor(CLOSE_DOOR, MOVE_ACTION)).blocked_by |= IN_GRAPPLE
