import copy
import pickle
from pathlib import Path

import pytest

from estoc.agents import make_agent
from estoc.agents.tactician.standing import standing
from estoc.experiments.tuning import NAMES, fit
from estoc.rules import Battle, InputError, generate_scenario, load_scenario
from estoc.rules.loading.content import fitted_weights
from support.arenas import arena, fighter, room

RULESETS = ("cardenveil", "srd52", "srd35", "chroniques")
SWORD = {"name": "Sword", "to_hit": 5, "damage": "1d8+3 slashing"}
BOW = {"name": "Bow", "to_hit": 5, "damage": "1d8+3 piercing", "range": 80}


def turn(party, foes, agent="tactician", rows=None, **more):
    """What the first of the party chooses in its turn, while everyone else passes."""
    now = {"round": 1, "turn": party[0]["name"]}
    battle = Battle(arena(party, foes, rows, now=now, **more), seed=1)
    player, chosen = make_agent(agent), []
    while battle.decision is not None:
        if battle.decision.actor != party[0]["name"]:
            battle.choose(0)
            continue
        index = player.choose(battle)
        if battle.decision.kind == "turn" and battle.decision.options[index].verb == "pass":
            break
        chosen.append(battle.decision.options[index])
        battle.choose(index)
    return battle, chosen


def soldier(name, at, **sheet):
    return {"name": name, "at": list(at), "hp": 40, "ac": 14, "attacks": [SWORD]} | sheet


def d20_turn(party, foes, agent="tactician", **more):
    return turn(party, foes, agent, ruleset="srd52", **more)


def used(chosen):
    return {option.item for option in chosen}


def victims(chosen):
    return [option.target for option in chosen if option.verb == "attack" and option.target]


def test_it_walks_to_finish_the_wounded_rather_than_hit_the_nearest():
    foes = [soldier("Fresh", (3, 5)), soldier("Wounded", (5, 8), current_hp=4)]
    _, chosen = d20_turn([soldier("Hero", (5, 5))], foes)
    assert victims(chosen)[0] == "Wounded"


def test_of_two_enemies_as_frail_it_strikes_the_one_that_hits_harder():
    maul = SWORD | {"damage": "4d8+6 bludgeoning"}
    foes = [soldier("Mild", (4, 5)), soldier("Deadly", (6, 5), attacks=[maul])]
    _, chosen = d20_turn([soldier("Hero", (5, 5))], foes)
    assert victims(chosen)[0] == "Deadly"


def test_an_enemy_that_cannot_be_hit_does_not_hide_the_one_behind_it():
    foes = [soldier("Statue", (4, 5), ac=40, attacks=[]), soldier("Archer", (11, 5))]
    hero = soldier("Hero", (2, 5), attacks=[BOW], speed=0)
    _, chosen = turn([hero], foes, ruleset="chroniques")
    assert victims(chosen)[0] == "Archer"


def test_a_stun_is_not_wasted_because_the_nearest_enemy_has_one():
    daze = {"name": "Daze", "range": "12 m", "effects": {"inflict": "stunned", "turns": 2}}
    hero = fighter("Hero", (1, 5), abilities=[daze], speed=0)
    foes = [fighter("Near", (5, 5), conditions=["stunned"]), fighter("Far", (8, 5))]
    _, chosen = turn([hero], foes)
    assert [option.target for option in chosen if option.target] == ["Far"]


@pytest.mark.parametrize(
    ("puzzle", "verb"), [("parry-for-life", "parry"), ("keep-the-action", "pass")]
)
def test_it_parries_with_its_action_only_a_blow_that_would_fell_it(puzzle, verb):
    path = Path(__file__).parents[2] / "examples" / "puzzles" / f"cardenveil-{puzzle}.yaml"
    battle = Battle(load_scenario(path), seed=0)
    assert battle.decision.options[make_agent("tactician").choose(battle)].verb == verb


