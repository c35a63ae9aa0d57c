"""What each creature's hit points and rounds are worth to the side that decides."""

from __future__ import annotations

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from ...rules.kernel.encounter import hp_to_fell, is_in_play, is_routed
from ...rules.kernel.rating import Rating, Temperament
from ...rules.kernel.ruleset import Portrait
from ...rules.kernel.space.grid import span
from ...rules.kernel.state.catalog import FREE_TIER, MAIN_TIER
from ...rules.kernel.state.common import (
    ALLEGIANCE,
    DAMAGE_TAKEN,
    HP,
    PROTECT,
    ROUND,
    SURVIVE,
    TURNS_BEGUN,
    X,
    Y,
)
from ...rules.kernel.state.fight import Fight
from ...rules.kernel.state.scenario import Creature
from ...rules.kernel.state.secrets import believed_cell
from ..shortlist.approach import FAR
from .weights import Weights

# A blow of up to this share of the hit points left is never wasted, nor lethal; from the second
# share up it always is.
_HARMLESS: Final = 0.6
_LETHAL: Final = 1.4
_MOST_BLOWS: Final = 6
_FORESIGHT: Final = 2.0  # in rounds of the actor's damage
_BAD_ODDS: Final = 0.6
_SAFE_ODDS: Final = 1.5  # its side's strength over the enemy's


