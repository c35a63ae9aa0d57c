"""Being entangled, and the webs that also anchor their victim."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...d20.book import ACTION, FULL_ACTION
from ...d20.conditions import CANNOT_MOVE, HALF_SPEED, condition
from ...d20.context import context
from ...d20.features import While
from ...d20.lasting import afflict, effect_of
from ...d20.modifiers import ARMOUR_CLASS, ATTACK_ROLL, RANGED, SAVING_THROW, Modifier
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.lasting import Lasting
from ...d20.outcomes.outcome import HOSTILE
from ...d20.parts import Weapon
from ...d20.rolls import Roll, check, roll_dice
from ...d20.round.actions import Action, Targeted
from ...d20.round.acts import Act
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import DEXTERITY, STRENGTH, Sheet
from ...kernel.decisions.options import ROLE_SUPPORT, Menu, Preview, add_for_payers
from ...kernel.outcomes import Wording
from ...kernel.state.common import HARMFUL
from ...kernel.state.effects import UNTIL_REMOVED, find, has, lay, remove
from ...kernel.state.fight import Effect, Fight
from ..book import BOOK, FULL_ROUND, NO, REFLEX, SLASHING, Row
from ..conditions import HAMPERED, IN_GRAPPLE, effect_kind, is_solid
from ..magic.casting import DISTRACTION, concentration, lose_spell, spell_cast
from ..round.economy import payers_to_end

if TYPE_CHECKING:
    from ...d20.files.written import Written

# -2 to attacks, and -4 to Dexterity.
_TANGLED: Final = [
    Modifier(ATTACK_ROLL, -2),
    Modifier(ATTACK_ROLL, -2, needs=RANGED),
    Modifier(ARMOUR_CLASS, -2),
    Modifier(SAVING_THROW, -2, which=1 << REFLEX),
]
ENTANGLED: Final = condition(
    BOOK, "entangled", "Enchevêtré", HARMFUL | HALF_SPEED | HAMPERED, _TANGLED
)
WEBBED: Final = effect_kind("webbed", "Pris dans une toile", HARMFUL | CANNOT_MOVE)
WEBBED.modifiers = _TANGLED  # its strength is the damage that the web has taken
BREAK_FREE: Final = Row("break_free", "Se dégager d'une toile", NO, FULL_ROUND)
CUT_WEB: Final = Row("cut_web", "Trancher une toile", NO)


class Web(Lasting):
    """`dc` is for Escape Artist, and `break_dc` for Strength."""

    def __init__(self) -> None:
        super().__init__(HOSTILE)
        self.break_dc: i64 = 0
        self.points: i64 = 0

    def read(self, written: Written) -> None:
        self.dc = written.dc()
        self.break_dc = written.whole("break_dc", self.dc, 1, 200)
        self.points = written.whole("web_hp", 6, 1, 1000)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return is_solid(target) and not has(fight, target, WEBBED)

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, target = casting.user, casting.target
        if self.would_change(fight, user, target):
            afflict(fight, effect_of(WEBBED, user, target.index, self), UNTIL_REMOVED)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        user, target = casting.user, casting.target
        if casting.can_hinder(fight, self) and self.would_change(fight, user, target):
            stranded = fight.distance(user, target) > target.rating.reach
            preview.control += chance * (
                1.2 if stranded and target.rating.melee > target.rating.ranged else 0.5
            )

    def worth(self, armour: float) -> float:
        return 4.0


def _web_on(fight: Fight, victim: Sheet) -> tuple[Effect, Web] | None:
    effect = find(fight, victim, WEBBED)
    web = None if effect is None else context(fight).outcome_of(effect)
    return (effect, web) if effect is not None and isinstance(web, Web) else None


def _relief(fight: Fight, victim: Sheet) -> float:
    """In its rounds. It is much more to one that cannot fight from where it is."""
    rating = victim.rating
    reach = rating.range if rating.ranged >= rating.melee else rating.reach
    for other in fight.creatures:
        if fight.is_standing(other) and not fight.are_allies(victim, other):
            if fight.distance(victim, other) <= reach:
                return 0.5
    return 2.0


class BreakFree(Action):
    """By whichever check gives it the better chance."""

    def __init__(self) -> None:
        super().__init__(BREAK_FREE, FULL_ACTION, [OWN_TURN], ROLE_SUPPORT)
        self.hint, self.common_payers = WEBBED.hint, []

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return _web_on(fight, actor) is not None

    def offer(self, fight: Fight, actor: Sheet, moment: Moment, menu: Menu) -> None:
        if self.is_open(fight, actor, moment):
            add_for_payers(menu, self.index, payers_to_end(fight, actor, WEBBED))

    def _attempt(self, fight: Fight, own: Sheet, web: Web) -> tuple[Roll, i64]:
        slip = check(fight, own, BREAK_FREE, DEXTERITY, "escape_artist")
        slip.add(WEBBED.rule, -2)
        burst = check(fight, own, BREAK_FREE, STRENGTH)
        is_nimbler = slip.bonus.total - web.dc > burst.bonus.total - web.break_dc
        return (slip, web.dc) if is_nimbler else (burst, web.break_dc)

    def perform(self, fight: Fight, act: Act) -> None:
        found = _web_on(fight, act.actor)
        if found is not None:
            roll, dc = self._attempt(fight, act.actor, found[1])
            if roll.meets(fight, dc):
                remove(fight, found[0])

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        found = _web_on(fight, act.actor)
        if found is not None:
            roll, dc = self._attempt(fight, act.actor, found[1])
            preview.chance = roll.chance(dc)
            preview.boost = preview.chance * _relief(fight, act.actor)


def _blade(fight: Fight, own: Sheet) -> Weapon | None:
    for weapon in own.weapons:
        if weapon.reach and weapon.damage and context(fight).may_wield(fight, own, weapon, False):
            if weapon.damage[0].damage_type == SLASHING or SLASHING in weapon.other_types:
                return weapon
    return None


class CutWeb(Targeted):
    """Off itself or an adjacent ally. It cannot miss."""

    def __init__(self) -> None:
        super().__init__(CUT_WEB, ACTION, [OWN_TURN], ROLE_SUPPORT)
        self.blocked_by |= IN_GRAPPLE
        self.common_payers = []

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        own = act.actor
        if not has(fight, other, WEBBED) or not fight.are_allies(own, other):
            return False
        return fight.within(own, other, 1) and _blade(fight, own) is not None

    def perform(self, fight: Fight, act: Act) -> None:
        found, blade = _web_on(fight, act.target(fight)), _blade(fight, act.actor)
        if found is not None and blade is not None:
            effect = found[0]
            torn = Effect(WEBBED, effect.holder, effect.source, effect.value)
            torn.strength = effect.strength
            torn.strength += max(1, roll_dice(fight, act.actor, blade.rule, blade.damage[0].dice))
            if torn.strength >= found[1].points:
                remove(fight, effect)
            else:
                lay(fight, torn, UNTIL_REMOVED)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        found, blade = _web_on(fight, act.target(fight)), _blade(fight, act.actor)
        if found is not None and blade is not None:
            left = float(found[1].points - found[0].strength)
            preview.chance = max(0.0, min(1.0, blade.damage[0].dice.mean() / left))
            preview.boost = preview.chance * _relief(fight, act.target(fight))


class Entangled(While):
    def declared(self, fight: Fight, act: Act) -> None:
        power = spell_cast(fight, act)
        if power is not None:
            if not concentration(fight, act.actor, DISTRACTION).meets(fight, 15 + power.level):
                lose_spell(fight, act, power)


_OPTIONS: Final = ["dc", "break_dc, dd pour rompre", "web_hp, pv de la toile"]
BOOK.feature(Entangled(ENTANGLED))
BOOK.feature(Entangled(WEBBED))
BOOK.verb(BreakFree())
BOOK.verb(CutWeb())
BOOK.outcome(Wording("web, toile", Web, _OPTIONS, special=True))
