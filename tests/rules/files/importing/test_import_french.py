"""A French action is played as its English twin is, or else left out."""

import pytest

from support.foreign_files import gaps, imported

from .fifth_blocks import bare

FRENCH = """Mage des tourbes
Humanoïde de taille M, neutre
Classe d'armure 13
Points de vie 40
Vitesse 9 m au sol ; 18 mètres en vol
FOR DEX CON INT SAG CHA
10 12 12 16 10 8
{}
Actions
Dard. Attaque d'arme au corps à corps : +4 pour toucher, allonge 1,50 m, une cible. Touché : 3 (1d6)
dégâts perforants.
"""
SAVE = "un jet de sauvegarde de Constitution DD 13"
CONE = "Le mage souffle un cône de givre de 9 mètres."
FROST = [{"save": "con", "dc": 13, "failure": [{"damage": "4d6 cold"}], "half": True}]
HIT = (
    "Attaque au corps à corps avec une arme : +4 au toucher, allonge 3 m, une cible. "
    "Touché : 3 (1d6)"
)


def mage(action="", above=""):
    return imported(FRENCH.format(above) + action).creatures[0]


@pytest.mark.parametrize(
    "text",
    [
        (
            f"{CONE} Les créatures dans ce cône doivent chacune effectuer {SAVE} ; elles "
            "subissent 14 (4d6) dégâts de froid en cas de jet de sauvegarde raté ou la moitié "
            "seulement en cas de réussite."
        ),
        (
            f"{CONE} Toute créature prise dans la zone doit faire {SAVE}. Celles qui le ratent "
            "subissent 14 (4d6) dégâts de froid, les autres la moitié."
        ),
        (
            f"{CONE} Chaque créature présente dans la zone doit effectuer {SAVE}, subissant 14 "
            "(4d6) dégâts de froid en cas d'échec, ou la moitié de ces dégâts en cas de réussite."
        ),
        (
            "JS Constitution : DD 13, chaque créature dans un Cône de 9 m. Échec : 14 (4d6) "
            "dégâts de froid. Réussite : demi-dégâts."
        ),
    ],
)
def test_a_breath(text):
    creature = mage(f"Givre (Recharge 5-6). {text}")
    assert bare(creature.data["powers"]) == [
        {"name": "Givre", "recharge": "5-6", "area": "cone 30 ft", "effects": FROST}
    ]
    assert (creature.gaps, creature.data["fly"]) == ([], "60 ft")


BREATH = (
    f"Les créatures dans ce cône doivent effectuer {SAVE} ; elles subissent 14 (4d6) dégâts de "
    "froid en cas d'échec, ou la moitié en cas de réussite."
)


@pytest.mark.parametrize(
    ("note", "key", "value"),
    [
        ("2/jour", "uses", 2),
        ("une fois par jour", "uses", 1),
        ("Recharge après un repos court ou long", "uses", 1),
        ("recharge 6", "recharge", 6),
    ],
)
def test_a_limit_in_a_title(note, key, value):
    assert mage(f"Givre ({note}). {CONE} {BREATH}").data["powers"][0][key] == value


@pytest.mark.parametrize(
    "text",
    [
        f"Givre. À la pleine lune seulement, le mage souffle un cône de 9 mètres. {BREATH}",
        f"Givre. S'il a bu, le mage souffle un cône de 9 mètres. {BREATH}",
        f"Givre. Le mage souffle un cône de 9 mètres, à condition d'avoir bu. {BREATH}",
        f"Givre. {CONE} {BREATH} Les nains n'en souffrent pas.",
        f"Givre. {CONE} {BREATH} Il lui faut ensuite une heure de sommeil.",
        f"Givre (les soirs d'hiver). {CONE} {BREATH}",
    ],
)
def test_an_unknown_requirement_costs_the_power(text):
    creature = mage(text)
    assert ("powers" in creature.data, list(gaps(creature))) == (False, ["Givre"])


@pytest.mark.parametrize(
    ("text", "routine"),
    [
        ("deux attaques : l'une avec son dard, l'autre avec son fouet", ["Dard", "Fouet"]),
        ("trois attaques, une de dard et deux de fouet", ["Dard", "2 x Fouet"]),
        ("deux attaques au fouet", ["2 x Fouet"]),
        ("deux attaques de corps à corps", ["2 x Dard or Fouet"]),
    ],
)
def test_multiattack(text, routine):
    creature = mage(
        f"Fouet. {HIT} dégâts tranchants.\nAttaques multiples. Le mage effectue {text}."
    )
    assert (creature.data["multiattack"], creature.gaps) == (routine, [])


