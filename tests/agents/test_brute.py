import pytest

from estoc.agents import make_agent
from estoc.rules import Battle, load_scenario
from support.arenas import arena, fighter, hide, pass_until_turn, room, take, turn_of

BRUTE = make_agent("brute")


def pick(battle):
    return battle.decision.options[BRUTE.choose(battle)]


def play_turn(battle):
    """What the brute chooses until it ends its turn, while the other side passes."""
    side, turns, chosen = battle.decision.side, battle.turns, []
    while battle.decision is not None and battle.turns == turns:
        if battle.decision.side != side:
            battle.choose(0)
        elif battle.decision.kind == "turn" and pick(battle).verb == "pass":
            break
        else:
            chosen.append(pick(battle))
            battle.choose(BRUTE.choose(battle))
    return chosen


def ogre_turn(party, at=(0, 0), rows=None, **sheet):
    battle = turn_of("Ogre", arena(party, [fighter("Ogre", at, **sheet)], rows))
    return battle, play_turn(battle)


def test_it_walks_just_into_reach_and_strikes():
    battle, chosen = ogre_turn([fighter("Alix", (9, 0))], rows=room(12, 1))
    assert battle.roster()["Ogre"].at == (7, 0)  # melee reaches 2 cells
    assert [option.verb for option in chosen[:3]] == ["move", "move", "attack"]


def test_it_goes_around_a_wall_even_if_that_leads_away():
    rows = ["." * 15, "#" * 14 + ".", "." * 15]
    battle, _ = ogre_turn([fighter("Alix", (0, 2))], at=(1, 0), rows=rows, speed=6)
    assert battle.roster()["Ogre"].at == (10, 0)  # 6 cells, and 3 more for Ruée


def test_the_nearest_enemy_is_the_nearest_on_foot():
    rows = ["." * 15, "#" * 14 + ".", "." * 15]
    party = [fighter("Behind", (8, 2)), fighter("Ahead", (0, 0))]
    battle, _ = ogre_turn(party, at=(8, 0), rows=rows)
    assert battle.roster()["Ogre"].at == (2, 0)


def test_it_dashes_with_its_bonus_action_and_still_strikes():
    battle = turn_of("Alix", arena([fighter("Alix", (0, 0))], [fighter("O", (16, 0))], room(20, 1)))
    paid = [(option.verb, option.payer) for option in play_turn(battle) if option.payer]
    assert paid[:2] == [("dash", "bonus_action"), ("attack", "action")]
    assert battle.roster()["Alix"].at == (14, 0)


def test_an_archer_shoots_from_where_it_stands():
    battle, chosen = ogre_turn([fighter("Alix", (11, 11))], weapons=["arc court"])
    assert chosen[0].verb == "attack"
    assert battle.roster()["Ogre"].at == (0, 0)


@pytest.mark.parametrize(("weak_at", "victim"), [((2, 0), "Strong"), ((1, 0), "Weak")])
def test_it_strikes_the_nearest_and_then_the_weakest(weak_at, victim):
    _, chosen = ogre_turn([fighter("Strong", (0, 1)), fighter("Weak", weak_at, hp=50)])
    assert {option.target for option in chosen} - {None} == {victim}


def test_it_looks_for_a_hidden_enemy_where_it_was_last_seen():
    scenario = arena([fighter("Lurker", (12, 0))], [fighter("Ogre", (6, 0))], ["*" * 20])
    battle = turn_of("Lurker", scenario)
    hide(battle)
    take(battle, verb="move")
    take(battle, cell=(19, 0))
    play_turn(pass_until_turn("Ogre", battle))
    assert battle.roster()["Ogre"].at == (12, 0)


def test_it_uses_the_most_damaging_ability():
    powers = [
        {"name": f"{n}d6", "range": 5, "effects": [{"damage": f"{n}d6 arcane"}]} for n in (4, 9, 6)
    ]
    _, chosen = ogre_turn([fighter("Alix", (1, 0))], abilities=powers)
    assert chosen[0].item == "9d6"


BLAST = {
    "name": "Blast",
    "area": "small_circle",
    "range": 12,
    "target": "anyone",
    "effects": [{"damage": "9d6 arcane"}],
}


def test_it_lays_an_area_on_the_most_enemies_less_allies():
    party = [fighter(name, at) for name, at in [("A", (1, 0)), ("B", (8, 8)), ("C", (10, 10))]]
    _, chosen = ogre_turn(party, abilities=[BLAST])
    assert [option.cell for option in chosen if option.cell] == [(9, 9)]


def test_it_does_not_use_an_area_that_gains_nothing():
    nova = BLAST | {"area": "aura", "range": None}
    foes = [fighter("Ogre", (0, 0), abilities=[nova]), fighter("Imp", (1, 1), count=2)]
    assert pick(turn_of("Ogre", arena([fighter("Alix", (1, 0))], foes))).verb == "attack"


def test_it_parries_every_blow_with_the_cheapest_resource_left():
    foes = [fighter("Imp", (1, 1), count=4, miss_threshold=0)]
    battle, payers = Battle(arena([fighter("Alix", (0, 0), hp=900)], foes), seed=1), []
    while battle.round == 1:
        if pick(battle).verb == "parry" and battle.decision.actor == "Alix":
            payers.append(pick(battle).payer)
        battle.choose(BRUTE.choose(battle))
    assert payers == ["reaction", "bonus_action", "action"]


def test_it_stands_up_before_it_strikes():
    alix = fighter("Alix", (0, 0), conditions=["prone"])
    chosen = play_turn(turn_of("Alix", arena([alix], [fighter("Ogre", (1, 0))])))
    assert [option.verb for option in chosen[:2]] == ["stand_up", "attack"]


def test_it_never_interrupts_nor_spends_its_turn_on_a_reaction_attack():
    rival, offered, taken = make_agent("random", 1), set(), set()
    for seed in range(4):
        battle = Battle(load_scenario("skirmish"), seed)
        while (decision := battle.decision) is not None and battle.round < 5:
            index = (BRUTE if decision.side == "party" else rival).choose(battle)
            if decision.side == "party" and decision.kind == "reaction":
                offered |= {option[:2] for option in decision.options}
                taken.add(decision.options[index][:2])
            battle.choose(index)
    assert ("opportunity_attack", "reaction") in taken
    assert ("opportunity_attack", "action") in offered - taken
    assert {"intervention", "precipitation"} <= {v for v, _ in offered} - {v for v, _ in taken}


def test_the_dragon_uses_its_legendary_and_lair_actions():
    battle, triggers = Battle(load_scenario("dragon-lair"), seed=1), set()
    while (decision := battle.decision) is not None:
        if decision.kind == "special" and pick(battle).verb != "pass":
            triggers.add(decision.trigger)
        battle.choose(BRUTE.choose(battle))
    assert triggers >= {"turn_ended", "lair"}


@pytest.mark.parametrize("side", ["party", "foes"])
def test_it_beats_a_random_twin(side):
    twins = arena([fighter("A", (0, 0), hp=30)], [fighter("B", (11, 11), hp=30)])
    winners = []
    for seed in range(20):
        battle = Battle(twins, seed)
        battle.play(dict.fromkeys(twins.sides, make_agent("random", seed)) | {side: BRUTE})
        winners.append(battle.winner)
    assert winners.count(side) >= 16


def test_once_routed_it_runs_as_far_as_it_can():
    rows = ["." * 29 + ">"]
    _, chosen = ogre_turn([fighter("Alix", (0, 0))], (5, 0), rows, speed=8, flees_at="100 %")
    assert next(option.cell for option in chosen if option.cell) == (13, 0)
