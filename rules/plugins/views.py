"""What a plug-in's functions are given. A view is good for that one call only."""

from __future__ import annotations

import operator

from ..kernel.dice import MAX_DICE
from ..kernel.ruleset import Portrait
from ..kernel.state.catalog import RulingValue
from ..kernel.state.common import ALLEGIANCE, HP, X, Y
from ..kernel.state.effects import detach, has
from ..kernel.state.scenario import Creature
from ..loading.data.names import Names
from ..loading.errors import BadValue, shown
from .engine import position_of
from .handlers import Call, whole

MAX_SIDES = 1000


class CreatureView:
    """Distances and sizes are in cells. What is done through it is logged under the rule."""

    __slots__ = ("_call", "_creature")

    def __init__(self, call: Call, creature: Creature) -> None:
        self._call = call
        self._creature = creature

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CreatureView) and other._creature is self._creature

    def __hash__(self) -> int:
        return self._creature.index

    @property
    def name(self) -> str:
        return self._creature.name

    @property
    def is_npc(self) -> bool:
        return self._call.engine.is_npc(self._creature)

    @property
    def hp(self) -> int:
        return self._call.fight.get(self._creature, HP)

    @property
    def max_hp(self) -> int:
        return self._creature.max_hp

    @property
    def side(self) -> str:
        """The one that it obeys now."""
        fight = self._call.fight
        return fight.scenario.sides[fight.get(self._creature, ALLEGIANCE)]

    @property
    def at(self) -> tuple[int, int]:
        """Its top left cell."""
        fight = self._call.survey()
        return fight.get(self._creature, X), fight.get(self._creature, Y)

    @property
    def size(self) -> int:
        """The side of the square that it fills."""
        return self._call.fight.size_of(self._creature)

    @property
    def is_standing(self) -> bool:
        """Neither down nor gone. It may be prone."""
        return self._call.fight.is_standing(self._creature)

    @property
    def can_act(self) -> bool:
        fight, portrait = self._call.fight, Portrait()
        fight.rules.portray(fight, self._creature, self._creature.side, portrait)
        return self.is_standing and not portrait.disabled

    @property
    def conditions(self) -> tuple[str, ...]:
        fight = self._call.fight
        kinds = [kind for kind in fight.rules.imposable() if has(fight, self._creature, kind)]
        return tuple(kind.rule.id for kind in kinds)

    @property
    def allies(self) -> list[CreatureView]:
        """The others of its side that are on the map, the fallen included."""
        return self._others(True)

    @property
    def enemies(self) -> list[CreatureView]:
        return self._others(False)

    def distance(self, other: CreatureView) -> int:
        """1 when they are adjacent."""
        return self._call.survey().distance(self._creature, other._creature)

    def sees(self, other: CreatureView) -> bool:
        fight, watcher, seen = self._call.survey(), self._creature, other._creature
        if not fight.knows(watcher, seen) or not fight.in_sight(watcher, seen):
            return False
        return self._call.engine.can_see(fight, watcher, seen)

    def modifier(self, characteristic: str) -> int:
        return self._call.engine.modifier(self._creature, characteristic)

    def trait(self, name: str) -> int:
        """1 for a flag, and 0 if it lacks it."""
        return self._call.engine.trait(self._creature, name)

    def has(self, condition: str = "", *, effect: str = "") -> bool:
        kind = self._call.extension.condition(condition or effect)
        return has(self._call.fight, self._creature, kind)

    def ruling(self, name: str) -> RulingValue:
        rulings = self._call.fight.rules.rulings
        return rulings[name] if name in rulings else Names.of("ruling", rulings).find(name)

    def counter(self, name: str) -> int:
        return self._call.fight.get(self._creature, self._field(name))

    def roll(self, count: int, sides: int) -> int:
        call = self._call
        call.allow("roll")
        if not (1 <= whole(count) <= MAX_DICE and 2 <= whole(sides) <= MAX_SIDES):
            raise BadValue(
                "cannot roll {dice}: at most {most}",
                dice=f"{count}d{sides}",
                most=f"{MAX_DICE}d{MAX_SIDES}",
            )
        return call.engine.roll(call.fight, self._creature, call.rule, whole(count), whole(sides))

    def check(self, skill: str, dc: int) -> bool:
        call = self._call
        call.allow("check")
        return call.engine.check(call.fight, self._creature, call.rule, skill, whole(dc))

    def save(self, name: str, dc: int) -> bool:
        call = self._call
        call.allow("save")
        return call.engine.save(call.fight, self._creature, call.rule, name, whole(dc))

    def inflict(
        self,
        condition: str = "",
        rounds: int | None = None,
        *,
        effect: str = "",
        turns: int | None = None,
    ) -> None:
        """-1 rounds is the whole fight. Left out, it lasts as the system's conditions do."""
        call, lasts = self._call, turns if rounds is None else rounds
        kind = call.extension.condition(condition or effect)
        if call.lets("inflict"):
            lasts = None if lasts is None else whole(lasts)
            call.engine.inflict(call.fight, call.source, self._creature, kind, lasts)

    def cure(self, condition: str = "", *, effect: str = "") -> None:
        kind = self._call.extension.condition(condition or effect)
        if self._call.lets("cure"):
            detach(self._call.fight, self._creature, kind)

    def hurt(self, amount: int, damage_type: str) -> None:
        call, amount = self._call, whole(amount)
        kind = position_of(damage_type, call.fight.rules.damage_types, "damage type")
        if call.lets("hurt"):
            call.engine.hurt(call.fight, call.source, self._creature, call.rule, amount, kind)

    def heal(self, amount: int) -> None:
        call = self._call
        if call.lets("heal"):
            call.engine.heal(call.fight, call.source, self._creature, whole(amount))

    def set_counter(self, name: str, value: int) -> None:
        if self._call.lets("set_counter"):
            self._call.fight.set(self._creature, self._field(name), operator.index(value))

    def _field(self, name: str) -> int:
        if name not in self._call.extension.counters:
            raise BadValue("unknown counter {name}: declare it with add_counter", name=shown(name))
        return self._call.extension.counters[name]

    def _others(self, allied: bool) -> list[CreatureView]:
        fight, own = self._call.fight, self._creature
        return [
            CreatureView(self._call, other)
            for other in fight.creatures
            if other is not own and fight.is_present(other)
            if fight.are_allies(own, other) == allied
        ]


