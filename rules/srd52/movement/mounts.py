"""Mounted combat. A rider shares its mount's space, on the cell nearest to the enemy."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from ...d20.book import ACTION, DASHES, PLAYED, WALKS_BEGUN
from ...d20.conditions import CANNOT_ACT, CANNOT_MOVE, LYING, RESTRICTED
from ...d20.context import Context, context
from ...d20.features import TRAITS, Feature, Word
from ...d20.lasting import inflict
from ...d20.outcomes.applying import GRANTED
from ...d20.parts import ON_ENTERING
from ...d20.powers.zones import carry_zones, touch_zones
from ...d20.rolls import saves, saving_throw
from ...d20.round.actions import Action, Targeted
from ...d20.round.acts import Act
from ...d20.round.economy import movement_left, pay
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import DEXTERITY, Sheet, sheet_at, sheets
from ...d20.space.falls import borne_by, go_along
from ...d20.space.lifts import CHANGING, ChangeAltitude
from ...d20.space.movement import Move, StandUp, relocate
from ...d20.space.senses import is_friend
from ...kernel.encounter import log_move, place
from ...kernel.ruleset import Portrait
from ...kernel.space.grid import UNREACHABLE
from ...kernel.space.paths import FLIES, OFF_GROUND, Reach, reach
from ...kernel.state.catalog import Rule
from ...kernel.state.common import ACTIONS, ALTITUDE, DEAD, FREE, INITIATIVE, MOVED, STATUS
from ...kernel.state.effects import detach, find
from ...kernel.state.fight import NO_DATA, Effect, Fight
from ...kernel.state.resources import is_marked, mark
from ..book import BOOK, TOOK_THE_REINS
from ..conditions.kinds import PRONE, state
from ..round.actions import DASH, DISENGAGE, DODGE, Manoeuvre

MOUNTED: Final = state("mounted", "En selle", RESTRICTED)  # its source is the mount
RIDING: Final = BOOK.rule("mounted_combat", "Combat monté", "movement")
DISMOUNT: Final = BOOK.rule("dismount", "Descendre de monture", "movement")
FALLING_OFF: Final = BOOK.rule("falling_off", "Chuter de monture", "movement")

JOLTED: Final = BOOK.creature_field("jolted")  # the last walk for which it saved to keep its seat
STEED_MOVEMENT: Final = BOOK.creature_field("steed_movement")  # a copy, for the rider's portrait
FALLING_OFF_DC: Final = 10


def _is_suited(mount: Sheet) -> bool:
    return mount.trait("mount") != 0 or mount.trait("independent_mount") != 0


def can_carry(mount: Sheet, rider: Sheet) -> bool:
    return mount.category > rider.category and _is_suited(mount)


def mount_of(fight: Fight, rider: Sheet) -> Sheet | None:
    saddle = find(fight, rider, MOUNTED)
    return None if saddle is None else sheet_at(fight, saddle.source)


def rider_of(fight: Fight, mount: Sheet) -> Sheet | None:
    for effect in fight.effects:
        if effect.kind is MOUNTED and effect.source == mount.index:
            return sheet_at(fight, effect.holder)
    return None


def master_of(fight: Fight, mount: Sheet) -> Sheet | None:
    """The rider that controls it."""
    rider = rider_of(fight, mount)
    return rider if rider is not None and _controls(fight, rider, mount) else None


def steed_of(fight: Fight, rider: Sheet) -> Sheet | None:
    """The mount that it controls."""
    mount = mount_of(fight, rider)
    return mount if mount is not None and _controls(fight, rider, mount) else None


def _controls(fight: Fight, rider: Sheet, mount: Sheet) -> bool:
    return mount.trait("mount") != 0 and not fight.has_trait(rider, CANNOT_ACT)


def seat(fight: Fight, rider: Sheet, mount: Sheet) -> None:
    inflict(fight, MOUNTED, mount, rider)
    carry(fight, mount, rider)
    share_initiative(fight, rider)


def share_initiative(fight: Fight, rider: Sheet) -> None:
    steed = steed_of(fight, rider)
    if steed is not None:
        fight.set(steed, INITIATIVE, fight.get(rider, INITIATIVE))


def carry(fight: Fight, mount: Sheet, rider: Sheet) -> None:
    came_from, cell = fight.cell(rider), _best_seat(fight, mount, rider)
    if cell == came_from:
        go_along(fight, rider, mount, RIDING)
    else:
        place(fight, rider, cell)
        fight.set(rider, ALTITUDE, fight.get(mount, ALTITUDE))
        log_move(fight, RIDING, rider, vec[i64]([cell]))
        carry_zones(fight, rider, came_from)
        touch_zones(fight, rider, ON_ENTERING, came_from)
        context(fight).moved(fight, rider, came_from, True)


def _best_seat(fight: Fight, mount: Sheet, rider: Sheet) -> i64:
    seats, width = _seats(fight, mount, rider), fight.grid.width
    best, least = seats[0], i64(UNREACHABLE)
    for other in sheets(fight):
        if fight.is_standing(other) and fight.knows(rider, other):
            for cell in NO_DATA if fight.are_allies(rider, other) else seats:
                distance = fight.distance_from(rider, cell % width, cell // width, other)
                if distance < least:
                    best, least = cell, distance
    return best


def _seats(fight: Fight, mount: Sheet, rider: Sheet) -> vec[i64]:
    """The mount's cells, less any that hang over a cliff."""
    corner, room = fight.cell(mount), max(1, fight.size_of(mount) - rider.size + 1)
    seats, floor = vec[i64](), fight.elevation(mount, corner)
    for spot in range(room * room):
        cell = corner + spot // room * fight.grid.width + spot % room
        if fight.elevation(rider, cell) >= floor - 1:
            seats = append(seats, cell)
    return seats if len(seats) > 0 else vec[i64]([corner])


