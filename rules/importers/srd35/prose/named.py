"""The clauses of the abilities that the book defines once, and each creature only restates."""

from __future__ import annotations

import re

from ...prose.limits import LIMITS, OFTEN
from ...prose.reading import Clauses, Match, Reading, Surroundings
from ...prose.sentences import AMOUNT, COUNT, N, count_of
from .timing import ASIDES
from .wording import ARMS, ENERGIES, OVERCOMING, PHYSICAL, TYPE, WORDS, agree, follows_hits

GRAB, TRIP, RAGE = Clauses(), Clauses(), Clauses(LIMITS)
DRAIN, ROCKS, EXTRA = Clauses(ASIDES), Clauses(), Clauses(ASIDES)
HEALING, REGENERATION, SNEAKING = Clauses(ASIDES), Clauses(), Clauses()
INVISIBILITY, MAGIC_IMMUNITY, SLUGGISH = Clauses(), Clauses(), Clauses()
DODGING, SUBTYPE, NOTHING = Clauses(), Clauses(), Clauses()
_SIZE = r"(?:tiny|small|medium|large|huge|gargantuan)"
_FOE = r"(?:opponent|creature|foe)"
_FREELY = r"without (?:making a touch attack or )?provoking (?:an )?attacks? of opportunity"
_DESCRIPTOR = re.compile(r",? and (?:from )?spells (?:or|and) effects with the \w+ descriptor$")
_BANES = {each: each for each in ENERGIES + PHYSICAL} | OVERCOMING
_BANES |= {"good silvered": "silvered_and_good", "holy": "good", "unholy": "evil"}
_ANYTHING = r"[^.]{1,300}$"


def _restates(clauses: Clauses, *patterns: str) -> None:
    clauses(*patterns)(lambda reading, found, around: None)


def _adds(clauses: Clauses, *patterns: str) -> None:
    """A further consequence, which is left out, unless it is a limit."""

    @clauses(*patterns)
    def leave(reading: Reading, found: Match, around: Surroundings) -> bool:
        reading.fall_short()
        return not re.search(rf"\b(?:{OFTEN}|can't [\w ]{{1,30}} again)\b", found[0])


_HELD = (
    rf"(?:an? )?(?:(?P<largest>{_SIZE}) (?:or|and) smaller )?{_FOE}s?(?: (?P<any>of any size)"
    r"| (?P<own>of (?:up to )?its (?:own )?size(?: or smaller)?)"
    rf"| of (?P<size>{_SIZE}) size or smaller| (?P<smaller>smaller than it(?:self)?)"
    rf"| (?:of )?up to (?P<above>{COUNT}) sizes?(?: categor\w+)? larger(?: than itself)?"
    rf"| (?:of up to |(?:at )?(?:least )?)(?P<below>{COUNT}) sizes?(?: categor\w+)? smaller"
    r"(?: than itself)?)?"
)


# What it can then do has a name of its own.
_HOLDING = (
    r"(?:it|its|@|the|an?|and|or|can|then|to|on|in|with|establishes|hold|holds|grips|grabs|fast|try"
    r"|attempt|use|opponent|foe|prey|victim|mouth|jaws|following|next|round|turn|also|ability"
    r"|constricts?|rakes?|rends?|swallow|whole|attaches|opponent's|head)"
)


@GRAB(
    r"(?:@s? can use (?:this ability|improved grab) (?:only )?on|improved grab works only against) "
    rf"{_HELD}$"
)
def _holds(reading: Reading, found: Match, around: Surroundings) -> bool:
    """`largest` is a size, or a number of sizes above its own."""
    if size := found["largest"] or found["size"]:
        return agree(reading, largest=size)
    if found["any"] or found["own"] or found["above"]:
        steps = 9 if found["any"] else 0 if found["own"] else count_of(found["above"])
        return agree(reading, largest=steps)
    if found["below"] or found["smaller"]:
        return agree(reading, largest=-count_of(found["below"] or "one"))
    return True


@GRAB(
    rf"(?:to use this ability, )?(?:@|an? \w+)(?: in [a-z @]{{1,20}} form| must be in \w+ form "
    rf"and)? must hit (?:{_HELD} )?with {ARMS}",
    rf"if @ hits (?:{_HELD} )?with {ARMS}, it deals normal damage and attempts to start a grapple "
    rf"as a free action {_FREELY}",
)
def _grabs(reading: Reading, found: Match, around: Surroundings) -> bool:
    if found["arms"].startswith("both "):
        reading.power["both"] = True
    return follows_hits(reading, found, around.names) and bool(_holds(reading, found, around))


