"""The sections of a stat block, and what stands at the head of each."""

import re

from ...language import joined
from ...loading.data.names import fold
from ..prose.sentences import count_of, sentences_of
from ..results import Gap
from .block import ACTION, BONUS_ACTION, LAIR, LEGENDARY, REACTION, TRAIT, Feature, StatBlock
from .remainders import meant

OTHER = "other"
MYTHIC = "mythic"
BESIDE = "Text beside the stat block"

_SECTIONS = {
    fold(name): section
    for section, names in {
        TRAIT: "traits, special traits, special abilities, features, capacités, aptitudes",
        ACTION: "actions",
        BONUS_ACTION: "bonus actions, actions bonus",
        REACTION: "reactions",
        LEGENDARY: "legendary actions, actions légendaires",
        LAIR: "lair actions, actions de repaire, actions d'antre",
        MYTHIC: "mythic actions, actions mythiques",
        OTHER: "regional effects, effets régionaux, villain actions, description",
    }.items()
    for name in names.split(", ")
}
_WHO = r"(?:the |le |la |l')?(?:(?!the |l[ea] |l')[\w',-]{1,30} ){0,4}?(?!l')[\w',-]{1,30}"
_COUNT = r"(?P<count>\d|one|two|three|four|five|une|deux|trois)"
_FRENCH_COUNTS = {"une": 1, "deux": 2, "trois": 3}
# What every block says there, and the engine does.
_USUAL = {
    LEGENDARY: (
        rf"legendary action uses ?: ?{_COUNT}(?: \(\d in lair\))?",
        rf"utilisations[^:]{{0,30}}: ?{_COUNT}(?: \(\d dans [\w ']{{1,20}}\))?",
        (
            rf"{_WHO} can take {_COUNT} legendary actions?(?: per round)?(?:,? choosing from the "
            r"(?:options? below|following options))?"
        ),
        (
            rf"{_WHO} peut (?:effectuer|entreprendre|utiliser|prendre|faire|réaliser|accomplir) "
            rf"{_COUNT} "
            r"actions? légendaires?(?:,? (?:qu'(?:il|elle) choisit|(?:à choisir|choisies?)|en "
            r"choisissant|au choix)? ?parmi [\w' -]{1,50})?"
        ),
        (
            r"only one (?:legendary )?(?:action )?(?:option )?can be used at a time,? and only "
            r"at the end of another creature'?s turn"
        ),
        (
            rf"{_WHO} regains (?:all )?(?:spent|expended) (?:legendary actions?|uses) at the "
            r"start of (?:each of )?(?:its|his|her|their) turns?"
        ),
        (
            rf"immediately after another creature's turn, {_WHO} can expend a use to take one of "
            r"the following actions"
        ),
        (
            r"[\w' ]{0,40}\bune?\b[\w' ]{0,50} à la fois,? et (?:uniquement|seulement) à la fin "
            r"du tour d'une autre créature"
        ),
        (
            rf"{_WHO} (?:récupère|regagne) [\w' ]{{0,70}}au début de (?:son tour(?: de jeu)?|chacun"
            r" de ses tours)(?: l'utilisation des actions légendaires[\w ]{0,20})?"
        ),
        rf"au début de (?:son tour|chacun de ses tours), {_WHO} récupère [\w' ]{{1,50}}",
        (
            rf"(?:aussitôt|immédiatement|juste) après le tour d'une autre créature, {_WHO} peut "
            r"dépenser une utilisation pour [\w' ]{1,50}"
        ),
    ),
    MYTHIC: (
        (
            rf"if {_WHO}(?: [\w' ]{{1,40}})? trait (?:is active|has activated in the last hour), "
            rf"{_WHO} can use the options below as legendary actions(?: for 1 hour after using "
            r"[\w' ]{1,40})?"
        ),
    ),
    LAIR: (
        (
            rf"on initiative count 20(?: \(losing (?:all )?initiative ties\))?, {_WHO} "
            r"(?:takes|can take) (?:a lair action to cause )?one of (?:these|the following[\w "
            r"]{0,20}):?"
        ),
    ),
}
_OFFER = re.compile(
    r"(?i)one of the following (?!spells)|detailed below|l'une? des (?!sorts)[\w ]{1,40} "
    r"(?:suivante?s|ci-dessous)"
)

# What it summons has attacks of its own, printed among the summoner's.
_LENT = re.compile(
    r"(?i)(?:statistics|stat block|profil|statistiques)\b[^.]{0,120}\b(?:"
    r"following (?:attack|action)|(?:attaque|action)s? suivante)(s?) ?[.:]?$"
)


def section_named(text: str, may_be_misspelt: bool = False) -> str | None:
    if text.endswith(".") or len(text) > 30:
        return None
    return meant(fold(text), _SECTIONS) if may_be_misspelt else _SECTIONS.get(fold(text))


def read_preface(block: StatBlock, section: str, title: str, preface: str) -> None:
    """The words between a section's title and its first feature."""
    missing = []
    for printed, text in sentences_of(preface, str.lower):
        found = next(
            filter(None, (re.fullmatch(each, text) for each in _USUAL.get(section, ()))), None
        )
        if found is None:
            missing.append(printed)
            found = re.search(rf"\b{_COUNT} (?:legendary actions?|actions? légendaires?)", text)
        count = found and found.groupdict().get("count")
        if count and section == LEGENDARY and block.legendary_actions is None:
            block.legendary_actions = _FRENCH_COUNTS.get(count) or count_of(count)
    if missing:
        block.gaps.append(Gap(title, preface, joined(" ", missing)))


def add_features(block: StatBlock, features: list[Feature]) -> None:
    for feature in _with_choices_gathered(features):
        if feature.section == MYTHIC:
            feature.section, feature.mythic = LEGENDARY, True
        block.features.append(feature)


def _with_choices_gathered(features: list[Feature]) -> list[Feature]:
    """Two breaths on one recharge are one feature; alone, each would be usable at will."""
    gathered: list[Feature] = []
    offer, is_bare = None, False
    lent = 0
    for feature in features:
        if lent and gathered[-1].section == feature.section:
            gathered[-1].text += f" {feature.title}. {feature.text}"
            lent -= 1
            continue
        found = _LENT.search(feature.text[-200:])
        lent = 0 if not found else len(features) if found[1] else 1
        if offer and offer.section == feature.section and "(" not in feature.title:
            words = {word.removesuffix("s") for word in offer.name.lower().split()}
            is_kin = bool(words & set(feature.title.lower().split()))
            is_bare = is_bare and not is_kin
            if is_kin or (is_bare and re.match(r"[^:]*\b(?:DC|DD) ?\d", feature.text)):
                offer.text += f" {feature.title}. {feature.text}"
                continue
        gathered.append(feature)
        offer = feature if _OFFER.search(feature.text) else None
        is_bare = ". " not in feature.text
    return gathered
