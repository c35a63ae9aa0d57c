"""Breaking what a spell has raised: by weapons, by areas, and by tunnelling through stone."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import append, vec
from mypy_extensions import i64

from ...d20.attacks.attack import mean_amount
from ...d20.context import context
from ...d20.features import POWER_TAGS, Feature, Tag, Word
from ...d20.lasting import lose_concentration
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.damage import Damage
from ...d20.outcomes.outcome import within
from ...d20.outcomes.places.zone import PLACE, Zone, add_to_tally, tally_of, zone_behind
from ...d20.parts import Power, Weapon
from ...d20.powers.aiming import Aim
from ...d20.powers.zones import destroy_part
from ...d20.rolls import Roll
from ...d20.round.acts import Act
from ...d20.sheet import Sheet, sheet_at, sheets
from ...d20.space.senses import cells_to
from ...kernel.decisions.options import ROLE_ATTACK, ROLE_OTHER, Preview, cell_of, item_of
from ...kernel.outcomes import Wording
from ...kernel.space.areas import Area
from ...kernel.space.doorways import faces_door, steps_left
from ...kernel.space.grid import UNREACHABLE, WALL
from ...kernel.state.bits import has_bit
from ...kernel.state.fight import NO_DATA, Effect, Fight
from ...kernel.state.scenario import Creature
from ..attacks.places import AttackAtCell
from ..book import BOOK, unlisted
from ..conditions.kinds import state
from ..conditions.swallowing import INSIDE
from ..round.objects import roll_against_object, strike_object
from .walls import INVISIBLE_WALL, THING, Breakable

if TYPE_CHECKING:
    from ...d20.files.written import Written

BREACH: Final = BOOK.rule("breach", "Attaquer un mur", "action", 0, "Attack a conjured object")
_PASSAGE: Final = state("passage", "Passage", 0)
_PASSAGE.terrain = -WALL

_LONG_WAY: Final = 3  # rounds of walking, beyond which it had better break through


def _breakable(fight: Fight, effect: Effect) -> Breakable | None:
    zone = zone_behind(fight, effect)
    return zone if isinstance(zone, Breakable) and zone.hit_points and zone.leads(effect) else None


def _piece_at(fight: Fight, cell: i64) -> Effect | None:
    for effect in fight.effects:
        if cell in effect.cells and _breakable(fight, effect) is not None:
            return effect
    return None


def batter(fight: Fight, attacker: Sheet, piece: Effect, by_type: list[tuple[i64, i64]]) -> None:
    """Each part is a type and an amount."""
    zone, source, damage = _breakable(fight, piece), sheet_at(fight, piece.source), i64(0)
    if zone is None:
        return
    for kind, amount in by_type:
        if kind < 0 or not has_bit(zone.immunities, kind):
            damage += amount * (2 if kind >= 0 and has_bit(zone.vulnerabilities, kind) else 1)
    fight.log("note", BREACH, attacker, None, damage, context(fight).owners[zone.serial].name)
    piece = add_to_tally(fight, piece, damage)
    if tally_of(piece) >= (zone.hit_points if zone.hit_points > 0 else source.max_hp):
        destroy_part(fight, piece, piece.cells)
        if piece.kind is THING and piece.sustained:
            lose_concentration(fight, source)


class AttackWall(AttackAtCell):
    def known_to(self, actor: Sheet, window: i64) -> bool:
        return actor.meets_walls

    def candidates(self, fight: Fight, actor: Sheet) -> vec[i64]:
        """The nearest cell of each piece."""
        cells = vec[i64]()
        for effect in fight.effects:
            if _breakable(fight, effect) is not None:
                nearest = effect.cells[0]
                for cell in effect.cells:
                    if cells_to(fight, actor, cell) < cells_to(fight, actor, nearest):
                        nearest = cell
                cells = append(cells, nearest)
        return cells

    def is_exposed(self, fight: Fight, actor: Sheet, cell: i64) -> bool:
        return faces_door(fight, actor, cell)

    def land(self, fight: Fight, actor: Sheet, weapon: Weapon, cell: i64) -> None:
        piece = _piece_at(fight, cell)
        zone = None if piece is None else _breakable(fight, piece)
        if piece is not None and zone is not None:
            parts = strike_object(fight, actor, weapon, cell, zone.armour_class)
            if parts:
                batter(fight, actor, piece, parts)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        """Worth a blow only to one that it keeps from every enemy: then, on the weakest piece."""
        actor, chosen, aimed = act.actor, item_of(act.option), cell_of(act.option)
        if not _is_shut_out(fight, actor):
            return
        for cell in self.candidates(fight, actor) if aimed < 0 else vec[i64]([aimed]):
            piece = _piece_at(fight, cell)
            zone = None if piece is None else _breakable(fight, piece)
            for index in range(i64(len(actor.weapons))):
                weapon = actor.weapons[index]
                if piece is None or zone is None or piece.kind is THING:
                    continue
                if chosen in (-1, index) and self.can_aim(fight, actor, weapon, cell):
                    chance = roll_against_object(fight, actor, weapon, cell).chance(
                        zone.armour_class
                    )
                    damage = chance * sum([mean_amount(each, 0) for each in weapon.damage], 0.0)
                    damage *= 0.5 + 0.5 * float(tally_of(piece)) / float(zone.hit_points)
                    if damage > preview.damage:
                        preview.role, preview.chance, preview.damage = ROLE_ATTACK, chance, damage


def _is_shut_out(fight: Fight, creature: Sheet) -> bool:
    for other in sheets(fight):
        if fight.is_standing(other) and not fight.are_allies(creature, other):
            if fight.in_sight(creature, other):
                return False
    return steps_left(fight, creature, fight.cell(creature)) > _LONG_WAY * creature.rating.speed


class Breaching(Feature):
    """An area's damage also falls on the pieces that it touches. They fail every save."""

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        for sheet in everyone:
            for power in sheet.powers:
                for outcome in power.outcomes:
                    if isinstance(outcome, Breakable) and outcome.hit_points:
                        return True
        return False

    def equip(self, sheet: Sheet) -> None:
        sheet.meets_walls = True

    def area_struck(self, fight: Fight, casting: Casting) -> None:
        pieces = [each for each in fight.effects if _breakable(fight, each) is not None]
        area = Aim(fight, casting.act, casting.power).area(cell_of(casting.act.option))
        for piece in pieces:
            if touches(fight, area, piece):
                parts = rolled_damage(fight, casting)
                if parts:
                    batter(fight, casting.user, piece, parts)


