"""What fights cost: hit points and resources gone from start to end, and heroes lost."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from operator import add
from typing import Any, NamedTuple

from ...rules import Battle, Carryover, Scenario
from ...rules.kernel.state.common import ABSENT, DEAD, FALLS, HP, STATUS, TURNS_BEGUN
from ...rules.kernel.state.scenario import Creature
from ...rules.loading.days.carrying import party_of, state_at_start, steward_of
from ...rules.loading.days.steward import Resource
from .summaries import wilson_interval


class Bill(NamedTuple):
    """Of one fight. It can be journalled as JSON."""

    fell: bool  # a hero did, in this fight
    died: bool
    is_bereft: bool  # a hero is dead at the end, whenever it died
    amounts: list[int]  # for each creature in turn: hit points, then each of its resources


class _Account(NamedTuple):
    creature: Creature
    is_hero: bool
    resources: dict[str, Resource]
    written: Carryover
    first: int  # its place in a bill's amounts


class Ledger:
    """Reads a scenario's finished battles, with the resources that a day carries over."""

    def __init__(self, scenario: Scenario, party: Collection[str] | None) -> None:
        self.sides, self.accounts, self.size = scenario.sides, list[_Account](), 0
        heroes = [each.name for each in party_of(scenario)] if party is None else party
        written = state_at_start(scenario, [each.name for each in scenario.creatures])
        for creature in scenario.creatures:
            listed = steward_of(scenario).resources(creature)
            kept = {name: it for name, it in listed.items() if it.most and not it.recharges}
            name = creature.name
            self.accounts.append(_Account(creature, name in heroes, kept, written[name], self.size))
            self.size += 1 + len(kept)
        self._heroes = [each for each in self.accounts if each.is_hero]
        self._party_hp = sum(each.creature.max_hp for each in self._heroes)

    def bill(self, battle: Battle, arrival: Mapping[str, Carryover] | None = None) -> Bill:
        """Those that `arrival` does not name started as their sheets say."""
        fell = died = is_bereft = False
        amounts, get, forms = list[int](), battle.get, battle.creatures
        for creature, is_hero, resources, start, _ in self.accounts:
            status = get(creature, STATUS)
            if status == ABSENT and creature.arrives and not get(creature, TURNS_BEGUN):
                amounts += [0] * (1 + len(resources))  # it never came
                continue
            if arrival:
                start = arrival.get(creature.name, start)
            most, hp = creature.max_hp, 0 if status == DEAD else get(creature, HP)
            amounts.append(max(0, min(start.hp, most) - hp))
            form = forms[creature.index]
            for name, resource in resources.items():
                if form is not creature:
                    resource = _in_form(resource, creature, form)
                amounts.append(resource.spent(battle, creature) - start.spent.get(name, 0))
            if is_hero:
                is_bereft |= status == DEAD
                died |= status == DEAD and start.status != "dead"
                fell |= get(creature, FALLS) > 0
        return Bill(fell or died, died, is_bereft, amounts)

    def party_share(self, amounts: Sequence[int]) -> float:
        """Of the heroes' hit points, taken together."""
        return sum(amounts[each.first] for each in self._heroes) / (self._party_hp or 1)


@lru_cache(maxsize=32)
def ledger_of(scenario: Scenario, party: tuple[str, ...] | None = None) -> Ledger:
    """Without a `party`, the heroes are all of the players' side but its summons."""
    return Ledger(scenario, party)


def _in_form(resource: Resource, creature: Creature, form: Creature) -> Resource:
    """Another shape counts what it keeps in counters of its own."""
    place = resource.field - creature.first_counter
    if 0 <= place < len(creature.counters) and creature.counters[place] in form.counters:
        own = form.counters.index(creature.counters[place])
        return resource._replace(field=form.first_counter + own)
    return resource


class Costs:
    """Running sums for one fight or, given several ledgers, for the heroes over a day's fights."""

    def __init__(self, ledgers: Sequence[Ledger]) -> None:
        self._ledgers = ledgers
        self._sums = [[0] * ledger.size for ledger in ledgers]
        self._count = self._fell = self._died = 0

    def add(self, bills: Sequence[Sequence[Any]]) -> bool:
        """One for each fight that was played. Returns whether they cost a hero's life."""
        fell = died = is_bereft = False
        for place, bill in enumerate(bills):
            falls, died, is_bereft, amounts = bill
            self._sums[place] = [*map(add, self._sums[place], amounts)]
            fell |= falls
        is_deadly = is_bereft if len(self._ledgers) > 1 else died
        self._count += 1
        self._fell += fell
        self._died += is_deadly
        return is_deadly

    def party_share(self, bills: Sequence[Sequence[Any]]) -> float:
        played = zip(self._ledgers, bills, strict=False)
        return sum(ledger.party_share(Bill(*bill).amounts) for ledger, bill in played)

    def report(self) -> dict[str, Any]:
        count, totals = self._count, [*zip(self._ledgers, self._sums, strict=True)]
        return {
            "death_rate": self._died / count,
            "death_interval": wilson_interval(self._died, count),
            "fall_rate": self._fell / count,
            "fall_interval": wilson_interval(self._fell, count),
            "hp_lost": sum(ledger.party_share(sums) for ledger, sums in totals) / count,
            "creatures": [
                self._row(account)
                for account in self._ledgers[0].accounts
                if account.is_hero or len(totals) == 1
            ],
        }

    def _row(self, account: _Account) -> dict[str, Any]:
        creature, lost, spent = account.creature, 0, Counter[str]()
        for ledger, sums in zip(self._ledgers, self._sums, strict=True):
            for each in ledger.accounts:
                if each.creature.name == creature.name:
                    lost += sums[each.first]
                    for place, name in enumerate(each.resources, each.first + 1):
                        spent[name] += sums[place]
        return {
            "name": creature.name,
            "side": self._ledgers[0].sides[creature.side],
            "hero": account.is_hero,
            "hp_lost": lost / creature.max_hp / self._count,
            "spent": [
                {"name": name, "mean": spent[name] / self._count, "most": resource.most}
                for name, resource in account.resources.items()
            ],
        }
