"""The fifteen conditions."""

import pytest

from estoc.rules.loading.library import catalog_of
from support.d20_table import hero, monster

from .scenes import BOW, FAR, Table, duel, power

STUNNING = ["paralyzed", "petrified", "stunned", "unconscious"]


def suffering(*conditions, **sheet):
    return {"conditions": list(conditions), **sheet}


def caused(condition, **sheet):
    return suffering({"inflict": condition, "source": "Foe"}, **sheet)


def blast(save):
    return {"powers": [power("Blast", {"damage": "6 fire"}, save=save, dc=5)]}


def test_there_are_fifteen_conditions_besides_burning():
    rules = catalog_of("srd52").rules.values()
    assert len({rule.id for rule in rules if rule.kind == "condition"} - {"burning"}) == 15


@pytest.mark.parametrize("condition", ["blinded", "poisoned", "prone", "restrained"])
def test_attacks_with_disadvantage(condition):
    assert duel(suffering(condition)).strike(18, 2) == 0


@pytest.mark.parametrize(
    "condition", ["blinded", "restrained", "paralyzed", "petrified", "stunned"]
)
def test_is_attacked_with_advantage(condition):
    table = duel({"attacks": [BOW]}, suffering(condition, at=FAR))
    table.strike(2, 18, 1)
    assert table.last("attack").kept == 18


@pytest.mark.parametrize("condition", ["incapacitated", *STUNNING])
def test_takes_no_action_and_no_reaction(condition):
    table = duel(foe=suffering(condition))
    assert table.do("move", cell=(2, 5)).declined() == set()
    table.skip()
    assert table.decision.actor == "Hero" or not table.offers("dodge")


@pytest.mark.parametrize("condition", ["incapacitated", "stunned"])
def test_can_still_move(condition):
    table = duel(suffering(condition), {"at": (20, 14)})
    assert {option.verb for option in table.decision.options} == {"pass", "move"}
    assert table.do("move", cell=(11, 5))["Hero"].at == (11, 5)


@pytest.mark.parametrize(
    "condition", ["grappled", "restrained", "paralyzed", "petrified", "unconscious"]
)
def test_has_no_speed(condition):
    table = duel(caused(condition))
    assert table.decision.actor == "Foe" or not table.offers("move") + table.offers("dash")


@pytest.mark.parametrize("condition", STUNNING)
@pytest.mark.parametrize(("save", "dice"), [("str", []), ("dex", []), ("con", [5])])
def test_fails_strength_and_dexterity_saves(condition, save, dice):
    table = duel(blast(save), suffering(condition)).cast("Blast", *dice)
    assert table.last("check").success == bool(dice)


@pytest.mark.parametrize("condition", ["paralyzed", "unconscious"])
def test_a_hit_from_within_five_feet_is_critical(condition):
    assert duel(foe=suffering(condition)).strike(10, 10, 2, 3) == 8


def test_immunity_to_a_condition():
    assert duel(suffering("poisoned", immunities=["poisoned"]))["Hero"].effects == ()


def test_charmed_cannot_harm_the_charmer():
    table = Table(
        [hero(**caused("charmed", **blast("dex")))], [monster(), monster("Other", (4, 5))]
    )
    table.cast("Blast", 10).strike(2)
    assert {event.target for event in table.events("declare")} == {"Other"}


def test_exhaustion_takes_2_from_tests_and_5_feet_for_each_level():
    table = duel(suffering("exhaustion", "exhaustion"), {"at": (4, 5)})
    assert max(x for x, _ in table.reach()) == 5 + 4
    table.strike(8)
    assert table.last("attack").amount == 8 + 5 - 4


def test_exhaustion_kills_at_the_sixth_level():
    table = duel({"powers": [power("Tire", {"inflict": "exhaustion"})]})
    assert [table.cast("Tire")["Foe"].status for _ in range(6)] == ["standing"] * 5 + ["dead"]


def test_frightened_is_hindered_and_cannot_approach():
    table = duel(caused("frightened", attacks=[BOW]), {"at": FAR})
    assert min(max(abs(x - 9), abs(y - 5)) for x, y in table.reach()) == 4
    assert (table.strike(18, 2), table.edges()) == (0, {"frightened": -1})


def test_frightened_is_unhindered_out_of_its_sources_sight():
    foes = [monster(at=(3, 0)), monster("Other", (0, 0))]
    assert Table([hero(at=(1, 0), **caused("frightened"))], foes, map="..#.").strike(10, 1) == 4


@pytest.mark.parametrize(("target", "dice"), [("Foe", (2,)), ("Other", (18, 2))])
def test_grappled_is_hindered_against_all_but_the_grappler(target, dice):
    table = Table([hero(**caused("grappled"))], [monster(), monster("Other", (4, 5))])
    assert table.strike(*dice, target=target) == 0


@pytest.mark.parametrize(("condition", "kept"), [("invisible", 18), ("incapacitated", 2)])
def test_changes_initiative(condition, kept):
    foe = monster(**suffering(condition))
    del foe["fixed_initiative"]
    assert Table([hero()], [foe], dice=[2, 18]).last("check").kept == kept


def test_invisible_is_safe_from_what_needs_sight():
    assert not duel(blast("wis"), suffering("invisible")).offers("power")


def test_petrified_resists_all_damage_and_cannot_be_poisoned():
    venom = power("Venom", [{"damage": "9 poison"}, {"inflict": "poisoned"}])
    table = duel({"powers": [venom]}, suffering("petrified")).cast("Venom")
    assert (table["Foe"].hp, table["Foe"].effects) == (196, ("petrified",))


def test_poisoned_hinders_checks():
    assert not duel(suffering("poisoned")).do("study", dice=[20, 2]).last("check").success


@pytest.mark.parametrize(("sheet", "at", "edge"), [({}, (6, 5), 1), ({"attacks": [BOW]}, FAR, -1)])
def test_prone_is_easy_to_hit_only_from_beside(sheet, at, edge):
    table = duel(sheet, suffering("prone", at=at))
    table.strike(2, 2)
    assert table.edges() == {"prone": edge}


def test_restrained_hinders_dexterity_saves():
    assert duel(blast("dex"), suffering("restrained")).cast("Blast", 20, 2)["Foe"].hp == 194


def test_unconscious_wakes_prone_and_empty_handed():
    table = duel(suffering({"inflict": "unconscious", "until": "holder_ends"})).until("Hero")
    assert (table["Hero"].effects, table.field("Hero", "wielded")) == (("prone",), -1)


def test_frightened_cannot_pass_nearer_on_its_way():
    cells = duel(caused("frightened"), {"at": (8, 5)}).reach()
    assert (5, 11) in cells
    assert (11, 5) not in cells


def test_frightened_riders_cannot_steer_nearer():
    horse = hero("Horse", (3, 5), size="large", traits=["mount"], fixed_initiative=1)
    table = Table([hero(**caused("frightened", rides="Horse")), horse], [monster(at=(20, 5))])
    assert max(x for x, _ in table.reach()) == 3


def test_charmed_keeps_its_areas_off_the_charmer():
    ball = power("Ball", {"damage": "6 fire"}, area="sphere 5 ft")
    foes = [monster(at=FAR), monster("Other", (10, 5))]
    table = Table([hero(**caused("charmed", powers=[ball]))], foes)
    assert {option.cell[0] for option in table.stage("power")} == {11}


def test_invisible_still_needs_cover_to_hide():
    assert not duel(suffering("invisible")).offers("hide")
