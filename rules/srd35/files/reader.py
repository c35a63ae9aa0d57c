"""The words that SRD 3.5 adds to the files of the d20 systems."""

from __future__ import annotations

from typing import Any

from ...d20.files.dialect import NUMBER, Dialect, flags
from ...d20.files.measures import one_roll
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
from ...kernel.state.catalog import RulingValue
from ...language import Message
from ...loading.data.values import whole
from ...loading.scenario.cast import Cast
from ..attacks.manoeuvres import NOT_HUMANOID
from ..attacks.regeneration import lethal_words
from ..book import BOOK
from ..monsters import WAIT_BITS
from ..ruleset import Srd35
from .encounters import ENCOUNTERS

_FOREIGN = Message("is not simulated in SRD 3.5")
_COUNT = whole(0, 100)
_EXPERIENCE = whole(0, 1_000_000)
_ALIGNMENTS = ("good, bien", "evil, mal", "lawful, loi", "chaotic, chaos")
_QUALITIES = (*MATERIALS, "cold_iron, fer froid", *_ALIGNMENTS, "epic, épique")


def _wait(value: Any) -> int:
    dice, part = one_roll(value), whole(0, 1000)
    return (part(dice.count) << WAIT_BITS | dice.sides) << WAIT_BITS | part(dice.bonus)


_TRAITS = flags(
    *_ALIGNMENTS,
    *lethal_words(),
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
    "combat_reflexes, attaques réflexes",
    "evasion, esquive totale",
    "hands_full, mains prises",
    "heavy_armour, heavy_armor, armure lourde",
    "improved_unarmed_strike, science du combat à mains nues",
    "no_holy_symbol",
    "no_pouch",
    "precise_shot, tir de précision",
    "single_actions",
    "stable, stabilité",
    "uncanny_dodge, esquive instinctive",
) | {
    "base_attack, bab, bba": _COUNT,
    "buckler, targe": _COUNT,
    "confirm_bonus": NUMBER,
    "flat_footed_ac, ca pris au dépourvu": _COUNT,
    "grapple, lutte": NUMBER,
    "rebukes_undead": _COUNT,
    "regeneration": _COUNT,
    "shield, bouclier": _COUNT,
    "sneak_attack, attaque sournoise": _COUNT,
    "spare_xp": _EXPERIENCE,
    "spell_resistance, sr, résistance à la magie": _COUNT,
    "touch_ac, ca de contact": _COUNT,
    "turn_resistance": _COUNT,
    "turns_undead": _COUNT,
}
_ATTACK_TAGS = flags(
    *_QUALITIES,
    "crossbow, arbalète",
    "hafted",
    "heavy_crossbow, arbalète lourde",
    "hidden, dissimulée",
    "light, légère",
    "sheathed, au fourreau",
    "thrown, de jet",
    "torch, torche",
    "touch, contact",
    "two_handed, à deux mains",
) | {"confirm_bonus": NUMBER, "will_half": _COUNT}
_POWER_TAGS = flags(
    "verbal, v",
    "somatic, s, g",
    "material, m",
    "focus, f",
    "divine_focus, df, fd",
    "dismissible",
    "no_spell_resistance",
    "potion, oil, huile",
    "scroll, parchemin",
    "magic_item, wand, baguette",
    "spell_like, sp, magique",
    "supernatural, su, surnaturel",
    "extraordinary, ex, extraordinaire",
    "skill, compétence",
    "breath, souffle",
) | {"xp, px": _EXPERIENCE, "touches": _COUNT, "caster_level": _COUNT, "wait, attente": _wait}
_EFFECT_TAGS = flags(
    "any_size", "if_hears", "if_sees", "inures", "once_each", "unless_kin", "while_it_stands"
) | {"least_hd": _COUNT, "most_hd": _COUNT}


class Srd35Reader(D20Reader):
    book = BOOK
    encounters = ENCOUNTERS
    going = Going(climbing=4)  # at a quarter of its speed
    dialect = Dialect(
        traits=_TRAITS,
        attack_tags=_ATTACK_TAGS,
        qualities=_QUALITIES,
        power_tags=_POWER_TAGS,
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
                raise entry.node.error(
                    "{name}: {foreign} {other_foreign}",
                    name=power.name,
                    foreign=foreign,
                    other_foreign=_FOREIGN,
                )
        if entry.spellcasting:
            sheet.traits["caster_level"] = CastingEntry.read(entry.spellcasting).level


def _foreign_part(power: Power) -> str:
    if OWN_TURN < window_of(power) != OCCASION or power.use == AS_REACTION:
        return Message("a power used out of turn")
    if power.shape and power.shape.rule.id not in BOOK.rules:
        return f"a {power.shape.rule.id}"
    return "`dispel`" if power.first(Dispel) else ""
