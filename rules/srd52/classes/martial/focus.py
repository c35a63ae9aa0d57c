"""What a monk spends Focus Points on, and the Warrior of the Open Hand."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ....d20.attacks.attack import Attack, expected_damage
from ....d20.attacks.wounds import grant_temporary
from ....d20.book import BONUS, DASHES, DISENGAGED, SWINGS
from ....d20.conditions import HELD_BY_SOURCE, TIED_TO_SOURCE
from ....d20.context import context
from ....d20.features import Trait, While
from ....d20.lasting import inflict
from ....d20.modifiers import ATTACKED, RESISTANCE, Modifier
from ....d20.outcomes.applying import Casting, apply_all, preview_all
from ....d20.outcomes.outcome import HOSTILE, Outcome
from ....d20.parts import AS_AUTOMATIC, Power
from ....d20.rolls import Roll, roll_dice
from ....d20.round.acts import REACTIVE, Act
from ....d20.round.economy import draw_on, pool_left
from ....d20.round.windows import OWN_TURN, Moment
from ....d20.sheet import LARGE, Sheet, sheet_at, sheets
from ....d20.space.movement import relocate
from ....d20.space.senses import is_foe
from ....kernel.decisions.options import (
    ROLE_ATTACK,
    ROLE_HASTEN,
    ROLE_SUPPORT,
    Menu,
    Preview,
    payer_of,
    with_payer,
)
from ....kernel.dice import Dice
from ....kernel.state.bits import bit
from ....kernel.state.catalog import Rule
from ....kernel.state.common import BENEFICIAL, FREE, HARMFUL
from ....kernel.state.effects import UNTIL_SOURCE_TURN, detach, has, remove
from ....kernel.state.fight import Effect, Fight
from ....kernel.state.renewals import SHORT_REST
from ....kernel.state.resources import is_marked, mark, unmark
from ...attacks.unarmed import fists_of
from ...book import BOOK, FORCE, unlisted
from ...conditions.dying import is_bloodied
from ...conditions.kinds import state
from ...round.actions import DASH, DISENGAGE, DODGE, DODGING
from ..active import named
from .common import FLEET, ON_THE_WIND, Ability, Choice, damage_to_come, foes_within
from .monk import FOCUS, die_of, focus_cost, is_given_by, unarmed_routine
from .stances import Hamper, Stance, is_laid, special
from .techniques import Repertoire

if TYPE_CHECKING:
    from ....d20.files.written import Written

HEIGHTENED: Final = BOOK.feature(Trait(unlisted("heightened_focus", "concentration accrue")))
CARRIED: Final = state("carried_along", "Emporté", TIED_TO_SOURCE)
OFF_BALANCE: Final = state(
    "off_balance", "Déséquilibré", HARMFUL, [Modifier(ATTACKED, advantage=1)]
)
VIBRATING: Final = state("vibrations", "Vibrations", HARMFUL | TIED_TO_SOURCE)
BOLSTERED: Final = state(
    "superior_defense",
    "Défense supérieure",
    BENEFICIAL | HELD_BY_SOURCE,
    [Modifier(RESISTANCE, types=~(1 << FORCE))],
)


class Focused(Ability):
    """A Bonus Action that costs one point."""

    def __init__(self, rule: Rule, role: i64) -> None:
        super().__init__(rule, BONUS, OWN_TURN, role, pool=FOCUS)

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return pool_left(fight, actor, FOCUS) > 0

    def spend(self, fight: Fight, act: Act) -> None:
        draw_on(fight, act.actor, FOCUS, 1)


class FlurryOfBlows(Focused):
    """It opens a routine that nothing else begins, so it waits for the Attack action to end."""

    def equip(self, sheet: Sheet) -> None:
        flurry = unarmed_routine(sheet, AS_AUTOMATIC, self._count(sheet), self.rule)
        sheet.routines = [*sheet.routines, flurry]

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        if fight.get(actor, SWINGS) or not super().is_open(fight, actor, moment):
            return False
        return len(_in_reach(fight, actor)) > 0

    def perform(self, fight: Fight, act: Act) -> None:
        for place in range(i64(len(act.actor.swings))):
            if self.rule.id in act.actor.swings[place].tags:
                fight.add(act.actor, SWINGS, bit(place))

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        monk, best = act.actor, _in_reach(fight, act.actor)[0]
        for foe in _in_reach(fight, monk):
            strike = Attack(fight, monk, foe, monk.weapons[fists_of(monk)])
            damage = expected_damage(fight, strike)[1] * float(self._count(monk))
            if damage > preview.damage:
                best, preview.damage = foe, damage
        preview.affect(best.index, False)
        preview.cost, preview.renewed_by = focus_cost(monk, 1), SHORT_REST

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if is_given_by(attack, self.rule):
            roll.bonus.note(self.rule)

    def _count(self, monk: Sheet) -> i64:
        return 3 if HEIGHTENED.of(monk) else 2


def _in_reach(fight: Fight, monk: Sheet) -> list[Sheet]:
    near = foes_within(fight, monk, monk.weapons[fists_of(monk)].reach)
    return [foe for foe in near if is_foe(fight, monk, foe) and fight.in_sight(monk, foe)]


class PatientDefense(Focused):
    def hastens(self, action: Rule) -> bool:
        return action is DISENGAGE.rule

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return not has(fight, actor, DODGING) and super().is_open(fight, actor, moment)

    def perform(self, fight: Fight, act: Act) -> None:
        monk = act.actor
        DISENGAGE.apply(fight, monk)
        DODGE.apply(fight, monk)
        if HEIGHTENED.of(monk):
            points = roll_dice(fight, monk, self.rule, Dice(2, die_of(monk)))
            grant_temporary(fight, monk, monk, points)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        """What it spares the monk counts only once that is Bloodied."""
        monk = act.actor
        coming = damage_to_come(fight, monk)
        spared = 0.4 * coming + (
            min(coming, float(die_of(monk) + 1)) if HEIGHTENED.of(monk) else 0.0
        )
        preview.affect(monk.index, True)
        preview.healing = spared * (1.0 if is_bloodied(fight, monk) else 0.0)
        preview.cost, preview.renewed_by = focus_cost(monk, 1), SHORT_REST


class Carrying(Choice):
    def foresee(
        self, fight: Fight, chooser: Sheet, other: Sheet, amount: i64, preview: Preview
    ) -> None:
        if is_bloodied(fight, other) and foes_within(fight, other, 1):
            preview.boost = 0.3


class StepOfTheWind(Focused):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule, ROLE_HASTEN)
        self.carrying = Carrying(CARRIED.rule)

    def hastens(self, action: Rule) -> bool:
        return action is DASH.rule

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return DASH.is_useful(fight, actor) and super().is_open(fight, actor, moment)

    def perform(self, fight: Fight, act: Act) -> None:
        """After Fleet Step, which has given the Dash, it is free."""
        monk = act.actor
        if payer_of(act.option) != FREE:
            DASH.apply(fight, monk)
        mark(fight, monk, DISENGAGED | ON_THE_WIND)
        if HEIGHTENED.of(monk):
            near = [each for each in sheets(fight) if _can_carry(fight, monk, each)]
            carried = self.carrying.pick(fight, monk, near)
            if carried is not None:
                inflict(fight, CARRIED, monk, carried, UNTIL_SOURCE_TURN)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        """Only a monk in danger needs more than the Dash or the Disengage that are free."""
        monk = act.actor
        preview.cost, preview.renewed_by = focus_cost(monk, 1), SHORT_REST
        if is_bloodied(fight, monk) and foes_within(fight, monk, 2):
            preview.evades = True
            if payer_of(act.option) != FREE:
                preview.travel = context(fight).speed(fight, monk)

    def shape_jump(self, fight: Fight, jumper: Sheet, feet: i64) -> i64:
        return 2 * feet if is_marked(fight, jumper, ON_THE_WIND) else feet

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        for effect in [] if forced else _laid_by(fight, mover, CARRIED.rule):
            if fight.distance(mover, sheet_at(fight, effect.holder)) > 1:
                relocate(fight, sheet_at(fight, effect.holder), came_from, CARRIED.rule, True)

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        unmark(fight, creature, ON_THE_WIND)
        for effect in _laid_by(fight, creature, CARRIED.rule):
            remove(fight, effect)


def _can_carry(fight: Fight, monk: Sheet, other: Sheet) -> bool:
    if other is monk or not fight.is_present(other) or not fight.are_allies(monk, other):
        return False
    return other.category <= LARGE and fight.within(monk, other, 1)


def _laid_by(fight: Fight, monk: Sheet, rule: Rule) -> list[Effect]:
    return [each for each in fight.effects if each.kind.rule is rule and each.source == monk.index]


FLURRY: Final = BOOK.feature(
    FlurryOfBlows(named("flurry_of_blows", "Déluge de coups", "bonus_action"), ROLE_ATTACK)
)
BOOK.feature(
    PatientDefense(named("patient_defense", "Défense patiente", "bonus_action"), ROLE_SUPPORT)
)
STEP: Final = BOOK.feature(StepOfTheWind(named("step_of_the_wind", "Pas du vent", "bonus_action")))


class FleetStep(Trait):
    """The Dash costs nothing, so it is given. The rest of Step of the Wind is then on offer."""

    def declared(self, fight: Fight, act: Act) -> None:
        monk, action = act.actor, act.action(fight)
        if payer_of(act.option) == BONUS and action is not DASH and action is not STEP.action:
            fight.log("note", self.rule, monk)
            fight.add(monk, DASHES, 1)
            mark(fight, monk, FLEET)
        elif not act.has(REACTIVE) and not (action.is_attack and _is_in_a_flurry(fight, act)):
            unmark(fight, monk, FLEET)

    def reprice(self, fight: Fight, actor: Sheet, turn: Moment, menu: Menu) -> None:
        if is_marked(fight, actor, FLEET) and STEP.of(actor) and STEP.is_open(fight, actor, turn):
            menu.add(with_payer(STEP.action.index, FREE))


def _is_in_a_flurry(fight: Fight, act: Act) -> bool:
    return act.swing >= 0 and FLURRY.rule.id in act.actor.swings[act.swing].tags


class OpenHand(Repertoire):
    def admits(self, fight: Fight, attack: Attack, power: Power) -> bool:
        return is_given_by(attack, FLURRY.rule)


class OffBalance(While):
    """It lasts for one attack roll."""

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return is_laid(self.kind, everyone)

    def after_attacked(self, fight: Fight, attack: Attack) -> None:
        detach(fight, attack.target, self.kind)


class StartVibrations(Hamper):
    """One creature at a time."""

    def __init__(self) -> None:
        super().__init__(VIBRATING, 0.0)

    def apply(self, fight: Fight, casting: Casting) -> None:
        for earlier in _laid_by(fight, casting.user, VIBRATING.rule):
            remove(fight, earlier)
        super().apply(fight, casting)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """Half of what ending them deals, for the attack that this takes and the wait."""
        if not _laid_by(fight, casting.user, VIBRATING.rule):
            for power in casting.user.powers:
                ending = power.first(EndVibrations)
                if ending is not None:
                    preview_all(fight, casting, ending.outcomes, chance / 2.0, chance, preview)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return all(each.holder != target.index for each in _laid_by(fight, user, VIBRATING.rule))


class EndVibrations(Outcome):
    """Its effects fall on the creature that bears the user's vibrations, wherever that is."""

    def __init__(self) -> None:
        super().__init__(HOSTILE)
        self.outcomes: list[Outcome] = []

    def read(self, written: Written) -> None:
        self.outcomes = written.effects("effects")

    def apply(self, fight: Fight, casting: Casting) -> None:
        for effect in _laid_by(fight, casting.user, VIBRATING.rule):
            remove(fight, effect)
            apply_all(fight, casting.on(sheet_at(fight, effect.holder)), self.outcomes)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        for effect in _laid_by(fight, casting.user, VIBRATING.rule):
            preview.affect(effect.holder, False)
            bearer = casting.on(sheet_at(fight, effect.holder))
            preview_all(fight, bearer, self.outcomes, chance, chance, preview)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return len(_laid_by(fight, user, VIBRATING.rule)) > 0

    def inner(self) -> list[Outcome]:
        return self.outcomes


BOOK.feature(FleetStep(named("fleet_step", "Pas leste")))
BOOK.feature(OpenHand(unlisted("open_hand_technique", "technique de la paume"), 3))
BOOK.feature(OffBalance(OFF_BALANCE))
special(OFF_BALANCE.rule, lambda: Hamper(OFF_BALANCE, 0.1))
special(VIBRATING.rule, StartVibrations)
special(unlisted("end_vibrations", "fin des vibrations"), EndVibrations)
special(BOLSTERED.rule, lambda: Stance(BOLSTERED, 1.5, 12))