def touches(fight: Fight, area: Area, piece: Effect) -> bool:
    """Whether the area covers one of its cells or, as it never enters a wall, the floor before."""
    width = fight.grid.width
    for cell in piece.cells:
        if area.covers(cell % width, cell // width):
            return True
        for side in fight.grid.sides_of(cell) if piece.kind.terrain else NO_DATA:
            if area.covers(side % width, side // width):
                return True
    return False


def rolled_damage(fight: Fight, casting: Casting) -> list[tuple[i64, i64]]:
    """By type, that of the first blow that falls on all whom the area catches."""
    for outcome in within([each for each in casting.power.outcomes if each.is_aimed()]):
        if isinstance(outcome, Damage):
            parts: list[tuple[i64, i64]] = []
            for part in range(i64(len(outcome.amounts))):
                parts.append(
                    (outcome.amounts[part].damage_type, outcome.rolled(fight, casting, part))
                )
            return parts
    return []


class Shattering(Tag):
    def shape_forced_save(self, fight: Fight, roll: Roll, casting: Casting) -> None:
        if self.rule.id in casting.power.tags and roll.roller.trait("construct"):
            roll.favour(casting.power.rule, -1)


class Tunnel(Zone):
    """From the cell aimed at, through the wall beyond it, if that is no deeper than `depth`."""

    def __init__(self) -> None:
        super().__init__()
        self.depth: i64 = 1

    def read(self, written: Written) -> None:
        self.read_place(written)
        self.depth, self.kinds = written.cells("tunnel"), [_PASSAGE]

    def cells_for(
        self, fight: Fight, source: Sheet, levels: i64, anchor: i64, area: vec[i64]
    ) -> vec[i64]:
        """Of the four ways from it, the one that leads most nearly to an enemy."""
        grid, best, least = fight.grid, NO_DATA, i64(UNREACHABLE)
        for side in grid.sides_of(anchor):
            x, y, cells = side % grid.width, side // grid.width, vec[i64]()
            across, down = x - anchor % grid.width, y - anchor // grid.width
            while grid.contains(x, y) and len(cells) < self.depth and _is_stone(fight, x, y):
                cells, x, y = append(cells, y * grid.width + x), x + across, y + down
            if len(cells) > 0 and grid.contains(x, y) and not grid.is_wall(x, y):
                steps = min(UNREACHABLE - 1, steps_left(fight, source, y * grid.width + x))
                if steps < least:
                    best, least = cells, steps
        return best

    def gain(self, fight: Fight, user: Sheet, anchor: i64) -> float:
        """The rounds of walking that it saves towards the nearest enemy."""
        cells = self.cells_for(fight, user, 0, anchor, NO_DATA)
        if len(cells) == 0:
            return 0.0
        beyond = cells[len(cells) - 1] + cells[0] - anchor
        then = cells_to(fight, user, anchor) + len(cells) + steps_left(fight, user, beyond)
        saved = steps_left(fight, user, fight.cell(user)) - then
        return min(4.0, float(saved) / float(max(1, user.speed)) - 1.0)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        user, cell, best = casting.user, cell_of(casting.act.option), 0.0
        here, width = fight.cell(user), fight.grid.width
        sites = fight.grid.cells_around(here % width, here // width, 1, casting.power.range)
        for site in sites if cell < 0 else vec[i64]([cell]):
            if fight.grid.in_sight(here % width, here // width, site % width, site // width):
                best = max(best, self.gain(fight, user, site))
        preview.boost += chance * best


def _is_stone(fight: Fight, x: i64, y: i64) -> bool:
    for effect in fight.effects:
        if effect.kind is INVISIBLE_WALL and y * fight.grid.width + x in effect.cells:
            return False
    return fight.grid.is_wall(x, y)


class Tunnelling(Feature):
    def belongs_to(self, creature: Creature) -> bool:
        assert isinstance(creature, Sheet)
        return any(power.first(Tunnel) is not None for power in creature.powers)

    def may_place(self, fight: Fight, user: Sheet, power: Power, area: Area) -> bool:
        tunnel, anchor = power.first(Tunnel), area.y * fight.grid.width + area.x
        return tunnel is None or len(tunnel.cells_for(fight, user, 0, anchor, NO_DATA)) > 0


BOOK.feature(Shattering(unlisted("shatters"), Word(POWER_TAGS, "shatters, fracasse")))
BOOK.feature(Breaching(BREACH))
BOOK.feature(Tunnelling(_PASSAGE.rule))
BOOK.verb(AttackWall(BREACH, ROLE_OTHER)).blocked_by |= INSIDE
BOOK.outcome(Wording("tunnel", Tunnel, PLACE, shows_as="effect"))
