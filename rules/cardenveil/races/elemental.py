"""The races that are at home in an element."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.decisions.options import (
    ROLE_OTHER,
    ROLE_SUPPORT,
    TARGET,
    Pick,
    Preview,
    Question,
    Verb,
    target_of,
    with_target,
)
from ...kernel.space.grid import WALL, WATER, span
from ...kernel.space.paths import AT_HOME_IN_WATER, SWIMS, UNROPED, WALKS
from ...kernel.state.bits import bit
from ...kernel.state.catalog import Rule
from ...kernel.state.common import HIDDEN, LAST_SEEN, MOVED, ROUND, X, Y
from ...kernel.state.effects import (
    NEVER,
    THROUGH_HOLDER_TURN,
    UNTIL_REMOVED,
    Duration,
    attach,
    detach,
    find,
    has,
    lay,
)
from ...kernel.state.events import Tally
from ...kernel.state.fight import Effect, Fight
from ...kernel.state.renewals import SHORT_REST
from ...kernel.state.scenario import Creature
from ..attacks.alteration import Alteration
from ..attacks.arms import at_hand, control_zone
from ..attacks.damage_types import FIRE
from ..attacks.elements import element_of, state_of
from ..attacks.equipment import IMBUED
from ..book import ACTION, BONUS, BOOK, HELPING_RANGE
from ..cards.ability_data import Ability
from ..cards.amounts import AbilityRoll
from ..cards.deck import cost, means
from ..characters.character import Character, characters
from ..characters.checks import Check
from ..characters.stats import SPIRIT, STEALTH, Skill
from ..conditions.concentration import CONCENTRATING, lose_concentration
from ..outcomes.outcome import Rolled
from ..reactions.answers import AIMING
from ..round.acts import Act
from ..round.hiding import CONCEALED
from ..round.windows import AN_ABILITY, AN_ATTACK, Moment
from . import names
from .elves import beyond_catalysts
from .innate import INNATE, Gift, Innate, find_innate
from .predicates import is_seen


class Dragonborn(Innate):
    """Its `element` is what it resists, and what the abilities of its race deal."""

    def counters(self) -> list[str]:
        return ["held_until"]

    def fit(self, sheet: Character, written: set[str]) -> None:
        self.element = max(self.element, FIRE)
        sheet.resistances |= bit(self.element)
        sheet.natural_armour += 0 if "armour" in written else 1
        for ability in sheet.abilities:
            bundle = ability.bundle
            if bundle is not None and self in bundle.features:
                for outcome in ability.outcomes:
                    if isinstance(outcome, Rolled) and outcome.damage_type >= FIRE:
                        outcome.damage_type = self.element

    def ability_discount(self, fight: Fight, caster: Character, ability: Ability) -> i64:
        if ability.element != self.element or not self.is_channelling(fight, caster):
            return 0
        return beyond_catalysts(fight, caster, ability.suit, caster.modifier(SPIRIT))

    def is_channelling(self, fight: Fight, caster: Character) -> bool:
        if self.get(fight, caster, 0) >= max(1, fight.numbers[ROUND]):
            return True
        state = state_of(fight, caster) if fight.is_present(caster) else None
        if state is None or element_of(state) != self.element:
            return False
        return state.source != caster.index or state.rounds == NEVER  # the map's is nobody's


class HoldBreath(Gift):
    """Like Canalisation, for this round and the next."""

    def known_to(self, actor: Character, window: i64) -> bool:
        if not super().known_to(actor, window) or actor.modifier(SPIRIT) <= 0:
            return False
        element = self.innate(actor).element
        return any(each.suit >= 0 and each.element == element for each in actor.abilities)

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        return self.innate(actor).get(fight, actor, 0) <= fight.numbers[ROUND]

    def perform(self, fight: Fight, act: Act) -> None:
        self.innate(act.actor).put(fight, act.actor, 0, fight.numbers[ROUND] + 1)

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        """Worth most when it is what its hand lacks for an ability."""
        actor, dragon = act.actor, self.innate(act.actor)
        for ability in actor.abilities:
            if ability.suit >= 0 and ability.element == dragon.element:
                if dragon.ability_discount(fight, actor, ability) == 0:
                    lacking = cost(fight, actor, ability) - means(fight, actor, ability.suit)
                    enables = 0 < lacking <= actor.modifier(SPIRIT)
                    preview.boost = max(preview.boost, 0.8 if enables else 0.15)


_SENSING: Final = 1  # the value of its concentration
_A_RIPPLE: Final = 3


class Fishfolk(Innate):
    def fit(self, sheet: Character, written: set[str]) -> None:
        sheet.gait |= WALKS | UNROPED | SWIMS | AT_HOME_IN_WATER

    def attacked_advantage(self, fight: Fight, act: Act, advantage: Tally) -> None:
        advantage.add(self.rule, -1 if _is_submerged(fight, act.target(fight)) else 0)

    def rolled_against(self, fight: Fight, roll: AbilityRoll) -> None:
        if roll.damage_type >= 0 and _is_submerged(fight, roll.target):
            roll.advantage.add(self.rule, -1)

    def saw_move(self, fight: Fight, witness: Character, mover: Character, start: i64) -> None:
        if not has(fight, witness, CONCENTRATING, _SENSING) or fight.are_allies(witness, mover):
            return
        width = fight.grid.width
        gone = span(start % width, start // width, 1, fight.get(mover, X), fight.get(mover, Y), 1)
        if max(gone, fight.get(mover, MOVED)) >= _A_RIPPLE and fight.knows(witness, mover):
            attach(fight, AIMING, witness, witness, THROUGH_HOLDER_TURN, mover.index)


def _is_submerged(fight: Fight, creature: Character) -> bool:
    """Water fills its control zone, walls aside."""
    grid, zone = fight.grid, control_zone(fight, creature)
    x, y = fight.get(creature, X), fight.get(creature, Y)
    for row in range(max(0, y - zone), min(grid.height, y + creature.size + zone)):
        for column in range(max(0, x - zone), min(grid.width, x + creature.size + zone)):
            if not grid.terrain[row * grid.width + column] & (WATER | WALL):
                return False
    return True


class SenseRipples(Gift):
    """Ciblage serves only a ranged weapon."""

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        shoots = at_hand(fight, actor) & actor.ranged_weapons != 0
        return shoots and not has(fight, actor, CONCENTRATING, _SENSING)

    def perform(self, fight: Fight, act: Act) -> None:
        lose_concentration(fight, act.actor)
        if fight.is_standing(act.actor):
            attach(fight, CONCENTRATING, act.actor, act.actor, UNTIL_REMOVED, _SENSING)

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        preview.boost = 0.0 if has(fight, act.actor, CONCENTRATING) else 0.5


_TWO_ROUNDS: Final = Duration(0, 0, 2)
_INVISIBLE: Final = 1  # the strength of its Planque


class Firbolg(Innate):
    """Invisible, it is hidden and rolls nothing to stay so."""

    def counters(self) -> list[str]:
        return ["vanished"]

    def fit(self, sheet: Character, written: set[str]) -> None:
        sheet.combination_turns = 2
        sheet.once_a_rest.append((_VANISH.name, self.place))

    def lays_coating(self, fight: Fight, actor: Character, coating: Effect) -> bool:
        question = Pick(TARGET, self.rule.id)
        question.offered.add(with_target(_COAT.index, actor.index))
        for ally in characters(fight):
            if ally is not actor and fight.is_standing(ally) and fight.are_allies(actor, ally):
                if fight.within(actor, ally, HELPING_RANGE):
                    question.offered.add(with_target(_COAT.index, ally.index))
        holder = characters(fight)[target_of(fight.ask(actor, question))]
        lasting = Effect(IMBUED, holder.index, actor.index, coating.value)
        lasting.strength = coating.strength
        fight.log("note", self.rule, actor, holder)
        detach(fight, holder, IMBUED)
        lay(fight, lasting, _TWO_ROUNDS)
        return True

    def turn_end(self, fight: Fight, creature: Character) -> None:
        if fight.is_standing(creature) and fight.get(creature, MOVED) == 0:
            if not is_seen(fight, creature) and not _is_invisible(fight, creature):
                self.note(fight, creature)
                _vanish(fight, creature)

    def shape_check(self, fight: Fight, check: Check, skill: Skill) -> None:
        if skill is STEALTH and _is_invisible(fight, check.roller):
            check.forced_by, check.forced_success = self.rule, True


def _is_invisible(fight: Fight, creature: Character) -> bool:
    veil = find(fight, creature, CONCEALED)
    return veil is not None and veil.strength == _INVISIBLE


def _vanish(fight: Fight, creature: Character) -> None:
    if not fight.has_trait(creature, HIDDEN):
        fight.set(creature, LAST_SEEN, fight.cell(creature))
    veil = Effect(CONCEALED, creature.index, creature.index, 0)
    veil.strength = _INVISIBLE
    lay(fight, veil, UNTIL_REMOVED)


class Vanish(Gift):
    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        return self.innate(actor).get(fight, actor, 0) == 0 and not _is_invisible(fight, actor)

    def perform(self, fight: Fight, act: Act) -> None:
        self.innate(act.actor).put(fight, act.actor, 0, 1)
        if fight.is_standing(act.actor):
            _vanish(fight, act.actor)

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        preview.role, preview.guard, preview.cost = ROLE_OTHER, 0.9, 1.0
        preview.renewed_by = SHORT_REST


class Coat(Verb):
    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        """Best on whoever strikes twice, and has no coating yet."""
        holder = characters(fight)[target_of(option)]
        if not has(fight, holder, IMBUED):
            preview.boost = 0.4 if holder.rating.minor > 0.0 else 0.2


class Meddling(Alteration):
    """Altération, on the elements that an enemy brings together."""

    def __init__(self) -> None:
        super().__init__()
        self.rule = BOOK.rule("meddle", "Altération d'autrui", "race_action")
        self.cues, self.common_payers = AN_ATTACK | AN_ABILITY, []

    def known_to(self, actor: Character, window: i64) -> bool:
        return find_innate(actor, names.FIRBOLG) is not None

    def may_alter(self, fight: Fight, actor: Character, other: Character) -> bool:
        return not fight.are_allies(actor, other)


_VANISH: Final = BOOK.rule("vanish", "Disparaître", "race_action")
_COAT: Final = BOOK.verb(Coat(Rule("coat", "Imprégner l'arme", "choice"), ROLE_SUPPORT))
BOOK.verb(
    HoldBreath(
        names.DRAGONBORN, BOOK.rule("hold_breath", "Retenir son souffle", "race_action"), BONUS
    )
)
BOOK.verb(
    SenseRipples(
        names.FISHFOLK, BOOK.rule("sense_ripples", "Sentir les remous", "race_action"), BONUS
    )
)
BOOK.verb(Vanish(names.FIRBOLG, _VANISH, ACTION))
BOOK.verb(Meddling())
INNATE[names.DRAGONBORN] = Dragonborn
INNATE[names.FISHFOLK] = Fishfolk
INNATE[names.FIRBOLG] = Firbolg