_restates(
    GRAB,
    r"to take hold|to use this ability",
    r"@ that wins the ensuing grapple check establishes a hold and can sting$",
    rf"(?:a favorite tactic is|this is the method) {_ANYTHING}",
    r"@ can use either its strength modifier or dexterity modifier for grapple checks, whichever "
    r"is better",
    rf"(?:it|@) can then attempt to start a grapple as a free action {_FREELY}",
    rf"if (?:it|@) (?:wins|succeeds on) the (?:ensuing )?grapple check,(?: {_HOLDING},?)+$",
    r"@s? (?:has|have|receives?) a \+\d+ racial bonus on grapple checks"
    r"(?:, (?:which is )?already included in the statistics block)?",
)
_adds(
    GRAB,
    rf"if (?:it|@) (?:wins the (?:ensuing )?grapple check|gets a hold|succeeds), {_ANYTHING}",
    rf"@ that wins the ensuing grapple check establishes a hold {_ANYTHING}",
    rf"@ has the option to conduct the grapple normally, {_ANYTHING}",
    rf"each successful grapple check it makes during successive rounds {_ANYTHING}",
    rf"if @ is damaged after grabbing its prey, {_ANYTHING}",
    rf"(?:@|it) can also use {_ANYTHING}",
    r"it receives a \+\d bonus on the grapple check for each \w+ that hits",
    rf"underwater, @ can tow {_ANYTHING}",
)


@TRIP(
    rf"@(?: in [a-z @]{{1,20}} form)? that hits with {ARMS} can attempt to trip (?:the"
    rf"|its) opponent"
)
def _trips(reading: Reading, found: Match, around: Surroundings) -> bool:
    return follows_hits(reading, found, around.names)


@TRIP(r"([+-]\d\d?) check modifier")
def _trip_modifier(reading: Reading, found: Match, around: Surroundings) -> bool:
    return agree(reading, modifier=int(found[1]))


_restates(
    TRIP, "as a free action", _FREELY, r"if the attempt fails, the opponent can't react to trip @"
)


@RAGE(rf"@ can (?:enter|fly into) {WORDS} rage(?: that lasts? for (?P<rounds>{N}) rounds)?")
def _rages(reading: Reading, found: Match, around: Surroundings) -> bool:
    return agree(reading, rounds=int(found["rounds"] or 0))


_adds(
    RAGE,
    r"the following changes are in effect (?:as long as it rages|during its rage)[^.]{1,500}$",
    r"at the end of its rage, @ is fatigued for the (?:duration|rest) of the encounter",
)


@DRAIN(rf"living creatures hit by {ARMS} gain (?P<levels>{COUNT}) negative levels?")
def _drains(reading: Reading, found: Match, around: Surroundings) -> bool:
    levels = count_of(found["levels"])
    return follows_hits(reading, found, around.names) and agree(reading, levels=levels)


@DRAIN(rf"for each (?:such )?negative level bestowed, @ gains ({N}) temporary hp")
def _feeds(reading: Reading, found: Match, around: Surroundings) -> bool:
    return agree(reading, gain=int(found[1]))


_restates(DRAIN, rf"the dc is {N} for the fortitude save to remove a negative level")


@ROCKS(rf"the range increment is ({N}) ft for @'s thrown rocks")
def _increment(reading: Reading, found: Match, around: Surroundings) -> bool:
    return agree(reading, range=f"{found[1]} ft")


_restates(
    ROCKS,
    r"(?:adult )?@s are accomplished rock throwers",
    r"receive a \+\d racial bonus on attack rolls when throwing rocks",
    r"(?:@ of at least large size|a huge giant|@) can hurl rocks (?:weighing|of) \d+ to \d+ pounds"
    r"(?: each)?, \w+ objects(?:, up to five range increments)?",
    r"the size of the range increment varies with @'s variety",
    r"it uses both hands when throwing a rock",
)


@EXTRA(
    rf"(?:@ deals|@'s body generates \w+ \w+, causing opponents to take) an extra "
    rf"(?P<damage>{AMOUNT} {TYPE}) damage (?:every|each) time "
    r"(?:it bites an opponent|(?:the creature|it) succeeds on an? \w+ attack)"
    r"(?:, as if its \w+ were an? \w+ weapon)?"
)
def _extra(reading: Reading, found: Match, around: Surroundings) -> bool:
    return agree(reading, damage=found["damage"])


@HEALING(
    rf"@s? heals? (?:(?P<amount>{N})|a certain amount of) damage (?:each|per) round"
    r"(?:, specified in each variety's description)?"
    r"(?:,? (?:so|as) long as it has at least 1 hp)?"
)
def _heals(reading: Reading, found: Match, around: Surroundings) -> bool:
    return not found["amount"] or agree(reading, amount=int(found["amount"]))


