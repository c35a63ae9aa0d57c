"""Gaze attacks: meeting one as a turn starts, and averting one's eyes."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.conditions import CANNOT_ACT
from ...d20.features import POWER_TAGS, Feature, Word
from ...d20.lasting import inflict
from ...d20.outcomes.applying import Casting, apply_all, preview_all
from ...d20.parts import Power
from ...d20.round.acts import Act
from ...d20.sheet import Sheet, sheets
from ...d20.space.senses import range_between
from ...kernel.decisions.options import (
    DETAIL,
    ROLE_OTHER,
    Pick,
    Preview,
    Question,
    Verb,
    extra_of,
    with_extra,
)
from ...kernel.state.common import PASS
from ...kernel.state.effects import UNTIL_SOURCE_TURN, has
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..attacks.roll import miss_chance
from ..attacks.sight import sees
from ..book import BOOK
from ..conditions import effect_kind
from ..rolls import happens

GAZE: Final = BOOK.rule("gaze", "Regard", "feature")
AVERTING: Final = effect_kind("averting_eyes", "Détourne les yeux")


def _gaze_of(sheet: Sheet) -> Power | None:
    for power in sheet.powers if GAZE.id in sheet.tags else []:
        if GAZE.id in power.tags:
            return power
    return None


def _is_exposed(fight: Fight, gazer: Sheet, power: Power, other: Sheet) -> bool:
    """Those that have the same gaze are immune to it."""
    own = _gaze_of(other)
    if not fight.is_standing(gazer) or (own is not None and own.name == power.name):
        return False
    near = range_between(fight, gazer, other) <= power.range and fight.in_sight(gazer, other)
    return near and sees(fight, other, gazer)


def _gazes_on(fight: Fight, other: Sheet) -> list[Casting]:
    """Of its enemies: a friend veils its eyes."""
    found: list[Casting] = []
    for gazer in sheets(fight):
        power = None if fight.are_allies(gazer, other) else _gaze_of(gazer)
        if power is not None and _is_exposed(fight, gazer, power, other):
            found.append(Casting(Act(gazer, PASS.index), power, other, 0))
    return found


class Avert(Verb):
    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        """Half of what the gazes would do, less a fifth of its own attacks."""
        if extra_of(option):
            feared = Preview()
            for casting in _gazes_on(fight, cast(Sheet, actor)):
                preview_all(fight, casting, casting.power.outcomes, 1.0, 1.0, feared)
            threat = actor.rating.threat()
            preview.guard = 0.5 * (feared.damage + feared.control * threat) - 0.2 * threat

    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        return "looking away" if extra_of(option) else "looking at it"


_AVERT: Final = BOOK.verb(Avert(AVERTING.rule, ROLE_OTHER))


class Gaze(Feature):
    """Everyone's. A power tagged `gaze` is the gaze as an action; it is also met every turn."""

    def words(self) -> list[Word]:
        return [Word(POWER_TAGS, "gaze, regard")]

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any(GAZE.id in sheet.tags for sheet in everyone)

    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        able = fight.is_standing(creature) and not fight.has_trait(creature, CANNOT_ACT)
        gazes = _gazes_on(fight, creature) if able else []
        if gazes:
            question = Pick(DETAIL, AVERTING.rule.id)
            question.source = creature.index
            question.offered.add(_AVERT.index)
            question.offered.add(with_extra(_AVERT.index, 1))
            if extra_of(fight.ask(creature, question)):
                inflict(fight, AVERTING, creature, creature, UNTIL_SOURCE_TURN)
        for casting in gazes:
            if self.reaches(fight, casting):
                apply_all(fight, casting, casting.power.outcomes)

    def may_affect(self, fight: Fight, user: Sheet, power: Power, target: Sheet) -> bool:
        return GAZE.id not in power.tags or _is_exposed(fight, user, power, target)

    def reaches(self, fight: Fight, casting: Casting) -> bool:
        if GAZE.id not in casting.power.tags:
            return True
        fight.log("note", GAZE, casting.user, casting.target)
        averts = has(fight, casting.target, AVERTING)
        return not (averts and happens(fight, casting.target, AVERTING.rule, 50))

    def confirm(self, fight: Fight, attack: Attack) -> None:
        """The gazer has concealment from one that looks away."""
        if attack.hit and has(fight, attack.attacker, AVERTING) and GAZE.id in attack.target.tags:
            if not miss_chance(fight, attack):
                attack.hit = not happens(fight, attack.target, AVERTING.rule, 20)


BOOK.feature(Gaze(GAZE))
