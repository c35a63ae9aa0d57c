"""The races whose bodies heal, tire or fall unlike the others'."""

from __future__ import annotations

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.decisions.options import Preview, Question, extra_of
from ...kernel.state.bits import bit, has_bit
from ...kernel.state.common import DEAD, MOVED, STATUS
from ...kernel.state.fight import Fight
from ..attacks.arms import control_zone
from ..attacks.damage_types import PSYCHIC
from ..attacks.wounds import heal
from ..book import BONUS, BOOK, FATIGUE, HAND, HELPING_RANGE, SPELL_RANGE
from ..cards.ability_data import AS_COMBINATION, AS_CONSUMABLE, Ability
from ..cards.deck import best_worth, card_names, log_cards
from ..characters.character import Character, characters
from ..characters.checks import Check, skill_check
from ..characters.stats import INVESTIGATION, SLEIGHT_OF_HAND, SPIRIT
from ..conditions.kinds import CANNOT_REACT, FREED_BY_STRENGTH
from ..outcomes.outcome import HARMONISED
from ..reactions.answers import ACCENTUATE, Harmonisation
from ..round.acts import Act
from ..round.economy import speed
from ..round.windows import Moment
from ..tokens.pools import gain_tokens, tokens_left
from . import names
from .choices import A_POINT, Choice
from .innate import INNATE, TALLY_COUNTERS, Gift, Innate, Tallying, hurt

_SPORES: Final = 3
_A_MIND: Final = 8  # the Esprit that a brain must exceed


