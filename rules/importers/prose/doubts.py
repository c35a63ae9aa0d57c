"""Whether words that no clause understands could change what the clauses did understand.

The answer is yes unless they have one of a few harmless shapes. English states a limit, an
exception or a duration with a closed class of small words, so those decide, not the subject.
"""

import re


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w-])(?:{'|'.join(words.split())})(?![\w-])")


_TIME = r"""once twice thrice times per daily nightly hourly again recharg\w* rests? days? nights?
    hours? minutes? weeks? months? years? rounds? dawn dusk encounters? combat battle fight
    cooldown \d+/\w+"""
_PROVISO = """only if when whenever while unless until except provided after before during but
    without must requires? needs? spends? expends? costs? instead otherwise"""
_EXCEPTION = r"""immune immunity unaffected automatically spared exempt no not never none nor
    \w+n't cannot (?:dis)?advantage"""
_SAVE = r"saves? saving dc half halve[sd]? succe\w+ negates? resists? avoids? checks?"
_DURATION = r"ends? ending lasts? until repeats? wakes? escapes? frees? remove[sd]? cured? action"
_RULE = r"""damage attacks? hp obscur\w+ difficult speed teleports? moves? jumps? fly flies darkness
    wall casts? uses? summons? calls? each targets? two three following gains? regains? becomes?
    pulls? pushes throws? grapples? swallows? turns? blinded charmed deafened frightened grappled
    incapacitated invisible paraly[sz]ed petrified poisoned prone restrained stunned unconscious
    loses? takes? drops? dies heals? resistan\w+ vulnerab\w+ bonus penalty ac ignores? affects?
    works? fails? can may alone all(?:y|ies)
    enem(?:y|ies) creatures? foes? opponents? those living undead bloodied"""

_NOT_DESCRIPTION = _any_of(f"{_TIME} {_PROVISO} {_EXCEPTION} {_SAVE} {_DURATION} {_RULE}")
_UNSETTLING = _any_of(
    f"{_TIME} {_EXCEPTION} {_SAVE} {_DURATION} only unless except instead less must needs? "
    r"requires? ignores? reduce[sd]?(?!\sto\s0|\s\w+\s\w+\sto\s0) unharmed harmless affected"
)
_LIMITING = _any_of(f"{_TIME} only unless except requires? provided")

# A circumstance put first, as in "Underwater, @ releases ink", or something that it gives up.
_AT_A_PRICE = re.compile(
    r"^(?!with |using |\w+ing (?:its|an?|the) )[^@,]{1,60}, @"
    r"|@ (?:\w+ly )?(?:explodes|detonates|self-destructs|consumes|sacrifices|drinks|eats)\b"
    r"|\b(?:blows|destroys|kills|detonates) itself|\bits last\b"
)

_WHO = r"(?:an?|any|each|the) (?:[\w-]+ ){0,3}?(?:creature|target|humanoid|victim)s?"
# What happens to the dead, or to things, takes nothing from what happens to the living.
_BESIDE_THE_FIGHT = re.compile(
    rf"{_WHO} (?:that is |that's )?(?:killed|slain|that dies|who dies)\b"
    rf"|if (?:{_WHO}|it) (?:dies|is killed|is slain)\b"
    r"|if (?:this|the)(?: \w+)? (?:damage|attack|effect) kills\b"
    r"|(?:any |all |the )?(?:(?:unattended|nonmagical|flammable|mundane),? )*"
    r"(?:objects?|structures?|plants|flames)\b(?!.*\bcreatures?\b)"
    r"|(?:the|this) \w+ (?:also )?(?:ignites|extinguishes|damages|destroys) "
    r"(?:\w+ ){0,3}(?:objects|flames|structures)\b(?!.*\bcreatures?\b)"
)
_ADDITION = re.compile(
    r"(?!.*@ (?:also |then )?(?:dies|falls|takes|loses|suffers|becomes|is (?:also|then))\b)(?:"
    rf"(?:(?:{_WHO}|it|@) )?(?:\w+ )?also\b|additionally\b|(?:@|it) can replace\b"
    rf"|{_WHO} (?:that is )?reduced to 0 hp\b|if (?:{_WHO}|it) is reduced to 0 hp\b"
    r"|if (?:this|the)(?: \w+)? (?:damage|attack) reduces\b"
    r"|the (?:area|ground)\b(?! is (?:limited|confined|restricted)))"
)
# These could also cut short an effect that lasts.
_AFTERMATH = re.compile(
    r"(?:(?:the target|it|an? (?:creature|target) that fails the save) )?"
    r"(?:is|has|becomes|falls|drops|loses|catches|starts)\b"
    r"|(?:then |afterwards?,? |at the end of this movement, |before or after \w+, )?(?:@|it) can "
    r"(?:then|take|make)\b"
)
_HARMLESS = re.compile(r"that fails the save|end of this movement|(?:hide|dash|disengage) action")
_ABOUT_THE_ATTACK = re.compile(
    r"\b(?:once|twice|thrice|times) (?:per|an?|each|every|in|daily)\b(?! (?:turn|creature|target))"
    r"|\b(?:only|just) (?:once|twice)\b|\bper (?:day|rest|hour)\b"
    r"|\d ?/ ?(?:day|rest)|\brecharg|\breload|\bdaily\b|^only\b"
    r"|\bcan't be (?:used|made)\b(?!.{0,40}\b(?:another|other)\b)|\bturns in a row\b|^@ must be\b"
    r"|^@ (?:carries|has only) (?:only )?(?:one|two|three|four|five|[1-5])\b"
    r"|^the weapon (?:then )?(?:shatters|breaks|is (?:destroyed|consumed))\b"
    r"|(?:@|\bit) (?:can't|can only|must|may only)\b.{0,30}\b(?:use|make|attack|fire|throw)\b"
    r"(?!.{0,40}\b(?:another|other)\b)"
    r"|(?:@|\bit) (?:can|may) (?:use|make|attack)\b.{0,40}\bonly\b"
    r"|\b(?:this|the) (?:attack|action|weapon) (?:\w+ ){0,3}only\b|\busable\b"
    r"|^(?!if \w+ \w+ fails|if .{1,60} (?:must|(?:it|the target) (?:is|takes)) )"
    r"(?:if|unless|only|when|while|against|to|on a|or half|or no|halved)\b(?=[^,]*$)"
    r"|^\(?(?:an? )?(?:successful )?dc \d+ \w+ (?:save|half|negates)\b"
)


def is_plain_description(text: str) -> bool:
    text = re.sub(r"\bcan see\b|\ba creature$", "", text)
    return not (_NOT_DESCRIPTION.search(text) or _AT_A_PRICE.search(text))


def is_a_flourish(text: str) -> bool:
    """Of a plain description: it shows the creature doing something, as "@ beats its wings"."""
    return "@" in text and not re.search(r"\b(?:is|are|has|have|was)\b", text)


def sets_a_limit(text: str) -> bool:
    return bool(_LIMITING.search(text))


def is_a_further_consequence(text: str, after_a_lasting_effect: bool = True) -> bool:
    """One that can be left out alone, since it only adds to what was understood."""
    if _BESIDE_THE_FIGHT.match(text):
        return not re.search(r"\b(?:allies|minions|can't use)\b", text)
    adds = _ADDITION.match(text) or (not after_a_lasting_effect and _AFTERMATH.match(text))
    return bool(adds) and not _UNSETTLING.search(_HARMLESS.sub("", text))


def may_limit_an_attack(text: str) -> bool:
    """What follows an attack's damage is about its target, unless it has one of these shapes."""
    return bool(_ABOUT_THE_ATTACK.search(text))
