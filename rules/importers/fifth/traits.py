"""The traits that the engine has a word for, in whatever order their words come.

Authors reword these freely. One is played only if its text holds no word beyond its usual ones,
since any other may be an exception, and lacks none that the engine's trait stands for.
"""

import re
from typing import NamedTuple

from ...language import Message
from ...loading.data.names import fold
from ..prose.reading import tag
from ..results import Data
from .accounts import Account
from .prose.french_traits import is_usual_french
from .prose.gifts import AS_FAR_AS_DARKVISION


class Stock(NamedTuple):
    trait: str
    french: str  # the names that it goes by
    key: str  # what tells it under another name
    words: str


_SMALL_WORDS = "@ @'s a an the it its it's of on to and or can has have is that this with at all"
_ALLY_NEAR = (
    "ally allies within 5 ft target creature one least isn't incapacitated doesn't have condition "
    "capable attacking adjacent if when attack attacks roll rolls advantage"
)
_ESCAPES = "take takes use action as bonus each turn turns disengage hide"
_STOCK = (
    Stock(
        "pack_tactics",
        "tactique de meute, tactique de groupe, tactiques de meute",
        r"advantage on [\w ]*attack.* at least one of (?:@'s|its) allies is within 5 ft",
        f"{_ALLY_NEAR} against gains",
    ),
    Stock(
        "magic_resistance",
        "résistance à la magie, résistance magique",
        r"advantage on (?:all )?saves against spells (?:and|or) (?:other )?magical effects",
        "advantage saves against vs spells other magic magical effects",
    ),
    Stock(
        "undead_fortitude",
        "robustesse de la non-vie, ténacité des morts-vivants",
        r"5 ?(?:\+|plus) ?the damage taken",
        "if damage reduces 0 hp must make makes constitution save dc equal 5 plus taken unless "
        "radiant from critical hit success successful drops 1 instead",
    ),
    Stock(
        "flyby",
        "repli aérien, attaque en vol",
        r"doesn't provoke (?:an )?opportunity attacks? when it flies",
        "doesn't provoke opportunity attack attacks when flies flying out enemy's reach",
    ),
    Stock(
        "spider_climb",
        "pattes d'araignée",
        r"can climb difficult surfaces.*ceilings",
        "can climb difficult surfaces including upside down along on ceilings without needing "
        "make ability check",
    ),
    Stock(
        "agile",
        "agile",
        r"doesn't provoke (?:an )?opportunity attacks? when it moves out",
        "doesn't provoke opportunity attack attacks when moves out enemy's reach",
    ),
    Stock(
        "evasion",
        "esquive totale, dérobade",
        r"dexterity save to take only half damage, .*no damage if it succeeds",
        "if subjected effect allows make dexterity save take takes only half damage instead no "
        "succeeds fails can't use trait incapacitated condition",
    ),
    Stock("cunning_action", "ruse, action rusée", r"dash, disengage, or hide", f"{_ESCAPES} dash"),
    Stock("nimble_escape", "fuite agile", r"takes? the disengage or hide action", _ESCAPES),
    Stock(
        "legendary_resistance",
        "résistance légendaire",
        "(?!)",
        "if when fails save choose succeed instead count as success",
    ),
    Stock(
        "sneak_attack",
        "attaque sournoise",
        "(?!)",
        f"{_ALLY_NEAR} deals does extra additional damage hits weapon had disadvantage "
        "once per turn bludgeoning piercing slashing",
    ),
)
# Texts in the usual words that say less than the trait does, or something else.
_LESSER = {
    "pack_tactics": r"(?:@'s |its )?allies|(?!.*\ball(?:y|ies)).",
    "flyby": r"(?!.*doesn't).",
    "agile": r"(?!.*doesn't provoke.*reach).",
    "evasion": r"(?!.*no damage).",
    "magic_resistance": r"(?!.*magic).*spells",
    "undead_fortitude": r"(?!(?=.*radiant).*critical).*\bsave",
    "cunning_action": r"(?!(?=.*dash)(?=.*disengage).*hide).*(?:dash|disengage|hide)",
    "nimble_escape": r"(?!(?=.*disengage).*hide).*(?:disengage|hide)",
    "sneak_attack": r"(?!.*\ball(?:y|ies)).*advantage|(?!.*advantage).*\ball(?:y|ies)",
}
_WORD = re.compile(r"[\w@']+")
_DICE = re.compile(r"(\d\d?)d6")


def read_stock_trait(account: Account, limits: Data, data: Data, is_french: bool) -> bool:
    """False if it is none of them. If it is one, but other than usual, it is left out."""
    name = fold(account.feature.name)
    for stock in _STOCK:
        named = name in {fold(each) for each in (stock.trait, *stock.french.split(", "))}
        if named or re.search(stock.key, account.text):
            break
    else:
        return False
    if not is_french and re.match(_LESSER.get(stock.trait, "(?!)"), account.text):
        return False
    own_name = set(_WORD.findall(str(data["name"]).lower()))
    usual = {*_SMALL_WORDS.split(), *stock.words.split(), *own_name}
    usual |= {f"{word}{ending}" for word in own_name for ending in ("s", "'s")}
    odd = [
        printed
        for printed, text in account.sentences
        if not set(_WORD.findall(_DICE.sub("", text))) <= usual
        and not (is_french and named and is_usual_french(stock.trait, printed, str(data["name"])))
    ]
    if odd and not named:
        return False
    account.doubts += odd
    if not account.doubts:
        _give(stock.trait, account, limits, data)
    return True


def _give(trait: str, account: Account, limits: Data, data: Data) -> None:
    dice = _DICE.search(f"{account.text} {account.feature.title}")
    if trait == "legendary_resistance":
        data["legendary_resistances"] = limits.get("uses", 3)
        account.missing += [] if "uses" in limits else [Message("the number of uses, taken as 3")]
    elif trait == "sneak_attack" and dice and set(limits) <= {"once_per_round"}:
        data["traits"][trait] = int(dice[1])
        for attack in data["attacks"]:
            tag(attack, "finesse")
    elif trait != "sneak_attack" and not limits:
        data["traits"][trait] = True
    else:
        account.doubts.append(account.feature.title)
        return
    account.parts = [trait]


def receive(gifts: list[Data], data: Data) -> None:
    """Put on the sheet what a trait's clauses gave."""
    for gift in gifts:
        data["traits"] |= gift.get("traits", {})
        if data["traits"].get("devils_sight") == AS_FAR_AS_DARKVISION:
            data["traits"]["devils_sight"] = data["traits"].get("darkvision", "120 ft")
        for key in ("modifiers", "conditions"):
            data[key] = data.get(key, []) + gift.get(key, [])
        for attack in data["attacks"] if "attack_tag" in gift else ():
            if not (attack.get("spell") and gift["attack_tag"] in ("silvered", "adamantine")):
                if "reach" in attack or not gift["melee"]:
                    tag(attack, gift["attack_tag"])
