"""The record of SRD 5.2. It is read at start-up, so it imports none of the rules."""

from ..language import Phrase
from ..loading.systems import AttackRoll, Sparring, System

_CLASSES = ("fighter", "cleric", "wizard", "rogue")

SYSTEM = System(
    "srd52",
    "SRD 5.2",
    reader=f"{__package__}.files.reader:Srd52Reader",
    referee="estoc.rules.d20.referee:REFEREE",
    odds=AttackRoll(advantage=True, critical="double_dice"),
    sparring=Sparring(
        parties=[[f"{name}-{level}" for name in _CLASSES] for level in (1, 5, 11)],
        foes=["bandit", "goblin-warrior", "worg", "ogre", "owlbear", "troll"],
    ),
    reasons={"casting": Phrase("One spell slot, and one Magic action, a turn")},
    rank=1,
)
