"""Leaps, volleys, sprints and other abilities that few creatures have."""

import re

from ...results import Data
from ..drafts import names_of
from ..prose.wording import LIFELESS
from .facts import Facts, reads

_COUNTS = {"two": 2, "three": 3, "four": 4, "six": 6, "eight": 8, "twelve": 12, "twenty-four": 24}
_COUNT = f"({'|'.join(_COUNTS)})"


@reads("leap", "can")
def _leap(facts: Facts) -> bool:
    """Another full attack."""
    said = facts.take(
        rf"make {_COUNT} (\w+) attacks instead of \w+, each with a ([+-]\d\d?) attack bonus, "
        r"but it can't \w+"
    )
    arms = facts.draft.weapons([said[2]]) if said else []
    if not (said and arms and facts.is_sure()):
        return False
    blow = arms[0]["name"], int(said[3]) - arms[0]["to_hit"]
    facts.draft.routines.append([blow] * _COUNTS[said[1]])
    return True


@reads(r"\w+s", "can")
def _volley(facts: Facts) -> bool:
    """Its Attack row has the missile."""
    draft, arms = facts.draft, facts.draft.weapons([facts.name[:-1]])
    count = facts.take(rf"volley of {_COUNT} \w+ as a standard action")
    feet = facts.take(r"this attack has a range of (\d+) ft with no range increment")
    apart = facts.take(r"all targets must be within (\d+) ft of each other")
    stock = facts.take(rf"can launch only {_COUNT} \w+ in any 24-hour period")
    facts.skip(r"make an attack roll for each \w+")
    if not (count and feet and apart and stock and len(arms) == 1 and facts.is_sure()):
        return False
    draft.data["attacks"].remove(arms[0])
    missile = {key: arms[0][key] for key in ("to_hit", "damage", "critical") if key in arms[0]}
    power: Data = {"name": facts.name.capitalize(), "range": f"{feet[1]} ft", "distinct": False}
    power |= {"count": _COUNTS[count[1]], "uses": _COUNTS[stock[1]] // _COUNTS[count[1]]}
    power |= {"chain": f"{apart[1]} ft", "tags": ["extraordinary"]}
    draft.add("powers", power | {"effects": [{"attack": missile}]})
    return True


@reads("sprint")
def _sprint(facts: Facts) -> bool:
    said = facts.take(
        r"once (?:per|an) hour, @ can move ten times its normal speed(?:, \d+ ft,)? when "
        r"it makes a "
        r"charge"
    )
    return bool(said) and facts.is_sure() and facts.draft.trait("sprint")


@reads("quickness", "not")
def _quickness(facts: Facts) -> bool:
    said = facts.take(
        r"can take an extra standard action or move action during its turn "
        r"each round"
    )
    if not (said and facts.is_sure()):
        return False
    power = {"name": "Quickness", "use": "automatic", "when": "turn_start"}
    facts.draft.add("powers", power | {"tags": ["supernatural"], "effects": [{"grant": "action"}]})
    return True


@reads("paralyzing touch")
def _paralysing_limb(facts: Facts) -> bool:
    said = facts.take(
        r"an opponent the (\w+) touches must succeed on a dc (\d\d?) fortitude save or become "
        r"paralysed for (\d)d(\d) (round|minute)s"
    )
    arms = [each for each in facts.draft.weapons() if said and said[1] in names_of(each)]
    if not (said and arms and facts.is_sure()):
        return False
    rounds = f"{int(said[3]) * (10 if said[5] == 'minute' else 1)}d{said[4]}"
    save = {"save": "fortitude", "dc": int(said[2]), "unless": LIFELESS}
    facts.draft.riders.pop("paralysis", None)
    return facts.follow_hits(arms, save | {"failure": [{"inflict": "paralysed", "rounds": rounds}]})


@reads("shadow blend")
def _shadow_blend(facts: Facts) -> bool:
    said = facts.take(r"illumination other than full daylight, @ can disappear .*total concealment")
    facts.skip(r"does not negate this ability")
    return bool(said) and facts.is_sure() and facts.draft.trait("shadow_blend")


@reads("vulnerability to sunlight")
def _sunburn(facts: Facts) -> bool:
    said = facts.take(r"each round of exposure to the direct rays of the sun deals (\d\d?) damage")
    return (
        said is not None
        and facts.is_sure()
        and facts.draft.trait("burnt_by_sunlight", int(said[1]))
    )


@reads("superior low-light vision", "can")
def _far_in_dim_light(facts: Facts) -> bool:
    said = facts.take(r"(four|five) times as far")
    if not (said and facts.is_sure()):
        return False
    facts.draft.trait("low_light_vision")
    return facts.draft.trait("superior_low_light_vision", 4 + (said[1] == "five"))


@reads("spider climb", "can")
def _spider_climb(facts: Facts) -> bool:
    """A map's walls are of stone. The spell climbs at 20 feet."""
    if not facts.take("as though using the spider climb spell") or not facts.is_sure():
        return False
    facts.draft.data.setdefault("climb", "20 ft")
    return facts.draft.trait("spider_climb")


@reads("can[’']t be tripped")
def _steady(facts: Facts) -> bool:
    if facts.is_sure():
        facts.draft.add("immunities", "prone")
    return facts.is_sure()


@reads("roar", "can")
def _tiring_roar(facts: Facts) -> bool:
    wait = facts.take(r"every (\dd\d) rounds")
    save = facts.take(
        r"all creatures except @s within (\d+) ft must succeed on a dc (\d\d?) will save or "
        r"become fatigued"
    )
    near = facts.take(r"those within (\d+) ft who fail their saves become exhausted")
    if not (wait and save and near and facts.is_sure()):
        return False
    within = {"within": f"{near[1]} ft"}
    failure = [
        {"special": "exhaustion", "if": within},
        {"special": "fatigue", "if": {"not": within}},
    ]
    effect = {"save": "will", "dc": int(save[2]), "unless": LIFELESS, "failure": failure}
    power: Data = {"name": "Roar", "area": f"emanation {save[1]} ft"}
    power |= {"tags": ["supernatural", {"wait": wait[1]}]}
    facts.draft.add("powers", power | {"effects": [effect | {"tags": ["unless_kin"]}]})
    return True


def is_in_its_attacks(weapons: list[Data], sentence: str) -> bool:
    """A loose sentence that its attacks bear out already, or about a weapon that it has not."""
    text = sentence.lower()
    names = {name for weapon in weapons for name in names_of(weapon)}
    if found := re.match(r"an? [\w ]{1,30} employing an? (\w+) ", text):
        return found[1] not in names
    if found := re.search(
        r"their (\w+)s in [^.]{1,80} so that they deal extra "
        r"(\w+) damage\.$",
        text,
    ):
        return any(found[1] in names_of(w) and found[2] in w.get("damage", "") for w in weapons)
    if re.fullmatch(r"it can employ its claws only against foes caught in its \w+\.", text):
        return "rake" in names and "claw" not in names
    return False
