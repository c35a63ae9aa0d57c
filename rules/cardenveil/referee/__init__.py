"""What Cardenveil tells a game master."""

from ...referee.referee import Referee
from ..round.windows import Moment
from . import kits, obstacles, supplies, totems

REFEREE = Referee(
    moment=Moment,
    obstacles=obstacles.obstacles,
    area=obstacles.area,
    card_price=obstacles.card_price,
    kits=kits.kits,
    has_minor_action=lambda character: character.has_bonus_action,
    effect_name=totems.effect_name,
    supplies=supplies.supplies,
)
