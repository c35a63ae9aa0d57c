"""The races that get more out of their tokens."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.decisions.options import (
    DETAIL,
    TARGET,
    Menu,
    Preview,
    Question,
    extra_of,
    item_of,
    target_of,
    with_extra,
    with_target,
)
from ...kernel.space.paths import SURE_FOOTED, SWIMS, UNROPED, WALKS
from ...kernel.state.bits import bit, count_bits, nth_bit
from ...kernel.state.common import FREE, HP
from ...kernel.state.events import Tally
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..attacks.attack_roll import OPPORTUNITY, weapon_of
from ..attacks.strikes import Attack
from ..attacks.weapons import RANGED
from ..attacks.wounds import heal
from ..book import BOOK, SOCIAL_RANGE, STRUCK_WITH
from ..cards.deck import cards_of_suit, draw_from
from ..cards.reserves import crystallise
from ..characters.character import Character, characters
from ..characters.stats import SOCIAL, STATS
from ..context import context, ruled
from ..round.acts import Act
from ..round.windows import Moment
from ..tokens.pools import gain_tokens, tokens_left
from . import names
from .choices import offer_move
from .innate import INNATE, Gift, Innate

_HEARTS: Final = 1


class Human(Innate):
    def token_pool(self, creature: Character, stat: i64, size: i64) -> i64:
        return size + 2 if stat == SOCIAL else size

    def joins(self, fight: Fight, creature: Character) -> None:
        if creature.written_tokens[SOCIAL] < 0:
            self.note(fight, creature, 2)


class Aasimar(Innate):
    """Each token that it spends gives it a heart."""

    def token_spent(self, fight: Fight, creature: Character, stat: i64, first: bool) -> None:
        if not creature.plays_cards:
            return
        self.note(fight, creature)
        if ruled(fight).aasimar_crystallises:
            hearts = context(fight).deck & cards_of_suit(_HEARTS)
            crystallise(fight, creature, nth_bit(hearts, fight.draw(count_bits(hearts))))
        else:
            draw_from(fight, creature, _HEARTS)


class Troll(Innate):
    def fit(self, sheet: Character, written: set[str]) -> None:
        sheet.gait |= WALKS | UNROPED | SWIMS | SURE_FOOTED

    def token_spent(self, fight: Fight, creature: Character, stat: i64, first: bool) -> None:
        best: i64 = 0
        for each in range(i64(len(STATS))):
            best = max(best, creature.modifier(each))
        is_wounded = fight.get(creature, HP) < creature.max_hp
        if first and best > 0 and is_wounded and fight.is_standing(creature):
            self.note(fight, creature)
            heal(fight, creature, creature, ruled(fight).troll_healing * best)


class Hobgoblin(Innate):
    """Its ranged weapons do all that melee ones do, and its opportunity attacks more."""

    def fit(self, sheet: Character, written: set[str]) -> None:
        for index, weapon in enumerate(sheet.weapons):
            if weapon.has(RANGED):
                sheet.parries_with |= bit(index)
                sheet.strikes_with |= bit(index)

    def attack_advantage(self, fight: Fight, act: Act, advantage: Tally) -> None:
        advantage.add(self.rule, 1 if act.action(fight).rule is OPPORTUNITY else 0)

    def after_attack(self, fight: Fight, act: Act, hit: bool) -> None:
        action = act.action(fight)
        if action.rule is OPPORTUNITY:
            self.later(fight, act.actor)
        elif isinstance(action, Attack) and weapon_of(act).has(RANGED):
            fight.set(act.actor, STRUCK_WITH, bit(item_of(act.option)))

    def resume(self, fight: Fight, owner: Character, data: vec[i64]) -> None:
        offer_move(fight, owner, self.rule, ruled(fight).hobgoblin_step)


class GiveToken(Gift):
    """To an ally whose own pool is not full. The option's extra is the kind, plus one."""

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        return len(self._gifts(fight, Act(actor, self.index))) > 0

    def take(self, fight: Fight, act: Act, moment: Moment) -> None:
        self.ask(fight, act, TARGET)
        self.ask(fight, act, DETAIL)
        stat = extra_of(act.option) - 1
        gain_tokens(fight, act.actor, stat, -1)
        gain_tokens(fight, act.target(fight), stat, 1)
        fight.log("note", self.rule, act.actor, act.target(fight), 0, STATS[stat].id)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        latest: i64 = -1
        for gift in self._gifts(fight, act):
            if kind == DETAIL:
                menu.add(gift)
            elif target_of(gift) != latest:
                latest = target_of(gift)
                menu.add(with_target(act.option, latest))

    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        return STATS[extra_of(option) - 1].id if extra_of(option) else ""

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        """It gains when the ally has none left, and the giver keeps one."""
        for gift in self._gifts(fight, act):
            stat, ally = extra_of(gift) - 1, characters(fight)[target_of(gift)]
            if extra_of(act.option) == 0 or gift == act.option:
                if tokens_left(fight, ally, stat) == 0 and tokens_left(fight, act.actor, stat) > 1:
                    preview.boost = 0.2

    def _gifts(self, fight: Fight, act: Act) -> list[i64]:
        actor, chosen = act.actor, target_of(act.option)
        gifts: list[i64] = []
        for ally in characters(fight):
            if ally is actor or ally.pools < 0 or (chosen >= 0 and chosen != ally.index):
                continue
            if not fight.is_standing(ally) or not fight.are_allies(actor, ally):
                continue
            for stat in range(i64(len(STATS))):
                lacks = tokens_left(fight, ally, stat) < ally.tokens[stat]
                if lacks and tokens_left(fight, actor, stat) > 0:
                    if fight.within(actor, ally, SOCIAL_RANGE):
                        gifts.append(with_extra(with_target(act.option, ally.index), stat + 1))
        return gifts


BOOK.verb(
    GiveToken(names.HOBGOBLIN, BOOK.rule("give_token", "Donner un jeton", "race_action"), FREE)
)
INNATE[names.HUMAN] = Human
INNATE[names.AASIMAR] = Aasimar
INNATE[names.TROLL] = Troll
INNATE[names.HOBGOBLIN] = Hobgoblin
