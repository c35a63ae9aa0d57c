"""The wordings of SRD 3.5's epic and psionic monsters, split tables, and lore."""

import pytest

from support.foreign_files import gaps, imported
from support.third_blocks import TABLE, lurker


def armed(row, prose="", **rows):
    return lurker(prose, Attack=row, Full_Attack=row, **{"Special_Attacks": "—"} | rows)


def test_melee_or_ranged_may_follow_the_damage():
    creature = armed(
        "Feeler +6 (1d6 cold) melee touch or spike +4 (1d8) ranged (40 ft. range increment)"
    )
    feeler, spike = creature.data["attacks"]
    assert (feeler["tags"], spike["range"]) == (["touch"], "40 ft")
    assert list(gaps(creature)) == []


def test_extra_dice_on_a_critical_cost_only_themselves():
    creature = armed("Claw +9 (2d6+4/19-20 (+1d6 on critical hit)) melee")
    assert creature.data["attacks"][0]["damage"] == "2d6+4 slashing"
    assert gaps(creature)["Claw"].missing == "its extra dice on a critical hit"


def test_a_grab_is_not_said_to_be_played_on_an_attack_that_is_not():
    prose = "Improved Grab (Ex): To use this ability, a lurker must hit with a claw attack."
    creature = armed("2 claws +9 melee", prose, Special_Attacks="Improved grab")
    assert "attacks" not in creature.data
    assert gaps(creature)["Improved grab"].missing == gaps(creature)["Claw"].missing == "all of it"


def test_one_attack_row_may_give_the_damage_of_the_other():
    creature = lurker(Attack="Bite +4 melee", Full_Attack="2 bites +4 melee (1d8)")
    assert [each["damage"] for each in creature.data["attacks"]] == ["1d8 piercing"]


def test_a_grab_whose_size_limit_is_a_sentence_of_its_own():
    prose = (
        "Improved Grab (Ex): If a lurker hits with a bite, it deals normal damage and attempts to "
        "start a grapple as a free action without provoking an attack of opportunity. Lurkers can "
        "use this ability on Tiny or smaller creatures."
    )
    creature = armed("Bite +4 melee (1d6)", prose, Special_Attacks="Improved grab")
    grab = {"special": "improved_grab", "largest": "tiny"}
    assert creature.data["attacks"][0]["on_hit"] == [grab]


def test_epic_figures_are_capped_and_said_to_be():
    creature = armed(
        "Bite +104 melee (9d6)",
        Abilities="Str 77, Dex 10, Con 10, Int 10, Wis 10, Cha 10",
        Armor_Class="103 (+93 natural)",
        Hit_Dice="40d8+1,200 (1,380 hp)",
    )
    data = creature.data
    assert (data["stats"][0], data["ac"], data["attacks"][0]["to_hit"]) == (60, 100, 100)
    assert "its Str of 77 counts as 60" in creature.warnings
    assert "Hit dice" not in gaps(creature)


def test_a_touch_does_not_pass_deflection():
    creature = lurker(Armor_Class="21 (+1 Dex, +4 deflection, +6 natural)", Initiative="+1 (Dex)")
    assert creature.data["traits"]["touch_ac"] == 15
    assert not {"Armor class", "Initiative"} & set(gaps(creature))


@pytest.mark.parametrize("joint", [".", ". ", "; ", ", "])
def test_a_caster_level_straight_after_the_list(joint):
    prose = f"Spell-Like Abilities: 2/day—fireball, knock{joint}Caster level 7th; save DC 14 + "
    creature = lurker(prose + "spell level.", Special_Attacks="Spell-like abilities")
    assert creature.data["spellcasting"]["level"] == 7
    assert creature.data["spells"][0]["dc"] == 17
    assert gaps(creature)["Spell-like abilities"].missing == "knock"


def test_a_requirement_in_a_list_of_spells_costs_the_list():
    prose = "Spell-Like Abilities: At will—fireball, but only under a full moon. Caster level 7th."
    assert "spells" not in lurker(prose, Special_Attacks="Spell-like abilities").data


def test_qualities_with_the_energy_first():
    row = "Fire subtype, sonic immunity, acid and electricity resistance 15"
    creature = lurker(Special_Qualities=row)
    assert creature.data["immunities"] == ["fire", "sonic"]
    assert creature.data["vulnerabilities"] == ["cold"]
    assert creature.data["modifiers"] == [
        {"damage_taken": -15, "types": [each]} for each in ("acid", "electricity")
    ]