def test_it_provokes_no_attack_for_a_slightly_better_target():
    foes = [soldier("Beside", (4, 5)), soldier("Yonder", (10, 5), current_hp=38)]
    battle, chosen = d20_turn([soldier("Hero", (5, 5))], foes)
    assert victims(chosen)[0] == "Beside"
    x, y = battle.roster()["Hero"].at
    assert max(abs(x - 4), abs(y - 5)) == 1


@pytest.mark.parametrize("name", ["Zorblax", "Healing word"])
def test_it_lays_an_area_of_any_name_on_the_enemies_alone(name):
    burst = {
        "name": name,
        "range": 12,
        "area": "circle",
        "uses": 1,
        "effects": [{"damage": "30 fire"}],
    }
    party = [fighter("Mage", (0, 5), abilities=[burst]), fighter("Ally", (7, 5))]
    battle, _ = turn(party, [fighter("A", (8, 5)), fighter("B", (9, 6)), fighter("C", (9, 4))])
    taken = {name: each.damage_taken for name, each in battle.roster().items()}
    assert taken == {"Mage": 0, "Ally": 0, "A": 30, "B": 30, "C": 30}


def test_it_keeps_a_last_charge_when_a_sword_will_do():
    bomb = {"name": "Bomb", "range": 6, "uses": 1, "effects": [{"damage": "40 fire"}]}
    hero = fighter("Hero", (5, 5), abilities=[bomb], stats={"force": 18})
    assert "Bomb" in used(turn([hero], [fighter("Giant", (6, 5))])[1])
    assert "Bomb" not in used(turn([hero], [fighter("Rat", (6, 5), hp=2)])[1])


@pytest.mark.parametrize(("conditions", "cast"), [([], True), (["stunned"], False)])
def test_it_does_not_repeat_a_debuff(conditions, cast):
    daze = {"name": "Daze", "range": 6, "effects": [{"inflict": "stunned", "turns": 2}]}
    hero = fighter("Hero", (5, 5), abilities=[daze], weapons=["dague"])
    foe = fighter("Foe", (6, 5), stats={"force": 20}, conditions=conditions)
    assert ("Daze" in used(turn([hero], [foe])[1])) == cast


def test_it_walks_to_a_fallen_ally_and_raises_it():
    healer = soldier("Hero", (0, 0), level=1, spellcasting={"ability": "wis", "slots": {1: 1}})
    party = [healer | {"spells": ["cure wounds"]}, soldier("Ally", (4, 0), current_hp=0)]
    battle, _ = d20_turn(party, [soldier("Foe", (29, 11))], rows=room(30, 12))
    assert battle.roster()["Ally"].status == "standing"


def test_an_archer_shoots_and_falls_back_unless_it_is_reckless():
    def gap(agent, **sheet):
        party = [soldier("Hero", (8, 1), attacks=[BOW], **sheet)]
        battle, chosen = d20_turn(party, [soldier("Foe", (13, 1))], agent, rows=room(16, 3))
        assert any(option.verb == "attack" for option in chosen)
        return 13 - battle.roster()["Hero"].at[0]

    fearless = {"caution": 0}
    assert gap("tactician") > 7  # the foe moves 6 cells and reaches 1
    assert gap("tactician", personality=fearless) == 5
    assert gap("tactician+cautious", personality=fearless) == 5


def test_a_wounded_coward_gets_away_where_the_reckless_fights_on():
    def strikes(personality):
        party = [soldier("Hero", (8, 1), current_hp=6, personality=personality)]
        _, chosen = d20_turn(party, [soldier("Foe", (13, 1))], rows=room(16, 3))
        return any(option.verb == "attack" for option in chosen)

    assert strikes("téméraire")
    assert not strikes("cowardly")


