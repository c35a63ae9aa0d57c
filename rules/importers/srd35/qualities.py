"""Special qualities and feats, which a stat table gives in a few words."""

from __future__ import annotations

import re
from collections.abc import Callable

from ...language import Message, joined
from ...srd35.attacks.regeneration import STOPPED_BY
from ..prose.reading import Clauses, Match, Reading
from ..results import Data
from .drafts import Draft, items_of, quoted
from .paragraphs import Paragraph
from .prose import named
from .prose.wording import ENERGIES, OVERCOMING, PHYSICAL
from .provisos import is_a_proviso
from .rows import THROUGH_WALLS, WORDS
from .spells import quicken

_UNFEELING = ["paralysed", "asleep", "stunned"]
_FEARS = ["shaken", "panicked"]
_SHAPELESS = ["immune_to_critical_hits", "cannot_be_flanked"]
_TYPE_TRAITS = {
    "undead": ([*_UNFEELING, "sickened", "nauseated", *_FEARS], []),
    "construct": ([*_UNFEELING, "sickened", "nauseated", *_FEARS], []),
    "plant": ([*_UNFEELING, *_FEARS], _SHAPELESS[:1]),
    "ooze": ([*_UNFEELING, *_FEARS, "blinded"], _SHAPELESS),
    "elemental": (_UNFEELING, _SHAPELESS),
    "vermin": (_FEARS, []),
}
_UNLIKE_ITS_TYPE = re.compile(
    r"\b(?:unlike|except|however|instead|while|not immune|lacks?|do(?:es)? not have|vulnerable"
    r"|(?<!works )only)\b|(?<!not) (?:subject|susceptible) to\b",
    re.IGNORECASE,
)
_IMMUNITIES = {each: [each] for each in ENERGIES + PHYSICAL} | {
    "sleep": ["asleep"],
    "paralysis": ["paralysed"],
    "stunning": ["stunned"],
    "petrification": ["petrified"],
    "fear": _FEARS,
}
_IMMUNITIES |= {"charm": ["charmed"], "disease": []}  # no disease acts within a fight
_IMMUNE_TRAITS = {"poison": "immune_to_poison", "mind-affecting": "immune_to_mind_effects"} | {
    each: f"immune_to_{each.replace(' ', '_')}"
    for each in ("critical hits", "energy drain", "ability damage")
}
_ENERGY = rf"({'|'.join(ENERGIES)})"
_AND = r",? and |, "
_SHARED_FIGURE = re.compile(
    rf"(?<!to )\b(?:{_ENERGY},? ){{1,6}}and {_ENERGY} resistance (?P<n>\d{{1,3}})\b"
)
_OPENERS = r"spell resistance|resistance to|immunity to|damage reduction"
_GOES_ON = re.compile(r"(?:and )?(?:[a-z]+ \d{1,2}|[a-z -]+)")
_NOT_IMMUNITIES = re.compile(r"vision|scent|traits|sense|sight|telepathy|vulnerab|regenerat|\bto\b")
_FLAGS = {"evasion", "uncanny dodge", "combat reflexes", "improved unarmed strike", "precise shot"}
_FEATS = {
    each: re.sub("[ -]", "_", each)
    for each in [
        "power attack",
        "cleave",
        "great cleave",
        "awesome blow",
        "combat expertise",
        "dodge",
        "mobility",
        "spring attack",
        "flyby attack",
        "shot on the run",
        "point blank shot",
        "rapid shot",
        "quick draw",
        "blind-fight",
        "combat casting",
        "eschew materials",
        "diehard",
        "weapon finesse",
        "improved trip",
        "improved bull rush",
        "improved overrun",
        "improved grapple",
        "improved sunder",
    ]
} | {"run": "run_feat", "blind fight": "blind_fight", "fly-by attack": "flyby_attack"}
_PENETRATION = {"spell penetration": 2, "greater spell penetration": 4}
# What these give is already in the table's numbers.
_COUNTED_FEATS = re.compile(
    r"(?:epic )?(?:fortitude|reflexes|will|prowess|superior initiative|armor skin|"
    r"alertness|toughness|iron will|great fortitude|lightning reflexes|improved initiative"
    r"|(?:greater )?weapon (?:focus|finesse|speciali[sz]ation)|improved natural weapon"
    r"|(?:armor|shield) proficiency|multi(?:attack|weapon fighting)|stealthy"
    r"|(?:improved |greater )?two-weapon fighting|(?:skill|ability) focus|athletic|acrobatic"
    r"|improved (?:natural attack|natural armor|critical|multiattack)|persuasive|negotiator"
    r"|\w+ weapon proficiency|agile|self-sufficient)b?(?: ?\([^()]{1,40}\))?(?: ?b)?"
)
_IDLE_FEATS = re.compile(
    r"(?:(?:epic )?endurance|track|brew potion|scribe scroll|forge ring|craft [a-z ]{1,30}"
    r"|animal affinity|deceitful|deft hands|diligent|investigator|magical aptitude|nimble fingers"
    r"|leadership) ?b?"
)

