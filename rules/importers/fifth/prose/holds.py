"""Clauses about holding a creature in some way of the monster's own: swallowed, bled or ruled."""

import re

from ....language import Message
from ...prose.reading import Clauses, Match, Option, Reading, Surroundings, merge, tag
from ...prose.sentences import COUNT, N, count_of
from ...results import Data
from .deeds import features_named
from .wording import SIZE, TARGET

HOLDS = Clauses()


def _meal(reading: Reading) -> Data | None:
    return next((each for each in reading.lasting if each.get("special") == "swallowed"), None)


@HOLDS(rf"@ makes one ([\w ]{{1,30}}) attack against an? ({SIZE}) or smaller \w+ it is grappling")
def _bites_its_catch(reading: Reading, found: Match, around: Surroundings) -> bool:
    reading.options = [Option("own attack", name) for name in features_named(found[1], around)]
    reading.power["provisos"] = {
        "largest": found[2],
        "tags": {"if_grappled": True, "by_user": True},
    }
    return bool(reading.options)


@HOLDS(rf"if the attack hits(?:, {TARGET} takes the \w+'s damage)?")
def _if_it_hits(reading: Reading, found: Match, around: Surroundings) -> bool:
    return "provisos" in reading.power


@HOLDS(rf"if the target is an? ({SIZE}) or smaller creature grappled by @")
def _if_held(reading: Reading, found: Match, around: Surroundings) -> None:
    merge(reading.limits, {"largest": found[1], "tags": {"if_grappled": True, "by_user": True}})


@HOLDS(
    rf"(?:@ swallows the target|(?:{TARGET} )?(?:is|be) (?:also )?swallowed(?: by @)?)"
    r"(?:, which is no longer grappled| and no longer grappled"
    r"|, and the grappled? (?:condition )?ends)?"
)
def _swallows(reading: Reading, found: Match, around: Surroundings) -> None:
    holds = reading.power.pop("holds", 100)
    tag(reading.add_lasting({"special": "swallowed"}), "holds", holds)


@HOLDS(r"while swallowed(?:, a creature)?|(?:a|the) swallowed (?:creature|target)")
def _while_swallowed(reading: Reading, found: Match, around: Surroundings) -> bool:
    reading.span = {"tags": {"while_swallowed": True}}
    return _meal(reading) is not None


@HOLDS(
    r"(?:it )?has total cover against attacks and other effects outside @",
    r"if @ dies, (?:a|any) swallowed creature (?:is no longer|no longer has the) restrained"
    r"[\w@ ]{1,90}, exiting prone",
)
def _comes_with_it(reading: Reading, found: Match, around: Surroundings) -> bool:
    return _meal(reading) is not None


@HOLDS(rf"(?:@|an? \w+) can have only ({COUNT}) \w+ swallowed at a time")
def _room(reading: Reading, found: Match, around: Surroundings) -> bool:
    tag(_meal(reading) or {}, "holds", count_of(found[1]))
    return _meal(reading) is not None


@HOLDS(
    rf"if @ takes ({N}) damage or more on a single turn from [\w ]{{1,30}}, @ must succeed on a "
    rf"dc ({N}) constitution save at the end of that turn or regurgitate [\w@, ]{{1,140}}"
)
def _retches(reading: Reading, found: Match, around: Surroundings) -> bool:
    merge(_meal(reading) or {}, {"dc": int(found[2]), "tags": {"retches_at": int(found[1])}})
    return _meal(reading) is not None


@HOLDS(
    rf"(?:{TARGET} )?receives an infernal wound(?: if it doesn't have one)?",
    r"while wounded|due to an infernal wound",
    r"the wound also closes if the target receives magical healing",
)
def _wound(reading: Reading, found: Match, around: Surroundings) -> None:
    """The bleeding is in its own clause, and an effect does not add to itself."""


@HOLDS(r"(?:the wound closes|any creature can take an action to stanch the wound) .{1,300}")
def _stanched(reading: Reading, found: Match, around: Surroundings) -> bool:
    check = re.search(rf"dc ({N}) wisdom \(medicine\)", found[0])
    for effect in reading.lasting[-1:]:
        merge(effect, {"rounds": "1 minute"} if "after 1 minute" in found[0] else {})
        merge(effect, {"tags": {"helped_off": True, "wound": int(check[1]) if check else 1}})
    return bool(reading.lasting) and (bool(check) or " dc " not in found[0])


