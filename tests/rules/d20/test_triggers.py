"""Feats as data: `when`, `if`, `cost` and `effects`."""

from pathlib import Path

import pytest

from estoc.agents import make_agent
from estoc.rules import Battle, InputError, load_scenario
from support.d20_table import SWORD, D20Table, hero, monster

EXAMPLE = Path(__file__).parents[3] / "examples" / "feat" / "ambush.yaml"
RULESETS = ["srd52", "srd35", "chroniques"]
STING = {"damage": 2}


def with_feat(own=None, foes=None, ruleset="srd52", **feat):
    party = [hero(feats=["Knack"], **own or {})]
    return D20Table(party, foes or [monster()], feats={"Knack": feat}, ruleset=ruleset)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_an_optional_feat_is_a_decision_that_spends_its_pool(ruleset):
    own = {"pools": {"grit": 3}}
    table = with_feat(own, ruleset=ruleset, when="missing", cost={"grit": 2}, effects=STING)
    table.do("attack", dice=[2])
    assert (table.decision.kind, table.decision.trigger) == ("reaction", "occasion")
    table.do("power")
    assert (table["Foe"].damage_taken, table.field("Hero", "spent:grit")) == (2, 2)
    assert table.next_round("Hero").do("attack", dice=[2]).decision.kind == "turn"


@pytest.mark.parametrize("ruleset", RULESETS)
def test_an_automatic_feat_joins_a_hit(ruleset):
    table = with_feat(ruleset=ruleset, when="hitting", use="automatic", effects={"damage": "1d6"})
    assert table.strike(15, 4, 6) == 4 + 3 + 6


def test_once_per_turn_and_uses_both_limit_a_feat():
    cost = ["once_per_turn", {"uses": 2}]
    table = with_feat({"multiattack": 2}, when="hitting", use="automatic", cost=cost, effects=STING)
    dealt = []
    for _ in range(3):
        dealt += [table.strike(15, 4), table.strike(15, 4)]
        table.next_round("Hero")
    assert dealt == [9, 7, 9, 7, 7, 7]


def test_once_per_round_holds_beside_uses():
    table = with_feat(cost=["free", "once_per_round", {"uses": 3}], effects=STING)
    assert not table.do("power").offers("power")
    assert table.next_round("Hero").offers("power")


def test_a_critical_hit_sets_off_a_feat():
    feat = {"when": "critical_hit", "use": "automatic", "effects": {"inflict": "prone"}}
    for dice, effects in (([19, 4], []), ([20, 4, 4], ["prone"])):
        table = with_feat(**feat)
        table.strike(*dice)
        assert list(table["Foe"].effects) == effects


def test_felling_an_enemy_lets_its_feller_choose_the_next():
    foes = [monster(hp=5), monster("Left", (5, 6)), monster("Right", (5, 4))]
    table = with_feat(None, foes, when="felling", cost="bonus", effects={"attack": "Sword"})
    table.do("attack", target="Foe", dice=[15, 4]).skip()  # no knocking out
    table.do("power", target="Right", dice=[15, 1])
    assert (table["Right"].damage_taken, table.field("Hero", "bonus_actions")) == (4, 0)


def test_a_riposte_answers_only_a_miss_in_melee():
    bow = SWORD | {"range": "60 ft"}
    feat = {"when": "missed", "if": "melee", "range": "60 ft", "effects": STING}
    for foe, kind in ((monster(), "reaction"), (monster(at=(9, 5), attacks=[bow]), "turn")):
        table = with_feat(None, [foe], **feat).until("Foe").do("attack", dice=[2])
        assert table.decision.kind == kind


def test_joining_the_fight_sets_off_a_feat():
    table = with_feat(when="joining", use="automatic", effects={"temporary_hp": 7})
    assert table.field("Hero", "temporary_hp") == 7


def test_a_choice_at_the_start_of_a_turn_is_offered_then():
    table = with_feat(when="turn_start", cost={"uses": 1}, effects={"temporary_hp": 7})
    assert table.do("power").field("Hero", "temporary_hp") == 7
    assert table.decision.kind == "turn"


@pytest.mark.parametrize(("kind", "offered"), [("fire", True), ("cold", False)])
def test_a_reaction_to_damage_knows_its_type(kind, offered):
    foe = monster(attacks=[SWORD | {"damage": f"3 {kind}"}])
    table = with_feat(None, [foe], when="damaged", effects=STING, **{"if": {"damage_type": "fire"}})
    assert bool(table.until("Foe").do("attack", dice=[15]).offers("triggered_power")) == offered


def test_feats_add_to_what_a_creature_has():
    feats = {name: {"when": "missing", "effects": STING} for name in ("First", "Second")}
    base = {"hp": 9, "powers": [{"name": "Own", "effects": STING}], "feats": "First"}
    party = [{"from": "base", "at": [5, 5], "feats": "Second", "fixed_initiative": 20}]
    table = D20Table(party, [monster()], feats=feats, creatures={"base": base})
    assert [each.name for each in table.battle.creatures[0].powers] == ["Own", "First", "Second"]


@pytest.mark.parametrize(
    ("feat", "message"),
    [
        ({"cost": "once_per_tern"}, "did you mean 'once_per_turn'"),
        ({"cost": {"uses": 1}, "uses": 2}, "`cost` repeats `uses`"),
        ({"cost": {"grit": 1}}, "unknown pool 'grit'"),
        ({"use": "automatic"}, "an automatic power needs `when`"),
    ],
)
def test_a_slip_in_a_feat_is_named(feat, message):
    with pytest.raises(InputError, match=message):
        with_feat(effects=STING, **feat)


def test_the_example_feat_deals_its_die_and_strength():
    table = D20Table.__new__(D20Table)
    table.battle = Battle(load_scenario(EXAMPLE), 0, events=True, manual_dice=True)
    table.dice = [20, 1, 1, 1]  # initiative
    table._roll()
    goblin = table.battle.creatures[1].name
    table.do("move", cell=(3, 1)).do("attack", item="Greataxe", dice=[2]).do("power", dice=[4])
    assert (table[goblin].damage_taken, table.field("Maud", "spent:grit")) == (4 + 3, 1)


def test_the_tactician_uses_the_example_feats():
    used = set()
    for seed in range(12):
        battle = Battle(load_scenario(EXAMPLE), seed, events=True)
        battle.play({"party": make_agent("tactician"), "foes": make_agent("tactician")})
        used |= {event.detail for event in battle.events if event.actor == "Maud"}
    assert {"Follow-Through", "Bloodlust"} <= used
