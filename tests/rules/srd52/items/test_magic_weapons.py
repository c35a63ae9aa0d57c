"""Magic weapons. The bearer has +2 to hit and no modifier, and every die of damage shows 2."""

import pytest

from support.d20_table import hero, monster

from ..scenes import Table
from .carrying import bearer, carrying, dealt, played

HIT = 15


def struck(item, d20=HIT, *more, foe=None, kind="fighter", **keys):
    table = carrying([item, "no shield"], kind, foe, **keys)
    weapon = table.battle.scenario.creatures[0].weapons[0].name
    return played(table, "attack", d20, *more, then=2, item=weapon)


@pytest.mark.parametrize(
    ("item", "foe", "bonus", "damage"),
    [
        ("+1 rapier", "beast", 1, {"piercing": 3}),
        ("+3 rapier", "beast", 3, {"piercing": 5}),
        ("oil-of-sharpness rapier", "beast", 3, {"piercing": 5}),
        ("berserker-axe battleaxe", "beast", 1, {"slashing": 3}),
        ("dagger-of-venom", "beast", 1, {"piercing": 3}),
        ("defender rapier", "beast", 3, {"piercing": 5}),
        ("dragon-slayer rapier", "beast", 1, {"piercing": 3}),
        ("dragon-slayer rapier", "dragon", 1, {"piercing": 9}),
        ("dwarven-thrower", "giant", 3, {"bludgeoning": 5}),
        ("flame-tongue rapier", "beast", 0, {"piercing": 2}),
        ("frost-brand rapier", "beast", 0, {"piercing": 2, "cold": 2}),
        ("giant-slayer rapier", "giant", 1, {"piercing": 7}),
        ("hammer-of-thunderbolts warhammer", "beast", 1, {"bludgeoning": 3}),
        ("luck-blade rapier", "beast", 1, {"piercing": 3}),
        ("mace-of-disruption", "undead", 0, {"bludgeoning": 2, "radiant": 4}),
        ("mace-of-smiting", "beast", 1, {"bludgeoning": 3}),
        ("mace-of-smiting", "construct", 3, {"bludgeoning": 5}),
        ("nine-lives-stealer rapier", "beast", 2, {"piercing": 4}),
        ("rod-of-lordly-might mace", "beast", 3, {"bludgeoning": 5}),
        ("scimitar-of-speed", "beast", 2, {"slashing": 4}),
        ("staff-of-striking", "beast", 3, {"bludgeoning": 5}),
        ("staff-of-thunder-and-lightning", "beast", 2, {"bludgeoning": 4}),
        ("sun-blade", "beast", 2, {"radiant": 4}),
        ("sun-blade", "undead", 2, {"radiant": 6}),
        ("sword-of-wounding rapier", "beast", 0, {"piercing": 2, "necrotic": 4}),
        ("vicious-weapon rapier", "beast", 0, {"piercing": 6}),
        ("vorpal-sword scimitar", "beast", 3, {"slashing": 5}),
    ],
)
def test_a_hit(item, foe, bonus, damage):
    table = struck(item, foe={"type": foe})
    assert (table.last("attack").amount, dealt(table)) == (HIT + 2 + bonus, damage)


@pytest.mark.parametrize(
    ("item", "foe", "damage"),
    [
        ("mace-of-smiting", "beast", {"bludgeoning": 4 + 1 + 7}),
        ("mace-of-smiting", "construct", {"bludgeoning": 4 + 3 + 14}),
        ("sword-of-life-stealing rapier", "beast", {"piercing": 4, "necrotic": 15}),
        ("sword-of-life-stealing rapier", "undead", {"piercing": 4}),
        ("sword-of-sharpness scimitar", "beast", {"slashing": 4 + 14}),
        ("vicious-weapon rapier", "beast", {"piercing": 12}),
        ("vorpal-sword scimitar", "ooze", {"slashing": 4 + 3 + 30}),
    ],
)
def test_rolled_20(item, foe, damage):
    assert dealt(struck(item, 20, foe={"type": foe})) == damage


def test_a_20_also_feeds_tires_or_slays():
    assert struck("sword-of-life-stealing rapier", 20).field("Hero", "temporary_hp") == 15
    assert "exhaustion" in struck("sword-of-sharpness scimitar", 20)["Foe"].effects
    assert struck("nine-lives-stealer rapier", 20, foe={"hp": 99})["Foe"].status == "dead"
    assert struck("nine-lives-stealer rapier", 20, foe={"hp": 100})["Foe"].status == "standing"


def test_beheading_is_spared_by_a_legendary_resistance():
    assert struck("vorpal-sword scimitar", 20)["Foe"].status == "dead"
    foe = {"legendary_resistances": 1, "resistances": "slashing"}
    table = struck("vorpal-sword scimitar", 20, foe=foe)
    assert (table["Foe"].hp, table.field("Foe", "legendary_resistances_used")) == (163, 1)


def test_riders_that_call_for_a_save():
    assert "prone" in struck("giant-slayer rapier", foe={"type": "giant"})["Foe"].effects
    assert "no_healing" in struck("sword-of-wounding rapier")["Foe"].effects
    weak = {"type": "fiend", "hp": 31}
    assert struck("mace-of-disruption", foe=weak)["Foe"].status == "dead"
    assert "frightened" in struck("mace-of-disruption", HIT, 2, 2, 2, 20, foe=weak)["Foe"].effects


