"""The top of an actor's stat block, much of which Foundry works out rather than stores."""

from contextlib import suppress

from ...language import Message
from ...srd52.files.vocabulary import SKILL_NAMES
from ..fifth.bits import challenge_of
from ..fifth.block import ABILITIES, StatBlock
from ..results import Data
from .activities import feet
from .actor import GAITS, SENSES, SKILL_ABILITIES, Actor
from .fields import dig
from .items import Item

_SIZES = {
    "tiny": "Tiny",
    "sm": "Small",
    "med": "Medium",
    "lg": "Large",
    "huge": "Huge",
    "grg": "Gargantuan",
}
# Both are in the same order.
SKILLS = dict(zip(SKILL_ABILITIES, (names.split(", ")[0] for names in SKILL_NAMES), strict=True))
MATERIALS = {"mgc": "magical", "sil": "silvered", "ada": "adamantine"}
_PHYSICAL = ("bludgeoning", "piercing", "slashing")
_DEFENCES = {"dr": "resistance", "di": "immunity", "dv": "vulnerability"}
_ARMOURS = ("light", "medium", "heavy", "natural")
_ARMOUR_CLASSES = {
    "default": "@attributes.ac.armor + @attributes.ac.dex",
    "mage": "13 + @abilities.dex.mod",
    "draconic": "13 + @abilities.dex.mod",
    "unarmoredMonk": "10 + @abilities.dex.mod + @abilities.wis.mod",
    "unarmoredBarb": "10 + @abilities.dex.mod + @abilities.con.mod",
    "unarmoredBard": "10 + @abilities.dex.mod + @abilities.cha.mod",
}


def statistics_of(actor: Actor) -> StatBlock:
    system = actor.system
    block = StatBlock(
        actor.name,
        kind=_kind(actor),
        ac=_armour_class(actor),
        armour="shield" * bool(worn(actor, "shield")),
        hp=_hit_points(actor),
        initiative=_initiative(actor),
        scores=[actor.score(each) for each in ABILITIES],
        speed=_speeds(actor),
        senses=", ".join(_distances(actor, "senses", "senses.ranges", SENSES)),
        resistances=_defences(actor, "dr"),
        vulnerabilities=_defences(actor, "dv"),
        immunities=f"{_defences(actor, 'di')}; {_defences(actor, 'ci')}",
        challenge="" if actor.is_player else challenge_of(actor.challenge),
        proficiency=actor.proficiency,
        legendary_actions=legendary(actor, "legact") or None,
        warnings=actor.warnings,
    )
    block.senses = block.senses or dig(system, "traits.senses", "")  # the oldest actors' text
    for ability in ABILITIES:
        times = actor.flag("diamondSoul") or dig(system, f"abilities.{ability}.proficient", 0)
        bonus = actor.bonus(f"abilities.{ability}.bonuses.save")
        bonus += actor.bonus("bonuses.abilities.save") + int(actor.proficiency * times)
        block.saves[ability] = actor.modifier(ability) + bonus
    for key, ability in SKILL_ABILITIES.items():
        if actor.skill(key) != actor.modifier(ability):
            block.skills[SKILLS[key]] = actor.skill(key)
    return block


def legendary(actor: Actor, key: str) -> int:
    """Its legendary actions or resistances, with one more in its lair."""
    count = int(dig(actor.system, f"resources.{key}.max", 0))
    return count + bool(count and dig(actor.system, "resources.lair.inside"))


def modifiers_of(actor: Actor) -> list[Data]:
    """What the top of a stat block has no words for."""
    modifiers: list[Data] = []
    for key, stat in _DEFENCES.items():
        if "ALL" in dig(actor.system, f"traits.{key}.value", []):
            modifiers.append({stat: "all"})
        types, bypasses = _bypassed(actor, key)
        if types:
            modifiers.append({stat: types, "needs": ["weapon"], "unless": bypasses})
    edges = {1: "advantage", -1: "disadvantage"}
    for sign, edge in edges.items():
        modes = {
            each: dig(actor.system, f"abilities.{each}.save.roll.mode", 0) for each in ABILITIES
        }
        if which := [ability for ability, mode in modes.items() if mode * sign > 0]:
            modifiers.append({"save": edge, "which": which})
        mode = dig(actor.system, "attributes.init.roll.mode", 0)
        if (mode + bool(actor.flag("remarkableAthlete") and not actor.is_legacy)) * sign > 0:
            modifiers.append({"initiative": edge})
    return modifiers


def worn(actor: Actor, *categories: str) -> Item | None:
    """Of several, Foundry counts the first."""
    equipped = [each for each in actor.owned("equipment") if each.system.get("equipped")]
    return next((each for each in equipped if each.category in categories), None)


def _kind(actor: Actor) -> str:
    species = next((each.system for each in actor.owned("race") if actor.is_player), {})
    kind = species.get("type") or dig(actor.system, "details.type", "humanoid" * actor.is_player)
    if isinstance(kind, dict):
        name = kind.get("custom", "") if kind.get("value") == "custom" else kind.get("value", "")
        kind = f"{name} ({kind.get('subtype', '')})".removesuffix(" ()")
    return f"{_SIZES.get(dig(actor.system, 'traits.size', 'med'), '')} {kind}".strip()


def _initiative(actor: Actor) -> int:
    bonus = actor.check_bonus(dig(actor.system, "attributes.init.ability", "dex"))
    bonus += actor.bonus("attributes.init.bonus")
    is_alert = bool(actor.flag("initiativeAlert"))
    if not actor.is_legacy:
        return bonus + actor.proficiency * is_alert
    if actor.flag("remarkableAthlete"):
        bonus += (actor.proficiency + 1) // 2
    elif actor.flag("jackOfAllTrades"):
        bonus += actor.proficiency // 2
    return bonus + 5 * is_alert


