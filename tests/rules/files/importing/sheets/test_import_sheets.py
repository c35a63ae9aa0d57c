"""Cardenveil sheets. Maëlle has Force 12, Agilité 16 and Esprit 14."""

import json

import pytest

from estoc.rules import Battle, load_scenario
from estoc.rules.cardenveil.cards.deck import cost
from estoc.rules.importers.checking import alone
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
    assert (filled.max_hp, filled.speed + filled.boots, filled.initiative_bonus) == (95, 11, -1)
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
        ("1/2 Mod.Esp D6 (2d6) psy", [{"damage": "0.5 x raw psychic"}]),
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
        ("La cible est aveuglée 1 tour.", [{"inflict": "blinded", "turns": 1}]),
        (
            "Mettez une cible à terre et aveuglez-la pendant deux rounds.",
            [{"inflict": "prone"}, {"inflict": "blinded", "turns": 2}],
        ),
        (
            "Étourdissez une cible. Vous êtes ralenti.",
            [{"inflict": "stunned"}, {"inflict": "slowed", "on_self": True}],
        ),
        ("Mettez fin à la paralysie d'un allié à 5 m.", [{"cure": "paralysed"}]),
    ],
)
def test_conditions(description, effects):
    assert ability(description, "X")["effects"] == effects


@pytest.mark.parametrize(
    "sentence",
    [
        "Si la cible est à terre, doublez les dégâts.",
        "Votre prochaine attaque a avantage.",
        "Si votre totem est actif, vous pouvez viser deux cibles.",
    ],
)
def test_a_benefit_that_is_not_understood_costs_only_itself(sentence):
    creature = with_ability(f"Frappez une cible à 9 m. {sentence}")
    assert creature.data["abilities"][0]["effects"] == [{"damage": "2d6 fire"}]
    assert sentence in gaps(creature)["Essai"].missing


def test_uses():
    assert ability("Ralentissez une cible.", usage="Bonus action • Concentration").items() >= {
        ("use", "bonus action"),
        ("concentration", True),
    }
    assert ability(usage="Action (2 fois par repos)")["uses"] == 2
    assert ability("Une fois par combat, frappez une cible à 9 m.")["uses"] == 1
    parry = ability("Lorsque vous êtes attaqué, annulez l'attaque.", "X", usage="Réaction")
    assert (parry["when"], parry["effects"]) == ("attacked", ["negate"])
    assert "reaction" in gaps(with_ability(usage="Action / Réaction"))["Essai"].missing


@pytest.mark.parametrize(
    "keys",
    [
        {"usage": "Passif"},
        {"usage": "Action, à la pleine lune"},
        {"usage": "Action / Concentration"},
        {"value": "20 PV temporaires"},
        {"value": "2d6 feu par tour"},
        {"value": "1+3 Dégâts de base"},
        {"value": "Mod Esprit D6 Soin"},
        {"save": "Agilité"},
        {"save": "Acrobaties ou Athlétisme"},
        {"save": "Arcanes (à chaque tour)"},
        {"save": "Athlétisme (Pas de projection)"},
        {"value": "Dégâts de base", "save": "Acrobaties (Aucun effet)"},
        {"cost": {"color": "heart", "base": 0, "total": 0}},
        {"cost": {"color": "heart", "base": "beaucoup"}},
        {"incantation": "Chance"},
        {"recharge": "5-6"},
    ],
)
def test_an_ability_that_is_left_out_keeps_its_text(keys):
    creature = with_ability(**keys)
    assert "abilities" not in creature.data
    assert "Frappez une cible à 9 m." in gaps(creature)["Essai"].text


