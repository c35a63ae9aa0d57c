"""What an ability does."""

import re

from ....loading.data.values import DICE
from .. import words
from ..amounts import HEALING, damage_type
from ..words import COUNT, LENGTH, NOUN, count_of
from .reading import Found, Phrases, Reading, metres

PHRASES = Phrases()


_DAMAGE = (
    r"(?:(?:de|des|quelques|les|vos) |d')?(?:(?:tres )?(?:lourds|gros|legers|enormes|immenses) )?"
    r"degats(?: (?:moderes|consequents|importants|supplementaires|cibles|massifs))?"
)
_ROLLED = (
    r"(?:\+ ?)?(?:(?:1/2|\d{1,2}(?:[.,][05])?) ?(?:[x×*]|fois)? ?)?(?:(?:les|vos|votre) )?"
    r"(?:degats? de base|valeurs? brutes?"
    r"|mod(?:ificateur|\.)? ?(?:d'|de )?[a-z]+(?: ?(?:[x×*]|en)? ?d\d+)?)"
    r"(?: ?/ ?2)?(?: \((?:(?:= ?)?\d{1,2}d6|valeur brute)\))?"
    rf"|{DICE}|\d{{1,3}}(?= (?:pvs?|points de vie|degats(?! de base))\b)"
)


@PHRASES.reads(
    r"(?:de |des |(?:d'un montant )?(?:egal|egaux) a )?"
    rf"({_ROLLED})(?: (?:(?:aux|en|de) )?(degats?|pvs?|points de vie|soins?)(?! temp))?"
    rf"|(?<=degats )\(({_ROLLED})\)"
)
def _amount(reading: Reading, found: Found) -> bool:
    reading.amounts.append(found[1] or found[3])
    if found[2] and not found[2].startswith("degat"):
        reading.kinds.add(HEALING)
    is_weapon = "de base" in reading.amounts[-1]
    return reading.note(*["harms"] * bool(is_weapon or found[2] in ("degat", "degats")), "amount")


PHRASES.says(_DAMAGE, "harms", "amount")


@PHRASES.reads(r"(?:de |d')?([a-z]+)")
def _damage_type(reading: Reading, found: Found) -> bool:
    if reading.clause[-1:] != ["amount"] or not damage_type(found[1]):
        return False
    reading.kinds.add(damage_type(found[1]))
    return True


@PHRASES.reads(
    r"soignez[- ]vous(?= et vos allies)|le soin est (?:egal a|de)|en refermant ses blessures"
)
def _heals_too(reading: Reading, found: Found) -> bool:
    reading.kinds.add(HEALING)
    reading.facts += ["user too"] if "vous" in found[0] else []
    return True


@PHRASES.reads(
    r"(soignez[- ]vous|vous vous soignez|(?:vous )?(?:recuperez|regagnez))|soign(?:ez?|er|ant|ent)"
    r"|(?:rend(?:ez|ant|re)?|restaure[zr]?|recuperen?t?)(?= (?:des (?:pv|points)|\d|mod))"
    r"|(?:des |leurs |ses )(?:pvs?|points de vie)(?! temp)"
)
def _heals(reading: Reading, found: Found) -> bool:
    reading.kinds.add(HEALING)
    reading.sides |= {"self"} if found[1] else set()
    return True


@PHRASES.reads(
    rf"(?:enchaine[sz]|faites|effectuez) {COUNT} attaques(?: consecutives| successives| "
    rf"differentes)?"
    rf"|attaquez {COUNT} fois(?! par)"
)
def _attacks(reading: Reading, found: Found) -> bool:
    if reading.says("attacks"):
        return False
    reading.repeat = count_of(found[1] or found[2])
    return reading.note("harms", "attacks")


@PHRASES.reads(
    rf"{words.THROWS} (deux|trois|quatre|cinq|[2-8]) (?:projectile|trait|rayon|eclair|boule)s"
    r"(?: ([a-z]+)s)?"
)
def _volley(reading: Reading, found: Found) -> bool:
    if reading.facts or (found[2] and found[2] not in words.COLOUR):
        return False
    reading.repeat = count_of(found[1])
    reading.elements |= {words.ELEMENTS[found[2]]} if found[2] in words.ELEMENTS else set()
    return reading.note("thrown", "volley")


@PHRASES.reads(
    r"(?:avec (?:la )?possibilite de|vous pouvez|en) (?:saut(?:er|ant)|bondi(?:r|ssant))"
    rf" (?:de|jusqu'a) {LENGTH} entre (?:chaque|les) attaques?"
    r"(?: sans utiliser votre deplacement)?"
)
def _springs(reading: Reading, found: Found) -> bool:
    if reading.repeat > 1:
        reading.effects.append({"retreat": metres(found), "between": True})
    return reading.repeat > 1


@PHRASES.reads(r"vous pouvez attaquer des cibles differentes")
def _spread(reading: Reading, found: Found) -> bool:
    return reading.repeat > 1


