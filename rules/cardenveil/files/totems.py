"""What is checked of an ability that feeds on cards or changes a roll, and its `by_suit`."""

from __future__ import annotations

from collections.abc import Iterator

from ...loading.data.entries import listed
from ...loading.data.nodes import Node
from ..book import SPELL_RANGE
from ..cards import ability_data as data
from ..cards.ability_data import Ability, Form
from ..characters.stats import SUITS
from ..outcomes.outcome import CHANGES_ROLL, NEEDS_BLOCK, RADIATES, STAYS, within
from ..totems.feeding import ANY_NUMBER, PerCard, PerValue, feeding_of
from ..totems.stacks import Charge, Gather, SpendCharges
from .costs import read_cost
from .power_schema import AbilityEntry
from .vocabulary import SUIT

ROLLS = (data.WHEN_ROLLING, data.WHEN_ALLY_ROLLS, data.WHEN_ENEMY_ROLLS)


def by_suit(node: Node) -> Iterator[Node]:
    """One ability for each suit that it lists, fed by a card of that suit; or else itself."""
    entry = AbilityEntry.read(node)
    if entry.by_suit is None:
        yield node
        return
    cost = read_cost(entry.cost, entry.name)
    if entry.uses or entry.recharge or cost.uses or cost.recharge:
        raise entry.error("by_suit", "a number of uses or a recharge does not go with `by_suit`")
    shared = {key: item for key, item in entry.node.value.items() if key != "by_suit"}
    if not entry.by_suit.table("`by_suit`"):
        raise entry.error("by_suit", "`by_suit` needs at least one suit")
    for name, own in entry.by_suit.table("`by_suit`").items():
        suit = SUITS[own.holding(name).read(SUIT.find)].id
        table = shared | {"name": own.holding(f"{entry.name} ({suit})")}
        table |= AbilityEntry.normalised(own)
        narrowed = own.holding({"suit": own.holding(suit), "shared_by": own.holding(cost.name)})
        table["cost"] = own.holding([*listed(table.get("cost", own.holding(None))), narrowed])
        yield own.holding(table)


def check_feeding(ability: Ability, entry: AbilityEntry) -> None:
    feeding, outcomes = feeding_of(ability), within(ability.outcomes)
    valued = any(isinstance(each.per, PerValue) or each.needs_value() for each in outcomes)
    counted = valued or any(isinstance(each.per, PerCard) for each in outcomes)
    if ability.nature & NEEDS_BLOCK and not (feeding and feeding.blocks):
        raise entry.error("effects", "`store` needs `block` in the cost")
    shape = ability.forms[0].shape
    if ability.nature & RADIATES:
        if shape is None or shape.form != data.AURA.form or ability.attack or entry.variants:
            raise entry.error("effects", "`radiate` needs an aura, with no attack or variant")
        entry.refuse("concentration repeat", "does not go with `radiate`")
    if feeding is None:
        if counted:
            raise entry.error("effects", "counting cards needs `discard` or `block` in the cost")
        return
    if ability.suit >= 0:
        raise entry.error("cost", "cost: cards either pay a value or feed a totem, not both")
    entry.refuse("repeat", "does not go with a cost that discards or blocks")
    if feeding.count == ANY_NUMBER and not counted:
        raise entry.error("cost", "`discard: any` needs an effect with `per: card` or `per: value`")
    if feeding.blocks and not ability.nature & STAYS:
        raise entry.error(
            "cost",
            "`block` needs an effect that lasts: modifiers, summon, gather, conjure, store, "
            "radiate, enchant, extra_reactions or zone; otherwise, write `discard`",
        )
    feeding.tells_value = valued
    ability.feeds, ability.blocks = True, feeding.blocks


def check_charges(abilities: list[Ability], place: Node) -> None:
    """Without this, a totem that forgot to `gather` would load, and never do anything."""
    outcomes = [outcome for each in abilities for outcome in within(each.outcomes)]
    tolls = [toll for each in abilities for toll in each.tolls]
    if any(isinstance(each, Charge | SpendCharges) for each in (*outcomes, *tolls)):
        if not any(isinstance(outcome, Gather) for outcome in outcomes):
            raise place.error("`charge` and `charges` need an effect that can `gather`")


def check_roll_change(ability: Ability, entry: AbilityEntry) -> bool:
    """True if it is one. It is then not aimed, and needs no other check of that."""
    changes = bool(ability.nature & CHANGES_ROLL)
    if changes != (entry.when in ROLLS) or (changes and len(ability.outcomes) > 1):
        raise entry.error(
            "effects",
            "`sway`, `show_card` or `reroll` goes alone, with `when`: rolling, ally_rolls or "
            "enemy_rolls",
        )
    if changes:
        entry.refuse("area target concentration", "does not apply to a change of roll")
        if ability.outcomes[0].requires is not None:
            raise entry.error("effects", "put the `if` of a change of roll beside its `when`")
        ability.use = data.AS_ROLL_CHANGE
        ability.forms = [Form("", entry.range or SPELL_RANGE, None)]
    return changes
