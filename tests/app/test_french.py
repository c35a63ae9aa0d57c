import random
import re

import pytest
import yaml

from estoc.agents.registry import AGENTS
from estoc.app.log.telling import Narrator
from estoc.rules import Battle, Event, generate_scenario, load_scenario
from estoc.rules.language import speaking
from estoc.rules.loading.content import content_of
from estoc.rules.loading.glossary import glossary
from estoc.rules.loading.library import RULESETS, bundled_creatures, bundled_scenarios, catalog_of
from estoc.rules.naming import Names, names_of, option_text, rule_names
from support.command import estoc, json_of, output_of
from support.scenario_files import document, written

FRENCH = ("--lang", "fr")
ADVICE = "add the French to content/french.yaml"
BLOW = Event("damage", "fire", "Alix", "Wolf 2", 6, kept=6, against=34)
SWING = Event("attack", "longsword", "Alix", "Wolf 2", 10, "Longsword", (7,), 8, 7, success=True)


def names_in(data):
    if isinstance(data, dict):
        yield from [data["name"]] if isinstance(data.get("name"), str) else []
        data = list(data.values())
    if isinstance(data, list):
        for item in data:
            yield from names_in(item)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_all_the_bundled_content_has_its_french(ruleset):
    known, catalog = glossary(ruleset), catalog_of(ruleset)
    named = {
        re.sub(r" \d+$", "", name)
        for path in (content_of(ruleset)).rglob("*.yaml")
        for whole in names_in(yaml.load(path.read_bytes(), yaml.CSafeLoader))
        for name in ([whole] if whole in known.things else whole.split(": "))
    }
    rules = {rule.name for rule in catalog.rules.values()}
    assert named - rules - {*known.creatures, *known.things, *known.prose} == set(), ADVICE
    entries = [*bundled_scenarios(ruleset), *bundled_creatures(ruleset)]
    prose = {entry["description"].strip() for entry in entries} | {*AGENTS.values()}
    prose |= {text for each in catalog.rulings.values() for text in (each.summary, each.origin)}
    prose |= {rule.kind for rule in catalog.rules.values()}
    prose |= {each for entry in entries for each in entry.get("type", "").split(", ")}
    assert prose - known.prose.keys() - {""} == set(), ADVICE


@pytest.mark.parametrize("ruleset", RULESETS)
def test_all_that_the_engine_spells_out_has_its_french(ruleset):
    texts = set()
    for seed in range(8):
        battle, chance = (
            Battle(generate_scenario(ruleset, seed=seed), events=True),
            random.Random(0),
        )
        while battle.decision is not None and battle.decisions < 120:
            options = battle.decision.options
            texts.update(text for each in options[:20] for text in (each.item, each.detail) if text)
            battle.choose(chance.randrange(len(options)))
        told_by_name = ("declare", "react", "note", "check", "attack", "roll", "parry")
        texts.update(each.detail for each in battle.events if each.kind in told_by_name)
    names = names_of(battle.scenario)
    alike = {french.lower() for french in glossary(ruleset).things.values()}
    alike |= {french.lower() for french in glossary(ruleset).creatures.values()}
    alike |= {french.lower() for _, french in names.rules.values()}
    with speaking("fr"):
        left = {text for text in texts if names.thing(text) == text and text.lower() not in alike}
    assert {text for text in left if re.search(r"[a-z]{2}", text)} == set(), ADVICE


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        (BLOW, "Loup 2 subit 6 dégâts de feu : il lui reste 34 PV"),
        (BLOW._replace(rule="water"), "Loup 2 subit 6 dégâts d'eau : il lui reste 34 PV"),
        (BLOW._replace(rule="slashing"), "Loup 2 subit 6 dégâts tranchants : il lui reste 34 PV"),
        (
            BLOW._replace(rule="slashing", amount=0),
            "Loup 2 subit 0 dégât tranchant : il lui reste 34 PV",
        ),
        (
            SWING._replace(modifiers=(("strength", 3),)),
            "Alix attaque Loup 2 avec Épée longue : 1d8 [7] + 3 Force = 10 : touché",
        ),
        (Event("turn", actor="Alix"), "Tour d'Alix"),
        (
            Event("note", "recharge", "Lich", amount=3, detail="Bone ward is not back"),
            "Liche obtient 3 au jet de recharge : Rempart d'os ne se recharge pas",
        ),
        (
            Event("note", "granted_action", "Alix", amount=1, detail="move_action"),
            "Alix gagne 1 action de mouvement",
        ),
        (
            Event("note", "cards", "Alix", detail="plays Queen of hearts + 3 of clubs"),
            "Alix joue Dame de cœur + 3 de trèfle",
        ),
        (
            Event("pay", "", "Alix", amount=2, detail="legendary"),
            "Alix dépense 2 actions légendaires",
        ),
        (Event("effect", "prone", "Ode", "Alix"), "Alix reçoit l'état À terre, du fait d'Ode"),
        (
            Event("door", "", "Alix", detail="open", cells=((2, 3),)),
            "Alix ouvre la porte en [2, 3]",
        ),
        (
            Event("correction", "", "Alix", amount=5, detail="hp", against=9),
            "Correction : Alix passe de 9 à 5 PV",
        ),
    ],
)
def test_an_event_reads_as_french(event, expected):
    narrator = Narrator(Names(rule_names(catalog_of("cardenveil")), "cardenveil"))
    with speaking("fr"):
        assert narrator.tell(event) == expected


