"""Pools of tokens, and what each adds to a basic attack. Every attack here rolls a 5."""

import pytest

from estoc.agents import make_agent
from estoc.rules import InputError
from support.table import Table, hero, npc

BRAND = {"name": "Brand", "die": 8, "type": "arcane"}
CLUB = {"name": "Cudgel", "die": 8, "type": "bludgeoning"}
KINDS = ("strength", "agility", "spirit", "social")
CELLS = [(6, 5), (6, 6), (6, 4), (4, 5)]


def scene(foes=3, weapon=BRAND, ally=False, foe=(), tokens=True, **scenario):
    party = [hero(weapons=[weapon], tokens=tokens)]
    party += [hero("Ally", (7, 5), weapons=[CLUB])] if ally else []
    band = [npc(f"Foe {n}", cell, **dict(foe)) for n, cell in enumerate(CELLS[:foes], 1)]
    return Table(party, band, **scenario).until("Hero")


def hit(table, face=5):
    table.do("attack", target="Foe 1", dice=[face])
    while table.decision.trigger == "declaration":
        table.skip()
    return table


def spend(table, kinds, *dice):
    table.do("spend_tokens", detail=kinds, dice=dice)
    while table.decision.kind != "turn":
        table.do(table.decision.options[0].verb)
    assert not table.dice
    return table


def dealt(table):
    return sum(event.amount for event in table.events("damage"))


def pools(table, name="Hero"):
    return [table.field(name, f"tokens:{kind}") for kind in KINDS]


def offered(table):
    return {option.detail for option in table.offers("spend_tokens")}


@pytest.mark.parametrize(
    ("sheet", "rulings", "expected"),
    [
        ({"tokens": None}, {}, [5, 1, 0, 2]),
        ({"tokens": None}, {"tokens_base": 0}, [4, 0, 0, 1]),
        ({"tokens": {"esprit": 3}}, {}, [5, 1, 3, 2]),
        ({"tokens": 2}, {"tokens_base": 0}, [2, 2, 2, 2]),
        ({"tokens": "oui", "npc": True, "initiative": 1}, {}, [5, 1, 0, 2]),
        ({"tokens": {"social": 1}, "npc": True, "initiative": 1}, {}, [0, 0, 0, 1]),
    ],
)
def test_tokens_base_plus_the_modifier_unless_the_sheet_says(sheet, rulings, expected):
    stats = {"strength": 18, "agility": 11, "spirit": 6, "social": 12}
    assert pools(Table([hero(stats=stats, **sheet)], [npc()], rulings=rulings)) == expected


@pytest.mark.parametrize("tokens", [-1, 31, "plenty", {"luck": 1}, {"force": -2}, [1, 2]])
def test_bad_tokens_are_refused(tokens):
    with pytest.raises(InputError):
        scene(tokens=tokens)


def test_an_npc_has_none_and_a_fight_under_way_may_have_spent_some():
    table = Table([hero(tokens=3, spent={"jeton de force": 2})], [npc()], now={"round": 2})
    assert pools(table) == [1, 3, 3, 3]
    assert ("Foe", "tokens:strength") not in table.battle.scenario.field_names


@pytest.mark.parametrize(
    ("kinds", "attacks", "times"),
    [
        ("strength", 1, 2),
        ("agility", 0, 3),
        ("spirit", 0, 3),
        ("social", 1, 1),
        ("strength + agility", 1, 6),
        ("strength + spirit", 1, 6),
        ("agility + spirit", 0, 9),
        ("spirit + social", 1, 3),
        ("strength + agility + spirit + social", 2, 18),
    ],
)
def test_tokens_multiply(kinds, attacks, times):
    table = spend(hit(scene(ally=True)), kinds, *[5] * attacks)
    assert pools(table) == [int(kind not in kinds) for kind in KINDS]
    assert dealt(table.next_round("Hero")) == 5 * times


def test_token_attack_is_whole_and_may_miss():
    table = Table([hero(weapons=[CLUB], stats={"strength": 16}, tokens=True)], [npc("Foe 1")])
    assert dealt(spend(hit(table.until("Hero")), "strength", 2)) == 5 + 3 + 2 + 3
    assert dealt(spend(hit(table.next_round("Hero")), "strength", 1)) == 13 + 5 + 3


def test_curved_attack_meets_each_targets_armour_and_takes_two_more_at_most():
    table = hit(scene(foes=4, foe={"armour": 2})).do("spend_tokens", detail="agility")
    table.battle.choose(table.decision.options.index(table.offers("curve", target="Foe 4")[0]))
    table.do("curve", target="Foe 2")
    assert [table[f"Foe {n}"].hp for n in (1, 2, 3, 4)] == [197, 197, 200, 197]


def test_reverberation_waits_for_the_next_turn_and_is_not_resisted_twice():
    fiery = {"name": "Torch", "die": 8, "type": "fire"}
    table = spend(hit(scene(1, fiery, foe={"resistances": ["fire"]}), 7), "spirit")
    assert dealt(table) == 3
    assert dealt(table.next_round("Hero")) == 3 + 6
    assert dealt(table.next_round("Hero")) == 3 + 6


def test_handed_attack_is_the_allys_own():
    table = spend(hit(scene(ally=True)), "social", 3)
    assert [(e.actor, e.rule, e.amount) for e in table.events("damage")] == [
        ("Ally", "bludgeoning", 3)
    ]


def test_token_mark_repeats_for_each_ally_that_attacks():
    table = spend(hit(scene(ally=True, rulings={"social_token": "mark"})), "spirit + social")
    table.until("Ally").strike(2, target="Foe 1")
    assert dealt(table) == 5 + 2 + 5
    assert dealt(table.next_round("Hero")) == 12 + 2 * (5 + 5)
    assert table.until("Ally").strike(2, target="Foe 1") == 2


def test_only_what_would_tell_is_offered_and_a_miss_asks_nothing():
    assert offered(hit(scene(1, CLUB))) == {"strength"}
    assert offered(hit(scene(1))) == {"strength", "spirit", "strength + spirit"}
    assert hit(scene(), 1).decision.trigger != "tokens"
    assert hit(scene(1, CLUB, tokens={"strength": 0})).decision.trigger != "tokens"


@pytest.mark.parametrize(("ruling", "again"), [("once", set()), ("unlimited", {"strength"})])
def test_tokens_per_round(ruling, again):
    table = scene(1, CLUB, tokens=3, rulings={"tokens_per_round": ruling})
    spend(hit(table), "strength", 5).bonus("second_attack", dice=[5])
    assert offered(table) == again
    assert offered(hit(table.next_round("Hero"))) == {"strength"}


@pytest.mark.parametrize(
    ("hp", "face", "expected"), [(200, 7, "spirit"), (4, 7, None), (200, 2, None)]
)
def test_the_tactician_spends_on_a_big_hit_and_not_on_the_dying(hp, face, expected):
    party = [hero(weapons=[BRAND | {"die": 12}], tokens={"strength": 0, "spirit": 1})]
    table = hit(Table(party, [npc("Foe 1", hp=hp), npc(at=(20, 12))]).until("Hero"), face)
    choice = make_agent("tactician").choose(table.battle)
    assert (table.decision.options[choice].detail or None) == expected