# Plays one, given what its paragraph said. Returns what is left out: "" for nothing, None for all.
Player = Callable[[Draft, Match, Data], str | None]
_QUALITIES: list[tuple[re.Pattern[str], str, Clauses | None, Player]] = []


def _quality(
    pattern: str, name: str = "", clauses: Clauses | None = named.NOTHING
) -> Callable[[Player], Player]:
    """`name` is that of its paragraph, if it is not the item itself.

    Without `clauses`, the player answers for the paragraph.
    """

    def register(play: Player) -> Player:
        _QUALITIES.append((re.compile(pattern), name, clauses, play))
        return play

    return register


def _one_by_one(found: Match) -> str:
    return ", ".join(f"{each} resistance {found['n']}" for each in re.findall(_ENERGY, found[0]))


def regrouped(row: str) -> list[str]:
    """Puts "immunity to fire, poison, and cold" together again, and parts what lacks a comma."""
    items = items_of(
        _SHARED_FIGURE.sub(_one_by_one, row.removesuffix(".") if row[-3:] != "ft." else row)
    )
    items = [part.strip() for item in items for part in re.split(rf"(?<=\d) (?={_OPENERS})", item)]
    grouped: list[str] = []
    for position, item in enumerate(items):
        last = grouped[-1] if grouped else ""
        if last and is_a_proviso(item):
            grouped[-1] += f" ({item})"
            continue
        if re.match(rf"(?:and )?{_ENERGY} \d", item):
            is_part = last.startswith("resistance to")
            item = item if is_part else f"resistance to {item}"
        else:
            ahead = []  # a list of three or more ends with ", and"
            for each in items[position : position + 8]:
                if not _GOES_ON.fullmatch(each) or _NOT_IMMUNITIES.search(each):
                    break
                ahead.append(each)
            is_open = last.startswith(("immunity to", "immune to")) and ", and " not in last
            is_part = is_open and (item in ENERGIES or any(a.startswith("and ") for a in ahead))
        if is_part:
            grouped[-1] += f", {item}"
        else:
            grouped.append(item)
    return grouped


def read_quality(draft: Draft, item: str) -> tuple[Paragraph, str | None] | None:
    """None if it is none. Otherwise its paragraph, and what is left out of it."""
    for pattern, name, clauses, play in _QUALITIES:
        if found := pattern.fullmatch(item):
            paragraph = draft.take_paragraph(name or item)
            reading = draft.read(paragraph, clauses) if clauses else Reading()
            missing = None if reading.doubts else play(draft, found, reading.power)
            if missing is None:
                return paragraph, None
            return paragraph, joined("; ", filter(None, (missing, quoted(*reading.missing))))
    return None


def add_feats(draft: Draft) -> None:
    idle = []
    for feat in items_of(f"{draft.take_row('Feats')}, {draft.take_row('Epic Feats')}"):
        feat = feat.removeprefix("and ").rstrip(".")
        name = re.sub(r" b$", "", feat)
        # A bonus feat's raised B is often copied onto its name.
        if known := {name, name.removesuffix("b")} & _FLAGS:
            paragraph, missing = read_quality(draft, known.pop()) or (Paragraph(name), None)
            if missing != "":
                draft.lacks(name, paragraph.text or f"Feat: {feat}")
        elif known := {name, name.removesuffix("b")} & _FEATS.keys():
            _add_feat(draft, _FEATS[known.pop()])
        elif name in _PENETRATION:
            earlier = draft.data.get("traits", {}).get("spell_penetration", 0)
            draft.trait("spell_penetration", max(earlier, _PENETRATION[name]))
        elif quicken(draft, feat):
            continue
        elif _IDLE_FEATS.fullmatch(feat):
            idle.append(feat)
        elif not _COUNTED_FEATS.fullmatch(feat):
            draft.lacks(re.sub(r" ?\(.*", "", name) or name, f"Feat: {feat}")
    draft.unread["Feats"] = ", ".join(idle)


def _add_feat(draft: Draft, trait: str) -> None:
    """A full attack that has two shots at its best bonus already counts Rapid Shot."""
    bows = {each["name"] for each in draft.weapons(["ranged"])}
    counted = (each[1:] and each[0] == each[1] and each[0][0] in bows for each in draft.routines)
    if trait in ("power_attack", "combat_expertise") and "Base Attack/Grapple" not in draft.rows:
        name = trait.replace("_", " ")
        draft.lacks(name, f"Feat: {name}", Message("its base attack bonus, which limits the feat"))
    elif trait != "rapid_shot" or not any(counted):
        draft.trait(trait)


