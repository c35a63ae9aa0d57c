"""The keys of Cardenveil's scenarios, creatures and gear."""

from __future__ import annotations

from typing import Annotated, Any, ClassVar

from ...kernel.space.grid import MAX_SIDE, WATER
from ...loading.data.entries import Entry, Flag, Label, NameList, Needed, Part, Prose, reads
from ...loading.data.names import fold
from ...loading.data.values import dice, distance, flag, tidy, whole
from ...loading.errors import BadValue, shown
from ...loading.scenario.schema import MAX_ROUNDS, CreatureEntry, ScenarioEntry, TerrainEntry
from ..attacks import damage_types
from ..attacks.weapons import MAX_SIDES
from ..cards.ability_data import DEFAULT_DURATION, WHOLE_FIGHT
from ..characters.stats import Skill
from . import vocabulary as words

MAX_SCORE = 30
MAX_PLAYER_SCORE = 20


def duration(value: Any) -> int:
    if fold(tidy(value)) in ("fight", "wholefight", "combat"):
        return WHOLE_FIGHT
    return whole(1, MAX_ROUNDS)(value)


def _die(value: Any) -> int:
    rolled = dice(value)
    if rolled.count > 1 or (rolled.count and rolled.bonus):
        raise BadValue(
            "a weapon rolls one die, such as d8, not {value}; see `bonus`", value=shown(value)
        )
    return whole(2, MAX_SIDES)(rolled.sides if rolled.count else rolled.bonus)


def _armour(value: Any) -> int:
    if isinstance(value, list | dict):
        raise BadValue("expected a number; pieces of armour go under `gear`")
    return whole(0, 1000)(value)


Score = Annotated[int, reads(whole(0, MAX_SCORE))]
Rating = Annotated[int | None, reads(whole(0, 1000))]
Bonus = Annotated[int | None, reads(whole(-100, 100))]
Range = Annotated[int | None, reads(distance(0, MAX_SIDE))]
Turns = Annotated[int, reads(duration)]
Die = Annotated[int | None, reads(_die)]
Choice = Annotated[bool | None, reads(flag)]
SkillName = Annotated[Skill | None, reads(words.SKILL.find)]
StatName = Annotated[int | None, reads(words.STAT.find)]
SuitName = Annotated[int | None, reads(words.SUIT.find)]
TypeName = Annotated[int | None, reads(words.DAMAGE_TYPE.find)]


class CardenveilScenario(ScenarioEntry):
    synonyms: ClassVar = {
        "abilities": "capacités",
        "weapons": "armes",
        "combinations": "combinaisons",
        "deck": "paquet, pioche",
        "flaws": "malus, défauts",
    }

    abilities: Part = None
    weapons: Part = None
    combinations: Part = None
    deck: Part = None
    races: Part = None
    totems: Part = None
    flaws: Part = None


class ElementalTerrainEntry(TerrainEntry):
    element: Part = None

    def grounds(self) -> list[tuple[int, int]]:
        is_water = self.element and self.element.read(words.ELEMENT.find) == damage_types.WATER
        return super().grounds() + ([(WATER, WATER if is_water else 0)] if self.element else [])


class StatsEntry(Entry):
    what = "`stats`"
    synonyms: ClassVar = {
        "strength": "force, for, str",
        "agility": "agilité, agi",
        "spirit": "esprit, esp",
        "social": "soc",
    }

    strength: Score = 10
    agility: Score = 10
    spirit: Score = 10
    social: Score = 10


class GearEntry(Entry):
    what = "`gear`"
    synonyms: ClassVar = {
        "breastplate": "plastron",
        "helmet": "casque",
        "boots": "bottes",
        "gauntlets": "gantelets",
    }

    breastplate: Part = None
    helmet: Part = None
    boots: Part = None
    gauntlets: Part = None


class PieceEntry(Entry):
    what = "a piece of armour"
    synonyms: ClassVar = {
        "armour": "armor, armure",
        "deflection": "déflexion",
        "will": "volonté",
        "speed": "vitesse",
    }

    deflection: Annotated[int, reads(whole(0, 100))] = 1
    armour: Annotated[int, reads(whole(0, 100))] = 2
    will: Annotated[int, reads(whole(0, 100))] = 0
    speed: Annotated[int, reads(distance(0, 20))] = 0
    initiative: Annotated[int, reads(whole(0, 100))] = 0


class AfflictionEntry(Entry):
    what = "a condition"
    synonyms: ClassVar = {"condition": "name, nom", "turns": "tours", "stat": "caractéristique"}

    condition: Needed
    source: Part = None
    turns: Turns = DEFAULT_DURATION
    stat: StatName = None


class CharacterEntry(CreatureEntry):
    synonyms: ClassVar = {
        "npc": "pnj",
        "stats": "caractéristiques",
        "skills": "compétences",
        "skill_bonuses": "bonus de compétences",
        "weapons": "weapon, armes, arme",
        "gear": "équipement",
        "abilities": "capacités",
        "consumables": "consommables",
        "speed": "movement, mouvement, vitesse",
        "initiative_bonus": "bonus d'initiative",
        "armour": "armor, armure",
        "deflection": "déflexion",
        "miss_threshold": "seuil de miss",
        "bonus_action": "action bonus",
        "legendary_actions": "actions légendaires",
        "cards": "cartes",
        "flaws": "flaw, malus, défauts",
        "tokens": "jetons",
        "masteries": "mastery, maîtrises, maîtrise",
    }

    npc: Choice = None
    stats: Part = None
    skills: NameList = ()
    skill_bonuses: Part = None
    weapons: NameList = ()
    gear: Part = None
    abilities: NameList = ()
    consumables: NameList = ()
    speed: Range = None
    initiative_bonus: Bonus = None
    initiative: Bonus = None
    armour: Annotated[int | None, reads(_armour)] = None
    deflection: Rating = None
    miss_threshold: Annotated[int | None, reads(whole(0, MAX_SIDES))] = None
    bonus_action: Choice = None
    reactions: NameList = ()
    legendary_actions: Annotated[int, reads(whole(0, 3))] = 0
    ruptures: Annotated[int, reads(whole(0, 100))] = 0
    fatigue: Annotated[int, reads(whole(0, 4))] = 0
    traits: Part = None
    race: Part = None
    totem: Part = None
    flaws: NameList = ()
    cards: NameList = ()
    tokens: Part = None
    masteries: Part = None
    conditions: NameList = ()


class WeaponEntry(Entry):
    what = "a weapon"
    synonyms: ClassVar = {
        "name": "nom",
        "from": "base",
        "die": "dé, dice, damage, dégâts",
        "type": "damage_type",
        "properties": "propriétés",
        "range": "portée",
        "reach": "allonge",
        "natural": "naturelle",
        "suit": "couleur",
        "suit_bonus": "bonus de couleur",
        "armour": "armor, armure",
        "parry": "parade",
        "mastered": "maîtrisée",
    }

    name: Label = ""
    from_: Part = None
    description: Prose = ""
    die: Die = None
    two_handed_die: Die = None
    type: TypeName = None
    bonus: Bonus = None
    properties: NameList = ()
    range: Range = None
    reach: Annotated[int | None, reads(distance(1, 20))] = None
    natural: Flag = False
    suit: SuitName = None
    suit_bonus: Rating = None
    armour: Rating = None
    parry: Rating = None
    perfection: Annotated[int, reads(whole(0, 20))] = 0
    mastered: Flag = True
