"""How much an ability harms or heals: dice, or K times the « valeur brute »."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from ...kernel.dice import MAX_DICE
from ...kernel.state.events import Tally
from ...kernel.state.fight import Fight, joined
from ..attacks.attack_roll import SUPPORT
from ..book import BOOK
from ..characters.character import Character
from ..characters.checks import FATIGUE_RULE, Throw, fatigue_penalty, tally_curses, tally_traits
from ..characters.masteries import ELEMENT_MASTERY, element_mastery
from ..conditions.kinds import POOR_ABILITIES
from ..context import ruled
from ..outcomes.outcome import Rolled
from .ability_data import Ability

RAW_VALUE: Final = BOOK.rule("raw_value", "Valeur brute", "ability", 5)
ABILITY_DICE: Final = BOOK.rule("ability_dice", "Dés de capacité", "ability")
MULTIPLIER: Final = BOOK.rule("multiplier", "Multiplicateur", "ability")


@mypyc_attr(acyclic=True, free_list_len=1)
class AbilityRoll:
    """Dice that an ability is about to roll. Features add to its `advantage`."""

    def __init__(
        self,
        user: Character,
        ability: Ability,
        outcome: Rolled,
        target: Character,
        edge: Tally,
        bonus: Tally,
    ) -> None:
        self.user = user
        self.ability = ability
        self.target = target
        self.damage_type = outcome.damage_type
        self.is_raw = outcome.dice is None
        self.advantage = edge
        self.is_first = True  # of the rolls of its hit
        self.bonus = bonus


def raw_dice(user: Character, ability: Ability) -> i64:
    skill, mastery = ability.skill, element_mastery(user, ability)
    if skill is None:
        return max(1, user.modifier(ability.stat) + mastery)
    return max(1, user.skill_bonus(skill) + mastery)


def mean_amount(user: Character, ability: Ability, outcome: Rolled) -> float:
    dice = outcome.dice
    mean = 3.5 * float(raw_dice(user, ability)) if dice is None else dice.mean()
    return mean * float(outcome.halves) / 2.0


def is_rolled(outcome: Rolled) -> bool:
    return outcome.dice is None or outcome.dice.count > 0


def _best_of_wholes(fight: Fight, user: Character, count: i64, advantage: i64) -> Throw:
    """Two more whole values for each advantage; the worst is kept for disadvantage."""
    sign: i64 = 1 if advantage > 0 else -1
    best = Throw(fight, user, RAW_VALUE, count, 6, 0)
    for _ in range(2 * sign * advantage):
        other = Throw(fight, user, RAW_VALUE, count, 6, 0)
        best.faces = joined(best.faces, other.faces)
        best.kept = sign * max(sign * best.kept, sign * other.kept)
    return best


def roll_amount(
    fight: Fight,
    user: Character,
    ability: Ability,
    outcome: Rolled,
    target: Character,
    is_first: bool = True,
    times: i64 = 1,
    supports: i64 = 0,
) -> i64:
    """Fatigue lowers only the first roll of a hit."""
    dice = outcome.dice
    if dice is not None and not is_rolled(outcome):
        return times * dice.bonus * outcome.halves // 2  # not a roll, so nothing weighs on it
    advantage = Tally(fight.recording)
    tally_traits(fight, user, POOR_ABILITIES, advantage, -1)
    tally_curses(fight, user, ability.stat, advantage)
    advantage.add(SUPPORT, supports)
    added = Tally(fight.recording)
    roll = AbilityRoll(user, ability, outcome, target, advantage, added)
    roll.is_first = is_first
    for feature in target.on.rolled_against.always:
        feature.rolled_against(fight, roll)
    for feature in user.on.ability_roll.now(fight, user):
        feature.ability_roll(fight, roll)

    rule = RAW_VALUE if dice is None else ABILITY_DICE
    count, sides = (raw_dice(user, ability), i64(6)) if dice is None else (dice.count, dice.sides)
    count = min(MAX_DICE, times * count)
    if dice is None and advantage.total != 0 and ruled(fight).raw_rolled_whole:
        throw = _best_of_wholes(fight, user, count, advantage.total)
    else:
        throw = Throw(fight, user, rule, count, sides, advantage.total)
    bonus = Tally(fight.recording)
    if fight.recording and dice is None and element_mastery(user, ability):
        bonus.note(ELEMENT_MASTERY)
    bonus.add(rule, 0 if dice is None else times * dice.bonus)
    rolled = throw.kept + bonus.total
    bonus.add(MULTIPLIER, rolled * outcome.halves // 2 - rolled)
    bonus.merge(added)
    bonus.add(FATIGUE_RULE, -fatigue_penalty(fight, user) if is_first else i64(0))
    if fight.recording:
        event = throw.event("roll", rule, user, bonus, advantage)
        fight.record(event._replace(target=target.name, detail=ability.name))
    return max(0, throw.kept + bonus.total)
