"""Which class features are whole: `python -m estoc.experiments.coverage.features`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Annotated

import typer

from ...rules import Battle, InputError
from ...rules.loading.data.nodes import Node, to_python
from ...rules.loading.days.carrying import interlude, steward_of
from ...rules.loading.days.renewing import rest_of
from ...rules.loading.gaps import not_simulated
from ...rules.srd52.files.characters import tables
from ...rules.srd52.files.characters.grants import Grant, level_of
from .proving import HERO, Data, Tally, ground, play

SEEDS = 150
_TACTICIAN_SEEDS = 15


def features_of(kind: str) -> Iterator[tuple[str, Node, Data]]:
    """Each feature and each of its options, with a character that has just gained it."""
    features, seen = tables.profession(kind).keys["features"].value, set[str]()
    for name, node in features.items():
        hero = {"class": kind, "level": level_of(node), "species": "other"}
        yield name, node, hero
        for option, entry in tables.options_of(Grant(name, kind, node.value)).items():
            is_feat, is_spell_or_beast = "category" in entry.value, option.islower()
            if not (is_feat or is_spell_or_beast or option in seen):
                seen.add(option)
                # Late enough to have room for whatever the option builds on.
                level = max(level_of(node), level_of(entry), 2 * len(_needs(entry)) + 1)
                yield option, entry, hero | {"level": level, "choices": [option]}


def _needs(option: Node) -> list[str]:
    return Grant("", "", option.value).words("needs")


def changes_play(hero: Data, name: str, tactician: bool) -> bool:
    """Whether some fight goes otherwise without it, with the same dice and the same choices."""
    for seed in range(_TACTICIAN_SEEDS if tactician else SEEDS):
        own = hero | ({"items": ["no armour"]} if seed % 3 == 2 else {})
        whole = play(ground(own, hero["level"], seed), seed, tactician, name)
        try:
            lacking = ground(own | {"without": [name]}, hero["level"], seed)
        except InputError:  # it holds the points that another feature spends
            return True
        if whole != play(lacking, seed, tactician, name):
            return True
    return False


def changes_a_rest(hero: Data, name: str) -> bool:
    """Whether, with every pool spent, it comes out of a Short Rest otherwise without it."""

    def rested(sheet: Data, rest: str) -> dict[str, int]:
        battle = Battle(ground(sheet, 1, 0), manual_dice=True)
        creature = next(each for each in battle.creatures if each.name == HERO)
        for resource in steward_of(battle.scenario).resources(creature).values():
            if resource.most > 1:
                resource.set_spent(battle, creature, resource.most)
        return dict(interlude(battle, [creature], [rest_of(rest)], 0)[HERO].spent)

    lacking = hero | {"without": [name]}
    return any(rested(hero, rest) != rested(lacking, rest) for rest in ("short", "1 minute"))


def _gaps(hero: Data, name: str) -> list[str]:
    def of(sheet: Data) -> list[str]:
        gaps = not_simulated(ground(sheet, 1, 0))
        return [f"{gap['missing'] or gap['name']}" for gap in gaps if gap["creature"] == HERO]

    own = of(hero | {"defaults": False})
    try:
        others = of(hero | {"defaults": False, "without": [name]})
    except InputError:
        others = []
    return [gap for gap in own if gap not in others]


def measure(kinds: Iterable[str] = ()) -> Tally:
    tally = Tally("Class features")
    for kind in [tables.CLASS.find(each) for each in kinds] or tables.CLASS.listed():
        for name, node, hero in features_of(kind):
            title, keys = f"{kind}: {name}", to_python(node)
            if "outside_combat" in keys:
                tally.outside[title] = keys["outside_combat"]
            elif gaps := _gaps(hero, name):
                tally.short[title] = f"leaves out {'; '.join(gaps)}"
            elif "recovers" in keys and changes_a_rest(hero, name):
                tally.whole.append(title)
            elif changes_play(hero, name, tactician=True):
                tally.whole.append(title)
            elif changes_play(hero, name, tactician=False):
                tally.whole.append(title)
                tally.unused.append(title)
            else:
                tally.short[title] = "no fight changed without it"
    return tally


def main(classes: Annotated[list[str] | None, typer.Argument()] = None) -> None:
    """A feature is whole if it leaves nothing out, and a fight changes when it is taken away."""
    print(*measure(classes or ()).lines(), sep="\n")


if __name__ == "__main__":
    typer.run(main)
