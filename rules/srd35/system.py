"""The record of SRD 3.5. It is read at start-up, so it imports none of the rules."""

from ..language import Phrase
from ..loading.systems import AttackRoll, Sparring, System

SYSTEM = System(
    "srd35",
    "SRD 3.5",
    reader=f"{__package__}.files.reader:Srd35Reader",
    referee="estoc.rules.d20.referee:REFEREE",
    odds=AttackRoll(critical="confirmed", least_damage=1),
    sparring=Sparring(
        parties=[["fighter", "cleric", "wizard", "rogue"]],
        foes=["goblin", "gnoll", "worg", "ogre", "troll"],
    ),
    minor_action="move_action",
    payers={"bonus_action": Phrase("bonus action", "bonus action", context="payer in srd35")},
    menu_titles={
        "action": Phrase("Standard or full action"),
        "bonus_action": Phrase("Swift action"),
    },
    rank=2,
)
