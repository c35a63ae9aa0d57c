"""Advantage, and the d20: skill checks, contests, saves and initiative."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from ...kernel.dice import MAX_DICE, chance_at_most
from ...kernel.state.catalog import Rule
from ...kernel.state.effects import find
from ...kernel.state.events import Event, Tally
from ...kernel.state.fight import Fight
from ..book import BOOK, FATIGUE
from ..conditions.kinds import (
    CANNOT_SEE,
    FAILS_ACROBATICS,
    FAILS_ATHLETICS,
    NO_GEAR,
    POOR_ACROBATICS,
    POOR_ATHLETICS,
    POOR_ROLLS,
)
from ..context import context
from .character import Character
from .stats import ACROBATICS, AGILITY, ATHLETICS, PERCEPTION, Skill

if TYPE_CHECKING:
    from ..round.acts import Act

FATIGUE_RULE: Final = BOOK.rule("fatigue", "Fatigue", "injury", 18)
INITIATIVE_RULE: Final = BOOK.rule("initiative", "Initiative", "round", 4)
GAUNTLETS: Final = BOOK.rule("gauntlets", "Gantelets", "armour", 17)
HELMET: Final = BOOK.rule("helmet", "Casque", "armour", 17)

_FATIGUE_PENALTIES: Final = vec[i64]([0, 1, 2, 4, 6, 6])


def fatigue_penalty(fight: Fight, creature: Character) -> i64:
    return i64(0) if creature.tireless else _FATIGUE_PENALTIES[fight.get(creature, FATIGUE)]


def extra_dice(sides: i64, advantage: i64) -> i64:
    """How many more dice that advantage throws; negative for disadvantage."""
    return advantage if sides == 20 else 2 * advantage


@mypyc_attr(acyclic=True, free_list_len=1)
class Throw:
    """Dice rolled with advantage: the best `count` are kept, or the worst."""

    def __init__(
        self, fight: Fight, roller: Character, rule: Rule, count: i64, sides: i64, advantage: i64
    ) -> None:
        extra = extra_dice(sides, advantage if advantage > 0 else -advantage)
        faces = vec[i64]([0] * max(count, min(MAX_DICE, count + extra)))
        for position in range(len(faces)):
            faces[position] = fight.roll(roller, sides, rule)
        self.faces = faces
        self.sides = sides
        self.kept: i64 = 0
        self.alike = True  # every kept die shows the same face
        self._keep(count, 1 if advantage >= 0 else -1)

    def _keep(self, count: i64, sign: i64) -> None:
        if len(self.faces) == 1 and count == 1:
            self.kept = self.faces[0]
            return
        left = self.faces[:]
        first: i64 = 0
        for rank in range(count):
            best = rank
            for position in range(rank + 1, len(left)):
                if sign * left[position] > sign * left[best]:
                    best = position
            face, left[best] = left[best], left[rank]
            first = first or face
            self.kept += face
            self.alike = self.alike and face == first

    def event(self, kind: str, rule: Rule, roller: Character, bonus: Tally, edge: Tally) -> Event:
        return Event(
            kind,
            rule.id,
            roller.name,
            amount=int(self.kept + bonus.total),
            dice=tuple([int(face) for face in self.faces]),
            sides=int(self.sides),
            kept=int(self.kept),
            modifiers=bonus.parts(),
            advantage=edge.parts(),
        )


@mypyc_attr(acyclic=True)
class CastDie:
    """A kept die that others may yet change. `needed` is the least face that succeeds."""

    def __init__(self, roller: Character, face: i64, sides: i64, needed: i64, bonus: Tally) -> None:
        self.roller: Final = roller
        self.face = face
        self.sides = sides
        self.needed = needed
        self.bonus = bonus  # of the roll, where each change is written
        self.attack: Act | None = None
        self.added: i64 = bonus.total  # to an attack's damage
        self.critical = 0.0  # and what its highest face is expected to add

    def settle(self, fight: Fight) -> i64:
        """The face that it shows once each of those who can change it has had its say."""
        for meddler in context(fight).meddlers:
            for feature in meddler.on.die_cast.always:
                feature.die_cast(fight, meddler, self)
        return self.face

    def show(self, face: i64, rule: Rule) -> None:
        self.bonus.add(rule, face - self.face)
        self.face = face

    def worth(self, face: i64) -> float:
        """To its roller: an attack's damage, or 1 for a success."""
        if face < self.needed or self.attack is None:
            return 0.0 if face < self.needed else 1.0
        return float(max(0, face + self.added)) + (self.critical if face == self.sides else 0.0)

    def copy(self) -> CastDie:
        twin = CastDie(self.roller, self.face, self.sides, self.needed, self.bonus)
        twin.attack, twin.added, twin.critical = self.attack, self.added, self.critical
        return twin


