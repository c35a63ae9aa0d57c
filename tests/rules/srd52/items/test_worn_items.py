"""Armour, rings and what else is simply worn. The bearer is a dwarf whose scores are all 10."""

import pytest

from support.d20_table import monster

from ..scenes import BOW, Table, power
from .carrying import bearer, carrying, dealt, played, sheet

ABILITIES = ["str", "dex", "con", "int", "wis", "cha"]


@pytest.mark.parametrize(
    ("items", "armour"),
    [
        ("+1 plate", 19),
        ("+3 leather", 14),
        ("leather, +2 shield", 15),
        ("adamantine-armor chain shirt", 13),
        ("demon-armor leather", 12),
        ("dragon-scale-mail", 15),
        ("dwarven-plate plate", 20),
        ("elven-chain chain shirt", 14),
        ("glamoured-studded-leather", 13),
        ("no armour, bracers-of-defense", 12),
        ("leather, bracers-of-defense", 11),
        ("no armour, cloak-of-protection, ring-of-protection, ioun-stone-of-protection", 13),
        ("no armour, scarab-of-protection", 11),
    ],
)
def test_armour_class(items, armour):
    assert sheet(items.split(", "), "barbarian").armour_class == armour


def test_what_mages_wear():
    assert sheet("robe-of-the-archmagi", "wizard").armour_class == 15
    assert sheet("staff-of-power", "wizard").armour_class == 12
    assert "untrained_armour" not in sheet("elven-chain", "wizard").traits


def test_a_magic_armour_left_open_is_the_best_that_it_can_wear():
    assert sheet("+1 armor").armour_class == 13
    assert sheet("+1 armor", "paladin", stats={"str": 15}).armour_class == 19 + 2


def test_mithral_armor_and_striding_boots_lift_the_strength_requirement():
    assert sheet("plate", "fighter").speed == 4
    assert sheet(["plate", "boots-of-striding-and-springing"], "fighter").speed == 6
    mithral = sheet("mithral-armor plate", "fighter")
    assert (mithral.speed, mithral.trait("noisy_armour")) == (6, 0)


@pytest.mark.parametrize(
    ("item", "ability", "score"),
    [
        ("amulet-of-health", "con", 19),
        ("gauntlets-of-ogre-power", "str", 19),
        ("headband-of-intellect", "int", 19),
        ("belt-of-dwarvenkind", "con", 12),
        ("belt-of-giant-strength hill", "str", 21),
        ("belt-of-giant-strength storm", "str", 29),
        ("ioun-stone agility", "dex", 12),
        ("ioun-stone leadership", "cha", 12),
        ("manual-of-bodily-health", "con", 12),
        ("manual-of-gainful-exercise", "str", 12),
        ("manual-of-quickness-of-action", "dex", 12),
        ("tome-of-clear-thought", "int", 12),
        ("tome-of-leadership-and-influence", "cha", 12),
        ("tome-of-understanding", "wis", 12),
    ],
)
def test_scores(item, ability, score):
    assert list(sheet(item).scores) == [score if each == ability else 10 for each in ABILITIES]


@pytest.mark.parametrize(
    ("item", "gait", "cells"),
    [
        ("cloak-of-arachnida", "climb", 6),
        ("cloak-of-the-manta-ray", "swim", 12),
        ("gloves-of-swimming-and-climbing", "swim", 6),
        ("ring-of-air-elemental-command", "fly", 6),
        ("ring-of-swimming", "swim", 8),
        ("ring-of-water-elemental-command", "swim", 12),
        ("slippers-of-spider-climbing", "climb", 6),
    ],
)
def test_speeds(item, gait, cells):
    assert getattr(sheet(item), f"{gait}_speed") == cells


