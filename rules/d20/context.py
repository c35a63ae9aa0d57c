"""The seam between the shared engine and one rule system: every point where systems differ.

A ruleset subclasses `ruleset.D20`, and overrides only what defines its system, such as initiative.
The handlers of `features.Feature` are run here if several modules need them, and otherwise where
they are needed. Hooks marked "pure" also serve previews and option lists, so they must not roll,
ask, log or change anything.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from ..kernel.ruleset import Ruleset
from ..kernel.space.areas import Area
from ..kernel.space.light import Glow
from ..kernel.space.paths import BURROWS, Reach
from ..kernel.state.catalog import Catalog, RulingValue
from ..kernel.state.common import ALTITUDE, UNDERGROUND
from ..kernel.state.fight import Effect, Fight
from ..kernel.state.scenario import Creature
from .book import OPENING
from .conditions import CANNOT_ACT, CANNOT_MOVE
from .modifiers import ENCHANTED
from .parts import Amount, Outcome, Power, Routine, Weapon
from .sheet import Sheet, sheets

if TYPE_CHECKING:
    from .attacks.attack import Attack
    from .attacks.wounds import Wound
    from .outcomes.lasting import Lasting
    from .rolls import Roll
    from .round.actions import Action
    from .round.acts import Act
    from .round.windows import Moment

SERIAL_BITS: Final = 20  # the low bits of an effect's value are its outcome's serial, plus one


def serial_in(value: i64) -> i64:
    return (value & ((1 << SERIAL_BITS) - 1)) - 1


@mypyc_attr(allow_interpreted_subclasses=True)
class Context(Ruleset):
    def __init__(self, id: str, catalog: Catalog, rulings: dict[str, RulingValue]) -> None:
        rules = list(catalog.rules.values())
        damage_types = [rule for rule in rules if rule.kind == "damage_type"]
        super().__init__(id, catalog, rulings, OPENING, damage_types)
        self.saves = [rule for rule in rules if rule.kind == "save"]

        # Switches, for a subclass to set.
        self.split_movement = False  # one allowance a turn, instead of one for each move action
        self.long_diagonals = False  # 1-2-1, for paths, ranges and areas, but not for reach
        self.always_provokes = False  # any step from a threatened cell, once an enemy a walk
        self.stopped_by: i64 = CANNOT_MOVE | CANNOT_ACT  # the traits that end a walk
        self.narrow_cones = False
        self.creature_cover = True  # one in between gives cover
        self.natural_attacks = True  # a 20 always hits and a 1 always misses
        self.natural_saves = False
        self.vulnerable_halves: i64 = 4  # damage is multiplied by half of this
        self.healing_revives = True  # or else features say who gets up
        self.darkvision_steps: i64 = 1  # the levels of light that darkvision adds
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
        self.has_auras = False  # whether any effect is bound to a zone
        self.modified: i64 = 0  # the set of stats that any sheet or outcome modifies
        self.endings: i64 = 0  # the set of moments in the `ends` of any outcome
        self.modifiable: i64 = 0  # those, and the stats that any condition modifies

    def outcome_of(self, effect: Effect) -> Lasting | None:
        """What laid it. Keep an effect's own numbers in its `strength`, not in its `value`."""
        serial = serial_in(effect.value)
        return cast("Lasting", self.outcomes[serial]) if serial >= 0 else None

    def grant_of(self, fight: Fight, holder: Sheet, outcome: Outcome) -> Effect | None:
        """The effect that this outcome has laid on it."""
        for effect in fight.effects:
            if effect.holder == holder.index and serial_in(effect.value) == outcome.serial:
                return effect
        return None

    def effect_ended(self, fight: Fight, effect: Effect) -> None:
        outcome = self.outcome_of(effect)
        if outcome is not None:
            outcome.ended(fight, effect)

    def root_of(self, power: Power) -> Power:
        """The one that grants it, or else itself."""
        return power if power.granted_by is None else self.owners[power.granted_by.serial]

    def is_eclipsed(self, fight: Fight, effect: Effect, outcome: Outcome) -> bool:
        """A power does not add to itself, whoever uses it: only its latest use counts."""
        power, later = self.owners[outcome.serial], False
        for other in fight.effects:
            if later and other.holder == effect.holder and other.kind is effect.kind:
                rival = self.outcome_of(other)
                if rival is not None and self.owners[rival.serial].family == power.family:
                    if rival is outcome or self.owners[rival.serial] is not power:
                        return True
            later = later or other is effect
        return False

    # Rounds and turns.

    def start_fallen(self, fight: Fight, creature: Sheet, below_zero: i64, stable: bool) -> None:
        """The scenario opens with it at 0 hit points. All that its fall set off is over."""

    def roll_initiative(self, fight: Fight, creature: Sheet) -> i64:
        """Called once, as it joins."""
        return 0

    def start_round(self, fight: Fight) -> None:
        """After reinforcements. A system that rolls every round sets INITIATIVE here."""
        for creature in sheets(fight):
            for feature in creature.on.round_starts.now(fight, creature):
                feature.round_starts(fight, creature)

    def turn_rank(self, fight: Fight, creature: Sheet) -> i64:
        """Pure. Of those yet to play this round the highest is next; -1 gets no turn."""
        return 0

    def start_turn(self, fight: Fight, creature: Sheet) -> bool:
        """Also called for one that is down. False takes its turn away."""
        for feature in creature.on.turn_starts.now(fight, creature):
            feature.turn_starts(fight, creature)
        return True

    def has_own_turn(self, fight: Fight, creature: Sheet) -> bool:
        for feature in creature.on.has_own_turn.now(fight, creature):
            if not feature.has_own_turn(fight, creature):
                return False
        return True

    # Actions.

    def payers(self, fight: Fight, actor: Sheet, cost: i64) -> i64:
        """Pure. The set of payers that it could use for a cost now."""
        return 0

    def performed(self, fight: Fight, act: Act) -> None:
        for feature in act.actor.on.performed.now(fight, act.actor):
            feature.performed(fight, act)

    def wasted(self, fight: Fight, act: Act) -> None:
        for feature in act.actor.on.wasted.now(fight, act.actor):
            feature.wasted(fight, act)

    def provokes(self, fight: Fight, act: Act, guard: Sheet) -> bool:
        for feature in act.actor.on.provokes.now(fight, act.actor):
            if feature.provokes(fight, act, guard):
                return True
        return False

    def can_see(self, fight: Fight, watcher: Sheet, other: Sheet) -> bool:
        """Pure. Walls aside."""
        return True

    def edge_in_light(self, fight: Fight, attacker: Sheet, target: Sheet) -> float:
        """Pure. What seeing and being seen multiply its attacks by."""
        return 1.0

    def glow_now(self, fight: Fight, bearer: Sheet) -> Glow | None:
        """Pure. The light that it sheds, lasting effects aside."""
        return bearer.glow

    def use_readied(self, fight: Fight, actor: Sheet, trigger: Sheet) -> None:
        """It is about to take its readied action."""

    # Movement. See also `Ruleset.gait`, `passage` and `threat_range`.

    def speed(self, fight: Fight, mover: Sheet) -> i64:
        """Pure."""
        return 0

    def gait_aloft(self, fight: Fight, mover: Sheet) -> i64:
        """Pure. Its gait, were it just off the ground."""
        return self._gait_at(fight, mover, max(1, fight.get(mover, ALTITUDE)))

    def can_burrow(self, fight: Fight, mover: Sheet) -> bool:
        """Pure."""
        return self._gait_at(fight, mover, UNDERGROUND) & BURROWS != 0

    def _gait_at(self, fight: Fight, mover: Sheet, altitude: i64) -> i64:
        here = fight.get(mover, ALTITUDE)
        fight.set(mover, ALTITUDE, altitude)
        gait = self.gait(fight, mover)
        fight.set(mover, ALTITUDE, here)
        return gait

    def is_steered(self, fight: Fight, mover: Sheet) -> bool:
        """Of one that `leaves_ground`: whether it can only take the paths that `steer` gives."""
        return False

    def steer(self, fight: Fight, mover: Sheet, routes: Reach, cell: i64) -> vec[i64]:
        """Empty if it has no way there."""
        return routes.path(cell)

    def must_go_on(self, fight: Fight, mover: Sheet) -> bool:
        """Likewise: whether it may not decline a walk that it can take."""
        return False

    def may_go(self, fight: Fight, mover: Sheet, cell: i64) -> bool:
        for feature in mover.on.may_go.now(fight, mover):
            if not feature.may_go(fight, mover, cell):
                return False
        return True

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        if forced:
            fight.unsettle(mover)
        for feature in mover.on.moved.now(fight, mover):
            feature.moved(fight, mover, came_from, forced)

    def make_way(self, fight: Fight) -> bool:
        """Before each choice of a turn, part those who may no longer share a space; True if any."""
        return False

    # The d20. Each of these is pure, and comes after the roller's modifiers.

    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        for feature in roll.roller.on.shape_check.now(fight, roll.roller):
            feature.shape_check(fight, roll, ability)

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        for feature in attack.attacker.on.shape_attack.now(fight, attack.attacker):
            feature.shape_attack(fight, attack, roll)

    # Attacks.

    def may_wield(self, fight: Fight, attacker: Sheet, weapon: Weapon, opportunity: bool) -> bool:
        for feature in attacker.on.may_wield.now(fight, attacker):
            if not feature.may_wield(fight, attacker, weapon, opportunity):
                return False
        return True

    def may_strike(self, fight: Fight, attacker: Sheet, weapon: Weapon, target: Sheet) -> bool:
        for feature in attacker.on.may_strike.now(fight, attacker):
            if not feature.may_strike(fight, attacker, weapon, target):
                return False
        return True

    def may_begin(self, fight: Fight, attacker: Sheet, routine: Routine) -> bool:
        for feature in attacker.on.may_begin.now(fight, attacker):
            if not feature.may_begin(fight, attacker, routine):
                return False
        return True

    def confirm(self, fight: Fight, attack: Attack) -> None:
        for feature in attack.attacker.on.confirm.now(fight, attack.attacker):
            feature.confirm(fight, attack)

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

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        for feature in attack.attacker.on.after_attack.now(fight, attack.attacker):
            feature.after_attack(fight, attack)
        for feature in attack.target.on.after_attacked.now(fight, attack.target):
            feature.after_attacked(fight, attack)

    # Damage and healing.

    def wounded(self, fight: Fight, wound: Wound) -> None:
        for feature in wound.target.on.wounded.now(fight, wound.target):
            feature.wounded(fight, wound)

    def harms_for_good(self, target: Sheet, kind: i64, weapon: Weapon | None) -> bool:
        for feature in target.on.harms_for_good.always:
            if not feature.harms_for_good(target, kind, weapon):
                return False
        return True

    def spare_hp(self, fight: Fight, creature: Creature) -> i64:
        sheet, points = cast(Sheet, creature), i64(0)
        for feature in sheet.on.spare_hp.now(fight, sheet):
            points += feature.spare_hp(fight, sheet)
        return points

    def will_rise(self, fight: Fight, creature: Creature) -> bool:
        sheet = cast(Sheet, creature)
        for feature in sheet.on.will_rise.now(fight, sheet):
            if feature.will_rise(fight, sheet):
                return True
        return False

    def is_held_down(self, fight: Fight, creature: Creature) -> bool:
        sheet = cast(Sheet, creature)
        for feature in sheet.on.is_held_down.now(fight, sheet):
            if feature.is_held_down(fight, sheet):
                return True
        return False

    def conclude(self, fight: Fight) -> None:
        for creature in sheets(fight):
            for feature in creature.on.conclude.now(fight, creature):
                feature.conclude(fight, creature)

    def keeps_concentration(self, fight: Fight, caster: Sheet, damage: i64) -> bool:
        for feature in caster.on.keeps_concentration.now(fight, caster):
            if not feature.keeps_concentration(fight, caster, damage):
                return False
        return True

    def mend(self, fight: Fight, target: Sheet, amount: i64) -> i64:
        for feature in target.on.mend.now(fight, target):
            amount = feature.mend(fight, target, amount)
        return amount

    def healed(self, fight: Fight, target: Sheet) -> None:
        for feature in target.on.healed.now(fight, target):
            feature.healed(fight, target)

    # Powers.

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        for feature in user.on.may_use.now(fight, user):
            if not feature.may_use(fight, user, power):
                return False
        return True

    def may_affect(self, fight: Fight, user: Sheet, power: Power, target: Sheet) -> bool:
        for feature in user.on.may_affect.now(fight, user):
            if not feature.may_affect(fight, user, power, target):
                return False
        return True

    def may_place(self, fight: Fight, user: Sheet, power: Power, area: Area) -> bool:
        for feature in user.on.may_place.now(fight, user):
            if not feature.may_place(fight, user, power, area):
                return False
        return True

    def goes_off(self, fight: Fight, act: Act, power: Power) -> bool:
        for feature in act.actor.on.goes_off.now(fight, act.actor):
            if not feature.goes_off(fight, act, power):
                return False
        return True

    def interject(self, fight: Fight, owner: Sheet, moment: Moment) -> None:
        """Its automatic powers go off, in a window where it has some."""


def context(fight: Fight) -> Context:
    return cast(Context, fight.rules)
