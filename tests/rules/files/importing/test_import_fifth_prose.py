"""What the sentences of an action become, and what is reported instead."""

import pytest

from estoc.experiments.coverage.imports.attacks import printed_parts
from estoc.experiments.coverage.imports.figures import measure
from estoc.rules.importers.importer import read_unchecked
from support.d20_table import D20Table, hero
from support.foreign_files import FOLDER, gaps, imported, sample

from .fifth_blocks import bare

TOP = "Grue\nLarge fiend, evil\nAC 12\nHP 90\nSpeed 40 ft.\n18 12 14 8 10 12\nCR 3\nActions\n"
HIT = "Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 7 (1d6 + 4) piercing damage"
CLAW = f"Claw. {HIT}.\nTail. {HIT}.\n"


def grue(actions):
    return imported(TOP + actions).creatures[0]


def save(*failure, **more):
    return {"save": "con", "dc": 13, "failure": list(failure)} | more


MUST = ". The target must succeed on a DC 13 Constitution saving throw or"
HEADER = ". Constitution Saving Throw: DC 13."
POISONED = {"inflict": "poisoned", "rounds": "1 minute"}


@pytest.mark.parametrize(
    ("rider", "effects"),
    [
        (f"{MUST} be poisoned for 1 minute", [save(POISONED)]),
        (
            (
                f"{MUST} be poisoned for 1 minute. It can repeat the saving throw at "
                "the end of each "
                "of its turns. While poisoned in this way, the target is paralyzed"
            ),
            [
                save(
                    POISONED | {"repeats_save": "turn_end"},
                    {"inflict": "paralyzed", "tags": {"while_poisoned": True}},
                )
            ],
        ),
        (
            (
                f"{HEADER} Failure: 1 Cold damage. Failure by 5 or More: The target "
                "has the Poisoned "
                "condition for 1 minute. It takes 2 Acid damage"
            ),
            [
                save(
                    {"damage": "1 cold"},
                    POISONED | {"tags": {"if_failed_by": 5}},
                    {"damage": "2 acid", "tags": {"if_failed_by": 5}},
                )
            ],
        ),
        (
            (
                ". If the target is a creature other than an undead, it must make a "
                "DC 13 Constitution "
                "saving throw, taking 7 (2d6) poison damage on a failed save, or "
                "half as much damage "
                "on a successful one"
            ),
            [save({"damage": "2d6 poison"}, unless=["undead"], half=True)],
        ),
        (
            (
                ", and the target is grappled (escape DC 14). Until this grapple "
                "ends, the target is "
                "restrained"
            ),
            [
                {"inflict": "grappled", "dc": 14},
                {"inflict": "restrained", "tags": {"while_grappled": True}},
            ],
        ),
        (
            ", and the target can't take Reactions until the start of the grue's next turn",
            [{"special": "no_reactions", "until": "source_starts"}],
        ),
    ],
)
def test_a_rider(rider, effects):
    creature = grue(f"Bite. {HIT}{rider}.")
    assert (creature.data["attacks"][0]["on_hit"], creature.gaps) == (effects, [])


@pytest.mark.parametrize(
    "rider",
    [
        "The target is stunned if the moon is full.",
        "The target is paralyzed until it says its own name.",
        "If the target owes the grue money, it is knocked prone.",
    ],
)
def test_a_requirement_that_is_not_understood_keeps_its_effect_out(rider):
    creature = grue(f"Bite. {HIT}. {rider}")
    assert "on_hit" not in creature.data["attacks"][0]
    assert gaps(creature)["Bite"] == ("Bite", f"{HIT}. {rider}", rider)


def test_helplessness_is_not_made_endless_by_an_unknown_way_out():
    creature = grue(f"Bite. {HIT}{MUST} be stunned. A kind word ends it.")
    assert "on_hit" not in creature.data["attacks"][0]


@pytest.mark.parametrize(
    ("text", "routines"),
    [
        ("makes two Claw attacks and one Tail attack", [["2 x Claw", "Tail"]]),
        (
            "makes two attacks: one with its claws and one with its tail or two with its tail",
            [["Claw", "Tail"], ["2 x Tail"]],
        ),
        ("makes two melee attacks", [["2 x Claw or Tail"]]),
        ("makes three claw attacks or two tail attacks", [["3 x Claw"], ["2 x Tail"]]),
        (
            "makes three Claw attacks. It can replace one attack with a Tail attack",
            [["2 x Claw", "Claw or Tail"]],
        ),
        ("makes two attacks, only one of which can be with its tail", [["Claw or Tail", "Claw"]]),
    ],
)
def test_multiattack(text, routines):
    creature = grue(f"Multiattack. The grue {text}.\n{CLAW}")
    others = [each["attacks"] for each in creature.data.get("routines", [])]
    assert ([creature.data["multiattack"], *others], creature.gaps) == (routines, [])


