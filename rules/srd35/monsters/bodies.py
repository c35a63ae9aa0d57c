"""Creatures without one solid body: the incorporeal, and swarms."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.attacks.wounds import Harm, Wound
from ...d20.context import Context
from ...d20.features import ATTACK_TAGS, TRAITS, Feature, Trait, Word
from ...d20.lasting import inflict
from ...d20.modifiers import BY_WEAPON, ENCHANTED, IMMUNITY, Modifier
from ...d20.outcomes.applying import Casting
from ...d20.parts import Power
from ...d20.rolls import saving_throw
from ...d20.round.actions import Action
from ...d20.round.acts import Act
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import Sheet, sheets
from ...kernel.decisions.options import ROLE_ATTACK, Preview
from ...kernel.state.common import FREE
from ...kernel.state.effects import THROUGH_HOLDER_TURN
from ...kernel.state.fight import Fight
from ...kernel.state.resources import is_marked, mark
from ..attacks.dying import die
from ..attacks.reduction import PHYSICAL
from ..book import BOOK, FORCE, FORTITUDE, HAS_ATTACKED, NEGATIVE, PIERCING, SLASHING, STEPPED
from ..conditions import NAUSEATED, is_helpless, is_unliving
from ..magic.casting import DISTRACTION, concentration, lose_spell, spell_cast
from ..rolls import happens
from .landing import land_with

INCORPOREAL: Final = BOOK.rule("incorporeal", "Intangible", "feature")
SWARM: Final = BOOK.rule("swarm", "Nuée", "feature")
SWARM_ATTACK: Final = BOOK.rule("swarm_attack", "Attaque de nuée", "feature")
DISTRACTED: Final = BOOK.rule("distraction", "Distraction", "feature")


def _may_pass_through(attack: Attack) -> bool:
    if not attack.target.trait(INCORPOREAL.id) or attack.attacker.trait(INCORPOREAL.id):
        return False
    kind = attack.damage_type
    return "ghost_touch" not in attack.weapon.tags and kind != FORCE and kind != NEGATIVE


class Incorporeal(Trait):
    """Only magic harms it, and half of the time at that, but for force and negative energy."""

    def words(self) -> list[Word]:
        return [self.word, Word(ATTACK_TAGS, "ghost_touch, spectrale")]

    def equip(self, sheet: Sheet) -> None:
        mundane = Modifier(IMMUNITY)
        mundane.unless = [ENCHANTED]
        sheet.modifiers.append(mundane)
        for weapon in sheet.weapons:  # so that it can harm its like
            weapon.qualities |= ENCHANTED if weapon.natural else i64(0)

    def adjust_harm(self, fight: Fight, wound: Wound, harm: Harm) -> None:
        """An attack has had its roll already."""
        kind = harm.damage_type
        if wound.attack is None and wound.circumstances & ENCHANTED and harm.amount() > 0:
            if kind != FORCE and kind != NEGATIVE and not self.of(wound.source):
                if happens(fight, wound.target, self.rule, 50):
                    harm.become(self.rule, 0)


class AgainstTheIncorporeal(Feature):
    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any(sheet.trait(INCORPOREAL.id) for sheet in everyone)

    def confirm(self, fight: Fight, attack: Attack) -> None:
        if attack.hit and _may_pass_through(attack) and attack.circumstances & ENCHANTED:
            attack.hit = not happens(fight, attack.target, self.rule, 50)

    def foresee_attack(self, fight: Fight, attack: Attack, preview: Preview) -> None:
        if _may_pass_through(attack):
            preview.scale(0.5)


def _swarm_on(fight: Fight, creature: Sheet) -> Sheet | None:
    for other in sheets(fight):
        if other is not creature and other.trait(SWARM.id) and fight.is_standing(other):
            if fight.distance(other, creature) == 0 and not creature.trait(SWARM.id):
                return other
    return None


class Swarm(Trait):
    """It bites all whose space it shares as its turn ends, and breaks up at 0 hit points.

    Blades do half. With `fine_swarm`, no weapon does anything.
    """

    def words(self) -> list[Word]:
        return [
            self.word,
            Word(TRAITS, "fine_swarm, nuée infime"),
            Word(TRAITS, "distraction", 200),
            Word(ATTACK_TAGS, "swarm_attack, attaque de nuée"),
        ]

    def equip(self, sheet: Sheet) -> None:
        sheet.traits["immune_to_critical_hits"] = sheet.traits["cannot_be_flanked"] = 1
        if sheet.trait("fine_swarm"):
            sheet.modifiers.append(Modifier(IMMUNITY, needs=BY_WEAPON, types=PHYSICAL))

    def rate(self, rules: Context, sheet: Sheet, everyone: list[Sheet]) -> None:
        for rating in sheet.ratings:
            rating.reach, rating.after_moving, rating.chance = 0, 1.0, 1.0
            for weapon in sheet.weapons:
                if SWARM_ATTACK.id in weapon.tags and weapon.damage:
                    rating.melee = rating.one_attack = weapon.damage[0].dice.mean() + 3.0

    def adjust_harm(self, fight: Fight, wound: Wound, harm: Harm) -> None:
        """What is no attack is an area, since nothing else can be aimed at it."""
        if wound.attack is None and wound.source is not wound.target:
            harm.become(SWARM, harm.amount() * 3 // 2)
        elif harm.damage_type == SLASHING or harm.damage_type == PIERCING:
            harm.become(SWARM, harm.amount() // 2)

    def drops(self, fight: Fight, wound: Wound) -> bool:
        die(fight, wound.target, SWARM)
        return True

    def rank(self, hook: str) -> int:
        return -1 if hook == "drops" else 0

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        if not is_marked(fight, creature, HAS_ATTACKED) and not is_helpless(fight, creature):
            _bite(fight, creature)


def _covered(fight: Fight, swarm: Sheet) -> list[Sheet]:
    found: list[Sheet] = []
    for other in sheets(fight):
        if fight.is_present(other) and not other.trait(SWARM.id):
            if fight.distance(swarm, other) == 0:
                found.append(other)
    return found


def _bite(fight: Fight, swarm: Sheet) -> None:
    for other in _covered(fight, swarm):
        land_with(fight, SWARM_ATTACK, swarm, other)


class Settle(Action):
    """It ends its movement here, and bites at once."""

    def __init__(self) -> None:
        super().__init__(SWARM_ATTACK, FREE, [OWN_TURN], ROLE_ATTACK)
        self.common_payers = []

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return SWARM_ATTACK.id in actor.tags

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return not is_marked(fight, actor, HAS_ATTACKED) and len(_covered(fight, actor)) > 0

    def perform(self, fight: Fight, act: Act) -> None:
        mark(fight, act.actor, HAS_ATTACKED | STEPPED)
        _bite(fight, act.actor)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        preview.damage = act.actor.rating.melee
        for other in _covered(fight, act.actor):
            preview.affect(other.index, fight.are_allies(act.actor, other))


class AmidSwarms(Feature):
    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any(sheet.trait(SWARM.id) for sheet in everyone)

    def may_affect(self, fight: Fight, user: Sheet, power: Power, target: Sheet) -> bool:
        return target is user or power.shape is not None or not target.trait(SWARM.id)

    def reaches(self, fight: Fight, casting: Casting) -> bool:
        return self.may_affect(fight, casting.user, casting.power, casting.target)

    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        swarm = _swarm_on(fight, creature) if fight.is_standing(creature) else None
        if swarm is not None and swarm.trait(DISTRACTED.id) and not is_unliving(creature):
            fight.log("note", DISTRACTED, swarm, creature)
            if not saving_throw(fight, creature, FORTITUDE).meets(
                fight, swarm.trait(DISTRACTED.id)
            ):
                inflict(fight, NAUSEATED, swarm, creature, THROUGH_HOLDER_TURN)

    def declared(self, fight: Fight, act: Act) -> None:
        power = spell_cast(fight, act)
        if power is not None and _swarm_on(fight, act.actor) is not None:
            if not concentration(fight, act.actor, DISTRACTION).meets(fight, 20 + power.level):
                lose_spell(fight, act, power)


BOOK.feature(Incorporeal(INCORPOREAL))
BOOK.feature(AgainstTheIncorporeal(INCORPOREAL))
BOOK.feature(Swarm(SWARM))
BOOK.verb(Settle())
BOOK.feature(AmidSwarms(DISTRACTED))
