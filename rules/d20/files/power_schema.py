"""The keys of the d20 systems' powers and hazards, and of their effects."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, ClassVar

from ...language import Message
from ...loading.data.entries import (
    Entry,
    Flag,
    Label,
    NameList,
    Part,
    Parts,
    Prose,
    Recharge,
    listed,
    reads,
)
from ...loading.data.names import Names
from ...loading.data.nodes import Node
from ...loading.data.values import whole
from ...loading.data.vocabulary import TARGET
from ...loading.scenario.schema import TimedRegionEntry
from ..parts import AS_ACTION, NO_TRIGGER
from ..sheet import MAX_SLOT_LEVEL
from . import vocabulary as words
from .schema import Choice, Few, Use

_LIMITS = Names.of(Message("cost"), {"uses, utilisations": "uses", "recharge": "recharge"})
_ONCE = ("once_per_turn, une fois par tour", "once_per_round, une fois par round")
_PRICES = Names.of(
    Message("cost"), {names: names.split(", ")[0] for names in (*words.USES, *_ONCE)}
)


class ResistedEntry(Entry):
    """Effects, and the save that resists them: what powers and hazards have in common."""

    synonyms: ClassVar = {
        "name": "nom",
        "effects": "effect, effets, effet",
        "save": "sauvegarde",
        "dc": "dd",
        "half": "moitié",
    }

    name: Label
    description: Prose = ""
    effects: Parts = ()
    save: Part = None
    dc: Part = None
    half: Flag = False
    tags: Part = None


class PowerEntry(ResistedEntry):
    what = "a power"
    synonyms: ClassVar = {
        "from": "base",
        "use": "usage, casting_time",
        "target": "cible",
        "range": "portée",
        "area": "zone d'effet, shape",
        "height": "hauteur",
        "area_per_level": "zone par niveau",
        "at_most": "au plus",
        "merged": "fusionnées",
        "from_zone": "depuis la zone",
        "count": "targets, nombre",
        "concentration_up_to": "concentration jusqu'au niveau",
        "chain": "chaîne",
        "spell": "sort",
        "level": "niveau",
        "ability": "caractéristique",
        "to_hit": "toucher",
        "uses": "utilisations",
        "renews": "se renouvelle, renouvellement",
        "pool": "réserve",
        "when": "quand, trigger",
        "if": "si",
        "cost": "coût",
        "cast_at": "lancé au niveau",
        "group": "groupe",
        "variants": "variantes",
        "not_simulated": "non simulé",
    }

    from_: Part = None
    use: Use = AS_ACTION
    target: Annotated[int | None, reads(TARGET.find)] = None
    range: Part = None
    area: Part = None
    height: Part = None
    area_per_level: Part = None
    at_most: Few = 0
    merged: Flag = False
    from_zone: Flag = False
    count: Part = None
    count_per_level: Few = 0
    chain: Part = None
    distinct: Flag = True
    spell: Choice = None
    level: Annotated[int, reads(whole(0, MAX_SLOT_LEVEL))] = 0
    to_hit: Part = None  # of its own attack
    ability: Annotated[int | None, reads(words.ABILITY.find)] = None  # not `spellcasting`'s
    slotted: Choice = None
    cast_at: Part = None  # these two join its `tags`, so that `from` keeps the others
    group: Part = None
    variants: Flag = False  # see `References`
    concentration: Flag = False
    concentration_up_to: Annotated[int, reads(whole(0, MAX_SLOT_LEVEL))] = MAX_SLOT_LEVEL
    uses: Part = None
    renews: Part = None
    recharge: Recharge = 0
    once_per_round: Flag = False
    once_per_turn: Flag = False
    cost: Part = None
    pool: Part = None
    points: Annotated[int, reads(whole(1, 1000))] = 1
    when: Annotated[int, reads(words.TRIGGER.find)] = NO_TRIGGER
    if_: Part = None
    needs_: NameList = ()
    not_simulated: Prose = ""  # the part of it that is left out

    @classmethod
    def normalised(cls, node: Node) -> dict[str, Node]:
        """`cost` is spelled out as the keys that it stands for."""
        table = super().normalised(node)
        cost = table.pop("cost", None)
        for item in listed(cost) if cost else ():
            for key, value in _price(item):
                if table.setdefault(key, value) is not value:
                    raise item.error("`cost` repeats `{key}`", key=key)
        if cost and "when" in table:
            table.setdefault("use", cost.holding("free_action"))
        return table


def _price(item: Node) -> Iterator[tuple[str, Node]]:
    """A kind of action, a limit such as `once_per_turn` or `uses: 2`, or `POOL: points`."""
    if not isinstance(item.value, dict):
        key = item.read(_PRICES.find)
        yield (key, item.holding(True)) if key.startswith("once_") else ("use", item.holding(key))
        return
    for name, value in item.value.items():
        if name in _LIMITS:
            yield _LIMITS.find(name), value
        else:
            yield from (("pool", value.holding(name)), ("points", value))


class HazardEntry(ResistedEntry, TimedRegionEntry):
    what = "a hazard"