def tally_traits(fight: Fight, creature: Character, traits: i64, tally: Tally, each: i64) -> None:
    """Count each kind of effect on the creature that has one of these traits, once."""
    if not fight.has_trait(creature, traits):
        return
    for effect in fight.effects:
        if effect.holder == creature.index and effect.kind.traits & traits:
            if find(fight, creature, effect.kind) is effect:
                tally.add(effect.kind.rule, each)


def tally_curses(fight: Fight, creature: Character, stat: i64, advantage: Tally) -> None:
    """What weighs on every kind of roll."""
    tally_traits(fight, creature, POOR_ROLLS, advantage, -1)
    for feature in creature.on.roll_advantage.now(fight, creature):
        feature.roll_advantage(fight, creature, stat, advantage)


@mypyc_attr(acyclic=True, free_list_len=1)
class Check:
    """A d20 about to be rolled for `rule`. The caller may add to `bonus` and `advantage`."""

    def __init__(self, fight: Fight, roller: Character, rule: Rule, stat: i64) -> None:
        self.roller: Final = roller
        self.rule: Final = rule
        self.name = ""
        self.skill: Skill | None = None
        self.defends = False  # it is a save, or the defence in a contest
        self.total: i64 = 0  # of its latest roll
        self.bonus: Final = Tally(fight.recording)
        self.advantage: Final = Tally(fight.recording)
        self.forced_by: Rule | None = None  # a condition that settles it without a roll
        self.forced_success = False
        self.bonus.add(FATIGUE_RULE, -fatigue_penalty(fight, roller))
        tally_curses(fight, roller, stat, self.advantage)

    def chance(self, dc: i64) -> float:
        if self.forced_by is not None:
            return 1.0 if self.forced_success else 0.0
        return 1.0 - chance_at_most(dc - self.bonus.total - 1, 20, self.advantage.total)

    def meets(self, fight: Fight, dc: i64) -> bool:
        forced_by = self.forced_by
        if forced_by is not None:
            detail = "automatic success" if self.forced_success else "automatic failure"
            fight.log("note", forced_by, self.roller, None, 0, detail)
            return self.forced_success
        success = self.roll(fight, dc, True) >= dc
        return self.conclude(fight, dc, success) if self.roller.innate else success

    def conclude(self, fight: Fight, dc: i64, success: bool) -> bool:
        """Its roller may try again, and learns how it went."""
        roller = self.roller
        for feature in roller.on.rerolls.always:
            if not success and feature.rerolls(fight, roller, self.chance(dc)):
                success = self.roll(fight, dc, True) >= dc
        for feature in roller.on.judged.always:
            feature.judged(fight, self, success)
        return success

    def roll(self, fight: Fight, dc: i64 = 0, judged: bool = False) -> i64:
        throw = Throw(fight, self.roller, self.rule, 1, 20, self.advantage.total)
        if judged and context(fight).meddlers:
            CastDie(self.roller, throw.kept, 20, dc - self.bonus.total, self.bonus).settle(fight)
        total = self.total = throw.kept + self.bonus.total
        if fight.recording:
            event = throw.event("check", self.rule, self.roller, self.bonus, self.advantage)
            event = event._replace(detail=self.name)
            fight.record(event._replace(against=int(dc), success=total >= dc) if judged else event)
        return total