def _distances(actor: Actor, group: str, table: str, keys: tuple[str, ...]) -> list[str]:
    words, units = [], dig(actor.system, f"attributes.{group}.units")
    for key in keys:
        path = f"attributes.{table}.{key}"
        try:
            if (value := actor.exact(dig(actor.system, path))) > 0:
                value += actor.bonus(f"attributes.{group}.bonus")
                words.append(f"{key} {max(0, feet(value, units))} ft.")
        except ValueError:
            actor.give_up(path)
    return words


def _speeds(actor: Actor) -> str:
    stored = dig(actor.system, "attributes", {})
    words = _distances(actor, "movement", "movement", GAITS)
    words = words or list(dig(stored, "speed", {}).values())  # the oldest actors' text
    if not words and dig(stored, "movement.walk") == "0":
        words = ["0 ft."]
    return ", ".join(words + ["hover"] * bool(dig(stored, "movement.hover")))


def _bypassed(actor: Actor, key: str) -> tuple[list[str], list[str]]:
    """The types against which a defence yields to some weapons, and those weapons' tags."""
    trait = dig(actor.system, f"traits.{key}", {})
    names, bypasses = trait.get("value", []), trait.get("bypasses", [])
    if "physical" in names:  # the oldest actors' word
        names, bypasses = _PHYSICAL, ["mgc", *bypasses]
    types = [each for each in _PHYSICAL if each in names and bypasses]
    if types and not set(bypasses) <= set(MATERIALS):
        actor.give_up(f"traits.{key}.bypasses")
    return types, [tag for each, tag in MATERIALS.items() if each in bypasses]


def _defences(actor: Actor, key: str) -> str:
    trait = dig(actor.system, f"traits.{key}", {})
    apart = ("physical", "ALL", *_bypassed(actor, key)[0])
    names = [each for each in trait.get("value", []) if each not in apart]
    return "; ".join(filter(None, [*names, trait.get("custom")]))


def _hit_points(actor: Actor) -> int:
    stored = dig(actor.system, "attributes.hp", {})
    if actor.is_player and stored.get("max"):
        return int(stored["max"])
    rolls = [roll for item in actor.classes for roll in _hit_dice(item)]
    points = int(stored.get("max", 0))
    points += sum(max(1, roll + actor.modifier("con")) for roll in rolls)
    if points > 0 and actor.is_player:
        points += actor.bonus("attributes.hp.bonuses.level") * actor.level
        points += actor.bonus("attributes.hp.bonuses.overall")
    if points > 0:
        return points
    if stored.get("value", 0) > 0:
        actor.warnings.append(
            Message("it has no hit point maximum; its present hit points are used")
        )
        return int(stored["value"])
    with suppress(ValueError):
        terms = actor.terms(stored.get("formula"))
        points = sum(each.number * (each.faces + 1 if each.faces else 2) for each in terms) // 2
    return points


def _hit_dice(item: Item) -> list[int]:
    """What each level of a class gave."""
    die = dig(item.system, "hd.denomination") or dig(item.system, "hitDice", "d6")
    faces = int(die[1:]) if die[1:].isdecimal() and len(die) < 5 else 0
    taken = [dig(step, "value", {}) for step in item.advancements("HitPoints")[:1]]
    words = {"max": faces, "avg": faces // 2 + 1} if faces else {}
    rolls = [
        words.get(str(each), each)
        for table in taken
        if isinstance(table, dict)
        for each in table.values()
    ]
    if not all(isinstance(each, int) for each in rolls):
        item.missing.append(Message("the hit points of some levels"))
    return [each for each in rolls if isinstance(each, int)]


def _armour_value(actor: Actor, item: Item | None, usual: int) -> int:
    if item is None:
        return usual
    value = int(dig(item.system, "armor.value", usual))
    item.counted.append(Message("its armour class"))
    item.missing += [Message("its disadvantage on Stealth")] * (
        "stealthDisadvantage" in item.properties
    )
    try:
        return value + actor.number(item.magic("armor.magicalBonus"))
    except ValueError:
        item.missing.append(Message("its magical bonus"))
        return value


def _armour_class(actor: Actor) -> int:
    stored, dexterity = dig(actor.system, "attributes.ac", {}), actor.modifier("dex")
    way = stored.get("calc", "flat" if {"flat", "value"} & set(stored) else "default")
    if way not in ("natural", "custom", *_ARMOUR_CLASSES):  # which Foundry takes as flat
        if (flat := stored.get("flat", stored.get("value"))) is not None:
            return int(flat)
        actor.give_up("attributes.ac.calc")
    armour = worn(actor, *_ARMOURS)
    if armour:
        most = int(dig(armour.system, "armor.dex", dexterity))
        dexterity = 0 if armour.category == "heavy" else min(dexterity, most)
    known = {
        "attributes.ac.armor": _armour_value(actor, armour, 10),
        "attributes.ac.dex": dexterity,
    }
    base = actor.number(_ARMOUR_CLASSES.get(way, _ARMOUR_CLASSES["default"]), known)
    if way == "natural":
        base = int(stored.get("flat", base))
    elif way == "custom":
        try:
            base = actor.number(stored.get("formula"), known) or base
        except ValueError:
            actor.give_up("attributes.ac.formula")
    base += _armour_value(actor, worn(actor, "shield"), 0) + actor.bonus("attributes.ac.bonus")
    return max(base, actor.bonus("attributes.ac.min"))
