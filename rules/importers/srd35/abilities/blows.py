"""Constrict, rake, pounce, rend, trample, a powerful charge, swallowing, and webs."""

import re

from ....srd35.book import size_modifier
from ...results import Data
from ..tables import SIZES
from .facts import AMOUNT, DICE, ENERGY, SIZE, Facts, reads

_PARTS = rf"(?P<dice>{AMOUNT})(?: plus (?P<more>{AMOUNT} {ENERGY}))?"
_COUNTS = {"two": 2, "three": 3, "four": 4, "six": 6, "eight": 8}


def _add_weapon(facts: Facts, tag: str | Data, damage: str, to_hit: int = 0) -> Data:
    weapon = {"name": facts.name.capitalize(), "to_hit": to_hit, "damage": damage}
    weapon |= {"natural": True, "tags": [tag]}
    facts.draft.add("attacks", weapon)
    return weapon


def _dice(facts: Facts) -> str | None:
    """Those of its row come first, since each creature of a table has its own."""
    noted, said = facts.take_note(DICE), facts.take(DICE)
    if noted and said and facts.is_its_own() and noted[0] != said[0]:
        facts.draft.contradicts(facts.name, noted[0], said[0])
        return said[0]
    return noted[0] if noted else said[0] if said and facts.is_its_own() else None


def _type_of(weapon: Data) -> str:
    return str(weapon.get("damage", "0 bludgeoning").split()[1])


@reads("constrict", "damage check grapple automatic automatically")
def _constrict(facts: Facts) -> bool:
    noted, said = facts.take_note(_PARTS), facts.take(DICE)
    facts.skip(r"including \w+ damage", r"(?:if|when) (?:it|@) (?:wins|makes|succeeds on) a")
    facts.skip(r"it can make \w+ rake attacks against a grappled foe as well")
    by_the_neck = facts.take(r"by the neck, .*can't speak or cast spells with verbal components")
    if noted:
        damage = f"{noted['dice']} bludgeoning" + f" + {noted['more']}" * bool(noted["more"])
    elif said and facts.is_its_own():
        damage = f"{said[0]} bludgeoning"
    elif facts.take(r"automatic \w+(?: \w+)? damage") and len(facts.arms()) == 1:
        damage = facts.arms()[0].get("damage", "")
    else:
        return False
    if not damage or not facts.is_sure():
        return False
    if by_the_neck:
        facts.draft.trait("throttle")
    return bool(_add_weapon(facts, "constrict", damage))


@reads("rake", "attack attacks damage can two")
def _rake(facts: Facts) -> bool:
    bonus = facts.take(r"attack bonus ([+-]\d\d?)(?: melee)?")
    count = facts.take(rf"^({'|'.join(_COUNTS)}) claws")
    facts.skip(r"each [\w@']+ description provides its attack bonus and damage")
    dice = _dice(facts)
    if not (bonus and dice and facts.is_its_own() and facts.is_sure()):
        return False
    rakes = {"rake": _COUNTS[count[1]] if count else 2}
    return bool(_add_weapon(facts, rakes, f"{dice} slashing", int(bonus[1])))


@reads("pounce", "if when can attack attacks two round")
def _pounce(facts: Facts) -> bool:
    facts.skip(r"even if it has already (?:moved|taken a move action)")
    return facts.is_sure() and facts.draft.trait("pounce")


@reads("rend", "if when attack attacks both two automatically additional extra damage")
def _rend(facts: Facts) -> bool:
    dice = _dice(facts)
    if not dice or not facts.is_sure() or not facts.arms():
        return False
    if facts.take(r"wins a grapple check"):
        return bool(_add_weapon(facts, "constrict", f"{dice} {_type_of(facts.arms()[0])}"))
    if not facts.take(r"\b(?:both|two)\b"):
        return False
    claws = [each for each in facts.arms() if re.search("claw|talon", each["name"].lower())]
    claws = claws or facts.arms()
    return facts.follow_hits(claws, {"rend": f"{dice} {_type_of(claws[0])}"})


@reads("trample", "can damage half save saves attacks not either")
def _trample(facts: Facts) -> bool:
    """Its DC is 10, half its Hit Dice and its Strength modifier."""
    dice, dc = _dice(facts), facts.take(r"dc (\d\d?)\b")
    data = facts.draft.data
    usual = 10 + data["level"] // 2 + data["stats"][0] // 2 - 5
    if not dice or not facts.is_sure():
        return False
    save = int(dc[1]) if dc and facts.is_its_own() else usual
    return bool(_add_weapon(facts, {"trample": save}, f"{dice} bludgeoning"))


