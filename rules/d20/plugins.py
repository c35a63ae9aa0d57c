"""The d20 adapter to the plug-ins' interface: its features and verbs run their handlers."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Final, cast

from mypy_extensions import i64

from ..kernel.decisions.options import (
    ROLE_VARIES,
    Menu,
    Preview,
    add_for_payers,
    cell_of,
    with_target,
)
from ..kernel.dice import Dice
from ..kernel.outcomes import Wording
from ..kernel.state.bits import bit
from ..kernel.state.catalog import Catalog, EffectKind, Rule
from ..kernel.state.common import ACTIVE, BONUS_ACTIONS, FREE
from ..kernel.state.fight import Fight
from ..kernel.state.scenario import Creature
from ..plugins import AttackView, CreatureView, Extension, SaveView
from ..plugins import actions as added
from ..plugins.engine import Estimate, position_of
from ..plugins.handlers import Call, Handler, Holders
from ..plugins.previews import mark_turn
from .attacks.attack import Attack, expected_damage
from .attacks.strikes import leaves_zone
from .attacks.wounds import Harm, Wound, heal, hurt
from .book import ACTION, BONUS, MOVE_ACTION, MOVE_ACTIONS, REACTION, SWINGS
from .conditions import Condition
from .context import context
from .features import Feature, Trait
from .lasting import duration, inflict
from .outcomes.applying import Casting
from .outcomes.outcome import HOSTILE, UNTOLD
from .outcomes.rolled import Rolled
from .parts import FOREVER, SOURCE_STARTS, Weapon
from .rolls import Roll, Sum, check, roll_dice, saving_throw
from .round.actions import Targeted
from .round.acts import Act
from .round.windows import ATTACK_AIMED, DAMAGED, DECLARATION, LEAVING, OWN_TURN, Moment
from .sheet import DEXTERITY, STRENGTH, Sheet
from .space.senses import is_foe, is_friend

if TYPE_CHECKING:
    from .files.written import Written

__all__ = ["AttackView", "CreatureView", "Extension"]

FIRST_PLUGIN_STYLE: Final = 8

_WINDOWS: Final[dict[str, int]] = {
    "": OWN_TURN,
    "damaged": DAMAGED,
    "enemy_leaves": LEAVING,
    "enemy_casts": DECLARATION,
}
_OF_ROUTINES: Final = ["attack", "attack_place"]  # a free one is the next of a routine
# Each ability, and the skills that fall back on it when a sheet does not list them.
_SKILLS: Final = [
    "strength athletics climb jump swim",
    "dexterity acrobatics sleight_of_hand stealth balance escape_artist hide move_silently tumble",
    "constitution resilience concentration",
    "intelligence arcana history investigation lore nature religion search spellcraft",
    "wisdom animal_handling insight medicine perception survival heal listen sense_motive spot",
    "charisma deception intimidation performance persuasion bluff diplomacy intimidate",
]
_ABILITIES: Final = [Rule(line.split()[0], line.split()[0], "ability") for line in _SKILLS]
_CHECKS: Final = [Rule(name, name, "skill") for line in _SKILLS for name in line.split()]


class Adapter:
    def __init__(self) -> None:
        self.first_style: int = FIRST_PLUGIN_STYLE
        self.costs: dict[str, int] = {"action": ACTION, "move_action": MOVE_ACTION, "free": FREE}
        self.costs.update({"bonus_action": BONUS, "reaction": REACTION})

    def install(self, catalog: Catalog, handler: Handler) -> None:
        kind, actor, other = handler.kind, handler.only_for, handler.against
        if kind == "action":
            catalog.verb(AddedAction(handler))
        elif kind == "attack":
            catalog.features += [Attacking(handler, actor), Attacked(handler, other)]
        elif kind == "damage":
            catalog.features += [Foreseeing(handler, actor), Wounded(handler, other)]
        elif kind == "save":
            catalog.feature(Saving(handler, actor))
        elif kind == "move":
            catalog.feature(Moving(handler, actor))
        elif kind == "turn":
            catalog.feature(Playing(handler, actor))
        elif kind == "cost":
            catalog.feature(Paying(handler, actor))
        else:
            key = f"{handler.rule.id}, {handler.rule.french}"
            catalog.outcomes.pop(handler.rule.id, None)
            catalog.outcome(Wording(key, partial(AddedOutcome, handler), ["per_level"]))

    def add_condition(
        self, catalog: Catalog, rule: Rule, traits: int, like: list[EffectKind]
    ) -> None:
        kind = Condition(rule, len(catalog.effect_kinds), traits, [])
        for model in like:
            kind.traits |= model.traits
            if isinstance(model, Condition):
                kind.modifiers += model.modifiers
        catalog.effect_kinds[rule.id] = kind

    def add_trait(self, catalog: Catalog, rule: Rule, most: int) -> None:
        """Files then mean the plug-in's by that word, and no longer the book's."""
        catalog.features = [
            each
            for each in catalog.features
            if not (isinstance(each, Trait) and each.key == rule.id)
        ]
        catalog.feature(Trait(rule, most, -most))

    def may_cost(self, action: str, payer: int) -> bool:
        return payer != FREE or action not in _OF_ROUTINES

    def conditions(self, catalog: Catalog) -> list[EffectKind]:
        return [kind for kind in catalog.named_kinds() if kind.rule.kind == "condition"]

    def is_npc(self, creature: Creature) -> bool:
        return not _sheet(creature).is_player

    def trait(self, creature: Creature, name: str) -> int:
        return _sheet(creature).trait(name)

    def modifier(self, creature: Creature, characteristic: str) -> int:
        return _sheet(creature).modifier(position_of(characteristic, _ABILITIES, "characteristic"))

    def has_property(self, weapon: object, name: str) -> bool:
        return name in cast(Weapon, weapon).tags

    def can_see(self, fight: Fight, watcher: Creature, other: Creature) -> bool:
        return context(fight).can_see(fight, _sheet(watcher), _sheet(other))

    def roll(self, fight: Fight, roller: Creature, rule: Rule, count: int, sides: int) -> int:
        return roll_dice(fight, _sheet(roller), rule, Dice(count, sides))

    def check(self, fight: Fight, roller: Creature, rule: Rule, skill: str, dc: int) -> bool:
        name = _CHECKS[position_of(skill, _CHECKS, "skill")].id
        ability = [name in line.split() for line in _SKILLS].index(True)
        return check(fight, _sheet(roller), rule, ability, name).meets(fight, dc)

    def save(self, fight: Fight, roller: Creature, rule: Rule, name: str, dc: int) -> bool:
        save = position_of(name, context(fight).saves, "save")
        return saving_throw(fight, _sheet(roller), save).meets(fight, dc)

    def inflict(
        self, fight: Fight, source: Creature, target: Creature, kind: EffectKind, rounds: int | None
    ) -> None:
        count: int = FOREVER if rounds is None else rounds
        inflict(fight, kind, _sheet(source), _sheet(target), duration(count, SOURCE_STARTS))

    def hurt(
        self, fight: Fight, source: Creature, target: Creature, rule: Rule, amount: int, kind: int
    ) -> None:
        fight.log("note", rule, source, target)
        hurt(fight, _sheet(source), _sheet(target), amount, kind)

    def heal(self, fight: Fight, source: Creature, target: Creature, amount: int) -> None:
        heal(fight, _sheet(source), _sheet(target), amount)

    def usual_attack(self, fight: Fight, attacker: Creature, target: Creature) -> Estimate:
        sheet = _sheet(attacker)
        best: Estimate = (0.0, 0.0, -1)
        for weapon in sheet.weapons:
            if context(fight).may_wield(fight, sheet, weapon, False):
                attack = Attack(fight, sheet, _sheet(target), weapon)
                hits, mean = expected_damage(fight, attack)
                if mean > best[0]:
                    best = mean, hits, int(attack.damage_type)
        return best


def _sheet(creature: Creature) -> Sheet:
    return cast(Sheet, creature)


def _seen(handler: Handler, fight: Fight, attack: Attack) -> AttackView:
    attacker, weapon = attack.attacker, attack.weapon
    view = AttackView(Call(handler, fight, attacker, attack.target), attack.styles)
    view.weapon, view.melee = weapon.name, attack.melee
    view.opportunity, view.hit, view.critical = attack.opportunity, attack.hit, attack.critical
    view.reaction = attack.opportunity or fight.numbers[ACTIVE] != attacker.index
    view.modifier = attacker.modifier(STRENGTH if weapon.reach > 0 else DEXTERITY)
    if "finesse" in weapon.tags:
        view.modifier = max(attacker.modifier(STRENGTH), attacker.modifier(DEXTERITY))
    view.wielded = weapon
    return view


class Added(Feature):
    """One creature's share in a plug-in's rule. It runs after the book's, but opens a turn."""

    def __init__(self, handler: Handler, holders: Holders) -> None:
        super().__init__(handler.rule, holders.condition)
        self.handler = handler
        self.holders = holders

    def belongs_to(self, creature: Creature) -> bool:
        return self.holders.may_include(creature)

    def rank(self, hook: str) -> int:
        return -1000 if hook == "turn_starts" else 1000

    def amount(self, what: str, fight: Fight, attack: Attack, total: i64) -> i64:
        if what not in self.handler.parts:
            return 0
        return self.handler.amount(what, _seen(self.handler, fight, attack), total)


