"""The tactician's constants. `estoc.experiments.tuning` fitted each ruleset's by self-play."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from ...rules.loading.content import fitted_weights


class Weights:
    """Utilities are in hit points of a typical enemy; prices in rounds of the actor's damage."""

    def __init__(self, changes: Mapping[str, float] | None = None) -> None:
        # What damage and effects are worth.
        self.focus = 0.6  # how far a target's worth follows its threat for each hit point left
        self.kill = 0.3
        self.timely_kill = 0.2  # more, of one that has yet to play this round
        self.headcount = 0.1  # and of any creature, however mild, in rounds of a typical one
        self.teamwork = 0.0  # more, on an enemy that its allies can strike too
        self.mercy = 0.0  # less, on one that is routed
        self.carry_over = 0.0  # of the blows left in an action once its target has fallen
        self.trifle = 0.1  # for a blow worth fewer rounds, it looks for another target
        self.horizon = 1.5  # the fewest rounds that a fight is expected to go on
        self.own_side = 1.0
        self.desperation = 1.0  # how far its own hit points gain in worth as they get scarcer
        self.friendly_fire = 1.0  # of the harm that it would do to an ally itself
        self.vital = 3.0  # a creature that an objective names
        self.healing = 0.9
        self.topping = 0.0  # less, if a limited power would heal more than is missing
        self.control = 1.0
        self.boost = 1.0
        self.recovery = 0.8
        self.guard = 0.8
        self.bracing = 0.0  # more, against the enemies to which it is the nearest target
        self.ambush = 0.0  # of a blow held for an enemy that is coming
        self.poise = 0.0  # of a free boost to its attack, which moving first may forfeit
        self.rearming = 0.0  # of the attack that a change of weapon would allow from here
        self.tempo = 0.3  # of acting before the enemy
        self.borrowing = 0.3  # of acting with nothing left to spend

        # What resources cost.
        self.reserves = 0.5
        self.rivalry = 0.0  # how far spending them on the side keeps it from doing so in earnest
        self.reaction = 0.2
        self.minor = 0.8
        self.idle_minor = 0.05
        self.main = 1.0
        self.idle_main = 0.3  # with no enemy in reach to use it on
        self.legendary = 0.02

        # Where to stand.
        self.prospect = 0.5  # of next turn's attack
        self.walking = 0.9  # the share of that left when it must move first
        self.approach = 0.0  # the share of its speed by which a free brawler will come nearer
        self.pull = 0.02  # towards the enemy, for each cell, while it finds nobody to strike
        self.danger = 0.5
        self.far_danger = 0.8  # from an enemy that must move first
        self.first_blow = 0.0  # more, from one that has nobody else to strike
        self.pending = 0.0  # more, from one that has yet to play this round; less from the others
        self.shyness = 0.0  # more, for a shooter
        self.volleys = 1.0  # from one that shoots
        self.bursts = 0.0  # from its limited powers
        self.bunching = 0.0  # from those, for each ally that stands close by
        self.swarming = 0.0  # more, as dangers add up to its life
        self.pinned = 0.7  # from one that an ally already holds in melee
        self.spared = 0.8  # how far a blow taken counts as one that an ally is spared
        self.unspared = 0.1  # and the least that it counts
        self.screened = 0.8  # what is left of a danger when an ally stands nearer to it
        self.frailest = 0.0  # how surely, of two as near, the one with fewer hit points is struck
        self.baiting = 0.2  # of drawing a blow away from the nearest ally
        self.spacing = 0.02  # for each cell between a shooter and the nearest brawler
        self.doom = 1.0  # the most that danger counts, in lives
        self.shooting = 1.0
        self.toll = 1.0
        self.engaged = 0.65  # what is left of a shot with an enemy at arm's length
        self.ganging = 0.2
        self.crowding = 0.1  # of standing beside an enemy that shoots
        self.height = 0.1
        self.rescue = 0.6
        self.nursing = 0.0  # of walking up to an ally to heal it, instead of attacking
        self.goal = 0.3
        self.arrival = 0.0  # of the last step, which wins the fight
        self.inertia = 0.03
        self.impatience = 0.35  # caution lost for each round that passes with no blood drawn
        for name, value in (changes or {}).items():
            getattr(self, name)
            setattr(self, name, float(value))


NAMES: Final = [name for name in dir(Weights()) if isinstance(getattr(Weights(), name), float)]
_BY_RULESET: Final[dict[str, Weights]] = {}


def weights_of(ruleset: str) -> Weights:
    weights = _BY_RULESET.get(ruleset)
    if weights is None:
        weights = _BY_RULESET[ruleset] = Weights(fitted_weights(ruleset, "tactician", NAMES))
    return weights
