"""Monsters' special attacks and bodies, on the bundled creatures that have them."""

import pytest

from estoc.agents import make_agent
from support.d20_table import SWORD, hero, monster
from support.srd35_table import OPPORTUNITY, ZAP, Srd35Table, caster, scene

DAGGER = {"name": "Dagger", "to_hit": 9, "damage": "1d4+12 piercing", "tags": ["light"]}
MAGIC = SWORD | {"tags": ["magical"]}


def beast(base, *foes, at=(5, 5)):
    return scene([hero(base=base, at=at)], list(foes))


def advice(table):
    return table.decision.options[make_agent("tactician").choose(table.battle)].verb


def test_constrict_follows_each_won_grapple_check():
    table = beast("giant_constrictor", monster(at=(8, 5)))
    assert table.strike(10, 1, 10, 10, 2) == (1 + 10) + (2 + 10)
    assert table.next_round("Hero").strike(10, 10, 3, 4, verb="wrestle") == (3 + 10) + (4 + 10)


def test_pounce_is_a_full_attack_with_two_rakes():
    table = beast("lion", monster(at=(11, 5)))
    assert advice(table) == "charge"
    assert table.strike(2, 1, 2, 1, 2, 1, verb="charge", item="Claw") == 6 + 3 + 3
    table.strike(2, 1, item="Claw")
    table.strike(2, item="Bite")
    assert [event.amount for event in table.events("attack")] == [11, 11, 11, 11, 6]
    assert not table.offers("attack")


def test_rake_needs_a_turn_begun_in_the_grapple_and_has_no_penalty():
    table = beast("lion", monster(at=(7, 5))).act("attack", 15, 1, 10, 10, item="Bite")
    assert not table.fired("rake")
    assert table.next_round("Hero").strike(1, 20, 3, 2, 3, 2, verb="wrestle") == 4 + 4
    assert table.last("attack").amount == 3 + 7


def test_rend_follows_the_second_claw():
    table = beast("troll", monster(at=(7, 5)))
    assert table.strike(10, 1, item="Claw", payer="full_round_action") == 7
    assert table.strike(10, 1, 2, 3, item="Claw") == 7 + 14


def test_latching_on_is_forgotten_between_turns():
    table = beast("troll", monster(at=(7, 5)))
    table.strike(10, 1, item="Claw")
    assert table.next_round("Hero").strike(10, 1, item="Claw") == 7


def test_improved_grab_may_need_both_hits():
    grab = {"special": "improved_grab", "tags": ["both_hit", "any_size"]}
    table = scene([hero(attacks=[SWORD | {"on_hit": grab}], multiattack=2)])
    table.strike(15, 1, payer="full_round_action")
    assert "grappling" in table.act("attack", 15, 1, 11, 10)["Foe"].effects


def test_powerful_charge_is_only_for_a_charge():
    table = beast("minotaur", monster(at=(12, 5)))
    table.do("charge", item="Powerful charge")
    assert table.strike(5, 1, 2, 3, 4, verb="power_attack", detail="0") == 16
    assert table.last("attack").amount == 5 + 9
    table.next_round("Hero")
    assert "Powerful charge" not in {each.item for each in table.stage("attack")}


@pytest.mark.parametrize(("save", "damage"), [(19, 20), (20, 10)])
def test_trample_allows_a_save_for_half(save, damage):
    table = beast("elephant", monster(at=(9, 6), saves={"reflex": 5}))
    assert table.strike(save, 2, 3, verb="trample") == damage
    assert table["Hero"].at == (10, 5)


def test_trampling_is_struck_at_minus_four_instead_of_a_save():
    table = beast("elephant", monster(at=(9, 6))).do("trample").do(OPPORTUNITY, dice=[1, 2, 3])
    assert table.last("attack").against == 15 + 4
    assert table["Foe"].hp == 180


def test_trample_is_chosen_against_a_row():
    foes = [monster(f"Foe{x}", (x, 6), ac=25) for x in (9, 10, 11)]
    assert advice(beast("elephant", *foes)) == "trample"


