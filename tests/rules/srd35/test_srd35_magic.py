"""Components, Concentration, touch spells, spell resistance, items and special abilities."""

import pytest

from estoc.agents.tactician.agent import Tactician
from support.d20_table import SWORD, hero, monster
from support.srd35_table import OPPORTUNITY, ZAP, caster, scene

FAR = [monster(at=(9, 5))]
WARD = {"name": "Ward", "level": 1, "effects": {"modifiers": {"ac": 4}}}
FROST = [1] * 5  # the dice of a level 5 shocking grasp, or fireball


def zap(*tags, **more):
    return ZAP | {"tags": list(tags)} | more


@pytest.mark.parametrize(
    ("rule", "tag", "lack"),
    [
        ("verbal_component", "verbal", {"conditions": ["silenced"]}),
        ("somatic_component", "somatic", {"traits": ["hands_full"]}),
        ("material_component", "material", {"traits": ["no_pouch"]}),
        ("focus", "focus", {"traits": ["no_pouch"]}),
        ("divine_focus", "divine_focus", {"traits": ["no_holy_symbol"]}),
    ],
)
def test_a_component_is_needed(rule, tag, lack):
    assert not scene([caster(zap(tag), **lack)], FAR).offers("power")
    assert scene([caster(ZAP, **lack)], FAR).offers("power")
    assert scene([caster(zap(tag))], FAR).act("power").fired(rule)


def test_silenced_cannot_speak_a_command_word_but_keeps_spell_like_abilities():
    powers = [zap("wand", name="Wand", uses=1), zap("spell_like", "verbal", uses=1)]
    table = scene([hero(powers=powers, conditions=["silenced"])], FAR)
    assert {option.item for option in table.offers("power")} == {"Zap"}


def test_somatic_component_is_lost_to_a_shield_and_a_torch():
    own = caster(zap("somatic"), attacks=[SWORD | {"tags": ["torch"]}], traits={"shield": 1})
    assert not scene([own], FAR).act("light_torch").next_round("Hero").offers("power")


def test_material_component_is_lost_with_a_sundered_pouch():
    table = scene([caster(zap("material"))]).until("Foe").act("sunder_object", 10, 1)
    assert not table.until("Hero").offers("power")


@pytest.mark.parametrize(("face", "hp"), [(20, 200), (21, 195)])
def test_deaf_caster_spoils_one_spell_in_five(face, hp):
    table = scene([caster(zap("verbal"), conditions=["deafened"])], FAR).act("power", face)
    assert (table["Foe"].hp, table.field("Hero", "spent:slots_2")) == (hp, 1)


def test_deafened_does_not_spoil_a_silent_spell():
    assert scene([caster(ZAP, conditions=["deafened"])], FAR).act("power")["Foe"].hp == 195


def test_experience_cost_is_paid_even_on_failure_and_never_takes_a_level():
    table = scene([caster(zap({"xp": 300}), traits={"spare_xp": 599})])
    table.act("power", 1, detail="level 2 slot, defensively")
    assert (table["Foe"].hp, table.field("Hero", "xp_spent")) == (200, 300)
    assert not table.next_round("Hero").offers("power")


@pytest.mark.parametrize("tags", [(), ("scroll",), ("spell_like",)])
@pytest.mark.parametrize(("face", "hp"), [(14, 195), (13, 200)])
def test_concentration_check_is_10_plus_damage_plus_level(tags, face, hp):
    table = scene([caster(zap(*tags, uses=1))]).do("power").act(OPPORTUNITY, 15, 4, face)
    assert table["Foe"].hp == hp
    assert not table.next_round("Hero").offers("power")


def test_drink_potion_needs_no_concentration():
    table = scene([hero(powers=["potion_of_healing"], current_hp=20)]).do("power")
    assert table.act(OPPORTUNITY, 15, 4, 8)["Hero"].hp == 20 - 7 + 9


@pytest.mark.parametrize("tags", [(), ("scroll",), ("spell_like",)])
@pytest.mark.parametrize(("face", "hp"), [(12, 195), (11, 200)])
def test_casting_defensively_is_15_plus_level_and_does_not_provoke(tags, face, hp):
    table = scene([caster(zap(*tags, uses=1))])
    assert table.do("power", detail="defensively", dice=[face]).declined() == set()
    assert table["Foe"].hp == hp


def test_spell_lost_still_spends_its_slot():
    table = scene([caster(ZAP)]).act("power", 1, detail="level 2 slot, defensively")
    assert table.fired("spell_lost")
    assert table.field("Hero", "spent:slots_2") == 1


def test_quickened_spell_does_not_provoke_and_comes_once_a_round():
    table = scene([caster(zap(use="swift"))])
    assert table.do("power").declined() == set()
    assert (table["Foe"].hp, table.offers("power")) == (195, [])
    assert table.payers("attack") == {"standard_action"}


def test_long_casting_takes_effect_just_before_the_next_turn():
    table = scene([caster(zap(use="full_round"))]).act("power").until("Foe")
    assert table.do("move", cell=(9, 5)).declined() == set()
    assert table["Foe"].hp == 200
    assert table.until("Hero")["Foe"].hp == 195
    assert table.offers("run")


