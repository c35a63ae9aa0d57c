"""Clauses about what the creature itself does: moving, helping, using other features."""

import re

from ...prose.doubts import is_plain_description
from ...prose.reading import Clauses, Match, Option, Reading, Surroundings, merge, tag
from ...prose.sentences import AMOUNT, COUNT, N, count_of
from ...results import Data
from .aims import read_aim, read_scenery
from .wording import DAMAGE, SELF, TARGET, damage_of

DEEDS = Clauses()
_IT = r"(?:(?:@|it) )?(?:can )?(?:then |also )?"
_NAMES = r"[\w' ,-]{1,80}?"
_END = r"(?=$|,? and )"
_CURES = {"poison": "poisoned", "blindness": "blinded", "deafness": "deafened"}
SPELL = r"(?:the )?([\w' /-]{1,40}?)(?: spell)?(?: \(level (\d) version\))?"


def _each(who: str) -> str:
    return re.sub("^creatures", "each creature", who)


def features_named(text: str, around: Surroundings) -> list[str]:
    """Empty unless each of "its claws or tail" is one of the creature's features."""
    words = re.split(r",? or |, ", text)
    words = [re.sub(r"^(?:either |uses? |its |an? |one )+| attacks?$", "", word) for word in words]
    return [around.names[word] for word in words] if all(w in around.names for w in words) else []


@DEEDS(
    rf"{_IT}(?P<gait>move|fl(?:y|ie)|swim)s? up to (?:(?P<feet>{N}) ft|(?P<half>half )?its "
    r"(?:land |walking )?(?P<speed>fly|swim|burrow)?(?:ing|ming)? ?speed)(?: or burrow speed)?"
    r"(?P<safe> without provoking opportunity attacks)?"
    r"(?P<toward> (?:straight )?toward an? (?:enemy|hostile creature) (?:that )?it can \w+)?"
)
def _moves(reading: Reading, found: Match, around: Surroundings) -> bool:
    if not reading.is_unconditional():
        return False
    gait = found["speed"] or {"fl": "fly", "sw": "swim"}.get(found["gait"][:2], "walk")
    feet = int(
        found["feet"]
        or (around.speeds.get(gait) or max(around.speeds.values())) // (2 if found["half"] else 1)
    )
    distance = f"{feet // 5 * 5} ft"
    if feet >= 5 and found["toward"] and not found["safe"]:
        reading.power |= {"target": "enemy", "range": "300 ft"}
        reading.effects.append({"special": "charge", "distance": distance})
    elif feet >= 5:
        reading.effects.append({"move": distance} | ({"provokes": False} if found["safe"] else {}))
        if found["toward"]:
            reading.fall_short()
    return feet >= 5


@DEEDS(
    rf"{_IT}teleports?(?:, along with any equipment it is wearing or carrying,)?"
    rf"(?P<another> itself or a willing [\w ]{{1,40}}?)? up to (?P<far>{N}) ft "
    rf"to an (?:unoccupied|empty) space (?:that )?{SELF} can see",
    rf"{_IT}teleports?(?P<another>) to an (?:unoccupied|empty) space (?:(?:that )?{SELF} can see )?"
    rf"within (?P<far>{N}) ft(?: of {SELF})?(?: that {SELF} can see)?",
)
def _teleports(reading: Reading, found: Match, around: Surroundings) -> bool:
    reading.effects.append({"teleport": f"{found['far']} ft"})
    if found["another"]:
        reading.fall_short()
    return reading.is_unconditional()


