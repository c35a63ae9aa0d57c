"""What becomes of a walk or a held spell when something comes between."""

from support.d20_table import SWORD, monster

from .scenes import FAR, Table, duel, wizard


def test_slow_shortens_the_walk_that_provoked_it():
    table = duel({"at": (8, 5)}, {"at": (9, 5), "attacks": [SWORD | {"tags": ["slow"]}]})
    table.do("move", cell=(2, 5)).do("opportunity_attack", item="Sword", dice=[15, 3]).settle()
    assert table["Hero"].at == (4, 5)  # 30 feet, less 10


def holding(spell):
    table = Table([wizard(spell, slots=(2, 2))], [monster(at=FAR, type="humanoid")])
    return table.do("ready", item=spell, detail="when an enemy moves")


def released(spell, *dice):
    return holding(spell).until("Foe").do("move", cell=(12, 5)).do("readied_power", dice=dice)


def test_readied_power_takes_concentration_only_while_it_is_held():
    assert "concentration" in holding("Magic Missile")["Hero"].effects
    assert released("Magic Missile", 1, 1, 1)["Hero"].effects == ()
    assert holding("Magic Missile").next_round("Hero")["Hero"].effects == ()


def test_readied_power_that_needs_concentration_keeps_it():
    table = released("Hold Person", 1, 1)  # its save, and another as its turn ends
    assert (table["Foe"].at, table["Foe"].effects) == ((10, 5), ("paralyzed",))
    assert table["Hero"].effects == ("concentration",)
