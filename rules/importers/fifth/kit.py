"""The attacks, powers and spells of the creature being built, each under a name of its own."""

import re
from copy import deepcopy
from itertools import groupby

from ...loading.data.names import fold
from ..prose.reading import tag
from ..results import Data
from .prose.multiattack import Routine


class Kit:
    def __init__(self, data: Data) -> None:
        self.data = data
        self._entries: dict[str, Data] = {}
        self._groups = 0

    def add(self, kind: str, entry: Data, bundled_name: str = "") -> str:
        """Returns its name, which a routine can quote."""
        wanted = entry.get("name", bundled_name)
        name = first = re.sub(r" o[ru] ", "/", wanted, flags=re.IGNORECASE)[:60].strip()
        for number in range(2, len(self._entries) + 3):
            if fold(name) not in self._entries:
                break
            use = entry.get("use", "").removesuffix("_action")
            name = f"{first} ({use if use and number == 2 else number})"
        if name != bundled_name:
            entry["name"] = name
        self._entries[fold(name)] = entry
        self.data[kind].append(entry)
        return name

    def has(self, name: str) -> bool:
        return fold(name) in self._entries

    def has_attack(self, name: str) -> bool:
        return "to_hit" in self._entries.get(fold(name), {})

    def part_thrown(self, parts: list[str]) -> list[str]:
        """Those of the attacks that are also thrown become two. Returns the new names."""
        attacks = [self._entries[fold(part)] for part in parts if self.has_attack(part)]
        names = []
        for attack in [each for each in attacks if {"reach", "range"} <= set(each)]:
            thrown = deepcopy(attack) | {"name": f"{attack['name']} (thrown)"}
            del thrown["reach"], attack["range"]
            names.append(self.add("attacks", thrown))
        return names

    def share_limits(self, parts: list[str], name: str) -> None:
        """The ways to use one feature have its uses and its recharge in common."""
        self._groups += 1
        for entry in [self._entries[fold(part)] for part in parts] if len(parts) > 1 else []:
            if "uses" in entry:
                self.data["pools"][name], entry["pool"] = entry.pop("uses"), name
            if {"recharge", "once_per_round"} & set(entry) and "group" not in entry.get("tags", ()):
                tag(entry, "group", self._groups)

    def lend_limits(self, entry: Data, name: str, price: Data) -> bool:
        """Ready its uses and recharge for a copy to share. False if the copy has its own too."""
        if {"uses", "recharge"} & set(price) and {"uses", "pool", "recharge"} & set(entry):
            return False
        if "uses" in entry:
            self.data["pools"][name], entry["pool"] = entry.pop("uses"), name
        if {"recharge", "once_per_round"} & set(entry) and "group" not in entry.get("tags", ()):
            self._groups += 1
            tag(entry, "group", self._groups)
        return True

    def add_routines(self, routines: list[Routine]) -> None:
        for routine in routines:
            runs = [(len(list(run)), " or ".join(swing)) for swing, run in groupby(routine)]
            written = [f"{count} x {swing}" if count > 1 else swing for count, swing in runs]
            if self.data["multiattack"]:
                self.data["routines"].append({"attacks": written})
            else:
                self.data["multiattack"] = written