@reads("powerful charge", "when if damage attack additional")
def _powerful_charge(facts: Facts) -> bool:
    """The engine adds the charge's +2 to the bonus that it is given."""
    bonus, dice = facts.take(r"([+-]\d\d?) attack bonus"), _dice(facts)
    horns = [each for each in facts.arms() if each.get("natural")]
    if not (dice and horns and facts.is_sure()):
        return False
    to_hit = int(bonus[1]) if bonus else horns[0]["to_hit"]
    weapon = _add_weapon(facts, "powerful_charge", f"{dice} {_type_of(horns[0])}", to_hit)
    weapon |= {key: horns[0][key] for key in ("reach", "critical") if key in horns[0]}
    return True


def _largest(facts: Facts, words: str | None, steps: str | None) -> str:
    own = SIZES.index(facts.draft.data.get("size", "medium"))
    return words or SIZES[max(2, own - {"two": 2, "three": 3}.get(steps or "", 1))]


@reads("swallow whole", "can grapple grappled check swallow swallows swallowed when must damage")
def _swallow(facts: Facts) -> bool:
    most = facts.take(rf"\b({SIZE})(?: size)? or smaller(?= opponent| size| by| creature)")
    fewer = facts.take(r"(two|three) (?:or more )?sizes? (?:categories )?smaller")
    harm = facts.take(
        rf"({DICE}) (?:bludgeoning|crushing) damage(?: (?:and|plus) ({AMOUNT} {ENERGY}) damage)?"
        r" (?:per|each) round"
    )
    cut = facts.take(r"(?:deal|dealing) (\d{1,3}) damage to [\w@' ]{1,40}, ac (\d\d?)")
    room = facts.take(rf"can hold (\d{{1,2}}) ({SIZE})\b.*")
    facts.skip(r"once (?:inside|the creature exits|@ exits)", r"muscular action|opponent must cut")
    jaws = [w for w in facts.draft.weapons(["bite"]) if "improved_grab" in str(w.get("on_hit"))]
    if not (harm and cut and jaws and facts.is_its_own() and facts.is_sure()):
        return False
    largest = _largest(facts, most and most[1], fewer and fewer[1])
    if room and SIZES.index(room[2]) < SIZES.index(largest):
        largest = room[2]
    damage = f"{harm[1]} bludgeoning" + f" + {harm[2]}" * bool(harm[2])
    gizzard: Data = {
        "special": "swallow_whole",
        "largest": largest,
        "effects": [{"damage": damage}],
    }
    gizzard |= {
        "cut_out": int(cut[1]),
        "inner_ac": int(cut[2]),
        "holds": int(room[1]) if room else 2,
    }
    return facts.follow_hits(jaws[:1], gizzard)


@reads("attach", "if attack attacks automatically can grappled grappling must pin")
def _attach(facts: Facts) -> bool:
    bites = facts.take(r"deals (\w+) damage each round it remains attached")
    facts.skip(r"loses its dex(?:terity)? bonus to ac and (?:thus )?has an ac of \d+")
    facts.skip(r"@s have a \+\d+ racial bonus on grapple checks, already figured .*")
    jaws = facts.arms()
    if len(jaws) != 1 or not facts.is_sure():
        return False
    effects = [{"damage": jaws[0]["damage"]}] if bites and "damage" in jaws[0] else []
    return facts.follow_hits(jaws, {"special": "attach", "effects": effects})


@reads("blood drain", "damage drains each round grappled")
def _blood_drain(facts: Facts) -> bool:
    """From one that it is attached to."""
    drain = facts.take(rf"({AMOUNT}) constitution (damage|drain)")
    facts.skip(r"(?:in any round )?when it begins its turn attached")
    grips = [
        effect
        for weapon in facts.draft.weapons()
        for effect in weapon.get("on_hit", ())
        if effect.get("special") == "attach"
    ]
    if not (drain and grips and facts.is_sure()):
        return False
    grips[0]["effects"] = [*grips[0]["effects"], {f"ability_{drain[2]}": f"{drain[1]} con"}]
    return True


def _web_numbers(facts: Facts) -> list[int]:
    """The DC to slip out, the DC to burst it, and its hit points."""
    if row := facts.size_row("break dc"):
        return [int(each) for each in row.split() if each.isdigit()]
    patterns = (r"dc (\d\d?) escape artist", r"dc (\d\d?) strength", r"has (\d\d?) hp")
    found = [facts.take(each) for each in patterns]
    return [int(each[1]) for each in found if each and facts.is_its_own()]


