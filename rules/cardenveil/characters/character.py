"""A Cardenveil character sheet."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.rating import Rating
from ...kernel.state.bits import has_bit
from ...kernel.state.catalog import EffectKind, Rule
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..attacks.weapons import UNARMED, Property, Weapon
from ..cards.ability_data import Ability
from ..features import NO_HOOKS, Feature
from .bundles import Bundle
from .stats import AGILITY, FORCE, Skill

if TYPE_CHECKING:
    from ..round.actions import Action


class Affliction:
    """A condition that a character starts the fight with. `turns` is as in an outcome."""

    def __init__(self, condition: EffectKind, source: Creature, turns: i64, stat: i64 = 0) -> None:
        self.condition = condition
        self.source = source
        self.turns = turns
        self.stat = stat


class Character(Creature):
    """Derived values follow from the scores; whoever builds a scenario may then override them."""

    def __init__(
        self,
        name: str,
        side: i64,
        is_npc: bool,
        scores: list[int],
        weapons: list[Weapon],
        abilities: list[Ability],
    ) -> None:
        super().__init__(name, side)
        self.is_npc = is_npc
        self.scores = vec[i64](scores)
        self.trained: i64 = 0  # a set of skills
        self.written_skills: dict[int, int] = {}  # by index, totals that replace the formula
        self.max_hp = self.starting_hp = 60 + 5 * self.scores[FORCE]
        self.speed: i64 = 5 + (self.scores[AGILITY] + 1) // 2
        self.initiative_bonus: i64 = self.scores[AGILITY] - 10
        self.miss_threshold: i64 = 1 + max(0, 10 - self.scores[AGILITY]) // 2

        self.weapons = [*weapons, UNARMED]  # it starts holding the first, and the next that fits
        self.abilities = abilities
        self.counters = [f"used:{ability.name}" for ability in abilities]

        self.breastplate: i64 = 0  # armour, before the Force modifier caps it
        self.natural_armour: i64 = 0  # not capped
        self.deflection: i64 = 0  # of all four pieces
        self.helmet: i64 = 0  # Volonté
        self.boots: i64 = 0  # Vitesse
        self.gauntlets: i64 = 0  # Initiative

        self.has_bonus_action = not is_npc
        self.reactions: list[str] = []  # an NPC's, beside Parade and opportunity attacks
        self.ruptures: i64 = 0

        self.traits: dict[str, int] = {}  # a flag is 1
        self.bundles: list[Bundle] = []  # its race, its totem and its flaws

        self.written_tokens: list[int] = [0, 0, 0, 0]
        self.tokens = vec[i64]()  # its full pools, worked out with the scenario
        self.pools: i64 = -1  # these two are places among its counters, if it has them
        self.aside: i64 = -1

        self.masteries: dict[Rule, int] = {}  # levels, by suit or element

        # What its race and its flaws make of it.
        self.innate: list[Feature] = []
        self.once_a_rest: list[tuple[str, int]] = []  # the name and the place of such counters
        self.more_cards: i64 = 0  # in its hand
        self.sees_cards = True
        self.keenness: i64 = 0  # faces below the highest that make a critical too
        self.most_criticals: i64 = -1  # in one attack
        self.no_critical: Rule | None = None  # by which it suffers none
        self.never_missed = False
        self.tireless = False  # its Fatigue brings no penalty
        self.undying = False  # nor death
        self.gait: i64 = 0
        self.voice: i64 = 1 << 20  # how far it carries
        self.withheld: i64 = 0  # the weapons that it cannot take up
        self.sheathes = False  # it may find itself with an empty hand
        self.parries_with: i64 = 0  # these two are sets of ranged weapons that serve in melee
        self.strikes_with: i64 = 0
        self.combination_turns: i64 = 0

        self.starting_fatigue: i64 = 0
        self.starting_cards: list[int] | None = None  # each is suit * 13 + rank - 1
        self.afflictions: list[Affliction] = []

        # Worked out with the scenario.
        self.on = NO_HOOKS
        self.actions: list[vec[Action]] = []  # for each window, those that it could ever take
        self.windows: i64 = 0  # the set of those in which it has any
        self.cues = vec[i64]()  # for each window, those of all its actions there
        self.ratings: list[Rating] = []  # with each of its weapons first at hand
        self.natural_weapons: i64 = 0
        self.conjured_weapons: i64 = 0
        self.ranged_weapons: i64 = 0
        self.shields: i64 = 0
        self.long_weapons: i64 = 0  # those that widen its control zone
        self.effect_names: list[str] = []  # these two spell out its options
        self.style_names: list[str] = []
        self.is_seasoned = False  # it has a mastery or a perfected weapon
        self.plays_cards = False
        self.has_scripts = False
        self.has_reaction_abilities = False
        self.follows_attacks = False  # its own, with a reaction

    def add_counters(self, names: list[str]) -> i64:
        """After those of its abilities. The first one's field is `first_counter` plus this."""
        self.counters = self.counters + names
        return len(self.counters) - len(names)

    def modifier(self, stat: i64) -> i64:
        return (self.scores[stat] - 10) >> 1

    def carries(self, quality: Property) -> bool:
        return any(weapon.has(quality) for weapon in self.weapons)

    def skill_bonus(self, skill: Skill) -> i64:
        if self.written_skills and skill.index in self.written_skills:
            return self.written_skills[skill.index]
        return self.modifier(skill.stat) * (2 if has_bit(self.trained, skill.index) else 1)


def character(fight: Fight, index: i64) -> Character:
    return cast(Character, fight.actors[index])


def characters(fight: Fight) -> list[Character]:
    return cast("list[Character]", fight.creatures)
