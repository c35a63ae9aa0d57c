"""What conditions are made of, and those of the 36 [23-25] that are only general penalties.

The others are classes in the modules beside this one. A lesser effect lies with the rule that
leaves it behind.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from ...kernel.state.catalog import Catalog, EffectKind, Rule
from ...kernel.state.common import CONTROLLED, HARMFUL
from ...kernel.state.effects import Duration
from ...kernel.state.fight import Effect, Fight
from ..book import BOOK
from ..characters.character import Character
from ..features import Feature

CANNOT_ACT: Final = 1 << 8
CANNOT_MOVE: Final = 1 << 9
CANNOT_REACT: Final = 1 << 10
CANNOT_SEE: Final = 1 << 11
CANNOT_SPEAK: Final = 1 << 12
NO_BONUS_ACTION: Final = 1 << 13
NO_DEFENCES: Final = 1 << 14  # neither armour nor Parade
NO_GEAR: Final = 1 << 15
HALF_SPEED: Final = 1 << 16
OPEN_TO_ATTACKS: Final = 1 << 17
OPEN_IN_MELEE: Final = 1 << 18
POOR_ATTACKS: Final = 1 << 19
POOR_MELEE: Final = 1 << 20
POOR_ABILITIES: Final = 1 << 21
POOR_ROLLS: Final = 1 << 22
POOR_ACROBATICS: Final = 1 << 23
POOR_ATHLETICS: Final = 1 << 24
FAILS_ACROBATICS: Final = 1 << 25
FAILS_ATHLETICS: Final = 1 << 26
BREAKS_CONCENTRATION: Final = 1 << 27
STRAINS_CONCENTRATION: Final = 1 << 28  # a check as each of its turns ends
COMPELLED: Final = 1 << 29  # narrows whom it may target or where it may go
TIED_TO_SOURCE: Final = 1 << 30  # the effect's value is its source
INSTANT: Final = 1 << 31  # happens, and leaves nothing behind
LASTS_UNTIL_ENDED: Final = 1 << 32  # when no duration is stated
FREED_BY_HELP: Final = 1 << 33  # Stabilisation ends it
FREED_BY_STRENGTH: Final = 1 << 34  # Stabilisation ends it with an Athlétisme check
ELEMENTAL: Final = 1 << 35
LINGERS: Final = 1 << 36  # a zone that affects whoever enters it or starts a turn in it
SENSELESS: Final = 1 << 37  # unaware of its surroundings
COATS: Final = 1 << 38  # adds damage to weapon hits: see `attack.Coating`

HELPLESS: Final = CANNOT_ACT | CANNOT_MOVE | CANNOT_REACT
OUT_COLD: Final = HELPLESS | SENSELESS | BREAKS_CONCENTRATION

# Quirks: how a condition is inflicted. Unlike traits, they say nothing of its holder.
TAKES_STAT: Final = 1 << 0  # the effect's value is a characteristic
NEEDS_SOURCE: Final = 1 << 1  # other than its holder
SETS_DC: Final = 1 << 2  # it is thrown off against the DC of what inflicted it
UNSUSTAINED: Final = 1 << 3  # it outlasts the concentration that inflicted it
IN_FILES: Final = 1 << 4  # an ability can inflict or cure it, though it is no condition


@mypyc_attr(allow_interpreted_subclasses=True)
class Lasting(Feature):
    """A kind of effect, whose handlers run for whoever has it. Making one registers it.

    `toll` is the share of a round of its holder's fighting that it costs, if its traits do not
    say. `also` lists other spellings for files.
    """

    def __init__(
        self,
        id: str,
        french: str,
        page: int,
        traits: i64 = 0,
        quirks: i64 = 0,
        toll: float = 0.0,
        also: str = "",
        catalog: Catalog = BOOK,
    ) -> None:
        is_condition = isinstance(self, Condition)
        rule = catalog.rule(id, french, "condition" if is_condition else "effect", page)
        traits |= HARMFUL if is_condition else 0
        self.kind: EffectKind = _Kind(rule, len(catalog.effect_kinds), traits, self)
        super().__init__(rule, self.kind)
        self.quirks = quirks
        self.toll = toll
        self.also = also
        catalog.effect_kinds[id] = self.kind
        catalog.feature(self)

    def happen(
        self,
        fight: Fight,
        source: Character,
        target: Character,
        origin: tuple[i64, i64],
        distance: i64,
    ) -> None:
        """All that an INSTANT one does."""

    def laid(self, fight: Fight, holder: Character, effect: Effect, duration: Duration) -> None:
        """It has just been inflicted."""

    def can_be_helped(self, fight: Fight, helper: Character, holder: Character) -> bool:
        """Of one that Stabilisation ends: whether it would now."""
        return True

    def help_from_afar(self, fight: Fight, helper: Character, holder: Character) -> Rule | None:
        """Likewise: the rule by which it would without a touch."""
        return None


@mypyc_attr(allow_interpreted_subclasses=True)
class Condition(Lasting):
    """A harmful one, that files and the game master can name."""


class _Kind(EffectKind):
    def __init__(self, rule: Rule, index: i64, traits: i64, feature: Lasting) -> None:
        super().__init__(rule, index, traits)
        self.feature = feature


_PLAIN: Final = Lasting("plain", "", 0, catalog=Catalog())


def lasting(kind: EffectKind) -> Lasting:
    """Its feature, or one that does nothing for a kind that is only its traits."""
    return kind.feature if isinstance(kind, _Kind) else _PLAIN


DOWNED: Final = Condition("downed", "Downed", 23, OUT_COLD | FREED_BY_HELP).kind
Condition(
    "paralysed",
    "Paralysé",
    23,
    CANNOT_ACT | CANNOT_MOVE | FAILS_ACROBATICS | FAILS_ATHLETICS | OPEN_TO_ATTACKS,
    also="paralyzed",
)
Condition("amorphous", "Amorphe", 23, NO_DEFENCES)
_HELD_FAST: Final = CANNOT_MOVE | FAILS_ACROBATICS | FREED_BY_STRENGTH
Condition("immobilised", "Immobilisé", 23, _HELD_FAST, also="immobilized")
Condition("weakened", "Affaibli", 23, POOR_MELEE)
Condition("eroded", "Érosion", 23, NO_DEFENCES | NO_GEAR)
Condition("weary", "Fatigué", 23, NO_BONUS_ACTION)
Condition("blinded", "Aveuglé", 24, CANNOT_SEE | OPEN_TO_ATTACKS | POOR_ATTACKS)
Condition("exposed", "Exposé", 24, OPEN_TO_ATTACKS)
Condition("slowed", "Ralenti", 24, HALF_SPEED | POOR_ACROBATICS)
Condition(
    "levitated", "Lévité", 24, CANNOT_MOVE | OPEN_TO_ATTACKS | POOR_ACROBATICS | POOR_ATHLETICS
)
Condition("dominated", "Dominé", 24, CONTROLLED)
_ENTRANCED: Final = HELPLESS | STRAINS_CONCENTRATION | LASTS_UNTIL_ENDED | FREED_BY_HELP
Condition("hypnotised", "Hypnotisé", 25, _ENTRANCED, also="hypnotized")
Condition("silenced", "Silence", 25, CANNOT_SPEAK)
Condition("cursed", "Malédiction", 25, POOR_ROLLS)
Condition("disoriented", "Désorienté", 25, POOR_ATTACKS | POOR_ABILITIES | BREAKS_CONCENTRATION)


class Prone(Condition):
    """It stays where it is until it stands up, or an ally helps it to."""

    def may_walk(self, fight: Fight, mover: Character) -> bool:
        return False

    def can_be_helped(self, fight: Fight, helper: Character, holder: Character) -> bool:
        """Standing up has its own cost, and the Downed must wake first."""
        return holder is not helper and fight.is_standing(holder)


PRONE: Final = Prone(
    "prone", "À terre", 23, OPEN_TO_ATTACKS | LASTS_UNTIL_ENDED | FREED_BY_HELP, UNSUSTAINED
).kind
