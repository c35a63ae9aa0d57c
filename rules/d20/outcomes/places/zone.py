"""A zone that stays over the power's area. `powers.zones` makes it strike, move and end."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64

from ....kernel.decisions.options import Preview, cell_of, target_of
from ....kernel.outcomes import Wording
from ....kernel.powers import ALLY, concerns
from ....kernel.predicates import Predicate
from ....kernel.space.areas import RING
from ....kernel.space.light import DARK, MAGICAL_DARKNESS, Glow
from ....kernel.state.bits import bit
from ....kernel.state.catalog import EffectKind
from ....kernel.state.common import NOBODY
from ....kernel.state.effects import Duration, has_entered, lay
from ....kernel.state.fight import NO_DATA, Effect, Fight, joined
from ...book import SHARED, ZONED
from ...conditions import DARK_ZONE, DIFFICULT_ZONE, HARMFUL_ZONE, LIT_ZONE, OBSCURING_ZONE
from ...context import context
from ...lasting import effect_of, levels_in
from ...parts import (
    ON_APPEARING,
    ON_ENDING,
    ON_ENTERING,
    ON_MOVING,
    ON_TURN_START,
    ON_USER_END,
    ON_USER_START,
    Power,
)
from ...powers.aiming import Aim, aimed_cell
from ...powers.placing import ANCHOR_BITS, anchor_of, shape_at, spot_beside, zones_of
from ...sheet import Sheet, sheet_at, sheets
from ...space.lighting import DARKENS, gain_from
from ...space.patterns import block, flank, is_within_ring, margin, square_around
from ..applying import Casting, preview_all
from ..lasting import DURATION, Lasting
from ..outcome import ON_GROUND, ONCE, SCALES, Outcome, within, worth_of

if TYPE_CHECKING:
    from ...files.written import Written

# Which way it `bars`. A set.
ENTRY: Final = 1
EXIT: Final = 2
_BARS: Final = {"entry, entrée": ENTRY, "exit, sortie": EXIT, "both, les deux": ENTRY | EXIT}

# These moments are hard to step away from.
_INESCAPABLE: Final = ON_TURN_START | ON_MOVING | ON_USER_START | ON_USER_END
_STEPPED_OUT: Final = 0.6  # rounds for which any other zone is expected to strike
_MIRED: Final = 0.8  # rounds lost by one that has to wade or is penned, and fights only in melee


class Zone(Lasting):
    """It lays one effect for each of its `kinds`. The first of them carries what it does."""

    def __init__(self) -> None:
        super().__init__(ONCE | ON_GROUND)
        self.kinds: list[EffectKind] = []
        self.difficult = False
        self.thick = False  # each cell costs four
        self.headwind = False  # each cell towards its source costs two
        self.bars: i64 = 0
        self.follows = False  # it moves with its source
        self.drifts: i64 = 0  # cells away from its source, as each of that one's turns starts
        self.steered = False  # and then towards the most enemies
        self.whom: Predicate | None = None
        self.entirely = False  # it holds only those who are wholly in it
        self.inside: list[Outcome] = []  # borne by those in it, for as long as they are
        self.each_time = False  # it may strike more than once in a turn
        self.at_most: i64 = 0  # of those that it strikes together
        self.spent_after: i64 = 0  # points of damage dealt
        self.grows = False  # by a level, as each of its source's turns ends
        self.wider: i64 = 0  # than the power's area, on every side or on one
        self.one_side = False
        self.side: i64 = 0  # of the square that it fills, instead of the power's area
        self.is_a_thing = False  # it needs a free space
        self.at_user = False
        self.then: Zone | None = None  # takes its place when its time is up
        self.leaves: Zone | None = None  # takes the place of a part that is destroyed

    def read(self, written: Written) -> None:
        self.read_place(written)
        self.outcomes = [] if written.is_yes() else written.effects("zone")
        self.recur(written, ON_TURN_START | ON_ENTERING)
        self.inside = written.effects("inside")
        for outcome in within(self.inside + self.outcomes):
            if isinstance(outcome, Lasting) and (outcome in self.inside or outcome.stays_inside):
                outcome.bound_to = self
        self.difficult, self.thick = written.flag("difficult"), written.flag("thick")
        self.headwind, self.bars = written.flag("headwind"), written.choice("bars", _BARS, 0)
        self.entirely, self.each_time = written.flag("entirely"), written.flag("each_time")
        self.at_most, self.grows = written.whole("at_most", 0, 1, 100), written.flag("grows")
        self.spent_after = written.whole("spent_after", 0, 1, 10_000)
        self.one_side = written.gives("beside")
        self.wider = written.cells("beside" if self.one_side else "wider")
        self.nature |= SCALES if written.flag("scales") else 0
        self.kinds = [HARMFUL_ZONE] if self.outcomes or self.inside else []
        if self.difficult or self.thick or self.headwind or self.bars:
            self.kinds.append(DIFFICULT_ZONE)
        self.kinds += [OBSCURING_ZONE] if written.flag("obscured") else []
        self.kinds += self.read_light(written)
        if not (self.kinds or self.side or self.then or written.gives("tags")):
            raise written.error("zone", "a zone needs effects, `difficult` or `obscured`")
        self.kinds = self.kinds or [HARMFUL_ZONE]

    def read_place(self, written: Written) -> None:
        """What every kind of zone takes: see `PLACE`."""
        super().read(written)
        self.side = written.cells("size")
        self.follows, self.whom = written.flag("follows"), written.requirement("whom")
        self.drifts, self.steered = written.cells("drifts"), written.flag("steered")
        self.then, self.leaves = _successor(written, "then"), _successor(written, "leaves")

    def read_light(self, written: Written) -> list[EffectKind]:
        if not written.gives("light"):
            return []
        light = written.light()
        if isinstance(light, Glow):
            self.glow = light
        elif light == DARK:
            raise written.error("light", "light: a zone's darkness is `magical_darkness`")
        else:
            self.light = light
        return [DARK_ZONE if self.light == MAGICAL_DARKNESS else LIT_ZONE]

    def implies(self) -> list[str]:
        return [DARKENS] if DARK_ZONE in self.kinds else []

    def is_mere_light(self) -> bool:
        return len(self.kinds) == 1 and (self.kinds[0] is LIT_ZONE or self.kinds[0] is DARK_ZONE)

    def light_gain(self, fight: Fight, user: Sheet, cells: vec[i64]) -> float:
        """What its light or darkness there is worth, in rounds of the user's fighting."""
        zone = effect_of(self.kinds[0], user, NOBODY, self)
        zone.cells = cells
        return gain_from(fight, user, zone) * self.likely_rounds() / user.rating.threat()

    def check(self, power: Power, written: Written) -> None:
        shape = power.shape
        if shape is None and self.side == 0:
            raise written.error("effects", "a zone needs the power to have an `area`")
        is_wall = shape is not None and shape.is_wall()
        if (self.one_side and not is_wall) or (is_wall and (self.follows or self.drifts)):
            raise written.error("effects", "only a wall has a `beside`, and a wall cannot move")

    def apply(self, fight: Fight, casting: Casting) -> None:
        act, user = casting.act, casting.user
        anchor = fight.cell(user) if self.at_user else aimed_cell(fight, act)
        if self.side and not self.at_user and cell_of(act.option) < 0 <= target_of(act.option):
            anchor = spot_beside(fight, user, act.target(fight), self.side, fight.cell(user))
        area = Aim(fight, act, casting.power).cells()
        self.lay_at(fight, user, casting.levels, anchor, area, self.lasts(fight, casting))

    def lay_at(
        self, fight: Fight, source: Sheet, levels: i64, anchor: i64, area: vec[i64], lasts: Duration
    ) -> None:
        cells = self.cells_for(fight, source, levels, anchor, area)
        root = context(fight).root_of(context(fight).owners[self.serial])
        for kind in self.kinds:
            zone = effect_of(kind, source, NOBODY, self, levels)
            zone.cells, zone.strength = cells, anchor
            zone.sustained = root.concentration
            lay(fight, zone, lasts)

    def cells_for(
        self, fight: Fight, source: Sheet, levels: i64, anchor: i64, area: vec[i64]
    ) -> vec[i64]:
        """Its own, given those of the power's area."""
        if self.side or len(area) == 0:
            area = square_around(fight.grid, anchor, max(1, self.side))
        if self.wider == 0:
            return area
        if not self.one_side:
            return joined(area, margin(fight.grid, area, self.wider))
        shape, grid = shape_at(context(fight).owners[self.serial], levels), fight.grid
        if shape.form == RING:
            near, across = margin(grid, area, self.wider), shape.extent
            one = vec[i64]([cell for cell in near if is_within_ring(grid, anchor, across, cell)])
            other = vec[i64]([cell for cell in near if cell not in one])
        else:
            one, other = flank(grid, area, self.wider, 1), flank(grid, area, self.wider, -1)
        better = _appeal(fight, source, one) >= _appeal(fight, source, other)
        return joined(area, one if better else other)

    def leads(self, zone: Effect) -> bool:
        return zone.kind is self.kinds[0]

    def holds(self, fight: Fight, zone: Effect, creature: Sheet) -> bool:
        if not has_entered(fight, creature, -1, zone):
            return False
        own = block(fight.grid, fight.cell(creature), fight.size_of(creature))
        for cell in own if self.entirely else NO_DATA:
            if cell not in zone.cells:
                return False
        return True

    def moves_with_source(self) -> bool:
        return self.follows

    def mark(self) -> i64:
        """Its bit in ZONED."""
        return bit(self.serial % 62)

    def has_struck(self, fight: Fight, creature: Sheet) -> bool:
        """In this turn, so that it will not again."""
        return not self.each_time and fight.get(creature, ZONED) & self.mark() != 0

    def is_for(self, fight: Fight, source: Sheet, creature: Sheet) -> bool:
        whom = self.whom
        return whom is None or whom.holds(fight, source, creature, None)

    def affects(self, fight: Fight, source: Sheet, creature: Sheet) -> bool:
        """Whether its effects fall on that creature. One that it follows is spared its blows."""
        power = context(fight).owners[self.serial]
        if self.follows and creature is source and power.target != ALLY and not self.inside:
            return False
        if self.whom is None:
            return concerns(fight, source, power, creature)
        return self.is_for(fight, source, creature)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        target, then = casting.target, self.then
        if not casting.is_in_play(fight, self) or not self.is_for(fight, casting.user, target):
            return
        if casting.power.concentration and zones_of(fight, casting.power):
            return  # it would only replace itself
        rounds = min(2.0, self.likely_rounds())
        if self.when == ON_APPEARING or self.when == ON_ENDING:
            rounds = 1.0
        elif not self.follows and not self.when & _INESCAPABLE:
            rounds = _STEPPED_OUT + (1.0 if self.when & ON_APPEARING else 0.0)
        share = casting.share
        preview_all(fight, casting, self.outcomes, chance, share * rounds, preview)
        preview_all(fight, casting, self.inside, chance, share, preview)
        if DIFFICULT_ZONE in self.kinds or self.bars:
            hold = 2.0 if self.bars else 1.0 if self.thick else 0.35
            preview.control += chance * _MIRED * hold if is_kept_from_melee(fight, target) else 0.0
        if then is not None:
            casting.share = share
            then.preview(fight, casting, chance, preview)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        """An aura is judged by the first thing that it does."""
        if self.inside and not self.outcomes:
            return self.inside[0].would_change(fight, user, target)
        return self.is_for(fight, user, target)

    def harm(self, fight: Fight, zone: Effect, creature: Sheet) -> float:
        """About what it suffers by standing in it."""
        source = sheet_at(fight, zone.source)
        if self.when == ON_APPEARING or not self.affects(fight, source, creature):
            return 0.0
        if (
            not self.outcomes
            and self.inside
            and self.inside[0].hostile()
            and creature is not source
        ):
            return (
                0.5 * creature.rating.threat()
                if self.would_change(fight, source, creature)
                else 0.0
            )
        return worth_of(self.outcomes, float(creature.armour_class))

    def spares_the_still(self) -> bool:
        return self.when == ON_MOVING and not self.inside

    def toll(self, fight: Fight, zone: Effect, creature: Sheet, cells: i64) -> float:
        """Or by crossing that many of its cells: where a walk ends counts as standing there."""
        if self.follows or not self.when & (ON_ENTERING | ON_MOVING):
            return 0.0
        return self.harm(fight, zone, creature) * (float(cells) if self.each_time else 1.0)

    def worth_ending(self, fight: Fight, effect: Effect, source: Sheet) -> float:
        """The damage that it deals as it ends."""
        total = 0.0
        for other in sheets(fight) if self.when & ON_ENDING and self.leads(effect) else []:
            if fight.knows(source, other) and self.holds(fight, effect, other):
                harm = worth_of(self.outcomes, float(other.armour_class))
                total += -1.5 * harm if fight.are_allies(source, other) else harm
        return total / source.rating.threat()

    def hostile(self) -> bool:
        return self.thick or self.bars != 0 or any(each.hostile() for each in self.inner())

    def worth(self, armour: float) -> float:
        return worth_of(self.outcomes, armour)

    def inner(self) -> list[Outcome]:
        later: list[Outcome] = [each for each in (self.then, self.leaves) if each is not None]
        return self.outcomes + self.inside + later


