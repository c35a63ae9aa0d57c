"""The traits that the engine has a word for, recognised by what they say or by their name."""

from __future__ import annotations

import re

from ...names import fold
from ..prose.reading import tag
from ..prose.sentences import N
from ..results import Data
from .accounts import Account
from .block import Feature

# The engine's trait, the names that it goes by, and what its text says.
_FLAGS = (
    (
        "pack_tactics",
        "tactique de meute, tactique de groupe",
        r"advantage on an attack roll against a creature if at least one of @'s allies",
    ),
    (
        "magic_resistance",
        "résistance à la magie",
        r"^@ has advantage on saves against spells and other magical effects$",
    ),
    (
        "undead_fortitude",
        "robustesse de la non-vie, ténacité des morts-vivants",
        r"5 ?(?:\+|plus) ?the damage taken",
    ),
    (
        "flyby",
        "repli aérien, attaque en vol",
        r"provoke (?:an )?opportunity attacks? when it flies",
    ),
    ("evasion", "esquive totale, dérobade", r"dexterity save to take only half damage"),
    (
        "cunning_action",
        "ruse",
        r"takes? the dash, disengage, or hide action(?: as a bonus action)?$",
    ),
    ("nimble_escape", "fuite agile", r"takes? the disengage or hide action(?: as a bonus[\w ]*)?$"),
    ("bloodied_fury", "", r"^while bloodied, @ has advantage on attack rolls and saves$"),
)
_BY_NAME = "(Its wording was not understood: it is the usual trait of that name.)"
_SUCCEEDS = r"^$|(?:to succeed(?: instead)?|réussi[\w' ]*)$"
_STOPPERS = ("acid", "fire", "radiant")


def read_flag(account: Account, data: Data, is_french: bool) -> None:
    """If it is one of them, add it; its part is then the engine's word for it."""
    for trait, french, pattern in _FLAGS:
        names = {fold(name) for name in (trait, *french.split(", ")) if name}
        named = fold(account.feature.name) in names and trait != "bloodied_fury"
        worded = re.search(pattern, account.text)
        if not (named or worded):
            continue
        data["traits"][trait] = True
        account.parts = [trait]
        usual = 2 if trait in ("undead_fortitude", "evasion") else 1
        if account.sentences and not is_french:
            first = ". ".join(each.text for each in account.sentences[:usual])
            account.missing += [] if worded or re.search(pattern, first) else [_BY_NAME]
        account.missing += [each.printed for each in account.sentences[usual:]]
        return


def read_trait(feature: Feature, text: str, data: Data) -> list[str] | None:
    """Add what the trait gives, and return what is left out. None if it is none of these."""
    name = fold(feature.name)
    if name in ("legendaryresistance", "resistancelegendaire"):
        uses = re.search(r"(\d{1,2}) ?/", feature.title)
        data["legendary_resistances"] = int(uses[1]) if uses else 3
        missing = [] if uses else ["the number of uses, taken as 3"]
        return missing + [_BY_NAME] * (not re.search(_SUCCEEDS, text))
    if found := re.match(rf"@ regains ({N}) hp at the start of (?:each of )?its turns?", text):
        return _regeneration(int(found[1]), text, data)
    if name in ("sneakattack", "attaquesournoise") and (found := re.search(r"(\d\d?)d6", text)):
        data["traits"]["sneak_attack"] = int(found[1])
        for attack in data["attacks"]:
            tag(attack, "finesse")
        return [] if re.search("ad?vantage", text) else [_BY_NAME]
    if found := re.fullmatch(
        r"@ has advantage on (melee )?attack rolls against any creature that doesn't have all "
        r"its hp",
        text,
    ):
        for attack in data["attacks"]:
            if "reach" in attack or not found[1]:
                tag(attack, "advantage_if_hurt")
        return []
    if text == "@ has advantage on attack rolls against any creature grappled by it":
        for attack in data["attacks"]:
            tag(attack, "advantage_if_held")
        return []
    if re.search(r"\(included in (?:the|its) attacks?\)$", text):
        return []
    if re.fullmatch(r"@ (?:is invisible|has the invisible condition)", text):
        data["conditions"] = ["invisible"]
        return []
    if "@ can't regain hp or gain temporary hp" in text:
        data["traits"]["never_heals"] = True
        return ["sharing a space, and the bar on temporary hit points"]
    if found := re.match(r"attack rolls against @ (?:are made with|have) disadvantage", text):
        data["modifiers"].append({"attacked": "disadvantage"})
        return [] if found.end() == len(text) else ["what ends it"]
    if re.match(r"at the start of its turn, @ can gain advantage on all melee weapon attack", text):
        edges = [{"attack": "advantage", "needs": ["melee", "weapon"]}, {"attacked": "advantage"}]
        effect = {"modifiers": edges, "until": "source_starts"}
        power = {"name": feature.name, "use": "free_action", "once_per_round": True}
        data["powers"].append(power | {"effects": [effect]})
        return ["it is chosen at any time in its turn"]
    return None


def _regeneration(points: int, text: str, data: Data) -> list[str]:
    data["traits"]["regeneration"] = points
    stop = re.search(r"takes ([\w ,]{1,80}), this trait doesn't function", text)
    causes = re.findall(r"\w+", stop[1]) if stop else []
    data["traits"] |= {
        f"regeneration_stopped_by_{each}": True for each in _STOPPERS if each in causes
    }
    if stop:
        plain = set(causes) <= {*_STOPPERS, "or", "damage"} and "dies only if" in text
        return (
            []
            if plain
            else ["what stops it, beyond acid, fire and radiant; it works at 0 hit points"]
        )
    simple = re.fullmatch(r"[^.]*turns?(?: if it has at least 1 hp)?", text)
    return [] if simple else ["its conditions"]