def test_extra_damage_and_a_grapple():
    whip = mage(
        f"Fouet. {HIT} dégâts tranchants + 2 (1d4) dégâts d'acide. Si la cible est une créature de "
        "taille M ou plus petite, elle est empoignée (DD 12 pour se libérer)."
    ).data["attacks"][1]
    assert whip["damage"] == "1d6 slashing + 1d4 acid"
    assert whip["on_hit"] == [{"inflict": "grappled", "largest": "medium", "dc": 12}]


def test_a_condition_with_its_duration_and_its_repeated_save():
    whip = mage(
        f"Fouet. {HIT} dégâts tranchants et la cible doit réussir {SAVE} pour ne pas être "
        "paralysée pendant une minute. Elle peut retenter le jet de sauvegarde à la fin de chacun "
        "de ses tours et mettre fin à cet effet en cas de réussite."
    ).data["attacks"][1]
    held = {"inflict": "paralyzed", "rounds": "1 minute", "repeats_save": "turn_end"}
    assert whip["on_hit"] == [{"save": "con", "dc": 13, "failure": [held]}]


def test_every_spell_is_played_or_named():
    creature = mage(
        above="Incantation. Le mage est un lanceur de sorts de niveau 3. Sa caractéristique "
        "d'incantation est l'Intelligence (DD du jet de sauvegarde contre les sorts 13). Voici ses "
        "sorts préparés :\nTours de magie (à volonté) : main du mage, rayon de givre\n"
        "1er niveau (3 emplacements) : bulle de vase, bouclier\n2e niveau (1 emplacement) : briser"
    )
    played = [each["from"] for each in creature.data["spells"]]
    assert played == ["ray-of-frost", "shield", "shatter"]
    assert creature.data["spellcasting"]["slots"] == {1: 3, 2: 1}
    assert gaps(creature)["Incantation"].missing == "Bulle de vase."
    assert gaps(creature)["Spells for outside a fight"].text == "mage hand"


@pytest.mark.parametrize(
    ("words", "unless"),
    [
        ("d'attaques non magiques", []),
        ("infligés par des attaques non-magiques qui ne sont pas en argent", ["silvered"]),
        ("provenant d'armes non magiques qui ne sont pas en adamantium", ["adamantine"]),
    ],
)
def test_weapons_that_pass_a_defence(words, unless):
    creature = mage(above=f"Immunité contre les dégâts de feu ; perforants et tranchants {words}")
    assert (creature.data["immunities"], creature.gaps) == (["fire"], [])
    assert creature.data["modifiers"] == [
        {"immunity": ["piercing", "slashing"], "needs": ["weapon"], "unless": ["magical", *unless]}
    ]


def test_the_name_is_the_heading_above_a_source():
    text = FRENCH.format("").replace("tourbes\n", "tourbes\n\n- Source : un grimoire\n- ")
    (creature,) = imported(f"# {text}").creatures
    assert (creature.name, creature.gaps) == ("Mage des tourbes", [])


@pytest.mark.parametrize(
    "text",
    [
        (
            "Chaque créature de la zone subit 14(4d6)dégâts de froid, ou moitié moins si elle "
            f"réussit {SAVE}."
        ),
        (
            "Les créatures dans ce cône subissent 14 (4d6) dégâts de froid, la moitié seulement "
            f"pour celles qui réussissent {SAVE}."
        ),
    ],
)
def test_a_save_that_follows_its_damage(text):
    creature = mage(f"Givre. Un mage crache du givre dans un cône de 9mètres. {text}")
    assert bare(creature.data["powers"]) == [
        {"name": "Givre", "area": "cone 30 ft", "effects": FROST}
    ]


@pytest.mark.parametrize(
    ("text", "routine"),
    [
        ("Un mage porte deux attaques de dard.", ["2 x Dard"]),
        ("Le mage fait trois attaques à l'aide de son dard.", ["3 x Dard"]),
    ],
)
def test_a_multiattack_in_other_words(text, routine):
    assert mage(f"Attaques multiples. {text}").data["multiattack"] == routine


def test_the_range_of_a_melee_attack_is_its_reach():
    text = HIT.replace("allonge", "portée")
    whip = mage(f"Fouet. {text} dégâts tranchants.").data["attacks"][1]
    assert (whip["reach"], "range" in whip) == ("10 ft", False)


@pytest.mark.parametrize(
    ("against", "is_played"),
    [("les sorts et autres effets magiques", True), ("les sorts d'illusion", False)],
)
def test_a_usual_trait_is_not_trusted_for_its_name(against, is_played):
    text = f"Résistance à la magie. Le mage est avantagé aux jets de sauvegarde contre {against}."
    creature = mage(above=text)
    assert ("magic_resistance" in creature.data.get("traits", {})) == is_played
    assert bool(creature.gaps) != is_played


