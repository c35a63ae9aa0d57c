"""SRD 3.5 as the shared engine sees it: its switches, its order of play and its critical hits."""

from __future__ import annotations

from typing import cast

from librt.vecs import vec
from mypy_extensions import i64

from ..d20.attacks.attack import Attack
from ..d20.attacks.strikes import Strike
from ..d20.book import PLAYED
from ..d20.lasting import pass_moment
from ..d20.modifiers import EVERY_QUALITY
from ..d20.parts import ON_ATTACKING, Amount
from ..d20.plugins import Extension
from ..d20.rolls import Roll
from ..d20.round.acts import Act
from ..d20.ruleset import D20
from ..d20.sheet import Sheet
from ..kernel.space.light import BEST_EDGE, Glow
from ..kernel.space.paths import OPEN_SPACE, SHARED_SPACE, SHUT_SPACE, Reach
from ..kernel.state.catalog import RulingValue
from ..kernel.state.common import INITIATIVE
from ..kernel.state.fight import Fight
from ..kernel.state.scenario import Creature
from .attacks.reduction import PHYSICAL
from .attacks.roll import critical_chance
from .attacks.sight import concealment, sees
from .book import STYLE_NAMES
from .conditions import OVERBEARING, takes_no_room
from .round.economy import RANK, SURPRISE, is_surprise_round
from .round.light import TORCH, holds_lit_torch
from .round.terrain import make_way
from .round.wings import curve_to, is_on_the_wing, shortfall


class Srd35(D20):
    def __init__(self, extension: Extension, rulings: dict[str, RulingValue]) -> None:
        super().__init__(extension, rulings)
        self.long_diagonals = self.always_provokes = self.natural_saves = True
        self.vulnerable_halves = 3
        self.darkvision_steps = 2
        self.least_damage = 1
        self.spell_qualities, self.reductions_stack = EVERY_QUALITY, False
        self.reduced_together = PHYSICAL
        self.style_names = STYLE_NAMES

    def start_round(self, fight: Fight) -> None:
        super().start_round(fight)
        if is_surprise_round(fight):
            fight.log("note", SURPRISE, None)

    def turn_rank(self, fight: Fight, creature: Sheet) -> i64:
        """Ties go to the higher modifier, then to the first listed. Gaps leave room to cut in."""
        if creature.surprised and is_surprise_round(fight):
            return -1
        if fight.get(creature, RANK):
            return fight.get(creature, RANK)
        rank = (fight.get(creature, INITIATIVE) + 1024) * 256 + creature.initiative + 128
        return (rank * 256 + 255 - creature.index) * 256

    def use_readied(self, fight: Fight, actor: Sheet, trigger: Sheet) -> None:
        """A readied action puts its taker just ahead of whoever set it off, and is its turn."""
        fight.set(actor, RANK, self.turn_rank(fight, trigger) + 1)
        fight.set(actor, INITIATIVE, fight.get(trigger, INITIATIVE))
        fight.set(actor, PLAYED, 1)

    def performed(self, fight: Fight, act: Act) -> None:
        """Powers and special attacks end what an attack ends."""
        super().performed(fight, act)
        action = act.action(fight)
        if action.is_attack and not isinstance(action, Strike):
            pass_moment(fight, act.actor, ON_ATTACKING)

    def wasted(self, fight: Fight, act: Act) -> None:
        """An action that is lost has been taken all the same."""
        super().wasted(fight, act)
        self.performed(fight, act)

    def is_underfoot(self, fight: Fight, creature: Creature) -> bool:
        return takes_no_room(fight, cast(Sheet, creature))

    def passage(self, fight: Fight, mover: Creature, other: Creature) -> i64:
        """Through allies, around enemies; one may even stop on the helpless."""
        own, met = cast(Sheet, mover), cast(Sheet, other)
        if takes_no_room(fight, met) or takes_no_room(fight, own):
            return SHARED_SPACE
        if fight.has_trait(own, OVERBEARING) and met.category < own.category:
            return OPEN_SPACE
        return OPEN_SPACE if fight.are_allies(mover, other) else SHUT_SPACE

    def make_way(self, fight: Fight) -> bool:
        return make_way(fight)

    def is_steered(self, fight: Fight, mover: Sheet) -> bool:
        return is_on_the_wing(fight, mover)

    def steer(self, fight: Fight, mover: Sheet, routes: Reach, cell: i64) -> vec[i64]:
        return curve_to(fight, mover, routes, cell)

    def must_go_on(self, fight: Fight, mover: Sheet) -> bool:
        return shortfall(fight, mover) > 0

    def can_see(self, fight: Fight, watcher: Sheet, other: Sheet) -> bool:
        return sees(fight, watcher, other)

    def edge_in_light(self, fight: Fight, attacker: Sheet, target: Sheet) -> float:
        share = 1.0 - float(concealment(fight, attacker, target)) / 100.0
        return share if sees(fight, target, attacker) else share * BEST_EDGE

    def glow_now(self, fight: Fight, bearer: Sheet) -> Glow | None:
        if bearer.glow is None and "torch" in bearer.tags and holds_lit_torch(fight, bearer):
            return TORCH
        return bearer.glow

    def critical_chance(self, fight: Fight, attack: Attack, roll: Roll, hits: float) -> float:
        return critical_chance(fight, attack, hits)

    def critical_times(self, attack: Attack, amount: Amount) -> tuple[i64, i64]:
        times = i64(1) if amount.extra else attack.weapon.critical_multiplier
        return times, times
