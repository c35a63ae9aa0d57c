"""Damage that a token repeats later: Réverbération, and the earlier text's mark.

An effect's strength is damage that has met its target's defences, so it meets none again. Its
value joins the token's owner to the type of damage, which keeps each of them apart.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.state.catalog import EffectKind
from ...kernel.state.effects import UNTIL_SOURCE_TURN, Duration, find, lay, remove
from ...kernel.state.fight import Effect, Fight
from ..attacks.wounds import Harm, suffer
from ..characters.character import Character, character, characters
from ..conditions.kinds import Lasting
from ..round.acts import Act

ECHO: Final = 2  # times the damage
_PAST_SOURCE_TURN: Final = Duration(0, 2, 0)  # so that it is still there as that turn starts

REVERBERATION: Final = Lasting("reverberation", "Réverbération", 0).kind


def _owe(
    fight: Fight,
    kind: EffectKind,
    owner: Character,
    target: Character,
    wound: list[Harm],
    lasts: Duration,
) -> None:
    for harm in wound:
        if harm.amount() > 0 and fight.is_standing(target):
            effect = Effect(kind, target.index, owner.index, owner.index << 4 | harm.damage_type)
            earlier = find(fight, target, kind, effect.value)
            effect.strength = harm.amount() + (i64(0) if earlier is None else earlier.strength)
            lay(fight, effect, lasts)


def _owed(fight: Fight, kind: EffectKind, owner: Character, target: Character) -> list[Effect]:
    return [
        each
        for each in fight.effects
        if each.kind is kind and each.source == owner.index and each.holder == target.index
    ]


def _repeat(
    fight: Fight, owner: Character, target: Character, effects: list[Effect], times: i64
) -> list[Harm]:
    wound: list[Harm] = []
    for effect in effects:
        harm = Harm(fight, effect.value & 15, effect.strength)
        harm.become(effect.kind.rule, times * effect.strength)
        wound.append(harm)
    fight.log("note", effects[0].kind.rule, owner, target)
    suffer(fight, owner, target, wound, False)
    return wound


def reverberate(fight: Fight, owner: Character, target: Character, wound: list[Harm]) -> None:
    _owe(fight, REVERBERATION, owner, target, wound, _PAST_SOURCE_TURN)


def ring_out(fight: Fight, owner: Character) -> None:
    """As the turn of the token's owner starts."""
    for target in characters(fight):
        if find(fight, target, REVERBERATION) is not None:
            effects = _owed(fight, REVERBERATION, owner, target)
            if effects:
                _repeat(fight, owner, target, effects, ECHO)
            for effect in effects:
                remove(fight, effect)


class Mark(Lasting):
    def after_attacked(self, fight: Fight, act: Act, hit: bool) -> None:
        """A Réverbération on the same target takes in what the mark repeats."""
        target = act.target(fight)
        for index in range(i64(len(fight.creatures))):
            owner = character(fight, index)
            if owner is not act.actor and fight.are_allies(owner, act.actor):
                effects = _owed(fight, self.kind, owner, target)
                if effects and fight.is_standing(target):
                    wound = _repeat(fight, owner, target, effects, 1)
                    if _owed(fight, REVERBERATION, owner, target):
                        reverberate(fight, owner, target, wound)


MARK: Final = Mark("token_mark", "Marque du jeton", 0).kind


def mark(fight: Fight, owner: Character, target: Character, wound: list[Harm]) -> None:
    _owe(fight, MARK, owner, target, wound, UNTIL_SOURCE_TURN)
