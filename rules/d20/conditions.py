"""Conditions: the traits that the engine reads, and the effects that it lays by itself."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ..kernel.state.catalog import Catalog, EffectKind, Rule
from ..kernel.state.common import BENEFICIAL, HARMFUL, HIDDEN, OBSCURES_GROUND, SLOWS_GROUND
from .book import SHARED
from .modifiers import Modifier

# Beside the kernel's: HARMFUL, BENEFICIAL, CONTROLLED, HIDDEN, ROUTED.
CANNOT_ACT: Final = 1 << 8  # nor react, nor concentrate
CANNOT_REACT: Final = 1 << 9
CANNOT_MOVE: Final = 1 << 10
HALF_SPEED: Final = 1 << 11
LYING: Final = 1 << 12  # it crawls; standing up ends the effect
CANNOT_SEE: Final = 1 << 13
UNSEEN: Final = 1 << 14  # though everyone knows where it is
EXPOSED: Final = 1 << 15  # tells agents that it is easy to hit
RESTRICTED: Final = 1 << 16  # `may_go` has a say in where it moves
TIED_TO_SOURCE: Final = 1 << 17  # each source's is a separate effect
HELD_BY_SOURCE: Final = 1 << 18  # ends when the source cannot act, or is gone
LINGERS: Final = 1 << 19
SEEN_THROUGH: Final = UNSEEN  # of a wall
FIRST_OWN_TRAIT: Final = 24  # a ruleset's own run from this bit to bit 61


class Condition(EffectKind):
    """An effect whose `modifiers` weigh on its holder. `brings` stay on after it has ended."""

    def __init__(self, rule: Rule, index: i64, traits: i64, modifiers: list[Modifier]) -> None:
        super().__init__(rule, index, traits)
        self.modifiers = modifiers
        self.brings: list[EffectKind] = []
        self.spares_source = False  # its holder cannot harm whoever laid it
        self.worth = 0.0  # to agents, in its holder's rounds: what its traits and modifiers miss


def condition(
    catalog: Catalog,
    id: str,
    french: str,
    traits: i64,
    modifiers: list[Modifier] | None = None,
    kind: str = "condition",
    name: str = "",
) -> Condition:
    """Register a condition and its rule. Another `kind`, such as "effect", hides it from files."""
    rule = catalog.rule(id, french, kind, 0, name)
    added = Condition(rule, len(catalog.effect_kinds), traits, modifiers or [])
    catalog.effect_kinds[id] = added
    return added


def _effect(id: str, french: str, traits: i64, name: str = "") -> Condition:
    return condition(SHARED, id, french, traits, None, "effect", name)


# These two bear no condition's name.
BOON: Final = _effect("boon", "Effet bénéfique", BENEFICIAL, "Helpful effect")
BANE: Final = _effect("bane", "Effet néfaste", HARMFUL, "Harmful effect")
CONCENTRATING: Final = _effect("concentration", "Concentration", 0)
CONCEALED: Final = _effect("hidden", "Caché", HIDDEN | UNSEEN)
SUMMONED: Final = _effect("summoned", "Invoqué", 0)
READIED: Final = _effect("readied", "Action préparée", 0)
HARMFUL_ZONE: Final = _effect("zone", "Zone", LINGERS)
DIFFICULT_ZONE: Final = _effect("difficult_zone", "Zone de terrain difficile", SLOWS_GROUND)
OBSCURING_ZONE: Final = _effect("obscuring_zone", "Zone voilée", OBSCURES_GROUND)
LIT_ZONE: Final = _effect("lit_zone", "Zone éclairée", 0)
DARK_ZONE: Final = _effect("dark_zone", "Zone de ténèbres", 0)
ALTERED: Final = _effect("altered_power", "Pouvoir modifié", 0)  # see `powers.manners`
