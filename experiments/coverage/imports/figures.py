"""The figures of one file."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import cast

from ....rules.d20.sheet import Sheet
from ....rules.importers.checking import alone
from ....rules.importers.fifth.accounts import Account
from ....rules.importers.fifth.block import TRAIT
from ....rules.importers.fifth.creature import Monster
from ....rules.importers.importer import import_file
from ....rules.loading.data.text import read_text
from .attacks import OPENING, fault_in
from .bouts import is_decided, parts_seen
from .third import left_out, unseen


@dataclass
class Share:
    title: str
    right: int = 0
    total: int = 0
    faults: list[str] = field(default_factory=list)

    def count(self, subject: str, fault: str) -> None:
        self.total += 1
        self.right += not fault
        self.faults += [f"{subject}: {fault}"] * bool(fault)

    def __str__(self) -> str:
        return f"{self.title}: {self.right} of {self.total} ({self.right / self.total:.1%})"


@dataclass
class Figures:
    imported: Share = field(default_factory=lambda: Share("Creatures imported"))
    armed: Share = field(default_factory=lambda: Share("Imported with their attacks"))
    decided: Share = field(default_factory=lambda: Share("Fights that end in a defeat"))
    attacks: Share = field(default_factory=lambda: Share("Attacks as printed"))
    understood: Share = field(default_factory=lambda: Share("Actions understood whole"))
    fired: Share = field(default_factory=lambda: Share("Actions understood whole and seen in play"))
    unabridged: Share = field(default_factory=lambda: Share("Creatures with nothing left out"))
    whole: Share = field(default_factory=lambda: Share("Creatures whole and seen in play"))
    full: list[tuple[Monster, Account]] = field(default_factory=list)

    def shares(self) -> list[Share]:
        return [each for each in vars(self).values() if isinstance(each, Share) and each.total]


def measure(path: Path, plays: bool, seed: int) -> Figures:
    imported, figures = import_file(path), Figures()
    for failure in imported.failures:
        figures.imported.count(failure.name, failure.cause)
        if imported.ruleset == "srd35":
            for share in (figures.armed, figures.unabridged, figures.whole):
                share.count(failure.name, failure.cause)
    for creature in imported.creatures:
        figures.imported.count(creature.name, "")
        if plays:
            decided = is_decided(creature, imported.ruleset, seed)
            figures.decided.count(creature.name, "" if decided else "undecided")
        if isinstance(creature, Monster):
            _count_attacks(figures.attacks, creature)
            _count_actions(figures, creature, plays)
        elif imported.ruleset == "srd35":
            lost = [gap.name for gap in creature.gaps if gap.name in ("Attack", "Full Attack")]
            fault = ", ".join(lost) if creature.data.get("attacks") else "no attack"
            figures.armed.count(creature.name, fault)
            gaps = ", ".join(left_out(creature))
            figures.unabridged.count(creature.name, gaps)
            if plays:
                figures.whole.count(
                    creature.name, "not understood" if gaps else ", ".join(unseen(creature))
                )
    if figures.attacks.total:
        # An attack that was never seen as one counts against it too.
        for _ in range(figures.attacks.total, len(OPENING.findall(read_text(path)))):
            figures.attacks.count(path.name, "an attack in the file was not found")
    return figures


def _count_attacks(share: Share, creature: Monster) -> None:
    sheet = cast(Sheet, alone(creature.data, "srd52").creatures[1])
    for account in creature.accounts:
        feature = account.feature
        if OPENING.search(feature.text):
            fault = fault_in(sheet, feature.name, feature.text)
            share.count(f"{creature.name}, {feature.name}", fault)


def _count_actions(figures: Figures, creature: Monster, plays: bool) -> None:
    """Every action, bonus action, reaction, legendary and lair action is in the denominator."""
    actions = [each for each in creature.accounts if each.feature.section != TRAIT]
    wanted = {part for each in actions if not each.missing for part in each.parts}
    seen = parts_seen(creature, wanted) if plays else wanted
    for account in actions:
        subject = f"{creature.name}, {account.feature.name}"
        fault = " ".join(account.missing) or ("" if account.parts else "nothing to play")
        figures.understood.count(subject, fault)
        absent = [] if fault else [part for part in account.parts if part not in seen]
        if plays:
            figures.fired.count(subject, (fault and "not understood") or ", ".join(absent))
        if not (fault or absent):
            figures.full.append((creature, account))
