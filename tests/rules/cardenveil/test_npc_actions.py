"""« Types d'actions des PNJ » and « Rupture légendaire » [26-28], with the book's examples."""

import pytest

from support.powers import (
    cast,
    harm,
    has,
    knowing,
    next_turn,
    power,
    scene,
    strike,
    verbs,
)
from support.table import Table, hero, npc

TAIL = power({"attack": "weapon"}, name="Tail", use="legendary_action")
COUNTER = power("negate", name="Counter", use="legendary_reaction", when="enemy_casts", range=18)
SHADOWS = power({"damage": "4 necrotic"}, name="Shadows", use="lair_action", range=18)
ALLIES = [hero("Ally", (0, 0))]


def test_npc_action_the_orc_strikes_with_its_axe():
    table = scene(foe={"weapons": ["greataxe"], "stats": {"strength": 16}}, first="Foe")
    assert harm(strike(table, 7), "Hero") == 7 + 3
    assert not verbs(table) & {"attack", "second_attack", "dash", "dodge"}


def test_npc_bonus_action_the_warchief_gives_an_order():
    order = power({"regain": "action"}, use="bonus_action", range=10)
    minion = npc("Minion", (5, 6), initiative=5)
    table = scene(foe=knowing(order), others=[minion], first="Foe")
    cast(table, verb="quick_ability", payer="bonus_action", target="Minion")
    strike(next_turn(strike(table, 5), "Minion"), 2)
    assert harm(strike(table, 3), "Hero") == 5 + 2 + 3


def test_npc_bonus_action_needs_the_profile_to_say_so():
    assert scene(first="Foe").payers("dash") == {"action"}
    assert "bonus_action" in scene(foe={"bonus_action": True}, first="Foe").payers("dash")


def test_npc_reaction_the_guard_strikes_once_a_round():
    table = scene(allies=[hero("Ally", (7, 5))], first="Foe").do("dodge").until("Hero")
    table.do("move", cell=(1, 5)).do("opportunity_attack", payer="reaction", dice=[6]).settle()
    assert harm(table, "Hero") == 6
    next_turn(table, "Ally").do("move", cell=(12, 5))
    assert (table.decision.actor, table["Ally"].at) == ("Ally", (12, 5))


def test_npc_reaction_is_one_that_it_lists():
    assert scene().do("attack", dice=[5]).decision.trigger == "damage_roll"
    assert "dissuasion" in verbs(scene(foe={"reactions": ["dissuasion"]}).do("attack"))


def dragon(pool, *abilities, **scenario):
    return scene(foe=knowing(*abilities, legendary_actions=pool), **scenario)


def test_legendary_action_the_dragons_tail_follows_a_players_turn():
    table = dragon(3, TAIL).skip()
    assert (table.decision.actor, table.decision.kind) == ("Foe", "special")
    assert harm(cast(table, 6, verb="legendary_action"), "Hero") == 6
    assert (table.decision.kind, table.battle.round) == ("turn", 2)  # one for each turn's end


def test_legendary_action_does_not_follow_its_own_turn():
    assert dragon(3, TAIL, first="Foe").skip().decision.actor == "Hero"


def test_legendary_action_pool_refreshes_each_round():
    table = cast(dragon(1, TAIL, allies=ALLIES).skip(), 6, verb="legendary_action")
    table.skip()  # Ally's turn ends with the pool empty
    assert (table.decision.kind, table.battle.round) == ("turn", 2)
    assert next_turn(table, "Hero").skip().offers("legendary_action")


def test_legendary_action_may_cost_several_points():
    table = dragon(3, TAIL | {"points": 2}, allies=ALLIES).skip()
    assert cast(table, 6, verb="legendary_action").skip().decision.kind == "turn"


def test_legendary_action_is_lost_while_stunned():
    own = knowing(power({"inflict": "stunned"}))
    table = cast(scene(own, knowing(TAIL, legendary_actions=3)))
    assert table.skip().decision.actor == "Hero"


def test_legendary_reaction_the_demon_counters_a_spell():
    own = knowing(power({"damage": "9 fire"}))
    table = scene(own, knowing(COUNTER, TAIL, legendary_actions=1)).do("ability")
    cast(table, verb="legendary_reaction")
    assert (harm(table), table.field("Hero", "actions")) == (0, 0)
    assert table.field("Foe", "reactions") == 1
    assert table.skip().decision.kind == "turn"  # the shared pool has nothing left for the tail


@pytest.mark.parametrize(
    ("initiative", "order"), [(20, ["Rival", "lair", "Foe"]), (19, ["lair", "Rival", "Foe"])]
)
def test_lair_action_the_lich_acts_after_those_at_20_or_more(initiative, order):
    foes = [npc(abilities=[SHADOWS]), npc("Rival", (20, 5), initiative=initiative)]
    table = Table([hero()], foes).until("Foe", "special", "lair")
    cast(table, verb="lair_action").until("Hero")
    kept = [e for e in table.battle.events if e.kind == "turn" or e.rule == "lair_action"]
    assert [e.actor if e.kind == "turn" else "lair" for e in kept] == [*order, "Hero"]
    assert (harm(table, "Hero"), table.field("Foe", "actions")) == (4, 1)


