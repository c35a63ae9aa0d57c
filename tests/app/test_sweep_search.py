"""A sweep that finds its own range, and counts."""

import json

import pytest

from estoc.experiments.comparing.search import Search
from estoc.experiments.comparing.settings import Setting
from estoc.experiments.statistics.summaries import wilson_interval
from estoc.rules import InputError, load_scenario
from support.command import json_of, output_of

BRUTES = ("--agent", "brute", "-n", 6)


def searching(rate, start, allowed=range(1, 10**6), wounds=lambda value: 0):
    def measure(value):
        bounds = wilson_interval(round(10**6 * rate(value)), 10**6)
        cost = {"hp_lost": wounds(value)}
        return {"value": value, "win_rate": rate(value), "interval": bounds, "cost": cost}

    search = Search(measure, lambda value: None if value in allowed else "refused", 10**6)
    search.play(start)
    return search


@pytest.mark.parametrize("start", [(1, 2), (20, 40), (300, 600)])
def test_it_finds_the_value_from_either_side(start):
    assert searching(lambda value: 90 / (90 + value), start).find(0.75, True) == 30
    assert searching(lambda value: value / (10 + value), start).find(0.75, True) == 30


def test_where_every_fight_is_won_the_wounds_show_the_way():
    search = searching(lambda value: float(value > 5), (50, 200), wounds=lambda value: 1 / value)
    assert search.find(0.75, True) == 6
    assert (search.between, search.points[-1]["value"]) == ([5, 6], 200)


def test_it_goes_to_the_last_value_allowed_and_not_the_wrong_way():
    search = searching(lambda value: 1 - value / 1000, (4, 8), allowed=range(1, 22))
    assert search.find(0.5, True) is None
    assert [each["value"] for each in search.points] == [4, 8, 16, 21]
    assert search.limits == [{"value": 21, "refused": 22, "cause": "refused"}]


def test_a_number_that_changes_nothing_is_tried_both_ways_then_given_up():
    search = searching(lambda value: 0.9, (2, 4))
    assert search.find(0.5, True) is None
    assert [(it["value"], it["refused"]) for it in search.limits] == [(4 * 2**8, None), (1, 0)]


def kobolds(*foes, hp=30):
    """The mage goes first and kills one a round, so n of them deal it n(n-1)/2 damage."""
    bolt = {"name": "Bolt", "range": "120 ft", "effects": {"damage": "1 fire"}}
    mage = {"name": "Mage", "hp": hp, "initiative": 30, "at": [0, 0], "powers": [bolt]}
    kobold = {"name": "Kobold", "hp": 1, "at": [4, 1], "powers": [bolt]}
    sides = {"party": [mage], "foes": [kobold | each for each in foes or [{}]]}
    return {"ruleset": "srd52", "map": "......\n......", "sides": sides}


def asking(folder, hp, *flags):
    (folder / "kobolds.json").write_text(json.dumps(kobolds(hp=hp)))
    return "compare", folder / "kobolds.json", "--sweep", "Kobold.count", *BRUTES, *flags


def test_how_many_kobolds_is_one_command(tmp_path):
    command = asking(tmp_path, 18, "--target", "75%")
    report = json_of(*command)
    assert (report["between"], report["answer"]["value"]) == ([6, 7], 6)  # 15 damage, then 21
    assert report["answer"]["cost"]["hp_lost"] == pytest.approx(15 / 18)
    assert "from 100.0% at 6 to 0.0% at 7" in output_of(*command, "-n", 15)


def test_a_full_map_is_said_to_be_the_limit(tmp_path):
    text = output_of(*asking(tmp_path, 500, "--target", "30%"))
    assert "No value tried from 1 to 11 gives 30%" in text  # twelve cells, and the mage has one
    assert "no room for Kobold 12" in text


def foes_with(count, *entries):
    setting = Setting(load_scenario(kobolds(*entries)), "kobold.nombre")
    return setting.present(), setting.changed(count).creatures[1:]


def test_a_count_is_shared_among_the_groups_of_that_name():
    present, foes = foes_with(6, {"count": 2, "hp": 2}, {"count": 1, "at": [1, 1]})
    assert (present, [each.max_hp for each in foes]) == (3, [2, 2, 2, 2, 1, 1])


@pytest.mark.parametrize("count", [1, 5])
def test_creatures_numbered_one_by_one_are_a_group(count):
    present, foes = foes_with(count, {"name": "Kobold 1"}, {"name": "Kobold 2", "at": [2, 0]})
    assert {each.name for each in foes} == {f"Kobold {n + 1}" for n in range(count)}
    assert (present, len({(each.x, each.y) for each in foes})) == (2, count)


@pytest.mark.parametrize("count", [-1, "2.5", 257, "many"])
def test_a_count_is_a_whole_number(count):
    with pytest.raises(InputError, match="whole number from 0 to 256"):
        foes_with(count)
