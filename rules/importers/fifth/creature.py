"""A stat block as an SRD 5.2 creature, with an account of what became of each feature."""

import re
from dataclasses import dataclass, field

from ...language import Message, joined
from ...loading.errors import BadValue
from ..documents import Document
from ..prose.sentences import MAX_PROSE
from ..results import Creature, Data, Gap
from .accounts import Account
from .actions import Repertoire
from .block import LEGENDARY, MAX_FEATURES, Feature, StatBlock
from .numbers import NO_EFFECT, read_numbers

MAX_BLOCKS = 4000
USUAL_LEGENDARY_ACTIONS = 3


@dataclass
class Monster(Creature):
    accounts: list[Account] = field(default_factory=list)


def refuse_a_crowd(document: Document, count: int) -> None:
    if count > MAX_BLOCKS:
        raise document.error("over the limit of {limit:,} stat blocks", limit=MAX_BLOCKS)


def convert(block: StatBlock) -> Monster:
    if len(block.features) > MAX_FEATURES:
        raise BadValue("it has over {limit} traits and actions", limit=MAX_FEATURES)
    block.french = block.french or any("dégâts" in each.text for each in block.features)
    data = read_numbers(block)
    if any(feature.section == LEGENDARY for feature in block.features):
        if block.legendary_actions is None:
            block.warnings.append(
                Message("its number of legendary actions is not given, and is taken as 3")
            )
        data["legendary_actions"] = block.legendary_actions or USUAL_LEGENDARY_ACTIONS
    data |= {"attacks": [], "multiattack": [], "routines": [], "powers": []}
    data |= {"spellcasting": {}, "pools": {}, "spells": []}
    accounts = Repertoire(block, data).read()
    gaps = list(block.gaps)
    for account in accounts:
        feature = account.feature
        if len(feature.text) > MAX_PROSE:
            account.missing.append(Message("the end of its text, which is too long"))
        gaps += _gaps(account)
        _compare(account.feature, block.warnings)
    return Monster(tidied(data), gaps, block.warnings, accounts=accounts)


def _gaps(account: Account) -> list[Gap]:
    name, text = account.feature.name, account.feature.text
    if not account.parts:
        cause = next((each for each in account.doubts if each.rstrip(".") != text.rstrip(".")), "")
        return [
            Gap(name, text, Message("all of it: {cause}", cause=cause))
            if cause
            else Gap(name, text)
        ]
    if account.is_bare_attack:
        return [
            Gap(
                name,
                text,
                Message("all but its roll and its damage: {doubts}", doubts=account.doubts[0]),
            )
        ]
    if account.missing:
        return [Gap(name, text, joined(" ", dict.fromkeys(account.missing + account.later)))]
    if account.later:
        return [Gap(f"Outside a fight: {name}", " ".join(account.later), NO_EFFECT)]
    return []


def tidied(data: Data) -> Data:
    """Without its empty lists and tables."""
    return {key: value for key, value in data.items() if value not in ([], {})}


def _compare(feature: Feature, warnings: list[str]) -> None:
    """Warn where structured fields contradict the prose."""
    printed = re.sub(r"\s", "", feature.text).replace("−", "-").lower()
    said = {"to_hit": "{:+d}", "dc": "dc{}", "dice": "{}"}
    for key, claims in feature.claims.items():
        for claim in claims:
            if not re.search(rf"(?<!\d){re.escape(said[key].format(claim))}(?!\d)", printed):
                warnings.append(
                    Message(
                        "{name}: its field gives {key} {claim}, which its text does not; the text "
                        "is used",
                        name=feature.name,
                        key=key.replace("_", " "),
                        claim=claim,
                    )
                )
