"""The kernel's own catalog: the state and the rules that every fight has."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..decisions.options import ROLE_OTHER, ROLE_PASS, Verb
from .catalog import FREE_TIER, Catalog, Rule

if TYPE_CHECKING:
    from .fight import Fight, Task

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

# Every rule reads these, so they are literals that the compiler can fold.
STATUS: Final = 0
HP: Final = 1
X: Final = 2
Y: Final = 3
ALLEGIANCE: Final = 4  # the side that decides for it now
TRAITS: Final = 5
EFFECT_HINTS: Final = 6
TURNS_BEGUN: Final = 7
TURNS_ENDED: Final = 8
LAST_SEEN: Final = 9  # the cell where it hid
RESISTANCES: Final = 10  # these four are sets of damage types
IMMUNITIES: Final = 11
VULNERABILITIES: Final = 12
DISCOVERED: Final = 13
DAMAGE_DEALT: Final = 14
DAMAGE_TAKEN: Final = 15
FALLS: Final = 16
EFFECT_DIGEST: Final = 17  # so that a change of effects shows in the row
ACTIONS: Final = 18  # these four are what it has left to spend
BONUS_ACTIONS: Final = 19
REACTIONS: Final = 20
LEGENDARY_POOL: Final = 21
MOVED: Final = 22  # cells of movement spent since its resources were renewed
DONE: Final = 23  # a set of the ruleset's marks, cleared at the same time
INITIATIVE: Final = 24
ALTITUDE: Final = 25  # cells between its feet and the floor, or UNDERGROUND
KERNEL.creature_fields += [
    "status",
    "hp",
    "x",
    "y",
    "allegiance",
    "traits",
    "effect_hints",
    "turns_begun",
    "turns_ended",
    "last_seen",
    "resistances",
    "immunities",
    "vulnerabilities",
    "discovered",
    "damage_dealt",
    "damage_taken",
    "falls",
    "effect_digest",
    "actions",
    "bonus_actions",
    "reactions",
    "legendary_pool",
    "moved",
    "done",
    "initiative",
    "altitude",
]

UNDERGROUND: Final = -1  # it fills the earth just below its cells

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
AGREEMENT: Final = 6
STALEMATE: Final = 7
OUT_OF_REACH: Final = 8
ENDING_NAMES: Final = (
    "",
    "defeat",
    "objective",
    "round_limit",
    "depth_cap",
    "decision_cap",
    "agreement",
    "stalemate",
    "out_of_reach",
)

# Traits of effects that the kernel itself reads. A ruleset's start at 1 << 8.
CONTROLLED: Final = 1 << 0  # the source's side decides for the holder
HIDDEN: Final = 1 << 1
SLOWS_GROUND: Final = 1 << 2
OBSCURES_GROUND: Final = 1 << 3
HARMFUL: Final = 1 << 4
BENEFICIAL: Final = 1 << 5
ROUTED: Final = 1 << 6  # runs for an exit, whatever its hit points
AWAY: Final = 1 << 7  # it is ABSENT for as long as this lasts, and keeps its effects and its turn

FREE: Final = KERNEL.payer("free", FREE_TIER)

PASS: Final = KERNEL.verb(Verb(Rule("pass", "Passer", "choice"), ROLE_PASS))
ROLL: Final = KERNEL.verb(Verb(Rule("roll", "Jet de dé", "choice"), ROLE_OTHER))

REINFORCEMENT: Final = KERNEL.rule("reinforcement", "Renfort", "encounter")
SUMMON: Final = KERNEL.rule("summon", "Invocation", "encounter")
FLIGHT: Final = KERNEL.rule("flight", "Fuite", "encounter")
SURRENDER: Final = KERNEL.rule("surrender", "Reddition", "encounter")
OPEN_DOOR: Final = KERNEL.rule("open_door", "Ouvrir une porte", "interaction", 0, "Open a door")
CLOSE_DOOR: Final = KERNEL.rule("close_door", "Fermer une porte", "interaction", 0, "Close a door")
SURVIVE: Final = KERNEL.rule("survive", "Survivre", "objective")
REACH_PLACE: Final = KERNEL.rule("reach_place", "Atteindre un lieu", "objective")
PROTECT: Final = KERNEL.rule("protect", "Protéger", "objective")
FELL: Final = KERNEL.rule("fell", "Abattre", "objective")


def _correct(fight: Fight, task: Task) -> None:
    fight.amend(task.data[0])


# Scheduled whenever a creature that is off the ground changes. Rulesets that have any handle it.
GRAVITY: Final = KERNEL.step("gravity", quiet=True)
CORRECTION: Final = KERNEL.step("correction")
KERNEL.handle(CORRECTION, _correct)
