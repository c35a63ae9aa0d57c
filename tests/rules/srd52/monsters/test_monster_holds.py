"""Latching on, engulfing, webs and ropes, and moves through or after a victim."""

import pytest

from estoc.agents import make_agent
from support.bestiary import HIT, against, blade, lost, striking
from support.d20_table import hero, monster

WATER = {"map": "\n".join(["w" * 16] * 12)}
WOODS = {"map": "\n".join([*["." * 20] * 5, "." * 7 + "H" + "." * 8 + "H...", *["." * 20] * 5])}


def friend(at=(4, 5), **sheet):
    return hero("Friend", at, fixed_initiative=1, **sheet)


def test_attached_stirge_drains_and_rides_along_until_pull_free():
    table = against("stirge")
    table.strike(HIT, 1)
    table.until("Hero").do("move", cell=(1, 5))
    assert table["Foe"].at[0] <= 2
    table.next_round("Foe", dice=[2, 3])
    assert (lost(table), table.offers("move")) == (4 + 5, [])
    assert table.until("Hero").do("pull_free")["Hero"].effects == ()


def test_detach_frees_the_host_of_its_blindness():
    table = against("cloaker")
    table.strike(HIT, HIT, 1, 1, 1, item="Attach")
    assert "blinded" in table["Hero"].effects
    assert table.do("detach")["Hero"].effects == ()


def test_shares_damage_between_a_cloaker_and_its_host():
    table = against("cloaker", friends=[friend((6, 4), attacks=[blade("11 force")])])
    table.strike(HIT, HIT, 1, 1, 1, item="Attach", target="Hero")
    table.until("Friend").strike(HIT)
    assert (lost(table, "Foe"), lost(table)) == (5, 6 + 5)


def test_a_darkmantle_has_advantage_on_its_host_alone():
    table = against("darkmantle", friends=[friend((6, 4))])
    table.strike(HIT, 1, target="Hero")
    table.next_round("Foe")
    assert table.strike(1, HIT, 1) == 4
    assert lost(table, "Friend") == 0


def test_suffocating_follows_smother():
    table = against("animated-rug-of-smothering", stats={"con": 8})
    table.strike(HIT, item="Smother: Enfold")
    assert {"blinded", "restrained", "suffocating"} <= set(table["Hero"].effects)
    table.until("Hero", dice=[1, 1])
    for _ in range(6):
        assert "exhaustion" not in table["Hero"].effects
        table.next_round("Hero", dice=[1, 1])
    assert (lost(table), "exhaustion" in table["Hero"].effects) == (7 * 5, True)


def test_a_mimic_is_sticky():
    table = striking("mimic", "1 force")
    table.strike(HIT)
    assert "grappled" in table.next_round("Hero").do("escape", dice=[20, 1])["Hero"].effects


def test_overrun_engulfs_and_a_helper_is_burnt():
    table = against("gelatinous-cube", friends=[friend((3, 3))])
    table.do("power", item="Engulf", target="Hero", dice=[11, 1, 1, 1])
    assert {"swallowed", "restrained", "silenced"} <= set(table["Hero"].effects)
    table.until("Friend").do("pull_free", target="Hero", dice=[12, 2, 2, 2])
    assert "swallowed" not in table["Hero"].effects
    assert (lost(table), lost(table, "Friend")) == (3, 6)


def test_a_trampling_charge_runs_over_each_creature_in_line():
    table = against("centaur-trooper", at=(10, 5), friends=[friend((7, 5))])
    table.bonus("power", target="Hero", dice=[13, 2, 14])
    assert (lost(table, "Friend"), table["Friend"].effects, lost(table)) == (6, ("prone",), 0)
    assert table["Foe"].at[0] == 3


def test_land_brings_a_bulette_down_on_its_prey():
    table = against("bulette", at=(8, 5)).do("power", item="Deadly Leap", cell=(5, 5), dice=[1] * 4)
    assert (lost(table), table["Hero"].effects) == (3, ("prone",))
    assert table["Foe"].at != (8, 5)


def test_fling_throws_one_victim_at_another():
    held = [{"inflict": "grappled", "source": "Foe"}]
    table = against("kraken", conditions=held, friends=[friend((18, 5))])
    table.do("power", item="Fling", dice=[1, 2, 2, 2, 2, 1])
    assert (lost(table), lost(table, "Friend"), table["Hero"].effects) == (8, 8, ("prone",))
    assert table["Hero"].at[0] >= 17


def test_swoop_carries_a_rocs_prey_up_and_drops_it():
    held = [{"inflict": "grappled", "source": "Foe"}]
    table = against("roc", conditions=held).bonus("power", dice=[2] * 6)
    assert (lost(table), table["Hero"].effects) == (12, ("prone",))


