"""The keys of the d20 systems' scenarios and sheets. A `Part` may hold a formula for a number."""

from __future__ import annotations

from typing import Annotated, ClassVar

from ...kernel.space.grid import HIGH_COVER, LOW_COVER, ROCK, STUCK, WATER
from ...loading.data.entries import Entry, Flag, Label, NameList, Part, Parts, Prose, reads
from ...loading.data.values import challenge, flag, whole
from ...loading.scenario.schema import CreatureEntry, ScenarioEntry, TerrainEntry
from ..parts import AS_ACTION
from ..sheet import FOOTPRINTS, MEDIUM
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
        "feats": "dons",
        "surprised": "surpris",
        "ceiling": "plafond",
    }

    ceiling: Part = None
    feats: Part = None
    attacks: Part = None
    powers: Part = None
    spells: Part = None
    surprised: Part = None


class D20TerrainEntry(TerrainEntry):
    synonyms: ClassVar = {
        "water": "eau",
        "cover": "abri",
        "stuck": "coincée",
        "ceiling": "plafond",
        "rock": "roche",
    }

    ceiling: Part = None
    rock: Flag = False
    water: Flag = False
    stuck: Flag = False
    cover: Annotated[int, reads(words.COVER.find)] = 0

    def grounds(self) -> list[tuple[int, int]]:
        own = {
            "water": (WATER, WATER if self.water else 0),
            "cover": (LOW_COVER | HIGH_COVER, self.cover),
            "rock": (ROCK, ROCK if self.rock else 0),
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
        "cr": "challenge_rating, fp",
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
        "burrow": "burrow_speed, creusement, fouissement",
        "attacks": "weapons, weapon, attaques, armes",
        "multiattack": "full_attack, attaques multiples",
        "powers": "abilities, features, capacités",
        "spells": "sorts",
        "feats": "dons",
        "spellcasting": "incantation",
        "pools": "réserves",
        "legendary_actions": "actions légendaires",
        "legendary_resistances": "legendary_resistance, résistances légendaires",
        "modifiers": "modificateurs",
        "light": "lumière",
        "surprised": "surpris",
        "temporary_hp": "temp_hp, pv temporaires",
        "precast": "déjà lancés",
        "stable": "stabilisé",
        "death_saves": "jets contre la mort",
    }

    size: Size = MEDIUM
    player: Choice = None
    level: Annotated[int, reads(whole(0, 40))] = 1
    cr: Annotated[float | None, reads(challenge)] = None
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
    burrow: Part = None
    altitude: Part = None
    attacks: NameList = ()
    multiattack: NameList = ()
    routines: Parts = ()
    powers: NameList = ()
    spells: NameList = ()
    feats: NameList = ()  # added to its `powers`, and to those of the creature that it is `from`
    spellcasting: Part = None
    pools: Part = None
    legendary_actions: Few = 0
    legendary_resistances: Few = 0
    modifiers: Parts = ()
    light: Part = None  # the source that it carries
    condition_immunities: NameList = ()
    traits: Part = None
    surprised: Choice = None
    conditions: NameList = ()
    temporary_hp: Part = None
    stable: Flag = False
    death_saves: Part = None
    opening: Parts = ()
    precast: NameList = ()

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
        "if": "si",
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
    if_: Part = None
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
