"""What a web page or a PDF adds to a pasted stat block costs the creature nothing."""

import pytest

from support.foreign_files import imported

from .fifth_blocks import bare

HEAD = """Peat Ogre
Large giant, unaligned
Armor Class 12
Hit Points 45 (6d10 + 12)
Speed 30 ft.
STR DEX CON INT WIS CHA
18 8 14 6 8 6
Actions
"""
CLUB = (
    "Club. Melee Weapon Attack: +6 to hit, reach 5 ft., one target. "
    "Hit: 9 (1d10 + 4) acid damage.\n"
)
BELCH = (
    "Belch (Recharge 6). Each creature in a 15-foot cone must succeed on a DC 12 Constitution\n"
    "saving throw or take 7 (2d6) poison damage.\n"
)
CLEAN = HEAD + CLUB + BELCH
FOOT = "Not for resale. Permission granted to print this page. System Reference Document 5.1 12"


def played(text):
    data = bare(imported(text).creatures[0].data)
    return data["name"], data["hp"], data["attacks"], data["powers"]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN + "Habitat: Swamp\nTreasure: None\n",
        CLEAN.replace("Club.", "Club:").replace("6).", "6):"),
        CLEAN.replace("9 (1d10", "(1d10"),
        CLEAN.replace("1d10", "ldlO").replace("6d10", "6dl0"),
        CLEAN.replace("15-foot", "15-\u00ad\u2010\u2011foot"),
        CLEAN.replace("Constitution\n", f"Constitution\n{FOOT}\n"),
        CLEAN.replace("Ogre\n", "Ogre\n[ Ogre des tourbes ]\n"),
        CLEAN + "![ogre](ogre.png){position:absolute,top:0}\n",
    ],
)
def test_it_is_read_as_the_clean_block(text):
    name, hp, attacks, powers = played(text)
    assert (name, hp) == ("Peat Ogre", 45)
    assert attacks == [{"name": "Club", "to_hit": 6, "reach": "5 ft", "damage": "1d10+4 acid"}]
    assert [(each["name"], each["recharge"], each["area"]) for each in powers] == [
        ("Belch", 6, "cone 15 ft")
    ]
    assert imported(text).creatures[0].gaps == []


def test_a_link_under_the_last_action_is_listed_alone():
    text = CLEAN + "Show Attribute List\n"
    assert played(text) == played(CLEAN)
    assert [gap.text for gap in imported(text).creatures[0].gaps] == ["Show Attribute List"]


def test_a_limit_under_the_last_action_is_not_taken_for_a_link():
    assert "powers" not in imported(CLEAN + "Only At Night\n").creatures[0].data


def test_an_action_marked_as_a_variant_is_listed_and_not_played():
    text = CLEAN + CLUB.replace("Club.", "***Variant: Maul.***")
    assert played(text) == played(CLEAN)
    assert [gap.name for gap in imported(text).creatures[0].gaps] == ["Variant: Maul"]


def test_a_misspelt_type_is_read_and_an_unknown_one_is_listed():
    assert imported(CLEAN.replace("giant", "mostrosity")).creatures[0].data["type"] == "monstrosity"
    (gap,) = imported(CLEAN.replace("giant", "bogling")).creatures[0].gaps
    assert (gap.name, gap.text) == ("Type", "Large bogling, unaligned")


@pytest.mark.parametrize("top", ["## Peat Ogre\nTerror of the fens", "## Bestiary\nPeat Ogre"])
def test_the_name_is_the_line_that_the_prose_uses(top):
    text = CLEAN.replace("Peat Ogre", top) + "Multiattack. The ogre makes two Club attacks.\n"
    assert played(text)[0] == "Peat Ogre"
