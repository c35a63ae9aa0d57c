"""Small scenarios for the tests of the file formats."""

from pathlib import Path

import pytest

from estoc.rules import InputError, load_scenario

FIXTURES = Path(__file__).parent.parent / "rules" / "files" / "fixtures"
ROOM = "\n".join(["#" * 12, *["#" + "." * 10 + "#"] * 5, "#" * 12])


def document(hero=None, foe=None, **keys):
    """A hero and a foe in a room of 12 by 7, walls included."""
    return {
        "map": ROOM,
        "sides": {
            "party": [{"name": "Hero", "at": [1, 1]} | (hero or {})],
            "foes": [{"name": "Foe", "at": [8, 3]} | (foe or {})],
        },
    } | keys


def hero_with(**keys):
    return load_scenario(document(hero=keys)).creatures[0]


def foe_with(**keys):
    return load_scenario(document(foe=keys)).creatures[1]


def refusal(source, **options):
    with pytest.raises(InputError) as caught:
        load_scenario(source, **options)
    assert "\n" not in str(caught.value)
    return str(caught.value)


def written(folder, text, name="fight.yaml"):
    path = folder / name
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def play_on(battle, decisions):
    """A fixed way of choosing that does more than pass."""
    for _ in range(decisions):
        if battle.decision is not None:
            battle.choose((battle.decisions * 7 + 1) % len(battle.decision.options))
    return battle
