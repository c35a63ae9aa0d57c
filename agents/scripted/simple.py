"""The scripted agents. They read roles and previews, so they play any ruleset."""

from __future__ import annotations

from typing import Any, Final

from librt.vecs import append, vec
from mypy_extensions import i64

from ...rules.kernel.decisions.battle import Battle
from ...rules.kernel.decisions.decision import Decision
from ...rules.kernel.decisions.options import (
    DESTINATION,
    DETAIL,
    DIE,
    ORDER,
    REACTION,
    ROLE_ATTACK,
    ROLE_DEFEND,
    ROLE_HASTEN,
    ROLE_INTERRUPT,
    ROLE_MOVE,
    ROLE_OTHER,
    ROLE_PASS,
    ROLE_RECOVER,
    ROLE_SUPPORT,
    ROLE_VARIES,
    SPECIAL,
    TARGET,
    TURN,
    Menu,
    Preview,
    cell_of,
    payer_of,
    target_of,
    verb_of,
    with_payer,
)
from ...rules.kernel.decisions.seats import Player
from ...rules.kernel.dice import below, seeded
from ...rules.kernel.encounter import is_in_play, is_routed, steps_to_exit, will_rise
from ...rules.kernel.ruleset import Portrait
from ...rules.kernel.space.paths import reach
from ...rules.kernel.state.catalog import MAIN_TIER, MINOR_TIER, SPECIAL_TIER
from ...rules.kernel.state.common import ALLEGIANCE, DAMAGE_TAKEN, HP, STANDING
from ...rules.kernel.state.fight import NO_DATA
from ...rules.kernel.state.scenario import Creature
from ..shortlist.altitudes import best_altitude, is_beyond
from ..shortlist.approach import Approach, Tolls, nearest_on_foot, places, preview_option
from ..shortlist.areas import net_catch
from ..shortlist.options import is_plain_move

# What a brute would rather do, worst first. Those below passing are for when it is compelled.
_INTERRUPT: Final = -3
_POINTLESS: Final = -2
_WASTEFUL_ATTACK: Final = -1
_PASS: Final = 0
_HASTEN_INSTEAD_OF_ACTING: Final = 1
_RECOVER_INSTEAD_OF_ACTING: Final = 2
_ATTACK: Final = 3
_HASTEN: Final = 4
_CLOSE_IN: Final = 5
_RECOVER: Final = 6
_DEFEND: Final = 7
_RANK: Final = 1e7  # more than any damage, so that damage only orders options of one rank


class Scripted(Player):
    """An agent whose whole state is its random generator."""

    def __init__(self, seed: int = 0, generator: list[int] | None = None) -> None:
        self.generator = seeded(seed, "agent") if generator is None else vec[i64](generator)

    def answers_at_once(self) -> bool:
        return True

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (0, list(self.generator))


class RandomAgent(Scripted):
    def pick(self, battle: Battle, decision: Decision) -> i64:
        return below(self.generator, len(decision.codes))


