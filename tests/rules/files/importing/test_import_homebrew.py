"""Files as people type and paste them: nothing is dropped or guessed without a word."""

import copy
import json

import pytest

from support.foreign_files import SHEET, gaps, imported, refusal

from .fifth_blocks import FOUNDRY_OLD, actor, bare, item
from .sheets.test_import_sheets import ability, maelle, with_ability

SCORES = "STR DEX CON INT WIS CHA\n10 12 12 6 10 8\n"
TOP = f"Imp\nTiny fey, neutral\nArmor Class 13\nHit Points 7 (3d4)\nSpeed 20 ft.\n{SCORES}"
FRENCH_TOP = (
    "Lutin\nFée de petite taille, neutre\nClasse d'armure 13\nPoints de vie 7\nVitesse 6 m\n"
    "FOR DEX CON INT SAG CHA\n10 12 12 6 14 8\n"
)
NIP = "Melee Weapon Attack: +2 to hit, reach 5 ft., one target. Hit: 1 piercing damage."
HOWL = (
    "Each creature within 10 feet of the imp must succeed on a DC 11 Strength saving throw or be "
    "knocked prone."
)
HOUND = """Hound
Medium Magical Beast
Hit Dice: 2d10+2 (13 hp)
Initiative: +1
Speed: 40 ft.
Armor Class: 13, touch 11, flat-
footed 12
Full Attack: Bite +3 melee (1d6+1) and 2 claws -2 me-
lee (1d4)
Special Attacks: Breath weapon
Saves: Fort +4, Ref +4, Will +0
Abilities: Str 12, Dex 12, Con 12, Int 2, Wis 10, Cha 6
Breath Weapon (Su): 15-foot cone, once per day, damage 2d6 cold, Re-
flex DC 12 half.
Howl (Su): It is heard for miles.
"""


def one(content):
    (creature,) = imported(content).creatures
    return creature


@pytest.mark.parametrize(
    "lost", ["Armor Class 13\nHit Points 7 (3d4)\n", "Tiny fey, neutral\n", "Speed 20 ft.\n"]
)
def test_a_broken_block_fails_by_name_and_lends_nothing_to_the_one_above(lost):
    broken = TOP.replace("Imp", "Husk").replace(lost, "").replace("Hit Points 7 (3d4)\n", "")
    result = imported(f"{TOP}Actions\nNip. {NIP}\n{broken}Actions\nPunch. {NIP}")
    assert [each["name"] for each in result.creatures[0].data["attacks"]] == ["Nip"]
    assert [each[:2] for each in result.failures] == [("Husk", "it has no hit points")]


@pytest.mark.parametrize(("printed", "hp", "guesses"), [("3d6 + 3", 13, 1), ("3d6+3 (15)", 15, 0)])
def test_hit_points_that_start_with_dice(printed, hp, guesses):
    imp = one(TOP.replace("7 (3d4)", printed))
    assert (imp.data["hp"], len(imp.warnings)) == (hp, guesses)


def test_the_top_of_a_block():
    imp = one(
        "Imp\nTiny fey, neutral\n| Armor Class | Hit Points | Speed |\n|-|-|-|\n"
        f"| 12 (15 with mage armor) | 9 | 20 ft. |\n{SCORES}"
        "Damage Immunities fire, light-\nning\nDamage Threshold 10\n"
    )
    assert [imp.data[key] for key in ("ac", "hp", "speed")] == [12, 9, "20 ft"]
    assert imp.data["immunities"] == ["fire", "lightning"]
    assert [each.text for each in imp.gaps] == ["Damage Threshold 10", "12 (15 with mage armor)"]


@pytest.mark.parametrize(
    ("text", "damage", "is_listed"),
    [
        (NIP.replace("Hit: 1", "*Hit* 5 (1d6 + 2)"), "1d6+2 piercing", False),
        (NIP.replace("1 piercing damage.", "5 (1d6 + 2)"), "1d6+2 bludgeoning", True),
        ("+2 to hit, 1d6+3 poison damage.", "1d6+3 poison", True),
    ],
)
def test_attacks_in_short(text, damage, is_listed):
    imp = one(f"{TOP}Actions\nNip. {text}")
    assert [(each["to_hit"], each["damage"]) for each in imp.data["attacks"]] == [(2, damage)]
    assert bool(imp.gaps) == is_listed