@HOLDS(r"until the (?:web|rope|net) is destroyed.{0,200}")
def _until_cut(reading: Reading, found: Match, around: Surroundings) -> bool:
    """Objects cannot be attacked, so it is broken out of at the DC of its save."""
    for effect in reading.lasting[-1:] if reading.saves else []:
        merge(effect, {"dc": reading.saves[-1]["dc"], "tags": {"escapable": True}})
    reading.missing.append(
        Message("(It is broken with an action and a Strength check, not by attacks.)")
    )
    return bool(reading.saves)


@HOLDS(
    rf"{TARGET} (?:acts as an ally to @ and is under its control|is under @'s control)"
    rf"(?P<near> while within {N} ft of it)?"
)
def _ruled(reading: Reading, found: Match, around: Surroundings) -> bool:
    if not any(each.get("inflict") == "charmed" for each in reading.lasting):
        return False
    reading.span = {"tags": {"while_charmed": True}}
    reading.add_lasting({"special": "dominated"})
    if found["near"]:
        reading.fall_short()
    return True


@HOLDS(r"until @ dies or (?:until it )?is on a different plane of existence from the target")
def _while_it_lives(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.permanent += reading.lasting
    reading.fall_short()


@HOLDS(
    rf"@ can have only ({COUNT}) creatures? grappled (?:by this action |in this way )?at a time",
    rf"@ can grapple (?:only|up to) ({COUNT}) (?:creature|target)s? at a time$",
)
def _grips(reading: Reading, found: Match, around: Surroundings) -> bool:
    grips = [each for each in reading.lasting if each.get("inflict") == "grappled"]
    for grip in grips:
        tag(grip, "holds", count_of(found[1]))
    return bool(grips)


@HOLDS(
    rf"@ can grapple one large creature or up to ({COUNT}) medium or smaller creatures at (?:a"
    rf"|one) time(?: with \w+)?"
)
def _grips_by_size(reading: Reading, found: Match, around: Surroundings) -> bool | None:
    reading.missing.append(Message("(A Large creature takes no more room than a smaller one.)"))
    return _grips(reading, found, around)


@HOLDS(
    rf"(?:{TARGET} )?(?:is )?(?:suffocating|unable to breathe|at risk of suffocating)"
    r"(?: unless it can breathe water)?",
    rf"(?:{TARGET} )?can't (?:breathe|cast spells with a verbal component)",
    rf"{TARGET} is pulled into @'s space",
    r"@ and the target can communicate telepathically with each other over any distance",
    r"no more than once every 24 hours, the target can also repeat the save when it is at least 1 "
    r"mile away from @",
    r"can't be targeted by @'s \w+",
    r"ability checks made to escape this grapple have disadvantage",
    r"each time @ hits the wounded target with this attack, the damage dealt by the wound "
    r"increases "
    r"by \w+",
    r"if @ scores a critical hit, it rolls damage dice three times, instead of twice",
    r"if (?:its save result is 5 or lower|@ dies outside the abyss), [^;]{1,200}",
    # Objects cannot be attacked.
    r"the (?:effect (?:also )?ends if the )?(?:web|webbing|net|tentacle|tendril) "
    r"(?:is destroyed|has ac \d|is an object with ac \d|can (?:also )?be (?:attacked"
    r"|damaged))[^;]{0,200}(?:;[^()]{1,200}\))?",
    r"damaging the \w+ deals no damage to @, and a destroyed \w+ regrows[^;]{0,60}",
    r"(?:any )?nonmagical (?:armor|ammunition|weapon) [^;]{1,200}",
    r"the (?:armor|weapon) is destroyed if [^;]{1,60}|the penalty can be removed by [^;]{1,60}",
    r"(?:in 1 minute, )?@ can eat through [\w ,-]{1,40} wood or metal(?: in 1 round)?",
    r"(?:after dealing damage, the weapon takes|if its penalty drops to -5, the weapon) [^;]{1,80}",
    r"if the target is wearing nonmagical metal armor, its armor [^;]{1,120}",
    r"@ can automatically hit the target with its \w+",
    r"(?:as an action, )?a creature within 5 ft of @ can pull a creature (?:or object )?out of it "
    r"by [^;]{1,90}",
    r"(?<=is successful, )the target is pushed out of @'s space",
    r"@ can enter a hostile creature's space and stop there",
    r"the first time it enters a creature's space on a turn, .{1,300}",
    r"when @ moves, the grappled target moves with it, costing it no extra movement",
    r"@ can move through a space as narrow as 1 inch wide without squeezing",
)
def _left_out(reading: Reading, found: Match, around: Surroundings) -> None:
    """Known, so that the rest of the sentence is kept, but not simulated."""
    reading.fall_short()
