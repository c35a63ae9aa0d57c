"""The primitives that abilities are written with."""

import pytest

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
from support.table import hero, npc

ZAP = {"damage": "7 arcane"}


@pytest.mark.parametrize(
    ("use", "verb", "payers"),
    [
        pytest.param("action", "ability", {"action"}, id="ability"),
        pytest.param("bonus", "quick_ability", {"bonus_action", "action"}, id="quick_ability"),
        pytest.param("free", "free_ability", {None}, id="free_ability"),
    ],
)
def test_use(use, verb, payers):
    table = scene(knowing(power(ZAP, use=use, uses=1)))
    assert table.payers(verb) == payers
    assert harm(cast(table, verb=verb)) == 7
    assert verb not in verbs(next_turn(table, "Hero"))


def test_ability_range():
    others = [npc("Near", (11, 9)), npc("Far", (12, 5))]
    table = scene(knowing(power(ZAP, range=6)), others=others)
    assert targets(table, "ability") == {"Foe", "Near"}


@pytest.mark.parametrize(("spirit", "dice"), [(16, [6, 6, 1]), (13, [6]), (10, [6]), (4, [6])])
def test_raw_value_is_a_d6_per_modifier_and_never_crits(spirit, dice):
    table = scene(knowing(power({"damage": "raw arcane"}), stats={"spirit": spirit}))
    assert harm(cast(table, *dice)) == sum(dice)


def test_raw_value_is_lowered_by_fatigue():
    assert harm(cast(scene(knowing(power({"damage": "raw arcane"}), fatigue=2)), 5)) == 3


@pytest.mark.parametrize(("times", "damage"), [(0.5, 3), (1.5, 10), (2, 14)])
def test_multiplier_rounds_down(times, damage):
    table = scene(knowing(power({"damage": f"{times} x raw arcane"}), stats={"spirit": 14}))
    assert harm(cast(table, 3, 4)) == damage


def test_ability_dice():
    assert harm(cast(scene(knowing(power({"damage": "2d8+3 arcane"}))), 8, 1)) == 12


@pytest.mark.parametrize(
    ("face", "half", "damage"), [(11, False, 7), (12, False, 0), (12, True, 3)]
)
def test_save_is_against_the_casting_score(face, half, damage):
    spell = power(ZAP, {"inflict": "exposed"}, save="acrobatics", half=half)
    table = scene(
        knowing(spell, stats={"spirit": 16}), {"stats": {"agility": 14}, "skills": ["acrobatics"]}
    )
    assert harm(cast(table, face)) == damage  # face + 4 against 16
    assert has(table, "Foe", "exposed") is (damage == 7)


def test_weapon_damage_along_a_line():
    skewer = power({"attack": "1.5 x weapon"}, area="line 5 m")
    others = [npc("Second", (8, 5)), npc("Third", (10, 5)), npc("Aside", (8, 6))]
    table = scene(knowing(skewer, stats={"strength": 14}), others=others)
    table.do("ability", cell=(9, 5), dice=[5, 1, 4])
    assert table.decision.trigger == "aftermath"  # nobody was asked to parry an area
    assert [harm(table, name) for name in ("Foe", "Second", "Third", "Aside")] == [10, 0, 9, 0]


def test_weapon_damage_multiplies_a_critical_and_comes_before_armour():
    table = scene(knowing(power({"attack": "2 x weapon"})), {"armour": 3})
    assert harm(cast(table, 8, 2)) == 2 * 10 - 3


@pytest.mark.parametrize(("face", "slowed"), [(4, True), (1, False)])
def test_weapon_damage_must_hit_for_its_rider(face, slowed):
    table = cast(scene(knowing(power({"attack": "weapon"}, {"inflict": "slowed"}))), face)
    assert has(table, "Foe", "slowed") is slowed


def test_ability_repeats_with_a_new_target():
    table = scene(knowing(power({"attack": "weapon"}, repeat=2)), others=[npc("Other", (5, 6))])
    table.do("ability", target="Foe", dice=[5]).settle()
    table.do("ability", target="Other", dice=[3]).settle()
    assert (harm(table), harm(table, "Other")) == (5, 3)


@pytest.mark.parametrize(
    ("move", "ends"), [("push", [(12, 5), (5, 12)]), ("pull", [(6, 5), (5, 6)])]
)
def test_ability_moves_everyone_around_its_user(move, ends):
    spell = power({move: 3}, area="aura", save="athletics")
    others = [npc("Other", (5, 9)), npc("Steady", (2, 2))]
    table = cast(scene(knowing(spell), {"at": (9, 5)}, others=others), 9, 9, 10)
    assert [table[name].at for name in ("Foe", "Other", "Steady")] == [*ends, (2, 2)]


def test_leap_that_knocks_prone():
    crash = power("leap", {"inflict": "prone"}, range=9, area="aura 2 m", save="athletics")
    table = scene(knowing(crash), others=[npc("Weak", (14, 5)), npc("Steady", (15, 7))])
    cast(table, 9, 10, cell=(13, 5))
    assert table["Hero"].at == (13, 5)
    assert [has(table, name, "prone") for name in ("Foe", "Weak", "Steady")] == [False, True, False]


def test_leap_then_attack():
    table = scene(knowing(power("leap", {"attack": "weapon"}, range=8)), {"at": (14, 5)})
    cast(table, 6, cell=(12, 5))
    assert (table["Hero"].at, harm(table)) == ((12, 5), 6)