class Brute(Scripted):
    """Closes in, hits the nearest enemy as hard as it can, and always parries."""

    def __init__(self, seed: int = 0, generator: list[int] | None = None) -> None:
        super().__init__(seed, generator)
        self._preview = Preview()
        self._portrait = Portrait()

    def pick(self, battle: Battle, decision: Decision) -> i64:
        kind = decision.question.kind
        if kind == TURN or kind == REACTION or kind == SPECIAL:
            return self._what_to_do(battle, decision)
        if kind == DIE:
            return below(self.generator, len(decision.codes))
        if battle.rules.has_air and battle.rules.catalog.verbs[verb_of(decision.codes[0])].lifts:
            return max(0, _best_lift(battle, decision, decision.codes, False))
        if kind == ORDER:
            return 0
        if kind == DESTINATION and is_routed(battle, decision.creature):
            if is_plain_move(battle, decision):
                return _nearest_to_an_exit(battle, decision)
        if kind == DESTINATION and not self._lands_a_blow(battle, decision):
            approach = _approach(battle, decision)
            tolls = Tolls(battle, decision, self._preview)
            nearest = -1 if approach is None else approach.best(tolls)
            if nearest >= 0:
                return nearest
        return self._how_to_do_it(battle, decision)

    def _what_to_do(self, battle: Battle, decision: Decision) -> i64:
        catalog, codes, preview = battle.rules.catalog, decision.codes, self._preview
        approach: Approach | None = None
        if decision.question.kind == TURN and not _can_strike(battle, decision):
            approach = _approach(battle, decision)
        if battle.rules.has_air and decision.question.kind == TURN:
            answer = self._about_height(battle, decision, approach)
            if answer >= 0:
                return answer
        best: i64 = -1
        best_score = 0.0
        previewed: i64 = -1
        for index in range(len(codes)):
            option = codes[index]
            role = catalog.verbs[verb_of(option)].role
            tier = catalog.payers[payer_of(option)].tier
            worth = 0.0
            if role == ROLE_MOVE:
                useful = approach is not None and self._gains_ground(battle, decision, approach)
                rank = _CLOSE_IN if useful else _POINTLESS
            else:
                if role == ROLE_ATTACK or role == ROLE_VARIES or role == ROLE_DEFEND:
                    if with_payer(option, 0) != previewed:
                        preview_option(battle, decision, option, preview)
                        previewed = with_payer(option, 0)
                    role = i64(ROLE_OTHER) if preview.squanders else preview.role
                    worth = preview.healing if role == ROLE_DEFEND else _harm(preview)
                    worth += _finishing(battle, preview)
                rank = _rank(decision.question.kind, role, tier, worth, approach is not None)
                if rank == _ATTACK and preview.tried and worth > decision.creature.rating.threat():
                    rank = _RECOVER  # a plug-in's blow that outdoes a whole round comes first
                if rank == _RECOVER_INSTEAD_OF_ACTING and _only_the_fallen_are_left(
                    battle, decision
                ):
                    rank = _RECOVER  # such as lighting a torch for a troll
            # The cheapest defence will do; an attack's price only breaks ties.
            score = float(rank) * _RANK + worth - _price(tier) * (1e5 if rank == _DEFEND else 1e-3)
            if best < 0 or score > best_score:
                best, best_score = index, score
        return best

    def _about_height(self, battle: Battle, decision: Decision, approach: Approach | None) -> i64:
        """A better altitude or, with nobody to get at, a blow held ready; -1 for neither."""
        verbs, codes, preview = battle.rules.catalog.verbs, decision.codes, self._preview
        waits = approach is None and not _can_strike(battle, decision)
        held: i64 = -1
        for index in range(len(codes)):
            verb = verbs[verb_of(codes[index])]
            if verb.lifts:
                menu = Menu()
                verb.list_targets(battle, decision.creature, codes[index], menu)
                if _best_lift(battle, decision, menu.options[: menu.count], True) >= 0:
                    return index
            elif waits:
                preview_option(battle, decision, codes[index], preview)
                waits = preview.role != ROLE_ATTACK and preview.role != ROLE_RECOVER
                held = index if preview.guard > 0.0 and preview.damage > 0.0 else held
        return held if waits else i64(-1)

    def _gains_ground(self, battle: Battle, decision: Decision, approach: Approach) -> bool:
        battle.rules.portray(battle, decision.creature, decision.side_index, self._portrait)
        routes = reach(battle, decision.creature, max(0, self._portrait.movement))
        return approach.gains_ground(routes.destinations)

    def _lands_a_blow(self, battle: Battle, decision: Decision) -> bool:
        """Whether the destination is that of a leap that hurts those around it."""
        if is_plain_move(battle, decision):
            return False
        preview = self._preview
        for option in decision.codes:
            preview_option(battle, decision, option, preview)
            if preview.role == ROLE_ATTACK and net_catch(preview) > 0:
                return True
        return False

    def _how_to_do_it(self, battle: Battle, decision: Decision) -> i64:
        codes, kind, preview = decision.codes, decision.question.kind, self._preview
        best: i64 = -1
        best_score = 0.0
        contenders = _contenders(battle, decision)
        if len(contenders) == 1:
            return contenders[0]
        for index in contenders:
            preview_option(battle, decision, codes[index], preview)
            score = preview.damage + preview.healing - preview.cost * 1e-3
            score += _finishing(battle, preview)
            if kind == TARGET:
                score += _appeal(battle, decision, target_of(codes[index]), preview.role)
                if preview.tried and preview.role != ROLE_ATTACK:
                    score -= _RANK * _RANK  # the nearest, but of those that it hurts
            elif kind != DETAIL:
                score += float(net_catch(preview)) * _RANK
            if best < 0 or score > best_score:
                best, best_score = index, score
        return best


def _can_strike(battle: Battle, decision: Decision) -> bool:
    actor, side = decision.creature, decision.side_index
    usual = battle.rules.striking_range(battle, actor)
    for other in battle.creatures:
        if battle.get(other, ALLEGIANCE) != side and is_in_play(battle, other):
            wanted = _wanted_range(battle, actor, other, usual)
            if battle.is_known(other, side) and battle.within(actor, other, wanted):
                if not _can_finish(battle, actor, other):
                    return True
                if battle.rules.has_clear_aim(battle, actor, other, battle.cell(actor)):
                    return True
    return False


def _can_finish(battle: Battle, actor: Creature, enemy: Creature) -> bool:
    return will_rise(battle, enemy) and battle.rules.finishing_range(battle, actor, enemy) > 0


def _wanted_range(battle: Battle, actor: Creature, enemy: Creature, usual: i64) -> i64:
    """Once a regenerator has been felled, it comes near enough for what can finish it."""
    if not enemy.rallies or (
        battle.is_standing(enemy) and battle.get(enemy, DAMAGE_TAKEN) < enemy.max_hp
    ):
        return usual
    finishing = battle.rules.finishing_range(battle, actor, enemy)
    return min(usual, finishing) if finishing > 0 else usual