def zapped(items, effects, *dice, kind="rogue", foe=None, **more):
    """By the foe, with a power that is a spell if it has a `level`."""
    foe = {"powers": [power("Zap", effects) | more], **(foe or {})}
    table = carrying(
        items, kind, foe, species="halfling", without=["Luck", "Savage Attacker"]
    ).until("Foe")
    return played(table, "power", *dice, then=2)


@pytest.mark.parametrize(
    ("item", "kind", "taken"),
    [
        ("armor-of-invulnerability", "piercing", 10),
        ("armor-of-resistance acid", "acid", 10),
        ("armor-of-resistance acid", "cold", 20),
        ("armor-of-vulnerability slashing", "slashing", 10),
        ("armor-of-vulnerability slashing", "piercing", 40),
        ("belt-of-dwarvenkind", "poison", 10),
        ("boots-of-the-winterlands", "cold", 10),
        ("brooch-of-shielding", "force", 10),
        ("blue dragon-scale-mail", "lightning", 10),
        ("frost-brand", "fire", 10),
        ("helm-of-brilliance", "fire", 10),
        ("periapt-of-proof-against-poison", "poison", 0),
        ("ring-of-earth-elemental-command", "acid", 10),
        ("ring-of-fire-elemental-command", "fire", 0),
        ("ring-of-resistance psychic", "psychic", 10),
        ("ring-of-warmth", "cold", 16),
    ],
)
def test_defences_and_warmth(item, kind, taken):
    assert dealt(zapped(item, {"damage": f"20 {kind}"}), "Hero") == {kind: taken}


POISON = {"inflict": "poisoned"}


@pytest.mark.parametrize(
    ("item", "spell", "bonus", "advantage"),
    [
        ("cloak-of-protection", False, 1, False),
        ("ring-of-protection", False, 1, False),
        ("robe-of-stars", False, 1, False),
        ("stone-of-good-luck", False, 1, False),
        ("luck-blade", False, 1, False),
        ("necklace-of-adaptation", False, 0, True),
        ("periapt-of-health", False, 0, True),
        ("mantle-of-spell-resistance", False, 0, False),
        ("mantle-of-spell-resistance", True, 0, True),
        ("ring-of-spell-turning", True, 0, True),
        ("scarab-of-protection", True, 0, True),
        ("spellguard-shield", True, 0, True),
    ],
)
def test_saves(item, spell, bonus, advantage):
    save = zapped(item, POISON, 9, 9, save="wis", dc=5, spell=spell).last("check")
    assert (save.amount, len(save.dice)) == (9 + bonus, 1 + advantage)


def test_a_log_names_the_item_behind_a_bonus():
    save = zapped("cloak-of-protection", POISON, 9, save="wis", dc=5).last("check")
    assert dict(save.modifiers)["Cloak of Protection"] == 1


def test_dragon_scales_help_against_a_dragons_breath():
    def edges(kind):
        more = {"name": "Fire Breath", "save": "wis", "dc": 5, "foe": {"type": kind}}
        return zapped("dragon-scale-mail", POISON, 9, **more).edges("check")

    assert (edges("dragon"), edges("fiend")) == ({"dragon_scales": 1}, {})


def test_spell_turning_spares_all_the_damage_of_a_save():
    more = {"save": "wis", "dc": 5, "half": True, "spell": True}
    assert not sum(
        dealt(zapped("ring-of-spell-turning", {"damage": 20}, 9, **more), "Hero").values()
    )


def test_ring_of_free_action_stops_magic_alone():
    held = {"inflict": "paralyzed"}
    assert "paralyzed" not in zapped("ring-of-free-action", held, spell=True)["Hero"].effects
    assert "paralyzed" in zapped("ring-of-free-action", held)["Hero"].effects


def test_brooch_of_shielding_stops_magic_missile():
    foe = {"spells": [{"from": "magic-missile", "uses": 1}]}
    table = played(carrying("brooch-of-shielding", foe=foe).until("Foe"), "power")
    assert table["Hero"].hp == 100


