"""The paladin's Aura of Protection, and all that it comes to hold."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ....d20.attacks.attack import Attack
from ....d20.attacks.wounds import hurt
from ....d20.conditions import TIED_TO_SOURCE
from ....d20.features import DISTANCE, POWER_TAGS, Feature, Word
from ....d20.lasting import inflict
from ....d20.outcomes.applying import Casting
from ....d20.parts import Weapon
from ....d20.powers.using import power_used
from ....d20.rolls import Roll, Sum
from ....d20.round.acts import Act
from ....d20.sheet import CHARISMA, DEXTERITY, Sheet, sheet_at, sheets
from ....kernel.state.catalog import EffectKind, Rule
from ....kernel.state.common import BENEFICIAL
from ....kernel.state.effects import UNTIL_SOURCE_TURN, has, reindex
from ....kernel.state.fight import Effect, Fight
from ...attacks.roll import COVER
from ...attacks.unarmed import proficiency
from ...book import BOOK, RADIANT
from ...conditions.kinds import CHARMED, FRIGHTENED, state
from ..active import named
from .common import Widespread, is_able
from .stances import Stance, is_laid, special


class AuraOfProtection(Widespread):
    """Its number is its radius."""

    def around(self, fight: Fight, creature: Sheet, allied: bool = True) -> list[Sheet]:
        """The paladins in whose aura it stands: of its side or, unless `allied`, of the other."""
        found: list[Sheet] = []
        for paladin in sheets(fight):
            radius = self.of(paladin)
            if radius and fight.are_allies(paladin, creature) == allied and is_able(fight, paladin):
                if fight.within(paladin, creature, radius):
                    found.append(paladin)
        return found

    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        best: i64 = 0
        for paladin in self.around(fight, roll.roller):
            best = max(best, 1, paladin.modifier(CHARISMA))
        roll.add(self.rule, best)

    def shape_plain_roll(self, fight: Fight, roll: Roll, weapon: Weapon | None) -> None:
        if weapon is None:
            self.shape_save(fight, roll, -1, None)


AURA: Final = BOOK.feature(
    AuraOfProtection(named("aura_of_protection", "Aura de protection"), DISTANCE)
)


class WardingAura(Widespread):
    """Those in it are immune to a condition. One that they bring in lies dormant meanwhile."""

    def __init__(self, rule: Rule, kind: EffectKind, dormant: EffectKind) -> None:
        super().__init__(rule)
        self.kind = kind
        self.dormant = dormant

    def wards_off(self, fight: Fight, target: Sheet, kind: EffectKind) -> Rule | None:
        return self.rule if kind is self.kind and self._shelters(fight, target) else None

    def afflicted(self, fight: Fight, target: Sheet, effect: Effect) -> None:
        self.tidy(fight)

    def healed(self, fight: Fight, target: Sheet) -> None:
        self.tidy(fight)

    def tidy(self, fight: Fight) -> None:
        for effect in fight.effects:
            if effect.kind is self.kind or effect.kind is self.dormant:
                holder = sheet_at(fight, effect.holder)
                kind = self.dormant if self._shelters(fight, holder) else self.kind
                if kind is not effect.kind:
                    twin = effect.as_kind(kind)
                    fight.effects = [twin if each is effect else each for each in fight.effects]
                    reindex(fight, holder)
                    fight.log("note", self.rule, holder)
                    fight.log("effect_end", effect.kind.rule, fight.actors[effect.source], holder)
                    fight.log("effect", kind.rule, fight.actors[effect.source], holder)

    def _shelters(self, fight: Fight, creature: Sheet) -> bool:
        return any(self.of(paladin) != 0 for paladin in AURA.around(fight, creature))


class SmiteOfProtection(Widespread):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.shelter = state("sheltering_aura", "Aura protectrice", BENEFICIAL)

    def words(self) -> list[Word]:
        return [self.word, Word(POWER_TAGS, "divine_smite, châtiment divin")]

    def rank(self, hook: str) -> int:
        return -1 if hook == "performed" else 0

    def performed(self, fight: Fight, act: Act) -> None:
        power = power_used(fight, act)
        if power is not None and "divine_smite" in power.tags and self.of(act.actor):
            inflict(fight, self.shelter, act.actor, act.actor, UNTIL_SOURCE_TURN)

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        if self._covers(fight, attack.target):
            other = Sum(fight)
            COVER.shape_armour(fight, attack, other)
            armour.add(self.rule, max(0, 2 - other.bonus.total))

    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        if save != DEXTERITY or (casting is not None and "ignores_cover" in casting.power.tags):
            return
        if self._covers(fight, roll.roller):
            other = Roll(fight, roll.roller, roll.rule, 0)
            COVER.shape_save(fight, other, save, casting)
            roll.add(self.rule, max(0, 2 - other.bonus.total))

    def _covers(self, fight: Fight, creature: Sheet) -> bool:
        return any(has(fight, each, self.shelter) for each in AURA.around(fight, creature))


NIMBUS: Final = state("holy_nimbus", "Nimbe sacré", BENEFICIAL)


class HolyNimbus(Feature):
    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return is_laid(NIMBUS, everyone)

    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        if casting is not None and has(fight, roll.roller, NIMBUS):
            if casting.user.trait("fiend") or casting.user.trait("undead"):
                roll.favour(self.rule, 1)

    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        """As with any effect, two of the same name do not add up."""
        for paladin in AURA.around(fight, creature, False):
            if has(fight, paladin, NIMBUS):
                fight.log("note", self.rule, paladin, creature)
                damage = max(0, paladin.modifier(CHARISMA) + proficiency(paladin))
                hurt(fight, paladin, creature, damage, RADIANT)
                return


_CALMED: Final = state("fear_held_off", "Peur suspendue", TIED_TO_SOURCE)
_CLEARED: Final = state("charm_held_off", "Charme suspendu", TIED_TO_SOURCE)
BOOK.feature(WardingAura(named("aura_of_courage", "Aura de courage"), FRIGHTENED, _CALMED))
BOOK.feature(WardingAura(named("aura_of_devotion", "Aura de dévotion"), CHARMED, _CLEARED))
BOOK.feature(SmiteOfProtection(named("smite_of_protection", "Châtiment protecteur")))
BOOK.feature(HolyNimbus(NIMBUS.rule))
special(NIMBUS.rule, lambda: Stance(NIMBUS, 3.0, 8))
