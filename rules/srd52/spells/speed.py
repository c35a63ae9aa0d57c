"""Spells that speed a creature up, free it, or stop everyone else."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.appraisal import mean_attack
from ...d20.attacks.strikes import Strike
from ...d20.book import PLAYED
from ...d20.conditions import CANNOT_ACT, CANNOT_REACT
from ...d20.context import context
from ...d20.lasting import inflict, laid_on, restate
from ...d20.modifiers import ENCHANTED, SPEED
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.outcome import Outcome
from ...d20.parts import Power
from ...d20.powers.aiming import Aim
from ...d20.powers.using import is_ready, power_used
from ...d20.rolls import roll_dice
from ...d20.round.actions import Action
from ...d20.round.acts import Act
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import Sheet, sheets
from ...kernel.decisions.options import Preview, target_of
from ...kernel.dice import Dice
from ...kernel.powers import SELF
from ...kernel.space.paths import SURE_FOOTED, SWIMS
from ...kernel.state.catalog import Rule
from ...kernel.state.common import BENEFICIAL, FREE, MOVED
from ...kernel.state.effects import detach, find, has, remove
from ...kernel.state.fight import Effect, Fight
from ..book import BOOK, this_turn
from ..conditions.kinds import GRAPPLED, RESTRAINED, held, state
from ..round.actions import DASH, DISENGAGE, Manoeuvre
from ..round.sight import HIDING
from .states import Bestow, Spelled, register, special

FROZEN: Final = state("frozen_in_time", "Figé dans le temps", CANNOT_REACT)


class Hasted(Spelled):
    """The effect's strength is the last turn in which the extra action was taken."""

    def merit(self, fight: Fight, outcome: Bestow, holder: Sheet) -> float:
        """One more attack in each round, less a share of the round that its end will cost."""
        blow = max([mean_attack(weapon, 0, 15.0) for weapon in holder.weapons] + [0.0])
        return blow / holder.rating.threat() - 0.05

    def equip(self, sheet: Sheet) -> None:
        sheet.tags.add(self.rule.id)  # so that the actions below are known to it

    def shape_speed(self, fight: Fight, mover: Sheet, cells: i64) -> i64:
        return 2 * cells


HASTED: Final = register(Hasted("hasted", "Hâté", BENEFICIAL))


def _has_extra_action(fight: Fight, actor: Sheet) -> bool:
    hastes = held(fight, actor, HASTED)
    return len(hastes) > 0 and all(each.strength != this_turn(fight) for each in hastes)


def _take_extra_action(fight: Fight, actor: Sheet) -> None:
    restate(fight, held(fight, actor, HASTED)[0], this_turn(fight))


class HastedAttack(Strike):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule, FREE, [OWN_TURN])
        self.common_payers, self.hint = [], HASTED.hint

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return HASTED.rule.id in actor.tags

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return _has_extra_action(fight, actor) and super().is_open(fight, actor, moment)

    def spend(self, fight: Fight, act: Act) -> None:
        _take_extra_action(fight, act.actor)


class HastedManoeuvre(Action):
    def __init__(self, plain: Manoeuvre) -> None:
        name, french = f"Hasted {plain.rule.name.lower()}", f"{plain.rule.french} (hâte)"
        rule = Rule(f"hasted_{plain.rule.id}", french, "choice", 0, name)
        super().__init__(rule, FREE, [OWN_TURN], plain.role)
        self.plain = plain
        self.common_payers, self.hint, self.escapes = [], HASTED.hint, plain.escapes

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return HASTED.rule.id in actor.tags

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return _has_extra_action(fight, actor) and self.plain.is_useful(fight, actor)

    def spend(self, fight: Fight, act: Act) -> None:
        _take_extra_action(fight, act.actor)

    def perform(self, fight: Fight, act: Act) -> None:
        self.plain.apply(fight, act.actor)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        self.plain.foresee(fight, act, preview)


class Fleet(Spelled):
    """It may Dash as a Bonus Action."""

    def merit(self, fight: Fight, outcome: Bestow, holder: Sheet) -> float:
        """Only to one that a plain move leaves out of the fight."""
        rating = holder.rating
        farthest = rating.speed + (rating.range if rating.ranged >= rating.melee else rating.reach)
        for other in sheets(fight):
            if fight.is_standing(other) and not fight.are_allies(holder, other):
                if not fight.knows(holder, other) or fight.distance(holder, other) <= farthest:
                    return 0.0
        return 0.25

    def hastens(self, action: Rule) -> bool:
        return action is DASH.rule


