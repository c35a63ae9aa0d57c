"""The hooks that a feature of a d20 system can handle, and each creature's lists of handlers.

A hook marked "pure" also serves previews and option lists: it must not roll, ask, log or change
anything. A hook runs the handlers of the creature that acts or, if none does, that it concerns.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from ..kernel.decisions.options import Menu, Preview
from ..kernel.dice import Dice
from ..kernel.features import BaseFeature, by_hook, hints_of
from ..kernel.ruleset import Portrait
from ..kernel.space.areas import Area
from ..kernel.state.catalog import EffectKind, Rule
from ..kernel.state.common import EFFECT_HINTS
from ..kernel.state.effects import has
from ..kernel.state.fight import Effect, Fight
from ..kernel.state.scenario import Creature

if TYPE_CHECKING:
    from .attacks.attack import Attack
    from .attacks.wounds import Harm, Wound
    from .context import Context
    from .outcomes.applying import Casting
    from .outcomes.save import Save
    from .parts import Amount, Outcome, Power, Routine, Weapon
    from .powers.manners import Manner
    from .powers.throws import Throw
    from .rolls import Roll, Sum
    from .round.acts import Act
    from .round.windows import Moment
    from .sheet import Sheet


# Where a file gives a word.
TRAITS: Final = "traits"
ATTACK_TAGS: Final = "attack_tags"
POWER_TAGS: Final = "power_tags"
EFFECT_TAGS: Final = "effect_tags"

# In place of the most that a word's number may be.
FLAG: Final = 0
DISTANCE: Final = -1
DICE: Final = -2  # see `dice_in`
DICE_BITS: Final = 10


class Word:
    """What a file may write. `names` is as in "hover, vol stationnaire"; sheets keep the first."""

    def __init__(self, among: str, names: str, most: int = FLAG, least: int = 0) -> None:
        self.among = among
        self.names = names
        self.most = most
        self.least = least


def dice_in(value: i64) -> Dice:
    """A word's dice are kept as one number: their count, their faces, then a bonus."""
    mask: i64 = (1 << DICE_BITS) - 1
    return Dice(value >> 2 * DICE_BITS, value >> DICE_BITS & mask, value & mask)


