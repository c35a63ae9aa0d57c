"""The order of a round, routines, reactions, readied actions and plug-ins."""

import pytest

from estoc.rules import InputError
from estoc.rules.kernel.decisions.options import Preview, verb_of
from support.d20_table import SWORD, D20Table, hero, monster

BITE = {"name": "Bite", "to_hit": 5, "damage": "2 piercing", "natural": True}
CLAW = {"name": "Claw", "to_hit": 5, "damage": "1 slashing", "natural": True}
ZAP = {"range": "60 ft", "effects": {"damage": "3 fire"}}


def test_initiative_orders_turns_with_the_lair_after_those_at_twenty():
    boss = monster(fixed_initiative=19, powers=[ZAP | {"name": "Quake", "use": "lair_action"}])
    quick = monster("Quick", (9, 9), fixed_initiative=20, stats={"dex": 12})
    table = D20Table([hero()], [boss, quick])
    order = []
    while table.battle.round == 1:
        order.append((table.decision.actor, table.decision.trigger))
        table.skip()
    assert order == [("Quick", "turn"), ("Hero", "turn"), ("Foe", "lair"), ("Foe", "turn")]


def test_legendary_actions_follow_the_turns_of_others_until_the_pool_is_dry():
    zap = ZAP | {"name": "Zap", "use": "legendary_action", "points": 2}
    party = [hero(), hero("Second", (5, 7), fixed_initiative=15)]
    table = D20Table(party, [monster(legendary_actions=3, powers=[zap])]).skip()
    table.do("legendary_action", target="Hero").skip()
    assert (table.decision.actor, table.decision.kind) == ("Foe", "turn")
    assert table.skip().decision.actor == "Hero"
    assert table.skip().offers("legendary_action")


def test_a_routine_gives_each_of_its_attacks_once_in_any_order():
    beast = hero(attacks=[BITE, CLAW], multiattack=["bite", "2 x claw"])
    table = D20Table([beast], [monster()])
    assert table.strike(15, item="Claw", payer="action") == 1
    assert table.strike(15, item="Bite") == 2
    assert table.strike(15) == 1
    assert not table.offers("attack")


def test_a_weapon_outside_the_routine_attacks_once():
    table = D20Table([hero(attacks=[BITE, CLAW], multiattack=["2 x claw"])], [monster()])
    table.strike(15, item="Bite")
    assert not table.offers("attack")


def test_the_preview_of_a_routine_counts_all_its_attacks():
    table = D20Table([hero(attacks=[BITE], multiattack=3)], [monster(ac=16)])
    battle, decision, preview = table.battle, table.decision, Preview()
    code = decision.codes[decision.options.index(table.offers("attack")[0])]
    verb = battle.rules.catalog.verbs[verb_of(code)]
    verb.preview(battle, decision.creature, decision.question, code, preview)
    assert (preview.chance, preview.damage) == pytest.approx((0.5, 3 * 0.5 * 2))


@pytest.mark.parametrize(("face", "damage"), [(9, 0), (10, 7)])
def test_armour_raised_after_a_hit_is_compared_again(face, damage):
    ward = {"name": "Ward", "when": "hit", "effects": {"modifiers": {"ac": 5}, "rounds": 1}}
    table = D20Table([hero()], [monster(powers=[ward])]).do("attack", dice=[face])
    table.do("triggered_power", dice=[4] if damage else []).settle()
    assert table["Foe"].damage_taken == damage


def test_a_reaction_to_a_hit_can_halve_it_or_add_to_it():
    smite = {"name": "Smite", "when": "hitting", "effects": {"damage": "2d8 radiant"}}
    roll = {"name": "Roll", "when": "hit", "effects": {"reduce": "half"}}
    table = D20Table([hero(powers=[smite])], [monster(powers=[roll])]).do("attack", dice=[15])
    table.do("triggered_power").do("triggered_power", dice=[4, 2, 3]).settle()
    assert table["Foe"].damage_taken == (4 + 3 + 2 + 3) // 2


@pytest.mark.parametrize(("counters", "damage"), [(0, 3), (1, 0), (2, 3)])
def test_a_negated_negation_lets_the_spell_through(counters, damage):
    deny = {"name": "Deny", "when": "enemy_casts", "range": "60 ft", "target": "enemy"}
    spells = [deny | {"level": 0, "effects": "negate"}, ZAP | {"name": "Zap", "level": 0}]
    table = D20Table([hero(spells=spells)], [monster(spells=spells)]).do("power")
    for _ in range(counters):
        table.do("triggered_power")
    assert table.settle()["Foe"].damage_taken == damage


def test_an_opportunity_attack_that_knocks_down_stops_the_walk():
    tripper = monster(attacks=[CLAW | {"on_hit": {"inflict": "prone"}}])
    table = D20Table([hero()], [tripper]).do("move", cell=(1, 5))
    table.do("opportunity_attack", item="Claw", dice=[15])
    assert (table["Hero"].at, table["Hero"].effects) == ((5, 5), ("prone",))


