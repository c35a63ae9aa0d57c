"""Bodies that absorb, flow, swarm, regrow or pass through walls."""

import pytest

from estoc.agents import make_agent
from estoc.rules import InputError, load_scenario
from support.bestiary import HIT, against, blade, lost, reachable, shift, striking
from support.d20_table import D20Table, hero, monster

WATER = {"map": "\n".join(["w" * 16] * 12)}
CORRIDOR = {"map": "\n".join(["....####...."] * 5 + ["............", "....####...."])}


@pytest.mark.parametrize(
    ("key", "kind"),
    [
        pytest.param("clay-golem", "acid", id="acid_absorption"),
        pytest.param("iron-golem", "fire", id="fire_absorption"),
        pytest.param("shambling-mound", "lightning", id="lightning_absorption"),
    ],
)
def test_absorption_heals_instead(key, kind):
    table = striking(key, f"12 {kind}", foe={"current_hp": 80})
    table.strike(HIT)
    assert table["Foe"].hp == 92


def test_abduct_drags_at_full_speed():
    table = against("bugbear-warrior")
    table.strike(HIT, 1, 1, item="Grab")
    assert (12, 5) in reachable(table)


@pytest.mark.parametrize(("traits", "farthest"), [(["amorphous"], 6), ([], 4)])
def test_amorphous_squeezes_at_no_cost(traits, farthest):
    pudding = monster(base="black-pudding", at=(2, 4), fixed_initiative=25, traits=traits)
    table = D20Table([hero(at=(11, 0))], [pudding], **CORRIDOR)
    assert max(x for x, _ in reachable(table)) == farthest


@pytest.mark.parametrize(
    "key",
    [
        pytest.param("air-elemental", id="air_form"),
        pytest.param("water-elemental", id="water_form"),
        pytest.param("swarm-of-rats", id="swarm"),
    ],
)
def test_it_can_stop_in_an_enemys_space(key):
    assert (5, 5) in reachable(against(key))
    assert (5, 5) not in reachable(against("ogre"))


def test_a_swarm_lets_others_into_its_space_and_never_heals():
    potion = {"name": "Potion", "range": "30 ft", "effects": [{"heal": 5}, {"temporary_hp": 5}]}
    healer = monster("Healer", (9, 9), powers=[potion])
    table = striking("swarm-of-rats", "4 force", others=[healer], foe={"current_hp": 10})
    assert (6, 5) in reachable(table)
    table.until("Healer").do("power", target="Foe").until("Hero").strike(HIT, target="Foe")
    assert table["Foe"].hp == 6


def test_enter_space_brings_the_whirlwind_onto_its_victim():
    table = against("air-elemental").do("power", item="Whirlwind", dice=[12, 5, 5, 5, 5])
    assert (lost(table), table["Hero"].effects, table["Foe"].at[0]) == (22, ("prone",), 5)
    assert table["Hero"].at[0] == 1


def test_pull_free_rescues_one_of_the_two_that_whelm_holds():
    friends = [
        hero("Second", (5, 6), fixed_initiative=1),
        hero("Third", (4, 5), fixed_initiative=2),
    ]
    table = against("water-elemental", friends=friends)
    table.do("power", item="Whelm", target="Hero", dice=[1, 1, 1, 1, 1, 1])
    assert all("restrained" in table[name].effects for name in ("Hero", "Second"))
    table.until("Third").do("pull_free", target="Hero", dice=[14])
    assert "grappled" not in table["Hero"].effects


def test_fire_form_scorches_once_a_turn():
    table = against("fire-elemental").do("move", cell=(5, 5), dice=[7])
    table.do("move", cell=(6, 5)).do("move", cell=(5, 5))
    assert lost(table) == 7


def test_water_susceptibility_costs_a_die_a_cell():
    table = against("fire-elemental", at=(9, 5), scene=WATER).do("move", cell=(11, 5), dice=[3, 4])
    assert lost(table, "Foe") == 7


def test_incorporeal_movement_crosses_a_creature_as_difficult_terrain():
    lane = {"map": "\n".join(["#" * 24] * 5 + ["." * 24, "#" * 24])}
    cells = reachable(against("specter", scene=lane))
    assert (5, 5) not in cells
    assert (0, 5) in cells


def test_pass_through_crosses_a_wall_and_the_tactician_takes_it():
    rooms = {"map": "\n".join(["." * 7 + "#" + "." * 8] * 9)}
    table = against("specter", at=(9, 5), scene=rooms)
    assert {each.cell for each in table.stage("pass_through")} >= {(6, 5)}
    agent = make_agent("tactician")
    while table["Foe"].at[0] > 7:
        assert table.decision.actor == "Foe"
        table.battle.choose(agent.choose(table.battle))
    assert table.field("Foe", "moved") >= 4


def test_running_water_burns_a_vampire_whose_turn_ends_there():
    assert lost(against("vampire-spawn", scene=WATER).until("Hero"), "Foe") == 20


@pytest.mark.parametrize(("scene", "status"), [({}, "fled"), (WATER, "dead")])
def test_misty_escape_takes_a_vampire_out_of_the_fight(scene, status):
    table = striking("vampire", "10 force", foe={"current_hp": 5}, scene=scene)
    table.strike(*[HIT] * (2 if scene else 1))
    assert table["Foe"].status == status


def test_mist_form_resists_everything_and_cannot_act():
    table = against("vampire", attacks=[blade("10 force")])
    shift(table, "Mist")
    assert not table.offers("attack")
    assert table.until("Hero").strike(HIT) == 5


