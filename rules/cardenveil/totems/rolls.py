"""Changing a die that has just been cast: an attack's, or a d20 that has a number to meet.

A change is offered only where it would do its owner some good, and with no card to spare.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from mypy_extensions import i64, mypyc_attr

from ...kernel.decisions.options import (
    REACTION,
    ROLE_ATTACK,
    ROLE_DEFEND,
    ROLE_HINDER,
    ROLE_SUPPORT,
    ROLE_VARIES,
    Menu,
    Preview,
    Question,
    add_for_payers,
    extra_of,
    item_of,
    target_of,
    with_extra,
    with_item,
)
from ...kernel.outcomes import Wording
from ...kernel.state.bits import bit, count_bits
from ...kernel.state.common import FREE, PASS
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from .. import book
from ..book import BOOK
from ..cards.abilities import is_ready
from ..cards.ability_data import AS_ROLL_CHANGE, WHEN_ENEMY_ROLLS, WHEN_ROLLING, Ability
from ..cards.deck import Hand, card_names, choose_payment, cost
from ..characters.character import Character
from ..characters.checks import CastDie
from ..conditions.kinds import CANNOT_ACT
from ..features import Feature
from ..outcomes.outcome import CHANGES_ROLL, ONCE, PER, Outcome
from ..reactions.triggered import AUTOMATIC
from ..round.actions import Action
from ..round.acts import REACTIVE, Act
from ..round.declaration import announce
from ..round.economy import hierarchy, purse
from .feeding import feeding_of, price_of, value_of

if TYPE_CHECKING:
    from ..files.written import Written

ATTACKS: Final = 1
CHECKS: Final = 2
ROLLS: Final = "rolls, jets"

_UNKNOWN: Final = 0  # the face of a die that is to be rolled again
_A_CHECK: Final = 0.4  # the rounds of fighting that are expected to hang on one


class Change(Outcome):
    def __init__(self) -> None:
        super().__init__(ONCE | CHANGES_ROLL)
        self.rolls: i64 = ATTACKS | CHECKS

    def read(self, written: Written) -> None:
        written.require_yes()
        self.rolls = written.rolls()

    def face(self, fight: Fight, act: Act, die: CastDie, sign: i64) -> i64:
        return _UNKNOWN


class Sway(Change):
    def __init__(self) -> None:
        super().__init__()
        self.amount: i64 = 1

    def read(self, written: Written) -> None:
        self.amount, self.rolls = written.whole(written.verb, 1, 1, 20), written.rolls()

    def face(self, fight: Fight, act: Act, die: CastDie, sign: i64) -> i64:
        change = sign * self.amount * self.times(fight, act, die.roller)
        return max(1, min(die.sides, die.face + change))


class Show(Change):
    """The die shows the card's value."""

    def face(self, fight: Fight, act: Act, die: CastDie, sign: i64) -> i64:
        return min(die.sides, value_of(act.cards))

    def needs_value(self) -> bool:
        return True


@mypyc_attr(acyclic=True)
class Chance(Question):
    """Whether to change the die. An option's extra is a set of places among the cards that fit."""

    def __init__(self, die: CastDie, hand: i64) -> None:
        super().__init__(REACTION, "die_cast")
        self.die = die
        self.hand = hand
        self.source, self.amount = die.roller.index, die.face
        attack = die.attack
        self.target = die.roller.index if attack is None else target_of(attack.option)

    def act(self, owner: Character, option: i64) -> Act:
        act, feeding = Act(owner, option, REACTIVE), feeding_of(owner.abilities[item_of(option)])
        if feeding is not None:
            act.cards = Hand(self.hand & feeding.fitting, None, 0).cards(option)
        return act

    def list_options(self, fight: Fight, actor: Creature, menu: Menu) -> None:
        menu.add(PASS.index)
        owner = cast(Character, actor)
        for index in range(i64(len(owner.abilities))):
            ability = owner.abilities[index]
            if _answers(fight, owner, ability, self.die) and is_ready(fight, owner, index):
                payers = bit(FREE)
                if not ability.is_free:
                    kinds = hierarchy(fight, book.REACTION, ability.true_reaction)
                    payers = purse(fight, owner) & kinds
                self._list(fight, owner, with_item(_CHANGE.index, index), payers, menu)

    def _list(self, fight: Fight, owner: Character, option: i64, payers: i64, menu: Menu) -> None:
        feeding = feeding_of(owner.abilities[item_of(option)])
        size = i64(0) if feeding is None else count_bits(self.hand & feeding.fitting)
        for places in range(bit(size)):
            if feeding is not None and not feeding.takes(places, size):
                continue
            gain = _gain(fight, self.act(owner, with_extra(option, places)), self.die)
            for place in range(size):
                fewer = places & ~bit(place)
                if feeding is not None and fewer != places and feeding.takes(fewer, size):
                    if _gain(fight, self.act(owner, with_extra(option, fewer)), self.die) >= gain:
                        gain = 0.0
                        break
            if gain > 0.0:
                add_for_payers(menu, with_extra(option, places), payers)


