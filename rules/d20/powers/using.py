"""Using a power: when it is offered, how it is aimed and what it costs."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...kernel.decisions.acts import log_declaration
from ...kernel.decisions.options import (
    DETAIL,
    PLACEMENT,
    ROLE_DEFEND,
    ROLE_VARIES,
    TARGET,
    Menu,
    Preview,
    Question,
    add_for_payers,
    item_of,
    payer_of,
    target_of,
    with_item,
)
from ...kernel.powers import roll_recharge
from ...kernel.state.bits import bit
from ...kernel.state.catalog import Catalog, Rule
from ...kernel.state.common import FREE, LEGENDARY_POOL, PASS
from ...kernel.state.effects import has
from ...kernel.state.fight import Fight, Task
from ...kernel.state.scenario import Creature
from ...kernel.state.secrets import reveal
from ..attacks.routines import find_swing, take_swing
from ..book import LEGENDARY, REPEAT, RESISTANCES_USED, SHARED, SWINGS
from ..conditions import CANNOT_ACT, CONCENTRATING
from ..context import context
from ..lasting import lose_concentration, pass_moment
from ..parts import (
    AS_LAIR_ACTION,
    AS_LEGENDARY_ACTION,
    NO_TRIGGER,
    ON_CASTING,
    WHEN_ENEMY_LEAVES,
    Power,
)
from ..round.actions import Action, Stage
from ..round.acts import ALREADY_CAST, NEGATED, REACTIVE, Act, act_of, add_for_styles, style_text
from ..round.economy import can_afford, count_use, draw_on, pay, slots_left
from ..round.windows import (
    ATTACK_AIMED,
    ATTACK_HITS,
    DAMAGED,
    DECLARATION,
    FAILED_SAVE,
    IN_LAIR,
    LANDING,
    LEAVING,
    OCCASION,
    OWN_TURN,
    TESTED,
    TURN_ENDED,
    Moment,
    window_for,
)
from ..sheet import MAX_SLOT_LEVEL, Sheet, slot_pool
from .aiming import Aim, is_allowed, stretch
from .casting import power_of, slot_of, unleash
from .forecast import forecast
from .manners import place_of, with_manner
from .stakes import is_grave
from .triggers import is_triggered

POWER: Final = SHARED.rule("power", "Pouvoir", "action")
TRIGGERED_POWER: Final = SHARED.rule("triggered_power", "Pouvoir en réaction", "reaction")
LEGENDARY_ACTION: Final = SHARED.rule("legendary_action", "Action légendaire", "npc_action")
LAIR_ACTION: Final = SHARED.rule("lair_action", "Action de repaire", "npc_action")
LEGENDARY_RESISTANCE: Final = SHARED.rule(
    "legendary_resistance", "Résistance légendaire", "npc_action"
)
RECHARGE: Final = SHARED.rule("recharge", "Recharge", "power")


def window_of(power: Power) -> i64:
    """Where it is offered; -1 if nobody chooses it."""
    trigger = power.trigger
    if power.use > AS_LAIR_ACTION:
        return -1
    if trigger == NO_TRIGGER:
        if power.use == AS_LEGENDARY_ACTION:
            return TURN_ENDED
        return IN_LAIR if power.use == AS_LAIR_ACTION else OWN_TURN
    return window_for(trigger)


def lowest_slot(fight: Fight, user: Sheet, level: i64) -> i64:
    """The lowest slot left of at least this level, or -1."""
    for slot in range(level, i64(MAX_SLOT_LEVEL + 1)):
        if slots_left(fight, user, slot) > 0:
            return slot
    return -1


def slots_for(fight: Fight, user: Sheet, power: Power) -> list[int]:
    """A higher slot is on offer when it adds something, or when no lower one is left."""
    if not power.slotted:
        return [power.cast_at]
    slots: list[int] = [
        slot for slot in range(power.level, MAX_SLOT_LEVEL + 1) if slots_left(fight, user, slot) > 0
    ]
    return slots if power.scales else slots[:1]


def is_ready(fight: Fight, user: Sheet, index: i64) -> bool:
    power = user.powers[index]
    if not is_supplied(fight, user, index) or not context(fight).may_use(fight, user, power):
        return False
    requires = power.requires
    return requires is None or power.trigger != 0 or requires.holds(fight, user, user, None)


def is_supplied(fight: Fight, user: Sheet, index: i64) -> bool:
    """Whether it has the uses, the points and the slot for this power of its own."""
    power = user.powers[index]
    if not power.outcomes or not can_afford(fight, user, index):
        return False
    if power.slotted and lowest_slot(fight, user, power.level) < 0:
        return False
    return power.use != AS_LEGENDARY_ACTION or fight.get(user, LEGENDARY_POOL) >= power.points


def use_up(fight: Fight, act: Act) -> None:
    """All that a power costs beside the action, and what casting a spell ends."""
    user, power = act.actor, power_of(act)
    count_use(fight, user, item_of(act.option))
    if power.slotted:
        draw_on(fight, user, slot_pool(slot_of(act.option)), 1)
    if power.is_cast():
        pass_moment(fight, user, ON_CASTING)


def recharge(fight: Fight, user: Sheet) -> None:
    for index in range(i64(len(user.powers))):
        power, counter = user.powers[index], user.first_counter + index
        if fight.get(user, counter) == 0:
            continue
        if power.recharge:
            roll_recharge(fight, user, power, counter, RECHARGE)
        elif power.once_per_round and not power.uses:
            fight.set(user, counter, 0)


class Manners(Stage):
    def list_options(self, fight: Fight, actor: Creature, menu: Menu) -> None:
        power, act = power_of(self.act), Act(self.act.actor, self.act.option)
        act.answers = self.act.answers
        in_range = Aim(fight, act, power).is_possible()
        for place in range(1, i64(len(power.manners))):
            act.option = with_manner(act.option, place)
            if is_allowed(fight, act, power):
                if in_range or Aim(fight, act, power).is_possible():
                    menu.add(act.option)
        if menu.count == 0:
            menu.add(with_manner(act.option, 1))


class Use(Action):
    """Offers each of a creature's powers that belongs in the window. The item says which."""

    def __init__(self, rule: Rule, windows: list[int]) -> None:
        super().__init__(rule, FREE, windows, ROLE_VARIES)
        self.common_payers = []
        self.is_attack = True

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return any(window_of(power) == window for power in actor.powers)

    def offer(self, fight: Fight, actor: Sheet, moment: Moment, menu: Menu) -> None:
        if moment.window == TURN_ENDED and moment.act.actor is actor:
            return
        swings = fight.get(actor, SWINGS) if moment.window == OWN_TURN else 0
        for index in range(i64(len(actor.powers))):
            power = actor.powers[index]
            if window_of(power) != moment.window:
                continue
            payers = context(fight).payers(fight, actor, _cost_of(power))
            if swings and find_swing(actor, swings, index, True) >= 0:
                payers = bit(FREE)
            if payers and is_ready(fight, actor, index):
                act = Act(actor, with_item(self.index, index))
                act.answers = None if power.trigger == NO_TRIGGER else moment
                if power.trigger == NO_TRIGGER or is_triggered(fight, act, power, moment):
                    if Aim(fight, act, power).is_possible() or (
                        power.manners and stretch(fight, act, power)
                    ):
                        add_for_payers(menu, act.option, payers)

    def threat(self, fight: Fight, guard: Sheet, mover: Sheet) -> i64:
        radius: i64 = 0
        for index in range(i64(len(guard.powers))):
            power = guard.powers[index]
            if power.trigger == WHEN_ENEMY_LEAVES and is_ready(fight, guard, index):
                if context(fight).payers(fight, guard, _cost_of(power)):
                    radius = max(radius, power.range)
        return radius

    def casts_spell(self, act: Act) -> bool:
        return power_of(act).is_cast() and not act.has(ALREADY_CAST)

    def aim(self, fight: Fight, act: Act) -> None:
        if act.repeats == 0:
            self.ask(fight, act, DETAIL)
            if power_of(act).manners:
                act.option = fight.ask(act.actor, Manners(DETAIL, act, self))
        self.take_aim(fight, act)

    def take_aim(self, fight: Fight, act: Act) -> None:
        aim = Aim(fight, act, power_of(act))
        if aim.needs_creature() and target_of(act.option) < 0:
            self.ask(fight, act, TARGET)
        if aim.needs_cell():
            self.ask(fight, act, PLACEMENT)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        user, power = act.actor, power_of(act)
        if kind == DETAIL:
            styles: i64 = 0
            for feature in user.on.power_styles.now(fight, user):
                styles |= feature.power_styles(fight, user, power)
            for slot in slots_for(fight, user, power):
                add_for_styles(menu, act.option, slot, styles)
            return
        if act.repeats and power.distinct:
            menu.add(PASS.index)
        if kind == TARGET:
            Aim(fight, act, power).list_creatures(menu)
        else:
            Aim(fight, act, power).list_cells(menu)

    def list_targets(self, fight: Fight, actor: Creature, option: i64, menu: Menu) -> None:
        act = Act(cast(Sheet, actor), option)
        aim = Aim(fight, act, power_of(act))
        if aim.needs_creature():
            aim.list_creatures(menu)

    def spend(self, fight: Fight, act: Act) -> None:
        user, power, payer = act.actor, power_of(act), payer_of(act.option)
        if user.routines and window_of(power) == OWN_TURN:
            if payer != FREE or power.use != FREE:
                act.swing = take_swing(fight, user, payer, item_of(act.option), True)
        pay(fight, user, payer, power.points)
        use_up(fight, act)

    def still_stands(self, fight: Fight, act: Act) -> bool:
        """An area goes off where it was aimed, even if everyone has got out of it."""
        aim = Aim(fight, act, power_of(act))
        return super().still_stands(fight, act) and (not aim.needs_creature() or aim.is_possible())

    def perform(self, fight: Fight, act: Act) -> None:
        power = power_of(act)
        if context(fight).goes_off(fight, act, power):
            unleash(fight, act)
        if power.hostile:
            reveal(fight, act.actor)

    def item_name(self, actor: Creature, question: Question, option: i64) -> str:
        return cast(Sheet, actor).powers[item_of(option)].name

    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        words = [f"level {slot_of(option)} slot"] if slot_of(option) else []
        manners = cast(Sheet, actor).powers[item_of(option)].manners
        if manners:
            words += [name for name in [manners[place_of(option)].name] if name]
            option = with_manner(option, 0)
        return ", ".join(words + style_text(cast(Sheet, actor), option))

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        forecast(fight, act, power_of(act), preview)