def test_a_multiattack_that_names_what_is_not_simulated_says_so():
    text = "The grue makes two Claw attacks and uses Gloat."
    creature = grue(f"Multiattack. {text}\n{CLAW}Gloat. The grue summons 3 witnesses.")
    assert (creature.data["multiattack"], gaps(creature)["Multiattack"].missing) == (
        ["2 x Claw"],
        text,
    )


def test_two_breaths_share_a_recharge():
    breath = "The grue exhales in a 15-foot cone. Each creature in that area must succeed on a "
    breath += "DC 13 Constitution saving throw or"
    powers = grue(
        "Breaths (Recharge 6). The grue uses one of the following breath weapons.\n"
        f"Hot Breath. {breath} take 3 fire damage.\nFoul Breath. {breath} be knocked prone.\n"
    ).data["powers"]
    assert [(each["name"], each["recharge"], each["tags"]) for each in powers] == [
        (name, 6, {"group": 1}) for name in ("Hot Breath", "Foul Breath")
    ]


def test_a_legendary_action_moves_half_its_speed_and_attacks():
    text = "Pounce. The grue moves up to half its Speed, and it makes one Claw attack."
    [power] = bare(grue(f"{CLAW}Legendary Actions\n{text}").data["powers"])
    assert power["effects"] == [{"move": "20 ft"}, {"attack": "Claw"}]


def test_an_imported_swallow_digests_in_play():
    swallow = (
        "Gulp. Strength Saving Throw: DC 15, one creature within 5 feet. Failure: The target is "
        "swallowed. A swallowed creature has the Restrained condition and takes 3 (1d6) Acid "
        "damage at the start of each of the grue's turns."
    )
    foe = grue(swallow).definition() | {"at": [6, 5], "fixed_initiative": 30}
    table = D20Table([hero()], [foe]).do("power", dice=[14]).next_round("Grue", dice=[5])
    assert (table["Hero"].damage_taken, set(table["Hero"].effects)) == (
        5,
        {"swallowed", "restrained"},
    )


def test_the_check_of_attacks_reads_what_every_hit_deals():
    text = f"{HIT}, or 8 (1d8 + 4) piercing damage in two hands, plus 3 (1d6) fire damage."
    assert printed_parts(text) == [(7, 1, 6, "piercing"), (3, 1, 6, "fire")]


def test_the_figures_of_a_file_count_only_what_fires(tmp_path):
    figures = measure(FOLDER / "fen-2014.txt", True, 1)
    assert [(each.right, each.total) for each in (figures.attacks, figures.fired)] == [
        (2, 2),
        (7, 7),
    ]
    idle = "Glare. Wisdom Saving Throw: DC 9, one Plant within 5 feet. Failure: 1 Fire damage.\n"
    (tmp_path / "grue.txt").write_text(TOP + CLAW + idle, "utf-8")
    figures = measure(tmp_path / "grue.txt", True, 1)
    assert (figures.understood.right, figures.fired.right) == (3, 2)


@pytest.mark.parametrize(
    ("name", "count"), [("srd52/13_monsters_az.md", 235), ("5e-bits/2014-en-Monsters.json", 334)]
)
def test_the_real_bestiaries(name, count):
    result = read_unchecked(sample(name).read_bytes(), name, None)
    assert (len(result.creatures), result.failures) == (count, [])
    accounts = [
        a for each in result.creatures for a in each.accounts if a.feature.section != "trait"
    ]
    assert sum(bool(each.parts) and not each.missing for each in accounts) >= 0.85 * len(accounts)


def test_two_hands_make_a_second_attack_or_a_gap_behind_a_shield():
    spear = f"Spear. {HIT}, or 8 (1d8 + 4) piercing damage if used with two hands."
    assert [each["damage"] for each in grue(spear).data["attacks"]] == [
        "1d6+4 piercing",
        "1d8+4 piercing",
    ]
    [guard] = imported(TOP.replace("AC 12", "AC 14 (shield)") + spear).creatures
    assert (len(guard.data["attacks"]), set(gaps(guard))) == (1, {"Spear"})


def test_a_trait_with_two_triggers_gives_two_powers():
    second = "A creature that hits the grue with a melee attack takes 2 fire damage."
    aura = (
        "At the start of each of its turns, each creature within 5 feet of it takes 1 fire damage."
    )
    [creature] = imported(TOP.replace("Actions", f"Heat. {aura} {second}")).creatures
    assert [(power["when"], power["effects"]) for power in creature.data["powers"]] == [
        ("turn_start", [{"damage": "1 fire"}]),
        ("hit", [{"damage": "2 fire"}]),
    ]
    assert not gaps(creature)
