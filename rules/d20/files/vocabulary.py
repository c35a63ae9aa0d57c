"""The words that all the d20 systems' files use, in English and in French."""

from __future__ import annotations

from ...kernel.space.grid import HIGH_COVER, LOW_COVER
from ...loading.data.names import Names
from .. import parts, sheet

MATERIALS = (
    "magical, magic, magique",
    "silvered, silver, argentée, argent",
    "adamantine, adamantium",
)
ABILITY_NAMES = (
    "strength, str, force, for",
    "dexterity, dex, dextérité",
    "constitution, con",
    "intelligence, int",
    "wisdom, wis, sagesse, sag",
    "charisma, cha, charisme",
)
SHORT_ABILITIES = [names.split(", ")[1] for names in ABILITY_NAMES]
ABILITY = Names.of("ability", {names: at for at, names in enumerate(ABILITY_NAMES)})
SIZE = Names.of(
    "size",
    {
        "tiny, très petit, tp": sheet.TINY,
        "small, petit, petite": sheet.SMALL,
        "medium, moyen, moyenne": sheet.MEDIUM,
        "large, grand, grande": sheet.LARGE,
        "huge, très grand, énorme": sheet.HUGE,
        "gargantuan, gigantesque": sheet.GARGANTUAN,
        "colossal, colossale": sheet.COLOSSAL,
    },
)
COVER = Names.of(
    "cover",
    {"low, half, bas": LOW_COVER, "high, three_quarters, haut": HIGH_COVER, "none, aucun": 0},
)
USES = {
    "action, standard_action, standard, action principale, principale": parts.AS_ACTION,
    "bonus_action, bonus, swift_action, swift, action bonus": parts.AS_BONUS_ACTION,
    "reaction": parts.AS_REACTION,
    "move_action, move, action de mouvement, mouvement": parts.AS_MOVE_ACTION,
    "full_action, full_round, full_round_action, action limitée, limitée": parts.AS_FULL_ACTION,
    "free_action, free, action gratuite": parts.AS_FREE_ACTION,
    "legendary_action, legendary, action légendaire": parts.AS_LEGENDARY_ACTION,
    "lair_action, lair, action d'antre": parts.AS_LAIR_ACTION,
    "automatic, automatique": parts.AS_AUTOMATIC,
}
USE = Names.of("use", USES)
TRIGGER = Names.of(
    "trigger",
    {
        "attacked, attaqué": parts.WHEN_ATTACKED,
        "ally_attacked, allié attaqué": parts.WHEN_ALLY_ATTACKED,
        "hit, touché": parts.WHEN_HIT,
        "ally_hit, allié touché": parts.WHEN_ALLY_HIT,
        "hitting, en touchant": parts.WHEN_HITTING,
        "damaged, blessé": parts.WHEN_DAMAGED,
        "enemy_casts, sort ennemi": parts.WHEN_ENEMY_CASTS,
        "enemy_leaves, ennemi s'éloigne": parts.WHEN_ENEMY_LEAVES,
        "save_fails, sauvegarde ratée": parts.WHEN_SAVE_FAILS,
        "failing, en échouant": parts.WHEN_FAILING,
        "ally_fails, allié échoue": parts.WHEN_ALLY_FAILS,
        "enemy_succeeds, ennemi réussit": parts.WHEN_ENEMY_SUCCEEDS,
        "ally_falls, allié chute": parts.WHEN_ALLY_FALLS,
        "turn_start, début du tour": parts.AT_TURN_START,
        "turn_end, fin du tour": parts.AT_TURN_END,
        "other_starts, début du tour d'un autre": parts.AT_OTHER_START,
        "any_turn_end, fin de tout tour": parts.AT_ANY_TURN_END,
        "other_moved, un autre s'est déplacé": parts.WHEN_OTHER_MOVED,
        "wounding, en blessant": parts.WHEN_WOUNDING,
        "deflected, coup absorbé": parts.WHEN_DEFLECTING,
        "unharmed, indemne": parts.WHEN_UNHARMED,
        "slain, tué": parts.WHEN_SLAIN,
        "missing, en ratant": parts.WHEN_MISSING,
        "missed, raté": parts.WHEN_MISSED,
        "critical_hit, coup critique": parts.WHEN_CRITICAL,
        "felling, en abattant": parts.WHEN_FELLING,
        "joining, en entrant en combat": parts.WHEN_JOINING,
    },
)
UNTIL = Names.of(
    "moment",
    {
        "source_starts": parts.SOURCE_STARTS,
        "source_ends": parts.SOURCE_ENDS,
        "holder_starts, target_starts": parts.HOLDER_STARTS,
        "holder_ends, target_ends": parts.HOLDER_ENDS,
    },
)
_RECURRING = {
    "entering, entrée": parts.ON_ENTERING,
    "turn_start, début du tour": parts.ON_TURN_START,
    "turn_end, fin du tour": parts.ON_TURN_END,
    "damage, damaged, blessé": parts.ON_DAMAGE,
}
MOMENT = Names.of("moment", _RECURRING)
ZONE_MOMENT = Names.of(
    "moment",
    _RECURRING
    | {
        "appearing, apparition": parts.ON_APPEARING,
        "moving, déplacement": parts.ON_MOVING,
        "user_turn_start, début du tour de l'utilisateur": parts.ON_USER_START,
        "user_turn_end, fin du tour de l'utilisateur": parts.ON_USER_END,
        "ending, disparition": parts.ON_ENDING,
    },
)
ENDING = Names.of(
    "moment",
    _RECURRING
    | {"attacking": parts.ON_ATTACKING, "attacked": parts.ON_ATTACKED, "casting": parts.ON_CASTING}
    | {
        "harming, en blessant": parts.ON_HARMING,
        "harmed_by_source_side, blessé par le camp de la source": parts.ON_BETRAYAL,
        "no_temporary_hp, sans pv temporaires": parts.ON_BARED,
        "incapacitated, neutralisé": parts.ON_DISABLED,
        "source_incapacitated, source neutralisée": parts.ON_SOURCE_DISABLED,
    },
)
SHAPE = Names.of(
    "area",
    {
        "sphere, sphère, radius, burst, cylinder": "sphere",
        "cube, square": "cube",
        "cone": "cone",
        "line, ligne": "line",
        "emanation, aura": "emanation",
        "wall, mur": "wall",
        "ring, anneau": "ring",
    },
)