@_quality("|".join(sorted(_FLAGS)))
@_quality("uncanny dodge|evasion", "", named.DODGING)
@_quality("single actions(?: only)?", "single actions only", named.SLUGGISH)
def _flag(draft: Draft, found: Match, known: Data) -> str | None:
    draft.trait(WORDS.traits.find(found[0].removesuffix(" only"))[0])
    return ""


@_quality(r"(darkvision) (\d{1,4}) ?(?:ft\.?|feet)", "", None)
def _sense(draft: Draft, found: Match, known: Data) -> str | None:
    draft.take_paragraph(found[1])
    draft.data.setdefault("traits", {})[found[1]] = f"{found[2]} ft"
    return ""


@_quality(r"low[- ]?light vision|light sensitivity", "", None)
def _eyes(draft: Draft, found: Match, known: Data) -> str | None:
    draft.trait("low_light_vision" if found[0].startswith("low") else "light_sensitivity")
    return ""


@_quality(r"see in darkness", "", None)
def _sees_in_darkness(draft: Draft, found: Match, known: Data) -> str | None:
    draft.data.setdefault("traits", {})["devils_sight"] = "1000 ft"
    return ""


@_quality(r"(?:spell resistance|sr) (\d{1,2})", "spell resistance")
def _spell_resistance(draft: Draft, found: Match, known: Data) -> str | None:
    draft.trait("spell_resistance", int(found[1]))
    return ""


@_quality(r"\+(\d{1,2}) turn resistance|turn resistance \+?(\d{1,2})", "turn resistance")
def _turn_resistance(draft: Draft, found: Match, known: Data) -> str | None:
    draft.trait("turn_resistance", int(found[1] or found[2]))
    return ""


@_quality(r"sneak attack \+?(\d{1,2})d6", "sneak attack", named.SNEAKING)
def _sneak_attack(draft: Draft, found: Match, known: Data) -> str | None:
    draft.trait("sneak_attack", int(found[1]))
    return ""


@_quality(r"(?:damage reduction|dr) (\d{1,3}) ?/ ?(.*)", "damage reduction")
def _reduction(draft: Draft, found: Match, known: Data) -> str | None:
    """A damage type needs no quality unless "and" joins them: it is then reduced on its own."""
    ways = [] if found[2] in ("—", "-", "none") else found[2].split(" or ")
    needs = [way.split(" and ") for way in ways]
    if any(word not in (*OVERCOMING, *PHYSICAL) for way in needs for word in way):
        return None
    if any(len(set(way) & set(PHYSICAL)) > 1 for way in needs):
        return None
    alike: dict[tuple[str, ...], list[str]] = {}
    for kind in PHYSICAL:
        open_ways = [way for way in needs if set(way) & set(PHYSICAL) <= {kind}]
        unless = [" and ".join(OVERCOMING[w] for w in way if w != kind) for way in open_ways]
        if all(unless):
            alike.setdefault(tuple(unless), []).append(kind)
    for passes, types in alike.items():
        modifier = {"damage_taken": -int(found[1]), "types": types, "needs": "weapon"}
        draft.add("modifiers", modifier | ({"unless": list(passes)} if passes else {}))
    return ""


@_quality(rf"{_ENERGY} resistance (\d{{1,3}})")
def _one_resistance(draft: Draft, found: Match, known: Data) -> str | None:
    draft.add("modifiers", {"damage_taken": -int(found[2]), "types": [found[1]]})
    return ""


@_quality("(fire|cold) subtype", "", named.SUBTYPE)
def _subtype(draft: Draft, found: Match, known: Data) -> str | None:
    opposite = "cold" if found[1] == "fire" else "fire"
    if (known.get("immunity", found[1]), known.get("vulnerability", opposite)) != (
        found[1],
        opposite,
    ):
        return None
    draft.add("immunities", found[1])
    draft.add("vulnerabilities", opposite)
    return ""


@_quality(r"resistances? to (.*)", "resistances")
def _resistance(draft: Draft, found: Match, known: Data) -> str | None:
    parts = {
        each: re.fullmatch(rf"{_ENERGY} (\d{{1,3}})", each) for each in re.split(_AND, found[1])
    }
    for part in filter(None, parts.values()):
        draft.add("modifiers", {"damage_taken": -int(part[2]), "types": [part[1]]})
    return _rest([each for each, part in parts.items() if not part], list(parts))


@_quality("immunity to magic", "", named.MAGIC_IMMUNITY)
def _magic_immunity(draft: Draft, found: Match, known: Data) -> str | None:
    draft.trait("spell_resistance", 100)
    return ""