class Foreseeing(Added):
    def foresee_attack(self, fight: Fight, attack: Attack, preview: Preview) -> None:
        added.foresee_attack(_seen(self.handler, fight, attack), attack.damage_type, preview)


class Attacking(Foreseeing):
    def attack_styles(self, fight: Fight, attack: Attack) -> i64:
        return self.handler.offered_style(_seen(self.handler, fight, attack))

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        roll.favour(self.rule, self.amount("advantage", fight, attack, roll.advantage()))
        roll.add(self.rule, self.amount("to_hit", fight, attack, roll.bonus.total))

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        bonus.add(self.rule, self.amount("damage", fight, attack, bonus.bonus.total))
        bonus.add(self.rule, self.amount("bonus", fight, attack, bonus.bonus.total))

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        self.handler.act("after", _seen(self.handler, fight, attack))


class Attacked(Added):
    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        armour.add(self.rule, self.amount("armour_class", fight, attack, armour.bonus.total))


class Wounded(Added):
    def adjust_harm(self, fight: Fight, wound: Wound, harm: Harm) -> None:
        added.change_harm(self.handler, fight, wound.source, wound.target, harm)

    def after_wound(self, fight: Fight, wound: Wound) -> None:
        for harm in wound.harms:
            added.follow_harm(self.handler, fight, wound.source, wound.target, harm)


