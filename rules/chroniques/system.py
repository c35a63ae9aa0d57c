"""Chroniques' record. It is read at start-up, so it imports none of the rules."""

from ..language import Phrase
from ..loading.systems import AttackRoll, Sparring, System

SYSTEM = System(
    "chroniques",
    "Chroniques",
    reader=f"{__package__}.files.reader:ChroniquesReader",
    referee="estoc.rules.d20.referee:REFEREE",
    odds=AttackRoll(naturals=False),
    sparring=Sparring(
        parties=[["warrior", "ranger", "priest", "mage"]], foes=["goblin", "brigand", "ogre"]
    ),
    minor_action="move_action",
    payers={
        "action": Phrase("action", "action", context="payer in chroniques"),
        "bonus_action": Phrase("bonus action", "bonus action", context="payer in chroniques"),
    },
    menu_titles={"action": Phrase("Main action"), "bonus_action": Phrase("Secondary action")},
    rank=3,
)
