"""The races, clause by clause: names, defences, rolls and weapons."""

import pytest

from estoc.rules.loading.errors import InputError
from support.races import POOL, bolt, edge, mend, reach_of, scene, taken, zap
from support.table import hero, npc

FAR = {"at": (20, 14)}
WALLED = "\n".join(["." * 10 + "#" + "." * 13] * 15 + ["." * 24])


@pytest.mark.parametrize(
    ("french", "rule"),
    [
        ("Haut-Elfe", "high_elf"),
        ("elfe des bois", "wood_elf"),
        ("Drakéide", "dragonborn"),
        ("Homme poisson", "fishfolk"),
        ("Half-orc", "half_orc"),
    ],
)
def test_a_race_goes_by_either_name(french, rule):
    assert scene(race=french).battle.scenario.creatures[0].bundles[0].rule.id == rule


@pytest.mark.parametrize(
    ("race", "damage_type", "lost"),
    [
        ("tiefling", "fire", 4),
        ("aasimar", "radiant", 4),
        ("goliath", "ice", 4),
        ("dragonborn", "fire", 4),
        ("sporeling", "toxic", 4),
        ("sporeling", "ice", 16),
        ("undead", "necrotic", 0),
        ("undead", "radiant", 16),
        ("fishfolk", "ice", 4),
        ("fishfolk", "fire", 16),
        ("mecha", "slashing", 4),
        ("mecha", "piercing", 4),
        ("mecha", "bludgeoning", 4),
        ("mecha", "toxic", 4),
        ("mecha", "lightning", 16),
    ],
)
def test_a_race_s_defence(race, damage_type, lost):
    assert taken(scene(race=race, foe={"abilities": [zap(damage_type)]}), damage_type) == lost


@pytest.mark.parametrize(
    ("race", "skill", "levels"),
    [
        ("dark_elf", "stealth", 1),
        ("goliath", "athletics", 1),
        ("centaur", "acrobatics", -1),
        ("illithid", "athletics", -1),
        ("firbolg", "athletics", 1),
        ("nimbri", "perception", -1),
    ],
)
def test_a_race_s_edge_on_a_roll(race, skill, levels):
    table = scene(race=race, foe={"abilities": [zap("psychic") | {"save": skill}]}).until("Foe")
    table.do("ability", target="Hero", dice=[3, 17]).settle()
    assert (table.last("check").kept, edge(table.last("check"))) == (
        10 + 7 * levels,
        {race: levels},
    )


def test_beastfolk_is_written_in_a_few_lines():
    race = {"base": "Bestiale", "modificateurs": {"dégâts": 2}, "inné": "gobelin"}
    table = scene(race=race).until("Hero")
    assert table.strike(7, 3) == 7 + 2 + 3
    assert dict(table.last("attack").modifiers)["beastfolk"] == 2


@pytest.mark.parametrize(
    ("race", "words"),
    [
        ({"innate": "gobelim"}, "did you mean"),
        ({"from": "nain", "element": "fire"}, "only applies to a Drakéide"),
        ({"from": "drakéide", "element": "psychic"}, "unknown element"),
        ({"stat": "force"}, "only applies to a flaw"),
    ],
)
def test_a_faulty_race_is_refused(race, words):
    with pytest.raises(InputError, match=words):
        scene(race=race)


def test_wood_elf_steps_once_the_attack_that_it_answered_is_over():
    table = scene(race="wood elf").until("Foe").do("attack").until("Hero", "reaction")
    table.react("dissuasion", dice=[1, 20, 3]).settle()
    assert (table["Hero"].damage_taken, table.decision.trigger) == (3, "wood_elf")
    assert min(o.cell[0] for o in table.offers("move")) == 0
    assert max(o.cell[1] for o in table.offers("move")) == 5 + 5
    table.do("move", cell=(0, 5)).settle()
    assert (table["Hero"].at, table.field("Hero", "moved")) == ((0, 5), 0)


def test_wood_elf_steps_out_of_an_area_before_it_goes_off():
    burst = {"name": "Burst", "area": "aura 3 m", "effects": {"damage": "1d6 fire"}}
    table = scene(race="wood elf", stats={"spirit": 12}, foe={"abilities": [burst]}).until("Foe")
    table.do("ability").react("harmonisation").settle()
    table.do("move", cell=(0, 5)).settle()
    assert (table["Hero"].damage_taken, len(table.events("area"))) == (0, 1)