def _only_the_fallen_are_left(battle: Battle, decision: Decision) -> bool:
    rising = False
    for other in battle.creatures:
        if battle.get(other, ALLEGIANCE) != decision.side_index:
            if battle.is_standing(other):
                return False
            rising = rising or will_rise(battle, other)
    return rising


def _quarry(battle: Battle, decision: Decision) -> Creature | None:
    actor, side = decision.creature, decision.side_index
    enemies = places(battle, actor, side, 1 - side, STANDING)
    if battle.rules.has_air:
        rating = battle.rules.appraise(battle, actor)
        for other in battle.creatures:
            if is_beyond(battle, actor, other, max(rating.reach, rating.range)):
                enemies[other.index] = -1
    nearest = nearest_on_foot(battle.grid, battle.cell(actor), actor.size, enemies)
    return None if nearest < 0 else battle.creatures[nearest]


def _best_lift(battle: Battle, decision: Decision, options: vec[i64], or_none: bool) -> i64:
    actor, quarry = decision.creature, _quarry(battle, decision)
    if quarry is None or not battle.knows(actor, quarry):
        return -1
    return best_altitude(battle, actor, quarry, options, or_none)


def _approach(battle: Battle, decision: Decision) -> Approach | None:
    actor, side, quarry = decision.creature, decision.side_index, _quarry(battle, decision)
    if quarry is None:
        return None
    usual = battle.rules.striking_range(battle, actor)
    approach = Approach(battle, actor, quarry, side, _wanted_range(battle, actor, quarry, usual))
    approach.finishes = _can_finish(battle, actor, quarry)
    return approach


def _nearest_to_an_exit(battle: Battle, decision: Decision) -> i64:
    best: i64 = -1
    fewest: i64 = 0
    for index in range(len(decision.codes)):
        steps = steps_to_exit(battle, decision.creature, cell_of(decision.codes[index]))
        if best < 0 or steps < fewest:
            best, fewest = index, steps
    return best


def _harm(preview: Preview) -> float:
    if preview.enemies == 0 and preview.allies == 0:
        return preview.damage
    return preview.damage * float(preview.enemies - preview.allies)


def _finishing(battle: Battle, preview: Preview) -> float:
    """Against a fallen regenerator, what keeps it down counts for more than damage."""
    if preview.enemies != 1 or preview.allies != 0 or preview.affected.count != 1:
        return 0.0
    rises = will_rise(battle, battle.actors[preview.affected.options[0]])
    return 100.0 * preview.control if rises else 0.0


def _price(tier: i64) -> float:
    """A special pool is dearer than a reaction, but is not taken from the creature's own turn."""
    return 1.5 if tier == SPECIAL_TIER else float(tier)


def _rank(kind: i64, role: i64, tier: i64, worth: float, out_of_range: bool) -> i64:
    if role == ROLE_PASS:
        return _PASS
    if role == ROLE_ATTACK:
        spends_its_turn = kind == REACTION and (tier == MINOR_TIER or tier == MAIN_TIER)
        return _WASTEFUL_ATTACK if worth <= 0.0 or spends_its_turn else _ATTACK
    if role == ROLE_DEFEND and kind == REACTION:
        return _DEFEND
    if role == ROLE_RECOVER:
        return _RECOVER_INSTEAD_OF_ACTING if tier == MAIN_TIER else _RECOVER
    if role == ROLE_HASTEN and out_of_range:
        return _HASTEN_INSTEAD_OF_ACTING if tier == MAIN_TIER else _HASTEN
    return _INTERRUPT if role == ROLE_INTERRUPT else _POINTLESS


def _contenders(battle: Battle, decision: Decision) -> vec[i64]:
    """Damage only orders an attack's nearest targets, so the others need no preview."""
    codes, verbs = decision.codes, battle.rules.catalog.verbs
    kept, most = NO_DATA, 0.0
    for index in range(len(codes)):
        if decision.question.kind != TARGET or verbs[verb_of(codes[index])].role != ROLE_ATTACK:
            return vec[i64]([every for every in range(len(codes))])
        appeal = _appeal(battle, decision, target_of(codes[index]), ROLE_ATTACK)
        if index == 0 or appeal > most + _RANK / 2.0:
            kept, most = vec[i64]([index], capacity=len(codes)), appeal
        elif appeal > most - _RANK / 2.0:
            kept = append(kept, index)
    return kept


def _appeal(battle: Battle, decision: Decision, target: i64, role: i64) -> float:
    """Standing enemies first, the nearest of them, then the weakest; help goes to allies."""
    if target < 0:
        return 0.0
    actor, other = decision.creature, battle.actors[target]
    if battle.are_allies(actor, other):
        return _RANK if role == ROLE_SUPPORT else -_RANK
    if role == ROLE_SUPPORT:
        return -_RANK
    nearness = i64(0) if not battle.knows(actor, other) else 1000 - battle.distance(actor, other)
    if battle.is_standing(other):
        nearness += 2000
    elif will_rise(battle, other):
        nearness += 1000
    return float(nearness + 1) * _RANK - float(battle.get(other, HP)) * 1e-3
