"""Monsters that latch on, and holds that a friend can undo."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.attacks.wounds import Harm, Wound, hurt
from ...d20.book import ACTION
from ...d20.context import context
from ...d20.features import ATTACK_TAGS, EFFECT_TAGS, Feature, Word
from ...d20.lasting import afflict, effect_of, laid_on
from ...d20.outcomes.applying import Casting, apply_all
from ...d20.outcomes.lasting import Lasting
from ...d20.parts import Weapon
from ...d20.rolls import Roll, check
from ...d20.round.actions import Action, Targeted
from ...d20.round.acts import Act, deed
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import STRENGTH, Sheet, sheet_at
from ...d20.space.falls import borne_by, go_along
from ...d20.space.movement import relocate
from ...d20.space.senses import is_friend
from ...kernel.decisions.options import ROLE_SUPPORT, Preview
from ...kernel.state.common import FREE, MOVED
from ...kernel.state.effects import UNTIL_REMOVED, remove
from ...kernel.state.fight import Effect, Fight
from ..attacks.unarmed import ESCAPE
from ..book import BOOK
from ..conditions.kinds import ATTACHED, GRAPPLED
from ..conditions.swallowing import INSIDE
from .common import special, tag_of, tagged_on

if TYPE_CHECKING:
    from ...d20.files.written import Written

SHARED_PAIN: Final = BOOK.rule("shares_damage", "Dégâts partagés", "trait", 0, "Shared damage")

_HOLDS: Final = ("attached", "shares_damage", "pulled_out", "sticky")
_MEETS_HOLDS: Final = "meets_holds"  # among a sheet's `tags`
_FREED: Final = 1.6  # rounds gained by one that is pulled out


def grip_of(fight: Fight, clinger: Sheet) -> Effect | None:
    for effect in fight.effects:
        if effect.kind is ATTACHED and effect.source == clinger.index:
            return effect
    return None


class Attach(Lasting):
    """Its `dc` is that of prising the user off; without one, it takes no check."""

    def read(self, written: Written) -> None:
        super().read(written)
        self.tags["attached"] = self.tags["pulled_out"] = 1

    def apply(self, fight: Fight, casting: Casting) -> None:
        if grip_of(fight, casting.user) is None:
            grip = effect_of(ATTACHED, casting.user, casting.target.index, self)
            afflict(fight, grip, UNTIL_REMOVED)


class Holds(Feature):
    """It concerns everyone, in a fight that has such a hold."""

    def words(self) -> list[Word]:
        return [
            Word(ATTACK_TAGS, "only_its_host, seulement son hôte"),
            Word(ATTACK_TAGS, "advantage_on_its_host, avantage sur son hôte"),
            Word(EFFECT_TAGS, "shares_damage, partage les dégâts"),
            Word(EFFECT_TAGS, "pulled_out, on peut l'en tirer"),
            Word(EFFECT_TAGS, "sticky, collant"),
        ]

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any(not sheet.tags.isdisjoint(_HOLDS) for sheet in everyone)

    def equip(self, sheet: Sheet) -> None:
        sheet.tags.add(_MEETS_HOLDS)

    def may_strike(self, fight: Fight, attacker: Sheet, weapon: Weapon, target: Sheet) -> bool:
        grip = grip_of(fight, attacker) if "only_its_host" in weapon.tags else None
        return grip is None or grip.holder == target.index

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if "advantage_on_its_host" in attack.weapon.tags and grip_of(fight, attack.attacker):
            roll.favour(self.rule, 1)

    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        sticky = tagged_on(fight, roll.roller, "sticky") if roll.rule is ESCAPE else None
        if sticky is not None:
            roll.favour(sticky.kind.rule, -1)

    def shape_speed(self, fight: Fight, mover: Sheet, cells: i64) -> i64:
        return cells if grip_of(fight, mover) is None else i64(0)

    def shape_gait(self, fight: Fight, mover: Sheet, gait: i64) -> i64:
        grip = grip_of(fight, mover)
        return gait if grip is None else borne_by(fight, sheet_at(fight, grip.holder), gait)

    def slips_past(self, fight: Fight, mover: Sheet, guard: Sheet) -> bool:
        grip = grip_of(fight, guard)
        return grip is not None and grip.holder == mover.index

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        """It goes along with its host, and comes off if it is moved away itself."""
        for grip in fight.effects:
            if grip.kind is ATTACHED:
                clinger, host = sheet_at(fight, grip.source), sheet_at(fight, grip.holder)
                if host is mover and fight.distance(clinger, host) > 1:
                    relocate(fight, clinger, fight.cell(host), self.rule, True)
                    go_along(fight, clinger, host, self.rule)
                elif clinger is mover and fight.distance(clinger, host) > max(1, clinger.size):
                    remove(fight, grip)

    def adjust_harm(self, fight: Fight, wound: Wound, harm: Harm) -> None:
        if _shield_of(fight, wound.target) is not None:
            harm.become(SHARED_PAIN, harm.amount() // 2)

    def wounded(self, fight: Fight, wound: Wound) -> None:
        shield = _shield_of(fight, wound.target)
        for harm in wound.harms:
            if shield is not None and harm.amount() > 0:
                hurt(fight, wound.source, shield, harm.amount(), harm.damage_type)

    def foresee_attack(self, fight: Fight, attack: Attack, preview: Preview) -> None:
        """What it deals to such a creature, a friend takes too."""
        if _shield_of(fight, attack.target) is not None:
            preview.damage *= 0.25


def _shield_of(fight: Fight, holder: Sheet) -> Sheet | None:
    """The one that it wraps, and that takes half of its wounds."""
    for effect in fight.effects:
        if effect.source == holder.index and tag_of(fight, effect, "shares_damage"):
            return sheet_at(fight, effect.holder)
    return None


class PullFree(Targeted):
    """Prise a clinger off or drag someone out, by Athletics. What engulfs burns a helper."""

    def __init__(self) -> None:
        rule = BOOK.rule("pull_free", "Dégager", "action")
        super().__init__(rule, ACTION, [OWN_TURN], ROLE_SUPPORT)
        self.common_payers = []

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return _MEETS_HOLDS in actor.tags

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        actor, hold = act.actor, tagged_on(fight, other, "pulled_out")
        if hold is None or not is_friend(fight, actor, other):
            return False
        if other is actor:
            return hold.kind is not GRAPPLED  # which has the Escape action
        holder = sheet_at(fight, hold.source)
        near = fight.within(actor, other, 1) or fight.within(actor, holder, 1)
        return near and not fight.has_trait(actor, INSIDE)

    def perform(self, fight: Fight, act: Act) -> None:
        actor, victim = act.actor, act.target(fight)
        for hold, outcome in laid_on(fight, victim):
            if "pulled_out" in outcome.tags:
                if outcome.dc == 0 or self._roll(fight, actor).meets(fight, outcome.dc):
                    remove(fight, hold)
                    if actor is not victim and not outcome.when:
                        source, power = (
                            sheet_at(fight, hold.source),
                            context(fight).owners[outcome.serial],
                        )
                        apply_all(
                            fight, Casting(deed(source, actor), power, actor, 0), outcome.outcomes
                        )
                return

    def _roll(self, fight: Fight, actor: Sheet) -> Roll:
        return check(fight, actor, self.rule, STRENGTH, "athletics")

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        for _, outcome in laid_on(fight, act.target(fight)):
            if "pulled_out" in outcome.tags:
                preview.chance = (
                    self._roll(fight, act.actor).chance(outcome.dc) if outcome.dc else 1.0
                )
                preview.boost = preview.chance * (_FREED if outcome.dc else 0.5)


class Detach(Action):
    """For 5 feet of its movement."""

    def __init__(self) -> None:
        super().__init__(BOOK.rule("detach", "Se détacher", "movement"), FREE, [OWN_TURN])
        self.common_payers = []

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return "attached" in actor.tags

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return grip_of(fight, actor) is not None

    def perform(self, fight: Fight, act: Act) -> None:
        grip = grip_of(fight, act.actor)
        if grip is not None:
            remove(fight, grip)
            fight.add(act.actor, MOVED, 1)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        grip = grip_of(fight, act.actor)
        preview.boost = 0.0 if grip is None or fight.is_standing(fight.actors[grip.holder]) else 0.5


BOOK.feature(Holds(ATTACHED.rule))
BOOK.verb(PullFree())
BOOK.verb(Detach())
special(ATTACHED.rule, Attach)
