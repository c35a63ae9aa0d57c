"""An actor's spells and slots, as a stat block would list them."""

import re
from collections import defaultdict

from ...language import Message
from ...loading.data.names import fold
from ...loading.errors import BadValue
from ..fifth.block import TRAIT, Feature
from ..fifth.spells import bundled_spell, is_peaceful, split_off_list
from .activities import ABILITY_WORDS, Activity, activities_of
from .actor import Actor, levels_in
from .features import Source
from .fields import dig
from .items import Item, letters
from .limits import limit_of

# Slots of each level for a full caster, from its level 1.
_SLOTS = (
    "2 3 42 43 432 433 4331 4332 43331 43332 433321 433321 4333211 4333211 43332111 43332111 "
    "433321111 433331111 433332111 433332211"
)
_DIVISORS = {"full": 1, "half": 2, "artificer": 2, "third": 3}
_FREE = ("atwill", "innate")


def with_spells(actor: Actor, sources: list[Source]) -> list[Source]:
    """Adds a list of the spells that no feature's text casts."""
    monstrous = [] if actor.is_player else sources
    printed = [each for each in monstrous if split_off_list(each.feature.text.lower())[1]]
    limited = [
        each
        for each in monstrous
        if "cast" in each.feature.text
        and (each.limit or each.feature.section != TRAIT or _is_limited(each))
    ]
    told = [letters(" ".join(each.feature.text for each in some)) for some in (printed, limited)]
    slots, lists = _slots(actor), defaultdict[str, dict[str, list[str]]](dict)
    for item in actor.owned("spell"):
        name = re.sub(r"(?<=\w) ?[(\[].*", "", item.name)
        # A copy that Foundry keeps for an activity, whose item answers for it.
        item.is_settled = bool(dig(item.data, "flags.dnd5e.cachedFor")) or letters(name) in told[0]
        if item.is_settled or (letters(name) in told[1] and _method(item) in _FREE):
            item.is_settled = True
            continue
        try:
            ability = _ability(actor, item, name)
            for heading in _headings(actor, item, name, slots):
                lists[ability].setdefault(heading, []).append(name)
            item.is_settled, item.counted = True, [Message("the bundled spell")]
        except ValueError as error:
            item.cause = Message(error)
    if not lists:
        return sources
    prefaces = [each for each in sources if each not in printed and _is_a_preface(each.feature)]
    for each in prefaces:
        each.item.is_settled = True
    owner = actor.stand_in("Spellcasting")
    added = [
        Source(_listed(actor, ability, lists[ability], slots), owner)
        for ability in sorted(lists, key=lambda each: each != actor.casting_ability)
    ]
    return [each for each in sources if each not in prefaces] + added


def _is_limited(source: Source) -> bool:
    return bool(
        re.search(
            r"/ ?day|per day|\bonce\b", f"{source.feature.title} {source.feature.text}".lower()
        )
    )


def _is_a_preface(feature: Feature) -> bool:
    """It only says that there are spells; with a limit in its title, it would say more."""
    named = re.fullmatch(r"(?:innate)?spellcasting|pactmagic", fold(feature.name))
    return bool(named) and not re.search(r"\d", feature.title)


def _method(item: Item) -> str:
    return str(item.system.get("method") or dig(item.system, "preparation.mode", "spell"))


def _ability(actor: Actor, item: Item, name: str) -> str:
    """Whose modifier it uses. A spell can have a DC of its own, but no other number."""
    owner = actor.find(f"class:{item.system.get('sourceClass')}")
    own = item.system.get("ability") or dig(owner and owner.system, "spellcasting.ability")
    usual = actor.casting_ability
    if own not in ABILITY_WORDS or (usual and actor.modifier(own) == actor.modifier(usual)):
        return usual
    if usual and re.search(r"\bmod\b|'attack': \{", str(bundled_spell(name))):
        raise BadValue(
            "it is cast with {ability}, unlike the other spells", ability=ABILITY_WORDS[own]
        )
    return str(own)


