"""Advice as a game master reads it."""

from collections.abc import Iterator

from ...agents import Advice, Plan
from ...rules import Battle, InputError
from ...rules.language import Phrase, tr
from ...rules.loading.data.names import Names
from ...rules.naming import local_side, names_of

_ASKED = {
    "turn": Phrase("it is {name}'s turn"),
    "reaction": Phrase("{name} can react"),
    "special": Phrase("{name} can act out of turn"),
    "order": Phrase("the players choose who goes next"),
}
_MIDWAY = Phrase("{name} has a choice to finish")
_FEW_FIGHTS = 10


def passed_until(battle: Battle, name: str) -> Battle:
    """The same battle, once all who were asked before that creature have declined to react."""
    known = Names("creature", [(each, [each]) for each in battle.roster()])
    if name not in known:
        raise InputError(
            "--for: unknown creature {name}{hint}", name=repr(name), hint=known.hint(name)
        )
    name, first = known.find(name), battle.decision
    while (decision := battle.decision) is not None:
        targets = [option.target for option in decision.options]
        if decision.kind == "order" and name in targets:
            battle.choose(targets.index(name))
        elif decision.actor == name or first is None:
            return battle
        elif decision.kind in ("reaction", "special") and decision.trigger == first.trigger:
            battle.choose(0)
        else:
            break
    raise InputError("--for: {name} has nothing to decide at this point", name=name)


def advice_lines(battle: Battle, advice: Advice) -> Iterator[str]:
    names = names_of(battle.scenario)
    asked = _ASKED.get(advice.kind, _MIDWAY)(name=names.creature(advice.actor))
    yield tr("Round {n}: {asked}.", n=battle.round, asked=asked)
    for rank, plan in enumerate(advice.plans, 1):
        yield ""
        if advice.fights:
            yield f"{rank}. {_odds(plan)}"
        else:
            yield tr("{rank}. Chance unknown", rank=rank)
        yield from (f"   - {step}" for step in plan.steps)
        if advice.fights:
            yield f"   {plan.reason}"
    yield ""
    if not advice.fights:
        yield tr(
            "No fight was played to its end, so the order is a first guess. "
            "Give more --seconds or --rollouts."
        )
        return
    yield tr(
        "Chances of {side}, with 95% intervals, from {n:,} fight for each plan, played on "
        "by the tactician.",
        "Chances of {side}, with 95% intervals, from {n:,} fights for each plan, played on "
        "by the tactician.",
        side=local_side(advice.side),
        n=advice.fights,
    )
    if any(plan.interval[1] >= advice.plans[0].interval[0] for plan in advice.plans[1:2]):
        yield tr(
            "Where intervals overlap, the order comes from a closer look at the next round or two."
        )
    if advice.fights < _FEW_FIGHTS:
        yield tr("So few fights say little. Give more --seconds or --rollouts.")


def _odds(plan: Plan) -> str:
    low, high = plan.interval
    return tr(
        "{chance:.0%} to win ({low:.0%} to {high:.0%})",
        chance=plan.win_chance,
        # Rounding must not turn many fights into a certainty.
        low=min(low, 0.99),
        high=max(high, 0.01),
    )
