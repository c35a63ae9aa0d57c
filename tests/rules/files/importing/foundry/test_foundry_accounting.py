"""Whatever is added to an actor or spoilt in it is listed once, and costs nothing else."""

import json
import random

import pytest

from .actors import ACTION, burst, effect, hero, item, monster, part, read, spending, weapon

BREATH = (
    "<p>Constitution Saving Throw: DC [[lookup @save.dc.value activity=blast]], each creature in a "
    "15-foot Cone.</p><p>Failure: [[/damage average]] damage.</p><p>Success: Half damage.</p>"
)
GEAR = [
    weapon("Pick"),
    weapon("Horn", "<p>[[/attack extended]]. [[/damage average extended]].</p>"),
    burst("Gale", activity=spending(), uses={"max": "2", "recovery": [{"period": "lr"}]}),
    item("Stride", effects=[effect(("system.attributes.movement.walk", 2, "10"))]),
    item("Mail", "equipment", equipped=True, type={"value": "heavy"}, armor={"value": 16}),
]
RECHARGE = {"max": "1", "recovery": [{"period": "recharge", "formula": "5"}]}
ACTORS = [hero(*GEAR), monster(*GEAR, burst("Breath", BREATH, spending(), uses=RECHARGE))]
HIT_POINTS = ("system", "attributes", "hp")  # without which there is no creature
ODD = [[["x"]], {"x": {"y": 1}}, "@@ 1 +", 1e300, "9" * 40, True, -7, "(" * 300]


def places(value, path=()):
    """Of every value within it."""
    rows = value.items() if isinstance(value, dict) else enumerate(value)
    for key, each in rows:
        yield (*path, key)
        if isinstance(each, dict | list):
            yield from places(each, (*path, key))


def at(document, path):
    for key in path:
        document = document[key]
    return document


def kit(creature):
    entries = [*creature.data.get("attacks", ()), *creature.data.get("powers", ())]
    return {each["name"].split()[0]: each | {"name": ""} for each in entries}


def listed(creature):
    names = [gap.name for gap in creature.gaps]
    assert len(set(names)) == len(names)
    return " ".join(" ".join(gap) for gap in creature.gaps)


def insert(document, chance):
    """Something called Zork, which no reader can know."""
    owner = chance.choice(document["items"])
    activity = {"name": "Zork", "type": chance.choice(["save", "damage", "summon", "heal", "zork"])}
    activity |= {"activation": ACTION, "damage": {"parts": [part(7, 4, "zork")]}}
    keys = ["system.zork", "flags.zork.on", "system.attributes.zork", "system.abilities.str.zork"]
    boon = effect((chance.choice(keys), chance.randrange(6), "3"))
    match chance.randrange(5):
        case 0:
            type = chance.choice(["feat", "weapon", "spell", "equipment", "consumable", "zork"])
            document["items"].append(item("Zork", type, "It zorks a foe for 7d4 rounds."))
        case 1:
            owner["system"].setdefault("activities", {})["zork"] = activity
        case 2:
            owner["effects"].append(boon | {"name": "Zork", "transfer": chance.random() < 0.5})
        case 3:
            document["effects"] = [boon]
        case 4:
            tables = [each for each in places(document) if isinstance(at(document, each), dict)]
            at(
                document,
                chance.choice([p for p in tables if not {"advancement", "source"} & set(p)]),
            )["zork"] = 5


@pytest.mark.parametrize("document", ACTORS, ids=["character", "monster"])
def test_the_plain_actors_are_played_whole(document):
    creature = read(document)
    assert (creature.gaps, set(kit(creature)) >= {"Pick", "Horn", "Gale"}) == ([], True)


@pytest.mark.parametrize("seed", range(4))
def test_what_is_inserted_is_listed(seed):
    chance, plain = random.Random(seed), read(ACTORS[seed % 2])
    for _ in range(30):
        document = json.loads(json.dumps(ACTORS[seed % 2]))
        insert(document, chance)
        creature = read(document)
        assert "zork" in listed(creature).lower(), document
        assert all(kit(plain).get(name) == each for name, each in kit(creature).items()), document


@pytest.mark.parametrize("seed", range(4))
def test_a_spoilt_field_costs_no_more_than_its_item(seed):
    chance, plain = random.Random(seed), read(ACTORS[seed % 2])
    paths = [each for each in places(ACTORS[seed % 2]) if len(each) > 1]
    paths = [each for each in paths if each not in [("system", "attributes"), HIT_POINTS]]
    for _ in range(40):
        document, path, value = (
            json.loads(json.dumps(ACTORS[seed % 2])),
            chance.choice(paths),
            chance.choice(ODD),
        )
        at(document, path[:-1])[path[-1]] = value
        creature = read(document)
        said = listed(creature)
        spoilt = ACTORS[seed % 2]["items"][path[1]]["name"] if path[0] == "items" else ""
        for name in set(kit(plain)) - set(kit(creature)):
            assert name == spoilt, (path, value)
            assert said or path[2] == "name", (path, value)
        for name in set(kit(plain)) & set(kit(creature)) & {"Gale", "Breath"}:
            is_limited = {"uses", "recharge"} & set(kit(creature)[name])
            assert is_limited, (path, value)
