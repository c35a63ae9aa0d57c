"""Abbreviations and dropped articles, as in a game master's notes, written out in full."""

_SAVE = r"dc \d+ [a-z]{6,12} save"
_CLAUSE = r"(?:^|(?<=and )|(?<=, )|(?<=if )|(?<=ends )|(?<=until )|(?<=failure ))"

# Each is a pattern and its spelling. They follow those that settle saves and distances.
SHORTHAND = (
    (r"(?<=\d )mins?\b", "minute"),
    (r"\btemp(?= hp)", "temporary"),
    (r"\bhp max\b", "hp maximum"),
    (r"\bmed(?= or smaller)", "medium"),
    (r"(?<= by \d)\+(?= )", " or more"),
    (r"(?<= with )(?=use of )", "a "),
    (r"\btgt\b", "target"),
    (r"(?<=\b0)'", " ft"),
    (r"(?<=use )(?=same )", "the "),
    (r"@'(?= )", "@'s"),
    (r"(?<= hands) \+ ?(?=\d)", ", plus "),
    (r"\bw/o\b", "without"),
    (r"\bvs\b", "against"),
    (r"(?<=damage) \+ ?(?=\d)", " plus "),
    (rf"(?<=damage) \+ ?(?={_SAVE} or )", ", and the target must succeed on a "),
    (r"(?:(?<=until )|(?<=\bat ))(?=(?:start|end) of|grapple ends)", "the "),
    (rf"{_CLAUSE}(?=target(?:'s|:| (?:is|must|can't|can|takes|has|dies|finishes)\b))", "the "),
    (rf"{_CLAUSE}(?:the )?target (?=grappled|restrained)", "the target is "),
    (rf"(?<!hit)(?<!failure)(?<!success)(?<!save): (?={_SAVE} or )", " must succeed on a "),
    (r"^((?:each|the target)[^:]{0,100}): (?=[^:]{1,60} \(dc \d+ \w+ half\)$)", r"\1 takes "),
    (r"^all (?:creatures )?(?=(?:in|within) [^:]{1,60} make )", "each creature "),
    (r"(?<=creature in )(?=area|line|cone)", "the "),
    (rf"(?<= make )(?={_SAVE})", "a "),
    (r"(?<=hits it with )(?=melee attack)", "a "),
    (r"\bcan re-save\b", "can repeat the save"),
    (r",? success ends (?:the )?effect on itself$", ", ending the effect on itself on a success"),
    (r"^(?!creatures|targets|unless|plus|has|was|this)(?=[a-z]{3,12}s (?:its|an?) )", "@ "),
    (r"(?<=with )their|(?<=to )their(?= ac)", "its"),
    (
        (
            r"(@ (?:regains|gains|pushes|pulls) (?:(?!if )[^,;]){1,60}? and )"
            r"(?=is |has |takes \d|falls )"
        ),
        r"\1@ ",
    ),
    (r"(?<=would hit )them", "it"),
)