def test_long_casting_is_lost_to_a_wound():
    table = scene([caster(zap(use="full_round"))]).act("power").until("Foe")
    table.strike(15, 4, 13)
    assert table.until("Hero")["Foe"].hp == 200


def test_finish_full_round_casts_at_once():
    table = scene([caster(zap(use="full_round"))], FAR).act("move", cell=(5, 6))
    table.act("start_full_round").next_round("Hero").act("finish_full_round")
    assert table["Foe"].hp == 195


def warded():
    return scene([caster(WARD | {"concentration": True})]).act("power")


def test_maintain_spell_each_turn_or_it_ends():
    table = warded().next_round("Hero").act("maintain_spell")
    assert table.until("Foe").armour() == 14
    assert table.until("Hero").until("Foe").armour() == 10


@pytest.mark.parametrize(("face", "kept"), [(13, True), (12, False)])
def test_maintain_spell_against_a_wound(face, kept):
    table = warded().until("Foe")
    table.strike(15, 4, face)
    assert ("boon" in table["Hero"].effects) == kept


def test_cease_concentration_is_free():
    table = warded().next_round("Hero").act("cease_concentration")
    assert (table["Hero"].effects, table.field("Hero", "actions")) == ((), 1)


def test_dismiss_spell_ends_a_dismissible_one():
    table = scene([caster(WARD | {"tags": ["dismissible"]})]).act("power").next_round("Hero")
    assert table.act("dismiss_spell")["Hero"].effects == ()
    assert not scene([caster(WARD)]).act("power").next_round("Hero").offers("dismiss_spell")


def test_hold_charge_then_move_then_touch_in_one_turn():
    table = scene([caster("shocking_grasp")], [monster(at=(9, 5), ac=20)])
    table.act("hold_charge").act("move", cell=(8, 5))
    assert table.do("touch", dice=[10, *FROST]).declined() == set()
    assert (table["Foe"].hp, table["Hero"].effects) == (195, ())


def test_held_charge_survives_a_miss_and_can_score_a_critical():
    table = scene([caster("shocking_grasp")]).act("power", 9)
    assert not table.offers("touch")
    assert table.next_round("Hero").payers("touch") == {"standard_action"}
    assert table.strike(20, 10, *FROST, *FROST, verb="touch") == 10
    assert table.field("Hero", "spent:slots_1") == 1


def test_held_charge_dissipates_with_another_spell():
    table = scene([caster("shocking_grasp", ZAP)]).act("hold_charge").next_round("Hero")
    assert not table.act("power", item="Zap").next_round("Hero").offers("touch")


def test_held_charge_arms_an_empty_hand():
    table = scene([caster("shocking_grasp", attacks=[])]).act("hold_charge").until("Foe")
    assert table.do("move", cell=(9, 5)).declined() == {("Hero", "opportunity_touch")}


@pytest.mark.parametrize(("d20", "hp", "held"), [(10, 200 - 5 * 2, False), (9, 200, True)])
def test_opportunity_touch_ignores_armour_and_keeps_the_charge_on_a_miss(d20, hp, held):
    table = scene([caster("shocking_grasp")], [monster(ac=25)]).act("hold_charge").until("Foe")
    table.do("move", cell=(9, 5)).act("opportunity_touch", d20, *[2] * 5 * (not held))
    assert (table["Foe"].hp, bool(table["Hero"].effects)) == (hp, held)
    assert not table.field("Foe", "nonlethal_damage")


def test_opportunity_touch_is_what_the_tactician_prefers_to_a_sword():
    table = scene([caster("shocking_grasp")], [monster(ac=25)]).act("hold_charge").until("Foe")
    options = table.do("move", cell=(9, 5)).decision.options
    assert options[Tactician().pick(table.battle, table.decision)].verb == "opportunity_touch"


def test_discharge_by_a_punch_which_provokes_as_usual():
    table = scene([caster("shocking_grasp")]).act("hold_charge").next_round("Hero")
    offered = table.do("attack", item="Unarmed strike").declined(dice=[10, 3, *FROST])
    assert offered == {("Foe", OPPORTUNITY)}
    assert (table["Foe"].hp, table.field("Foe", "nonlethal_damage")) == (195, 3)
    assert table["Hero"].effects == ()


def test_touch_on_a_friend_needs_no_roll():
    table = scene([caster("cure_light_wounds"), hero("Friend", (4, 5), current_hp=10)], FAR)
    assert table.act("power", 3)["Friend"].hp == 18


def test_touch_friends_reaches_six():
    around = [(4, 4), (4, 5), (4, 6), (5, 4), (5, 6), (6, 4), (6, 6)]
    friends = [hero(f"Friend {at}", cell, fixed_initiative=1) for at, cell in enumerate(around)]
    table = scene([caster("water_walk", level=9), *friends]).act("hold_charge").next_round("Hero")
    table.do("touch_friends", target="Friend 0")
    assert table.declined() == {("Foe", OPPORTUNITY)}
    for at in range(1, 6):
        table.do("touch_friends", target=f"Friend {at}")
    assert [bool(table[f"Friend {at}"].effects) for at in range(7)] == [True] * 6 + [False]


