"""Swallowing whole. The victim shares the swallower's space, out of everyone else's reach."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64

from ...d20.attacks.attack import Attack, land, mean_damage
from ...d20.book import ACTION
from ...d20.conditions import CANNOT_MOVE, CANNOT_REACT
from ...d20.context import context
from ...d20.features import Feature, While
from ...d20.lasting import afflict, effect_of
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.lasting import Lasting
from ...d20.outcomes.outcome import HOSTILE, worth_of
from ...d20.parts import ON_TURN_START, Power, Routine, Weapon
from ...d20.rolls import Roll, Sum
from ...d20.round.actions import Targeted
from ...d20.round.acts import Act
from ...d20.round.windows import OWN_TURN
from ...d20.sheet import Sheet, sheet_at, sheets
from ...d20.space.senses import is_foe
from ...kernel.decisions.options import ROLE_ATTACK, ROLE_RECOVER, Preview
from ...kernel.encounter import log_move, place
from ...kernel.outcomes import Wording
from ...kernel.state.common import HARMFUL
from ...kernel.state.effects import UNTIL_REMOVED, detach, find, lay
from ...kernel.state.fight import Effect, Fight
from ...kernel.state.resources import is_marked, mark
from ..attacks.grapple import (
    GRAPPLING,
    are_grappling,
    grapple_bonus,
    grapple_odds,
    lock,
    outwrestles,
    release,
)
from ..attacks.unarmed import is_light
from ..book import BEGAN_HOLDING, BOOK, NO, PIERCING, SLASHING, Row
from ..conditions import IN_GRAPPLE, INSIDE, NO_THREAT, effect_kind
from ..round.terrain import make_way

if TYPE_CHECKING:
    from ...d20.files.written import Written

SWALLOW: Final = Row("swallow_whole", "Engloutissement", NO)
CLIMB_OUT: Final = Row("climb_out", "Remonter dans la gueule", NO)
# Its strength is the damage that the victim has dealt from within.
SWALLOWED: Final = effect_kind(
    "swallowed", "Englouti", HARMFUL | INSIDE | IN_GRAPPLE | CANNOT_MOVE | CANNOT_REACT | NO_THREAT
)


class Gizzard(Lasting):
    """Among the riders of the attack that bites. It does nothing on a hit."""

    def __init__(self) -> None:
        super().__init__(HOSTILE)
        self.armour: i64 = 10
        self.thickness: i64 = 0
        self.room: i64 = 0  # for creatures of the largest size; each size less takes a quarter

    def read(self, written: Written) -> None:
        self.outcomes, self.when = written.effects("effects"), ON_TURN_START
        self.armour = written.whole("inner_ac", 10, 1, 100)
        self.thickness = written.whole("cut_out", 25, 1, 1000)
        self.room = written.whole("holds", 2, 1, 1000)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """The action tells."""


def _jaws(own: Sheet) -> tuple[Weapon, Gizzard] | None:
    for weapon in own.weapons:
        for rider in weapon.riders:
            if isinstance(rider, Gizzard):
                return weapon, rider
    return None


def _swallower(fight: Fight, victim: Sheet) -> Sheet | None:
    effect = find(fight, victim, SWALLOWED)
    return None if effect is None else sheet_at(fight, effect.source)


def _inside(fight: Fight, own: Sheet) -> list[Sheet]:
    return [other for other in sheets(fight) if _swallower(fight, other) is own]


def _carry(fight: Fight, own: Sheet, victim: Sheet) -> None:
    place(fight, victim, fight.cell(own))
    log_move(fight, SWALLOW, victim, vec[i64]([fight.cell(own)]))


def _disgorge(fight: Fight, victim: Sheet) -> None:
    make_way(fight)  # notes that it takes no room, so that the next call finds it some
    detach(fight, victim, SWALLOWED)
    make_way(fight)


class Swallow(Targeted):
    def __init__(self) -> None:
        super().__init__(SWALLOW, ACTION, [OWN_TURN], ROLE_ATTACK)
        self.hint, self.common_payers = GRAPPLING.hint, []

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return _jaws(actor) is not None

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        own, jaws = act.actor, _jaws(act.actor)
        if jaws is None or not is_marked(fight, own, BEGAN_HOLDING):
            return False
        largest: i64 = jaws[1].tags.get("largest", own.category - 1)
        if other.category > largest or not are_grappling(fight, own, other):
            return False
        bulk: i64 = 1 << 2 * other.category
        for victim in _inside(fight, own):
            bulk += 1 << 2 * victim.category
        return bulk <= jaws[1].room << 2 * largest and is_foe(fight, own, other)

    def perform(self, fight: Fight, act: Act) -> None:
        own, other, jaws = act.actor, act.target(fight), _jaws(act.actor)
        if jaws is not None and outwrestles(fight, SWALLOW, own, grapple_bonus(own), other):
            land(fight, Attack(fight, own, other, jaws[0]))
            if fight.is_present(other):
                release(fight, other)
                afflict(fight, effect_of(SWALLOWED, own, other.index, jaws[1]), UNTIL_REMOVED)
                _carry(fight, own, other)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        own, other, jaws = act.actor, act.target(fight), _jaws(act.actor)
        if jaws is not None:
            bite = mean_damage(fight, Attack(fight, own, other, jaws[0]), False, own)
            preview.chance = grapple_odds(fight, own, other)
            preview.damage = preview.chance * (bite + worth_of(jaws[1].outcomes, 10.0))
            preview.control = preview.chance


class ClimbOut(Targeted):
    """Back into the mouth, where it is held."""

    def __init__(self) -> None:
        super().__init__(CLIMB_OUT, ACTION, [OWN_TURN], ROLE_RECOVER)
        self.hint, self.common_payers = SWALLOWED.hint, []

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        return _swallower(fight, act.actor) is other

    def perform(self, fight: Fight, act: Act) -> None:
        own, other = act.actor, act.target(fight)
        if outwrestles(fight, CLIMB_OUT, own, grapple_bonus(own), other):
            _disgorge(fight, own)
            lock(fight, other, own)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        preview.chance = grapple_odds(fight, act.actor, act.target(fight))
        preview.control = 0.5 * preview.chance


class Swallowed(While):
    """It can only cut, with a light weapon, at the gizzard's armour class."""

    def may_harm(self, fight: Fight, actor: Sheet, other: Sheet) -> bool:
        return _swallower(fight, actor) is other

    def may_wield(self, fight: Fight, attacker: Sheet, weapon: Weapon, opportunity: bool) -> bool:
        kinds = [amount.damage_type for amount in weapon.damage[:1]] + weapon.other_types
        return is_light(weapon) and (SLASHING in kinds or PIERCING in kinds)

    def may_begin(self, fight: Fight, attacker: Sheet, routine: Routine) -> bool:
        return False

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        return "somatic" not in power.tags and power.shape is None

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        roll.add(GRAPPLING.rule, -4)

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        detach(fight, mover, SWALLOWED)

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        victim = attack.attacker
        effect = find(fight, victim, SWALLOWED)
        gizzard = None if effect is None else context(fight).outcome_of(effect)
        if effect is not None and isinstance(gizzard, Gizzard) and attack.dealt > 0:
            cut = Effect(SWALLOWED, effect.holder, effect.source, effect.value)
            cut.strength = effect.strength + attack.dealt
            if cut.strength >= gizzard.thickness:
                _disgorge(fight, victim)
            else:
                lay(fight, cut, UNTIL_REMOVED)


