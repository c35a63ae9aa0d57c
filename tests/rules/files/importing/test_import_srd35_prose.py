"""SRD 3.5's special abilities: played as they are written, or left out whole."""

import pytest

from support.foreign_files import MARSH, gaps, imported
from support.third_blocks import lurker

LIFELESS = ["undead", "construct"]
BREATH = "30-foot cone, {}damage 6d6 cold, Reflex DC 15 half."
STUN = "must succeed on a DC 14 Fortitude save or be stunned for 1d4 rounds."


def special(name, text, row=None, **rows):
    bite = "Bite +4 melee (1d6+2)"
    rows = {"Attack": bite, "Full_Attack": bite, "Special_Attacks": row or name} | rows
    return lurker(f"{name} (Su): {text}", **rows)


def is_left_out(creature, name):
    played = creature.data.keys() & {"powers", "spells"} or "on_hit" in creature.data["attacks"][0]
    return not played and gaps(creature)[name].missing == "all of it"


@pytest.mark.parametrize(
    ("words", "limit"),
    [
        ("once per hour, ", {"uses": 1}),
        ("once every 6 hours; ", {"uses": 1}),
        ("three times per day, ", {"uses": 3}),
        ("once per hour, 3/day, ", {"uses": 1}),
        ("once every 1d4 rounds, ", {"wait": "1d4"}),
        ("every 2 rounds (but no more than five times per day), ", {"wait": "2", "uses": 5}),
    ],
)
def test_a_breath_keeps_its_limit(words, limit):
    creature = special(
        "Breath Weapon", BREATH.format(words) + " The save DC is Constitution-based."
    )
    (power,) = creature.data["powers"]
    told = power | next((each for each in power["tags"] if isinstance(each, dict)), {})
    assert {key: told[key] for key in ("uses", "wait") if key in told} == limit
    assert "Breath weapon" not in gaps(creature)


def test_a_limit_may_be_in_the_table():
    creature = special("Breath Weapon", BREATH.format(""), "Breath weapon (2/day)")
    assert creature.data["powers"][0]["uses"] == 2


def test_a_breath_in_whole_sentences():
    text = (
        "Twice per day, a bog lurker can breathe a 40-foot line of fire, dealing 5d8 points of "
        "damage (Reflex DC 17 half)."
    )
    assert special("Flame", text).data["powers"] == [
        {"name": "Flame", "area": "line 40 ft", "tags": ["supernatural"], "uses": 2}
        | {"save": "reflex", "dc": 17, "half": True, "effects": [{"damage": "5d8 fire"}]}
    ]


@pytest.mark.parametrize(
    "text",
    [
        BREATH.format("once per moon, "),
        BREATH.format("") + " It works only underwater.",
        BREATH.format("") + " This ability affects humanoids.",
        BREATH.format("") + " This ability affects humanoids. The save DC is Wisdom-based.",
        f"A creature hit by a lurker’s bite {STUN} The victim takes 1d6 points of acid damage.",
        "It works underwater. " + BREATH.format(""),
        "30-foot cone, damage 6d6 cold, Reflex DC 15 partial.",
        "30-foot cone, damage 6d6 cold.",
        "30-foot cone, stun, Will DC 15 negates.",
        "30-foot cone, fatigued for 2 rounds, Will DC 15 negates.",
        "Damage 6d6 cold, Reflex DC 15 half.",
        f"Anyone within 30 feet {STUN}",  # as an action, or always?
        f"If a lurker strikes an opponent twice in one round with its bite, that creature {STUN}",
        f"Creatures hit by a lurker’s tail {STUN}",
        f"Once per day, a creature hit by a lurker’s bite {STUN}",
        (
            "Three lurkers must hum for 2 rounds. All creatures within 50 feet then take 9d6 "
            "points of damage (Reflex DC 16 half). Stunning a lurker ends the hum."
        ),
    ],
)
def test_what_is_not_wholly_understood_is_left_out(text):
    assert is_left_out(special("Blast", text), "Blast")


def test_its_targets_may_follow_its_damage():
    text = (
        "Once per day a lurker can emit a pulse that deals 3d6 points of cold damage to all living "
        "enemies within 20 feet (Reflex DC 14 half)."
    )
    (power,) = special("Pulse", text).data["powers"]
    assert (power["target"], power["effects"][0]["unless"]) == ("enemy", LIFELESS)


def test_a_limit_in_the_text_around_it_counts():
    prose = f"Lurkers can use their blast once per day.\nBlast (Su): {BREATH.format('')}"
    assert "powers" not in lurker(prose, Special_Attacks="Blast").data


