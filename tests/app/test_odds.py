import pytest

from support.command import json_of, output_of, refusal_of


def odds(flags):
    return json_of("odds", *flags.split())


def text(flags):
    return [line.split() for line in output_of("odds", *flags.split()).splitlines()]


def test_json_holds_the_exact_odds():
    result = odds("--ruleset cardenveil --weapon dague --mod 3 --bonus 0 --advantage 0")
    assert (result["mean"], result["mean_fraction"]) == (19 / 3, "19/3")
    assert (result["p_miss"], result["p_crit"]) == (0.25, 0.25)
    assert list(result["pmf"].items())[:4] == [
        ("0", 0.25),
        ("5", 0.25),
        ("6", 0.25),
        ("11", 1 / 16),
    ]
    assert 0 < result["tail"] < 1e-12
    assert sum(result["pmf"].values()) + result["tail"] == pytest.approx(1, abs=1e-14)


@pytest.mark.parametrize(
    ("name", "weapon"),
    [
        ("ÉPÉE LONGUE", "longsword"),
        ("epee-longue", "longsword"),
        ("Hache d’armes", "battleaxe"),
        ("heavy_crossbow", "heavy_crossbow"),
        ("cimeterre", "scimitar"),
        ("baton", "staff"),
        ("bâton long", "quarterstaff"),
        ("mains nues", "unarmed"),
    ],
)
def test_a_weapon_is_named_in_either_language(name, weapon):
    assert json_of("odds", "--weapon", name)["weapon"] == weapon


@pytest.mark.parametrize(
    ("flags", "field", "value"),
    [
        ("--weapon club --mod -1 --bonus 2", "mean_fraction", "9/4"),
        ("--weapon club --advantage -1", "p_miss", 37 / 64),
        ("--weapon spear", "p_crit", 1 / 8),
        ("--weapon spear --two-hands", "p_crit", 1 / 10),
        ("--weapon twinblade", "p_miss", 1 / 8),
        ("--weapon twinblade --twin-strike", "p_miss", 1 / 64),
        ("--weapon spear --advantage 2 --hold 1", "p_miss", 1 / 512),
        ("--weapon dagger --ruling critical_explodes=off", "mean_fraction", "23/8"),
        ("--weapon shield --mod 3 --parry 2 --armour 1", "mean_fraction", "9/4"),
        ("--weapon shield --mod 3 --resistant", "mean_fraction", "2"),
        ("--weapon shield --mod 3 --vulnerable", "mean_fraction", "9"),
        # The skeleton parries for 4, and takes double from blunt weapons.
        ("--weapon shield --mod 3 --defender skeleton", "mean_fraction", "3"),
        ("--weapon shield --mod 3 --defender skeleton --parry 0", "mean_fraction", "9"),
    ],
)
def test_each_flag_shapes_the_attack(flags, field, value):
    assert odds(flags)[field] == value


def test_text_gives_the_figures_and_a_histogram():
    lines = text("--weapon gourdin --mod 3 --parry 2")
    assert lines[0] == ["Club", "(Gourdin),", "1d4,", "modifier", "+3"]
    assert ["Defender:", "Parade", "2"] in lines
    assert ["Mean", "damage", "3.75", "(exactly", "15/4)"] in lines
    assert [line[:3] for line in lines[-4:]] == [
        ["0", "25.00%", "100.00%"],
        ["4", "25.00%", "75.00%"],
        ["5", "25.00%", "50.00%"],
        ["6", "25.00%", "25.00%"],
    ]


@pytest.mark.parametrize(
    "flags",
    [
        "--weapon dagger --mod -5",
        "--weapon dagger --mod 10 --bonus 100 --advantage 10 --hold 5 --vulnerable",
        "--weapon greataxe --advantage -10 --parry 100 --armour 100 --bonus -100",
        "--weapon twinblade --twin-strike --advantage 10",
    ],
)
def test_the_histogram_stays_short_and_whole_at_the_limits(flags):
    lines = text(flags)
    rows = lines[lines.index(["Damage", "Chance", "At", "least"]) + 1 :]
    assert len(rows) <= 26
    assert sum(float(row[1].strip("<>%")) for row in rows) == pytest.approx(100, abs=0.2)


def test_without_a_weapon_all_are_compared():
    weapons = {row["id"]: row["advantage"] for row in odds("--mod 3")["weapons"]}
    assert len(weapons) == 31
    assert all(list(levels) == ["-1", "0", "1", "2"] for levels in weapons.values())
    assert weapons["greataxe"]["0"]["mean_fraction"] == "683/66"
    # The club's means are 144/64, 18/4, 408/64 and 6892/1024.
    assert ["Club", "Gourdin", "1d4", "2.25", "4.50", "6.38", "6.73"] in text("--mod 3")


def test_in_the_table_a_choice_applies_to_the_weapons_that_have_it():
    table = odds("--two-hands --twin-strike --advantage 1 --hold 2")
    rows = {row["id"]: (row["dice"], row["advantage"]["1"]["p_miss"]) for row in table["weapons"]}
    assert rows["spear"] == ("1d10", 1 / 10)
    assert rows["twinblade"] == ("2d8", 1 / 64)
    assert rows["club"] == ("1d4", 1 / 64)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--weapon rapiére2", "did you mean 'Rapière'"),
        ("--weapon dagger --defender skelton", "did you mean 'skeleton'"),
        ("--ruleset cardenvale", "did you mean 'cardenveil'"),
        ("--ruling critical_explode=off", "did you mean 'critical_explodes'"),
        ("--ruling parry_divisor=9", "parry_divisor"),
        ("--weapon dagger --mod 11", "--mod"),
        ("--weapon dagger --advantage 1000000", "--advantage"),
        ("--weapon dagger --armour -1", "--armour"),
        ("--weapon dagger --two-hands", "not versatile"),
        ("--weapon dagger --twin-strike", "only the twinblade"),
        ("--weapon dagger --advantage 1 --hold 2", "cannot hold back 2"),
        ("--weapon club --advantage 1 --hold 1", "no critical"),
    ],
)
def test_bad_input_is_refused_with_its_cause(flags, cause):
    assert cause in refusal_of("odds", *flags.split())
