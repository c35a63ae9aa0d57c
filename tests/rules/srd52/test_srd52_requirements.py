"""The provisos and lesser afflictions of stat blocks, and the spells that use them."""

import pytest

from support.d20_table import SWORD, hero, monster

from .scenes import FAR, Table, duel, power, wizard

GRAB = SWORD | {"name": "Grab", "on_hit": {"inflict": "grappled", "dc": 12}}


def afflicted(special, **foe):
    return duel({"powers": [power("Hex", {"special": special})]}, foe).cast("Hex")


def pair(own):
    return Table(
        [hero(player=False, **own)], [monster(), monster("Other", (4, 5), fixed_initiative=5)]
    )


@pytest.mark.parametrize(
    ("tag", "roll", "again"),
    [("inures", 15, False), ("inures", 14, True), ("once_each", 14, False)],
)
def test_inured_to_a_save(tag, roll, again):
    save = {"save": "wis", "dc": 15, "failure": {"damage": "1 psychic"}, "tags": [tag]}
    table = duel({"powers": [power("Glare", save)]}).cast("Glare", roll)
    assert bool(table.offers("power")) == again


@pytest.mark.parametrize(("roll", "left"), [(11, {"poisoned"}), (10, {"poisoned", "stunned"})])
def test_a_save_failed_by_five(roll, left):
    failure = [{"inflict": "poisoned"}, {"inflict": "stunned", "tags": {"if_failed_by": 5}}]
    table = duel({"powers": [power("Sting", failure, save="con", dc=15)]}).cast("Sting", roll)
    assert set(table["Foe"].effects) == left


def test_an_effect_lasts_as_long_as_its_poison():
    effects = [{"inflict": "poisoned"}, {"inflict": "blinded", "tags": ["while_poisoned"]}]
    own = {"powers": [power("Sting", effects), power("Cure", {"cure": "poisoned"})]}
    table = duel(own).cast("Sting")
    assert set(table["Foe"].effects) == {"poisoned", "blinded"}
    assert table.cast("Cure")["Foe"].effects == ()
    assert duel(own, {"immunities": ["poisoned"]}).cast("Sting")["Foe"].effects == ()


@pytest.mark.parametrize(("start", "dice", "dealt"), [(1, (1, 6), 10), (2, (1,), 4)])
def test_a_charge_needs_its_run_up(start, dice, dealt):
    rider = {"damage": "1d6 slashing", "tags": ["with_the_hit", {"if_charging": "20 ft"}]}
    table = duel({"at": (start, 5), "attacks": [SWORD | {"on_hit": rider}]})
    assert table.do("move", cell=(5, 5)).strike(15, *dice) == dealt


def test_preying_on_its_only_catch():
    grab = GRAB | {"tags": ["only_its_catch", "advantage_if_held"]}
    table = pair({"attacks": [grab], "multiattack": ["2 x Grab"]})
    table.strike(15, 1, target="Other", item="Grab")
    table.strike(2, 15, 1)
    assert (table["Other"].damage_taken, table.edges()) == (8, {"preying": 1})


@pytest.mark.parametrize(("holds", "first"), [(1, ()), (2, ("grappled",))])
def test_an_attack_holds_so_many(holds, first):
    grab = GRAB | {"on_hit": GRAB["on_hit"] | {"tags": {"holds": holds}}}
    table = pair({"attacks": [grab], "multiattack": ["2 x Grab"]})
    table.strike(15, 1, target="Foe", item="Grab")
    table.strike(15, 1, target="Other")
    assert table["Foe"].effects == first


def test_a_bloodied_swarm_rolls_fewer_dice():
    bites = SWORD | {"damage": "4d4 piercing", "tags": {"bloodied_dice": 2}}
    assert duel({"attacks": [bites], "current_hp": 25}).strike(15, 3, 3) == 6