def power_used(fight: Fight, act: Act) -> Power | None:
    """The power that an act uses, if it uses one."""
    return power_of(act) if isinstance(act.action(fight), Use) else None


def _cost_of(power: Power) -> i64:
    return i64(FREE) if power.use > LEGENDARY else power.use


def _repeat(fight: Fight, task: Task) -> None:
    _aim_again(fight, act_of(fight, task))


def repeat_at_once(fight: Fight, user: Sheet) -> None:
    """Resolve now the rays or darts that its power has just scheduled."""
    while fight.scheduled is not None:
        task = fight.scheduled
        if task.step is not REPEAT or task.actor != user.index:
            return
        fight.scheduled = task.below
        act = act_of(fight, task)
        act.flags |= REACTIVE
        _aim_again(fight, act)


def _aim_again(fight: Fight, act: Act) -> None:
    """At its next target, or for its next ray or dart."""
    user, action = act.actor, act.action(fight)
    if not fight.is_standing(user) or fight.has_trait(user, CANNOT_ACT):
        return
    if isinstance(action, Use) and Aim(fight, act, power_of(act)).is_possible():
        name = power_of(act).name
        action.take_aim(fight, act)
        if act.option != PASS.index:
            if fight.recording:
                log_declaration(fight, act.actor, action, act.option, act.has(REACTIVE), name)
            unleash(fight, act)


