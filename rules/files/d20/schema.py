"""The keys of the d20 systems' files. A `Part` that holds a number may hold a formula."""

from __future__ import annotations

from typing import Annotated, ClassVar

from ...d20.parts import ANY_SIZE, AS_ACTION, NO_TRIGGER
from ...d20.sheet import FOOTPRINTS, MAX_SLOT_LEVEL, MEDIUM
from ...kernel.grid import HIGH_COVER, LOW_COVER, STUCK, WATER
from ..entries import Entry, Flag, Label, NameList, Part, Parts, Prose, Recharge, reads
from ..schema import CreatureEntry, ScenarioEntry, TerrainEntry, TimedRegionEntry
from ..values import flag, whole
from ..vocabulary import TARGET
from . import vocabulary as words
from .measures import critical

Score = Annotated[int, reads(whole(0, 60))]
Choice = Annotated[bool | None, reads(flag)]
Size = Annotated[int, reads(words.SIZE.find)]
Use = Annotated[int, reads(words.USE.find)]
Few = Annotated[int, reads(whole(0, 20))]
Critical = Annotated[tuple[int, int], reads(critical)]


class D20Scenario(ScenarioEntry):
    synonyms: ClassVar = {
        "attacks": "weapons, armes, attaques",
        "powers": "abilities, capacités",
        "spells": "sorts",
        "surprised": "surpris",
    }

    attacks: Part = None
    powers: Part = None
    spells: Part = None
    surprised: Part = None


class D20TerrainEntry(TerrainEntry):
    synonyms: ClassVar = {"water": "eau", "cover": "abri", "stuck": "coincée"}

    water: Flag = False
    stuck: Flag = False
    cover: Annotated[int, reads(words.COVER.find)] = 0

    def grounds(self) -> list[tuple[int, int]]:
        own = {
            "water": (WATER, WATER if self.water else 0),
            "cover": (LOW_COVER | HIGH_COVER, self.cover),
            "stuck": (STUCK, STUCK if self.stuck else 0),
        }
        return super().grounds() + [own[key] for key in own if self.gives(key)]


class ScoresEntry(Entry):
    what = "`stats`"
    synonyms: ClassVar = dict(each.split(", ", 1) for each in words.ABILITY_NAMES)

    strength: Score = 10
    dexterity: Score = 10
    constitution: Score = 10
    intelligence: Score = 10
    wisdom: Score = 10
    charisma: Score = 10


class CastingEntry(Entry):
    what = "`spellcasting`"
    synonyms: ClassVar = {
        "ability": "stat, caractéristique",
        "level": "caster_level, niveau",
        "dc": "save_dc, dd",
        "to_hit": "attack, attaque",
        "slots": "emplacements",
    }

    ability: Annotated[int | None, reads(words.ABILITY.find)] = None
    level: Annotated[int, reads(whole(1, 40))] = 0
    dc: Part = None
    to_hit: Part = None
    slots: Part = None


class SheetEntry(CreatureEntry):
    synonyms: ClassVar = {
        "player": "joueur, pc, pj",
        "level": "niveau",
        "stats": "scores, caractéristiques",
        "ac": "armour_class, armor_class, ca",
        "saves": "sauvegardes",
        "skills": "compétences",
        "initiative": "initiative_bonus",
        "fixed_initiative": "initiative fixe",
        "speed": "vitesse",
        "climb": "climb_speed, escalade",
        "swim": "swim_speed, nage",
        "fly": "fly_speed, vol",
        "attacks": "weapons, weapon, attaques, armes",
        "multiattack": "full_attack, attaques multiples",
        "powers": "abilities, features, capacités",
        "spells": "sorts",
        "spellcasting": "incantation",
        "pools": "réserves",
        "legendary_actions": "actions légendaires",
        "legendary_resistances": "legendary_resistance, résistances légendaires",
        "modifiers": "modificateurs",
        "surprised": "surpris",
        "temporary_hp": "temp_hp, pv temporaires",
        "stable": "stabilisé",
        "death_saves": "jets contre la mort",
    }

    size: Size = MEDIUM
    player: Choice = None
    level: Annotated[int, reads(whole(0, 40))] = 1
    type: NameList = ()
    stats: Part = None
    ac: Part = None
    saves: Part = None
    skills: Part = None
    initiative: Part = None
    fixed_initiative: Annotated[int | None, reads(whole(-100, 100))] = None
    speed: Part = None
    climb: Part = None
    swim: Part = None
    fly: Part = None
    attacks: NameList = ()
    multiattack: NameList = ()
    routines: Parts = ()
    powers: NameList = ()
    spells: NameList = ()
    spellcasting: Part = None
    pools: Part = None
    legendary_actions: Few = 0
    legendary_resistances: Few = 0
    modifiers: Parts = ()
    condition_immunities: NameList = ()
    traits: Part = None
    surprised: Choice = None
    conditions: NameList = ()
    temporary_hp: Part = None
    stable: Flag = False
    death_saves: Part = None
    opening: Parts = ()

    def footprint(self) -> int:
        return FOOTPRINTS[self.size]


