"""Switching a rule off: its options are kept from the agents of both sides."""

from collections.abc import Sequence
from typing import Any

from ...agents.scripted.steering import Labels, Log, Steered
from ...rules import Decision
from ...rules.kernel.decisions.options import payer_of, verb_of
from ...rules.kernel.decisions.seats import as_player
from ...rules.kernel.state.catalog import Catalog
from ...rules.loading.data.names import Names, spellings

# Cardenveil's rule that a greater resource pays for a lesser. It is no verb, but a way to pay.
HIERARCHY = "hierarchy"


def switchable(catalog: Catalog) -> Names[str]:
    chosen = {verb.rule.id for verb in catalog.verbs} | {HIERARCHY}
    rules = [rule for rule in catalog.rules.values() if rule.id in chosen]
    return Names("action or reaction", [(rule.id, spellings(rule)) for rule in rules])


def implied_rulings(without: Sequence[str]) -> dict[str, object]:
    """Some reactions are paid for at a later stage of a choice, where no option is withheld."""
    return {"conversion": "none"} if HIERARCHY in without else {}


class Switches:
    """For the fights of one scenario, one after another."""

    def __init__(self, without: tuple[str, ...]) -> None:
        self._without = without
        self._log = Log(Labels(_rules_of, False))

    def seat(self, agents: dict[str, Any]) -> dict[str, Any]:
        self._log = Log(self._log.labels)
        if not self._without:
            return agents
        return {
            side: Steered(as_player(agent), self._log, (), self._without, 1, 1, False)
            for side, agent in agents.items()
        }

    def withheld(self) -> bool:
        """Whether the last fight would have offered one of the options."""
        names = self._log.labels.names
        return any(rule in self._without for each in self._log.offered for rule in names[each // 2])


def _rules_of(decision: Decision, option: int) -> tuple[str, ...]:
    catalog = decision.scenario.rules.catalog
    verb, payer = catalog.verbs[verb_of(option)], payer_of(option)
    is_other = payer != getattr(verb, "cost", payer)
    converts = is_other and catalog.payers[payer].id in ("action", "bonus_action")
    return (verb.rule.id, HIERARCHY) if converts else (verb.rule.id,)
