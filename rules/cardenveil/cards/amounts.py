"""How much an ability harms or heals: dice, or K times the « valeur brute »."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from ...kernel.dice import MAX_DICE
from ...kernel.state.events import Tally
from ...kernel.state.fight import Fight
from ..book import BOOK
from ..characters.character import Character
from ..characters.checks import FATIGUE_RULE, Throw, fatigue_penalty, tally_curses, tally_traits
from ..conditions.kinds import POOR_ABILITIES
from ..outcomes.outcome import Rolled
from .ability_data import Ability

RAW_VALUE: Final = BOOK.rule("raw_value", "Valeur brute", "ability", 5)
ABILITY_DICE: Final = BOOK.rule("ability_dice", "Dés de capacité", "ability")
MULTIPLIER: Final = BOOK.rule("multiplier", "Multiplicateur", "ability")


@mypyc_attr(acyclic=True, free_list_len=1)
class AbilityRoll:
    """Dice that an ability is about to roll. Features add to its `advantage`."""

    def __init__(
        self, user: Character, ability: Ability, outcome: Rolled, target: Character, edge: Tally
    ) -> None:
        self.user = user
        self.ability = ability
        self.target = target
        self.damage_type = outcome.damage_type
        self.is_raw = outcome.dice is None
        self.advantage = edge


def raw_dice(user: Character, ability: Ability) -> i64:
    skill = ability.skill
    return max(1, user.modifier(ability.stat) if skill is None else user.skill_bonus(skill))


def mean_amount(user: Character, ability: Ability, outcome: Rolled) -> float:
    dice = outcome.dice
    mean = 3.5 * float(raw_dice(user, ability)) if dice is None else dice.mean()
    return mean * float(outcome.halves) / 2.0


def is_rolled(outcome: Rolled) -> bool:
    return outcome.dice is None or outcome.dice.count > 0


def roll_amount(
    fight: Fight,
    user: Character,
    ability: Ability,
    outcome: Rolled,
    target: Character,
    is_first: bool = True,
    times: i64 = 1,
) -> i64:
    """Fatigue lowers only the first roll of a hit."""
    dice = outcome.dice
    if dice is not None and not is_rolled(outcome):
        return times * dice.bonus * outcome.halves // 2  # not a roll, so nothing weighs on it
    advantage = Tally(fight.recording)
    tally_traits(fight, user, POOR_ABILITIES, advantage, -1)
    tally_curses(fight, user, ability.stat, advantage)
    roll = AbilityRoll(user, ability, outcome, target, advantage)
    for feature in user.on.ability_roll.now(fight, user):
        feature.ability_roll(fight, roll)

    rule = RAW_VALUE if dice is None else ABILITY_DICE
    count, sides = (raw_dice(user, ability), i64(6)) if dice is None else (dice.count, dice.sides)
    throw = Throw(fight, user, rule, min(MAX_DICE, times * count), sides, advantage.total)
    bonus = Tally(fight.recording)
    bonus.add(rule, 0 if dice is None else times * dice.bonus)
    rolled = throw.kept + bonus.total
    bonus.add(MULTIPLIER, rolled * outcome.halves // 2 - rolled)
    bonus.add(FATIGUE_RULE, -fatigue_penalty(fight, user) if is_first else i64(0))
    if fight.recording:
        event = throw.event("roll", rule, user, bonus, advantage)
        fight.record(event._replace(target=target.name, detail=ability.name))
    return max(0, throw.kept + bonus.total)
