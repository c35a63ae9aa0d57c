"""Where everything sits in an observation and in the action space."""

from __future__ import annotations

from typing import Final, NamedTuple

from ...rules.kernel.decisions.options import KIND_NAMES
from ...rules.kernel.state.catalog import Catalog

# Raise it whenever a slot, a feature, a scale or a shortlist changes: trained weights rely on it.
ENCODING_VERSION: Final = 1

SLOTS: Final = 256
PASS_SLOT: Final = 0
FIRST_FIXED: Final = 1
FIRST_POSITIONAL: Final = 192
NEXT_PAGE: Final = 255

# Only legal actions have a row: a row for each slot would quadruple the observation.
OPTION_ROWS: Final = 64
MOST_FIXED: Final = 48  # legal at once; any more are listed with the positional ones

ALLY_ROWS: Final = 5
ENEMY_ROWS: Final = 8
SIGNATURE_BITS: Final = 8
NAMES: Final = 1024  # a name is given as one of so many numbers, and 0 stands for none
SUBJECTS: Final = 16  # more than the rows of creatures


class Block(NamedTuple):
    """`rows` rows of `features`, laid end to end from `start`."""

    start: int
    rows: int
    features: tuple[str, ...]


_OUTLOOK: Final = "steps engaged danger hazard ally fallen"
_FIGHT: Final = "round clock game_master own_turn goal own_survival enemy_survival in_range"
_TRIGGER: Final = " ".join(
    [
        *KIND_NAMES,
        *[f"signature_{position}" for position in range(SIGNATURE_BITS)],
        "amount lethality has_cell dx dy page page_turns cause",
    ]
)
_TOTALS: Final = "standing down hp health unlisted unlisted_hp"
_CREATURE: Final = (
    "present dx dy distance height active source target "
    "standing hidden size hp health harmed helped resistances vulnerabilities vital "
    "damage defence reach movement main_actions minor_actions reactions special_actions "
    "reserves wear initiative has_played disabled exposed melee ranged burst speed exposure"
)
_OPTION: Final = (
    "legal slot verb item subject "
    "pass attack move defend support hinder interrupt recover hasten "
    "payer variant cost chance damage healing control boost guard risk lethality "
    "travel evades provoked enemies allies dx dy distance health goal height"
)


def _lay_out(blocks: list[tuple[str, int, str]]) -> dict[str, Block]:
    layout: dict[str, Block] = {}
    start = 0
    for name, rows, features in blocks:
        layout[name] = Block(start, rows, tuple(features.split()))
        start += rows * len(layout[name].features)
    return layout


LAYOUT: Final = _lay_out(
    [
        ("fight", 1, f"{_FIGHT} {_OUTLOOK}"),
        ("totals", 2, _TOTALS),
        ("actor", 1, _CREATURE),
        ("allies", ALLY_ROWS, _CREATURE),
        ("enemies", ENEMY_ROWS, _CREATURE),
        ("trigger", 1, _TRIGGER),
        ("options", OPTION_ROWS, f"{_OPTION} {_OUTLOOK}"),
    ]
)
OBSERVATION_SIZE: Final = sum([block.rows * len(block.features) for block in LAYOUT.values()])


def fixed_pairs(catalog: Catalog) -> list[tuple[int, int]]:
    """The verb and the payer of each fixed slot. Pairs that do not fit take positional slots."""
    # By name, so that the table does not follow the order in which a ruleset's modules load.
    verbs = sorted(catalog.verbs, key=lambda verb: verb.rule.id)
    pairs = [(int(verb.index), payer) for verb in verbs for payer in verb.common_payers]
    return pairs[: FIRST_POSITIONAL - FIRST_FIXED]
