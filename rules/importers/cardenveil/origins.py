"""A sheet's race, flaws, tokens and masteries."""

import re
from difflib import get_close_matches

from ...cardenveil.characters.stats import AGILITY, STATS
from ...cardenveil.files.campaign import MAX_MASTERY
from ...cardenveil.files.flaws import LOWEST_SOUND_SCORE, flaw_table
from ...cardenveil.files.tokens import MAX_TOKENS
from ...cardenveil.files.vocabulary import ELEMENT
from ...cardenveil.races import names
from ...kernel.state.catalog import Rule
from ...language import Message
from ...loading.data.names import fold, unaccented
from ..results import Creature, Data, Gap
from .amounts import damage_type
from .fields import Fields
from .scores import Scores

_RULES = [each for each in vars(names).values() if isinstance(each, Rule)]
_RACES = {
    fold(name): rule for rule in _RULES if rule.kind == "race" for name in (rule.french, rule.name)
}
_RACES |= {"naine": names.DWARF, "demiorc": names.HALF_ORC, "hautelfe": names.HIGH_ELF}
_FLAWS = {fold(rule.french): rule for rule in _RULES if rule.kind == "flaw"}
_FLAW = re.compile(r"\W*(malus(?: (?:de |d')?(?:force|agilite|esprit|social))? ?[:-])?([^:.(]+)")
_SLIP = 2  # letters more or fewer: past that, the name may be a hybrid's


def race_named(text: str) -> Rule | None:
    """Even if misspelt or feminine, as "Tiffeline"."""
    name = fold(text)
    known = [each for each in _RACES if abs(len(each) - len(name)) <= _SLIP]
    alike = get_close_matches(name, known, 1, 0.8)
    return _RACES[alike[0]] if alike else None


def _key(rule: Rule) -> str:
    return rule.id.replace("_", "-")


def add_race(creature: Creature, identity: Fields, scores: Scores) -> None:
    """After its defences, which may tell a Drakéide's element."""
    written = identity.text("race")
    first, *rest = re.split(r"[\s(]+(?:de |d')?", unaccented(written).strip(" )"), maxsplit=1)
    element = damage_type(rest[0]) if rest and race_named(first) is names.DRAGONBORN else ""
    race = names.DRAGONBORN if element else race_named(written)
    if race is None or race is names.BEASTFOLK:
        creature.gaps += [Gap("Race", written)] if written else []
        return
    creature.data["race"] = _key(race)
    if not element and fold(written) not in _RACES:
        creature.warnings.append(
            Message("{name}: it is taken as « {french} »", name=written, french=race.french)
        )
    if race is names.DRAGONBORN:
        resisted = [each for each in creature.data.get("resistances", []) if each in ELEMENT]
        if element or len(resisted) == 1:
            creature.data["race"] = {"from": _key(race), "element": element or resisted[0]}
        else:
            creature.warnings.append(Message("its element, which is not given, is fire"))
    agility = scores.played[AGILITY]
    if race is names.CENTAUR and creature.data.get("speed", 0) - 5 in (
        agility // 2,
        -(-agility // 2),
    ):
        del creature.data["speed"]  # the editor's figure, which knows no race


def add_flaw(creature: Creature, trait: str, scores: Scores) -> bool:
    """Whether the trait starts with a flaw's name. Without "Malus", its score must be low."""
    found = _FLAW.match(unaccented(trait))
    flaw = _FLAWS.get(fold(found[2])) if found else None
    if found is None or flaw is None:
        return False
    stat = next(at for at, keys in enumerate(flaw_table()) if fold(flaw.id) in map(fold, keys))
    if not found[1] and scores.played[stat] >= LOWEST_SOUND_SCORE:
        return False
    if _key(flaw) not in creature.data.setdefault("flaws", []):
        creature.data["flaws"].append(_key(flaw))
    if re.search(r"\w", found.string[found.end() :]):
        missing = Message("whatever it adds to the book's {name}", name=flaw.french)
        creature.gaps.append(Gap(flaw.french, trait, missing))
    return True


def add_tokens(creature: Creature, tokens: Fields) -> None:
    """Four zeros are a new sheet's, and leave the book's pools."""
    pools = {stat.id: tokens.number(stat.french, 0, MAX_TOKENS) for stat in STATS}
    if any(pools.values()):
        creature.data["tokens"] = {key: n for key, n in pools.items() if n is not None}
    elif creature.data.get("npc"):
        creature.data["tokens"] = True  # it is an NPC only for its scores


def add_elements(creature: Creature, rows: list[Fields]) -> None:
    levels: Data = {}
    for row in rows:
        name = row.text("element")
        element, level = damage_type(fold(name)), row.number("level", 0, MAX_MASTERY)
        rest = row.rest()
        if element in ELEMENT and not rest:
            levels[element] = max(levels.get(element, 0), 1 if level is None else level)
        elif name or rest:
            creature.gaps.append(Gap(f"Maîtrise {name}", rest or f"{name} {level or 1}"))
    if levels:
        creature.data["masteries"] = levels
