"""Cardenveil's record. It is read at start-up, so it imports none of the rules."""

from ..loading.systems import Sparring, System

SYSTEM = System(
    "cardenveil",
    "Cardenveil",
    reader=f"{__package__}.files.reader:CardenveilReader",
    referee=f"{__package__}.referee:REFEREE",
    sparring=Sparring(
        parties=[["knight", "ranger", "priest", "elementalist"]],
        foes=["bandit", "wolf", "guard", "ogre"],
        pack=3.0,  # each blow in melee also gives an ally an opportunity attack
        npc_key="npc",
    ),
    cells_in_a_square=1.5,
    rank=0,
)
