"""Who can meet whom, and what each is worth in a fight."""

from __future__ import annotations

from functools import cache

from ....d20.files.generator import Encounters, Tier
from ....d20.files.vocabulary import SIZE
from ....d20.sheet import FOOTPRINTS
from ....loading.library import creature_facts
from ..characters.tables import CLASS, MAX_LEVEL
from .recruits import recruit
from .twists import TWISTS

_SHEETS = {
    "rogue-1": 93,
    "cleric-1": 94,
    "wizard-1": 110,
    "fighter-1": 120,
    "rogue-5": 410,
    "cleric-5": 425,
    "wizard-5": 560,
    "fighter-5": 605,
    "rogue-11": 1155,
    "wizard-11": 1180,
    "cleric-11": 1265,
    "fighter-11": 1590,
}
# A built character is worth its level's figure, times its class's percentage.
_BY_LEVEL = (
    *(120, 190, 290, 370, 600, 720, 850, 980, 1150, 1290),
    *(1550, 1690, 1900, 2040, 2250, 2400, 2800, 2950, 3250, 3500),
)
_BY_CLASS = dict.fromkeys(CLASS.listed(), 100)
_BY_RATING = {"0": 19, "1/8": 42, "1/4": 65, "1/2": 94} | {
    str(rating): worth
    for rating, worth in enumerate(
        (
            *(150, 270, 370, 510, 800, 1000, 1250, 1500, 1850, 2200),
            *(2600, 2900, 3400, 3800, 4200, 4700, 5200, 5800, 6400, 7000),
            *(8000, 9000, 10000, 11000, 12000, 13000, 14000, 15000, 16000, 17000),
        ),
        1,
    )
}
_LEVELS = (*range(1, MAX_LEVEL + 1), 1, 2, 3, 3, 4, 5, 5, 6, 7, 8)  # most tables play low
_SETBACKS = ("blinded", "deafened", "exhaustion", "poisoned", "prone", "stunned", "unconscious")
_TRAP_DAMAGE = ("acid", "cold", "fire", "lightning", "piercing", "poison", "thunder")


@cache
def encounters() -> Encounters:
    facts = creature_facts("srd52")
    monsters = {key: _BY_RATING[own["cr"]] for key, own in facts.items() if "cr" in own}
    heroes = _SHEETS | {
        f"{kind} {level}": worth * percent // 100
        for kind, percent in _BY_CLASS.items()
        for level, worth in enumerate(_BY_LEVEL, 1)
    }
    parties = [[key for key in heroes if key.endswith(f" {level}")] for level in _LEVELS]
    parties += [[key for key in _SHEETS if key.endswith(f"-{level}")] for level in (1, 5, 11)]
    return Encounters(
        [
            Tier(party, [key for key in monsters if monsters[key] >= heroes[party[0]] // 8])
            for party in parties
        ],
        worth=heroes | monsters,
        surprise=104,
        setbacks=_SETBACKS,
        trap_save="dexterity",
        trap_damage=_TRAP_DAMAGE,
        features=TWISTS,
        recruit=recruit,
        widths={
            key: FOOTPRINTS[SIZE.find(own.get("size", "medium"))] for key, own in facts.items()
        },
    )