def test_a_group_shares_its_recharge():
    breaths = [power(n, {"damage": "1 fire"}, recharge=5, tags={"group": 1}) for n in "AB"]
    table = duel({"powers": breaths}).cast("A")
    assert not table.offers("power")
    assert len(table.next_round("Hero", dice=[5]).offers("power")) == 2


@pytest.mark.parametrize(("width", "caught"), [("5 ft", 0), ("10 ft", 1)])
def test_a_wide_line(width, caught):
    line = power("Line", {"damage": "1 fire"}, area="line 30 ft", tags={"width": width})
    table = Table([hero(powers=[line])], [monster(at=FAR), monster("Other", (9, 6))])
    assert table.cast("Line", cell=FAR)["Other"].damage_taken == caught


def test_a_spell_at_will_cast_at_a_higher_level():
    spell = {"from": "inflict-wounds", "slotted": False, "tags": {"cast_at": 2}}
    table = Table([wizard(spell)], [monster()]).cast("Inflict Wounds", 1, 1, 2, 3)
    assert table["Foe"].damage_taken == 6


def test_feed_on_the_last_part():
    riders = [{"special": each, "tags": ["last_part"]} for each in ("reduce_maximum", "feed")]
    bite = SWORD | {"damage": "5 piercing + 3 necrotic", "on_hit": riders}
    table = duel({"attacks": [bite], "current_hp": 10})
    table.strike(15)
    assert (table["Hero"].hp, table.field("Foe", "maximum_hp_lost")) == (13, 3)


def test_no_reactions():
    assert afflicted("no_reactions").do("move", cell=(2, 5)).declined() == set()


def test_no_healing():
    own = {"powers": [power("Hex", [{"special": "no_healing"}, {"heal": 5}])]}
    assert duel(own, {"current_hp": 9}).cast("Hex")["Foe"].hp == 9


def test_no_speed():
    assert not afflicted("no_speed").skip().offers("move")


def test_no_actions():
    table = afflicted("no_actions").skip()
    assert table.offers("move")
    assert not table.offers("attack")


def test_one_attack():
    table = afflicted("one_attack", multiattack=2).skip()
    table.strike(2)
    assert not table.offers("attack")


def test_action_or_bonus():
    table = afflicted("action_or_bonus", traits=["cunning_action"]).skip().bonus("dash")
    assert not table.offers("attack")


def test_weakened():
    table = afflicted("weakened").skip()
    assert table.strike(15, 2) == 0


def test_slay():
    assert afflicted("slay").battle.winner == "party"


def test_drop_to_zero():
    table = duel(foe={"powers": [power("Glare", {"special": "drop_to_zero"})]}).skip()
    assert table.do("power")["Hero"].hp == 0


def test_disarm():
    table = duel(foe={"powers": [power("Yank", {"special": "disarm"})]}).skip().cast("Yank")
    assert table.field("Hero", "wielded") == -1


def test_a_special_dash():
    table = duel({"powers": [power("Run", {"special": "dash"}, target="self")]}, {"at": FAR})
    assert (5, 12) not in table.reach()
    assert (5, 12) in table.cast("Run").reach()


def test_fleeing_from_fear():
    table = Table([wizard("fear", slots=(0, 0, 1))], [monster()]).cast("Fear", 1, cell=(6, 5))
    table.skip()
    assert {option.verb for option in table.decision.options} == {"move", "dash"}
    assert all(max(abs(x - 5), abs(y - 5)) > 1 for x, y in table.reach())


def test_burst_of_an_ice_knife():
    table = Table([wizard("ice-knife")], [monster(at=FAR), monster("Other", (10, 5))])
    table.cast("Ice Knife", 2, 1, 3, 4, 1, target="Foe")
    assert (table["Foe"].damage_taken, table["Other"].damage_taken) == (7, 7)


def test_break_spell_by_saving_against_a_phantasmal_killer():
    table = Table([wizard("phantasmal-killer", slots=(0, 0, 0, 1))], [monster()])
    table.cast("Phantasmal Killer", 1, 1, 1, 1, 1).next_round("Hero", dice=[15])
    assert (table["Foe"].damage_taken, table["Foe"].effects) == (4, ())


