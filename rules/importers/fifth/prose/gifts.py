"""Clauses about what a creature always has: regeneration, magic weapons, a second wind."""

import re

from ....language import Message
from ...prose.reading import Clauses, Match, Reading, Surroundings
from ...prose.sentences import N
from ...results import Data
from .wording import TYPE

GIFTS = Clauses()
AS_FAR_AS_DARKVISION = "darkvision"
_IT = r"(?:@|it|the creature)"
_ITS = r"(?:@'s|its)"
_TYPES = rf"{TYPE}(?: damage)?(?:(?:,| or|, or) {TYPE}(?: damage)?){{0,3}}"
_NO_REGENERATION = r"(?:this trait|(?:its )?regeneration) doesn't (?:function|work)"
_ATTACKS = r"(?:(?:all |its )?(?P<melee>melee )?(?:weapon )?attack(?: roll)?s)"
_HURT = r"(?:any|a) (?:creature|target) that doesn't have all (?:of )?its hp"


def _traits(reading: Reading) -> Data:
    """Those that this feature has given so far."""
    return next((each["traits"] for each in reading.gifts if "traits" in each), {})


def _tag_attacks(reading: Reading, found: Match, name: str) -> None:
    reading.gifts.append({"attack_tag": name, "melee": bool(found.groupdict().get("melee"))})


