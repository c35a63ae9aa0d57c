"""A fight's events, told in the language in force."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ...rules import Battle, Event
from ...rules.language import Phrase, language, tr
from ...rules.naming import Names, local_side, names_of
from ..wording import STATUSES, ending, labelled, result, rulings_line, seating, span
from .births import sentence_for
from .rolls import roll_text, sum_text, terms_text
from .sentences import (
    ALTITUDES,
    CORRECTIONS,
    DOOR_CHANGES,
    NOTES,
    STATUS_CHANGES,
    TRANSFORMATIONS,
    french_damage,
)

_INDENT = "  "
_MARGINS = {"round": 0, "end": 0, "phase": 1, "turn": 1, "declare": 2, "react": 2}
_DETAIL_MARGIN = 3
_SAY_NO_MORE = ("death", "downed", "flight", "surrender")  # than the status that they cause
_BOOKKEEPING = ("magic", "one_slot_a_turn")  # notes that only repeat a declaration
BEFORE_THE_FIGHT = Phrase("Before the first round")


def log_lines(battle: Battle, seed: int, agents: Mapping[str, str]) -> Iterator[str]:
    scenario, names = battle.scenario, names_of(battle.scenario)
    yield labelled(names.prose(scenario.name), fight_seed(seed))
    yield seating(agents)
    if line := rulings_line(scenario):
        yield line
    if battle.events[0].kind != "round":
        yield f"\n{BEFORE_THE_FIGHT()}"
    yield from Narrator(names).lines(battle.events)
    arrived = {event.actor for event in battle.events}
    for each in battle.roster().values():
        if each.status == "absent" and each.name not in arrived:
            continue  # such as all that a spell might have summoned
        state = f"{STATUSES[each.status]()}, {each.hp}/{each.max_hp} {tr('hp')}"
        yield _INDENT + labelled(f"{names.creature(each.name)} ({local_side(each.side)})", state)


def fight_seed(seed: int) -> str:
    return tr("fight seed {seed}", seed=seed)


def level_of(event: Event) -> int:
    """What a reaction sets off stands deeper than what it answers."""
    margin = _MARGINS.get(event.kind, _DETAIL_MARGIN)
    return margin and margin + 2 * event.depth


class Entry(NamedTuple):
    """One line, which tells the events from `first` up to `stop`."""

    first: int
    stop: int
    text: str


class Narrator:
    """`tell_<kind>` words one kind of event. A kind that a plug-in adds reads as a note."""

    def __init__(self, names: Names) -> None:
        self.names = names

    def entries(self, events: Sequence[Event]) -> list[Entry]:
        """A payment joins the line of the action that it pays for; bookkeeping is not told."""
        entries: list[Entry] = []
        declarer = None
        for position, event in enumerate(events):
            if event.kind == "pay" and declarer is not None and event.actor == declarer:
                cost = tr(", spending {cost}", cost=self._payment(event))
                entries[-1] = Entry(position - 1, position + 1, entries[-1].text + cost)
            elif event.kind == "note" and event.rule in _BOOKKEEPING:
                entries[-1:] = [entry._replace(stop=position + 1) for entry in entries[-1:]]
            else:
                entries.append(Entry(position, position + 1, self.tell(event)))
            declarer = event.actor if event.kind in ("declare", "react") else None
        return entries

    def lines(self, events: Sequence[Event]) -> list[str]:
        lines: list[str] = []
        for entry in self.entries(events):
            level = level_of(events[entry.first])
            lines += [_INDENT * level + entry.text] if level else ["", entry.text]
        return lines

    def line(self, event: Event) -> str:
        return _INDENT * level_of(event) + self.tell(event)

    def tell(self, event: Event) -> str:
        tell: Callable[[Event], str] = getattr(self, f"tell_{event.kind}", self.tell_note)
        return tell(event)

    def tell_round(self, event: Event) -> str:
        return f"Round {event.amount}"

    def tell_phase(self, event: Event) -> str:
        return f"-- {self.names.rule(event.rule)} --"

    def tell_turn(self, event: Event) -> str:
        return self._say(event, Phrase("{actor}'s turn")) + self._because(event)

    def tell_declare(self, event: Event) -> str:
        return self._say(event, Phrase("{actor} declares ")) + self._deed(event)

    def tell_react(self, event: Event) -> str:
        return self._say(event, Phrase("{actor} reacts with ")) + self._deed(event)

    def tell_pay(self, event: Event) -> str:
        if event.amount < 0:
            return self._say(event, Phrase("{actor} gets back ")) + self._payment(event)
        return self._say(event, Phrase("{actor} spends ")) + self._payment(event)

    def tell_cancel(self, event: Event) -> str:
        return self._say(event, Phrase("{actor} cannot carry out {rule}"))

    def tell_check(self, event: Event) -> str:
        opening = Phrase("{actor} rolls {rule}")
        if self.names.thing(event.detail) not in ("", self.names.rule(event.rule)):
            opening = Phrase("{actor} rolls {detail} for {rule}")
        text = labelled(self._say(event, opening), self._total(event))
        if event.against is not None:
            text += tr(", needing {least}", least=event.against)
        if event.success is None:
            return text
        verdict = tr("success") if event.success else tr("failure")
        return labelled(text, verdict)

    def tell_attack(self, event: Event) -> str:
        opening = self._say(
            event,
            Phrase("{actor} attacks {target} with {arm}"),
            arm=self.names.thing(event.detail) or self.names.rule(event.rule),
        )
        counts = event.success or event.against is not None
        roll = self._total(event) if counts else roll_text(event, self.names)
        if event.against is not None:
            roll += tr(" against {least}", least=event.against)
        verdict = tr("hit") if event.success else tr("miss")
        return labelled(labelled(opening, roll), verdict)

    def tell_roll(self, event: Event) -> str:
        opening = self._say(event, Phrase("{actor} rolls for "))
        return labelled(opening + self._deed(event), self._total(event))

    def tell_parry(self, event: Event) -> str:
        text = self._say(event, Phrase("{actor} parries {target}"))
        if event.detail:
            text += self._say(event, Phrase(" with {detail}"))
        return labelled(text, f"{sum_text(event.modifiers, self.names) or 0} = {event.amount}")

    def tell_damage(self, event: Event) -> str:
        kind = self.names.rule(event.rule).lower()
        if kind and language() == "fr":
            kind = french_damage(kind, event.amount)
        text = self._say(
            event,
            Phrase("{target} takes {n}{kind} damage", "{target} takes {n}{kind} damage"),
            n=event.amount,
            kind=kind and f" {kind}",
        )
        if event.modifiers:
            text += f" ({event.kept}{terms_text(event.modifiers, self.names)})"
        text += self._say(event, Phrase(": {against} hp left"))
        return text + (
            tr(", {total} non-lethal in all", total=event.detail) if event.detail else ""
        )

    def tell_heal(self, event: Event) -> str:
        text = self._say(event, Phrase("{target} regains {amount} hp"))
        if event.actor not in (None, event.target):
            text += self._say(event, Phrase(" from {actor}"))
        return text + self._say(event, Phrase(": {against} hp now"))

    def tell_effect(self, event: Event) -> str:
        if not event.target:
            return self._say(event, Phrase("{rule} starts on {place}"))
        text = self._say(event, Phrase("{rule} starts on {target}"))
        if event.actor not in (None, event.target):
            text += self._say(event, Phrase(", from {actor}"))
        return text

    def tell_effect_end(self, event: Event) -> str:
        if not event.target:
            return self._say(event, Phrase("{rule} ends on {place}"))
        return self._say(event, Phrase("{rule} ends on {target}"))

    def tell_area(self, event: Event) -> str:
        return self._say(event, Phrase("{rule} covers {place}"))

    def tell_move(self, event: Event) -> str:
        sentence = Phrase("{actor} moves to {cell}")
        if len(event.cells) > 1:
            sentence = Phrase("{actor} moves {steps} cells to {cell}")
        return self._say(event, sentence, steps=len(event.cells)) + self._because(event)

    def tell_altitude(self, event: Event) -> str:
        before, after = event.against or 0, event.amount
        sentence = ALTITUDES[_manner(before, after, event.rule == "falling")]
        cause = "" if event.rule in ("falling", "change_altitude") else self._because(event)
        return self._say(event, sentence, before=span(before), after=span(after)) + cause

    def tell_status(self, event: Event) -> str:
        if event.rule in TRANSFORMATIONS:
            return self._say(event, TRANSFORMATIONS[event.rule])
        cause = "" if event.rule in _SAY_NO_MORE else self._because(event)
        return self._one_of(STATUS_CHANGES, event) + cause

    def tell_door(self, event: Event) -> str:
        return self._one_of(DOOR_CHANGES, event)

    def tell_correction(self, event: Event) -> str:
        return self._one_of(CORRECTIONS, event)

    def tell_note(self, event: Event) -> str:
        names = self.names
        if event.rule in NOTES:
            return self._say(event, NOTES[event.rule], payer=names.payer(event.detail))
        if event.kind == "note" and (sentence := sentence_for(event)):
            return self._say(event, sentence)
        who = " -> ".join(names.creature(name) for name in (event.actor, event.target) if name)
        amount = str(event.amount or "")
        rules = "" if event.dice else terms_text(event.modifiers, names)
        if event.dice:
            amount = self._total(event)
        elif amount and sum(part for _, part in event.modifiers) == event.amount:
            amount, rules = f"{sum_text(event.modifiers, names)} = {amount}", ""
        facts = ", ".join(fact for fact in (who, names.thing(event.detail), amount) if fact) + rules
        title = names.rule(event.rule or event.kind)
        return labelled(title, facts) if facts else title

    def tell_end(self, event: Event) -> str:
        when = tr(" in round {round}", round=event.round)
        return labelled(
            result(event.actor) + when, f"{ending(event.detail)}{self._because(event)}."
        )

    def _say(self, event: Event, sentence: Phrase, **more: object) -> str:
        names = self.names
        return sentence(
            actor=names.creature(event.actor or ""),
            target=names.creature(event.target or ""),
            subject=names.creature(event.target or event.actor or ""),
            rule=names.rule(event.rule),
            detail=names.thing(event.detail),
            amount=event.amount,
            against=event.against,
            cell=list(event.cells[-1]) if event.cells else "",
            place=_place(event),
            **more,
        )

    def _one_of(self, sentences: Mapping[str, Phrase], event: Event) -> str:
        sentence = sentences.get(event.detail)
        return self.tell_note(event) if sentence is None else self._say(event, sentence)

    def _because(self, event: Event) -> str:
        return "" if event.rule in ("", event.kind) else f" ({self.names.rule(event.rule)})"

    def _deed(self, event: Event) -> str:
        text, detail = self.names.rule(event.rule), self.names.thing(event.detail)
        if detail not in ("", text):
            text += f" ({detail})"
        if event.target not in (None, event.actor):
            text += self._say(event, Phrase(" on {target}"))
        return text + (self._say(event, Phrase(" at {place}")) if event.cells else "")

    def _total(self, event: Event) -> str:
        return f"{roll_text(event, self.names)} = {event.amount}"

    def _payment(self, event: Event) -> str:
        return f"{abs(event.amount)} {self.names.payer(event.detail, abs(event.amount))}"


def _manner(before: int, after: int, falls: bool) -> str:
    if after <= 0:
        return "burrows" if after else "surfaces" if before < 0 else "falls" if falls else "lands"
    return "rises" if after > before else "descends"


def _place(event: Event) -> str:
    if len(event.cells) <= 1:
        return str(list(event.cells[0])) if event.cells else tr("no cell")
    xs, ys = zip(*event.cells, strict=True)
    return tr(
        "{count:,} cells between {first} and {last}",
        count=len(event.cells),
        first=[min(xs), min(ys)],
        last=[max(xs), max(ys)],
    )
