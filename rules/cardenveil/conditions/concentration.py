"""What a creature keeps up, one ability at a time, and lets go of as it leaves the fight."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.encounter import end_sustained, set_status
from ...kernel.state.catalog import Rule
from ...kernel.state.common import FLED
from ...kernel.state.effects import UNTIL_REMOVED, attach, detach, has
from ...kernel.state.fight import Fight
from ...kernel.state.secrets import reveal
from ..characters.character import Character, character
from ..characters.checks import HELMET, saving_throw
from ..characters.stats import RESILIENCE
from .kinds import BREAKS_CONCENTRATION, NO_GEAR, Lasting

CONCENTRATING: Final = Lasting("concentration", "Concentration", 17).kind
SUMMONED: Final = Lasting("summoned", "Invoqué", 0).kind  # by concentration

LEAST_DC: Final = 10


def concentrate(fight: Fight, caster: Character) -> None:
    lose_concentration(fight, caster)
    if fight.is_standing(caster) and not fight.has_trait(caster, BREAKS_CONCENTRATION):
        attach(fight, CONCENTRATING, caster, caster, UNTIL_REMOVED)


def lose_concentration(fight: Fight, caster: Character) -> None:
    detach(fight, caster, CONCENTRATING)
    end_sustained(fight, caster, SUMMONED, _dismiss)


def _dismiss(fight: Fight, summoned: i64) -> None:
    leave(fight, character(fight, summoned), FLED, SUMMONED.rule)


def leave(fight: Fight, creature: Character, status: i64, rule: Rule) -> None:
    """Stop standing, and let go of all that depended on it."""
    lose_concentration(fight, creature)
    reveal(fight, creature)
    for feature in creature.on.leaves.now(fight, creature):
        feature.leaves(fight, creature)
    set_status(fight, creature, status, rule)


def test_concentration(fight: Fight, caster: Character, damage: i64) -> None:
    if not has(fight, caster, CONCENTRATING):
        return
    save = saving_throw(fight, caster, RESILIENCE, CONCENTRATING.rule)
    if not fight.has_trait(caster, NO_GEAR):
        save.bonus.add(HELMET, caster.helmet)
    if not save.meets(fight, max(LEAST_DC, damage // 2)):
        lose_concentration(fight, caster)
