"""The barbarian's Reckless Attack, and what hangs on it: Frenzy and Brutal Strike."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ....d20.attacks.attack import Attack, expected_damage
from ....d20.conditions import EXPOSED, TIED_TO_SOURCE
from ....d20.context import context
from ....d20.features import Feature, Trait
from ....d20.lasting import inflict
from ....d20.modifiers import ATTACKED, Modifier
from ....d20.outcomes.applying import Casting
from ....d20.outcomes.outcome import Outcome
from ....d20.parts import Amount, Power
from ....d20.rolls import Roll, Sum
from ....d20.round.acts import Act
from ....d20.sheet import Sheet
from ....d20.space.movement import offer_walk
from ....kernel.decisions.options import ROLE_ATTACK, Preview
from ....kernel.dice import Dice
from ....kernel.space.lines import centre, forced_path
from ....kernel.state.common import HARMFUL
from ....kernel.state.effects import UNTIL_SOURCE_TURN, detach, has, remove
from ....kernel.state.fight import Effect, Fight
from ....kernel.state.resources import is_marked, mark
from ...book import BOOK, unlisted
from ...conditions.kinds import held, state
from ..active import named
from .barbarian import RAGE, RAGING
from .common import (
    BRUTAL,
    HAS_ATTACKED,
    HAS_HIT_BY_STRENGTH,
    RECKLESS,
    STRUCK_BRUTALLY,
    BeforeTheRoll,
    attack_of,
    attacks_left,
    damage_to_come,
    deny_advantage,
    is_hindered,
    is_playing,
    restyled,
)
from .stances import Hamper, is_laid, special
from .techniques import Repertoire
from .weapons import uses_strength

OPEN: Final = state("reckless", "Téméraire", EXPOSED, [Modifier(ATTACKED, advantage=1)])
STAGGERED: Final = state("staggered", "Chancelant", HARMFUL)
SUNDERED: Final = state("sundered", "Garde brisée", HARMFUL | TIED_TO_SOURCE)

_MORE_HITS: Final = 0.4  # the share that Advantage adds to an enemy's damage


def _is_reckless(fight: Fight, attack: Attack) -> bool:
    """Whether its attacker's recklessness serves it."""
    reckless = attack.styles & RECKLESS != 0 or has(fight, attack.attacker, OPEN)
    return reckless and uses_strength(attack.attacker, attack.weapon)


def _gain(fight: Fight, attack: Attack, styles: i64) -> float:
    styled = expected_damage(fight, restyled(fight, attack, styles))[1]
    return styled - expected_damage(fight, restyled(fight, attack, 0))[1]


class RecklessAttack(BeforeTheRoll):
    def suits(self, fight: Fight, attack: Attack) -> bool:
        attacker = attack.attacker
        return is_playing(fight, attacker) and not is_marked(fight, attacker, HAS_ATTACKED)

    def take(self, fight: Fight, attack: Attack) -> None:
        mark(fight, attack.attacker, HAS_ATTACKED)
        inflict(fight, OPEN, attack.attacker, attack.attacker, UNTIL_SOURCE_TURN)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        attack, actor = attack_of(act), act.actor
        gain = max(_gain(fight, attack, RECKLESS), 0.0)
        if BLOWS.of(actor) and not is_hindered(fight, attack):
            gain = max(gain, _gain(fight, attack, RECKLESS | BRUTAL))
        preview.damage = gain * (1.0 + 0.7 * float(attacks_left(fight, actor)))
        if not fight.has_trait(actor, EXPOSED):
            share = 0.5 if has(fight, actor, RAGING) else 1.0
            preview.risk = _MORE_HITS * share * damage_to_come(fight, actor)

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if _is_reckless(fight, attack):
            roll.favour(self.rule, 1)

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        mark(fight, attack.attacker, HAS_ATTACKED)


