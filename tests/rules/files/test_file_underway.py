"""Scenarios that open in the middle of a fight."""

import pickle

import gymnasium
import pytest

from estoc.agents import make_agent
from estoc.rules import Battle, load_battle, load_scenario, save_battle
from support.scenario_files import ROOM, refusal

D20 = ["srd52", "srd35", "chroniques"]
RULESETS = ["cardenveil", *D20]
SWORD = {"name": "Sword", "to_hit": 5, "damage": "1d8+3 slashing"}
BREATH = {"name": "Breath", "recharge": 5, "range": "6 cells", "effects": {"damage": "2d6"}}
PLACES = {"Aude": [4, 2], "Brune": [4, 3], "Ogre": [5, 2], "Wolf": [5, 3]}


def fight(ruleset, now=None, keys=None, **sheets):
    """Two against two, all within reach. `sheets` adds to a creature by its name."""
    usual = {"hp": 40} | (
        {"weapons": ["longsword"]} if ruleset == "cardenveil" else {"ac": 12, "attacks": [SWORD]}
    )
    made = [{"name": n, "at": at} | usual | sheets.get(n, {}) for n, at in PLACES.items()]
    sides = {"party": made[:2], "foes": made[2:]}
    return {"ruleset": ruleset, "map": ROOM, "sides": sides, "now": now} | (keys or {})


def opened(*arguments, dice=(), seed=0, **sheets):
    return Battle(load_scenario(fight(*arguments, **sheets)), seed, events=True, dice=dice)


def turns_from(battle, count):
    """Who plays, and in which round, when everybody passes."""
    while len(turns := [(e.actor, e.round) for e in battle.events if e.kind == "turn"]) < count:
        battle.choose(0)
    return turns[:count]


def offered(battle):
    return {(option.item or option.verb, option.payer) for option in battle.decision.options}


def verbs(battle):
    return {name for name, _ in offered(battle)}


@pytest.mark.parametrize("ruleset", ["srd52", "srd35"])
@pytest.mark.parametrize(
    "order", [["Wolf", "Aude", "Ogre", "Brune"], {"Brune": 2, "Ogre": 9, "Aude": 15, "Wolf": 21}]
)
def test_the_round_goes_on_from_whose_turn_it_is(ruleset, order):
    battle = opened(ruleset, {"round": 3, "turn": "Ogre", "order": order})
    assert (battle.round, battle.decision.actor, battle.decision.kind) == (3, "Ogre", "turn")
    assert turns_from(battle, 4) == [("Ogre", 3), ("Brune", 3), ("Wolf", 4), ("Aude", 4)]


@pytest.mark.parametrize("ruleset", D20)
def test_without_an_order_those_who_have_played_come_first(ruleset):
    now = {"round": 2, "turn": "Ogre", "played": ["Brune"]}
    battle = opened(ruleset, now, Wolf={"initiative": 4})
    assert turns_from(battle, 3) == [("Ogre", 2), ("Wolf", 2), ("Aude", 2)]


def test_chroniques_rolls_anew_for_the_next_round():
    now = {"round": 2, "turn": "Wolf", "order": ["Aude", "Brune", "Ogre", "Wolf"]}
    firsts = {turns_from(opened("chroniques", now, seed=seed), 2)[1] for seed in range(12)}
    assert len(firsts) > 1
    assert {round for _, round in firsts} == {3}


def test_in_cardenveil_the_npcs_have_played_by_the_time_that_a_player_does():
    battle = opened("cardenveil", {"round": 2, "turn": "Brune", "order": {"Ogre": 5, "Wolf": 9}})
    assert turns_from(battle, 4) == [("Brune", 2), ("Aude", 2), ("Wolf", 3), ("Ogre", 3)]


def test_in_cardenveil_a_faster_npc_has_played():
    battle = opened("cardenveil", {"turn": "Ogre", "order": {"Ogre": 5, "Wolf": 9}})
    assert turns_from(battle, 2) == [("Ogre", 1), ("Aude", 1)]


@pytest.mark.parametrize(("key", "recharges"), [("turn", False), ("next", True)])
def test_a_turn_under_way_does_not_start_again(key, recharges):
    ogre = {"powers": [BREATH], "spent": ["breath"]}
    battle = opened("srd52", {"round": 2, key: "Ogre"}, Ogre=ogre, dice=[6])
    assert ("Breath" in verbs(battle)) is recharges


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_spent_action_buys_no_attack(ruleset):
    assert ("attack", "action") in {
        (verb, payer and payer.removeprefix("standard_"))
        for verb, payer in offered(opened(ruleset, {"turn": "Aude"}))
    }
    battle = opened(ruleset, {"turn": "Aude"}, Aude={"spent": "action"})
    assert battle.decision.actor == "Aude"
    assert "attack" not in verbs(battle)


