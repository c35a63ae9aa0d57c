"""A sheet's race, flaws, tokens, masteries and totem; newer wordings; and the stubs."""

import json
import re

import pytest
import yaml

from estoc.rules.importers.checking import alone
from estoc.rules.importers.writing import as_yaml
from support.foreign_files import SHEET, gaps, imported

ROW = json.loads(SHEET)["capacities"][0]


def sheet(**parts):
    return json.loads(SHEET) | parts


def read(**parts):
    (creature,) = imported(sheet(**parts)).creatures
    return creature


def built(creature):
    return alone(creature.data, "cardenveil").creatures[1]


def of_race(race, **parts):
    return read(identity={"nom": "Maëlle", "race": race}, **parts)


def row(description, value="X", usage="Action", save="X"):
    keys = {"name": "Essai", "description": description, "usage": usage, "save": save}
    return ROW | keys | {"value": {"main": value}}


@pytest.mark.parametrize(
    ("written", "race"),
    [
        ("Elfe des bois", "wood-elf"),
        ("Humaine", "human"),
        ("Tiffeline", "tiefling"),
        ("Halfelin", "halfling"),
        ("Demi Orc", "half-orc"),
        ("Hobgobelin", "hobgoblin"),
        ("Gobeline", "goblin"),
        ("Drakéide (glace)", {"from": "dragonborn", "element": "ice"}),
        ("Drakéide de foudre", {"from": "dragonborn", "element": "lightning"}),
    ],
)
def test_a_race_however_it_is_spelt(written, race):
    creature = of_race(written)
    assert creature.data["race"] == race
    assert "Race" not in gaps(creature)


@pytest.mark.parametrize("written", ["Nain-Troll", "Haut Elfe zombie", "Elfe", "Bestiale"])
def test_a_hybrid_or_an_invented_race_is_listed(written):
    creature = of_race(written)
    assert "race" not in creature.data
    assert gaps(creature)["Race"].text == written


def test_a_centaur_is_faster_than_the_editor_says_unless_the_player_typed_a_speed():
    assert built(of_race("Centaure", stats={"agilite": 14}, derived={"mouvement": 12})).speed == 18
    assert built(of_race("Centaure", stats={"agilite": 14}, derived={"mouvement": 16})).speed == 16


def test_tokens_are_the_sheets_own_unless_all_are_zero():
    pools = {"force": 1, "agilite": "5", "esprit": 0, "social": 2}
    assert list(built(read(resources={"tokens": pools})).tokens) == [1, 5, 0, 2]
    assert "tokens" not in read(resources={"tokens": dict.fromkeys(pools, 0)}).data


def test_a_skills_bonus_counts_only_if_it_is_the_players_own():
    skills = {"acrobaties": {"trained": True, "bonus": 3}, "arcanes": {"bonus": "+5"}}
    creature = read(skills=skills)
    assert creature.data["skill_bonuses"] == {"arcana": 5}
    assert list(gaps(creature)) == ["Totem"]


def test_masteries():
    creature = read(
        weaponMasteries=[{"family": "Armes uniques", "perfection": 2}, {"family": "Frondes"}],
        elementalMasteries=[{"element": "Glace", "level": 2}, {"element": "", "level": 1}],
    )
    assert (creature.data["masteries"], built(creature).weapons[0].bonus) == ({"ice": 2}, 1 + 2)
    assert list(gaps(creature)) == ["Maîtrise Frondes", "Totem"]


def test_a_flaw_is_named_in_the_traits():
    traits = {"traitsSpeciaux": ["Léger comme une plume.", "Malus : Silence en combat"]}
    weak = read(stats={"force": 5, "agilite": 9, "esprit": 9, "social": 9}, narrative=traits)
    assert weak.data["flaws"] == ["featherweight", "soft-spoken"]
    assert read(narrative=traits).data["flaws"] == ["soft-spoken"]


@pytest.mark.parametrize(
    ("text", "trigger"),
    [
        (
            "En action bonus, défaussez une carte pour soigner un allié à 6 m de 2d8 PV.",
            {"use": "bonus action", "cost": ["discard"], "effects": [{"heal": "2d8"}]},
        ),
        (
            "Quand vous touchez un ennemi, défaussez une carte et infligez 1d6 dégâts de feu.",
            {"when": "hitting", "use": None, "effects": [{"damage": "1d6 fire"}]},
        ),
        (
            "En action bonus, bloquez une carte : vous gagnez 3 points d'armure.",
            {"cost": ["block"], "effects": [{"modifiers": [{"armour": 3}], "on_self": True}]},
        ),
    ],
)
def test_a_totem_that_is_understood(text, trigger):
    creature = read(totem={"nom": "Héron", "description": text})
    (found,) = creature.data["totem"]["triggers"]
    assert {key: found.get(key) for key in trigger} == trigger
    assert (gaps(creature), creature.warnings) == ({}, ["Héron: cast with Esprit"])


