"""A zone that stays over the power's area. `powers.zones` makes it strike."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.space.light import DARK, MAGICAL_DARKNESS, Glow
from ...kernel.state.catalog import EffectKind
from ...kernel.state.common import NOBODY
from ...kernel.state.effects import lay
from ...kernel.state.fight import Fight
from ..book import SHARED
from ..conditions import DARK_ZONE, DIFFICULT_ZONE, HARMFUL_ZONE, LIT_ZONE, OBSCURING_ZONE
from ..lasting import effect_of
from ..parts import ON_ENTERING, ON_TURN_START, Power
from ..powers.aiming import Aim, aimed_cell
from .applying import Casting, preview_all
from .lasting import DURATION, Lasting
from .outcome import ON_GROUND, ONCE, worth_of

if TYPE_CHECKING:
    from ..files.written import Written


class Zone(Lasting):
    def __init__(self) -> None:
        super().__init__(ONCE | ON_GROUND)
        self.difficult = False
        self.obscured = False
        self.shines: EffectKind | None = None
        self.follows = False  # it moves with its source

    def read(self, written: Written) -> None:
        super().read(written)
        self.outcomes = [] if written.is_yes() else written.effects("zone")
        self.recur(written, ON_TURN_START | ON_ENTERING)
        self.difficult, self.obscured = written.flag("difficult"), written.flag("obscured")
        self.follows = written.flag("follows")
        if written.gives("light"):
            self._read_light(written)
        elif not (self.outcomes or self.difficult or self.obscured or written.gives("tags")):
            raise written.error("zone", "a zone needs effects, `difficult` or `obscured`")

    def _read_light(self, written: Written) -> None:
        light = written.light()
        if isinstance(light, Glow):
            self.glow = light
        elif light == DARK:
            raise written.error("light", "light: a zone's darkness is `magical_darkness`")
        else:
            self.light = light
        self.shines = DARK_ZONE if self.light == MAGICAL_DARKNESS else LIT_ZONE

    def check(self, power: Power, written: Written) -> None:
        if power.shape is None:
            raise written.error("effects", "a zone needs the power to have an `area`")

    def apply(self, fight: Fight, casting: Casting) -> None:
        cells, lasts = Aim(fight, casting.act, casting.power).cells(), self.lasts(fight, casting)
        kinds: list[EffectKind] = [HARMFUL_ZONE] if self.outcomes else []
        kinds += [DIFFICULT_ZONE] if self.difficult else []
        kinds += [OBSCURING_ZONE] if self.obscured else []
        kinds += [] if self.shines is None else [self.shines]
        for kind in kinds:
            zone = effect_of(kind, casting.user, NOBODY, self, casting.levels)
            zone.cells = cells if len(cells) > 0 else vec[i64]([aimed_cell(fight, casting.act)])
            zone.sustained = casting.power.concentration
            lay(fight, zone, lasts)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        if casting.is_in_play(fight, self):
            share = casting.share * min(2.0, self.likely_rounds())
            preview_all(fight, casting, self.outcomes, chance, share, preview)

    def hostile(self) -> bool:
        return any(each.hostile() for each in self.outcomes)

    def worth(self, armour: float) -> float:
        return worth_of(self.outcomes, armour)


_OPTIONS: Final = [
    "when",
    "difficult, difficile",
    "obscured, obscurci",
    "follows",
    "light, lumière",
]
SHARED.outcome(Wording("zone", Zone, DURATION + _OPTIONS, shows_as="effect"))