class View:
    """Something that is happening. In an amount's function, `value` is the total so far."""

    def __init__(self, call: Call) -> None:
        self._call = call
        self._styles = 0
        self.value = 0


class AttackView(View):
    """`hit` and `critical` are False until it is rolled. The engine's adapter fills it in."""

    weapon: str
    melee: bool
    reaction: bool
    opportunity: bool
    modifier: int
    wielded: object  # the engine's own weapon

    def __init__(self, call: Call, styles: int) -> None:
        super().__init__(call)
        self._styles = styles
        self.attacker = CreatureView(call, call.source)
        self.target = CreatureView(call, call.target)
        self.hit = self.critical = False

    def has_property(self, name: str) -> bool:
        return self._call.engine.has_property(self.wielded, name)

    def _ending(self, call: Call, hit: bool) -> AttackView:
        """The same attack, once resolved in another copy of the fight."""
        twin = AttackView(call, self._styles)
        vars(twin).update({key: each for key, each in vars(self).items() if key not in vars(twin)})
        twin.hit = hit
        return twin


class DamageView(View):
    """Damage of one `type`, which is "" if it has none."""

    def __init__(self, call: Call, damage_type: int, amount: int) -> None:
        super().__init__(call)
        self.source = CreatureView(call, call.source)
        self.target = CreatureView(call, call.target)
        self.type = call.fight.rules.damage_types[damage_type].id if damage_type >= 0 else ""
        self.amount = amount


class SaveView(View):
    def __init__(self, call: Call, name: str) -> None:
        super().__init__(call)
        self.creature = CreatureView(call, call.source)
        self.name = name


class MoveView(View):
    """In `after`, one step from `origin`. For `speed`, that is where it stands."""

    def __init__(self, call: Call, came_from: int, forced: bool) -> None:
        super().__init__(call)
        self.creature = CreatureView(call, call.source)
        self.origin = came_from % call.fight.grid.width, came_from // call.fight.grid.width
        self.forced = forced
