"""The Attack and Full Attack rows."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...language import Message
from ...loading.data.names import fold
from ...loading.data.values import DICE
from ..prose.limits import OFTEN
from ..prose.sentences import plain
from ..results import Data
from .armoury import Arm, arm_named, singular
from .drafts import MAX_BONUS, Draft, quoted
from .prose.wording import ENERGIES, OVERCOMING, PHYSICAL
from .provisos import SUPPLY
from .tables import SIZES

_BRACKETS = r"\((?P<damage>(?:[^()]|\([^()]{0,80}\)){1,200})\)"
_KIND = r"(?: ?(?:melee|ranged))?(?: ?touch\b(?! [+-]))?(?: attacks?)?"
_ATTACK = re.compile(
    r"(?<=[a-z) ])(?P<bonuses>[+-] ?\d{1,3}(?: ?/ ?[+-]\d{1,3}){0,7})"
    r"(?= ?(?:melee|ranged|touch|\( ?\d))"
    rf"(?P<before>{_KIND}),? ?(?:{_BRACKETS}(?P<after>{_KIND}))?"
    r"(?: ?\((?P<increment>\d{1,3}) ?ft\.? range increment\))?"
)
_JOINT = re.compile(r"[;,.] ?(?:(or|and|plus) )?(?![^()]*\))|\b(or|and|plus) (?![^()]*\))")
_NAME = re.compile(r"(?:(\d{1,3}) )?((?:\+\d\d? )?[a-z][a-z'’/ +\d-]{0,60}?) ?(\([^()]{0,80}\))?,?")
_RATING = re.compile(r"\(\+\d\d? str bonus\)")
_DAMAGE = re.compile(rf"({DICE}|\d{{1,3}}(?![\dd]))(.*)")
_CRITICAL = re.compile(r"/ ?(\d\d) ?- ?20|/ ?x? ?(\d)\b")
_PADDING = re.compile("points? of|nonlethal|energy|damage")
_SIZED = re.compile(rf"^(?:{'|'.join(SIZES)}) ")
_QUALITY = re.compile(
    r"\b(?:(?:un)?holy|anarchic|axiomatic|vorpal|wounding|bane|disruption|burst|brilliant|dancing"
    r"|dread|binding|speed|venom|sharpness|life stealing)\b"
)
_ALIGNED = {"holy": "good", "unholy": "evil", "anarchic": "chaotic", "axiomatic": "lawful"}
_MATERIAL = re.compile(r"\b(?:adamantine|silver(?:ed)?|cold iron)\b")
_TREATED = re.compile(
    r"(?:@'s|its) (?:natural weapons|\w+ attacks)(?P<all>, as well as any weapons it wields,)? "
    r"are treated as "
    r"(?P<as>[a-z ,-]{1,60}?)(?: weapons)? for the purpose of overcoming damage reduction"
)
_RANGE = re.compile(
    r"range increment(?: is| of)? (\d{1,3}) ft|range of (\d{1,3}) ft"
    r"|(?:up to|within) (\d{1,3}) ft"
)
_SPACE = r"^[\d/ -]{1,7} ?(?:ft|feet)(?: \(\d+ squares\))?\.? ?/ ?(\d{1,3}) ?(?:ft|feet)"
_LONGER = r"(?<=[(,]) ?(\d{1,3}) ?ft\.? with ([a-z+\d ]{1,40})(?=[,)])"
_ON_A_CRITICAL = re.compile(r" ?\((?:\+|plus )\dd\d on (?:a )?critical(?: hit)?\)")
# A limit or a save on the damage itself, and not on what "plus" adds to it.
_LIMITED = re.compile(
    rf"^(?:(?! plus ).)*(?:\b{OFTEN}|{SUPPLY}|\b(?:dc \d|only|if|when|against|vs|recharge|half)\b)"
    r"|, \d+ ?/ ?day$"
)
_UNSTATED_RANGE = 30


class _Swing(NamedTuple):
    name: str
    times: int
    bonuses: list[int]
    is_ranged: bool
    is_touch: bool
    damage: str
    increment: int = 0  # in feet, if its row gives it


def add_attacks(draft: Draft) -> None:
    single, full = draft.take_row("Attack"), draft.take_row("Full Attack")
    if not draft.rows.keys() & {"Attack", "Full Attack"}:
        draft.assumes(Message("its table has no Attack row"))
    if (single or full).startswith("swarm ("):
        _add_swarm_attack(draft, single or full)
        return
    armed = _Arms(draft)
    alone = _routines(draft, single, "Attack")
    routines = _routines(draft, full, "Full Attack") if full and full != single else alone
    alone, routines = _with_damage(draft, alone, routines), _with_damage(draft, routines, alone)
    for swing in (swing for routine in alone for swing in routine):
        armed.weapon_for(swing)
    for routine in routines:
        draft.routines.append([blow for swing in routine for blow in armed.blows(swing)])
    for names, feet in armed.unclaimed().items():
        draft.lacks("Space/Reach", draft.rows["Space/Reach"], quoted(f"{feet} ft. with {names}"))
    draft.loose = _without_treatments(draft)


def _add_swarm_attack(draft: Draft, text: str) -> None:
    found = re.fullmatch(rf"swarm \(({DICE})(?: plus ([a-z ]{{1,30}}))?\)", text)
    if not found or "swarm" not in draft.data.get("traits", ()):
        draft.lacks("swarm attack", text)
        return
    draft.take("Space/Reach", _SPACE)
    bites = {"name": "Swarm", "to_hit": 0, "damage": f"{found[1]} piercing", "natural": True}
    draft.add("attacks", bites | {"tags": ["swarm_attack"]})
    if found[2]:
        draft.riders[found[2]] = draft.weapons()


def _with_damage(
    draft: Draft, routines: list[list[_Swing]], others: list[list[_Swing]]
) -> list[list[_Swing]]:
    """The other row may give what one leaves out. Only a touch can do without damage."""
    given = {(singular(s.name), s.is_ranged): s.damage for each in others for s in each if s.damage}
    kept: list[list[_Swing]] = []
    for routine in routines:
        kept.append([])
        for swing in routine:
            damage = swing.damage or given.get((singular(swing.name), swing.is_ranged), "")
            if damage or swing.is_touch or swing.name.endswith("touch"):
                kept[-1].append(swing._replace(damage=damage))
            else:
                draft.lacks(swing.name, f"{swing.name} {swing.bonuses[0]:+d}, with no damage")
    return kept


def _without_treatments(draft: Draft) -> list[str]:
    """Reads what its weapons count as against damage reduction. Returns the other sentences."""
    left = []
    for sentence in re.split(r"(?<=\.) ", " ".join(draft.loose)):
        is_about = "overcoming" in sentence.lower()
        found = _TREATED.fullmatch(draft.voice.spelt(plain(sentence))) if is_about else None
        words = re.split(r",? and |, ", found["as"].replace("-aligned", "")) if found else []
        if not found or set(words) - OVERCOMING.keys():
            left.append(sentence)
            continue
        if _is_about_another(draft, sentence):
            continue
        for weapon in (each for each in draft.weapons() if found["all"] or each.get("natural")):
            tags = [*weapon.get("tags", ()), *(OVERCOMING[word] for word in words)]
            weapon["tags"] = list(dict.fromkeys(tags))
    return [each for each in left if each]


def _is_about_another(draft: Draft, sentence: str) -> bool:
    """Its subject has a word from the name of another creature of its table."""
    subject = set(re.findall("[a-z]+", sentence.lower().partition("natural weapons")[0]))
    own = re.findall("[a-z]+", f"{draft.creature.name} {draft.text.family.heading}".lower())
    return bool(subject & draft.voice.words - set(own) - {"a", "the", "s"})


def finish_attacks(draft: Draft) -> None:
    """Once the special attacks are read: an attack that then does nothing would waste a turn."""
    weapons = draft.data.pop("attacks", [])
    useful = [each for each in weapons if each.keys() & {"damage", "on_hit"}]
    for weapon in (each for each in weapons if each not in useful):
        does = [rider for rider, holders in draft.riders.items() if weapon in holders]
        draft.lacks(weapon["name"], f"{weapon['name']} ({', '.join(does)})".removesuffix(" ()"))
    for rider, holders in draft.riders.items():
        name = draft.paragraph(rider).name
        if any(each in useful for each in holders) and not draft.lists(name):
            text = f"{holders[0]['name']}: {rider}"
            if re.match(DICE, rider):  # it has no name of its own
                draft.lacks(holders[0]["name"], text, quoted(f"plus {rider}"))
            else:
                draft.lacks(name, text)
    draft.data |= {"attacks": useful} if useful else {}
    names, routines = {each["name"] for each in useful}, []
    for routine in draft.routines:
        blows = [blow for blow in routine if blow[0] in names]
        if len(blows) > 1:
            routines.append([_written(blow, blows.count(blow)) for blow in dict.fromkeys(blows)])
    if routines:
        draft.data["multiattack"] = routines[0]
    if routines[1:]:
        draft.data["routines"] = [{"attacks": each} for each in routines[1:]]


def _routines(draft: Draft, text: str, label: str) -> list[list[_Swing]]:
    """Each "or" starts another."""
    routines: list[list[_Swing]] = [[]]
    text += ")" * (text.count("(") == text.count(")") + 1)
    at, last = 0, 0  # `last` counts the swings of the attack just read

    def leave(words: str, is_joined: bool) -> None:
        """Words straight after an attack may limit it."""
        words = words.strip(" .;,").lstrip(")")
        is_joined |= bool(
            re.search(r"[a-z] \+\d.{0,200} (?:melee|ranged)", words)
        )  # another attack
        if last and not is_joined and re.search("[a-z]{2}", words):
            draft.lacks(routines[-1][-1].name, draft.rows.get(label, text))
            del routines[-1][-last:]
        elif words:
            draft.lacks(label, draft.rows.get(label, text), quoted(words))

    for found in _ATTACK.finditer(text):
        before = text[at : found.start()].rstrip(" ,")
        joints = list(_JOINT.finditer(before))
        leave(before[: joints[-1].start()] if joints else "", _is_linked(before))
        named = _NAME.fullmatch(_SIZED.sub("", before[joints[-1].end() if joints else 0 :].strip()))
        if any("or" in joint.groups() for joint in joints):
            routines.append([])
        whole, at, last = text[at : found.end()], found.end(), 0
        if not named or not _is_a_name(named[2]) or (named[3] and not _RATING.fullmatch(named[3])):
            leave(whole[joints[-1].end() :] if joints else whole, True)
            continue
        name, count = _SIZED.sub("", named[2]), int(named[1] or 1)
        bonuses = [int(each.replace(" ", "")) for each in found["bonuses"].split("/")]
        if not named[1] and name in ("slams", "bites"):  # "talons" or "claws" may be one attack
            draft.lacks(name, draft.rows.get(label, text), Message("how many there are"))
        name = singular(name) if count > 1 or not arm_named(name) else name
        bonuses = [
            draft.capped(Message("{name}: its bonus", name=name.capitalize()), n, MAX_BONUS)
            for n in bonuses
        ]
        kind, damage = found["before"] + (found["after"] or ""), (found["damage"] or "").strip()
        if _LIMITED.search(damage):
            draft.lacks(name, draft.rows.get(label, text))
            continue
        if _ON_A_CRITICAL.search(damage):
            draft.lacks(name, f"{name} ({damage})", Message("its extra dice on a critical hit"))
        swing = _Swing(name, count, bonuses, "ranged" in kind, "touch" in kind, "")
        damage, increment = _ON_A_CRITICAL.sub("", damage), int(found["increment"] or 0)
        swings = _each_hand(swing._replace(damage=damage, increment=increment))
        routines[-1] += swings
        last = len(swings)
    leave(text[at:], _is_linked(text[at:]))
    return routines


def _is_linked(words: str) -> bool:
    return re.match(r"[;,. ]*(?:or|and|plus) ", words) is not None


def _is_a_name(words: str) -> bool:
    """Neither the remains of another attack, nor a proviso."""
    return not re.search(
        r" [+-]\d|\b(?:only|if|when|while|once|twice|per|against|charging)\b", words
    )


def _each_hand(swing: _Swing) -> list[_Swing]:
    """In "4 claws (1d4+2, 1d4+1)", the first roll is that of the first claw."""
    first, *others = re.split(r", ?(?=\d+d\d)", swing.damage, maxsplit=1)
    if not others or swing.times < 2:
        return [swing]
    return [
        swing._replace(times=1, damage=first),
        swing._replace(times=swing.times - 1, damage=others[0]),
    ]


def _written(blow: tuple[str, int], count: int) -> str:
    name, bonus = blow
    return f"{count} x " * (count > 1) + name + f" {bonus:+d}" * (bonus != 0)


class _Arms:
    """A full attack reuses a weapon whose damage is the same, with a bonus of its own."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._known: dict[tuple[str, bool, str], Data] = {}
        usual = draft.take("Space/Reach", _SPACE)
        self._reach_of_all = max(5, int(usual[1])) if usual else 5
        self._longer: dict[str, int] = {}
        while found := draft.take("Space/Reach", _LONGER):
            self._longer[found[2]] = int(found[1])

    def unclaimed(self) -> dict[str, int]:
        """The longer reaches that are given for attacks that it does not have."""
        words = [name.split()[-1] for name, _, _ in self._known]
        words += ["tail"] * ("sting" in words)
        return {key: n for key, n in self._longer.items() if not any(w in key for w in words)}

    def blows(self, swing: _Swing) -> list[tuple[str, int]]:
        weapon = self.weapon_for(swing)
        return [(weapon["name"], each - weapon["to_hit"]) for each in swing.bonuses] * swing.times

    def weapon_for(self, swing: _Swing) -> Data:
        key = singular(swing.name), swing.is_ranged, re.sub("[ x]", "", swing.damage)
        if key not in self._known:
            self._known[key] = self._weapon(swing)
            self._draft.add("attacks", self._known[key])
        return self._known[key]

    def _weapon(self, swing: _Swing) -> Data:
        draft = self._draft
        arm = (
            None if swing.name.endswith("touch") or "sonic" in swing.name else arm_named(swing.name)
        )
        weapon: Data = {"name": self._free_name(swing), "to_hit": swing.bonuses[0]}
        riders = self._add_damage(weapon, swing, arm)
        for rider in riders:
            draft.riders.setdefault(rider, []).append(weapon)
        is_touch = swing.is_touch or swing.name.endswith("touch")
        tags = [*(arm.tags if arm else ()), *["touch"] * is_touch]
        weapon |= self._range(swing, arm) if swing.is_ranged else self._reach(swing, arm)
        if swing.is_ranged and arm and {"hafted", "light"} & set(arm.tags):
            tags.append("thrown")
        if not swing.is_ranged and re.search(
            r"\b(?:flail|guisarme|halberd|sickle|whip|spiked chain)", swing.name
        ):
            tags.append("trips")
        if "unarmed" in swing.name:
            weapon["unarmed"] = True
        elif arm is None or arm.is_natural:
            weapon["natural"] = True
        if magic := _QUALITY.search(swing.name):
            tags += [_ALIGNED[magic[0]]] if magic[0] in _ALIGNED else []
            draft.lacks(
                swing.name, swing.name, Message("what being {magic} adds to a hit", magic=magic[0])
            )
        tags += [OVERCOMING[each] for each in _MATERIAL.findall(swing.name)]
        if plus := re.match(r"\+(\d+) ", swing.name):
            tags += ["magical", *["epic"] * (int(plus[1]) > 5)]
        weapon |= {"tags": tags} if tags else {}
        return weapon

    def _free_name(self, swing: _Swing) -> str:
        taken = {fold(each["name"]) for each in self._known.values()}
        notes = ["thrown"] * swing.is_ranged + ["secondary", "off hand", swing.damage]
        names = [swing.name, *(f"{swing.name} ({note})" for note in notes)]
        return next((name for name in names if fold(name) not in taken), names[-1]).capitalize()

    def _add_damage(self, weapon: Data, swing: _Swing, arm: Arm | None) -> list[str]:
        """Returns what follows "plus" and is not damage, such as poison."""
        riders, parts = [], []
        critical = _CRITICAL.findall(swing.damage)
        written = re.split(r" plus | and |, | \+ ?(?=[a-z])", _CRITICAL.sub("", swing.damage))
        for position, part in enumerate(written):
            found = _DAMAGE.fullmatch(part.strip())
            words = _PADDING.sub("", found[2]).strip() if found else part.strip()
            if found and (words in ENERGIES + PHYSICAL or not (words or position)):
                if found[1] != "0":
                    parts.append(f"{found[1].replace(' ', '')} {words or self._type(swing, arm)}")
                weapon |= {"nonlethal": True} if "nonlethal" in part else {}
            elif part.strip():
                rider = re.sub(rf"^{DICE} (?=\w+ (?:drain|damage)$)", "", part.strip())
                riders.append(rider)
        if parts:
            weapon["damage"] = " + ".join(parts)
        threat = [f"{low}-20" for low, _ in critical if low][:1]
        threat += [f"x{times}" for _, times in critical if times][:1]
        if threat:
            weapon["critical"] = "/".join(threat)
        return riders

    def _type(self, swing: _Swing, arm: Arm | None) -> str:
        kind = arm.type if arm else next((each for each in ENERGIES if each in swing.name), "")
        if not kind:
            is_undead = "touch" in swing.name and "undead" in self._draft.row("Type")
            kind = "negative" if is_undead else "force" if swing.is_touch else "bludgeoning"
            self._draft.assumes(
                Message(
                    "{name}: its damage, of no type, is {kind}",
                    name=swing.name.capitalize(),
                    kind=kind,
                )
            )
        return kind

    def _range(self, swing: _Swing, arm: Arm | None) -> Data:
        if increment := swing.increment or (arm and arm.increment):
            return {"range": f"{increment} ft"}
        subjects = ("rock throwing",) if arm and "thrown" in arm.tags else ()
        bodies = (self._draft.paragraph(each).body for each in (*subjects, swing.name))
        said = [each.text for body in bodies for each in self._draft.voice.sentences(body)]
        ranges = {int(found[found.lastindex or 0]) for found in _RANGE.finditer(". ".join(said))}
        feet = ranges.pop() if len(ranges) == 1 else 0
        if not feet:
            feet = 120 if subjects else _UNSTATED_RANGE
            self._draft.assumes(
                Message(
                    "{name}: its range, not given, is {feet} ft",
                    name=swing.name.capitalize(),
                    feet=feet,
                )
            )
        # A ray has a range, and no increments beyond it.
        return {"range": f"{feet} ft"} | ({"spell": True} if swing.is_touch and not arm else {})

    def _reach(self, swing: _Swing, arm: Arm | None) -> Data:
        feet, word = self._reach_of_all, singular(swing.name.split()[-1])
        own = [
            far
            for names, far in self._longer.items()
            if word in names or (word == "sting" and "tail" in names)
        ]
        if arm and arm.has_reach:
            return {"reach": f"{own[0] if own else 2 * feet} ft", "least_reach": f"{feet + 5} ft"}
        feet = own[0] if own else feet
        return {"reach": f"{feet} ft"} if feet > 5 else {}