class Swallower(Feature):
    """Everyone's, since nobody outside can get at a victim."""

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any(_jaws(sheet) is not None for sheet in everyone)

    def refresh(self, fight: Fight, creature: Sheet) -> None:
        mark(fight, creature, BEGAN_HOLDING if fight.has_trait(creature, IN_GRAPPLE) else 0)

    def may_harm(self, fight: Fight, actor: Sheet, other: Sheet) -> bool:
        return not fight.has_trait(other, INSIDE)

    def may_affect(self, fight: Fight, user: Sheet, power: Power, target: Sheet) -> bool:
        return target is user or not fight.has_trait(target, INSIDE)

    def reaches(self, fight: Fight, casting: Casting) -> bool:
        return self.may_affect(fight, casting.user, casting.power, casting.target)

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        jaws = _jaws(attack.target) if fight.has_trait(attack.attacker, INSIDE) else None
        if jaws is not None:
            armour.add(SWALLOW, jaws[1].armour - armour.bonus.total)

    def rank(self, hook: str) -> int:
        return 1 if hook == "shape_armour" else 0

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        for victim in _inside(fight, mover):
            _carry(fight, mover, victim)

    def collapses(self, fight: Fight, creature: Sheet, status: i64) -> None:
        for victim in _inside(fight, creature):
            _disgorge(fight, victim)

    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        """Its swallower may have fled, or been dismissed."""
        swallower = _swallower(fight, creature)
        if swallower is not None and not fight.is_present(swallower):
            _disgorge(fight, creature)


_OPTIONS: Final = ["effects", "inner_ac, ca interne", "cut_out, pour sortir", "holds, contient"]
BOOK.feature(Swallowed(SWALLOWED))
BOOK.feature(Swallower(SWALLOW))
BOOK.verb(Swallow())
BOOK.verb(ClimbOut())
BOOK.outcome(Wording("swallow_whole, engloutissement", Gizzard, _OPTIONS, special=True))
