"""How much an ability harms or heals: dice, or K times the « valeur brute »."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.state.effects import detach, has
from ...kernel.state.events import Tally
from ...kernel.state.fight import Fight
from ..attacks.elements import spend_radiance, tally_interaction
from ..book import BOOK
from ..characters.character import Character
from ..characters.checks import (
    FATIGUE_RULE,
    Throw,
    fatigue_penalty,
    tally_curses,
    tally_effect,
    tally_traits,
)
from ..conditions.compulsion import tally_fear
from ..conditions.kinds import CHANNELLING, IRRADIATED, POOR_ABILITIES
from .ability_data import AS_COMBINATION, Ability, Outcome

RAW_VALUE: Final = BOOK.rule("raw_value", "Valeur brute", "ability", 5)
ABILITY_DICE: Final = BOOK.rule("ability_dice", "Dés de capacité", "ability")
MULTIPLIER: Final = BOOK.rule("multiplier", "Multiplicateur", "ability")


def raw_dice(user: Character, ability: Ability) -> i64:
    skill = ability.skill
    return max(1, user.modifier(ability.stat) if skill is None else user.skill_bonus(skill))


def mean_amount(user: Character, ability: Ability, outcome: Outcome) -> float:
    dice = outcome.dice
    mean = 3.5 * float(raw_dice(user, ability)) if dice is None else dice.mean()
    return mean * float(outcome.halves) / 2.0


def is_rolled(outcome: Outcome) -> bool:
    return outcome.dice is None or outcome.dice.count > 0


def roll_amount(
    fight: Fight,
    user: Character,
    ability: Ability,
    outcome: Outcome,
    target: Character,
    is_first: bool = True,
) -> i64:
    """Fatigue lowers only the first roll of a hit."""
    dice = outcome.dice
    if dice is not None and not is_rolled(outcome):
        return dice.bonus * outcome.halves // 2  # not a roll, so nothing weighs on it
    advantage = Tally(fight.recording)
    tally_traits(fight, user, POOR_ABILITIES, advantage, -1)
    tally_curses(fight, user, ability.stat, advantage)
    tally_fear(fight, user, advantage)
    if ability.use == AS_COMBINATION:
        tally_effect(fight, target, IRRADIATED, 0, advantage, 1)
        detach(fight, target, IRRADIATED)
    else:
        tally_interaction(fight, target, outcome.damage_type, advantage)
        spend_radiance(fight, target, outcome.damage_type)
    if dice is None and has(fight, user, CHANNELLING):
        advantage.add(CHANNELLING.rule, 1)

    rule = RAW_VALUE if dice is None else ABILITY_DICE
    count, sides = (raw_dice(user, ability), i64(6)) if dice is None else (dice.count, dice.sides)
    throw = Throw(fight, user, rule, count, sides, advantage.total)
    bonus = Tally(fight.recording)
    bonus.add(rule, 0 if dice is None else dice.bonus)
    rolled = throw.kept + bonus.total
    bonus.add(MULTIPLIER, rolled * outcome.halves // 2 - rolled)
    bonus.add(FATIGUE_RULE, -fatigue_penalty(fight, user) if is_first else i64(0))
    if fight.recording:
        event = throw.event("roll", rule, user, bonus, advantage)
        fight.record(event._replace(target=target.name, detail=ability.name))
    return max(0, throw.kept + bonus.total)