@pytest.mark.parametrize(
    "title", ["**Howl:**", "**Howl (Recharge 6)**:", "\n*Howl.*", "47\nCHAPTER 3 | FEY\n**Howl.**"]
)
def test_an_action_does_not_join_the_one_above(title):
    imp = one(f"{TOP}Actions\n***Nip.*** {NIP}\n{title} {HOWL}\nKick. {NIP}")
    assert [(each["name"], "on_hit" in each) for each in imp.data["attacks"]] == [
        ("Nip", False),
        ("Kick", False),
    ]
    assert ([each["name"] for each in imp.data["powers"]], imp.gaps) == (["Howl"], [])


def test_the_outcomes_of_a_save_in_bold_are_no_titles():
    imp = one(
        f"{TOP}Actions\n**Spit.**\n**Dexterity Saving Throw:** DC 11, one creature within 10 feet."
        "\n**Failure:** 7 (2d6) Acid damage.\n**Success:** Half damage."
    )
    save = {"save": "dex", "dc": 11, "failure": [{"damage": "2d6 acid"}], "half": True}
    assert (imp.data["powers"][0]["effects"], imp.gaps) == ([save], [])


@pytest.mark.parametrize(
    "trait",
    [
        "Pack Tactics. The imp has advantage on attack rolls when it rains.",
        "Flyby. The imp doesn't provoke an opportunity attack when it flies. It also heals.",
        "Agile. The imp doesn't provoke opportunity attacks when it moves out of a gnome's reach.",
        "Legendary Resistance (1/Day). If it fails a saving throw, it can swap places with a foe.",
        "Sneak Attack. The imp deals an extra 7 (2d6) damage at night.",
    ],
)
def test_a_known_trait_in_other_words_is_listed(trait):
    (gap,) = one(TOP + trait).gaps
    assert trait.startswith(gap.name)
    assert trait.endswith(gap.text)


@pytest.mark.parametrize(
    "text",
    [
        f"{TOP}Slippery. The imp doesn't provoke opportunity attacks when it moves out of reach.",
        (
            f"{FRENCH_TOP}Agile. Le lutin ne provoque pas d'attaque d'opportunité quand il sort de "
            "l'allonge d'un ennemi."
        ),
    ],
)
def test_agile_is_read_as_the_trait(text):
    imp = one(text)
    assert ("agile" in imp.data["traits"], imp.gaps) == (True, [])


def test_french_as_it_is_printed():
    lutin = one(
        f"{FRENCH_TOP}Régénération. Le lutin récupère 5 points de vie au début de son tour. Si le "
        "lutin subit des dégâts de feu ou d'acide, ce trait ne fonctionne pas au début de son "
        "prochain tour. Le lutin ne meurt que s'il commence son tour avec 0 point de vie.\n"
        "Actions\nDard. Attaque de corps à corps avec arme : +4 pour toucher, allonge 1,50 m, une "
        "cible. Dégâts : 3 (1d6) dégâts perforants et la cible doit effectuer un jet de sauvegarde "
        "de Constitution DD 12 ; elle subit 7 (2d6) dégâts de poison en cas d'échec, la moitié en "
        "cas de réussite.\n"
        "Ruade. Chaque créature dans un rayon de 3 m du lutin doit réussir un jet de sauvegarde de "
        "Force DD 12 sous peine de subir 3 (1d6) dégâts contondants et de tomber à terre.\n"
        "Cri. JS Sagesse : DD 12, chaque ennemi dans une Émanation de 9 m centrée sur le lutin. "
        "Échec : 3 (1d6) dégâts psychiques.\n"
        "Incantation. Le lutin lance l'un des sorts suivants, le Charisme étant sa caractéristique "
        "d'incantation (DD de sauvegarde des sorts 12) :\nÀ volonté : trait de feu\n"
        "Réactions\nParade. Déclencheur : le lutin est touché par un jet d'attaque de corps à "
        "corps. Conséquence : le lutin ajoute 2 à sa CA contre cette attaque."
    )
    data = lutin.data
    kick, cry, parry = data["powers"]
    assert (lutin.gaps, lutin.warnings, data["size"]) == ([], [], "small")
    assert {"regeneration_stopped_by_acid", "regeneration_stopped_by_fire"} <= set(data["traits"])
    poison = {"save": "con", "dc": 12, "failure": [{"damage": "2d6 poison"}], "half": True}
    assert data["attacks"][0]["on_hit"] == [poison]
    assert kick["effects"][0]["failure"] == [{"damage": "1d6 bludgeoning"}, {"inflict": "prone"}]
    assert (cry["area"], cry["target"]) == ("emanation 30 ft", "enemies")
    assert (parry["when"], parry["effects"][0]["modifiers"]) == ("hit", [{"ac": 2}])
    assert data["spellcasting"]["ability"] == "cha"