def zone_behind(fight: Fight, effect: Effect) -> Zone | None:
    outcome = context(fight).outcome_of(effect) if effect.holder == NOBODY else None
    return outcome if isinstance(outcome, Zone) else None


def tally_of(zone: Effect) -> i64:
    """The damage that a zone has dealt, or that a piece of wall has taken."""
    return zone.strength >> ANCHOR_BITS


def add_to_tally(fight: Fight, zone: Effect, amount: i64) -> Effect:
    later = zone.confined_to(zone.cells)
    later.strength += amount << ANCHOR_BITS
    fight.effects = [later if each is zone else each for each in fight.effects]
    return later


def lay_instead(fight: Fight, successor: Zone, zone: Effect, cells: vec[i64]) -> None:
    source = sheet_at(fight, zone.source)
    lasts = successor.lasts_for(fight, source, context(fight).owners[successor.serial])
    successor.lay_at(fight, source, levels_in(zone.value), anchor_of(zone), cells, lasts)


def is_kept_from_melee(fight: Fight, creature: Sheet) -> bool:
    """Whether it counts on melee, and has nobody within its reach."""
    rating = creature.rating
    for other in sheets(fight):
        if fight.is_standing(other) and not fight.are_allies(creature, other):
            if fight.distance(creature, other) <= rating.reach:
                return False
    return rating.melee > rating.ranged


