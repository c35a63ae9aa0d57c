"""The rows of a stat table that hold numbers. Each reader takes what it understands."""

import re

from ...d20.files.dialect import Lexicon
from ...language import Message
from ...loading.errors import BadValue
from ...srd35.files.reader import Srd35Reader
from ..prose.sentences import mean
from .drafts import MAX_BONUS, Draft
from .tables import HIT_POINTS, KINDS, SIZES

MAX_LEVEL = 40
_MAX_SCORE = 60
WORDS = Lexicon(Srd35Reader.dialect, Srd35Reader.book)
_SCORES = {"str": "ength", "dex": "terity", "con": "stitution"}
_SCORES |= {"int": "elligence", "wis": "dom", "cha": "risma"}
ABILITIES = {
    name: rf"\b{name}(?:{rest})?[ _]?(\d{{1,3}}\b|[—ø-])" for name, rest in _SCORES.items()
}

_SIGNED = r"([+-]? ?\d{1,3})\b"
_ALIGNMENTS = ("good", "evil", "lawful", "chaotic")
_WITH_RULES = ("incorporeal", "swarm")
THROUGH_WALLS = Message("passing through walls")
_SUBTYPES = r"""air angel aquatic archon baatezu cold demon devil dwarf earth elf extraplanar fire
    gnoll gnome goblinoid halfling human native orc psionic reptilian shapechanger tanar.ri water"""
_SUBTYPE = "|".join([*_SUBTYPES.split(), *_ALIGNMENTS, *_WITH_RULES, rf"augmented (?:{KINDS})"])
_FEET = r"(\d{1,3}) ?(?:ft|feet)\b\.?"
_ARMOUR = r"(?: ?\(\d+ squares?\))? in [a-z+\d -]{0,25}(?:armou?r|mail|plate|barding|shirt)\b"
_BONUS = r"[+-] ?\d\d? (?!.{0,30}\b(?:against|vs|when|while|if|only)\b)[^,.;()]{1,40}(?:\.(?=,))?"
_PARTS = rf"^[, ]*\({_BONUS}(?:[,.] ?{_BONUS}){{0,12}}\)"
_INTANGIBLE = "deflection|insight|dodge|luck|sacred|profane"


def add_numbers(draft: Draft) -> None:
    for add in (_add_kind, _add_hit_dice, _add_armour, _add_speeds, _add_scores, _add_saves):
        add(draft)


def _number(draft: Draft, label: str, pattern: str) -> int | None:
    found = draft.take(label, pattern)
    return int(found[1].replace(" ", "")) if found else None


def _add_kind(draft: Draft) -> None:
    size = draft.take("Type", rf"^({'|'.join(SIZES)})(?:-size)?\b")
    kind = draft.take("Type", rf"^[, ]*({KINDS})\b")
    subtypes = []
    while subtype := draft.take("Type", rf"(?<=[(,]) ?({_SUBTYPE})(?= ?[,)])"):
        subtypes.append(subtype[1])
    rating = draft.take("Challenge Rating", r"^\d{1,2}(?:/\d{1,2})?\b")
    words = " ".join(each[1] for each in (size, kind) if each).capitalize()
    words += f" ({', '.join(subtypes)})" * bool(subtypes)
    if words := ", ".join(filter(None, (words, rating and f"CR {rating[0]}"))):
        draft.data["description"] = words
    if kind and kind[1] in WORDS.traits:
        draft.data["type"] = WORDS.traits.find(kind[1])[0]
    if size is None:
        draft.assumes(Message("no line gives its size, so it is Medium"))
    elif size[1] in SIZES[:2] and "swarm" not in subtypes:
        draft.assumes(Message("it is {size}, and counts as tiny", size=size[1]))
        draft.data["size"] = "tiny"
    elif size[1] != "medium":
        draft.data["size"] = size[1]
    _add_kinship(draft, kind[1] if kind else "", subtypes)


def _add_kinship(draft: Draft, kind: str, subtypes: list[str]) -> None:
    """What other creatures' powers ask about, and the alignments that its weapons take on."""
    called = re.findall(r"[a-z]+", f"{draft.creature.name} {draft.text.family.heading}".lower())
    called += re.findall(r"summon (\w+)", draft.row("Special Attacks"))
    kin = {"demon", "devil", "archon"} & {*called, *subtypes} if kind == "outsider" else set()
    kin |= {"elf", *_ALIGNMENTS} & set(subtypes)
    kin |= {"evil_outsider"} if kind == "outsider" and "evil" in subtypes else set()
    kin |= {"immune_to_mind_effects"} if kind == "vermin" else set()
    kin |= {"goblinoid", "orc", *_WITH_RULES} & set(subtypes) | {"kobold"} & set(called)
    usual = re.match(r"(?:always |usually |often )?([a-z ]*)", draft.row("Alignment"))
    words = usual[1].partition(" or ")[0].split() if usual else []
    kin |= {f"{each}_aligned" for each in _ALIGNMENTS if each in (*words, *subtypes)}
    for trait in sorted(kin):
        draft.trait(trait)
    if "swarm" in subtypes:
        draft.data["size"] = "large"  # whatever its members are, it fills 10 feet
    if "incorporeal" in subtypes and "incorporeal traits" not in draft.row("Special Qualities"):
        draft.lacks("incorporeal traits", draft.rows["Type"], THROUGH_WALLS)


