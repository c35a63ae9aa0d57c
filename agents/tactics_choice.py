"""Scoring the options of one decision, by its kind."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ..rules.kernel.catalog import FREE_TIER, MAIN_TIER
from ..rules.kernel.common import PASS, X, Y
from ..rules.kernel.decision import Decision
from ..rules.kernel.encounter import is_routed
from ..rules.kernel.grid import span
from ..rules.kernel.options import (
    DESTINATION,
    DETAIL,
    ORDER,
    PLACEMENT,
    REACTION,
    ROLE_ATTACK,
    ROLE_HASTEN,
    ROLE_INTERRUPT,
    ROLE_MOVE,
    ROLE_OTHER,
    ROLE_RECOVER,
    SPECIAL,
    TURN,
    Preview,
    cell_of,
    payer_of,
    target_of,
    verb_of,
)
from ..rules.kernel.paths import ATTACK_TOLL, reach
from ..rules.kernel.scenario import Creature
from ..rules.kernel.secrets import believed_cell
from .shortlist import is_plain_move
from .shortlist_approach import Tolls, preview_option
from .tactics_field import Field
from .tactics_ground import NOTHING, Ground
from .tactics_worth import price, worth

_LATER: Final = 0.01  # scales the worth of what should wait until the rest of the turn is done
_ONE_ATTACK: Final = 0.5  # of a round's damage, what an attack provoked is taken to deal


class Choice:
    """Passing scores 0. The turn's options are scored so that the best is the one to take first."""

    def __init__(self, field: Field, decision: Decision, preview: Preview) -> None:
        self.field = field
        self.decision = decision
        self.preview = preview
        self._previewed: i64 = -1
        self._ground: Ground | None = None

    def scores(self, thorough: bool) -> vec[float]:
        """Unless `thorough`, a destination that cannot be the best is left at NOTHING."""
        decision = self.decision
        kind, scores = decision.question.kind, vec[float]([NOTHING] * len(decision.codes))
        if kind == TURN:
            self._score_turn(scores)
        elif kind == REACTION or kind == SPECIAL:
            self._score_answers(scores)
        elif kind == DESTINATION:
            self._score_destinations(scores, thorough)
        elif kind == ORDER:
            self._score_order(scores)
        else:
            self._score_stage(scores)
        return scores

    def is_open_to_error(self) -> bool:
        """Even a novice walks where it means to, and knows its own weapons."""
        kind = self.decision.question.kind
        return kind != DESTINATION and kind != DETAIL

    def is_a_trick(self, index: i64) -> bool:
        """Whether it is something other than walking up and hitting."""
        kind = self.decision.question.kind
        if kind != TURN and kind != REACTION:
            return False
        role = self._foresee(self.decision.codes[index]).role
        return kind == REACTION or not (
            role == ROLE_ATTACK or role == ROLE_MOVE or role == ROLE_RECOVER
        )

    def _score_turn(self, scores: vec[float]) -> None:
        """What leaves the main action comes before it; moving goes first only if it gains by it."""
        field, codes = self.field, self.decision.codes
        can_fight = self._can_fight(field.actor, 0)
        main = 0.0
        for index in range(len(codes)):
            preview = self._foresee(codes[index])
            if codes[index] == PASS.index:
                scores[index] = 0.0
            elif not _is_footwork(preview):
                scores[index] = self._net(codes[index], True, can_fight)
                if self._tier(index) == MAIN_TIER:
                    main = max(main, scores[index])
        first = main
        for index in range(len(codes)):
            if scores[index] > 0.0 and self._tier(index) != MAIN_TIER:
                scores[index] += main
                if self._foresee(codes[index]).role == ROLE_RECOVER:
                    return  # it may change how far it can go
                first = max(first, scores[index])
        if field.portrait.main_actions > 0 or first <= 0.0:
            self._score_footwork(scores, main, first)

    def _score_footwork(self, scores: vec[float], main: float, first: float) -> None:
        field, codes = self.field, self.decision.codes
        wanted = False
        for index in range(len(codes)):
            if self._foresee(codes[index]).role == ROLE_MOVE:
                gain = self._gain_by_moving(index, main, self.preview.travel, self.preview.evades)
                scores[index] = gain + first if gain > 0.0 else gain
                wanted = wanted or gain > 0.0
        for index in range(len(codes)):
            preview = self._foresee(codes[index])
            if wanted or preview.role == ROLE_MOVE or not _is_footwork(preview):
                continue
            tier = self._tier(index)
            cost = price(field, tier, True, main > 0.0)
            if preview.guard > 0.0:
                ground = self._survey()
                averted = preview.guard * field.weights.guard * ground.danger(ground.here)
                scores[index] = averted - cost
            elif first <= 0.0 or tier != MAIN_TIER:
                travel = field.portrait.movement + preview.travel
                gain = self._gain_by_moving(index, main, travel, preview.evades) - cost
                scores[index] = gain if tier == MAIN_TIER or gain <= 0.0 else gain + first

    def _gain_by_moving(self, index: i64, main: float, travel: i64, safe: bool) -> float:
        """Over acting here, which is worth `main`, and then staying or walking on."""
        field, ground = self.field, self._survey()
        routes = reach(field.fight, field.actor, max(0, travel))
        armed = self._armed(self.decision.codes[index])
        inertia = field.weights.inertia * field.threat
        if main <= 0.0:
            stay = ground.rest(ground.here, armed > 0.0) - ground.zone_harm(ground.here)
            return ground.best(routes, armed, safe) - stay - inertia
        # Both sides of the comparison use the same estimate, unless it has better than that.
        now = max(main, ground.offence(ground.here))
        gain = ground.best(routes, armed, safe) - ground.worth(ground.here, 0.0, 0) - now - inertia
        if gain > 0.0 and field.might.after_moving >= 1.0 and self._tier(index) != MAIN_TIER:
            if self._foresee(self.decision.codes[index]).role == ROLE_MOVE:
                later = ground.best(routes, 0.0, safe) - ground.worth(ground.here, 0.0, 0)
                gain -= max(0.0, later)
        return gain

    def _armed(self, option: i64) -> float:
        """The share of a round's damage that it can still deal after this move."""
        field = self.field
        tier = field.fight.rules.catalog.payers[payer_of(option)].tier
        if field.portrait.main_actions == 0 or tier == MAIN_TIER:
            return 0.0
        return 1.0 if tier == FREE_TIER else field.might.after_moving

    def _score_answers(self, scores: vec[float]) -> None:
        field, codes = self.field, self.decision.codes
        can_fight = self._can_fight(field.actor, field.portrait.movement)
        for index in range(len(codes)):
            if codes[index] == PASS.index:
                scores[index] = 0.0
            elif self._foresee(codes[index]).role != ROLE_INTERRUPT:
                scores[index] = self._net(codes[index], False, can_fight)
            else:
                ready = field.portrait.main_actions > 0
                paid = self._tier(index) != FREE_TIER
                gain = field.weights.tempo if ready else field.weights.borrowing if paid else 0.0
                gain *= self.preview.chance * field.threat if can_fight else 0.0
                cost = price(field, self._tier(index), False, can_fight)
                scores[index] = gain - cost if gain > 0.0 else -1.0

    def _score_destinations(self, scores: vec[float], thorough: bool) -> None:
        field, decision, ground = self.field, self.decision, self._survey()
        codes = decision.codes
        plain = is_plain_move(field.fight, decision)
        last = self._foresee(codes[len(codes) - 1])
        plain, safe = plain or last.role == ROLE_MOVE, last.evades
        armed = self._armed(codes[len(codes) - 1])
        tolls = Tolls(field.fight, decision, Preview())
        best = NOTHING
        for index in range(len(codes)):
            cell = cell_of(codes[index])
            if cell < 0:
                scores[index] = ground.worth(ground.here, armed, 0)
            elif plain:
                toll = tolls.of(index) if cell != ground.here else i64(0)
                provoked = i64(0) if safe else toll // ATTACK_TOLL
                score = ground.worth_above(cell, armed, provoked, NOTHING if thorough else best)
                scores[index] = score - 1e-4 * float(toll % ATTACK_TOLL)
            elif self._is_worth_aiming_at(cell) or best == NOTHING:
                scores[index] = ground.worth(cell, armed, 0) + self._net(codes[index], True, False)
            best = max(best, scores[index])

    def _score_order(self, scores: vec[float]) -> None:
        """Those who can strike from where they stand go first, the hardest hitter leading."""
        codes = self.decision.codes
        for index in range(len(codes)):
            creature = self.field.fight.actors[max(0, target_of(codes[index]))]
            scores[index] = creature.might.threat() * (1.0 if self._can_fight(creature, 0) else 0.1)

    def _score_stage(self, scores: vec[float]) -> None:
        codes, kind = self.decision.codes, self.decision.question.kind
        for index in range(len(codes)):
            option = codes[index]
            if option == PASS.index:
                scores[index] = 0.0
            elif kind != PLACEMENT or index == 0 or self._is_worth_aiming_at(cell_of(option)):
                scores[index] = self._net(option, False, True)
                if kind == DETAIL and self.preview.role == ROLE_OTHER:
                    scores[index] += self.preview.damage + self.preview.guard
                    scores[index] += self.preview.control * self.field.threat
                elif kind == DETAIL and self.preview.role == ROLE_RECOVER:
                    scores[index] += self.preview.damage

    def _is_worth_aiming_at(self, cell: i64) -> bool:
        """Every cell beside a creature, and one in four of those a little farther off."""
        fight = self.field.fight
        width = fight.grid.width
        x, y = cell % width, cell // width
        near: i64 = 4 if (x | y) & 1 == 0 else 1
        for other in fight.creatures:
            if fight.is_standing(other):
                at = believed_cell(fight, other, self.field.side)
                if span(x, y, 1, at % width, at // width, other.size) <= near:
                    return True
        return cell < 0

    def _net(self, option: i64, in_turn: bool, can_fight: bool) -> float:
        field, question, preview = self.field, self.decision.question, self._foresee(option)
        catalog = field.fight.rules.catalog
        if preview.role == ROLE_OTHER and catalog.verbs[verb_of(option)].escapes:
            return 1e6 if is_routed(field.fight, field.actor) else -1e6
        net = worth(field, question, option, preview)
        if preview.provoked > 0:
            net -= self._survey().toll * float(preview.provoked)
        if question.kind == TURN or question.kind == REACTION or question.kind == SPECIAL:
            net -= price(field, catalog.payers[payer_of(option)].tier, in_turn, can_fight) + 1e-6
        elif question.kind == DETAIL and verb_of(option) != verb_of(self.decision.codes[0]):
            net -= 1e-6
        return net

    def _can_fight(self, creature: Creature, movement: i64) -> bool:
        """Whether an enemy is within its reach and that many cells, walls aside."""
        field, fight = self.field, self.field.fight
        might = field.might if creature is field.actor else creature.might
        farthest = movement + (might.range if might.ranged >= might.melee else might.reach)
        x, y = fight.get(creature, X), fight.get(creature, Y)
        for other in fight.creatures:
            if fight.is_standing(other) and not field.is_friend(other):
                if fight.is_known(other, field.side):
                    if fight.distance_from(creature, x, y, other) <= farthest:
                        return True
        return False

    def _tier(self, index: i64) -> i64:
        return self.field.fight.rules.catalog.payers[payer_of(self.decision.codes[index])].tier

    def _foresee(self, option: i64) -> Preview:
        if option != self._previewed:
            preview_option(self.field.fight, self.decision, option, self.preview)
            self._previewed = option
        return self.preview

    def _survey(self) -> Ground:
        ground = self._ground
        if ground is None:
            ground = self._ground = Ground(self.field)
        return ground


def _is_footwork(preview: Preview) -> bool:
    role = preview.role
    return role == ROLE_MOVE or role == ROLE_HASTEN or preview.guard > 0.0 or preview.evades