@pytest.mark.parametrize(
    "description",
    [
        "Sous la lune, frappez une cible à 9 m.",
        "Frappez une cible endormie à 9 m.",
        "Frappez un dragon à 9 m.",
        "Frappez trois cibles à 9 m.",
        "Frappez une cible dans un cône de 5 m.",
        "Frappez une cible à 9 m. Les ennemis sont aveuglés.",
        "Frappez une cible à 9 m. Usage unique.",
        "Frappez une cible à 9 m. Les golems l'ignorent.",
        "Frappez une cible à 9 m. Elle ne peut pas être étourdie.",
        "Frappez une cible à 9 m. Si elle rate son jet, elle est aveuglée.",
        "Frappez une cible à 9 m pendant 3 tours.",
        "Frappez une cible à 9 m et aveuglez-la jusqu'à l'aube.",
        "Frappez une cible à 9 m, avec avantage, une fois par heure.",
        "Frappez une cible, puis bondissez de 7 m vers un allié.",
        "Créez un mur de feu sur une ligne de 9 m.",
        "Libérez une onde de feu.",
        "Brûlez toutes les créatures dans un cône de 5 m. Les ennemis sont ralentis.",
    ],
)
def test_an_ability_whose_terms_are_in_doubt_is_left_out_whole(description):
    creature = with_ability(description)
    assert "abilities" not in creature.data
    assert gaps(creature)["Essai"].missing.startswith("all of it")


def test_an_unknown_word_of_colour_is_listed():
    creature = with_ability("Lancez un trait vampirique sur une cible à 9 m.")
    assert creature.data["abilities"][0]["range"] == "9 m"
    assert "vampirique" in gaps(creature)["Essai"].missing


def test_the_control_zone_is_an_area_for_several_targets():
    read = ability("Libérez une lueur dans votre zone de contrôle. Les ennemis sont ralentis.", "X")
    assert (read["area"], read["target"]) == ("aura 2 m", "enemy")


def test_an_enchantment_is_no_direct_damage():
    read = ability("Enchantez votre hache pendant 3 tours.", "+ Mod Esprit glace")
    assert read["effects"] == [{"enchant": "2 ice", "turns": 3}]


def test_a_push_or_a_pull_is_a_choice():
    creature = with_ability(
        "Repoussez ou attirez les ennemis à 4 m de 3 m.", "X", save="Atheltisme"
    )
    read = {each["name"]: each for each in creature.data["abilities"]}
    assert read["Essai (attirer)"]["effects"] == [{"pull": "3 m"}]
    assert read["Essai (repousser)"]["effects"] == [{"push": "3 m"}]
    assert {(each["area"], each["save"]) for each in read.values()} == {("aura 4 m", "athletics")}


def test_several_attacks_are_not_one_big_one():
    read = ability("Enchaînez trois attaques.", "3 Dégâts de base")
    assert (read["repeat"], read["effects"]) == (3, [{"attack": "weapon"}])


@pytest.mark.parametrize(("ticks", "played"), [([0, 0], ["A", "B"]), ([0, 1], ["B"])])
def test_with_no_tick_every_ability_is_prepared(ticks, played):
    row = json.loads(SHEET)["capacities"][0]
    rows = [
        row | {"name": name, "prepared": bool(tick)} for name, tick in zip("AB", ticks, strict=True)
    ]
    creature = maelle(capacities=rows)
    assert [each["name"] for each in creature.data["abilities"]] == played
    assert ("A" in gaps(creature)) == ("A" not in played)


@pytest.mark.parametrize(
    ("box", "level"),
    [
        ("-1 val.cartes", 1),
        ("-2 val.cartes", 2),
        ("-4 val.cartes", 3),
        ("-6 val.cartes", 4),
        ("\N{EN DASH}4 val.cartes", 3),
        ("Niveau 2", 2),
        (3, 3),
    ],
)
def test_fatigue_is_the_box_that_is_ticked(box, level):
    assert built(maelle(derived={"fatigue": box})).starting_fatigue == level


def test_a_dead_character_is_listed_as_such():
    assert "death" in gaps(maelle(derived={"fatigue": "Mort"}))["Fatigue"].missing


