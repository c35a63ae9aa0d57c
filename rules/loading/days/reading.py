"""A scenario with `fights`, cut into one whole scenario for each."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from ...kernel.state.scenario import ON_CALL, Scenario
from ..building import build, is_day, ruleset_of
from ..data.entries import Entry, listed
from ..data.names import Names, fold
from ..data.nodes import Node
from ..data.values import label, point, prose
from ..errors import InputError
from ..reader import reader_for
from ..scenario.schema import MAX_FIGHTS
from ..systems import RULES
from .day import Day
from .foresight import FIGHT
from .renewing import RESTS, Rest, rest_of

Table = dict[str, Node]

_OF_A_DAY = Names.of(
    "key",
    {"fights, combats": "fights", "party, groupe": "party"},
)
_OF_A_FIGHT = Names.of(
    "key",
    {
        "from, base": "from",
        "foes, adversaires, ennemis": "foes",
        "allies, alliés": "allies",
        "places, positions": "places",
        "rest, repos": "rest",
    },
)
# How a hero starts the day. After the first fight, that fight says it.
_AT_DAWN = (
    *("current_hp", "spent", "conditions", "fatigue", "cards", "temporary_hp", "stable"),
    *("death_saves", "knocked_out", "hours_waited", "short_rest", "long_rest"),
)
_DEFINITIONS = (
    *("creatures", "attacks", "powers", "spells", "feats", "abilities", "weapons"),
    *("races", "totems", "flaws", "rulings"),
)


class DayReader:
    """`fetch` reads the scenario that a fight names; `link` takes in the files that one names."""

    def __init__(
        self,
        root: Node,
        plugins: tuple[Any, ...],
        fetch: Callable[[Node], Node],
        link: Callable[[Node], Node],
    ) -> None:
        self._root, self._plugins, self._fetch, self._link = root, plugins, fetch, link
        self._own, others = _split(root, _OF_A_DAY)
        listing = self._own["fights"]
        steps = listing.several()
        if sum(not _is_rest(step) for step in steps) > MAX_FIGHTS or len(steps) > 4 * MAX_FIGHTS:
            raise listing.error("fights: the limit is {limit} fights", limit=MAX_FIGHTS)
        if not steps or _is_rest(steps[0]) or _is_rest(steps[-1]):
            raise listing.error("fights: a day starts and ends with a fight")
        self._steps = [_rest_in(step) if _is_rest(step) else step for step in steps]
        self._named = {at: self._named_by(it) for at, it in enumerate(steps) if not _is_rest(it)}
        first = self._named[0]
        is_said = any(fold(key) in ("ruleset", "regles") for key in others.value)
        self._ruleset = ruleset_of(others if is_said or first is None else first)
        self._schema: type[Entry] = reader_for(self._ruleset, plugins).schema
        self._shared = _given(self._schema.normalised(others))
        self._shared["ruleset"] = root.holding(self._ruleset)
        self._side, self._heroes = "party", list[Node]()
        self._party: tuple[str, ...] = ()

    def read(self, name: str, rulings: Mapping[str, object] | None) -> Day:
        title, about = (self._shared.pop(key, None) for key in ("name", "description"))
        self._take_party()
        fights: list[Scenario] = []
        rests: list[list[Rest]] = [[]]
        for at, step in enumerate(self._steps):
            if isinstance(step, Rest):
                rests[-1].append(step)
                continue
            whole = self._link(step.holding(self._fight(at, step)))
            fights.append(build(whole, f"Fight {len(fights) + 1}", rulings, self._plugins))
            self._check_party(fights[-1], step)
            rests.append([])
        return Day(
            title.read(label, "name") if title else name,
            about.read(prose, "description") if about else "",
            tuple(fights),
            tuple(map(tuple, rests[:-1])),
            self._party,
        )

    def _named_by(self, step: Node) -> Node | None:
        is_name = isinstance(step.value, str)
        name = step if is_name else _split(step, _OF_A_FIGHT)[0].get("from")
        if name is None:
            return None
        try:
            named = self._fetch(name)
        except InputError as error:
            raise name.error(error) from None
        if is_day(named):
            raise name.error("{name} is a day, which cannot be one fight", name=name.value)
        return named

    def _take_party(self) -> None:
        party, sides = self._own.get("party"), self._shared.pop("sides", None)
        if sides is not None:
            if party is not None or len(sides.table("`sides`")) != 1:
                raise sides.error("sides: a day has one party; each fight lists its own foes")
            ((self._side, party),) = sides.value.items()
        if party is not None:
            self._heroes = self._written_out(self._shared, party)
            if not self._heroes:
                raise party.error("the side {name} has no creature", name=repr(self._side))

    def _written_out(self, scenario: Table, members: Node) -> list[Node]:
        """So that no definition of a later fight can change them."""
        table = {key: node for key, node in scenario.items() if key in ("ruleset", *_DEFINITIONS)}
        table.pop("rulings", None)
        table["sides"] = members.holding({"side": members})
        linked = self._schema.normalised(self._link(members.holding(table)))
        resolved = reader_for(self._ruleset, self._plugins).resolve(linked)
        return resolved["sides"].table("`sides`")["side"].several()

    def _fight(self, at: int, step: Node) -> Table:
        is_name = isinstance(step.value, str)
        own, others = _split(step.holding({}) if is_name else step, _OF_A_FIGHT)
        if "rest" in own:
            raise own["rest"].error(
                "a rest is an item of its own between two fights: `- rest: short`"
            )
        inline, named = _given(self._schema.normalised(others)), self._named[at]
        for whole in filter(None, [named, others if "ruleset" in inline else None]):
            if (ruleset := ruleset_of(whole)) != self._ruleset:
                template = "this file is for {ruleset}, not for {other_ruleset}"
                raise step.error(template, ruleset=ruleset, other_ruleset=self._ruleset)
        base = _given(self._schema.normalised(named)) if named else {}
        table = self._shared | base | inline
        for key in _DEFINITIONS:
            layers = [base, self._shared] if key == "rulings" else [self._shared, base]
            given = [each[key] for each in (*layers, inline) if key in each]
            if len(given) > 1:
                merged = {name: node for each in given for name, node in each.table(key).items()}
                table[key] = given[-1].holding(merged)
        self._seat(table, own, step, has_own_party="sides" not in inline)
        later = [str(it) if isinstance(it, Rest) else FIGHT for it in self._steps[at + 1 :]]
        if later:
            later += [str(node.value) for node in listed(table.get("to_come", step.holding(None)))]
            table["to_come"] = step.holding([step.holding(word) for word in later])
        return table

    def _seat(self, table: Table, own: Table, step: Node, has_own_party: bool) -> None:
        """The day's party takes the place of a named scenario's, and joins an inline one's."""
        sides = dict(table["sides"].table("`sides`")) if "sides" in table else {}
        if len(sides) > 2:
            raise step.error("a scenario has exactly two sides, not {count}", count=len(sides))
        gm = _foes_in(list(sides), table.get("gm"))
        players = next((name for name in sides if name != gm), self._side)
        if "foes" in own:
            sides[gm] = own["foes"]
        if gm not in sides or fold(gm) == fold(players):
            raise step.error("a fight needs `foes`, or `from` and the name of a scenario")
        present = self._written_out(table, sides[players]) if players in sides else []
        if not self._heroes:
            if not present:
                raise self._root.error("a day needs a `party`")
            self._side, self._heroes, has_own_party = players, present, True
        allies = own["allies"].several() if "allies" in own else []
        allies += [] if has_own_party else present
        spots = [each.value["at"] for each in present if has_own_party and "at" in each.value]
        heroes = self._placed(own.get("places"), spots, step)
        sides[players] = step.holding(heroes + allies)
        order = (
            list(sides) if "sides" in table and len(table["sides"].value) == 2 else [players, gm]
        )
        table["sides"] = step.holding({name: sides[name] for name in order})
        table["gm"] = step.holding(gm)

    def _placed(self, places: Node | None, spots: list[Node], step: Node) -> list[Node]:
        """Whoever has no cell of its own stands near the first that has."""
        heroes = [dict(hero.value) for hero in self._heroes]
        cells: dict[int, Node] = dict(enumerate(spots))
        if places is not None and isinstance(places.value, dict):
            names = Names(
                "creature", [(at, [str(it["name"].value)]) for at, it in enumerate(heroes)]
            )
            cells = {it.holding(name).read(names.find): it for name, it in places.value.items()}
        elif places is not None:
            items = places.several()
            is_one = not any(isinstance(item.value, list) for item in items)
            cells = dict(enumerate([places] if is_one else items))
            if len(cells) > len(heroes):
                raise places.error("places: there are more cells than heroes")
        elif not cells:
            cells = {at: hero["at"] for at, hero in enumerate(heroes) if "at" in hero}
        if not cells:
            raise step.error("this fight needs `places`: where the party stands, as in [2, 5]")
        for cell in cells.values():
            cell.read(point, "places")
        for at, hero in enumerate(heroes):
            hero["at"] = cells.get(at, next(iter(cells.values())))
            if at not in cells or (spots and places is None):
                hero["or_near"] = step.holding(True)
            if self._party:
                _forget_the_morning(hero)
        return [node.holding(hero) for node, hero in zip(self._heroes, heroes, strict=True)]

    def _check_party(self, fight: Scenario, step: Node) -> None:
        """A state finds its creature by name, and namesakes are numbered."""
        count = sum(
            int(it.value["count"].value) if "count" in it.value else 1 for it in self._heroes
        )
        own = [it for it in fight.creatures if it.side != fight.gm and it.arrives != ON_CALL]
        names = tuple(creature.name for creature in own[:count])
        for name, earlier in zip(names, self._party, strict=False):
            if name != earlier:
                template = "{name} shares its name with another creature here: give it a `name`"
                raise step.error(template, name=earlier)
        self._party = names


