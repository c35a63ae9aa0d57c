"""The tables that SRD 3.5's random encounters are drawn from."""

from __future__ import annotations

from typing import Any

from ...d20.files.generator import Draft, Encounters, Tier, change_light

_HEROES = {
    "fighter": 145,
    "barbarian": 105,
    "rogue": 59,
    "monk": 55,
    "cleric": 72,
    "grave_priest": 63,
    "wizard": 115,
    "veteran": 150,
    "duellist": 105,
    "archer": 110,
    "sorcerer": 80,
}
_LIVING = {
    "goblin": 17,
    "orc": 23,
    "gnoll": 32,
    "worg": 49,
    "ogre": 69,
    "owlbear": 105,
    "winter_wolf": 125,
    "troll": 180,
    "ogre_mage": 240,
    "archmage": 365,
}
_BEASTS = {
    "weasel": 8,
    "viper": 30,
    "wolverine": 42,
    "cave_spider": 45,
    "boar": 48,
    "thoqqua": 52,
    "crow_swarm": 55,
    "earth_elemental": 70,
    "squall": 60,
    "hydra": 200,
    "lion": 80,
    "minotaur": 105,
    "giant_constrictor": 150,
    "basilisk": 150,
    "night_hawk": 160,
    "elephant": 260,
    "hill_giant": 270,
    "remorhaz": 270,
}
_UNDEAD = {"zombie": 21, "ghoul": 30, "wight": 55, "ghast": 79, "wraith": 140}
_BANDS = [_LIVING, _LIVING | _UNDEAD, _UNDEAD, _BEASTS, _BEASTS | _LIVING] * 2
# These are worth a whole party, and would seldom be drawn among the others.
_BANDS += [{key: _BEASTS[key]} for key in ("elephant", "remorhaz", "hill_giant", "hydra")]
_BANDS += [{"troll": _LIVING["troll"], "minotaur": _BEASTS["minotaur"]}]


def _start_close(draft: Draft) -> None:
    """The party starts a few steps from its foes, in the free column before their camp."""
    column = draft.land.width - 5
    for row, hero in enumerate(draft.party, draft.chance.between(0, 4)):
        hero["at"] = [column, row]


def _cave_in(draft: Draft) -> None:
    """It deafens the party. A ward takes the rocks that fall on one hero, but not their shock."""
    for hero in draft.party:
        hero["conditions"] = ["deafened"]
    if len(draft.party) > 3 and not draft.document["objectives"]:
        rocks = {"name": "Rockfall", "damage": "50 bludgeoning"}
        draft.party[-1] |= {"temporary_hp": 50, "opening": [rocks]}


def _bucklers(draft: Draft) -> None:
    for hero in draft.party:
        if hero["from"] == "barbarian":
            hero |= {"ac": 17, "traits": {"base_attack": 5, "buckler": 1}}


def _gas(draft: Draft) -> None:
    """One of the foes breathes a gas, in place of its own powers."""
    condition = draft.chance.pick(["dazed", "nauseated", "panicked", "petrified", "slowed"])
    save = {"save": "fortitude", "dc": 13, "tags": ["inures"]}
    breath = {"name": "Breath", "area": "cone 30 ft", "tags": ["supernatural", {"wait": "1d4"}]}
    effects = [{"damage": "2d6 acid"}, save | {"failure": {"inflict": condition, "rounds": 1}}]
    draft.foes[0]["powers"] = [breath | {"effects": effects}]


def _venom(draft: Draft) -> None:
    """One hero has been bitten already, badly enough to be left without Strength at times."""
    bite = {"special": "poison", "dc": 15, "effects": {"ability_damage": "4d6 str"}}
    if len(draft.party) > 3 and not draft.document["objectives"]:
        draft.party[0].setdefault("opening", [bite])