def test_lair_action_comes_back_each_round_and_ends_with_the_boss():
    table = Table([hero()], [npc(abilities=[SHADOWS], hp=2), npc("Rival", (20, 5))])
    for _ in range(2):
        cast(table.until("Foe", "special", "lair"), verb="lair_action")
    strike(table.until("Hero"), 3).skip()
    assert (harm(table, "Hero"), table.decision.actor) == (8, "Rival")


def scripted(**cue):
    return power({"damage": "9 fire"}, name="Plates", use="scripted", area="aura", **cue)


def test_scripted_action_the_golem_bursts_once_at_half_its_hit_points():
    table = scene(foe=knowing(scripted(at_hp="50 %"), hp=20, current_hp=15))
    assert harm(strike(table, 4), "Hero") == 0
    assert harm(strike(next_turn(table, "Hero"), 2), "Hero") == 9
    assert (table.field("Foe", "actions"), table.field("Foe", "reactions")) == (1, 1)
    assert harm(strike(next_turn(table, "Hero"), 2), "Hero") == 9


def test_scripted_action_fires_at_exactly_the_threshold():
    table = scene(foe=knowing(scripted(at_hp="50 %"), hp=20, current_hp=15))
    assert harm(strike(table, 5), "Hero") == 9


def test_scripted_action_at_a_round():
    table = scene(foe=knowing(scripted(at_round=2)))
    assert [harm(next_turn(table, "Hero"), "Hero") for _ in range(2)] == [9, 9]
    assert table.last("damage").round == 2


def test_scripted_action_when_an_ally_falls():
    table = scene(
        foe={"hp": 2}, others=[npc("Other", (9, 5), abilities=[scripted(when="ally_falls")])]
    )
    assert harm(strike(table, 4), "Hero") == 9


def test_scripted_action_when_slain_can_take_the_last_enemy_with_it():
    table = strike(scene({"current_hp": 9}, knowing(scripted(when="slain"), hp=2)), 4)
    assert (table.decision, table.battle.winner) == (None, None)


def test_boss_phase():
    abilities = [
        power({"phase": 2}, name="Rage", use="scripted", at_hp=195),
        power({"damage": "1 arcane"}, name="Early", phases=[1]),
        power({"damage": "9 arcane"}, name="Late", phases=[2]),
    ]
    table = scene(foe=knowing(*abilities), first="Foe")
    assert [option.item for option in table.offers("ability")] == ["Early"]
    next_turn(strike(next_turn(table, "Hero"), 5), "Foe")
    assert [option.item for option in table.offers("ability")] == ["Late"]


def cursing(condition, boss, **scenario):
    """Hero can inflict the condition for 5 turns, as often as it likes."""
    spell = power({"inflict": condition, "turns": 5}, use="free", uses=9)
    return scene(knowing(spell), {"ruptures": 2} | boss, **scenario)


def test_deferred_rupture_waits_for_two_turns():
    table = cast(cursing("weakened", {}), verb="free_ability")
    assert "deferred_rupture" not in verbs(next_turn(table, "Foe"))  # only Hero's has ended
    next_turn(table, "Foe").do("deferred_rupture", payer="action")
    assert not has(table, "Foe", "weakened")
    assert (table.field("Foe", "ruptures"), table.field("Foe", "actions")) == (1, 0)


def test_deferred_rupture_counts_anyones_turns_and_frees_a_helpless_boss():
    table = cast(cursing("stunned", {"bonus_action": True}, allies=ALLIES), verb="free_ability")
    assert next_turn(table, "Foe").payers("deferred_rupture") == {"action", "bonus_action"}
    table.do("deferred_rupture", payer="bonus_action")
    assert harm(strike(table, 5), "Hero") == 5


def test_deferred_rupture_with_a_legendary_action():
    table = cast(cursing("stunned", {"legendary_actions": 1}, allies=ALLIES), verb="free_ability")
    table.skip().skip().do("deferred_rupture", payer="legendary")
    assert (has(table, "Foe", "stunned"), table.decision.actor) == (False, "Foe")


def test_deferred_rupture_is_decided_by_a_dominated_bosss_own_side():
    table = cast(cursing("dominated", {}, allies=ALLIES), verb="free_ability").skip().skip()
    assert (table.decision.actor, table.decision.side) == ("Foe", "foes")
    assert not has(table.do("deferred_rupture"), "Foe", "dominated")


def test_instant_rupture_with_the_reaction_and_a_legendary_action():
    table = cursing("stunned", {"legendary_actions": 3}).do("free_ability")
    assert table.payers("instant_rupture") == {"reaction_and_legendary"}
    assert not has(table.do("instant_rupture"), "Foe", "stunned")
    left = [table.field("Foe", field) for field in ("reactions", "legendary_pool", "ruptures")]
    assert left == [0, 2, 1]


def test_instant_rupture_with_a_legendary_reaction_once_a_round():
    table = cursing("stunned", knowing(COUNTER, legendary_actions=3)).do("free_ability")
    table.skip().do("instant_rupture", payer="legendary")
    assert (has(table, "Foe", "stunned"), table.field("Foe", "reactions")) == (False, 1)
    assert has(table.do("free_ability").skip(), "Foe", "stunned")


def test_instant_rupture_is_limited_for_the_fight():
    table = cursing("stunned", {"legendary_actions": 3})
    for _ in range(2):
        next_turn(table.do("free_ability").do("instant_rupture"), "Hero")
    assert has(table.do("free_ability"), "Foe", "stunned")
