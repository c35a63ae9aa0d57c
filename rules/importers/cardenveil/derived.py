"""A sheet's gear and combat figures. A value that is filled in beats its formula."""

import re

from ...cardenveil.attacks.properties import BULWARK, GUARD
from ...cardenveil.attacks.weapons import RANGED, VERSATILE, Weapon, go_together
from ...cardenveil.characters.stats import AGILITY, FORCE, SPIRIT
from ...cardenveil.files.equipment import STRENGTH_FOR_ARMOUR
from ...language import Message
from ...loading.data.names import fold, unaccented
from ..results import Creature, Data, Gap
from .fields import Fields
from .scores import Scores

# Each piece of armour, and its own attribute, as the sheet and as a scenario name them.
_PIECES = {
    "plastron": ("breastplate", "armure", "armour"),
    "casque": ("helmet", "volonte", "will"),
    "bottes": ("boots", "vitesse", "speed"),
    "gantelets": ("gauntlets", "initiative", "initiative"),
}
_MOST_HP = 10_000
_MOST_SPEED = 20
_NEW_SHEET_HP = 110
_FATIGUE = {"-1": 1, "-2": 2, "-4": 3, "-6": 4} | {str(level): level for level in range(5)}


def add_gear(creature: Creature, equipment: Fields, scores: Scores) -> None:
    gear: Data = {}
    for slot in equipment.keys:
        piece = equipment.part(slot)
        piece.take("raretePrix")
        name = piece.text("nom")
        if fold(slot) not in _PIECES:
            if (rest := piece.rest()) or name:
                creature.gaps.append(Gap(name or slot, rest or slot))
            continue
        key, written, attribute = _PIECES[fold(slot)]
        most = _MOST_SPEED if attribute == "speed" else 100
        values = {"deflection": piece.number("deflexion", 0, 100) or 0}
        if attribute == "armour" and scores.played[FORCE] < STRENGTH_FOR_ARMOUR:
            values[attribute] = 0
        else:
            values[attribute] = piece.number(written, 0, most) or 0
        if name or any(values.values()):
            gear[key] = values
        if rest := piece.rest():
            creature.gaps.append(Gap(name or slot, rest, Message("what is quoted")))
    if gear:
        creature.data["gear"] = gear


def add_derived(creature: Creature, derived: Fields, scores: Scores) -> None:
    _add_hit_points(creature, derived, scores)
    _add_pace(creature, derived, scores)
    _add_fatigue(creature, derived)
    # The editor fills this in with a formula that is not the book's.
    automatic = max(1, -1 - scores.typed_modifier(AGILITY))
    if (threshold := derived.number("seuilMiss", 0, 100)) not in (None, automatic):
        creature.data["miss_threshold"] = threshold
    will = scores.modifier("resilience")
    helmet = creature.data.get("gear", {}).get("helmet", {}).get("will", 0)
    derived.expect("volonte", will, will + helmet)
    derived.expect("canalisation", scores.typed_modifier(SPIRIT), scores.modifier("spirit"))
    derived.expect("perceptionPassive", 10, 10 + scores.modifier("perception"))


def _add_hit_points(creature: Creature, derived: Fields, scores: Scores) -> None:
    """The editor never works them out. A 0 is a blank."""
    typed = derived.number("pvMax", 0, _MOST_HP)
    bonus = derived.number("bonusPv", -59, _MOST_HP) or 0
    usual = 60 + 5 * scores.played[FORCE]
    full = usual + bonus
    if typed and typed not in (usual, 60 + 5 * scores.typed[FORCE]):
        full = typed
        if bonus:
            creature.warnings.append(
                Message("its {typed} PV include the bonus of {bonus}", typed=typed, bonus=bonus)
            )
        elif typed == _NEW_SHEET_HP:
            creature.warnings.append(
                Message(
                    "it has a new sheet's {typed} PV; its Force gives {usual}",
                    typed=typed,
                    usual=usual,
                )
            )
    if typed or bonus:
        creature.data["hp"] = full
    current = derived.number("pvActuels", 0, max(full, typed or 0))
    if current and current != typed and current < full:
        creature.data["current_hp"] = current