def _forget_the_morning(hero: Table) -> None:
    """A condition that a bundled item or feature gives is its own in every fight."""
    kept = [
        node
        for node in (listed(hero["conditions"]) if "conditions" in hero else [])
        if node.origin.startswith(str(RULES)) and "days" not in node.origin
    ]
    for key in _AT_DAWN:
        hero.pop(key, None)
    if kept:
        hero["conditions"] = kept[0].holding(kept)


def _foes_in(sides: list[str], gm: Node | None) -> str:
    names = Names("side", [(side, [side]) for side in sides])
    if gm is not None and len(sides) == 2:
        return gm.read(names.find, "gm")
    return names.get("foes") or (sides[-1] if sides else "foes")


def _split(node: Node, keys: Names[str]) -> tuple[Table, Node]:
    """Those keys, and the others."""
    table = node.table("a fight")
    own = {keys.find(key): item for key, item in table.items() if key in keys}
    others = {key: item for key, item in table.items() if key not in keys}
    return _given(own), node.holding(others)


def _given(table: Table) -> Table:
    return {key: node for key, node in table.items() if node.value is not None}


def _is_rest(step: Node) -> bool:
    if isinstance(step.value, dict):
        return [_OF_A_FIGHT.get(key) for key in step.value] == ["rest"]
    return isinstance(step.value, str) and step.value in RESTS


def _rest_in(step: Node) -> Rest:
    word: Node = next(iter(step.value.values())) if isinstance(step.value, dict) else step
    return word.read(rest_of, "rest")
