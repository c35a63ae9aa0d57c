"""What the generator draws SRD 5.2 encounters from."""

from __future__ import annotations

from copy import deepcopy

from ..content import bundled_definitions
from ..d20.generator import Draft, Encounters, Tier

_CLASSES = ("fighter", "rogue", "cleric", "wizard")
# The monsters by the experience that each is worth. A commoner's is the higher of its two.
_BY_EXPERIENCE = {
    10: "commoner",
    25: "bandit kobold-warrior merfolk-skirmisher",
    50: "goblin-warrior grimlock skeleton sprite steam-mephit zombie",
    100: "worg",
    200: "ghoul hippogriff pirate",
    450: "azer-sentinel berserker black-dragon-wyrmling grick merrow ogre",
    700: "basilisk owlbear wight winter-wolf",
    1100: "tough-boss",
    1800: "air-elemental troll",
    2300: "mage vrock",
    7200: "sphinx-of-lore",
    18000: "adult-red-dragon",
    20000: "adult-red-dragon-in-lair",
}
# By level, the experience that matches one hero: half as much again as a hard encounter allows.
_MATCH = {1: 150, 5: 1650, 11: 6150}
_SETBACKS = ("blinded", "deafened", "exhaustion", "poisoned", "prone", "stunned", "unconscious")
_TRAP_DAMAGE = ("acid", "cold", "fire", "lightning", "piercing", "poison", "thunder")
_KITS = (
    [{"from": "greataxe", "tags": ["cleave", "two_handed"]}],
    [{"from": "maul", "tags": ["topple", "two_handed"]}],
    [{"from": "warhammer", "tags": ["push"]}],
    [{"from": key, "tags": ["finesse", "light", "nick"]} for key in ("scimitar", "dagger")],
)


def _tier(level: int) -> Tier:
    worth = {
        key: 100 * experience // _MATCH[level]
        for experience, keys in _BY_EXPERIENCE.items()
        for key in keys.split()
    }
    heroes = [f"{name}-{level}" for name in _CLASSES]
    return Tier(heroes, {key: share for key, share in worth.items() if 3 <= share <= 400})


def _other_spells(draft: Draft) -> None:
    """Casters prepare from every bundled spell that their slots allow, whatever its class."""
    spells = bundled_definitions("srd52", "spells")
    for hero in draft.party:
        name, _, level = hero["from"].partition("-")
        if name in ("cleric", "wizard"):
            highest = (int(level) + 1) // 2
            castable = [key for key in spells if spells[key].value["level"].value <= highest]
            hero["spells"] = draft.chance.some(castable, 6 + highest)


def _steed(draft: Draft) -> None:
    """For one hero, in the saddle or standing by."""
    hero = draft.party[0]
    taken = [each["at"] for each in draft.party]
    x, y = hero["at"]
    free = [cell for cell in draft.land.camp(0) if cell not in taken]
    stall = min(free, key=lambda cell: max(abs(cell[0] - x), abs(cell[1] - y)))
    key = draft.chance.pick(["hippogriff", "worg"])
    draft.party.append({"from": key, "name": "Steed", "at": stall, "player": False})
    if draft.chance.percent(60):
        hero["rides"] = "Steed"


def _ledge(draft: Draft) -> None:
    """High ground to climb, and to be pushed off."""
    height = draft.chance.between(2, 4)
    draft.document["terrain"].append(draft.land.patch() | {"height": f"{height} cells"})


def _ward(draft: Draft) -> None:
    ward = {"name": "Ward", "modifiers": {"damage_taken": -draft.chance.between(1, 5)}, "rounds": 3}
    draft.chance.pick(draft.party + draft.foes)["opening"] = [ward]


def _other_save(draft: Draft) -> None:
    for trap in draft.document["hazards"]:
        trap["save"] = draft.chance.pick(["str", "con", "int", "wis", "cha"])


def _melee(draft: Draft) -> None:
    """The foes start among the party, in whatever places its camp has left."""
    taken = [each["at"] for each in draft.party]
    free = [cell for cell in draft.land.camp(0) if cell not in taken]
    # Only the first foe may be too wide for such a place.
    for foe, cell in zip(draft.foes[1:], free, strict=False):
        foe["at"] = cell


def _mob(draft: Draft) -> None:
    """Commoners, too crushed to move at first, press on a fighter armed for close work."""
    for hero in draft.party:
        if hero["from"].startswith("fighter"):
            x, y = hero["at"]
            hero["attacks"] = deepcopy(draft.chance.pick(_KITS))
            for number, cell in enumerate([[x + 1, y], [x, y + 1], [x + 1, y + 1]], 1):
                crushed = [{"inflict": "restrained", "rounds": 4}]
                rioter = {"from": "commoner", "name": f"Rioter {number}", "conditions": crushed}
                draft.foes.append(rioter | {"at": cell})


ENCOUNTERS = Encounters(
    [_tier(level) for level in _MATCH],
    setbacks=_SETBACKS,
    trap_save="dexterity",
    trap_damage=_TRAP_DAMAGE,
    features=[
        (25, _other_spells),
        (15, _steed),
        (30, _ledge),
        (10, _ward),
        (50, _other_save),
        (25, _melee),
        (35, _mob),
    ],
)
