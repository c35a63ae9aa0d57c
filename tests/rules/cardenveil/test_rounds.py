"""Initiative and the order of a round [2-4]."""

from support.duels import foe_turn, hero_turn
from support.table import Table, hero, npc


def rolling(name, at, **sheet):
    return npc(name, at, initiative=None, **sheet)


def turns(table):
    return [event.actor for event in table.events("turn")]


def test_initiative_is_a_d20_plus_agility_less_ten():
    foes = [
        rolling("Quick", (9, 1), stats={"agility": 15}),
        rolling("Slow", (9, 3), stats={"agility": 7}),
    ]
    table = Table([hero()], foes, dice=[8, 15])
    assert table.field("Quick", "initiative") == 8 + 5
    assert table.field("Slow", "initiative") == 15 - 3


def test_initiative_of_an_npc_is_rolled_once_for_the_fight():
    table = Table([hero()], [rolling("Foe", (9, 1))], dice=[8]).next_round("Foe")
    assert table.field("Foe", "initiative") == 8


def test_gauntlets_add_to_initiative():
    table = foe_turn(stats={"agility": 12}, gear={"gauntlets": {"initiative": 3}})
    table.do("dodge").do("intervention", dice=[6])
    assert table.last("check").amount == 6 + 2 + 3
    assert (table.decision.actor, table.decision.trigger) == ("Hero", "intervention")


def test_gm_phase_comes_first_by_descending_initiative():
    foes = [
        npc("Low", (9, 1), initiative=2),
        npc("High", (9, 3), initiative=18),
        npc("Mid", (9, 5)),
    ]
    table = Table([hero(stats={"agility": 20})], foes).next_round("Hero")
    assert turns(table) == ["High", "Mid", "Low", "Hero"] * 2


def test_gm_phase_puts_the_lair_after_npcs_at_twenty_or_more():
    tremor = {
        "name": "Tremor",
        "use": "lair action",
        "range": 18,
        "effects": [{"damage": "1 force"}],
    }
    foes = [
        npc("Boss", (9, 1), initiative=19, abilities=[tremor]),
        npc("Scout", (9, 3), initiative=20),
    ]
    table = Table([hero()], foes)
    asked = []
    for _ in range(3):
        asked.append((table.decision.actor, table.decision.trigger))
        table.skip()
    assert asked == [("Scout", "turn"), ("Boss", "lair"), ("Boss", "turn")]


def test_players_phase_goes_in_the_order_that_the_players_choose():
    table = foe_turn(allies=[hero("Ann", (1, 1)), hero("Bo", (1, 3))]).skip()
    assert [option.target for option in table.decision.options] == ["Hero", "Ann", "Bo"]
    table.do("next_to_play", target="Bo").skip()
    assert [option.target for option in table.decision.options] == ["Hero", "Ann"]
    table.do("next_to_play", target="Ann").skip().skip()
    assert turns(table) == ["Foe", "Bo", "Ann", "Hero", "Foe"]
    assert table.battle.round == 2


def test_players_phase_takes_action_bonus_action_and_movement_in_any_order():
    table = hero_turn(foe={"at": (9, 5)})
    table.bonus("dash").do("move", cell=(8, 5))
    assert table.strike(3) == 3
    assert table.do("move", cell=(8, 6))["Hero"].at == (8, 6)
