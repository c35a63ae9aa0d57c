"""The traits of the player species."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...d20.attacks.wounds import Harm, Wound
from ...d20.book import REACTION
from ...d20.conditions import CANNOT_ACT
from ...d20.context import context
from ...d20.features import EFFECT_TAGS, Tag, Trait, Word
from ...d20.lasting import laid_on
from ...d20.outcomes.applying import Casting
from ...d20.rolls import Roll, roll_dice
from ...d20.round.economy import draw_on, pay, pool_left
from ...d20.sheet import CONSTITUTION, Sheet, sheets
from ...kernel.decisions import options
from ...kernel.decisions.options import ROLE_DEFEND, Pick, Preview, Question, Verb
from ...kernel.dice import Dice
from ...kernel.space.cover import NO_COVER, cover
from ...kernel.state.catalog import EffectKind, Rule
from ...kernel.state.common import PASS, X, Y
from ...kernel.state.effects import has, remove
from ...kernel.state.fight import Effect, Fight
from ...kernel.state.scenario import Creature
from ..attacks.unarmed import ESCAPE
from ..book import BOOK, unlisted
from ..classes.active import named
from ..conditions.dying import keep_one_point, maximum
from ..conditions.kinds import CHARMED, FRIGHTENED, GRAPPLED, POISONED

_STONE_DIE: Final = 12


class Steadfast(Trait):
    """Advantage on saves to avoid or end one condition."""

    def __init__(self, rule: Rule, against: EffectKind) -> None:
        super().__init__(rule)
        self.against = against

    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        if roll.is_against([self.against]):
            roll.favour(self.rule, 1)


class Luck(Trait):
    def reroll_one(self, fight: Fight, roll: Roll) -> i64:
        face = fight.roll(roll.roller, roll.sides, self.rule)
        roll.bonus.note(self.rule)
        return face


class Nimbleness(Trait):
    def slips_through(self, fight: Fight, mover: Sheet, other: Sheet) -> bool:
        return other.category > mover.category

    def stepped(self, fight: Fight, mover: Sheet, came_from: i64) -> None:
        x, y = fight.get(mover, X), fight.get(mover, Y)
        for other in sheets(fight):
            if fight.is_present(other) and not fight.are_allies(mover, other):
                if other.category == mover.category + 1 and fight.overlaps(mover, x, y, other):
                    fight.log("note", self.rule, mover, other)


class NaturallyStealthy(Trait):
    def is_screened(self, fight: Fight, hider: Sheet, watcher: Sheet) -> bool:
        """By a larger creature beside it, on the watcher's side."""
        x, y, size = fight.get(watcher, X), fight.get(watcher, Y), fight.size_of(watcher)
        if cover(fight, x, y, size, hider, True) == NO_COVER:
            return False
        apart = fight.distance(watcher, hider)
        for other in sheets(fight):
            if other is not watcher and other.category > hider.category:
                if fight.is_standing(other) and fight.within(hider, other, 1):
                    if fight.distance(watcher, other) < apart:
                        return True
        return False


class PowerfulBuild(Trait):
    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        if roll.rule is ESCAPE and has(fight, roll.roller, GRAPPLED):
            roll.favour(self.rule, 1)


class RelentlessEndurance(Trait):
    """Its use is a pool of its own name."""

    def drops(self, fight: Fight, wound: Wound) -> bool:
        orc = wound.target
        if wound.excess >= maximum(fight, orc) or pool_left(fight, orc, "relentless endurance") < 1:
            return False
        draw_on(fight, orc, "relentless endurance", 1)
        keep_one_point(fight, orc, self.rule)
        return True


class WhileAble(Tag):
    """An effect so tagged ends when its holder is Incapacitated."""

    def afflicted(self, fight: Fight, target: Sheet, effect: Effect) -> None:
        for borne, outcome in laid_on(fight, target) if effect.kind.traits & CANNOT_ACT else []:
            if self.rule.id in outcome.tags:
                remove(fight, borne)


class _Endure(Verb):
    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        spared = Dice(1, _STONE_DIE, cast(Sheet, actor).modifier(CONSTITUTION)).mean()
        preview.incoming = float(question.amount)
        preview.healing, preview.cost = min(spared, preview.incoming), 0.2


class StonesEndurance(Trait):
    """It answers any damage, and spends the pool `giant ancestry`."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.verb = BOOK.verb(_Endure(rule, ROLE_DEFEND))

    def adjust_harm(self, fight: Fight, wound: Wound, harm: Harm) -> None:
        goliath = wound.target
        if harm is wound.harms[0] and self._is_chosen(fight, wound):
            pay(fight, goliath, REACTION)
            draw_on(fight, goliath, "giant ancestry", 1)
            dice = Dice(1, _STONE_DIE, goliath.modifier(CONSTITUTION))
            left = max(0, roll_dice(fight, goliath, self.rule, dice))
            for part in wound.harms:
                lost = max(0, min(left, part.amount()))
                left -= lost
                part.become(self.rule, part.amount() - lost)

    def _is_chosen(self, fight: Fight, wound: Wound) -> bool:
        goliath = wound.target
        if not fight.is_standing(goliath) or pool_left(fight, goliath, "giant ancestry") < 1:
            return False
        question = Pick(options.REACTION, self.rule.id)
        question.source, question.target = wound.source.index, goliath.index
        for harm in wound.harms:
            question.amount += max(0, harm.amount())
        if question.amount <= 0 or not context(fight).payers(fight, goliath, REACTION):
            return False
        question.offered.add(PASS.index)
        question.offered.add(options.with_payer(self.verb.index, REACTION))
        return fight.ask(goliath, question) != PASS.index


BOOK.feature(Steadfast(named("dwarven_resilience", "Résistance naine"), POISONED))
BOOK.feature(Steadfast(named("fey_ancestry", "Ascendance féerique"), CHARMED))
BOOK.feature(Steadfast(named("brave", "Brave"), FRIGHTENED))
BOOK.feature(Luck(named("luck", "Chance")))
BOOK.feature(Nimbleness(named("halfling_nimbleness", "Agilité halfeline")))
BOOK.feature(NaturallyStealthy(unlisted("naturally_stealthy", "discrétion naturelle")))
BOOK.feature(PowerfulBuild(named("powerful_build", "Forte carrure")))
BOOK.feature(RelentlessEndurance(named("relentless_endurance", "Acharnement")))
BOOK.feature(
    StonesEndurance(
        BOOK.rule("stones_endurance", "Endurance de la pierre", "feature", 0, "Stone's Endurance")
    )
)
BOOK.feature(WhileAble(unlisted("while_able"), Word(EFFECT_TAGS, "while_able")))
