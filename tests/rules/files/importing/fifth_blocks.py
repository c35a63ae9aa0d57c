"""Invented creatures in the schemas of 5e-bits and Foundry."""


def bare(data):
    """Without the original text."""
    if isinstance(data, dict):
        return {key: bare(value) for key, value in data.items() if key != "description"}
    return [bare(each) for each in data] if isinstance(data, list) else data


BITS = {
    "name": "Bog Toad",
    "size": "Large",
    "type": "beast",
    "armor_class": [{"type": "natural", "value": 12}],
    "hit_points": 30,
    "speed": {"walk": "20 ft.", "swim": "40 ft."},
    "strength": 15,
    "dexterity": 12,
    "constitution": 14,
    "intelligence": 3,
    "wisdom": 10,
    "charisma": 4,
    "proficiencies": [{"value": 4, "proficiency": {"name": "Saving Throw: CON"}}],
    "challenge_rating": 0.5,
    "actions": [
        {
            "name": "Bite",
            "desc": "Melee Attack Roll: +4, reach 5 ft. Hit: 7 (1d10 + 2) Piercing damage.",
            "attack_bonus": 7,
            "damage": [{"damage_dice": "1d10+2"}],
        },
        {
            "name": "Croak",
            "desc": "Wisdom Saving Throw: DC 11, one creature within 30 feet. Failure: 2 (1d4) "
            "Thunder damage.",
            "usage": {"type": "recharge on roll", "min_value": 5},
        },
        {
            "name": "Spellcasting",
            "desc": "The toad casts one of the following spells, using Wisdom as the "
            "spellcasting ability (spell save DC 10):",
            "spellcasting": {"spells": [{"name": "Web", "level": 2, "usage": {"times": 2}}]},
        },
    ],
}


def item(name, type, text="", **system):
    return {"name": name, "type": type, "system": {"description": {"value": text}} | system}


def actor(type, items, key="system", **system):
    scores = {"str": 16, "dex": 16, "con": 12, "int": 10, "wis": 10, "cha": 14}
    abilities = {name: {"value": v, "proficient": int(name == "str")} for name, v in scores.items()}
    armour = [
        item("Hide", "equipment", equipped=True, armor={"value": 13, "type": "medium", "dex": 2}),
        {
            "name": "Shield",
            "type": "equipment",
            "system": {"equipped": True, "armor": {"value": 2}, "type": {"value": "shield"}},
        },
    ]
    attributes = {"ac": {"calc": "default"}, "movement": {"walk": 9, "units": "m"}}
    attributes |= {"hp": {"max": 30 if type == "npc" else None}}
    usual = {"abilities": abilities, "attributes": attributes, "details": {"cr": 5}}
    usual |= {"traits": {"size": "med"}}
    return {"name": "Raider", "type": type, key: usual | system, "items": armour + items}


_ACTION = {"type": "action"}
FOUNDRY_OLD = actor(
    "npc",
    [
        item(
            "Axe",
            "weapon",
            "<p>A notched axe.</p>",
            activation=_ACTION,
            actionType="mwak",
            damage={"parts": [["1d12 + @mod", "slashing"]]},
        ),
        item(
            "Ember",
            "feat",
            '<section class="secret"><p>The raider spits embers in a 15-foot cone. Each creature '
            "in that area must make a <b>DC 12 Dexterity</b> saving throw, taking 10 (3d6) fire "
            "damage on a failed save, or half as much damage on a successful one.</p></section>"
            "<p>Sparks fly!</p>",
            activation=_ACTION,
            actionType="save",
            recharge={"value": 5},
        ),
    ],
    key="data",
)
_AXE = {
    "damage": {"base": {"number": 1, "denomination": 12, "types": ["slashing"]}},
    "activities": {"a": {"type": "attack", "activation": _ACTION}},
}
_EMBER = {
    "type": "save",
    "activation": _ACTION,
    "save": {"ability": ["dex"], "dc": {"calculation": "con"}},
    "target": {"template": {"type": "cone", "size": "15"}},
    "damage": {"parts": [{"number": 3, "denomination": 6, "types": ["fire"]}]},
}
FOUNDRY_NEW = actor(
    "npc",
    [
        item("Axe", "weapon", "<p>[[/attack extended]]. [[/damage average extended]].</p>", **_AXE),
        item(
            "Ember",
            "feat",
            "<p><em>Dexterity Saving Throw:</em> DC [[lookup @save.dc.value activity=e]], each "
            "creature in a [[lookup @target.template.size activity=e]]-foot &amp;Reference[cone]. "
            "Failure: [[/damage average]] damage. Success: Half damage.</p>",
            activities={"e": _EMBER},
            uses={"max": "1", "recovery": [{"period": "recharge", "formula": "5"}]},
        ),
    ],
)
_HIT_POINTS = {"type": "HitPoints", "value": {"1": "max", "2": "avg", "3": "avg", "4": 3, "5": 6}}
_WINDS = {"title": "Winds", "configuration": {"scale": {"1": {"value": 2}, "4": {"value": 3}}}}
_AXE_TYPE = {"type": {"value": "martialM", "baseItem": "greataxe"}, "mastery": "cleave"}
_STYLE = {
    "transfer": True,
    "changes": [{"key": "system.attributes.ac.bonus", "mode": 2, "value": 1}],
}
FOUNDRY_HERO = actor(
    "character",
    [
        item(
            "Paladin",
            "class",
            levels=5,
            hd={"denomination": "d10"},
            advancement=[_HIT_POINTS, _WINDS],
            spellcasting={"progression": "half", "ability": "cha"},
        ),
        {
            "name": "Axe",
            "type": "weapon",
            "system": _AXE | _AXE_TYPE | {"magicalBonus": 1, "properties": ["two", "mgc"]},
        },
        item("Extra Attack", "feat") | {"effects": [_STYLE]},
        item(
            "Second Wind",
            "feat",
            uses={"max": "@scale.paladin.winds"},
            activities={"h": {"type": "heal", "activation": {"type": "bonus"}}},
        ),
        item("Lay On Hands", "feat", "A pool of healing."),
        item("Bless", "spell", level=1, prepared=1),
    ],
    traits={"size": "med", "weaponProf": {"value": ["mar"], "mastery": {"value": ["greataxe"]}}},
)
