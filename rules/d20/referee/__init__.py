"""What the d20 systems tell a game master."""

from ...referee.referee import Referee
from ..context import Context, serial_in
from ..round.windows import Moment
from . import kits, obstacles, supplies

# These say little by themselves, so they go by the name of the power that laid them.
_NAMED_BY_POWER = (
    "boon",
    "bane",
    "zone",
    "thing",
    "screen",
    "solid_wall",
    "invisible_wall",
    "cage",
)


def _effect_name(rules: Context, rule: str, value: int) -> str:
    serial = serial_in(value)
    is_known = rule in _NAMED_BY_POWER and 0 <= serial < len(rules.owners)
    return rules.owners[serial].name if is_known else rule


REFEREE = Referee(
    moment=Moment,
    obstacles=obstacles.obstacles,
    area=obstacles.area,
    kits=kits.kits,
    supplies=supplies.supplies,
    effect_name=_effect_name,
)
