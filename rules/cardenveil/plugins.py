"""Cardenveil's adapter to the plug-ins' interface: its features and verbs run their handlers."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Final, cast

from mypy_extensions import i64

from ..kernel.decisions.options import (
    ROLE_ATTACK,
    ROLE_HINDER,
    ROLE_VARIES,
    Menu,
    Preview,
    Question,
    add_for_payers,
    cell_of,
    extra_of,
    with_item,
    with_target,
)
from ..kernel.dice import Dice
from ..kernel.outcomes import Wording
from ..kernel.space.lines import centre
from ..kernel.state.bits import nth_bit
from ..kernel.state.catalog import Catalog, EffectKind, Rule
from ..kernel.state.common import FREE
from ..kernel.state.events import Tally
from ..kernel.state.fight import Fight
from ..kernel.state.scenario import Creature
from ..plugins import AttackView, CreatureView, Extension, SaveView
from ..plugins import actions as added
from ..plugins.engine import Estimate, position_of
from ..plugins.handlers import Call, Handler, Holders
from ..plugins.previews import mark_turn
from .attacks.arms import at_hand, attack_stat
from .attacks.attack import expected_damage
from .attacks.attack_roll import (
    FIRST_PLUGIN_STYLE,
    OPPORTUNITY,
    damage_type_of,
    is_melee,
    weapon_of,
)
from .attacks.weapons import PROPERTIES, Weapon
from .attacks.wounds import Harm, heal, suffer
from .book import ACTION, BONUS, REACTION, SHOVE_DISTANCE
from .cards.amounts import mean_amount, roll_amount
from .characters.character import Character
from .characters.checks import Check, Throw, saving_throw, skill_check
from .characters.stats import SKILLS, STATS, Skill
from .conditions.afflictions import condition, inflict, on_creature
from .conditions.compulsion import may_harm, may_help
from .conditions.kinds import CANNOT_REACT, CANNOT_SEE, DOWNED, INSTANT, lasting
from .features import Feature, Trait
from .outcomes.applying import Casting
from .outcomes.outcome import IN_HAZARD, IN_ZONE, ON_SELF, RESISTED, Outlook, Rolled
from .reactions.opportunity import leaves_zone
from .reactions.triggered import is_attack, is_cast
from .round.actions import Targeted
from .round.acts import CRITICAL_HIT, REACTIVE, WOUNDED, Act
from .round.declaration import announce
from .round.economy import hierarchy, purse
from .round.windows import AFTERMATH, DECLARATION, LEAVING, OWN_TURN, Moment

if TYPE_CHECKING:
    from .files.written import Written

__all__ = ["AttackView", "CreatureView", "Extension"]

_WINDOWS: Final[dict[str, int]] = {"": OWN_TURN, "damaged": AFTERMATH, "enemy_leaves": LEAVING}


class Adapter:
    def __init__(self) -> None:
        self.first_style: int = FIRST_PLUGIN_STYLE
        self.costs: dict[str, int] = {"action": ACTION, "move_action": ACTION, "free": FREE}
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
            catalog.outcome(Wording(key, partial(AddedOutcome, handler), [ON_SELF]))

    def add_condition(
        self, catalog: Catalog, rule: Rule, traits: int, like: list[EffectKind]
    ) -> None:
        for model in like:
            traits |= int(model.traits & ~INSTANT)
        catalog.effect_kind(rule, traits)

    def add_trait(self, catalog: Catalog, rule: Rule, most: int) -> None:
        catalog.feature(Trait(rule, most))

    def may_cost(self, action: str, payer: int) -> bool:
        return action != "twin_strike"

    def conditions(self, catalog: Catalog) -> list[EffectKind]:
        """Downed comes and goes with hit points alone."""
        return [kind for kind in catalog.named_kinds() if kind is not DOWNED]

    def is_npc(self, creature: Creature) -> bool:
        return _sheet(creature).is_npc

    def trait(self, creature: Creature, name: str) -> int:
        return _sheet(creature).traits.get(name, 0)

    def modifier(self, creature: Creature, characteristic: str) -> int:
        return _sheet(creature).modifier(position_of(characteristic, STATS, "characteristic"))

    def has_property(self, weapon: object, name: str) -> bool:
        rules = [quality.rule for quality in PROPERTIES]
        return cast(Weapon, weapon).has(PROPERTIES[position_of(name, rules, "weapon property")])

    def can_see(self, fight: Fight, watcher: Creature, other: Creature) -> bool:
        return not fight.has_trait(watcher, CANNOT_SEE)

    def roll(self, fight: Fight, roller: Creature, rule: Rule, count: int, sides: int) -> int:
        throw = Throw(fight, _sheet(roller), rule, count, sides, 0)
        if fight.recording:
            fight.record(throw.event("roll", rule, _sheet(roller), Tally(False), Tally(False)))
        return throw.kept

    def check(self, fight: Fight, roller: Creature, rule: Rule, skill: str, dc: int) -> bool:
        return skill_check(fight, _sheet(roller), _skill(skill), rule).meets(fight, dc)

    def save(self, fight: Fight, roller: Creature, rule: Rule, name: str, dc: int) -> bool:
        return saving_throw(fight, _sheet(roller), _skill(name), rule).meets(fight, dc)

    def inflict(
        self, fight: Fight, source: Creature, target: Creature, kind: EffectKind, rounds: int | None
    ) -> None:
        author, holder = _sheet(source), _sheet(target)
        if kind.traits & INSTANT:
            lasting(kind).happen(fight, author, holder, centre(fight, author), SHOVE_DISTANCE)
        else:
            turns: int = 0 if rounds is None else rounds
            effect = condition(fight, kind, author, holder)
            inflict(fight, author, holder, effect, on_creature(turns, kind))

    def hurt(
        self, fight: Fight, source: Creature, target: Creature, rule: Rule, amount: int, kind: int
    ) -> None:
        harm = Harm(fight, kind, amount)
        harm.changes.note(rule)
        suffer(fight, _sheet(source), _sheet(target), [harm])

    def heal(self, fight: Fight, source: Creature, target: Creature, amount: int) -> None:
        heal(fight, _sheet(source), _sheet(target), amount)

    def usual_attack(self, fight: Fight, attacker: Creature, target: Creature) -> Estimate:
        sheet = _sheet(attacker)
        option = with_target(with_item(0, nth_bit(at_hand(fight, sheet))), target.index)
        act = Act(sheet, option)
        hits, mean = expected_damage(fight, act, sheet)
        return mean, hits, int(damage_type_of(fight, act))


def _sheet(creature: Creature) -> Character:
    return cast(Character, creature)


def _skill(name: str) -> Skill:
    return SKILLS[position_of(name, [each.rule for each in SKILLS], "skill")]


def _seen(handler: Handler, fight: Fight, act: Act) -> AttackView:
    view = AttackView(Call(handler, fight, act.actor, act.target(fight)), extra_of(act.option))
    weapon = weapon_of(act)
    view.weapon, view.melee, view.reaction = weapon.rule.id, is_melee(act), act.has(REACTIVE)
    view.opportunity = act.action(fight).rule is OPPORTUNITY
    view.modifier = act.actor.modifier(attack_stat(act.actor, weapon))
    view.wielded = weapon
    return view


class Added(Feature):
    """One creature's share in a plug-in's rule. It runs after the book's."""

    def __init__(self, handler: Handler, holders: Holders) -> None:
        super().__init__(handler.rule, holders.condition)
        self.handler = handler
        self.holders = holders

    def belongs_to(self, creature: Creature) -> bool:
        return self.holders.may_include(creature)

    def rank(self, hook: str) -> int:
        return 1000

    def adjust(self, what: str, fight: Fight, act: Act, tally: Tally) -> None:
        if what in self.handler.parts:
            view = _seen(self.handler, fight, act)
            tally.add(self.rule, self.handler.amount(what, view, tally.total))


