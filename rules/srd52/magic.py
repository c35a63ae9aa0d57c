"""Casting: one slot a turn, concentration, what a countered spell costs, and casters' features."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ..d20.attacks.strikes import Strike
from ..d20.book import ACTION
from ..d20.context import context
from ..d20.lasting import lose_concentration
from ..d20.outcomes.applying import Casting
from ..d20.outcomes.attack import MakeAttack
from ..d20.outcomes.move import Teleport
from ..d20.outcomes.save import Save
from ..d20.parts import AS_ACTION, Power
from ..d20.powers.casting import power_of, slot_of
from ..d20.powers.using import Use
from ..d20.rolls import saves, saving_throw
from ..d20.round.acts import NEGATED, Act, deed
from ..d20.round.declaration import answer
from ..d20.round.economy import draw_on
from ..d20.round.ready import READIED_POWER, Ready
from ..d20.round.windows import ATTACK_HITS, Moment
from ..d20.sheet import CONSTITUTION, Sheet, sheet_at, slot_pool
from ..kernel.decisions.options import Menu, item_of, payer_of, target_of, verb_of
from ..kernel.space.areas import SQUARE, Area
from ..kernel.state.common import MOVED, PASS
from ..kernel.state.fight import Fight
from ..kernel.state.resources import is_marked, mark
from ..kernel.state.scenario import Creature
from ..kernel.state.secrets import reveal
from .book import BOOK, SURGED, TOOK_MAGIC_ACTION, this_turn
from .conditions.afflictions import (
    ANCHORED,
    RATTLED,
    close_wounds,
    is_turned_away,
)
from .conditions.kinds import CHARMED, held
from .round.sight import sees

MAGIC: Final = BOOK.rule("magic", "Magie", "action")
ONE_SLOT: Final = BOOK.rule("one_slot_a_turn", "Un emplacement par tour", "power")
COUNTERED: Final = BOOK.rule("countered", "Sort contré", "power", 0, "Countered spell")
MAGIC_RESISTANCE: Final = BOOK.rule("magic_resistance", "Résistance à la magie", "trait")
POTENT_CANTRIP: Final = BOOK.rule("potent_cantrip", "Sort mineur appuyé", "feature")
SCULPT_SPELLS: Final = BOOK.rule("sculpt_spells", "Façonneur de sorts", "feature")
DISCIPLE_OF_LIFE: Final = BOOK.rule("disciple_of_life", "Disciple de la Vie", "feature")

SLOT_TURN: Final = BOOK.creature_field("slot_turn")  # the last in which it spent a slot

_HIGHEST_CONCENTRATION_DC: Final = 30


def may_cast(fight: Fight, caster: Sheet, power: Power) -> bool:
    if power.slotted and fight.get(caster, SLOT_TURN) == this_turn(fight):
        return False
    if held(fight, caster, ANCHORED) and power.first(Teleport) is not None:
        return False
    # Of two actions in a turn, that of Action Surge is not the Magic action.
    return not (
        power.spell
        and power.use == AS_ACTION
        and is_marked(fight, caster, SURGED)
        and is_marked(fight, caster, TOOK_MAGIC_ACTION)
    )


def begin_casting(fight: Fight, act: Act) -> None:
    """A readied spell is cast as it is readied, and only released later."""
    caster, action, item = act.actor, act.action(fight), item_of(act.option)
    if not isinstance(action, (Use, Ready)) or item >= len(caster.powers):
        return
    power = caster.powers[item]
    if power.tags and isinstance(action, Use):
        fight.add(caster, MOVED, power.tags.get("movement", 0))
    if power.concentration and isinstance(action, Use):
        lose_concentration(fight, caster)
    if not power.spell or action.rule is READIED_POWER:
        return
    reveal(fight, caster)
    if payer_of(act.option) == ACTION:
        mark(fight, caster, TOOK_MAGIC_ACTION)
        fight.log("note", MAGIC, caster, None, 0, power.name)
    if power.slotted:
        fight.set(caster, SLOT_TURN, this_turn(fight))
        fight.log("note", ONE_SLOT, caster, None, slot_of(act.option))


def respect_sanctuary(fight: Fight, act: Act) -> None:
    action, place = act.action(fight), target_of(act.option)
    if place >= 0 and (isinstance(action, Strike) or (isinstance(action, Use) and _hurts(act))):
        if is_turned_away(fight, act.actor, sheet_at(fight, place)):
            act.flags |= NEGATED


def _hurts(act: Act) -> bool:
    for outcome in power_of(act).outcomes:
        for each in [outcome, *outcome.inner()]:
            if each.arms() or each.damage():
                return True
    return False


def keep_slot(fight: Fight, act: Act) -> None:
    """A countered spell wastes its action, but not its slot."""
    action = act.action(fight)
    if act.has(NEGATED) and action.casts_spell(act):
        power = power_of(act)
        fight.log("note", COUNTERED, act.actor, None, 0, power.name)
        if power.slotted:
            fight.set(act.actor, SLOT_TURN, 0)
            if isinstance(action, Use):  # one being readied has not spent it yet
                draw_on(fight, act.actor, slot_pool(slot_of(act.option)), -1)


def concentration_holds(fight: Fight, caster: Sheet, damage: i64) -> bool:
    dc = min(_HIGHEST_CONCENTRATION_DC, max(10, damage // 2))
    roll = saving_throw(fight, caster, CONSTITUTION)
    if held(fight, caster, RATTLED):
        roll.favour(RATTLED.rule, -1)
    return saves(fight, roll, dc, caster)


def can_single_out(fight: Fight, user: Sheet, power: Power, target: Sheet) -> bool:
    """Beyond touch, a power that makes no attack roll needs to see the enemy that it names."""
    if power.range <= 1 or fight.are_allies(user, target) or power.first(MakeAttack) is not None:
        return True
    return sees(fight, user, target)


def can_place(fight: Fight, user: Sheet, power: Power, area: Area) -> bool:
    """A cube laid against its user starts from a face; and nobody harms its charmer."""
    shape = power.shape
    if shape is not None and shape.form == SQUARE and power.range == shape.extent // 2 + 1:
        if area.holds(fight, user):
            return False
    for charm in held(fight, user, CHARMED) if power.hostile else []:
        charmer = fight.actors[charm.source]
        if charmer is not user and fight.knows(user, charmer) and area.holds(fight, charmer):
            return False
    return True


def gets_through(fight: Fight, casting: Casting) -> bool:
    power = casting.power
    if "darts" in power.tags:
        return not _stops_darts(fight, casting)
    return not ("evocation" in power.tags and _is_sculpted_around(fight, casting))


class Darts(Moment):
    """Magic Missile makes no attack roll: of the answers to a hit, only Shield will do."""

    def list_options(self, fight: Fight, actor: Creature, menu: Menu) -> None:
        answers = Menu()
        super().list_options(fight, actor, answers)
        menu.add(PASS.index)
        for option in answers.options[: answers.count]:
            if isinstance(context(fight).actions[verb_of(option)], Use):
                if "stops_darts" in cast(Sheet, actor).powers[item_of(option)].tags:
                    menu.add(option)


def _stops_darts(fight: Fight, casting: Casting) -> bool:
    if not _is_warded(fight, casting.target):
        answer(fight, casting.target, Darts(ATTACK_HITS, deed(casting.user, casting.target)))
    return _is_warded(fight, casting.target)


def _is_warded(fight: Fight, target: Sheet) -> bool:
    rules = context(fight)
    for effect in fight.effects:
        outcome = rules.outcome_of(effect) if effect.holder == target.index else None
        if outcome is not None and "stops_darts" in rules.owners[outcome.serial].tags:
            return True
    return False


def _is_sculpted_around(fight: Fight, casting: Casting) -> bool:
    """The act's note counts the allies spared so far."""
    user, target, power, act = casting.user, casting.target, casting.power, casting.act
    if not user.trait(SCULPT_SPELLS.id) or power.first(Save) is None or target is user:
        return False
    if act.note > power.level + casting.levels or not fight.are_allies(user, target):
        return False
    if not sees(fight, user, target) or not fight.in_sight(user, target):
        return False
    act.note += 1
    fight.log("note", SCULPT_SPELLS, user, target)
    return True


def empower_cantrips(caster: Sheet) -> None:
    """Potent Cantrip: a miss or a successful save still takes half of the damage."""
    for power in caster.powers if caster.trait(POTENT_CANTRIP.id) else []:
        for outcome in power.outcomes if power.spell and power.level == 0 else []:
            if isinstance(outcome, Save):
                outcome.half, outcome.tags[POTENT_CANTRIP.id] = True, 1
            elif isinstance(outcome, MakeAttack):
                outcome.half, outcome.weapon.tags[POTENT_CANTRIP.id] = True, 1


def bless_healing(fight: Fight, casting: Casting, amount: i64) -> i64:
    if casting.power.spell and fight.effects:
        close_wounds(fight, casting.target)
    if not casting.power.slotted or not casting.user.trait(DISCIPLE_OF_LIFE.id):
        return amount
    more = 2 + casting.power.level + casting.levels
    fight.log("note", DISCIPLE_OF_LIFE, casting.user, casting.target, more)
    return amount + more
