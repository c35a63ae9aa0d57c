"""The conditions of the body that do more than general penalties [23-24]."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.decisions.options import target_of
from ...kernel.state.catalog import Rule
from ...kernel.state.common import X, Y
from ...kernel.state.effects import detach, find, has, remove
from ...kernel.state.events import Tally
from ...kernel.state.fight import Fight
from ..attacks.attack_roll import damage_type_of
from ..attacks.damage_types import RADIANT, is_physical
from ..attacks.wounds import RESISTS, Harm
from ..book import BOOK, SOCIAL_RANGE
from ..characters.character import Character, character
from ..characters.checks import Check, saving_throw
from ..characters.stats import ACROBATICS, ATHLETICS, INSIGHT, RESILIENCE, Skill
from ..features import Feature
from ..round.acts import Act
from ..round.movement import relocate
from .compulsion import can_hear
from .kinds import (
    BREAKS_CONCENTRATION,
    CANNOT_MOVE,
    CANNOT_SPEAK,
    FREED_BY_HELP,
    FREED_BY_STRENGTH,
    HELPLESS,
    OPEN_IN_MELEE,
    OPEN_TO_ATTACKS,
    OUT_COLD,
    SETS_DC,
    TIED_TO_SOURCE,
    Condition,
)


class Petrified(Condition):
    """It resists all but radiant damage."""

    def defence(self, fight: Fight, target: Character, damage_type: i64) -> i64:
        return 0 if damage_type == RADIANT else RESISTS


Petrified("petrified", "Pétrifié", 23, OUT_COLD)


class Frozen(Condition):
    """Physical attacks on it are criticals, and each attack received allows a save."""

    def is_sure_critical(self, fight: Fight, act: Act) -> bool:
        return is_physical(damage_type_of(fight, act))

    def after_attacked(self, fight: Fight, act: Act, hit: bool) -> None:
        target = act.target(fight)
        ice = find(fight, target, self.kind)
        if ice is not None and fight.is_standing(target):
            if saving_throw(fight, target, ATHLETICS, self.rule).meets(fight, ice.strength):
                remove(fight, ice)


Frozen("frozen", "Gelé", 23, HELPLESS, SETS_DC)


CALLING: Final = BOOK.rule("calling", "Interpeller", "manoeuvre", 23)


class Asleep(Condition):
    def help_from_afar(self, fight: Fight, helper: Character, holder: Character) -> Rule | None:
        """An ally's voice wakes it, as a shake would."""
        if fight.has_trait(helper, CANNOT_SPEAK) or not can_hear(fight, holder, helper):
            return None
        return CALLING if fight.distance(helper, holder) <= SOCIAL_RANGE else None

    def wounded(
        self, fight: Fight, source: Character, target: Character, wound: list[Harm]
    ) -> None:
        detach(fight, target, self.kind)


Asleep("asleep", "Sommeil", 23, OUT_COLD | OPEN_IN_MELEE | FREED_BY_HELP, also="endormi, sleep")


class Stunned(Condition):
    """It fails its saves of Acrobaties and Athlétisme, and makes those of Perspicacité."""

    def shape_save(self, fight: Fight, check: Check, skill: Skill) -> None:
        if skill is ACROBATICS or skill is ATHLETICS or skill is INSIGHT:
            check.forced_by, check.forced_success = self.rule, skill is INSIGHT


Stunned("stunned", "Stun", 23, HELPLESS | CANNOT_SPEAK | OPEN_TO_ATTACKS | BREAKS_CONCENTRATION)


class Deafened(Condition):
    """It fails every save but those of Résilience."""

    def hears(self, fight: Fight, listener: Character) -> bool:
        return False

    def shape_save(self, fight: Fight, check: Check, skill: Skill) -> None:
        if skill is not RESILIENCE:
            check.forced_by = self.rule


Deafened("deafened", "Assourdi", 24)


class Grappled(Condition):
    def shifted(self, fight: Fight, creature: Character) -> None:
        detach(fight, creature, self.kind)


GRAPPLED: Final = Grappled(
    "grappled", "Agrippé", 24, CANNOT_MOVE | OPEN_TO_ATTACKS | FREED_BY_STRENGTH | TIED_TO_SOURCE
).kind


class Grappler(Feature):
    """The other end of Agrippé: it is as open to attacks, and takes its victims along."""

    def attacked_advantage(self, fight: Fight, act: Act, advantage: Tally) -> None:
        for effect in fight.effects:
            if effect.kind is GRAPPLED and effect.source == target_of(act.option):
                advantage.add(self.rule, 0 if has(fight, act.target(fight), GRAPPLED) else 1)
                return

    def arrived(self, fight: Fight, mover: Character, start: i64) -> None:
        """Each keeps its side of the grappler where it can."""
        grid = fight.grid
        for effect in fight.effects:
            if (
                effect.kind is GRAPPLED
                and effect.source == mover.index
                and fight.cell(mover) != start
            ):
                victim = character(fight, effect.holder)
                x = fight.get(victim, X) + fight.get(mover, X) - start % grid.width
                y = fight.get(victim, Y) + fight.get(mover, Y) - start // grid.width
                beside = grid.admits(x, y, victim.size) and fight.in_sight_from(victim, x, y, mover)
                near = y * grid.width + x if beside else fight.cell(mover)
                if victim is not mover:
                    relocate(fight, victim, near, GRAPPLED.rule)

    def leaves(self, fight: Fight, creature: Character) -> None:
        for effect in fight.effects:
            if effect.kind is GRAPPLED and effect.source == creature.index:
                remove(fight, effect)


BOOK.feature(Grappler(GRAPPLED.rule))


class Disarmed(Condition):
    def shape_grip(self, fight: Fight, creature: Character, held: i64) -> i64:
        """It loses its main weapon: the first, a shield being last."""
        main = held & ~creature.shields or held
        return held & ~(main & -main)


Disarmed("disarmed", "Désarmé", 24, toll=0.5)