def _add_pace(creature: Creature, derived: Fields, scores: Scores) -> None:
    """The editor's totals leave gear out, and count the bonus beside them once synchronised."""
    typed, played = scores.typed[AGILITY], scores.played[AGILITY]
    speed, initiative = derived.number("mouvement", 0, 100), derived.number("initiative")
    if speed == 0 and initiative == 0:
        initiative = None

    bonus = derived.number("mouvementBonus", -50, 50) or 0
    bare = (5 + typed // 2, 5 + (typed + 1) // 2)  # the editor rounds down, and the game up
    gain = (played + 1) // 2 - (typed + 1) // 2
    if not speed:
        speed = bare[1] + gain + bonus if bonus else None
    elif speed - bonus in bare:
        speed += gain
    elif speed in bare:
        speed += gain + bonus
    elif bonus:
        creature.warnings.append(
            Message(
                "its Mouvement of {speed} includes the bonus of {bonus}", speed=speed, bonus=bonus
            )
        )
    if speed is not None:
        creature.data["speed"] = max(0, speed)
    boots = creature.data.get("gear", {}).get("boots", {}).get("speed", 0)
    scores.speed = creature.data.get("speed", bare[1] + gain) + boots

    bonus = derived.number("initiativeBonus", -50, 50) or 0
    if initiative is None or initiative in (typed - 10, typed - 10 + bonus):
        initiative = played - 10 + bonus if initiative is not None or bonus else None
    elif bonus:
        creature.warnings.append(
            Message(
                "its Initiative of {initiative} includes the bonus of {bonus}",
                initiative=initiative,
                bonus=bonus,
            )
        )
    if initiative is not None:
        creature.data["initiative_bonus"] = initiative


def _add_fatigue(creature: Creature, derived: Fields) -> None:
    """The editor saves the label of the box that is ticked, which gives the penalty."""
    written = derived.peek("fatigue")
    label = re.sub(r"(?:val\.?(?:eur)?(?:des)?cartes?)$", "", unaccented(written).replace(" ", ""))
    label = re.sub("[−–]", "-", label).removeprefix("niveau")
    level = _FATIGUE.get(label)
    if label in ("mort", "5"):
        level = max(_FATIGUE.values())
        creature.gaps.append(
            Gap("Fatigue", written, Message("its death: it fights at level {level}", level=level))
        )
    if level is not None:
        derived.take("fatigue")
    if level:
        creature.data["fatigue"] = level


def add_defence(creature: Creature, defence: Fields, weapons: list[Weapon], scores: Scores) -> None:
    """Déflexion counts only in a Parade, so it is what makes the Parade the one on the sheet."""
    held = weapons[:1] + [each for each in weapons[1:] if go_together(weapons[0], each)][:1]
    if (armour := defence.number("armure", 0, 1000)) is not None:
        creature.data["armour"] = max(0, armour - sum(each.armour for each in held))
    deflection, parade = defence.number("deflexion", 0, 1000), defence.number("parade", 0, 500)
    rest = _parade_without_deflection(held, scores)
    if parade and rest is not None and parade >= rest:
        deflection = parade - rest
        defence.number("gardeBonus")  # these two are parts of that total
        defence.number("bonus")
    elif parade:
        creature.gaps.append(
            Gap("Parade", str(parade), Message("its weapons cannot give this value"))
        )
    if deflection is not None:
        creature.data["deflection"] = deflection


def _parade_without_deflection(held: list[Weapon], scores: Scores) -> int | None:
    """[6, 10]"""
    force, agility = scores.modifier("strength"), scores.modifier("agility")
    values = []
    for weapon in held:
        die = weapon.two_handed_sides if weapon.has(VERSATILE) and len(held) == 1 else weapon.sides
        if weapon.has(BULWARK):
            values.append(weapon.parry + weapon.bonus + force)
        elif not weapon.has(RANGED):
            values.append(die // 2 + (max(force, agility) if weapon.has(GUARD) else agility))
    return max(values, default=None)