def may_step(fight: Fight, creature: Sheet, mover: Sheet, cell: i64) -> bool:
    for feature in creature.on.may_step.now(fight, creature):
        if not feature.may_step(fight, creature, mover, cell):
            return False
    return True


class MountedCombat(Feature):
    """It concerns everyone, in a fight that has a mount."""

    def words(self) -> list[Word]:
        return [
            Word(TRAITS, "mount, monture"),
            Word(TRAITS, "independent_mount, monture indépendante"),
        ]

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any(_is_suited(sheet) for sheet in everyone)

    def rate(self, rules: Context, sheet: Sheet, everyone: list[Sheet]) -> None:
        """Whoever could ride a flyer may have to steer it up and down."""
        if any(mount.leaves_ground and can_carry(mount, sheet) for mount in everyone):
            if not sheet.leaves_ground:
                sheet.leaves_ground = True
                sheet.actions[OWN_TURN] = append(sheet.actions[OWN_TURN], _SOARING)

    def shape_gait(self, fight: Fight, mover: Sheet, gait: i64) -> i64:
        mount = mount_of(fight, mover) if gait & OFF_GROUND else None
        if mount is None:
            return gait
        return borne_by(fight, mount, gait) | context(fight).gait_aloft(fight, mount) & FLIES

    def join(self, fight: Fight, creature: Sheet) -> None:
        if creature.trait("rides"):
            mount = sheet_at(fight, creature.trait("rides") - 1)
            if fight.is_standing(mount) and rider_of(fight, mount) is None:
                seat(fight, creature, mount)

    def round_starts(self, fight: Fight, creature: Sheet) -> None:
        share_initiative(fight, creature)

    def shape_rank(self, fight: Fight, creature: Sheet, rank: i64) -> i64:
        """A controlled mount's turn starts just before its rider's, who plays it."""
        master = master_of(fight, creature)
        return rank if master is None else context(fight).turn_rank(fight, master) + 1

    def has_own_turn(self, fight: Fight, creature: Sheet) -> bool:
        return master_of(fight, creature) is None

    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        mount = mount_of(fight, creature)
        if mount is not None:
            carry(fight, mount, creature)

    def may_go(self, fight: Fight, mover: Sheet, cell: i64) -> bool:
        return mount_of(fight, mover) is None

    def shares_space(self, fight: Fight, mover: Sheet, other: Sheet) -> bool:
        return mount_of(fight, other) is mover or mount_of(fight, mover) is other

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        """A mount takes its rider along; a rider moved by itself comes off."""
        if not fight.is_present(mover):
            return
        mount, rider = mount_of(fight, mover), rider_of(fight, mover)
        if mount is not None and fight.distance(mover, mount) > 0:
            detach(fight, mover, MOUNTED)
        if rider is not None and forced and fight.get(rider, JOLTED) != fight.numbers[WALKS_BEGUN]:
            fight.set(rider, JOLTED, fight.numbers[WALKS_BEGUN])
            _keep_seat(fight, rider, mover)
            rider = rider_of(fight, mover)
        if rider is not None:
            carry(fight, mover, rider)

    def shape_fall(self, fight: Fight, creature: Sheet, fallers: list[Sheet]) -> None:
        """A rider falls with its mount, and only then."""
        rider = rider_of(fight, creature)
        if mount_of(fight, creature) is not None:
            fallers.clear()
        elif rider is not None:
            fallers.append(rider)

    def afflicted(self, fight: Fight, target: Sheet, effect: Effect) -> None:
        mount, rider = mount_of(fight, target), rider_of(fight, target)
        if effect.kind is PRONE and mount is not None:
            _keep_seat(fight, target, mount)
        elif effect.kind is PRONE and rider is not None:
            _keep_seat(fight, rider, target)

    def tidy(self, fight: Fight) -> None:
        """A rider whose mount is down or gone gets off. One that dies may throw it."""
        for saddle in fight.effects:
            if saddle.kind is MOUNTED:
                rider, mount = sheet_at(fight, saddle.holder), sheet_at(fight, saddle.source)
                if fight.is_standing(mount):
                    fight.set(rider, STEED_MOVEMENT, movement_left(fight, mount))
                    continue
                if fight.get(mount, STATUS) == DEAD:
                    _keep_seat(fight, rider, mount)
                _get_off(fight, rider, DISMOUNT)

    def portray(self, fight: Fight, creature: Sheet, viewer: i64, portrait: Portrait) -> None:
        if steed_of(fight, creature) is not None and fight.is_known(creature, viewer):
            portrait.movement = fight.get(creature, STEED_MOVEMENT)