@pytest.mark.parametrize(
    ("words", "effect"),
    [
        ("be nauseated for 1 round", {"inflict": "nauseated", "rounds": 1}),
        ("be dazed for 1 minute", {"inflict": "dazed", "rounds": 10}),
        ("become paralyzed for 1d4 minutes", {"inflict": "paralysed", "rounds": "10d4"}),
        ("instantly turn to stone", {"inflict": "petrified"}),
    ],
)
def test_a_condition_is_itself(words, effect):
    text = f"Those hit by a lurker’s bite must succeed on a DC 14 Fortitude save or {words}."
    assert special("Venom", text).data["attacks"][0]["on_hit"] == [
        {"save": "fortitude", "dc": 14, "failure": [effect], "unless": LIFELESS}
    ]


@pytest.mark.parametrize(
    ("item", "name", "text"),
    [
        ("Fast healing 3", "Fast Healing", "A lurker heals only if it is in mud."),
        ("Regeneration 3", "Regeneration", "Moonlight deals normal damage to a lurker."),
        ("Damage reduction 5/magic", "Damage Reduction", "It fails by day."),
        ("Evasion", "Evasion", "While swimming."),
        ("Improved grab", "Improved Grab", "To use this ability, it must hit with both bites."),
        ("Trip", "Trip", "A lurker that charges can attempt to trip the opponent."),
        ("Rage", "Rage", "A wounded lurker goes mad."),
        ("Spell-like abilities", "Spell-Like Abilities", "At will—fireball. Only at night."),
    ],
)
def test_a_requirement_costs_a_named_ability(item, name, text):
    creature = special(name, text, item, Special_Qualities="—")
    assert is_left_out(creature, item)
    assert "modifiers" not in creature.data
    assert not creature.data["traits"].keys() & {"regeneration", "evasion"}


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("—", [("bps", None)]),
        ("silver or good", [("bps", ["silvered", "good"])]),
        ("cold iron and magic", [("bps", ["cold_iron and magical"])]),
        ("good and piercing", [("bs", None), ("p", ["good"])]),
        ("jade", []),
    ],
)
def test_damage_reduction(words, expected):
    modifiers = lurker(Special_Qualities=f"DR 10/{words}").data.get("modifiers", [])
    assert [
        ("".join(kind[0] for kind in each["types"]), each.get("unless")) for each in modifiers
    ] == expected


def test_what_overcomes_regeneration():
    prose = "Regeneration (Ex): A lurker takes normal damage from cold and from silvered weapons."
    traits = lurker(prose, Special_Qualities="Regeneration 4").data["traits"]
    assert {key for key in traits if "regeneration" in key} == {
        "regeneration",
        "regeneration_stopped_by_cold",
        "regeneration_stopped_by_silvered",
    }


def test_what_weapons_count_as():
    row = "+2 cold iron mace +5 melee (1d8) or bite +4 melee (1d6)"
    prose = (
        "A lurker’s natural weapons are treated as evil-aligned for the purpose of overcoming "
        "damage reduction."
    )
    mace, bite = lurker(prose, Attack=row, Full_Attack=row).data["attacks"]
    assert (set(mace["tags"]), bite["tags"]) == ({"hafted", "magical", "cold_iron"}, ["evil"])


def test_a_sorcerer_has_slots():
    prose = (
        "Spells: A lurker casts spells as a 4th-level sorcerer.\n"
        "Typical Sorcerer Spells Known (6/7/4; save DC 13 + spell level): 0—flare; "
        "1st—burning hands; 2nd—web."
    )
    creature = lurker(prose, Special_Attacks="Spells")
    assert creature.data["spellcasting"] == {"ability": "cha", "level": 4, "slots": [7, 4]}
    assert creature.data["spells"] == [{"from": "burning_hands", "level": 1, "dc": 14}]
    assert gaps(creature)["Spells"].missing == "flare, web"


def test_a_caster_level_may_be_in_its_name():
    text = MARSH.replace("Elder Lurker", "Lurker, 3rd-Level Wizard").replace(
        "swallow whole", "spells"
    )
    elder = imported(text + "\nWizard Spells Prepared: 1st—magic missile (2).").creatures[1]
    assert (elder.data["spellcasting"]["level"], elder.data["spells"][0]["uses"]) == (3, 2)


def test_a_familys_text_goes_with_each_of_its_creatures():
    family = "# Lurker\n# Combat\nBreath Weapon (Su): A lurker can use its breath once per day.\n# "
    elder = imported(family + MARSH.replace("twice per day, ", "")).creatures[1]
    assert elder.data["powers"][0]["uses"] == 1


