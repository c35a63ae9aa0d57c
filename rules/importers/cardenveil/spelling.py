"""One spelling for what players write in several, and for their slips."""

import re
from difflib import SequenceMatcher
from functools import lru_cache

_FORMAL = {"tu fais": "faites", "toi": "vous", "ton": "votre", "ta": "votre", "tes": "vos"}
_FORMAL |= {"tu bondis": "bondissez", "tu subis": "subissez", "tu as": "vous avez"}
_FORMAL |= {"tu es": "vous etes", "tu peux": "vous pouvez", "ls": "les", "uen": "une"}
_FORMAL |= {"pendent": "pendant", "poru": "pour", "raon": "rayon"}
# The words that rules hang on, and that no other word is a letter away from.
_KEY_WORDS = """creature degats pendant round autour sauvegarde concentration diametre infligeant
    infliger teleporter teleportez alliee reaction temporaires prochain apeuree psychiques
    necrotiques""".split()  # noqa: SIM905


def formal(text: str) -> str:
    """Some sheets say "tu lances" where the others say "lancez"."""
    text = re.sub(r"^faite\b", "faites", text)
    text = re.sub(r"\btu te (\w{3,})es\b", r"vous vous \1ez", text)
    text = re.sub(r"\btu (\w{2,})es\b", r"\1ez", text)
    text = re.sub(r"(?<=[a-z]{2})(?=\d+ ?m\b)|(?<=\ba)(?=\d)|(?<=d6)(?=[a-z])", " ", text)
    return re.sub(rf"\b(?:{'|'.join(_FORMAL)})\b", lambda found: _FORMAL[found[0]], text)


def respelt(text: str) -> str:
    return re.sub(r"[a-z]{5,}", lambda found: _respelt(found[0]), text)


@lru_cache(maxsize=4096)
def _respelt(word: str) -> str:
    """A word that differs only in its ending is another form, and no slip."""
    for key in _KEY_WORDS:
        for form in (key, f"{key}s"):
            if word[0] == key[0] and abs(len(word) - len(form)) < 2 and word[-1] == form[-1]:
                is_swap = sorted(word) == sorted(form)
                if is_swap or SequenceMatcher(None, word, form).ratio() >= 0.87:
                    return word if word.startswith(key[:-2]) and not is_swap else form
    return word
