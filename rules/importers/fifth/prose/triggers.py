"""Clauses about what sets off a reaction or a trait, and the parries that answer a hit."""

import re

from ...prose.reading import Clauses, Match, Reading, Surroundings, tag
from ...prose.sentences import N
from .deeds import features_named
from .wording import DAMAGE, damage_of

TRIGGERS = Clauses()


@TRIGGERS(
    rf"(?:response: )?@ adds ({N}) to its ac against (?:one (?:melee |ranged )?(?:weapon )?attack "
    rf"that would hit it|"
    r"that attack, possibly causing it to miss)"
)
def _parries(reading: Reading, found: Match, around: Surroundings) -> bool:
    if "against one" in found[0]:
        needs = re.findall("melee|ranged|weapon", found[0])
        reading.power |= {"when": "hit"} | ({"needs": needs} if needs else {})
    reading.power["target"] = "self"
    parry = {"modifiers": [{"ac": int(found[1])}], "until": "source_starts", "ends": "attacked"}
    reading.effects.append(parry)
    return reading.power.get("when") == "hit"


@TRIGGERS(r"to do so, @ must see the attacker and be wielding a melee weapon")
def _parry_needs(reading: Reading, found: Match, around: Surroundings) -> None:
    """A monster always has its weapons ready."""
    tag(reading.effects[-1] if reading.effects else {}, "if_sees")


@TRIGGERS(
    r"(?:trigger:|when|if) @ is hit by an? (melee |ranged )?(?:weapon )?attack(?: roll)?"
    r"(?: while holding a weapon)?",
    r"when a creature (?:(?:that )?(?:@|it) can see )?hits @ with an? (melee |ranged "
    r")?(?:weapon )?attack",
)
def _when_hit(reading: Reading, found: Match, around: Surroundings) -> None:
    needs = re.findall(r"melee|ranged|weapon(?= attack)", found[0])
    reading.power |= {"when": "hit"} | ({"needs": needs} if needs else {})


@TRIGGERS(r"(?:trigger:|when|immediately after) @ takes damage(?=$|,)")
def _when_hurt(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.power["when"] = "damaged"


@TRIGGERS(r"(?:response: )?@ halves the (?:attack's )?damage(?: it takes)?(?: from that attack)?")
def _halves(reading: Reading, found: Match, around: Surroundings) -> bool:
    reading.effects.append({"reduce": "half"})
    return reading.power.get("when") == "hit"


@TRIGGERS(r"response:")
def _response(reading: Reading, found: Match, around: Surroundings) -> bool:
    return "when" in reading.power


@TRIGGERS(r"@ explodes when it dies", r"when @ dies, it explodes(?: in a [\w ]{1,30})?")
def _when_slain(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.power |= {"use": "automatic", "when": "slain"}


@TRIGGERS(r"(?<!.)at the (start|end) of each of (?:@'s|its) turns(?=, each)")
def _each_turn(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.power |= {"use": "automatic", "when": f"turn_{found[1]}"}


@TRIGGERS(
    r"a creature that (?:touches @ or hits it|hits @) with a melee attack(?: roll)?"
    rf"(?P<near> while within 5 ft of it)?(?: takes (?P<damage>{DAMAGE}))?"
)
def _thorns(reading: Reading, found: Match, around: Surroundings) -> bool:
    needs = ["melee", *["adjacent"] * bool(found["near"])]
    trigger = {"use": "free_action", "when": "hit", "needs": needs, "range": "30 ft"}
    effects = [{"damage": damage_of(found["damage"])}] if found["damage"] else []
    if "when" in reading.power:  # a second trigger is a power of its own
        reading.beside.append(trigger | {"effects": effects})
        return bool(effects)
    reading.power |= trigger
    for effect in effects:
        reading.add(effect)
    return True


@TRIGGERS(r"as a bonus action(?=, @)")
def _as_a_bonus(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.power["use"] = "bonus_action"


@TRIGGERS(r"(?<!.)as an action(?=, @)")
def _as_an_action(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.power["use"] = "action"


@TRIGGERS(r"(?<!.)(?:while|if) (?:(?:@|it) is )?bloodied(?=, (?:@|it) )")
def _while_bloodied(reading: Reading, found: Match, around: Surroundings) -> bool:
    tag(reading.power, "if_user_bloodied")
    return not reading.has_effects()


@TRIGGERS(
    rf"if @ moves at least ({N}) ft straight toward a (?:target|creature) and then hits it with "
    r"(?:an?|its) ([\w ]{1,30}?)(?: attack)? (?:on|in|during) (?:the|that) same turn"
)
def _charges(reading: Reading, found: Match, around: Surroundings) -> bool:
    names = features_named(found[2], around)
    if names:
        reading.rides_on = names[0]
        tag(reading.whom, "if_charging", f"{found[1]} ft")
    return bool(names)


@TRIGGERS(
    r"if the target is prone, @ can make (?:one|an?) ([\w ]{1,30}) attack against it as a "
    r"bonus action",
    r"if the target is prone, @ can make one attack with ([\w ]{1,30}) against it as a "
    r"bonus action",
)
def _follows_up(reading: Reading, found: Match, around: Surroundings) -> bool:
    for name in features_named(found[1], around):
        attack = {"attack": name, "tags": {"if_prone": True, "by_user": True}}
        reading.beside.append({"use": "bonus_action", "effects": [attack]})
    return bool(reading.beside)
