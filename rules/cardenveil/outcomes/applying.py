"""An ability at work on one creature."""

from __future__ import annotations

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from ...kernel.decisions.options import target_of, with_target
from ...kernel.space.lines import centre_of_cell
from ...kernel.state.catalog import EffectKind
from ...kernel.state.common import PASS
from ...kernel.state.fight import NO_DATA, Effect, Fight, Task
from ..attacks.attack import SAVE
from ..book import BOOK, LINGERING
from ..cards.ability_data import AS_COMBINATION, DEFAULT_DURATION, Ability
from ..characters.character import Character, character
from ..characters.checks import Check, saving_throw
from ..characters.stats import Skill
from ..context import context
from ..round.acts import IN_AREA, REACTIVE, REGARDLESS, Act
from ..round.declaration import answer
from ..round.windows import FAILED_SAVE, Moment
from .outcome import DAMAGES, ONCE, STRIKES, Outcome

_UNROLLED: Final = 0
_SAVED: Final = 1
_FAILED: Final = 2


@mypyc_attr(acyclic=True)
class Casting:
    """An ability at work on one creature. Its save is rolled when an outcome first needs it."""

    def __init__(self, act: Act, ability: Ability, target: Character, dc: i64) -> None:
        self.act: Final = act
        self.user: Final = act.actor
        self.ability: Final = ability
        self.aimed = target
        self.target = target  # another, once Bastion has taken an attack
        self.dc = dc
        self.save: Skill | None = ability.save
        self.half = ability.half
        self.origin: tuple[i64, i64] = (0, 0)  # of pushes and pulls, in half cells
        self.flags: i64 = act.flags & (REACTIVE | REGARDLESS)
        self.verdict: i64 = _UNROLLED
        self.healed = False  # Harmonisation adds to the first healing only
        self.cells = NO_DATA  # of its area, for the outcomes that happen once
        self.outcomes = ability.outcomes  # the list that is being applied
        self.place = NO_DATA  # in that list: see `apply_all`
        self.position: i64 = 0
        self.attacked = False
        self.hit = True
        self.paused = False  # an outcome has left the rest to a further beat

    def effect(self, kind: EffectKind, outcome: Outcome, strength: i64) -> Effect:
        """An effect on the target, whose value names the outcome that says what it does."""
        effect = Effect(kind, self.target.index, self.user.index, outcome.serial)
        effect.strength = strength
        effect.sustained = self.ability.concentration
        return effect

    def meets(self, fight: Fight, outcome: Outcome) -> bool:
        """The `if` of an outcome on the user asks about the creature aimed at, if there is one."""
        aimed = outcome.on_self and target_of(self.act.option) >= 0
        return outcome.is_met(fight, self.user, self.act.target(fight) if aimed else self.target)

    def times(self, fight: Fight, outcome: Outcome) -> i64:
        """Its `per`, which is asked of the same creature as its `if`."""
        aimed = outcome.on_self and target_of(self.act.option) >= 0
        return outcome.times(fight, self.act, self.act.target(fight) if aimed else self.target)

    def turns(self, written: i64) -> i64:
        """How long it lasts: some creatures draw out their combinations."""
        if self.ability.use == AS_COMBINATION and written >= 0:
            return max(written, self.user.combination_turns)
        return written

    def saved(self, fight: Fight) -> bool:
        if self.verdict == _UNROLLED:
            skill = self.save
            saves = skill is not None and _roll_save(fight, self, skill)
            self.verdict = _SAVED if saves else _FAILED
        return self.verdict == _SAVED


def save_against(fight: Fight, target: Character, skill: Skill, ability: Ability) -> Check:
    check = saving_throw(fight, target, skill, SAVE)
    for feature in target.on.resists.always:
        feature.resists(fight, check, ability)
    return check


def _roll_save(fight: Fight, casting: Casting, skill: Skill) -> bool:
    """Coordination can have a failed save rolled again."""
    target = casting.target
    while not save_against(fight, target, skill, casting.ability).meets(fight, casting.dc):
        moment = Moment(FAILED_SAVE, Act(casting.user, with_target(PASS.index, target.index)))
        moment.amount = casting.dc
        if not any(answer(fight, other, moment) for other in context(fight).coordinators):
            return False
    return True


def apply(fight: Fight, casting: Casting, outcome: Outcome) -> None:
    """If its `if` is met, which damage asks for each of its parts."""
    if outcome.nature & ONCE or fight.is_present(casting.target):
        if outcome.nature & DAMAGES or casting.meets(fight, outcome):
            outcome.apply(fight, casting)


def apply_all(fight: Fight, casting: Casting, place: vec[i64]) -> None:
    """Apply the outcomes from `place[0]` on; the rest of `place` is that outcome's to read.

    Those that follow an attack need it to hit, and fall on whoever it hit.
    """
    casting.place = place
    for position in range(place[0], i64(len(casting.outcomes))):
        outcome = casting.outcomes[position]
        if outcome.on_self or outcome.nature & ONCE:
            continue
        casting.position = position
        if outcome.nature & STRIKES:
            outcome.apply(fight, casting)
        elif casting.hit:
            apply(fight, casting, outcome)
        if casting.paused:
            return


class Lingering(Outcome):
    """It leaves an effect, which schedules LINGERING to apply the outcomes that it holds."""

    def __init__(self, nature: i64) -> None:
        super().__init__(nature)
        self.outcomes: list[Outcome] = []
        self.turns: i64 = DEFAULT_DURATION
        self.save: Skill | None = None
        self.half = False

    def inner(self) -> list[Outcome]:
        return self.outcomes

    def sets_dc(self) -> bool:
        return self.save is not None or any(each.sets_dc() for each in self.outcomes)


def linger(fight: Fight, task: Task) -> None:
    """Its data: the outcome's serial, the target, the DC and the cell that pushes start from."""
    rules = context(fight)
    parent, source = cast(Lingering, rules.outcomes[task.data[0]]), character(fight, task.actor)
    target = character(fight, task.data[1])
    casting = Casting(Act(source, PASS.index), rules.owners[parent.serial], target, task.data[2])
    casting.outcomes, casting.save, casting.half = parent.outcomes, parent.save, parent.half
    casting.origin = centre_of_cell(fight, task.data[3])
    casting.flags |= IN_AREA
    for outcome in parent.outcomes:
        apply(fight, casting, outcome)


BOOK.handle(LINGERING, linger)