def test_negation_dodges_an_attack():
    sidestep = power("negate", use="reaction", when="attacked")
    table = scene(knowing(sidestep), first="Foe").do("attack")
    table.do("reaction_ability", payer="reaction").settle()
    assert (harm(table, "Hero"), table.field("Hero", "reactions")) == (0, 0)
    assert has(table, "Hero", "feint")  # « raté d'une manière ou d'une autre » [7]


def test_negation_shields_an_ally():
    word = power("negate", use="reaction", when="ally_attacked", range=10)
    table = scene(allies=[hero("Ally", (0, 0), abilities=[word])], first="Foe").do("attack")
    table.until("Ally", "reaction").do("reaction_ability").settle()
    assert (harm(table, "Hero"), table.events("attack")) == (0, [])


def test_reaction_ability_when_damaged():
    foe = knowing(power(ZAP, use="reaction", when="damaged"))
    table = scene(foe=foe).do("attack", dice=[5]).until("Foe", "reaction", "aftermath")
    assert harm(cast(table, verb="reaction_ability"), "Hero") == 7
    assert scene(foe=foe).do("attack", dice=[1]).decision.actor == "Hero"


def test_reaction_ability_when_an_enemy_leaves():
    foe = knowing(power({"inflict": "immobilised"}, use="reaction", when="enemy_leaves"))
    table = cast(scene(foe=foe).do("move", cell=(1, 5)), verb="reaction_ability")
    assert table["Hero"].at == (4, 5)


def test_reaction_ability_marked_true_reaction_takes_no_conversion():
    spells = [
        power("negate", name="Easy", use="reaction", when="attacked"),
        power("negate", name="Hard", use="reaction", when="attacked", true_reaction=True),
    ]
    table = scene(knowing(*spells), first="Foe").do("attack")
    assert table.payers("reaction_ability", item="Easy") == {"reaction", "bonus_action", "action"}
    assert table.payers("reaction_ability", item="Hard") == {"reaction"}


def test_enchanted():
    blade = power({"enchant": "1d6 fire"}, use="bonus")
    table = scene(knowing(blade), {"vulnerabilities": ["fire"]})
    strike(cast(table, verb="quick_ability", payer="bonus_action"), 5, 3)
    assert (harm(table), has(table, "Foe", "burning")) == (5 + 2 * 3, True)
    assert harm(strike(next_turn(table, "Hero"), 1)) == 11  # nothing on a miss
    assert harm(strike(next_turn(table, "Hero"), 4)) == 15  # and it has run out


def test_quickened():
    vigil = power({"extra_reactions": 2}, concentration=True)
    foe = knowing(power({"attack": "weapon"}, repeat=4))
    table = next_turn(cast(scene(knowing(vigil), foe)), "Foe").do("ability")
    for _ in range(3):
        table.until("Hero", "reaction", "damage_roll", dice=[2]).do("parry", payer="reaction")
    table.until("Hero", "reaction", "damage_roll", dice=[2])
    assert table.payers("parry") == {"bonus_action", "action"}
    table.settle(dice=[9])
    assert table["Hero"].effects == ("feint",)  # the fourth blow broke the concentration


@pytest.mark.parametrize(("face", "hp"), [(6, 50 + 4), (5, 50)])
def test_marked_pays_out_on_a_kill(face, hp):
    quarry = power({"mark": [{"heal": "4"}, {"regain": "action"}]}, use="bonus")
    table = scene(knowing(quarry, current_hp=50), {"hp": 6}, others=[npc("Other", (20, 5))])
    strike(cast(table, verb="quick_ability", payer="bonus_action"), face)
    assert (table["Hero"].hp, table.field("Hero", "actions")) == (hp, int(hp > 50))


def test_healing_by_an_ability_stops_at_the_maximum():
    table = scene(knowing(power({"heal": "2 x raw"}), current_hp=100))
    assert cast(table, 3)["Hero"].hp == 106
    assert cast(next_turn(table, "Hero"), 3)["Hero"].hp == 110


def test_ability_cures_a_condition():
    table = scene(under("cursed", "slowed", abilities=[power({"cure": "cursed"})]))
    assert cast(table)["Hero"].effects == ("slowed",)


def test_ability_draws_cards():
    table = scene(knowing(power({"draw": 2}, cost="0 hearts")))
    assert cast(table).field("Hero", "hand").bit_count() == 2 + 1 + 2


def test_regain():
    table = strike(scene(knowing(power({"regain": "action"}, use="free", uses=1))), 5)
    assert "attack" not in verbs(table)
    assert harm(strike(cast(table, verb="free_ability"), 4)) == 9


def test_recharge():
    table = cast(scene(foe=knowing(power(ZAP, recharge=5)), first="Foe"))
    assert "ability" not in verbs(next_turn(table, "Foe", 4))
    assert "ability" in verbs(next_turn(table, "Foe", 5))
    assert "ability" in verbs(next_turn(table, "Foe"))


def test_alteration_picks_a_declared_variant():
    spell = power(ZAP, range=3, variants=[{"name": "Far", "range": 9}])
    table = scene(knowing(spell), others=[npc("Other", (14, 5))]).do("ability")
    table.do("variant", detail="Far", payer="reaction").do("ability", target="Other").settle()
    assert (harm(table, "Other"), table.field("Hero", "reactions")) == (7, 0)
