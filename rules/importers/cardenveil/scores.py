"""A sheet's characteristics and skills."""

from dataclasses import dataclass, field

from ...cardenveil.characters.stats import STATS
from ...cardenveil.files.schema import MAX_PLAYER_SCORE, MAX_SCORE
from ...cardenveil.files.vocabulary import SKILL, STAT
from ...language import Message
from ..results import Creature, Gap
from .fields import Fields


@dataclass
class Scores:
    """The editor works from `typed`, and leaves out the bonus written beside each."""

    typed: list[int] = field(default_factory=list)
    played: list[int] = field(default_factory=list)
    trained: list[str] = field(default_factory=list)
    written: dict[str, int] = field(default_factory=dict)  # skills whose total is the player's
    speed: int = 0

    def typed_modifier(self, stat: int) -> int:
        return (self.typed[stat] - 10) // 2

    def modifier(self, name: str) -> int:
        """Of a characteristic or a skill."""
        if name in SKILL:
            skill = SKILL.find(name)
            if skill.rule.id in self.written:
                return self.written[skill.rule.id]
            return (self.played[skill.stat] - 10) // 2 * (1 + (skill.rule.id in self.trained))
        return (self.played[STAT.find(name)] - 10) // 2


def read_scores(creature: Creature, sheet: Fields) -> Scores:
    scores = Scores()
    for stat in STATS:
        score = sheet.part("stats").number(stat.french, 0, MAX_SCORE)
        if score is None:
            creature.warnings.append(Message("{name} is taken as 10", name=stat.french))
        scores.typed.append(10 if score is None else score)
    highest = MAX_PLAYER_SCORE
    if max(scores.typed) > highest:
        creature.data |= {"npc": True, "bonus_action": True}
        creature.warnings.append(
            Message("an NPC, since a player's scores stop at {highest}", highest=highest)
        )
        highest = MAX_SCORE
    for stat, score in zip(STATS, scores.typed, strict=True):
        bonus = sheet.part("statBonuses").number(stat.french) or 0
        scores.played.append(min(max(score + bonus, 0), highest))
        if scores.played[-1] != score + bonus:
            missing = Message("part of its bonus: scores go from 0 to {highest}", highest=highest)
            creature.gaps.append(Gap(stat.french, f"{score} {bonus:+d}", missing))
    creature.data["stats"] = {stat.id: n for stat, n in zip(STATS, scores.played, strict=True)}
    _add_skills(creature, sheet.part("skills"), scores)
    return scores


def _add_skills(creature: Creature, skills: Fields, scores: Scores) -> None:
    for key in (each for each in skills.keys if each in SKILL):
        skill, row = SKILL.find(key), skills.part(key)
        is_trained = row.is_set("trained") or skills.is_set(key)
        if is_trained and skill.rule.id not in scores.trained:
            scores.trained.append(skill.rule.id)
        # Sheets hold 0 for a blank, and the bare modifier even beside a trained skill.
        bare = scores.typed_modifier(skill.stat)
        usual = (None, 0, bare, bare * (1 + is_trained), scores.modifier(key))
        if (bonus := row.number("bonus", -30, 30)) not in usual:
            scores.written[skill.rule.id] = bonus or 0
        if rest := row.rest():
            missing = Message(
                "what is quoted: it rolls {modifier:+d}", modifier=scores.modifier(key)
            )
            creature.gaps.append(Gap(skill.rule.french, rest, missing))
    if scores.trained:
        creature.data["skills"] = scores.trained
    if scores.written:
        creature.data["skill_bonuses"] = scores.written
