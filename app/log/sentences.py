"""The sentences of a fight's log that depend on a rule or a state. The French needs no gender."""

from ...rules.language import Phrase, tr

STATUS_CHANGES = {
    "standing": Phrase("{actor} is in the fight"),
    "down": Phrase("{actor} falls"),
    "dead": Phrase("{actor} dies"),
    "fled": Phrase("{actor} flees"),
    "surrendered": Phrase("{actor} surrenders"),
    "absent": Phrase("{actor} leaves the fight"),
}
ALTITUDES = {
    "rises": Phrase("{actor} rises to {after} above the ground"),
    "descends": Phrase("{actor} comes down to {after} above the ground"),
    "lands": Phrase("{actor} comes down to the ground"),
    "falls": Phrase("{actor} falls {before} to the ground"),
    "burrows": Phrase("{actor} goes underground"),
    "surfaces": Phrase("{actor} comes up from underground"),
}
TRANSFORMATIONS = {
    "split": Phrase("{actor} splits in two"),
    "misty_escape": Phrase("{actor} turns to mist, and drifts out of the fight"),
    "lycanthropy": Phrase("{actor} succumbs to the curse, and turns"),
}
DOOR_CHANGES = {
    "open": Phrase("{actor} opens the door at {cell}"),
    "closed": Phrase("{actor} closes the door at {cell}"),
    "broken": Phrase("{actor} breaks the door at {cell}"),
}
CORRECTIONS = {
    "hp": Phrase("Correction: {subject} goes from {against} to {amount} hp"),
    "position": Phrase("Correction: {subject} is at {cell}"),
    "condition": Phrase("Correction: {subject} gains {rule}"),
    "cure": Phrase("Correction: {subject} loses {rule}"),
}
# Notes on other rules read as the rule's name and its facts.
NOTES = {
    "boots": Phrase("{actor}'s boots add {amount} to its speed"),
    "borrowed_round": Phrase("{actor} borrows from the next round"),
    "boss_phase": Phrase("{actor} enters phase {amount}"),
    "cards": Phrase("{actor} {detail}"),
    "calling": Phrase("{actor} calls out to {target}"),
    "curved_attack": Phrase("{actor}'s attack curves on to {target}"),
    "handed_attack": Phrase("{actor} hands the attack over to {target}"),
    "reverberation": Phrase("{actor}'s attack reverberates on {target}"),
    "token_mark": Phrase("{actor}'s mark repeats its damage on {target}"),
    **dict.fromkeys(
        ("strength_token", "agility_token", "spirit_token", "social_token"),
        Phrase("{actor} spends one {rule}, and has {amount} left"),
    ),
    **dict.fromkeys(
        ("suit_mastery", "perfection"), Phrase("{rule} takes {amount} off the cost for {actor}")
    ),
    "change_roll": Phrase("{actor} turns {target}'s die from {detail} to {amount}"),
    "charges": Phrase("{actor}'s charges are now {amount}"),
    "fatigue": Phrase("{actor} reaches fatigue level {amount}"),
    "granted_action": Phrase("{actor} gains {amount} {payer}"),
    "head_lost": Phrase("{actor} loses a head, and has {amount} left"),
    "multiple_heads": Phrase("{actor} grows new heads, and has {amount}"),
    "light": Phrase("{actor} adds its modifier, with two light weapons"),
    "loading": Phrase("{actor}'s {detail} must be reloaded"),
    "long_climb": Phrase("{actor} climbs on, and is not there yet"),
    "marks": Phrase("The marks on {actor} are now {amount}"),
    "negation": Phrase("{actor} foils {target}"),
    "off_hand": Phrase("{actor} holds {detail} in the off hand"),
    "overpayment": Phrase("{actor} overpays, raising the DC by {amount}"),
    "radiating": Phrase("{detail} spreads from {actor} again"),
    "random_table": Phrase("{actor} rolls {amount} on the table, for {target}"),
    "recharge": Phrase("{actor} rolls {amount} to recharge: {detail}"),
    "regain": Phrase("{actor} regains {amount} {payer}"),
    "regeneration_stopped": Phrase("{actor} will not regenerate on its next turn"),
    "squeezing": Phrase("{actor} squeezes through a narrow place"),
    "thrown": Phrase("{actor} no longer has {detail}"),
    **dict.fromkeys(("two_handed", "versatile"), Phrase("{actor} holds {detail} in both hands")),
}


def french_damage(name: str, amount: int) -> str:
    """What follows `dégâts`: the books name some types by an adjective, others by a noun."""
    word, several = name.lower(), amount > 1
    if "létal" in word or "létaux" in word:
        return "non létaux" if several else "non létal"
    if word.endswith(("ant", "ique", "aire")):
        return word + "s" * several
    return tr("{word}", context="of a type of damage", word=word)
