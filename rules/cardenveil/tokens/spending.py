"""Choosing the tokens for a hit: one question, which lists each combination that would tell."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64, mypyc_attr

from ...kernel.decisions.options import (
    REACTION,
    ROLE_ATTACK,
    TARGET,
    Menu,
    Preview,
    Question,
    Verb,
    extra_of,
    target_of,
    with_extra,
    with_item,
    with_target,
)
from ...kernel.state.bits import bit, has_bit
from ...kernel.state.catalog import Rule
from ...kernel.state.common import HP, PASS
from ...kernel.state.fight import Fight
from ...kernel.state.renewals import SHORT_REST
from ...kernel.state.scenario import Creature
from ..attacks.attack import Sequel, attack_element, expected_damage
from ..attacks.attack_roll import damage_type_of, weapon_of
from ..attacks.damage_types import NO_TYPE, is_physical
from ..attacks.strikes import ready_weapons
from ..attacks.weapons import CATALYST
from ..attacks.wounds import Harm, expected_share, total
from ..book import BOOK
from ..characters.character import Character, character, characters
from ..characters.stats import STATS
from ..context import ruled
from ..features import Feature
from ..reactions.parade import armour_against
from ..round.acts import Act
from .blows import (
    AGAIN,
    CURVED,
    ECHOED,
    MORE_TARGETS,
    SHARED,
    TOKEN_STRIKE,
    Blow,
    bystanders,
    can_strike,
)
from .echoes import ECHO, ring_out
from .pools import TOKEN_CHOICE, can_spend, price, spend_token

# What a token of each kind could add to another hit, in attacks.
_PROMISE: Final = [1.0, 1.5, 2.5, 1.0]
_JOINS_IN: Final = 0.6  # the chance assumed that an ally attacks a marked target in time


def _strike_by(fight: Fight, maker: Character, target: Character) -> Act:
    """With the first of its weapons that reaches."""
    weapons, distance = ready_weapons(fight, maker), fight.distance(maker, target)
    index: i64 = 0
    while weapons >> index + 1 and not (
        has_bit(weapons, index) and distance <= TOKEN_STRIKE.reach(fight, maker.weapons[index])
    ):
        index += 1
    return Act(maker, with_item(with_target(TOKEN_STRIKE.index, target.index), index))


def _is_magical(fight: Fight, act: Act) -> bool:
    if weapon_of(act).has(CATALYST) or not is_physical(damage_type_of(fight, act)):
        return True
    return attack_element(fight, act) != NO_TYPE


@mypyc_attr(acyclic=True)
class Spending(Question):
    """Which tokens or, once `chosen` hands the attack over, to whom."""

    def __init__(self, act: Act, wound: list[Harm], usable: i64, chosen: i64) -> None:
        super().__init__(TARGET if chosen else REACTION, "tokens")
        self.act: Final = act
        self.usable = usable
        self.chosen = chosen
        self.source, self.target, self.amount = act.actor.index, target_of(act.option), total(wound)
        self.is_magical = False
        for harm in wound:
            self.is_magical = self.is_magical or not is_physical(harm.damage_type)

    def list_options(self, fight: Fight, actor: Creature, menu: Menu) -> None:
        if self.chosen:
            for ally in self.makers(fight, self.chosen):
                menu.add(with_target(with_extra(SPEND.index, self.chosen), ally.index))
            return
        menu.add(PASS.index)
        for tokens in range(i64(1), 16):
            if tokens & self.usable == tokens and self.makers(fight, tokens):
                menu.add(with_extra(SPEND.index, tokens))

    def makers(self, fight: Fight, tokens: i64) -> list[Character]:
        """Those who could make the attack with each of these tokens put to use."""
        act, owner, target = self.act, self.act.actor, self.act.target(fight)
        if not _hands_over(fight, tokens):
            if tokens & SHARED and not _allies(fight, owner):
                return []
            return [owner] if self._suits(fight, act, tokens) else []
        return [
            ally
            for ally in _allies(fight, owner)
            if can_strike(fight, ally, target)
            and self._suits(fight, _strike_by(fight, ally, target), tokens)
        ]

    def _suits(self, fight: Fight, act: Act, tokens: i64) -> bool:
        if tokens & ECHOED:
            if not (self.is_magical or _is_magical(fight, self.act) or _is_magical(fight, act)):
                return False
        if tokens & CURVED and not bystanders(fight, act):
            return False
        return not tokens & AGAIN or can_strike(fight, act.actor, act.target(fight))


def _hands_over(fight: Fight, tokens: i64) -> bool:
    return tokens & SHARED != 0 and not ruled(fight).social_token_marks


def _allies(fight: Fight, owner: Character) -> list[Character]:
    return [
        each
        for each in characters(fight)
        if each is not owner and fight.is_standing(each) and fight.are_allies(owner, each)
    ]


def _foresee(fight: Fight, hit: Spending, maker: Character, tokens: i64, preview: Preview) -> None:
    """Only what the tokens add counts, and only as far as its target has hit points to lose."""
    act, owner, target = hit.act, hit.act.actor, hit.act.target(fight)
    own = float(hit.amount - min(armour_against(fight, act), hit.amount // 2))
    own *= expected_share(fight, owner, target, damage_type_of(fight, act))
    first, second, made = own, 0.0, act
    if maker is not owner or tokens & AGAIN:
        strike = _strike_by(fight, maker, target)
        usual = expected_damage(fight, strike, owner)[1]
        second = usual if tokens & AGAIN else 0.0
        if maker is not owner:
            first, made = usual, strike
    times = float(1 + ECHO) if tokens & ECHOED else 1.0
    if tokens & SHARED and maker is owner:
        times *= 1.0 + _JOINS_IN * float(len(_allies(fight, owner)))
    hp, others = float(fight.get(target, HP)), bystanders(fight, made)
    added = min(hp, (first + second) * times) - min(hp, own)
    if added > 0.0:
        preview.affect(target.index, False)
    caught: i64 = MORE_TARGETS if tokens & CURVED else 1 if second > 0.0 and first >= hp else 0
    for other in others[:caught]:
        preview.affect(other.index, False)
        dealt = first + second if tokens & CURVED else second
        added += min(float(fight.get(other, HP)), dealt * times)
    preview.damage = max(0.0, added) / float(max(1, preview.enemies))


class Spend(Verb):
    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        kinds = [STATS[stat].id for stat in range(len(STATS)) if has_bit(extra_of(option), stat)]
        return " + ".join(kinds)

    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        hit, tokens = cast(Spending, question), extra_of(option)
        best: Character | None = None
        most = -1.0
        for maker in hit.makers(fight, tokens):
            if target_of(option) < 0 or target_of(option) == maker.index:
                trial = Preview()
                _foresee(fight, hit, maker, tokens, trial)
                if trial.damage * float(trial.enemies) > most:
                    best, most = maker, trial.damage * float(trial.enemies)
        if best is not None:
            _foresee(fight, hit, best, tokens, preview)
        for stat in range(i64(len(STATS))):
            if has_bit(tokens, stat):
                preview.cost += _PROMISE[stat] * price(fight, hit.act.actor, stat)
                preview.renewed_by = SHORT_REST


SPEND: Final = BOOK.verb(Spend(Rule("spend_tokens", "Dépenser des jetons", "choice"), ROLE_ATTACK))


class OnHits(Feature):
    def belongs_to(self, creature: Creature) -> bool:
        return cast(Character, creature).pools >= 0

    def turn_start(self, fight: Fight, creature: Character) -> None:
        ring_out(fight, creature)

    def basic_hit(self, fight: Fight, act: Act, wound: list[Harm]) -> Sequel | None:
        owner = act.actor
        usable: i64 = 0
        for stat in range(i64(len(STATS))):
            usable |= bit(stat) if can_spend(fight, owner, stat) else i64(0)
        if usable == 0 or not fight.is_standing(act.target(fight)):
            return None
        tokens = extra_of(fight.ask(owner, Spending(act, wound, usable, 0)))
        if tokens == 0:
            return None
        ally: Character | None = None
        if _hands_over(fight, tokens):
            ally = character(fight, target_of(fight.ask(owner, Spending(act, wound, 0, tokens))))
        for stat in range(i64(len(STATS))):
            if has_bit(tokens, stat):
                spend_token(fight, owner, stat)
        return Blow(owner, tokens, ally)


BOOK.feature(OnHits(TOKEN_CHOICE))
