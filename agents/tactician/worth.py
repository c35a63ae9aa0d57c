"""What an option's preview is worth, and what paying for it costs."""

from __future__ import annotations

from mypy_extensions import i64, mypyc_attr

from ...rules.kernel.decisions.decision import Decision
from ...rules.kernel.decisions.options import (
    REACTION,
    ROLE_DEFEND,
    ROLE_OTHER,
    ROLE_RECOVER,
    ROLE_SUPPORT,
    SPECIAL,
    TURN,
    Menu,
    Preview,
    Question,
    payer_of,
    target_of,
    verb_of,
)
from ...rules.kernel.encounter import is_in_play, is_routed, will_rise
from ...rules.kernel.state.catalog import FREE_TIER, MAIN_TIER, MINOR_TIER, SPECIAL_TIER
from ...rules.kernel.state.common import ACTIVE, HP
from ...rules.kernel.state.scenario import Creature
from ..shortlist.approach import preview_option
from .field import Field
from .positions import Positions


@mypyc_attr(acyclic=True)
class Appraiser:
    """Values the options of one decision."""

    def __init__(self, field: Field, decision: Decision, preview: Preview, menu: Menu) -> None:
        self.field = field
        self.decision = decision
        self.preview = preview
        self._targets = menu
        self._previewed: i64 = -1
        self._ground: Positions | None = None

    def go_on_to(self, decision: Decision) -> None:
        """Take up a later stage of the same choice, in which the fight is as it was."""
        self.decision, self._previewed = decision, -1

    def foresee(self, option: i64) -> Preview:
        if option != self._previewed:
            preview_option(self.field.fight, self.decision, option, self.preview)
            self._previewed = option
        return self.preview

    def tier(self, option: i64) -> i64:
        return self.field.fight.rules.catalog.payers[payer_of(option)].tier

    def ground(self) -> Positions:
        ground = self._ground
        if ground is None:
            ground = self._ground = Positions(self.field)
        return ground

    def best_net(self, option: i64, can_fight: bool) -> float:
        """In a turn. It is previewed on the nearest enemy: try the most rewarding one as well."""
        field, preview = self.field, self.preview
        net = self.net(option, True, can_fight)
        if preview.enemies != 1 or preview.affected.count != 1 or target_of(option) >= 0:
            return net
        fight, targets = field.fight, self._targets
        targets.count = 0
        fight.rules.catalog.verbs[verb_of(option)].list_targets(fight, field.actor, option, targets)
        best, most = option, _on(field, fight.actors[preview.affected.options[0]], preview)
        if most < field.weights.trifle * field.threat:  # it says little of the others
            for place in range(targets.count if targets.count > 1 else i64(0)):
                net = max(net, self.net(targets.options[place], True, can_fight))
            return net
        for place in range(targets.count):
            aimed = targets.options[place]
            reward = _on(field, fight.actors[target_of(aimed)], preview)
            if reward > most:
                best, most = aimed, reward
        for place in range(targets.count):
            if will_rise(fight, fight.actors[target_of(targets.options[place])]):
                net = max(net, self.net(targets.options[place], True, can_fight))
        return net if best == option else max(net, self.net(best, True, can_fight))

    def net(self, option: i64, in_turn: bool, can_fight: bool) -> float:
        """Its worth, less the attacks that it provokes and the price of its payer."""
        field, question, preview = self.field, self.decision.question, self.foresee(option)
        if preview.role == ROLE_OTHER and field.fight.rules.catalog.verbs[verb_of(option)].escapes:
            return 1e6 if is_routed(field.fight, field.actor) else -1e6
        if preview.squanders or (
            field.mops_up and question.kind == TURN and self._must_wait(preview)
        ):
            return -1.0
        net = worth(field, question, option, preview)
        if preview.enemies == 1 and preview.affected.count == 1:
            target = field.fight.actors[preview.affected.options[0]]
            if not field.fight.is_standing(target) and target is self.ground().body:
                net += min(preview.damage, field.threat)
        if preview.provoked > 0:
            net -= self.ground().toll * float(preview.provoked)
        if question.kind == TURN or question.kind == REACTION or question.kind == SPECIAL:
            net -= price(field, self.tier(option), in_turn, can_fight) + 1e-6
        return net

    def _must_wait(self, preview: Preview) -> bool:
        """Whether it should first move to where it can finish the fallen."""
        if preview.healing > 0.0 or (preview.finishes and preview.allies == 0):
            return False
        return self.ground().is_out_of_place()


