"""What a fight costs. Its blows cannot miss, so each figure can be worked out on paper."""

import json

import pytest

from estoc.experiments.simulate import Matchup
from estoc.experiments.statistics.costs import ledger_of
from estoc.rules import Battle, Carryover, load_scenario, state_after
from support.command import json_of, output_of

BRUTES = ("--agent", "brute", "-n", 4)
D20 = ["srd52", "srd35", "chroniques"]


def bolt(damage, **keys):
    return {"name": "Bolt", "range": "60 ft", "effects": {"damage": f"{damage} piercing"}} | keys


def mage(**keys):
    powers = [bolt(10, uses=5)]
    return {"name": "Mage", "hp": 40, "initiative": 30, "at": [0, 0], "powers": powers} | keys


def imp(**keys):
    return {"name": "Imp", "hp": 30, "at": [5, 0], "powers": [bolt(4)]} | keys


@pytest.fixture
def write(tmp_path):
    def write(hero=None, foe=None, ruleset="srd52", **keys):
        sides = {"party": [hero or mage()], "foes": [foe or imp()]}
        data = {"ruleset": ruleset, "map": "......"} | (keys or {"sides": sides})
        (tmp_path / "fight.json").write_text(json.dumps(data))
        return tmp_path / "fight.json"

    return write


def spent(row):
    return {each["name"]: each["mean"] for each in row["spent"] if each["mean"]}


@pytest.mark.parametrize("ruleset", D20)
def test_one_bolt_is_taken_and_one_is_spent(write, ruleset):
    cost = json_of(
        "simulate", write(mage(initiative=0), imp(hp=5, initiative=30), ruleset), *BRUTES
    )["cost"]
    hero, foe = cost["creatures"]
    assert (hero["hp_lost"], spent(hero), hero["spent"][0]["most"]) == (4 / 40, {"Bolt": 1}, 5)
    assert (foe["hp_lost"], foe["hero"], cost["hp_lost"]) == (1, False, 4 / 40)
    assert cost["death_rate"] == cost["fall_rate"] == 0
    assert cost["death_interval"] == pytest.approx([0, 3.8415 / (4 + 3.8415)], abs=1e-4)


def test_what_was_gone_before_the_fight_is_no_part_of_its_cost(write):
    hero = mage(current_hp=20, spent={"Bolt": 2})
    row = json_of("simulate", write(hero), *BRUTES)["cost"]["creatures"][0]
    assert (row["hp_lost"], spent(row)) == (8 / 40, {"Bolt": 3})


def test_one_that_ends_better_than_it_began_has_lost_nothing(write):
    scenario = load_scenario(write())
    battle, ledger = Battle(scenario), ledger_of(scenario)  # it has all 40
    assert ledger.bill(battle, {"Mage": Carryover("Mage", "standing", 10, 40)}).amounts[0] == 0


def test_pool_points_count_and_a_recharge_does_not(write):
    hero = mage(pools={"mana": 9}, powers=[bolt(10, cost={"mana": 2})])
    foe = imp(powers=[bolt(4, recharge=6)])
    rows = json_of("simulate", write(hero, foe), *BRUTES)["cost"]["creatures"]
    assert [*map(spent, rows)] == [{"mana": 6}, {}]


def test_a_hero_who_is_killed_loses_all_and_no_more(write):
    cost = json_of("simulate", write(foe=imp(powers=[bolt(200)])), *BRUTES)["cost"]
    assert (cost["death_rate"], cost["fall_rate"], cost["hp_lost"]) == (1, 1, 1)


def test_cardenveil_tokens_are_those_that_the_log_spends():
    cost = json_of("simulate", "ambush", "--agent", "tactician", "-n", 1)["cost"]
    events = json_of("simulate", "ambush", "--log", 0)["events"]
    uses = [it for it in events if it["kind"] == "note" and it["rule"] == "strength_token"]
    left = {it["actor"]: it["amount"] for it in uses}
    assert left
    for row in cost["creatures"]:
        if row["name"] in left:
            pool = next(it for it in row["spent"] if it["name"] == "tokens:strength")
            assert pool["mean"] == pool["most"] - left[row["name"]]


def test_a_slot_spent_beforehand_counts_and_a_latecomer_pays_nothing(write):
    hero = {"name": "Pim", "class": "wizard", "level": 1, "at": [0, 0]}
    hero |= {"spells": ["mage-armor"], "precast": ["mage-armor"]}
    scenario = load_scenario(write(hero, imp(arrives=9)))
    ledger = ledger_of(scenario)
    amounts = ledger.bill(Battle(scenario, manual_dice=True)).amounts
    assert amounts[1 + [*ledger.accounts[0].resources].index("slots_1")] == sum(amounts) == 1


def test_each_fight_of_a_day_has_its_own_cost_and_a_comparison_adds_them(write):
    day = write(party=[mage()], fights=[{"foes": [imp()]}, {"foes": [imp(hp=20)]}])
    stages = json_of("simulate", day, *BRUTES)["day"]
    rows = [stage["fight"]["cost"]["creatures"][0] for stage in stages]
    assert [(row["hp_lost"], spent(row)["Bolt"]) for row in rows] == [(8 / 40, 3), (4 / 40, 2)]
    cost = json_of("compare", day, "--set", "Imp.hp=10", *BRUTES)["cost"]
    assert [spent(cost[key]["creatures"][0])["Bolt"] for key in ("before", "after")] == [5, 2]
    assert cost["hp_lost"]["change"] == pytest.approx(-12 / 40)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["simulate"], ["Bolt (3.0/5)", "The party loses 20% of its hit points."]),
        (["simulate", "--lang", "fr"], ["(3,0/5)", "Le groupe perd 20"]),
        (["compare", "--set", "Imp.hp=40"], ["Bolt (3.0 → 4.0)", "20% → 30%", "A hero dies"]),
    ],
)
def test_the_text_and_the_page_say_it(write, tmp_path, flags, words):
    page = tmp_path / "page.html"
    text = output_of(flags[0], write(), *flags[1:], *BRUTES, "--report", page)
    for each in words:
        assert each in text
        assert each in page.read_text("utf-8")


def test_a_druid_who_ends_in_another_shape_pays_what_a_day_would_carry_over(write):
    druid = {"name": "Ash", "class": "druid", "level": 5, "at": [0, 0]}
    scenario = load_scenario(write(druid, imp(hp=60, powers=[bolt(1)])))
    battles = map(Matchup(scenario, dict.fromkeys(scenario.sides, "random")).play, range(60))
    battle = next(it for it in battles if it.creatures[0] is not scenario.creatures[0])
    ledger = ledger_of(scenario)
    paid = zip(ledger.accounts[0].resources, ledger.bill(battle).amounts[1:], strict=False)
    assert {name: count for name, count in paid if count} == state_after(battle)["Ash"].spent
