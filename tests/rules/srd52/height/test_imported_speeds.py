"""Importers keep the ways of leaving the ground."""

import pytest

from support.foreign_files import imported
from support.third_blocks import lurker

GRUE = """Grue
Large fiend, evil
AC 12
HP 90
Speed 40 ft., Burrow 20 ft., Fly 30 ft. (hover)
18 12 14 8 10 12
CR 3
Spider Climb. The grue can climb difficult surfaces, including along ceilings.
Actions
Claw. Melee Attack Roll: +6, reach 5 ft. Hit: 7 (1d6 + 4) Piercing damage.
"""


def test_a_fifth_edition_block_keeps_burrow_hover_and_spider_climb():
    (grue,) = imported(GRUE).creatures
    assert (grue.data["burrow"], grue.gaps) == ("20 ft", [])
    assert {"hover", "spider_climb"} <= grue.data["traits"].keys()


@pytest.mark.parametrize(("grade", "hovers"), [("perfect", True), ("good", False)])
def test_an_srd35_block_keeps_burrow_and_perfect_flight(grade, hovers):
    creature = lurker(Speed=f"30 ft. (6 squares), burrow 10 ft., fly 40 ft. ({grade})")
    assert creature.data["burrow"] == "10 ft"
    assert ("hover" in creature.data.get("traits", {})) is hovers