@pytest.mark.parametrize(
    ("item", "kind", "zap", "saved"),
    [
        ("ring-of-evasion", "rogue", {"save": "dex"}, True),
        ("ring-of-evasion", "rogue", {"save": "wis"}, False),
        ("scarab-of-protection", "rogue", {"save": "wis", "tags": "necromancy"}, True),
        ("scarab-of-protection", "rogue", {"save": "wis"}, False),
        ("staff-of-charming", "wizard", {"save": "wis", "tags": "enchantment"}, True),
    ],
)
def test_a_failed_save_is_turned(item, kind, zap, saved):
    foe = {"powers": [power("Zap", {"inflict": "prone"}, dc=30, **zap)]}
    table = carrying(item, kind, foe, species="gnome").until("Foe")
    table.do("power", dice=[2] * (1 + (zap["save"] == "wis")))
    if table.decision.actor == "Hero":
        table.do("power")
    assert ("prone" not in table["Hero"].effects) == saved


def attacked(items, *dice, foe=None, **keys):
    return played(carrying(items, foe=foe, **keys).until("Foe"), "attack", *dice, then=2)


def test_adamantine_armour_turns_a_critical_hit_into_a_hit():
    assert dealt(attacked("adamantine-armor", 20), "Hero") == {"slashing": 5}
    assert dealt(attacked("plate", 20), "Hero") == {"slashing": 7}


def test_displacement_disrupted_by_damage_until_the_next_turn():
    table = attacked("cloak-of-displacement", 19, 19, foe={"multiattack": 2})
    assert table.edges() == {"displacement": -1}
    assert played(table, "attack").edges() == {}
    assert played(table.next_round("Foe"), "attack").edges() == {"displacement": -1}


def test_displacement_needs_a_speed():
    assert attacked("cloak-of-displacement", 19, 19).edges() == {"displacement": -1}
    assert attacked("cloak-of-displacement", conditions=["restrained"]).edges() == {"restrained": 1}


ARCHER = {"at": (9, 5), "attacks": [BOW]}


def test_shields_against_shots_and_spells():
    plain = attacked("shield", foe=ARCHER).last("attack").against
    assert attacked("arrow-catching-shield", foe=ARCHER).last("attack").against == plain + 2
    assert dealt(attacked("shield-of-missile-attraction", 19, 5, foe=ARCHER), "Hero") == {
        "piercing": 4
    }
    ray = {"attack": {"to_hit": 0, "damage": "1 fire"}}
    assert zapped("spellguard-shield", ray, spell=True, foe={"at": (9, 5)}).edges() == {
        "Spellguard Shield": -1
    }


def test_gloves_of_missile_snaring_take_1d10_off_a_shot():
    table = carrying("gloves-of-missile-snaring", foe=ARCHER).until("Foe").do("attack", dice=[19])
    assert dealt(played(table, "triggered_power", 6, 8), "Hero") == {"piercing": 5}


def test_elemental_rings_and_demon_armor_tell_against_their_creatures():
    elemental, demon = {"type": "elemental"}, {"type": "demon"}
    assert list(attacked("ring-of-fire-elemental-command", foe=elemental).edges().values()) == [-1]
    table = played(
        carrying("demon-armor leather", foe=demon), "attack", 15, 15, 8, item="Clawed Gauntlets"
    )
    assert (table.edges(), dealt(table)) == ({"Demon Armor": -1}, {"slashing": 9})


def test_bracers_of_archery_and_the_stone_of_mastery():
    def shot(item):
        table = played(
            carrying([item, "longbow"], foe={"at": (9, 5)}, stats={"dex": 14}),
            "attack",
            15,
            4,
            item="Longbow",
        )
        return table.last("attack").amount, dealt(table)["piercing"]

    assert (shot("candle"), shot("bracers-of-archery")) == ((17, 6), (19, 8))
    assert sheet(["ioun-stone-of-mastery", "dagger"]).weapons[0].to_hit == 3


