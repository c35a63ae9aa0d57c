"""Casting: one slot a turn, concentration, and what a countered spell costs."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ..d20.book import ACTION
from ..d20.conditions import CONCENTRATING
from ..d20.context import context
from ..d20.features import POWER_TAGS, Feature, Tag, Word
from ..d20.lasting import laid_on, lose_concentration, relax
from ..d20.outcomes.applying import Casting
from ..d20.outcomes.attack import MakeAttack
from ..d20.parts import AS_AUTOMATIC, WHEN_HITTING, Power
from ..d20.powers.casting import power_of, slot_of, sustains
from ..d20.powers.using import Use
from ..d20.rolls import Roll, saves, saving_throw
from ..d20.round.acts import NEGATED, Act, deed
from ..d20.round.declaration import answer
from ..d20.round.economy import draw_on
from ..d20.round.ready import READIED_POWER, Ready
from ..d20.round.windows import ATTACK_HITS, Moment
from ..d20.sheet import CONSTITUTION, MAX_POWERS, Sheet, slot_pool
from ..kernel.decisions.options import Menu, Preview, item_of, payer_of, verb_of
from ..kernel.space.areas import SQUARE, Area
from ..kernel.state.common import PASS
from ..kernel.state.fight import Fight
from ..kernel.state.resources import mark
from ..kernel.state.scenario import Creature
from ..kernel.state.secrets import reveal
from .book import BOOK, TOOK_MAGIC_ACTION, this_turn, unlisted
from .round.sight import sees

MAGIC: Final = BOOK.rule("magic", "Magie", "action")
ONE_SLOT: Final = BOOK.rule("one_slot_a_turn", "Un emplacement par tour", "power")
COUNTERED: Final = BOOK.rule("countered", "Sort contré", "power", 0, "Countered spell")

SLOT_TURN: Final = BOOK.creature_field("slot_turn")  # the last in which it spent a slot


def _declared_power(fight: Fight, act: Act) -> Power | None:
    action, item = act.action(fight), item_of(act.option)
    if isinstance(action, Use) or (isinstance(action, Ready) and item < MAX_POWERS):
        return act.actor.powers[item]
    return None


class OfPowers(Feature):
    def belongs_to(self, creature: Creature) -> bool:
        return len(cast(Sheet, creature).powers) > 0


class Concentration(OfPowers):
    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        relax(fight, creature)  # a readied spell has lapsed

    def declared(self, fight: Fight, act: Act) -> None:
        power = _declared_power(fight, act)
        if power is not None and isinstance(act.action(fight), Use) and sustains(act):
            lose_concentration(fight, act.actor)

    def keeps_concentration(self, fight: Fight, caster: Sheet, damage: i64) -> bool:
        roll = saving_throw(fight, caster, CONSTITUTION)
        for feature in caster.on.shape_concentration.now(fight, caster):
            feature.shape_concentration(fight, roll)
        return saves(fight, roll, min(30, max(10, damage // 2)), caster)


class Spellcasting(OfPowers):
    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        return not (power.slotted and power.spell) or fight.get(user, SLOT_TURN) != this_turn(fight)

    def declared(self, fight: Fight, act: Act) -> None:
        """A readied spell is cast as it is readied, and only released later."""
        caster, power = act.actor, _declared_power(fight, act)
        if power is None or not power.spell or act.action(fight).rule is READIED_POWER:
            return
        reveal(fight, caster)
        if payer_of(act.option) == ACTION:
            mark(fight, caster, TOOK_MAGIC_ACTION)
            fight.log("note", MAGIC, caster, None, 0, power.name)
        if power.slotted:
            fight.set(caster, SLOT_TURN, this_turn(fight))
            fight.log("note", ONE_SLOT, caster, None, slot_of(act.option))

    def foresee_power(self, fight: Fight, act: Act, power: Power, preview: Preview) -> None:
        if power.slotted and power.spell:
            preview.exclusive = True

    def wasted(self, fight: Fight, act: Act) -> None:
        """A countered spell wastes its action, but not its slot."""
        action = act.action(fight)
        if act.has(NEGATED) and action.casts_spell(act):
            power = power_of(act)
            fight.log("note", COUNTERED, act.actor, None, 0, power.name)
            if power.slotted:
                fight.set(act.actor, SLOT_TURN, 0)
                if isinstance(action, Use):  # one being readied has not spent it yet
                    draw_on(fight, act.actor, slot_pool(slot_of(act.option)), -1)

    def may_affect(self, fight: Fight, user: Sheet, power: Power, target: Sheet) -> bool:
        """Beyond touch, a power that makes no attack roll needs to see the enemy that it names."""
        if (
            power.range <= 1
            or power.trigger == WHEN_HITTING
            or power.use == AS_AUTOMATIC
            or fight.are_allies(user, target)
            or power.first(MakeAttack) is not None
            or "unseen_targets" in power.tags
        ):
            return True
        return sees(fight, user, target)

    def may_place(self, fight: Fight, user: Sheet, power: Power, area: Area) -> bool:
        """A cube laid against its user starts from a face."""
        shape = power.shape
        if shape is not None and shape.form == SQUARE and power.range == shape.extent // 2 + 1:
            return not area.holds(fight, user)
        return True


class ResistedInAFight(Tag):
    def shape_forced_save(self, fight: Fight, roll: Roll, casting: Casting) -> None:
        if self.rule.id in casting.power.tags:
            roll.favour(casting.power.rule, 1)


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


class MagicMissile(Tag):
    def reaches(self, fight: Fight, casting: Casting) -> bool:
        if "darts" not in casting.power.tags:
            return True
        if not _is_warded(fight, casting.target):
            answer(fight, casting.target, Darts(ATTACK_HITS, deed(casting.user, casting.target)))
        return not _is_warded(fight, casting.target)


def _is_warded(fight: Fight, target: Sheet) -> bool:
    owners = context(fight).owners
    return any("stops_darts" in owners[by.serial].tags for _, by in laid_on(fight, target))


BOOK.feature(Concentration(CONCENTRATING.rule))
BOOK.feature(Spellcasting(MAGIC))
BOOK.feature(
    ResistedInAFight(unlisted("resisted_in_a_fight"), Word(POWER_TAGS, "resisted_in_a_fight"))
)
BOOK.feature(
    MagicMissile(unlisted("darts"), Word(POWER_TAGS, "darts"), Word(POWER_TAGS, "stops_darts"))
)