def _appeal(fight: Fight, source: Sheet, cells: vec[i64]) -> i64:
    """Of the harmful side of a wall: enemies in it, then its distance from the source."""
    appeal, width = i64(0), fight.grid.width
    for other in sheets(fight):
        if fight.knows(source, other) and fight.covers(other, cells):
            appeal += -2000 if fight.are_allies(source, other) else 1000
    if len(cells) > 0:
        x, y = cells[len(cells) // 2] % width, cells[len(cells) // 2] // width
        here = fight.cell(source)
        appeal += min(
            999, (x - here % width) * (x - here % width) + (y - here // width) * (y - here // width)
        )
    return appeal


def _successor(written: Written, key: str) -> Zone | None:
    outcomes = written.effects(key, outermost=True)
    if not outcomes:
        return None
    zone = outcomes[0]
    if len(outcomes) > 1 or not isinstance(zone, Zone):
        raise written.error(key, "`{key}` takes one `zone`", key=key)
    return zone


PLACE: Final = [
    *DURATION,
    "size, taille",
    "save",
    "dc",
    "follows, suit",
    "whom, concerne",
    "drifts, dérive",
    "steered, dirigée",
    "then, puis",
    "leaves, laisse",
    "light, lumière",
]
_OPTIONS: Final = [
    "when",
    "inside, dedans",
    "ends",
    "difficult, difficile",
    "thick, dense",
    "headwind, vent contraire",
    "bars, interdit",
    "obscured, obscurci",
    "entirely, entièrement",
    "each_time, chaque fois",
    "at_most, au plus",
    "spent_after, épuisée après",
    "grows, grandit",
    "scales, selon le niveau",
    "wider, plus large",
    "beside, sur un côté",
]
SHARED.outcome(Wording("zone", Zone, PLACE + _OPTIONS, shows_as="effect"))