@pytest.mark.parametrize(
    ("ruleset", "sheet", "farthest"),
    [
        ("srd52", {"speed": 30, "spent": {"movement": "20 ft"}}, 2),
        ("cardenveil", {"speed": 5, "spent": {"movement": "3 m"}}, 2),
    ],
)
def test_spent_movement_shortens_the_move(ruleset, sheet, farthest):
    battle = opened(ruleset, {"turn": "Aude"}, Aude=sheet)
    battle.choose([option.verb for option in battle.decision.options].index("move"))
    assert min(option.cell[0] for option in battle.decision.options) == 4 - farthest


def test_spent_slots_leave_the_others():
    spark = {"name": "Spark", "level": 1, "range": 30, "effects": {"damage": "1d6 fire"}}
    mage = {"spells": [spark], "spellcasting": {"ability": "int", "slots": [2, 1]}}
    for slots, castable in [({1: 2}, True), ([2, 1], False)]:
        battle = opened("srd52", {"turn": "Aude"}, Aude=mage | {"spent": {"slots": slots}})
        assert ("Spark" in verbs(battle)) is castable


def test_a_feature_of_the_ruleset_can_be_spent():
    fighter = {"traits": {"second_wind": 2}, "current_hp": 5}
    for used, left in [(1, True), (2, False)]:
        battle = opened("srd52", {"turn": "Aude"}, Aude=fighter | {"spent": {"second wind": used}})
        assert ("second_wind" in verbs(battle)) is left


def test_the_rest_of_a_multiattack_is_still_to_come():
    ogre = {"multiattack": 3, "spent": {"attacks": ["sword", "sword"]}}
    battle = opened("srd52", {"turn": "Ogre"}, Ogre=ogre)
    battle.play({"foes": make_agent("brute")})
    attacks = [e for e in battle.events if e.kind == "attack" and e.actor == "Ogre"]
    assert len(attacks) == 1


def test_spent_legendary_actions_are_gone_until_its_turn():
    tail = {"name": "Tail", "use": "legendary_action", "effects": {"attack": "Sword"}}
    now = {"turn": "Aude", "order": ["Ogre", "Aude", "Brune", "Wolf"]}
    for used, asked in [(2, "Ogre"), (3, "Brune")]:
        ogre = {"legendary_actions": 3, "powers": [tail], "spent": {"legendary_actions": used}}
        battle = opened("srd52", now, Ogre=ogre)
        battle.choose(0)
        assert battle.decision.actor == asked


def test_what_is_spent_needs_no_now():
    ogre = {"powers": [BREATH | {"recharge": None, "uses": 1}], "fixed_initiative": 30}
    assert "Breath" not in verbs(opened("srd52", Ogre=ogre | {"spent": ["Breath"]}))


@pytest.mark.parametrize(
    ("ruleset", "hp", "player", "monster"),
    [
        ("cardenveil", 0, "down", "dead"),
        ("srd52", 0, "down", "dead"),
        ("srd35", -4, "down", "down"),
        ("srd35", 0, "standing", "standing"),
        ("srd35", -10, "dead", "dead"),
        ("chroniques", 0, "down", "dead"),
    ],
)
def test_creatures_start_down_as_their_book_says(ruleset, hp, player, monster):
    down = {"current_hp": hp}
    roster = opened(ruleset, {"turn": "Aude"}, Brune=down, Wolf=down).roster()
    assert (roster["Brune"].status, roster["Wolf"].status) == (player, monster)


@pytest.mark.parametrize(
    ("ruleset", "sheet", "die", "status"),
    [
        ("srd52", {"current_hp": 0, "death_saves": {"failures": 2}}, 9, "dead"),
        ("srd52", {"current_hp": 0, "death_saves": {"failures": 1}}, 9, "down"),
        ("srd52", {"current_hp": 0, "stable": True}, 20, "down"),
        ("srd52", {"current_hp": 0}, 20, "standing"),
        ("srd35", {"current_hp": -9}, 50, "dead"),
        ("srd35", {"current_hp": -9, "stable": True}, 50, "down"),
        ("cardenveil", {"current_hp": 0}, 20, "standing"),
    ],
)
def test_the_turn_of_one_who_is_down_starts_with_its_roll(ruleset, sheet, die, status):
    order = {"Ogre": 9, "Wolf": 8} | ({"Brune": 7, "Aude": 6} if ruleset in D20 else {})
    battle = opened(ruleset, {"round": 2, "turn": "Brune", "order": order}, Brune=sheet, dice=[die])
    assert battle.roster()["Brune"].status == status


