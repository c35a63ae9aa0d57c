"""Cardenveil's catalog: its state, its resources and the steps of its rounds."""

from __future__ import annotations

from typing import Final

from ..kernel.state.catalog import MAIN_TIER, MINOR_TIER, REACTION_TIER, SPECIAL_TIER
from ..kernel.state.common import KERNEL

BOOK: Final = KERNEL.copy()

# Distances, in cells of 1 m.
CONTROL_ZONE: Final = 2
HELPING_RANGE: Final = 2
SOCIAL_RANGE: Final = 10
SPELL_RANGE: Final = 18
SHOVE_DISTANCE: Final = 5

DECK: Final = BOOK.fight_field("deck")
DISCARDS: Final = BOOK.fight_field("discards")

EXTRA_REACTIONS_USED: Final = BOOK.creature_field("extra_reactions_used")
RUPTURES: Final = BOOK.creature_field("ruptures")
ACTION_DEBT: Final = BOOK.creature_field("action_debt")  # rounds borrowed by Précipitation
BONUS_DEBT: Final = BOOK.creature_field("bonus_debt")
MOVES: Final = BOOK.creature_field("moves")  # uses of movement this round
FATIGUE: Final = BOOK.creature_field("fatigue")
HAND: Final = BOOK.creature_field("hand")
PHASE: Final = BOOK.creature_field("phase")
HELD: Final = BOOK.creature_field("held_weapons")  # these five are sets of its weapons
UNLOADED: Final = BOOK.creature_field("unloaded_weapons")
THROWN_AWAY: Final = BOOK.creature_field("thrown_weapons")
SHOT: Final = BOOK.creature_field("light_weapons_shot")
STRUCK_WITH: Final = BOOK.creature_field("struck_with")  # what a second attack may follow

# Marks in DONE, cleared as each round starts.
PLAYED: Final = 1 << 0
DASHED: Final = 1 << 1
ATTEMPTED: Final = 1 << 2  # tried to intervene in this NPC's turn
INTERVENING: Final = 1 << 3  # won the roll, and waits to play
RUSHING: Final = 1 << 4  # likewise, by Précipitation
BORROWING: Final = 1 << 5
RUPTURED: Final = 1 << 6
USED_LAIR: Final = 1 << 7
FRENZIED: Final = 1 << 8  # Affolé turned it on an ally this turn

ACTION: Final = BOOK.payer("action", MAIN_TIER)
BONUS: Final = BOOK.payer("bonus_action", MINOR_TIER)
REACTION: Final = BOOK.payer("reaction", REACTION_TIER)
LEGENDARY: Final = BOOK.payer("legendary", SPECIAL_TIER)
ACTION_AND_BONUS: Final = BOOK.payer("action_and_bonus_action", MAIN_TIER)
REACTION_AND_LEGENDARY: Final = BOOK.payer("reaction_and_legendary", SPECIAL_TIER)

OPENING: Final = BOOK.step("opening")
RESUME: Final = BOOK.step("resume", quiet=True)
ROUND_START: Final = BOOK.step("round_start", quiet=True)
GM_PHASE: Final = BOOK.step("gm_phase", quiet=True)
PLAYERS_PHASE: Final = BOOK.step("players_phase")
ROUND_END: Final = BOOK.step("round_end", quiet=True)
TURN_START: Final = BOOK.step("turn_start")
TURN_READY: Final = BOOK.step("turn_ready", quiet=True)
PLAY: Final = BOOK.step("play")
TURN_END: Final = BOOK.step("turn_end", quiet=True)
LEGENDARY_WINDOW: Final = BOOK.step("legendary_window")
LAIR_ACTION: Final = BOOK.step("lair_action")
HAZARD: Final = BOOK.step("hazard")
SCRIPTS: Final = BOOK.step("scripts")
INTERRUPTIONS: Final = BOOK.step("interruptions")
RUSHES: Final = BOOK.step("rushes")
REPAY: Final = BOOK.step("repay", quiet=True)
RELEASE_VERDICT: Final = BOOK.step("release_verdict", quiet=True)
RESOLVE: Final = BOOK.step("resolve")
WINDOW: Final = BOOK.step("window")
WALK: Final = BOOK.step("walk", quiet=True)
FOLLOW_UP: Final = BOOK.step("follow_up")
AFFECT: Final = BOOK.step("affect")
FINISH_ABILITY: Final = BOOK.step("finish_ability", quiet=True)
REPEAT: Final = BOOK.step("repeat")
LINGERING: Final = BOOK.step("lingering")
COMBINE: Final = BOOK.step("combine")
AFTER_EFFECT: Final = BOOK.step("after_effect")
