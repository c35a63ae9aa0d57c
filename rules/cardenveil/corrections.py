"""What a game master's correction brings with it."""

from __future__ import annotations

from mypy_extensions import i64

from ..kernel.state.catalog import Catalog, EffectKind
from ..kernel.state.common import ACTIONS, DOWN, HP, STATUS
from ..kernel.state.fight import Fight
from .attacks.wounds import DEADLY_FATIGUE, fall, wake
from .book import FATIGUE, SCRIPTS
from .characters.character import Character
from .conditions.kinds import DOWNED, ELEMENTAL, INSTANT


def correct_hp(fight: Fight, creature: Character, hp: i64) -> None:
    fight.set(creature, HP, hp)
    if fight.get(creature, STATUS) != DOWN:
        if hp == 0:
            fall(fight, creature)
        elif creature.has_scripts:
            fight.schedule(SCRIPTS)
    elif hp > 0:
        actions = fight.get(creature, ACTIONS)  # it never fell, so it loses no Action
        wake(fight, creature)
        fight.set(creature, ACTIONS, actions)
        fight.set(creature, FATIGUE, min(fight.get(creature, FATIGUE), DEADLY_FATIGUE - 1))


def imposable(catalog: Catalog) -> list[EffectKind]:
    """Downed follows the hit points, and an instant condition leaves nothing to hold."""
    return [
        kind
        for kind in catalog.effect_kinds.values()
        if (kind.rule.kind == "condition" or kind.traits & ELEMENTAL)
        and kind is not DOWNED
        and not kind.traits & INSTANT
    ]
