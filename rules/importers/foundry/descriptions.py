"""An item's description as plain prose, with Foundry's links and look-ups worked out."""

import re
from contextlib import suppress
from copy import copy

from ...loading.errors import BadValue
from ..fifth.prose.wording import TYPE
from ..markup import plain_text
from ..prose.sentences import MAX_PROSE
from ..results import Data
from .activities import ABILITY_WORDS, SHAPES, Activity, activities_of
from .actor import SKILL_ABILITIES, Actor
from .fields import dig
from .formulas import amounts_of, terms_of
from .items import Item
from .statistics import SKILLS

_SECRET = re.compile(r"<section[^<>]{0,80}secret[^<>]{0,80}>((?:(?!<section).)*?)</section>", re.S)
_LINK = re.compile(r"[@&](\w{1,20})\[([^\[\]}]{0,300})[\]}](?:\{([^{}]{0,100})\})?")
_COMMAND = re.compile(
    r"\[\[(/\w+|lookup\b)?((?:[^\[\]]|\[\w{0,20}\]){0,300})\]\](?:\{([^{}]{0,100})\})?"
)
_ROLLS = ("/r", "/roll", "/gmr", "/gmroll", "/br", "/blindroll", "/sr", "/pr")
_WORDS = {"creatureOrObject": "creature or object", "any": "target"}
# What a reader of the sheet passes over: the seams between typed words and worked-out ones.
_SLIPS = (
    (r"(?<=[\w)])\n(?=[A-Z][a-z])", ". "),
    (r"\s+", " "),
    (r"\.\.(?= |$)", "."),
    (r"(?<=feet)\.(?= [a-z])", ""),
    (r"(?<=[a-z][.:])(?=[A-Z][a-z])(?!Item|Activity)|(?<=[a-z]:)(?=\d)", " "),
    (r"(?i)\bhealing (?:damage|hit points)\b|(?<=[\d)] )healing\b", "Hit Points"),
    (r"(?i)\btemphp(?: temporary hit points)?\b", "Temporary Hit Points"),
)


