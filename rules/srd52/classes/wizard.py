"""The Evoker."""

from __future__ import annotations

from ...d20.attacks.attack import Attack
from ...d20.features import POWER_TAGS, Trait, Word
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.attack import MakeAttack
from ...d20.outcomes.save import Save
from ...d20.rolls import Roll
from ...d20.sheet import Sheet
from ...kernel.state.fight import Fight
from ..book import BOOK
from ..round.sight import sees
from .active import named


class PotentCantrip(Trait):
    """A miss or a successful save still takes half of the damage."""

    def equip(self, sheet: Sheet) -> None:
        for power in sheet.powers:
            for outcome in power.outcomes if power.spell and power.level == 0 else []:
                if isinstance(outcome, Save):
                    outcome.half, outcome.tags[self.rule.id] = True, 1
                elif isinstance(outcome, MakeAttack):
                    outcome.half, outcome.weapon.tags[self.rule.id] = True, 1

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if self.rule.id in attack.weapon.tags:
            roll.bonus.note(self.rule)

    def shape_forced_save(self, fight: Fight, roll: Roll, casting: Casting) -> None:
        if casting.save is not None and self.rule.id in casting.save.tags:
            roll.bonus.note(self.rule)


BOOK.feature(PotentCantrip(named("potent_cantrip", "Sort mineur appuyé")))


class SculptSpells(Trait):
    def words(self) -> list[Word]:
        return [self.word, Word(POWER_TAGS, "evocation")]

    def reaches(self, fight: Fight, casting: Casting) -> bool:
        """The act's note counts the allies spared so far."""
        user, target, power, act = casting.user, casting.target, casting.power, casting.act
        if "evocation" not in power.tags or power.first(Save) is None or target is user:
            return True
        if act.note > power.level + casting.levels or not fight.are_allies(user, target):
            return True
        if not sees(fight, user, target) or not fight.in_sight(user, target):
            return True
        act.note += 1
        fight.log("note", self.rule, user, target)
        return False


BOOK.feature(SculptSpells(named("sculpt_spells", "Façonneur de sorts")))
