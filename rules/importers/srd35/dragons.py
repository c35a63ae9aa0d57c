"""True dragons, whose tables by age become a stat block for each age."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...language import Message
from ...loading.data.names import Names, fold
from ...loading.data.values import DICE
from .drafts import items_of
from .harmless import HARMLESS_SPELLS
from .paragraphs import Paragraph, Section, Text
from .tables import Table

AGES = [
    *("wyrmling", "very young", "young", "juvenile", "young adult", "adult", "mature adult"),
    *("old", "very old", "ancient", "wyrm", "great wyrm"),
]


class _Build(NamedTuple):
    size: str
    modifier: int  # to its armour class
    reach: int
    bite_reach: int
    line: int  # the length of its breath; a cone's is half
    dice: tuple[str, ...]  # of its bite, claws, wings and tail slap


_BUILDS = {
    "t": _Build("Tiny", 2, 0, 5, 30, ("1d4", "1d3")),
    "s": _Build("Small", 1, 5, 5, 40, ("1d6", "1d4")),
    "m": _Build("Medium", 0, 5, 5, 60, ("1d8", "1d6", "1d4")),
    "l": _Build("Large", -1, 5, 10, 80, ("2d6", "1d8", "1d6", "1d8")),
    "h": _Build("Huge", -2, 10, 15, 100, ("2d8", "2d6", "1d8", "2d6")),
    "g": _Build("Gargantuan", -4, 15, 20, 120, ("4d6", "2d8", "2d6", "2d8")),
    "c": _Build("Colossal", -8, 20, 30, 140, ("4d8", "4d6", "2d8", "4d6")),
}
_SIZES = Names("size", [(build, [letter, build.size]) for letter, build in _BUILDS.items()])
# With the halves of its Strength bonus that each adds.
_ATTACKS = (("Bite", 2), ("2 claws", 1), ("2 wings", 1), ("tail slap", 3))
# Those of the book's favourites that change none of the table's numbers.
_FEATS = ["Flyby Attack", "Power Attack", "Cleave", "Blind-Fight", "Improved Sunder", "Alertness"]
_DOMAINS = re.compile(r"Can also cast cleric spells and those from [\w, ]{1,80} as arcane spells\.")
_GASES = {"lightning": "electricity", "corrosive (acid) gas": "acid"}
_BREATH = r"a (line|cone) of ([a-z() ]{1,30}?)"
_TYPES = re.compile(
    rf"[\w ]{{1,40}} ha(?:s|ve) (?:one type|two types) of breath weapon, {_BREATH}"
    rf"(?: and {_BREATH})?\.(.*)",
    re.IGNORECASE,
)
_OF_THE_SECOND = re.compile(r"creatures within (?:the|a) cone(?: of \w+ gas)?", re.IGNORECASE)
_PER_AGE = re.compile(
    rf"({DICE}) rounds plus 1 round per age category of the dragon", re.IGNORECASE
)
_PRESENCE = (
    "The ability takes effect automatically whenever the dragon attacks, charges, or flies "
    "overhead. Creatures within {feet} feet with fewer HD than the dragon must make a DC {dc} Will "
    "save. On a failure, creatures with 4 or less HD become panicked for 4d6 rounds and those with "
    "5 or more HD become shaken for 4d6 rounds. Dragons are immune to this effect. This is a "
    "mind-affecting fear effect."
)


class Dragon(NamedTuple):
    name: str
    rows: dict[str, str]
    text: Text
    assumed: list[str]


def dragon(table: Table, age: str, text: Text) -> Dragon:
    cells = {fold(label): cell for label, cell in table.ages[age].items()}
    given = {fold(label): label for label in table.ages[age]}

    def take(*labels: str) -> str:
        cell = next((cells.pop(label) for label in labels if label in cells), "")
        return "" if cell.strip("—- ") == "" else cell

    paragraphs, assumed = dict(text.shared.paragraphs | text.own.paragraphs), list[str]()
    size = take("size")
    build = _SIZES.find(size) if size in _SIZES else None
    scores = {name: take(name.lower()) for name in ("Str", "Dex", "Con", "Int", "Wis", "Cha")}
    rows = {
        "Type": f"{build.size if build else size} {table.kind()}",
        "Hit Dice": re.sub(r"\(([\d,]+)\)", r"(\1 hp)", take("hitdicehp", "hitdice")),
        "Initiative": take("initiative"),
        "Speed": take("speed"),
        "Armor Class": take("ac", "armorclass"),
        "Base Attack/Grapple": take("baseattackgrapple"),
        "Saves": ", ".join(f"{s} {take(f'{s}save', s)}" for s in ("fort", "ref", "will")),
        "Abilities": ", ".join(f"{name} {score}" for name, score in scores.items()),
        "Challenge Rating": _rating(paragraphs, age),
    }
    dice = re.match(r"\d{1,3}", rows["Hit Dice"])
    if build and dice and not rows["Armor Class"]:
        touch = 10 + build.modifier + _modifier(scores["Dex"])
        rows["Armor Class"] = f"{touch + int(dice[0]) - 1}, touch {touch}"
        assumed.append(
            Message("its Armor Class, not given, has a natural bonus of its Hit Dice less 1")
        )
    rows |= _attack_rows(build, take("attack"), _modifier(scores["Str"]))
    category = AGES.index(age.lower()) + 1 if age.lower() in AGES else 0
    for key in ("spelllikeabilities", "otherspelllikeabilities"):
        if key in paragraphs and category and _come_later(paragraphs[key].body, category):
            del paragraphs[key]
    attacks = _breaths(paragraphs, take("breathweapondc", "breathweapon"), build, category)
    if dc := take("frightfulpresencedc", "frightfulpresence"):
        attacks.append(f"frightful presence{_presence(paragraphs, dc, category)}")
    attacks += ["crush"] * bool(build and build.reach >= 10)
    attacks += ["tail sweep"] * bool(build and build.reach >= 15)
    if caster := take("casterlevel"):
        attacks.append(f"spells (caster level {caster})")
    qualities = ["immunity to sleep and paralysis", "blindsense 60 ft.", "keen senses"]
    if resistance := take("sr"):
        qualities.append(f"spell resistance {resistance}")
    take("specialabilities")
    qualities += _abilities(table, age, paragraphs)
    rows |= {"Special Attacks": ", ".join(attacks), "Special Qualities": ", ".join(qualities)}
    rows |= {given[label]: cell for label, cell in cells.items()}
    count = 1 + int(dice[0]) // 3 if dice else 1
    rows["Feats"] = ", ".join([*_FEATS[:count], *["further feats"] * (count > len(_FEATS))])
    assumed.append(Message("its feats, not given, are among those that dragons favour"))
    loose = [*text.shared.loose, *text.own.loose]
    if not caster:
        loose = [_DOMAINS.sub("", line) for line in loose]
    own = Section(paragraphs=paragraphs, loose=[line for line in loose if line.strip(" *")])
    name = f"{age.title()} {table.names()[0]}"
    return Dragon(name, rows, Text(Section(), Section(), own), assumed)


def _come_later(spells: str, category: int) -> bool:
    """Whether it is too young for all of them, but for those that cannot matter in a fight."""
    for item in items_of(spells.lower().rstrip(". ")):
        name, _, note = item.rpartition("—")[2].partition(" (")
        age = re.match(rf"({'|'.join(AGES)})(?: or older|\))", note)
        if not (age and AGES.index(age[1]) >= category) and not HARMLESS_SPELLS.fullmatch(name):
            return False
    return True


def _modifier(score: str) -> int:
    return int(score) // 2 - 5 if re.fullmatch(r"\d\d?", score) else 0


def _rating(paragraphs: dict[str, Paragraph], age: str) -> str:
    for key in ("challengerating", "challengeratings"):
        body = paragraphs[key].body.lower() if key in paragraphs else ""
        if found := re.search(rf"(?:^|[;,] ){re.escape(age.lower())} (\d+)", body):
            return found[1]
    return ""


def _attack_rows(build: _Build | None, bonus: str, strength: int) -> dict[str, str]:
    """All but the bite are secondary attacks."""
    if build is None or not re.fullmatch(r"[+-]?\d{1,3}", bonus):
        return {"Attack": bonus}
    attacks = [
        f"{name} {int(bonus) - 5 * (name != 'Bite'):+d} melee "
        f"({dice}{strength * halves // 2 if strength > 0 else strength:+d})".replace("+0)", ")")
        for (name, halves), dice in zip(_ATTACKS, build.dice, strict=False)
    ]
    reach = f"5 ft./{build.reach} ft. ({build.bite_reach} ft. with bite)"
    return {"Attack": attacks[0], "Full Attack": " and ".join(attacks), "Space/Reach": reach}


def _breaths(
    paragraphs: dict[str, Paragraph], cell: str, build: _Build | None, category: int
) -> list[str]:
    """Rewrites its paragraph as a creature of one age would have it. Returns their names."""
    paragraph = paragraphs.get("breathweapon", Paragraph("Breath Weapon"))
    types, numbers = _TYPES.fullmatch(paragraph.body), re.fullmatch(rf"({DICE}) ?\((\d+)\)", cell)
    if not (types and numbers and build):
        unknown = "" if paragraph.body else "Its shape and its energy are not given."
        text = f"{paragraph.text or 'Breath Weapon:'} {cell}. {unknown}".strip()
        paragraphs["breathweapon"] = paragraph._replace(body=text, text=text)
        return ["breath weapon"] * bool(cell or paragraph.body)
    first, energy, second, gas, rest = (each and each.lower().strip() for each in types.groups())
    if category:
        rest = _PER_AGE.sub(rf"\1+{category} rounds", rest)
    is_apart = bool(second and _OF_THE_SECOND.match(rest))
    rest = re.sub(r"on an? (\w+) save", rf"on a DC {numbers[2]} \1 save", rest)

    def opening(shape: str) -> str:
        return f"{build.line // (1 + (shape == 'cone'))}-foot {shape}, once every 1d4 rounds"

    damage = f"damage {numbers[1]} {_GASES.get(energy, energy)}, Reflex DC {numbers[2]} half"
    others = [each for each in rest.split(". ")[is_apart:] if not each.startswith("this is a")]
    body = ". ".join([f"{opening(first)}, {damage}", *others])
    paragraphs["breathweapon"] = paragraph._replace(body=body)
    if not second:
        return ["breath weapon"]
    name = f"{gas.removesuffix(' gas')} breath"
    body = f"{opening(second)}. {_OF_THE_SECOND.sub('creatures in the cone', rest)}"
    paragraphs[fold(name)] = paragraph._replace(name=name, body=body)
    return ["breath weapon", name]


def _presence(paragraphs: dict[str, Paragraph], dc: str, category: int) -> str:
    """The book's, unless it has a paragraph of its own. Returns the note for its row."""
    if "frightfulpresence" in paragraphs or not (category and dc.isdigit()):
        return f" (DC {dc})"
    body = _PRESENCE.format(feet=30 * category, dc=dc)
    text = f"Frightful presence: {30 * category} ft., Will DC {dc}."
    paragraphs["frightfulpresence"] = Paragraph("Frightful presence", "ex", body, text)
    return ""


def _abilities(table: Table, age: str, paragraphs: dict[str, Paragraph]) -> list[str]:
    """Those of its age and of the ages before. The paragraphs of later ones are not its own."""
    had: dict[str, str] = {}
    is_later = False
    for each, items in _abilities_by_age(table):
        for item in items:
            if not is_later:
                had["dr" if re.match(r"(?i)dr \d", item) else fold(item)] = item
            elif fold(item) not in had:
                paragraphs.pop(fold(item), None)
        is_later |= each == age
    return list(had.values())


def _abilities_by_age(table: Table) -> Iterator[tuple[str, list[str]]]:
    for age, cells in table.ages.items():
        cell = next(
            (text for label, text in cells.items() if fold(label) == "specialabilities"), ""
        )
        yield age, [item for item in items_of(cell) if item.strip("—- ")]
