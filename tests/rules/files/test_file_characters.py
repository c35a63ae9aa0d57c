"""Character sheets, weapons and gear."""

import pytest

from estoc.rules import load_scenario
from estoc.rules.cardenveil.attacks import weapons
from estoc.rules.cardenveil.attacks.armoury import WEAPONS
from estoc.rules.cardenveil.attacks.damage_types import ARCANE, FIRE, ICE, SLASHING
from estoc.rules.cardenveil.attacks.properties import FINESSE, GUARD
from estoc.rules.cardenveil.characters.stats import ATHLETICS, STEALTH, SURVIVAL
from support.scenario_files import document, foe_with, hero_with, refusal


def test_derived_values_and_missing_scores():
    hero = hero_with(stats={"force": 16, "agilité": 13}, skills=["Athlétisme", "nature"])
    assert list(hero.scores) == [16, 13, 10, 10]
    assert (hero.max_hp, hero.starting_hp, hero.speed, hero.initiative_bonus) == (140, 140, 12, 3)
    assert hero.trained == 1 << ATHLETICS.index | 1 << SURVIVAL.index
    assert (hero.skill_bonus(ATHLETICS), hero.skill_bonus(STEALTH)) == (6, 1)


def test_every_override():
    foe = foe_with(
        stats={"strength": 30},
        hp="1 200",
        current_hp="50 %",
        speed="30 ft",
        initiative_bonus="\u22122",
        initiative=17,
        size=2,
        armour=5,
        deflection=3,
        miss_threshold=0,
        bonus_action="oui",
        reactions=["Soutien", "Contre d\u2019Estoc"],
        legendary_actions=3,
        ruptures=2,
        arrives=4,
        surrenders_at="12,5 %",
        fatigue=2,
        resistances="feu, glace",
        immunities=["slashing"],
        vulnerabilities=["Arcanique"],
    )
    assert (foe.max_hp, foe.starting_hp, foe.surrenders_at) == (1200, 600, 150)
    assert (foe.speed, foe.initiative_bonus, foe.fixed_initiative, foe.size) == (9, -2, 17, 2)
    assert (foe.natural_armour, foe.deflection, foe.miss_threshold) == (5, 3, 0)
    assert (foe.has_bonus_action, foe.reactions) == (True, ["support", "counter_thrust"])
    assert (foe.legendary_actions, foe.ruptures, foe.arrives, foe.starting_fatigue) == (3, 2, 4, 2)
    assert foe.resistances == 1 << FIRE | 1 << ICE
    assert (foe.immunities, foe.vulnerabilities) == (1 << SLASHING, 1 << ARCANE)


def test_an_npc_has_a_bonus_action_only_if_its_profile_uses_one():
    assert not foe_with().has_bonus_action
    assert foe_with(abilities=["challenge"]).has_bonus_action


def test_stock_and_custom_gear():
    stock = hero_with(gear=["plastron", "casque", "bottes", "gantelets"])
    assert (stock.breastplate, stock.deflection, stock.helmet, stock.boots) == (2, 4, 0, 0)
    fine = hero_with(
        gear={
            "breastplate": {"armure": 4, "déflexion": 3},
            "helmet": {"will": 1},
            "boots": {"speed": 2},
            "gauntlets": {"initiative": 3, "deflection": 0},
        }
    )
    assert (fine.breastplate, fine.deflection) == (4, 3 + 1 + 1)
    assert (fine.helmet, fine.boots, fine.gauntlets) == (1, 2, 3)


def test_a_weak_hero_can_wear_a_breastplate_without_armour():
    assert hero_with(stats={"force": 8}, gear={"plastron": {"armour": 0}}).deflection == 1


def test_every_weapon_by_either_name():
    for key, row in WEAPONS.items():
        carried = hero_with(weapons=[key, row.rule.french.upper()]).weapons
        assert carried[0].rule is carried[1].rule is row.rule


