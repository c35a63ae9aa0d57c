"""Items that may fail or explode, charges that a Thief may save, and the vorpal blade."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.wounds import DEATH, hurt, leave
from ...d20.book import RESISTANCES_USED
from ...d20.conditions import condition
from ...d20.features import ATTACK_TAGS, POWER_TAGS, Tag, Trait, Word
from ...d20.lasting import inflict
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.outcome import Outcome
from ...d20.parts import Power
from ...d20.powers.using import power_used
from ...d20.rolls import Roll, check, roll_dice
from ...d20.round.acts import Act
from ...d20.sheet import GARGANTUAN, INTELLIGENCE, Sheet
from ...kernel.decisions.options import Preview
from ...kernel.dice import Dice
from ...kernel.outcomes import Wording
from ...kernel.state.bits import has_bit
from ...kernel.state.common import DEAD, IMMUNITIES
from ...kernel.state.effects import has
from ...kernel.state.fight import Fight
from ..book import BOOK, SLASHING, unlisted

BEHEADING: Final = BOOK.rule("beheading", "Décapitation", "damage")

_D6: Final = Dice(1, 6)
_PERCENTILE: Final = Dice(1, 100)
_EXPLODES: Final = 20
_BLAST: Final = Dice(10, 6)
_FORCE: Final = 4
_EXPLODED: Final = condition(BOOK, "horn_exploded", "Cor détruit", 0, None, "effect")
_HEADLESS: Final = ("ooze", "elemental", "plant")
_INSTEAD: Final = 30  # damage to one that keeps its head


class HardScroll(Tag):
    """A spell above its reader's level takes a check against the tag's number."""

    def _roll(self, fight: Fight, reader: Sheet, power: Power) -> Roll:
        if "by_arcana" in power.tags:
            return check(fight, reader, self.rule, INTELLIGENCE, "arcana")
        return check(fight, reader, self.rule, power.tags.get("check_ability", 1) - 1)

    def _dc(self, power: Power) -> i64:
        return power.tags.get("takes_check", 0)

    def goes_off(self, fight: Fight, act: Act, power: Power) -> bool:
        dc = self._dc(power)
        return dc == 0 or act.repeats > 0 or self._roll(fight, act.actor, power).meets(fight, dc)

    def foresee_power(self, fight: Fight, act: Act, power: Power, preview: Preview) -> None:
        if self._dc(power) and act.repeats == 0:
            preview.scale(self._roll(fight, act.actor, power).chance(self._dc(power)))


class UseMagicDevice(Trait):
    def words(self) -> list[Word]:
        return [self.word, Word(POWER_TAGS, "charged, à charges")]

    def declared(self, fight: Fight, act: Act) -> None:
        power = power_used(fight, act)
        if power is not None and power.pool and "charged" in power.tags and act.repeats == 0:
            if roll_dice(fight, act.actor, self.rule, _D6) == 6:
                fight.add(act.actor, act.actor.pool_fields[power.pool], -power.points)


class MayExplode(Tag):
    """One use in five, a Horn of Blasting bursts in its user's hands."""

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        return "may_explode" not in power.tags or not has(fight, user, _EXPLODED)

    def performed(self, fight: Fight, act: Act) -> None:
        power, user = power_used(fight, act), act.actor
        if power is not None and "may_explode" in power.tags:
            if roll_dice(fight, user, self.rule, _PERCENTILE) <= _EXPLODES:
                inflict(fight, _EXPLODED, user, user)
                hurt(fight, user, user, roll_dice(fight, user, self.rule, _BLAST), _FORCE)

    def foresee_power(self, fight: Fight, act: Act, power: Power, preview: Preview) -> None:
        if "may_explode" in power.tags:
            preview.risk += _BLAST.mean() * float(_EXPLODES) / 100.0


class Vorpal(Tag):
    def overcomes_resistance(self, kind: i64) -> bool:
        return kind == SLASHING


class Behead(Outcome):
    def apply(self, fight: Fight, casting: Casting) -> None:
        target = casting.target
        fight.log("note", BEHEADING, casting.user, target)
        keeps = target.category >= GARGANTUAN or any(target.trait(kind) for kind in _HEADLESS)
        keeps = keeps or has_bit(fight.get(target, IMMUNITIES), SLASHING)
        if not keeps and fight.get(target, RESISTANCES_USED) < target.legendary_resistances:
            fight.add(target, RESISTANCES_USED, 1)
            fight.log("note", BOOK.rules["legendary_resistance"], target)
            keeps = True
        if keeps:
            hurt(fight, casting.user, target, _INSTEAD, SLASHING, casting.circumstances())
        else:
            leave(fight, target, DEAD, DEATH)


BOOK.feature(
    HardScroll(
        BOOK.rule("activation", "Activation", "power"),
        Word(POWER_TAGS, "takes_check", 30, 1),
        Word(POWER_TAGS, "check_ability", 6, 1),
        Word(POWER_TAGS, "by_arcana"),
    )
)
BOOK.feature(
    UseMagicDevice(BOOK.rule("use_magic_device", "Utilisation d'objets magiques", "trait"))
)
BOOK.feature(MayExplode(_EXPLODED.rule, Word(POWER_TAGS, "may_explode, peut exploser")))
BOOK.feature(Vorpal(unlisted("vorpal"), Word(ATTACK_TAGS, "vorpal, vorpale")))
BOOK.outcome(Wording(f"{BEHEADING.id}, {BEHEADING.french}", Behead, special=True))
