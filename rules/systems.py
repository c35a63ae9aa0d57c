"""What a rule system outside the package is written with: see docs/systems.md."""

from .d20.attacks.attack import Attack
from .d20.attacks.strikes import AttackAction, Opportunity
from .d20.attacks.wounds import Wound, fall, heal, hurt, leave
from .d20.book import ACTION, BONUS, FULL_ACTION, MOVE_ACTION, REACTION
from .d20.conditions import CANNOT_ACT, CANNOT_MOVE, EXPOSED, LYING, condition
from .d20.features import Feature, Tag, Trait
from .d20.files.dialect import Dialect
from .d20.files.generator import Encounters, Tier
from .d20.files.reader import D20Reader
from .d20.files.written import Written
from .d20.lasting import inflict
from .d20.outcomes.applying import Casting
from .d20.outcomes.outcome import HOSTILE, Outcome
from .d20.powers.using import add_power_verbs
from .d20.referee import REFEREE as D20_REFEREE
from .d20.rolls import Roll, Sum, roll_dice
from .d20.round.actions import Action, Targeted
from .d20.round.acts import Act
from .d20.round.windows import LEAVING, OWN_TURN, Moment
from .d20.ruleset import D20, open_book
from .d20.sheet import Sheet
from .d20.space.doors import WorkDoor
from .d20.space.movement import Flee, Move, StandUp
from .d20.space.senses import is_foe, is_friend
from .kernel.decisions.options import ROLE_ATTACK, ROLE_DEFEND, ROLE_HINDER, ROLE_SUPPORT, Preview
from .kernel.dice import Dice
from .kernel.outcomes import Wording
from .kernel.state.common import (
    BENEFICIAL,
    CLOSE_DOOR,
    DEAD,
    FREE,
    HARMFUL,
    HP,
    OPEN_DOOR,
    SURRENDERED,
)
from .kernel.state.fight import Fight
from .language import Phrase
from .loading.reader import Reader
from .loading.systems import AttackRoll, Sparring, System
from .referee.referee import Referee

__all__ = [
    "ACTION",
    "BENEFICIAL",
    "BONUS",
    "CANNOT_ACT",
    "CANNOT_MOVE",
    "CLOSE_DOOR",
    "D20",
    "D20_REFEREE",
    "DEAD",
    "EXPOSED",
    "FREE",
    "FULL_ACTION",
    "HARMFUL",
    "HOSTILE",
    "HP",
    "LEAVING",
    "LYING",
    "MOVE_ACTION",
    "OPEN_DOOR",
    "OWN_TURN",
    "REACTION",
    "ROLE_ATTACK",
    "ROLE_DEFEND",
    "ROLE_HINDER",
    "ROLE_SUPPORT",
    "SURRENDERED",
    "Act",
    "Action",
    "Attack",
    "AttackAction",
    "AttackRoll",
    "Casting",
    "D20Reader",
    "Dialect",
    "Dice",
    "Encounters",
    "Feature",
    "Fight",
    "Flee",
    "Moment",
    "Move",
    "Opportunity",
    "Outcome",
    "Phrase",
    "Preview",
    "Reader",
    "Referee",
    "Roll",
    "Sheet",
    "Sparring",
    "StandUp",
    "Sum",
    "System",
    "Tag",
    "Targeted",
    "Tier",
    "Trait",
    "Wording",
    "WorkDoor",
    "Wound",
    "Written",
    "add_power_verbs",
    "condition",
    "fall",
    "heal",
    "hurt",
    "inflict",
    "is_foe",
    "is_friend",
    "leave",
    "open_book",
    "roll_dice",
]