@reads("web", "can attack check checks no dc dcs both")
def _web(facts: Facts) -> bool:
    """A sheet of webbing is ground prepared before the fight, which is the scenario's to give."""
    facts.skip(
        r".*\b(?:sheets?|sheet webs?|square section|ft section|spot check|to walk on|position "
        r"these|its "
        r"own web)\b.*"
    )
    uses = facts.take(r"(?:up to )?(\w+) times per day")
    farthest, step = facts.take(r"maximum range of (\d+) ft"), facts.take(r"increment of (\d+) ft")
    most = facts.take(rf"up to (?:({SIZE}) size|(one) size (?:category )?larger)")
    numbers, quick = _web_numbers(facts), facts.take("are standard actions")
    facts.skip(r"hardness 0", r"takes double damage from fire")
    if not (uses and farthest and step and most and len(numbers) == 3):
        return False
    if uses[1] not in _COUNTS or not facts.is_sure():
        return False
    draft = facts.draft
    own = SIZES.index(draft.data.get("size", "medium"))
    thrown = re.search(r"webs? ([+-]\d\d?) ranged", " ".join(draft.rows.values()).lower())
    usual = draft.data["traits"].get("base_attack", 0) + draft.data["stats"][1] // 2 - 5
    to_hit = int(thrown[1]) if thrown else usual + size_modifier(own - 2)
    web: Data = {"special": "web", "largest": most[1] or SIZES[min(own + 1, len(SIZES) - 1)]}
    web |= dict(zip(("dc", "break_dc", "web_hp"), numbers, strict=True))
    web |= {"tags": ["ended_by_standard_action"]} if quick else {}
    attack = {
        "to_hit": to_hit,
        "range": f"{step[1]} ft",
        "tags": ["touch", "thrown"],
        "on_hit": [web],
    }
    power = {"name": "Web", "uses": _COUNTS[uses[1]], "range": f"{farthest[1]} ft"}
    draft.add("powers", power | {"tags": ["extraordinary"], "effects": [{"attack": attack}]})
    draft.unlist("web")
    return True


@reads(r"\w+ sting", "if can attack sting each round damage")
def _sting(facts: Facts) -> bool:
    """One that it makes each round on a foe that it holds, as a rake is."""
    held, bonus = facts.take("successfully grabs"), facts.take(r"([+-]\d\d?) attack bonus")
    harm = facts.take(rf"({DICE}) piercing damage(?: and ({AMOUNT} {ENERGY}) damage)?")
    if not (held and bonus and harm and facts.is_sure()):
        return False
    damage = f"{harm[1]} piercing" + f" + {harm[2]}" * bool(harm[2])
    return bool(_add_weapon(facts, {"rake": 1}, damage, int(bonus[1])))


@reads("rock catching", "can save action dc if bonus attack must")
def _rock_catching(facts: Facts) -> bool:
    bonus = facts.take(r"gains a \+(\d) racial bonus on its reflex save when")
    facts.skip(r"once per round", r"the dc is 15 for a small rock, 20 for a medium one, and 25")
    if not facts.is_sure():
        return False
    if bonus:
        facts.draft.trait("rock_catching_bonus", int(bonus[1]))
    return facts.draft.trait("rock_catching")


@reads("rage", "damage")
def _blood_rage(facts: Facts) -> bool:
    wounded = facts.take(r"takes damage in combat flies into a berserk rage on its next turn")
    gains = facts.take(r"\+4 (?:to )?strength, \+4 (?:to )?constitution, and -2 (?:to )?ac")
    facts.skip(r"until either it or its opponent is dead", r"can't end its rage voluntarily")
    return bool(wounded and gains) and facts.is_sure() and facts.draft.trait("blood_rage")


@reads("ferocity", "penalty")
def _ferocity(facts: Facts) -> bool:
    facts.skip(r"even while disabled or dying")
    return facts.is_sure() and facts.draft.trait("ferocity")


@reads("all-around vision", "can can't no bonus bonuses when attacking")
def _all_around(facts: Facts) -> bool:
    facts.skip(r"\+\d racial bonus on spot and search checks")
    return facts.is_sure() and facts.draft.trait("cannot_be_flanked")


@reads("mindless")
def _mindless(facts: Facts) -> bool:
    facts.skip(r"immunity to mind-affecting effects(?:, charms, compulsions, .*morale effects)?")
    return facts.is_sure() and facts.draft.trait("immune_to_mind_effects")


@reads("flight", "can action")
def _flight(facts: Facts) -> bool:
    """It only says that its fly speed is magical."""
    facts.skip(r"while using gaseous form .*")
    return "fly" in facts.draft.data and facts.is_sure()
