"""Wordings that are close to usual ones, and must not be taken for them."""

import pytest

from .fifth_blocks import bare
from .test_import_fifth_doubts import CLAW, CONE, HALVED, HIT, SAVE, grue, powers

NEAR = "Each creature within 10 feet of the grue must succeed on a DC 13 Wisdom saving throw or"
BURN = f"{NEAR} take 7 (2d6) fire damage"
AGAIN = "can repeat the saving throw at the end of each of its turns"
BITE = f"Bite. {HIT}.\n"
BOTH = ["Claw", "Bite"]


def attack(creature):
    return bare(creature.data["attacks"][0])


def failure(text):
    return powers(grue(f"Gas. {text}"))["Gas"]["effects"][0]["failure"]


@pytest.mark.parametrize(
    "text",
    [
        f"{BURN} for 3 rounds.",
        f"{NEAR} be knocked prone for 2 rounds.",
        f"{NEAR} be poisoned for 1 minute. While poisoned, it takes 3 (1d6) poison damage.",
        f"{NEAR} be poisoned for 1 hour and stunned for 1 minute. A stunned creature {AGAIN}.",
        f"Underwater, the grue exhales gas in a 15-foot cone. {SAVE}",
        f"The grue blows itself up. {BURN}.",
        f"The grue consumes a stored soul. {BURN}.",
        f"{BURN}. The grue also dies.",
        f"{BURN}. The grue regains 10 hit points.",
        f"{BURN}. On a success, it takes half damage. The target is pushed 10 feet.",
        "The grue casts fireball. It takes 10 (3d6) psychic damage.",
        "One creature in a 30-foot cone must succeed on a DC 13 Wisdom saving throw or die.",
        "One frightened prone creature within 30 feet takes 7 (2d6) fire damage.",
        f"{NEAR} be poisoned for 1 minute. It {AGAIN}. On a failure, it takes 3 poison damage.",
        f"{BURN}. It is harmless to goblins.",
        f"The grue lobs a flask that bursts in a 10-foot radius. {SAVE}",
        "The grue makes a Claw attack. The target must make a DC 9 Wisdom saving throw or die.",
        "Melee Weapon Attack: +6 to hit, raech 5 ft., one prone creature. Hit: 7 fire damage.",
        "The grue has either these spells or a shield. At will: fire bolt",
        f"{HIT} (DC 12 Con half).",
        f"{HIT} if the target is undead.",
        f"{HIT}. The grue carries three of these.",
        f"{HIT}. It cannot be used two turns in a row.",
        f"{HIT}. The weapon shatters.",
    ],
)
def test_left_out_whole(text):
    creature = grue(f"{CLAW}Gas. {text}")
    assert [each["name"] for each in creature.data["attacks"]] == ["Claw"]
    assert not {"powers", "spells"} & set(creature.data)
    assert [(gap.name, gap.missing[:9]) for gap in creature.gaps] == [("Gas", "all of it")]


@pytest.mark.parametrize(
    "more",
    [
        " plus 7 (2d6) acid damage each round for 1 minute",
        " plus 7 (2d6) radiant damage to undead",
        ". Once per turn, the target takes an extra 7 (2d6) fire damage",
        ", and the target must succeed on a DC 13 Wisdom saving throw",
        ", and the target must succeed on a DC 13 Wisdom saving throw or be cursed",
        " and regains 5 hit points",
        ". The grue pushes the target 10 feet and is knocked prone",
    ],
)
def test_only_the_blow_is_played(more):
    creature = grue(f"Claw. {HIT}{more}.")
    assert attack(creature) == attack(grue())
    assert [gap.name for gap in creature.gaps] == ["Claw"]


@pytest.mark.parametrize(
    "trait",
    [
        "Magic Resistance. The grue has advantage on saving throws against spells.",
        "Nimble Escape. The grue can take the Hide action as a bonus action.",
        "Cunning Action. The grue can take the Dash or Hide action as a bonus action.",
        "Sneak Attack. The grue deals an extra 7 (2d6) damage when it has advantage.",
        "Pack Tactics. Its allies have advantage on attack rolls against a creature within 5 ft.",
        "Undead Fortitude. If damage reduces the grue to 0 hit points, it makes a DC 5 save.",
        "Pack Tactics. The grue has advantage on attack rolls if the target is incapacitated.",
        "Evasion. If the grue fails a Dexterity saving throw, it takes half damage.",
        "Rage. The grue has resistance to fire and hits harder (included in the attack).",
    ],
)
def test_a_trait_that_says_less_or_more_than_usual(trait):
    creature = grue(traits=trait)
    assert set(creature.data["traits"]) == {"proficiency"}
    assert [gap.name for gap in creature.gaps] == [trait.partition(".")[0]]


def test_what_ends_an_effect_ends_all_of_it():
    both = failure(f"{NEAR} be blinded and deafened for 1 minute, or until it takes damage.")
    assert [each["ends"] for each in both] == ["damage", "damage"]


def test_the_save_is_repeated_against_what_lasts():
    text = (
        f"{NEAR} be stunned until the end of its next turn and poisoned for 1 minute. It {AGAIN}."
    )
    assert [each.get("repeats_save") for each in failure(text)] == [None, "turn_end"]


def test_a_grapple_keeps_its_duration():
    held = grue(f"Claw. {HIT}, and the target is grappled (escape DC 13) for 2 rounds.")
    assert attack(held)["on_hit"] == [{"inflict": "grappled", "dc": 13, "rounds": "2 rounds"}]


