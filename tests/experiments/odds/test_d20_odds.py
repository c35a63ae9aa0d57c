"""The d20 systems' odds: by hand, and against attacks sampled from the engine."""

from fractions import Fraction

import pytest

from estoc.experiments.running.build import is_compiled
from estoc.rules import Battle, load_scenario
from support.command import json_of, output_of, refusal_of
from support.d20_table import hero, monster
from support.sampling import HIT_POINTS, damage_taken, p_value

SWORD = "--to-hit 5 --damage 1d8+3 --ac 15"
SAMPLES = 4000 if is_compiled() else 400


def odds(flags):
    return json_of("odds", "--ruleset", *flags.split())


@pytest.mark.parametrize(
    ("flags", "miss", "crit", "mean"),
    [
        (
            f"srd52 {SWORD}",
            Fraction(9, 20),
            Fraction(1, 20),
            Fraction(10, 20) * Fraction(15, 2) + Fraction(12, 20),
        ),
        (
            f"srd52 {SWORD} --advantage 1",
            Fraction(81, 400),
            Fraction(39, 400),
            Fraction(280 * 15, 800) + Fraction(39 * 12, 400),
        ),
        (
            f"srd52 {SWORD} --advantage -3",
            Fraction(279, 400),
            Fraction(1, 400),
            Fraction(120 * 15, 800) + Fraction(12, 400),
        ),
        (
            "srd52 --damage 1d8+3+2d6 --ac 40 --crit 19-20/x2",
            Fraction(9, 10),
            Fraction(1, 10),
            Fraction(26, 10),
        ),
        ("srd52 --to-hit 30 --damage 4", Fraction(1, 20), Fraction(1, 20), Fraction(19 * 4, 20)),
        # 1d4-3 deals 1 in four throws; 2d4-3 deals 1 to 5 in 3, 4, 3, 2 and 1 of sixteen.
        (
            "srd52 --damage 1d4-3 --ac 19",
            Fraction(9, 10),
            Fraction(1, 20),
            (Fraction(1, 4) + Fraction(33, 16)) / 20,
        ),
        (
            f"srd35 {SWORD} --crit 19-20/x2",
            Fraction(9, 20),
            Fraction(11, 200),
            Fraction(121, 200) * Fraction(15, 2),
        ),
        (
            f"srd35 {SWORD} --crit x3 --confirm 4",
            Fraction(9, 20),
            Fraction(3, 80),
            Fraction(50, 80) * Fraction(15, 2),
        ),
        # Only the 20 hits, so only the 20 threatens.
        (
            "srd35 --damage 2 --ac 40 --crit 18-20",
            Fraction(19, 20),
            Fraction(1, 400),
            Fraction(21 * 2, 400),
        ),
        (
            "srd35 --to-hit 30 --damage 1d8+3+1d6 --crit x3",
            Fraction(1, 20),
            Fraction(19, 400),
            Fraction(19, 20) * 11 + Fraction(19, 400) * 15,
        ),
        ("srd35 --damage 1d4-9 --ac 11", Fraction(1, 2), Fraction(1, 40), Fraction(1, 2)),
        (f"chroniques {SWORD}", Fraction(9, 20), 0, Fraction(11, 20) * Fraction(15, 2)),
        ("chroniques --to-hit 9 --damage 1d6 --advantage 0", 0, 0, Fraction(7, 2)),
        ("chroniques --damage 1d6 --ac 21", 1, 0, 0),
    ],
)
def test_by_hand(flags, miss, crit, mean):
    result = odds(flags)
    assert (result["p_miss"], result["p_crit"]) == (float(miss), float(crit))
    assert Fraction(result["mean_fraction"]) == mean
    assert sum(result["pmf"].values()) == pytest.approx(1)
    assert sum(int(damage) * p for damage, p in result["pmf"].items()) == pytest.approx(mean)


def test_the_rarest_damage_goes_to_the_tail():
    result = odds("srd52 --damage 20d6")
    assert "240" not in result["pmf"]
    assert 0 < result["tail"] < 1e-12


def test_the_text_says_what_was_asked():
    lines = output_of("odds", "--ruleset", "srd35", *SWORD.split(), "--crit", "19").splitlines()
    assert lines[0] == "+5 to hit against armour class 15, 1d8+3, critical 19-20/x2"
    assert lines[2] == "Mean damage  4.54 (exactly 363/80)"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("srd52", "need --damage"),
        ("srd52 --damage 1d8x", "--damage: expected dice"),
        ("srd52 --damage 1d8-1d4", "--damage: expected dice"),
        ("srd52 --damage 999d999", "too many dice"),
        (f"srd52 {SWORD} --crit x3", "no critical multiplier"),
        (f"srd52 {SWORD} --confirm 4", "does not confirm"),
        (f"srd52 {SWORD} --mod 0", "--mod has no meaning in srd52"),
        (f"srd35 {SWORD} --advantage 1", "no advantage"),
        (f"srd35 {SWORD} --crit 21", "from 2 to 20"),
        (f"srd35 {SWORD} --crit often", "such as 19-20"),
        (f"chroniques {SWORD} --crit 19-20/x2", "no criticals"),
        ("cardenveil --weapon dagger --ac 10", "--ac has no meaning in cardenveil"),
    ],
)
def test_refusals(flags, cause):
    assert cause in refusal_of("odds", "--ruleset", *flags.split())


def sampled(ruleset, damage, critical, advantage):
    """The attacker plays second, so that the dummy is not flat-footed."""
    weapon = {"name": "Sword", "to_hit": 5, "damage": damage, "critical": critical}
    edge = [{"attack": "advantage" if advantage > 0 else "disadvantage"}] if advantage else []
    attacker = hero(at=(0, 0), attacks=[weapon], modifiers=edge, fixed_initiative=-20)
    dummy = monster("Dummy", (1, 0), hp=HIT_POINTS, ac=15)
    sides = {"party": [attacker], "foes": [dummy]}
    paused = Battle(load_scenario({"ruleset": ruleset, "map": "...", "sides": sides}))
    while paused.decision.actor != "Hero":
        paused.choose(0)
    swing = [option.verb for option in paused.decision.options].index("attack")
    damages = []
    for seed in range(SAMPLES):
        battle = paused.clone()
        battle.generator = Battle(paused.scenario, seed).generator
        battle.choose(swing)
        while battle.decision.kind != "turn":
            battle.choose(0)  # the sword, in the plain way, and no reaction
        damages.append(damage_taken(battle))
    return damages


@pytest.mark.parametrize(
    ("ruleset", "damage", "critical", "advantage"),
    [
        ("srd52", "1d8+3", None, 1),
        ("srd52", "1d4-2 + 1d6", "9-20", -1),
        ("srd35", "1d8+3 + 1d6", "15-20/x3", 0),
        ("srd35", "1d4-2", "8-20", 0),
        ("chroniques", "2d4-3", None, 0),
    ],
)
def test_the_engine_agrees(ruleset, damage, critical, advantage):
    def pmf(to_hit):
        flags = f"{ruleset} --to-hit {to_hit} --damage {damage.replace(' ', '')} --ac 15"
        flags += f" --advantage {advantage}" + (f" --crit {critical}" if critical else "")
        return {int(damage): chance for damage, chance in odds(flags)["pmf"].items()}

    damages = sampled(ruleset, f"{damage} slashing", critical, advantage)
    assert p_value(damages, pmf(5)) > 0.0002
    assert p_value(damages, pmf(12)) < 0.0002
