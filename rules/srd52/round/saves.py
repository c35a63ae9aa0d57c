"""What shapes a saving throw."""

from __future__ import annotations

from mypy_extensions import i64

from ...d20.attacks.attack import cover_against
from ...d20.outcomes.applying import Casting
from ...d20.rolls import Roll
from ...d20.sheet import DEXTERITY, STRENGTH
from ...kernel.space.cover import NO_COVER, cover
from ...kernel.state.fight import Fight
from ..attacks.roll import add_cover, enrage
from ..classes.features import EVASION, evades
from ..conditions.kinds import DODGING, FAILS_BODY_SAVES, tire
from ..magic import MAGIC_RESISTANCE, POTENT_CANTRIP
from .actions import is_dodging


def shape_save(fight: Fight, roll: Roll, save: i64, casting: Casting | None, bodies: bool) -> None:
    roller = roll.roller
    tire(fight, roll)
    enrage(fight, roll)
    if (save == STRENGTH or save == DEXTERITY) and fight.has_trait(roller, FAILS_BODY_SAVES):
        for effect in fight.effects:
            if effect.holder == roller.index and effect.kind.traits & FAILS_BODY_SAVES:
                roll.doom(effect.kind.rule)
    if save == DEXTERITY and is_dodging(fight, roller):
        roll.favour(DODGING.rule, 1)
    if casting is None:
        return
    power, outcome = casting.power, casting.save
    if (power.spell or "magical" in power.tags) and roller.trait(MAGIC_RESISTANCE.id):
        roll.favour(MAGIC_RESISTANCE, 1)
    if "resisted_in_a_fight" in power.tags:
        roll.favour(power.rule, 1)
    if outcome is None:
        return
    if save == DEXTERITY and "ignores_cover" not in power.tags:
        add_cover(roll, _cover_from(fight, casting, bodies))
    if evades(fight, roller, outcome):
        roll.bonus.note(EVASION)
    if POTENT_CANTRIP.id in outcome.tags:
        roll.bonus.note(POTENT_CANTRIP)


def _cover_from(fight: Fight, casting: Casting, bodies: bool) -> i64:
    """From an area's point of origin. Those caught in an area do not shelter each other."""
    user, target, width = casting.user, casting.target, fight.grid.width
    if casting.origin >= 0:
        return cover(fight, casting.origin % width, casting.origin // width, 1, target, False)
    if user is target or not fight.is_present(user):
        return NO_COVER
    return cover_against(fight, user, target, bodies and casting.power.shape is None)