def test_wood_elf_has_advantage_on_the_round_s_second_initiative():
    foes = [npc(), npc("B", (4, 5), initiative=9), npc("C", (5, 6), initiative=8)]
    table = scene(race="wood elf", foes=foes)
    for name, dice in (("Foe", [2]), ("B", [2, 3]), ("C", [2])):
        table.until(name).do("dodge").do("intervention", dice=dice).settle()
    assert [edge(e) for e in table.events("check")] == [{}, {"wood_elf": 1}, {}]


@pytest.mark.parametrize(("at", "reactions"), [((12, 2), 2), ((8, 2), 1)])
def test_dark_elf_reacts_once_more_while_no_enemy_sees_it(at, reactions):
    ally = hero("Ally", (5, 6), abilities=[mend(use="free_action", uses=3)], current_hp=5)
    sheet = {"race": "dark elf", "stats": {"spirit": 12}, "scenario": {"map": WALLED}}
    table, used = scene(ally, foe={"at": at}, **sheet).until("Ally"), 0
    for _ in range(3):
        table.do("free_ability", target="Ally", dice=[1])
        if table.offers("harmonisation", payer="reaction"):
            table.react("harmonisation")
            used += 1
        table.settle()
    assert used == reactions


def test_half_elf_parries_with_a_catalyst():
    table = scene(race="half-elf", stats={"spirit": 16}, weapons=["staff"]).until("Foe")
    table.do("attack", dice=[4]).until("Hero", "reaction", "damage_roll").react("parry")
    assert table.last("parry").amount == 3 + 2


def test_half_orc_adds_its_modifier_for_each_attacker():
    foes = [npc(), npc("B", (4, 5), initiative=9)]
    table = scene(race="half-orc", stats={"strength": 16}, foes=foes)
    table.until("Foe").strike(2)
    table.until("B").strike(3)
    assert table.until("Hero").strike(4, target="Foe") == 4 + 3 + 2 * 3
    assert table.strike(4, verb="second_attack", target="Foe") == 4


def test_half_orc_adds_it_to_a_damaging_ability():
    table = scene(race="half-orc", stats={"spirit": 14}, abilities=[bolt("0 clubs")])
    table.until("Foe").strike(2)
    assert table.until("Hero").strike(5, verb="ability") == 5 + 2


@pytest.mark.parametrize(("hp", "lost"), [(55, 9 - 2), (54, 9 - 4)])
def test_half_orc_doubles_its_armour_below_half(hp, lost):
    table = scene(race="half-orc", armour=2, current_hp=hp, foe={"weapons": ["greatsword"]})
    assert table.until("Foe").strike(9) == lost


def test_dwarf_has_force_more_pv_unless_its_sheet_says():
    assert scene(race="dwarf", stats={"strength": 14})["Hero"].hp == 60 + 5 * 14 + 14
    assert scene(race="dwarf", hp=100)["Hero"].hp == 100


def test_goblin_criticals_on_two_faces_three_times_at_most():
    assert scene(race="goblin").until("Hero").strike(6) == 6
    assert scene(race="goblin").until("Hero").strike(7, 2) == 7 + 2
    assert scene(race="goblin").until("Hero").strike(7, 8, 7, 8) == 7 + 8 + 7 + 8


def test_goliath_holds_a_two_handed_weapon_beside_a_shield():
    table = scene(race="goliath", weapons=["greatsword", "shield"]).until("Hero")
    assert {o.item for o in table.stage("attack")} == {"Greatsword", "Shield"}


def test_goliath_pairs_versatile_weapons_and_its_longsword_has_finesse():
    sheet = {"stats": {"agility": 16}, "weapons": ["battleaxe", "longsword"]}
    table = scene(race="goliath", **sheet).until("Hero")
    assert table.strike(4, item="Battleaxe") == 4
    assert table.strike(4, verb="second_attack") == 4 + 3


def test_dragonborn_resists_and_breathes_its_element():
    race = {"from": "drakéide", "element": "glace"}
    foes = [npc(at=(9, 5), abilities=[zap("ice")]), npc("B", (10, 5), initiative=1)]
    table = scene(race=race, foes=foes)
    assert taken(table, "ice") == 4
    table.until("Hero").bonus("quick_ability", cell=(6, 5), dice=[7]).settle()
    assert (table["Foe"].damage_taken, table["B"].damage_taken) == (7, 0)
    assert table.last("damage").rule == "ice"