def test_a_readied_attack_waits_for_an_enemy_to_come_within_reach():
    table = D20Table([hero()], [monster(at=(10, 5))])
    table.do("ready", item="an attack", detail="when an enemy moves").until("Foe")
    table.do("move", cell=(6, 5))
    assert table.strike(15, 4, verb="readied_attack", item=SWORD["name"]) == 7
    assert table["Hero"].effects == ()


def test_a_readied_spell_spends_its_slot_once():
    spells = [ZAP | {"name": "Zap", "level": 1}]
    caster = hero(spells=spells, spellcasting={"ability": "int", "slots": [1]})
    table = D20Table([caster], [monster()])
    table.do("ready", item="Zap", detail="when an enemy attacks or casts").until("Foe")
    table.do("attack", item="Sword", dice=[1]).do("readied_power")
    assert (table["Foe"].damage_taken, table.field("Hero", "spent:slots_1")) == (3, 1)


def reckless(rules):
    rules.add_attack_rule("reckless", optional=True, to_hit=-5, damage=lambda attack: 10)


@pytest.mark.parametrize(("face", "damage"), [(9, 0), (10, 17)])
def test_a_plug_in_adds_an_optional_attack_rule(face, damage):
    table = D20Table([hero()], [monster()], plugins=[reckless])
    dice = [face, 4] if damage else [face]
    assert table.strike(*dice, item="Sword", detail="reckless") == damage


def test_a_plug_in_acts_on_turns_and_keeps_its_own_count():
    def bleed(creature):
        creature.set_counter("cuts", creature.counter("cuts") + 1)
        if not creature.save("constitution_save", 10):
            creature.hurt(creature.counter("cuts") * creature.ruling("depth"), "slashing")
            creature.inflict("poisoned", 1)

    def register(rules):
        rules.add_counter("cuts")
        rules.add_ruling("depth", default=2, values=[1, 2], summary="Damage for each cut.")
        rules.add_turn_rule("bleeding", begins=bleed)

    table = D20Table([hero()], [monster()], plugins=[register], dice=[9])
    assert table["Hero"].effects == ("poisoned",)
    table.next_round("Hero", dice=[10, 9])
    assert (table["Hero"].damage_taken, table["Foe"].damage_taken) == (2 + 4, 0)


def test_a_fifth_optional_rule_is_refused():
    def register(rules):
        for number in range(5):
            rules.add_attack_rule(f"style_{number}", optional=True)

    with pytest.raises(InputError, match="at most 4 optional"):
        D20Table([hero()], [monster()], plugins=[register])


def test_a_routed_creature_may_only_near_an_exit_and_leave_by_it():
    coward = monster(at=(21, 5), current_hp=10, flees_at=10)
    table = D20Table([hero()], [coward], terrain=[{"cells": [[23, 5]], "exit": True}]).until("Foe")
    assert all(option.cell[0] > 21 for option in table.stage("move"))
    assert table.do("move", cell=(23, 5)).do("flight")["Foe"].status == "fled"


def test_an_attack_is_lost_on_a_target_that_teleports_out_of_reach():
    slip = {"name": "Slip", "when": "attacked", "effects": {"teleport": "15 ft"}}
    table = D20Table([hero()], [monster(powers=[slip])]).do("attack").do("triggered_power")
    assert table.do("arrival", cell=(9, 5)).last("cancel").target == "Foe"
    assert not table.offers("attack")


def test_a_held_spell_is_cast_when_it_is_readied_and_with_any_slot():
    deny = {"name": "Deny", "when": "enemy_casts", "range": "60 ft", "target": "enemy"}
    zap = {"name": "Zap", "level": 1, "range": "60 ft"}
    zap["effects"] = {"damage": "3 fire", "per_level": "1d4"}
    veil = {"inflict": "poisoned", "ends": "casting"}
    caster = hero(spells=[zap], spellcasting={"ability": "int", "slots": [1, 1]}, conditions=[veil])
    table = D20Table([caster], [monster(powers=[deny | {"effects": "negate"}])])
    table.do("ready", item="Zap", detail="level 2 slot, when an enemy moves")
    assert table.declined() == {("Foe", "triggered_power")}
    assert "poisoned" not in table["Hero"].effects
    table.until("Foe").do("move", cell=(6, 6)).do("readied_power", dice=[2])
    assert table["Foe"].damage_taken == 3 + 2


def test_one_still_standing_at_zero_hit_points_neither_surrenders_nor_runs():
    exit = [{"cells": [[23, 5]], "exit": True}]
    table = D20Table([hero()], [monster(hp=7)], ruleset="srd35", terrain=exit)
    table.strike(15, 4, item="Sword")
    assert table.until("Foe")["Foe"].hp == 0
    assert table.offers("attack")
    assert table.offers("pass")


def test_a_plug_in_may_take_the_name_of_a_rule_of_the_book():
    def rage(rules):
        rules.add_trait("rage")
        rules.add_condition("reckless", helpful=True)
        rules.add_attack_rule("fury", only_for="rage", damage=10)

    table = D20Table([hero(traits=["rage"], conditions=["reckless"])], [monster()], plugins=[rage])
    assert not table.offers("rage")
    assert table.strike(15, 4) == 4 + 3 + 10
    assert table.last("attack").advantage == ()
