"""A fight's events in English, with enough of each roll to check it against the book."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from ..rules import Battle, Event
from ..rules.kernel.catalog import Catalog
from .wording import ENDINGS, counted, rulings_line, seating

_INDENT = "  "
_MARGINS = {"round": 0, "end": 0, "phase": 1, "turn": 1, "declare": 2, "react": 2}
_DETAIL_MARGIN = 3
_STATUSES = {
    "standing": "is in the fight",
    "down": "falls",
    "dead": "dies",
    "fled": "flees",
    "surrendered": "surrenders",
    "absent": "leaves the fight",
}
# Notes on other rules read as the rule's name and its facts.
_SENTENCES = {
    "boots": "{actor}'s boots add {amount} to its speed",
    "borrowed_round": "{actor} borrows from the next round",
    "boss_phase": "{actor} enters phase {amount}",
    "cards": "{actor} {detail}",
    "light": "{actor} adds its modifier, with two light weapons",
    "loading": "{actor}'s {detail} must be reloaded",
    "negation": "{actor} foils {target}",
    "off_hand": "{actor} holds {detail} in the off hand",
    "overpayment": "{actor} overpays, raising the DC by {amount}",
    "thrown": "{actor} no longer has {detail}",
    "two_handed": "{actor} holds {detail} in both hands",
}


def log_lines(battle: Battle, seed: int, agents: Mapping[str, str]) -> Iterator[str]:
    scenario = battle.scenario
    yield f"{scenario.name}: fight seed {seed}"
    yield f"Agents: {seating(agents)}"
    if line := rulings_line(scenario):
        yield line
    if battle.events[0].kind != "round":
        yield "\nBefore the first round"
    yield from Narrator(scenario.rules.catalog).lines(battle.events)
    for creature in battle.roster().values():
        state = f"{creature.status}, {creature.hp}/{creature.max_hp} hp"
        yield f"{_INDENT}{creature.name} ({creature.side}): {state}"


class Narrator:
    """`tell_<kind>` words one kind of event. A kind that a plug-in adds reads as a note."""

    def __init__(self, catalog: Catalog) -> None:
        self.rules = catalog.rules

    def lines(self, events: Iterable[Event]) -> list[str]:
        """A payment joins the line of the action that it pays for."""
        lines: list[str] = []
        declarer = None
        for event in events:
            if event.kind == "pay" and event.actor == declarer:
                lines[-1] += f", spending {_payment(event)}"
            elif event.kind in ("round", "end"):
                lines += ["", self.line(event)]
            else:
                lines.append(self.line(event))
            declarer = event.actor if event.kind in ("declare", "react") else None
        return lines

    def line(self, event: Event) -> str:
        """What a reaction sets off is indented under what it answers."""
        tell: Callable[[Event], str] = getattr(self, f"tell_{event.kind}", self.tell_note)
        margin = _MARGINS.get(event.kind, _DETAIL_MARGIN)
        return _INDENT * (margin and margin + 2 * event.depth) + tell(event)

    def tell_round(self, event: Event) -> str:
        return f"Round {event.amount}"

    def tell_phase(self, event: Event) -> str:
        return f"-- {self._name(event.rule)} --"

    def tell_turn(self, event: Event) -> str:
        return f"{event.actor}'s turn{self._because(event)}"

    def tell_declare(self, event: Event) -> str:
        return f"{event.actor} declares {self._deed(event)}"

    def tell_react(self, event: Event) -> str:
        return f"{event.actor} reacts with {self._deed(event)}"

    def tell_pay(self, event: Event) -> str:
        return f"{event.actor} spends {_payment(event)}"

    def tell_cancel(self, event: Event) -> str:
        return f"{event.actor} cannot carry out {self._name(event.rule)}"

    def tell_check(self, event: Event) -> str:
        name = self._name(event.rule)
        subject = f"{event.detail} for {name}" if event.detail not in ("", name) else name
        text = f"{event.actor} rolls {subject}: {self._roll(event)} = {event.amount}"
        if event.against is not None:
            text += f", needing {event.against}"
        if event.success is not None:
            text += ": success" if event.success else ": failure"
        return text

    def tell_attack(self, event: Event) -> str:
        weapon = event.detail or self._name(event.rule)
        result = f" = {event.amount}: hit" if event.success else ": miss"
        if event.against is not None:
            result = (
                f" = {event.amount} against {event.against}: {'hit' if event.success else 'miss'}"
            )
        return f"{event.actor} attacks {event.target} with {weapon}: {self._roll(event)}{result}"

    def tell_roll(self, event: Event) -> str:
        return f"{event.actor} rolls for {self._deed(event)}: {self._roll(event)} = {event.amount}"

    def tell_parry(self, event: Event) -> str:
        weapon = f" with {event.detail}" if event.detail else ""
        value = self._terms(event.modifiers).removeprefix(" + ").strip() or "0"
        return f"{event.actor} parries {event.target}{weapon}: {value} = {event.amount}"

    def tell_damage(self, event: Event) -> str:
        kind = f"{self._name(event.rule).lower()} damage".lstrip()
        text = f"{event.target} takes {event.amount} {kind}"
        if event.modifiers:
            text += f" ({event.kept}{self._terms(event.modifiers)})"
        return f"{text}: {event.against} hp left"

    def tell_heal(self, event: Event) -> str:
        source = "" if event.actor in (None, event.target) else f" from {event.actor}"
        return f"{event.target} regains {event.amount} hp{source}: {event.against} hp now"

    def tell_effect(self, event: Event) -> str:
        from_another = event.target and event.actor not in (None, event.target)
        source = f", from {event.actor}" if from_another else ""
        return f"{self._name(event.rule)} starts on {event.target or _place(event)}{source}"

    def tell_effect_end(self, event: Event) -> str:
        return f"{self._name(event.rule)} ends on {event.target or _place(event)}"

    def tell_area(self, event: Event) -> str:
        return f"{self._name(event.rule)} covers {_place(event)}"

    def tell_move(self, event: Event) -> str:
        x, y = event.cells[-1]
        steps = f" {len(event.cells)} cells" if len(event.cells) > 1 else ""
        return f"{event.actor} moves{steps} to [{x}, {y}]{self._because(event)}"

    def tell_status(self, event: Event) -> str:
        return f"{event.actor} {_STATUSES[event.detail]}{self._because(event)}"

    def tell_note(self, event: Event) -> str:
        if event.rule in _SENTENCES:
            return _SENTENCES[event.rule].format_map(event._asdict())
        who = " -> ".join(name for name in (event.actor, event.target) if name)
        amount = str(event.amount or "")
        rules = "" if event.dice else self._terms(event.modifiers)
        if event.dice:
            amount = f"{self._roll(event)} = {event.amount}"
        elif amount and sum(part for _, part in event.modifiers) == event.amount:
            amount, rules = f"{rules.removeprefix(' + ').strip()} = {amount}", ""
        facts = ", ".join(fact for fact in (who, event.detail, amount) if fact)
        return f"{self._name(event.rule or event.kind)}: {facts}{rules}".removesuffix(": ")

    def tell_end(self, event: Event) -> str:
        result = "Drawn" if event.actor is None else f"Won by {event.actor}"
        return f"{result} in round {event.round}: {ENDINGS[event.detail]}{self._because(event)}."

    def _name(self, rule: str) -> str:
        return self.rules[rule].name if rule in self.rules else _words(rule).capitalize()

    def _because(self, event: Event) -> str:
        return "" if event.rule in ("", event.kind) else f" ({self._name(event.rule)})"

    def _deed(self, event: Event) -> str:
        text = self._name(event.rule)
        if event.detail not in ("", text):
            text += f" ({event.detail})"
        if event.target not in (None, event.actor):
            text += f" on {event.target}"
        return text + (f" at {_place(event)}" if event.cells else "")

    def _roll(self, event: Event) -> str:
        """Such as `3d8 [2, 7, 5] {advantage: Feint +1} keeps 7 + 3 Strength`."""
        text = f"{len(event.dice)}d{event.sides} {list(event.dice)}" if event.dice else ""
        if event.advantage:
            levels = ", ".join(f"{self._name(rule)} {level:+}" for rule, level in event.advantage)
            text += f" {{advantage: {levels}}}"
        if not event.dice:
            text += f" {event.kept}"
        elif event.kept != sum(event.dice):
            text += f" keeps {event.kept}"
        return text.lstrip() + self._terms(event.modifiers)

    def _terms(self, modifiers: Iterable[tuple[str, int]]) -> str:
        """A rule that applied without adding anything is named in angle brackets."""
        terms, named = "", []
        for rule, amount in modifiers:
            if amount:
                terms += f" {'+' if amount > 0 else '-'} {abs(amount)} {self._name(rule)}"
            else:
                named.append(self._name(rule))
        return terms + (f" <{', '.join(named)}>" if named else "")


def _words(identifier: str) -> str:
    return identifier.replace("_", " ")


def _payment(event: Event) -> str:
    return f"{event.amount} {_words(event.detail)}"


def _place(event: Event) -> str:
    if len(event.cells) <= 1:
        return str(list(event.cells[0])) if event.cells else "no cell"
    xs, ys = zip(*event.cells, strict=True)
    corners = f"[{min(xs)}, {min(ys)}] and [{max(xs)}, {max(ys)}]"
    return f"{counted(len(event.cells), 'cell')} between {corners}"