def test_dragonborn_has_natural_armour_beside_its_breastplate():
    sheet = {"stats": {"strength": 14}, "gear": ["breastplate"]}
    table = scene(race="dragonborn", foe={"weapons": ["greatsword"]}, **sheet)
    assert table.until("Foe").strike(9) == 9 - 2 - 1


def test_undead_suffers_no_critical():
    assert scene(race="undead", foe={"weapons": ["shortsword"]}).until("Foe").strike(6) == 6


def healed(race, user, **keys):
    own = {"abilities": [mend(**keys)]}
    table = scene(hero("Ally", (5, 6), **own), race=race, current_hp=50, foe=FAR, **own)
    verb = "consumable" if keys else "ability"
    table.until(user).do(verb, target="Hero", dice=[6]).settle()
    return table["Hero"].hp - 50


def test_undead_is_hurt_by_a_healing_spell_but_not_by_a_potion():
    assert (healed("undead", "Ally"), healed("undead", "Hero", use="consumable")) == (-6, 6)


@pytest.mark.parametrize(("state", "dice"), [("grappled", [3, 15]), ("slowed", [15])])
def test_undead_has_advantage_against_restraint(state, dice):
    grip = {"name": "Grip", "save": "athletics", "effects": {"inflict": state}}
    table = scene(race="undead", foe={"abilities": [grip]}).until("Foe")
    assert table.do("ability", dice=dice).settle().last("check").success


def test_undead_has_no_fatigue_penalty():
    assert scene(race="undead", fatigue=4).until("Hero").strike(5) == 5


@pytest.mark.parametrize(
    ("weapons", "claws"),
    [([], True), (["rapier"], True), (["rapier", "focus"], True), (["maul"], False)]
    + [(["rapier", "shield"], False)],
)
def test_khajiit_needs_a_hand_to_claw(weapons, claws):
    assert bool(scene(race="khajiit", weapons=weapons).until("Hero").offers("claw")) == claws


def test_claw_is_a_bonus_action_with_finesse_and_nothing_else():
    table = scene(race="khajiit", stats={"agility": 16}).until("Hero")
    assert {o.item for o in table.stage("attack")} <= {"Blade", None}
    assert table.strike(5, verb="claw", payer="bonus_action") == 5 + 3


def test_feline_dodge_is_a_bonus_action():
    table = scene(race="khajiit").until("Hero").bonus("feline_dodge").settle()
    assert ("dodging" in table["Hero"].effects, table.field("Hero", "actions")) == (True, 1)


@pytest.mark.parametrize(
    ("race", "water", "cells"),
    [("troll", False, 10), ("fishfolk", True, 10), ("fishfolk", False, 5), ("human", True, 5)],
)
def test_difficult_ground_and_water(race, water, cells):
    ground = {"from": [0, 0], "to": [23, 15], "difficult": True}
    terrain = [ground | ({"element": "water"} if water else {})]
    table = scene(race=race, foe=FAR, scenario={"terrain": terrain}).until("Hero")
    assert reach_of(table) == cells
    assert table.do("move", cell=(5 + cells, 5)).settle()["Hero"].at == (5 + cells, 5)


def test_troll_still_pays_to_climb():
    terrain = [{"from": [6, 0], "to": [23, 15], "height": 4}]
    assert reach_of(scene(race="troll", foe=FAR, scenario={"terrain": terrain}).until("Hero")) == 7


def test_fishfolk_has_advantage_in_water():
    table = scene(race="fishfolk", scenario={"terrain": [POOL]}).until("Hero")
    assert table.do("attack", dice=[2, 6, 3]).settle().last("attack").kept == 6


@pytest.mark.parametrize(("x", "dice"), [(7, [3, 2, 3]), (8, [2])])
@pytest.mark.parametrize("verb", ["attack", "ability"])
def test_fishfolk_is_hard_to_hit_with_water_all_round(verb, x, dice):
    foe = {"at": (x + 1, 5), "abilities": [bolt("0 clubs")]}
    table = scene(race="fishfolk", at=(x, 5), foe=foe, scenario={"terrain": [POOL]})
    assert table.until("Foe").strike(*dice, verb=verb) == 2