@pytest.mark.parametrize(
    ("name", "key"),
    [("cimeterre", "scimitar"), ("arbalète légère", "crossbow"), ("bâton magique", "staff")],
)
def test_the_books_other_weapon_names(name, key):
    assert hero_with(weapons=name).weapons[0].rule.id == key


def test_an_altered_weapon_leaves_the_table_alone():
    blade = {"base": "épée longue", "name": "Braise", "die": "1d10", "bonus": "+1", "type": "feu"}
    sword = hero_with(weapons=[blade]).weapons[0]
    assert (sword.name, sword.sides, sword.two_handed_sides, sword.bonus) == ("Braise", 10, 12, 1)
    assert (sword.damage_type, sword.has(GUARD)) == (FIRE, True)
    assert (WEAPONS["longsword"].sides, WEAPONS["longsword"].bonus) == (8, 0)


def test_a_weapon_from_nothing():
    claw = {"name": "Claw", "die": "d6", "properties": "finesse", "reach": "1,5 m", "natural": True}
    weapon = foe_with(weapons=[claw]).weapons[0]
    assert (weapon.rule, weapon.flags) == (weapons.CUSTOM_WEAPON, FINESSE.flag)
    assert (weapon.reach, weapon.natural) == (1, True)


def test_an_improvised_weapon_is_like_any_other():
    stool = {"name": "Stool", "die": "d4", "properties": ["Improvisée", "Brute"]}
    assert hero_with(weapons=[stool]).weapons[0].flags == weapons.BRUTE.flag


def test_cards():
    hand = hero_with(cards=["as de pique", "10♥", "Queen of diamonds", "R trèfle"]).starting_cards
    assert hand == [0, 13 + 9, 26 + 11, 39 + 12]


def test_starting_conditions():
    charm = {"condition": "Charmé", "source": "foe", "turns": 2}
    hero, foe = load_scenario(document(hero={"conditions": ["À terre", charm]})).creatures
    assert [(each.condition.rule.id, each.source, each.turns) for each in hero.afflictions] == [
        ("prone", hero, 0),
        ("charmed", foe, 2),
    ]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"stats": {"force": 21}}, "at most 20"),
        ({"stats": {"luck": 12}}, "unknown key 'luck'"),
        ({"stats": {"force": 9}, "weapons": ["shield"]}, "a shield needs Force 10"),
        ({"stats": {"force": 9}, "gear": ["plastron"]}, "needs Force 10"),
        ({"gear": {"boots": {"will": 1}}}, "does not apply to the boots"),
        ({"armour": ["plastron"]}, "`gear`"),
        ({"resistances": ["arcane"]}, "nothing resists arcane"),
        ({"ruptures": 1}, "only applies to an NPC"),
        ({"initiative": 12}, "initiative_bonus"),
        ({"speed": 201}, "from 0 to 200 m"),
        ({"fatigue": 5}, "from 0 to 4"),
        ({"weapons": ["dagger"] * 16}, "at most 15"),
        ({"weapons": [{"from": "club", "die": "2d6"}]}, "one die"),
        ({"weapons": [{"from": "club", "die": "d101"}]}, "from 2 to 100"),
        ({"weapons": [{"from": "club", "range": 5}]}, "ranged or thrown"),
        ({"weapons": [{"from": "club", "suit": "hearts"}]}, "catalyst"),
        ({"weapons": [{"name": "Sling", "die": 4, "properties": ["ranged"]}]}, "needs a `range`"),
        ({"weapons": [{"name": "Dager"}]}, "did you mean 'dagger'?"),
        ({"cards": ["7 hearts", "7 de cœur"]}, "there is one deck"),
        ({"cards": ["14 hearts"]}, "unknown rank"),
        ({"conditions": ["downed"]}, "comes about in play"),
        ({"conditions": ["charmed"]}, "`source`"),
        ({"conditions": ["pushed"]}, "over at once"),
        ({"conditions": ["hexed"]}, "`stat`"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(keys, cause):
    assert cause in refusal(document(hero=keys))
