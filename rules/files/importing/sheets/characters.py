"""A character from its sheet. A value that is filled in beats its formula."""

from __future__ import annotations

from functools import partial

from ....cardenveil.stats import FORCE, STATS
from ....cardenveil.weapons import Weapon
from ...cardenveil.equipment import STRENGTH_FOR_ARMOUR
from ...cardenveil.schema import MAX_PLAYER_SCORE
from ...cardenveil.vocabulary import SKILL
from ...definitions import MAX_DEFINITIONS
from ...names import fold
from ..documents import Document
from ..formats import Format
from ..results import Creature, Data, Gap, Imported
from .arms import add_weapons, parade_without_deflection
from .capacities import add_capacity, modifier_of
from .extras import add_extras
from .fields import Fields

SCHEMA_VERSION = 1

# Each piece of armour, and its own attribute, as the sheet and as a scenario name them.
_PIECES = {
    "plastron": ("breastplate", "armure", "armour"),
    "casque": ("helmet", "volonte", "will"),
    "bottes": ("boots", "vitesse", "speed"),
    "gantelets": ("gauntlets", "initiative", "initiative"),
}


def _sheets(document: Document) -> list[object]:
    return document.data if isinstance(document.data, list) else [document.data]


def _is_sheet(data: object) -> bool:
    sheet = Fields(data)
    is_named = fold(sheet.text("templateId")).startswith("cardenveil")
    return is_named or (sheet.has("identity") and sheet.part("stats").has("esprit"))


def _read(document: Document, ruleset: str) -> Imported:
    imported = Imported()
    if len(_sheets(document)) > MAX_DEFINITIONS:
        raise document.error(f"the file is over the limit of {MAX_DEFINITIONS:,} sheets")
    for sheet in map(Fields, _sheets(document)):
        name = sheet.part("identity").text("nom") or sheet.text("id") or "Personnage"
        imported.attempt(name, partial(_character, name, sheet))
    return imported


def _character(name: str, sheet: Fields) -> Creature:
    if (version := sheet.number("schemaVersion") or 1) > SCHEMA_VERSION:
        raise ValueError(f"the sheet is in version {version}; Estoc reads {SCHEMA_VERSION}")
    if not sheet.part("stats").keys:
        raise ValueError("the sheet has no `stats`")
    creature = Creature({"name": name})
    scores = _scores(creature, sheet.part("stats"))
    _add_skills(creature, sheet.part("skills"), scores)
    weapons = add_weapons(creature, sheet, scores)
    _add_gear(creature, sheet.part("equipment"), scores)
    _add_derived(creature, sheet.part("derived"), scores)
    _add_defence(creature, sheet.part("defense"), weapons, scores)
    add_extras(creature, sheet)
    dc = _number(creature, sheet.part("derived"), "seuilSauvegarde")
    for row in sheet.rows("capacities"):
        add_capacity(
            creature, row, scores, dc, sheet.part("abilityControls").part("colorReductions")
        )
    return creature


def _number(creature: Creature, fields: Fields, key: str) -> int | None:
    """A field that is not a number costs only itself."""
    try:
        return fields.number(key)
    except ValueError:
        creature.gaps.append(Gap(key, fields.text(key), "it is not a number, so it is derived"))
        return None


def _scores(creature: Creature, stats: Fields) -> list[int]:
    scores = []
    for stat in STATS:
        score = stats.number(stat.french)
        if score is None:
            creature.warnings.append(f"{stat.french} is blank, and taken as 10")
        scores.append(10 if score is None else score)
    creature.data["stats"] = {stat.id: score for stat, score in zip(STATS, scores, strict=True)}
    if max(scores) > MAX_PLAYER_SCORE:
        creature.data |= {"npc": True, "bonus_action": True}
        creature.warnings.append(f"an NPC, since a player's scores stop at {MAX_PLAYER_SCORE}")
    return scores