class Unhindered(Spelled):
    """Difficult ground and magic leave its speed alone. Modifiers say what it is immune to."""

    def merit(self, fight: Fight, outcome: Bestow, holder: Sheet) -> float:
        return 0.3 if has(fight, holder, GRAPPLED) or has(fight, holder, RESTRAINED) else 0.0

    def rank(self, hook: str) -> int:
        return -1

    def shape_gait(self, fight: Fight, mover: Sheet, gait: i64) -> i64:
        return gait | SURE_FOOTED

    def shape_speed(self, fight: Fight, mover: Sheet, cells: i64) -> i64:
        rules = context(fight)
        for effect, outcome in laid_on(fight, mover):
            if rules.owners[outcome.serial].qualities & ENCHANTED:
                for modifier in outcome.modifiers:
                    if modifier.stat == SPEED and not rules.is_eclipsed(fight, effect, outcome):
                        cells -= min(0, modifier.amount)
        return cells


class SlipFree(Outcome):
    """From any grapple or bond that is no magic, for 5 feet of movement."""

    def __init__(self) -> None:
        super().__init__(0)

    def apply(self, fight: Fight, casting: Casting) -> None:
        fight.log("note", _SLIP_FREE, casting.target)
        fight.add(casting.target, MOVED, 1)
        for hold in _mundane_holds(fight, casting.target):
            remove(fight, hold)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        preview.boost += 0.4 * chance

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return fight.get(target, MOVED) < target.speed and len(_mundane_holds(fight, target)) > 0


def _mundane_holds(fight: Fight, creature: Sheet) -> list[Effect]:
    rules, found = context(fight), list[Effect]()
    for hold in held(fight, creature, GRAPPLED) + held(fight, creature, RESTRAINED):
        outcome = rules.outcome_of(hold)
        if outcome is None or not rules.owners[outcome.serial].qualities & ENCHANTED:
            found.append(hold)
    return found


class WaterWalking(Spelled):
    def merit(self, fight: Fight, outcome: Bestow, holder: Sheet) -> float:
        wet = fight.grid.footing(holder.size).wet[fight.cell(holder)] != 0
        return 0.2 if wet and not holder.swim_speed else 0.0

    def shape_gait(self, fight: Fight, mover: Sheet, gait: i64) -> i64:
        return gait | SWIMS

    def keeps_dry(self, fight: Fight, creature: Sheet) -> bool:
        return True


class TimeStop(Spelled):
    """The effect's strength is the number of turns that it has yet to take."""

    def __init__(self) -> None:
        super().__init__("time_stopped", "Temps arrêté", BENEFICIAL, True)
        self.has_ending = True

    def merit(self, fight: Fight, outcome: Bestow, holder: Sheet) -> float:
        """It ends with a turn of its own. Before, it can use what it would cast on itself."""
        own = [
            index
            for index, power in enumerate(holder.powers)
            if power.target == SELF and power.slotted and power.level < 9 and not power.trigger
        ]
        return 0.3 + 0.2 * float(min(3, sum([is_ready(fight, holder, index) for index in own])))

    def take_hold(self, fight: Fight, casting: Casting, outcome: Bestow) -> i64:
        for other in sheets(fight):
            if other is not casting.target:
                inflict(fight, FROZEN, casting.target, other)
        return roll_dice(fight, casting.target, self.rule, Dice(1, 4, 1))

    def lifted(self, fight: Fight, effect: Effect) -> None:
        for other in sheets(fight):
            detach(fight, other, FROZEN)

    def shape_payers(self, fight: Fight, actor: Sheet, cost: i64, payers: i64) -> i64:
        return i64(0) if has(fight, actor, FROZEN) else payers

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        stop = find(fight, creature, self.kind)
        if stop is not None and stop.strength > 0:
            restate(fight, stop, stop.strength - 1)
            fight.set(creature, PLAYED, 0)
        else:
            detach(fight, creature, self.kind)

    def declared(self, fight: Fight, act: Act) -> None:
        if has(fight, act.actor, self.kind) and _affects_another(fight, act):
            detach(fight, act.actor, self.kind)

    def afflicted(self, fight: Fight, target: Sheet, effect: Effect) -> None:
        if effect.kind.traits & CANNOT_ACT:
            detach(fight, target, self.kind)

    def foresee_power(self, fight: Fight, act: Act, power: Power, preview: Preview) -> None:
        stop = find(fight, act.actor, self.kind)
        if stop is not None and stop.strength > 0 and preview.enemies > 0:
            preview.squanders = True


def _affects_another(fight: Fight, act: Act) -> bool:
    power, own = power_used(fight, act), act.actor.index
    if power is not None and power.shape is not None:
        return any(index != own for index in Aim(fight, act, power).affected())
    return target_of(act.option) >= 0 and target_of(act.option) != own


BOOK.verb(HastedAttack(BOOK.rule("hasted_attack", "Attaque (hâte)", "free_action")))
for _plain in (DASH, DISENGAGE, HIDING):
    BOOK.verb(HastedManoeuvre(_plain))
register(Fleet("fleet", "Véloce", BENEFICIAL))
register(Unhindered("unhindered", "Libre de ses mouvements", BENEFICIAL))
register(WaterWalking("water_walking", "Marche sur l'eau", BENEFICIAL))
register(TimeStop())
_SLIP_FREE: Final = BOOK.rule("slip_free", "Se dégager", "power")
special(_SLIP_FREE, SlipFree)