def test_a_stake_destroys_a_helpless_spawn():
    table = striking("vampire-spawn", "2 piercing", foe={"conditions": ["incapacitated"]})
    table.strike(HIT)
    assert table["Foe"].status == "dead"


def test_confer_fire_resistance_shields_the_rider():
    rider = monster("Rider", (8, 5), rides="Foe")
    table = striking("nightmare", "10 fire", others=[rider])
    assert table.strike(HIT, target="Rider") == 5


def bites(table):
    count = 0
    while table.offers("attack"):
        count += 1
        table.strike(1)
    return count


@pytest.mark.parametrize(("kind", "heads", "hp"), [("slashing", 6, 179), ("fire", 4, 159)])
def test_multiple_heads_grow_two_for_each_head_lost_unless_burnt(kind, heads, hp):
    table = striking("hydra", f"25 {kind}")
    table.strike(HIT)
    assert bites(table.until("Foe")) == 4
    assert (bites(table.next_round("Foe")), table["Foe"].hp) == (heads, hp)


def test_head_lost_kills_a_hydra_if_it_is_the_last():
    table = striking("hydra", "25 force", foe={"traits": {"multiple_heads": 1}})
    table.strike(HIT)
    assert table["Foe"].status == "dead"


def test_reactive_heads_give_a_reaction_each():
    assert against("hydra").field("Foe", "reactions") == 5


@pytest.mark.parametrize(
    ("damage", "limbs"), [("15 slashing", 1), ("14 slashing", 0), ("20 cold", 0)]
)
def test_loathsome_limbs_come_off_a_bloodied_troll(damage, limbs):
    table = striking("troll", damage, foe={"current_hp": 50})
    table.strike(HIT)
    table.until("Foe")
    present = [each for each in table.battle.roster().values() if each.status == "standing"]
    assert len(present) == 2 + limbs
    assert len(table.events("effect", "exhaustion")) == limbs
    assert table["Foe"].effects == ()  # it has regenerated since


@pytest.mark.parametrize(
    ("hp", "damage", "halves"),
    [(68, "2 slashing", 34), (40, "10 force", 15), (68, "10 force", None), (10, "1 force", None)],
)
def test_split_halves_a_pudding(hp, damage, halves):
    table = striking("ochre-jelly", damage, foe={"hp": 68, "current_hp": hp})
    table.do("attack", dice=[HIT])
    answers = table.offers("triggered_power") + table.offers("power")
    assert bool(answers) == (halves is not None)
    if halves:
        table.do(answers[0].verb)
        standing = [each for each in table.battle.roster().values() if each.status == "standing"]
        assert [each.hp for each in standing[1:]] == [halves, halves]


def test_a_scenario_with_a_pudding_can_be_written_out_and_read_again():
    document = against("black-pudding").battle.scenario.document
    assert load_scenario(document).document == document


def test_an_ooze_that_splits_into_itself_is_refused():
    split = {"name": "Split", "target": "self", "effects": {"special": "split", "summon": "blob"}}
    document = against("wolf").battle.scenario.document
    with pytest.raises(InputError, match="a summoned creature cannot summon"):
        load_scenario(document | {"creatures": {"blob": {"from": "gray-ooze", "powers": [split]}}})


@pytest.mark.parametrize(
    ("key", "foe", "start", "cells"),
    [
        pytest.param("giant-frog", {}, 8, 4, id="standing_leap"),
        pytest.param("cat", {}, 6, 3, id="jumper"),
        pytest.param("lion", {"size": "medium"}, 6, 5, id="running_leap"),
    ],
)
def test_a_jump_goes_as_far_as_its_trait_says(key, foe, start, cells):
    table = against(key, at=(start, 0), foe=foe, scene={"map": "\n".join(["." * 9 + "~" * 9] * 9)})
    if start < 8:
        table.do("move", cell=(8, 0))
    assert max(each.cell[0] for each in table.stage("long_jump")) == 8 + cells
    table.do("long_jump", cell=(8 + cells, 0), dice=[20])
    assert {"standing_leap", "jumper", "running_leap"} & {
        each.rule for each in table.events("note")
    }


@pytest.mark.parametrize(
    ("key", "cells"),
    [
        pytest.param("xorn", 3, id="earth_glide"),
        pytest.param("purple-worm", 4, id="tunneler"),
    ],
)
def test_it_burrows_in_rock(key, cells):
    rock = {"terrain": [{"from": [0, 0], "to": [15, 11], "rock": True}]}
    assert not against("bulette", scene=rock).offers("change_altitude")
    table = against(key, at=(8, 5), scene=rock).do("change_altitude")
    assert max(x for x, _ in reachable(table)) == 8 + cells


def test_siege_monster_doubles_the_damage_to_a_door():
    rooms = {"map": "\n".join([*["." * 8 + "#..."] * 5, "." * 8 + "+...", "." * 8 + "#..."])}
    table = against("earth-elemental", scene=rooms)
    table.do("attack_object", item="Slam", dice=[HIT, 2, 2])
    assert table.battle.events[-1].detail == "broken"


def test_water_breathing_suffocates_a_shark_on_land():
    table = against("piranha", at=(9, 9))
    for _ in range(5):
        table.next_round("Foe")
    assert "exhaustion" not in table["Foe"].effects
    assert "exhaustion" in table.next_round("Foe")["Foe"].effects
    assert against("piranha", scene=WATER)["Foe"].effects == ()
