"""What happens at once, and what comes first."""

import pytest

from estoc.rules import InputError
from support.powers import cast, harm, knowing, power, scene, under
from support.table import Table, hero, npc

BLAST = power({"damage": "50 arcane"}, area="circle", range=10)


def test_an_area_that_fells_both_sides_is_a_draw():
    table = scene(knowing(BLAST, current_hp=1), {"current_hp": 1})
    cast(table, cell=(6, 5))
    assert (table["Hero"].status, table["Foe"].status) == ("down", "dead")
    assert (table.battle.winner, table.battle.end_reason) == (None, "defeat")


def test_an_area_strikes_those_listed_after_the_creature_that_decides_the_fight():
    table = scene(
        knowing(BLAST),
        {"at": (12, 5), "current_hp": 1},
        others=[npc("Minion", (13, 5))],
        objectives=[{"fell": "Foe"}],
    )
    cast(table, cell=(12, 5))
    assert (table.battle.winner, harm(table, "Minion")) == ("party", 50)


def answered_by(effect, *dice):
    """Foe's ability is a weapon attack; Hero answers that attack's declaration."""
    answer = power(effect, use="reaction", when="attacked", target=effect.pop("to", "enemy"))
    table = scene(knowing(answer), knowing(power({"attack": "weapon"})), first="Foe")
    table.do("ability")
    while not table.offers("reaction_ability"):
        table.skip()
    return table.do("reaction_ability", payer="reaction", dice=dice)


def test_a_reaction_that_stuns_stops_the_attack_of_an_ability():
    table = answered_by({"inflict": "stunned"}).settle()
    assert (table.events("attack"), harm(table, "Hero")) == ([], 0)


def test_a_reaction_that_pushes_puts_an_ability_out_of_reach():
    table = answered_by({"inflict": "pushed"}).settle()
    assert (table.events("attack"), table["Foe"].at) == ([], (11, 5))


def test_a_reaction_that_dodges_weighs_on_the_attack_of_an_ability():
    table = answered_by({"inflict": "dodging", "to": "self"}, 7, 3, 6).settle()
    assert harm(table, "Hero") == 3


def test_dominated_can_still_be_struck_by_its_master():
    table = scene(foe=under("dominated", source="Hero", current_hp=1))
    table.do("attack", dice=[5]).settle()
    assert table.battle.winner == "party"


def test_borrowed_round_shoots_a_light_weapon_again():
    roar = power({"damage": "1 arcane"}, use="legendary action", range=18)
    boss = npc(at=(12, 5), initiative=1, legendary_actions=1, abilities=[roar])
    table = Table([hero(weapons=["focus"])], [boss]).until("Hero")
    table.do("attack", dice=[3]).settle().skip().do("legendary_action")
    assert table.react("precipitation", dice=[20, 20]).offers("attack")


def test_alteration_consumes_the_state_of_one_cell():
    rain = power({"damage": "1 water"}, name="Rain", use="bonus action", area="circle", range=18)
    spark = power({"damage": "1 lightning"}, name="Spark", area="small circle", range=18)
    table = scene(knowing(rain, spark), {"at": (20, 12)})
    cast(table, verb="quick_ability", payer="bonus_action", cell=(10, 5))
    table.do("ability", cell=(12, 7)).do("alteration", dice=[1]).settle()
    wet = [len(e.cells) for e in table.battle.effects if e.kind.rule.id == "soaked"]
    assert wet == [5 * 5 - 2 * 2]  # all but the corner that the spark covers


def test_a_long_chain_of_counters_ends_at_the_cap_on_any_build():
    counter = power("negate", use="reaction", when="enemy casts", range=40)
    party = [hero("Mage", (2, 8), count=45, abilities=[counter])]
    foes = [
        npc("Imp", (20, 8), count=45, abilities=[BLAST | {"range": 30}, counter | {"name": "No"}])
    ]
    table = Table(party, foes).do("ability")
    while table.decision is not None:
        table.do("reaction_ability" if table.offers("reaction_ability") else "pass")
    assert table.battle.end_reason == "depth_cap"


def test_a_fork_does_not_tell_which_cards_the_other_side_drew():
    table = scene(knowing(BLAST | {"cost": "30 spades"}), first="Foe")
    assert table.events("note", "cards")
    assert not [event for event in table.battle.fork(1).events if event.rule == "cards"]


@pytest.mark.parametrize("name", ["downed", "Planqué"])
def test_an_effect_that_only_play_gives_is_refused_as_such(name):
    with pytest.raises(InputError, match="comes about in play"):
        scene(under(name))