def _answer_in_kind(draft: Draft) -> None:
    """What some monsters' rules need of the party, or of the ground."""
    foes, hero = {each["from"] for each in draft.foes}, draft.party[0]
    rock = {"name": "Rock", "to_hit": 12, "damage": "2d6 bludgeoning", "range": "60 ft"}
    brand = {
        "name": "Torch",
        "to_hit": 15,
        "damage": "2d6 fire",
        "reach": "30 ft",
        "tags": ["light"],
    }
    axe = {"name": "Battleaxe", "to_hit": 30, "damage": "1d8+7 slashing", "reach": "30 ft"}
    if "hill_giant" in foes:
        hero |= {"attacks": [rock | {"tags": ["thrown", {"rock": 15}]}], "multiattack": 1}
    elif "hydra" in foes:
        for each in draft.party:
            each |= {"attacks": [axe, brand], "multiattack": ["battleaxe", "torch"]}
            each.setdefault("temporary_hp", 40)
    elif "remorhaz" in foes:  # they outlast its furnace, and may climb out
        for each in draft.party:
            each |= {"immunities": ["fire"], "temporary_hp": 100}
    elif "squall" in foes:
        hero |= {"fly": "30 ft", "altitude": "5 ft"}
    if "earth_elemental" in foes:
        corner = [draft.land.width - 1, draft.land.height - 1]
        draft.document["terrain"].append({"from": [0, 0], "to": corner, "rock": True})


def _rabble(draft: Draft) -> None:
    """Foes that one blow fells, and a hero who can sweep through them."""
    if len(draft.foes) > 2:
        chain = {"name": "Chain", "to_hit": 18, "damage": "2d4+12 piercing", "reach": "30 ft"}
        traits = {"base_attack": 6, "great_cleave": True}
        draft.party[0] |= {"attacks": [chain], "multiattack": 2, "traits": traits}
        for foe in draft.foes:
            foe["current_hp"] = 1


def _oddity(draft: Draft) -> None:
    """One foe has the gift of a monster that is not bundled, in place of its own traits."""
    foe = draft.foes[-1]
    grade = draft.chance.pick(["average", "poor", "clumsy"])
    wings = {"fly": "50 ft", "altitude": "5 ft", "traits": [f"{grade}_manoeuvrability"]}
    tiring = {"special": draft.chance.pick(["fatigue", "exhaustion"])}
    roar = {"name": "Roar", "area": "emanation 30 ft", "save": "will", "dc": 15, "effects": tiring}
    arm = {"name": "Tentacle", "to_hit": 12, "damage": "1d3 bludgeoning", "natural": True}
    arm["on_hit"] = {"special": "improved_grab", "tags": ["any_size"]}
    gifts: list[dict[str, Any]] = [
        wings,
        wings,
        {"powers": [roar | {"tags": ["supernatural"]}]},
        {"traits": ["sprint"], "speed": "10 ft"},
        {"traits": {"throttle": True, "grapple": 20}, "attacks": [arm], "multiattack": 2},
        {"traits": ["shadow_blend"]},
        {"traits": {"burnt_by_sunlight": 1}, "modifiers": {"sunlight": "10 ft"}},
        {"opening": [{"inflict": "wounded"}]},
    ]
    if foe["from"] in _LIVING:
        foe |= draft.chance.pick(gifts)


ENCOUNTERS = Encounters(
    [Tier([*_HEROES], [*monsters]) for monsters in _BANDS],
    worth=_HEROES | _LIVING | _BEASTS | _UNDEAD,
    surprise=120,
    setbacks=["prone", "shaken", "blinded", "deafened", "silenced", "stunned", "entangled"],
    trap_save="reflex",
    trap_damage=["piercing", "fire", "acid", "electricity"],
    features=[
        (40, _start_close),
        (5, _cave_in),
        (20, _bucklers),
        (10, _gas),
        (5, _venom),
        (75, _answer_in_kind),
        (15, change_light),
        (4, _rabble),
        (30, _oddity),
    ],
)
