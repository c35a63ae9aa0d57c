"""Stat blocks."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from ....kernel.state.scenario import Creature
from ....loading.content import used_at
from ....loading.data.entries import listed
from ....loading.data.names import fold
from ....loading.data.nodes import Node
from ....loading.data.values import label, whole
from ....loading.days.renewing import read_renewals
from ....loading.scenario.board import Board
from ....loading.scenario.cast import Cast, Sides
from ... import parts
from ...outcomes.inflict import Inflict
from ...parts import Outcome, Power, Weapon
from ...sheet import MAX_SLOT_LEVEL, MAX_WEAPONS, MEDIUM, Sheet, slot_pool
from ..dialect import Lexicon
from ..effects import MAX_EFFECTS, read_attack, read_effect, read_effects
from ..formulas import evaluate
from ..granted import hand_out
from ..modifiers import carried_light, read_modifiers
from ..owner import Owner, members
from ..power_schema import HazardEntry, PowerEntry
from ..powers import read_granted, read_hazard, read_power
from ..schema import CastingEntry, SheetEntry
from ..vocabulary import SHORT_ABILITIES
from .altitudes import check_altitude, read_altitude
from .forms import Kept, Shaper
from .precast import read_precast
from .routines import read_routines
from .scores import scores_of

MAX_POOLS = 32
_NOTHING = Kept()


class Sheets:
    """Builds the creatures of one scenario. `surprised` is the side that is, if any."""

    def __init__(self, words: Lexicon, board: Board, sides: Sides, surprised: int | None) -> None:
        self.cast = Cast(board, sides, self._sheet)
        self._words = words
        self._gm = sides.gm
        self._surprised = surprised
        self.cast.enlist(words.dialect.sheet)
        for sheet, entry in self.cast.members:
            if len(entry.conditions) > MAX_EFFECTS:
                raise entry.error(
                    "conditions", "the limit is {limit} conditions", limit=MAX_EFFECTS
                )
            sheet.opening += [self._condition(node) for node in entry.conditions]
            check_altitude(sheet, entry, board.grid)
        everyone = [sheet for sheet, _ in self.cast.members]
        for sheet, entry in self.cast.members:
            hand_out(sheet, everyone, entry.node, words.dialect.most_powers)
            read_precast(sheet, entry, self.cast, board)
        self.forms = Shaper(self.cast.members, self._sheet).built

    def hazard(self, entry: HazardEntry, cells: list[int]) -> Sheet:
        power = read_hazard(entry, cells, self._nobody())
        return Sheet(entry.name, self._gm, [10] * 6, MEDIUM, [], [power], {})

    def _nobody(self) -> Owner:
        entry = SheetEntry.model_construct(node=Node({}, ""), name="")
        return self._owner(entry, [10] * 6, CastingEntry.read(entry.node))[0]

    def _sheet(self, entry: SheetEntry, name: str, side: int, kept: Kept = _NOTHING) -> Sheet:
        scores = scores_of(entry)
        casting = CastingEntry.read(entry.spellcasting or entry.node.holding({}))
        owner, traits = self._owner(entry, scores, casting)
        pools = _pools(entry, casting, owner) | kept.pools
        owner.pools = list(pools)
        owner.grant = partial(read_granted, pools)
        owner.breed = partial(self._summon, side)
        weapons = _weapons(entry, owner)
        owner.summon = owner.breed
        powers = _powers(entry, casting, owner, pools)
        own = {power.name for power in powers}
        powers += [power for power in kept.powers if power.name not in own]
        sheet = Sheet(name, side, scores, entry.size, weapons, powers, pools)
        sheet.is_player = side != self._gm if entry.player is None else entry.player
        sheet.level, sheet.traits = entry.level, traits
        sheet.challenge = sheet.challenge if entry.cr is None else entry.cr
        sheet.routines = read_routines(sheet, entry, owner)
        _set_numbers(sheet, entry, owner)
        _set_defences(sheet, entry, owner)
        sheet.surprised = side == self._surprised if entry.surprised is None else entry.surprised
        sheet.opening = read_effects(entry.opening, owner)
        if entry.temporary_hp:
            effect = entry.temporary_hp.holding({"temporary_hp": entry.temporary_hp})
            sheet.opening.insert(0, read_effect(effect, owner))
        if entry.renews and kept is _NOTHING:
            written = entry.pools.value if entry.pools else ()
            sheet.renewals = read_renewals(entry.renews, [*pools, *written, *own, *traits])
        sheet.altitude = read_altitude(entry, owner)
        return sheet

    def _owner(
        self, entry: SheetEntry, scores: list[int], casting: CastingEntry
    ) -> tuple[Owner, dict[str, int]]:
        """With the sheet's traits, which formulas may name too."""
        dialect = self._words.dialect
        modifiers = [(score - 10) // 2 for score in scores]
        known = dict(zip(SHORT_ABILITIES, modifiers, strict=True))
        known["level"] = entry.level
        known["mod"] = 0 if casting.ability is None else modifiers[casting.ability]
        for name, formula in dialect.variables.items():
            known[name] = evaluate(formula, known)
        owner = Owner(self._words, known)
        traits = owner.tags(entry.node.holding(list(entry.type)), self._words.traits)
        traits |= owner.tags(entry.traits, self._words.traits)
        known |= traits
        owner.dc, owner.to_hit = casting.dc, casting.to_hit
        known["spell_level"] = 0
        if casting.ability is not None:
            owner = owner.casting_with(casting.ability, casting.node)
        return owner, traits

    def _summon(self, side: int, node: Node, count: int) -> list[Creature]:
        schema = self._words.dialect.sheet
        usual = dict.fromkeys(("player", "surprised"), node.holding(False))
        entry = schema.read(node.holding(usual | schema.normalised(node)))
        return list(self.cast.spares(entry, count, side))

    def _condition(self, node: Node) -> Outcome:
        """An `inflict` effect, which may also name its `source`."""
        table = dict(node.value) if isinstance(node.value, dict) else {"inflict": node}
        source = table.pop("source", None)
        outcome = read_effect(node.holding(table), self._nobody())
        if not isinstance(outcome, Inflict) or outcome.condition is None:
            raise node.error("expected a condition; other effects go under `opening`")
        outcome.source = self.cast.one(source, "source") if source else None
        return outcome


def _pools(entry: SheetEntry, casting: CastingEntry, owner: Owner) -> dict[str, int]:
    pools = {}
    if casting.slots:
        slots = casting.slots.value
        if not isinstance(slots, dict):
            slots = dict(enumerate(listed(casting.slots), 1))
        for level, node in slots.items():
            number = node.holding(level).read(whole(1, MAX_SLOT_LEVEL), "a slot's level")
            pools[slot_pool(number)] = owner.whole(node, "slots", 0)
    for name, node in entry.pools.table("`pools`").items() if entry.pools else ():
        pools[node.holding(name).read(label, "pools")] = owner.whole(node, name, 0, 1000)
    if len(pools) > MAX_POOLS:
        raise entry.error("pools", "the limit is {limit} pools", limit=MAX_POOLS)
    return {name: size for name, size in pools.items() if size}


def _weapons(entry: SheetEntry, owner: Owner) -> list[Weapon]:
    if len(entry.attacks) > MAX_WEAPONS:
        raise entry.error("attacks", "the limit is {limit} attacks", limit=MAX_WEAPONS)
    weapons = []
    for node in entry.attacks:
        with used_at(node):
            weapon = read_attack(node, owner)
        if weapon.name in owner.weapons:
            template = "{name} has {other} twice; give one another `name`"
            raise node.error(template, name=entry.name, other=weapon.name)
        owner.weapons.add(weapon, weapon.name)
        weapons.append(weapon)
    return weapons


def _powers(
    sheet: SheetEntry, casting: CastingEntry, owner: Owner, pools: dict[str, int]
) -> list[Power]:
    nodes = [*sheet.powers, *sheet.spells]
    most = owner.words.dialect.most_powers
    if len(nodes) > most:
        raise sheet.error("powers", "the limit is {limit} powers and spells", limit=most)
    caster = replace(owner, known=owner.known | {"level": casting.level or sheet.level})
    powers: dict[str, Power] = {}
    for position, node in enumerate(nodes):
        entry, is_spell = PowerEntry.read(node), position >= len(sheet.powers)
        if fold(entry.name) in powers:
            template = "{name} has {other} twice; for more, set its `uses`"
            raise node.error(template, name=sheet.name, other=entry.name)
        if entry.use == parts.AS_LEGENDARY_ACTION and entry.points > sheet.legendary_actions:
            template = "{name} needs {other} to have `legendary_actions: {points}`"
            raise node.error(template, name=entry.name, other=sheet.name, points=entry.points)
        with used_at(node):
            user = caster if is_spell or entry.gives("level") else owner
            powers[fold(entry.name)] = read_power(entry, user, pools, is_spell)
    return list(powers.values())


def _set_numbers(sheet: Sheet, entry: SheetEntry, owner: Owner) -> None:
    if entry.hp is None:
        raise entry.node.error("{name} needs `hp`", name=entry.name)
    sheet.max_hp = entry.hp
    sheet.armour_class = owner.number(entry, "ac", 10 + owner.known["dex"])
    sheet.initiative = owner.number(entry, "initiative", sheet.initiative)
    sheet.fixed_initiative = entry.fixed_initiative
    sheet.speed = owner.cells(entry, "speed", sheet.speed)
    for key in ("climb", "swim", "fly", "burrow"):
        setattr(sheet, f"{key}_speed", owner.cells(entry, key, 0))
    words = owner.words
    sheet.saves = [sheet.modifier(ability) for ability in words.dialect.save_abilities]
    for name, node in entry.saves.table("`saves`").items() if entry.saves else ():
        sheet.saves[node.holding(name).read(words.saves.find)] = owner.whole(node, name)
    for name, node in entry.skills.table("`skills`").items() if entry.skills else ():
        sheet.skills[node.holding(name).read(words.skills.find)] = owner.whole(node, name)
    sheet.legendary_actions = entry.legendary_actions
    sheet.legendary_resistances = entry.legendary_resistances


def _set_defences(sheet: Sheet, entry: SheetEntry, owner: Owner) -> None:
    """As in a stat block, `immunities` may list conditions after the damage types."""
    types, conditions = owner.words.damage_types, owner.words.conditions
    states = [n for n in entry.immunities if n.value in conditions and n.value not in types]
    sheet.resistances = members(entry.resistances, types)
    sheet.vulnerabilities = members(entry.vulnerabilities, types)
    sheet.immunities = members((n for n in entry.immunities if n not in states), types)
    states += entry.condition_immunities
    sheet.condition_immunities = [node.read(conditions.find) for node in states]
    sheet.modifiers = read_modifiers(entry.modifiers, owner) + carried_light(entry.light, owner)