class Sporeling(Tallying):
    """It remembers the allies that have been farther than 3 m in this round."""

    def saw_move(self, fight: Fight, witness: Character, mover: Character, start: i64) -> None:
        width = fight.grid.width
        if fight.distance_from(mover, start % width, start // width, witness) > _SPORES:
            self.remember(fight, witness, mover)

    def turn_end(self, fight: Fight, creature: Character) -> None:
        if not fight.is_standing(creature) or fight.get(creature, MOVED) != 0:
            return
        self.note(fight, creature)
        heal(fight, creature, creature, speed(fight, creature))
        for ally in characters(fight):
            if ally is not creature and fight.is_standing(ally) and ally.side == creature.side:
                if fight.are_allies(creature, ally) and fight.distance(creature, ally) <= _SPORES:
                    if not self.recalls(fight, creature, ally):
                        self.later(fight, creature, vec[i64]([ally.index]))

    def resume(self, fight: Fight, owner: Character, data: vec[i64]) -> None:
        ally, choice = characters(fight)[data[0]], Choice(self.rule, True)
        own, theirs = fight.get(owner, HAND), fight.get(ally, HAND)
        before = best_worth(owner, own) + best_worth(ally, theirs)
        swaps: list[tuple[i64, i64]] = []
        for given in _each_of(own):
            for taken in _each_of(theirs):
                both = given | taken
                gain = best_worth(owner, own ^ both) + best_worth(ally, theirs ^ both) - before
                choice.add(f"{card_names(given)} for {card_names(taken)}", A_POINT * float(gain))
                swaps.append((given, taken))
        chosen = choice.put_to(fight, owner)
        if chosen >= 0:
            given, taken = swaps[chosen]
            fight.set(owner, HAND, own ^ (given | taken))
            fight.set(ally, HAND, theirs ^ (given | taken))
            log_cards(fight, owner, "receives", taken)
            log_cards(fight, ally, "receives", given)


def _each_of(cards: i64) -> list[i64]:
    return [bit(card) for card in range(i64(52)) if has_bit(cards, card)]


class Undead(Innate):
    def fit(self, sheet: Character, written: set[str]) -> None:
        sheet.no_critical, sheet.tireless = self.rule, True

    def shape_healing(
        self, fight: Fight, healer: Character, target: Character, ability: Ability, amount: i64
    ) -> i64:
        return amount if ability.use == AS_CONSUMABLE else -amount

    def resists(self, fight: Fight, check: Check, ability: Ability) -> None:
        for outcome in ability.outcomes:
            kind = outcome.inflicts()
            if kind is not None and kind.traits & FREED_BY_STRENGTH:
                check.advantage.add(self.rule, 1)
                return


class Mecha(Innate):
    def fit(self, sheet: Character, written: set[str]) -> None:
        sheet.undying = True

    def shape_healing(
        self, fight: Fight, healer: Character, target: Character, ability: Ability, amount: i64
    ) -> i64:
        return amount // 2 if healer is target and ability.use != AS_CONSUMABLE else i64(0)

    def raising(
        self, fight: Fight, helper: Character, fallen: Character
    ) -> tuple[Check, i64] | None:
        handy = helper.skill_bonus(SLEIGHT_OF_HAND) > helper.skill_bonus(INVESTIGATION)
        check = skill_check(fight, helper, SLEIGHT_OF_HAND if handy else INVESTIGATION, self.rule)
        return check, 8 + 2 * fight.get(fallen, FATIGUE)


_FED: Final = TALLY_COUNTERS


class Illithid(Tallying):
    """It remembers those slain in this round."""

    def counters(self) -> list[str]:
        return [*super().counters(), "fed"]

    def saw_cast(self, fight: Fight, witness: Character, act: Act, ability: Ability) -> None:
        if ability.stat != SPIRIT or act.repeats > 0 or act.supports > 0:
            return  # or it has just been accentuated, as a reaction
        if ability.use == AS_COMBINATION or fight.has_trait(witness, CANNOT_REACT):
            return
        if ability.nature & HARMONISED or ability.sets_dc:
            if _is_linked(fight, witness, act.actor) and witness.modifier(SPIRIT) > 0:
                act.harmony += witness.modifier(SPIRIT)
                fight.log("note", self.rule, witness, act.actor, witness.modifier(SPIRIT))

    def answered(self, fight: Fight, act: Act, moment: Moment) -> None:
        if isinstance(act.action(fight), Harmonisation) and extra_of(act.option) == ACCENTUATE:
            if _is_linked(fight, act.actor, moment.act.actor):
                moment.act.supports += 1
                fight.log("note", self.rule, act.actor, moment.act.actor)

    def saw_fall(self, fight: Fight, witness: Character, fallen: Character) -> None:
        if fallen.scores[SPIRIT] > _A_MIND:
            self.remember(fight, witness, fallen)

    def falls(self, fight: Fight, creature: Character) -> None:
        if creature.modifier(SPIRIT) > 0:
            self.later(fight, creature)

    def resume(self, fight: Fight, owner: Character, data: vec[i64]) -> None:
        allies = [
            each
            for each in characters(fight)
            if each is not owner
            and fight.is_present(each)
            and each.side == owner.side
            and fight.distance(owner, each) <= SPELL_RANGE
        ]
        if allies:
            amount = self.roll_dice(fight, owner, owner.modifier(SPIRIT), 6)
            for ally in allies:
                hurt(fight, owner, ally, amount, PSYCHIC)


def _is_linked(fight: Fight, illithid: Character, other: Character) -> bool:
    if other is illithid or other.index >= len(fight.creatures):
        return False
    if not fight.is_standing(illithid) or not fight.are_allies(illithid, other):
        return False
    return fight.within(illithid, other, control_zone(fight, illithid))


class EatBrain(Gift):
    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        illithid = cast(Illithid, self.innate(actor))
        if illithid.get(fight, actor, _FED) or actor.pools < 0:
            return False
        if tokens_left(fight, actor, SPIRIT) >= actor.tokens[SPIRIT]:
            return False
        for other in characters(fight):
            if fight.get(other, STATUS) == DEAD and illithid.recalls(fight, actor, other):
                if fight.distance(actor, other) <= HELPING_RANGE:
                    return True
        return False

    def perform(self, fight: Fight, act: Act) -> None:
        self.innate(act.actor).put(fight, act.actor, _FED, 1)
        gain_tokens(fight, act.actor, SPIRIT, 1)

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        preview.boost = 0.6


BOOK.verb(
    EatBrain(names.ILLITHID, BOOK.rule("eat_brain", "Dévorer un cerveau", "race_action"), BONUS)
)
INNATE[names.SPORELING] = Sporeling
INNATE[names.UNDEAD] = Undead
INNATE[names.MECHA] = Mecha
INNATE[names.ILLITHID] = Illithid
