"""Attack rolls, armour class, critical hits and damage."""

import pytest

from support.d20_table import SWORD, hero, monster
from support.srd35_table import BOW, OPPORTUNITY, Srd35Table, scene

NIMBLE = {"ac": 17, "stats": {"dex": 16}}  # +3 Dexterity, +4 armour
PHYSICAL = ["bludgeoning", "piercing", "slashing"]
FIST = "Unarmed strike"


def wielding(foe=None, traits=(), **weapon):
    return scene([hero(attacks=[SWORD | weapon], traits=list(traits))], [monster(**foe or {})])


@pytest.mark.parametrize(
    ("ac", "dice", "dealt"), [(15, [10, 4], 7), (15, [9], 0), (2, [1], 0), (40, [20, 19, 4], 7)]
)
def test_melee_attack_hits_on_the_armour_class_or_a_20_and_never_on_a_1(ac, dice, dealt):
    assert wielding({"ac": ac}).strike(*dice) == dealt


def test_a_hit_deals_at_least_1():
    assert wielding(damage="1d4-3 slashing").strike(15, 1) == 1


@pytest.mark.parametrize(("dice", "dealt"), [([20, 10, 4, 6], 16), ([20, 9, 4], 7)])
def test_confirmation_must_hit_too(dice, dealt):
    assert wielding({"ac": 15}).strike(*dice) == dealt


@pytest.mark.parametrize(
    ("ac", "dice", "dealt"), [(15, [18, 15, 1, 1], 8), (15, [17, 1], 4), (25, [19], 0)]
)
def test_threat_range_is_no_automatic_hit(ac, dice, dealt):
    assert wielding({"ac": ac}, critical="18-20").strike(*dice) == dealt


def test_a_multiplier_repeats_dice_and_bonus_but_not_extra_dice():
    table = wielding(critical="x3", damage="1d8+3 slashing + 1d6 fire")
    assert table.strike(20, 15, 1, 2, 3, 5) == 1 + 2 + 3 + 3 * 3 + 5


@pytest.mark.parametrize(
    "source", [{"traits": [{"confirm_bonus": 4}]}, {"tags": {"confirm_bonus": 4}}]
)
def test_confirm_bonus_a_bonus_to_confirm_a_critical_applies(source):
    table = wielding({"ac": 15}, **source)
    assert table.strike(20, 6, 4, 4) == 14  # 6 + 5 misses 15 without it
    assert table.last("attack").amount == 25
    assert table.next_round("Hero").strike(20, 5, 4) == 7


def test_undead_ignore_criticals_and_non_lethal_damage():
    table = wielding({"type": "undead"})
    assert table.strike(20, 4) == 7
    assert table.next_round("Hero").strike(15, 3, item=FIST) == 0


@pytest.mark.parametrize(("x", "can"), [(6, False), (7, True), (8, False)])
def test_reach_weapon_strikes_at_10_feet_only(x, can):
    pike = SWORD | {"reach": "10 ft", "least_reach": "10 ft", "natural": True}
    assert bool(scene([hero(attacks=[pike])], [monster(at=(x, 5))]).offers("attack")) == can


@pytest.mark.parametrize(("size", "sides"), [("small", 2), ("medium", 3), ("large", 4)])
def test_unarmed_attack_is_non_lethal_and_goes_by_size(size, sides):
    table = scene([hero(size=size, stats={"str": 14})], [monster(at=(4, 5))])
    table.strike(15, sides, item=FIST)
    assert table.last("roll").sides == sides
    assert (table["Foe"].hp, table.field("Foe", "nonlethal_damage")) == (200, sides + 2)


def test_unarmed_attack_is_no_opportunity_attack():
    assert wielding({"attacks": [BOW]}).do("move", cell=(2, 5)).declined() == set()


def test_lethal_blow_with_a_fist_is_at_minus_4():
    table = scene()
    table.strike(14, 3, item=FIST, detail="lethal")
    assert (table.last("attack").amount, table["Foe"].hp) == (10, 197)


def test_pulled_blow_is_at_minus_4():
    table = scene()
    table.strike(9, 3, item="Sword", detail="non-lethal")
    assert (table.last("attack").amount, table.field("Foe", "nonlethal_damage")) == (10, 6)


