"""From a study file to a study. Every fault is found here, before any fight is played."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from math import prod

from ...rules import InputError, Scenario
from ...rules.loading.data.entries import listed
from ...rules.loading.data.names import Names, fold
from ...rules.loading.data.nodes import Node
from ...rules.loading.data.parsing import parse
from ...rules.loading.data.values import MAX_AMOUNT, label, prose, whole
from ...rules.loading.errors import shown
from ...rules.loading.scenario.rulings import read_rulings
from ..encounters import MAX_RUNS
from ..simulate import DEFAULT_AGENT
from . import budgets
from .plan import Lineup, Study, StudyScenario, Training, Variant
from .rows import WRITERS
from .schema import FORMAT, MAX_CELLS, MAX_FIGHTS, ScenarioItem, StudyEntry, TrainingItem
from .sources import Sources
from .summary import MEASURES
from .switches import implied_rulings, switchable

_USUAL_MEASURES = ("win", "downed", "hp_lost", "rounds")
_MEASURES = Names("measure", [(each, [each]) for each in MEASURES])


def read_study(sources: Sources) -> Study:
    root = parse(sources.text, sources.file)
    _check_format(root)
    entry = StudyEntry.read(root)
    places = listed(entry.scenarios)
    if not places:
        raise entry.scenarios.error(
            "a study needs {scenarios}", scenarios=StudyEntry.needs["scenarios"]
        )
    _check_size(root, len(places) * max(1, len(entry.rulings)) * max(1, len(entry.agents)))
    grounds = [_ground(node, sources) for node in places]
    _refuse_namesakes(places, [each.name for each in grounds])
    samples = [each.load(each.encounter(0, 0), {}, sources.plugins) for each in grounds]

    nothing = [root.holding({})]
    variants = [(at, each) for at in entry.rulings or nothing for each in _variants(at, samples)]
    _refuse_namesakes([at for at, _ in variants], [each.name for _, each in variants])
    lineups = [_lineup(at, samples, sources) for at in entry.agents or nothing]
    _refuse_namesakes(entry.agents or nothing, [each.name for each in lineups])
    study = Study(
        name=entry.name or sources.name,
        description=entry.description,
        scenarios=grounds,
        rulings=[each for _, each in variants],
        agents=lineups,
        seeds=_seeds(entry.seeds),
        fights=entry.fights,
        measures=[*dict.fromkeys(at.read(_MEASURES.find) for at in entry.measures)]
        or _USUAL_MEASURES,
        plugins=sources.plugins,
    )
    _check_size(root, len(grounds) * len(variants) * len(lineups), study.total_fights)
    for node, lineup in zip(entry.agents, lineups, strict=False):
        _check_lineup(node, lineup, study)
    sources.refuse_unused_code()
    return study


def _check_format(root: Node) -> None:
    """Before the other keys, which a later format may change."""
    top = {fold(key): node for key, node in root.table("a study").items()}
    if "sides" in top or "camps" in top:
        raise root.error("this is a scenario, not a study; a study lists it under `scenarios`")
    given = top.get("format")
    if given and str(given.value).lower() in WRITERS:
        raise given.error(
            "`format` is this file's version, 1; for the rows, give --format {rows}",
            rows=given.value,
        )
    if given and given.value is not None and given.read(whole(1, MAX_AMOUNT), "format") > FORMAT:
        raise given.error(
            "this file is in format {given}, and this Estoc reads format {format}; upgrade Estoc",
            given=given.value,
            format=FORMAT,
        )


def _check_size(node: Node, cells: int, fights: int = 0) -> None:
    if cells > MAX_CELLS or fights > MAX_FIGHTS:
        raise node.error(
            "a study has at most {cells:,} cells and {fights:,} fights; split this one",
            cells=MAX_CELLS,
            fights=MAX_FIGHTS,
        )


def _refuse_namesakes(nodes: Sequence[Node], names: Sequence[str]) -> None:
    for place, name in enumerate(names):
        if name in names[:place]:
            raise nodes[place].error(
                "two entries are called {name}: remove one, or give it another `name`",
                name=shown(name),
            )


@contextmanager
def _blaming(node: Node) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise node.error(error) from None


def _ground(node: Node, sources: Sources) -> StudyScenario:
    item = ScenarioItem.read(node if isinstance(node.value, dict) else node.holding({"from": node}))
    if bool(item.from_) == bool(item.generate):
        raise node.error("name a scenario with `from`, or a ruleset with `generate`, but not both")
    if item.from_:
        item.refuse("count budget level", "goes with `generate`")
        with _blaming(node):
            scenario = sources.scenario(item.from_)
        return StudyScenario(item.name or item.from_, scenario.ruleset, scenario)
    if not item.budget and not item.level:
        return StudyScenario(item.name or item.generate, item.generate, None, item.count)
    if item.generate != budgets.RULESET or not item.budget or item.level not in budgets.XP_BUDGETS:
        raise item.error(
            "level",
            "an XP budget takes `generate: srd52`, a `budget` and a `level` among {levels}",
            levels=", ".join(map(str, budgets.XP_BUDGETS)),
        )
    name = item.name or f"level {item.level}, {item.budget}"
    return StudyScenario(
        name, item.generate, None, item.count, budgets.Budget(item.level, item.budget)
    )


def _take(table: dict[str, Node], *keys: str) -> Node | None:
    """Removes the key, however it is spelled."""
    written = next((each for each in table if fold(each) in keys), None)
    node = None if written is None else table.pop(written)
    return None if node is None or node.value is None else node


def _variants(node: Node, samples: Sequence[Scenario]) -> Iterator[Variant]:
    """One for each combination of the rulings that are given several values."""
    table = dict(node.table("an entry of `rulings`"))
    named, switched = _take(table, "name", "nom"), _take(table, "without", "sans")
    choices = [item.several() or [item] for item in table.values()]
    _check_size(node, prod(map(len, choices)))
    catalogs = {each.ruleset: each.rules.catalog for each in samples}.values()
    for values in product(*choices):
        for catalog in catalogs:  # each must know them, and they read them alike
            rulings = read_rulings(node.holding(dict(zip(table, values, strict=True))), catalog)
            rules = switchable(catalog)
            without = tuple(at.read(rules.find) for at in listed(switched or node.holding(None)))
        implied = implied_rulings(without)
        for key in implied.keys() & rulings.keys():
            raise node.error("`without` already sets `{key}`: remove one of the two", key=key)
        parts = [f"{key}={str(value).lower()}" for key, value in rulings.items()]
        if named:
            varied = [part for part, each in zip(parts, choices, strict=True) if len(each) > 1]
            parts = [named.read(label, "name"), *varied]
        elif without:
            parts.append(f"without {', '.join(without)}")
        yield Variant(", ".join(parts) or "default", {**rulings, **implied}, without)


def _lineup(node: Node, samples: Sequence[Scenario], sources: Sources) -> Lineup:
    _check_seats(node)
    if not isinstance(node.value, dict):
        player = _player(node, sources)
        return Lineup(node.read(prose), [(player, player)] * len(samples))
    table = dict(node.value)
    named = _take(table, "name", "nom")
    players = {side: _player(item, sources) for side, item in table.items()}
    pairs = []
    for scenario in samples:
        sides = Names("side", [(place, [name]) for place, name in enumerate(scenario.sides)])
        sides.add(1 - scenario.gm, "party")
        sides.add(scenario.gm, "foes")
        seated = {item.holding(key).read(sides.find): players[key] for key, item in table.items()}
        if len(seated) < len(table):
            raise node.error("a side is given two agents")
        pairs.append(tuple(seated.get(place, DEFAULT_AGENT) for place in (0, 1)))
    parts = [
        f"{side}={(item.value.get('train', item) if isinstance(item.value, dict) else item).value}"
        for side, item in table.items()
    ]
    return Lineup(named.read(label, "name") if named else ", ".join(parts) or DEFAULT_AGENT, pairs)


def _check_seats(node: Node) -> None:
    """The slips that `--agent SIDE=AGENT` and the lists of `rulings` invite."""
    if isinstance(node.value, dict):
        slips = any(
            fold(key) == "train" or isinstance(item.value, list) for key, item in node.value.items()
        )
    else:
        slips = re.match(r"\w+ *=", str(node.value)) is not None
    if slips:
        raise node.error(
            "an entry of `agents` gives each side one agent, as in {examples}",
            examples="`{party: {train: PPO}, foes: brute}`",
        )


def _player(node: Node, sources: Sources) -> str | Training:
    if isinstance(node.value, dict):
        item = TrainingItem.read(node)
        if item.train:
            item.refuse("penalty", "goes with `train: PPO`")
        return Training(item.train, item.steps, item.penalty)
    name = "" if node.value is None else node.read(prose)
    with _blaming(node):
        return sources.agent(name)


def _check_lineup(node: Node, lineup: Lineup, study: Study) -> None:
    named = [each for each in lineup.players[0] if isinstance(each, str)]
    if lineup.trains and not (named and all(ground.fixed for ground in study.scenarios)):
        raise node.error("`train` is for one side only, and for scenarios that are not generated")
    searches = any(fold(name.partition("+")[0]) == "search" for name in named)
    if (lineup.trains or searches) and any(variant.without for variant in study.rulings):
        raise node.error(
            "`without` cannot go with `search` or `train`, whose own fights would ignore it"
        )


def _seeds(node: Node | None) -> list[int]:
    if node is None:
        return [0]
    items = listed(node)
    seeds = [item.read(whole(0, MAX_RUNS - 1), "seeds") for item in items]
    if not isinstance(node.value, list) and len(seeds) == 1 and seeds[0]:
        raise node.error(
            "seeds: write [{n}] for that one seed, or list several, as in [0, 1, 2]",
            n=str(seeds[0]),
        )
    if len(set(seeds)) < len(seeds):
        raise node.error("seeds: one is given twice")
    return seeds or [0]
