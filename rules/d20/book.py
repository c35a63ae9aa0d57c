"""The shared catalog: state, resources and steps. A ruleset extends a copy: see `open_book`."""

from __future__ import annotations

from typing import Final

from ..kernel.state.catalog import MAIN_TIER, MINOR_TIER, REACTION_TIER, SPECIAL_TIER
from ..kernel.state.common import KERNEL

SHARED: Final = KERNEL.copy()

WALKS_BEGUN: Final = SHARED.fight_field("walks_begun")

MOVE_ACTIONS: Final = SHARED.creature_field("move_actions")
RESISTANCES_USED: Final = SHARED.creature_field("legendary_resistances_used")
DASHES: Final = SHARED.creature_field("dashes")  # times that its speed is added to its allowance
SWINGS: Final = SHARED.creature_field("swings")  # the set that its routines still allow
PLAYED: Final = SHARED.creature_field("played")  # whether it has had its turn this round
LAIR_USED: Final = SHARED.creature_field("lair_used")  # the last round of its lair action
TEMPORARY: Final = SHARED.creature_field("temporary_hp")
NONLETHAL: Final = SHARED.creature_field("nonlethal_damage")
LAST_CHANCE: Final = SHARED.creature_field("last_chance")  # the last walk that provoked it
ZONED: Final = SHARED.creature_field("zoned")  # the set of zones that have struck it this turn
CLIMBED: Final = SHARED.creature_field("climbed")  # movement spent on a cliff; negative going down

# Marks in DONE, cleared as its turn starts. A ruleset's own start at 1 << 8.
DISENGAGED: Final = 1 << 0  # its movement provokes nobody
HAS_MOVED: Final = 1 << 1
DROPPED: Final = 1 << 2

# In the order of the uses in `parts`. An option has room for one more payer, a ruleset's own.
ACTION: Final = SHARED.payer("action", MAIN_TIER)
BONUS: Final = SHARED.payer("bonus_action", MINOR_TIER)
REACTION: Final = SHARED.payer("reaction", REACTION_TIER)
MOVE_ACTION: Final = SHARED.payer("move_action", MINOR_TIER)
FULL_ACTION: Final = SHARED.payer("full_action", MAIN_TIER)
LEGENDARY: Final = SHARED.payer("legendary", SPECIAL_TIER)

OPENING: Final = SHARED.step("opening")
RESUME: Final = SHARED.step("resume", quiet=True)
ROUND_START: Final = SHARED.step("round_start", quiet=True)
NEXT_TURN: Final = SHARED.step("next_turn", quiet=True)
TURN_START: Final = SHARED.step("turn_start", quiet=True)
TURN_READY: Final = SHARED.step("turn_ready", quiet=True)
PLAY: Final = SHARED.step("play")
TURN_END: Final = SHARED.step("turn_end", quiet=True)
TURN_OVER: Final = SHARED.step("turn_over", quiet=True)
RESOLVE: Final = SHARED.step("resolve")
WINDOW: Final = SHARED.step("window")
WALK: Final = SHARED.step("walk", quiet=True)
AFFECT: Final = SHARED.step("affect")
REPEAT: Final = SHARED.step("repeat")
LINGERING: Final = SHARED.step("lingering")
UNBIDDEN: Final = SHARED.step("unbidden")
HAZARD: Final = SHARED.step("hazard")
RESHAPE: Final = SHARED.step("reshape", quiet=True)
