"""A power is played as it is written, or not at all; and whatever is not played is listed."""

import random

import pytest

from estoc.rules.importers.checking import vet
from estoc.rules.importers.results import Creature, Gap
from support.d20_table import D20Table, hero
from support.foreign_files import gaps, imported

from .fifth_blocks import bare

TOP = "Grue\nLarge fiend, evil\nAC 12\nHP 90\nSpeed 40 ft.\n18 12 14 8 10 12\nCR 3\n"
HIT = "Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 7 (1d6 + 4) piercing damage"
CLAW = f"Claw. {HIT}.\n"
CONE = "The grue exhales gas in a 15-foot cone."
SAVE = (
    "Each creature in that area must make a DC 15 Constitution saving throw, taking 21 (6d6) "
    "poison damage on a failed save, or half as much damage on a successful one."
)
HALVED = {"save": "con", "dc": 15, "failure": [{"damage": "6d6 poison"}], "half": True}


def grue(actions=CLAW, traits=""):
    return imported(f"{TOP}{traits}\nActions\n{actions}").creatures[0]


def powers(creature):
    return {each["name"]: each for each in bare(creature.data.get("powers", []))}


def in_play(creature, *heroes, **state):
    foe = creature.definition() | {"at": [6, 5], "fixed_initiative": 30} | state
    return D20Table(list(heroes) or [hero()], [foe])


@pytest.mark.parametrize(
    ("title", "limit"),
    [
        *((f"({note})", {"uses": 1}) for note in ("1 per day", "once per day", "1x/day", "1/hour")),
        *((f"({note})", {"uses": 1}) for note in ("1/Long Rest", "Recharges at dawn", "daily")),
        *((f"({note})", {"uses": 2}) for note in ("Twice a Day", "2/Day; 4th-Level Spell")),
        *((f"({note})", {"recharge": "5-6"}) for note in ("Recharge: 5-6", "Recharge 5 or 6")),
        ("(Recharges on a 6)", {"recharge": 6}),
        ("(1/Day, While Bloodied)", {"uses": 1, "tags": {"if_user_bloodied": True}}),
    ],
)
def test_a_limit_in_the_title(title, limit):
    creature = grue(f"Gas {title}. {CONE} {SAVE}")
    assert powers(creature)["Gas"] == {"name": "Gas", "area": "cone 15 ft"} | limit | {
        "effects": [HALVED]
    }
    assert not creature.gaps


@pytest.mark.parametrize(
    "text",
    [
        f"Once per hour, the grue exhales gas in a 15-foot cone. {SAVE}",
        f"{CONE} {SAVE} The grue can use this action only once per day.",
        f"{CONE} {SAVE} It can't use this action again until it finishes a long rest.",
    ],
)
def test_a_limit_in_the_text(text):
    assert powers(grue(f"Gas. {text}"))["Gas"]["uses"] == 1


@pytest.mark.parametrize(
    "ending",
    [
        "; a successful DC 15 Constitution saving throw reduces damage by half",
        ", or half damage with a successful DC 15 Con save",
        " (DC 15 Constitution save for half)",
        ". A successful Constitution saving throw (DC 15) halves the damage",
    ],
)
def test_a_save_after_its_damage(ending):
    creature = grue(f"Gas. {CONE} Each creature in that area takes 21 (6d6) poison damage{ending}.")
    assert (powers(creature)["Gas"]["effects"], creature.gaps) == ([HALVED], [])


def test_a_save_against_part_of_a_hit():
    venom = " plus 21 (6d6) poison damage, or half as much with a successful DC 15 Con save."
    [attack] = grue(f"Claw. {HIT}{venom}").data["attacks"]
    assert (attack["damage"], attack["on_hit"]) == ("1d6+4 piercing", [HALVED])


@pytest.mark.parametrize(
    "action",
    [
        f"Gas (Recharge Special). {CONE} {SAVE}",
        f"Gas (Only at Night). {CONE} {SAVE}",
        f"Gas. On moonless nights the grue exhales gas in a 15-foot cone. {SAVE}",
        f"Gas. {CONE} {SAVE} Dwarves shrug it off.",
        f"Gas. {CONE} {SAVE} The grue must then eat before it has more.",
        f"Gas. {CONE} Each creature in that area takes 21 (6d6) poison damage, less if it ducks.",
        f"Gas. {CONE} Each creature in that area must succeed on a DC 9 Wisdom save or be stunned.",
        f"Gas. {CONE} {SAVE} Each creature within 60 feet of the grue takes 3 fire damage.",
        f"Gas. {HIT}. The grue can only make this attack from hiding.",
        f"Gas. {HIT.replace('one target', 'one sleeping child')}.",
    ],
)
def test_a_doubt_costs_the_whole_action(action):
    creature = grue(f"{CLAW}{action}")
    assert (powers(creature), len(creature.data["attacks"])) == ({}, 1)
    assert gaps(creature)["Gas"].missing.startswith("all of it")


