"""Wordings of a Cardenveil ability that look alike, and mean different things."""

import json

import pytest

from support.foreign_files import SHEET, gaps, imported

SAVE = "Athlétisme (Aucun effet)"


def caster(description, value="2d6 feu", weapons=(), **keys):
    """She has Esprit 14."""
    sheet = json.loads(SHEET)
    row = sheet["capacities"][0] | {"name": "Essai", "save": "X"} | keys
    sheet["capacities"] = [row | {"description": description, "value": {"main": value}}]
    sheet["weapons"] += weapons
    (creature,) = imported(sheet).creatures
    return creature


def played(*arguments, **keys):
    (ability,) = caster(*arguments, **keys).data["abilities"]
    return ability


def is_left_out(creature):
    missing = gaps(creature)["Essai"].missing
    return "abilities" not in creature.data and missing.startswith("all of it")


@pytest.mark.parametrize(
    ("description", "value"),
    [
        ("Un rayon de 12 m brûle les ennemis.", "2d6 feu"),
        ("Lancez un orbe de feu dans un rayon de 20 m.", "2d6 feu"),
        ("Sautez de 6 m et infligez des dégâts dans un cercle de 4 m.", "2d6 feu"),
        ("Frappez un ennemi qui est ralenti.", "2d6 feu"),
        ("Gelez le sol sur une ligne de 6 m.", "X"),
        ("Exposez votre dague et frappez un ennemi.", "Dégâts de base"),
        ("Repoussez les ennemis à 8 m.", "X"),
        ("Pétrifiez une cible, lui infligeant l'état Ralenti.", "X"),
        ("Frappez un ennemi à 6 m. La cible obtient avantage.", "2d6 feu"),
        ("Frappez un ennemi à 6 m. Votre garde offre un avantage contre vous.", "2d6 feu"),
        ("Soignez-vous et vos alliés sur une ligne de 6 m.", "2d6 soin"),
        ("Attaquez un ennemi avec votre hache et infligez des dégâts de feu.", "2d6"),
        ("Lancez un baume réparateur sur une cible à 6 m.", "2d6"),
        ("Lancez une fiole sur une cible à 6 m.", "2d6"),
        ("Lancez un trait de feu nécrotique sur une cible à 6 m.", "2d6"),
        ("Créez un golem infligeant des dégâts à un ennemi à 6 m.", "2d6 feu"),
        ("Invoquez une épée infligeant des dégâts à un ennemi à 6 m.", "2d6 feu"),
        ("Frappez un ennemi.", "Dégâts de base (Force)"),
    ],
)
def test_a_wording_with_two_meanings_is_left_out(description, value):
    assert is_left_out(caster(description, value))


@pytest.mark.parametrize(
    ("description", "value"),
    [
        ("Quand vous êtes attaqué au corps à corps, esquivez l'attaque.", "X"),
        ("Quand vous êtes attaqué à distance, esquivez l'attaque.", "X"),
        ("Quand un allié se fait attaquer, soignez-vous.", "1d8 soin"),
        ("Quand vous êtes blessé, soignez un allié.", "1d8 soin"),
        ("Quand vous êtes blessé, brûlez un ennemi à 6 m.", "1d8 feu"),
    ],
)
def test_a_reaction_is_neither_widened_nor_turned_on_someone_else(description, value):
    assert is_left_out(caster(description, value, usage="Réaction"))


def test_a_reactions_range_is_said_to_be_assumed():
    creature = caster("Quand un ennemi lance un sort, contrez-la.", "X", usage="Réaction")
    assert creature.warnings == ["Essai: its range is melee reach"]


@pytest.mark.parametrize("usage", ["Action + Action bonus", "Réaction + Action"])
def test_two_uses_that_add_up_are_no_choice(usage):
    assert is_left_out(caster("Frappez un ennemi à 6 m.", usage=usage))


def test_a_free_action_is_limited_by_its_cards_alone():
    keys = {"usage": "Action gratuite", "cost": {"color": "spade", "total": 3}}
    ability = played("Frappez un ennemi à 6 m.", **keys)
    assert ability["use"] == "free action"
    assert not ability.keys() & {"uses", "recharge"}
    # Channelling a staff takes off 2 + 2.
    assert is_left_out(caster("Frappez un ennemi à 6 m.", weapons=[{"nom": "Bâton"}], **keys))


def test_allies_who_are_spared_on_a_later_word_are_said_to_be():
    creature = caster("Infligez des dégâts sur une ligne de 6 m et aveuglez les ennemis.")
    assert creature.warnings == ["Essai: its damage, too, spares allies"]


@pytest.mark.parametrize(
    ("description", "value", "expected"),
    [
        (
            "Tirez une flèche psychique sur un ennemi à 6 m.",
            "2d6",
            {"range": "6 m", "effects": [{"damage": "2d6 psychic"}]},
        ),
        (
            "Tu libères une vague de givre à 4 m autour de toi, faisant d'énormes dégâts.",
            "Valeur brute / 2",
            {"area": "aura 4 m", "effects": [{"damage": "0.5 x raw ice"}]},
        ),
        (
            "Infligez ½ Mod Esprit d6 (= 1d6) dégâts de foudre à un ennemi à 6 m.",
            "X",
            {"effects": [{"damage": "0.5 x raw lightning"}]},
        ),
        (
            "Invoquez une lueur soignant les alliés à 2 m autour de vous d'un montant égal à 2d8.",
            "X",
            {"area": "aura 2 m", "target": "ally", "effects": [{"heal": "2d8"}]},
        ),
        (
            "Frappez un ennemi avec votre queue et renversez-le au sol.",
            "Dégâts de base",
            {"effects": [{"attack": "weapon"}, {"inflict": "prone"}]},
        ),
        (
            (
                "Faites un hurlement sur une ligne de 7 m qui projette les ennemis de 3 m "
                "et leur applique l'état Assourdi."
            ),
            "X",
            {"area": "line 7 m", "effects": [{"push": "3 m"}, {"inflict": "deafened"}]},
        ),
        (
            (
                "Faites paniquer les ennemis dans un cône de 6 m. "
                "Ils s'éloignent de vous de la moitié de leur vitesse."
            ),
            "X",
            {"area": "cone 6 m", "effects": [{"inflict": "panicked"}]},
        ),
        (
            "Téléportez-vous dans un rayon de 14 m.",
            "X",
            {"range": "14 m", "effects": ["leap"]},
        ),
        (
            "Aveuglez un ennemi à 6 m.\nJet de sauvegarde : Perception.",
            "X",
            {"save": "perception", "effects": [{"inflict": "blinded"}]},
        ),
    ],
)
def test_common_wordings(description, value, expected):
    creature = caster(description, value)
    assert "Essai" not in gaps(creature)
    (ability,) = creature.data["abilities"]
    assert {key: ability.get(key) for key in expected} == expected


def test_what_a_push_against_a_wall_adds_is_listed():
    rider = "Si elle heurte un mur, elle est étourdie."
    creature = caster(f"Repoussez une cible de 3 m. {rider}", "X", save=SAVE)
    assert creature.data["abilities"][0]["effects"] == [{"push": "3 m"}]
    assert rider in gaps(creature)["Essai"].missing


def test_a_trait_may_give_a_resistance_and_a_vulnerability():
    trait = "Résistance à la glace, vulnérabilité au feu."
    (creature,) = imported(json.loads(SHEET) | {"narrative": {"traitsSpeciaux": [trait]}}).creatures
    assert (creature.data["resistances"], creature.data["vulnerabilities"]) == (["ice"], ["fire"])