class LegendaryResistance(Action):
    """A failed save succeeds instead, even for a creature that cannot act."""

    def __init__(self) -> None:
        super().__init__(LEGENDARY_RESISTANCE, FREE, [FAILED_SAVE], ROLE_DEFEND)
        self.blocked_by = 0

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return actor.legendary_resistances > 0

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        spent = fight.get(actor, RESISTANCES_USED)
        return moment.target == actor.index and spent < actor.legendary_resistances

    def perform(self, fight: Fight, act: Act) -> None:
        fight.add(act.actor, RESISTANCES_USED, 1)
        if act.answers is not None:
            act.answers.act.flags |= NEGATED

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        """Neither a trifle nor a save that no enemy forces, as for concentration, is worth one."""
        moment = act.answers
        forced = moment is None or (
            moment.source != act.actor.index and is_grave(fight, moment.roll)
        )
        preview.cost = 1.0 / float(act.actor.legendary_resistances)
        preview.boost = 0.5 if forced else 0.0


class EndConcentration(Action):
    """It lets go of the power that it sustains."""

    def __init__(self, rule: Rule, cost: i64) -> None:
        super().__init__(rule, cost, [OWN_TURN])
        self.hint = CONCENTRATING.hint

    def known_to(self, actor: Sheet, window: i64) -> bool:
        true_form = cast(Sheet, actor.true_form or actor)
        return any(power.concentration for power in actor.powers + true_form.powers)

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return has(fight, actor, CONCENTRATING)

    def perform(self, fight: Fight, act: Act) -> None:
        lose_concentration(fight, act.actor)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        for effect in fight.effects:
            if effect.sustained and effect.source == act.actor.index:
                outcome = context(fight).outcome_of(effect)
                preview.boost += (
                    0.0 if outcome is None else outcome.worth_ending(fight, effect, act.actor)
                )


def add_power_verbs(catalog: Catalog) -> None:
    """Those whose rule the catalog has kept."""
    windows: list[int] = [DECLARATION, LEAVING, ATTACK_AIMED, ATTACK_HITS, FAILED_SAVE, DAMAGED]
    verbs: list[Action] = [
        Use(POWER, [OWN_TURN, OCCASION, TESTED, LANDING]),
        Use(TRIGGERED_POWER, windows),
        Use(LEGENDARY_ACTION, [TURN_ENDED]),
        Use(LAIR_ACTION, [IN_LAIR]),
        LegendaryResistance(),
    ]
    for verb in verbs:
        if verb.rule.id in catalog.rules:
            catalog.verb(verb)


SHARED.handle(REPEAT, _repeat)
