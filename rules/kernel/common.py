"""The kernel's own catalog: the state and the rules that every fight has."""

from __future__ import annotations

from typing import Final

from .catalog import FREE_TIER, Catalog, Rule
from .options import ROLE_OTHER, ROLE_PASS, Verb

KERNEL: Final = Catalog()

ROUND: Final = KERNEL.fight_field("round")
ROUNDS_ENDED: Final = KERNEL.fight_field("rounds_ended")
ACTIVE: Final = KERNEL.fight_field("active")  # whose turn it is, or NOBODY
TURNS_COMPLETED: Final = KERNEL.fight_field("turns_completed")  # skipped turns included
TURNS_PLAYED: Final = KERNEL.fight_field("turns_played")
DECISIONS: Final = KERNEL.fight_field("decisions")
ROUND_BEATS: Final = KERNEL.fight_field("round_beats")
ROUND_CHOICES: Final = KERNEL.fight_field("round_choices_first_side")
KERNEL.fight_field("round_choices_second_side")  # read as ROUND_CHOICES + side
UNJUDGED: Final = KERNEL.fight_field("unjudged")  # something happened that may end the fight
VERDICT_HELD: Final = KERNEL.fight_field("verdict_held")  # simultaneous actions still resolving
ENDING: Final = KERNEL.fight_field("ending")
WINNER: Final = KERNEL.fight_field("winner")

STATUS: Final = KERNEL.creature_field("status")
HP: Final = KERNEL.creature_field("hp")
X: Final = KERNEL.creature_field("x")
Y: Final = KERNEL.creature_field("y")
ALLEGIANCE: Final = KERNEL.creature_field("allegiance")  # the side that decides for it now
TRAITS: Final = KERNEL.creature_field("traits")
EFFECT_HINTS: Final = KERNEL.creature_field("effect_hints")
TURNS_BEGUN: Final = KERNEL.creature_field("turns_begun")
TURNS_ENDED: Final = KERNEL.creature_field("turns_ended")
LAST_SEEN: Final = KERNEL.creature_field("last_seen")  # the cell where it hid
RESISTANCES: Final = KERNEL.creature_field("resistances")  # these four are sets of damage types
IMMUNITIES: Final = KERNEL.creature_field("immunities")
VULNERABILITIES: Final = KERNEL.creature_field("vulnerabilities")
DISCOVERED: Final = KERNEL.creature_field("discovered")
DAMAGE_DEALT: Final = KERNEL.creature_field("damage_dealt")
DAMAGE_TAKEN: Final = KERNEL.creature_field("damage_taken")
FALLS: Final = KERNEL.creature_field("falls")

NOBODY: Final = -1

# Statuses. The first two are on the map.
STANDING: Final = 0
DOWN: Final = 1
DEAD: Final = 2
FLED: Final = 3
SURRENDERED: Final = 4
ABSENT: Final = 5
STATUS_NAMES: Final = ("standing", "down", "dead", "fled", "surrendered", "absent")

# Endings.
ONGOING: Final = 0
DEFEAT: Final = 1
OBJECTIVE: Final = 2
ROUND_LIMIT: Final = 3
DEPTH_CAP: Final = 4
DECISION_CAP: Final = 5
ENDING_NAMES: Final = ("", "defeat", "objective", "round_limit", "depth_cap", "decision_cap")

# Traits of effects that the kernel itself reads. A ruleset's start at 1 << 8.
CONTROLLED: Final = 1 << 0  # the source's side decides for the holder
HIDDEN: Final = 1 << 1
SLOWS_GROUND: Final = 1 << 2
OBSCURES_GROUND: Final = 1 << 3
HARMFUL: Final = 1 << 4
BENEFICIAL: Final = 1 << 5
ROUTED: Final = 1 << 6  # runs for an exit, whatever its hit points

FREE: Final = KERNEL.payer("free", FREE_TIER)

PASS: Final = KERNEL.verb(Verb(Rule("pass", "Passer", "choice"), ROLE_PASS))
ROLL: Final = KERNEL.verb(Verb(Rule("roll", "Jet de dé", "choice"), ROLE_OTHER))

REINFORCEMENT: Final = KERNEL.rule("reinforcement", "Renfort", "encounter")
SUMMON: Final = KERNEL.rule("summon", "Invocation", "encounter")
FLIGHT: Final = KERNEL.rule("flight", "Fuite", "encounter")
SURRENDER: Final = KERNEL.rule("surrender", "Reddition", "encounter")
SURVIVE: Final = KERNEL.rule("survive", "Survivre", "objective")
REACH_PLACE: Final = KERNEL.rule("reach_place", "Atteindre un lieu", "objective")
PROTECT: Final = KERNEL.rule("protect", "Protéger", "objective")
FELL: Final = KERNEL.rule("fell", "Abattre", "objective")
