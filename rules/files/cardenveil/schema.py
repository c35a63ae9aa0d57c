"""The keys of Cardenveil's files."""

from __future__ import annotations

from typing import Annotated, Any, ClassVar

from ...cardenveil.ability_data import AS_ACTION, DEFAULT_DURATION, WHOLE_FIGHT
from ...cardenveil.stats import SPIRIT, Skill
from ...cardenveil.weapons import MAX_SIDES
from ...kernel.grid import MAX_SIDE
from ..entries import (
    Entry,
    Flag,
    HitPoints,
    Label,
    NameList,
    Needed,
    Part,
    Parts,
    Prose,
    Recharge,
    reads,
)
from ..errors import shown
from ..names import fold
from ..schema import MAX_ROUNDS, CreatureEntry, Round, ScenarioEntry, TerrainEntry, TimedRegionEntry
from ..values import dice, distance, flag, tidy, whole
from ..vocabulary import TARGET
from . import vocabulary as words

MAX_SCORE = 30
MAX_PLAYER_SCORE = 20
MAX_PHASE = 9


def _duration(value: Any) -> int:
    if fold(tidy(value)) in ("fight", "wholefight", "combat"):
        return WHOLE_FIGHT
    return whole(1, MAX_ROUNDS)(value)


def _die(value: Any) -> int:
    rolled = dice(value)
    if rolled.count > 1 or (rolled.count and rolled.bonus):
        raise ValueError(f"a weapon rolls one die, such as d8, not {shown(value)}; see `bonus`")
    return whole(2, MAX_SIDES)(rolled.sides if rolled.count else rolled.bonus)


def _armour(value: Any) -> int:
    if isinstance(value, list | dict):
        raise ValueError("expected a number; pieces of armour go under `gear`")
    return whole(0, 1000)(value)


Score = Annotated[int, reads(whole(0, MAX_SCORE))]
Rating = Annotated[int | None, reads(whole(0, 1000))]
Bonus = Annotated[int | None, reads(whole(-100, 100))]
Range = Annotated[int | None, reads(distance(0, MAX_SIDE))]
Turns = Annotated[int, reads(_duration)]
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
    }

    abilities: Part = None
    weapons: Part = None
    combinations: Part = None


class ElementalTerrainEntry(TerrainEntry):
    element: Part = None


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
    }

    npc: Choice = None
    stats: Part = None
    skills: NameList = ()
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
    cards: NameList = ()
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


class SaveEntry(Entry):
    """Effects, and the save that resists them."""

    synonyms: ClassVar = {
        "effects": "effect, effets, effet",
        "save": "sauvegarde",
        "half": "moitié",
    }

    effects: Parts = ()
    save: SkillName = None
    half: Flag = False


class ZoneEntry(SaveEntry):
    what = "a zone"
    synonyms: ClassVar = {"difficult": "difficile", "obscured": "obscurci", "once": "une fois"}

    difficult: Flag = False
    obscured: Flag = False
    once: Flag = False
    turns: Turns = DEFAULT_DURATION


class EffectEntry(Entry):
    """One of the keys up to `phase` says what it does; the rest adjust that."""

    what = "an effect"
    synonyms: ClassVar = {
        "damage": "dégâts",
        "heal": "soin",
        "attack": "attaque",
        "inflict": "inflige, condition",
        "push": "repousse",
        "pull": "attire",
        "cure": "guérit",
        "enchant": "enchante",
        "mark": "marque",
        "draw": "pioche",
        "regain": "récupère",
        "leap": "bond",
        "summon": "invoque",
        "negate": "annule",
        "turns": "tours",
        "on_self": "sur soi",
        "count": "nombre",
    }

    damage: Part = None
    heal: Part = None
    attack: Part = None
    inflict: Part = None
    push: Annotated[int, reads(distance(1, MAX_SIDE))] = 0
    pull: Annotated[int, reads(distance(1, MAX_SIDE))] = 0
    cure: Part = None
    enchant: Part = None
    extra_reactions: Annotated[int, reads(whole(1, 5))] = 0
    mark: Parts = ()
    draw: Annotated[int, reads(whole(1, 5))] = 0
    regain: Annotated[int, reads(words.PAYER.find)] = 0
    leap: Flag = False
    zone: Part = None
    summon: Part = None
    negate: Flag = False
    phase: Annotated[int, reads(whole(1, MAX_PHASE))] = 0

    type: TypeName = None
    turns: Turns = DEFAULT_DURATION
    stat: StatName = None
    on_self: Flag = False
    count: Annotated[int, reads(whole(1, 16))] = 1
    pool: Annotated[int, reads(whole(1, 64))] = 0


class FormEntry(Entry):
    what = "a variant"
    synonyms: ClassVar = {"name": "nom", "range": "portée", "area": "zone d'effet, shape"}

    name: Label
    range: Range = None
    area: Part = None


class PowerEntry(SaveEntry):
    """What abilities, hazards and combinations have in common."""

    synonyms: ClassVar = {"name": "nom", "target": "cible", "dc": "dd, seuil"}

    name: Label
    description: Prose = ""
    target: Annotated[int | None, reads(TARGET.find)] = None
    dc: Annotated[int, reads(whole(1, 100))] = 0


class AbilityEntry(PowerEntry, FormEntry):
    what = "an ability"
    synonyms: ClassVar = {
        "from": "base",
        "use": "usage",
        "cost": "coût",
        "suit": "couleur",
        "stat": "caractéristique",
        "skill": "compétence",
        "variants": "variantes",
        "uses": "utilisations",
        "when": "quand, trigger",
        "verbal": "verbale",
    }

    from_: Part = None
    use: Annotated[int, reads(words.USE.find)] = AS_ACTION
    cost: Part = None
    suit: SuitName = None
    uses: Annotated[int, reads(whole(1, 1000))] = 0
    recharge: Recharge = 0
    points: Annotated[int, reads(whole(1, 3))] = 1
    stat: Annotated[int, reads(words.STAT.find)] = SPIRIT
    skill: SkillName = None
    variants: Parts = ()
    repeat: Annotated[int, reads(whole(1, 8))] = 1
    concentration: Flag = False
    verbal: Choice = None
    true_reaction: Flag = False
    phases: NameList = ()
    when: Annotated[int | None, reads(words.TRIGGER.find)] = None
    at_hp: HitPoints = None
    at_round: Round = 0
    coating: Annotated[int | None, reads(words.ELEMENT.find)] = None


class HazardEntry(PowerEntry, TimedRegionEntry):
    what = "a hazard"


class CombinationEntry(PowerEntry):
    what = "a combination"
    synonyms: ClassVar = {"radius": "rayon"}

    radius: Annotated[int, reads(distance(0, 5))] = 5