def test_a_shared_paragraph_has_each_creatures_own_dc():
    young, elder = imported(MARSH.replace("Paralysis\tBreath", "Breath weapon\tBreath")).creatures
    # Half of 8 Hit Dice and Constitution 19, against half of 3 and Constitution 15.
    assert [each.data["powers"][0]["dc"] for each in (young, elder)] == [18, 18 + (4 + 4) - (1 + 2)]


def test_an_incorporeal_creature_says_what_it_lacks():
    row = "Incorporeal touch +4 melee (1d4 Wis)"
    text = MARSH.replace("Aquatic", "Incorporeal").replace(
        "Bite +4 melee (1d6+2 plus paralysis)", row
    )
    assert gaps(imported(text).creatures[0]).keys() >= {"Incorporeal traits", "Incorporeal touch"}


DRAGON = """Peat Dragon
Dragon (Water)
Challenge Ratings: Young 4; adult 12
Peat Dragons by Age
Age|Size|Hit Dice (hp)|Str|Dex|Con|Int|Wis|Cha|Base Attack/Grapple|Attack|Fort Save|Ref Save\
|Will Save|Breath Weapon (DC)|Frightful Presence DC
Young|S|8d12+8 (60)|13|10|13|8|11|8|+8/+5|+10|+7|+6|+6|3d6 (15)|—
Adult|H|20d12+80 (210)|25|10|19|12|13|14|+20/+35|+25|+16|+12|+13|9d6 (24)|22
Peat Dragon Abilities by Age
Age|Speed|Initiative|AC|Special Abilities|Caster Level|SR
Young|40 ft., swim 30 ft.|+0|18 (+1 size, +7 natural), touch 11, flat-footed 18|Immunity to acid|—|—
Adult|40 ft.|+0|27 (–2 size, +19 natural), touch 8, flat-footed 27|DR 5/magic, bog call|3rd|19
Combat
Breath Weapon (Su): A peat dragon has two types of breath weapon, a line of acid and a cone of \
slow gas. Creatures within the cone must succeed on a Fortitude save or be slowed for 1d6 rounds \
plus 1 round per age category of the dragon.
Bog Call (Sp): The ground opens.
""".replace("|", "\t")


def test_a_dragon_for_each_age():
    young, adult = imported(DRAGON).creatures
    assert [
        (each.name, each.data["hp"], each.data["ac"], each.data["size"]) for each in (young, adult)
    ] == [("Young Peat Dragon", 60, 18, "small"), ("Adult Peat Dragon", 210, 27, "huge")]
    assert young.data["multiattack"] == ["Bite", "2 x Claw"]
    assert [(a["to_hit"], a["damage"], a["reach"]) for a in adult.data["attacks"]] == [
        (25, "2d8+7 piercing", "15 ft"),
        (20, "2d6+3 slashing", "10 ft"),
        (20, "1d8+3 bludgeoning", "10 ft"),
        (20, "2d6+10 bludgeoning", "10 ft"),
    ]
    acid, gas, presence = adult.data["powers"]
    assert (acid["area"], acid["dc"], acid["effects"]) == (
        "line 100 ft",
        24,
        [{"damage": "9d6 acid"}],
    )
    assert gas["area"] == "cone 50 ft"
    assert gas["effects"][0]["failure"] == [{"inflict": "slowed", "rounds": "1d6+6"}]
    (fear,) = presence["effects"]
    assert (presence["area"], fear["dc"], fear["tags"]["most_hd"]) == ("emanation 180 ft", 22, 19)
    assert "acid" in adult.data["immunities"]
    assert (len(young.data["powers"]), "modifiers" in young.data) == (2, False)
    assert {"Bog call", "Crush", "Spells"} <= gaps(adult).keys() - gaps(young).keys()


def test_a_dragon_has_the_feats_and_spell_like_abilities_of_its_age():
    later = "Spell-Like Abilities: At will—speak with animals; 3/day—suggestion (adult or older).\n"
    young, adult = imported(f"{DRAGON}\n{later}").creatures
    assert young.data["traits"].keys() >= {"flyby_attack", "power_attack", "cleave"}
    assert "improved_sunder" in adult.data["traits"].keys() - young.data["traits"].keys()
    assert {"Spell-like abilities", "Further feats"} <= gaps(adult).keys() - gaps(young).keys()


def test_a_dragons_breath_of_no_known_shape_is_left_out():
    young, _ = imported(DRAGON[: DRAGON.index("Peat Dragon Abilities")]).creatures
    assert "powers" not in young.data
    assert "3d6 (15)" in gaps(young)["Breath weapon"].text