@HEALING(rf"if reduced to 0 hp(?: in combat| or lower)?, {_ANYTHING}")
def _once_fallen(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.fall_short()
    reading.postponed = True


@REGENERATION(
    r"(?P<banes>[a-z, -]{1,150}) deals? (?:normal|lethal) damage to @s?$",
    r"@s? takes? (?:normal |lethal )?damage from (?P<banes>[a-z, -]{1,200})$",
)
def _overcome(reading: Reading, found: Match, around: Surroundings) -> bool:
    words, spells = _DESCRIPTOR.subn("", found["banes"])
    parts = re.split(r",? (?:and|or) (?:from )?|, ", words)
    banes = [_BANES.get(re.sub(r"-aligned| weapons| damage", "", part)) for part in parts]
    if None in banes or not agree(reading, banes=banes):
        return False
    if spells:
        reading.fall_short()
    return True


@REGENERATION(r"no form of attack deals lethal damage to @$")
def _never_overcome(reading: Reading, found: Match, around: Surroundings) -> bool:
    reading.postponed = True  # the rest is about how it may yet be killed
    return agree(reading, banes=["nothing"])


@REGENERATION(rf"(?:if @ loses|@ that loses) (?:a )?(?:limb|piece|part)\b{_ANYTHING}")
def _severed(reading: Reading, found: Match, around: Surroundings) -> None:
    """No limb is ever severed here, and the rest of the paragraph is about that."""
    reading.power["limbs"] = True


@REGENERATION(r"[^.]{0,100}\b(?:severed|reattach\w*|regrow\w*)\b[^.]{0,200}$")
def _more_limbs(reading: Reading, found: Match, around: Surroundings) -> bool:
    return "limbs" in reading.power and not re.search(r"\b(?:damage|regenerat)", found[0])


@SUBTYPE(
    r"(?P<what>immunity|vulnerability) to (?P<energy>fire|cold)",
    r"(?P<energy>fire|cold) (?P<what>immunity|vulnerability)",
)
def _of_its_subtype(reading: Reading, found: Match, around: Surroundings) -> bool:
    return agree(reading, **{found["what"]: found["energy"]})


_restates(
    SUBTYPE,
    r"takes half again as much, \+50%, damage as normal from \w+, regardless of whether a save is "
    r"allowed, or if the save is a success or failure",
)
_restates(
    SNEAKING,
    r"@ can make a sneak attack like a rogue, dealing an extra \d+d6 damage whenever a foe is "
    r"denied its dexterity bonus, or when @ is flanking",
    r"any time @'s opponent is denied its dexterity bonus to ac, or if @ flanks its opponent, "
    r"it deals an extra \d+d6 damage",
    r"@ (?:can|is able to) sneak attack as an? \d+\w\w-level rogue, dealing \d+d6 extra damage",
    r"this ability is just like the rogue's sneak attack and subject to the same limitations",
)
_restates(
    INVISIBILITY,
    r"this ability is constant, allowing @ to remain invisible even when attacking",
    r"this ability is (?:inherent and )?not subject to the invisibility purge spell",
    r"it works like greater invisibility, caster level \w+, and lasts as long as @ is alive",
    r"@ becomes visible 1 minute after it is killed",
    r"@ remains invisible even when it attacks",
    r"this ability is constant, but @ can suppress or resume it as a free action",
)
_restates(
    DODGING,
    r"with a successful reflex save against an attack that allows a reflex save for half damage, "
    r"@ takes no damage",
    r"@ retains its dex(?:terity)? bonus to ac (?:when flat-footed"
    r"|regardless of being caught flat-footed or attacked by an invisible opponent)",
    r"its dex bonus to ac is \+0, but this means that it is not subject to a rogue's sneak attack "
    r"in these circumstances",
)
_adds(DODGING, rf"it (?:can't be flanked|can flank) {_ANYTHING}")
_restates(HEALING, r"each round, @ heals damage equal to 10 \+ the number of its original heads")
_restates(
    SLUGGISH,
    r"@s have poor reflexes and can perform only a single move action or attack action each round",
    r"@ can move up to its speed and attack in the same round, but only if it attempts a charge",
)
_restates(
    MAGIC_IMMUNITY,
    r"@ is immune to (?:any spell or spell-like ability that allows"
    r"|(?:most|all) spells (?:or|and) spell-like abilities that allow) spell resistance",
    r"@s have immunity to most magical and supernatural effects, except when otherwise noted",
)


@MAGIC_IMMUNITY(
    r"in addition, certain spells and effects function differently against the creature, "
    r"as noted below"
)
def _exceptions(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.fall_short()
    reading.postponed = True
