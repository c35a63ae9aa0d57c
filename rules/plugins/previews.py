"""Previews of what plug-ins add, found by playing it in a few sandboxes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

from ..kernel.decisions.options import ROLE_ATTACK, ROLE_HINDER, ROLE_OTHER, ROLE_SUPPORT, Preview
from ..kernel.decisions.sandbox import SAMPLES, Sandbox, as_known_to
from ..kernel.rating import RAISING
from ..kernel.ruleset import Portrait
from ..kernel.state.common import (
    ALLEGIANCE,
    EFFECT_DIGEST,
    HP,
    ROUNDS_ENDED,
    TURNS_BEGUN,
    X,
    Y,
)
from ..kernel.state.fight import Fight, Suspended
from ..kernel.state.scenario import Creature
from .handlers import Call, Handler
from .views import CreatureView, DamageView

if TYPE_CHECKING:
    from .extension import Extension

_HORIZON = 3  # the most rounds for which a condition counts


@dataclass
class Change:
    """What one creature can expect. `rounds` of its fighting are gained or, below 0, lost."""

    chance: float = 0.0
    damage: float = 0.0
    healing: float = 0.0
    rounds: float = 0.0


class Trial:
    """What `deed` does when `actor` aims it at `target`, as far as the actor's side can tell.

    `key` tells it from their other deeds, so that it is played once for each state of the fight.
    """

    def __init__(
        self,
        extension: Extension,
        fight: Fight,
        actor: Creature,
        target: Creature,
        key: object,
        deed: Callable[[Fight], None],
    ) -> None:
        self._extension, self._actor, self._target = extension, actor, target
        self._start = start = as_known_to(fight, fight.get(actor, ALLEGIANCE))
        self._prospects: dict[tuple[int, ...], float] = {}
        key = key, actor, target
        if key not in start.findings:
            start.findings[key] = self._play(deed)
        self._changes = cast("dict[Creature, Change]", start.findings[key])

    def merit(self) -> float:
        """In hit points: enough to rank the targets of one deed."""
        return sum(map(self._merit, self._changes))

    def describe(self, preview: Preview) -> None:
        """As a whole option."""
        served = [each for each in self._changes if self._merit(each) > 0.0]
        foes = [each for each in served if not self._is_friend(each)]
        for creature in foes or served:
            preview.affect(creature.index, not foes)
        self.add_to(preview, 1.0, count=len(foes or served) or 1)
        preview.tried = True
        preview.chance = max((self._changes[each].chance for each in foes or served), default=1.0)
        preview.role = ROLE_HINDER if foes else ROLE_SUPPORT if served else ROLE_OTHER
        if foes and preview.damage > 0.0 and self.merit() > 0.0:
            preview.role = ROLE_ATTACK

    def add_to(
        self, preview: Preview, chance: float, victim: Creature | None = None, count: int = 1
    ) -> None:
        """As a part of an option that affects `count` creatures. Even an ally can be a `victim`."""
        for creature, change in self._changes.items():
            is_friend, threat = self._is_friend(creature), creature.rating.threat()
            gain, loss = max(0.0, change.rounds), max(0.0, -change.rounds)
            if is_friend and creature is not victim:
                preview.risk += chance * (change.damage + loss * threat)
            else:
                preview.damage += chance * change.damage / count
                preview.control += chance * loss / count
            if is_friend:
                preview.healing += chance * change.healing / count
                preview.boost += chance * gain / count
            else:
                preview.risk += chance * (change.healing + gain * threat)

    def _is_friend(self, creature: Creature) -> bool:
        return self._start.are_allies(self._actor, creature)

    def _merit(self, creature: Creature) -> float:
        change = self._changes[creature]
        lost = min(change.damage, change.chance * int(self._start.get(creature, HP)))
        gain = change.healing - lost + change.rounds * creature.rating.threat()
        return gain if self._is_friend(creature) else -gain

    def _play(self, deed: Callable[[Fight], None]) -> dict[Creature, Change]:
        ends = [_after(self._start, 0, deed)]
        if ends[0].draws:
            ends += [_after(self._start, sample, deed) for sample in range(1, SAMPLES)]
        changes: dict[Creature, Change] = defaultdict(Change)
        for end in ends:
            for creature in end.changed_since(self._start):
                damage, healing = _wounds(self._start, end, creature)
                rounds = self._rounds_gained(end, creature)
                if damage or healing or rounds:
                    change = changes[creature]
                    change.chance += 1 / len(ends)
                    change.damage += damage / len(ends)
                    change.healing += healing / len(ends)
                    change.rounds += rounds / len(ends)
        return changes

    def _rounds_gained(self, end: Fight, creature: Creature) -> float:
        """By its conditions and counters."""
        start = self._start
        if not end.is_standing(creature):
            return 0.0
        if not start.is_standing(creature):
            return RAISING
        if self._marks(end, creature) == self._marks(start, creature):
            return 0.0
        gain = self._prospect(end, creature) - self._prospect(start, creature)
        return gain * _rounds_laid(start, end, creature) / creature.rating.threat()

    def _marks(self, fight: Fight, creature: Creature) -> tuple[int, ...]:
        fields = (EFFECT_DIGEST, *self._extension.counters.values())
        return creature.index, *(fight.get(creature, field) for field in fields)

    def _prospect(self, fight: Fight, creature: Creature) -> float:
        """The hit points that it would take off its rival in a round, less those that it loses."""
        key = self._marks(fight, creature)
        if key not in self._prospects:
            if fight is not self._start:  # another's change is counted for that other
                fight = _with_marks_of(creature, fight, self._start)
            rival, turn = self._rival(creature), _after(fight, SAMPLES // 2, self._turn(creature))
            damage, healing = _wounds(fight, turn, creature)
            exchange = self._round(fight, creature, rival) - self._round(fight, rival, creature)
            self._prospects[key] = exchange + healing - min(damage, int(fight.get(creature, HP)))
        return self._prospects[key]

    def _turn(self, creature: Creature) -> Callable[[Fight], None]:
        def play(fight: Fight) -> None:
            for handler in self._extension.handlers:
                if handler.kind == "turn":
                    mark_turn(handler, "begins", fight, creature)
                    mark_turn(handler, "ends", fight, creature)

        return play

    def _rival(self, creature: Creature) -> Creature:
        start = self._start
        foes = [each for each in start.creatures if start.is_standing(each)]
        foes = [each for each in foes if not start.are_allies(creature, each)]
        named = [each for each in (self._target, self._actor) if each in foes]
        return min(named or foes, key=lambda foe: start.distance(creature, foe), default=creature)

    def _round(self, fight: Fight, attacker: Creature, target: Creature) -> float:
        portrait, rating = Portrait(), attacker.rating
        fight.rules.portray(fight, attacker, self._start.viewer, portrait)
        if portrait.disabled or fight.are_allies(attacker, target):
            return 0.0
        attacks = max(1.0, rating.melee / rating.one_attack) if rating.one_attack else 1.0
        return _mean_attack(self._extension, fight, attacker, target) * attacks


def mark_turn(handler: Handler, moment: str, fight: Fight, creature: Creature) -> None:
    """Run a turn rule's `begins` or `ends`."""
    call = Call(handler, fight, creature, creature)
    view = CreatureView(call, creature)
    if moment in handler.parts and handler.admits(call, view):
        handler.carry_out(moment, call, view)