class Description:
    """What cannot be worked out stays as it is, and its sentence is then not understood."""

    def __init__(self, actor: Actor, item: Item) -> None:
        self._actor, self._item = actor, item
        self._activities = activities_of(actor, item)
        self.quoted: set[str] = set()  # the activities that it draws on
        source = str(dig(item.system, "description.value", ""))
        self.is_cut = len(source) > 4 * MAX_PROSE
        text = _COMMAND.sub(self._command, _rules_in(source[: 4 * MAX_PROSE]))
        text = _LINK.sub(self._link, text)
        for slip, mended in _SLIPS:
            text = re.sub(slip, mended, text)
        self.text = text.removeprefix(f"{item.name}. ")

    def _link(self, found: re.Match[str]) -> str:
        kind, target, label = found[1].lower(), found[2].split(" ")[0], found[3]
        if kind == "reference":
            name = re.sub(r" ?\bapply=\w+", "", found[2]).rpartition("=")[2].strip('"')
            return label or re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
        item = self._actor.find(target) or self._actor.find(target.rpartition(".")[2])
        return found[0] if kind == "embed" else label or (item.name if item else found[0])

    def _command(self, found: re.Match[str]) -> str:
        command, label = (found[1] or "").lower(), found[3]
        words, options = _arguments(found[2])
        with suppress(ValueError):
            if command == "lookup":
                return self._looked_up(words, options) or label or found[0]
            if command == "/item":
                return label or self._name(" ".join(words))
            if command in (*_ROLLS, ""):
                formula = self._actor.filled(found[2].partition("#")[0]).strip()
                is_rolled = re.search(r"d\d", formula)
                return label or (formula if is_rolled else str(self._actor.number(formula)))
            if command == "/attack":
                return self._attack(words, options, label, opens=found.start() == 0)
            if command in ("/damage", "/heal", "/healing"):
                rolled = self._damage(found[2], command != "/damage", label)
                return _before(rolled, found.string[found.end() : found.end() + 30])
            if command in ("/save", "/check", "/skill", "/concentration"):
                return self._challenge(command, words, options, label)
        return label or found[0]

    def _name(self, reference: str) -> str:
        """Of an item, or of the spell that one of its activities casts."""
        owner, _, id = reference.partition(".Activity.")
        item = self._actor.find(owner.rpartition(".")[2])
        for activity in activities_of(self._actor, item) if item else []:
            if activity.id == id:
                return [*activity.spell_names(), reference][0]
        return item.name if item and not id else reference

    def _activity(self, options: Data, *kinds: str, rolled: bool = False) -> Activity:
        """The one that is named, or else the first of those kinds."""
        named = [each for each in self._activities if each.id == options.get("activity")]
        suited = [
            each
            for each in self._activities
            if each.kind in kinds and (not rolled or each.parts()) and "activity" not in options
        ]
        if not (named or suited):
            raise BadValue("it names no activity of its item")
        self.quoted.add((named or suited)[0].id)
        return (named or suited)[0]

    def _attack(self, words: list[str], options: Data, label: str | None, opens: bool) -> str:
        if formula := options.get("formula") or " ".join(_without_switches(words)):
            return label or f"{self._actor.number(formula):+d}"
        activity = self._activity(options, "attack")
        if "extended" in (*words, options.get("format")):
            return activity.attack_words()
        if opens and not label:  # a bonus alone, where the rest of the opening is typed
            return activity.attack_words().partition(",")[0]
        return label or f"{activity.to_hit():+d}"

    def _damage(self, arguments: str, heals: bool, label: str | None) -> str:
        amounts, first = [], Activity(self._actor, self._item, {})
        for each in arguments.split("&"):
            words, options = _arguments(each)
            words = ["temphp" if word == "temp" else word for word in words]
            types = [word for word in words if re.fullmatch(f"{TYPE}|healing|temphp", word)]
            terms = [word for word in _without_switches(words) if word not in types]
            types += re.findall(r"\w+", options.get("type", ""))
            if formula := options.get("formula") or " ".join(terms):
                rolled = terms_of(first.filled(formula), " or ".join(types) or "healing" * heals)
                if any(term.modifier for term in rolled):
                    raise BadValue("its dice have a modifier")
                amounts += amounts_of(rolled)
        text = " damage plus ".join(f"{amount} {type}".strip() for amount, type in amounts)
        if not text:
            kinds = ("heal",) if heals else ("attack", "damage", "save")
            activity = copy(self._activity(options, *kinds, rolled=True))
            activity.in_two_hands = "twoHanded" in (*words, options.get("attackMode"))
            text = activity.damage_words()
        if re.search(r"\bextended\b", arguments):
            return f"Hit: {text} damage"
        return label if label and re.search(r"\d", label) else text

    def _challenge(self, command: str, words: list[str], options: Data, label: str | None) -> str:
        """Such as "DC 15 Dexterity", or "DC 12 Strength (Athletics) check"."""
        kind = "save" if command in ("/save", "/concentration") else "check"
        named = re.findall(r"\w+", f"{options.get('ability', '')} {options.get('skill', '')}")
        named += words + ["con"] * (command == "/concentration")
        dc = options.get("dc") or next(filter(str.isdigit, words), "")
        if not (dc or named):
            activity = self._activity(options, kind)
            dc = activity.dc()
            named = dig(activity.data, "save.ability") or [dig(activity.data, "check.ability", "")]
            named = [*named, *dig(activity.data, "check.associated", [])]
        keys = [each.lower() for each in named]
        skills = [key for key, name in SKILLS.items() if key in keys or name in keys]
        abilities = [key for key, name in ABILITY_WORDS.items() if {key, name.lower()} & {*keys}]
        abilities = abilities or [SKILL_ABILITIES[each] for each in skills[:1]]
        text = f"DC {self._actor.number(dc)} " if dc else ""
        text += " or ".join(ABILITY_WORDS[each] for each in abilities)
        text += "".join(f" ({SKILLS[each].title()})" for each in skills)
        noun = " saving throw" if kind == "save" else " check"
        return label or text + noun * (options.get("format") == "long")

    def _looked_up(self, words: list[str], options: Data) -> str:
        path = next((each for each in (options.get("path", ""), *words) if each[:1] == "@"), "")[1:]
        if path == "name":
            return self._actor.name.lower()
        if "activity" in options or path.startswith(("save.", "labels.")):
            return _of_an_activity(self._activity(options, "save", "attack", "damage"), path)
        if path.startswith("item."):
            usual = {"item.name": self._item.name, "item.range.reach": self._item.usual_reach}
            value = dig(self._item.system, path.removeprefix("item."), usual.get(path, ""))
            return str(value) if isinstance(value, str | int) else ""
        with suppress(ValueError):
            return self._actor.value(path).removesuffix(".0")
        return ""