def skill_check(fight: Fight, roller: Character, skill: Skill, rule: Rule) -> Check:
    check = Check(fight, roller, rule, skill.stat)
    check.name, check.skill = skill.rule.name, skill
    check.bonus.add(skill.rule, roller.skill_bonus(skill))
    if skill is ACROBATICS:
        tally_traits(fight, roller, POOR_ACROBATICS, check.advantage, -1)
        check.forced_by = _cause(fight, roller, FAILS_ACROBATICS)
    elif skill is ATHLETICS:
        tally_traits(fight, roller, POOR_ATHLETICS, check.advantage, -1)
        check.forced_by = _cause(fight, roller, FAILS_ATHLETICS)
    elif skill is PERCEPTION:
        check.forced_by = _cause(fight, roller, CANNOT_SEE)
    for feature in roller.on.shape_check.now(fight, roller):
        feature.shape_check(fight, check, skill)
    return check


def saving_throw(fight: Fight, roller: Character, skill: Skill, rule: Rule) -> Check:
    check = skill_check(fight, roller, skill, rule)
    check.defends = True
    for feature in roller.on.shape_save.now(fight, roller):
        feature.shape_save(fight, check, skill)
    return check


def initiative_check(fight: Fight, roller: Character, rule: Rule) -> Check:
    check = Check(fight, roller, rule, AGILITY)
    check.name = INITIATIVE_RULE.name
    check.bonus.add(INITIATIVE_RULE, roller.initiative_bonus)
    check.bonus.add(GAUNTLETS, _gauntlets(fight, roller))
    for feature in roller.on.shape_initiative.now(fight, roller):
        feature.shape_initiative(fight, check)
    return check


def best_initiative(fight: Fight, roller: Character) -> i64:
    """The total on a 20. A roll that cannot succeed is not offered."""
    if len(roller.on.shape_initiative.always) > 0:
        return 20 + initiative_check(fight, roller, INITIATIVE_RULE).bonus.total
    return 20 + roller.initiative_bonus + _gauntlets(fight, roller) - fatigue_penalty(fight, roller)


def _gauntlets(fight: Fight, wearer: Character) -> i64:
    return i64(0) if fight.has_trait(wearer, NO_GEAR) else wearer.gauntlets


@mypyc_attr(acyclic=True)
class Contest:
    """Two opposed checks. The defender wins a tie."""

    def __init__(
        self,
        fight: Fight,
        rule: Rule,
        challenger: Character,
        skill: Skill,
        defender: Character,
        defence: Skill,
    ) -> None:
        self.challenge = skill_check(fight, challenger, skill, rule)
        self.defence = skill_check(fight, defender, defence, rule)
        self.defence.defends = True
        for feature in challenger.on.challenges.always:
            feature.challenges(fight, self.challenge)
        for feature in defender.on.challenged.now(fight, defender):
            feature.challenged(fight, defender, self.challenge, skill)

    def is_won(self, fight: Fight) -> bool:
        if self.challenge.forced_by is not None:
            return self.challenge.meets(fight, 0)
        won = not self.defence.meets(fight, self.challenge.roll(fight))
        return self.challenge.conclude(fight, self.defence.total + 1, won)

    def chance(self) -> float:
        """An estimate: each level of advantage counts as +3."""
        if self.challenge.forced_by is not None or self.defence.forced_by is not None:
            return 0.0 if self.challenge.forced_by is not None else 1.0
        lead = self.challenge.bonus.total - self.defence.bonus.total
        lead += 3 * (self.challenge.advantage.total - self.defence.advantage.total)
        if lead <= 0:
            margin = max(0, 19 + lead)
            return float(margin * (margin + 1)) / 800.0
        margin = max(0, 20 - lead)
        return 1.0 - float(margin * (margin + 1)) / 800.0


def _cause(fight: Fight, creature: Character, traits: i64) -> Rule | None:
    if fight.has_trait(creature, traits):
        for effect in fight.effects:
            if effect.holder == creature.index and effect.kind.traits & traits:
                return effect.kind.rule
    return None