@pytest.mark.parametrize(("speed", "initiative"), [(13, 6), (14, 9), ("", "")])
def test_the_bonus_beside_a_total_counts_once_and_gear_is_added(speed, initiative):
    derived = {"mouvement": speed, "mouvementBonus": 1, "initiative": initiative}
    gloves = {"gantelets": {"initiative": "2"}}
    her = built(maelle(derived=derived | {"initiativeBonus": 3}, equipment=gloves))
    assert (her.speed + her.boots, her.initiative_bonus + her.gauntlets) == (13 + 1 + 2, 6 + 3 + 2)


def test_a_characteristics_bonus_reaches_what_the_editor_works_out_without_it():
    creature = maelle(statBonuses={"force": "+2", "agilite": "2"}, derived={"initiative": 6})
    her = built(creature)
    assert (list(her.scores), her.max_hp, her.initiative_bonus) == ([14, 18, 14, 10], 130, 8)
    assert her.weapons[0].bonus == 1
    assert "Agilité" in gaps(maelle(statBonuses={"agilite": "+7"}))


def test_the_editors_own_formulas_give_way_to_the_books():
    creature = maelle(
        stats={"agilite": 6},
        derived={"seuilMiss": 1},
        weapons=[{"nom": "Arbalète", "de": "1d8", "forceAgi": "1", "perfection": "2"}],
        inventoryItems=[
            {"type": "Arme", "weaponName": "Bouclier", "degats": "1d4", "parade": "2"},
            {"type": "Arme", "weaponName": "Fouet", "attributs": "Finesse, Spéciale"},
        ],
    )
    her = built(creature)
    assert (her.miss_threshold, her.weapons[0].bonus, her.weapons[1].parry) == (3, 2, 4)
    assert list(gaps(creature)) == ["Totem"]


def test_a_piece_that_is_worn_is_not_listed_for_being_in_the_inventory():
    boots = json.loads(SHEET)["equipment"]["bottes"]
    item = {"type": "Équipement", "slot": "bottes", "name": "Bottes", "equipmentData": boots}
    spare = item | {"name": "Sabots", "equipmentData": boots | {"vitesse": "1"}}
    assert list(gaps(maelle(inventoryItems=[item, spare]))) == ["Sabots", "Totem"]


@pytest.mark.parametrize(
    ("trait", "resisted"),
    [
        ("- Résistance aux dégâts radiants (Aasimar)", ["radiant"]),
        ("Résistance physique.", ["bludgeoning", "slashing", "piercing"]),
        ("Résistance au feu (Sauf Magique)", None),
        ("Résistance au feu. Seulement la nuit.", None),
    ],
)
def test_resistances(trait, resisted):
    creature = maelle(narrative={"traitsSpeciaux": [trait]})
    assert creature.data.get("resistances") == resisted
    assert (trait in [gap.text for gap in creature.gaps]) == (resisted is None)


def test_the_editors_reminder_of_a_familys_rules_is_not_listed():
    (archer,) = imported(sample("../cases/sheets/bow.rpsheet.json").read_bytes()).creatures
    assert (archer.data["weapons"], archer.gaps) == ([{"name": "Arc long", "from": "longbow"}], [])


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


@pytest.mark.parametrize(
    ("name", "die", "model"),
    [
        ("Arc en if", "1d6", "shortbow"),
        ("Arc", "d10", "longbow"),
        ("Hache naine", "1d12", "greataxe"),
    ],
)
def test_a_weapon_named_by_its_family_is_the_one_with_the_nearest_die(name, die, model):
    creature = maelle(weapons=[{"nom": name, "de": die, "forceAgi": "1"}])
    (weapon,) = creature.data["weapons"]
    assert (weapon["from"], weapon.get("bonus"), len(creature.warnings)) == (model, None, 1)


def test_a_bonus_that_is_only_in_a_weapons_name_is_listed():
    assert gaps(maelle(weapons=[{"nom": "Lance +2"}]))["Lance +2"].text == "+2"
    assert "Lance +2" not in gaps(maelle(weapons=[{"nom": "Lance +2", "bonus": 2}]))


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
