"""The spells of the creature being built."""

import re
from copy import deepcopy

from ...language import Message
from ..prose.doubts import sets_a_limit
from ..prose.reading import Option
from ..results import Data, Gap
from .accounts import Account
from .block import ACTION, BONUS_ACTION, StatBlock
from .kit import Kit
from .numbers import NO_EFFECT
from .prose.wording import Voice
from .spells import (
    AT_WILL,
    bundled_spell,
    casting_numbers,
    is_peaceful,
    is_usual_opening,
    read_list,
    spell_entry,
    spell_key,
    split_off_list,
    ways_to_cast,
)

_PROVISO = re.compile(r"^(?:when|while|if)\b|\bforme?\b")
# Under another name, a list among other prose may be one option of several.
_CASTING = re.compile(r"(?i)spell|cast|magi|psioni|incant|sorts?\b")


def _as_printed(account: Account, opening: str) -> str:
    """Half-translated French would be hard to find in the file."""
    opening = opening.strip(" :")
    printed = next((each for each, text in account.sentences if text.startswith(opening)), "")
    printed = ":".join(printed.split(":")[: opening.count(":") + 1])
    return re.split(r"(?i)(?:à volonté|\d ?/ ?jour[\w ]{0,10}) ?$", printed)[0].strip(" -.")


