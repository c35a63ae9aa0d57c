"""The glossary's Burning."""

from estoc.agents import make_agent

from .scenes import duel, power

IGNITE = power("Ignite", {"inflict": "burning"})


def alight(die, foe=None, **scenario):
    """The foe's turn, after the hero has set it on fire."""
    table = duel({"powers": [IGNITE]}, {"hp": 20, **(foe or {})}, **scenario)
    return table.cast("Ignite").skip(dice=die)


def test_burning_deals_1d4_fire_as_each_turn_starts():
    table = alight([3])
    assert (table.last("roll", "burning").sides, table["Foe"].hp) == (4, 17)
    assert table.skip().skip(dice=[4])["Foe"].hp == 13
    assert alight([4], {"resistances": ["fire"]})["Foe"].hp == 18


def test_extinguish_takes_an_action_and_leaves_it_prone():
    table = alight([1]).do("extinguish")
    assert set(table["Foe"].effects) == {"prone"}
    assert not table.offers("attack")
    assert not duel().offers("extinguish")


def test_burning_ends_in_water():
    pond = ["." * 12] * 5 + [".......w...."] + ["." * 12] * 5
    table = alight([1], map=pond).do("move", cell=(7, 5))
    table.declined()
    assert not table["Foe"].effects


def test_the_tactician_puts_the_fire_out_when_it_has_nobody_to_strike():
    table = alight([1], {"at": (11, 5), "speed": 0})
    table.battle.choose(make_agent("tactician").choose(table.battle))
    assert "burning" not in table["Foe"].effects