@GIFTS(
    rf"(?<!.){_IT} regains ({N}) hp at the (?:start|beginning) of (?:each of )?its turns?"
    r"(?:,? (?:if|as long as|provided) it has at least (?:1|one) hp)?"
    r"(?P<shade> and isn't in (?:direct )?sunlight(?: or running water)?)?"
)
def _regenerates(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.gifts.append({"traits": {"regeneration": int(found[1]), "regeneration_needs_hp": True}})
    if found["shade"]:
        reading.fall_short()


@GIFTS(
    rf"if {_IT} takes ({_TYPES})(?P<holy> or damage from holy water)?, {_NO_REGENERATION}"
    rf"(?: (?:at the start of|on) {_ITS} next turn)?",
    rf"{_NO_REGENERATION} if {_IT} (?:took|has taken) ({_TYPES}) since (?:the end of )?its "
    r"(?:previous|last) turn",
)
def _seared(reading: Reading, found: Match, around: Surroundings) -> bool:
    traits = _traits(reading)
    kinds = re.findall(TYPE, found[1])
    traits |= {f"regeneration_stopped_by_{each}": True for each in kinds}
    return "regeneration" in traits and set(kinds) <= {"acid", "fire", "radiant"}


@GIFTS(rf"{_IT} dies (?:only )?if it (?:starts its turn (?:with|at) 0 hp and )?doesn't regenerate")
def _regrows(reading: Reading, found: Match, around: Surroundings) -> bool:
    traits = _traits(reading)
    traits.pop("regeneration_needs_hp", None)
    traits["regeneration_at_zero"] = True
    return any(name.startswith("regeneration_stopped") for name in traits)


@GIFTS(
    rf"(?<!.)(?:if|when|the first time) {_IT} (?:would be|is) reduced to 0 hp, (?:it "
    rf"doesn't die or "
    r"fall unconscious\. instead, )?(?:its current hp total instead resets to|its hp (?:total )?"
    rf"(?:instead )?resets? to|(?:it )?(?:instead )?regains) ({N})(?: hp)?(?: instead)?"
)
def _rises_again(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.gifts.append({"traits": {"mythic": int(found[1])}})


@GIFTS(
    r"(?:additionally, )?(?:@|it) can (?:now )?use (?:its mythic actions|the options in the "
    r"\W?mythic actions\W? section)(?: for (?:1|one) (?:hour|minute)| until the end of the \w+)?",
    r"award a party an additional [^;]{1,200}",
    r"(?P<recharges>it recharges (?:all )?its [\w' ]{1,40}?)(?=$|,| and)",
    r"(?P<resistances>it regains (?:any|all) expended uses of legendary resistance)",
    rf"(?P<temporary_hp>it gains (?P<more>{N}) temporary hp)",
)
def _mythic_phase(reading: Reading, found: Match, around: Surroundings) -> bool:
    traits, parts = _traits(reading), found.groupdict()
    if "mythic" in traits and found.lastgroup:
        traits[f"mythic_{found.lastgroup}"] = int(parts["more"]) if "more" in parts else True
    return "mythic" in traits


@GIFTS(
    rf"(?<!.){_ITS} (?:unarmed |natural )?(?:weapon )?attacks are (?:considered |treated as )?"
    r"(magical|silvered|adamantine)(?: for the purpose of overcoming [\w ]{1,80})?"
)
def _special_weapons(reading: Reading, found: Match, around: Surroundings) -> None:
    _tag_attacks(reading, found, found[1])


@GIFTS(r"[^;]{1,200} \((?:already )?included (?:in (?:the|its) attacks?|below)\)$")
def _already_counted(reading: Reading, found: Match, around: Surroundings) -> bool:
    """Not a sentence of its own that ends so, but a trait all of which is in the numbers."""
    reading.gifts.append({})
    more = re.search(r"attacks are magical|resistan|immun|advantage|speed", found[0])
    return not (reading.effects or reading.attack or more)


@GIFTS(
    r"(?<!.)(?:while @ is wearing no armor and wielding no shield, )?(?:@'s|its) ac includes its "
    r"\w+ modifier$"
)
def _already_armoured(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.gifts.append({})


@GIFTS(rf"(?<!.)@ has advantage on {_ATTACKS} against {_HURT}$")
def _frenzy(reading: Reading, found: Match, around: Surroundings) -> None:
    _tag_attacks(reading, found, "advantage_if_hurt")


@GIFTS(
    rf"(?<!.)@ has advantage on {_ATTACKS} against (?:any|a) creature (?:grappled by it|it is "
    r"grappling)$"
)
def _grappler(reading: Reading, found: Match, around: Surroundings) -> None:
    _tag_attacks(reading, found, "advantage_if_held")


@GIFTS(
    rf"(?<!.)while (?:it is |@ is )?bloodied, {_IT} has advantage on {_ATTACKS}(?P<saves> "
    rf"and saves)?$",
    rf"(?<!.)@ has advantage on {_ATTACKS}(?P<saves> and saves)? while (?:it is )?bloodied$",
)
def _fury(reading: Reading, found: Match, around: Surroundings) -> bool:
    if found["saves"]:
        reading.gifts.append({"traits": {"bloodied_fury": True}})
    else:
        _tag_attacks(reading, found, "advantage_if_bloodied")
    return not (found["saves"] and found["melee"])


_IN_SUNLIGHT = r"(?<!.)(?:while|when) (?:(?:@|it) is )?in (?:direct )?sunlight, (?:@|it) has"
_ALSO_HINDERED = Message("(Sunlight also hinders its attack rolls and ability checks.)")
_BY_SIGHT = r"(?:wisdom \(perception\)|perception) checks that rely on sight"


@GIFTS(
    rf"{_IN_SUNLIGHT} disadvantage on (?:ability checks and attack rolls|attack rolls and "
    rf"ability checks|attack rolls,? (?:as well as|and) (?:on )?{_BY_SIGHT})$"
)
def _sunlight_sensitivity(reading: Reading, found: Match, around: Surroundings) -> None:
    if _ALSO_HINDERED in reading.missing:
        reading.missing.remove(_ALSO_HINDERED)
    else:
        reading.gifts.append({"traits": {"sunlight_sensitivity": True}})
    if "sight" in found[0].replace("sunlight", ""):
        reading.missing.append(Message("(It hinders all its ability checks.)"))


@GIFTS(rf"{_IN_SUNLIGHT} disadvantage on (?:d20 tests?|attack rolls, ability checks,? and saves)$")
def _sunlight_weakness(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.gifts.append({"traits": {"sunlight_weakness": True}})


@GIFTS(rf"(?<!.)@ takes ({N}) radiant damage (?:if|when) it starts its turn in sunlight$")
def _sunlight_hypersensitivity(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.gifts.append({"traits": {"sunlight_hypersensitivity": int(found[1])}})
    reading.missing.append(_ALSO_HINDERED)


@GIFTS(r"(?<!.)while in bright light, (?:@|it) has disadvantage on attack rolls$")
def _light_sensitivity(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.gifts.append({"traits": {"light_sensitivity": True}})


@GIFTS(
    rf"(?<!.)@ sheds bright light in an? ({N}) ft radius and dim light (?:for|in) an additional "
    rf"({N}) ft$"
)
def _illumination(reading: Reading, found: Match, around: Surroundings) -> bool:
    bright, more = int(found[1]), int(found[2])
    farther = {"dim_light": f"{bright + more} ft"} if more > bright else {}
    reading.gifts.append({"traits": {"illumination": f"{bright} ft"} | farther})
    return more >= bright


@GIFTS(r"(?<!.)magical darkness doesn't impede @'s darkvision$")
def _devils_sight(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.gifts.append({"traits": {"devils_sight": AS_FAR_AS_DARKVISION}})


@GIFTS(r"(?<!.)@ (?:is invisible|has the invisible condition)$")
def _unseen(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.gifts.append({"conditions": ["invisible"]})


@GIFTS(
    r"(?<!.)@ can occupy another creature's space and vice versa, and (?:@|it) can move through "
    r"any opening [\w -]{1,60}"
)
def _swarms(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.fall_short()


@GIFTS(r"(?<!.)(?:@|it) can't regain hp or gain temporary hp$")
def _never_heals(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.gifts.append({"traits": {"never_heals": True}})
    reading.missing.append(Message("(It can gain temporary hit points.)"))


@GIFTS(
    r"(?<!.)attack rolls against @ (?:are made with|have) disadvantage"
    r"(?P<alert> unless @ (?:has the incapacitated condition|is incapacitated))?$"
)
def _blurred(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.gifts.append({"modifiers": [{"attacked": "disadvantage"}]})
    if found["alert"]:
        reading.missing.append(Message("(It keeps this while it is incapacitated.)"))


@GIFTS(
    r"(?<!.)at the start of its turn, @ can gain advantage on all melee weapon attack rolls"
    r"(?: it makes)? during that turn, but attack rolls against it have advantage until the start "
    r"of its next turn$"
)
def _reckless(reading: Reading, found: Match, around: Surroundings) -> None:
    edges = [{"attack": "advantage", "needs": ["melee", "weapon"]}, {"attacked": "advantage"}]
    reading.power |= {"use": "free_action", "once_per_round": True, "target": "self"}
    reading.add({"modifiers": edges, "until": "source_starts"})
    reading.missing.append(Message("(It is chosen at any time in its turn.)"))
