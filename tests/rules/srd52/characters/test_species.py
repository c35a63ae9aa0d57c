"""Each trait of each species."""

import pytest

from support.d20_table import SWORD, hero, monster

from ..scenes import Table, power
from .built import character, facing, sheet_of

STRONG = {"str": 16, "dex": 10, "con": 14}


def of(species, level=1, **keys):
    usual = {"stats": STRONG, "attacks": ["mace"], "weapon_mastery": 0}
    return character(level=level, species=species, **usual | keys)


def hexed(species, effects, **keys):
    """The foe plays first, and has just begun to use a power with these effects."""
    return facing(of(species, **keys), fixed_initiative=25, powers=[power("Hex", effects)])


@pytest.mark.parametrize(
    ("species", "size", "feet"), [("gnome", 1, 30), ("goliath", 2, 35), ("wood elf", 2, 35)]
)
def test_size_and_speed(species, size, feet):
    sheet = sheet_of("rogue", species=species)
    assert (sheet.category, sheet.speed * 5) == (size, feet)


@pytest.mark.parametrize(
    ("species", "feet", "sees"),
    [
        ("human", 10, False),
        ("elf", 60, True),
        ("elf", 65, False),
        ("drow", 90, True),
        ("orc", 90, True),
    ],
)
def test_darkvision(species, feet, sees):
    archer = of(species, at=(0, 5), attacks=["longbow"], stats={"dex": 14})
    foe = monster(at=(feet // 5, 5), traits={"darkvision": "120 ft"})
    table = Table([archer], [foe], light="dark").do("attack", dice=[20, 20][sees:] + [1] * 4)
    assert (table.last("attack").advantage == ()) == sees


@pytest.mark.parametrize(
    ("species", "kind"),
    [
        ("dwarf", "poison"),
        ("white dragonborn", "cold"),
        ("tiefling", "fire"),
        ("abyssal tiefling", "poison"),
        ("chthonic tiefling", "necrotic"),
    ],
)
def test_damage_resistance(species, kind):
    assert hexed(species, {"damage": f"9 {kind}"}).cast("Hex")["Hero"].damage_taken == 4


def test_breath_weapon_replaces_one_attack_and_grows():
    table = facing(of("blue dragonborn", 5))
    table.cast("Breath Weapon (line)", 12, 7, 8)  # DC 8 + 2 + 3
    assert (table["Foe"].damage_taken, table.last("damage").rule) == (15, "lightning")
    assert table.strike(15, 4) == 7
    assert not table.offers("attack")


def test_draconic_flight_lasts_until_it_is_incapacitated():
    stun = power("Stun", {"inflict": "stunned", "rounds": 1})
    table = facing(of("dragonborn", 5), powers=[stun]).cast("Draconic Flight")
    assert len(table["Hero"].effects) == 1
    assert table.until("Foe").cast("Stun")["Hero"].effects == ("stunned",)


@pytest.mark.parametrize(
    ("species", "condition", "rule"),
    [
        pytest.param("dwarf", "poisoned", "dwarven_resilience", id="dwarven_resilience"),
        pytest.param("elf", "charmed", "fey_ancestry", id="fey_ancestry"),
        pytest.param("halfling", "frightened", "brave", id="brave"),
    ],
)
def test_advantage_to_avoid_or_end_a_condition(species, condition, rule):
    lasting = {"inflict": condition, "repeats_save": "turn_end"}
    table = hexed(species, {"save": "cha", "dc": 15, "failure": lasting}).cast("Hex", 2, 3)
    assert table.edges("check") == {rule: 1}
    table.until("Hero").skip(dice=[2, 19])
    assert condition not in table["Hero"].effects
    other = hexed(species, {"save": "cha", "dc": 15, "failure": {"inflict": "prone"}})
    assert other.cast("Hex", 2).edges("check") == {}


def test_dwarven_toughness():
    assert sheet_of(level=7, species="dwarf").max_hp - sheet_of(level=7).max_hp == 7


def test_stonecunning_finds_who_hides():
    foe = monster(at=(9, 5), fixed_initiative=25, conditions=["invisible"])
    table = Table([of("dwarf")], [foe], terrain=[{"at": [9, 5], "obscured": True}])
    table.do("hide", dice=[20]).until("Hero").cast("Stonecunning")
    assert "hidden" in table["Foe"].effects
    assert "hidden" not in table.do("move", cell=(5, 6))["Foe"].effects


def test_trance_is_proof_against_sleep():
    caster = {"spells": ["sleep"], "spellcasting": {"ability": "int", "slots": [1]}}
    for species, sleeps in (("elf", False), ("orc", True)):
        table = facing(of(species), fixed_initiative=25, **caster)
        assert bool(table.offers("power", item="Sleep")) == sleeps


@pytest.mark.parametrize(
    ("species", "level", "spells"),
    [
        ("high elf", 4, {"Fire Bolt"}),
        ("high elf", 5, {"Fire Bolt", "Misty Step"}),
        ("drow", 3, {"Dancing Lights", "Faerie Fire"}),
        ("wood elf", 3, {"Longstrider"}),
        ("infernal tiefling", 5, {"Fire Bolt", "Hellish Rebuke", "Darkness"}),
        ("abyssal tiefling", 5, {"Poison Spray", "Ray of Sickness", "Hold Person"}),
    ],
)
def test_lineage_and_legacy_spells(species, level, spells):
    sheet = sheet_of(level=level, species=species)
    own = [power for power in sheet.powers if power.spell and power.granted_by is None]
    assert {power.name.partition(" (")[0] for power in own} == spells
    assert {each.uses or sheet.pools[each.pool] for each in sheet.powers if each.level} <= {1}


def test_gnomish_cunning():
    table = hexed("gnome", {"save": "wis", "dc": 15, "failure": {"damage": "5 fire"}})
    assert table.cast("Hex", 2, 18)["Hero"].damage_taken == 0


def test_clouds_jaunt():
    table = facing(of("cloud goliath")).cast("Cloud's Jaunt").do("arrival", cell=(11, 5))
    assert (table["Hero"].at, table["Hero"].damage_taken) == ((11, 5), 0)


@pytest.mark.parametrize(
    ("giant", "name", "dice", "damage", "effects"),
    [
        ("fire", "Fire's Burn", [10], 17, 0),
        ("frost", "Frost's Chill", [6], 13, 1),
        ("hill", "Hill's Tumble", [], 7, 1),
    ],
)
def test_giant_ancestry_on_a_hit(giant, name, dice, damage, effects):
    table = facing(of(f"{giant} goliath")).do("attack", dice=[15])
    table.do("triggered_power", item=name, dice=[4, *dice]).settle()
    assert (table["Foe"].damage_taken, len(table["Foe"].effects)) == (damage, effects)


def test_stones_endurance_lessens_any_damage():
    table = hexed("stone goliath", {"damage": "10 fire"}).do("power", item="Hex")
    table.react("stones_endurance", dice=[5])
    assert table["Hero"].damage_taken == 10 - (5 + 2)
    assert table.do("power", item="Hex").declined() == set()  # its reaction is spent


def test_storms_thunder():
    table = hexed("storm goliath", {"damage": "1 fire"}).do("power", item="Hex")
    assert table.react("triggered_power", dice=[8])["Foe"].damage_taken == 8


def test_large_form():
    table = facing(of("goliath", 5), at=(20, 5)).cast("Large Form")
    assert table["Hero"].size == 2
    assert (14, 5) in table.reach()
    assert (15, 5) not in table.reach()


def test_powerful_build_helps_out_of_a_grapple():
    held = [{"inflict": "grappled", "source": "Foe", "dc": 15}]
    table = facing(of("goliath", conditions=held)).do("escape", dice=[2, 10])
    assert (table.edges("check"), table["Hero"].effects) == ({"powerful_build": 1}, ())


def test_halfling_nimbleness_passes_a_larger_enemy():
    def beyond(species):
        hall = Table([of(species, at=(0, 0))], [monster(at=(1, 0))], map="8 x 1")
        return max(hall.reach()) if hall.offers("move") else None

    assert (beyond("halfling"), beyond("gnome")) == ((5, 0), None)


def test_luck_rerolls_a_one_and_keeps_the_new_roll():
    assert facing(of("halfling")).strike(1, 15, 4) == 7
    assert facing(of("halfling")).strike(1, 1) == 0


def test_naturally_stealthy_hides_behind_a_larger_creature():
    def can_hide(species):
        party = [of(species), hero("Wall", (6, 5), fixed_initiative=1)]
        return bool(Table(party, [monster(at=(10, 5))]).offers("hide"))

    assert (can_hide("halfling"), can_hide("gnome")) == (True, False)


def test_a_human_is_skillful_and_versatile():
    sheet = sheet_of("wizard", stats={"wis": 10}, feats=["savage attacker"], background="sage")
    assert sheet.built["feats"] == ["Magic Initiate (Wizard)", "Savage Attacker"]
    assert sheet.skills["perception"] == 2


def test_adrenaline_rush():
    table = facing(of("orc", 5), at=(23, 15)).cast("Adrenaline Rush")
    assert table.field("Hero", "temporary_hp") == 3
    assert (17, 5) in table.reach()


@pytest.mark.parametrize(("damage", "hp"), [(12, [1, 0]), (24, [0])])
def test_relentless_endurance_works_once_and_not_against_outright_death(damage, hp):
    ally = hero("Ally", (0, 0), attacks=[SWORD], fixed_initiative=1)
    foe = monster(fixed_initiative=25, powers=[power("Hex", {"damage": f"{damage} fire"})])
    table = Table([of("orc"), ally], [foe])
    assert [table.cast("Hex", target="Hero")["Hero"].hp for _ in hp] == hp


def test_a_resourceful_human_starts_with_heroic_inspiration():
    table = facing(of("human", feats=["skilled"])).do("attack", dice=[2])
    table.do("heroic_inspiration", dice=[15, 4]).settle()
    assert table["Foe"].damage_taken == 7
