"""The words that SRD 3.5 adds to the files of the d20 systems."""

from __future__ import annotations

from typing import Any

from ...d20.files.dialect import Dialect, flags
from ...d20.files.reader import D20Reader
from ...d20.files.schema import CastingEntry
from ...d20.files.vocabulary import MATERIALS
from ...d20.outcomes.dispel import Dispel
from ...d20.parts import AS_FULL_ACTION, AS_REACTION, Power
from ...d20.powers.using import window_of
from ...d20.round.windows import OCCASION, OWN_TURN
from ...d20.sheet import CONSTITUTION, DEXTERITY, WISDOM, Sheet
from ...kernel.ruleset import Ruleset
from ...kernel.space.grid import Going
from ...kernel.space.light import Glow
from ...kernel.state.catalog import RulingValue
from ...language import Message
from ...loading.data.values import whole
from ...loading.scenario.cast import Cast
from ..attacks.manoeuvres import NOT_HUMANOID
from ..book import BOOK
from ..round.light import TORCH
from ..ruleset import Srd35
from .encounters import ENCOUNTERS

_FOREIGN = Message("is not simulated in SRD 3.5")
_COUNT = whole(0, 100)
_ALIGNMENTS = ("good, bien", "evil, mal", "lawful, loi", "chaotic, chaos")
_QUALITIES = (*MATERIALS, "cold_iron, fer froid", *_ALIGNMENTS, "epic, épique")


_TRAITS = flags(
    *_ALIGNMENTS,
    "humanoid, humanoïde",
    *NOT_HUMANOID,
    "archon, archonte",
    "demon, démon",
    "devil, diable",
    "dragon",
    "elf, elfe",
    "evil_outsider",
    "immune_to_mind_effects",
    "immune_to_poison",
    "immune_to_critical_hits, immunisé contre les coups critiques",
    "immune_to_ability_damage, immunisé contre les affaiblissements",
    "immune_to_energy_drain, immunisé contre l'absorption d'énergie",
    "goblinoid, gobelinoïde",
    "kobold",
    "echolocation, écholocation",
    "orc, orque",
    "good_aligned, d'alignement bon",
    "evil_aligned, d'alignement mauvais",
    "lawful_aligned, d'alignement loyal",
    "chaotic_aligned, d'alignement chaotique",
) | {
    "base_attack, bab, bba": _COUNT,
    "superior_low_light_vision, vision nocturne supérieure": whole(2, 10),
}
_EFFECT_TAGS = flags(
    "if_hears",
    "if_sees",
    "unless_kin",
    "while_it_stands",
    "ended_by_move_action, cesse par une action de mouvement",
    "ended_by_standard_action, cesse par une action simple",
) | {
    "least_hd": _COUNT,
    "most_hd": _COUNT,
}


class Srd35Reader(D20Reader):
    book = BOOK
    steward = f"{__package__}.steward:Srd35Steward"
    encounters = ENCOUNTERS
    going = Going(climbing=4)  # at a quarter of its speed
    dialect = Dialect(
        traits=_TRAITS,
        attack_tags=flags(*_QUALITIES),
        qualities=_QUALITIES,
        effect_tags=_EFFECT_TAGS,
        skills=[
            "bluff",
            "concentration",
            "escape_artist, évasion",
            "heal, premiers secours",
            "intimidate, intimidation",
            "jump, saut",
            "sense_motive, psychologie",
            "tumble, acrobaties",
        ],
        aliases={"fortitude": "fort", "reflex": "ref", "paralysed": "paralyzed"},
        save_abilities=[CONSTITUTION, DEXTERITY, WISDOM],
        variables={"base_attack": "0"},
        save_dc="10 + spell_level + mod",
        multiattack_use=AS_FULL_ACTION,
        lights={
            "candle, bougie": Glow(0, 1),
            "lamp, lampe": Glow(3, 6),
            "torch, torche": TORCH,
            "lantern, hooded lantern, sunrod, lanterne": Glow(6, 12),
        },
        later_dice_are_extra=True,
    )

    def rules(self, scenario: Any, rulings: dict[str, RulingValue]) -> Ruleset:
        return Srd35(self.extension, rulings)

    def finish(self, sheet: Sheet, entry: Any, cast: Cast[Any, Sheet]) -> None:
        entry.refuse(
            "resistances", "halves damage, which SRD 3.5 never does: use a `damage_taken` modifier"
        )
        entry.refuse("legendary_actions legendary_resistances", _FOREIGN)
        for power in sheet.powers:
            if foreign := _foreign_part(power):
                template = "{name}: {foreign} {other_foreign}"
                raise entry.node.error(
                    template, name=power.name, foreign=foreign, other_foreign=_FOREIGN
                )
        if entry.spellcasting:
            casting = CastingEntry.read(entry.spellcasting)
            sheet.traits["caster_level"] = casting.level
            if casting.ability is not None:
                sheet.traits["casts_with"] = casting.ability + 1


def _foreign_part(power: Power) -> str:
    if OWN_TURN < window_of(power) != OCCASION or power.use == AS_REACTION:
        return Message("a power used out of turn")
    if power.shape and power.shape.rule.id not in BOOK.rules:
        return f"a {power.shape.rule.id}"
    return "`dispel`" if power.first(Dispel) else ""
