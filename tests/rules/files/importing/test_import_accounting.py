"""Whatever is inserted or misspelt in a stat block, the result is right or the fault is listed."""

import copy
import json
import random

import pytest

from estoc.rules.importers.importer import read_unchecked
from support.foreign_files import gaps, imported

from .fifth_blocks import BITS, bare

NIP = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 6 (1d6 + 3) piercing damage."
SPIT = (
    "The newt spits in a 15-foot cone. Each creature in that area must make a DC 12 Dexterity "
    "saving throw, taking 7 (2d6) acid damage on a failed save, or half as much on a success."
)
PREFACE = "The newt can take 2 legendary actions, choosing from the options below."
# Each line: how it is marked up, its label or title, and the rest.
LINES = [
    ("name", "", "Tar Newt"),
    ("text", "", "Small monstrosity, unaligned"),
    ("field", "Armor Class", "13 (natural armor)"),
    ("field", "Hit Points", "27 (6d6 + 6)"),
    ("field", "Speed", "20 ft., swim 40 ft."),
    ("text", "", "STR DEX CON INT WIS CHA"),
    ("text", "", "9 (-1) 16 (+3) 12 (+1) 4 (-3) 11 (+0) 5 (-3)"),
    ("field", "Saving Throws", "Dex +5, Con +3"),
    ("field", "Skills", "Stealth +5"),
    ("field", "Damage Vulnerabilities", "fire"),
    ("field", "Damage Resistances", "cold, thunder"),
    ("field", "Damage Immunities", "acid"),
    ("field", "Condition Immunities", "prone"),
    ("field", "Senses", "blindsight 10 ft., passive Perception 10"),
    ("field", "Languages", "Aquan"),
    ("field", "Challenge", "5 (1,800 XP)"),
    ("entry", "Magic Resistance", "The newt has advantage on saves against spells and magic."),
    ("section", "Actions", ""),
    ("entry", "Multiattack", "The newt makes two Nip attacks."),
    ("entry", "Nip", NIP),
    ("section", "Bonus Actions", ""),
    ("entry", "Spit (Recharge 6)", SPIT),
    ("section", "Legendary Actions", ""),
    ("text", "", PREFACE),
    ("entry", "Snap", "The newt makes one Nip attack."),
]
LAYOUTS = {
    "text": {"name": "{1}", "text": "{1}", "field": "{} {}", "entry": "{}. {}", "section": "{}"},
    "markdown": {
        "name": "> ## {1}",
        "text": "> {1}",
        "field": "> - **{}** {}",
        "entry": ">\n> ***{}.*** {}",
        "section": "> ### {}",
    },
    "html": {
        "name": "<h1>{1}</h1>",
        "text": "<p>{1}</p>",
        "field": "<div><b>{}</b>\n<span>{}</span></div>",
        "entry": "<p><em><strong>{}.</strong></em>\n{}</p>",
        "section": "<h3>{}</h3>",
    },
}
FOREIGN = [
    "Zorbal Threshold 10",
    "Zorbal",
    "zorbal when wet",
    "Zorbal: fire, 3 rounds",
    "It is zorbal at night.",
    "Zorbal Skin. Blades stick to it.",
    "(zorbal form only)",
]


def written(lines, layout):
    return "\n".join(LAYOUTS[layout][kind].format(label, rest) for kind, label, rest in lines)


def outcome(text):
    """What is played, and all that is said to be left out."""
    result = read_unchecked(text.encode(), "file", None)
    (creature,) = result.creatures
    return bare(creature.data), f"{creature.gaps} {result.warnings}".lower()