def test_everybody_who_is_spared():
    gas = grue("Gas. Each living creature other than a fiend within 10 feet takes 3 fire damage.")
    assert powers(gas)["Gas"]["effects"][0]["unless"] == ["undead", "construct", "fiend"]


def test_an_aura_against_one_kind_has_an_area():
    text = "An undead creature that starts its turn within 10 feet of the grue must succeed on a "
    aura = grue(traits=f"Dread. {text}DC 13 Wisdom saving throw or take 3 (1d6) radiant damage.")
    assert powers(aura)["Dread"]["area"] == "emanation 10 ft"


def test_what_is_magical():
    assert attack(grue(f"**Sword +1.** {HIT}."))["tags"] == {"magical": True}
    assert "tags" not in powers(grue(f"Gas. {CONE} {SAVE} Nonmagical objects melt."))["Gas"]


@pytest.mark.parametrize("numbers", ["Wis (DC 17).", "It casts using Wisdom (save DC 17)."])
def test_a_spell_dc_in_few_words(numbers):
    creature = grue(f"Spellcasting. {numbers} At will: sacred flame")
    assert creature.data["spellcasting"] == {"ability": "wis", "dc": 17}


@pytest.mark.parametrize(
    ("text", "routine", "is_listed"),
    [
        ("While flying, the grue makes three Claw attacks.", None, True),
        ("The grue makes two Claw attacks. It can make three Bite attacks.", ["2 x Claw"], True),
        (
            (
                "The grue makes two Claw attacks. If the grue is grappling a creature, it can also "
                "make one Bite attack."
            ),
            ["2 x Claw"],
            True,
        ),
        (
            "The grue makes one Claw attack and one Bite attack or one Claw attack.",
            ["Claw", "Bite or Claw"],
            False,
        ),
        ("The grue makes two attacks, one Claw and one Bite.", BOTH, False),
        ("The grue attacks twice, once with its claw and once with its bite.", BOTH, False),
        ("The grue makes two attacks with their claw.", ["2 x Claw"], False),
    ],
)
def test_multiattack(text, routine, is_listed):
    creature = grue(f"Multiattack. {text}\n{CLAW}{BITE}")
    assert (creature.data.get("multiattack"), bool(creature.gaps)) == (routine, is_listed)


def test_an_attack_in_shorthand():
    creature = grue(
        "Harpoon. Ranged Weapon Attack: +5 to hit 20/60' one target 6 (1d6+3) piercing + 3 (1d6) "
        "cold and target: DC 12 Con save or be poisoned for 1 min."
    )
    poisoned = [{"inflict": "poisoned", "rounds": "1 minute"}]
    assert attack(creature) == {
        "name": "Harpoon",
        "to_hit": 5,
        "range": "20/60 ft",
        "damage": "1d6+3 piercing + 1d6 cold",
        "on_hit": [{"save": "con", "dc": 12, "failure": poisoned}],
    }
    assert not creature.gaps


def test_a_breath_in_shorthand():
    creature = grue("Gas. Exhales a 15' cone. Each creature in area: 6d6 poison (DC 15 Con half).")
    assert powers(creature)["Gas"] == {"name": "Gas", "area": "cone 15 ft", "effects": [HALVED]}
    assert not creature.gaps


def test_an_if_limits_the_effect_that_it_follows():
    text = "the target is knocked prone if it is Small or smaller, and it is deafened for 1 round"
    effects = attack(grue(f"Claw. {HIT}, and {text}."))["on_hit"]
    assert [each.get("largest") for each in effects] == ["small", None]


def test_a_penalty_without_a_save_is_for_an_enemy():
    text = "The target has disadvantage on attack rolls until the end of its next turn."
    creature = grue(f"Jinx. The grue targets one creature within 30 feet. {text}")
    assert powers(creature)["Jinx"]["target"] == "enemy"


def test_a_reaction_to_weapons_alone():
    text = "When the grue is hit by a ranged weapon attack, the grue halves the damage."
    creature = grue(f"{CLAW}Reactions\nDuck. {text}")
    assert powers(creature)["Duck"]["needs"] == ["ranged", "weapon"]


def test_feet_end_no_sentence_before_a_small_letter():
    slowed = "and the target's speed is reduced by 10 ft. until the end of its next turn"
    [effect] = attack(grue(f"Claw. {HIT}, {slowed}."))["on_hit"]
    assert effect == {"modifiers": [{"speed": "-10 ft"}], "until": "target_ends"}


def test_an_advantage_in_melee_is_not_for_a_throw():
    spear = HIT.replace("Melee", "Melee or Ranged").replace("5 ft.", "5 ft. or range 20/60 ft.")
    frenzy = "The grue has advantage on melee attack rolls against any creature that doesn't have "
    creature = grue(f"Spear. {spear}.", traits=f"Frenzy. {frenzy}all its hit points.")
    assert [(each.get("range"), each.get("tags")) for each in creature.data["attacks"]] == [
        (None, {"advantage_if_hurt": True}),
        ("20/60 ft", None),
    ]


def test_one_limb_that_holds_leaves_the_others_free():
    grip = "and target is grappled (escape DC 13). Until grapple ends target is restrained"
    creature = grue(f"Claw. {HIT} {grip} and grue can't use same claw on another target.")
    assert "tags" not in attack(creature)
    assert [each["inflict"] for each in attack(creature)["on_hit"]] == ["grappled", "restrained"]
