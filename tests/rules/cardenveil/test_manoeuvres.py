"""Esquiver, and the bonus actions that need no equipment [5]."""

import pytest

from support.duels import HEX, STRONG, foe_turn, hero_turn, lasting
from support.table import Table, hero, npc

CHARMING = {"social": 16}  # +3
FLAIL = {"weapons": ["flail"]}


def with_ally(at=(5, 6), ally=None, **keys):
    return hero_turn(allies=[hero("Ally", at, **(ally or {}))], **keys)


def test_dodge_gives_attacks_disadvantage():
    table = hero_turn(foe=FLAIL).do("dodge")
    assert table.next_round("Foe").strike(7, 2, 6) == 2


def test_dodge_gives_saves_advantage():
    table = hero_turn(foe={"abilities": [HEX]}).do("dodge")
    assert table.next_round("Foe").strike(1, 10, verb="ability") == 0


def test_dodge_protects_from_opportunity_attacks():
    table = hero_turn(foe=FLAIL).do("dodge")
    assert table.do("move", cell=(1, 5)).declined() == set()


def test_dodging_ends_as_ones_next_turn_starts():
    table = hero_turn().do("dodge").next_round("Foe")
    assert table["Hero"].effects == ("dodging",)
    assert table.until("Hero")["Hero"].effects == ()


@pytest.mark.parametrize(("lasts", "dice", "damage"), [("turn", [7, 2, 6], 2), ("round", [7], 7)])
def test_dodge_lasts(lasts, dice, damage):
    table = hero_turn(foe=FLAIL, rulings={"dodge_lasts": lasts}).do("dodge")
    assert table.next_round("Foe").strike(*dice) == damage


@pytest.mark.parametrize("condition", ["prone", "asleep", "hypnotised"])
def test_stabilise_frees_an_ally_without_a_roll(condition):
    table = with_ally(ally={"conditions": lasting(condition)}).bonus("stabilise")
    assert table["Ally"].effects == ()


@pytest.mark.parametrize("condition", ["immobilised", "grappled"])
@pytest.mark.parametrize(("face", "freed"), [(11, True), (10, False)])
def test_stabilise_breaks_a_hold_with_athletics_against_its_dc(condition, face, freed):
    snare = {"name": "Snare", "range": 2, "dc": 14, "effects": [{"inflict": condition, "turns": 3}]}
    table = foe_turn(stats=STRONG, foe={"abilities": [snare]}).do("ability").until("Hero")
    table.bonus("stabilise", dice=[face]).settle()
    assert (condition not in table["Hero"].effects) == freed


@pytest.mark.parametrize(
    ("at", "condition"), [((5, 8), "prone"), ((5, 6), "stunned")], ids=["too_far", "no_way_out"]
)
def test_stabilise_is_not_offered(at, condition):
    assert not with_ally(at, {"conditions": lasting(condition)}).offers("stabilise")


def test_stabilise_is_not_for_an_enemy():
    assert not hero_turn(foe={"conditions": ["prone"]}).offers("stabilise")


@pytest.mark.parametrize(("face", "cell"), [(8, (11, 5)), (7, (6, 5))], ids=["won", "tied"])
def test_shove_pushes_five_metres_on_an_athletics_contest(face, cell):
    table = hero_turn("flail", stats=STRONG).bonus("shove", dice=[face, 10])
    assert ("Hero", "opportunity_attack") not in table.declined()
    assert table["Foe"].at == cell


def test_shove_doubles_a_trained_modifier():
    table = hero_turn(stats=STRONG, skills=["athletics"]).bonus("shove", dice=[5, 10])
    assert table["Foe"].at == (11, 5)


def test_shove_stops_at_a_wall():
    table = hero_turn(map="\n".join([".........#...."] * 8)).bonus("shove", dice=[20, 1])
    assert table["Foe"].at == (8, 5)


def test_shove_is_not_offered_out_of_reach():
    assert not hero_turn(foe={"at": (8, 5)}).offers("shove")


@pytest.mark.parametrize(("face", "effects"), [(11, ("hidden",)), (10, ())], ids=["won", "tied"])
def test_hide_is_stealth_against_perception(face, effects):
    foe = {"at": (14, 5), "stats": {"spirit": 14}}
    table = hero_turn(stats={"agility": 14}, foe=foe, terrain=[{"at": [5, 5], "obscured": True}])
    assert table.bonus("hide", dice=[face, 10])["Hero"].effects == effects