def _change_of(ability: Ability) -> Change:
    return cast(Change, ability.outcomes[0])


def _answers(fight: Fight, owner: Character, ability: Ability, die: CastDie) -> bool:
    if ability.use != AS_ROLL_CHANGE:
        return False
    roller, attack = die.roller, die.attack
    if not _change_of(ability).rolls & (CHECKS if attack is None else ATTACKS):
        return False
    if roller is owner:
        other = owner if attack is None else attack.target(fight)
        return ability.trigger != WHEN_ENEMY_ROLLS and ability.is_met(fight, owner, other, attack)
    if ability.trigger == WHEN_ROLLING or not fight.knows(owner, roller):
        return False
    if fight.are_allies(owner, roller) == (ability.trigger == WHEN_ENEMY_ROLLS):
        return False
    in_range = fight.within(owner, roller, ability.forms[0].range)
    return in_range and ability.is_met(fight, owner, roller, attack)


def _sign(act: Act) -> i64:
    return i64(-1 if act.actor.abilities[item_of(act.option)].trigger == WHEN_ENEMY_ROLLS else 1)


def _face(fight: Fight, act: Act, die: CastDie) -> i64:
    return _change_of(act.actor.abilities[item_of(act.option)]).face(fight, act, die, _sign(act))


def _gain(fight: Fight, act: Act, die: CastDie) -> float:
    """To the act's side: in damage for an attack, else in chances of success."""
    face, after = _face(fight, act, die), 0.0
    if face == _UNKNOWN:
        for each in range(1, die.sides + 1):
            after += die.worth(each) / float(die.sides)
    else:
        after = die.worth(face)
    return float(_sign(act)) * (after - die.worth(die.face))


class ChangeRoll(Action):
    def spend(self, fight: Fight, act: Act) -> None:
        AUTOMATIC.spend(fight, act)

    def item_name(self, actor: Creature, question: Question, option: i64) -> str:
        return cast(Character, actor).abilities[item_of(option)].name

    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        if isinstance(question, Chance) and extra_of(option):
            return card_names(question.act(cast(Character, actor), option).cards)
        return ""

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        assert isinstance(question, Chance)
        owner, die = act.actor, question.die
        act, ability = question.act(owner, act.option), owner.abilities[item_of(act.option)]
        gain, is_friend = _gain(fight, act, die), _sign(act) > 0
        preview.cost = price_of(owner, act.cards)
        if ability.suit >= 0:
            preview.cost += float(cost(fight, owner, ability)) / 13.0
        preview.cost += 1.0 / float(ability.uses) if ability.uses else 0.0
        if die.attack is None:
            preview.affect(die.roller.index, is_friend)
            preview.role = ROLE_SUPPORT if is_friend else ROLE_HINDER
            preview.boost = _A_CHECK * gain if is_friend else 0.0
            preview.control = 0.0 if is_friend else _A_CHECK * gain
        elif is_friend:
            preview.affect(question.target, fight.are_allies(owner, fight.actors[question.target]))
            preview.role, preview.damage = ROLE_ATTACK, gain
        else:
            preview.role, preview.healing = ROLE_DEFEND, gain
            preview.incoming = die.worth(die.face)


_CHANGE: Final = BOOK.verb(
    ChangeRoll(BOOK.rule("change_roll", "Changer un jet", "ability"), FREE, [], ROLE_VARIES)
)
_CHANGE.common_payers = []


class Meddling(Feature):
    def belongs_to(self, creature: Creature) -> bool:
        return any(each.use == AS_ROLL_CHANGE for each in cast(Character, creature).abilities)

    def die_cast(self, fight: Fight, creature: Character, die: CastDie) -> None:
        if not fight.is_standing(creature) or fight.has_trait(creature, CANNOT_ACT):
            return
        question = Chance(die.copy(), fight.get(creature, book.HAND))
        option = fight.ask(creature, question)
        if option == PASS.index:
            return
        act, ability = question.act(creature, option), creature.abilities[item_of(option)]
        face = _face(fight, act, die)
        if ability.suit >= 0:
            choose_payment(fight, act, ability)
        announce(fight, act)
        if face == _UNKNOWN:
            face = fight.roll(die.roller, die.sides, self.rule)
        if fight.recording:
            fight.log("note", self.rule, creature, die.roller, face, str(die.face))
        bundle = ability.bundle
        die.show(face, self.rule if bundle is None else bundle.rule)


BOOK.feature(Meddling(_CHANGE.rule))
BOOK.outcome(Wording("sway, infléchit", Sway, [ROLLS, PER]))
BOOK.outcome(Wording("show_card, impose la carte", Show, [ROLLS]))
BOOK.outcome(Wording("reroll, relance", Change, [ROLLS]))
