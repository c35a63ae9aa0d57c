"""What the martial classes' features are built from."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ....d20.attacks.attack import Attack, attack_roll
from ....d20.book import SWINGS
from ....d20.conditions import CANNOT_ACT
from ....d20.features import FLAG, Trait
from ....d20.parts import AS_ACTION
from ....d20.rolls import Roll
from ....d20.round.acts import Act
from ....d20.round.declaration import answer
from ....d20.round.windows import ATTACK_AIMED, Moment
from ....d20.sheet import Sheet, sheets
from ....kernel.decisions.options import (
    REACTION,
    ROLE_SUPPORT,
    Pick,
    Preview,
    Question,
    Verb,
    target_of,
    with_target,
)
from ....kernel.state.bits import count_bits
from ....kernel.state.catalog import Rule
from ....kernel.state.common import ACTIONS, ACTIVE, FREE, PASS
from ....kernel.state.events import Tally
from ....kernel.state.fight import Fight
from ....kernel.state.scenario import Creature
from ...book import BOOK
from ..active import Active

# Marks in DONE, beside those of `book.py`.
HAS_ATTACKED: Final = 1 << 54
HAS_HIT_BY_STRENGTH: Final = 1 << 55
STRUCK_BRUTALLY: Final = 1 << 56
BEGINS_ATTACK_ACTION: Final = 1 << 57
ON_THE_WIND: Final = 1 << 58
FLEET: Final = 1 << 59
BROKE_THE_HORDE: Final = 1 << 60

# Styles of an attack that no option shows. Those from FIRST_TECHNIQUE on are a sheet's own.
RECKLESS: Final = 1 << 16
BRUTAL: Final = 1 << 17
DEFLECTED: Final = 1 << 18
FIRST_STAND_IN: Final = 1 << 20  # and the next two
FIRST_TECHNIQUE: Final = 24


class Martial(Trait):
    """A sheet that has it must have its `pool`, and is given its `counters`."""

    def __init__(self, rule: Rule, most: int = FLAG) -> None:
        super().__init__(rule, most)
        self.pool = ""
        self.counters: list[str] = []


class Widespread(Martial):
    """It bears on other creatures than its owner, so everyone runs its handlers."""

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any(self.of(sheet) != 0 for sheet in everyone)

    def belongs_to(self, creature: Creature) -> bool:
        return True


class Ability(Active):
    """It has no fixed slot in an action space. A sheet that has it must have its `pool`."""

    def __init__(
        self, rule: Rule, cost: i64, window: int, role: i64, most: int = FLAG, pool: str = ""
    ) -> None:
        super().__init__(rule, cost, window, role, most)
        self.action.common_payers = []
        self.pool = pool


class BeforeTheRoll(Ability):
    """A choice about its own attack. Any others that are open are then offered too."""

    def __init__(self, rule: Rule, role: i64, most: int = FLAG, pool: str = "") -> None:
        super().__init__(rule, FREE, ATTACK_AIMED, role, most, pool)

    def suits(self, fight: Fight, attack: Attack) -> bool:
        return True

    def take(self, fight: Fight, attack: Attack) -> None:
        pass

    def heeds(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        attack = moment.attack
        return attack is not None and attack.attacker is actor and self.suits(fight, attack)

    def perform(self, fight: Fight, act: Act) -> None:
        self.take(fight, attack_of(act))
        ask_again(fight, act)


class Choice(Verb):
    """A question in the middle of a rule: yes or no, or which creature."""

    def __init__(self, rule: Rule, role: i64 = ROLE_SUPPORT) -> None:
        super().__init__(rule, role)
        BOOK.verb(self)

    def foresee(
        self, fight: Fight, chooser: Sheet, other: Sheet, amount: i64, preview: Preview
    ) -> None:
        """By default, something that costs nothing and is worth having."""
        preview.boost = 1.0

    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        everyone = sheets(fight)
        other = everyone[target_of(option)]
        preview.affect(other.index, fight.are_allies(actor, other))
        self.foresee(fight, everyone[actor.index], other, question.amount, preview)

    def pick(
        self, fight: Fight, chooser: Sheet, among: list[Sheet], amount: i64 = 0
    ) -> Sheet | None:
        question = Pick(REACTION, self.rule.id)
        question.source = question.target = chooser.index
        question.amount = amount
        question.offered.add(PASS.index)
        for other in among:
            question.offered.add(with_target(self.index, other.index))
        option = fight.ask(chooser, question)
        if option == PASS.index:
            return None
        chosen = sheets(fight)[target_of(option)]
        fight.log("react", self.rule, chooser, None if chosen is chooser else chosen)
        return chosen

    def is_taken(self, fight: Fight, chooser: Sheet, amount: i64 = 0) -> bool:
        return self.pick(fight, chooser, [chooser], amount) is not None


def attack_of(act: Act) -> Attack:
    """The one that a reaction answers."""
    attack = None if act.answers is None else act.answers.attack
    assert attack is not None
    return attack


def ask_again(fight: Fight, act: Act) -> None:
    """One answer to a moment does not rule out the next, which is no deeper in the log."""
    if act.answers is not None:
        fight.depth -= 1
        answer(fight, act.actor, act.answers)
        fight.depth += 1


def is_playing(fight: Fight, creature: Sheet) -> bool:
    return fight.numbers[ACTIVE] == creature.index


def is_able(fight: Fight, creature: Sheet) -> bool:
    return fight.is_standing(creature) and not fight.has_trait(creature, CANNOT_ACT)


def foes_within(fight: Fight, creature: Sheet, cells: i64) -> list[Sheet]:
    """Those that are standing and that it knows of, walls aside."""
    return [
        other
        for other in sheets(fight)
        if fight.is_standing(other)
        and not fight.are_allies(creature, other)
        and fight.knows(creature, other)
        and fight.distance(creature, other) <= cells
    ]


def attacks_per_action(sheet: Sheet) -> i64:
    return max([1] + [len(each.swings) for each in sheet.routines if each.use == AS_ACTION])


def attacks_left(fight: Fight, sheet: Sheet) -> i64:
    """In this turn, beside one that is under way."""
    later = fight.get(sheet, ACTIONS) * attacks_per_action(sheet)
    return count_bits(fight.get(sheet, SWINGS)) + later


def damage_to_come(fight: Fight, creature: Sheet) -> float:
    """Roughly, what it can expect to take before its next turn."""
    total = 0.0
    for foe in foes_within(fight, creature, 24):
        rating, gap = foe.rating, fight.distance(creature, foe)
        if is_able(fight, foe) and gap <= rating.speed + max(rating.reach, rating.range):
            rivals = len(foes_within(fight, foe, max(gap, rating.reach)))
            damage = rating.melee if gap <= rating.speed + rating.reach else rating.ranged
            total += damage / float(max(1, rivals))
    return total * creature.rating.exposure


def restyled(fight: Fight, attack: Attack, styles: i64) -> Attack:
    """The same attack with more styles, for a preview."""
    twin = Attack(fight, attack.attacker, attack.target, attack.weapon)
    twin.swing, twin.damage_type = attack.swing, attack.damage_type
    twin.styles = attack.styles | styles
    return twin


def is_hindered(fight: Fight, attack: Attack) -> bool:
    return attack_roll(fight, attack).hindered


def deny_advantage(fight: Fight, roll: Roll, rule: Rule) -> None:
    """Whatever gave it Advantage no longer counts."""
    if roll.favoured:
        roll.favoured, parts = False, roll.edge.parts()
        roll.edge = Tally(fight.recording)
        for id, level in parts:
            if level < 0:
                roll.edge.add(Rule(id, id, ""), level)
        roll.bonus.note(rule)
