"""Clauses about what befalls a target."""

import re

from ...prose.reading import Clauses, Match, Reading, Surroundings, merge, tag
from ...prose.sentences import AMOUNT, COUNT, N, count_of
from ...results import Data
from .wording import ABILITY, CONDITION, DAMAGE, SELF, TARGET, TARGETS, TYPE, damage_of

HARMS = Clauses()
_IT = rf"(?:{TARGET} |they )?(?:also |then )?"
_BE = r"(?:(?:is|be|becomes?|falls?|are) (?:also |then )?)?"
_CONDITIONS = rf"(?:knocked )?{CONDITION}(?:(?:,| and|, and) (?:knocked )?{CONDITION}){{0,4}}"
_ESCAPE = rf"(?: \((?:escape dc|dc) (?P<escape>{N})(?: to escape)?\))?"
_EACH_TURN = rf"at the (?P<edge>start|end) of each of (?P<whose>@'s|{TARGETS}) turns"
_ONGOING = rf"(?:takes? (?P<damage>{DAMAGE})|loses? (?P<loss>{AMOUNT}) hp)"
_AFFLICTIONS = {
    r"can't (?:take|use) (?:reactions|a reaction)": "no_reactions",
    r"can't regain hp": "no_healing",
    r"can't teleport": "no_teleport",
    r"has disadvantage on saves to maintain concentration": "rattled",
    rf"(?:{TARGETS} )?speed is halved": "half_speed",
    rf"(?:{TARGETS} )?speed (?:is|becomes|is reduced to) 0": "no_speed",
    r"can't make more than one attack on its turn": "one_attack",
    r"can't make opportunity attacks": "no_opportunity_attacks",
    r"can (?:take|use) either an action or a bonus action on its turn, (?:but )?not both": (
        "action_or_bonus"
    ),
}
HINDRANCES = frozenset(_AFFLICTIONS.values())


@HARMS(rf"{_IT}{_ONGOING} {_EACH_TURN}", rf"{_EACH_TURN}, {TARGET} {_ONGOING}")
def _ongoing(reading: Reading, found: Match, around: Surroundings) -> bool:
    damage: Data = {"damage": damage_of(found["damage"]) if found["damage"] else found["loss"]}
    when = f"turn_{found['edge']}"
    bonds = [name.removeprefix("while_") for name in reading.span.get("tags", ())]
    held = any(each.get("inflict") == "grappled" for each in reading.lasting)
    bonds = bonds or ["grappled"] * held
    if found["whose"] == "@'s":
        if bonds not in (["grappled"], ["swallowed"]):
            return False
        damage["tags"] = {f"if_{bonds[0]}": True, "by_user": True}
        reading.beside.append({"when": when, "area": "emanation 60 ft", "effects": [damage]})
        return True
    span = reading.span or ({"tags": {"while_grappled": True}} if held else {})
    effect = {"modifiers": [], "when": when, "effects": [damage]}
    reading.power.pop("ablaze", None)
    merge(reading.add_lasting(effect), span)
    return True


@HARMS(rf"{_IT}(?:takes? |suffers? )?(?P<extra>an (?:extra|additional) )?({DAMAGE})")
def _damage(reading: Reading, found: Match, around: Surroundings) -> bool:
    if reading.span:
        return False  # it is dealt for some time, but nothing says how often
    effect = reading.add({"damage": damage_of(found[2])})
    if found["extra"] and reading.sink is reading.effects and (reading.attack or reading.rides_on):
        tag(effect, "with_the_hit")
    return True


@HARMS(
    rf"{_IT}ha(?:s|ve) the (?P<all>{_CONDITIONS}) conditions?{_ESCAPE}"
    rf"(?: from (?:one of (?P<limbs>{COUNT})|both|all) [\w@' ]{{1,30}}?(?=$|,))?"
    r"(?:,? instead of the \w+ condition)?",
    rf"{_IT}(?:begins to turn to stone and )?{_BE}(?P<all>{_CONDITIONS}){_ESCAPE}(?: by @)?",
)
def _conditions(reading: Reading, found: Match, around: Surroundings) -> None:
    for condition in re.findall(CONDITION, found["all"]):
        effect: Data = {"inflict": condition}
        if condition == "prone":
            reading.add(effect)
            continue
        reading.add_lasting(effect)
        if condition == "petrified":
            reading.permanent.append(effect)
        if condition == "grappled" and found["escape"]:
            effect["dc"] = int(found["escape"])
            if limbs := found.groupdict().get("limbs"):
                tag(effect, "holds", count_of(limbs))


