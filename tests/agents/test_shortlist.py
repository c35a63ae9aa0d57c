from support.arenas import arena, fighter, room, shown_options, take, turn_of


def cells_shown(party, foes, rows, choice=None, **more):
    battle = turn_of("Ogre", arena(party, foes, rows, **more))
    take(battle, **(choice or {"verb": "move"}))
    cells = {option.cell for option in shown_options(battle).values()}
    assert len(cells) <= 20 < len(battle.decision.options)
    return cells


def apart(cell, other):
    return max(abs(cell[0] - other[0]), abs(cell[1] - other[1]))


def test_a_move_can_engage_each_near_enemy_or_get_away():
    places = [(4, 12), (20, 12), (12, 21)]
    party = [fighter(f"Hero {n}", at) for n, at in enumerate(places)]
    cells = cells_shown(party, [fighter("Ogre", (12, 12))], room(25, 25))
    for place in places:
        assert any(apart(cell, place) == 2 for cell in cells)
    assert any(apart(cell, places[0]) == 1 for cell in cells)
    assert cells >= {(2, 2), (22, 2), (2, 22), (22, 22)}


def test_an_archer_can_back_off_to_the_edge_of_its_range():
    archer = fighter("Ogre", (12, 2), weapons=["arc court"])
    cells = cells_shown([fighter("Alix", (0, 2))], [archer], room(30, 5))
    assert {18, 22} <= {x for x, _ in cells}


def test_a_move_can_keep_clear_of_opportunity_attacks():
    cells = cells_shown([fighter("Alix", (12, 12))], [fighter("Ogre", (13, 12))], room(25, 25))
    assert any(apart(cell, (12, 12)) == 2 for cell in cells)


def test_a_move_can_reach_a_goal_high_ground_cover_or_an_ally():
    terrain = [{"at": [9, 14], "height": 1}, {"at": [15, 10], "obscured": True}]
    foes = [fighter("Ogre", (12, 12)), fighter("Imp", (12, 5))]
    goals = [{"side": "foes", "reach": [16, 17]}]
    party = [fighter("Alix", (0, 12))]
    cells = cells_shown(party, foes, room(25, 25), terrain=terrain, objectives=goals)
    assert cells >= {(9, 14), (15, 10), (16, 17)}
    assert any(apart(cell, (12, 5)) == 1 for cell in cells)


def test_an_area_can_fall_on_each_group_or_spare_an_ally():
    blast = {"name": "Blast", "area": "small_circle", "range": 18, "target": "anyone"}
    ogre = fighter("Ogre", (0, 0), abilities=[blast | {"effects": [{"damage": "3d6 arcane"}]}])
    places = [(8, 8), (10, 10), (10, 8), (2, 14)]
    party = [fighter(f"Hero {n}", at) for n, at in enumerate(places)]
    cells = cells_shown(party, [ogre, fighter("Imp", (8, 10))], room(19, 19), {"item": "Blast"})
    caught = [{at for at in [*places, (8, 10)] if apart(cell, at) <= 1} for cell in cells]
    assert {(2, 14)} in caught
    assert any(len(group) == 2 and (8, 10) not in group for group in caught)
