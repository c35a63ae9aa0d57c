"""What the notes of Cardenveil's races and flaws mean, in a sentence each."""

from ...rules import Event
from ...rules.language import Phrase

_STEPS = Phrase("{rule}: {actor} moves out of turn")
_CARRIED = (
    "empty_handed",
    "unequipped",
    "feeble",
    "sluggish",
    "inept",
    "witless",
    "magic_averse",
    "magic_proof",
    "soft_spoken",
    "uncooperative",
    "outsider",
)
# A race has several gifts, which the facts of a note tell apart: see `sentence_for`.
_SENTENCES = {
    ("human", "amount"): Phrase("{rule}: {actor} has {amount} more Social tokens"),
    ("high_elf", ""): Phrase("{rule}: {actor} keeps one more card"),
    ("wood_elf", ""): _STEPS,
    ("hobgoblin", ""): _STEPS,
    ("give_token", "target"): Phrase("{actor} gives {target} a token ({detail})"),
    ("half_elf", "amount"): Phrase("{rule}: {actor} channels {detail}, at {amount}"),
    ("tiefling", "spades"): Phrase("{rule}: {actor} chooses to draw a spade"),
    ("aasimar", ""): Phrase("{rule}: {actor}'s token brings a heart"),
    ("dwarf", "amount"): Phrase("{rule} takes {amount} off the cost for {actor}"),
    ("gnome", "amount"): Phrase("{rule}: {actor}'s next ability will cost {amount} less"),
    ("goblin", ""): Phrase("{rule}: the two highest faces are criticals for {actor}"),
    ("halfling", ""): Phrase("{rule}: {actor} keeps one of the two cards"),
    ("halfling", "reroll"): Phrase("{rule}: {actor} rolls again"),
    ("sporeling", ""): Phrase("{rule}: {actor} has not moved, and regrows"),
    ("undead", ""): Phrase("{rule}: the healing hurts {actor}"),
    ("khajiit", ""): Phrase("{rule}: {actor} has a paw free for its claws"),
    ("troll", ""): Phrase("{rule}: the token heals {actor}"),
    ("mecha", ""): Phrase("{rule}: only its own abilities heal {actor}, and by half"),
    ("illithid", "target amount"): Phrase("{rule}: {actor} adds {amount} to {target}'s ability"),
    ("illithid", "target"): Phrase("{rule}: {actor} also gives {target} advantage"),
    ("firbolg", ""): Phrase("{rule}: {actor}, still and unseen, turns invisible"),
    ("firbolg", "target"): Phrase("{rule}: {actor} imbues {target}'s weapon for two rounds"),
    ("nimbri", "dash"): Phrase("{rule}: {actor} gains a free Dash"),
    ("split_card", ""): Phrase("{actor} splits a card in two"),
    ("featherweight", ""): Phrase("{rule}: the blow throws {actor} back"),
    ("faint", ""): Phrase("{rule}: {actor} is slow to come round"),
    ("card_blind", ""): Phrase("{rule}: {actor} turns cards over at random"),
    ("short_winded", ""): Phrase("{rule}: from now on, {actor} moves only by a Dash"),
    **{(flaw, ""): Phrase("{actor} has the flaw {rule}") for flaw in _CARRIED},
}


def sentence_for(note: Event) -> Phrase | None:
    facts = " ".join(fact for fact in ("target", "amount") if getattr(note, fact))
    return _SENTENCES.get((note.rule, facts or note.detail))
