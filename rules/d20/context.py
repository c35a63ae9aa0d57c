"""The seam between the shared engine and one rule system: every point where systems differ.

A ruleset subclasses `ruleset.D20`, which fills in the hooks that need the engine. Hooks marked
"pure" also serve previews and option lists, so they must not roll, ask, log or change anything.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from mypy_extensions import i64

from ..kernel.decisions.options import Menu, Preview
from ..kernel.ruleset import Ruleset
from ..kernel.space.areas import Area
from ..kernel.state.catalog import Catalog, Rule, RulingValue
from ..kernel.state.fight import Effect, Fight
from .book import OPENING
from .conditions import CANNOT_ACT, CANNOT_MOVE
from .modifiers import ENCHANTED
from .parts import Amount, Outcome, Power, Routine, Weapon
from .sheet import Sheet

if TYPE_CHECKING:
    from .attacks.attack import Attack
    from .attacks.wounds import Harm, Wound
    from .outcomes.applying import Casting
    from .rolls import Roll, Sum
    from .round.actions import Action
    from .round.acts import Act

SERIAL_BITS: Final = 20  # the low bits of an effect's value are its outcome's serial, plus one


def serial_in(value: i64) -> i64:
    return (value & ((1 << SERIAL_BITS) - 1)) - 1


class Hook:
    """The named points where a plug-in's rule joins the book's. Each does nothing by default."""

    def __init__(self, rule: Rule) -> None:
        self.rule = rule

    def offers_style(self, fight: Fight, attack: Attack) -> i64:
        return 0

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        pass

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        pass

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        pass

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        pass

    def turn_start(self, fight: Fight, creature: Sheet) -> None:
        pass


class Context(Ruleset):
    def __init__(
        self, id: str, catalog: Catalog, hooks: list[Hook], rulings: dict[str, RulingValue]
    ) -> None:
        rules = list(catalog.rules.values())
        damage_types = [rule for rule in rules if rule.kind == "damage_type"]
        super().__init__(id, catalog, rulings, OPENING, damage_types)
        self.saves = [rule for rule in rules if rule.kind == "save"]
        self.hooks = hooks

        # Switches, for a subclass to set.
        self.split_movement = False  # one allowance a turn, instead of one for each move action
        self.long_diagonals = False  # 1-2-1, for paths, ranges and areas, but not for reach
        self.always_provokes = False  # any step from a threatened cell, once an enemy a walk
        self.stopped_by: i64 = CANNOT_MOVE | CANNOT_ACT  # the traits that end a walk
        self.narrow_cones = False
        self.natural_attacks = True  # a 20 always hits and a 1 always misses
        self.natural_saves = False
        self.vulnerable_halves: i64 = 4  # damage is multiplied by half of this
        self.least_damage: i64 = 0  # of a hit, before defences
        self.spell_qualities: i64 = ENCHANTED  # what a spell counts as against a defence
        self.reductions_stack = True  # or else only the best `damage_taken` below 0 counts
        self.reduced_together: i64 = 0  # the damage types that share one reduction in a wound
        self.style_names: list[str] = []  # by bit, at most 8: see `attack_styles`

        # Worked out with the scenario.
        self.actions: list[Action] = []  # by verb; one that is no action has an idle one
        self.listeners: list[list[Sheet]] = []  # for each window, who could ever answer it
        self.outcomes: list[Outcome] = []  # by serial
        self.owners: list[Power] = []  # of each outcome; a weapon's riders get a stand-in
        self.modified: i64 = 0  # the set of stats that any sheet or outcome modifies

    def outcome_of(self, effect: Effect) -> Outcome | None:
        """What laid it. Keep an effect's own numbers in its `strength`, not in its `value`."""
        serial = serial_in(effect.value)
        return self.outcomes[serial] if serial >= 0 else None

    def is_eclipsed(self, fight: Fight, effect: Effect, outcome: Outcome) -> bool:
        """A power does not add to itself, whoever uses it: only its latest use counts."""
        power, later = self.owners[outcome.serial], False
        for other in fight.effects:
            if later and other.holder == effect.holder and other.kind is effect.kind:
                rival = self.outcome_of(other)
                if rival is not None and self.owners[rival.serial].name == power.name:
                    if rival is outcome or self.owners[rival.serial] is not power:
                        return True
            later = later or other is effect
        return False

    # Rounds and turns.

    def join(self, fight: Fight, creature: Sheet) -> None:
        """It enters the fight, at the start or later, before it rolls initiative."""

    def start_fallen(self, fight: Fight, creature: Sheet, below_zero: i64, stable: bool) -> None:
        """The scenario opens with it at 0 hit points. All that its fall set off is over."""

    def has_had_a_turn(self, fight: Fight, creature: Sheet) -> None:
        """The scenario opens after the start of its first turn."""

    def roll_initiative(self, fight: Fight, creature: Sheet) -> i64:
        """Called once, as it joins."""
        return 0

    def start_round(self, fight: Fight) -> None:
        """After reinforcements. A system that rolls every round sets INITIATIVE here."""

    def turn_rank(self, fight: Fight, creature: Sheet) -> i64:
        """Pure. Of those yet to play this round the highest is next; -1 gets no turn."""
        return 0

    def refresh(self, fight: Fight, creature: Sheet) -> None:
        """Change what it has to spend, just reset: as it joins, and as each of its turns starts."""

    def start_turn(self, fight: Fight, creature: Sheet) -> bool:
        """Also called for one that is down. False takes its turn away."""
        return True

    def limit_turn(self, fight: Fight, creature: Sheet, menu: Menu) -> None:
        """Pure. Take options off its turn's menu, leaving at least one."""

    def has_own_turn(self, fight: Fight, creature: Sheet) -> bool:
        """Pure. False if it plays as part of another's turn: no legendary action then follows."""
        return True

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        """Called for one that is still on the map."""

    # Actions.

    def payers(self, fight: Fight, actor: Sheet, cost: i64) -> i64:
        """Pure. The set of payers that it could use for a cost now."""
        return 0

    def pay(self, fight: Fight, actor: Sheet, payer: i64, points: i64) -> None:
        """Take it from its resources. `points` counts only for the legendary pool."""

    def declared(self, fight: Fight, act: Act) -> None:
        """Any act has just been paid for. Setting NEGATED in its flags wastes it."""

    def performed(self, fight: Fight, act: Act) -> None:
        """Any act has been carried out, though what it has scheduled is still to come."""

    def wasted(self, fight: Fight, act: Act) -> None:
        """Any act, already paid for, has been negated or has become illegal."""

    def provokes(self, fight: Fight, act: Act, guard: Sheet) -> bool:
        """Pure. Whether the act itself gives an enemy that threatens its actor an opportunity."""
        return False

    def interrupted(self, fight: Fight, act: Act, attack: Attack) -> None:
        """The act has drawn this opportunity attack. Setting NEGATED in its flags wastes it."""

    def disturbed(self, fight: Fight, act: Act, damage: i64) -> None:
        """Likewise, when a readied power has dealt this damage to its actor."""

    def may_harm(self, fight: Fight, actor: Sheet, other: Sheet) -> bool:
        """Pure. Whether it may single out this enemy."""
        return True

    def can_see(self, fight: Fight, watcher: Sheet, other: Sheet) -> bool:
        """Pure. Walls aside."""
        return True

    def use_readied(self, fight: Fight, actor: Sheet, trigger: Sheet) -> None:
        """It is about to take its readied action."""

    # Movement. See also `Ruleset.gait`, `passage` and `threat_range`.

    def speed(self, fight: Fight, mover: Sheet) -> i64:
        """Pure."""
        return 0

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

    # The d20. Each of these is pure, and comes after the roller's modifiers.

    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        pass

    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        pass

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        pass

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        """Cover belongs here: see `attack.cover_against`."""

    # Attacks.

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

    def critical_chance(self, fight: Fight, attack: Attack, roll: Roll, hits: float) -> float:
        """Pure. The chance of a critical hit, given that of any hit."""
        return 0.0

    def critical_times(self, attack: Attack, amount: Amount) -> tuple[i64, i64]:
        """Pure. How many times a critical hit counts these dice, and their fixed bonus."""
        return 1, 1

    def weapon_dice(
        self, fight: Fight, attack: Attack, amount: Amount, times: tuple[i64, i64]
    ) -> i64:
        """Roll one part of the weapon's own damage."""
        return 0

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        """Pure. Add to the weapon's first part, or add dice with `attack.add`."""

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        """Hit or miss; after the damage, and before the weapon's riders."""

    # Damage and healing.

    def adjust_harm(self, fight: Fight, wound: Wound, harm: Harm) -> None:
        """Before resistance: reduce it, or set `harm.resisted`."""

    def wounded(self, fight: Fight, wound: Wound) -> None:
        """It has taken damage, lethal or not. At 0 hit points, this decides what becomes of it."""

    def harms_for_good(self, target: Sheet, kind: i64, weapon: Weapon | None) -> bool:
        """Of a regenerator: whether this damage can be the end of it."""
        return True

    def keeping_down(
        self, fight: Fight, target: Sheet, kind: i64, weapon: Weapon | None, damage: float
    ) -> float:
        """Pure. Of one that `rallies`: the rounds of fighting that this damage also costs it."""
        return 0.0

    def shape_rolled(self, fight: Fight, user: Sheet, damage: i64) -> i64:
        """The first part of a power's damage, just rolled for all its targets."""
        return damage

    def shape_healing(self, fight: Fight, casting: Casting, amount: i64) -> i64:
        """What a HEAL outcome that rolled this much restores."""
        return amount

    def keeps_concentration(self, fight: Fight, caster: Sheet, damage: i64) -> bool:
        return True

    def mend(self, fight: Fight, target: Sheet, amount: i64) -> i64:
        """Healing is about to apply: return how much of it reaches its hit points."""
        return amount

    def healed(self, fight: Fight, target: Sheet) -> None:
        """This is where one that is down gets up."""

    def afflicted(self, fight: Fight, target: Sheet, effect: Effect) -> None:
        """An effect has just been inflicted on it."""

    # Powers.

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

    def goes_off(self, fight: Fight, act: Act, power: Power) -> bool:
        """It has survived the reactions to it. False stops it here: failed, or held for later."""
        return True

    def settled(self, fight: Fight) -> None:
        """A power has dealt with all its targets, and no other is still resolving."""

    def takes_effect(self, fight: Fight, casting: Casting) -> bool:
        """Whether the power gets through to this creature at all."""
        return True

    def befalls(self, fight: Fight, user: Sheet, outcome: Outcome, target: Sheet) -> bool:
        """Pure. Whether an outcome that has tags can fall on this creature."""
        return True

    def save_rolled(
        self, fight: Fight, user: Sheet, save: Outcome, roll: Roll, saved: bool
    ) -> None:
        """Before the consequences of a SAVE outcome."""

    def saved_halves(self, fight: Fight, target: Sheet, save: Outcome, saved: bool) -> i64:
        """Pure. The halves of a save's damage that it takes."""
        return 2 if not saved else 1 if save.half else 0

    def special(self, fight: Fight, casting: Casting, outcome: Outcome) -> None:
        """Carry out a SPECIAL outcome."""
        raise LookupError(f"{self.id} has no special outcome named {outcome.name!r}")

    def foresee_special(
        self, fight: Fight, casting: Casting, outcome: Outcome, chance: float, preview: Preview
    ) -> None:
        """Pure. Add to the preview what it does, which comes about with that chance."""
        preview.control += 0.1 * chance


def context(fight: Fight) -> Context:
    return cast(Context, fight.rules)
