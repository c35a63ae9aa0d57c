"""Seeing through an illusion: by touching it, or by studying it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.book import ACTION
from ...d20.features import EFFECT_TAGS, Feature, Word
from ...d20.lasting import inflict
from ...d20.outcomes.outcome import within
from ...d20.outcomes.places.zone import Zone, zone_behind
from ...d20.rolls import check
from ...d20.round.actions import Action
from ...d20.round.acts import Act
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import INTELLIGENCE, Sheet, sheet_at
from ...kernel.decisions.options import ROLE_SUPPORT, Preview
from ...kernel.state.fight import Effect, Fight
from ..book import BOOK
from .screens import SCREEN, UNDECEIVED, blinds


def _deceiving(fight: Fight, creature: Sheet) -> list[tuple[Effect, Zone]]:
    found: list[tuple[Effect, Zone]] = []
    for effect in fight.effects:
        zone = zone_behind(fight, effect) if effect.kind is SCREEN else None
        if zone is not None and "illusory" in zone.tags and blinds(fight, effect, zone, creature):
            found.append((effect, zone))
    return found


class Screens(Feature):
    def words(self) -> list[Word]:
        return [Word(EFFECT_TAGS, "illusory, illusoire")]

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        for sheet in everyone:
            for outcome in within([each for power in sheet.powers for each in power.outcomes]):
                if isinstance(outcome, Zone) and SCREEN in outcome.kinds:
                    return True
        return False

    def equip(self, sheet: Sheet) -> None:
        sheet.meets_screens = True

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        for effect, _ in _deceiving(fight, mover):
            if fight.covers(mover, effect.cells):
                inflict(fight, UNDECEIVED, sheet_at(fight, effect.source), mover)


class Disbelieve(Action):
    """The Study action, on an illusion."""

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return actor.meets_screens

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return len(_deceiving(fight, actor)) > 0

    def perform(self, fight: Fight, act: Act) -> None:
        for effect, zone in _deceiving(fight, act.actor)[:1]:
            if check(fight, act.actor, self.rule, INTELLIGENCE, "investigation").meets(
                fight, zone.dc
            ):
                inflict(fight, UNDECEIVED, sheet_at(fight, effect.source), act.actor)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        for _, zone in _deceiving(fight, act.actor)[:1]:
            roll = check(fight, act.actor, self.rule, INTELLIGENCE, "investigation")
            preview.chance = roll.chance(zone.dc)
            preview.boost = 0.3 * preview.chance


BOOK.feature(Screens(SCREEN.rule))
_RULE: Final = BOOK.rule("disbelieve", "Percer une illusion", "action")
BOOK.verb(Disbelieve(_RULE, ACTION, [OWN_TURN], ROLE_SUPPORT)).common_payers = []