def test_an_early_foundry_actor():
    damage = {"damage": {"parts": [["1d8", "fire"]]}, "activation": {"type": "action"}}
    save = {"save": {"ability": "dex", "dc": 12, "scaling": "flat"}, "range": {"value": 30}}
    items = [
        item("Brand", "weapon", "The target is blinded.", actionType="mwak", **damage),
        item("Spark", "feat", "It spits.", actionType="save", **damage, **save),
        item("Potion of Speed", "consumable", "It hastens.", consumableType="potion"),
    ]
    ogre = one(
        actor(
            "npc",
            items,
            "data",
            attributes={"hp": {"max": 9}, "speed": {"value": "40 ft.", "special": "climb 20 ft."}},
            details={"cr": "1/2"},
            traits={"size": "lg", "senses": "Blindsight 60 ft."},
            skills={"ath": {"value": 1}},
        )
    )
    assert (ogre.data["climb"], ogre.data["traits"]["blindsight"]) == ("20 ft", "60 ft")
    assert ogre.data["skills"] == {"athletics": 3 + 2}
    assert set(gaps(ogre)) == {"Brand", "Spark", "Potion of Speed"}
    assert ogre.warnings == ["Spark: a successful save is taken to halve its damage"]


def test_a_foundry_pack_that_is_cut_short():
    packed = copy.deepcopy(FOUNDRY_OLD)
    packed["items"][0]["_key"] = "!actors.items!a.b"
    assert "cut short" in refusal(packed)
    assert one(packed | {"_key": "!actors!a"}).data["hp"] == 30


def test_a_third_edition_block_from_a_pdf():
    hound = one(HOUND)
    assert hound.data["multiattack"] == ["Bite", "2 x Claw"]
    assert hound.data["traits"]["flat_footed_ac"] == 12
    assert [bare(hound.data["powers"][0])[key] for key in ("save", "dc")] == ["reflex", 12]
    assert [(each.name, each.text) for each in hound.gaps] == [
        ("Howl", "Howl (Su): It is heard for miles.")
    ]


@pytest.mark.parametrize("row", ["Hit Dice: many\n", ""])
def test_a_third_edition_block_without_hit_dice_fails_by_name(row):
    result = imported(
        HOUND + HOUND.replace("Hound", "Cur").replace("Hit Dice: 2d10+2 (13 hp)\n", row)
    )
    assert [each.name for each in result.creatures + result.failures] == ["Hound", "Cur"]
    assert "gives no hit points" in result.failures[0].cause


@pytest.mark.parametrize(
    "description",
    [
        "Touchez une cible à 8 m, ce qui la change en crapaud.",
        "Frappez une cible : vous regagnez autant de PV.",
        "Frappez une cible. Les dégâts traversent la déflexion.",
        "Un carré de 4 m prend feu.",
        "Exécutez une cible endormie.",
        "Foncez de 6 m en ligne droite.",
        "Frappez tous les ennemis.",
    ],
)
def test_a_description_that_says_more_is_left_out_and_quoted(description):
    creature = with_ability(description)
    assert "abilities" not in creature.data
    assert description in gaps(creature)["Essai"].text


def test_everyone_within_a_distance_is_an_aura():
    read = ability("Rendez toutes les créatures à moins de 4 m aveugles et infligez des dégâts.")
    assert (read["area"], read["effects"][1]) == ("aura 4 m", {"inflict": "blinded"})


def test_what_items_add_is_listed():
    creature = maelle(
        equipment={"casque": {"nom": "Heaume", "description": "Protège de la peur."}},
        inventoryItems=[
            {"type": "Consommable", "name": "Baume", "description": "Rend 2d6 PV."},
            {"type": "Consommable", "name": "Élixir", "description": "Rend 2d6 PV et fait voler."},
            {"type": "Armure", "name": "Cotte"},
        ],
    )
    assert set(gaps(creature)) == {"Heaume", "Élixir", "Cotte", "Totem"}


def test_a_blank_reduction_for_colour_is_the_sheets():
    row = json.loads(SHEET)["capacities"][0] | {"cost": {"color": "heart", "base": 12}}
    creature = maelle(capacities=[row], abilityControls={"colorReductions": {"heart": 2}})
    assert creature.data["abilities"][0]["cost"] == "10 hearts"
