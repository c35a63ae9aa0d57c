"""The 36 conditions [23-25], and the other effects that rules leave behind.

A condition is its traits. The few that do more are read by name where they apply.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.state.catalog import EffectKind
from ...kernel.state.common import (
    BENEFICIAL,
    CONTROLLED,
    HARMFUL,
    HIDDEN,
    OBSCURES_GROUND,
    SLOWS_GROUND,
)
from ..book import BOOK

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

_HELPLESS: Final = CANNOT_ACT | CANNOT_MOVE | CANNOT_REACT
_OUT_COLD: Final = _HELPLESS | SENSELESS | BREAKS_CONCENTRATION

CONDITIONS: Final[list[EffectKind]] = []


def _condition(id: str, french: str, page: int, traits: i64) -> EffectKind:
    CONDITIONS.append(BOOK.effect_kind(BOOK.rule(id, french, "condition", page), traits | HARMFUL))
    return CONDITIONS[-1]


DOWNED: Final = _condition("downed", "Downed", 23, _OUT_COLD | FREED_BY_HELP)
PARALYSED: Final = _condition(
    "paralysed",
    "Paralysé",
    23,
    CANNOT_ACT | CANNOT_MOVE | FAILS_ACROBATICS | FAILS_ATHLETICS | OPEN_TO_ATTACKS,
)
PETRIFIED: Final = _condition("petrified", "Pétrifié", 23, _OUT_COLD)
FROZEN: Final = _condition("frozen", "Gelé", 23, _HELPLESS)
ASLEEP: Final = _condition("asleep", "Sommeil", 23, _OUT_COLD | OPEN_IN_MELEE | FREED_BY_HELP)
STUNNED: Final = _condition(
    "stunned", "Stun", 23, _HELPLESS | CANNOT_SPEAK | OPEN_TO_ATTACKS | BREAKS_CONCENTRATION
)
AMORPHOUS: Final = _condition("amorphous", "Amorphe", 23, NO_DEFENCES)

IMMOBILISED: Final = _condition(
    "immobilised", "Immobilisé", 23, CANNOT_MOVE | FAILS_ACROBATICS | FREED_BY_STRENGTH
)
WEAKENED: Final = _condition("weakened", "Affaibli", 23, POOR_MELEE)
ERODED: Final = _condition("eroded", "Érosion", 23, NO_DEFENCES | NO_GEAR)
WEARY: Final = _condition("weary", "Fatigué", 23, NO_BONUS_ACTION)
PRONE: Final = _condition(
    "prone", "À terre", 23, OPEN_TO_ATTACKS | LASTS_UNTIL_ENDED | FREED_BY_HELP
)
BLINDED: Final = _condition("blinded", "Aveuglé", 24, CANNOT_SEE | OPEN_TO_ATTACKS | POOR_ATTACKS)
DEAFENED: Final = _condition("deafened", "Assourdi", 24, 0)
GRAPPLED: Final = _condition(
    "grappled", "Agrippé", 24, CANNOT_MOVE | OPEN_TO_ATTACKS | FREED_BY_STRENGTH | TIED_TO_SOURCE
)
DISARMED: Final = _condition("disarmed", "Désarmé", 24, 0)
EXPOSED: Final = _condition("exposed", "Exposé", 24, OPEN_TO_ATTACKS)

PUSHED: Final = _condition("pushed", "Repoussé", 24, INSTANT)
PULLED: Final = _condition("pulled", "Attiré", 24, INSTANT)
SLOWED: Final = _condition("slowed", "Ralenti", 24, HALF_SPEED | POOR_ACROBATICS)
LEVITATED: Final = _condition(
    "levitated", "Lévité", 24, CANNOT_MOVE | OPEN_TO_ATTACKS | POOR_ACROBATICS | POOR_ATHLETICS
)

CONFUSED: Final = _condition("confused", "Affolé", 24, COMPELLED)
FRIGHTENED: Final = _condition("frightened", "Apeuré", 24, COMPELLED | TIED_TO_SOURCE)
CHARMED: Final = _condition("charmed", "Charmé", 24, COMPELLED | TIED_TO_SOURCE)
DOMINATED: Final = _condition("dominated", "Dominé", 24, CONTROLLED)
ENRAGED: Final = _condition("enraged", "Enragé", 24, COMPELLED | STRAINS_CONCENTRATION)
HYPNOTISED: Final = _condition(
    "hypnotised",
    "Hypnotisé",
    25,
    _HELPLESS | STRAINS_CONCENTRATION | LASTS_UNTIL_ENDED | FREED_BY_HELP,
)
PROVOKED: Final = _condition("provoked", "Provoqué", 25, COMPELLED)
PANICKED: Final = _condition(
    "panicked", "Paniqué", 25, CANNOT_ACT | CANNOT_REACT | COMPELLED | STRAINS_CONCENTRATION
)

SILENCED: Final = _condition("silenced", "Silence", 25, CANNOT_SPEAK)
CURSED: Final = _condition("cursed", "Malédiction", 25, POOR_ROLLS)
VULNERABLE_PHYSICAL: Final = _condition("vulnerable_physical", "Vulnérable (Physique)", 25, 0)
VULNERABLE_MAGICAL: Final = _condition("vulnerable_magical", "Vulnérable (Magique)", 25, 0)
DISORIENTED: Final = _condition(
    "disoriented", "Désorienté", 25, POOR_ATTACKS | POOR_ABILITIES | BREAKS_CONCENTRATION
)
DISPELLED: Final = _condition("dispelled", "Dissipation", 25, INSTANT)
HEXED: Final = _condition("hexed", "Hexé", 25, 0)  # its value is a characteristic


def _effect(id: str, french: str, page: int, traits: i64 = 0) -> EffectKind:
    return BOOK.effect_kind(BOOK.rule(id, french, "effect", page), traits)


# The value of these four is the creature that they count against.
FEINT: Final = _effect("feint", "Feinte", 7, BENEFICIAL)
GUARD_OPENING: Final = _effect("guard_opening", "Avantage de Garde", 10, BENEFICIAL)
AIMING: Final = _effect("aiming", "En joue", 6, BENEFICIAL)
OUTDANCED: Final = _effect("outdanced", "Danse ininterrompue", 10)

DODGING: Final = _effect("dodging", "Esquive", 5, BENEFICIAL)
DANCING: Final = _effect("offensive_dance", "Danse offensive", 10, BENEFICIAL)
OFF_BALANCE: Final = _effect("off_balance", "Déstabilisé", 14, HARMFUL)
FLATTERED: Final = _effect("flattered", "Flatté", 5, BENEFICIAL)  # strength: the bonus
IMBUED: Final = _effect("imbued", "Arme imprégnée", 5, BENEFICIAL)  # value: the element
CHANNELLING: Final = _effect("channelling", "Aura de catalyseur", 8, BENEFICIAL)
CONCEALED: Final = _effect("hidden", "Planqué", 5, HIDDEN)
CONCENTRATING: Final = _effect("concentration", "Concentration", 17)
SUMMONED: Final = _effect("summoned", "Invoqué", 0)  # by concentration
WITHERED: Final = _effect("withered", "Résistances éliminées", 19, HARMFUL)
IRRADIATED: Final = _effect("irradiated", "Irradié", 19)

# The value of these is the serial of the outcome that says what they do.
ENCHANTED: Final = _effect("enchanted", "Arme enchantée", 0, BENEFICIAL)
QUICKENED: Final = _effect("quickened", "Réactions supplémentaires", 0, BENEFICIAL)
MARKED: Final = _effect("marked", "Marqué", 0, HARMFUL)
ZONE: Final = _effect("zone", "Zone persistante", 4, LINGERS)
DIFFICULT_ZONE: Final = _effect("difficult_zone", "Terrain difficile", 4, SLOWS_GROUND)
OBSCURING_ZONE: Final = _effect("obscuring_zone", "Zone obscurcie", 4, OBSCURES_GROUND)

# In the order of the elemental damage types.
ELEMENTAL_STATES: Final = [
    _effect("burning", "En feu", 21, ELEMENTAL),
    _effect("chilled", "Refroidi", 21, ELEMENTAL),
    _effect("soaked", "Trempé", 21, ELEMENTAL),
    _effect("shocked", "Électrisé", 21, ELEMENTAL),
    _effect("poisoned", "Empoisonné", 21, ELEMENTAL),
]