def test_a_frog_swallows_for_one_turn_then_must_disgorge():
    held = [{"inflict": "grappled", "source": "Foe"}]
    table = against("giant-frog", size="small", conditions=held).do("power", item="Swallow")
    assert "swallowed" in table.next_round("Foe")["Hero"].effects
    table.until("Hero", dice=[1, 2])
    assert (lost(table), table["Hero"].effects) == (3, ("prone",))


@pytest.mark.parametrize(
    ("key", "damage", "left"),
    [
        ("giant-spider", "5 slashing", ()),
        ("giant-spider", "3 fire", ()),
        ("giant-spider", "3 slashing", ("restrained", "frayed")),
    ],
)
def test_sever_cuts_a_web_or_leaves_it_frayed(key, damage, left):
    table = against(key, attacks=[blade(damage)]).do("power", item="Web", dice=[1])
    table.until("Hero").do("sever", dice=[10, 10, *[1] * bool(left)])  # then the Web's recharge
    assert table["Hero"].effects == left


def test_frayed_web_keeps_its_damage():
    table = against("giant-spider", attacks=[blade("3 slashing")], multiattack=2)
    table.do("power", item="Web", dice=[1]).until("Hero").do("sever", dice=[10, 10])
    assert table.do("sever", dice=[10, 10])["Hero"].effects == ()


def test_breathless_ends_once_it_is_back_in_water():
    shore = {"map": "\n".join(["." * 10 + "w" * 6] * 12)}
    table = against("piranha", at=(9, 9), scene=shore).next_round("Foe")
    assert "breathless" in table["Foe"].effects
    table.do("move", cell=(10, 9)).next_round("Foe")
    assert table["Foe"].effects == ()


def test_blunt_blows_do_nothing_to_an_ettercaps_strand():
    table = against("ettercap", attacks=[blade("9 bludgeoning")])
    table.do("power", item="Web Strand", dice=[1])
    assert not table.until("Hero").offers("sever")


def test_a_web_walker_is_not_caught():
    assert not against("giant-spider", traits=["web_walker"]).offers("power")


def test_bond_lost_leaves_an_erinyes_without_her_one_rope():
    table = against("erinyes", attacks=[blade("90 slashing")], friends=[friend()])
    table.do("power", target="Friend", dice=[1] * 5).next_round("Foe")
    table.do("power", target="Hero", dice=[1] * 5)
    assert (table["Friend"].effects, table["Hero"].effects) == ((), ("restrained",))
    table.until("Hero").do("sever", dice=[10, 10])
    assert not table.next_round("Foe").offers("power")


def test_redirect_hands_an_attack_to_a_minion():
    table = striking("goblin-boss", "5 force", others=[monster("Minion", (7, 5), size="small")])
    table.do("attack", target="Foe").do("triggered_power", dice=[HIT])
    assert (lost(table, "Foe"), lost(table, "Minion"), table["Foe"].at) == (0, 5, (7, 5))


def test_a_nalfeshnee_pursues_whoever_has_moved():
    table = against("nalfeshnee", at=(15, 5), first=False).do("move", cell=(2, 5))
    assert table.do("power")["Foe"].at[0] <= 3


def test_a_balor_sends_a_demon_away():
    table = against("balor", others=[monster("Imp", (9, 5), traits=["demon"])])
    table.bonus("power", item="Teleport: Demon").do("arrival", cell=(18, 5))
    assert (table["Imp"].at, table["Foe"].at) == ((18, 5), (6, 5))


def test_tree_stride_goes_from_tree_to_tree():
    table = against("dryad", scene=WOODS).bonus("power").do("arrival", cell=(17, 5))
    assert table["Foe"].at == (17, 5)
    assert not against("dryad").offers("power", item="Tree Stride")


def test_animate_trees_needs_trees():
    table = against("treant", at=(10, 1), scene=WOODS).do("power")
    assert [each.status for each in table.battle.roster().values()] == ["standing"] * 4
    assert not against("treant").offers("power")


def test_toxic_ink_needs_water():
    assert not against("kraken", first=False).skip().offers("legendary_action", item="Toxic Ink")
    table = against("kraken", first=False, scene=WATER).skip()
    table.do("legendary_action", item="Toxic Ink", dice=[1])
    assert table["Hero"].effects == ("blinded", "poisoned")


def played(table):
    """The items that the tactician uses in Foe's turn. Every die shows 2."""
    agent, items = make_agent("tactician"), []
    while table.decision.actor == "Foe" or table.decision.kind != "turn":
        index = 1 if table.decision.kind == "roll" else agent.choose(table.battle)
        table.battle.choose(index)
        items = [each.detail for each in table.events("declare")]
    return items


def test_the_tactician_comes_near_enough_for_its_whole_multiattack():
    assert {"Flame Whip", "Lightning Blade"} <= set(played(against("balor", at=(10, 5))))


def test_the_tactician_has_a_ghost_possess_a_strong_enemy():
    arms = {"attacks": [blade("12 force", to_hit=5, reach=5, range=60)]}
    assert "Possession" in played(against("ghost", friends=[friend(hp=200, **arms)], **arms))
