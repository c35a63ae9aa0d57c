"""The paladin's senses and weapon. `auras.py` and `lay_on_hands.py` have the rest."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ....d20.attacks.attack import Attack, expected_damage
from ....d20.attacks.defences import expected_share
from ....d20.attacks.strikes import AttackAction
from ....d20.book import ACTION, BONUS
from ....d20.conditions import CONCEALED, HELD_BY_SOURCE
from ....d20.context import Context
from ....d20.features import Feature, Trait
from ....d20.lasting import afflict, effect_of, inflict
from ....d20.modifiers import ILLUMINATION, SIGHT, Modifier
from ....d20.outcomes.lasting import Lasting
from ....d20.outcomes.outcome import worth_of
from ....d20.parts import AS_BONUS_ACTION, WHEN_HITTING, Amount, Power
from ....d20.rolls import Roll, Sum
from ....d20.round.acts import Act
from ....d20.round.economy import draw_on, pool_left
from ....d20.round.windows import OWN_TURN, Moment
from ....d20.sheet import CHARISMA, Sheet, sheet_at
from ....d20.space.light import glow_of
from ....kernel.decisions.options import (
    ROLE_ATTACK,
    ROLE_SUPPORT,
    Preview,
    payer_of,
)
from ....kernel.dice import Dice
from ....kernel.state.catalog import Rule
from ....kernel.state.common import BENEFICIAL
from ....kernel.state.effects import Duration, detach, find, has
from ....kernel.state.fight import Effect, Fight
from ....kernel.state.resources import is_marked, mark, unmark
from ....kernel.state.scenario import Creature
from ....kernel.state.secrets import reveal
from ...book import BOOK, RADIANT, unlisted
from ...conditions.kinds import UNCONSCIOUS, state
from ...round.sight import misses_someone
from ..active import named
from .common import (
    BEGINS_ATTACK_ACTION,
    Ability,
    BeforeTheRoll,
    attack_of,
    attacks_per_action,
)
from .weapons import is_weapon

CHANNEL: Final = "paladin's channel divinity"
TEN_MINUTES: Final = Duration(0, 100, 0)


class Smiter(Feature):
    """It tells the agents that its Bonus Action is worth keeping for a hit."""

    def belongs_to(self, creature: Creature) -> bool:
        return isinstance(creature, Sheet) and len(_smites(creature)) > 0

    def rate(self, rules: Context, sheet: Sheet, everyone: list[Sheet]) -> None:
        best = max([worth_of(power.outcomes, 0.0) for power in _smites(sheet)])
        for rating in sheet.ratings:
            rating.smite = rating.chance * best


def _smites(sheet: Sheet) -> list[Power]:
    return [x for x in sheet.powers if x.trigger == WHEN_HITTING and x.use == AS_BONUS_ACTION]


class DivineSense(Ability):
    """It finds hidden Celestials, Fiends and Undead, so it is offered only while someone hides."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule, BONUS, OWN_TURN, ROLE_SUPPORT, pool=CHANNEL)
        self.aware = state("sensing", "Aux aguets", BENEFICIAL | HELD_BY_SOURCE)

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        ready = pool_left(fight, actor, CHANNEL) > 0 and not has(fight, actor, self.aware)
        return ready and misses_someone(fight, actor)

    def perform(self, fight: Fight, act: Act) -> None:
        draw_on(fight, act.actor, CHANNEL, 1)
        inflict(fight, self.aware, act.actor, act.actor, TEN_MINUTES)
        self.turn_starts(fight, act.actor)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        """It knows what kind of enemy it has lost sight of, though not where that is."""
        preview.cost = 1.0 / float(act.actor.pools[CHANNEL])
        preview.boost = 0.8 if _lurkers(fight, act.actor) else 0.0

    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        for lurker in _lurkers(fight, creature) if has(fight, creature, self.aware) else []:
            if fight.distance(creature, lurker) <= 12:
                fight.log("note", self.rule, creature, lurker)
                reveal(fight, lurker)

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        self.turn_starts(fight, mover)


def _lurkers(fight: Fight, paladin: Sheet) -> list[Sheet]:
    hidden = [sheet_at(fight, each.holder) for each in fight.effects if each.kind is CONCEALED]
    return [
        each
        for each in hidden
        if not fight.are_allies(paladin, each)
        and (each.trait("celestial") or each.trait("fiend") or each.trait("undead"))
    ]


