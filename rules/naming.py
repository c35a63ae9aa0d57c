"""What things are called in the language in force. A name of the user's own stays as it is."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache

from .cardenveil.characters.stats import SKILLS, STATS, SUITS
from .kernel.decisions.decision import Decision, Option
from .kernel.state.catalog import Catalog
from .kernel.state.scenario import Scenario
from .language import Phrase, language, tr
from .loading.glossary import Glossary, glossary
from .loading.systems import facts_of, loaded

_WITH_BONUS = re.compile(r"([^:]+)( \+[123])")
_NUMBERED = re.compile(r"(.*?)( \d+)?", re.DOTALL)
_IDENTIFIER = re.compile(r"[a-z][a-z0-9_ ]*")
_LONGEST_DETAIL = 300  # bounds the recursion through its forms
_SIDES = {"party": Phrase("party"), "foes": Phrase("foes")}
# English counts them without a plural: 2 legendary.
_PAYERS = {
    "action": Phrase("action", "action", context="payer"),
    "bonus_action": Phrase("bonus action", "bonus action", context="payer"),
    "reaction": Phrase("reaction", "reaction", context="payer"),
    "legendary": Phrase("legendary", "legendary", context="payer"),
    "action_and_bonus_action": Phrase("action and bonus action", context="payer"),
    "reaction_and_legendary": Phrase("reaction and legendary", context="payer"),
    "move_action": Phrase("move action", "move action", context="payer"),
    "full_action": Phrase("full action", "full action", context="payer"),
    "standard_action": Phrase("standard action", "standard action", context="payer"),
    "full_round_action": Phrase("full round action", "full round action", context="payer"),
}
# The forms of the engine's `detail`, which records store in English. The first that fits is used.
_DETAILS = (
    Phrase("draws {what}", context="detail"),
    Phrase("discards {what}", context="detail"),
    Phrase("plays {what}", context="detail"),
    Phrase("blocks {what}", context="detail"),
    Phrase("stores {what}", context="detail"),
    Phrase("takes back {what}", context="detail"),
    Phrase("receives {what}", context="detail"),
    Phrase("crystallises {what}", context="detail"),
    Phrase("{first}: {last}", context="detail"),
    Phrase("{first} + {last}", context="detail"),
    Phrase("{first}, {last}", context="detail"),
    Phrase("{first} in exchange for {last}", context="detail"),
    Phrase("crystallised {what}", context="detail"),
    Phrase("{what} of spades", context="detail"),
    Phrase("{what} of hearts", context="detail"),
    Phrase("{what} of diamonds", context="detail"),
    Phrase("{what} of clubs", context="detail"),
    Phrase("{what} is not back", context="detail"),
    Phrase("{what} is back", context="detail"),
    Phrase("immune to {what}", context="detail"),
    Phrase("resistant to {what}", context="detail"),
    Phrase("vulnerable to {what}", context="detail"),
    Phrase("instead of {what}", context="detail"),
    Phrase("level {what} slot", context="detail"),
    Phrase("following for {what} ft", context="detail"),
    Phrase("{what} ft up", context="detail"),
    Phrase("weapon {what}", context="detail"),
    Phrase("{what} hp", context="detail"),
    Phrase("{what} (no slot)", context="detail"),
    Phrase("{first} and {last}", context="detail"),
)


class Names:
    """`rules` gives the English and the French of each rule, by identifier."""

    def __init__(
        self, rules: Mapping[str, Sequence[str]], ruleset: str = "", creatures: Iterable[str] = ()
    ) -> None:
        self.rules = rules
        self._ruleset = ruleset
        self._creatures = tuple(creatures)

    def rule(self, identifier: str) -> str:
        """In the d20 systems a weapon or a power is a rule too, identified by its name."""
        if identifier in self.rules:
            english, french = self.rules[identifier]
            return french if language() == "fr" else english
        if _IDENTIFIER.fullmatch(identifier):
            return capitalised(self.thing(identifier.replace("_", " ")))
        return self.thing(identifier)

    def creature(self, name: str) -> str:
        if language() != "fr":
            return name
        return self._cast.get(name) or self._french_creature(name)

    def thing(self, text: str) -> str:
        """A weapon, a power, or the `item` or `detail` of an option or an event."""
        if language() != "fr" or len(text) > _LONGEST_DETAIL:
            return text
        if text in self._glossary.things:
            return self._glossary.things[text]
        if french := self._by_english.get(text.lower().replace("_", " ")):
            return french[0].lower() + french[1:] if text.islower() else french
        if text in self._glossary.creatures:  # a shape that is taken
            return self._glossary.creatures[text]
        if text in _PAYERS or text.startswith("slots_"):
            return self.payer(text)
        if magic := _WITH_BONUS.fullmatch(text):
            return self.thing(magic[1]) + magic[2]
        for form in _DETAILS:
            before, field, after = form.english.partition("{what}")
            if field and text.startswith(before) and text.endswith(after):
                return form(what=self.thing(text.removeprefix(before).removesuffix(after)))
            first, between, last = text.partition(form.english.format(first="", last="", what=""))
            if not field and between:
                return form(first=self.thing(first), last=self.thing(last))
        name, bracket, how = text.removesuffix(")").rpartition(" (")
        return f"{self.thing(name)} ({self.thing(how)})" if bracket and text[-1] == ")" else text

    def prose(self, text: str) -> str:
        """A title or a description."""
        return self._glossary.prose.get(text.strip(), text) if language() == "fr" else text

    def payer(self, identifier: str, count: int = 1) -> str:
        """Something that is spent: a kind of action, a level of spell slots or a pool."""
        if identifier in _PAYERS:
            return facts_of(self._ruleset).payers.get(identifier, _PAYERS[identifier])(n=count)
        kind, _, level = identifier.partition("_")
        if kind == "slots":
            return tr("slot of level {level}", "slots of level {level}", level=level, n=count)
        return self.thing(identifier)

    @property
    def _glossary(self) -> Glossary:
        return glossary(self._ruleset) if self._ruleset else glossary(*loaded())

    @cached_property
    def _by_english(self) -> dict[str, str]:
        names = {english.lower(): french for english, french in self._glossary.things.items()}
        names |= {rule.replace("_", " "): french for rule, (_, french) in self.rules.items()}
        return names | {english.lower(): french for english, french in self.rules.values()}

    @cached_property
    def _cast(self) -> dict[str, str]:
        """A wolf keeps its English name beside a creature that is already called Loup."""
        french = {name: self._french_creature(name) for name in self._creatures}
        bearers = Counter(french.values())
        return {name: label if bearers[label] == 1 else name for name, label in french.items()}

    def _french_creature(self, name: str) -> str:
        match = _NUMBERED.fullmatch(name)
        assert match is not None
        return self._glossary.creatures.get(match[1], match[1]) + (match[2] or "")


def rule_names(catalog: Catalog) -> dict[str, tuple[str, str]]:
    """With the choices, characteristics, skills and suits, which no catalog lists."""
    rules = [*STATS, *SUITS, *(each.rule for each in SKILLS)]
    rules += [verb.rule for verb in catalog.verbs]
    return {rule.id: (rule.name, rule.french) for rule in [*rules, *catalog.rules.values()]}


@lru_cache(maxsize=16)
def names_of(scenario: Scenario) -> Names:
    creatures = [actor.name for actor in scenario.actors]
    return Names(rule_names(scenario.rules.catalog), scenario.ruleset, creatures)


def rule_name(catalog: Catalog, identifier: str) -> str:
    return _names_in(catalog).rule(identifier)


def local(name: str) -> str:
    """Any bundled name, where the scenario is not at hand. `names_of` is more exact."""
    for translate in (local_side, _ANY.creature, _ANY.prose, _ANY.thing):
        if (translated := translate(name)) != name:
            return translated
    return name


def local_side(name: str) -> str:
    return _SIDES[name]() if name in _SIDES else name


def option_text(decision: Decision, option: Option) -> str:
    """`option.text`, in the language in force."""
    if language() == "en":
        return option.text
    names = names_of(decision.scenario)
    ends_turn = option.verb == "pass" and decision.kind == "turn"
    text = tr("End turn") if ends_turn else names.rule(option.verb)
    text += f" : {names.thing(option.item)}" if option.item else ""
    text += f" -> {names.creature(option.target)}" if option.target else ""
    text += f" -> {list(option.cell)}" if option.cell else ""
    text += f", {names.thing(option.detail)}" if option.detail else ""
    return text + (f" ({names.payer(option.payer)})" if option.payer else "")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


@lru_cache(maxsize=16)
def _names_in(catalog: Catalog) -> Names:
    return Names(rule_names(catalog))


_ANY = Names({})
