"""The random generator, and dice that are scripted or rolled by hand."""

from collections import Counter

import pytest
from librt.vecs import vec
from mypy_extensions import i64
from scipy.stats import chisquare

from estoc.rules import Battle
from estoc.rules.kernel.dice import below, seeded
from support.powers import scene

# The first outputs of xoshiro128** 1.1 from the state 1, 2, 3, 4.
REFERENCE = [
    *[11520, 0, 5927040, 70819200, 2031721883],
    *[1637235492, 1287239034, 3734860849, 3729100597, 4258142804],
]
# Compiled, a word times the bound must fit in 63 bits, so the lowest bit of each is out of view.
WIDEST = 1 << 31


def xoshiro(state):
    def rotl(word, by):
        return (word << by | word >> 32 - by) % 2**32

    a, b, c, d = state
    while True:
        yield rotl(b * 5 % 2**32, 7) * 9 % 2**32
        shifted = (b << 9) % 2**32
        c ^= a
        d ^= b
        b ^= c
        a ^= d
        c ^= shifted
        d = rotl(d, 11)


def test_generator_gives_the_reference_outputs():
    generator = vec[i64]([1, 2, 3, 4])
    assert [below(generator, WIDEST) for _ in REFERENCE] == [word >> 1 for word in REFERENCE]


@pytest.mark.parametrize("seed", [0, 1, -1, 2**80])
def test_generator_agrees_with_a_separate_implementation(seed):
    generator = seeded(seed, "battle")
    words = xoshiro(list(generator))
    assert all(below(generator, WIDEST) == next(words) >> 1 for _ in range(2000))


@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12, 20, 52])
def test_generator_is_uniform(sides):
    generator = seeded(sides, "battle")
    counts = Counter(below(generator, sides) for _ in range(20_000))
    assert sorted(counts) == list(range(sides))
    assert chisquare(list(counts.values())).pvalue > 0.001


def test_generator_first_rolls_of_neighbouring_seeds_and_streams_are_unrelated():
    pairs = Counter(
        tuple(below(seeded(*key), 4) for key in [(n, "battle"), (n + 1, "battle"), (n, "fork")])
        for n in range(0, 8000, 2)
    )
    assert len(pairs) == 4**3
    assert chisquare(list(pairs.values())).pvalue > 0.001


def take(battle, verb):
    battle.choose([option.verb for option in battle.decision.options].index(verb))


def before_an_attack(**keys):
    battle = Battle(scene(foe={"weapons": []}).battle.scenario, events=True, **keys)
    take(battle, "pass")
    return battle


def faces(battle):
    return [face for event in battle.events for face in event.dice]


def test_scripted_dice_come_first_and_in_order():
    battle = before_an_attack(dice=[8])
    battle.script_dice([8, 3])
    take(battle, "attack")
    assert (faces(battle), battle.roster()["Foe"].damage_taken) == ([8, 8, 3], 19)


def test_scripted_dice_give_way_to_the_generator():
    scripted, free = before_an_attack(dice=[8]), before_an_attack()
    take(scripted, "attack")
    take(free, "attack")
    assert faces(scripted)[:2] == [8, faces(free)[0]]


@pytest.mark.parametrize("face", [0, 9])
def test_scripted_dice_refuse_an_impossible_face(face):
    with pytest.raises(ValueError, match=f"{face} is no face of Hero's d8"):
        take(before_an_attack(dice=[face]), "attack")


def test_manual_dice_are_decisions_for_the_roller():
    battle = before_an_attack(manual_dice=True)
    take(battle, "attack")
    for face in (8, 5):
        decision = battle.decision
        assert (decision.kind, decision.actor, decision.side) == ("roll", "Hero", "party")
        assert [option.detail for option in decision.options] == list("12345678")
        battle.choose(face - 1)
    assert battle.roster()["Foe"].damage_taken == 13