def _add_hit_dice(draft: Draft) -> None:
    points = draft.take("Hit Dice", HIT_POINTS.pattern)
    dice, average = 0, 0.0
    pattern = r"(?:plus )?(?:(\d{1,3})|\d/\d) ?d(\d\d?)\b(?: ?([+-]) ?(\d{1,4})\b(?! ?d))?(?: ?\+)?"
    draft.unread["Hit Dice"] = re.sub(r"(?<=\d),(?=\d{3}\b)", "", draft.unread.get("Hit Dice", ""))
    while found := draft.take("Hit Dice", pattern):
        dice += int(found[1] or 0)
        average += mean(f"{found[1] or 0}d{found[2]}{found[3] or '+'}{found[4] or 0}")
    if points is None and average < 1:
        text = draft.row("Hit Dice")
        raise BadValue(
            "its Hit Dice row gives no hit points, as in 2d8+2 (11 hp): {text}", text=repr(text)
        )
    if points is None:
        draft.assumes(
            Message(
                "its hit points, not given, are the average of its dice: {average}",
                average=int(average),
            )
        )
    if dice > MAX_LEVEL:
        draft.assumes(
            Message("its {dice} Hit Dice count as level {limit}", dice=dice, limit=MAX_LEVEL)
        )
    hp = int(points[1].replace(",", "")) if points else int(average)
    draft.data |= {"level": max(1, min(dice, MAX_LEVEL)), "hp": hp}


def _add_armour(draft: Draft) -> None:
    if shield := re.search(r"[(,] ?\+(\d) [^,()]*(shield|buckler)", draft.row("Armor Class")):
        draft.trait(shield[2], int(shield[1]))
    if (ac := _number(draft, "Armor Class", r"^(?:ac:? ?)?(\d{1,3})\b")) is not None:
        draft.data["ac"] = draft.capped(Message("its Armor Class"), ac, MAX_BONUS)
    else:
        draft.assumes(Message("its Armor Class, not understood, is 10 and its Dexterity modifier"))
    if parts := draft.take("Armor Class", _PARTS):
        if ac and re.search(_INTANGIBLE, parts[0]):  # otherwise the rules work it out
            bonuses = re.findall(r"[(,] ?([+-] ?\d+) ([^,]*)", parts[0])
            worn = (n for n, what in bonuses if not re.search(rf"size|dex|{_INTANGIBLE}", what))
            draft.trait("touch_ac", ac - sum(int(n.replace(" ", "")) for n in worn))
    if (initiative := _number(draft, "Initiative", rf"^{_SIGNED}")) is not None:
        draft.data["initiative"] = initiative
        draft.take("Initiative", rf"{_PARTS}|\((?:dex|improved initiative)\)")
    for trait, label, pattern in (
        ("base_attack", "Base Attack/Grapple", r"^\+?(\d\d?)\b"),
        ("grapple", "Base Attack/Grapple", rf"^, ?/ ?{_SIGNED}"),
        ("touch_ac", "Armor Class", r"\btouch (\d\d?)\b"),
        ("flat_footed_ac", "Armor Class", r"\bflat-? ?footed (\d\d?)\b"),
    ):
        if (value := _number(draft, label, pattern)) is not None:
            draft.trait(trait, value)


def _add_speeds(draft: Draft) -> None:
    """What follows "base speed" is its speed without armour."""
    if draft.take("Speed", _ARMOUR):
        draft.take("Speed", _ARMOUR)
        draft.take(
            "Speed", rf"; base (?:land )?speed {_FEET}(?:, (?:base )?\w+(?: speed)? {_FEET})?"
        )
    speeds: dict[str, str] = {}
    for name in ("speed", "fly", "swim", "climb", "burrow"):
        opening = r"^(?:land )?" if name == "speed" else rf"\b{name} "
        if found := draft.take("Speed", opening + _FEET):
            speeds[name] = f"{found[1]} ft"
    while draft.take("Speed", r"(?<=\() ?\d+ squares?"):
        pass
    while found := draft.take("Speed", r"(?<=\()(?:perfect|good|average|poor|clumsy)(?=\))"):
        if found[0] == "perfect":
            draft.trait("hover")
        elif found[0] != "good":
            draft.trait(f"{found[0]}_manoeuvrability")
    if draft.take("Speed", r"\bcan[’']t run\b"):
        draft.trait("cannot_run")
    if speeds:
        draft.data |= {"speed": "0 ft"} | speeds
    else:
        draft.assumes(Message("its speed, not given, is 30 ft"))


def _add_scores(draft: Draft) -> None:
    draft.data["stats"] = []
    for name, pattern in ABILITIES.items():
        found = draft.take("Abilities", pattern)
        if found is None:
            draft.assumes(Message("its {name}, not given, is 10", name=name.capitalize()))
        absent = 0 if found and name == "int" else 10
        score = int(found[1]) if found and found[1].isdigit() else absent
        draft.data["stats"].append(draft.capped(f"its {name.capitalize()}", score, _MAX_SCORE))


def _add_saves(draft: Draft) -> None:
    draft.data["saves"] = {}
    for save, short in (("fortitude", "fort"), ("reflex", "ref"), ("will", "will")):
        if (bonus := _number(draft, "Saves", rf"\b(?:{save}|{short}) ?{_SIGNED}")) is not None:
            draft.data["saves"][save] = bonus
        else:
            draft.assumes(
                Message("its {save} save, not given, is its ability's modifier", save=save)
            )
    poison = _number(draft, "Saves", rf"\({_SIGNED} against poison\)")
    if poison is not None and poison > draft.data["saves"].get("fortitude", poison):
        draft.trait("save_against_poison", poison - draft.data["saves"]["fortitude"])
    for skill in WORDS.skills.listed():
        pattern = rf"\b{skill.replace('_', ' ')} ([+-]\d\d?)\b"
        if (bonus := _number(draft, "Skills", pattern)) is not None:
            draft.data.setdefault("skills", {})[skill] = bonus