@mypyc_attr(acyclic=True)
class Field:
    """One decision's view of the fight.

    As in Lanchester's square law, a side's strength is its hit points times its damage. So an
    enemy's hit point is worth more the harder it hits and the nearer it is to falling, and one's
    own are worth more the fewer one's side has left.
    """

    def __init__(
        self,
        fight: Fight,
        actor: Creature,
        side: i64,
        weights: Weights,
        temperament: Temperament,
        skill: float,
        portrait: Portrait,
    ) -> None:
        self.fight = fight
        self.actor = actor
        self.side = side
        self.weights = weights
        self.temperament = temperament
        self.skill = skill
        self.portrait = portrait
        fight.rules.portray(fight, actor, side, portrait)
        self.rating: Rating = fight.rules.appraise(fight, actor)
        self.threat = self.rating.threat()
        self.focus = weights.focus * skill

        own_hp = own_threat = enemy_hp = enemy_threat = 0.0
        taken: i64 = 0
        heads: i64 = 0
        for creature in fight.creatures:
            taken += fight.get(creature, DAMAGE_TAKEN)
            if not fight.is_standing(creature):
                continue
            heads += 1
            hp, threat = float(hp_to_fell(fight, creature)), creature.rating.threat()
            if fight.get(creature, ALLEGIANCE) == side:
                own_hp, own_threat = own_hp + hp, own_threat + threat
            else:
                enemy_hp, enemy_threat = enemy_hp + hp, enemy_threat + threat
        self.mops_up = enemy_hp == 0.0  # no enemy is standing
        self._own_stamina = max(weights.horizon, own_hp / max(1.0, own_threat))
        self._enemy_stamina = max(weights.horizon, enemy_hp / max(1.0, enemy_threat))
        scarcity = min(2.5, max(0.4, enemy_hp / max(1.0, own_hp)))
        self.exchange = weights.own_side * math.pow(scarcity, weights.desperation)
        self._own_threat = own_threat
        self._odds = own_hp * own_threat / max(1.0, enemy_hp * enemy_threat)
        self._stakes = vec[float]([-1.0] * len(fight.actors))
        # What a point of damage is worth on an enemy that is yet to be chosen.
        deadliness = enemy_threat * self._enemy_stamina / max(1.0, enemy_hp)
        self.typical = 1.0 - self.focus + self.focus * deadliness
        self._head = weights.headcount * (own_threat + enemy_threat) / float(max(1, heads))
        self._rounds_fought = float(taken) / max(1.0, own_threat + enemy_threat)

    def leeway(self) -> float:
        """What each later fight adds to the price of a resource: nothing, if it is losing."""
        return _FORESIGHT * min(1.0, max(0.0, (self._odds - _BAD_ODDS) / (_SAFE_ODDS - _BAD_ODDS)))

    def is_friend(self, creature: Creature) -> bool:
        return self.fight.get(creature, ALLEGIANCE) == self.side

    def can_fight(self, creature: Creature, movement: i64) -> bool:
        """Whether an enemy is within its reach and that many cells, walls aside."""
        fight = self.fight
        rating = self.rating if creature is self.actor else creature.rating
        farthest = movement + (rating.range if rating.ranged >= rating.melee else rating.reach)
        for other in fight.creatures:
            if is_in_play(fight, other) and not self.is_friend(other):
                if fight.is_known(other, self.side) and fight.distance(creature, other) <= farthest:
                    return True
        return False

    def is_in_peril(self) -> bool:
        return 2 * self.fight.get(self.actor, HP) < self.actor.max_hp

    def armed_after(self, tier: i64) -> float:
        """The share of a round's damage that it can still deal after a move paid with that."""
        if self.portrait.main_actions == 0 or self.portrait.disabled or tier == MAIN_TIER:
            return 0.0
        return 1.0 if tier == FREE_TIER else self.rating.after_moving

    def harm(self, creature: Creature, damage: float, chance: float) -> float:
        """What it is worth, to whoever gains by it, to expect that damage from one blow."""
        if damage <= 0.0 or chance <= 0.0 or not self.fight.is_standing(creature):
            return 0.0
        hp = float(hp_to_fell(self.fight, creature))
        share = min(_LETHAL, damage / chance / hp)
        lethality = max(0.0, share - _HARMLESS) / (_LETHAL - _HARMLESS)
        share -= lethality * lethality * (_LETHAL - 1.0)
        worth = share * hp * self._per_point(creature, hp)
        waiting = self.fight.get(creature, TURNS_BEGUN) < self.fight.numbers[ROUND]
        kill = self.weights.kill + (self.weights.timely_kill if waiting else 0.0)
        worth += lethality * (kill * creature.rating.threat() + self._head)
        return chance * worth * self._stake(creature)

    def flurry(self, creature: Creature, damage: float, chance: float) -> float:
        """`harm` for an attack that may hold several blows: those left over go to another."""
        rating = self.rating
        if self.weights.carry_over <= 0.0 or rating.one_attack <= 0.0 or chance <= 0.0:
            return self.harm(creature, damage, chance)
        usual = min(rating.melee, damage / creature.rating.exposure) / rating.one_attack
        blows: i64 = min(_MOST_BLOWS, int(usual + 0.4))
        if blows < 2 or chance >= 1.0 or not self.fight.is_standing(creature):
            return self.harm(creature, damage, chance)
        hit, hp = damage / chance / float(blows), float(hp_to_fell(self.fight, creature))
        odds, total = math.pow(1.0 - chance, float(blows)), 0.0
        for hits in range(1, blows + 1):
            odds *= chance / (1.0 - chance) * float(blows - hits + 1) / float(hits)
            dealt = hit * float(hits)
            spare = max(0.0, dealt - max(hit, hp + 0.5 * hit)) * self.weights.carry_over
            total += odds * (self.harm(creature, dealt, 1.0) + spare * self.typical)
        return total

    def wound(self, creature: Creature, damage: float) -> float:
        """The same for a blow that is already rolled."""
        hp = float(hp_to_fell(self.fight, creature))
        worth = min(damage, hp) * self._per_point(creature, hp)
        worth += (1.0 + self.weights.kill) * creature.rating.threat() if damage >= hp else 0.0
        return worth * self._stake(creature)

    def relief(self, creature: Creature, healing: float) -> float:
        hp = float(hp_to_fell(self.fight, creature)) + healing
        worth = healing * self._per_point(creature, hp) * self._stake(creature)
        return worth * self.weights.healing

    def round_of(self, creature: Creature) -> float:
        """What one round of its fighting is worth."""
        threat = creature.rating.threat()
        if not self.is_friend(creature):
            return threat * self.exchange
        return threat if creature is self.actor else threat * self.temperament.protectiveness

    def caution(self) -> float:
        """It wears off while nobody is hurt, or two careful sides would never meet."""
        fight, temperament = self.fight, self.temperament
        lost = 1.0 - float(fight.get(self.actor, HP)) / float(self.actor.max_hp)
        caution = temperament.caution * self.skill + temperament.fear * lost
        for objective in fight.scenario.objectives:
            if objective.rule is SURVIVE and objective.side == self.side:
                return 2.0 * caution
        idle = float(fight.numbers[ROUND] - 2) - 4.0 * self._rounds_fought
        return caution * max(0.0, 1.0 - self.weights.impatience * max(0.0, idle))

    def _per_point(self, creature: Creature, hp: float) -> float:
        stamina = self._own_stamina if self.is_friend(creature) else self._enemy_stamina
        return 1.0 - self.focus + self.focus * creature.rating.threat() * stamina / hp

    def _is_at_an_ally(self, enemy: Creature) -> bool:
        fight = self.fight
        for ally in fight.creatures:
            if ally is not self.actor and fight.is_present(ally) and self.is_friend(ally):
                if (
                    fight.is_known(enemy, self.side)
                    and fight.distance(enemy, ally) <= enemy.rating.reach
                ):
                    return True
        return False

    def _backing(self, enemy: Creature) -> float:
        """The share of the side's damage that its allies can soon bring to bear on that enemy."""
        fight, total = self.fight, 0.0
        for ally in fight.creatures:
            if ally is not self.actor and fight.is_standing(ally) and self.is_friend(ally):
                rating = ally.rating
                gap = fight.distance(ally, enemy)
                gap -= rating.range if rating.ranged >= rating.melee else rating.reach
                total += rating.threat() * (
                    1.0 if gap <= 0 else 0.5 if gap <= rating.speed else 0.0
                )
        return total / max(1.0, self._own_threat)

    def _stake(self, creature: Creature) -> float:
        index = creature.index
        if self._stakes[index] < 0.0:
            self._stakes[index] = self._weigh(creature)
        return self._stakes[index]

    def _weigh(self, creature: Creature) -> float:
        stake = self.temperament.aggression
        if self.is_friend(creature):
            stake = self.exchange
            if creature is not self.actor:
                stake *= self.temperament.protectiveness
        elif self.temperament.protectiveness != 1.0 and self._is_at_an_ally(creature):
            stake *= 0.25 + 0.75 * self.temperament.protectiveness
        if not self.is_friend(creature) and self.fight.is_known(creature, self.side):
            if self.weights.teamwork > 0.0:
                stake *= 1.0 + self.weights.teamwork * self.skill * self._backing(creature)
            if is_routed(self.fight, creature):
                stake *= 1.0 - self.weights.mercy
        for objective in self.fight.scenario.objectives:
            for named in objective.creatures:
                if named.index == creature.index:
                    shared = 1 if objective.rule is PROTECT else len(objective.creatures)
                    stake *= 1.0 + (self.weights.vital - 1.0) / float(shared)
        return stake


def nearest_enemies(field: Field, most: i64) -> vec[Creature]:
    """Those in play, nearest first, by where the side believes them to be."""
    fight, actor = field.fight, field.actor
    ranks = vec[i64]([FAR] * most)
    for other in fight.creatures:
        if is_in_play(fight, other) and not field.is_friend(other):
            cell, width = believed_cell(fight, other, field.side), fight.grid.width
            x, y = fight.get(actor, X), fight.get(actor, Y)
            rank = span(x, y, actor.size, cell % width, cell // width, other.size) << 9
            rank |= other.index
            for place in range(most):
                if rank < ranks[place]:
                    rank, ranks[place] = ranks[place], rank
    return vec[Creature]([fight.creatures[rank & 511] for rank in ranks if rank != FAR])