def test_spells_under_an_unknown_heading_are_listed():
    creature = mage(
        above="**Incantation innée.** Le mage utilise le Charisme comme caractéristique "
        "d'incantation. Il peut lancer les sorts suivants :\n\n"
        "**En permanence :** vol\n\n**2/jour :** boule de feu\n"
    )
    assert creature.data["spells"] == [{"from": "fireball", "uses": 2}]
    assert [(gap.name, "En permanence : vol" in gap.missing) for gap in creature.gaps] == [
        ("Incantation innée", True)
    ]


def test_one_innate_spell():
    text = "Incantation innée (1/jour). Le mage peut lancer flou de manière innée."
    (spell,) = mage(above=text).data["spells"]
    assert (spell["from"], spell["uses"]) == ("blur", 1)


@pytest.mark.parametrize("title", ["## Actions légendaires.", "ACTIONS LÉGENDAIRES."])
def test_a_section_whose_title_ends_in_a_stop(title):
    creature = mage(f"\n{title}\nPiqûre. Le mage fait une attaque de dard.")
    assert [each["use"] for each in creature.data["powers"]] == ["legendary_action"]


@pytest.mark.parametrize("between", ["", "Actions\n"])
def test_a_variant_is_listed_and_not_played(between):
    creature = mage(f"\n**Variante : mage enragé**\n\n{between}Fouet. {HIT} dégâts tranchants.")
    assert [each["name"] for each in creature.data["attacks"]] == ["Dard"]
    assert any("Fouet" in gap.text for gap in creature.gaps)


def test_the_targets_of_links_are_no_prose():
    assert mage("\n[Tourbière]: lieux.md#tourbiere\n[Dard]: https://example.org/dard").gaps == []


@pytest.mark.parametrize("nesting", [">" * 150, "- " * 80])
def test_markdown_nested_past_the_parser_is_still_read(nesting):
    creature = mage(f"\n{nesting} Fouet. {HIT} dégâts tranchants.")
    assert [each["name"] for each in creature.data["attacks"]] == ["Dard", "Fouet"]


def test_the_attack_of_what_it_summons_is_not_its_own():
    creature = mage(
        "Appel (1/jour). Le mage appelle un feu follet. Il a le profil d'un rat, avec l'attaque "
        f"suivante.\nFlamme. {HIT} dégâts de feu.\nFouet. {HIT} dégâts tranchants."
    )
    assert [each["name"] for each in creature.data["attacks"]] == ["Dard", "Fouet"]
    assert [(gap.name, "Flamme" in gap.text) for gap in creature.gaps] == [("Appel", True)]


def test_a_name_that_opens_with_an_article():
    text = FRENCH.replace("Mage des tourbes", "La Dame des tourbes").format(
        "Incantation innée. La caractéristique d'incantation innée de la Dame des tourbes est la "
        "Sagesse. Elle peut lancer les sorts suivants : 2/jour : boule de feu"
    )
    creature = imported(text).creatures[0]
    assert (creature.data["spellcasting"]["ability"], creature.gaps) == ("wis", [])


@pytest.mark.parametrize(("whose", "until"), [("son", "source_starts"), ("leur", "target_starts")])
def test_whose_next_turn_it_is(whose, until):
    creature = mage(
        f"Éclat. Les créatures situées dans un rayon de 3 mètres doivent réussir {SAVE}, sans quoi "
        f"elles sont aveuglées jusqu'au début de {whose} prochain tour."
    )
    (save,) = creature.data["powers"][0]["effects"]
    assert save["failure"] == [{"inflict": "blinded", "until": until}]


def test_each_sentence_above_a_list_of_spells_is_read():
    creature = mage(
        above="Incantation. Le mage est un lanceur de sorts de niveau 5. Il utilise le Charisme "
        "comme caractéristique d'incantation (DD du jet de sauvegarde contre les sorts 14). Voici "
        "les sorts qu'il a préparés : Niveau 3 (2 emplacements) : boule de feu"
    )
    assert creature.data["spellcasting"] == {
        "ability": "cha",
        "level": 5,
        "dc": 14,
        "slots": {3: 2},
    }
    assert creature.gaps == []


@pytest.mark.parametrize(
    "opening",
    [
        "Incantation innée. Quand il est en brume, le mage est un lanceur de sorts inné.",
        "Don du marais. Le mage reçoit un don tiré au hasard. Le premier est la sorcellerie.",
    ],
)
def test_spells_that_it_may_not_have_are_left_out(opening):
    creature = mage(above=f"{opening} Il peut lancer les sorts suivants : 2/jour : boule de feu")
    assert "spells" not in creature.data
    assert [gap.missing.startswith("all of it") for gap in creature.gaps] == [True]


def test_a_caster_called_by_another_name():
    creature = mage(
        above="Incantation innée. La caractéristique d'incantation de Morgane est le Charisme. "
        "Elle peut lancer les sorts suivants : 2/jour : boule de feu"
    )
    assert (creature.data["spellcasting"]["ability"], creature.gaps) == ("cha", [])
