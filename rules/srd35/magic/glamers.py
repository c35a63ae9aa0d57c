"""Blur, displacement, mirror images and charms."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ...d20.attacks.attack import Attack
from ...d20.attacks.wounds import Wound
from ...d20.conditions import TIED_TO_SOURCE, condition
from ...d20.context import context
from ...d20.features import EFFECT_TAGS, Feature, Tag, While, Word
from ...d20.lasting import afflict, effect_of
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.lasting import DURATION, Lasting
from ...d20.rolls import Roll, roll_dice
from ...d20.sheet import DEXTERITY, Sheet
from ...kernel.decisions.options import Preview
from ...kernel.dice import Dice
from ...kernel.outcomes import Wording
from ...kernel.state.common import BENEFICIAL, HARMFUL
from ...kernel.state.effects import find, has, reindex, remove
from ...kernel.state.fight import Fight
from ..book import AT_AN_IMAGE, BOOK, size_modifier
from ..conditions import BLURRY, ELSEWHERE, effect_kind

if TYPE_CHECKING:
    from ...d20.files.written import Written

condition(BOOK, "blurred", "Flou", BENEFICIAL | BLURRY).worth = 0.2
condition(BOOK, "displaced", "Déplacé", BENEFICIAL | ELSEWHERE).worth = 0.5
CHARMED: Final = condition(BOOK, "charmed", "Charmé", HARMFUL | TIED_TO_SOURCE)
CHARMED.worth = -0.4
IMAGES: Final = effect_kind("mirror_image", "Image miroir", BENEFICIAL)  # its strength counts them
_MOST_IMAGES: Final = 8


class MirrorImage(Lasting):
    def __init__(self) -> None:
        super().__init__(0)
        self.dice = Dice(0, 1)

    def read(self, written: Written) -> None:
        super().read(written)
        self.dice = written.amounts(False)[0].dice

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return not has(fight, target, IMAGES)

    def apply(self, fight: Fight, casting: Casting) -> None:
        images = effect_of(IMAGES, casting.user, casting.target.index, self)
        images.strength = min(_MOST_IMAGES, roll_dice(fight, casting.user, IMAGES.rule, self.dice))
        afflict(fight, images, self.lasts(fight, casting))

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        preview.boost += chance * 0.3 * self.dice.mean()


class AmongImages(Feature):
    """The attacker's. A die picks the creature on a 1; an image is easier to hit, and then goes."""

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any(power.first(MirrorImage) for sheet in everyone for power in sheet.powers)

    def confirm(self, fight: Fight, attack: Attack) -> None:
        if attack.hit and self._strikes_an_image(fight, attack):
            attack.hit = False
            attack.styles |= AT_AN_IMAGE

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        roll, target = attack.roll, attack.target
        if roll is not None and not attack.hit and not attack.styles & AT_AN_IMAGE:
            if roll.reaches(10 + size_modifier(target.category) + target.modifier(DEXTERITY)):
                self._strikes_an_image(fight, attack)

    def _strikes_an_image(self, fight: Fight, attack: Attack) -> bool:
        images = find(fight, attack.target, IMAGES)
        if images is None or not context(fight).can_see(fight, attack.attacker, attack.target):
            return False
        if roll_dice(fight, attack.attacker, self.rule, Dice(1, images.strength + 1)) == 1:
            return False
        fight.log("note", self.rule, attack.target, attack.attacker, images.strength - 1)
        if images.strength == 1:
            remove(fight, images)
        else:
            fewer = images.confined_to(images.cells)
            fewer.strength -= 1
            fight.effects = [fewer if each is images else each for each in fight.effects]
            reindex(fight, attack.target)
        return True


class Charmed(While):
    """It spares its charmer, until anyone on that side hurts it."""

    def may_harm(self, fight: Fight, actor: Sheet, other: Sheet) -> bool:
        for effect in fight.effects:
            if effect.kind is CHARMED and effect.holder == actor.index:
                if effect.source == other.index:
                    return False
        return True

    def after_wound(self, fight: Fight, wound: Wound) -> None:
        for effect in fight.effects:
            if effect.kind is CHARMED and effect.holder == wound.target.index:
                if fight.are_allies(fight.actors[effect.source], wound.source):
                    remove(fight, effect)


class Threatened(Tag):
    """A charm is cast, in a fight, on one that is threatened."""

    def shape_forced_save(self, fight: Fight, roll: Roll, casting: Casting) -> None:
        save = casting.save
        if save is not None and any("charm" in each.tags for each in save.outcomes):
            roll.add(self.rule, 5)


BOOK.feature(AmongImages(IMAGES.rule))
BOOK.feature(Charmed(CHARMED))
BOOK.feature(Threatened(CHARMED.rule, Word(EFFECT_TAGS, "charm, charme")))
BOOK.outcome(Wording("mirror_images, images miroirs", MirrorImage, DURATION, shows_as="effect"))
