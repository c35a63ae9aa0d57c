"""What the generator draws SRD 5.2 encounters from."""

from __future__ import annotations

from copy import deepcopy
from typing import Any

from ...d20.files.generator import Draft, Encounters, Tier
from ...loading.content import bundled_definitions
from ...loading.data.nodes import to_python

_HEROES = {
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
_MONSTERS = {
    "commoner": 19,
    "merfolk-skirmisher": 40,
    "bandit": 42,
    "kobold-warrior": 44,
    "zombie": 58,
    "goblin-warrior": 60,
    "grimlock": 63,
    "sprite": 67,
    "skeleton": 79,
    "worg": 94,
    "steam-mephit": 94,
    "ghoul": 120,
    "hippogriff": 140,
    "pirate": 165,
    "ogre": 225,
    "basilisk": 230,
    "berserker": 235,
    "grick": 245,
    "merrow": 290,
    "black-dragon-wyrmling": 315,
    "azer-sentinel": 325,
    "owlbear": 330,
    "wight": 360,
    "winter-wolf": 405,
    "tough-boss": 510,
    "air-elemental": 740,
    "troll": 870,
    "vrock": 1070,
    "mage": 1310,
    "sphinx-of-lore": 3210,
    "adult-red-dragon": 5200,
    "adult-red-dragon-in-lair": 5600,
}
_SETBACKS = ("blinded", "deafened", "exhaustion", "poisoned", "prone", "stunned", "unconscious")
_TRAP_DAMAGE = ("acid", "cold", "fire", "lightning", "piercing", "poison", "thunder")
_KITS = (
    [{"from": "greataxe", "tags": ["cleave"]}],
    [{"from": "maul", "tags": ["topple"]}],
    [{"from": "warhammer", "tags": ["push"]}],
    [{"from": key, "tags": ["nick"]} for key in ("scimitar", "dagger")],
)


def _tier(level: int) -> Tier:
    heroes = [key for key in _HEROES if key.endswith(f"-{level}")]
    party = sum(_HEROES[key] for key in heroes)
    return Tier(heroes, [key for key, worth in _MONSTERS.items() if worth >= party // 25])


def _odd_powers(draft: Draft) -> None:
    """What imported monsters can do and no bundled one does, once each."""
    lasting = ("weakened", "rattled", "no_teleport", "approaching", "dominated")
    effects: list[Any] = [{"special": each, "until": "target_ends"} for each in lasting]
    effects += [
        {"special": each, "if": {"target_hp_at_most": 12}} for each in ("slay", "drop_to_zero")
    ]
    effects += [{"special": each, "distance": "15 ft"} for each in ("leap", "charge")]
    effects += [
        [{"damage": "1d6 necrotic"}, {"special": "feed"}],
        {"special": "swallowed", "dc": 25, "tags": {"retches_at": 1}},
        {"special": "break_spell"},
    ]
    odd = {"uses": 1, "range": "30 ft", "target": "enemy"}
    powers = [
        odd | {"name": name, "effects": {"save": "wis", "dc": 13, "tags": ["inures"], "failure": e}}
        for name, e in zip(("Hex", "Jinx"), draft.chance.some(effects, 2), strict=True)
    ]
    bite = {"name": "Fangs", "to_hit": 3, "damage": "1d4 piercing", "tags": ["advantage_if_hurt"]}
    foe = draft.chance.pick(draft.foes)
    own = to_python(bundled_definitions("srd52", "creatures")[foe["from"]])
    if "attacks" in own and not {"powers", "attacks"} & set(foe) and "powers" not in own:
        foe |= {"powers": powers, "attacks": [*own["attacks"], bite]}


def _other_spells(draft: Draft) -> None:
    """Casters prepare from every bundled spell that their slots allow, whatever its class."""
    spells = bundled_definitions("srd52", "spells")
    for hero in draft.party:
        name, _, level = hero["from"].partition("-")
        if name in ("cleric", "wizard"):
            highest = (int(level) + 1) // 2
            levels = {key: spell.value.get("level") for key, spell in spells.items()}
            castable = [key for key, level in levels.items() if level and level.value <= highest]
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


def _one_hero_rests(draft: Draft) -> None:
    rests: list[dict[str, Any]] = [{"short_rest": "1d8"}, {"long_rest": True}]
    draft.chance.pick(draft.party).update(draft.chance.pick(rests))


def _one_hero_is_down(draft: Draft) -> None:
    """It fell in an earlier fight, and may have come round since."""
    states: list[dict[str, Any]] = [
        {"current_hp": 0, "stable": True, "hours_waited": draft.chance.between(1, 4)},
        {"current_hp": 1, "knocked_out": True, "hours_waited": draft.chance.between(0, 1)},
    ]
    heroes = [hero for hero in draft.party if "player" not in hero]
    if len(heroes) > 3 and not draft.document["objectives"]:
        heroes[-1].update(draft.chance.pick(states))


def _fighters_take_axes(draft: Draft) -> None:
    for hero in draft.party:
        if hero.get("from", "").startswith("fighter"):
            hero["attacks"] = [{"from": "greataxe", "tags": ["cleave"]}, "javelin"]


def _mythic_foe(draft: Draft) -> None:
    foe = draft.foes[0]
    own = to_python(bundled_definitions("srd52", "creatures")[foe["from"]])
    if "hp" in own and "traits" not in own:
        foe["traits"] = {"mythic": own["hp"] // 2}


ENCOUNTERS = Encounters(
    [_tier(level) for level in (1, 5, 11)],
    worth=_HEROES | _MONSTERS,
    surprise=104,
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
        (6, _odd_powers),
        (10, _one_hero_rests),
        (25, _fighters_take_axes),
        (12, _one_hero_is_down),
        (10, _mythic_foe),
    ],
)