def test_improved_unarmed_strike_counts_as_armed():
    table = scene([hero(attacks=[], traits=["improved_unarmed_strike"])])
    assert table.do("attack", detail="lethal", dice=[10, 3]).declined() == set()
    assert table["Foe"].hp == 197
    assert table.until("Foe").do("move", cell=(9, 5)).declined() == {("Hero", OPPORTUNITY)}


@pytest.mark.parametrize(("cells", "penalty"), [(4, 0), (5, -2), (8, -2), (9, -4), (18, -8)])
def test_range_increment_costs_2_each(cells, penalty):
    table = scene([hero(attacks=[BOW])], [monster(at=(5 + cells, 5))])
    table.strike(1)
    assert table.last("attack").amount == 6 + penalty


@pytest.mark.parametrize(("tags", "farthest"), [([], 10), (["thrown"], 5)])
def test_range_increment_limit(tags, farthest):
    own = hero(attacks=[BOW | {"range": "5 ft", "tags": tags}])
    assert scene([own], [monster(at=(5 + farthest, 5))]).offers("attack")
    assert not scene([own], [monster(at=(6 + farthest, 5))]).offers("attack")


def shot(friend, traits=(), **foe):
    party = [hero(attacks=[BOW], traits=list(traits)), friend]
    table = scene(party, [monster(at=(8, 5), **foe)])
    table.strike(1, item="Bow")
    return table.last("attack").amount - 6


@pytest.mark.parametrize(
    ("friend", "foe", "penalty"),
    [
        (hero("Friend", (9, 5)), {}, -4),
        (hero("Friend", (10, 5), attacks=[SWORD | {"reach": "10 ft"}]), {}, 0),
        (hero("Friend", (9, 5)), {"conditions": ["paralysed"]}, 0),
        (hero("Friend", (10, 5)), {"size": "large"}, 0),
    ],
)
def test_shooting_into_melee(friend, foe, penalty):
    assert shot(friend, **foe) == penalty


def test_shooting_into_melee_at_a_large_target_with_no_part_clear():
    party = [hero(attacks=[BOW]), hero("Left", (8, 7)), hero("Right", (9, 4))]
    table = scene(party, [monster(at=(8, 5), size="large")])
    table.strike(1, item="Bow")
    assert table.parts()["shooting_into_melee"] == -4


def test_unarmed_attack_written_in_a_file_is_non_lethal_too():
    table = wielding(unarmed=True)
    assert (table.strike(15, 4), table["Foe"].hp) == (7, 200)


def test_precise_shot():
    assert shot(hero("Friend", (9, 5)), ["precise_shot"]) == 0


@pytest.mark.parametrize(
    ("friend", "foe", "bonus"),
    [
        (hero("Friend", (7, 5)), {}, 2),
        (hero("Friend", (7, 6)), {}, 0),
        (hero("Friend", (7, 5), attacks=[BOW]), {}, 0),
        (hero("Friend", (7, 7)), {"at": (6, 6)}, 2),
        (hero("Friend", (8, 6)), {"size": "large"}, 2),
        (hero("Friend", (7, 7)), {"size": "large"}, 0),
    ],
)
def test_flanking_needs_a_threat_from_the_opposite_side(friend, foe, bonus):
    table = scene([hero(), friend], [monster(**foe)])
    table.strike(1)
    assert table.last("attack").amount == 6 + bonus


def test_sneak_attack_dice_are_not_multiplied():
    party = [hero(traits={"sneak_attack": 2}), hero("Friend", (7, 5))]
    assert scene(party).strike(20, 15, 1, 1, 5, 6) == 8 + 11
    assert scene(party[:1]).strike(15, 1) == 4


def test_fighting_defensively_lasts_the_round():
    table = scene()
    table.strike(1, detail="defensively")
    assert table.last("attack").amount == 2
    assert table.until("Foe").armour() == 12
    table.do("move", cell=(9, 5)).act(OPPORTUNITY, 1)
    assert table.last("attack").amount == 2
    assert "fighting_defensively" not in table.until("Hero")["Hero"].effects


def test_defending_totally_gives_4_and_no_opportunities():
    table = scene().act("total_defence")
    assert not table.offers("attack")
    assert table.until("Foe").armour() == 14
    assert table.do("move", cell=(9, 5)).declined() == set()


