"""The keys that Chroniques adds to a creature, and those that it has no use for."""

from __future__ import annotations

from collections.abc import Iterable
from typing import ClassVar

from ...d20 import parts
from ...d20.files.schema import AttackEntry, SheetEntry
from ...d20.outcomes.damage import Damage
from ...d20.parts import Outcome, Weapon
from ...d20.sheet import DEXTERITY, STRENGTH, Sheet
from ...language import Message
from ...loading.data.entries import Flag, Label, NameList
from ...loading.data.names import Names
from ..book import NONLETHAL_TYPE
from ..hands import equip, hands_for, hands_of
from ..morale import LEADER
from ..two_weapons import AMBIDEXTROUS

_TWO_WEAPON_PROFESSIONS = Names.of(
    "profession",
    {"warrior, fighter, guerrier, guerrière, barbarian, barbare": 1}
    | {"rogue, malfrat, ranger, rôdeur, rôdeuse": 1},
)
_OUT_OF_TURN = (parts.AS_REACTION, parts.AS_LEGENDARY_ACTION, parts.AS_LAIR_ACTION)
_FOREIGN = Message("has no meaning in Chroniques")


class ChroniquesSheet(SheetEntry):
    synonyms: ClassVar = {
        "leader": "chef",
        "shield": "bouclier",
        "held": "en main",
        "dropped": "au sol",
    }

    profession: Label = ""
    leader: Flag = False
    shield: Flag = False
    held: NameList = ()
    dropped: NameList = ()


def complete(sheet: Sheet, entry: ChroniquesSheet) -> None:
    entry.refuse("legendary_actions legendary_resistances", _FOREIGN)
    for power in sheet.powers:
        reacts = (
            parts.NO_TRIGGER < power.trigger < parts.AT_TURN_START
            and power.use != parts.AS_AUTOMATIC
        )
        if reacts or power.use in _OUT_OF_TURN:
            template = "{name}: a power used out of turn {foreign}"
            raise entry.error("powers", template, name=power.name, foreign=_FOREIGN)
        _retype(power.outcomes)
    _retype(sheet.opening)
    for weapon, node in zip(sheet.weapons, entry.attacks, strict=True):
        _complete_weapon(weapon, AttackEntry.read(node), sheet)
    ambidextrous = entry.profession in _TWO_WEAPON_PROFESSIONS
    flags = {AMBIDEXTROUS.key: ambidextrous, LEADER.key: entry.leader, "shield": entry.shield}
    sheet.traits |= {name: 1 for name, given in flags.items() if given}
    _arm(sheet, entry)


def _complete_weapon(weapon: Weapon, entry: AttackEntry, sheet: Sheet) -> None:
    entry.refuse("critical", _FOREIGN)
    if weapon.damage and not (entry.gives("ability") or entry.gives("to_hit")):
        weapon.damage[0].dice.bonus += sheet.modifier(STRENGTH if weapon.reach else DEXTERITY)
    _retype_weapon(weapon)


def _retype_weapon(weapon: Weapon) -> None:
    for amount in weapon.damage if weapon.nonlethal else ():
        amount.damage_type = NONLETHAL_TYPE
    _retype(weapon.riders)


def _retype(outcomes: Iterable[Outcome]) -> None:
    """Here non-lethal is a type of damage, so `nonlethal: yes` replaces the type written."""
    for outcome in outcomes:
        for amount in outcome.amounts if isinstance(outcome, Damage) and outcome.nonlethal else ():
            amount.damage_type = NONLETHAL_TYPE
        for weapon in outcome.arms():
            _retype_weapon(weapon)
        _retype(outcome.inner())


def _arm(sheet: Sheet, entry: ChroniquesSheet) -> None:
    carried = [weapon for weapon in sheet.weapons if hands_for(weapon)]
    for weapon in carried:
        if hands_for(weapon) > hands_of(sheet):
            raise entry.error(
                "shield", "{name} takes two hands, and a shield takes one", name=weapon.name
            )
    names = Names("weapon", [(weapon, [weapon.name]) for weapon in carried])
    dropped = [node.read(names.find, "dropped") for node in entry.dropped]
    if entry.gives("held"):
        held = list(dict.fromkeys(node.read(names.find, "held") for node in entry.held))
        if sum(map(hands_for, held)) > hands_of(sheet):
            raise entry.error("held", "held: {name} has too few hands for these", name=entry.name)
        if set(held) & set(dropped):
            raise entry.error("held", "held: a weapon cannot be both held and dropped")
    else:
        held = [weapon for weapon in carried if weapon not in dropped][:2]
        if not AMBIDEXTROUS.of(sheet) or sum(map(hands_for, held)) > hands_of(sheet):
            del held[1:]
    equip(sheet, held, dropped)