@pytest.mark.parametrize(("to", "aims"), [((17, 14), True), ((18, 14), False)])
def test_sense_ripples_aims_at_whoever_moves_3_m(to, aims):
    table = scene(race="fishfolk", weapons=["shortbow"], foe=FAR).until("Hero")
    table.bonus("sense_ripples").next_round("Foe").do("move", cell=to).settle()
    assert "concentration" in table["Hero"].effects
    assert ("aiming" in table["Hero"].effects) == aims


def test_hobgoblin_parries_and_attacks_twice_with_a_bow():
    table = scene(race="hobgoblin", weapons=["longbow"], foe={"weapons": ["greatsword"]})
    table.until("Foe").do("attack", dice=[9]).until("Hero", "reaction", "damage_roll")
    assert table.react("parry").last("parry").amount == 4
    table = scene(race="hobgoblin", weapons=["longbow"], foe={"at": (15, 5)}).until("Hero")
    assert (table.strike(5), table.strike(4, verb="second_attack")) == (5, 4)


@pytest.mark.parametrize(
    ("ruling", "cells", "spent"), [("own", 10, 4), ("free", 5, 0)], ids=["hobgoblin_move", "free"]
)
def test_hobgoblin_has_advantage_on_an_opportunity_attack_then_moves(ruling, cells, spent):
    scenario = {"rulings": {"hobgoblin_move": ruling}}
    table = scene(race="hobgoblin", weapons=["longbow"], scenario=scenario).until("Foe")
    table.do("move", cell=(12, 5)).until("Hero", "reaction", "leaving_zone")
    table.react("opportunity_attack", dice=[5]).settle()
    assert edge(table.last("attack")) == {"hobgoblin": 1, "shooting_in_melee": -1}
    assert max(o.cell[1] for o in table.offers("move")) == 5 + cells
    assert table.do("move", cell=(1, 5)).settle().field("Hero", "moved") == spent


def test_centaur_goes_half_as_far_again_and_shoves_with_advantage():
    assert reach_of(scene(race="centaur", foe=FAR).until("Hero")) == 15
    table = scene(race="centaur").until("Hero").bonus("shove", dice=[2, 15, 10]).settle()
    assert table["Foe"].at == (11, 5)


@pytest.mark.parametrize(("legs", "dice"), [([(15, 5)], [2, 6, 3]), ([(5, 9), (14, 5)], [6])])
def test_centaur_charges_after_10_m_in_a_line(legs, dice):
    table = scene(race="centaur", foe={"at": (16, 5)}).until("Hero")
    for cell in legs:
        table.do("move", cell=cell).settle()
    assert (table.strike(*dice), table.strike(3, verb="second_attack")) == (6, 3)


@pytest.mark.parametrize(("at", "dice"), [((4, 5), [2, 3, 2]), ((5, 6), [3])])
def test_centaur_is_open_between_two_enemies(at, dice):
    table = scene(race="centaur", foes=[npc(), npc("B", at, initiative=1)])
    assert table.until("Foe").strike(*dice) == 3


def test_mecha_heals_only_itself_and_by_half():
    assert healed("mecha", "Ally") == healed("mecha", "Hero", use="consumable") == 0
    assert healed("mecha", "Hero") == 3


@pytest.mark.parametrize(("die", "status"), [(15, "down"), (16, "standing")])
def test_mecha_outlives_fatigue_and_is_raised_by_a_check(die, status):
    foe = {"abilities": [zap("psychic")]}
    table = scene(hero("Ally", (5, 6)), race="mecha", fatigue=4, current_hp=1, foe=foe)
    taken(table, "psychic")
    table.until("Ally").bonus("stabilise", target="Hero", dice=[die]).settle()
    assert (table["Hero"].status, table.last("check").against) == (status, 8 + 2 * 4)


def linked(at):
    ally = hero("Ally", at, abilities=[bolt("0 clubs")])
    return scene(ally, race="illithid", stats={"spirit": 16}, foe={"at": (10, 5)}).until("Ally")


def test_illithid_accentuates_allies_in_its_control_zone():
    assert linked((5, 7)).strike(4, verb="ability") == 4 + 3
    assert linked((5, 8)).strike(4, verb="ability") == 4


def test_illithid_gives_advantage_as_a_reaction():
    table = linked((5, 7)).do("ability").react("harmonisation", detail="accentuate", dice=[1, 5, 2])
    assert table.settle()["Foe"].damage_taken == 5 + 3


