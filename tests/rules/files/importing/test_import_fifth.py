"""Fifth-edition stat blocks: layouts, French, 5e-bits, and files that are damaged."""

import json
import random
import textwrap

import pytest

from estoc.rules import InputError
from estoc.rules.importers.checking import alone
from estoc.rules.importers.importer import read_unchecked
from support.foreign_files import FOLDER, gaps, imported, refusal

from .fifth_blocks import BITS, FOUNDRY_HERO, FOUNDRY_NEW, FOUNDRY_OLD, bare

TEXTS = {
    name: (FOLDER / name).read_text("utf-8")
    for name in ("fen-2014.txt", "fen-2024.txt", "fen-brew.md", "marais.txt")
}


def first(name):
    return imported(TEXTS[name]).creatures[0]


def test_a_2014_block_cut_into_the_lines_of_a_pdf():
    drake = first("fen-2014.txt")
    data = bare(drake.data)
    assert (data["name"], data["size"], data["type"]) == ("Fen Drake", "large", "dragon")
    assert (data["ac"], data["hp"], data["fly"], data["stats"]["int"]) == (16, 93, "60 ft", 8)
    assert (data["saves"], data["skills"]["stealth"]) == ({"dex": 4, "con": 6}, 4)
    assert (data["resistances"], data["immunities"]) == (["cold"], ["acid", "poisoned"])
    assert data["attacks"][0]["damage"] == "2d10+4 piercing + 1d6 acid"
    prone = {"save": "str", "dc": 15, "failure": [{"inflict": "prone"}]}
    assert data["attacks"][1]["on_hit"] == [prone]
    assert data["multiattack"] == ["Bite", "2 x Claw"]
    assert (data["legendary_actions"], data["legendary_resistances"]) == (2, 2)
    assert {each["name"] for each in data["powers"]} == {
        "Bog Breath",
        "Turn Aside",
        "Snap",
        "Thrash",
    }
    assert data["spells"][1] == {"from": "hold-person", "uses": 1}
    assert gaps(drake)["Mire Voice"].text == "The drake can be heard for a league across water."
    assert gaps(drake)["Innate Spellcasting"].missing == "Quagmire."


def test_a_2024_block():
    stalker = first("fen-2024.txt")
    data = stalker.data
    assert (data["ac"], data["initiative"], data["saves"]) == (14, 5, {"dex": 5, "wis": 4})
    assert [each["damage"] for each in data["attacks"]] == ["1d6+3 piercing", "1d4-1 piercing"]
    assert (data["multiattack"], data["traits"]["pack_tactics"]) == (["2 x Thorn or Dart"], True)
    assert (data["powers"][0]["use"], data["powers"][0]["area"]) == (
        "bonus_action",
        "emanation 10 ft",
    )
    assert stalker.gaps == stalker.warnings == []


def test_both_syntaxes_of_homebrewery_with_lore_between():
    hound, sedge = imported(TEXTS["fen-brew.md"]).creatures
    assert (hound.name, hound.data["stats"]["int"]) == ("Peat Hound", 3)
    assert [each.text for each in hound.gaps] == ["Hounds hunt at dusk. They are never alone."]
    assert hound.data["attacks"][0]["on_hit"][0]["tags"]["if_charging"] == "20 ft"
    assert (sedge.data["multiattack"], sedge.data["hp"]) == (["2 x Root"], 115)
    assert [sedge.data["powers"][0][key] for key in ("use", "range", "area")] == [
        "lair_action",
        "60 ft",
        "sphere 10 ft",
    ]
    assert gaps(sedge)["Lair action 2"].text == "The moon turns green."