def test_only_those_who_have_yet_to_act_are_flat_footed():
    roster = opened("srd35", {"turn": "Ogre", "played": "Aude"}).roster()
    assert [name for name in roster if "flat_footed" in roster[name].effects] == ["Brune", "Wolf"]
    assert not any(each.effects for each in opened("srd35", {"round": 2}).roster().values())


def test_durations_count_from_now():
    blind = {"inflict": "blinded", "source": "Ogre", "until": "source_starts"}
    now = {"round": 5, "turn": "Ogre", "order": ["Ogre", "Aude", "Brune", "Wolf"]}
    battle = opened("srd52", now, Aude={"conditions": [blind]})
    turns_from(battle, 4)
    assert "blinded" in battle.roster()["Aude"].effects
    turns_from(battle, 5)
    assert "blinded" not in battle.roster()["Aude"].effects


@pytest.mark.parametrize("ruleset", RULESETS)
def test_rounds_count_for_objectives_and_reinforcements(ruleset):
    keys = {"objectives": [{"survive": 4}]}
    battle = opened(ruleset, {"round": 4, "turn": "Aude"}, keys, Wolf={"arrives": 3})
    assert battle.roster()["Wolf"].status == "standing"
    while battle.decision:
        battle.choose(0)
    assert (battle.winner, battle.round) == ("party", 4)


@pytest.mark.parametrize(("now", "hp"), [({"round": 2}, 33), ({"round": 2, "turn": "Ogre"}, 40)])
def test_a_round_under_way_has_had_its_hazards(now, hp):
    rock = {"name": "Rock", "at": PLACES["Aude"], "at_round": 2, "effects": {"damage": "7"}}
    assert opened("srd52", now, {"hazards": [rock]}).roster()["Aude"].hp == hp


BLOW = {"turn": "Ogre", "declared": {"action": "attack", "target": "Aude", "dice": [6]}}
SHIELDED = {"spells": ["shield"], "spellcasting": {"ability": "int", "slots": [1]}}
HIT = {"turn": "Ogre", "declared": {"action": "sword", "target": "Aude", "dice": [9]}}


