"""What may set one generated SRD 5.2 encounter apart."""

from __future__ import annotations

from copy import deepcopy
from typing import Any

from ....d20.files.generator import Draft, change_light
from ....loading.content import bundled_definitions
from ....loading.data.nodes import to_python

_KITS = (
    [{"from": "greataxe", "tags": ["cleave"]}],
    [{"from": "maul", "tags": ["topple"]}],
    [{"from": "warhammer", "tags": ["push"]}],
    [{"from": key, "tags": ["nick"]} for key in ("scimitar", "dagger")],
)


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


def _ceiling(draft: Draft) -> None:
    """Above the highest hill, with room for the largest creature."""
    draft.document["ceiling"] = f"{draft.chance.between(10, 14)} cells"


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


def _is_fighter(hero: dict[str, Any]) -> bool:
    return bool(hero["name"].startswith("Fighter")) and "items" not in hero


def _mob(draft: Draft) -> None:
    """Commoners, too crushed to move at first, press on a fighter armed for close work."""
    for hero in draft.party:
        if _is_fighter(hero):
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
        if _is_fighter(hero):
            hero["attacks"] = [{"from": "greataxe", "tags": ["cleave"]}, "javelin"]


def _mythic_foe(draft: Draft) -> None:
    foe = draft.foes[0]
    own = to_python(bundled_definitions("srd52", "creatures")[foe["from"]])
    if "hp" in own and isinstance(own.get("traits", {}), dict):
        foe["traits"] = own.get("traits", {}) | {"mythic": max(1, own["hp"] // 2)}


TWISTS = [
    (25, change_light),
    (15, _ceiling),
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
]
