"""What the rollouts of a plan show, and the sentences that set it apart from another."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from ...rules.kernel.decisions.battle import Battle
from ...rules.kernel.state.common import DAMAGE_TAKEN, DEAD, DOWN, HARMFUL, HP, STATUS, WINNER
from ...rules.language import Phrase, tr
from ...rules.naming import names_of

_FEWEST_FIGHTS = 4
_CLEAR = 2.0  # standard errors
_WORTH_SAYING = 0.03


class Kind(NamedTuple):
    """`weight` is roughly what it is worth to the side, for a creature's worth of hit points."""

    phrase: Phrase
    weight: float
    is_points: bool = False


_WON = Kind(Phrase("The fight is won within a round"), 1.2)
_LOST = Kind(Phrase("The fight is lost within a round"), -1.2)
_FELLED = Kind(Phrase("{name} falls this turn"), 1.3)
_FALLEN = Kind(Phrase("{name} falls this turn"), -1.3)
_FELLED_SOON = Kind(Phrase("{name} falls within a round"), 0.6)
_FALLEN_SOON = Kind(Phrase("{name} falls within a round"), -0.8)
_RAISED = Kind(Phrase("{name} gets back up this turn"), 1.0)
_INFLICTED = Kind(Phrase("{name} is left {state}"), 0.4)
_SUFFERED = _INFLICTED._replace(weight=-0.4)
_SHED = Kind(Phrase("{name} is no longer {state}"), 0.6)
_DEALT = Kind(Phrase("The enemy loses {n} this turn"), 1, True)
_TAKEN = Kind(Phrase("Its own side loses {n} this turn"), -1, True)
_HEALED = Kind(Phrase("Its own side regains {n} this turn"), 0.8, True)
_DEALT_SOON = Kind(Phrase("The enemy loses {n} within a round"), 0.6, True)
_TAKEN_SOON = Kind(Phrase("Its own side loses {n} within a round"), -0.6, True)
_LATER = {_FELLED: _FELLED_SOON, _FALLEN: _FALLEN_SOON, _DEALT: _DEALT_SOON, _TAKEN: _TAKEN_SOON}
_SAME_NEWS = _LATER | {_LOST: _WON}


class Topic(NamedTuple):
    kind: Kind
    name: str = ""
    state: str = ""


Facts = dict[Topic, float]  # of one rollout; what did not happen is left out


def facts_of_the_turn(start: Battle, now: Battle, side: int) -> Facts:
    facts = _losses(start, now, side)
    for creature in start.creatures:
        if creature.side == side and start.is_present(creature):
            taken = now.get(creature, DAMAGE_TAKEN) - start.get(creature, DAMAGE_TAKEN)
            healed = now.get(creature, HP) - start.get(creature, HP) + taken
            facts[Topic(_HEALED)] = facts.get(Topic(_HEALED), 0) + max(0, int(healed))
            if now.is_standing(creature) and not start.is_standing(creature):
                facts[Topic(_RAISED, creature.name)] = 1
    before, after = _ailments(start), _ailments(now)
    for holder, state in sorted(before ^ after):
        creature = start.actors[holder]
        if start.is_standing(creature) and now.is_standing(creature):
            if (holder, state) in after:
                kind = _SUFFERED if creature.side == side else _INFLICTED
                facts[Topic(kind, creature.name, state)] = 1
            elif creature.side == side:
                facts[Topic(_SHED, creature.name, state)] = 1
    return facts


def facts_of_the_round(start: Battle, now: Battle, side: int) -> Facts:
    losses = _losses(start, now, side)
    facts = {topic._replace(kind=_LATER[topic.kind]): value for topic, value in losses.items()}
    if now.winner is not None:
        facts[Topic(_WON if now.numbers[WINNER] == side else _LOST)] = 1
    return facts


def _losses(start: Battle, now: Battle, side: int) -> Facts:
    facts: Facts = {Topic(_DEALT): 0, Topic(_TAKEN): 0}
    for creature in start.creatures:
        is_own = creature.side == side
        lost = now.get(creature, DAMAGE_TAKEN) - start.get(creature, DAMAGE_TAKEN)
        facts[Topic(_TAKEN if is_own else _DEALT)] += int(lost)
        if start.is_standing(creature) and now.get(creature, STATUS) in (DOWN, DEAD):
            facts[Topic(_FALLEN if is_own else _FELLED, creature.name)] = 1
    return facts