def test_flat_footed_until_its_first_turn():
    table = Srd35Table([hero()], [monster(**NIMBLE)])
    assert table.armour() == 14
    assert table.do("move", cell=(5, 6)).declined() == set()
    assert table.next_round("Hero").armour() == 17


def test_uncanny_dodge():
    assert Srd35Table([hero()], [monster(traits=["uncanny_dodge"], **NIMBLE)]).armour() == 17


def test_dexterity_denied_takes_dodge_bonuses_too():
    table = scene([hero(conditions=["invisible"])], [monster(**NIMBLE)])
    assert table.until("Foe").act("total_defence").until("Hero").armour() == 14


def test_touch_attack_ignores_armour_even_from_a_spell():
    wards = [{"ac": 4, "stacking": "armour"}, {"ac": 1, "stacking": "deflection"}]
    assert wielding(NIMBLE | {"modifiers": wards}, tags=["touch"]).armour() == 14


@pytest.mark.parametrize(
    ("condition", "melee", "ranged"),
    [
        ("prone", 13, 21),
        ("blinded", 12, 12),
        ("stunned", 12, 12),
        ("cowering", 12, 12),
        ("paralysed", 5, 9),
        ("asleep", 1, 13),
    ],
)
def test_helpless_and_other_defenders(condition, melee, ranged):
    table = scene([hero(attacks=[SWORD, BOW])], [monster(conditions=[condition], **NIMBLE)])
    assert table.armour(item="Sword") == melee
    table.next_round("Hero").do("draw_weapon", payer="move_action", item="Bow")
    assert table.armour(item="Bow") == ranged


@pytest.mark.parametrize(
    ("condition", "change"), [("shaken", -2), ("sickened", -2), ("prone", -4), ("invisible", 2)]
)
def test_an_attacker_s_condition(condition, change):
    table = scene([hero(conditions=[condition])])
    table.strike(1)
    assert table.last("attack").amount == 6 + change


def test_cover_gives_4_even_from_a_creature():
    table = scene([hero(attacks=[BOW])], [monster(at=(9, 5)), monster("Screen", (7, 5))])
    assert table.armour(target="Foe") == 14


def test_higher_ground():
    table = scene([hero(at=(0, 0))], [monster(at=(1, 0))], map="1..")
    table.strike(1)
    assert table.last("attack").amount == 7


@pytest.mark.parametrize(("dice", "dealt"), [([15, 20], 0), ([15, 21, 4], 7)])
def test_concealment_is_a_miss_chance_of_20(dice, dealt):
    assert scene([hero(at=(0, 0))], [monster(at=(1, 0))], map=".*.").strike(*dice) == dealt


@pytest.mark.parametrize(("dice", "dealt"), [([15, 50], 0), ([15, 51, 4], 7)])
def test_concealment_is_total_for_the_blind(dice, dealt):
    assert scene([hero(conditions=["blinded"])]).strike(*dice) == dealt


@pytest.mark.parametrize(
    "kind",
    [
        "bludgeoning",
        "piercing",
        "slashing",
        "acid",
        "cold",
        "electricity",
        "fire",
        "sonic",
        "force",
        "negative",
    ],
)
def test_a_vulnerability_adds_half(kind):
    assert wielding({"vulnerabilities": [kind]}, damage=f"7 {kind}").strike(15) == 10


@pytest.mark.parametrize(("save", "bonus"), [("fortitude", 1), ("reflex", 2), ("will", 3)])
def test_a_save_uses_its_ability_and_a_20_always_succeeds(save, bonus):
    foe = {"stats": {"con": 12, "dex": 14, "wis": 16}}
    table = wielding(foe, on_hit={"save": save, "dc": 40, "failure": {"damage": 9}})
    assert table.strike(15, 4, 20) == 7
    assert table.last("check", save).amount == 20 + bonus


@pytest.mark.parametrize(("save", "status"), [(19, "dead"), (20, "standing")])
def test_coup_de_grace_is_a_critical_and_a_save_or_death(save, status):
    table = wielding({"conditions": ["paralysed"]})
    assert table.payers("coup_de_grace") == {"full_round_action"}
    assert table.strike(2, 2, save, verb="coup_de_grace") == 10
    assert table["Foe"].status == status


def test_sickened_deals_2_less():
    assert scene([hero(conditions=["sickened"])]).strike(15, 4) == 5