def worth(field: Field, question: Question, option: i64, preview: Preview) -> float:
    """What it does to each creature, less the reserves that it uses up."""
    fight, actor, weights = field.fight, field.actor, field.weights
    total = 0.0
    if preview.role == ROLE_DEFEND:
        ward = actor if question.target < 0 else fight.actors[question.target]
        total = _defence(field, ward if field.is_friend(ward) else actor, preview)
    elif preview.affected.count > 0:
        for place in range(preview.affected.count):
            total += _on(field, fight.actors[preview.affected.options[place]], preview)
        if preview.enemies > 0 and preview.healing > 0.0:
            total += field.relief(actor, preview.healing)
        if preview.enemies > 0 and preview.role != ROLE_SUPPORT:
            total += preview.boost * weights.boost * field.threat
    else:
        total = _unaimed(field, question, option, preview)
    total -= field.harm(actor, preview.risk, 1.0) * field.temperament.caution
    total -= preview.forgone * field.typical
    if preview.cost > 0.0:
        scarcity = 1.0 / (1.0 + field.portrait.reserves)
        if len(actor.later_needs) > 0:
            later = field.leeway() * actor.later_needs[preview.renewed_by]
            total -= preview.cost * later * field.temperament.thrift * field.threat
        total -= (
            preview.cost * weights.reserves * field.temperament.thrift * field.threat * scarcity
        )
    return total


def _on(field: Field, creature: Creature, preview: Preview) -> float:
    weights = field.weights
    chance = preview.chance if preview.affected.count == 1 else 1.0
    if preview.cost == 0.0 and preview.enemies == 1 and preview.allies == 0:
        harm = field.flurry(creature, preview.damage, chance)
    else:
        harm = field.harm(creature, preview.damage, chance)
    if is_in_play(field.fight, creature):
        harm += preview.control * weights.control * field.round_of(creature)
    if not field.is_friend(creature):
        return harm
    if preview.role != ROLE_SUPPORT and preview.role != ROLE_RECOVER:
        return -harm * weights.friendly_fire
    help = preview.boost * weights.boost * field.round_of(creature)
    relief = field.relief(creature, preview.healing)
    if preview.cost > 0.0 and preview.healing >= float(
        creature.max_hp - field.fight.get(creature, HP)
    ):
        relief *= 1.0 - weights.topping
    return help + relief


def _defence(field: Field, ward: Creature, preview: Preview) -> float:
    """What is taken off a known blow is worth most when it is what keeps its target up."""
    blow, saved = preview.incoming, preview.healing
    total = preview.boost * field.weights.boost * field.round_of(ward)
    if saved <= 0.0:
        return total if total > 0.0 or preview.control <= 0.0 else field.round_of(ward)
    if blow > 0.0:
        if ward is field.actor and blow >= float(field.fight.get(ward, HP)) > blow - saved:
            total += field.weights.main * field.threat  # fallen, it would lose its action anyway
        return total + field.wound(ward, blow) - field.wound(ward, blow - saved)
    return total + field.harm(ward, saved, min(1.0, preview.chance))


def _unaimed(field: Field, question: Question, option: i64, preview: Preview) -> float:
    """It names no creature: it adds to a blow, takes from one, or readies the actor."""
    fight, weights = field.fight, field.weights
    total = preview.boost * weights.boost * field.threat
    if preview.role == ROLE_OTHER:
        return total
    if preview.role == ROLE_RECOVER and total == 0.0:
        return weights.recovery * field.threat * preview.chance
    index = target_of(option) if target_of(option) >= 0 else question.target
    subject = field.actor if index < 0 else fight.actors[index]
    if field.is_friend(subject):
        total += preview.damage + field.harm(subject, preview.healing, 1.0)
        return total + preview.control * weights.control * field.threat
    total += field.harm(subject, preview.damage, 1.0) + preview.healing * field.exchange
    return total + preview.control * weights.control * field.round_of(subject)


def price(field: Field, tier: i64, in_turn: bool, can_fight: bool) -> float:
    """What else the payer could buy this round. In a turn, main actions compete by their worth."""
    weights, portrait, threat = field.weights, field.portrait, field.threat
    if tier == FREE_TIER or (tier == MAIN_TIER and in_turn):
        return 0.0
    if tier == SPECIAL_TIER:
        return weights.legendary * threat
    acting = field.fight.numbers[ACTIVE] == field.actor.index
    to_come = in_turn or acting or not portrait.has_played
    if tier == MINOR_TIER and to_come:
        usual = max(field.rating.minor, field.rating.smite * field.typical if in_turn else 0.0)
        usual = usual if can_fight and portrait.main_actions > 0 else 0.0
        floor = weights.idle_minor * threat if in_turn else 1.05 * weights.reaction * threat
        return max(floor, weights.minor * usual)
    if tier == MAIN_TIER and to_come:
        return threat * (weights.main if can_fight else weights.idle_main)
    # What is left after a turn only pays for reactions; of equals, the humblest goes first.
    spare = 1.0 if to_come else 0.5
    return weights.reaction * threat * spare * (1.0 + 0.01 * float(tier))