def _headings(actor: Actor, item: Item, name: str, slots: dict[int, int]) -> list[str]:
    system, method, spell = item.system, _method(item), bundled_spell(name)
    if item.is_spoilt:
        raise ValueError(item.missing[0])
    if spell is None and not is_peaceful(name):
        raise BadValue("it is not among the bundled spells")
    level = int(dig(system, "level", dig(spell, "level", 0)))
    casts = activities_of(actor, item) or [Activity(actor, item, {})]
    limit = limit_of(casts[0])
    if limit and not (limit.term.endswith("/Day") and limit.pool.startswith(item.name)):
        raise BadValue("its uses are shared, or come back during a fight")
    headings = [f"{min(limit.size // limit.points, 9)}/day each"] if limit else []
    if not level or method in _FREE:
        return headings or ["At will"]
    is_ready = system.get("prepared", dig(system, "preparation.prepared", True))
    is_ready = is_ready or method in ("always", "pact") or not actor.is_player
    paying = min((each for each in slots if each >= level), default=0)
    if paying and is_ready and method in ("spell", "prepared", "always", "pact"):
        headings.append(f"Level {paying} ({slots[paying]} slots)")
    if not headings:
        raise BadValue("it is not prepared, or has no slot")
    return headings


def _listed(
    actor: Actor, ability: str, lists: dict[str, list[str]], slots: dict[int, int]
) -> Feature:
    is_slotted = any(each.startswith("Level") for each in lists)
    for level, count in slots.items() if is_slotted else ():
        lists.setdefault(f"Level {level} ({count} slots)", [])
    text = f"It is a level {_caster_level(actor) or actor.level} spellcaster."
    if ability in ABILITY_WORDS:
        text += f" Its spellcasting ability is {ABILITY_WORDS[ability]}"
        bonuses = [actor.bonus(f"bonuses.{each}sak.attack") for each in "rm"]
        if ability != actor.casting_ability or bonuses[0] or actor.bonus("bonuses.spell.dc"):
            to_hit = actor.proficiency + actor.modifier(ability) + bonuses[0]
            text += f" (spell save DC {actor.dc(ability)}, {to_hit:+d} to hit with spell attacks)"
        text += "."
        unused = ["msak.attack"] * (bonuses[0] != bonuses[1]) + ["msak.damage", "rsak.damage"]
        for path in unused:
            if dig(actor.system, f"bonuses.{path}", "0") != "0":
                actor.give_up(f"bonuses.{path}")
    text += "".join(f" {heading}: {', '.join(names)}" for heading, names in lists.items())
    return Feature(TRAIT, "Spellcasting", text)


def _caster_level(actor: Actor) -> int:
    stated = dig(actor.system, "attributes.spell.level", dig(actor.system, "details.spellLevel", 0))
    return 0 if actor.is_player else int(stated)


def _slots(actor: Actor) -> dict[int, int]:
    kinds = [
        (dig(each.system, "spellcasting.progression"), levels_in(each)) for each in actor.classes
    ]
    pact = sum(level for kind, level in kinds if kind == "pact")
    casters = [(kind, level) for kind, level in kinds if kind in _DIVISORS]
    caster = 0
    for kind, level in casters:
        rounds_up = kind == "artificer" or (kind == "half" and not actor.is_legacy)
        rounds_up |= len(casters) == 1 and level >= _DIVISORS[kind]
        caster += -(-level // _DIVISORS[kind]) if rounds_up else level // _DIVISORS[kind]
    if not (caster or pact):
        methods = {_method(each) for each in actor.owned("spell") if each.system.get("level")}
        is_pact = "pact" in methods and not methods & {"spell", "prepared", "always"}
        caster, pact = (0, _caster_level(actor)) if is_pact else (_caster_level(actor), 0)
    row = _SLOTS.split()[min(caster, 20) - 1] if caster > 0 else ""
    slots = {level: int(count) for level, count in enumerate(row, 1)}
    for level in range(1, 10):
        stated = dig(actor.system, f"spells.spell{level}", {})
        left = 0 if row or pact else stated.get("value", 0)
        slots[level] = int(stated.get("override", slots.get(level, left)))
    if pact > 0:
        usual = 1 + (pact >= 2) + (pact >= 11) + (pact >= 17)
        slots[min(5, (pact + 1) // 2)] += int(dig(actor.system, "spells.pact.override", usual))
    return {level: min(count, 20) for level, count in slots.items() if count > 0}