@HARMS(rf"@ has ({COUNT}) \w+,? each of which can grapple (?:only )?one (?:target|creature)")
def _limbs(reading: Reading, found: Match, around: Surroundings) -> bool:
    grips = [each for each in reading.lasting if each.get("inflict") == "grappled"]
    for grip in grips:
        tag(grip, "holds", count_of(found[1]))
    if reading.attack and reading.attack.get("tags") == {"only_its_catch": True}:
        del reading.attack["tags"]  # that was said of one limb
        reading.fall_short()
    return bool(grips)


@HARMS(
    r"@ can't (?!use the same)[\w ]{1,30}? (?:another(?=$)|(?:another|other|a different) "
    r"(?:target|creature)s?)"
    r"(?: with its \w+)?",
    r"@ can't use the same \w+(?: \w+)? on another target",
    r"if @ (?:isn't already \w+ a(?:nother)? creature|doesn't "
    r"(?:already )?have (?:a|another) creature grappled)",
    r"@ can \w+ only the grappled creature(?P<edge> and has advantage on attack rolls to do so)?",
)
def _one_catch(reading: Reading, found: Match, around: Surroundings) -> bool:
    if reading.attack is None or not reading.lasting:
        return False
    if "the same" in found[0]:
        reading.fall_short()  # it has more of them, but this does not say how many
    elif re.match("@ can", found[0]):
        tag(reading.attack, "only_its_catch")
    if found.groupdict().get("edge"):
        tag(reading.attack, "advantage_if_held")
    return True


@HARMS(
    rf"{_IT}{_BE}(?P<way>push|pull)ed (?:back |away )?(?:up to )?(?P<far>{N}) ft(?: straight| "
    rf"directly)?"
    rf"(?: away| back| closer)?(?: (?:from|toward|to) {SELF})?",
    rf"{_IT}{_BE}(?P<way>push|pull)ed (?:away from|toward) {SELF} (?:up to )?(?P<far>{N}) ft",
    rf"@ (?P<way>push|pull|move)e?s the target (?:up to )?(?P<far>{N}) ft straight "
    rf"(?P<to>away from|toward) {SELF}",
    rf"@ (?P<way>push|pull)e?s the target (?:up to )?(?P<far>{N}) ft(?: away| closer)?(?: (?:from"
    rf"|toward) {SELF})?",
)
def _shoved(reading: Reading, found: Match, around: Surroundings) -> None:
    pulls = found["way"] == "pull" or found.groupdict().get("to") == "toward"
    reading.add({"pull" if pulls else "push": f"{found['far']} ft"})