def test_war_mage_adds_to_spell_attacks_and_ignores_half_cover():
    foes = [monster(at=(9, 5)), monster("Screen", (7, 5))]
    table = Table([bearer("wand-of-the-war-mage +2", "wizard")], foes)
    attack = played(table, "power", 10, item="Fire Bolt", target="Foe").last("attack")
    assert (attack.amount, attack.against) == (14, 10)


def test_wound_closure_makes_every_death_save_a_success():
    fallen = bearer("periapt-of-wound-closure", current_hp=0)
    table = Table([fallen, monster("Friend", (1, 1))], [monster()], dice=[1])
    assert table.last("check", "death_save").success


def test_feather_falling_spares_a_fall():
    def fallen(item):
        shove = {"powers": [power("Shove", {"push": "5 ft"})]}
        ledge = {"terrain": [{"from": [5, 4], "to": [7, 6], "height": "20 ft"}]}
        return played(carrying(item, foe=shove, scenario=ledge).until("Foe"), "power")["Hero"]

    assert (fallen("ring-of-feather-falling").hp, fallen("candle").hp) == (100, 98)


def test_boots_of_speed_double_it_and_hinder_opportunity_attacks():
    table = played(carrying("boots-of-speed"), "power", item="Boots of Speed")
    table.do("move", cell=(17, 5))
    assert played(table, "opportunity_attack").edges() == {"boots_of_speed": -1}
    assert table["Hero"].at == (17, 5)


@pytest.mark.parametrize(
    ("item", "species", "feet"),
    [
        ("goggles-of-night", "halfling", 60),
        ("goggles-of-night", "gnome", 120),
        ("belt-of-dwarvenkind", "halfling", 60),
        ("robe-of-eyes", "halfling", 120),
        ("candle", "halfling", 10),
        ("torch", "halfling", 40),
        ("lamp", "halfling", 45),
        ("hooded-lantern", "halfling", 60),
        ("bullseye-lantern", "halfling", 120),
        ("lantern-of-revealing", "halfling", 60),
        ("mace-of-disruption", "halfling", 40),
        ("sun-blade", "halfling", 30),
    ],
)
def test_how_far_it_sees_in_the_dark(item, species, feet):
    def sees(cells):
        dark = {"light": "dark", "map": "32 x 6"}
        table = carrying(
            [item, "longbow"], foe={"at": (5 + cells, 5)}, scenario=dark, species=species
        )
        return "target_in_darkness" not in played(table, "attack", then=2, item="Longbow").edges()

    assert (sees(feet // 5), sees(feet // 5 + 1)) == (True, False)


def test_lantern_of_revealing_shows_the_invisible():
    table = carrying("lantern-of-revealing", foe={"conditions": ["invisible"]})
    assert played(table, "attack", item="Shortsword").edges() == {}


@pytest.mark.parametrize("item", ["boots-of-elvenkind", "cloak-of-elvenkind", "cloak-of-the-bat"])
def test_advantage_on_stealth(item):
    table = played(carrying(item, scenario={"light": "dark"}), "hide", 2, 18)
    assert "hidden" in table["Hero"].effects


def test_hard_to_spot_hinders_a_search():
    table = carrying("cloak-of-elvenkind", scenario={"terrain": [{"at": [5, 5], "obscured": True}]})
    played(table, "hide", 18, 18).until("Foe")
    assert played(table, "search").edges("check") == {"hard_to_spot": -1}


@pytest.mark.parametrize(
    "item", ["eyes-of-the-eagle", "ioun-stone-of-awareness", "rod-of-alertness"]
)
def test_advantage_on_perception(item):
    fog = {"terrain": [{"at": [6, 5], "obscured": True}]}
    table = played(carrying(item, scenario=fog).until("Foe"), "hide", 18).until("Hero")
    assert list(played(table, "search").edges("check").values()) == [1]
