"""Who decides for each creature, and which agents a request may name."""

import re
from collections.abc import Mapping

from ...agents import make_agent
from ...agents.registry import AGENTS
from ...rules import Decision, InputError, Scenario
from ...rules.language import listed, tr
from ...rules.loading.data.names import Names
from ...rules.loading.errors import shown
from .requests import MAX_MILLISECONDS, PERSON, DiceMode, Seat

MAX_ROLLOUTS = 2000
DEFAULT_AGENT = "tactician"
TABLE = "table"  # rolls the dice that nobody enters
STAGES = ("target", "destination", "area", "detail")
_WORD = re.compile(r"[a-z_]+|(?P<budget>[0-9]{1,9})(?P<unit>ms)?")


def check_agent(name: str) -> None:
    """Only a built-in agent and plain words reach `make_agent`, which can also load code."""
    base, *words = name.split("+")
    matches = [_WORD.fullmatch(word) for word in words]
    if base not in AGENTS or not all(matches):
        template = "{name} is not an agent of the table, which has {agents}"
        raise InputError(template, name=shown(name), agents=listed(AGENTS))
    for match in filter(None, matches):
        if int(match["budget"] or 0) > (MAX_MILLISECONDS if match["unit"] else MAX_ROLLOUTS):
            template = "a search is at most {rollouts} rollouts or {ms}ms"
            raise InputError(template, rollouts=MAX_ROLLOUTS, ms=MAX_MILLISECONDS)
    make_agent(name)


def is_slow(player: str) -> bool:
    return player.partition("+")[0] == "search"


def default_seats(scenario: Scenario) -> dict[str, Seat]:
    return {
        creature.name: Seat(player=DEFAULT_AGENT if creature.side == scenario.gm else PERSON)
        for creature in scenario.creatures
    }


def reseated(
    scenario: Scenario, seats: Mapping[str, Seat], changes: Mapping[str, Seat]
) -> dict[str, Seat]:
    """A creature's own entry wins over that of its side."""
    for name in changes:
        if name not in seats and name not in scenario.sides:
            known = Names.of("creature", {each: each for each in [*seats, *scenario.sides]})
            template = "{name} is neither a creature nor a side{hint}"
            raise InputError(template, name=shown(name), hint=known.hint(name))
    for player in {seat.player for seat in changes.values()} - {PERSON}:
        check_agent(player)
    return {
        creature.name: changes.get(creature.name)
        or changes.get(scenario.sides[creature.side])
        or seats[creature.name]
        for creature in scenario.creatures
    }


def player_of(decision: Decision, seats: Mapping[str, Seat], dice: DiceMode) -> str:
    """`PERSON`, `TABLE` or an agent's name."""
    seat = _seat_of(decision, seats)
    if decision.kind == "roll":
        by_hand = dice == "everyone" or (dice == "people" and seat.player == PERSON)
        return PERSON if by_hand else TABLE
    if decision.kind == "reaction" and seat.player == PERSON and seat.auto_reactions:
        return DEFAULT_AGENT
    return seat.player


def _seat_of(decision: Decision, seats: Mapping[str, Seat]) -> Seat:
    """What a whole side decides, such as its order of play, goes to a person if it has one."""
    own = decision.creature.side == decision.side_index and decision.actor in seats
    if own and decision.kind != "order":
        return seats[decision.actor]
    creatures = decision.scenario.creatures
    names = [creature.name for creature in creatures if creature.side == decision.side_index]
    if decision.kind == "order":
        names = [
            name for name in names if name in {each.target for each in decision.options}
        ] or names
    shared = [seats[name] for name in names]
    return next((seat for seat in shared if seat.player == PERSON), shared[0])


def offered_agents() -> dict[str, str]:
    """Labels, by name. A request may also use any other built-in agent and its words."""
    return {
        "tactician": tr("Tactician"),
        "tactician+average": tr("Average tactician"),
        "tactician+novice": tr("Novice tactician"),
        "search": tr("Search (slower)"),
        "learned": tr("Learned"),
        "brute": tr("Brute"),
        "random": tr("Random"),
    }