class Saving(Added):
    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        handler = self.handler
        view = SaveView(Call(handler, fight, roll.roller, roll.roller), roll.rule.id)
        roll.favour(self.rule, handler.amount("advantage", view, roll.advantage()))
        roll.add(self.rule, handler.amount("bonus", view, roll.bonus.total))


class Moving(Added):
    def shape_speed(self, fight: Fight, mover: Sheet, cells: i64) -> i64:
        return added.change_speed(self.handler, fight, mover, cells)

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        added.follow_step(self.handler, fight, mover, came_from, forced)


class Playing(Added):
    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        mark_turn(self.handler, "begins", fight, creature)

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        mark_turn(self.handler, "ends", fight, creature)


class Paying(Added):
    def equip(self, sheet: Sheet) -> None:
        cost: int = self.handler.settings["cost"]
        if self.handler.settings["action"] in _OF_ROUTINES and cost != ACTION:
            sheet.stand_ins |= bit(cost)

    def reprice(self, fight: Fight, actor: Sheet, turn: Moment, menu: Menu) -> None:
        rested, offers = added.rested(fight, actor), Menu()
        lesser = i64(0 if self.handler.settings["action"] in _OF_ROUTINES else 1)
        rested.set(actor, MOVE_ACTIONS, lesser)  # a full attack keeps its cost
        rested.set(actor, BONUS_ACTIONS, lesser)
        rested.set(actor, SWINGS, 0)
        for action in actor.actions[OWN_TURN]:
            if added.concerns(self.handler, action) and action.is_able(fight, actor):
                if action.heeds(rested, actor, turn):
                    action.offer(rested, actor, turn, offers)
        cost: int = self.handler.settings["cost"]
        payers = context(fight).payers(fight, actor, cost)
        added.reprice(self.handler, fight, actor, menu, offers, payers)


class AddedOutcome(Rolled):
    def __init__(self, handler: Handler) -> None:
        super().__init__(HOSTILE | UNTOLD if handler.settings["hostile"] else 0)
        self.handler = handler

    def read(self, written: Written) -> None:
        if written.at(written.verb).value is not True:
            super().read(written)

    def apply(self, fight: Fight, casting: Casting) -> None:
        added.perform(self.handler, fight, casting.user, casting.target, self.total(fight, casting))

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        user, target, amount = casting.user, casting.target, round(self.mean(fight, casting))
        added.foresee_outcome(self.handler, fight, user, target, amount, chance, preview)


class AddedAction(Targeted):
    def __init__(self, handler: Handler) -> None:
        when: str = handler.settings["when"]
        cost: int = handler.settings["cost"]
        super().__init__(handler.rule, cost, [_WINDOWS.get(when, ATTACK_AIMED)], ROLE_VARIES)
        self.handler = handler
        self.when = when
        self.reach: int = handler.settings["range"]
        self.hostile: bool = handler.settings["target"] == "enemy"
        self.common_payers = []  # fixed slots mean the same with any plug-in or none

    def known_to(self, actor: Sheet, window: i64) -> bool:
        """A step is shown only to the guards that could reach it."""
        if not self.handler.only_for.may_include(actor):
            return False
        if window == LEAVING:
            actor.longest_reach = max(actor.longest_reach, i64(self.reach))
        return True

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        actor = act.actor
        fits = is_foe(fight, actor, other) if self.hostile else is_friend(fight, actor, other)
        return fits and added.allows(self.handler, fight, actor, other)

    def offer(self, fight: Fight, actor: Sheet, moment: Moment, menu: Menu) -> None:
        if not self.when:
            super().offer(fight, actor, moment, menu)
        elif self._is_set_off(fight, actor, moment.act):
            other = added.subject(self.handler, fight, actor, moment)
            if other is not None and self.can_target(fight, Act(actor, self.index), _sheet(other)):
                payers = context(fight).payers(fight, actor, self.cost)
                add_for_payers(menu, with_target(self.index, other.index), payers)

    def aim(self, fight: Fight, act: Act) -> None:
        if not self.when:
            super().aim(fight, act)

    def perform(self, fight: Fight, act: Act) -> None:
        added.perform(self.handler, fight, act.actor, act.target(fight))

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        added.foresee_action(self.handler, self, fight, act.actor, act.option, preview)

    def _is_set_off(self, fight: Fight, actor: Sheet, act: Act) -> bool:
        if self.when == "enemy_leaves":
            return leaves_zone(fight, actor, act.actor, cell_of(act.option), self.reach)
        if self.when == "enemy_casts":
            return act.action(fight).casts_spell(act) and fight.knows(actor, act.actor)
        return True
