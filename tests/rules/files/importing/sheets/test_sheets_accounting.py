"""Whatever is added to a Cardenveil sheet, or misspelt in it, is used or listed."""

import copy
import json
import operator
import random
import re

from support.foreign_files import SHEET, gaps, imported

BASE = json.loads(SHEET)
ROW = BASE["capacities"][0]
BASE["capacities"] += [
    ROW | {"name": name, "description": text, "value": {"main": value}, "save": save, "usage": use}
    for name, text, value, save, use in [
        ("Baume", "Soignez les alliés autour de vous (3 m).", "2d8 soin", "X", "Bonus action"),
        (
            "Plongeon",
            "Une fois par combat, bondissez jusqu'à 8 m vers un ennemi et mettez-le à terre.",
            "Dégâts de base",
            "Athlétisme (Aucun effet)",
            "Action",
        ),
        (
            "Glas",
            "Libérez une onde sonore dans un cône de 5 m. Les ennemis sont étourdis 2 tours.",
            "X",
            "Résilience",
            "Action / Concentration",
        ),
    ]
]
BASE["derived"] |= {"pvMax": 90, "fatigue": "-1 val.cartes"}
BASE["statBonuses"] = {"social": "+1"}
BASE["feats"] = [{"title": "Alerte", "description": "Jamais surprise."}]
BASE["inventoryItems"] = [
    {"type": "Arme", "weaponName": "Dague", "attributs": "Finesse, Garde", "equipmentData": {}},
    {"type": "Consommable", "name": "Élixir", "description": "Rend 2d6 PV."},
]
BASE = json.loads(json.dumps(BASE))  # so that no two rows share a part
LABELS = {"templateId", "nom", "name", "title", "weaponName"}
SENTENCES = [
    "Une fois par heure zorglub.",
    "Seuls les zorglub sont concernés.",
    "Le zorglub annule tout sur un 6.",
    "Cela cesse au premier zorglub.",
]


def read(sheet):
    (creature,) = imported(sheet).creatures
    return creature


def places(node, path=()):
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in keys:
        yield (*path, key), node[key]
        yield from places(node[key], (*path, key))


def changed(path, change):
    sheet = holder = copy.deepcopy(BASE)
    for key in path[:-1]:
        holder = holder[key]
    change(holder, path[-1])
    creature = read(sheet)
    assert len(gaps(creature)) == len(creature.gaps)
    return creature


def holding(path, value):
    return changed(path, lambda holder, key: operator.setitem(holder, key, value))


def played(creature):
    abilities = creature.data.get("abilities", [])
    return {each["name"]: each | {"description": ""} for each in abilities}


def texts():
    found = [(path, value) for path, value in places(BASE) if isinstance(value, str)]
    return [(path, text) for path, text in found if path[-1] not in LABELS]


def misspelt(word, rng):
    at = rng.randrange(len(word) - 1)
    return word[:at] + rng.choice(["", "k", "k" + word[at]]) + word[at + 1 :]


CLEAN = read(BASE)


def test_the_sheet_itself_is_played_whole():
    assert list(played(CLEAN)) == ["Lame de givre", "Baume", "Plongeon", "Glas"]
    assert list(gaps(CLEAN)) == ["Totem", "Don Alerte"]


def test_a_key_added_anywhere_is_listed():
    for path, value in [((), BASE), *places(BASE)]:
        if isinstance(value, dict):
            assert "zorglub" in str(holding((*path, "inconnu"), "zorglub").gaps), path


def test_a_sentence_added_anywhere_is_listed_and_stops_its_ability():
    rng = random.Random(13)
    for path, text in texts():
        words = text.split(" ")
        for at in {0, len(words), rng.randint(0, len(words))}:
            creature = holding(path, " ".join([*words[:at], rng.choice(SENTENCES), *words[at:]]))
            assert "zorglub" in str(creature.gaps), (path, at)
            if path[0] == "capacities":
                assert BASE["capacities"][path[1]]["name"] not in played(creature), (path, at)


def test_a_misspelt_word_changes_nothing_or_is_listed_and_never_makes_another_ability():
    rng = random.Random(14)
    for path, text in texts():
        for word in re.finditer(r"[^\W\d]{3,}", text):
            typed = text[: word.start()] + misspelt(word[0], rng) + text[word.end() :]
            creature = holding(path, typed)
            assert played(creature).items() <= played(CLEAN).items(), typed
            assert played(CLEAN).keys() <= played(creature).keys() | gaps(creature).keys(), typed
            rest, clean = (each.data | {"abilities": []} for each in (creature, CLEAN))
            assert creature.gaps != CLEAN.gaps or rest == clean, typed


def test_a_misspelt_key_is_listed():
    rng = random.Random(15)
    for path, value in places(BASE):
        is_filled = isinstance(value, str | int) and value not in ("", "X", 0)
        if isinstance(path[-1], str) and is_filled and path[-1] != "templateId":
            key = misspelt(path[-1], rng) + "q"
            creature = changed(
                path, lambda holder, old, key=key: holder.update({key: holder.pop(old)})
            )
            assert key in str(creature.gaps), path


def test_an_odd_value_never_costs_the_creature():
    rng = random.Random(16)
    for path, _ in places(BASE):
        if path != ("schemaVersion",):
            odd = rng.choice([None, -7, 10**9, 2.5, "???", ["a", 1], {"a": {"b": 2}}, True])
            assert holding(path, odd).data["stats"], (path, odd)