@pytest.mark.parametrize(("conditions", "farthest"), [([], 1), (["water_walking"], 6)])
def test_water_walking_keeps_its_speed(conditions, farthest):
    own = hero(at=(0, 0), conditions=conditions)
    table = scene([own], [monster(at=(9, 0))], map=".wwwwwww..")
    assert table.act("move", cell=(farthest, 0))["Hero"].at == (farthest, 0)
    assert table.field("Hero", "moved") == (6 if conditions else 4)


def test_calmed_cannot_attack():
    table = scene([caster(ZAP, "fireball", conditions=["calmed"])])
    assert not table.offers("attack")
    assert not table.offers("power")


def resistant():
    return [monster(at=(9, 5), traits={"spell_resistance": 15})]


@pytest.mark.parametrize(("face", "hp"), [(10, 195), (9, 200)])
def test_spell_resistance_is_a_caster_level_check(face, hp):
    assert scene([caster(ZAP)], resistant()).act("power", face)["Foe"].hp == hp


def test_spell_resistance_comes_after_a_ray_hits():
    table = scene([caster("scorching_ray")], resistant()).act("power", 15, 9)
    assert (table.last("attack").success, table["Foe"].hp) == (True, 200)


def test_activate_magic_item_uses_the_item_s_caster_level():
    table = scene([caster(powers=["wand_of_magic_missile"])], resistant()).act("power", 13)
    assert table["Foe"].hp == 200


def test_supernatural_ability_ignores_spell_resistance():
    assert scene([caster(zap("supernatural"))], resistant()).act("power")["Foe"].hp == 195


def test_resistance_lowered_lets_a_friend_s_spell_through_for_a_round():
    healer = caster("cure_light_wounds", name="Healer", at=(4, 5), fixed_initiative=15)
    table = scene([hero(traits={"spell_resistance": 30}, current_hp=10), healer], FAR)
    table.act("lower_spell_resistance").until("Healer").act("power", 3)
    assert table.next_round("Healer").act("power", 20)["Hero"].hp == 18


@pytest.mark.parametrize(("traits", "hp"), [([], 198), (["evasion"], 200)])
def test_evasion(traits, hp):
    blast = zap(save="reflex", half=True)
    assert scene([caster(blast)], [monster(traits=traits)]).act("power", 12)["Foe"].hp == hp


def test_concentration_check_against_a_readied_spell():
    foe = caster(ZAP, name="Foe", at=(9, 5), fixed_initiative=10)
    table = scene([caster(ZAP)], [foe])
    table.act("ready", item="Zap", detail="when an enemy attacks or casts")
    table.until("Foe").do("power").act("readied_power", 11)
    assert (table.last("check").against, table["Hero"].hp) == (17, 50)


@pytest.mark.parametrize(("save", "dealt"), [(10, 16), (11, 8)])
def test_touch_spell_with_a_save_for_half_can_be_a_critical(save, dealt):
    table = scene([caster("inflict_light_wounds")])
    assert table.strike(20, save, 15, 3, 3, verb="power") == dealt


def test_start_full_round_on_a_spell_provokes_and_can_be_spoiled():
    table = scene([caster(zap(use="full_round"), at=(3, 5))]).act("move", cell=(5, 5))
    assert table.do("start_full_round").do("power").declined() == {("Foe", OPPORTUNITY)}
    table.until("Foe").strike(15, 4, 13)
    assert not table.until("Hero").offers("finish_full_round")
    assert table.field("Hero", "spent:slots_2") == 1


def test_long_casting_is_lost_to_silence():
    hush = SWORD | {"damage": [], "on_hit": {"inflict": "silenced"}}
    table = scene([caster(zap("verbal", use="full_round"))], [monster(attacks=[hush])])
    table.act("power").until("Foe").strike(15)
    assert table.until("Hero")["Foe"].hp == 200


def test_discharge_by_a_grab():
    table = scene([caster("shocking_grasp")]).act("hold_charge").next_round("Hero")
    assert table.act("grapple", 15, *FROST, 5, 15)["Foe"].hp == 195


@pytest.mark.parametrize("verb", ["sunder_weapon", "bull_rush"])
def test_invisible_until_any_attack(verb):
    own = hero(conditions=[{"inflict": "invisible", "ends": "attacking"}])
    assert scene([own]).act(verb, 5, 15)["Hero"].effects == ()


def test_a_readied_spell_disrupts_with_all_of_its_darts():
    darts = {
        "name": "Darts",
        "level": 1,
        "range": "60 ft",
        "count": 3,
        "distinct": False,
        "effects": {"damage": "4 force"},
    }
    foe = caster(ZAP, name="Foe", at=(9, 5), fixed_initiative=10)
    table = scene([caster(darts)], [foe])
    table.do("ready", item="Darts", detail="when an enemy attacks or casts").until("Foe")
    table.do("power", item="Zap").do("readied_power", dice=[18]).settle()
    assert table.last("check").against == 10 + 3 * 4 + 2
    assert (table["Foe"].hp, table["Hero"].hp) == (38, 50)
