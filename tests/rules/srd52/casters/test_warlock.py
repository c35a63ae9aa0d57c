"""The warlock and its invocations."""

import pytest

from support.d20_table import monster

from ..characters.built import sheet_of
from .casting import caster, curse, friend, scene

BESIDE = {"at": (6, 5)}
IDLE = [
    "armor of shadows",
    "eldritch mind",
    "mask of many faces",
    "misty visions",
    "devil's sight",
    "gift of the depths",
    "whispers of the grave",
    "visions of distant realms",
    "gaze of two minds",
    "otherworldly leap",
]
INVOCATIONS = {1: 1, 2: 3, 5: 5, 7: 6, 9: 7, 12: 8, 15: 9, 18: 10}


def warlock(level, *choices, **keys):
    """Its other invocations ask nothing."""
    count = max(count for start, count in INVOCATIONS.items() if start <= level)
    chosen = list(dict.fromkeys([*choices, *IDLE]))[:count]
    spells = ["eldritch-blast", "true-strike", "hex"]
    return caster("warlock", level, **{"choices": chosen, "spells": spells} | keys)


def hexed(table, **parts):
    return table.use("Hex", **parts).do("hexed_ability", detail="dexterity")


def test_pact_magic_casts_at_the_level_of_its_slots():
    table = scene(warlock(5), foe=BESIDE).use("Burning Hands", 1, *[2] * 5, cell=(6, 5))
    assert (table.taken(), table.spent("slots_3")) == (10, 1)


@pytest.mark.parametrize(("level", "beams"), [(1, 1), (5, 2), (11, 3), (17, 4)])
def test_eldritch_blast(level, beams):
    table = scene(warlock(level, without=["Hurl Through Hell"] if level > 13 else []))
    assert table.use("Eldritch Blast", *[15, 3] * beams).settle().taken() == 3 * beams


def test_agonizing_blast_adds_to_each_beam():
    assert scene(warlock(5, "agonizing blast")).use("Eldritch Blast", 15, 3, 15, 3).taken() == 14


def test_hexed_takes_a_die_on_each_hit_from_its_caster():
    table = hexed(scene(warlock(5), friend(at=(8, 5)))).use(
        "Eldritch Blast", 15, 3, 2, 20, 1, 1, 4, 4
    )
    assert [event.amount for event in table.events("damage", "necrotic")] == [2, 8]
    assert table.until("Friend").strike(15, 1) == 4


def test_hexed_ability_has_disadvantage():
    check = {
        "name": "Test",
        "use": "free",
        "target": "self",
        "effects": {"check": "dex", "dc": 10, "failure": {"damage": "1 cold"}},
    }
    table = hexed(scene(warlock(1), foe={"powers": [check]})).until("Foe").use("Test", 20, 15)
    assert table.edges("check") == {"hexed": -1}


def test_move_hex_waits_for_a_later_turn_while_hexing_goes_on():
    table = hexed(scene(warlock(1), foe={"hp": 9}, foes=[monster("Other", (9, 9))]), target="Foe")
    table.next_round("Hero").use("Eldritch Blast", 15, 6, 6, target="Foe")
    assert not table.offers("move_hex")
    table.next_round("Hero").do("move_hex").use("Eldritch Blast", 15, 1, 5)
    assert (table.taken("Other"), table.spent("slots_1")) == (6, 1)
    assert "hexing" in table["Hero"].effects


def test_hexing_ends_with_concentration():
    table = hexed(scene(warlock(1))).do("end_concentration")
    assert (table["Hero"].effects, table["Foe"].effects) == ((), ())


def test_the_tactician_hexes_and_then_blasts():
    done = scene(caster("warlock", 2), foe={"at": (15, 5)}).play_turn()
    assert [each for each in done if each in ("Hex", "Eldritch Blast")] == ["Hex", "Eldritch Blast"]


@pytest.mark.parametrize(("at", "points"), [((7, 5), 7), ((8, 5), 0)])
def test_dark_ones_blessing_from_anothers_kill(at, points):
    foes = {"foe": {"at": at, "hp": 1}, "foes": [monster("Other", (20, 9))]}
    table = scene(warlock(3), friend(at=(8, 6)), **foes).until("Friend")
    table.strike(15, 1)
    assert table.field("Hero", "temporary_hp") == points


