"""The words that Cardenveil's files use, in English and in French."""

from __future__ import annotations

import re
from typing import Any

from ...kernel.state.catalog import Catalog, EffectKind, Rule
from ...language import Message
from ...loading.data.names import Names, fold, spellings
from ...loading.data.values import tidy
from ...loading.errors import BadValue, shown
from ..attacks.armoury import WEAPONS
from ..attacks.damage_types import DAMAGE_TYPES, is_elemental
from ..attacks.weapons import PROPERTIES, UNARMED, Property
from ..book import ACTION, BONUS, REACTION
from ..cards import ability_data as data
from ..characters.stats import SKILLS, STATS, SUITS
from ..conditions.kinds import DOWNED, IN_FILES, lasting

# Other names that the book, or English-speaking tables, give the same things.
_ALSO = {
    "scimitar": "cimeterre",
    "greatsword": "grande épée",
    "katana": "sabre long",
    "great_sabre": "great saber",
    "crossbow": "arbalète légère, arbalète classique, light crossbow",
    "staff": "bâton magique, magic staff",
    "fist_weapons": "fist weapon, armes de poing",
    "ice": "cold, froid",
    "toxic": "poison, acide",
    "survival": "nature",
    "spades": "spade, piques, ♠, ♤",
    "hearts": "heart, cœurs, ♥, ♡",
    "diamonds": "diamond, carreaux, ♦, ♢",
    "clubs": "club, trèfles, ♣, ♧",
    "harmonisation": "harmonization",
    "alteration": "altéretation",
    "targeting": "cibelage",
}


def _names(rule: Rule, also: str = "") -> list[str]:
    also = also or _ALSO.get(rule.id, "")
    return [*spellings(rule), *(also.split(", ") if also else ())]


def _numbered(what: str, rules: list[Rule]) -> Names[int]:
    return Names(what, [(index, _names(rule)) for index, rule in enumerate(rules)])


STAT = _numbered(Message("characteristic"), STATS)
SUIT = _numbered(Message("suit"), SUITS)
DAMAGE_TYPE = _numbered(Message("damage type"), DAMAGE_TYPES)
ELEMENT = Names(
    "element", [(at, _names(rule)) for at, rule in enumerate(DAMAGE_TYPES) if is_elemental(at)]
)
SKILL = Names("skill", [(skill, _names(skill.rule)) for skill in SKILLS])
PROPERTY = Names[Property | None](
    Message("weapon property"), [(p, _names(p.rule, p.also)) for p in PROPERTIES]
)
PROPERTY.add(None, "improvised", "Improvisée")  # the book lists it, and gives it no effect [15]
WEAPON_NAMES = [(weapon, _names(weapon.rule)) for weapon in [*WEAPONS.values(), UNARMED]]
WEAPON = Names("weapon", WEAPON_NAMES)
SHAPE = Names("area", [(shape, _names(shape.rule)) for shape in data.SHAPES])
SHAPE.add(data.SHORT_CONE, "cone")
COMBINATION = Names("combination", [(each, _names(each.rule)) for each in data.COMBINATIONS])
PAYER = Names.of(
    "resource", {"action": ACTION, "bonus_action, action bonus": BONUS, "reaction": REACTION}
)
USE = Names.of(
    "use",
    {
        "action": data.AS_ACTION,
        "bonus_action, action bonus, bonus": data.AS_BONUS_ACTION,
        "free_action, action gratuite, free": data.AS_FREE_ACTION,
        "consumable, consommable": data.AS_CONSUMABLE,
        "reaction": data.AS_REACTION,
        "legendary_action, action légendaire, legendary": data.AS_LEGENDARY_ACTION,
        "legendary_reaction, réaction légendaire": data.AS_LEGENDARY_REACTION,
        "automatic, automatique": data.AS_AUTOMATIC,
        "lair_action, action d'antre, lair": data.AS_LAIR_ACTION,
        "scripted_action, action scriptée, scripted, script": data.AS_SCRIPT,
    },
)
TRIGGER = Names.of(
    "trigger",
    {
        "attacked, attaqué": data.WHEN_ATTACKED,
        "ally_attacked, allié attaqué": data.WHEN_ALLY_ATTACKED,
        "enemy_casts, capacité ennemie": data.WHEN_ENEMY_CASTS,
        "enemy_acts, ennemi agit": data.WHEN_ENEMY_ACTS,
        "damaged, blessé": data.WHEN_DAMAGED,
        "enemy_leaves, ennemi s'éloigne": data.WHEN_ENEMY_LEAVES,
        "ally_falls, allié tombe": data.WHEN_ALLY_FALLS,
        "slain, tué": data.WHEN_SLAIN,
        "hit, touché": data.WHEN_HIT,
        "missed, raté": data.WHEN_MISSED,
        "hitting, en touchant": data.WHEN_HITTING,
        "missing, en ratant": data.WHEN_MISSING,
        "felling, en abattant": data.WHEN_FELLING,
        "turn_start, début du tour": data.AT_TURN_START,
        "turn_end, fin du tour": data.AT_TURN_END,
        "reacted, après une réaction": data.WHEN_REACTED,
        "rolling, en lançant": data.WHEN_ROLLING,
        "ally_rolls, allié lance": data.WHEN_ALLY_ROLLS,
        "enemy_rolls, ennemi lance": data.WHEN_ENEMY_ROLLS,
    },
)
NPC_REACTIONS = (
    "support",
    "bastion",
    "harmonisation",
    "alteration",
    "targeting",
    "dissuasion",
    "coordination",
    "counter_thrust",
)
_RANK = Names.of(
    "rank",
    {f"{rank}": rank for rank in range(1, 14)}
    | {"ace, a, as": 1, "jack, j, valet, v": 11, "queen, q, dame, d": 12, "king, k, roi, r": 13},
)
_SUITED = re.compile(r"(\d+|\w+)(?: of | de | ?)(\D+)", re.IGNORECASE)


def conditions(catalog: Catalog) -> Names[EffectKind]:
    """What an ability can inflict or cure, those of plug-ins included."""
    spelled = [
        (kind, _names(kind.rule, lasting(kind).also)) for kind in catalog.effect_kinds.values()
    ]
    names = Names("condition", [(kind, words) for kind, words in spelled if _is_inflicted(kind)])
    names.barred = {fold(word) for _, words in spelled for word in words}
    return names


def states(catalog: Catalog) -> Names[EffectKind]:
    """What an `if` can ask about."""
    kinds = catalog.effect_kinds.values()
    return Names("condition", [(kind, _names(kind.rule, lasting(kind).also)) for kind in kinds])


def _is_inflicted(kind: EffectKind) -> bool:
    return (kind.rule.kind == "condition" and kind is not DOWNED) or bool(
        lasting(kind).quirks & IN_FILES
    )


def npc_reactions(catalog: Catalog) -> Names[str]:
    return Names("reaction", [(id, _names(catalog.rules[id])) for id in NPC_REACTIONS])


def suited(value: Any, example: str) -> tuple[str, int]:
    """What comes before a suit, and the suit."""
    match = _SUITED.fullmatch(tidy(value).replace("\ufe0f", ""))
    if match is None:
        template = "expected a value and a suit, such as {example}, not {value}"
        raise BadValue(template, example=example, value=shown(value))
    return match[1], SUIT.find(match[2])


def card(value: Any) -> int:
    rank, suit = suited(value, "`7 of hearts`")
    return suit * 13 + _RANK.find(rank) - 1