def swallowed():
    foes = [monster(at=(8, 5), attacks=[DAGGER]), monster("Other", (4, 5), fixed_initiative=1)]
    table = beast("remorhaz", *foes).do("attack", target="Foe")
    table.act("power_attack", 10, 1, 1, 10, 10, detail="0")
    assert not table.offers("swallow_whole")
    assert advice(table.next_round("Hero")) == "swallow_whole"
    return table.act("swallow_whole", 10, 10, 1, 1).until("Foe", dice=[1] * 10)


def test_swallow_whole_bites_and_then_digests():
    table = swallowed()
    assert table["Foe"].hp == 200 - 14 - 14 - (14 + 8)
    assert "grappling" not in table["Hero"].effects
    assert table["Foe"].at == table["Hero"].at


def test_swallowed_cuts_its_way_out():
    table = swallowed()
    assert table.armour(10, 1) == 15
    assert "swallowed" in table["Foe"].effects
    table.next_round("Foe", dice=[1] * 10).strike(10, 1)
    assert "swallowed" not in table["Foe"].effects
    assert table["Foe"].at != table["Hero"].at


def test_climb_out_leads_back_to_the_mouth():
    prey = monster(at=(8, 5), traits={"grapple": 23})
    table = beast("remorhaz", prey).do("attack").act("power_attack", 10, 1, 1, 11, 10, detail="0")
    table.next_round("Hero").act("swallow_whole", 11, 10, 1, 1).until("Foe", dice=[1] * 10)
    assert {"grappling", "swallowed"} & set(table.act("climb_out", 11, 10)["Foe"].effects) == {
        "grappling"
    }


@pytest.mark.parametrize(
    ("weapon", "dice", "damage"),
    [
        (SWORD, (15, 4), 0),
        (MAGIC, (15, 50), 0),
        (MAGIC, (15, 51, 4), 7),
        (SWORD | {"tags": ["magical", "ghost_touch"]}, (15, 4), 7),
    ],
)
def test_incorporeal_ignores_plain_weapons_and_half_of_the_others(weapon, dice, damage):
    table = scene([hero(attacks=[weapon])], [monster(base="wraith")])
    assert not table.offers("grapple")
    assert not table.offers("trip")
    assert table.strike(*dice) == damage


@pytest.mark.parametrize(
    ("kind", "dice", "damage"), [("force", (), 5), ("fire", (50,), 0), ("fire", (51,), 5)]
)
def test_incorporeal_is_always_struck_by_force(kind, dice, damage):
    table = scene(
        [caster(ZAP | {"effects": {"damage": f"5 {kind}"}})], [monster(at=(9, 5), base="wraith")]
    )
    assert table.strike(*dice, verb="power") == damage


def test_incorporeal_touch_is_stopped_by_mage_armour():
    table = scene([caster("mage_armour", ac=18)], [monster(base="wraith")])
    assert table.do("power", target="Hero").settle().until("Foe").armour() == 14


def test_swarm_takes_half_from_blades_and_more_from_areas():
    table = scene([caster("burning_hands", ZAP)], [monster(base="crow_swarm", hp=99)])
    assert {each.item for each in table.offers("power")} == {"Burning hands"}
    assert table.strike(20, 5) == 4
    assert table.next_round("Hero").strike(1, 1, 1, 1, 1, 2, verb="power", cell=(6, 5)) == 9


def test_swarm_attack_needs_no_roll():
    table = beast("crow_swarm", monster(at=(9, 5), attacks=[SWORD | {"range": "30 ft"}]))
    assert advice(table.act("move", cell=(8, 5))) == "swarm_attack"
    assert not table.act("swarm_attack", 4).offers("move")
    assert table.until("Foe", dice=[20])["Foe"].hp == 200 - 4 - 1


@pytest.mark.parametrize(("save", "nauseated"), [(10, True), (11, False)])
def test_distraction_nauseates(save, nauseated):
    table = beast("crow_swarm", monster(at=(9, 5))).act("move", cell=(8, 5))
    assert ("nauseated" in table.until("Foe", dice=[4, save])["Foe"].effects) == nauseated


def webbed():
    table = scene([hero(base="cave_spider", speed="0 ft")], [monster(at=(11, 5))])
    assert advice(table) == "power"
    return table.act("power", 9).until("Foe")


