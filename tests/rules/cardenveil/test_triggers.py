"""An ability's `if`, and the moments that set one off."""

import pytest

from estoc.agents import make_agent
from estoc.rules import InputError
from support.powers import (
    cast,
    harm,
    has,
    knowing,
    next_turn,
    power,
    scene,
    strike,
    targets,
    under,
    verbs,
)
from support.table import npc

IF_PRONE = {"if": {"target_has": "prone"}}
STING = {"damage": "3 psychic"}


def automatic(when, *effects, **keys):
    return power(*effects, use="automatic", when=when, **keys)


@pytest.mark.parametrize(("foe", "damage"), [({}, 2), (under("prone"), 2 + 5)])
@pytest.mark.parametrize("extra", [IF_PRONE, {"si": {"cible a": "à terre"}}])
def test_a_part_of_the_damage_needs_its_if(foe, damage, extra):
    stomp = power({"damage": "5 bludgeoning"} | extra, {"damage": "2 bludgeoning"})
    table = cast(scene(knowing(stomp), foe))
    assert [event.amount for event in table.events("damage")] == [damage]


def test_an_if_sees_what_the_effects_before_it_did():
    table = cast(scene(knowing(power({"inflict": "prone"}, {"inflict": "slowed"} | IF_PRONE))))
    assert has(table, "Foe", "slowed")


def test_an_attack_that_its_if_bars_has_not_hit():
    lunge = power(STING, {"attack": "weapon"} | IF_PRONE, {"inflict": "slowed"})
    table = cast(scene(knowing(lunge)))
    assert (harm(table), has(table, "Foe", "slowed")) == (3, False)


@pytest.mark.parametrize(("foe", "hp"), [({}, 50), (under("prone"), 54)])
def test_an_effect_on_the_user_asks_about_the_creature_aimed_at(foe, hp):
    drain = power(STING, {"heal": 4, "on_self": True} | IF_PRONE)
    assert cast(scene(knowing(drain, current_hp=50), foe))["Hero"].hp == hp


@pytest.mark.parametrize(("foe", "chosen"), [({}, "Kick"), (under("prone"), "Stamp")])
def test_the_tactician_counts_only_what_an_if_lets_through(foe, chosen):
    stamp = power({"damage": "60 bludgeoning"} | IF_PRONE, STING, name="Stamp")
    battle = scene(knowing(stamp, power({"damage": "30 bludgeoning"}, name="Kick")), foe).battle
    battle.manual_dice, agent = False, make_agent("tactician")
    while not (used := [each for each in battle.events if each.rule == "ability"]):
        battle.choose(agent.choose(battle))
    assert used[0].detail == chosen


def test_an_ability_is_aimed_only_at_those_that_meet_its_if():
    others = [npc("Fallen", (5, 6), **under("prone"))]
    table = scene(knowing(power(STING, **IF_PRONE)), others=others)
    assert targets(table, "ability") == {"Fallen"}


@pytest.mark.parametrize(("hp", "offered"), [(31, False), (30, True)])
def test_an_ability_waits_for_its_user_to_meet_its_if(hp, offered):
    burst = power(STING, area="aura", **{"if": {"user_hp_at_most": 30}})
    assert ("ability" in verbs(scene(knowing(burst, current_hp=hp)))) == offered


@pytest.mark.parametrize(
    ("when", "die", "damage"),
    [("hitting", 5, 5 + 3), ("hitting", 1, 0), ("missing", 5, 5), ("en ratant", 1, 3)],
)
def test_automatic_ability_after_an_attack_of_its_own(when, die, damage):
    assert harm(strike(scene(knowing(automatic(when, STING))), die)) == damage


@pytest.mark.parametrize(
    ("when", "die", "damage"),
    [("hit", 5, 3), ("hit", 1, 0), ("missed", 1, 3), ("missed", 5, 0), ("damaged", 5, 3)],
)
def test_automatic_ability_after_an_attack_on_it(when, die, damage):
    assert harm(strike(scene(foe=knowing(automatic(when, STING))), die), "Hero") == damage


def test_automatic_ability_carries_as_far_as_the_shot():
    table = scene(knowing(automatic("hitting", STING), weapons=["longbow"]), {"at": [15, 5]})
    assert harm(strike(table, 5)) == 5 + 3


@pytest.mark.parametrize(("left", "hp"), [(5, 56), (6, 50)])
def test_automatic_ability_on_felling(left, hp):
    own = knowing(automatic("felling", {"heal": 6}), current_hp=50)
    table = scene(own, {"hp": left}, others=[npc("Other", (20, 5))])
    assert strike(table, 5)["Hero"].hp == hp


@pytest.mark.parametrize(
    ("when", "first", "second"), [("turn_start", 54, 58), ("turn_end", 50, 54)]
)
def test_automatic_ability_in_each_turn_while_it_has_uses(when, first, second):
    table = scene(knowing(automatic(when, {"heal": 4}, uses=2), current_hp=50))
    assert table["Hero"].hp == first
    assert next_turn(table, "Hero")["Hero"].hp == second
    assert next_turn(next_turn(table, "Hero"), "Hero")["Hero"].hp == 58


@pytest.mark.parametrize(("cards", "damage"), [(["9 of clubs"], 3), (["8 of clubs"], 0)])
def test_automatic_ability_is_paid_in_cards(cards, damage):
    own = knowing(automatic("hit", STING, cost="9 clubs"), cards=cards)
    assert harm(strike(scene(own, first="Foe"), 5)) == damage


def test_automatic_ability_is_not_set_off_by_the_attack_of_another():
    table = strike(scene(knowing(automatic("hitting", {"attack": "weapon"}))), 5, 4)
    assert harm(table) == 5 + 4


@pytest.mark.parametrize(("foe", "damage"), [({}, 5), (under("slowed"), 5 + 3)])
def test_a_trigger_asks_its_if_of_the_other_party(foe, damage):
    sting = automatic("hitting", STING, **{"if": {"target_has": "slowed"}})
    assert harm(strike(scene(knowing(sting), foe), 5)) == damage


def test_a_reaction_follows_its_own_shot_and_the_tactician_takes_it():
    sting = power({"damage": "20 psychic"}, use="reaction", when="missing")
    table = scene(knowing(sting, weapons=["longbow"]), {"at": [15, 5]}).do("attack", dice=[1])
    table.until("Hero", "reaction", "aftermath")
    battle = table.battle
    assert (
        battle.decision.options[make_agent("tactician").choose(battle)].verb == "reaction_ability"
    )
    assert harm(table.react("reaction_ability").settle()) == 20


@pytest.mark.parametrize(
    ("ability", "cause"),
    [
        (automatic("enemy_casts", STING), "an automatic ability needs `when`: damaged, hit"),
        (power(STING, use="reaction", when="turn_end"), "a reaction needs `when`: attacked"),
        (power(STING, area="aura", **IF_PRONE), "can only ask about the user"),
        (power({"phase": 2} | IF_PRONE), "can only ask about the user"),
        (power({"leap": True, "if": "user_standing"}), "`if` does not go with `leap`"),
        (power(STING | {"if": {"target_has": "pron"}}), "did you mean 'prone'"),
    ],
)
def test_what_cannot_be_honoured_is_refused(ability, cause):
    with pytest.raises(InputError, match=cause):
        scene(knowing(ability))