@pytest.mark.parametrize("manual_dice", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_a_declared_blow_opens_on_the_parry(seed, manual_dice):
    battle = Battle(load_scenario(fight("cardenveil", BLOW)), seed, manual_dice=manual_dice)
    decision = battle.decision
    assert (decision.actor, decision.kind, decision.trigger) == ("Aude", "reaction", "damage_roll")
    assert "parry" in verbs(battle)
    battle.choose(0)
    assert battle.roster()["Aude"].hp == 40 - 6


def test_a_declared_action_without_dice_opens_on_its_declaration():
    now = {"turn": "Ogre", "order": {"Ogre": 8}, "declared": {"action": "attack", "target": "Aude"}}
    battle = opened("cardenveil", now)
    assert battle.decision.trigger == "declaration"
    assert "intervention" in verbs(battle)


def test_scripted_dice_follow_the_declared_ones():
    battle = opened("srd52", HIT, Aude=SHIELDED, dice=[4])  # 9 + 5 hits armour class 12
    assert (battle.decision.actor, battle.decision.trigger) == ("Aude", "hit")
    battle.choose(0)
    assert battle.roster()["Aude"].hp == 40 - (4 + 3)


@pytest.mark.parametrize("ruleset", ["srd52", "srd35"])
def test_a_declared_move_opens_on_the_opportunity_attack(ruleset):
    now = {"round": 2, "turn": "Ogre", "declared": {"action": "move", "to": [8, 1]}}
    assert opened(ruleset, now).decision.actor == "Aude"
    assert opened(ruleset, now, Aude={"spent": "reaction"}).decision.actor == "Brune"


def test_several_declarations_follow_one_another():
    flight = {"action": "move", "to": [1, 1]}
    blow = {"by": "Wolf", "action": "opportunity attack", "dice": 9}
    battle = opened("srd52", {"turn": "Aude", "declared": [flight, blow]}, Aude=SHIELDED)
    assert (battle.decision.actor, battle.decision.trigger) == ("Aude", "hit")
    assert [event.actor for event in battle.events if event.kind == "attack"] == ["Wolf"]


def test_a_fight_in_progress_is_saved_and_pickled(tmp_path):
    battle = opened("cardenveil", BLOW | {"round": 3}, Brune={"current_hp": 0})
    save_battle(battle, tmp_path / "save.json")
    for twin in load_battle(tmp_path / "save.json"), pickle.loads(pickle.dumps(battle)):
        assert twin.roster() == battle.roster()
        assert (twin.round, twin.decision.options) == (3, battle.decision.options)
        assert Battle(twin.scenario, 5).decision.trigger == "damage_roll"


def declaring(**keys):
    return {"turn": "Ogre", "declared": {"action": "attack", "target": "Aude"} | keys}


FAR = {"at": [1, 5]}
DOWN = {"current_hp": 0}


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (fight("srd52", {"turn": "Ogr"}), "did you mean 'Ogre'"),
        (fight("srd52", {"round": 51}), "ends with round 50"),
        (fight("srd52", {"turn": "Ogre", "next": "Aude"}), "give it or `turn`"),
        (fight("srd52", {"turn": "Ogre", "played": "Ogre"}), "still Ogre's turn"),
        (fight("srd52", {"order": ["Ogre", "Aude", "Wolf"]}), "Brune is missing"),
        (fight("srd52", {"order": ["Ogre", "Ogre"]}), "Ogre is there twice"),
        (
            fight("srd52", {"turn": "Aude", "played": "Wolf", "order": list(PLACES)}),
            "Wolf cannot have played: its turn comes after Aude's",
        ),
        (fight("cardenveil", {"turn": "Ogre", "played": "Aude"}), "Aude cannot have played"),
        (fight("cardenveil", {"order": list(PLACES)}), "each NPC's initiative"),
        (fight("srd52", {"turn": "Wolf"}, Wolf={"arrives": 2}), "only arrives in round 2"),
        (fight("srd52", Wolf=DOWN | {"arrives": 2}), "cannot join the fight already down"),
        *[(fight(r, {"turn": "Wolf"}, Wolf={"current_hp": 0}), "it is dead") for r in RULESETS[:2]],
        *[
            (fight(r, {"turn": "Aude"}, Wolf=DOWN, Ogre=DOWN), "party has won")
            for r in RULESETS[:2]
        ],
        (fight("srd52", {"round": 3}, {"objectives": [{"survive": 2}]}), "already over"),
        *[(fight(r, Aude={"current_hp": -1}), "stop at 0") for r in RULESETS if r != "srd35"],
        (fight("srd52", Aude={"stable": True}), "at 0 hit points or fewer"),
        (fight("chroniques", Aude=DOWN | {"stable": True}), "no rule of chroniques"),
        (fight("srd52", Aude=DOWN | {"death_saves": {"failures": 3}}), "from 0 to 2"),
        (fight("srd52", Aude={"spent": "reactoin"}), "did you mean 'reaction'"),
        (fight("srd52", Aude={"spent": {"action": 2}}), "Aude has 1 of action, not 2"),
        (fight("srd52", Aude={"spent": ["action", "action"]}), "listed twice"),
        (fight("srd52", Aude={"spent": {"slots": {3: 1}}}), "has 0 of level 3 slots"),
        (fight("srd52", Aude={"spent": {"movement": 35}}), "moves 6 cells, not 7"),
        (fight("srd52", Aude={"spent": {"attacks": "sword, sword"}}), "no multiattack"),
        (fight("srd52", Aude=SHIELDED | {"spent": "shield"}), "no uses or recharge"),
        (fight("cardenveil", Ogre={"spent": "bonus action"}), "has 0 of bonus_action"),
        (fight("srd52", {"declared": "dodge"}), "needs the `turn`"),
        (fight("srd52", declaring(action="atack")), "did you mean 'attack'"),
        (fight("srd52", declaring(), Ogre={"spent": "action"}), "Ogre cannot take 'attack'"),
        (fight("srd52", declaring(target=None)), "without a `target`; it can choose Aude, Brune"),
        (fight("srd52", declaring(), Aude=FAR), "cannot aim at Aude; it can choose Brune"),
        (fight("srd52", declaring(weapon="axe")), "cannot use axe; it can choose Sword"),
        (fight("srd52", declaring(action="move", target=None, to=[0, 0])), "at [0, 0]"),
        (fight("srd52", declaring(dice=[23])), "23 is no face of Ogre's d20"),
        (fight("srd52", declaring(dice=[2, 5])), "the action is over after 1 of these 2"),
        (
            fight(
                "srd52", {"turn": "Ogre", "declared": [{"action": "sword", "target": "Aude"}] * 2}
            ),
            "Ogre rolls a d20 (Sword) that no `dice` gives",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else value["ruleset"],
)
def test_a_state_that_cannot_be_is_refused(source, message):
    assert message in refusal(source)


def test_an_environment_starts_its_episodes_from_it():
    scenario = load_scenario(fight("cardenveil", BLOW | {"round": 3}))
    env = gymnasium.make("estoc.envs:estoc/Combat-v0", scenario=scenario, side="party")
    env.reset(seed=1)
    battle = env.unwrapped.battle
    assert (battle.round, battle.decision.trigger) == (3, "damage_roll")
