"""The tables that SRD 3.5's random encounters are drawn from."""

from __future__ import annotations

from ..d20.generator import Draft, Encounters, Tier

_HEROES = ["fighter", "barbarian", "rogue", "monk", "cleric", "grave_priest", "wizard"]
_LIVING = {
    "goblin": 12,
    "orc": 18,
    "gnoll": 22,
    "worg": 45,
    "ogre": 70,
    "owlbear": 110,
    "winter_wolf": 130,
    "troll": 160,
    "ogre_mage": 220,
    "archmage": 400,
}
_UNDEAD = {"zombie": 20, "ghoul": 35, "ghast": 90}


def _start_close(draft: Draft) -> None:
    """The party starts a few steps from its foes, in the free column before their camp."""
    column = draft.land.width - 5
    for row, hero in enumerate(draft.party, draft.chance.between(0, 4)):
        hero["at"] = [column, row]


def _deafen(draft: Draft) -> None:
    for hero in draft.party:
        hero["conditions"] = ["deafened"]


ENCOUNTERS = Encounters(
    [Tier(_HEROES, _LIVING), Tier(_HEROES, _LIVING | _UNDEAD), Tier(_HEROES, _UNDEAD)],
    setbacks=["prone", "shaken", "blinded", "deafened", "silenced", "stunned"],
    trap_save="reflex",
    trap_damage=["piercing", "fire", "acid", "electricity"],
    features=[(40, _start_close), (5, _deafen)],
)