def edge(extension: Extension, fight: Fight, actor: Creature, cell: int, foe: Creature) -> float:
    """By how much the rules that read positions multiply its attack from that cell."""
    known = as_known_to(fight, fight.get(actor, ALLEGIANCE))
    findings, anywhere, here = known.findings, ("edge", actor, foe), ("edge", actor, foe, cell)
    if anywhere in findings:
        return 1.0
    if here not in findings:
        there = Sandbox(known)
        there.set(actor, X, cell % fight.grid.width)
        there.set(actor, Y, cell // fight.grid.width)
        helped = _mean_attack(extension, there, actor, foe)
        if not there.surveyed:
            findings[anywhere] = True
            return 1.0
        there.muted = True
        plain = _mean_attack(extension, there, actor, foe)
        findings[here] = helped / plain if plain > 0.0 else 1.0
    return cast(float, findings[here])


def changed(call: Call, mean: float, hits: float, damage_type: int) -> float:
    """An attack's mean damage, misses included, after a damage rule's `change`."""
    dealt = round(mean / hits) if hits > 0.0 else 0
    if not dealt or "change" not in call.handler.parts:
        return mean
    change = call.handler.amount("change", DamageView(call, damage_type, dealt), dealt)
    return max(0.0, mean + hits * change)


def _mean_attack(extension: Extension, fight: Fight, attacker: Creature, target: Creature) -> float:
    mean, hits, damage_type = extension.engine.usual_attack(fight, attacker, target)
    for handler in extension.handlers:
        mean = changed(Call(handler, fight, attacker, target), mean, hits, damage_type)
    return mean


def _after(start: Fight, sample: int, deed: Callable[[Fight], None]) -> Sandbox:
    sandbox = Sandbox(start, sample)
    sandbox.recording = True
    with suppress(Suspended):
        deed(sandbox)
    return sandbox


def _with_marks_of(creature: Creature, end: Fight, start: Fight) -> Sandbox:
    mixed = Sandbox(start)
    for field in range(HP + 1, creature.row_length):
        mixed.set(creature, field, end.get(creature, field))
    mixed.effects = [each for each in start.effects if each.holder != creature.index] + [
        each for each in end.effects if each.holder == creature.index
    ]
    return mixed


def _wounds(start: Fight, end: Fight, creature: Creature) -> tuple[int, int]:
    """Its damage, which counts in full if it fell, and its healing."""
    gained = end.get(creature, HP) - start.get(creature, HP)
    own = [event for event in end.events if event.target == creature.name]
    damage = sum(event.amount for event in own if event.kind == "damage")
    healing = sum(event.amount for event in own if event.kind == "heal")
    net = min(gained, healing - damage)
    return max(0, -net), max(0, net)


def _rounds_laid(start: Fight, end: Fight, holder: Creature) -> int:
    rounds = 1
    for effect in end.effects:
        if effect.holder == holder.index and effect not in start.effects:
            rounds = max(
                rounds,
                effect.rounds - end.numbers[ROUNDS_ENDED],
                effect.holder_turns - end.get(holder, TURNS_BEGUN),
                effect.source_turns - end.get(end.actors[effect.source], TURNS_BEGUN),
            )
    return min(_HORIZON, rounds)