class AttackEntry(Entry):
    what = "an attack"
    synonyms: ClassVar = {
        "name": "nom",
        "from": "base",
        "ability": "stat, caractéristique",
        "to_hit": "hit, toucher",
        "damage": "dégâts",
        "reach": "allonge",
        "range": "portée",
        "critical": "crit, critique",
        "on_hit": "effects, effets",
        "nonlethal": "non létal",
        "natural": "naturelle",
        "unarmed": "mains nues",
        "spell": "sort",
        "tags": "properties, propriétés",
    }

    name: Label
    from_: Part = None
    description: Prose = ""
    ability: Annotated[int | None, reads(words.ABILITY.find)] = None
    to_hit: Part = None
    damage: Parts = ()
    per_level: Part = None
    bonus: Part = None
    reach: Part = None
    least_reach: Part = None
    range: Part = None
    long_range: Part = None
    critical: Critical = (20, 2)
    on_hit: Parts = ()
    nonlethal: Flag = False
    natural: Flag = False
    unarmed: Flag = False
    spell: Choice = None
    tags: Part = None


class RoutineEntry(Entry):
    what = "a routine"
    synonyms: ClassVar = {"use": "usage", "attacks": "attaques"}

    use: Use = AS_ACTION
    attacks: NameList


class SwingEntry(Entry):
    what = "an attack of a routine"
    synonyms: ClassVar = {"attack": "attaque", "count": "nombre"}

    attack: Part = None
    count: Annotated[int, reads(whole(1, 20))] = 1
    bonus: Part = None
    tags: Part = None


class EffectEntry(Entry):
    """One of the keys up to `reduce` says what it does; the rest adjust that."""

    what = "an effect"
    synonyms: ClassVar = {
        "inflict": "inflige, condition",
        "modifiers": "modifier, modificateurs",
        "save": "sauvegarde",
        "damage": "dégâts",
        "heal": "soin",
        "temporary_hp": "temp_hp, pv temporaires",
        "attack": "attaque",
        "cure": "guérit",
        "push": "repousse",
        "pull": "attire",
        "summon": "invoque",
        "negate": "annule",
        "name": "nom",
        "on_self": "sur soi",
        "dc": "dd",
        "half": "moitié",
        "effects": "failure, effets, échec",
        "success": "otherwise, réussite",
        "rounds": "duration, durée, tours",
        "when": "quand",
        "count": "nombre",
        "difficult": "difficile",
        "obscured": "obscurci",
    }

    special: Part = None
    inflict: Part = None
    modifiers: Parts = ()
    zone: Part = None
    save: Part = None
    damage: Parts = ()
    heal: Parts = ()
    temporary_hp: Parts = ()
    attack: Part = None
    cure: Part = None
    push: Part = None
    pull: Part = None
    grant: Use = AS_ACTION
    dispel: Part = None
    teleport: Part = None
    move: Part = None
    summon: Part = None
    negate: Flag = False
    reduce: Part = None

    name: Label = ""
    on_self: Flag = False
    largest: Size = ANY_SIZE
    most_hp: Part = None
    only: NameList = ()
    unless: NameList = ()
    per_level: Part = None
    nonlethal: Flag = False
    drains: Flag = False
    dc: Part = None
    half: Flag = False
    effects: Parts = ()
    success: Parts = ()
    rounds: Part = None
    until: Annotated[int | None, reads(words.UNTIL.find)] = None
    when: NameList = ()
    repeats_save: NameList = ()
    ends: NameList = ()
    distance: Part = None
    provokes: Flag = True
    count: Part = None
    pool: Annotated[int, reads(whole(1, 64))] = 0
    difficult: Flag = False
    obscured: Flag = False
    follows: Flag = False
    tags: Part = None


class ResistedEntry(Entry):
    """Effects, and the save that resists them: what powers and hazards have in common."""

    synonyms: ClassVar = {
        "name": "nom",
        "effects": "effect, effets, effet",
        "save": "sauvegarde",
        "dc": "dd",
        "half": "moitié",
    }

    name: Label
    description: Prose = ""
    effects: Parts = ()
    save: Part = None
    dc: Part = None
    half: Flag = False
    tags: Part = None


class PowerEntry(ResistedEntry):
    what = "a power"
    synonyms: ClassVar = {
        "from": "base",
        "use": "usage, casting_time",
        "target": "cible",
        "range": "portée",
        "area": "zone d'effet, shape",
        "count": "targets, nombre",
        "spell": "sort",
        "level": "niveau",
        "uses": "utilisations",
        "pool": "réserve",
        "when": "quand, trigger",
    }

    from_: Part = None
    use: Use = AS_ACTION
    target: Annotated[int | None, reads(TARGET.find)] = None
    range: Part = None
    area: Part = None
    count: Part = None
    count_per_level: Few = 0
    distinct: Flag = True
    spell: Choice = None
    level: Annotated[int, reads(whole(0, MAX_SLOT_LEVEL))] = 0
    slotted: Choice = None
    concentration: Flag = False
    uses: Part = None
    recharge: Recharge = 0
    once_per_round: Flag = False
    pool: Part = None
    points: Annotated[int, reads(whole(1, 1000))] = 1
    when: Annotated[int, reads(words.TRIGGER.find)] = NO_TRIGGER
    needs_: NameList = ()


class HazardEntry(ResistedEntry, TimedRegionEntry):
    what = "a hazard"