def test_options_carry_the_books_names():
    decision = Battle(load_scenario("duel"), seed=3).decision
    texts = {}
    for option in decision.options:
        assert option_text(decision, option) == option.text
        with speaking("fr"):
            texts[option.verb, option.payer] = option_text(decision, option)
    assert texts["pass", None] == "Finir le tour"
    assert texts["dodge", "action"] == "Esquiver (action)"


def test_a_translation_never_gives_two_creatures_one_name():
    names = Names({}, "cardenveil", ["Wolf", "Loup", "Lich", "Storm"])
    with speaking("fr"):
        labels = [names.creature(name) for name in ("Wolf", "Loup", "Lich", "Storm")]
    assert labels == ["Wolf", "Loup", "Liche", "Storm"]


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("simulate duel -n 1 --agent brute", "Duel : 1 combat, graine 0"),
        ("simulate duel -n 1 --agent héros=brute", "100,0\xa0%"),
        ("simulate duel --log 0 --agent brute", "Tour de Duelliste"),
        ("check sea-cave", "Léviathan"),
        ("list scenarios", "Quatre héros affrontent un dragon rouge"),
        ("list creatures --ruleset srd52", "Ours-hibou"),
        ("list rulings", "Garde ne divise jamais"),
        ("odds --ruleset srd52 --to-hit 5 --ac 16 --damage 1d8", "Raté           50,00\xa0%"),
    ],
)
def test_reports_come_in_french_and_json_does_not(command, expected):
    assert expected in output_of(*command.split(), *FRENCH)
    command = command.replace("héros", "party").split()
    assert json_of(*command, *FRENCH) == json_of(*command)


def test_the_flag_wins_over_the_locale_and_lasts_one_command(monkeypatch):
    assert "est valide" in output_of(*FRENCH, "check", "duel")
    assert "is valid" in output_of("check", "duel")
    monkeypatch.delenv("ESTOC_LANG")
    monkeypatch.setenv("LC_ALL", "fr_FR.UTF-8")
    assert "est valide" in output_of("check", "duel")
    assert "is valid" in output_of("check", "duel", "--lang", "en")


@pytest.mark.parametrize(
    ("hero", "cause"),
    [
        ({"wepons": []}, "clé inconnue 'wepons' dans une créature ; vouliez-vous dire 'weapons' ?"),
        ({"weapons": ["rapiere x"]}, "nom inconnu (arme) : 'rapiere x' ; vouliez-vous dire"),
        ({"skills": [9]}, "nom inconnu (compétence) : 9"),
        ({"weapons": [{"from": "dagger", "suit": "hearts"}]}, "`suit` ne s'applique qu'à un"),
        ({"at": [0, 0]}, "Hero en [0, 0] est dans un mur"),
        ({"hp": "a list"}, "hp : il faut un nombre, et non 'a list'"),
    ],
)
def test_a_bad_file_is_explained_in_french(tmp_path, hero, cause):
    path = written(tmp_path, yaml.safe_dump(document(hero=hero)))
    run = estoc("check", path, *FRENCH)
    assert run.status == 2
    assert re.search(
        rf"^Erreur : {re.escape(str(path))}, ligne \d+ : .*{re.escape(cause)}", run.err
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("simulate --fights 0", "valeur invalide pour '--fights' / '-n' : il faut au moins 1"),
        ("simulate --figts 3", "option inconnue : --figts (options possibles : --fights)"),
        ("simulat", "commande inconnue : 'simulat'. Vouliez-vous dire 'simulate'"),
        ("check", "il manque 'FILE'"),
        ("check a b", "argument en trop : b"),
        ("list spells", "'spells' n'est pas l'un de 'rules', "),
    ],
)
def test_a_bad_command_line_is_explained_in_french(arguments, cause):
    assert cause in estoc(*arguments.split(), *FRENCH).err


def test_help_comes_in_french_wherever_the_flag_stands():
    for text in (output_of("check", "--help", *FRENCH), output_of(*FRENCH, "check", "-h")):
        assert text.startswith("Usage : estoc check")
        assert "Vérifier un fichier" in text
        assert "[obligatoire]" in text
        assert "Afficher cette aide" in text
    assert "[required]" in output_of("check", "--help")


def test_what_an_import_assumed_is_told_in_either_language(tmp_path):
    source, output = tmp_path / "rat.txt", tmp_path / "rat.yaml"
    source.write_text(
        "Rat King\nMedium beast\nArmor Class 12\nHit Points 9\nSpeed quick\n"
        "STR DEX CON INT WIS CHA\n10 (+0) 10 (+0) 10 (+0) 10 (+0) 10 (+0) 10 (+0)\n"
    )
    english, french = "its speed (quick) was not understood", "sa vitesse (quick) n'est pas"
    assert french in output_of("import", source, *FRENCH)
    assert english in output_of("import", source, "-o", output)
    for file in (source, output):
        assert french in output_of("check", file, *FRENCH)
        assert english in output_of("check", file)
        assert json_of("check", file, *FRENCH)["assumed"][-1]["text"].startswith(english)
