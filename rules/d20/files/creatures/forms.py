"""The sheets of the forms that `become` can give each creature."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, cast

from ....kernel.powers import ALLY, ENEMY, SELF
from ....loading.data.nodes import Node
from ...outcomes.become import Become, Forms, Revert
from ...outcomes.outcome import Outcome, within
from ...parts import Power
from ...sheet import COLOSSAL, DEXTERITY, INTELLIGENCE, STRENGTH, TINY, Sheet
from ..schema import SheetEntry
from ..vocabulary import SIZE
from ..written import FormRequest
from .scores import scores_of

MAX_FORMS = 64  # of one creature

_OF_THE_FIGHT = ("opening", "conditions", "temporary_hp", "precast", "powers", "spells")
_BODILY = {"athletics": STRENGTH} | dict.fromkeys(
    ("acrobatics", "sleight_of_hand", "stealth"), DEXTERITY
)


class Kept(NamedTuple):
    """What a form shares with the creature that takes it."""

    powers: Sequence[Power] = ()
    pools: dict[str, int] = {}  # noqa: RUF012


class Shaper:
    """`build(entry, name, side, kept)` reads one sheet."""

    def __init__(
        self,
        members: list[tuple[Sheet, SheetEntry]],
        build: Callable[[SheetEntry, str, int, Kept], Sheet],
    ) -> None:
        self.built: list[tuple[Sheet, SheetEntry]] = []
        self._build = build
        self._blocks: dict[str, SheetEntry] = {}
        self._numbers: dict[tuple[Sheet, str], int] = {}
        for giver, _ in members:
            for choice, target in _choices(giver):
                for holder, entry in members:
                    if _may_fall_on(giver, target, holder):
                        self._offer(choice, holder, entry)

    def _offer(self, choice: Forms, holder: Sheet, entry: SheetEntry) -> None:
        offered = 0
        for form in cast("list[Become]", choice.outcomes):
            request = cast(FormRequest, form.request)
            block = self._blocks.get(request.key) or type(entry).read(request.node)
            self._blocks[request.key] = block
            if offered < request.offered and _is_allowed(request, block, holder, entry):
                offered += 1
                form.hit_points = (block.hp or 0) if request.gives_hp else 0
                key = holder, request.key
                if key not in self._numbers:  # several casters of one spell need only one sheet
                    if len(holder.forms) >= MAX_FORMS:
                        raise request.node.error(
                            "the limit is {limit} forms for one creature", limit=MAX_FORMS
                        )
                    holder.forms.append(self._form(request, block, holder, entry))
                    self._numbers[key] = len(holder.forms)
                form.numbers[holder] = self._numbers[key]

    def _form(
        self, request: FormRequest, block: SheetEntry, holder: Sheet, entry: SheetEntry
    ) -> Sheet:
        keeps = request.keeps
        merged = type(entry).read(request.node.holding(_table(request, block, holder, entry)))
        powers = [power for power in holder.powers if _is_kept(power, keeps, block)]
        kept = Kept(powers, holder.pools if powers else {})
        form = self._build(merged, holder.name, holder.side, kept)
        form.true_form, form.form_name = holder, block.name
        for name in ("arrives", "flees_at", "surrenders_at", "temperament", "expertise", "x", "y"):
            setattr(form, name, getattr(holder, name))
        form.is_player, form.starting_hp = holder.is_player, holder.starting_hp
        if "all" not in keeps or block.gives("attacks"):
            for weapon in form.weapons:  # they come with the form, so none has to be drawn
                weapon.natural = True
        if "features" in keeps:
            form.traits |= holder.traits
            form.modifiers += holder.modifiers
            form.resistances |= holder.resistances
            form.immunities |= holder.immunities
            form.condition_immunities += holder.condition_immunities
        if "proficiencies" in keeps:
            _keep_proficiencies(form, holder)
        self.built.append((form, merged))
        return form


def _choices(giver: Sheet) -> Iterator[tuple[Forms, int]]:
    """Each with whom it can fall on."""
    sources: list[tuple[list[Outcome], int]] = [(giver.opening, SELF)]
    sources += [(weapon.riders, ENEMY) for weapon in giver.weapons]
    sources += [(each.outcomes, each.target) for each in giver.powers]
    for outcomes, target in sources:
        for outcome in within(outcomes):
            if isinstance(outcome, Forms):
                yield outcome, SELF if outcome.on_self else target


def _may_fall_on(giver: Sheet, target: int, holder: Sheet) -> bool:
    if target in (ALLY, ENEMY):
        return (holder.side == giver.side) == (target == ALLY)
    return target != SELF or holder is giver


def _challenge(entry: SheetEntry) -> float:
    """Its challenge rating or, if it has none, its level."""
    return float(entry.level if entry.cr is None else entry.cr)


def _is_allowed(request: FormRequest, block: SheetEntry, holder: Sheet, entry: SheetEntry) -> bool:
    if request.growth:
        return TINY <= holder.category + request.growth < COLOSSAL
    limit = _challenge(entry) if request.up_to is None else request.up_to
    return (block.cr or 0) <= limit


def _table(
    request: FormRequest, block: SheetEntry, holder: Sheet, entry: SheetEntry
) -> dict[str, Node]:
    own, keeps, node = entry.node.value, request.keeps, request.node
    table: dict[str, Node] = dict(block.node.value)
    if "all" in keeps:
        table = {key: own[key] for key in own if key not in _OF_THE_FIGHT} | table
        if block.gives("attacks"):
            table = {
                key: item
                for key, item in table.items()
                if key not in ("multiattack", "routines") or block.gives(key)
            }
    elif "features" in keeps or "spells" in keeps:
        table["level"] = node.holding(holder.level)
    if "type" in keeps:
        table["type"] = node.holding(list(entry.type))
    if request.growth:
        table["size"] = node.holding(SIZE.listed()[holder.category + request.growth])
    if "mind" in keeps:
        scores = scores_of(block)[:INTELLIGENCE] + list(holder.scores)[INTELLIGENCE:]
        table["stats"] = node.holding([node.holding(score) for score in scores])
    return table | {"hp": node.holding(holder.max_hp)}


def _is_kept(power: Power, keeps: frozenset[str], block: SheetEntry) -> bool:
    """What an effect has granted stays, and so does the way out of a shape that it chose."""
    if power.granted_by is not None:
        return True
    if "all" in keeps:
        shifts = any(isinstance(each, Forms | Revert) for each in within(power.outcomes))
        return shifts or not block.gives("spells" if power.spell else "powers")
    return ("spells" if power.spell else "features") in keeps


def _keep_proficiencies(form: Sheet, holder: Sheet) -> None:
    """Its training goes with the form's abilities, unless the form's own figure is higher."""
    if len(form.saves) == len(form.scores):
        for ability, bonus in enumerate(holder.saves):
            trained = bonus - holder.modifier(ability) + form.modifier(ability)
            form.saves[ability] = max(form.saves[ability], trained)
    for skill, bonus in holder.skills.items():
        ability = _BODILY.get(skill, INTELLIGENCE)
        trained = bonus - holder.modifier(ability) + form.modifier(ability)
        form.skills[skill] = max(form.skills.get(skill, trained), trained)