def test_hide_needs_to_be_out_of_sight_or_obscured():
    assert not hero_turn(foe={"at": (14, 5)}).offers("hide")
    assert hero_turn(foe={"at": (14, 5)}, map="\n".join([".........#......"] * 8)).offers("hide")


@pytest.mark.parametrize(
    ("defence", "learnt"),
    [("resistances", "resistant"), ("immunities", "immune"), ("vulnerabilities", "vulnerable")],
)
@pytest.mark.parametrize(("face", "succeeds"), [(11, True), (10, False)])
def test_analyse_is_investigation_against_ten_plus_agility(defence, learnt, face, succeeds):
    table = hero_turn(stats={"spirit": 14}, foe={"stats": {"agility": 16}, defence: ["fire"]})
    table.bonus("analyse", dice=[face])
    assert [e.detail for e in table.events("note", "analyse")] == [f"{learnt} to fire"] * succeeds


def test_analyse_finds_one_defence_at_a_time():
    table = hero_turn(foe={"resistances": ["fire", "ice"]})
    table.bonus("analyse", dice=[10]).do("analyse", dice=[10])
    learnt = sorted(event.detail for event in table.events("note", "analyse"))
    assert learnt == ["resistant to fire", "resistant to ice"]


def test_analyse_needs_an_enemy_in_sight():
    walled = "\n".join([".........#......"] * 8)
    assert not with_ally(foe={"at": (14, 5)}, map=walled).offers("analyse")


@pytest.mark.parametrize(("face", "struck"), [(8, "Hero"), (7, "Ally")], ids=["won", "tied"])
def test_taunt_leaves_only_the_taunter_to_target(face, struck):
    table = foe_turn(stats=CHARMING, allies=[hero("Ally", (5, 6))]).do("attack", target="Ally")
    table.do("intervention", dice=[11]).skip().bonus("taunt", dice=[face, 10]).skip(dice=[3])
    assert [event.target for event in table.settle().events("attack")] == [struck]


@pytest.mark.parametrize(("at", "offered"), [((15, 5), True), ((16, 5), False)])
def test_taunt_carries_ten_metres(at, offered):
    assert bool(hero_turn(foe={"at": at}).offers("taunt")) == offered


@pytest.mark.parametrize(("lasts", "effects"), [("round", ()), ("turn", ("provoked",))])
def test_provocation_lasts(lasts, effects):
    table = hero_turn(foe={"at": (12, 5)}, rulings={"provocation_lasts": lasts})
    table.bonus("taunt", dice=[20, 1])
    assert table["Foe"].effects == ("provoked",)
    assert table.skip()["Foe"].effects == effects
    assert table.battle.round == 2


@pytest.mark.parametrize(("face", "bonus"), [(8, 3), (7, 0)], ids=["won", "tied"])
def test_flatter_adds_social_to_an_allys_next_attack(face, bonus):
    table = with_ally(ally=FLAIL, stats=CHARMING).bonus("flatter", dice=[face, 10])
    assert table.until("Ally").strike(5) == 5 + bonus


def test_flattered_lasts_until_one_attack_uses_it():
    table = with_ally(ally=FLAIL, stats=CHARMING).bonus("flatter", dice=[20, 1])
    assert table.next_round("Hero").next_round("Ally").strike(8, 2) == 8 + 2 + 3
    assert table.strike(5, verb="second_attack") == 5


def test_flatter_needs_an_ally_within_ten_metres():
    assert with_ally((15, 5), stats=CHARMING).offers("flatter")
    assert not with_ally((16, 5), stats=CHARMING, others=[npc("Other", (4, 5))]).offers("flatter")


@pytest.mark.parametrize(
    ("x", "own", "others", "wakes"),
    [
        (15, [], [], True),
        (16, [], [], False),
        (9, ["silenced"], [], False),
        (9, [], ["deafened"], False),
    ],
)
def test_calling_wakes_a_sleeper_that_hears(x, own, others, wakes):
    sleeper = hero("Sleeper", (x, 5), conditions=["asleep", *others])
    table = Table([hero(conditions=own), sleeper], [npc(at=(1, 1))]).until("Hero")
    assert bool(table.offers("stabilise")) == wakes
    if wakes:
        table.bonus("stabilise").settle()
        assert "asleep" not in table["Sleeper"].effects
        assert table.last("note", "calling").target == "Sleeper"