def misspelt(word, chance):
    at = chance.choice([at for at in range(1, len(word) - 1) if word[at : at + 2].isalpha()])
    letters = chance.choice(["", word[at] * 2, "y"])
    return word[:at] + letters + word[at + 1 :]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_printed_numbers(layout):
    data, listed = outcome(written(LINES, layout))
    assert listed == "[] []"
    assert [data[key] for key in ("name", "ac", "hp", "swim")] == ["Tar Newt", 13, 27, "40 ft"]
    assert (data["resistances"], data["immunities"]) == (["cold", "thunder"], ["acid", "prone"])
    assert (data["multiattack"], data["legendary_actions"]) == (["2 x Nip"], 2)
    assert [each["use"] for each in data["powers"]] == ["bonus_action", "legendary_action"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_foreign_line_is_listed_wherever_it_stands(layout):
    chance = random.Random(layout)
    right, _ = outcome(written(LINES, layout))
    for at in range(2, len(LINES) + 1):
        for line in chance.sample(FOREIGN, 3):
            data, listed = outcome(written([*LINES[:at], ("text", "", line), *LINES[at:]], layout))
            assert "zorbal" in listed, (at, line)
            assert [data[key] for key in ("ac", "hp", "stats")] == [13, 27, right["stats"]]
            for key in ("attacks", "powers", "resistances", "vulnerabilities", "immunities"):
                assert all(each in right[key] for each in data.get(key, ())), (at, line)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_foreign_words_in_a_field_are_listed(layout):
    for at, (kind, label, rest) in enumerate(LINES):
        for words in (", zorbal 5", " (zorbal)") if kind == "field" and rest != "Aquan" else ():
            lines = [*LINES[:at], (kind, label, rest + words), *LINES[at + 1 :]]
            assert "zorbal" in outcome(written(lines, layout))[1], (label, words)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_misspelt_label_or_section_is_read(layout):
    chance = random.Random(layout)
    right = outcome(written(LINES, layout))
    for at, (kind, label, rest) in enumerate(LINES):
        for _ in range(2 * (kind in ("field", "section"))):
            typo = misspelt(label, chance)
            lines = [*LINES[:at], (kind, typo, rest), *LINES[at + 1 :]]
            assert outcome(written(lines, layout)) == right, typo


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_misspelt_title_changes_only_a_name_or_is_listed(layout):
    chance = random.Random(layout)
    right = json.dumps(outcome(written(LINES, layout))[0])
    for at, (kind, title, rest) in enumerate(LINES):
        for _ in range(3 * (kind == "entry")):
            typo = misspelt(title, chance)
            data, listed = outcome(
                written([*LINES[:at], (kind, typo, rest), *LINES[at + 1 :]], layout)
            )
            name, meant = typo.split(" (")[0], title.split(" (")[0]
            assert json.dumps(data).replace(name, meant) == right or listed != "[] []", typo


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_features_of_an_unknown_section_are_not_actions(layout):
    lines = [*LINES, ("section", "Last Gasps", ""), ("entry", "Gush", SPIT)]
    data, listed = outcome(written(lines, layout))
    assert (len(data["powers"]), "last gasps" in listed, "gush" in listed) == (2, True, True)


OPEN5E = {
    "name": "Tar Newt",
    "slug": "tar-newt",
    "size": "Small",
    "type": "Monstrosity",
    "armor_class": 13,
    "armor_desc": "natural armor",
    "hit_points": 27,
    "speed": {"walk": 20, "swim": 40},
    "strength": 9,
    "dexterity": 16,
    "constitution": 12,
    "intelligence": 4,
    "wisdom": 11,
    "charisma": 5,
    "dexterity_save": 5,
    "constitution_save": 3,
    "skills": {"stealth": 5},
    "damage_vulnerabilities": "fire",
    "damage_resistances": "cold, thunder",
    "damage_immunities": "acid",
    "condition_immunities": "prone",
    "senses": "blindsight 10 ft., passive Perception 10",
    "challenge_rating": "5",
    "special_abilities": [{"name": LINES[16][1], "desc": LINES[16][2]}],
    "actions": [{"name": title, "desc": text} for _, title, text in LINES[18:20]],
    "bonus_actions": [{"name": "Spit (Recharge 6)", "desc": SPIT}],
    "legendary_desc": PREFACE,
    "legendary_actions": [{"name": "Snap", "desc": LINES[-1][2]}],
}
NEEDED = {"hit_points", "armor_class", *list(OPEN5E)[8:14]}


def as_fixture(monster):
    nested = {key: value for key, value in monster.items() if isinstance(value, dict | list)}
    fields = {key: value for key, value in monster.items() if key not in nested}
    fields |= {f"{key}_json": json.dumps(value) for key, value in nested.items()}
    return [{"model": "api.monster", "pk": "tar-newt", "fields": fields}]


@pytest.mark.parametrize("form", [dict, as_fixture])
def test_open5e_gives_what_the_text_does(form):
    assert outcome(json.dumps(form(OPEN5E))) == outcome(written(LINES, "text"))


def tables_in(data):
    if isinstance(data, dict):
        yield data
    for each in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from tables_in(each)


@pytest.mark.parametrize("form", [dict, as_fixture])
def test_a_foreign_key_is_listed_wherever_it_stands(form):
    for at in range(len(list(tables_in(OPEN5E)))):
        monster = copy.deepcopy(OPEN5E)
        list(tables_in(monster))[at]["zorbal"] = 3
        assert "zorbal" in outcome(json.dumps(form(monster)))[1], at


def test_an_action_with_a_key_that_may_be_a_limit_is_not_played():
    monster = OPEN5E | {"bonus_actions": [{"name": "Spit", "desc": SPIT, "charges": 1}]}
    assert [each["name"] for each in outcome(json.dumps(monster))[0]["powers"]] == ["Snap"]


@pytest.mark.parametrize("monster", [OPEN5E, BITS], ids=["open5e", "bits"])
def test_a_misspelt_key_is_read_or_listed(monster):
    chance, right = random.Random(1), outcome(json.dumps(monster))
    for key in monster:
        typo = misspelt(key, chance)
        data, listed = outcome(json.dumps({typo if k == key else k: v for k, v in monster.items()}))
        assert (data, listed) == right or typo in listed, typo


@pytest.mark.parametrize("odd", [[[7]], {"a": [1]}, True, 1e30])
def test_an_odd_value_costs_only_its_key(odd):
    for key in OPEN5E.keys() - NEEDED - {"slug"}:
        (newt,) = imported(OPEN5E | {key: odd}).creatures
        assert (newt.data["hp"], bool(newt.gaps)) == (27, True), key


def newt_with(label, value, *more):
    lines = [(kind, each, value if each == label else rest) for kind, each, rest in LINES]
    return imported(written(lines[:16] + list(more) + lines[16:], "text")).creatures[0]


@pytest.mark.parametrize(
    ("label", "value", "name"),
    [
        ("Armor Class", "13 (99999 in mud)", "Other armour class"),
        ("Hit Points", "27 (6d6 + 6), or 40 in mud", "Hit points"),
        ("Speed", "20 ft., fly 99999999 ft.", "Speed"),
        ("Speed", "20 ft., fly 60 ft. (in bat form)", "Speed"),
        ("Saving Throws", "Dex +5 against traps", "Saves"),
        ("Skills", "Cooking +5", "Skills"),
        ("Senses", "blindsight 60 ft. while in water", "Senses"),
        ("Challenge", "deadly", "Challenge"),
    ],
)
def test_an_odd_field_costs_only_itself(label, value, name):
    newt = newt_with(label, value)
    assert (list(gaps(newt)), newt.data["ac"], newt.data["hp"]) == ([name], 13, 27)
    assert "fly" not in newt.data


WEAPONS = "bludgeoning, piercing, and slashing"


@pytest.mark.parametrize(
    ("printed", "unless"),
    [
        (f"cold; {WEAPONS} from nonmagical attacks", ["magical"]),
        (f"cold, {WEAPONS} damage from non-magical weapons", ["magical"]),
        (f"cold; {WEAPONS} from nonmagical attacks that aren't silvered", ["magical", "silvered"]),
        (
            f"cold; {WEAPONS} from nonmagical attacks not made with adamantine weapons",
            ["magical", "adamantine"],
        ),
        ("cold; damage from nonmagical, non-silvered weapons", ["magical", "silvered"]),
        (f"nonmagical {WEAPONS}; cold", ["magical"]),
        (f"cold; {WEAPONS} from weapons that aren't silvered", ["silvered"]),
    ],
)
def test_weapons_that_pass_a_defence(printed, unless):
    newt = newt_with("Damage Resistances", printed)
    types = ["bludgeoning", "piercing", "slashing"]
    assert newt.data["modifiers"] == [{"resistance": types, "needs": ["weapon"], "unless": unless}]
    assert (newt.data["resistances"], newt.gaps) == (["cold"], [])


@pytest.mark.parametrize(
    "requirement",
    ["from magic weapons", "while in dim light", "from nonmagical attacks (in mist form)"],
)
def test_a_defence_with_an_unknown_requirement_is_left_out_whole(requirement):
    newt = newt_with("Damage Resistances", f"cold; {WEAPONS} {requirement}")
    assert (newt.data["resistances"], "modifiers" in newt.data) == (["cold"], False)
    assert "bludgeoning" in gaps(newt)["Resistances"].missing


@pytest.mark.parametrize(
    ("trait", "ac", "guesses"),
    [
        ("The newt begins each fight with mage armor cast on itself.", 16, 0),
        ("The newt casts one of the following spells: At will: mage armor", 16, 1),
        ("The newt glistens.", 13, 0),
    ],
)
def test_mage_armor_counts_once_for_whoever_has_it(trait, ac, guesses):
    newt = newt_with("Armor Class", "13 (16 with mage armor)", ("entry", "Warded", trait))
    assert (newt.data["ac"], len(newt.warnings)) == (ac, guesses)
    assert not {"spells", "modifiers"} & set(newt.data)


def test_options_under_one_recharge_stay_under_it():
    offer = {"name": "Spittle (Recharge 6)", "desc": "The newt uses one of the following sprays."}
    ways = [{"name": name, "desc": SPIT} for name in ("Tar", "Bile")]
    data, _ = outcome(json.dumps(OPEN5E | {"bonus_actions": [offer, *ways]}))
    assert [(each["name"], each["recharge"]) for each in data["powers"][:2]] == [
        ("Tar", 6),
        ("Bile", 6),
    ]


def test_mythic_actions_are_legendary_actions_of_the_second_phase():
    lines = [*LINES, ("section", "Mythic Actions", ""), ("entry", "Gush", SPIT)]
    powers = {each["name"]: each for each in outcome(written(lines, "text"))[0]["powers"]}
    assert (powers["Gush"]["use"], powers["Gush"]["tags"]) == ("legendary_action", {"mythic": True})


def test_comments_links_and_scripts_are_not_text():
    text = written(LINES, "markdown").replace("Tar Newt", "<!--Name-->Tar Newt<!--/Name-->")
    text = text.replace("13 (", "<!-- was > 12 -->13 (").replace("acid", "[acid](x_(y).md)")
    page = "<script>let a = '<p>Speed 5 ft.</p>'</script>" + written(LINES, "html")
    assert outcome(text) == outcome(page) == outcome(written(LINES, "text"))
