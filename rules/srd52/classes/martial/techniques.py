"""Several choices on one hit: the effects of a Brutal Strike, a Cunning Strike and their kin.

Each is a power with `when: hitting`. A tag puts it in a repertoire, which says on which hits its
powers are open, and how many of them. Of powers with no such tag, a hit still takes only one.
"""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ....d20.attacks.attack import Attack
from ....d20.features import POWER_TAGS, Feature, Word
from ....d20.parts import AS_AUTOMATIC, WHEN_HITTING, Power
from ....d20.powers.using import power_used
from ....d20.round.acts import Act
from ....d20.round.windows import ATTACK_HITS
from ....d20.sheet import Sheet
from ....kernel.predicates import Predicate
from ....kernel.state.bits import bit, count_bits
from ....kernel.state.catalog import Rule
from ....kernel.state.fight import Fight
from ....kernel.state.scenario import Creature
from ...book import BOOK, unlisted
from .common import FIRST_TECHNIQUE, Martial, ask_again

_ASKED: Final = 1 << FIRST_TECHNIQUE  # a style: the hit has had an answer already
_LAST_STYLE: Final = 61
_BESIDE_OTHERS: Final = "beside_others"

REPERTOIRES: Final[list[Repertoire]] = []


class Repertoire(Martial):
    """A trait, whose number is how many powers a hit can take of those tagged with its name."""

    def __init__(self, rule: Rule, most: int) -> None:
        super().__init__(rule, most)
        REPERTOIRES.append(self)

    def words(self) -> list[Word]:
        return [self.word, Word(POWER_TAGS, self.word.names)]

    def admits(self, fight: Fight, attack: Attack, power: Power) -> bool:
        return True


class Untaken(Predicate):
    """Stands for a power's own `if`. The attack's styles remember what it has taken."""

    def __init__(self, power: Power, style: i64, repertoire: Repertoire | None) -> None:
        self.power = power
        self.own = power.requires
        self.style = style
        self.rivals = style  # with those that count towards the same limit
        self.repertoire = repertoire

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        if not isinstance(cause, Attack) or cause.styles & self.style:
            return False
        repertoire, own = self.repertoire, self.own
        most = i64(1) if repertoire is None else repertoire.of(user)
        if count_bits(cause.styles & self.rivals) >= most:
            return False
        if repertoire is not None and not repertoire.admits(fight, cause, self.power):
            return False
        return own is None or own.holds(fight, user, target, cause)


def _repertoire_of(power: Power) -> Repertoire | None:
    for repertoire in REPERTOIRES:
        if repertoire.key in power.tags:
            return repertoire
    return None


def _goes_with_others(power: Power) -> bool:
    return _BESIDE_OTHERS in power.tags or _repertoire_of(power) is not None


def _on_hits(sheet: Sheet) -> list[Power]:
    return [power for power in sheet.powers if power.trigger == WHEN_HITTING]


class Techniques(Feature):
    """After each choice on its own hit, it is offered those that go with it."""

    def words(self) -> list[Word]:
        return [Word(POWER_TAGS, f"{_BESIDE_OTHERS}, cumulable")]

    def belongs_to(self, creature: Creature) -> bool:
        sheet = cast(Sheet, creature)
        sneaks = sheet.trait("sneak_attack") != 0
        return any(sneaks or _goes_with_others(power) for power in _on_hits(sheet))

    def rank(self, hook: str) -> int:
        return 1

    def equip(self, sheet: Sheet) -> None:
        place = i64(FIRST_TECHNIQUE)
        groups: dict[Repertoire | None, list[Untaken]] = {}
        for power in _on_hits(sheet):
            if power.use == AS_AUTOMATIC:
                power.requires = Untaken(power, _ASKED, None)
            else:
                place = min(_LAST_STYLE, place + 1)
                untaken = power.requires = Untaken(power, bit(place), _repertoire_of(power))
                if _BESIDE_OTHERS not in power.tags:
                    groups.setdefault(untaken.repertoire, []).append(untaken)
        for group in groups.values():
            for untaken in group:
                for rival in group:
                    untaken.rivals |= rival.style

    def performed(self, fight: Fight, act: Act) -> None:
        moment = act.answers
        attack = None if moment is None or moment.window != ATTACK_HITS else moment.attack
        if attack is None or attack.attacker is not act.actor:
            return
        power = power_used(fight, act)
        requires = None if power is None else power.requires
        if isinstance(requires, Untaken):
            attack.styles |= requires.style | _ASKED
            ask_again(fight, act)
        elif act.action(fight).rule.id == "sneak_attack":
            attack.styles |= _ASKED
            ask_again(fight, act)


BOOK.feature(Techniques(unlisted("techniques")))