def test_webbed_cannot_move():
    table = webbed()
    assert table.last("attack").amount == 9 + 5 - 4
    assert not table.offers("move")
    assert advice(table) in ("cut_web", "break_free")


@pytest.mark.parametrize(("face", "held"), [(14, True), (15, False)])
def test_break_free_with_four_less_dexterity(face, held):
    assert ("webbed" in webbed().act("break_free", face)["Foe"].effects) == held


@pytest.mark.parametrize(("face", "held"), [(2, True), (3, False)])
def test_cut_web_of_six_hit_points(face, held):
    assert ("webbed" in webbed().act("cut_web", face)["Foe"].effects) == held


def test_entangled_attacks_at_minus_two_and_cannot_charge():
    table = scene([hero(conditions=["entangled"])], [monster(), monster("Other", (5, 9))])
    assert not table.offers("charge")
    assert not table.offers("run")
    table.strike(1)
    assert table.last("attack").amount == 1 + 5 - 2


def test_ferocity_fights_on_while_dying():
    table = scene([hero()], [monster(base="boar", current_hp=2)])
    table.strike(15, 4)
    assert table.until("Foe", dice=[50]).offers("charge") == []
    assert table.offers("attack")
    assert table.field("Foe", "hp_below_zero") == 6
    assert table.act("attack", 1).offers("move")


@pytest.mark.parametrize("rule", ["blood_rage", "stung", "berserk"])
def test_a_wounded_wolverine_rages_from_its_next_turn(rule):
    table = scene([hero()], [monster(base="wolverine")])
    table.strike(15, 1)
    assert table.until("Foe").strike(10, 1, item="Claw") == 1 + 2 + 2
    assert table.last("attack").amount == 10 + 4 + 2
    assert table.fired(rule)
    assert table.next_round("Hero").armour() == 12


def test_attach_deals_its_damage_each_round():
    assert beast("weasel", monster()).act("attack", 15, 3).next_round("Hero")["Foe"].hp == 198


def test_attached_has_lost_its_dexterity_bonus():
    assert beast("weasel", monster()).act("attack", 15, 3).until("Foe").armour() == 12


def stoned():
    rock = {"name": "Rock", "to_hit": 20, "damage": 5, "range": "60 ft", "tags": {"rock": 15}}
    return scene([hero(attacks=[rock], multiattack=2)], [monster(at=(12, 5), base="hill_giant")])


@pytest.mark.parametrize(("save", "damage"), [(11, 5), (12, 0)])
def test_rock_catching_is_a_reflex_save(save, damage):
    assert stoned().strike(10, save) == damage


def test_reaching_for_a_rock_is_once_a_round():
    table = stoned()
    assert (table.strike(10, 20, payer="full_round_action"), table.strike(10)) == (0, 5)


def test_cannot_be_flanked_nor_struck_in_the_vitals():
    party = [hero(traits={"sneak_attack": 2}), hero("Ally", (7, 5), fixed_initiative=1)]
    table = scene(party, [monster(base="thoqqua")])
    assert table.strike(20, 1) == 4
    assert table.last("attack").amount == 25


@pytest.mark.parametrize(("conditions", "dice"), [([], (15, 1)), (["deafened"], (15, 51, 1))])
def test_blindsight_by_echolocation_is_lost_with_hearing(conditions, dice):
    bat = hero(traits=["echolocation", {"blindsight": "30 ft"}], conditions=conditions)
    assert scene([bat], [monster(conditions=["invisible"])]).strike(*dice) == 4


def gazed():
    return Srd35Table([hero(base="basilisk")], [monster()]).skip()


@pytest.mark.parametrize(("save", "petrified"), [(12, True), (13, False)])
def test_gaze_is_met_as_a_turn_starts(save, petrified):
    table = gazed().do("averting_eyes", detail="looking at it", dice=[save])
    assert ("petrified" in table["Foe"].effects) == petrified


def test_averting_eyes_halves_the_risk_and_conceals_the_gazer():
    table = gazed()
    assert (
        table.decision.options[make_agent("tactician").choose(table.battle)].detail
        == "looking away"
    )
    assert table.do("averting_eyes", detail="looking away", dice=[50]).strike(15, 20) == 0