def _before(rolled: str, rest: str) -> str:
    """Damage is worked out with its type and without the word, whatever is typed after it."""
    typed = re.search(rf"(?i) {TYPE}$", rolled)
    if typed and re.match(rf"(?i) (?:damage of the type|{TYPE} damage|hit points)", rest):
        return rolled[: typed.start()]
    return rolled + " damage" * bool(typed and not re.match(r"(?i) ?damage| or ", rest))


def _of_an_activity(activity: Activity, path: str) -> str:
    if path in ("save.dc.value", "check.dc.value"):
        return str(activity.dc())
    if path in ("labels.description.template", "target.template.labels.description"):
        return activity.template_words()
    if path == "labels.description.affects" or path.startswith("target.affects.labels."):
        affects = dig(activity.data, "target.affects", {})
        is_brief = path.endswith("statblock")
        type = affects.get("type", "target")
        who = (not is_brief and affects.get("special")) or _WORDS.get(type, type)
        count = activity.number(affects.get("count"))
        if count > 1:
            return f"{count} {who}s"
        return f"{'each' if activity.template_words() and not (count or is_brief) else 'one'} {who}"
    if path == "healing.formula":
        return " + ".join(activity.filled(formula) for formula, _ in activity.parts())
    value = dig(activity.data, path, "")
    if path == "range.value":
        value = dig(activity.data, "range.long") or value or dig(activity.data, "range.reach", "")
    elif path in ("target.template.width", "target.template.height"):
        value = value or 5
    elif path == "damage.onSave":
        value = value or "half"
    if not isinstance(value, str | int):
        return ""
    if path == "target.template.type":
        return SHAPES.get(str(value), str(value))
    if path.endswith((".units", ".type")):
        return _WORDS.get(str(value), str(value))
    return activity.filled(value) if "@" in str(value) else str(value)


def _arguments(text: str) -> tuple[list[str], Data]:
    words = [each.replace('"', "") for each in re.findall(r'(?:[^\s"]|"[^"]*")+', text)]
    options = dict(word.split("=", 1) for word in words if "=" in word)
    return [word for word in words if "=" not in word], options


def _without_switches(words: list[str]) -> list[str]:
    return [each for each in words if each not in ("average", "extended", "twoHanded")]


def _plain(source: str) -> str:
    return re.sub(r"(?m)^# ", "", plain_text(f"<html><p>{source}</p></html>")).strip()


def _rules_in(source: str) -> str:
    """An older monster keeps its rules in a secret section, and shows its players a flourish.

    A newer one keeps there a note on how to work the program.
    """
    secrets = [_plain(each) for each in _SECRET.findall(source)]
    secret = " ".join(each for each in secrets if not each.startswith("Foundry Note"))
    shown = _plain(_SECRET.sub(" ", source))
    shown = shown.replace("\xa0", " ")
    rolls = r"\[\[/(?:attack|damage)|\dd\d|\bDC ?(?:\d|\[\[)"
    if secret and (re.search(rolls, secret) or not re.search(rolls, shown)):
        return secret
    return f"{shown} {secret}".strip()