def _add_skills(creature: Creature, skills: Fields, scores: list[int]) -> None:
    trained = []
    for key in sorted(skills.keys):
        skill = skills.part(key)
        is_trained, bonus = skill.is_set("trained") or skills.is_set(key), skill.text("bonus")
        if key not in SKILL:
            creature.gaps += [Gap(key, skill.summary() or "trained")] if is_trained else []
            continue
        trained += [SKILL.find(key).rule.id] if is_trained else []
        if bonus.lstrip("+") not in ("", "0", str(modifier_of(scores, trained)(key))):
            creature.gaps.append(Gap(SKILL.find(key).rule.french, f"bonus: {bonus}", "its bonus"))
    if trained:
        creature.data["skills"] = trained


def _add_gear(creature: Creature, equipment: Fields, scores: list[int]) -> None:
    gear: Data = {}
    for slot in equipment.keys:
        piece = equipment.part(slot)
        if not piece.summary():
            continue
        name = piece.text("nom") or slot
        if fold(slot) not in _PIECES:
            creature.gaps.append(Gap(name, piece.summary()))
            continue
        key, written, attribute = _PIECES[fold(slot)]
        values = {"deflection": "deflexion", attribute: written}
        gear[key] = {ours: _number(creature, piece, its) or 0 for ours, its in values.items()}
        if gear[key].get("armour") and scores[FORCE] < STRENGTH_FOR_ARMOUR:
            gear[key]["armour"] = 0
            creature.gaps.append(Gap(name, piece.summary(), "its armour, which needs Force 10"))
        if min(gear[key].values()) < 0:
            gear[key] = {ours: max(0, value) for ours, value in gear[key].items()}
            creature.gaps.append(Gap(name, piece.summary(), "its penalty"))
        if piece.text("enchantement"):
            creature.gaps.append(Gap(name, piece.text("enchantement"), "its enchantment"))
        if piece.text("description"):
            creature.gaps.append(
                Gap(name, piece.text("description"), "whatever its description adds")
            )
    if gear:
        creature.data["gear"] = gear


def _add_derived(creature: Creature, derived: Fields, scores: list[int]) -> None:
    """A new sheet holds 0 in these fields, which then means blank."""
    data, number = creature.data, partial(_number, creature, derived)
    gear = data.get("gear", {})
    hp, bonus = number("pvMax"), number("bonusPv") or 0
    if hp and bonus:
        creature.warnings.append(f"its {hp} PV include the bonus of {bonus}")
    full = hp or 60 + 5 * scores[FORCE] + bonus
    if hp or bonus:
        data["hp"] = full
    if (current := number("pvActuels")) and 0 < current < full:
        data["current_hp"] = current
    elif current and current != full:
        creature.warnings.append(f"it starts with its full {full} PV, not with {current}")
    # The sheet's totals count boots and gauntlets, which the engine adds by itself.
    speed, initiative = number("mouvement"), number("initiative")
    if speed:
        data["speed"] = max(0, speed - gear.get("boots", {}).get("speed", 0))
    if initiative or (initiative == 0 and speed != 0):
        data["initiative_bonus"] = initiative - gear.get("gauntlets", {}).get("initiative", 0)
    if (threshold := number("seuilMiss")) is not None:
        data["miss_threshold"] = threshold
    if fatigue := number("fatigue"):
        data["fatigue"] = fatigue


def _add_defence(
    creature: Creature, defence: Fields, weapons: list[Weapon], scores: list[int]
) -> None:
    """Déflexion counts only in a Parade, so it is what makes the Parade the one on the sheet."""
    data, number = creature.data, partial(_number, creature, defence)
    if (armour := number("armure")) is not None:
        data["armour"] = armour
    deflection, parade = number("deflexion"), number("parade")
    guard, bonus = number("gardeBonus"), number("bonus")
    rest = parade_without_deflection(weapons, scores)
    if parade and rest is not None and parade >= rest:
        deflection = parade - rest
    elif parade:
        creature.gaps.append(Gap("Parade", str(parade), "its weapons cannot give this value"))
    elif guard or bonus:
        creature.gaps.append(Gap("Parade", defence.summary(), "its bonuses: it is derived"))
    if deflection is not None:
        data["deflection"] = deflection


FORMAT = Format(
    "rpsheet",
    "a Cardenveil sheet",
    ("cardenveil",),
    lambda document: any(map(_is_sheet, _sheets(document)[:10])),
    _read,
)