def test_a_magic_weapon_counts_as_magical():
    ward = {"modifiers": {"immunity": "piercing", "unless": "magical"}}
    assert dealt(struck("weapon-of-warning rapier", HIT, foe=ward)) == {"piercing": 2}
    assert dealt(struck("rapier", foe=ward)) == {"piercing": 0}


def test_holy_avenger_burns_fiends_and_wards_its_friends():
    table = struck("holy-avenger rapier", foe={"type": "fiend"}, kind="paladin")
    assert dealt(table) == {"piercing": 5, "radiant": 4}
    zap = {"name": "Zap", "level": 0, "range": 60, "save": "wis", "dc": 9, "effects": {"damage": 1}}
    party = [bearer("holy-avenger", "paladin"), hero("Near", (3, 5)), hero("Far", (2, 5))]
    for name, edges in (("Near", {"Holy Avenger: aura": 1}), ("Far", {})):
        table = Table(party, [monster(spells=[zap])]).until("Foe")
        assert played(table, "power", target=name).edges("check") == edges


def test_flame_tongue_adds_2d6_once_ablaze_and_only_to_itself():
    def hit(weapon):
        table = carrying(["flame-tongue rapier", "dagger"], scenario={"light": "dark"})
        played(table, "power", item="Flame Tongue: ablaze", payer="bonus_action")
        return dealt(played(table, "attack", HIT, then=2, item=weapon))

    assert hit("Flame Tongue: Rapier") == {"piercing": 2, "fire": 4}
    assert hit("Dagger") == {"piercing": 2}


def test_dwarven_thrower_is_thrown_for_force():
    table = struck("dwarven-thrower", foe={"at": (8, 5), "type": "giant"})
    assert dealt(table) == {"bludgeoning": 5, "force": 4}


@pytest.mark.parametrize(
    ("item", "power", "damage", "state"),
    [
        ("dagger-of-venom", "Dagger of Venom: poison", {"poison": 4}, "poisoned"),
        ("staff-of-striking", "Staff of Striking: 3 charges", {"force": 6}, None),
        ("staff-of-withering", "Staff of Withering: 1 charge", {"necrotic": 4}, "bane"),
        ("rod-of-lordly-might", "Rod of Lordly Might: drain life", {"necrotic": 8}, None),
        ("rod-of-lordly-might", "Rod of Lordly Might: paralyze", {}, "paralyzed"),
        (
            "staff-of-thunder-and-lightning",
            "Staff of Thunder and Lightning: both",
            {"lightning": 4},
            "stunned",
        ),
    ],
)
def test_what_can_be_added_to_a_hit(item, power, damage, state):
    table = carrying(item)
    table.do("attack", item=table.battle.scenario.creatures[0].weapons[0].name, dice=[HIT])
    played(table, "triggered_power", then=2, item=power)
    assert dealt(table).items() >= damage.items()
    assert table["Foe"].effects == ((state,) if state else ())


def test_scimitar_of_speed_and_dancing_sword_attack_with_a_bonus_action():
    swift = played(
        carrying("scimitar-of-speed"),
        "power",
        HIT,
        then=2,
        payer="bonus_action",
        item="Scimitar of Speed: swift attack",
    )
    assert (dealt(swift), swift.field("Hero", "actions")) == ({"slashing": 4}, 1)
    table = carrying("dancing-sword rapier", foe={"at": (11, 5)}, stats={"dex": 14})
    assert dealt(played(table, "power", HIT, then=2, item="Dancing Sword")) == {"piercing": 4}


def test_oathbow_favours_shots_at_a_sworn_enemy():
    table = played(
        carrying("oathbow shortbow", foe={"at": (9, 5)}), "power", item="Oathbow: sworn enemy"
    )
    played(table, "attack", HIT, HIT, then=2, item="Oathbow: Shortbow")
    assert (list(table.edges().values()), dealt(table)) == ([1], {"piercing": 8})


def test_magic_ammunition_is_spent_as_it_hits():
    table = carrying(["shortbow", "2 x +2 arrows"], foe={"at": (9, 5)})
    for bonus in (2, 2, 0):
        played(table, "attack", HIT, then=2, item="Shortbow")
        assert (table.last("attack").amount, table.last("damage").amount) == (17 + bonus, 2 + bonus)
        table.next_round("Hero")


def test_ammunition_of_slaying_waits_for_its_prey():
    def shot(kind):
        table = carrying(
            ["shortbow", "ammunition-of-slaying fey"], foe={"at": (9, 5), "type": kind}
        )
        return dealt(played(table, "attack", HIT, then=2, item="Shortbow")).get("force")

    assert (shot("fey"), shot("beast")) == (12, None)


def test_berserker_axe_hinders_other_weapons():
    table = played(carrying(["berserker-axe", "dagger"]), "attack", item="Dagger")
    assert list(table.edges().values()) == [-1]


def test_defender_guards_a_bloodied_wielder():
    table = carrying(["defender rapier", "no armour"], current_hp=50)
    assert played(table, "attack", HIT, item="Defender: Rapier").last("attack").amount == 17
    assert played(table.until("Foe"), "attack").last("attack").against == 13


def test_forewarned_gives_initiative_advantage_within_30_feet():
    unfixed = {"fixed_initiative": None}
    party = [
        bearer("weapon-of-warning"),
        hero("Near", (11, 5), **unfixed),
        hero("Far", (12, 5), **unfixed),
    ]
    table = Table(party, [monster()], dice=[3, 4, 5])
    rolls = {each.actor: each.dice for each in table.events("check", "initiative")}
    assert rolls == {"Near": (3, 4), "Far": (5,)}
