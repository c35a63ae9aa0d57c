"""The tables from which encounters are generated."""

from __future__ import annotations

from ...d20.files.generator import Draft, Encounters, Tier

_HEROES = {"warrior": 100, "barbarian": 120, "ranger": 105, "rogue": 115, "priest": 74, "mage": 130}
_MONSTERS = {
    "goblin": 47,
    "wolf": 45,
    "brigand": 49,
    "skeleton": 46,
    "zealot": 41,
    "ember_sprite": 61,
    "brigand_chief": 91,
    "wraith": 125,
    "ogre": 205,
}


def _sheathe(draft: Draft) -> None:
    for hero in draft.party:
        hero["held"] = []


def _open_exit(draft: Draft) -> None:
    draft.land.open_exit()


def _break_through(draft: Draft) -> None:
    """The party also wins by getting anyone to the far edge."""
    edge, bottom = draft.land.width - 1, draft.land.height - 1
    draft.document["objectives"].append({"reach": {"from": [edge, 0], "to": [edge, bottom]}})


ENCOUNTERS = Encounters(
    [Tier([*_HEROES], [*_MONSTERS])],
    worth=_HEROES | _MONSTERS,
    surprise=127,
    steepness=5,
    setbacks=["prone"],
    trap_save="dex",
    trap_damage=["piercing", "elemental", "nonlethal"],
    grounds=[{"difficult": True}],
    features=[(20, _sheathe), (40, _open_exit), (8, _break_through)],
)
