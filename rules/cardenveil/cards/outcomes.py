"""What an ability's outcomes do to one creature."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.decisions.options import (
    extra_of,
    item_of,
    target_of,
    with_extra,
    with_item,
    with_target,
)
from ...kernel.space.lines import centre_of_cell
from ...kernel.state.catalog import EffectKind
from ...kernel.state.common import ACTIONS, BENEFICIAL, BONUS_ACTIONS, HARMFUL, PASS, REACTIONS
from ...kernel.state.effects import detach, lay, remove
from ...kernel.state.fight import Effect, Fight, Task, joined
from ..attacks.attack import HARMONISATION, SAVE, Coating, Extras, attack
from ..attacks.strikes import ABILITY_STRIKE, note_melee_attack
from ..attacks.wounds import Harm, add_harm, adjust, halve, heal, suffer
from ..book import ACTION, AFFECT, BONUS, BOOK, LINGERING, PHASE
from ..characters.character import Character, character, characters
from ..characters.checks import saving_throw
from ..characters.stats import Skill
from ..conditions.afflictions import condition, inflict, on_creature
from ..conditions.kinds import CANNOT_ACT, COATS, INSTANT, UNSUSTAINED, Lasting, lasting
from ..context import context
from ..round.acts import IN_AREA, REACTIVE, REGARDLESS, Act, unpacked
from ..round.declaration import announce, answer, can_go_on, hear_reactions
from ..round.windows import FAILED_SAVE, Moment
from .ability_data import (
    ATTACK,
    CURE,
    DAMAGE,
    DRAW,
    ENCHANT,
    EXTRA_REACTIONS,
    HEAL,
    INFLICT,
    LEAP,
    MARK,
    NEXT_PHASE,
    REGAIN,
    Ability,
    Outcome,
)
from .aiming import usable_weapons
from .amounts import is_rolled, mean_amount, roll_amount
from .deck import draw

REGAINING: Final = BOOK.rule("regain", "Ressource rendue", "ability")
BOSS_PHASE: Final = BOOK.rule("boss_phase", "Phase", "ability")

_UNROLLED: Final = 0
_SAVED: Final = 1
_FAILED: Final = 2


class Enchanted(Coating):
    """Its value is the serial of the outcome that says what it adds."""

    def damage_type(self, fight: Fight, effect: Effect) -> i64:
        return context(fight).outcomes[effect.value].damage_type

    def roll(self, fight: Fight, effect: Effect, target: Character) -> i64:
        rules, enchanter = context(fight), character(fight, effect.source)
        ability, outcome = rules.owners[effect.value], rules.outcomes[effect.value]
        return roll_amount(fight, enchanter, ability, outcome, target, False)

    def mean(self, fight: Fight, effect: Effect) -> float:
        rules, enchanter = context(fight), character(fight, effect.source)
        return mean_amount(enchanter, rules.owners[effect.value], rules.outcomes[effect.value])


class Quickened(Lasting):
    def extra_reactions(self, fight: Fight, creature: Character) -> i64:
        granted: i64 = 0
        for effect in fight.effects:
            if effect.kind is self.kind and effect.holder == creature.index:
                granted += effect.strength
        return granted


class Marked(Lasting):
    def falls(self, fight: Fight, creature: Character) -> None:
        for mark in fight.effects:
            if mark.kind is self.kind and mark.holder == creature.index:
                remove(fight, mark)
                payout = vec[i64]([mark.value, mark.source, mark.strength, fight.cell(creature)])
                fight.schedule(LINGERING, mark.source, payout)


ENCHANTED: Final = Enchanted("enchanted", "Arme enchantée", 0, BENEFICIAL | COATS).kind
QUICKENED: Final = Quickened("quickened", "Réactions supplémentaires", 0, BENEFICIAL).kind
MARKED: Final = Marked("marked", "Marqué", 0, HARMFUL).kind


class Casting:
    """An ability at work on one creature. Its save is rolled when an outcome first needs it."""

    def __init__(self, act: Act, ability: Ability, target: Character, dc: i64) -> None:
        self.act = act
        self.user = act.actor
        self.ability = ability
        self.target = target
        self.dc = dc
        self.save: Skill | None = ability.save
        self.half = ability.half
        self.origin: tuple[i64, i64] = (0, 0)  # of pushes and pulls, in half cells
        self.flags: i64 = act.flags & (REACTIVE | REGARDLESS)
        self.verdict: i64 = _UNROLLED
        self.healed = False  # Harmonisation adds to the first healing only

    def saved(self, fight: Fight) -> bool:
        if self.verdict == _UNROLLED:
            skill = self.save
            saves = skill is not None and _roll_save(fight, self, skill)
            self.verdict = _SAVED if saves else _FAILED
        return self.verdict == _SAVED


def _roll_save(fight: Fight, casting: Casting, skill: Skill) -> bool:
    """Coordination can have a failed save rolled again."""
    target = casting.target
    while not saving_throw(fight, target, skill, SAVE).meets(fight, casting.dc):
        moment = Moment(FAILED_SAVE, Act(casting.user, with_target(PASS.index, target.index)))
        moment.amount = casting.dc
        if not any(answer(fight, other, moment) for other in characters(fight)):
            return False
    return True


def apply_all(fight: Fight, casting: Casting, place: vec[i64]) -> None:
    """Apply the outcomes from `place[0]` on. A further attack is a further beat.

    Those that follow an attack need it to hit, and fall on whoever it hit. If `place` goes on, it
    holds an attack that has been declared and was waiting for the reactions to it. The damage
    up to a further attack is one hit, which lands with the attack if there is one.
    """
    outcomes, target = casting.ability.outcomes, casting.target
    attacked, hit = False, True
    first_attack = _next_attack(outcomes, 0)
    for position in range(place[0], i64(len(outcomes))):
        outcome = outcomes[position]
        if outcome.on_self or outcome.kind >= LEAP:
            continue
        if outcome.kind != ATTACK:
            if hit and (outcome.kind != DAMAGE or first_attack == len(outcomes)):
                apply(fight, casting, outcomes, outcome)
            continue
        if attacked:
            casting.act.schedule(fight, AFFECT, vec[i64]([target.index, position]))
            return
        latest = fight.scheduled
        if len(place) > 1:
            casting.verdict = place[1]
            strike = _resume_strike(fight, casting, outcome, place[2], place[3:])
        else:
            strike = _declare_strike(fight, casting, outcome)
        if strike is not None and fight.scheduled is not latest:
            distance = fight.distance(casting.user, strike.target(fight))
            state = [target.index, position, casting.verdict, distance, target_of(strike.option)]
            state += [item_of(strike.option), extra_of(strike.option)]
            casting.act.schedule(fight, AFFECT, joined(vec[i64](state), strike.packed()))
            return
        leading = _damage_among(outcomes[: position if position == first_attack else 0], False)
        following = outcomes[position + 1 : _next_attack(outcomes, position + 1)]
        extras = _AbilityDamage(casting, leading, _damage_among(following, False))
        attacked, hit = True, strike is not None and _strike(fight, casting, strike, extras)
        if extras.leading:
            _damage(fight, casting, extras.leading)


def _next_attack(outcomes: list[Outcome], start: i64) -> i64:
    while start < len(outcomes) and outcomes[start].kind != ATTACK:
        start += 1
    return start


def _damage_among(outcomes: list[Outcome], on_self: bool) -> list[Outcome]:
    return [each for each in outcomes if each.kind == DAMAGE and each.on_self == on_self]


def apply(fight: Fight, casting: Casting, outcomes: list[Outcome], outcome: Outcome) -> None:
    """One of `outcomes`. All of their damage lands as one hit, in the place of its first part."""
    user, target, kind = casting.user, casting.target, outcome.kind
    if not fight.is_present(target):
        return
    if kind == DAMAGE:
        parts = _damage_among(outcomes, outcome.on_self)
        if outcome is parts[0]:
            _damage(fight, casting, parts)
    elif kind == HEAL:
        amount = roll_amount(fight, user, casting.ability, outcome, target, not casting.healed)
        if not casting.healed:
            amount += max(0, casting.act.harmony)
        casting.healed = True
        heal(fight, user, target, amount)
    elif kind == INFLICT and outcome.condition is not None:
        if not casting.saved(fight):
            _inflict(fight, casting, outcome, outcome.condition)
    elif kind == MARK:
        if not casting.saved(fight):
            mark = _lasting(casting, MARKED, outcome, casting.dc)
            inflict(fight, user, target, mark, on_creature(outcome.turns, MARKED, mark.sustained))
    elif kind == CURE and outcome.condition is not None:
        detach(fight, target, outcome.condition)
    elif kind == ENCHANT or kind == EXTRA_REACTIONS:
        boon = _lasting(
            casting, ENCHANTED if kind == ENCHANT else QUICKENED, outcome, outcome.count
        )
        lay(fight, boon, on_creature(outcome.turns, boon.kind, boon.sustained))
    elif kind == DRAW:
        draw(fight, target, outcome.count if target.plays_cards else 0)
    elif kind == REGAIN:
        payer = outcome.payer
        fight.add(
            target,
            ACTIONS if payer == ACTION else BONUS_ACTIONS if payer == BONUS else REACTIONS,
            1,
        )
        fight.log("note", REGAINING, target, None, 1, fight.rules.catalog.payers[payer].id)
    elif kind == NEXT_PHASE:
        fight.set(user, PHASE, outcome.count)
        fight.log("note", BOSS_PHASE, user, None, outcome.count)


def _roll_wound(fight: Fight, casting: Casting, parts: list[Outcome], is_first: bool) -> list[Harm]:
    """Empty if a save stops it. `is_first` is false if an attack roll began the hit."""
    wound: list[Harm] = []
    if parts and (not casting.saved(fight) or casting.half):
        for part in parts:
            user, ability = casting.user, casting.ability
            rolled = roll_amount(fight, user, ability, part, casting.target, is_first)
            is_first = is_first and not is_rolled(part)
            add_harm(wound, Harm(fight, part.damage_type, rolled))
    return wound


def _damage(fight: Fight, casting: Casting, parts: list[Outcome]) -> None:
    wound = _roll_wound(fight, casting, parts, True)
    if wound:
        adjust(wound, HARMONISATION, casting.act.harmony)
        if casting.saved(fight):
            halve(wound, SAVE)
        suffer(fight, casting.user, casting.target, wound)


class _AbilityDamage(Extras):
    """`leading` is emptied once it has landed."""

    def __init__(self, casting: Casting, leading: list[Outcome], following: list[Outcome]) -> None:
        self.casting = casting
        self.leading = leading
        self.following = following

    def add_following(self, fight: Fight, wound: list[Harm]) -> None:
        for harm in _roll_wound(fight, self.casting, self.following, False):
            add_harm(wound, harm)

    def add_leading(self, fight: Fight, wound: list[Harm]) -> None:
        harms = _roll_wound(fight, self.casting, self.leading, False)
        self.leading = []
        if harms and self.casting.saved(fight):
            halve(harms, SAVE)
        for harm in harms:
            add_harm(wound, harm)


def _inflict(fight: Fight, casting: Casting, outcome: Outcome, kind: EffectKind) -> None:
    user, target = casting.user, casting.target
    if kind.traits & INSTANT:
        lasting(kind).happen(fight, user, target, casting.origin, outcome.distance)
    else:
        effect = condition(fight, kind, user, target, outcome.hexed_stat)
        effect.strength = casting.dc
        effect.sustained = casting.ability.concentration and not lasting(kind).quirks & UNSUSTAINED
        inflict(fight, user, target, effect, on_creature(outcome.turns, kind, effect.sustained))


def _lasting(casting: Casting, kind: EffectKind, outcome: Outcome, strength: i64) -> Effect:
    effect = Effect(kind, casting.target.index, casting.user.index, outcome.serial)
    effect.strength = strength
    effect.sustained = casting.ability.concentration
    return effect


def _can_strike(fight: Fight, casting: Casting, outcome: Outcome) -> bool:
    user = casting.user
    fit = fight.is_standing(user) and not fight.has_trait(user, CANNOT_ACT)
    return (fit or casting.flags & REGARDLESS != 0) and usable_weapons(fight, user, outcome) != 0


def _declare_strike(fight: Fight, casting: Casting, outcome: Outcome) -> Act | None:
    if not _can_strike(fight, casting, outcome):
        return None
    act = Act(casting.user, with_target(ABILITY_STRIKE.index, casting.target.index), casting.flags)
    act.serial, act.harmony = outcome.serial, casting.act.harmony
    ABILITY_STRIKE.aim(fight, act)
    announce(fight, act)
    hear_reactions(fight, act)
    return act


def _resume_strike(
    fight: Fight, casting: Casting, outcome: Outcome, declared_from: i64, data: vec[i64]
) -> Act | None:
    """None if the reactions have disabled the attacker or put its target out of reach."""
    option = with_extra(with_item(with_target(ABILITY_STRIKE.index, data[0]), data[1]), data[2])
    act = unpacked(casting.user, option, data[3:])
    target = act.target(fight)
    if _can_strike(fight, casting, outcome) and fight.is_present(target):
        if fight.distance(casting.user, target) <= declared_from or can_go_on(fight, act):
            return act
    fight.log("cancel", ABILITY_STRIKE.rule, casting.user)
    return None


def _strike(fight: Fight, casting: Casting, act: Act, extras: _AbilityDamage) -> bool:
    """« Dégâts de base »: a weapon attack like any other, but in an area nobody parries it."""
    if extras.leading and act.target(fight) is not casting.target:
        _damage(fight, casting, extras.leading)  # Bastion takes only the attack
        extras.leading = []
    casting.target = act.target(fight)
    if not act.has(REACTIVE | IN_AREA):
        note_melee_attack(fight, act)
    return attack(fight, act, casting.half and casting.saved(fight), extras)


def linger(fight: Fight, task: Task) -> None:
    """A zone's outcomes on a creature in it, or a mark's payout to the one who set it."""
    rules = context(fight)
    parent, source = rules.outcomes[task.data[0]], character(fight, task.actor)
    target = character(fight, task.data[1])
    casting = Casting(Act(source, PASS.index), rules.owners[parent.serial], target, task.data[2])
    casting.save, casting.half = parent.save, parent.half
    casting.origin = centre_of_cell(fight, task.data[3])
    casting.flags |= IN_AREA
    for outcome in parent.outcomes:
        apply(fight, casting, parent.outcomes, outcome)


BOOK.handle(LINGERING, linger)
