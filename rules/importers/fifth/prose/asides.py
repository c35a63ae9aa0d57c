"""Sentences that change nothing in a fight: about objects, or what takes hours or days."""

from ...prose.reading import Clauses, Match, Reading, Surroundings
from .wording import SELF, TARGET, TARGETS

ASIDES = Clauses()
_ANY = r"[^;]{0,200}"


@ASIDES(
    rf"(?:every 24 hours that elapse|whenever {TARGET} finishes a (?:short or )?long rest(?!, "
    rf"it is sub)){_ANY}",
    rf"(?:{TARGET} |the cursed target )?gains no benefit from finishing [\w ]{{1,30}}rests?",
    rf"{TARGETS} hp maximum (?:doesn't return to normal when finishing a long rest"
    r"|decreases by \w+ (?:for )?every 24 hours(?: that elapse)?)",
    rf"(?:if )?an? (?:non-evil )?humanoid {_ANY}? rises {_ANY}",
    r"@ can have no more than \w+ \w+ under its control at (?:a|one) time",
    rf"(?:the \w+ dies if the disease|if the curse reduces the target's hp maximum to 0){_ANY}",
    rf"the (?:disease is cured on a success|magical curse takes effect whenever{_ANY})",
    r"while the target has any exhaustion levels, it appears \w+ years older",
    r"@ gains the target's memories if the target is a humanoid and is reduced to 0 hp by this "
    r"action",
    r"if the save fails by 5 or more, the target also ages [^,]{1,20} years",
    r"if the cursed target drops to 0 hp, it instead becomes a were\w+ under the [dg]m's "
    r"control and "
    r"has 10 hp",
    rf"the aging effect can be reversed{_ANY}",
)
def _later(reading: Reading, found: Match, around: Surroundings) -> None:
    if reading.printed not in reading.later:
        reading.later.append(reading.printed)


@ASIDES(
    r"until (?:the disease is cured|(?:it|the target) finishes a (?:short or )?long rest"
    r"|(?:freed|cured) by (?:the|a) (?:greater|lesser) restoration spell(?: or (?:other"
    r"|similar) magic)?)",
    r"until magic such as the lesser restoration spell removes the \w+",
    r"permanently",
    r"(?:otherwise, )?th(?:e|is) (?:reduction|curse|poison)(?: to the target's hp maximum)? lasts "
    r"until (?:the disease is cured|[\w ']{0,30}(?:finishes|completes) a [\w ]{0,20}rest|(?:it is "
    r"|it's )?(?:removed"
    r"|lifted|cured) "
    r"(?:by|with))[^;]{0,120}",
)
def _outlasts_the_fight(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.permanent += reading.lasting
    _later(reading, found, around)


@ASIDES(
    r"it repeats the save every 24 hours that elapse, ending the effect on itself on a success",
    r"whenever [\w ]{1,30} finishes a long rest, it is subjected to.*",
)
def _postpones(reading: Reading, found: Match, around: Surroundings) -> None:
    """The rest of the feature comes after a rest, or on saves that are a day apart."""
    reading.postponed = True
    reading.permanent += reading.lasting
    _later(reading, found, around)


@ASIDES(
    # Objects are not simulated anywhere, and neither are ammunition and equipment.
    r"if the target is a flammable object that isn't being worn or carried, it [\w ]{1,20}",
    r"flammable objects in [\w ']{1,60} ignite",
    r"(?:hitom|hit or miss: )?the \w+ (?:magically )?returns to @'s hand[\w@ ]{0,80}",
    rf"any equipment {SELF} (?:wears or carries) is invisible with it",
    r"its body is then absorbed into @, leaving only equipment behind",
    r"if the target is killed by this damage, it is absorbed into @",
    r"at which point the \w+ disappears|(?<=success: )the \w+ disappears",
    r"emptying a \w+ of holy water on the target [\w ]{1,40}",
    r"darkvision can't penetrate this \w+, and no (?:natural )?light can illuminate it",
    r"the \w+ spreads? around corners|spreading around corners",
    r"(?<=the end of @'s next turn, )at which point the \w+ disappears",
    r"while invisible, it leaves no physical evidence of its passage[\w, ]{0,60}",
    r"if @ sees its reflection (?:with)?in the cone, @ must make this save",
    # The engine does these by itself.
    r"the target dies if this (?:effect|attack) reduces its hp maximum to 0",
    r"even after regaining hp|(?<=restrained )by webbing|hit:",
)
def _nothing(reading: Reading, found: Match, around: Surroundings) -> None:
    pass
