"""What cannot matter in a fight, and why. It is kept in the creature's description."""

import re

from .paragraphs import Paragraph

# By reason, the names of abilities.
HARMLESS = {
    "it tells where a creature is, and every square is known to all": (
        r"(?:keen )?scent|blindsense|tremorsense|lifesense|electricity sense"
    ),
    "it is talk": r"telepathy|tongues|speak with \w+|wild empathy|\w+ empathy",
    "nobody drowns or dries out in the minutes that a fight lasts": (
        r"hold breath|amphibious|water breathing|water dependent|aquatic subtype"
    ),
    "it hides or finds something before a fight, whose surprise the scenario sets": (
        r"camouflage|freeze|pass without trace|trackless step|nondetection|guarded thoughts"
        r"|detect (?:good|evil|law|chaos|magic|thoughts)|improved tracking|mimicry|find master"
        r"|find target"
    ),
    "its table's numbers already count it": (
        r"\w+ (?:two-?|multi)weapon(?: fighting)?|augmented critical|powerful bite|unearthly grace"
        r"|oversized? weapon|dark blessing|divine grace"
    ),
    "it acts at the next full moon": r"curse of lycanthropy",
    "no map has ice to walk on": r"icewalking",
    "it only points to its text": r"(?:also )?see text",
}
HARMLESS_SPELLS = re.compile(
    r"(?:greater )?(?:detect|discern|locate|speak with|comprehend|read|scrying|commune)\b.*"
    r"|tongues|message|sending|clairaudience/clairvoyance|legend lore|identify|find the path"
    r"|know direction|nondetection|misdirection|pass without trace|disguise self|veil|dream"
    r"|create (?:food and water|water|wine)|purify food and drink|remove disease|prestidigitation"
    r"|ghost sound|mage hand|open/close|ventriloquism|mending|arcane mark|water breathing|endure "
    r"elements|stone tell|control weather"
)
_NAMES = re.compile("|".join(HARMLESS.values()))
_LATER = re.compile(
    r"incubation period \w+ (?:day|week)|(?:after|within|in) \w+ (?:hour|day)s"
    r"|\d (?:hour|day)s later"
)
_SOONER = re.compile(r"\brounds?\b|\bminutes?\b|\binstant")
_HURTS = re.compile(
    r"\dd\d+\S* points|attack rolls|\bdamage reduction|\bbonus (?:to|on) "
    r"(?:ac|sav)"
)


def is_harmless(name: str, paragraph: Paragraph) -> bool:
    """A disease, or the rising of a victim, is if it takes hours or days."""
    body = paragraph.body.lower()
    if re.search(r"disease$|fever$|spawn$", name):
        return bool(_LATER.search(body)) and not _SOONER.search(body)
    if name == "change shape":  # a disguise, unless the form has attacks or speeds of its own
        return "any small or medium humanoid" in body and not re.search(r"speed|gains", body)
    return bool(_NAMES.fullmatch(name)) and not _HURTS.search(body)