@mypyc_attr(allow_interpreted_subclasses=True)
class Feature(BaseFeature):
    """Override the hooks that it has a say in, and register it with `Catalog.feature`."""

    def words(self) -> list[Word]:
        """Those that files may use because of it."""
        return []

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        """Asked once, as a scenario is prepared. If not, it belongs to nobody."""
        return True

    def waives(self) -> Rule | None:
        """The rule whose features a creature is spared by having this one."""
        return None

    def equip(self, sheet: Sheet) -> None:
        """Once, as the scenario is prepared: work into the sheet what never changes."""

    def rate(self, rules: Context, sheet: Sheet, everyone: list[Sheet]) -> None:
        """Once, after all have been equipped and appraised: correct its `ratings`."""

    def paying(self, fight: Fight, actor: Sheet, payer: i64) -> None:
        """This is about to be taken from its resources."""

    def can_ready(self, fight: Fight, sheet: Sheet, index: i64) -> bool:
        """Pure. Whether a weapon that it may not wield now can be in hand for its next attack."""
        return False

    def settled(self, fight: Fight, creature: Sheet) -> None:
        """Anyone's power has dealt with all its targets, and no other is still resolving."""

    def area_struck(self, fight: Fight, casting: Casting) -> None:
        """Its power has dealt with the creatures in its area: now for the things."""

    def is_stopped(self, fight: Fight, casting: Casting) -> bool:
        """Pure. If `equip` has set `meets_wards`: whether something shelters the power's target."""
        return False

    def may_teleport(self, fight: Fight, mover: Sheet, cell: i64) -> bool:
        """To that cell, or with -1 off the map. False wastes the attempt."""
        return True

    def relays(self, fight: Fight, user: Sheet, power: Power, target: Sheet) -> bool:
        """Pure. Whether its touch can be delivered to a creature that is out of its reach."""
        return False

    def zone_changed(self, fight: Fight, source: Sheet) -> None:
        """One of its zones has been laid, has moved or has ended."""

    def zones_settled(self, fight: Fight, creature: Sheet) -> None:
        """It may have come into an aura, or out of one."""

    def round_starts(self, fight: Fight, creature: Sheet) -> None:
        pass

    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        """Also called for one that is down."""

    def shape_payers(self, fight: Fight, actor: Sheet, cost: i64, payers: i64) -> i64:
        """Pure. The set of payers that it could use for a cost now."""
        return payers

    def shape_speed(self, fight: Fight, mover: Sheet, cells: i64) -> i64:
        """Pure."""
        return cells

    def shape_gait(self, fight: Fight, mover: Sheet, gait: i64) -> i64:
        """Pure."""
        return gait

    def after_attacked(self, fight: Fight, attack: Attack) -> None:
        """Of the target, after the attacker's `after_attack`."""

    def shape_halves(
        self, fight: Fight, target: Sheet, save: Save, saved: bool, halves: i64
    ) -> i64:
        """Pure. The halves of a save's damage that it takes."""
        return halves

    def join(self, fight: Fight, creature: Sheet) -> None:
        """It enters the fight, at the start or later, before it rolls initiative."""

    def braces(self, fight: Fight, creature: Sheet) -> None:
        """It rolls initiative, with whatever the scenario says that it has spent."""

    def has_had_a_turn(self, fight: Fight, creature: Sheet) -> None:
        """The scenario opens after the start of its first turn."""

    def refresh(self, fight: Fight, creature: Sheet) -> None:
        """Change what it has to spend, just reset: as it joins, and as each of its turns starts."""

    def limit_turn(self, fight: Fight, creature: Sheet, menu: Menu) -> None:
        """Pure. Take options off its turn's menu, leaving at least one."""

    def reprice(self, fight: Fight, actor: Sheet, turn: Moment, menu: Menu) -> None:
        """Pure. Change the payers of its turn's options, before any is ruled out."""

    def foresee_attack(self, fight: Fight, attack: Attack, preview: Preview) -> None:
        """Pure. Add to the preview what the attack's own roll and damage do not tell."""

    def has_own_turn(self, fight: Fight, creature: Sheet) -> bool:
        """Pure. False if it plays as part of another's turn: no legendary action then follows."""
        return True

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        """Called for one that is still on the map."""

    def declared(self, fight: Fight, act: Act) -> None:
        """Any act has just been paid for. Setting NEGATED in its flags wastes it."""

    def performed(self, fight: Fight, act: Act) -> None:
        """Any act has been carried out, though what it has scheduled is still to come."""

    def wasted(self, fight: Fight, act: Act) -> None:
        """Any act, already paid for, has been negated or has become illegal."""

    def provokes(self, fight: Fight, act: Act, guard: Sheet) -> bool:
        """Pure. Whether the act itself gives an enemy that threatens its actor an opportunity."""
        return False

    def interrupted(self, fight: Fight, act: Act, damage: i64, opportunity: bool) -> None:
        """An opportunity attack or a readied action has answered the act. NEGATED wastes it."""

    def may_harm(self, fight: Fight, actor: Sheet, other: Sheet) -> bool:
        """Pure. Whether it may single out this enemy."""
        return True

    def may_go(self, fight: Fight, mover: Sheet, cell: i64) -> bool:
        """Pure. Asked only of a RESTRICTED mover, for each destination."""
        return True

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        """After each step, and after a teleport."""

    def fall(self, fight: Fight, creature: Sheet, drop: i64, willing: bool) -> None:
        """It has been pushed, or has jumped, down that many cells: two at least."""

    def stepped(self, fight: Fight, mover: Sheet, came_from: i64) -> None:
        """Only while events are kept: name the rules that bore on a step that it has walked."""

    def crowded(self, fight: Fight, mover: Sheet) -> None:
        """Its walk was cut short in another's space, and it is about to be put beside it."""

    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        """Pure. Initiative is one too: its `roll.rule` is INITIATIVE_RULE."""

    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        pass

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        pass

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        """Of the target. Cover belongs here: see `attack.cover_against`."""

    def may_wield(self, fight: Fight, attacker: Sheet, weapon: Weapon, opportunity: bool) -> bool:
        """Pure."""
        return True

    def may_strike(self, fight: Fight, attacker: Sheet, weapon: Weapon, target: Sheet) -> bool:
        """Pure. Whether a weapon that has tags may be aimed at this creature."""
        return True

    def may_begin(self, fight: Fight, attacker: Sheet, routine: Routine) -> bool:
        """Pure."""
        return True

    def attack_styles(self, fight: Fight, attack: Attack) -> i64:
        """Pure. The set of styles on offer; the attacker picks any of them, as `attack.styles`."""
        return 0

    def confirm(self, fight: Fight, attack: Attack) -> None:
        """The roll has hit: settle `attack.critical`, or clear `attack.hit`."""

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        """Pure. Add to the weapon's first part, or add dice with `attack.add`."""

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        """Hit or miss; after the damage, and before the weapon's riders."""

    def adjust_harm(self, fight: Fight, wound: Wound, harm: Harm) -> None:
        """Before resistance: reduce it, or set `harm.resisted`."""

    def wounded(self, fight: Fight, wound: Wound) -> None:
        """It has taken damage, lethal or not. At 0 hit points, `drops` comes next."""

    def shape_rolled(self, fight: Fight, user: Sheet, damage: i64) -> i64:
        """The first part of a power's damage, just rolled for all its targets."""
        return damage

    def answer_rolled(self, fight: Fight, casting: Casting, damage: i64) -> i64:
        """Next, for what needs to know whom that damage falls on."""
        return damage

    def shape_healing(self, fight: Fight, casting: Casting, amount: i64) -> i64:
        """What a HEAL outcome that rolled this much restores."""
        return amount

    def keeps_concentration(self, fight: Fight, caster: Sheet, damage: i64) -> bool:
        return True

    def mend(self, fight: Fight, target: Sheet, amount: i64) -> i64:
        """Healing is about to apply: return how much of it reaches its hit points."""
        return amount

    def raises_within(self, fight: Fight, healer: Sheet) -> i64:
        """Pure. How far off it could now heal a fallen ally, by other means than a power."""
        return 0

    def heals_fully(self, fight: Fight, patient: Sheet) -> bool:
        """Pure. Whether any dice that heal it show their highest faces."""
        return False

    def healed(self, fight: Fight, target: Sheet) -> None:
        """This is where one that is down gets up."""

    def wards_off(self, fight: Fight, target: Sheet, kind: EffectKind) -> Rule | None:
        """Pure. What makes it immune to this condition for now."""
        return None

    def afflicted(self, fight: Fight, target: Sheet, effect: Effect) -> None:
        """An effect has just been inflicted on it."""

    def reshaped(self, fight: Fight, old: Sheet, new: Sheet) -> None:
        """Of the form that it has just taken."""

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        """Pure."""
        return True

    def may_affect(self, fight: Fight, user: Sheet, power: Power, target: Sheet) -> bool:
        """Pure. Whether it may be aimed at this creature, which is in range."""
        return True

    def may_place(self, fight: Fight, user: Sheet, power: Power, area: Area) -> bool:
        """Pure. Whether its area may be aimed there."""
        return True

    def power_styles(self, fight: Fight, user: Sheet, power: Power) -> i64:
        """Pure. As `attack_styles`; read the choice with `act.styles()`."""
        return 0

    def allows_manner(self, fight: Fight, act: Act, power: Power, manner: Manner) -> bool:
        """Pure. Of those that it has added to the power as it was rated."""
        return True

    def spares(self, fight: Fight, act: Act, power: Power) -> i64:
        """Pure. For a preview: how many allies its `reaches` would keep out of the area."""
        return 0

    def foresee_power(self, fight: Fight, act: Act, power: Power, preview: Preview) -> None:
        """Pure. Add to the preview what the power's outcomes do not tell."""

    def maximises(self, fight: Fight, casting: Casting, heals: bool) -> bool:
        """Pure. Whether the dice of its damage or healing show their highest faces."""
        return False

    def shape_throw(self, fight: Fight, casting: Casting, throw: Throw) -> None:
        """Those dice have been rolled: change them, or add to them."""

    def foresee_throw(self, fight: Fight, casting: Casting, amount: Amount) -> float:
        """Pure. What `shape_throw` adds to the mean of the first part of its damage."""
        return 0.0

    def goes_off(self, fight: Fight, act: Act, power: Power) -> bool:
        """It has survived the reactions to it. False stops it here: failed, or held for later."""
        return True

    def save_rolled(self, fight: Fight, user: Sheet, save: Save, roll: Roll, saved: bool) -> None:
        """Before the consequences of a SAVE outcome."""

    def save_made(self, fight: Fight, roller: Sheet) -> None:
        """It has rolled a saving throw against anything."""

    def starts_fallen(self, fight: Fight, creature: Sheet, below_zero: i64, stable: bool) -> bool:
        """The scenario opens with it at 0 hit points. If no handler says True, it is dead."""
        return False

    def portray(self, fight: Fight, creature: Sheet, viewer: i64, portrait: Portrait) -> None:
        """Pure. Correct what the agents see of it."""

    def conclude(self, fight: Fight, creature: Sheet) -> None:
        """The fight has just been decided."""

    def drops(self, fight: Fight, wound: Wound) -> bool:
        """It has dropped to 0 hit points. True settles its fate; if none does, it dies."""
        return False

    def after_wound(self, fight: Fight, wound: Wound) -> None:
        """Once its fate is settled."""

    def is_held_down(self, fight: Fight, creature: Sheet) -> bool:
        """Pure. Of one that will rise: whether it is out for long, and nothing can finish it."""
        return False

    def spare_hp(self, fight: Fight, creature: Sheet) -> i64:
        """Pure. If `equip` has set `rallies`: the hit points that it will have, not to fall."""
        return 0

    def will_rise(self, fight: Fight, creature: Sheet) -> bool:
        """Pure. Likewise: whether, left alone, it gets up again."""
        return False

    def harms_for_good(self, target: Sheet, kind: i64, weapon: Weapon | None) -> bool:
        """Pure. Likewise: whether this damage can be the end of it."""
        return True

    def keeping_down(
        self, fight: Fight, target: Sheet, kind: i64, weapon: Weapon | None, damage: float
    ) -> float:
        """Pure. Likewise: the rounds of fighting that this damage also costs it."""
        return 0.0

    def befalls(self, fight: Fight, user: Sheet, outcome: Outcome, target: Sheet) -> bool:
        """Pure. Of the user: whether an outcome that has tags can fall on this creature."""
        return True

    def reaches(self, fight: Fight, casting: Casting) -> bool:
        """Of the user: whether the power gets through to this creature at all."""
        return True

    def can_reach(self, user: Sheet, power: Power, target: Sheet) -> bool:
        """Pure. Of the user: whether any roll of the dice lets the power get through."""
        return True

    def shape_forced_save(self, fight: Fight, roll: Roll, casting: Casting) -> None:
        """Pure. Of the power's user, after the roller's `shape_save`."""

    def slips_past(self, fight: Fight, mover: Sheet, guard: Sheet) -> bool:
        """Pure. Whether it leaves this enemy's reach without provoking."""
        return False

    # Only SRD 3.5 runs these five.

    def catches_off_guard(self, fight: Fight, attack: Attack) -> i64:
        """Pure. Of the attacker: the set of lapses that it brings about in its target's guard."""
        return 0

    def shape_lapses(self, fight: Fight, attack: Attack, lapses: i64) -> i64:
        """Pure. Of the target, next. They decide whether it keeps its Dexterity bonus."""
        return lapses

    def shape_confirmation(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        """Pure. The second roll of a critical hit."""

    def collapses(self, fight: Fight, creature: Sheet, status: i64) -> None:
        """Its wounds are about to leave it DOWN or DEAD."""

    def wins_grapple(self, fight: Fight, wrestler: Sheet, other: Sheet) -> None:
        """It has won a grapple check of its own, to hold, to hurt or to pin."""

    # Only SRD 5.2 runs the rest.

    def is_tracked_by(self, fight: Fight, creature: Sheet, watcher: Sheet) -> bool:
        """Pure. Whether hiding and invisibility do nothing for it against this enemy."""
        return False

    def cheats_death(self, fight: Fight, creature: Sheet) -> bool:
        """Something would kill it without dealing damage. True spares it."""
        return False

    def keeps_dry(self, fight: Fight, creature: Sheet) -> bool:
        """Pure. Whether it stands on water, rather than in it."""
        return False

    def shape_rank(self, fight: Fight, creature: Sheet, rank: i64) -> i64:
        """Pure. The highest plays first."""
        return rank

    def tidy(self, fight: Fight) -> None:
        """It has acted, moved or been hurt: end what hung on a creature that fell or let go."""

    def hastens(self, action: Rule) -> bool:
        """Pure. Whether it may take this action as a bonus action."""
        return False

    def shape_senses(self, fight: Fight, watcher: Sheet, blind: bool, cells: i64) -> i64:
        """Pure. How far it makes out the invisible or, if `blind`, anything without its eyes."""
        return cells

    def may_step(self, fight: Fight, creature: Sheet, mover: Sheet, cell: i64) -> bool:
        """Pure. Of each cell on the way. `mover` is the creature, or the mount that it steers."""
        return True

    def shares_space(self, fight: Fight, mover: Sheet, other: Sheet) -> bool:
        """Pure."""
        return False

    def slips_through(self, fight: Fight, mover: Sheet, other: Sheet) -> bool:
        """Pure. Whether it may cross this enemy's space, as Difficult Terrain."""
        return False

    def is_screened(self, fight: Fight, hider: Sheet, watcher: Sheet) -> bool:
        """Pure. Whether it can hide from one that has a clear view of its cell."""
        return False

    def reroll_one(self, fight: Fight, roll: Roll) -> i64:
        """A d20 shows 1: the face to keep."""
        return 1

    def overcomes_resistance(self, kind: i64) -> bool:
        """Pure. Of the source of damage of this type."""
        return False

    def shape_jump(self, fight: Fight, jumper: Sheet, feet: i64) -> i64:
        """Pure. The length of its Long Jump, after a run-up."""
        return feet

    def cushion(self, fight: Fight, faller: Sheet, damage: i64) -> i64:
        """What is left of the damage of its fall."""
        return damage

    def shape_fall(self, fight: Fight, creature: Sheet, fallers: list[Sheet]) -> None:
        """Change who hits the ground when it falls."""

    def shape_plain_roll(self, fight: Fight, roll: Roll, weapon: Weapon | None) -> None:
        """Pure. A death save or, with a weapon, an attack on an object."""

    def shape_influenced(self, fight: Fight, creature: Sheet, roll: Roll) -> None:
        """Pure. Another's check to sway it."""

    def shape_concentration(self, fight: Fight, roll: Roll) -> None:
        """Pure."""

    def sets_aside(self, fight: Fight, wielder: Sheet, weapon: Weapon) -> bool:
        """Pure. Whether it has just chosen to fight with another."""
        return False

    def turns_away(self, fight: Fight, attacker: Sheet, target: Sheet) -> bool:
        """Of the target. True wastes the attack or the damaging power aimed at it."""
        return False

    def attack_made(self, fight: Fight, attacker: Sheet, target: Sheet | None) -> None:
        """Before `after_attack`; with no target, after an attack on a place."""

    def replace_dice(self, fight: Fight, attack: Attack) -> Dice | None:
        """Those to roll, just as they are, in place of the weapon's first."""
        return None

    def shape_dice(self, fight: Fight, attack: Attack, dice: Dice) -> Dice:
        """The weapon's first, about to be rolled."""
        return dice

    def roll_weapon(self, fight: Fight, attack: Attack, dice: Dice, times: i64) -> int | None:
        """Their total, if it rolls them in a way of its own."""
        return None

    def reroll_weapon(
        self, fight: Fight, attack: Attack, dice: Dice, times: i64, total: i64
    ) -> i64:
        """The total to keep."""
        return total


@mypyc_attr(allow_interpreted_subclasses=True)
class Trait(Feature):
    """A sheet has it through the trait of its rule's name: a flag, a number or a distance.

    `names` are its word's, if they are not the rule's.
    """

    def __init__(self, rule: Rule, most: int = FLAG, least: int = 0, names: str = "") -> None:
        super().__init__(rule)
        self.word = Word(TRAITS, names or f"{rule.id}, {rule.french}", most, least)
        self.key = self.word.names.split(", ")[0]

    def words(self) -> list[Word]:
        return [self.word]

    def belongs_to(self, creature: Creature) -> bool:
        return self.of(creature) != 0

    def of(self, creature: Creature) -> i64:
        return cast("Sheet", creature).trait(self.key)


@mypyc_attr(allow_interpreted_subclasses=True)
class Tag(Feature):
    """A sheet has it when one of its attacks, powers or effects is tagged with one of its words.

    Unless they are given, it has one: its rule's name, as a flag on an attack.
    """

    def __init__(self, rule: Rule, *words: Word) -> None:
        super().__init__(rule)
        self._words = list(words) or [Word(ATTACK_TAGS, f"{rule.id}, {rule.french}")]
        self._ids = [word.names.split(", ")[0] for word in self._words]

    def words(self) -> list[Word]:
        return self._words

    def belongs_to(self, creature: Creature) -> bool:
        return not cast("Sheet", creature).tags.isdisjoint(self._ids)

    def marks(self, weapon: Weapon) -> bool:
        return self.rule.id in weapon.tags


@mypyc_attr(allow_interpreted_subclasses=True)
class While(Feature):
    """Its handlers run for a creature while it has the condition."""

    def __init__(self, kind: EffectKind) -> None:
        super().__init__(kind.rule, kind)
        self.kind = kind


class Handlers:
    """The features of one creature that handle one hook."""

    def __init__(self, features: list[Feature]) -> None:
        self._every = features
        self.always = _running(features, [])
        self._hints = hints_of(features)
        kinds = [each.condition for each in features if each.condition is not None]
        self._kinds = vec[EffectKind](kinds)
        self._with_one = vec[vec[Feature]]([_running(features, [kind]) for kind in kinds])

    def now(self, fight: Fight, creature: Creature) -> vec[Feature]:
        if self._hints == 0 or fight.get(creature, EFFECT_HINTS) & self._hints == 0:
            return self.always
        return self._under_conditions(fight, creature)

    def _under_conditions(self, fight: Fight, creature: Creature) -> vec[Feature]:
        """Apart, so that `now` can be inlined. Only two conditions at once need a new list."""
        found, hints = i64(-1), fight.get(creature, EFFECT_HINTS)
        for at in range(i64(len(self._kinds))):
            if hints & self._kinds[at].hint and has(fight, creature, self._kinds[at]):
                if found >= 0:
                    held = [kind for kind in self._kinds if has(fight, creature, kind)]
                    return _running(self._every, held)
                found = at
        if found < 0:
            return self.always
        return self._with_one[found]


def _running(features: list[Feature], held: list[EffectKind]) -> vec[Feature]:
    return vec[Feature]([f for f in features if f.condition is None or f.condition in held])


_NONE: Final = Handlers([])


class Hooks:
    """One creature's handlers, by hook. Creatures with the same features share one."""

    def __init__(self, features: list[Feature]) -> None:
        bound = {hook: Handlers(each) for hook, each in by_hook(features, Feature).items()}
        self.starts_fallen = bound.get("starts_fallen", _NONE)
        self.portray = bound.get("portray", _NONE)
        self.conclude = bound.get("conclude", _NONE)
        self.drops = bound.get("drops", _NONE)
        self.after_wound = bound.get("after_wound", _NONE)
        self.spare_hp = bound.get("spare_hp", _NONE)
        self.will_rise = bound.get("will_rise", _NONE)
        self.harms_for_good = bound.get("harms_for_good", _NONE)
        self.keeping_down = bound.get("keeping_down", _NONE)
        self.befalls = bound.get("befalls", _NONE)
        self.reaches = bound.get("reaches", _NONE)
        self.can_reach = bound.get("can_reach", _NONE)
        self.shape_forced_save = bound.get("shape_forced_save", _NONE)
        self.slips_past = bound.get("slips_past", _NONE)
        self.is_tracked_by = bound.get("is_tracked_by", _NONE)
        self.cheats_death = bound.get("cheats_death", _NONE)
        self.keeps_dry = bound.get("keeps_dry", _NONE)
        self.heals_fully = bound.get("heals_fully", _NONE)
        self.shape_rank = bound.get("shape_rank", _NONE)
        self.tidy = bound.get("tidy", _NONE)
        self.hastens = bound.get("hastens", _NONE)
        self.shape_senses = bound.get("shape_senses", _NONE)
        self.may_step = bound.get("may_step", _NONE)
        self.shares_space = bound.get("shares_space", _NONE)
        self.slips_through = bound.get("slips_through", _NONE)
        self.is_screened = bound.get("is_screened", _NONE)
        self.reroll_one = bound.get("reroll_one", _NONE)
        self.overcomes_resistance = bound.get("overcomes_resistance", _NONE)
        self.shape_jump = bound.get("shape_jump", _NONE)
        self.cushion = bound.get("cushion", _NONE)
        self.shape_fall = bound.get("shape_fall", _NONE)
        self.shape_plain_roll = bound.get("shape_plain_roll", _NONE)
        self.shape_influenced = bound.get("shape_influenced", _NONE)
        self.shape_concentration = bound.get("shape_concentration", _NONE)
        self.sets_aside = bound.get("sets_aside", _NONE)
        self.turns_away = bound.get("turns_away", _NONE)
        self.attack_made = bound.get("attack_made", _NONE)
        self.replace_dice = bound.get("replace_dice", _NONE)
        self.shape_dice = bound.get("shape_dice", _NONE)
        self.roll_weapon = bound.get("roll_weapon", _NONE)
        self.reroll_weapon = bound.get("reroll_weapon", _NONE)
        self.rate = bound.get("rate", _NONE)
        self.paying = bound.get("paying", _NONE)
        self.can_ready = bound.get("can_ready", _NONE)
        self.area_struck = bound.get("area_struck", _NONE)
        self.is_stopped = bound.get("is_stopped", _NONE)
        self.may_teleport = bound.get("may_teleport", _NONE)
        self.relays = bound.get("relays", _NONE)
        self.zone_changed = bound.get("zone_changed", _NONE)
        self.zones_settled = bound.get("zones_settled", _NONE)
        self.settled = bound.get("settled", _NONE)
        self.is_held_down = bound.get("is_held_down", _NONE)
        self.catches_off_guard = bound.get("catches_off_guard", _NONE)
        self.shape_lapses = bound.get("shape_lapses", _NONE)
        self.shape_confirmation = bound.get("shape_confirmation", _NONE)
        self.wins_grapple = bound.get("wins_grapple", _NONE)
        self.collapses = bound.get("collapses", _NONE)
        self.join = bound.get("join", _NONE)
        self.braces = bound.get("braces", _NONE)
        self.has_had_a_turn = bound.get("has_had_a_turn", _NONE)
        self.refresh = bound.get("refresh", _NONE)
        self.limit_turn = bound.get("limit_turn", _NONE)
        self.reprice = bound.get("reprice", _NONE)
        self.foresee_attack = bound.get("foresee_attack", _NONE)
        self.has_own_turn = bound.get("has_own_turn", _NONE)
        self.end_turn = bound.get("end_turn", _NONE)
        self.declared = bound.get("declared", _NONE)
        self.performed = bound.get("performed", _NONE)
        self.wasted = bound.get("wasted", _NONE)
        self.provokes = bound.get("provokes", _NONE)
        self.interrupted = bound.get("interrupted", _NONE)
        self.may_harm = bound.get("may_harm", _NONE)
        self.may_go = bound.get("may_go", _NONE)
        self.moved = bound.get("moved", _NONE)
        self.fall = bound.get("fall", _NONE)
        self.stepped = bound.get("stepped", _NONE)
        self.crowded = bound.get("crowded", _NONE)
        self.shape_check = bound.get("shape_check", _NONE)
        self.shape_save = bound.get("shape_save", _NONE)
        self.shape_attack = bound.get("shape_attack", _NONE)
        self.shape_armour = bound.get("shape_armour", _NONE)
        self.may_wield = bound.get("may_wield", _NONE)
        self.may_strike = bound.get("may_strike", _NONE)
        self.may_begin = bound.get("may_begin", _NONE)
        self.attack_styles = bound.get("attack_styles", _NONE)
        self.confirm = bound.get("confirm", _NONE)
        self.shape_damage = bound.get("shape_damage", _NONE)
        self.after_attack = bound.get("after_attack", _NONE)
        self.adjust_harm = bound.get("adjust_harm", _NONE)
        self.wounded = bound.get("wounded", _NONE)
        self.shape_rolled = bound.get("shape_rolled", _NONE)
        self.answer_rolled = bound.get("answer_rolled", _NONE)
        self.shape_healing = bound.get("shape_healing", _NONE)
        self.keeps_concentration = bound.get("keeps_concentration", _NONE)
        self.mend = bound.get("mend", _NONE)
        self.raises_within = bound.get("raises_within", _NONE)
        self.healed = bound.get("healed", _NONE)
        self.wards_off = bound.get("wards_off", _NONE)
        self.afflicted = bound.get("afflicted", _NONE)
        self.reshaped = bound.get("reshaped", _NONE)
        self.may_use = bound.get("may_use", _NONE)
        self.may_affect = bound.get("may_affect", _NONE)
        self.may_place = bound.get("may_place", _NONE)
        self.power_styles = bound.get("power_styles", _NONE)
        self.allows_manner = bound.get("allows_manner", _NONE)
        self.spares = bound.get("spares", _NONE)
        self.foresee_power = bound.get("foresee_power", _NONE)
        self.maximises = bound.get("maximises", _NONE)
        self.shape_throw = bound.get("shape_throw", _NONE)
        self.foresee_throw = bound.get("foresee_throw", _NONE)
        self.shapes_throws = "maximises" in bound or "shape_throw" in bound
        self.goes_off = bound.get("goes_off", _NONE)
        self.save_made = bound.get("save_made", _NONE)
        self.save_rolled = bound.get("save_rolled", _NONE)
        self.round_starts = bound.get("round_starts", _NONE)
        self.turn_starts = bound.get("turn_starts", _NONE)
        self.shape_payers = bound.get("shape_payers", _NONE)
        self.shape_speed = bound.get("shape_speed", _NONE)
        self.shape_gait = bound.get("shape_gait", _NONE)
        self.after_attacked = bound.get("after_attacked", _NONE)
        self.shape_halves = bound.get("shape_halves", _NONE)


NO_HOOKS: Final = Hooks([])
_SHARED: Final[dict[tuple[Feature, ...], Hooks]] = {}
_MOST_SHARED: Final = 4096


def bind(features: list[Feature], sheets: list[Sheet]) -> None:
    for sheet in sheets:
        _note_tags(sheet.tags, sheet.weapons, sheet.opening)
        for power in sheet.powers:
            sheet.tags.update(power.tags)
            _note_tags(sheet.tags, [], power.outcomes)
    in_play = [feature for feature in features if feature.is_in_play(sheets)]
    if len(_SHARED) > _MOST_SHARED:
        _SHARED.clear()
    for sheet in sheets:
        own = [feature for feature in in_play if feature.belongs_to(sheet)]
        waived = {feature.waives() for feature in own}
        own = [feature for feature in own if feature.rule not in waived]
        powers, true_form = sheet.powers, cast("Sheet | None", sheet.true_form)
        if true_form is not None:  # those that it shares are equipped already
            sheet.powers = [power for power in powers if power not in true_form.powers]
        for feature in own:
            feature.equip(sheet)
        if true_form is not None:
            sheet.powers = powers
        key = tuple(own)
        sheet.on = _SHARED[key] = _SHARED.get(key) or Hooks(own)


def _note_tags(tags: set[str], weapons: list[Weapon], outcomes: list[Outcome]) -> None:
    for weapon in weapons:
        tags.update(weapon.tags)
        _note_tags(tags, [], weapon.riders)
    for outcome in outcomes:
        tags.update(outcome.tags)
        tags.update(outcome.implies())
        _note_tags(tags, outcome.arms(), outcome.inner())
