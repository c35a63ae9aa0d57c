"""What a player's character has beyond a monster: a level and class features."""

import re

from ...language import Message
from ...loading.data.names import fold
from ..results import Data
from .actor import Actor, levels_in
from .features import Source
from .fields import dig
from .items import Item

# Those that the engine has a trait of the same name for.
_FLAGS = (
    "cunning_action disciple_of_life evasion great_weapon_fighting improved_critical "
    "potent_cantrip savage_attacker sculpt_spells steady_aim tactical_shift uncanny_dodge"
)
_MORE_ATTACKS = {"extraattack": 2, "twoextraattacks": 3, "threeextraattacks": 4}
# All that these give is in the character's scores, proficiencies, armour class and other items.
_CHOICES = (
    "abilityscoreimprovement weaponmastery expertise fightingstyle additionalfightingstyle "
    "epicboon unarmoreddefense"
)
_GRANTS = re.compile(
    r"(?:gain|have) (?:proficiency|expertise) (?:in|with)|always have [^.]{0,60}(?:prepared|ready)"
    r"|you (?:know|learn) [^.]{0,60}(?:cantrip|spell)"
)


def _level_in(actor: Actor, name: str) -> int:
    found = actor.find(f"class:{name}")
    return levels_in(found) if found else actor.level


def _count_what_is_on_the_sheet(actor: Actor, item: Item) -> None:
    """Levelling up writes what such features give into the actor, and keeps no link."""
    text = item.text.lower()
    resisted = set(re.findall(r"resistance to (\w+)", text))
    if resisted & set(dig(actor.system, "traits.dr.value", [])) or _GRANTS.search(text):
        item.counted.append(Message("the proficiencies, resistances and spells on the sheet"))


def class_traits(actor: Actor, sources: list[Source]) -> tuple[Data, int, list[Source]]:
    """The engine's traits, the attacks in an action, and the features that are neither."""
    fighter, traits, attacks, rest = _level_in(actor, "fighter"), Data(), 1, []
    flags = {fold(each): each for each in _FLAGS.split()}
    for source in sources:
        name = fold(source.feature.name.rpartition(":")[2])
        uses = min(source.limit.size, 10) if source.limit else 1
        numbers = {
            "secondwind": {"second_wind": uses},
            "actionsurge": {"action_surge": uses},
            "indomitable": {"indomitable": fighter},
            "sneakattack": {"sneak_attack": (_level_in(actor, "rogue") + 1) // 2},
        }
        if name in flags or name in numbers:
            traits |= numbers.get(name) or {flags[name]: True}
        elif name in _MORE_ATTACKS:
            attacks = max(attacks, _MORE_ATTACKS[name])
        elif name not in _CHOICES.split():
            _count_what_is_on_the_sheet(actor, source.item)
            rest.append(source)
            continue
        item = source.item
        item.is_settled = True
        # The trait stands for the one activity with which Foundry helps to play it.
        item.missing = [
            each for each in item.missing if not source.activity or each != source.activity.label
        ]
        if name == "indomitable" and uses > 1:
            item.missing.append(Message("its uses after the first"))
    if attacks > 1 and actor.find("class:fighter"):
        attacks = max(attacks, 2 + (fighter >= 11) + (fighter >= 20))
    return traits, attacks, rest
