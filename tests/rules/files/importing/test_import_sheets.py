"""Cardenveil sheets. Maëlle has Force 12, Agilité 16 and Esprit 14."""

import json

import pytest

from estoc.rules import Battle, load_scenario
from estoc.rules.cardenveil.cards import cost
from estoc.rules.files.importing.checking import alone
from support.foreign_files import SHEET, gaps, imported, refusal, sample


def maelle(**parts):
    sheet = json.loads(SHEET)
    for key, part in parts.items():
        sheet[key] = sheet.get(key, {}) | part if isinstance(part, dict) else part
    (creature,) = imported(sheet).creatures
    return creature


def with_ability(description="Frappez une cible à 9 m.", value="2d6 feu", **keys):
    row = json.loads(SHEET)["capacities"][0] | {"name": "Essai", "save": "X"} | keys
    return maelle(capacities=[row | {"description": description, "value": {"main": value}}])


def ability(*arguments, **keys):
    creature = with_ability(*arguments, **keys)
    assert "Essai" not in gaps(creature)
    return creature.data["abilities"][0]


def built(creature):
    return alone(creature.data, "cardenveil").creatures[1]


def test_a_whole_sheet():
    creature = maelle()
    assert creature.data == {
        "name": "Maëlle",
        "stats": {"strength": 12, "agility": 16, "spirit": 14, "social": 10},
        "skills": ["acrobatics"],
        "weapons": [{"name": "Rapière de duel", "from": "rapier", "bonus": 1}],
        "gear": {
            "breastplate": {"deflection": 2, "armour": 1},
            "boots": {"deflection": 0, "speed": 2},
        },
        "resistances": ["ice", "water"],
        "abilities": [
            {
                "name": "Lame de givre",
                "description": "Projetez du givre sur une ligne de 9 m. "
                "Les cibles sont ralenties pendant 2 tours.",
                "cost": "12 diamonds",
                "stat": "spirit",
                "area": "line 9 m",
                "save": "acrobatics",
                "half": True,
                "effects": [{"damage": "1.5 x raw ice"}, {"inflict": "slowed", "turns": 2}],
            }
        ],
    }
    assert list(gaps(creature)) == ["Totem"]
    assert "Piochez une carte à l'aube." in creature.gaps[0].text
    assert creature.warnings == []


def test_a_blank_is_derived_and_a_filled_value_wins():
    blank = built(maelle(derived={"pvMax": 0, "mouvement": 0, "initiative": 0}))
    assert (blank.max_hp, blank.speed + blank.boots, blank.initiative_bonus) == (120, 15, 6)
    filled = built(maelle(derived={"pvMax": "95", "mouvement": "9 m", "initiative": "-1"}))
    assert (filled.max_hp, filled.speed + filled.boots, filled.initiative_bonus) == (95, 9, -1)
    assert built(maelle(derived={"bonusPv": "+10", "pvActuels": 44})).max_hp == 130
    assert built(maelle(derived={"pvActuels": 44})).starting_hp == 44
    assert built(maelle(defense={"deflexion": "X"})).deflection == 0


def test_a_filled_parade_wins():
    # Half a d8 and Agilité's 3 make 7.
    assert built(maelle(defense={"parade": 12})).deflection == 5
    assert "Parade" in gaps(maelle(defense={"parade": 3}))


def test_a_filled_cost_is_what_she_pays():
    creature = with_ability(cost={"color": "heart", "base": 12, "total": 5})
    battle = Battle(alone(creature.data, "cardenveil"))
    caster = battle.scenario.creatures[1]
    assert cost(battle, caster, caster.abilities[0]) == 5


def test_a_field_that_is_no_number_costs_only_itself():
    creature = maelle(derived={"pvMax": "beaucoup"})
    assert built(creature).max_hp == 120
    assert gaps(creature)["pvMax"].text == "beaucoup"


@pytest.mark.parametrize(
    ("value", "effects"),
    [
        ("1.5 Mod Esprit D6 Soin", [{"heal": "1.5 x raw"}]),
        ("MOD ESPRIT d6 dégâts de foudre", [{"damage": "raw lightning"}]),
        ("2 x Mod Agilité D8 tranchants", [{"damage": "2 x 3d8 slashing"}]),
        ("Mod Acrobaties D6 feu", [{"damage": "6d6 fire"}]),
        ("2d8 + 3 radiant", [{"damage": "2d8+3 radiant"}]),
        ("1d6 + Mod Esprit psychique", [{"damage": "1d6+2 psychic"}]),
        ("Dégâts de base", [{"attack": "weapon"}]),
        ("Dégâts de base x2 + 1d6 feu", [{"attack": "2 x weapon"}, {"damage": "1d6 fire"}]),
    ],
)
def test_values(value, effects):
    assert ability(value=value)["effects"] == effects


