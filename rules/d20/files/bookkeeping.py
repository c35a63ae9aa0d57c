"""A d20 fight in progress."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Annotated, ClassVar, cast

from ...kernel.state.common import (
    ACTIONS,
    BONUS_ACTIONS,
    DONE,
    FREE,
    INITIATIVE,
    LEGENDARY_POOL,
    MOVED,
    REACTIONS,
)
from ...kernel.state.scenario import Creature, Scenario
from ...kernel.state.underway import Underway
from ...language import Message
from ...loading.data.entries import Entry, listed, reads
from ...loading.data.names import Names, spellings
from ...loading.data.nodes import Node
from ...loading.data.values import whole
from ...loading.scenario.bookkeeping import Bookkeeper, Changes, Rank, Spender, counted, unlimited
from ..attacks.routines import take_swing
from ..book import ACTION, FULL_ACTION, HAS_MOVED, MOVE_ACTIONS, RESISTANCES_USED, SWINGS
from ..context import Context
from ..round.economy import refresh
from ..sheet import MAX_SLOT_LEVEL, Sheet, slot_pool
from .dialect import Dialect
from .measures import length
from .schema import SheetEntry

_HIGHEST_UNSTATED = 19  # an initiative that was not given comes after lair actions


class DeathSavesEntry(Entry):
    what = "`death_saves`"
    synonyms: ClassVar = {"successes": "succès, réussites", "failures": "échecs"}

    successes: Annotated[int, reads(whole(0, 2))] = 0
    failures: Annotated[int, reads(whole(0, 2))] = 0


class D20Bookkeeper(Bookkeeper):
    def __init__(self, scenario: Scenario, dialect: Dialect) -> None:
        super().__init__(scenario)
        self._dialect = dialect
        self._rules = cast(Context, scenario.rules)
        self._fields = scenario.rules.catalog.creature_fields

    def resources(self, creature: Sheet) -> Names[Spender]:
        names, fresh = Names[Spender]("resource"), self.scratch()
        refresh(fresh, creature)
        for words, field in (
            ("action, standard_action, action principale", ACTIONS),
            ("bonus_action, swift_action, action bonus, action secondaire", BONUS_ACTIONS),
            ("move_action, action de mouvement", MOVE_ACTIONS),
            ("reaction, reactions, attack_of_opportunity", REACTIONS),
            ("legendary_actions, legendary_action, actions légendaires", LEGENDARY_POOL),
        ):
            spelled, most = words.split(", "), fresh.get(creature, field)
            names.add(counted(creature, spelled[0], most, (field, -1)), *spelled)
        most = creature.legendary_resistances
        spender = counted(creature, "legendary_resistances", most, (RESISTANCES_USED, 1))
        names.add(spender, "legendary_resistances", "legendary_resistance")
        names.add(spender, "legendary_resistances", "résistances légendaires")
        names.add(partial(self._movement, creature), "movement", "mouvement", "déplacement")
        names.add(partial(self._attacks, creature), "attacks", "attaques")
        names.add(partial(self._slots, creature), "slots", "emplacements")
        for pool, size in creature.pools.items():
            if not pool.startswith("slots_"):
                names.add(counted(creature, pool, size, (creature.pool_fields[pool], 1)), pool)
        for index, power in enumerate(creature.powers):
            most = power.uses or int(power.recharge > 0 or power.once_per_round)
            spender = counted(creature, power.name, most, (creature.first_counter + index, 1))
            names.add(spender if most else unlimited(power.name), power.name)
        for trait, most in creature.traits.items():  # the ruleset's own, such as Second Wind
            if f"{trait}_used" in self._fields:
                spender = counted(creature, trait, most, (self._fields.index(f"{trait}_used"), 1))
                names.add(spender, *spellings(self._rules.catalog.rules[trait]))
        return names

    def _movement(self, sheet: Sheet, node: Node) -> Changes:
        """Where movement is an action, any distance has taken that action."""
        most = self._rules.speed(self.scratch(), sheet)
        cells = most if node.value is None else node.read(length(self._dialect.unit), "movement")
        if cells > most:
            template = "spent: {name} moves {most} cells, not {cells}"
            raise node.error(template, name=sheet.name, most=most, cells=cells)
        if cells == 0:
            return []
        paid = [] if self._rules.split_movement else [(MOVE_ACTIONS, -1)]
        return [(MOVED, cells), (DONE, HAS_MOVED), *paid]

    def _attacks(self, sheet: Sheet, node: Node) -> Changes:
        """Those already made of a multiattack, which take the action that began it."""
        weapons = Names("attack", [(at, [each.name]) for at, each in enumerate(sheet.weapons)])
        uses = {routine.use for routine in sheet.routines}
        payer = FULL_ACTION if FULL_ACTION in uses and ACTION not in uses else ACTION
        fight, made = self.scratch(), listed(node)
        if not made:
            raise node.error("spent: `attacks` lists the attacks made, as in [bite, claw]")
        for position, name in enumerate(made):
            weapon = name.read(weapons.find, "attacks")
            taken = take_swing(fight, sheet, FREE if position else payer, weapon, False)
            if taken < 0 and (position or payer != ACTION):
                template = "spent: no multiattack of {name} leaves it {other}"
                raise name.error(template, name=sheet.name, other=name.value)
        paid = [(ACTIONS, -1)] + [(MOVE_ACTIONS, -1)] * (payer == FULL_ACTION)
        return [(SWINGS, fight.get(sheet, SWINGS)), *paid]

    def _slots(self, sheet: Sheet, node: Node) -> Changes:
        """Written like those of `spellcasting`."""
        slots = node.value if isinstance(node.value, dict) else dict(enumerate(listed(node), 1))
        if not slots:
            raise node.error("spent: `slots` says how many of each level, as in {1: 2, 3: 1}")
        changes = Changes()
        for level, count in slots.items():
            number = count.holding(level).read(whole(1, MAX_SLOT_LEVEL), "a slot's level")
            pool = slot_pool(number)
            most, field = sheet.pools.get(pool, 0), sheet.pool_fields.get(pool, 0)
            changes += counted(
                sheet, Message("level {number} slots", number=number), most, (field, 1)
            )(count)
        return changes

    def read_wounds(self, creature: Sheet, entry: SheetEntry, underway: Underway) -> None:
        if creature.index not in underway.fallen:
            entry.refuse("stable death_saves", "is for a creature at 0 hit points or fewer")
            return
        below_zero, _ = underway.fallen[creature.index]
        ruleset = self.scenario.ruleset
        if below_zero and "hp_below_zero" not in self._fields:
            raise entry.error(
                "current_hp", "current_hp: hit points stop at 0 in {ruleset}", ruleset=ruleset
            )
        if not {"hp_below_zero", "death_save_failures"} & set(self._fields):
            entry.refuse("stable", "is no rule of {ruleset}", ruleset=ruleset)
        underway.fallen[creature.index] = (below_zero, entry.stable)
        if entry.death_saves:
            if "death_save_failures" not in self._fields:
                entry.refuse("death_saves", "is no rule of {ruleset}", ruleset=ruleset)
            if entry.stable:
                entry.refuse("death_saves", "start again from none once a creature is stable")
            saves = DeathSavesEntry.read(entry.death_saves)
            for key in ("successes", "failures"):
                field = self._fields.index(f"death_save_{key}")
                underway.settings.append((creature, field, getattr(saves, key)))

    def read_order(self, order: Sequence[Rank], underway: Underway, place: Node) -> None:
        present = [
            sheet
            for sheet in cast("list[Sheet]", self.scenario.creatures)
            if 0 <= sheet.arrives <= underway.round
        ]
        ranks = list(order) or self._unstated(present, underway, place)
        named = {rank.creature for rank in ranks}
        for sheet in present if ranks else ():
            if sheet not in named and sheet.index not in underway.fallen:
                raise place.error("order: {name} is missing", name=sheet.name)
        totals = _totals(ranks)
        for creature, total in totals.items():
            underway.settings.append((creature, INITIATIVE, total))
            if self._dialect.keeps_initiative:
                cast(Sheet, creature).fixed_initiative = total
        reached = underway.reached()
        for creature in reached:
            if creature not in named:
                raise place.error("order: {name} is missing", name=creature.name)
        if reached:
            sequence = sorted(totals, key=lambda each: (-totals[each], each not in underway.played))
            last = max(reached, key=sequence.index)
            if underway.turn is not None and last is not underway.turn:
                template = "{name} cannot have played: its turn comes after {other}'s"
                raise place.error(template, name=last.name, other=underway.turn.name)
            before = sequence[: sequence.index(last) + 1]
            underway.played = [each for each in before if each is not underway.turn]

    def _unstated(self, present: list[Sheet], underway: Underway, place: Node) -> list[Rank]:
        """Those who have played, then the one who plays, then the rest by their bonus."""
        if not underway.reached():
            return []
        if all(sheet.fixed_initiative is not None for sheet in present):
            ranked = sorted(present, key=lambda each: -self._rules.turn_rank(self.scratch(), each))
            return [Rank(sheet, sheet.fixed_initiative, place) for sheet in ranked]
        rest = [sheet for sheet in present if sheet not in underway.reached()]
        rest.sort(key=lambda sheet: -sheet.initiative)
        return [Rank(creature, None, place) for creature in [*underway.reached(), *rest]]


def _totals(ranks: list[Rank]) -> dict[Creature, int]:
    """A bare list is spread over the faces of the die, so that a newcomer's roll finds a place."""
    step = max(1, _HIGHEST_UNSTATED // max(1, len(ranks)))
    return {
        rank.creature: _HIGHEST_UNSTATED - step * position if rank.total is None else rank.total
        for position, rank in enumerate(ranks)
    }