class Foreseeing(Added):
    def foresee_attack(self, fight: Fight, act: Act, preview: Preview) -> None:
        added.foresee_attack(_seen(self.handler, fight, act), damage_type_of(fight, act), preview)


class Attacking(Foreseeing):
    def attack_styles(self, fight: Fight, act: Act, option: i64) -> i64:
        view = _seen(self.handler, fight, Act(act.actor, option, act.flags))
        return self.handler.offered_style(view)

    def attack_advantage(self, fight: Fight, act: Act, advantage: Tally) -> None:
        self.adjust("advantage", fight, act, advantage)

    def attack_bonus(self, fight: Fight, act: Act, bonus: Tally, advantage: i64) -> None:
        self.adjust("bonus", fight, act, bonus)
        self.adjust("damage", fight, act, bonus)

    def after_attack(self, fight: Fight, act: Act, hit: bool) -> None:
        view = _seen(self.handler, fight, act)
        view.hit, view.critical = hit, act.has(CRITICAL_HIT)
        self.handler.act("after", view)


class Attacked(Added):
    def parry(self, fight: Fight, act: Act, value: Tally) -> None:
        self.adjust("parry", fight, act, value)

    def armour(self, fight: Fight, act: Act, value: Tally) -> None:
        self.adjust("armour", fight, act, value)


class Wounded(Added):
    def adjust_harm(self, fight: Fight, source: Character, target: Character, harm: Harm) -> None:
        added.change_harm(self.handler, fight, source, target, harm)

    def after_wound(
        self, fight: Fight, source: Character, target: Character, wound: list[Harm]
    ) -> None:
        for harm in wound:
            added.follow_harm(self.handler, fight, source, target, harm)


class Saving(Added):
    def shape_save(self, fight: Fight, check: Check, skill: Skill) -> None:
        handler, advantage, bonus = self.handler, check.advantage, check.bonus
        view = SaveView(Call(handler, fight, check.roller, check.roller), skill.rule.id)
        advantage.add(self.rule, handler.amount("advantage", view, advantage.total))
        bonus.add(self.rule, handler.amount("bonus", view, bonus.total))