@pytest.mark.parametrize(
    ("text", "is_played"),
    [
        ("No poison, sleep or stunning has any hold on a lurker.", True),
        ("Unlike other plants, a lurker can be stunned.", False),
    ],
)
def test_a_paragraph_may_restate_the_traits_of_its_type(text, is_played):
    creature = lurker(f"Plant Traits: {text}", Special_Qualities="Plant traits")
    assert ("stunned" in creature.data.get("immunities", ())) == is_played
    assert gaps(creature)["Plant traits"].missing != "all of it"


def test_the_text_under_a_split_table_is_for_both_halves():
    table = "\n".join("\t".join(row) for row in TABLE)
    second = table.replace("Bog Lurker", "Fen Lurker").replace("Elder Lurker", "Old Lurker")
    prose = "Swallow Whole (Ex): It gulps."
    creatures = imported("\n".join([table, second, prose])).creatures
    texts = [getattr(gaps(each).get("Swallow whole"), "text", None) for each in creatures]
    assert texts == [None, prose, None, prose]


def test_lore_describes_it_and_what_may_be_a_rule_is_listed():
    lore = "A lurker is 9 feet long and cannot speak. It usually flees when it is hurt."
    rule = "Sunlight destroys it. It cannot cross running water."
    creature = lurker(f"{lore} {rule}\nHoard: A +2 bonus while on gold.", Feats="Track, Snatch")
    assert lore in creature.data["description"]
    assert "Feats: track." in creature.data["description"]
    assert gaps(creature)["Other text"].text == rule
    assert {"Snatch", "Hoard"} <= set(gaps(creature))


def test_a_skill_that_may_be_a_slip_is_listed():
    assert gaps(lurker(Skills="Hide +4, Tumbel +6"))["Other text"].text == "Skills: tumbel +6"


def test_a_rider_and_its_paragraph_are_one_thing():
    prose = "Wisdom Drain (Su): Its bite saps the mind."
    creature = armed(
        "Bite +4 melee (1d6 plus 1d4 plus Wis drain)", prose, Special_Attacks="Wisdom drain"
    )
    assert set(gaps(creature)) == {"Wisdom drain", "Bite"}
    assert gaps(creature)["Bite"].missing == "« plus 1d4 »"


def test_what_the_numbers_count_is_not_said_to_be_wholly_missing():
    prose = "Grace (Ex): It adds 2 to its saves. This is included in the statistics above."
    creature = lurker(prose, Special_Qualities="Grace, superior two-weapon fighting")
    assert gaps(creature)["Grace"].missing.startswith("all but")
    assert "Superior two-weapon fighting" in creature.data["description"]


def test_a_paragraph_that_repeats_a_row_is_not_wholly_missing():
    prose = (
        "Thick Mud (Ex): Its crust gives it damage reduction 5/magic, and hides it.\n"
        "Sear (Ex): Its bite deals piercing damage plus fire damage, and sets reeds alight."
    )
    creature = armed(
        "Bite +4 melee (1d6 plus 1d4 fire)", prose, Special_Qualities="Damage reduction 5/magic"
    )
    for name in ("Thick mud", "Sear"):
        assert gaps(creature)[name].missing == "all but what its table already gives"


def test_what_is_said_of_one_creature_of_a_table_is_not_the_other_s():
    table = "\n".join("\t".join(row) for row in TABLE)
    prose = (
        "An elder lurker's natural weapons are treated as evil-aligned for the purpose of "
        "overcoming damage reduction.\nFen Lurker Traits (Ex): +2 on Hide checks."
    )
    young, elder = imported(f"{table}\n{prose}").creatures
    assert [each.data["attacks"][0].get("tags") for each in (young, elder)] == [None, ["evil"]]
    assert "Fen lurker traits" not in gaps(young)


def test_holy_weapons_are_good_ones():
    prose = "Regeneration (Ex): A lurker takes normal damage from holy weapons and cold."
    traits = lurker(prose, Special_Qualities="Regeneration 2").data["traits"]
    stopped = {key.removeprefix("regeneration_stopped_by_") for key in traits if "stopped" in key}
    assert stopped == {"good", "cold"}