def test_dark_ones_blessing_from_its_own():
    table = scene(warlock(3), foe={"hp": 1}, foes=[monster("Other", (20, 9))])
    assert table.use("Eldritch Blast", 15, 1, target="Foe").field("Hero", "temporary_hp") == 7


def test_dark_ones_own_luck():
    foe = curse({"save": "str", "dc": 15, "failure": {"damage": "9 cold"}})
    table = scene(warlock(6), foe=foe).until("Foe").use("Curse", 8).use("Dark One's Own Luck", 7)
    assert table.taken("Hero") == 0


def test_fiendish_resilience():
    own = warlock(10)
    own["choices"].append("cold resilience")
    assert scene(own, foe=curse({"damage": "9 cold"})).until("Foe").use("Curse").taken("Hero") == 4


def test_mystic_arcanum():
    powers = sheet_of("warlock", 17).powers
    assert {each.level for each in powers if each.level > 5 and each.uses == 1} == {6, 7, 8, 9}
    assert not [each for each in powers if each.level > 5 and each.slotted]


@pytest.mark.parametrize(("kind", "dice"), [("humanoid", 8), ("fiend", 0)])
def test_hurl_through_hell(kind, dice):
    table = scene(warlock(14), foe={"type": kind, "at": (6, 5)}, foes=[monster("Other", (20, 9))])
    table.do("attack", item="Dagger", target="Foe", dice=[15]).use(
        "Hurl Through Hell", 1, 1, *[2] * dice
    )
    assert (table.taken(), table["Foe"].status) == (1 + 2 * dice, "absent")
    table.next_round("Hero").use("Hurl Through Hell (restore)")
    assert (table["Foe"].status, table.spent("hurl through hell")) == ("absent", 0)
    assert (table.until("Other")["Foe"].status, table["Foe"].effects) == ("standing", ())


def test_repelling_blast():
    table = scene(warlock(2, "repelling blast")).use("Eldritch Blast", 15, 1)
    assert table.advice().detail == "10 ft"
    assert table.do("repelling_blast")["Foe"].at == (11, 5)
    huge = scene(warlock(2, "repelling blast"), foe={"size": "huge"}).use("Eldritch Blast", 15, 1)
    assert huge.declined() == set()


def test_eldritch_spear():
    own = sheet_of("warlock", 4, choices=["eldritch spear"])
    assert next(each.range for each in own.powers if each.name == "Eldritch Blast") == 48


def test_eldritch_mind():
    table = hexed(scene(warlock(1, "eldritch mind"), foe=curse({"damage": "1 cold"})))
    assert table.until("Foe").use("Curse", 1, 15).edges("check") == {"eldritch_mind": 1}


def test_fiendish_vigor():
    assert scene(warlock(2, "fiendish vigor")).field("Hero", "temporary_hp") == 12


def test_devils_sight_witch_sight_gift_of_the_depths_and_lessons_of_the_first_ones():
    choices = ["devil's sight", "witch sight", "gift of the depths", "lessons of the first ones"]
    own = sheet_of("warlock", 15, choices=choices, species="dwarf")
    assert (own.trait("devils_sight"), own.trait("truesight"), own.swim_speed) == (24, 6, 6)
    plain = sheet_of("warlock", 15, species="dwarf")
    assert len(own.built["feats"]) == len(plain.built["feats"]) + 1 - (
        "Lessons of the First Ones" in plain.built["features"]
    )


@pytest.mark.parametrize("rule", ["protection_spent"])
def test_gift_of_the_protectors_works_once(rule):
    own = warlock(9, "pact of the tome", "gift of the protectors")
    table = scene(own, friend(), foe=curse({"damage": "60 cold"}, use="free")).until("Foe")
    assert table.use("Curse", target="Friend")["Friend"].hp == 1
    assert rule in table["Hero"].effects
    assert table.use("Curse", target="Hero")["Hero"].hp == 0


def test_pact_of_the_tome():
    own = sheet_of("warlock", 1, choices=["pact of the tome", "fire bolt"])
    assert {"Fire Bolt", "Sacred Flame", "Eldritch Blast"} <= {each.name for each in own.powers}


