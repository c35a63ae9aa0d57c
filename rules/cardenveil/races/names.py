"""The names of the races and of the flaws. Their files in `content` bear the same."""

from __future__ import annotations

from typing import Final

from ...kernel.state.catalog import Rule
from ..book import BOOK


def _race(id: str, french: str, name: str = "") -> Rule:
    return BOOK.rule(id, french, "race", 0, name)


def _flaw(id: str, french: str) -> Rule:
    return BOOK.rule(id, french, "flaw")


HUMAN: Final = _race("human", "Humain")
HIGH_ELF: Final = _race("high_elf", "Haut-Elfe")
WOOD_ELF: Final = _race("wood_elf", "Elfe des Bois")
DARK_ELF: Final = _race("dark_elf", "Elfe Noir")
HALF_ELF: Final = _race("half_elf", "Demi-Elfe", "Half-elf")
TIEFLING: Final = _race("tiefling", "Tieffelin")
AASIMAR: Final = _race("aasimar", "Aasimar")
HALF_ORC: Final = _race("half_orc", "Demi-Orque", "Half-orc")
DWARF: Final = _race("dwarf", "Nain")
GOBLIN: Final = _race("goblin", "Gobelin")
GNOME: Final = _race("gnome", "Gnome")
HALFLING: Final = _race("halfling", "Halflin")
GOLIATH: Final = _race("goliath", "Goliath")
DRAGONBORN: Final = _race("dragonborn", "Drakéide")
SPORELING: Final = _race("sporeling", "Sporelin")
UNDEAD: Final = _race("undead", "Mort-vivant")
KHAJIIT: Final = _race("khajiit", "Khajiit")
TROLL: Final = _race("troll", "Troll")
FISHFOLK: Final = _race("fishfolk", "Homme-Poisson")
HOBGOBLIN: Final = _race("hobgoblin", "Hobgoblin")
CENTAUR: Final = _race("centaur", "Centaure")
MECHA: Final = _race("mecha", "Mecha")
ILLITHID: Final = _race("illithid", "Illithid")
FIRBOLG: Final = _race("firbolg", "Firbolg")
NIMBRI: Final = _race("nimbri", "Nimbri")
BEASTFOLK: Final = _race("beastfolk", "Bestiale")

UNSTEADY: Final = _flaw("unsteady", "Ne tient pas debout")
FEATHERWEIGHT: Final = _flaw("featherweight", "Léger comme une plume")
EMPTY_HANDED: Final = _flaw("empty_handed", "Ne peut rien porter")
UNEQUIPPED: Final = _flaw("unequipped", "Ne peut rien équiper")
FEEBLE: Final = _flaw("feeble", "Dépendance physique")
FAINT: Final = _flaw("faint", "Vulnérable")

CLUMSY: Final = _flaw("clumsy", "Désavantage physique")
SLUGGISH: Final = _flaw("sluggish", "Aucune réaction ni action bonus")
SITTING_DUCK: Final = _flaw("sitting_duck", "Vulnérabilité totale")
ACCIDENT_PRONE: Final = _flaw("accident_prone", "Risque de blessure")
CARD_BLIND: Final = _flaw("card_blind", "Vision des cartes bloquée")
SHORT_WINDED: Final = _flaw("short_winded", "Mouvement limité")

INEPT: Final = _flaw("inept", "Incapacité magique et technique")
WITLESS: Final = _flaw("witless", "Stupide et imprévisible")
SPELL_SHY: Final = _flaw("spell_shy", "Terreur de la magie")
MAGIC_AVERSE: Final = _flaw("magic_averse", "Hostilité à la magie")
MUDDLED: Final = _flaw("muddled", "Analphabète et perdu")
MAGIC_PROOF: Final = _flaw("magic_proof", "Anti-magie passive")

COWED: Final = _flaw("cowed", "Hostilité universelle")
REPELLENT: Final = _flaw("repellent", "Répulsion sociale et physique")
SOFT_SPOKEN: Final = _flaw("soft_spoken", "Silence en combat")
CROWD_SHY: Final = _flaw("crowd_shy", "Présence déstabilisante")
UNCOOPERATIVE: Final = _flaw("uncooperative", "Incapable de coopérer")
OUTSIDER: Final = _flaw("outsider", "Coupable et maladroit")
