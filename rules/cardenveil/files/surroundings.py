"""What acts without being a creature: hazards and elemental combinations."""

from __future__ import annotations

from ...kernel.powers import ANYONE
from ...kernel.space.areas import CIRCLE, Shape
from ...kernel.state.common import CONTROLLED
from ...language import Message
from ...loading.content import content_of
from ...loading.data.nodes import Node
from ...loading.shelves import bundled_file
from ..cards import ability_data as data
from ..cards.ability_data import Ability, Form
from ..characters.character import Character
from ..characters.stats import SURVIVAL
from ..conditions.kinds import CANNOT_ACT, COMPELLED, TIED_TO_SOURCE
from ..outcomes.outcome import IN_HAZARD, within
from .power_schema import CombinationEntry, HazardEntry, PowerEntry
from .vocabulary import COMBINATION
from .written import Owner, check_save, read_effects

_COMBINATIONS = content_of("cardenveil") / "combinations.yaml"


def read_hazard(entry: HazardEntry, cells: list[int], side: int, owner: Owner) -> Character:
    """A hazard is a character that is never on the map, with a single ability."""
    ability = _power(entry, data.AS_HAZARD, Form("", 0, None), owner, Message("a hazard"))
    for outcome in within(ability.outcomes):
        condition = outcome.inflicts()
        if condition and condition.traits & (TIED_TO_SOURCE | CONTROLLED):
            raise entry.error(
                "effects", "only a creature can inflict {rule}", rule=condition.rule.id
            )
    ability.cells = cells
    ability.trigger, ability.threshold, ability.period = data.AT_ROUND, entry.at_round, entry.every
    return Character(entry.name, side, True, [10] * 4, [], [ability])


def read_combinations(own: Node | None, owner: Owner) -> list[Ability]:
    """The bundled ten, less those that the scenario writes itself."""
    nodes = {}
    for source in (bundled_file(_COMBINATIONS), own):
        for name, node in source.table("`combinations`").items() if source else ():
            nodes[node.holding(name).read(COMBINATION.find).rule] = node
    return [_combination(each.rule.name, nodes[each.rule], owner) for each in data.COMBINATIONS]


def _combination(name: str, node: Node, owner: Owner) -> Ability:
    table = {"name": node.holding(name)} | CombinationEntry.normalised(node)
    entry = CombinationEntry.read(node.holding(table))
    form = Form("", 0, Shape(data.WIDE_CIRCLE.rule, CIRCLE, entry.radius))
    ability = _power(entry, data.AS_COMBINATION, form, owner, Message("a combination"))
    ability.skill = SURVIVAL
    for outcome in within(ability.outcomes):
        condition = outcome.inflicts()
        if condition and condition.traits & (CANNOT_ACT | CONTROLLED | COMPELLED):
            raise entry.error(
                "effects", "a combination cannot inflict {rule} [22]", rule=condition.rule.id
            )
    return ability


def _power(entry: PowerEntry, use: int, form: Form, owner: Owner, what: str) -> Ability:
    outcomes = read_effects(entry.effects, owner, IN_HAZARD, what)
    if not outcomes:
        raise entry.error("effects", "{name} needs `effects`", name=entry.name)
    check_save(entry, entry.half, outcomes)
    if entry.target not in (None, ANYONE):
        raise entry.error("target", "{what} affects anyone in its area", what=what)
    ability = Ability(entry.name, use, [form], outcomes)
    ability.target = ANYONE
    ability.save, ability.half, ability.dc = entry.save, entry.half, entry.dc
    return ability