@pytest.mark.parametrize(("spirit", "tokens"), [(9, 2), (8, 1)])
def test_eat_brain_once_of_a_mind_just_slain(spirit, tokens):
    foes = [npc(hp=1, stats={"spirit": spirit}), npc("B", (20, 14))]
    sheet = {"tokens": {"spirit": 3, "strength": 0, "agility": 0, "social": 0}}
    table = scene(race="illithid", foes=foes, spent={"spirit token": 2}, **sheet).until("Hero")
    assert not table.offers("eat_brain")
    table.strike(4, target="Foe")
    if spirit > 8:
        table.bonus("eat_brain").settle()
    assert (table.field("Hero", "tokens:spirit"), table.offers("eat_brain")) == (tokens, [])


def test_illithid_hurts_its_allies_as_it_falls():
    allies = hero("Near", (23, 5)), hero("Far", (0, 15))
    sheet = {"stats": {"spirit": 14}, "current_hp": 1, "at": (19, 5)}
    table = scene(*allies, race="illithid", foe={"at": (18, 5)}, **sheet)
    table.until("Foe").strike(3, 4, 5)
    assert [table[name].damage_taken for name in ("Near", "Far", "Foe")] == [9, 0, 0]


def test_firbolg_has_disadvantage_on_initiative():
    table = scene(race="firbolg").until("Foe").do("dodge").do("intervention", dice=[19, 2])
    assert not table.last("check").success


def test_firbolg_imbues_an_ally_s_weapon_for_two_rounds():
    ally = hero("Ally", (5, 6), weapons=["rapier"])
    scenario = {"terrain": [{"at": [4, 4], "element": "toxic"}]}
    table = scene(ally, race="firbolg", stats={"spirit": 14}, scenario=scenario).until("Hero")
    table.bonus("imbue").settle().do("coat", target="Ally").until("Ally")
    assert (table.strike(4), table.next_round("Ally").strike(4)) == (4 + 2, 4 + 2)
    assert table.next_round("Ally").strike(4) == 4


def test_meddle_sets_off_an_enemy_s_clash_for_two_rounds():
    ally = hero("Ally", (14, 5), conditions=[{"condition": "soaked", "turns": 5}])
    table = scene(ally, race="firbolg", foe={"abilities": [zap("ice")]}).until("Foe")
    table.do("ability", target="Ally").react("meddle", dice=[20, 1]).settle()
    assert table.events("note", "deep_freeze")
    assert "slowed" in table.next_round("Foe")["Ally"].effects
    assert "slowed" not in table.next_round("Foe")["Ally"].effects


@pytest.mark.parametrize(("x", "moves", "hidden"), [(12, 0, True), (12, 1, False), (8, 0, False)])
def test_firbolg_fades_after_a_still_turn_unseen(x, moves, hidden):
    table = scene(race="firbolg", foe={"at": (x, 2)}, scenario={"map": WALLED}).until("Hero")
    if moves:
        table.do("move", cell=(4, 5)).settle()
    assert ("hidden" in table.next_round("Hero")["Hero"].effects) == hidden


def test_vanish_in_plain_sight_once_until_it_attacks():
    table = scene(race="firbolg").until("Hero").do("vanish").next_round("Hero")
    assert "hidden" in table["Hero"].effects
    table.strike(4)
    assert not table.next_round("Hero").offers("vanish")
    assert "hidden" not in table["Hero"].effects


@pytest.mark.parametrize(("die", "cells"), [(15, 15), (2, 10)])
def test_nimbri_gains_a_dash_from_acrobatics(die, cells):
    foe = {"at": (5, 14), "abilities": [zap("psychic") | {"save": "acrobatics"}]}
    table = scene(race="nimbri", foe=foe).until("Foe").do("ability", dice=[die]).settle()
    assert reach_of(table.until("Hero")) == cells


@pytest.mark.parametrize(("moves", "healing"), [(False, 10), (True, 0)])
def test_sporeling_regains_its_movement_after_a_still_turn(moves, healing):
    table = scene(race="sporeling", current_hp=50, foe=FAR).until("Hero")
    if moves:
        table.do("move", cell=(4, 5)).settle()
    assert table.next_round("Foe")["Hero"].hp == 50 + healing
