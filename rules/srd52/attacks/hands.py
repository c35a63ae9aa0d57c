"""The weapon in a character's hands, and the object interaction that changes it.

A monster's stat block always has all of its attacks ready.
"""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...d20.attacks.strikes import Strike
from ...d20.book import ACTION
from ...d20.features import Feature
from ...d20.parts import Weapon
from ...d20.round.acts import Act
from ...d20.round.chores import Handling
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import Sheet
from ...kernel.decisions.options import item_of
from ...kernel.state.common import ACTIVE, FREE
from ...kernel.state.fight import Fight
from ...kernel.state.resources import is_marked, mark
from ...kernel.state.scenario import Creature
from ..book import BOOK, INTERACTED

INTERACTION: Final = BOOK.rule("object_interaction", "Interaction avec un objet", "free_action")
UTILIZE: Final = BOOK.rule("utilize", "Utilisation", "action")

WIELDED: Final = BOOK.creature_field("wielded")  # a place among its weapons
_NOTHING: Final = -1


def is_in_hand(fight: Fight, wielder: Sheet, weapon: Weapon) -> bool:
    """Light weapons are held together."""
    if not wielder.is_player or not weapon.is_held():
        return True
    place = fight.get(wielder, WIELDED)
    if place == _NOTHING:
        return False
    wielded = wielder.weapons[place]
    return wielded is weapon or ("light" in wielded.tags and "light" in weapon.tags)


class Hands(Feature):
    def belongs_to(self, creature: Creature) -> bool:
        return cast(Sheet, creature).is_player

    def may_wield(self, fight: Fight, attacker: Sheet, weapon: Weapon, opportunity: bool) -> bool:
        """An attack draws its own weapon, but putting the other away takes the interaction."""
        if is_in_hand(fight, attacker, weapon):
            return True
        spent = fight.numbers[ACTIVE] == attacker.index and is_marked(fight, attacker, INTERACTED)
        return not (opportunity or spent)

    def sets_aside(self, fight: Fight, wielder: Sheet, weapon: Weapon) -> bool:
        return is_marked(fight, wielder, INTERACTED) and not is_in_hand(fight, wielder, weapon)

    def declared(self, fight: Fight, act: Act) -> None:
        if isinstance(act.action(fight), Strike):
            draw_for_attack(fight, act.actor, item_of(act.option))


def draw_for_attack(fight: Fight, wielder: Sheet, place: i64) -> None:
    if not is_in_hand(fight, wielder, wielder.weapons[place]):
        if fight.get(wielder, WIELDED) != _NOTHING:
            mark(fight, wielder, INTERACTED)
            fight.log("note", INTERACTION, wielder, None, 0, wielder.weapons[place].name)
        fight.set(wielder, WIELDED, place)


def drop_weapon(fight: Fight, wielder: Sheet) -> None:
    fight.set(wielder, WIELDED, _NOTHING)


class Draw(Handling):
    """Change weapons without attacking: free once a turn, and then with the Utilize action."""

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return actor.is_player

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        due = is_marked(fight, actor, INTERACTED) != (self.cost == FREE)
        return due and super().is_open(fight, actor, moment)

    def applies_to(self, fight: Fight, actor: Sheet, index: i64) -> bool:
        return not is_in_hand(fight, actor, actor.weapons[index])

    def perform(self, fight: Fight, act: Act) -> None:
        mark(fight, act.actor, INTERACTED)
        fight.set(act.actor, WIELDED, item_of(act.option))


BOOK.feature(Hands(INTERACTION))
BOOK.verb(Draw(INTERACTION, FREE, [OWN_TURN]))
BOOK.verb(Draw(UTILIZE, ACTION, [OWN_TURN]))