def test_pact_of_the_blade():
    table = scene(warlock(1, "pact of the blade", items=["greatsword"]), foe=BESIDE)
    assert table.strike(10, 10, 3, 3, item="Greatsword", detail="psychic") == 10
    assert (table.last("attack").amount, table.last("damage").rule) == (16, "psychic")


@pytest.mark.parametrize(("level", "more", "attacks"), [(5, [], 2), (12, ["devouring blade"], 3)])
def test_thirsting_blade_and_devouring_blade(level, more, attacks):
    table = scene(warlock(level, "pact of the blade", "thirsting blade", *more), foe=BESIDE)
    for _ in range(attacks):
        table.strike(1, item="Longsword")
    assert not table.offers("attack")


def test_eldritch_smite():
    table = scene(warlock(5, "pact of the blade", "eldritch smite"), foe=BESIDE)
    table.do("attack", item="Longsword", dice=[15]).use("Eldritch Smite", 1, 2, 2, 2, 2)
    assert (table.taken(), table["Foe"].effects, table.spent("slots_3")) == (13, ("prone",), 1)


def test_hit_point_die_and_lifedrinker():
    table = scene(warlock(9, "pact of the blade", "lifedrinker", current_hp=10), foe=BESIDE)
    table.do("attack", item="Longsword", dice=[15]).do("variant", item="psychic")
    table.do("hit_point_die", dice=[5, 1, 6])
    assert (table.last("damage", "psychic").amount, table["Hero"].hp) == (6, 15)


@pytest.mark.parametrize(("level", "extra"), [(1, 0), (5, 1), (11, 2), (17, 3)])
def test_true_strike(level, extra):
    own = caster("wizard", level, spells=["true-strike"], items=["light-crossbow"], subclass="none")
    table = scene(own, foe={"at": (15, 5)}).use("True Strike", 10, 5, *[2] * extra)
    assert (table.last("damage").rule, table.taken()) == ("radiant", 9 + 2 * extra)
    assert table.last("attack").amount == 10 + 4 + 2 + (level - 1) // 4


def with_imp(*choices, **foe):
    """Its imp rolls 1 for Initiative, and stands next to the foe."""
    own = warlock(5, "pact of the chain", *choices)
    x, y = scene(own, dice=[1])["Familiar 1"].at
    return scene(own, dice=[1], foe={"at": (x - 1, y - 1), "fixed_initiative": 19} | foe)


def test_familiar_attack_takes_the_warlocks_attack_and_its_own_reaction():
    table = with_imp().use("Familiar's Attack", 15, 1, 1, 1)
    assert (
        table.taken(),
        table.field("Familiar 1", "reactions"),
        table.field("Hero", "actions"),
    ) == (6, 0, 0)
    assert not table.until("Familiar 1").offers("attack")


def test_chain_master_commands_an_attack_and_shields_its_familiar():
    table = with_imp("investment of the chain master", **curse({"damage": "9 psychic"}))
    table.use("Quick Attack", 15, 1, 1, 1)
    assert (table.events("damage")[0].rule, table.field("Hero", "actions")) == ("radiant", 1)
    table.until("Foe").use("Curse", target="Familiar 1").do("chain_master")
    assert table.taken("Familiar 1") == 4


def test_armor_of_shadows():
    assert (
        sheet_of("warlock", 1, stats={"dex": 14}, choices=["armor of shadows"]).armour_class == 15
    )


@pytest.mark.parametrize(
    ("invocation", "spell"),
    [
        ("ascendant step", "Levitate"),
        ("fiendish vigor", "False Life"),
        ("master of myriad forms", "Alter Self"),
        ("misty visions", "Silent Image"),
        ("one with shadows", "Invisibility"),
        ("otherworldly leap", "Jump"),
    ],
)
def test_an_invocation_casts_its_spell_at_will(invocation, spell):
    powers = sheet_of("warlock", 5, choices=[invocation], spells=["hex"]).powers
    power = next(each for each in powers if each.name.startswith(spell))
    assert (power.slotted, power.uses) == (False, 0)


@pytest.mark.parametrize(("light", "offered"), [("bright", False), ("dim", True)])
def test_one_with_shadows(light, offered):
    table = scene(warlock(5, "one with shadows"), light=light)
    assert bool(table.offers("power", item="Invisibility")) == offered
    if offered:
        assert "invisible" in table.use("Invisibility")["Hero"].effects