class Moving(Added):
    def shape_speed(self, fight: Fight, mover: Character, cells: i64) -> i64:
        return added.change_speed(self.handler, fight, mover, cells)

    def moved(self, fight: Fight, mover: Character, came_from: i64, forced: bool) -> None:
        added.follow_step(self.handler, fight, mover, came_from, forced)


class Playing(Added):
    def turn_start(self, fight: Fight, creature: Character) -> None:
        mark_turn(self.handler, "begins", fight, creature)

    def turn_end(self, fight: Fight, creature: Character) -> None:
        mark_turn(self.handler, "ends", fight, creature)


class Paying(Added):
    def reprice(self, fight: Fight, actor: Character, turn: Moment, menu: Menu) -> None:
        rested, offers = added.rested(fight, actor), Menu()
        for action in actor.actions[OWN_TURN]:
            if added.concerns(self.handler, action) and action.is_able(fight, actor):
                action.offer(rested, actor, turn, purse(rested, actor), offers)
        cost: int = self.handler.settings["cost"]
        payers = purse(fight, actor) & turn.payers & hierarchy(fight, cost, False)
        added.reprice(self.handler, fight, actor, menu, offers, payers)


class AddedOutcome(Rolled):
    """A successful save stops a hostile one altogether."""

    def __init__(self, handler: Handler) -> None:
        is_hostile: bool = handler.settings["hostile"]
        super().__init__(IN_ZONE | IN_HAZARD | (RESISTED if is_hostile else 0))
        self.handler = handler
        self.dice = Dice(0, 0)

    def read(self, written: Written) -> None:
        if written.at(written.verb).value is not True:
            self.halves, self.dice, self.damage_type = written.amount(typed=False)

    def apply(self, fight: Fight, casting: Casting) -> None:
        if self.on_self or not self.hostile() or not casting.saved(fight):
            user, target = casting.user, casting.target
            amount = roll_amount(fight, user, casting.ability, self, target)
            added.perform(self.handler, fight, user, target, amount)

    def preview(self, fight: Fight, outlook: Outlook, preview: Preview) -> None:
        user, target = outlook.user, outlook.target
        chance = outlook.hits * (outlook.fails if self.hostile() and not self.on_self else 1.0)
        amount: int = round(mean_amount(user, outlook.ability, self))
        added.foresee_outcome(self.handler, fight, user, target, amount, chance, preview)
        if preview.role == ROLE_HINDER and preview.damage > 0.0:
            preview.role = ROLE_ATTACK

    def hostile(self) -> bool:
        return self.nature & RESISTED != 0


class AddedAction(Targeted):
    """A reaction takes effect at once, before the act that it answers goes on."""

    def __init__(self, handler: Handler) -> None:
        when: str = handler.settings["when"]
        cost: int = handler.settings["cost"]
        super().__init__(handler.rule, cost, [_WINDOWS.get(when, DECLARATION)], ROLE_VARIES)
        self.handler = handler
        self.when = when
        self.aims_at: str = handler.settings["target"]
        self.hostile = self.aims_at == "enemy"
        self.common_payers = []  # fixed slots mean the same with any plug-in or none
        if when:
            self.blocked_by |= CANNOT_REACT

    def known_to(self, actor: Character, window: i64) -> bool:
        """Only those who could react to it hear of a wound from afar."""
        if not self.handler.only_for.may_include(actor):
            return False
        actor.has_reaction_abilities = actor.has_reaction_abilities or window == AFTERMATH
        return True

    def can_target(self, fight: Fight, actor: Character, other: Character) -> bool:
        fits = may_harm(fight, actor, other) if self.hostile else may_help(fight, actor, other)
        return fits and added.allows(self.handler, fight, actor, other)

    def offer(self, fight: Fight, actor: Character, moment: Moment, funds: i64, menu: Menu) -> None:
        if not self.when:
            super().offer(fight, actor, moment, funds, menu)
        elif self._is_set_off(fight, actor, moment.act):
            other = added.subject(self.handler, fight, actor, moment)
            if other is not None and self.can_target(fight, actor, _sheet(other)):
                payers = self.payers(fight, actor, moment, funds)
                add_for_payers(menu, with_target(self.index, other.index), payers)

    def take(self, fight: Fight, act: Act, moment: Moment) -> None:
        if self.when:
            announce(fight, act)
            self.perform(fight, act)
        else:
            super().take(fight, act, moment)

    def perform(self, fight: Fight, act: Act) -> None:
        added.perform(self.handler, fight, act.actor, act.target(fight))

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        added.foresee_action(self.handler, self, fight, act.actor, act.option, preview)

    def _is_set_off(self, fight: Fight, actor: Character, act: Act) -> bool:
        if self.when == "enemy_leaves":
            return leaves_zone(fight, actor, act.actor, cell_of(act.option))
        if self.when == "enemy_casts":
            return is_cast(fight, act) and fight.knows(actor, act.actor)
        return is_attack(fight, act) and (self.when != "damaged" or act.has(WOUNDED))