PHRASES.says(
    r"attaquez|(?:(?:faites|effectuez|portez|dans) )?une (?:seule )?attaque"
    r"(?: (?:de base|de zone|ciblee|devastatrice|puissante|ultime|circulaire)){0,2}",
    "harms",
    "attacks",
)
PHRASES.says(rf"frappez (?:{words.MANNER} )?le sol|frappez vos mains(?: l'une contre l'autre)?")
PHRASES.says(
    r"(?:votre|vos|l') ?(?:arme|lance|hache|dague)s? (?:vous "
    r")?revien(?:nen)?t[a-z ]{0,35} mains?"
)
PHRASES.says(r"touchez(?= une? (?:allie|creature alliee))")
PHRASES.says(r"(?:frapp|touch|brul|foudro[yi]|transperc|mord|bless)(?:ez?|er|ant|ent)", "harms")
PHRASES.says(r"(?<=[a-z] )de peur(?= (?:les|une?|la|toute?s?|pendant) )")
PHRASES.says(r"(?:ruez|rouez) de coups", "harms")
_INFLICTS = r"inflig(?:ez?|er|eants?|ent)|subi(?:t|ssent)|caus(?:ez?|ant)(?= des)"


@PHRASES.reads(
    rf"(?:(?:{_INFLICTS}|(?:appliqu|donn)(?:ez?|ant)|recoi(?:ven)?t) )?l'(?:etat|effet)(?! dure)"
)
def _state(reading: Reading, found: Found) -> bool:
    """In "gelez-les, leur infligeant l'état Stun", the first may be only a way of speaking."""
    is_added = re.search(r"\bet (?:lui |leur )?$", found.string[: found.start()])
    return bool(is_added or "lasting" not in reading.clause) and reading.note("linked")


PHRASES.says(
    rf"{_INFLICTS}|(?:(?:vous )?faites(?:[- ](?:lui|leur))?|faisant|fait|appliquez)(?= \d"
    rf"| {_DAMAGE})",
    "harms",
)


@PHRASES.reads(
    r"avec (?:votre|vos) (?:(arme|lame|epee|hache|marteau|fouet|dague|lance|sabre|arc)"
    r"|aile|griffe|queue|corne|croc|poing|pied|sabot)s?"
)
def _with(reading: Reading, found: Found) -> bool:
    reading.facts += ["armed"] if found[1] else []
    return True


@PHRASES.reads(
    r"(?:enchantez|impregnez) (votre|vos|une) (?:arme|lame|epee|hache|dague|lance|arc)s?"
    r"( ou celle d'un allie)?"
)
def _enchant(reading: Reading, found: Found) -> bool:
    reading.sides.add("ally" if found[1] == "une" or found[2] else "self")
    return reading.note("enchants")


@PHRASES.reads(
    r"gagne(?:nt)?|lui conferant|(?:toutes )?(?:ses|vos) attaques"
    r"|augment(?:ant|e) (?:ses|leurs|vos) (?:de )?degats"
    r"|(?:devien(?:nen)?t"
    r"|(?:de |d'|avec )(?:une aura |l'energie |de l'energie )?(?:de )?) ?([a-z]+)"
)
def _enchantment(reading: Reading, found: Found) -> bool:
    if not reading.says("enchants") or (found[1] and not damage_type(found[1])):
        return False
    reading.kinds |= {damage_type(found[1])} if found[1] else set()
    return True


_PUSH = r"(?:repouss|repuls|pouss)(?:ez?|ee?s?|er|ant|ent)"
_PULL = r"attir(?:ez?|ee?s?|er|ant|ent)"


@PHRASES.reads(rf"(?:vous pouvez )?(?:{_PULL} ou {_PUSH}|{_PUSH} ou {_PULL})")
def _push_or_pull(reading: Reading, found: Found) -> bool:
    reading.choices = ["pull", "push"]
    reading.effects += [{"pull": ""}, {"push": ""}]
    return reading.note("shoves")


@PHRASES.reads(
    r"(?:attirees?|si vous attirez), elles (?:arrivent|se retrouve(?:ro)?nt)"
    r" dans votre zone de controle"
)
def _pulled_in(reading: Reading, found: Found) -> bool:
    return bool(reading.choices) and reading.note("pulls in")


@PHRASES.reads(
    rf"(?:repoussees?|si vous rep(?:ouss|uls)ez),? (?:elles sont envoyees|vous les envoyez)"
    rf" a {LENGTH} de vous"
)
def _pushed_out(reading: Reading, found: Found) -> bool:
    if {"push": ""} not in reading.effects:
        return False
    reading.effects[reading.effects.index({"push": ""})] = {"push": metres(found), "in_all": True}
    return True


_HURL = (
    rf"projet+(?:ez?|ant|ee?s?)(?=(?: (?:les|la|une?) {NOUN}s?|[- ]l[ae]s?)? (?:en "
    rf"arriere )?de \d)"
)