def test_a_further_consequence_costs_only_itself():
    more = "A creature killed by this damage turns to mist."
    creature = grue(f"Gas. {CONE} {SAVE} {more}")
    assert (powers(creature)["Gas"]["effects"], gaps(creature)["Gas"].missing) == ([HALVED], more)


def test_an_attack_that_loses_its_riders_says_so():
    creature = grue(f"Claw. {HIT}, and the target is knocked prone. Cats land on their feet.")
    assert "on_hit" not in creature.data["attacks"][0]
    assert gaps(creature)["Claw"].missing.startswith("all but its roll and its damage")


@pytest.mark.parametrize(
    "trait",
    [
        "Magic Resistance. The grue has advantage on saving throws against spells of fire.",
        "Magic Resistance (1/Day). The grue has advantage on saving throws against spells.",
        "Regeneration. The grue regains 5 hit points at the start of its turn if it is in a bog.",
        "Blur. Attack rolls against the grue have disadvantage. A hit disrupts this.",
        "Arboreal. In a tree, the grue can take the Disengage or Hide action as a bonus action.",
    ],
)
def test_a_trait_with_a_requirement_is_not_the_usual_one(trait):
    creature = grue(traits=trait)
    assert (creature.data["traits"], creature.data.get("modifiers")) == ({"proficiency": 2}, None)
    assert len(creature.gaps) == 1


def test_a_usual_trait_in_other_words():
    creature = grue(
        traits="Pack Tactics. Advantage on attacks if an ally is adjacent to the target."
    )
    assert (creature.data["traits"]["pack_tactics"], creature.gaps) == (True, [])


def test_magic_weapons_make_its_attacks_magical():
    creature = grue(traits="Magic Weapons. The grue's weapon attacks are magical.")
    assert (creature.data["attacks"][0]["tags"], creature.gaps) == ({"magical": True}, [])


@pytest.mark.parametrize(
    ("text", "routines"),
    [
        ("makes two claw attacks, two tail attacks, or three claw attacks", 3),
        ("makes two claw attacks only when it is angry", 0),
        ("makes two attacks: two with its claws and one with its tail", 0),
        ("makes two claw attacks. If both hit, it makes one tail attack", 1),
    ],
)
def test_a_multiattack_gains_no_attack_by_a_misreading(text, routines):
    data = grue(f"Multiattack. The grue {text}.\n{CLAW}Tail. {HIT}.").data
    found = [data["multiattack"]] if "multiattack" in data else []
    found += [each["attacks"] for each in data.get("routines", [])]
    assert found == [["2 x Claw"], ["2 x Tail"], ["3 x Claw"]][:routines]


def test_a_legendary_action_draws_on_the_uses_of_what_it_repeats():
    data = grue(f"Gas (1/Day). {CONE} {SAVE}\nLegendary Actions\nPuff. The grue uses Gas.").data
    assert (data["pools"], [each["pool"] for each in data["powers"]]) == ({"Gas": 1}, ["Gas"] * 2)


def test_a_misspelt_heading_gives_no_spell_at_will():
    spells = "The grue casts the following spells (spell save DC 12):\nAt will: fire bolt\n"
    creature = grue(f"Spellcasting. {spells}1/dya each: shatter, fireball")
    assert "fireball" not in [each["from"] for each in creature.data["spells"]]
    assert "fireball" in gaps(creature)["Spellcasting"].missing


@pytest.mark.parametrize(("hp", "dice", "dealt"), [(26, [4], 8), (25, [8], 12)])
def test_other_dice_against_a_bloodied_target(hp, dice, dealt):
    peck = HIT.replace("7 (1d6", "6 (1d4")
    creature = grue(f"Peck. {peck}, or 8 (1d8 + 4) Piercing damage if the target is Bloodied.")
    table = in_play(creature, hero(current_hp=hp)).do("attack", dice=[15, *dice])
    assert (creature.gaps, table["Hero"].hp) == ([], hp - dealt)


@pytest.mark.parametrize(("hp", "d20s", "dealt"), [(46, [2], 0), (45, [2, 15, 1], 5)])
def test_advantage_while_bloodied(hp, d20s, dealt):
    fury = "Fury. The grue has Advantage on melee attack rolls while it is Bloodied."
    table = in_play(grue(traits=fury), current_hp=hp).do("attack", dice=d20s)
    assert table["Hero"].damage_taken == dealt


@pytest.mark.parametrize(("hp", "usable"), [(46, False), (45, True)])
def test_a_power_only_while_bloodied(hp, usable):
    table = in_play(grue(f"Gas (While Bloodied). {CONE} {SAVE}"), current_hp=hp)
    assert bool(table.offers("power")) == usable