def test_french_in_metres():
    wyrm, stalker = imported(TEXTS["marais.txt"]).creatures
    data = wyrm.data
    assert (data["size"], data["fly"], data["saves"]) == ("large", "60 ft", {"dex": 4, "wis": 5})
    assert data["immunities"] == ["acid", "poison", "poisoned", "prone"]
    assert [(each["to_hit"], each["damage"]) for each in data["attacks"]] == [
        (9, "2d10+5 piercing + 1d6 acid"),
        (9, "2d6+5 slashing"),
        (4, "2d6 poison"),
    ]
    assert (data["attacks"][0]["reach"], data["attacks"][2]["range"]) == ("5 ft", "30/120 ft")
    assert data["multiattack"] == ["Morsure", "2 x Griffe"]
    breath = {"save": "dex", "dc": 15, "failure": [{"damage": "8d6 acid"}], "half": True}
    assert (data["powers"][0]["area"], data["powers"][0]["effects"]) == ("cone 30 ft", [breath])
    assert data["spells"][1] == {"from": "fireball", "uses": 2}
    assert set(gaps(wyrm)) == {"Mélopée"}
    assert (stalker.gaps, stalker.data["multiattack"]) == ([], ["2 x Épine"])


WAYS = {
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "upper": str.upper,
    "lower": str.lower,
    "unbreakable": lambda text: text.replace(" ", "\u00a0"),
    "spaced": lambda text: text.replace("\n", "\n\n"),
    "titled": lambda text: f"Monsters of the fen\n\n{text}",
    "narrow": lambda text: "\n".join(
        textwrap.fill(line, 44) if len(line) > 90 and line[0] not in ">|-*" else line
        for line in text.split("\n")
    ),
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("name", TEXTS)
def test_the_way_it_was_saved_changes_nothing(name, way):
    def read(text):
        return [
            json.dumps(bare(each.data), ensure_ascii=False).lower()
            for each in imported(text).creatures
        ]

    assert read(WAYS[way](TEXTS[name])) == read(TEXTS[name])


@pytest.mark.parametrize(
    "entry", ["**Nip:** {}", "Nip: {}", "**_Nip._** {}", "***Nip***. {}", "#### Nip\n{}"]
)
def test_ways_to_title_an_action(entry):
    top = TEXTS["fen-2024.txt"].partition("Traits")[0]
    attack = "Melee Weapon Attack: +2 to hit, reach 5 ft., one target. Hit: 1 piercing damage."
    [creature] = imported(f"{top}### Actions\n{entry.format(attack)}\n").creatures
    assert [each["name"] for each in creature.data["attacks"]] == ["Nip"]


def test_one_bad_block_does_not_stop_the_next():
    broken = TEXTS["fen-2014.txt"].replace("19 (+4) 12 (+1) ", "")
    result = imported(broken + TEXTS["fen-2024.txt"])
    assert [each.name for each in result.creatures] == ["Reed Stalker"]
    assert result.failures[0][:2] == ("Fen Drake", "it has 4 ability scores instead of six")
    assert "it has 4 ability scores" in refusal(broken)


def test_an_average_that_the_dice_do_not_give_is_pointed_out():
    [stalker] = imported(TEXTS["fen-2024.txt"].replace("5 (2d4)", "9 (2d4)")).creatures
    assert stalker.warnings == ["9 (2d4): the dice do not give that average; the dice are used"]


def test_5e_bits_trusts_the_prose_and_says_so():
    [toad] = imported([BITS]).creatures
    data = toad.data
    assert (data["ac"], data["swim"], data["saves"]) == (12, "40 ft", {"con": 4})
    assert (data["attacks"][0]["to_hit"], data["attacks"][0]["damage"]) == (4, "1d10+2 piercing")
    assert data["powers"][0]["recharge"] == "5-6"
    assert data["spells"] == [{"from": "web", "uses": 2}]
    assert toad.warnings == [
        "Bite: its field gives to hit 7, which its text does not; the text is used"
    ]


@pytest.mark.parametrize("actor", [FOUNDRY_OLD, FOUNDRY_NEW], ids=["old", "new"])
def test_a_foundry_monster(actor):
    [raider] = imported(actor).creatures
    data = raider.data
    assert (data["ac"], data["hp"], data["saves"]) == (13 + 2 + 2, 30, {"str": 3 + 3})
    assert bare(data["attacks"]) == [
        {"name": "Axe", "to_hit": 6, "reach": "5 ft", "damage": "1d12+3 slashing"}
    ]
    save = {"save": "dex", "dc": 12, "failure": [{"damage": "3d6 fire"}], "half": True}
    assert bare(data["powers"]) == [
        {"name": "Ember", "recharge": "5-6", "area": "cone 15 ft", "effects": [save]}
    ]
    assert raider.gaps == []


def test_a_foundry_character_has_its_numbers_worked_out():
    [hero] = imported(FOUNDRY_HERO).creatures
    data = hero.data
    sheet = alone(data, "srd52").creatures[1]
    assert (sheet.is_player, sheet.level, len(sheet.routines[0].swings)) == (True, 5, 2)
    assert (sheet.max_hp, sheet.armour_class) == (10 + 6 + 6 + 3 + 6 + 5 * 1, 13 + 2 + 2 + 1)
    assert (data["attacks"][0]["to_hit"], data["attacks"][0]["damage"]) == (7, "1d12+4 slashing")
    assert data["attacks"][0]["tags"] == {"two_handed": True, "cleave": True, "magical": True}
    assert data["traits"]["second_wind"] == 3
    assert (sheet.pools["slots_1"], sheet.pools["slots_2"]) == (4, 2)
    assert (sheet.pools["lay on hands"], gaps(hero)) == (25, {})


@pytest.mark.parametrize("spelling", [float, str])
@pytest.mark.parametrize("data", [BITS, FOUNDRY_HERO], ids=["bits", "foundry"])
def test_numbers_may_be_floats_or_text(data, spelling):
    respelt = json.loads(json.dumps(data), parse_int=spelling)
    assert imported(respelt).creatures[0].data == imported(data).creatures[0].data


def mangled_text(text, chance):
    pieces = ["(", ")", "9" * 30, "1d", ". ", "\n", "**", ":", "0", " or ", "ft.", "\nActions\n"]
    for _ in range(chance.randint(1, 6)):
        at, other = sorted(chance.randrange(len(text) + 1) for _ in range(2))
        piece = chance.choice(["", chance.choice(pieces), text[other : other + 60]])
        text = text[:at] + piece * chance.choice([1, 1, 200]) + text[at + chance.randrange(30) :]
    return text


def mangled_data(data, chance):
    if chance.random() < 0.02:
        return chance.choice([None, "", "x", -1, 10**30, 1e400, [], {}, [[1]], True, "1d6+@"])
    if isinstance(data, dict):
        return {k: mangled_data(v, chance) for k, v in data.items() if chance.random() > 0.01}
    return [mangled_data(each, chance) for each in data] if isinstance(data, list) else data


@pytest.mark.parametrize("seed", range(2))
def test_damage_gives_a_result_or_a_refusal(seed):
    chance, read = random.Random(seed), 0
    for _ in range(8):
        texts = [mangled_text(text, chance) for text in TEXTS.values()]
        datas = [
            mangled_data(each, chance) for each in (BITS, FOUNDRY_OLD, FOUNDRY_NEW, FOUNDRY_HERO)
        ]
        for content in [*texts, *map(json.dumps, datas)]:
            try:
                read += len(imported(content).creatures)
            except InputError as error:
                assert str(error).startswith("file")  # noqa: PT017
    assert read > 20


@pytest.mark.parametrize(
    "filler", ["1", "(", "a ", "one ", "each creature ", "1d6 fire damage plus ", "*", "| ", "x\n"]
)
def test_a_long_run_of_one_thing_does_not_hang(filler):
    text = TEXTS["fen-2014.txt"]
    for place in ("Speed ", "Skills ", "makes three ", "Hit: ", "At will: ", "The drake exhales "):
        text = text.replace(place, place + filler * 3000)
    result = read_unchecked((text + TEXTS["fen-2024.txt"]).encode(), "file", None)
    assert result.creatures[-1].name == "Reed Stalker"
