"""Small Foundry actors. Strength is +4, Dexterity +2, Wisdom +1, and proficiency +3."""

from support.foreign_files import imported

SCORES = {"str": 18, "dex": 14, "con": 12, "int": 10, "wis": 12, "cha": 8}
ACTION = {"type": "action"}


def item(name, kind="feat", text="", effects=(), **system):
    system = {"description": {"value": text}} | system
    return {"_id": f"id{name[:4]}", "name": name, "type": kind, "system": system} | {
        "effects": list(effects)
    }


def part(number, faces, type, **more):
    return {"number": number, "denomination": faces, "types": [type]} | more


def weapon(name="Pick", text="", attack=(), effects=(), formula="", **system):
    base = part(1, 8, "piercing", custom={"enabled": bool(formula), "formula": formula})
    usual = {"equipped": True, "proficient": 1, "type": {"value": "martialM"}}
    usual |= {"damage": {"base": base}}
    usual |= {"activities": {"hit": {"type": "attack", "activation": ACTION} | dict(attack)}}
    return item(name, "weapon", text, effects, **usual | system)


def burst(name="Burst", text="", activity=(), **system):
    save = {
        "type": "save",
        "activation": ACTION,
        "target": {"template": {"type": "cone", "size": "15", "units": "ft"}},
        "damage": {"onSave": "half", "parts": [part(3, 6, "cold")]},
        "save": {"ability": ["con"], "dc": {"calculation": "wis"}},
    }
    return item(name, "feat", text, activities={"blast": save | dict(activity)}, **system)


def spending(target="", value=1, type="itemUses"):
    return {"consumption": {"targets": [{"type": type, "target": target, "value": str(value)}]}}


def effect(*changes, **more):
    keys = ("key", "mode", "value", "priority")
    rows = [dict(zip(keys, each, strict=False)) for each in changes]
    return {"name": "Boon", "transfer": True, "changes": rows} | more


def actor(type, items, **system):
    attributes = {"ac": {"calc": "default"}, "hp": {"max": 40, "value": 40}}
    usual = {"abilities": {key: {"value": score} for key, score in SCORES.items()}}
    attributes |= system.pop("attributes", {})
    return {
        "name": "Tester",
        "type": type,
        "system": usual | {"attributes": attributes} | system,
        "items": list(items),
    }


def monster(*items, **system):
    attributes = {"movement": {"walk": 30}} | system.pop("attributes", {})
    details = {"cr": 6, "type": {"value": "fey"}}
    return actor("npc", items, attributes=attributes, details=details, **system)


def hero(*items, **system):
    fury = {"1": {"number": 1, "faces": 4}, "5": {"faces": 6}, "9": {"number": 3}}
    scale = {"type": "ScaleValue", "title": "Fury Die", "configuration": {"scale": fury}}
    origins = [
        item("Marshfolk", "race", movement={"walk": "25"}),
        item("Warden", "class", levels=6, advancement=[scale], source={"rules": "2024"}),
    ]
    return actor("character", [*origins, *items], **system)


def read(document):
    [creature] = imported(document).creatures
    return creature
