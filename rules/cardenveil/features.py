"""The hooks that a Cardenveil feature can handle, and each creature's lists of handlers.

A hook marked "pure" also serves previews and option lists: it must not roll, ask, log or change
anything. The hooks of an attack run the handlers of its weapon's properties and of the attacker,
unless they say otherwise.
"""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Final, cast

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from ..kernel.decisions.options import Menu, Preview
from ..kernel.features import BaseFeature, by_hook, hints_of
from ..kernel.state.catalog import Rule
from ..kernel.state.common import EFFECT_HINTS
from ..kernel.state.effects import has
from ..kernel.state.events import Tally
from ..kernel.state.fight import Effect, Fight
from ..kernel.state.scenario import Creature

if TYPE_CHECKING:
    from .attacks.attack import Sequel
    from .attacks.wounds import Harm
    from .cards.ability_data import Ability
    from .cards.amounts import AbilityRoll
    from .characters.character import Character
    from .characters.checks import CastDie, Check
    from .characters.stats import Skill
    from .round.acts import Act
    from .round.windows import Moment


@mypyc_attr(allow_interpreted_subclasses=True)
class Feature(BaseFeature):
    """Override the hooks that it has a say in, and register it with `Catalog.feature`."""

    def turn_start(self, fight: Fight, creature: Character) -> None:
        """Also called for one that is down."""

    def turn_ready(self, fight: Fight, creature: Character) -> bool:
        """It is standing, and about to play. False takes its turn away."""
        return True

    def turn_end(self, fight: Fight, creature: Character) -> None:
        """Before the effects that end with the turn expire."""

    def extra_reactions(self, fight: Fight, creature: Character) -> i64:
        """Pure. How many more it has in each round."""
        return 0

    def card_discount(self, fight: Fight, caster: Character, suit: i64) -> i64:
        """Pure. What it takes off the cost of an ability of that suit."""
        return 0

    def token_pool(self, creature: Character, stat: i64, size: i64) -> i64:
        """Asked once, as a scenario is prepared, of a pool that the sheet does not give."""
        return size

    def token_spent(self, fight: Fight, creature: Character, stat: i64, first: bool) -> None:
        """Before it has its effect. It may be the `first` of its kind in this round."""

    def suit_drawn(self, fight: Fight, creature: Character) -> i64:
        """The suit of the card that it is about to draw, or -1. The first to name one wins."""
        return -1

    def basic_hit(self, fight: Fight, act: Act, wound: list[Harm]) -> Sequel | None:
        """Of an attacker, outside any ability, before Parade. The first sequel given is played."""
        return None

    def shape_grip(self, fight: Fight, creature: Character, held: i64) -> i64:
        """Pure. The set of weapons that it has in hand."""
        return held

    def may_interrupt(self, fight: Fight, actor: Character) -> bool:
        """Pure. By an intervention or Précipitation."""
        return True

    def hears(self, fight: Fight, listener: Character) -> bool:
        """Pure."""
        return True

    def befriends(self, fight: Fight, actor: Character, other: Creature) -> bool:
        """Pure. Whether its reactions take this enemy for an ally."""
        return False

    def spares(self, fight: Fight, actor: Character, other: Creature) -> bool:
        """Pure. Whether it may not harm the other. Only one that is COMPELLED is asked."""
        return False

    def drives(self, fight: Fight, actor: Character) -> bool:
        """Pure. Likewise, whether this picks its victim now. The first that does is followed."""
        return False

    def sole_victim(self, fight: Fight, actor: Character) -> Creature | None:
        """Pure. Of the feature that drives it: one that saves asking `is_victim` of everybody."""
        return None

    def is_victim(self, fight: Fight, actor: Character, other: Creature) -> bool:
        """Pure. Asked of the feature that drives it."""
        return False

    def may_go(self, fight: Fight, mover: Character, cell: i64) -> bool:
        """Pure. Asked of one that is COMPELLED, for each destination."""
        return True

    def may_walk(self, fight: Fight, mover: Character) -> bool:
        """Pure. False keeps it from walking, leaping and fleeing, and leaves its speed as it is."""
        return True

    def slips_by(self, fight: Fight, mover: Character) -> bool:
        """Pure. Whether it is safe from opportunity attacks."""
        return False

    def reprice(self, fight: Fight, actor: Character, turn: Moment, menu: Menu) -> None:
        """Pure. Change the payers of its turn's options, before any is ruled out."""

    def foresee_attack(self, fight: Fight, act: Act, preview: Preview) -> None:
        """Pure. Add to the preview what the attack's own roll and damage do not tell."""

    def after_wound(
        self, fight: Fight, source: Character, target: Character, wound: list[Harm]
    ) -> None:
        """Of the target, which has fallen by now if it was to."""

    def shape_speed(self, fight: Fight, mover: Character, cells: i64) -> i64:
        """Pure. Before it is halved."""
        return cells

    def moved(self, fight: Fight, mover: Character, came_from: i64, forced: bool) -> None:
        """After each step, and after a leap."""

    def arrived(self, fight: Fight, mover: Character, start: i64) -> None:
        """A walk or a leap has stopped, perhaps only to let others react."""

    def shifted(self, fight: Fight, creature: Character) -> None:
        """It is about to be pushed or pulled at least one cell."""

    def roll_advantage(self, fight: Fight, roller: Character, stat: i64, advantage: Tally) -> None:
        """Pure. Any roll of a characteristic: a check, a save, an attack or an ability's dice."""

    def challenged(self, fight: Fight, defender: Character, check: Check, skill: Skill) -> None:
        """Pure. Of the defender in a contest; the check and the skill are the challenger's."""

    def ability_roll(self, fight: Fight, roll: AbilityRoll) -> None:
        """Of the user, about to roll an ability's damage or healing."""

    def die_cast(self, fight: Fight, creature: Character, die: CastDie) -> None:
        """Anybody's, before it counts."""

    def reacted(self, fight: Fight, creature: Character) -> None:
        """It has just paid a Réaction."""

    def shape_check(self, fight: Fight, check: Check, skill: Skill) -> None:
        """Pure. Any roll of a skill, saves included."""

    def shape_initiative(self, fight: Fight, check: Check) -> None:
        """Pure."""

    def shape_save(self, fight: Fight, check: Check, skill: Skill) -> None:
        """Pure."""

    def attack_styles(self, fight: Fight, act: Act, option: i64) -> i64:
        """Pure. The set of styles on offer with the weapon that `option` names."""
        return 0

    def attack_advantage(self, fight: Fight, act: Act, advantage: Tally) -> None:
        """Pure."""

    def attacked_advantage(self, fight: Fight, act: Act, advantage: Tally) -> None:
        """Pure. Of the target."""

    def shot_advantage(self, fight: Fight, act: Act, advantage: Tally, rise: i64) -> None:
        """Pure. Of a weapon that is shot or thrown from `rise` metres above its target."""

    def is_sure_critical(self, fight: Fight, act: Act) -> bool:
        """Pure. Of the target."""
        return False

    def critical_bonus(self, fight: Fight, act: Act, bonus: Tally) -> None:
        """Pure. Of the weapon, for each reroll of a critical."""

    def attack_bonus(self, fight: Fight, act: Act, bonus: Tally, advantage: i64) -> None:
        """Pure."""

    def attacked_damage(self, fight: Fight, act: Act, wound: list[Harm]) -> None:
        """Of the target, which has been hit: `wound` holds the weapon's own damage."""

    def attack_spent(self, fight: Fight, act: Act) -> None:
        """It has been rolled, hit or miss: use up what was good for one attack."""

    def parry_with(self, fight: Fight, defender: Character, index: i64, value: Tally) -> bool:
        """Pure. Of a parrying weapon: True if this gives its value in place of the usual one."""
        return False

    def parry(self, fight: Fight, act: Act, value: Tally) -> None:
        """Pure. Of the target."""

    def parried(self, fight: Fight, act: Act) -> None:
        """Of a weapon that has parried a melee attack. It is then worth a Parade of no value."""

    def foiled(self, fight: Fight, act: Act) -> None:
        """Likewise, if the Parade has stopped all of the damage."""

    def armour(self, fight: Fight, act: Act, value: Tally) -> None:
        """Pure. Of the target."""

    def after_hit(self, fight: Fight, act: Act, critical: bool) -> None:
        """Of the weapon, if the damage has left its target standing."""

    def after_attacked(self, fight: Fight, act: Act, hit: bool) -> None:
        """Of the target, before `after_attack`."""

    def after_attack(self, fight: Fight, act: Act, hit: bool) -> None:
        """After the damage."""

    def adjust_harm(self, fight: Fight, source: Character, target: Character, harm: Harm) -> None:
        """Of the target, about to take one type of damage: before its resistances."""

    def soak(self, fight: Fight, target: Character, harm: Harm) -> None:
        """Likewise, after them."""

    def defence(self, fight: Fight, target: Character, damage_type: i64) -> i64:
        """Pure. RESISTS, WITHERS or SUFFERS, of `attacks.wounds`; or 0."""
        return 0

    def wounded(
        self, fight: Fight, source: Character, target: Character, wound: list[Harm]
    ) -> None:
        """Of the target, which has lost hit points, and has yet to fall if they were its last."""

    def joins(self, fight: Fight, creature: Character) -> None:
        """Its first moment in the fight, with its weapons in hand."""

    def renewed(self, fight: Fight, creature: Character) -> None:
        """It has just been given a new round's resources."""

    def chosen(self, fight: Fight, act: Act) -> None:
        """In a turn, before the option is aimed."""

    def answered(self, fight: Fight, act: Act, moment: Moment) -> None:
        """It has just declared a reaction to that moment."""

    def awaited(self, fight: Fight, creature: Character) -> None:
        """Anybody's act that is AWAITED is over."""

    def drew(self, fight: Fight, creature: Character, card: i64) -> None:
        """`card` is a set of one, now in its hand."""

    def ability_discount(self, fight: Fight, caster: Character, ability: Ability) -> i64:
        """Pure. Beside its `card_discount`."""
        return 0

    def pays_blindly(self, fight: Fight, act: Act, ability: Ability, price: i64) -> None:
        """Of one that does not see its cards: set those of the act."""

    def paid(self, fight: Fight, act: Act, ability: Ability) -> None:
        """It has played the cards for an ability."""

    def cast_done(self, fight: Fight, act: Act, ability: Ability) -> None:
        """Its ability has affected everybody."""

    def rolled_against(self, fight: Fight, roll: AbilityRoll) -> None:
        """Of the target of an ability's dice."""

    def shuns(
        self, fight: Fight, owner: Character, user: Character, target: Character, ability: Ability
    ) -> bool:
        """Pure. Of the user and of the target: whether the ability passes that target by."""
        return False

    def shape_healing(
        self, fight: Fight, healer: Character, target: Character, ability: Ability, amount: i64
    ) -> i64:
        """Pure. Of the target. Below 0, it is damage."""
        return amount

    def resists(self, fight: Fight, check: Check, ability: Ability) -> None:
        """Pure. Its save against that ability."""

    def challenges(self, fight: Fight, check: Check) -> None:
        """Pure. Of the challenger in a contest."""

    def rerolls(self, fight: Fight, roller: Character, chance: float) -> bool:
        """It has failed a check or missed, and would succeed with that chance."""
        return False

    def judged(self, fight: Fight, check: Check, success: bool) -> None:
        """A check of its own, once nothing can change it."""

    def shape_distance(self, fight: Fight, mover: Character, cells: i64) -> i64:
        """Pure. All that it may cover in this round."""
        return cells

    def lays_coating(self, fight: Fight, actor: Character, coating: Effect) -> bool:
        """True if this lays its Imprégnation in place of the usual rule."""
        return False

    def may_wake(self, fight: Fight, creature: Character) -> bool:
        """Downed, it is about to roll to wake alone."""
        return True

    def raising(
        self, fight: Fight, helper: Character, fallen: Character
    ) -> tuple[Check, i64] | None:
        """Pure. Of the fallen: a check and a DC that Stabilisation must meet."""
        return None

    def saw_move(self, fight: Fight, witness: Character, mover: Character, start: i64) -> None:
        """Anybody's walk or leap has stopped."""

    def saw_cast(self, fight: Fight, witness: Character, act: Act, ability: Ability) -> None:
        """Anybody's ability is about to take effect."""

    def saw_fall(self, fight: Fight, witness: Character, fallen: Character) -> None:
        """Anybody is at 0 PV."""

    def falls(self, fight: Fight, creature: Character) -> None:
        """It is at 0 PV, about to die or to be Downed."""

    def leaves(self, fight: Fight, creature: Character) -> None:
        """It is about to stop standing: it falls, flees, surrenders or is dismissed."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Trait(Feature):
    """A sheet has it through its `traits`: a flag or, unless `most` is 0, a number."""

    def __init__(self, rule: Rule, most: int = 0) -> None:
        super().__init__(rule)
        self.most = most

    def belongs_to(self, creature: Creature) -> bool:
        return self.rule.id in cast("Character", creature).traits


class Handlers:
    """The features of one creature that handle one hook."""

    def __init__(self, features: list[Feature]) -> None:
        self._every = vec[Feature](features)
        self.always = vec[Feature]([each for each in features if each.condition is None])
        self._hints = hints_of(features)

    def now(self, fight: Fight, creature: Creature) -> vec[Feature]:
        if fight.get(creature, EFFECT_HINTS) & self._hints == 0:
            return self.always
        return self._running(fight, creature)

    def _running(self, fight: Fight, creature: Creature) -> vec[Feature]:
        """Apart, so that `now` is small enough to be inlined."""
        running = vec[Feature](capacity=len(self._every))
        held, shared = fight.get(creature, EFFECT_HINTS), len(fight.rules.catalog.effect_kinds) - 62
        for feature in self._every:
            kind = feature.condition
            if kind is None:
                running = append(running, feature)
            elif held & kind.hint:  # which proves it, unless another kind has the same bit
                if shared <= kind.index < 62 or has(fight, creature, kind):
                    running = append(running, feature)
        return running


_NONE: Final = Handlers([])


class Hooks:
    """The handlers of one creature or weapon, by hook."""

    def __init__(self, features: list[Feature]) -> None:
        bound = {hook: Handlers(each) for hook, each in by_hook(features, Feature).items()}
        self.turn_start = bound.get("turn_start", _NONE)
        self.turn_ready = bound.get("turn_ready", _NONE)
        self.turn_end = bound.get("turn_end", _NONE)
        self.extra_reactions = bound.get("extra_reactions", _NONE)
        self.card_discount = bound.get("card_discount", _NONE)
        self.token_pool = bound.get("token_pool", _NONE)
        self.token_spent = bound.get("token_spent", _NONE)
        self.suit_drawn = bound.get("suit_drawn", _NONE)
        self.basic_hit = bound.get("basic_hit", _NONE)
        self.shape_grip = bound.get("shape_grip", _NONE)
        self.may_interrupt = bound.get("may_interrupt", _NONE)
        self.hears = bound.get("hears", _NONE)
        self.befriends = bound.get("befriends", _NONE)
        self.spares = bound.get("spares", _NONE)
        self.drives = bound.get("drives", _NONE)
        self.may_go = bound.get("may_go", _NONE)
        self.may_walk = bound.get("may_walk", _NONE)
        self.slips_by = bound.get("slips_by", _NONE)
        self.reprice = bound.get("reprice", _NONE)
        self.foresee_attack = bound.get("foresee_attack", _NONE)
        self.after_wound = bound.get("after_wound", _NONE)
        self.shape_speed = bound.get("shape_speed", _NONE)
        self.moved = bound.get("moved", _NONE)
        self.arrived = bound.get("arrived", _NONE)
        self.shifted = bound.get("shifted", _NONE)
        self.roll_advantage = bound.get("roll_advantage", _NONE)
        self.challenged = bound.get("challenged", _NONE)
        self.ability_roll = bound.get("ability_roll", _NONE)
        self.die_cast = bound.get("die_cast", _NONE)
        self.reacted = bound.get("reacted", _NONE)
        self.shape_check = bound.get("shape_check", _NONE)
        self.shape_initiative = bound.get("shape_initiative", _NONE)
        self.shape_save = bound.get("shape_save", _NONE)
        self.attack_styles = bound.get("attack_styles", _NONE)
        self.attack_advantage = bound.get("attack_advantage", _NONE)
        self.attacked_advantage = bound.get("attacked_advantage", _NONE)
        self.shot_advantage = bound.get("shot_advantage", _NONE)
        self.is_sure_critical = bound.get("is_sure_critical", _NONE)
        self.critical_bonus = bound.get("critical_bonus", _NONE)
        self.attack_bonus = bound.get("attack_bonus", _NONE)
        self.attacked_damage = bound.get("attacked_damage", _NONE)
        self.attack_spent = bound.get("attack_spent", _NONE)
        self.parry_with = bound.get("parry_with", _NONE)
        self.parry = bound.get("parry", _NONE)
        self.parried = bound.get("parried", _NONE)
        self.foiled = bound.get("foiled", _NONE)
        self.armour = bound.get("armour", _NONE)
        self.after_hit = bound.get("after_hit", _NONE)
        self.after_attacked = bound.get("after_attacked", _NONE)
        self.after_attack = bound.get("after_attack", _NONE)
        self.adjust_harm = bound.get("adjust_harm", _NONE)
        self.soak = bound.get("soak", _NONE)
        self.defence = bound.get("defence", _NONE)
        self.wounded = bound.get("wounded", _NONE)
        self.joins = bound.get("joins", _NONE)
        self.renewed = bound.get("renewed", _NONE)
        self.chosen = bound.get("chosen", _NONE)
        self.answered = bound.get("answered", _NONE)
        self.awaited = bound.get("awaited", _NONE)
        self.drew = bound.get("drew", _NONE)
        self.ability_discount = bound.get("ability_discount", _NONE)
        self.pays_blindly = bound.get("pays_blindly", _NONE)
        self.paid = bound.get("paid", _NONE)
        self.cast_done = bound.get("cast_done", _NONE)
        self.rolled_against = bound.get("rolled_against", _NONE)
        self.shuns = bound.get("shuns", _NONE)
        self.shape_healing = bound.get("shape_healing", _NONE)
        self.resists = bound.get("resists", _NONE)
        self.challenges = bound.get("challenges", _NONE)
        self.rerolls = bound.get("rerolls", _NONE)
        self.judged = bound.get("judged", _NONE)
        self.shape_distance = bound.get("shape_distance", _NONE)
        self.lays_coating = bound.get("lays_coating", _NONE)
        self.may_wake = bound.get("may_wake", _NONE)
        self.raising = bound.get("raising", _NONE)
        self.saw_move = bound.get("saw_move", _NONE)
        self.saw_cast = bound.get("saw_cast", _NONE)
        self.saw_fall = bound.get("saw_fall", _NONE)
        self.falls = bound.get("falls", _NONE)
        self.leaves = bound.get("leaves", _NONE)


NO_HOOKS: Final = Hooks([])


@lru_cache(256)
def hooks_of(features: tuple[Feature, ...]) -> Hooks:
    """Shared by all that have the same features, from one scenario to the next."""
    return Hooks(list(features))