@HARMS(_IT + "(?:" + "|".join(f"({pattern})" for pattern in _AFFLICTIONS) + ")")
def _afflicted(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.add_lasting({"special": list(_AFFLICTIONS.values())[(found.lastindex or 1) - 1]})


@HARMS(rf"{TARGETS} speed (?:decreases|is reduced) by ({N}) ft")
def _slowed(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.add_lasting({"modifiers": [{"speed": f"-{found[1]} ft"}]})


@HARMS(
    rf"{_IT}(?:takes|gains) a ([+-]{N}) (?:penalty|bonus) to (?:its )?ac",
    rf"its ac increases by ({N})",
)
def _armour(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.add_lasting({"modifiers": [{"ac": int(found[1])}]})


@HARMS(
    rf"(?P<who>@ |{_IT})has (?P<edge>(?:dis)?advantage) on (?:the|its) next attack roll"
    r"(?: it makes)? before the end of (?P<turn>its next|this) turn"
)
def _next_attack(reading: Reading, found: Match, around: Surroundings) -> None:
    effect: Data = {"modifiers": [{"attack": found["edge"]}], "ends": "attacking"}
    effect |= {"rounds": 0} if found["turn"] == "this" else {"until": "target_ends"}
    reading.add(effect | ({"on_self": True} if found["who"] == "@ " else {}))


@HARMS(
    r"the next attack roll made against the target before the start of @'s next turn has advantage"
)
def _opening(reading: Reading, found: Match, around: Surroundings) -> None:
    exposed = [{"attacked": "advantage"}]
    reading.add({"modifiers": exposed, "until": "source_starts", "ends": "attacked"})


_ROLL = (
    rf"(?:strength-based (?:attack rolls|d20 tests?)|(?:all )?(?:attack rolls|ability checks|saves)"
    rf"|{ABILITY} (?:checks|saves))"
)


@HARMS(
    rf"{_IT}(?:ha(?:s|ve)|suffers?) ((?:dis)?advantage) on ({_ROLL}(?:(?:,| and|, "
    rf"and) {_ROLL}){{0,3}})"
)
def _edges(reading: Reading, found: Match, around: Surroundings) -> bool:
    edge, modifiers = found[1], list[Data]()
    if "-based" in found[2] and edge == "advantage":
        return False
    for roll in re.findall(_ROLL, found[2]):
        which = {"which": roll[:3]} if re.match(ABILITY, roll) else {}
        if "-based" in roll:
            reading.add_lasting({"special": "weakened"})
        elif "attack" in roll:
            modifiers.append({"attack": edge})
        kinds = ["save", "check"] if "d20" in roll else re.findall("save|check", roll)
        modifiers += [{kind: edge} | which for kind in kinds]
    if modifiers:
        reading.add_lasting({"modifiers": modifiers})
    return True


@HARMS(r"being underwater doesn't grant resistance (?:to|against) this (?:fire )?damage")
def _scalds(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.traits.append("scalding")


@HARMS(rf"instead of dealing damage, @ can grapple the target \(escape dc ({N})\)")
def _grapples_instead(reading: Reading, found: Match, around: Surroundings) -> bool:
    if reading.attack is not None:
        reading.attack.setdefault("variants", {})["grapple"] = found[1]
    return reading.attack is not None


@HARMS(rf"subtracts ({AMOUNT}) from its damage rolls")
def _softened(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.add_lasting({"modifiers": [{"damage": f"-{found[1]}"}]})
    if not any(each.get("special") == "weakened" for each in reading.lasting):
        reading.fall_short()  # only those of attacks


@HARMS(
    rf"{_IT}rolls ({AMOUNT}) whenever it makes an ability check or attack roll "
    r"and subtracts the number rolled from the d20 test"
)
def _jinxed(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.add_lasting({"modifiers": [{"attack": f"-{found[1]}", "check": f"-{found[1]}"}]})


@HARMS(
    rf"(?:have )?{TARGETS} hp maximum (?:decreases|is reduced|reduced) by an amount equal to the "
    rf"(?P<part>{TYPE} )?damage (?:taken|dealt)(?P<feeds>, and @ regains (?:hp equal to (?:that"
    rf"|this) amount|this number of hp))?",
    rf"(?P<feeds>@ regains hp equal to the) (?P<part>{TYPE} )?damage (?:the \w+ takes|dealt|taken)",
)
def _drained(reading: Reading, found: Match, around: Surroundings) -> bool:
    dealt = [each["damage"] for each in [reading.attack or {}, *reading.sink] if "damage" in each]
    part = (found["part"] or "").strip()
    if part and not (dealt and dealt[-1].endswith(part)):
        return False
    specials = ["reduce_maximum"] * ("maximum" in found[0]) + ["feed"] * bool(found["feeds"])
    for special in specials:
        reading.add({"special": special} | ({"tags": {"last_part": True}} if part else {}))
    return True


@HARMS(rf"{_IT}gains ([1-6]|one) (?:exhaustion levels?|levels? of exhaustion)")
def _exhausted(reading: Reading, found: Match, around: Surroundings) -> None:
    for _ in range(count_of(found[1])):
        reading.add({"inflict": "exhaustion"})


@HARMS(
    r"the target dies if it is reduced to 0 hp by this attack",
    r"(?:an?|any) (?:creature|target) (?:that is )?reduced to 0 hp by this (?:damage|attack) dies$",
    r"a creature dies and turns to dust if reduced to 0 hp by this attack",
)
def _finished(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.add({"special": "slay", "tags": {"if_felled": True}})


@HARMS(rf"{_IT}(?:(?P<dies>dies?)|drops? to 0 hp)(?=$|, and)")
def _slain(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.add({"special": "slay" if found["dies"] else "drop_to_zero"})


@HARMS(rf"{_IT}(?:is|becomes) stable")
def _stable(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.add({"special": "stabilise"})


@HARMS(
    rf"(?:{_IT}(?:is )?(?:starts burning|ignites|catches fire))",
    r"creatures and flammable objects in the \w+ start burning",
)
def _burning(reading: Reading, found: Match, around: Surroundings) -> None:
    if "burning" in found[0]:
        flames = {"when": "turn_start", "effects": [{"damage": "1d4 fire"}]}
        reading.add({"modifiers": [], "tags": {"helped_off": True, "by_rolling": True}} | flames)
    else:  # what the fire does is in the next sentence, if anywhere
        reading.power["ablaze"] = reading.printed
