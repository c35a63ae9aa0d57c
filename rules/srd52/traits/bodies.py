"""Bodies of air, water, fire, mist or vermin, and those that feed on an element."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.wounds import Harm, Wound, heal, hurt, leave
from ...d20.book import ACTION, LEGENDARY, REACTION, TEMPORARY
from ...d20.conditions import LYING
from ...d20.features import Trait
from ...d20.rolls import roll_dice
from ...d20.sheet import Sheet, sheets
from ...d20.space.light import is_in_sunlight
from ...kernel.dice import Dice
from ...kernel.space.paths import BURDENED, SEEPS
from ...kernel.state.bits import bit
from ...kernel.state.catalog import Rule
from ...kernel.state.common import FLED, X, Y
from ...kernel.state.fight import Fight
from ..attacks.roll import is_underwater
from ..book import ACID, BOOK, COLD, FIRE, LIGHTNING, this_turn
from ..classes.martial.common import Martial, Widespread
from ..conditions.grappled import is_dragging
from ..movement.mounts import mount_of
from ..movement.terrain import name_gait
from .common import trait

_SCORCH: Final = Dice(1, 10)
_DOUSING: Final = Dice(1, 6)


class Abduct(Trait):
    def shape_gait(self, fight: Fight, mover: Sheet, gait: i64) -> i64:
        return gait if fight.has_trait(mover, LYING) else gait & ~BURDENED

    def stepped(self, fight: Fight, mover: Sheet, came_from: i64) -> None:
        if is_dragging(fight, mover):
            name_gait(fight, mover, self.rule)


class Absorption(Trait):
    """Damage of one type heals it instead."""

    def __init__(self, rule: Rule, kind: i64) -> None:
        super().__init__(rule)
        self.kind = kind

    def adjust_harm(self, fight: Fight, wound: Wound, harm: Harm) -> None:
        amount = harm.amount()
        if harm.damage_type == self.kind and amount > 0:
            harm.become(self.rule, 0)
            heal(fight, wound.target, wound.target, amount)


class Amorphous(Martial):
    """A narrow place does not slow it."""

    def shape_gait(self, fight: Fight, mover: Sheet, gait: i64) -> i64:
        return gait | SEEPS

    def stepped(self, fight: Fight, mover: Sheet, came_from: i64) -> None:
        if self.is_at_work(fight, mover):
            name_gait(fight, mover, self.rule)

    def is_at_work(self, fight: Fight, mover: Sheet) -> bool:
        return fight.grid.footing(mover.size).narrow[fight.cell(mover)] > 0


def sharing_with(fight: Fight, creature: Sheet, cell: i64) -> list[Sheet]:
    """Those in whose space it would be at that cell."""
    x, y = cell % fight.grid.width, cell // fight.grid.width
    return [
        other
        for other in sheets(fight)
        if other is not creature
        and fight.is_present(other)
        and fight.overlaps(creature, x, y, other)
    ]


class Formless(Amorphous):
    """It can also stop in another's space."""

    def shares_space(self, fight: Fight, mover: Sheet, other: Sheet) -> bool:
        return True

    def is_at_work(self, fight: Fight, mover: Sheet) -> bool:
        shared = len(sharing_with(fight, mover, fight.cell(mover))) > 0
        return shared or super().is_at_work(fight, mover)


class FireForm(Formless):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.counters = ["scorched", "scorched_in"]  # a set of creatures, and its turn

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        scorched, turn = mover.counter("scorched"), mover.counter("scorched_in")
        if fight.get(mover, turn) != this_turn(fight):
            fight.set(mover, turn, this_turn(fight))
            fight.set(mover, scorched, 0)
        before = sharing_with(fight, mover, came_from)
        for other in sharing_with(fight, mover, fight.cell(mover)):
            mark = bit(other.index % 62)
            if other not in before and not fight.get(mover, scorched) & mark:
                fight.add(mover, scorched, mark)
                hurt(fight, mover, other, roll_dice(fight, mover, self.rule, _SCORCH), FIRE)


class MistForm(Formless):
    def shape_payers(self, fight: Fight, actor: Sheet, cost: i64, payers: i64) -> i64:
        return i64(0) if cost == ACTION or cost == REACTION or cost == LEGENDARY else payers


class Swarm(Widespread):
    """It shares anyone's space, and anyone shares its own. Nothing adds to its hit points."""

    def shares_space(self, fight: Fight, mover: Sheet, other: Sheet) -> bool:
        return self.of(mover) != 0 or self.of(other) != 0

    def shape_gait(self, fight: Fight, mover: Sheet, gait: i64) -> i64:
        return gait | SEEPS if self.of(mover) else gait

    def stepped(self, fight: Fight, mover: Sheet, came_from: i64) -> None:
        x, y = fight.get(mover, X), fight.get(mover, Y)
        for other in sharing_with(fight, mover, y * fight.grid.width + x):
            if self.shares_space(fight, mover, other):
                name_gait(fight, mover if self.of(mover) else other, self.rule)

    def mend(self, fight: Fight, target: Sheet, amount: i64) -> i64:
        return i64(0) if self.of(target) else amount

    def settled(self, fight: Fight, creature: Sheet) -> None:
        if self.of(creature):
            fight.set(creature, TEMPORARY, 0)


class WaterSusceptibility(Trait):
    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        if is_underwater(fight, mover):
            hurt(fight, mover, mover, roll_dice(fight, mover, self.rule, _DOUSING), COLD)


class RunningWater(Trait):
    """Its number is the Acid damage of a turn ended there."""

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        if is_underwater(fight, creature):
            fight.log("note", self.rule, creature)
            hurt(fight, creature, creature, self.of(creature), ACID)


class MistyEscape(Trait):
    """At 0 hit points it drifts off to its resting place, and so is out of the fight."""

    def drops(self, fight: Fight, wound: Wound) -> bool:
        vampire = wound.target
        if is_in_sunlight(fight, vampire) or is_underwater(fight, vampire):
            return False
        leave(fight, vampire, FLED, self.rule)
        return True


class ConferFireResistance(Widespread):
    def adjust_harm(self, fight: Fight, wound: Wound, harm: Harm) -> None:
        mount = mount_of(fight, wound.target) if harm.damage_type == FIRE else None
        if mount is not None and self.of(mount):
            fight.log("note", self.rule, mount, wound.target)
            harm.resisted = True


BOOK.feature(Abduct(trait("abduct", "Rapt")))
BOOK.feature(Absorption(trait("acid_absorption", "Absorption de l'acide"), ACID))
BOOK.feature(Absorption(trait("fire_absorption", "Absorption du feu"), FIRE))
BOOK.feature(Absorption(trait("lightning_absorption", "Absorption de la foudre"), LIGHTNING))
BOOK.feature(Amorphous(trait("amorphous", "Informe")))
BOOK.feature(Formless(trait("air_form", "Forme d'air")))
BOOK.feature(Formless(trait("water_form", "Forme d'eau")))
BOOK.feature(FireForm(trait("fire_form", "Forme de feu")))
BOOK.feature(MistForm(trait("mist_form", "Forme de brume")))
BOOK.feature(Swarm(trait("swarm", "Nuée")))
BOOK.feature(WaterSusceptibility(trait("water_susceptibility", "Sensibilité à l'eau")))
BOOK.feature(RunningWater(trait("running_water", "Eau courante"), 1000))
BOOK.feature(MistyEscape(trait("misty_escape", "Fuite brumeuse")))
BOOK.feature(ConferFireResistance(trait("confer_fire_resistance", "Résistance au feu partagée")))