@_quality(rf"{_ENERGY} immunity")
@_quality(r"immun(?:ity|e) to (.*)")
def _immunity(draft: Draft, found: Match, known: Data) -> str | None:
    if found[1] == "weapon damage" and "swarm" in draft.data.get("traits", ()):
        draft.trait("fine_swarm")
        return ""
    subjects = [
        re.sub("^all | (?:effects|attacks)$", "", each) for each in re.split(_AND, found[1])
    ]
    for subject in subjects:
        if subject in _IMMUNITIES:
            draft.add("immunities", *_IMMUNITIES[subject])
        elif subject in _IMMUNE_TRAITS:
            draft.trait(_IMMUNE_TRAITS[subject])
    return _rest([each for each in subjects if each not in _IMMUNITIES | _IMMUNE_TRAITS], subjects)


@_quality(rf"{_ENERGY} vulnerability")
@_quality(r"vulnerab(?:ility|le) to (.*)")
def _vulnerability(draft: Draft, found: Match, known: Data) -> str | None:
    subjects = re.split(_AND, found[1])
    for subject in (each for each in subjects if each in ENERGIES + PHYSICAL):
        draft.add("vulnerabilities", subject)
    return _rest([each for each in subjects if each not in ENERGIES + PHYSICAL], subjects)


def _rest(unknown: list[str], subjects: list[str]) -> str | None:
    return None if len(unknown) == len(subjects) else ", ".join(unknown)


@_quality(r"regeneration (\d{1,2})", "regeneration", named.REGENERATION)
def _regeneration(draft: Draft, found: Match, known: Data) -> str | None:
    draft.trait("regeneration", int(found[1]))
    if set(known.get("banes", ())) != {"fire", "acid"}:
        for bane in known.get("banes", ()):
            draft.trait(STOPPED_BY + bane)
    if "banes" not in known:
        draft.assumes(Message("Regeneration: what overcomes it, not given, is fire and acid"))
    return ""


@_quality(r"fast healing (\d{1,2})", "fast healing", named.HEALING)
def _fast_healing(draft: Draft, found: Match, known: Data) -> str | None:
    if known.get("amount", int(found[1])) != int(found[1]):
        return None
    power = {"name": "Fast healing", "use": "automatic", "when": "turn_start"}
    draft.add("powers", power | {"tags": ["extraordinary"], "effects": [{"heal": int(found[1])}]})
    return ""


@_quality(rf"({'|'.join(_TYPE_TRAITS)}) traits", clauses=None)
def _type_traits(draft: Draft, found: Match, known: Data) -> str | None:
    """The book defines them, so a paragraph is only searched for an exception."""
    immunities, traits = _TYPE_TRAITS[found[1]]
    body = draft.paragraph(found[0]).body
    if _UNLIKE_ITS_TYPE.search(body):
        return Message("all but what its type alone gives")
    for trait in traits:
        draft.trait(trait)
    draft.add("immunities", *immunities)
    if found[1] in ("undead", "construct"):
        draft.data.setdefault("type", found[1])
    elif found[1] != "vermin":
        draft.trait("immune_to_poison")
    if found[1] in ("plant", "ooze", "vermin"):
        draft.trait("immune_to_mind_effects")
    return Message("whatever its text adds to the usual ones") if body else ""


@_quality("swarm traits|half damage from slashing and piercing(?: weapons)?")
def _swarm(draft: Draft, found: Match, known: Data) -> str | None:
    return "" if "swarm" in draft.data.get("traits", ()) else None


@_quality("incorporeal traits")
def _incorporeal(draft: Draft, found: Match, known: Data) -> str | None:
    draft.trait("incorporeal")
    return THROUGH_WALLS


@_quality("keen senses")
def _keen_senses(draft: Draft, found: Match, known: Data) -> str | None:
    """A true dragon's."""
    if draft.data.get("type") != "dragon":
        return None
    draft.trait("low_light_vision")
    draft.data["traits"]["darkvision"] = "120 ft"
    draft.trait("superior_low_light_vision", 4)
    return ""


@_quality(r"(turn|rebuke) undead(?: (\d\d?)/day)?", "turn undead")
def _turning(draft: Draft, found: Match, known: Data) -> str | None:
    level = draft.caster_level()
    draft.trait(f"{found[1]}s_undead", level)
    draft.assumes(
        Message("it {found}s undead as a cleric of level {level}", found=found[1], level=level)
    )
    usual = 3 + draft.data["stats"][5] // 2 - 5
    return (
        ""
        if int(found[2] or usual) == usual
        else Message("its number of attempts, which is {usual}", usual=usual)
    )


@_quality(r"(?:natural|greater) invisibility", "", named.INVISIBILITY)
def _invisibility(draft: Draft, found: Match, known: Data) -> str | None:
    draft.add("conditions", "invisible")
    return Message("hiding: its square is known")