def test_a_protector_turns_on_whoever_is_at_its_ally():
    def victim(agent):
        party = [soldier("Hero", (5, 5)), soldier("Ally", (7, 5))]
        foes = [soldier("Near me", (4, 5), current_hp=28), soldier("Near ally", (6, 5))]
        return victims(d20_turn(party, foes, agent)[1])[0]

    assert victim("tactician") == "Near me"
    assert victim("tactician+protector") == "Near ally"


def test_a_creature_plays_at_its_own_level_whatever_the_agents():
    def fights(agent, **sheet):
        party = [fighter(name, (0, y), **sheet) for y, name in enumerate("AB")]
        scenario = arena(party, [fighter("C", (9, 0)), fighter("D", (9, 4))])
        for seed in range(3):
            battle = Battle(scenario, seed, events=True)
            battle.play({"party": make_agent(agent, seed), "foes": make_agent("brute")})
            yield battle.events

    assert list(fights("tactician", plays_as="débutant")) == list(fights("tactician+novice"))
    assert list(fights("tactician+0", plays_as=1)) == list(fights("tactician"))
    assert list(fights("tactician+novice")) != list(fights("tactician"))


@pytest.mark.parametrize("ruleset", RULESETS)
def test_it_beats_random_play_from_either_side(ruleset):
    wins = 0
    for seed in range(10):
        scenario = generate_scenario(ruleset, seed=seed)
        for own, other in (scenario.sides, scenario.sides[::-1]):
            battle = Battle(scenario, seed)
            battle.play({own: make_agent("tactician"), other: make_agent("random", seed)})
            wins += battle.winner == own
    assert wins >= 17


def test_two_careful_sides_still_meet():
    sides = {"party": [soldier("A", (0, 1))], "foes": [soldier("B", (29, 1))]}
    battle = Battle(load_scenario({"ruleset": "srd52", "map": room(30, 3), "sides": sides}))
    battle.play(dict.fromkeys(sides, make_agent("tactician+cautious")))
    assert battle.end_reason == "defeat"


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_plays_alike(duplicate):
    agent, fights = make_agent("tactician+novice+protector", seed=4), []
    for player in (duplicate(agent), agent):
        battle = Battle(load_scenario("skirmish"), 2, events=True)
        battle.play({"party": player, "foes": make_agent("brute")})
        fights.append(battle.events)
    assert fights[0] == fights[1]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("tactician+rash", "reckless"),
        ("tactician+2", "from 0 to 1"),
        ("brute+novice", "no settings"),
    ],
)
def test_a_bad_setting_is_named(name, cause):
    with pytest.raises(InputError, match=cause):
        make_agent(name)


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ({"personality": "reckles"}, "did you mean 'reckless'"),
        ({"personality": {"cautoin": 2}}, "caution"),
        ({"personality": {"from": "cautious", "fear": -1}}, "from 0 to 100"),
        ({"plays_as": "master"}, "novice"),
    ],
)
def test_a_bad_personality_is_named(sheet, cause):
    with pytest.raises(InputError, match=cause):
        arena([fighter("A", (0, 0), **sheet)], [fighter("B", (5, 5))])


def test_standing_is_even_between_twins_and_favours_the_healthier():
    def chance(hp):
        return standing(
            Battle(
                arena(
                    [soldier("A", (0, 0), current_hp=hp)], [soldier("B", (9, 9))], ruleset="srd52"
                )
            ),
            0,
        )

    assert chance(40) == pytest.approx(0.5)
    assert chance(10) == pytest.approx(1 / (1 + 2**5), abs=0.005)  # half the strength


def test_every_ruleset_has_all_its_weights_and_a_step_of_fitting_moves_them():
    fitted = {ruleset: fitted_weights(ruleset, "tactician", NAMES) for ruleset in RULESETS}
    assert {ruleset: sorted(fitted[ruleset]) for ruleset in RULESETS} == dict.fromkeys(
        RULESETS, NAMES
    )
    [(weights, _)] = fit("chroniques", steps=1, encounters=3)
    assert weights.keys() == fitted["chroniques"].keys()
    assert weights != fitted["chroniques"]
