"""What the table says of totems: why one cannot be fed, and what its effects are called."""

from __future__ import annotations

from ...kernel.state.effects import has
from ...kernel.state.fight import Fight
from ...referee.obstacles import UNMET, Cause
from ..cards.ability_data import Toll
from ..cards.limits import Once
from ..characters.character import Character
from ..context import Context
from ..totems.blocking import BLOCKING
from ..totems.feeding import Feeding
from ..totems.stacks import CHARGES, COUNT, MARKS, SpendCharges, charges

_NAMED_BY_ABILITY = ("bolstered", "hampered", "radiating", "conjured_weapon")


def unpaid(fight: Fight, user: Character, toll: Toll) -> Cause:
    if isinstance(toll, Feeding):
        return Cause("card_blocked" if toll.blocks and has(fight, user, BLOCKING) else "no_card")
    if isinstance(toll, SpendCharges):
        return Cause("charges", have=charges(fight, user), need=toll.count)
    return Cause("once") if isinstance(toll, Once) else UNMET


def effect_name(rules: Context, rule: str, value: int) -> str:
    if rule in (CHARGES.rule.id, MARKS.rule.id):
        return f"{rules.catalog.rules[rule].name} ({value & COUNT})"
    if rule in _NAMED_BY_ABILITY and 0 <= value < len(rules.owners):
        return rules.owners[value].name
    return rule
