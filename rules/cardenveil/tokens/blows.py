"""What tokens make of a basic attack that has hit. A set of tokens has a bit for each kind."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.decisions.options import (
    ROLE_ATTACK,
    TARGET,
    Pick,
    Preview,
    Question,
    Verb,
    target_of,
    with_target,
)
from ...kernel.state.catalog import Rule
from ...kernel.state.common import FREE
from ...kernel.state.fight import Fight, Task
from ...kernel.state.scenario import Creature
from ..attacks.attack import Sequel, attack
from ..attacks.attack_roll import HURLED, styled, weapon_of
from ..attacks.strikes import Strike, ready_weapons
from ..attacks.wounds import Harm, suffer, total
from ..book import BOOK
from ..characters.character import Character, character, characters
from ..characters.stats import AGILITY, FORCE, SOCIAL, SPIRIT
from ..conditions.compulsion import may_harm
from ..context import ruled
from ..reactions.parade import armour, parade
from ..round.acts import CARRIED, REACTIVE, Act, act_of
from ..round.declaration import declare
from .echoes import mark, reverberate
from .pools import TOKENS

AGAIN: Final = 1 << FORCE
CURVED: Final = 1 << AGILITY
ECHOED: Final = 1 << SPIRIT
SHARED: Final = 1 << SOCIAL
MORE_TARGETS: Final = 2

CURVED_ATTACK: Final = BOOK.rule("curved_attack", "Attaque courbée", "attack")
HANDED_ATTACK: Final = BOOK.rule("handed_attack", "Attaque confiée", "attack")

_STRIKE: Final = BOOK.step("token_attack")


class TokenStrike(Strike):
    """The attack that Force adds, or that Social hands to an ally. No token is spent on it: its
    flags carry those of the first, and their owner."""

    def weapons(self, fight: Fight, actor: Character) -> i64:
        return ready_weapons(fight, actor)

    def perform(self, fight: Fight, act: Act) -> None:
        carried = act.flags >> CARRIED
        attack(fight, act, False, None, Blow(character(fight, carried >> 4), carried & 15))


TOKEN_STRIKE: Final = BOOK.verb(
    TokenStrike(BOOK.rule("token_attack", "Attaque de jeton", "manoeuvre"), FREE, [])
)
TOKEN_STRIKE.common_payers = []


def can_strike(fight: Fight, maker: Character, other: Character) -> bool:
    if not fight.is_standing(other) or not TOKEN_STRIKE.is_able(fight, maker):
        return False
    return ready_weapons(fight, maker) != 0 and TOKEN_STRIKE.can_target(fight, maker, other)


def _strike(fight: Fight, task: Task) -> None:
    act = act_of(fight, task)
    aimed = target_of(act.option)
    for other in characters(fight):
        if (aimed < 0 or aimed == other.index) and can_strike(fight, act.actor, other):
            TOKEN_STRIKE.aim(fight, act)
            declare(fight, act)
            return


BOOK.handle(_STRIKE, _strike)


def bystanders(fight: Fight, act: Act) -> list[Character]:
    """The others that an attack could be curved to."""
    attacker, weapon = act.actor, weapon_of(act)
    reach = weapon.range if styled(act, HURLED) else TOKEN_STRIKE.reach(fight, weapon)
    return [
        other
        for other in characters(fight)
        if other.index != target_of(act.option)
        and fight.is_standing(other)
        and may_harm(fight, attacker, other)
        and fight.within(attacker, other, reach)
    ]


class Curving(Verb):
    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        preview.affect(target_of(option), fight.are_allies(actor, fight.actors[target_of(option)]))
        preview.damage = float(question.amount)


CURVE: Final = BOOK.verb(Curving(Rule("curve", "Courber l'attaque", "choice"), ROLE_ATTACK))


def _copy(fight: Fight, wound: list[Harm]) -> list[Harm]:
    return [Harm(fight, harm.damage_type, harm.amount()) for harm in wound]


class Blow(Sequel):
    """One hit, with the tokens that `owner` has spent on it."""

    def __init__(self, owner: Character, tokens: i64, ally: Character | None = None) -> None:
        self.owner = owner
        self.tokens = tokens
        self.ally = ally
        self.rolled: list[Harm] = []

    def replaces(self, fight: Fight, act: Act, wound: list[Harm]) -> bool:
        self.rolled = _copy(fight, wound)
        ally = self.ally
        if ally is not None:
            fight.log("note", HANDED_ATTACK, act.actor, ally)
            self._grant(fight, act, ally, target_of(act.option))
            if self.tokens & AGAIN:
                self._grant(fight, act, ally, -1)
        return ally is not None

    def landed(self, fight: Fight, act: Act, wound: list[Harm]) -> None:
        self._linger(fight, act.target(fight), wound)
        if self.tokens & CURVED:
            for other in self._choose(fight, act):
                self._curve(fight, act, other)

    def follow(self, fight: Fight, act: Act) -> None:
        if self.tokens & AGAIN:
            self._grant(fight, act, act.actor, -1)

    def _grant(self, fight: Fight, act: Act, maker: Character, target: i64) -> None:
        carried = self.owner.index << 4 | self.tokens & ~AGAIN
        flags = act.flags & REACTIVE | carried << CARRIED
        Act(maker, with_target(TOKEN_STRIKE.index, target), flags).schedule(fight, _STRIKE)

    def _linger(self, fight: Fight, target: Character, wound: list[Harm]) -> None:
        if self.tokens & ECHOED:
            reverberate(fight, self.owner, target, wound)
        if self.tokens & SHARED and ruled(fight).social_token_marks:
            mark(fight, self.owner, target, wound)

    def _choose(self, fight: Fight, act: Act) -> list[Character]:
        others = bystanders(fight, act)
        if len(others) <= MORE_TARGETS:
            return others
        chosen: list[Character] = []
        while len(chosen) < MORE_TARGETS:
            question = Pick(TARGET, TOKENS[AGILITY].id)
            question.source, question.amount = act.actor.index, total(self.rolled)
            for other in others:
                if other not in chosen:
                    question.offered.add(with_target(CURVE.index, other.index))
            chosen.append(character(fight, target_of(fight.ask(act.actor, question))))
        return chosen

    def _curve(self, fight: Fight, act: Act, other: Character) -> None:
        """The same roll, which each target meets with its own Parade, armour and resistances."""
        option = with_target(act.option, other.index)
        curved, wound = Act(act.actor, option, act.flags & REACTIVE), _copy(fight, self.rolled)
        fight.log("note", CURVED_ATTACK, act.actor, other)
        parade(fight, curved, wound)
        armour(fight, curved, wound)
        suffer(fight, act.actor, other, wound)
        self._linger(fight, other, wound)