def _keep_seat(fight: Fight, rider: Sheet, mount: Sheet) -> None:
    roll = saving_throw(fight, rider, DEXTERITY)
    roll.bonus.note(FALLING_OFF)
    if not saves(fight, roll, FALLING_OFF_DC, mount):
        _get_off(fight, rider, FALLING_OFF)
        inflict(fight, PRONE, rider, rider)


def _get_off(fight: Fight, rider: Sheet, rule: Rule) -> None:
    detach(fight, rider, MOUNTED)
    relocate(fight, rider, fight.cell(rider), rule, True)


def _can_clamber(fight: Fight, rider: Sheet) -> bool:
    speed = context(fight).speed(fight, rider)
    return speed > 0 and movement_left(fight, rider) >= max(1, speed // 2)


def _clamber(fight: Fight, rider: Sheet) -> None:
    fight.add(rider, MOVED, max(1, context(fight).speed(fight, rider) // 2))


class Mount(Targeted):
    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return self.has_target(fight, Act(actor, self.index)) and _can_clamber(fight, actor)

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        rider = act.actor
        return (
            other.category > rider.category
            and is_friend(fight, rider, other)
            and can_carry(other, rider)
            and fight.is_standing(other)
            and fight.within(rider, other, 1)
            and not _is_paired(fight, rider)
            and not _is_paired(fight, other)
        )

    def perform(self, fight: Fight, act: Act) -> None:
        rider, mount = act.actor, act.target(fight)
        _clamber(fight, rider)
        seat(fight, rider, mount)
        if mount.trait("mount") and not is_marked(fight, rider, TOOK_THE_REINS):
            # It moves and acts on this very turn, whatever it did on its own, and not again.
            fight.set(mount, PLAYED, 1)
            mark(fight, rider, TOOK_THE_REINS)
            fight.set(mount, MOVED, 0)
            fight.set(mount, DASHES, 0)
            if fight.get(mount, ACTIONS) == 0:
                fight.set(mount, ACTIONS, 1)
                fight.log("note", GRANTED, mount, None, 1, "action")


def _is_paired(fight: Fight, creature: Sheet) -> bool:
    return mount_of(fight, creature) is not None or rider_of(fight, creature) is not None


class Dismount(Action):
    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return mount_of(fight, actor) is not None and _can_clamber(fight, actor)

    def perform(self, fight: Fight, act: Act) -> None:
        _clamber(fight, act.actor)
        _get_off(fight, act.actor, DISMOUNT)


class Travel(Move):
    """A creature's own movement or, on a mount that it controls, the mount's."""

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        if mount_of(fight, actor) is None:
            return not fight.has_trait(actor, CANNOT_MOVE) and super().is_open(fight, actor, moment)
        steed = steed_of(fight, actor)
        if steed is None or fight.has_trait(steed, CANNOT_MOVE):
            return False
        routes = reach(fight, steed, self.budget(fight, steed))
        return any(self.may_end(fight, steed, routes, cell) for cell in routes.destinations)

    def still_stands(self, fight: Fight, act: Act) -> bool:
        return super().still_stands(fight, act) and not fight.has_trait(act.actor, CANNOT_MOVE)

    def may_end(self, fight: Fight, mover: Sheet, routes: Reach, cell: i64) -> bool:
        """No step of the way may bring it, or its rider, nearer to what it fears."""
        if not super().may_end(fight, mover, routes, cell):
            return False
        master = master_of(fight, mover)
        if master is None and not fight.has_trait(mover, RESTRICTED):
            return True
        for step in routes.path(cell):
            if not may_step(fight, mover, mover, step):
                return False
            if master is not None and not may_step(fight, master, mover, step):
                return False
        return True

    def aim(self, fight: Fight, act: Act) -> None:
        steed = steed_of(fight, act.actor)
        if steed is not None:
            act.actor = steed
        super().aim(fight, act)


class Soar(ChangeAltitude):
    """Likewise, up or down."""

    def mover_for(self, fight: Fight, actor: Sheet) -> Sheet | None:
        return actor if mount_of(fight, actor) is None else steed_of(fight, actor)


class Spur(Action):
    """One of the three actions of a controlled mount, which its rider chooses."""

    def __init__(self, manoeuvre: Manoeuvre) -> None:
        own = manoeuvre.rule
        rule = BOOK.rule(f"mount_{own.id}", f"{own.french} de la monture", "action")
        super().__init__(rule, FREE, [OWN_TURN], manoeuvre.role)
        self.manoeuvre = manoeuvre
        self.hint = MOUNTED.hint
        self.escapes = manoeuvre.escapes
        self.common_payers = []

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        steed = steed_of(fight, actor)
        return (
            steed is not None
            and fight.get(steed, ACTIONS) > 0
            and not fight.has_trait(steed, CANNOT_ACT)
            and self.manoeuvre.is_useful(fight, steed)
        )

    def perform(self, fight: Fight, act: Act) -> None:
        steed = steed_of(fight, act.actor)
        if steed is not None:
            pay(fight, steed, ACTION)
            self.manoeuvre.apply(fight, steed)


class Rise(StandUp):
    """A rider also gets its fallen mount up."""

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return super().is_open(fight, _first_to_rise(fight, actor), moment)

    def aim(self, fight: Fight, act: Act) -> None:
        act.actor = _first_to_rise(fight, act.actor)


def _first_to_rise(fight: Fight, creature: Sheet) -> Sheet:
    steed = steed_of(fight, creature)
    if steed is None or (
        fight.has_trait(creature, LYING) and not fight.has_trait(creature, CANNOT_MOVE)
    ):
        return creature
    return steed


BOOK.feature(MountedCombat(RIDING))
# Moving is no action: Incapacitated does not prevent it. Nor need a rider move to steer.
BOOK.verb(Travel(FREE)).blocked_by = 0
BOOK.rules[CHANGING.id] = CHANGING
_SOARING: Final = BOOK.verb(Soar(FREE))
BOOK.verb(Rise(FREE)).blocked_by = 0
_MOUNT: Final = BOOK.verb(
    Mount(BOOK.rule("mount", "Monter en selle", "movement"), FREE, [OWN_TURN])
)
_MOUNT.blocked_by |= CANNOT_MOVE | LYING
BOOK.verb(Dismount(DISMOUNT, FREE, [OWN_TURN])).hint = MOUNTED.hint
BOOK.verb(Spur(DASH))
BOOK.verb(Spur(DISENGAGE))
BOOK.verb(Spur(DODGE))