HALLOWED: Final = state("hallowed_weapon", "Arme consacrée", BENEFICIAL)


class Gleam(Lasting):
    """The light of a Sacred Weapon. A sheet's `opening` holds it, so that it has a serial."""

    def __init__(self) -> None:
        super().__init__(0)
        self.modifiers = [Modifier(SIGHT, 4, which=ILLUMINATION)]
        self.glow = glow_of(self.modifiers)


class SacredWeapon(BeforeTheRoll):
    """The effect's strength is the weapon's place. It deals Radiant unless that does less."""

    def equip(self, sheet: Sheet) -> None:
        sheet.opening = [*sheet.opening, Gleam()]

    def declared(self, fight: Fight, act: Act) -> None:
        if isinstance(act.action(fight), AttackAction) and payer_of(act.option) == ACTION:
            mark(fight, act.actor, BEGINS_ATTACK_ACTION)

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        unmark(fight, attack.attacker, BEGINS_ATTACK_ACTION)

    def suits(self, fight: Fight, attack: Attack) -> bool:
        paladin, weapon = attack.attacker, attack.weapon
        if not is_marked(fight, paladin, BEGINS_ATTACK_ACTION) or not attack.melee:
            return False
        is_fit = weapon.is_held() and weapon in paladin.weapons and not _is_sacred(fight, attack)
        return is_fit and pool_left(fight, paladin, CHANNEL) > 0

    def take(self, fight: Fight, attack: Attack) -> None:
        paladin = attack.attacker
        draw_on(fight, paladin, CHANNEL, 1)
        detach(fight, paladin, HALLOWED)
        for gleam in paladin.opening:
            if isinstance(gleam, Gleam):
                effect = effect_of(HALLOWED, paladin, paladin.index, gleam)
                effect.strength = paladin.weapons.index(attack.weapon)
                afflict(fight, effect, TEN_MINUTES)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        """Over three rounds."""
        paladin = act.actor
        chance, damage = expected_damage(fight, attack_of(act))
        gain = min(0.95 - chance, float(_bonus(paladin)) / 20.0) / max(0.05, chance)
        preview.damage = 3.0 * float(attacks_per_action(paladin)) * gain * damage
        preview.cost = 1.0 / float(paladin.pools[CHANNEL])

    def afflicted(self, fight: Fight, target: Sheet, effect: Effect) -> None:
        if effect.kind is UNCONSCIOUS:  # it drops the weapon
            detach(fight, target, HALLOWED)

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if _is_sacred(fight, attack):
            roll.add(self.rule, _bonus(attack.attacker))

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        if _is_sacred(fight, attack):
            paladin, target, how = attack.attacker, attack.target, attack.circumstances
            usual = expected_share(fight, paladin, target, attack.damage_type, how)
            if expected_share(fight, paladin, target, RADIANT, how) >= usual:
                attack.damage_type = RADIANT


def _bonus(paladin: Sheet) -> i64:
    return max(1, paladin.modifier(CHARISMA))


def _is_sacred(fight: Fight, attack: Attack) -> bool:
    effect = find(fight, attack.attacker, HALLOWED)
    if effect is None or effect.strength >= len(attack.attacker.weapons):
        return False
    return attack.attacker.weapons[effect.strength] is attack.weapon and is_weapon(attack.weapon)


class RadiantStrikes(Trait):
    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        if attack.weapon.reach > 0 and not attack.weapon.spell:
            attack.add(self.rule, Amount(Dice(1, 8), RADIANT))

    def rate(self, rules: Context, sheet: Sheet, everyone: list[Sheet]) -> None:
        for rating in sheet.ratings:
            rating.melee += 0.7 * 4.5 * float(attacks_per_action(sheet))


BOOK.feature(Smiter(unlisted("smiter")))
BOOK.feature(DivineSense(named("divine_sense", "Perception divine", "bonus_action")))
BOOK.feature(SacredWeapon(named("sacred_weapon", "Arme sacrée"), ROLE_ATTACK, pool=CHANNEL))
BOOK.feature(RadiantStrikes(named("radiant_strikes", "Frappes radiantes")))