def _ailments(battle: Battle) -> set[tuple[int, str]]:
    return {
        (effect.holder, effect.kind.rule.id)
        for effect in battle.effects
        if effect.holder >= 0 and effect.kind.traits & HARMFUL
    }


class _Contrast(NamedTuple):
    gain: float  # to the side, by this plan rather than the other
    topic: Topic
    own: float
    other: float


def reason(start: Battle, plans: Sequence[Sequence[Facts]], place: int) -> str:
    """All plans have facts from the same worlds. The first leads with merits, others faults."""
    own = plans[place]
    if len(own) < _FEWEST_FIGHTS:
        return tr("Too few fights were played to tell why.")
    for rival in [0] if place else range(1, len(plans)):
        said: dict[Topic, _Contrast] = {}
        for each in sorted(_contrasts(start, own, plans[rival]), key=lambda one: -abs(one.gain)):
            kind = each.topic.kind
            said.setdefault(each.topic._replace(kind=_SAME_NEWS.get(kind, kind)), each)
        telling = [each for each in said.values() if (each.gain > 0) == (place == 0)]
        if telling:
            first, *second = [telling[0], *(each for each in said.values() if each != telling[0])][
                :2
            ]
            sentences = [_compared(start, each, rival + 1) for each in (first, *second)]
            if second and second[0] not in telling:
                fact = sentences[1]
                fact = fact if second[0].topic.name else fact[0].lower() + fact[1:]
                sentences[1] = tr("However, {fact}", fact=fact)
            return " ".join(sentences)
    summary = tr(
        "Within a round, on average, the enemy loses {dealt} and its own side {taken}.",
        dealt=_points(_mean(own, Topic(_DEALT_SOON))),
        taken=round(_mean(own, Topic(_TAKEN_SOON))),
    )
    alike = tr("That is not clearly worse than plan 1.")
    return f"{summary} {alike}" if place else summary


def _points(count: float) -> str:
    return tr("{n} hit point", "{n} hit points", n=round(count))


def _contrasts(start: Battle, own: Sequence[Facts], other: Sequence[Facts]) -> list[_Contrast]:
    healths = [int(each.max_hp + start.get(each, HP)) / 2 for each in start.creatures]
    point = len(healths) / sum(healths)
    contrasts = []
    for topic in dict.fromkeys(topic for facts in (*own, *other) for topic in facts):
        gaps = [a.get(topic, 0) - b.get(topic, 0) for a, b in zip(own, other, strict=True)]
        gap = sum(gaps) / len(gaps)
        error = sqrt(sum((each - gap) ** 2 for each in gaps)) / max(1, len(gaps) - 1)
        gain = gap * topic.kind.weight * (point if topic.kind.is_points else 1)
        visible = abs(gap) >= 1 or not topic.kind.is_points
        if visible and abs(gap) > _CLEAR * error and abs(gain) > _WORTH_SAYING:
            contrasts.append(_Contrast(gain, topic, _mean(own, topic), _mean(other, topic)))
    return contrasts


def _mean(rollouts: Sequence[Facts], topic: Topic) -> float:
    return sum(facts.get(topic, 0) for facts in rollouts) / len(rollouts)


def _compared(start: Battle, contrast: _Contrast, rival: int) -> str:
    names, (kind, name, state) = names_of(start.scenario), contrast.topic
    figures = {"own": contrast.own, "other": contrast.other, "rival": rival}
    if kind.is_points:
        return tr(
            "{fact} on average, against {other:.0f} with plan {rival}.",
            fact=kind.phrase(n=_points(contrast.own)),
            **figures,
        )
    return tr(
        "{fact} {own:.0%} of the time, against {other:.0%} with plan {rival}.",
        fact=kind.phrase(
            name=names.creature(name), state=names.rule(state).lower() if state else ""
        ),
        **figures,
    )