@DEEDS(rf"each creature within ({N}) ft of the space it left takes ({DAMAGE})")
def _leaves_a_blast(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.power["area"] = f"emanation {found[1]} ft"
    reading.effects.insert(0, {"damage": damage_of(found[2])})


@DEEDS(rf"@ jumps up to ({N}) ft by spending ({N}) ft of movement")
def _leaps(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.effects.append({"special": "leap", "distance": f"{found[1]} ft"})
    merge(reading.power, {"target": "self", "tags": {"movement": f"{found[2]} ft"}})


@DEEDS(rf"(?:magical )?darkness fills a ({N}) ft emanation originating from @")
def _darkens(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.power["area"] = f"emanation {found[1]} ft"
    reading.add_lasting({"zone": True, "light": "magical_darkness", "follows": True})


@DEEDS(rf"this effect lasts while @ maintains concentration on it, up to ({N} minutes?)")
def _concentrates(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.power["concentration"] = True
    for effect in reading.lasting:
        effect["rounds"] = found[1]


@DEEDS(
    rf"@ creates ({COUNT}) [\w ]{{1,30}}, each of which can strike a target @ can see "
    rf"within ({N}) ft(?: of it)?"
)
def _bolts(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.power |= {"count": count_of(found[1]), "distinct": False, "range": f"{found[2]} ft"}


@DEEDS(r"@ \w+s (creatures grappled by it) into [\w ]{1,40}$")
def _slams(reading: Reading, found: Match, around: Surroundings) -> None:
    read_aim(reading, f"each {found[1]}", around)


@DEEDS(rf"{_IT}makes? a wisdom \(perception\) check")
def _detects(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.power["target"] = "self"
    reading.add({"special": "search", "tags": {"if_searching": True}})


@DEEDS(rf"{_IT}takes? the (dash|disengage|hide)((?:(?:,| or|, or| and) \w+){{0,2}}) actions?")
def _manoeuvres(reading: Reading, found: Match, around: Surroundings) -> bool:
    names = re.findall(r"dash|disengage|hide|dodge", found[0])
    if "hide" in names or "dodge" in names or not reading.is_unconditional():
        return False
    reading.power["target"] = "self"
    if " or " in found[2]:
        reading.options = [Option("special", name) for name in names]
    else:
        reading.effects += [{"special": name} for name in names]
    return True


@DEEDS(
    rf"{_IT}makes? (?:one|an?) attack with ({_NAMES}){_END}",
    rf"{_IT}makes? (?:one|an?) ({_NAMES}){_END}",
    rf"{_IT}uses? ({_NAMES})(?:,? if (?:it is )?available|,? if it can)?{_END}",
    rf"{_IT}attacks (?:once )?with ({_NAMES}){_END}",
)
def _uses(reading: Reading, found: Match, around: Surroundings) -> bool:
    names = features_named(found[1], around)
    if names and not reading.options and reading.is_unconditional():
        reading.options = [Option("feature", name) for name in names]
        reading.options_at = len(reading.effects)
        return True
    return False


@DEEDS(
    rf"{_IT}casts? a (cantrip|spell from its list of prepared spells, using a spell slot as normal)"
)
def _casts_any(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.options = [Option("any spell", found[1].split()[0])]


@DEEDS(
    r"(?:@|it) (?P<touch>touches another creature with its \w+ and )?"
    r"(?:uses spellcasting to cast|can innately cast|casts) (?P<spells>[^:]{1,160}?)"
    r"(?P<twice> twice)?(?:(?P<self> on itself)| on that creature)?(?: in response to (?:the"
    r"|that) spell's trigger)?"
    r"(?=$|,? (?:requiring|using|and it)\b)"
)
def _casts(reading: Reading, found: Match, around: Surroundings) -> bool:
    spells = [re.fullmatch(SPELL, each) for each in re.split(r",? or |, ", found["spells"])]
    if not all(spells) or not reading.is_unconditional():
        return False
    reading.options = [Option("spell", each[1], int(each[2] or 0)) for each in spells if each]
    if found["touch"]:
        reading.fall_short()  # it may cast them on itself too
    if found["twice"]:
        reading.power |= {"count": 2, "distinct": False}
    if found["self"]:
        reading.power["target"] = "self"
    return True


@DEEDS(
    r"requiring no [\w ]{1,30} components",
    r"using (?:the same spellcasting ability as spellcasting|\w+ as (?:the )?spellcasting ability)"
    r"(?: \(spell save dc [^()]{1,50}\))?",
    r"its innate spellcasting ability is \w+",
)
def _how_it_casts(reading: Reading, found: Match, around: Surroundings) -> bool:
    """The numbers are read with the spells."""
    return bool(reading.options)


@DEEDS(r"@ can't (?:take|use) this action again until the start of its next turn")
def _once_a_round(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.power["once_per_round"] = True


@DEEDS(
    r"@ (?:targets|fixes its gaze on|kisses|touches|creates [\w, ]{1,40} around) "
    r"(?P<friend>itself or (?:one|another) creature|another creature)?(?P<rest>[^:]{0,120}?)"
    r"(?: with its \w+)?(?=$|,? forcing )"
)
def _targets(reading: Reading, found: Match, around: Surroundings) -> bool:
    if not read_aim(reading, found["rest"].strip(), around):
        return False
    if found["friend"]:
        reading.power["target"] = "ally"
    if re.match("@ (?:touches|kisses)", found[0]):
        reading.power.setdefault("range", "touch")
    return True


@DEEDS(
    r"(?P<deed>@ \w+s(?: [\w', -]{1,60}?)??) (?:(?:at|on|onto|upon|toward|against|into|to \w+) )?"
    r"(?P<whom>(?:one|a single|an?|up to \w+) (?:[\w-]+ ){0,4}?(?:creature|target|enemy"
    r"|humanoid)s?\b[^:;]{0,100})$"
)
def _aims_at(reading: Reading, found: Match, around: Surroundings) -> bool:
    """Such as "@ spits at one creature within 30 ft", whatever the flourish."""
    if (
        reading.has_effects()
        or not is_plain_description(found["deed"])
        or re.search(r"\d", found["deed"])
    ):
        return False
    return "within" in found["whom"] and read_aim(reading, found["whom"], around)


@DEEDS(rf"@ pulls ((?:each|one) [^,]{{1,100}}) up to ({N}) ft straight toward {SELF}")
def _reels(reading: Reading, found: Match, around: Surroundings) -> bool:
    understood = read_aim(reading, re.sub(r" by its [\w ]+$", " by @", found[1]), around)
    if understood:
        reading.add({"pull": f"{found[2]} ft"})
    return understood


@DEEDS(r"@ or one creature of its choice that can see or hear it")
def _itself_or_a_friend(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.power |= {"target": "ally", "range": "300 ft"}
    reading.fall_short()  # the friend must be in sight


@DEEDS(
    rf"((?:each|one|any|all|every|creatures) [^:;]{{1,120}}?) takes? ({DAMAGE})(?: unless @ has "
    rf"the incapacitated "
    r"condition)?"
)
def _without_a_save(reading: Reading, found: Match, around: Surroundings) -> bool:
    if reading.effects or not read_aim(reading, _each(found[1]), around):
        return False
    reading.add({"damage": damage_of(found[2])})
    return True


@DEEDS(r"(@ \w+s [\w ,-]{1,100}), provided that it has no creature grappled")
def _empty_handed(reading: Reading, found: Match, around: Surroundings) -> bool:
    tag(reading.power, "unless_holding")
    return is_plain_description(found[1]) and read_scenery(reading, found[1])


@DEEDS(
    rf"(?:(?P<who>@|{TARGET}) )?(?:regains (?P<heal>{AMOUNT})|gains (?P<more>{AMOUNT}) "
    r"temporary) hp"
)
def _heals(reading: Reading, found: Match, around: Surroundings) -> bool:
    if found["who"] == "@" and reading.saves and not reading.branched:
        return False  # once, or for each creature that fails
    if not found["who"] and (reading.attack or reading.rides_on):
        return False  # nothing says who
    effect: Data = {"heal": found["heal"]} if found["heal"] else {"temporary_hp": found["more"]}
    reading.add(effect | ({"on_self": True} if found["who"] == "@" or reading.options else {}))
    return True


@DEEDS(
    r"is freed from any [\w, ]{1,60}",
    r"the touch removes all diseases and neutralizes all poisons afflicting the target",
)
def _cures(reading: Reading, found: Match, around: Surroundings) -> None:
    for word, condition in _CURES.items():
        if word in found[0]:
            reading.add({"cure": condition})


@DEEDS(
    r"@(?: and its \w+)? (?:turns|becomes?) invisible until it attacks(?P<more>[\w, ]{0,60}?)"
    r",? or until its concentration (?:ends|is broken)(?:, up to 1 hour)?",
    r"@(?: and its \w+)? ha(?:s|ve) the invisible condition until @'s concentration ends on this "
    r"effect, which ends early immediately after @ makes an attack roll(?P<more>[\w, ]{0,60})",
)
def _vanishes(reading: Reading, found: Match, around: Surroundings) -> None:
    ends = ["attacking", *["casting"] * ("spell" in found["more"])]
    reading.power |= {"target": "self", "concentration": True}
    reading.add({"inflict": "invisible", "ends": ends})
    if "uses" in found["more"]:
        reading.fall_short()