def test_a_friend_wakes_a_sleeper():
    foes = [monster(at=FAR), monster("Other", (11, 5), fixed_initiative=5)]
    table = Table([wizard("sleep")], foes).cast("Sleep", 1, cell=FAR).until("Other", dice=[1])
    assert "unconscious" in table["Foe"].effects
    assert table.do("move", cell=(10, 5)).do("help")["Foe"].effects == ("prone",)


GULP = [
    {"special": "swallowed", "dc": 14, "tags": {"retches_at": 10}},
    {"inflict": "restrained", "tags": ["while_swallowed"]},
]


@pytest.mark.parametrize(("dice", "left"), [([13], {"prone"}), ([14], {"swallowed", "restrained"})])
def test_swallowed_until_it_is_brought_up(dice, left):
    table = pair({"powers": [power("Gulp", GULP)]}).cast("Gulp", target="Foe")
    assert {option.target for option in table.stage("attack")} <= {"Other", None}
    table.skip().strike(15, 15, 7, *dice)
    assert set(table["Foe"].effects) == left


def test_approaching():
    table = afflicted("approaching", at=FAR).skip()
    assert all(max(abs(x - 5), abs(y - 5)) < 4 for x, y in table.reach())


def test_dominated():
    table = pair({"powers": [power("Hex", {"special": "dominated"})]}).cast("Hex", target="Foe")
    assert table.skip().decision.side == "party"


def test_rattled():
    foe = wizard("bless", name="Foe", maker=monster, fixed_initiative=30)
    table = Table([hero(powers=[power("Hex", {"special": "rattled"})])], [foe])
    table.cast("Bless").until("Hero").cast("Hex").strike(15, 1, 20, 2, 1)
    assert table["Foe"].effects == ("rattled",)


def test_a_weakened_creature_subtracts_from_its_powers_too():
    hex = power("Hex", [{"special": "weakened"}, {"modifiers": {"damage": "-1d6"}}])
    table = duel({"powers": [hex]}, {"powers": [power("Zap", {"damage": "9 fire"})]})
    assert table.cast("Hex").skip().cast("Zap", 4)["Hero"].damage_taken == 5


def test_a_power_that_costs_movement():
    leap = power("Leap", {"heal": 1}, target="self", tags={"movement": "20 ft"})
    assert not duel({"powers": [leap], "current_hp": 1}).cast("Leap").offers("power")


def test_leap_over_difficult_ground():
    leap = power("Leap", {"special": "leap", "distance": "15 ft"}, target="self")
    table = Table([hero(at=(0, 0), powers=[leap])], [monster(at=(7, 0))], map=".oo.....\n")
    assert table.do("power").do("granted_move", cell=(3, 0))["Hero"].effects == ()


def test_charge_only_nearer():
    run = power("Run", {"special": "charge", "distance": "10 ft"})
    table = duel({"powers": [run]}, {"at": FAR}).do("power")
    assert {option.cell[0] for option in table.decision.options} == {5, 6, 7}


def test_no_teleport():
    blink = power("Blink", {"teleport": "10 ft"}, target="self")
    assert not afflicted("no_teleport", powers=[blink]).skip().offers("power")


@pytest.mark.parametrize(("dice", "dealt"), [((9,), 0), ((10, 15, 1), 4)])
def test_sanctuary(dice, dealt):
    table = Table([wizard("sanctuary")], [monster()]).cast("Sanctuary").until("Foe")
    assert table.strike(*dice) == dealt


@pytest.mark.parametrize(("roll", "left"), [(11, ("bane",)), (12, ())])
def test_a_wound_takes_a_check_to_stanch(roll, left):
    cut = power("Cut", {"modifiers": {"ac": -1}, "tags": ["helped_off", {"wound": 12}]})
    table = duel({"powers": [cut]}).cast("Cut").skip()
    assert table.do("help", target="Foe", dice=[roll])["Foe"].effects == left