@pytest.mark.parametrize(
    ("description", "aim"),
    [
        ("Un rayon touche une cible à 18 m.", {"range": "18 m"}),
        ("Soufflez dans un cône de 9m.", {"area": "cone 9 m"}),
        ("Une explosion de 3 m de rayon à 12 mètres.", {"area": "circle 3 m", "range": "12 m"}),
        ("Un cercle de 5m de diamètre, à 20m.", {"area": "circle 2 m", "range": "20 m"}),
        ("Brûlez les ennemis à 4 m autour de vous.", {"area": "aura 4 m", "target": "enemy"}),
        ("Touchez les créatures de votre zone de contrôle.", {"area": "aura 2 m"}),
        ("Touchez une créature dans votre zone de contrôle.", {}),
    ],
)
def test_shapes_and_ranges(description, aim):
    read = ability(description)
    assert {key: read[key] for key in ("area", "range", "target") if key in read} == aim


@pytest.mark.parametrize(
    ("description", "effects"),
    [
        ("Frappez à 2m et mettez-la à terre.", [{"inflict": "prone"}]),
        ("Repousse la cible de 3 m.", [{"push": "3 m"}]),
        ("Si elle rate son jet, elle est aveuglée 1 tour.", [{"inflict": "blinded", "turns": 1}]),
        ("Mettez fin à la paralysie d'un allié à 5 m.", [{"cure": "paralysed"}]),
    ],
)
def test_conditions(description, effects):
    assert ability(description, "X")["effects"] == effects


@pytest.mark.parametrize(
    "sentence",
    [
        "Si la cible est à terre, doublez les dégâts.",
        "Elle ne peut pas être étourdie.",
        "Vous êtes ralenti.",
        "Votre prochaine attaque a avantage.",
        "Les corbeaux vous obéissent.",
    ],
)
def test_what_is_not_understood_is_quoted_and_not_guessed(sentence):
    creature = with_ability(f"Frappez une cible à 9 m. {sentence}")
    assert creature.data["abilities"][0]["effects"] == [{"damage": "2d6 fire"}]
    assert sentence in gaps(creature)["Essai"].missing


def test_uses():
    assert ability(usage="Bonus action / Concentration").items() >= {
        ("use", "bonus action"),
        ("concentration", True),
    }
    parry = ability("Lorsque vous êtes attaqué, annulez l'attaque.", "X", usage="Réaction")
    assert (parry["when"], parry["effects"]) == ("attacked", ["negate"])
    assert "reaction" in gaps(with_ability(usage="Action / Réaction"))["Essai"].missing


@pytest.mark.parametrize(
    "keys", [{"prepared": False}, {"usage": "Passif"}, {"value": "20 PV temporaires"}]
)
def test_an_ability_that_is_left_out_keeps_its_text(keys):
    creature = with_ability(**keys)
    assert "abilities" not in creature.data
    assert "Frappez une cible à 9 m." in gaps(creature)["Essai"].text


def test_weapons():
    creature = maelle(
        weapons=[
            {"nom": "Épée longue", "de": "1d10", "forceAgi": 4},
            {"nom": "Trident", "de": "d6", "notes": "perçant, Lancer (12m), chante"},
            {"nom": "Regard noir"},
        ],
        inventoryItems=[
            {"type": "Arme", "weaponName": "Épée longue", "name": "Aube"},
            {"type": "Arme", "weaponName": "Focus", "catalystColor": "heart"},
        ],
    )
    assert creature.data["weapons"] == [
        {"name": "Aube", "from": "longsword", "die": "d10", "bonus": 3},  # Force gives only 1
        {"name": "Trident", "die": "d6", "type": "piercing", "range": "12 m"}
        | {"properties": ["thrown"]},
        {"name": "Focus", "from": "focus", "suit": "hearts"},
    ]
    assert {"Trident", "Regard noir"} <= gaps(creature).keys()


def test_a_later_version_is_refused():
    assert "version 2" in refusal(json.loads(SHEET) | {"schemaVersion": 2})


def test_the_sample_sheet():
    scenario = load_scenario(sample("sheets/ysolde.rpsheet.json"))
    ysolde = scenario.creatures[0]
    assert (ysolde.max_hp, ysolde.speed, ysolde.weapons[0].name) == (130, 11, "Brise-Aube")
    battle = Battle(scenario)
    assert {each.name: cost(battle, ysolde, each) for each in ysolde.abilities} == {
        "Souffle de braise": 9,
        "Rosée": 7,
        "Croc-en-jambe": 6,
    }