def test_a_stock_totem_is_played_only_if_no_text_may_change_it():
    name = "Totem de réduction des jets"
    assert read(totem={"nom": name}).data["totem"] == "roll-reduction"
    changed = read(totem={"nom": name, "description": "Chaque carte retire 3."})
    assert "totem" not in changed.data
    assert changed.stubs[0].data == {"from": "roll-reduction"}


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (
            row("Accordez 15 PV temporaires à un allié à 9 m."),
            {"target": "ally", "range": "9 m", "effects": [{"temporary_hp": "15"}]},
        ),
        (
            row(
                "En réaction à une attaque, sautez de 4 m pour l'esquiver. Si AOE, dégâts / 2.",
                usage="Réaction",
            ),
            {"when": "attacked", "effects": ["evade", {"retreat": "4 m"}]},
        ),
        (
            row("Pendant 4 tours, un ennemi à 6 m subit 1d8 dégâts de feu à chaque tour."),
            {"effects": [{"each_turn": [{"damage": "1d8 fire"}], "turns": 4}]},
        ),
        (
            row("Chargez sur 8 m et frappez les ennemis traversés.", "Dégâts de base"),
            {"area": "line 8 m", "effects": [{"attack": "weapon"}, "rush"]},
        ),
        (
            row("Doublez votre vitesse et gagnez Mod Esprit armure pendant 2 tours."),
            {
                "effects": [
                    {"modifiers": [{"speed": "15 m"}, {"armour": 2}], "on_self": True, "turns": 2}
                ]
            },
        ),
        (
            row("Un ennemi à 6 m a désavantage à ses attaques pendant 2 tours."),
            {"effects": [{"modifiers": [{"attack": "disadvantage"}], "turns": 2}]},
        ),
        (
            row("Faites 2 attaques en sautant de 3 m entre les attaques."),
            {"repeat": 2, "effects": [{"attack": "weapon"}, {"retreat": "3 m", "between": True}]},
        ),
        (
            row("Tirez trois traits psychiques sur un ennemi à 9 m.", "1d6"),
            {"repeat": 3, "effects": [{"damage": "1d6 psychic"}]},
        ),
        (
            row("Aveuglez une craeture à 6 m pendnat 2 tours."),
            {"effects": [{"inflict": "blinded", "turns": 2}]},
        ),
    ],
)
def test_wordings(written, expected):
    creature = read(capacities=[written])
    assert "Essai" not in gaps(creature)
    (ability,) = creature.data["abilities"]
    assert {key: ability.get(key) for key in expected} == expected


def test_a_guard_for_oneself_or_an_ally_is_two_reactions():
    text = "En réaction à une attaque sur vous ou un allié à 6 m, annulez l'attaque."
    own, other = read(capacities=[row(text, usage="Réaction")]).data["abilities"]
    assert (own["when"], own.get("range")) == ("attacked", None)
    assert (other["when"], other["range"]) == ("ally attacked", "6 m")


def test_an_opening_gesture_and_an_option_are_listed():
    text = "Agitez votre éventail et aveuglez un ennemi à 6 m. Vous pouvez aussi le viser de dos."
    creature = read(capacities=[row(text)])
    assert creature.data["abilities"][0]["effects"] == [{"inflict": "blinded"}]
    assert re.search("eventail.*de dos", gaps(creature)["Essai"].missing)


@pytest.mark.parametrize(
    "written",
    [
        row("Arrêtez le temps.", "2d6 glace"),
        row("Devenez invisible et aveuglez un ennemi à 6 m."),
        row("Invoquez un corbeau qui aveugle un ennemi à 6 m."),
        row("Aveuglez un ennemi portant un casque à 6 m."),
        row("Aveuglez un ennemi à 6 m. Vous pouvez crier. Il est étourdi."),
        row("Aveuglez un ennemi à 6 m. Vous pouvez le faire une fois par heure."),
        row("Ciblez un ennemi à 6 m. Vous avez avantage à vos attaques."),
        row("Pendant 3 tours, les ennemis dans un cône subissent 1d8 dégâts de feu par tour."),
        row("Un ennemi à 6 m subit 1d8 dégâts de feu à chaque tour."),
        row("En réaction à une attaque, sautez de 4 m.", usage="Réaction"),
        row("En réaction à une attaque magique, annulez l'attaque.", usage="Réaction"),
        row("En réaction à une attaque, aveuglez l'ennemi. Si AOE, dégâts / 2.", usage="Réaction"),
    ],
)
def test_what_might_be_misread_is_a_stub(written):
    creature = read(capacities=[written])
    assert "abilities" not in creature.data
    assert [each.key for each in creature.stubs] == ["totem", "abilities"]


@pytest.mark.parametrize("understood", [[], [ROW]])
def test_a_stub_holds_what_was_read_and_loads_once_it_is_filled_in(understood):
    odd = row("Arrêtez le temps :\n# tic tac.", "2d6", "Bonus action", "Arcanes (Moitié dégâts)")
    text = as_yaml(imported(sheet(capacities=[*understood, odd])), "her.json", "her.yaml")
    assert "# # Arrêtez le temps" in text
    body = text[text.index("\ncreatures:") :]
    filled = re.sub(r"(?m)^( +)# ", r"\1", body).replace("effects: []", "effects: [damage: 2 fire]")
    data = yaml.safe_load(filled)["creatures"]["Maëlle"]
    assert data["abilities"][-1] == {
        "name": "Essai",
        "use": "bonus action",
        "stat": "spirit",
        "cost": "12 diamonds",
        "save": "arcana",
        "half": True,
        "effects": [{"damage": "2 fire"}],
    }
    names = [each.name for each in alone(data | {"name": "M"}, "cardenveil").creatures[1].abilities]
    assert names == [*(each["name"] for each in understood), "Essai", "Héron"]
