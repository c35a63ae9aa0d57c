"""The tables from which encounters are generated."""

from __future__ import annotations

from ..d20.generator import Draft, Encounters, Tier

_HEROES = ["warrior", "barbarian", "ranger", "rogue", "priest", "mage"]
_MONSTERS = {
    "goblin": 35,
    "wolf": 45,
    "brigand": 50,
    "skeleton": 55,
    "zealot": 50,
    "ember_sprite": 45,
    "brigand_chief": 110,
    "wraith": 130,
    "ogre": 280,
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
    [Tier(_HEROES, _MONSTERS)],
    setbacks=["prone"],
    trap_save="dex",
    trap_damage=["piercing", "elemental", "nonlethal"],
    grounds=[{"difficult": True}],
    features=[(20, _sheathe), (40, _open_exit), (8, _break_through)],
)