def test_a_power_that_needs_empty_jaws():
    spit = CONE.replace(".", ", provided that it has no creature grappled.")
    creature = grue(f"Claw. {HIT}, and the target is grappled (escape DC 30).\nGas. {spit} {SAVE}")
    table = in_play(creature)
    assert table.offers("power")
    assert not table.do("attack", dice=[15, 1]).next_round("Grue").offers("power")


def test_a_field_that_the_engine_refuses_costs_only_itself():
    data = {"name": "Odd", "hp": 9, "speed": "fast", "traits": {"flyby": True, "wings": True}}
    creature = vet(Creature(data, [Gap("speed", "", "its burrowing")]), "srd52")
    assert creature.data == {"name": "Odd", "hp": 9, "traits": {"flyby": True}}
    assert sorted(gap.name.lower() for gap in creature.gaps) == ["speed", "wings"]


FEATURES = {
    "Gas": f"(Recharge 5-6). {CONE} {SAVE}",
    "Glare": (
        "(2/Day). The grue targets one humanoid it can see within 30 feet of it. The target must "
        "succeed on a DC 13 Wisdom saving throw or be paralyzed for 1 minute. The target can "
        "repeat the saving throw at the end of each of its turns, ending the effect on itself on a "
        "success."
    ),
    "Howl": (
        "(1/Day). Wisdom Saving Throw: DC 12, each enemy in a 20-foot Emanation originating from "
        "the grue. Failure: 7 (2d6) Psychic damage, and the target has the Frightened condition "
        "until the end of its next turn. Success: Half damage only."
    ),
}
FOREIGN = (
    "Gnomes laugh it off.",
    "This works only at midnight.",
    "It needs a full stomach.",
    "A prayer ends it early.",
    "Anyone in plate armor is spared.",
    "The grue is then stunned for a week.",
)


def _tampered(text, chance):
    words = text.split(" ")
    if chance.random() < 0.4:
        places = [at + 1 for at, word in enumerate(words) if word.endswith(".")]
        words.insert(chance.choice(places), chance.choice(FOREIGN))
    else:
        at = chance.choice([at for at, word in enumerate(words) if sum(map(str.isalpha, word)) > 2])
        letter = chance.choice([i for i, each in enumerate(words[at]) if each.isalpha()][1:])
        words[at] = f"{words[at][:letter]}q{words[at][letter:]}"
    return " ".join(words)


@pytest.mark.parametrize("name", FEATURES)
def test_whatever_is_inserted_or_misspelt_the_power_is_the_same_or_is_listed_and_not_played(name):
    chance, right = random.Random(name), powers(grue(f"{CLAW}{name} {FEATURES[name]}"))[name]
    for _ in range(80):
        text = _tampered(FEATURES[name], chance)
        creature = grue(f"{CLAW}{name} {text}")
        played = powers(creature).get(name)
        if played is None or any(each in text for each in FOREIGN):
            assert (played, name in gaps(creature)) == (None, True), text
        else:
            assert played == right, text


@pytest.mark.parametrize(
    ("last", "rises"),
    [
        ("", False),
        (" It dies only if it starts its turn with 0 hit points and doesn't regenerate.", True),
    ],
)
def test_only_a_regenerator_that_says_so_outlives_its_fall(last, rises):
    text = (
        "Regeneration. The grue regains 5 hit points at the start of its turn. If it takes fire "
        "damage, this trait doesn't function at the start of its next turn."
    )
    table = in_play(grue(traits=text + last), current_hp=1, fixed_initiative=1)
    table.do("attack", dice=[15, 4]).do("pass")  # rather than knock it out
    assert (table.battle.winner is None) == rises


@pytest.mark.parametrize(
    ("name", "text", "quality"),
    [
        ("Silvered Sabre", HIT, "silvered"),
        ("Sabre (Adamantine)", HIT, "adamantine"),
        ("+1 Sabre", HIT, "magical"),
        ("Sabre +2", HIT, "magical"),
        ("Sabre", HIT.replace("piercing", "magical piercing"), "magical"),
    ],
)
def test_a_weapon_is_what_its_name_or_its_damage_says(name, text, quality):
    creature = grue(f"{CLAW}{name}. {text}.")
    assert [each.get("tags") for each in creature.data["attacks"]] == [None, {quality: True}]
    assert not creature.gaps


def test_a_multiattack_keeps_a_weapon_whose_name_ends_in_its_bonus():
    creature = grue(f"Multiattack. The grue makes two spear attacks.\nSpear +1. {HIT}.")
    table = in_play(creature, hero(ac=17)).do("attack", dice=[10]).do("attack", dice=[11, 1])
    assert (creature.gaps, table["Hero"].damage_taken) == ([], 5)