class Frenzy(Trait):
    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        attacker = attack.attacker
        if is_playing(fight, attacker) and not is_marked(fight, attacker, HAS_HIT_BY_STRENGTH):
            if has(fight, attacker, RAGING) and _is_reckless(fight, attack):
                attack.add(self.rule, Amount(Dice(RAGE.of(attacker), 6)))

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        if attack.hit and uses_strength(attack.attacker, attack.weapon):
            mark(fight, attack.attacker, HAS_HIT_BY_STRENGTH)


class Blows(Repertoire):
    def admits(self, fight: Fight, attack: Attack, power: Power) -> bool:
        return attack.styles & BRUTAL != 0


class BrutalStrike(BeforeTheRoll):
    """Its number is that of its d10s, and of its effects."""

    def rank(self, hook: str) -> int:
        return 2  # after whatever gives Advantage

    def suits(self, fight: Fight, attack: Attack) -> bool:
        attacker = attack.attacker
        if not is_playing(fight, attacker) or is_marked(fight, attacker, STRUCK_BRUTALLY):
            return False
        return _is_reckless(fight, attack) and not is_hindered(fight, attack)

    def take(self, fight: Fight, attack: Attack) -> None:
        mark(fight, attack.attacker, STRUCK_BRUTALLY)
        attack.styles |= BRUTAL

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        """Its effect counts as a few points of damage."""
        attack = attack_of(act)
        chance = expected_damage(fight, restyled(fight, attack, BRUTAL))[0]
        worth = _gain(fight, attack, BRUTAL) + 2.0 * chance * float(self.of(act.actor))
        preview.damage = max(0.0, worth)

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if attack.styles & BRUTAL:
            deny_advantage(fight, roll, self.rule)

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        if attack.styles & BRUTAL:
            attack.add(self.rule, Amount(Dice(self.of(attack.attacker), 10)))


class Pursue(Outcome):
    """The user may walk up to half its Speed straight toward the target, provoking nobody."""

    def __init__(self) -> None:
        super().__init__(0)

    def apply(self, fight: Fight, casting: Casting) -> None:
        user = casting.user
        cells = context(fight).speed(fight, user) // 2
        line = forced_path(fight, user, centre(fight, casting.target), -cells)
        if len(line) > 0:
            offer_walk(fight, user, cells, False, line)


class Reeling(Feature):
    """What a Staggering Blow and a Sundering Blow leave behind."""

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return is_laid(STAGGERED, everyone) or is_laid(SUNDERED, everyone)

    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        if has(fight, roll.roller, STAGGERED):
            roll.favour(STAGGERED.rule, -1)

    def save_made(self, fight: Fight, roller: Sheet) -> None:
        detach(fight, roller, STAGGERED)

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if _openings(fight, attack.attacker, attack.target):
            roll.add(SUNDERED.rule, 5)

    def attack_made(self, fight: Fight, attacker: Sheet, target: Sheet | None) -> None:
        for opening in [] if target is None else _openings(fight, attacker, target):
            remove(fight, opening)


def _openings(fight: Fight, attacker: Sheet, target: Sheet) -> list[Effect]:
    return [each for each in held(fight, target, SUNDERED) if each.source != attacker.index]


BOOK.feature(RecklessAttack(named("reckless_attack", "Attaque téméraire"), ROLE_ATTACK))
BOOK.feature(Frenzy(named("frenzy", "Frénésie")))
_BRUTAL: Final = named("brutal_strike", "Frappe brutale")
BOOK.feature(BrutalStrike(_BRUTAL, ROLE_ATTACK, 4))
BLOWS: Final = BOOK.feature(Blows(_BRUTAL, 4))
BOOK.feature(Reeling(unlisted("reeling")))
special(unlisted("pursue", "poursuite"), Pursue)
special(STAGGERED.rule, lambda: Hamper(STAGGERED, 0.08))
special(SUNDERED.rule, lambda: Hamper(SUNDERED, 0.12))
