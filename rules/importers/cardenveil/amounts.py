"""An ability's value: "1.5 Mod Esprit D6 Soin", "Dégâts de base", "2d8 radiant"."""

import re
from collections.abc import Callable
from fractions import Fraction
from math import prod
from typing import NamedTuple

from ...cardenveil.attacks.damage_types import DAMAGE_TYPES
from ...cardenveil.files.vocabulary import DAMAGE_TYPE
from ...loading.data.names import unaccented
from ...loading.errors import BadValue

HEALING = "heal"
WARD = "temporary_hp"

_TIMES = r"(?:(?P<times>1/2|\d{1,2}(?:[.,][05])?) ?(?:[x×*]|fois)? ?)?(?:(?:les|vos|votre) )?"
_MODIFIER = r"\(?mod(?:ificateur|\.)? ?(?:d'|de )?(?P<stat>[a-z]+?)\)?"
_AFTER = r"(?: ?[x×*] ?(?P<after>\d{1,2}(?:[.,][05])?)| ?(?P<halved>/ ?2\b))?"
_WEAPON = re.compile(
    rf"{_TIMES}(?:degats? (?:de base|d'arme|de l'arme)|attaque (?:de base|d'arme)){_AFTER}"
)
_SCALED = re.compile(
    rf"{_TIMES}(?:{_MODIFIER} ?(?:[x×*]|en)? ?d ?(?P<sides>\d{{1,3}})|valeurs? brutes?){_AFTER}"
)
_FLAT = re.compile(rf"{_TIMES}{_MODIFIER}\b{_AFTER}")
_DICE = re.compile(r"(?P<dice>\d{0,3} ?d ?\d{1,3}(?: ?- ?\d{1,3}\b)?|\d{1,4})")
_HEALS = re.compile(r"\b(?:soins?|soign\w+|pvs?|points? de vie|gueri\w+)\b")
_FILLER = re.compile(
    r"\b(?:degats?|de|d|du|des|en|type|elementaires?|supplementaires?"
    r"|infliges?)\b"
)
_ALSO = {"electrique": "lightning", "givre": "ice", "acide": "toxic", "perforant": "piercing"}
_ALSO |= {"psy": "psychic", "contendant": "bludgeoning", "radieux": "radiant"}
_ALSO |= {"percant": "piercing", "arcane": "arcane", "froid": "ice"}
_STATS = {"esp": "esprit", "agi": "agilite", "for": "force", "soc": "social"}
# Players work the dice out beside the formula, as in "Mod Esprit d6 (3d6)".
_WORKED_OUT = re.compile(r"(?<=d6) ?\((?:(?:= ?)?\d{1,2}d6|valeur brute)\)")


class Amount(NamedTuple):
    """`roll` is as an effect writes it. `kind` is a damage type, HEALING, or "" if unsaid."""

    roll: str
    kind: str
    is_attack: bool = False


def read_amounts(value: str, stat: str, modifier: Callable[[str], int]) -> list[Amount]:
    """`stat` is the ability's own. A ValueError says what was not understood."""
    amounts: list[Amount] = []
    text = " ".join(unaccented(value).replace("−", "-").split())
    for term in re.split(r"\+| et ", _WORKED_OUT.sub("", text)):
        if not term.strip():
            continue
        amount = _term(term.strip(), stat, modifier)
        last = amounts[-1] if amounts else None
        is_bonus = amount.roll.lstrip("-").isdigit()
        if last and last.roll.isdigit() and not last.kind and not is_bonus:
            # "1+3 Dégâts de base" is four.
            raise BadValue("{value} is not understood", value=repr(value))
        if last and is_bonus and not last.kind and re.fullmatch(r"\d*d\d+", last.roll):
            amounts[-1] = Amount(f"{last.roll}{int(amount.roll):+d}", amount.kind)
        else:
            amounts.append(amount)
    # In "1d6 + 1d4 feu", the type is that of both.
    kind = amounts[-1].kind if amounts else ""
    return [each if each.kind or each.is_attack else each._replace(kind=kind) for each in amounts]


def damage_type(word: str) -> str:
    for form in (word, word.removesuffix("s"), word.removesuffix("s").removesuffix("e")):
        if form in DAMAGE_TYPE:
            return DAMAGE_TYPES[DAMAGE_TYPE.find(form)].id
        if form in _ALSO:
            return _ALSO[form]
    return ""


def _term(term: str, stat: str, modifier: Callable[[str], int]) -> Amount:
    if found := _WEAPON.match(term):
        if term[found.end() :].strip(" ()") == "force":
            raise BadValue("Force may be a characteristic or a type of damage")
        return Amount(_times(found, "weapon"), _kind(term[found.end() :]), True)
    if found := _SCALED.match(term):
        named = _STATS.get(found["stat"], found["stat"])
        is_raw = not named or (named == stat and found["sides"] == "6")
        dice = "raw" if is_raw else f"{max(1, modifier(named))}d{found['sides']}"
        roll = _times(found, dice)
    elif found := _FLAT.match(term):
        roll = str(int(_factor(found) * modifier(_STATS.get(found["stat"], found["stat"]))))
    elif found := _DICE.match(term):
        roll = found["dice"].replace(" ", "")
    else:
        raise BadValue("{value} is not understood", value=repr(term))
    return Amount(roll, _kind(term[found.end() :]))


def _factor(found: re.Match[str]) -> float:
    factors = (found[key] or "1" for key in ("times", "after"))
    factor = float(prod(Fraction(each.replace(",", ".")) for each in factors))
    return factor / 2 if found["halved"] else factor


def _times(found: re.Match[str], roll: str) -> str:
    return roll if _factor(found) == 1 else f"{_factor(found):g} x {roll}"


def _kind(rest: str) -> str:
    words = " ".join(re.findall(r"[^\s.,;:()']+", rest))
    if re.fullmatch(r"(?:de |en )?(?:pvs?|points? de vie) temp(?:oraires?)?", words):
        return WARD
    if _HEALS.fullmatch(words.removeprefix("de ")):
        return HEALING
    words = _FILLER.sub("", words).strip()
    if words and not (words.isalpha() and damage_type(words)):
        raise BadValue("{value} is not understood", value=repr(words))
    return words and damage_type(words)
