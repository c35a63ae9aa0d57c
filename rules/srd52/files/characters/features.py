"""Which grants a character has: those of its origin and classes, and those that it chooses."""

from __future__ import annotations

from ....loading.data.names import Names, fold
from ....loading.data.nodes import Node, to_python
from ....loading.errors import shown
from . import tables
from .grants import Grant, columns_at, fill, level_of, reached, standing
from .order import Order

IMPROVEMENT = "Ability Score Improvement"
_ORIGIN = "origin feats"


class Features:
    """`style` is the fighting style that suits its weapons, `leans_on` its best ability."""

    def __init__(self, order: Order, style: str, leans_on: str) -> None:
        self._order, self._style = order, style
        self._columns = {"level": order.level}
        self._levels = {career.id: career.level for career in order.careers}
        self._feats = tables.named("feats", "feat")
        self._without = [str(node.value) for node in order.several("without")]
        self._offered = Names[str]("choice")
        self._wanted: dict[str, Node] = {}  # by folded name, until each finds its place
        self.homebrew: list[Node] = []  # feats that are powers of the scenario's own
        self.grants: list[Grant] = []
        self._take_wishes()
        self.species = self._take_species()
        self.background = self._take_background(leans_on)
        for career in order.careers:
            features, columns = career.profession.keys.get("features"), career.columns(order.level)
            self.grants += reached(features, career.id, career.level, columns, career.has_subclass)
        for grant in self.grants:  # which grows, as an option may bring a choice of its own
            if "choose" in grant.keys and standing([grant], self._without):
                self._choose(grant)
        self.improvements = self._spend_improvements()
        known = Names("feature", [(grant, [grant.name]) for grant in self.grants])
        for node in order.several("without"):
            node.read(known.find, "without")
        self.grants = standing(self.grants, self._without)
        self._share_values()

    def _share_values(self) -> None:
        """What one grant `sets`, all can name as they do a column. The latest counts."""
        sets = [grant.mapping("sets") for grant in self.grants]
        values = {name: node.value for table in sets for name, node in table.items()}
        for grant in self.grants if values else ():
            grant.keys = {key: fill(node, values) for key, node in grant.keys.items()}

    def _take_wishes(self) -> None:
        for key in ("feats", "choices"):
            for node in self._order.several(key):
                single = isinstance(node.value, dict) and len(node.value) == 1
                name = str(next(iter(node.value)) if single else node.value)
                if feat := self._feats.get(name):
                    if feat[0] != IMPROVEMENT:
                        self._wanted[fold(feat[0])] = node
                elif key == "choices" or self._is_option(name):
                    self._wanted[fold(name)] = node
                else:
                    self.homebrew.append(node)

    def _is_option(self, name: str) -> bool:
        groups = [career.profession.keys.get("options") for career in self._order.careers]
        options = [
            each for node in groups if node for group in node.value.values() for each in group.value
        ]
        return fold(name) in map(fold, options)

    def _take_species(self) -> str:
        node = self._order.get("species") or self._order.place.holding("human")
        if isinstance(node.value, str) and node.value not in tables.species_names():
            raise node.error(
                "species: unknown species {name}; choose from {names}. The last has no traits",
                name=shown(node.value),
                names=", ".join(tables.entries("species")),
            )
        name, kind = node.read(tables.species_names().find, "species")
        entries = [tables.entries("species")[name].value]
        if kind:
            entries.append(entries[0]["kinds"].value[kind].value)
        level = self._order.level
        columns = columns_at(entries[-1].get("columns"), level) | self._columns
        body = {key: entries[0][key] for key in ("size", "speed") if key in entries[0]}
        self.grants.append(Grant(name, "body", body))
        for entry in entries:
            self.grants += reached(entry.get("features"), "species", level, columns)
        return kind or name

    def _take_background(self, leans_on: str) -> str:
        """By default one that raises its best ability, with the origin feat that it asks for."""
        backgrounds, order = tables.plain("backgrounds"), self._order
        feats = [
            name for name, feat in tables.plain("feats").items() if feat["category"] == _ORIGIN
        ]
        wanted = [name for name in feats if fold(name) in self._wanted]
        spare = wanted[any("choose" in grant.keys for grant in self.grants) :]  # after Versatile's
        if given := order.get("background"):
            name = given.read(tables.named("backgrounds", "background").find, "background")[0]
        else:
            name = max(
                backgrounds,
                key=lambda each: (
                    leans_on in backgrounds[each]["abilities"],
                    backgrounds[each]["feat"] in wanted,
                    each == order.careers[0].head["background"],
                ),
            )
        feat = backgrounds[name]["feat"]
        if not given and spare and feat not in wanted:
            feat = spare[0]  # the book lets a table make its own background
        if given or order.takes_defaults:
            keys = tables.entries("backgrounds")[name].value
            self.grants.append(Grant(name, "background", {"proficient": keys["proficient"]}))
        if given or order.takes_defaults or feat in wanted:
            self._take(feat, self._feats.find(feat)[1], None)
        return str(name)

    def _choose(self, grant: Grant) -> None:
        keys = grant.mapping("choose")
        options, taken = tables.options_of(grant), len(self.grants)
        for name, node in options.items():
            self._offered.add(name, *tables.names_of(name, node))
        preferred = to_python(keys["prefer"]) if "prefer" in keys else []
        if self._style in options:
            preferred = [*preferred, self._style, "Defense"]
        wanted = [name for name, node in options.items() if self._wish_for(name, node)]
        left = int(keys["count"].value) if "count" in keys else 1
        # A sheet seldom records a lesser choice, such as a druid's land or its shapes.
        is_lesser = left == 1 and not any("category" in node.value for node in options.values())
        is_lesser |= all(node.value.keys() <= {"level", "names"} for node in options.values())
        usual = [*preferred, *options] if self._order.takes_defaults or is_lesser else []
        for name in dict.fromkeys([*wanted, *usual]):
            if left <= 0:
                break
            missing = self._missing(name, options, grant, name in wanted)
            if missing is not None and len(missing) <= left:
                left -= len(missing)
                for each in missing:
                    self._take(each, options[each], grant)
        chosen = {"chosen": ", ".join(each.name for each in self.grants[taken:])}
        grant.keys = {key: fill(node, chosen) for key, node in grant.keys.items()}

    def _missing(
        self, name: str, options: dict[str, Node], grant: Grant, is_wanted: bool
    ) -> list[str] | None:
        """It, after whatever it `needs` that is not yet taken. None if it cannot be taken."""
        level = self._levels.get(grant.source, self._order.level)
        if name not in options or self._has(name) or level_of(options[name]) > level:
            return None
        missing: list[str] = []
        for need in Grant(name, "", options[name].value).words("needs"):
            if not self._has(need):
                before = self._missing(need, options, grant, True) if is_wanted else None
                if before is None:
                    return None
                missing += before
        return [*missing, name]

    def _has(self, name: str) -> bool:
        return any(grant.name == name for grant in self.grants)

    def _wish_for(self, name: str, node: Node) -> str | None:
        return next(
            (key for key in map(fold, tables.names_of(name, node)) if key in self._wanted), None
        )

    def _take(self, name: str, node: Node, chooser: Grant | None) -> None:
        if chooser is None or "category" in node.value:
            grant = Grant.of(name, "feat", node, self._columns)
        else:
            grant = Grant.of(name, chooser.source, node, chooser.columns)
        wish = self._wanted.pop(self._wish_for(name, node) or "", None)
        if wish and isinstance(wish.value, dict):
            _set_spells(grant, next(iter(wish.value.values())))
        self.grants.append(grant)

    def _spend_improvements(self) -> int:
        """Feats that have found no other place take one each. Returns how many are left."""
        order = self._order
        left = sum(at <= each.level for each in order.careers for at in each.head["improvements"])
        for key, wish in list(self._wanted.items()):
            if feat := self._feats.get(key):
                left -= 1
                if level_of(feat[1]) > order.level:
                    order.remarks.append(f"{feat[0]} takes level {level_of(feat[1])}")
                self._take(feat[0], feat[1], None)
            else:
                name = wish.read(self._offered.find, "choices")
                raise wish.error(
                    "choices: {name} takes a higher level, or is one choice too many", name=name
                )
        if left < 0:
            order.remarks.append("It has more feats than its level gives")
        return max(0, left)


def _set_spells(feat: Grant, chosen: Node) -> None:
    """As in `magic initiate (wizard): [fire-bolt, light, sleep]`: cantrips, then the spell."""
    spells = Grant("", "", {"spells": chosen}).items("spells")
    if "free_spells" not in feat.keys or len(spells) != len(feat.items("spells")) + 1:
        raise chosen.error("only Magic Initiate takes a list: two cantrips, then a level 1 spell")
    feat.keys["spells"] = chosen.holding(spells[:-1])
    feat.keys["free_spells"] = chosen.holding({str(spells[-1].value): spells[-1].holding(1)})