class Grimoire:
    def __init__(self, block: StatBlock, kit: Kit, voice: Voice) -> None:
        self._block, self._kit, self._voice = block, kit, voice
        self._casting: Data = kit.data["spellcasting"]
        self._listed: list[tuple[str, Data, Data]] = []  # its name, its entry and its definition
        self._peaceful: list[str] = []

    def read_list(self, account: Account) -> bool:
        """False if the feature is no list of spells."""
        text = self._voice.spelt_whole(account.feature.text)
        opening, rest = split_off_list(text)
        if not rest:
            return False
        if not re.search(r"following|spellcaster|prepared", opening) and "@ casts" in opening:
            account.sentences = self._voice.sentences(  # the list repeats the sentence
                re.split(r"(?i)- \W{0,3}at will", account.feature.text)[0]
            )
            return False
        listed = read_list(text)
        self._note_unread(account, opening, listed.unread)
        if account.doubts:
            return True
        own = self._own_numbers(opening)
        if listed.slots:
            self._casting["slots"] = listed.slots
        self._kit.data["pools"] |= listed.pools
        use = {"use": BONUS_ACTION} if account.feature.section == BONUS_ACTION else {}
        for name, level, payment in listed.spells:
            names = []
            for spell in self._find(account, name):
                entry = spell_entry(spell, level, payment) | own | use
                if not any(each is spell and entry == other for _, other, each in self._listed):
                    names.append(self._list(entry, spell))
            self._kit.share_limits(names, name)
            account.parts += names
        return True

    def _note_unread(self, account: Account, opening: str, unread: list[str]) -> None:
        """Words around the list that could limit all of it cost all of it."""
        own_words = set(re.findall(r"[\w']+", self._block.name.lower()))
        own_words |= {f"{word}'s" for word in own_words}
        sentences = [each for each in opening.split(". ") if each.strip()]
        odd = [each for each in sentences if not is_usual_opening(AT_WILL.sub("", each), own_words)]
        for text in odd + unread:
            quoted = f"{text.replace('@', 'it').strip(' :').capitalize()}."
            if self._block.french and text in odd and (printed := _as_printed(account, text)):
                quoted = f"{printed}."
            whole = text in odd or re.search(r"\b(?:spells|this (?:trait|action))\b", text)
            limiting = whole and sets_a_limit(
                re.sub(r"only [\w ]+ components|before combat", "", text)
            )
            if text in odd and (_PROVISO.search(text) or not _CASTING.search(account.feature.name)):
                limiting = True
            (account.doubts if limiting else account.missing).append(quoted)
        account.doubts += [account.feature.title] * bool(account.limits)

    def _list(self, entry: Data, spell: Data) -> str:
        name = self._kit.add("spells", entry, spell["name"])
        self._listed.append((name, entry, spell))
        return name

    def _own_numbers(self, text: str) -> Data:
        """The first numbers given are the creature's; a later DC stays with its spells."""
        numbers = casting_numbers(text)
        for key, value in numbers.items():
            self._casting.setdefault(key, value)
        return (
            {"dc": numbers["dc"]}
            if numbers.get("dc") not in (None, self._casting.get("dc"))
            else {}
        )

    def _find(self, account: Account, name: str) -> list[Data]:
        worn = spell_key(name) == "magearmor" and self._is_warded()
        spell = None if worn else bundled_spell(name)
        if spell is None and (is_peaceful(name) or worn):
            self._peaceful.append(name)
        elif spell is None:
            account.missing.append(Message("{name}.", name=name.capitalize()))
        return ways_to_cast(spell) if spell else []

    def _is_warded(self) -> bool:
        """Whether its armour class already counts Mage Armor."""
        return (self._block.ac or 0) >= 13 + (self._block.scores[1] - 10) // 2

    def cast(self, account: Account, option: Option, price: Data) -> list[tuple[str, Data]]:
        """The name and the entry of each spell that another feature casts."""
        if option.kind == "any spell":
            return [
                (name, {key: deepcopy(entry[key]) for key in entry if key != "name"})
                for name, entry, spell in self._actions()
                if (option.name != "cantrip" or not spell["level"]) and "uses" not in entry
            ]
        casts = []
        for spell in self._find(account, option.name):
            entry = spell_entry(spell, option.level, self._payment(spell, price))
            if "tags" in spell:  # which those of the feature would replace
                entry.setdefault("tags", dict.fromkeys(spell["tags"], True))
            if account.feature.section == ACTION and "use" in spell:
                entry["use"] = ACTION
            casts.append((spell["name"], entry | self._own_numbers(account.text)))
        return casts

    def _payment(self, spell: Data, price: Data) -> Data:
        """A spell of its list is paid for as listed, unless the feature has a limit of its own."""
        listed = [(name, entry) for name, entry, each in self._listed if each is spell]
        at_will = any(not {"uses", "pool"} & set(e) and "slotted" in e for _, e in listed)
        if not listed or at_will or {"uses", "recharge"} & set(price):
            return {"slotted": False}
        name, entry = listed[0]
        self._kit.lend_limits(entry, name, {})
        return {"pool": entry["pool"]} if "pool" in entry else {}

    def effects_of(self, entry: Data) -> list[Data]:
        effects = (bundled_spell(entry["from"]) or {})["effects"]
        return effects if isinstance(effects, list) else [effects]

    def _actions(self) -> list[tuple[str, Data, Data]]:
        return [each for each in self._listed if not {"when", "use"} & set(each[2])]

    def names_for(self, option: Option) -> tuple[str, ...]:
        """What a Multiattack may cast. A level that the list lacks is added to it."""
        if option.kind == "any spell":
            return tuple(name for name, _, _ in self._actions())
        wanted = bundled_spell(option.name)
        for name, entry, spell in self._listed:
            if spell is wanted:
                if option.level > spell["level"] and entry.get("slotted") is False:
                    entry |= spell_entry(spell, option.level, {"slotted": False})
                return (name,)
        return ()

    def close(self) -> None:
        if self._peaceful:
            names = ", ".join(dict.fromkeys(self._peaceful))
            self._block.gaps.append(Gap("Spells for outside a fight", names, NO_EFFECT))
        if not self._kit.data["spells"]:
            self._casting.clear()
        elif "ability" not in self._casting:
            best = max(("int", "wis", "cha"), key=self._kit.data["stats"].get)
            self._casting["ability"] = best
            self._block.warnings.append(
                Message("its spellcasting ability is not given; {best} is its best", best=best)
            )
