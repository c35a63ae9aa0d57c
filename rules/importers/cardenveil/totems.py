"""A sheet's totem: one of the game's stock totems, or an ability that a card feeds."""

import re

from ...cardenveil.book import BOOK
from ...language import Message, joined
from ...loading.data.names import fold
from ...loading.errors import BadValue
from ..checking import as_name
from ..results import Creature, Data, Gap, Stub
from .capacities import Capacity
from .fields import Fields
from .scores import Scores

# The other bundled totems are this project's: a player's that shares a name is another thing.
_GAMES = "amplified_damage multiple_reactions reflexive_attack strategic_draw roll_reduction"
_STOCK = {fold(rule.french): rule for rule in BOOK.rules.values() if rule.id in _GAMES.split()}
_TITLE = re.compile(r"^totem (?:des?|du) (?:la |l.)?", re.IGNORECASE)
_TOLL = re.compile(
    r"(?:(?:vous pouvez|tu peux|vous|tu) )?(?:(?P<discard>d[ée]fauss)|bloqu)e[zrs]? une carte"
    r"(?: de (?:votre|ta) main)?(?: (?:pour|afin de|et)\b| ?[:,.])",
    re.IGNORECASE,
)


def add_totem(creature: Creature, sheet: Fields, scores: Scores) -> None:
    totem, inventory = sheet.part("totem"), sheet.part("inventory")
    name, text = totem.text("nom"), totem.text("description")
    earlier = inventory.text("totem")  # where an earlier editor kept it
    name, text = "" if name == "Totem" else name, text or earlier
    if rest := "; ".join(filter(None, (totem.rest(), earlier if earlier != text else ""))):
        creature.gaps.append(Gap("Totem", rest, Message("what is quoted")))
    known = _STOCK.get(fold(_TITLE.sub("", name)))
    if known and not text:
        creature.data["totem"] = known.id.replace("_", "-")
    elif known:  # players change its figures
        missing = Message("all of it: it may differ from the book's {name}", name=known.french)
        creature.gaps.append(Gap("Totem", f"{name} : {text}", missing))
        creature.stubs.append(Stub("totem", {"from": known.id.replace("_", "-")}, text))
    elif name or text:
        _add_own(creature, as_name(name or "Totem"), text, scores)


def _add_own(creature: Creature, name: str, text: str, scores: Scores) -> None:
    toll = _TOLL.search(text)
    cost: Data = {"cost": ["discard" if toll["discard"] else "block"]} if toll else {}
    capacity = Capacity(Fields({"description": _TOLL.sub("", text, count=1)}), scores, 0)
    try:
        if not toll:
            raise BadValue("it does not say that one card is discarded or blocked")
        triggers = capacity.triggers(name, cost)
    except ValueError as error:
        missing = Message("all of it: {error}", error=error)
        creature.gaps.append(Gap("Totem", f"{name} : {text}" if text else name, missing))
        blank = {"name": name, "triggers": [cost | {"effects": []}]}
        creature.stubs.append(Stub("totem", blank, text or name))
        return
    creature.data["totem"] = {"name": name, "description": text, "triggers": triggers}
    creature.warnings += [
        Message("{name}: {part}", name=name, part=each) for each in capacity.assumed
    ]
    if capacity.missing:
        creature.gaps.append(Gap("Totem", text, joined("; ", capacity.missing)))