@PHRASES.reads(rf"({_PUSH}(?! un (?:cri|hurlement|rugissement))|{_HURL})|{_PULL}(?: vers vous)?")
def _shove(reading: Reading, found: Found) -> bool:
    if not _is_done_to_them(reading, found):
        return False
    reading.effects.append({"push" if found[1] else "pull": ""})
    return reading.note("shoves")


@PHRASES.reads(r"vers vous|en arriere")
def _direction(reading: Reading, found: Found) -> bool:
    verb = "pull" if found[0] == "vers vous" else "push"
    return "shoves" in reading.clause and verb in reading.effects[-1]


@PHRASES.reads(rf"(?:mettez|met) fin a (?:la |l'|l'etat )(?:{words.CONDITION})")
def _cure(reading: Reading, found: Found) -> bool:
    reading.effects.append({"cure": found.lastgroup})
    return True


@PHRASES.reads(rf"vous (?:etes|devenez|tombez) (?:{words.CONDITION})")
def _own_condition(reading: Reading, found: Found) -> bool:
    if reading.clause:
        return False
    reading.effects.append({"inflict": found.lastgroup, "on_self": True})
    return True


PHRASES.says(
    r"(?<!qui )(?:est|sont)"  # "une cible qui est à terre" may pick the target
    r"|devien(?:nen)?t|se retrouven?t?|tombe(?:nt|r)?|se voi(?:en)?t|(?:mett|rend|laiss"
    r"|plaqu)(?:ez|ant|ent|re)"
    r"|met|rend|fai(?:tes|t|sant|re)(?= (?:(?:la|le|les) )?(?:paniquer|leviter|tomber a terre))"
    r"|(?:pro)?jetez(?=[- ]l[ae]s? a terre)",
    "linked",
)


@PHRASES.reads(words.CONDITION)
def _condition(reading: Reading, found: Found) -> bool:
    if not _is_done_to_them(reading, found):
        return False
    reading.effects.append({"inflict": found.lastgroup})
    return reading.note("lasting")


def _is_done_to_them(reading: Reading, found: Found) -> bool:
    """In "frappez une cible endormie" the word picks the target, and is not inflicted."""
    before, after = found.string[: found.start()], found.string[found.end() :]
    if (thing := re.match(r" (?:une?|l[ae]|votre|vos) (\w+)", after)) and thing[1] in words.COLOUR:
        return False  # "gelez le sol"
    facts = [each for each in reading.clause if each not in ("lasting", "shoves", "fails")]
    return bool(
        facts[-1:] == ["linked"]
        or (facts[-2:-1] == ["linked"] and facts[-1] in ("one", "many", "cited"))
        or found[0].endswith("ez")
        or (before.endswith(" qui ") and not reading.says("one", "many", "cited"))
        or before.endswith((" la ", " le ", " les ", " l'"))
        or (found[0].endswith("ant") and reading.says("one", "many", "cited"))
        or re.match(
            rf" (?:une?|la|les|des|toute?s?(?: les)?|chaque) {NOUN}",
            re.sub(rf"^ {words.MANNER}", "", after),
        )
    )


@PHRASES.reads(
    r"s'(?:enfui|eloign)ent de vous de la moitie de leur (?:deplacement|vitesse)"
    r"(?: et sont? app?eurees)?"
)
def _flight(reading: Reading, found: Found) -> bool:
    """This only spells Paniqué out."""
    return {"inflict": "panicked"} in reading.effects


@PHRASES.reads(r"(?:vers|a|en) son (?:epi)?centre|(?:vers|a) un point(?: precis)?|au centre")
def _to_the_centre(reading: Reading, found: Found) -> bool:
    return {"pull": ""} in reading.effects and reading.note("pulls in", "thrown", "centred")


@PHRASES.reads(
    r"(?P<hypnotised>interagir avec (?:eux|elles?) les? sort de (?:leur|son) hypnose)"
    r"|(?P<paralysed>perd son tour)"
    r"|(?P<silenced>ne peu(?:ven)?t (?:ni|plus) parler(?: ni lancer (?:de )?capacites)?)"
)
def _gloss(reading: Reading, found: Found) -> bool:
    """This only spells the condition out."""
    return any(each.get("inflict") == found.lastgroup for each in reading.effects)


@PHRASES.reads(r"piochez (une|deux|trois|[1-5]) cartes?")
def _draw(reading: Reading, found: Found) -> bool:
    reading.effects.append({"draw": count_of(found[1]), "on_self": True})
    return True


@PHRASES.reads(r"au sol")
def _on_the_ground(reading: Reading, found: Found) -> bool:
    return "lasting" in reading.clause and reading.effects[-1] == {"inflict": "prone"}


@PHRASES.reads(r"(?:la zone|le sol) devient (?:un )?(?:(terrain difficile)|obscurcie?)")
def _ground(reading: Reading, found: Found) -> bool:
    reading.effects.append({"zone": {"difficult" if found[1] else "obscured": True}})
    return reading.note("lasting")
