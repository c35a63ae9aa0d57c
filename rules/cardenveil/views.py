"""What a plug-in's functions are given. A view is good for that one call only."""

from __future__ import annotations

from ..kernel.extension import BaseView, check_roll, position_of
from ..kernel.space.lines import centre
from ..kernel.state.catalog import EffectKind, Rule
from ..kernel.state.effects import detach, has
from ..kernel.state.events import Tally
from ..kernel.state.fight import Fight
from .attacks.arms import attack_stat
from .attacks.attack_roll import is_melee, weapon_of
from .attacks.damage_types import DAMAGE_TYPES
from .attacks.weapons import MAX_SIDES, PROPERTIES
from .attacks.wounds import Harm, heal, suffer
from .book import SHOVE_DISTANCE
from .characters.character import Character
from .characters.checks import Throw, skill_check
from .characters.stats import SKILLS, STATS
from .conditions.afflictions import condition, inflict, on_creature
from .conditions.kinds import DOWNED, INSTANT, lasting
from .round.acts import REACTIVE, Act


class CreatureView(BaseView):
    """What is done through it is logged under the plug-in's `rule`, with `source` as its author."""

    def __init__(self, fight: Fight, creature: Character, source: Character, rule: Rule) -> None:
        super().__init__(fight, creature)
        self._creature = creature
        self._source = source
        self._rule = rule
        self.is_npc = creature.is_npc

    def modifier(self, characteristic: str) -> int:
        return self._creature.modifier(position_of(characteristic, STATS, "characteristic"))

    def has(self, effect: str) -> bool:
        return has(self._fight, self._creature, self._kind(effect))

    def roll(self, count: int, sides: int) -> int:
        check_roll(count, sides, MAX_SIDES)
        throw = Throw(self._fight, self._creature, self._rule, count, sides, 0)
        if self._fight.recording:
            nothing = Tally(False)
            self._fight.record(throw.event("roll", self._rule, self._creature, nothing, nothing))
        return throw.kept

    def check(self, skill: str, dc: int) -> bool:
        chosen = SKILLS[position_of(skill, [each.rule for each in SKILLS], "skill")]
        return skill_check(self._fight, self._creature, chosen, self._rule).meets(self._fight, dc)

    def inflict(self, effect: str, turns: int = 0) -> None:
        """For « turns tours »; 0 is the condition's usual duration and -1 the whole fight."""
        fight, source, target, kind = self._fight, self._source, self._creature, self._kind(effect)
        if kind.traits & INSTANT:
            lasting(kind).happen(fight, source, target, centre(fight, source), SHOVE_DISTANCE)
        else:
            inflict(
                fight,
                source,
                target,
                condition(fight, kind, source, target),
                on_creature(turns, kind),
            )

    def cure(self, effect: str) -> None:
        detach(self._fight, self._creature, self._kind(effect))

    def hurt(self, amount: int, damage_type: str) -> None:
        harm = Harm(self._fight, position_of(damage_type, DAMAGE_TYPES, "damage type"), amount)
        harm.changes.note(self._rule)
        suffer(self._fight, self._source, self._creature, [harm])

    def heal(self, amount: int) -> None:
        heal(self._fight, self._source, self._creature, amount)

    def _kind(self, name: str) -> EffectKind:
        """Downed comes and goes with hit points alone."""
        kinds = [
            kind for kind in self._fight.rules.catalog.effect_kinds.values() if kind is not DOWNED
        ]
        return kinds[position_of(name, [kind.rule for kind in kinds], "effect")]


class AttackView:
    """`hit` is False until the attack has been rolled; `value` is the total being adjusted."""

    def __init__(
        self, fight: Fight, act: Act, rule: Rule, value: int = 0, hit: bool = False
    ) -> None:
        self._fight = fight
        self._act = act
        self._rule = rule
        self.attacker = CreatureView(fight, act.actor, act.actor, rule)
        self.target = CreatureView(fight, act.target(fight), act.actor, rule)
        self.weapon = weapon_of(act).rule.id
        self.melee = is_melee(act)
        self.reaction = act.has(REACTIVE)
        self.modifier: int = act.actor.modifier(attack_stat(act.actor, weapon_of(act)))
        self.value = value
        self.hit = hit

    def has_property(self, name: str) -> bool:
        rules = [quality.rule for quality in PROPERTIES]
        return weapon_of(self._act).has(PROPERTIES[position_of(name, rules, "weapon property")])
