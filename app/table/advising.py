"""Advice as the API gives it. This runs in a process of its own."""

from ...agents import advise
from ...rules import Battle, Option
from ...rules.language import Language, speaking
from . import responses
from .game import is_next_stage
from .requests import AdviceRequest

_PARTS = ("item", "target", "cell")


def advised(battle: Battle, asked: AdviceRequest, seed: int, spoken: Language) -> responses.Advice:
    with speaking(spoken):
        advice = advise(battle, milliseconds=asked.milliseconds, seed=seed, plans=asked.plans)
    plans = [
        responses.Plan(
            option=plan.first,
            then=_stages(battle, plan.first, plan.options[0]),
            steps=list(plan.steps),
            win_chance=plan.win_chance,
            interval=plan.interval,
            reason=plan.reason,
        )
        for plan in advice.plans
    ]
    return responses.Advice(
        revision=asked.revision, actor=advice.actor, fights=advice.fights, plans=plans
    )


def _stages(battle: Battle, first: int, step: Option) -> list[int]:
    """The later stages that lead to `step`, for as long as it leaves no doubt."""
    ahead = battle.clone()
    stages: list[int] = []
    ahead.choose(first)
    while ahead.decision is not None and is_next_stage(battle, ahead):
        options = ahead.decision.options
        fits = [index for index, option in enumerate(options) if _leads_to(option, step)]
        if len(fits) > 1:
            fits = [index for index in fits if options[index].detail == step.detail]
        if len(fits) != 1:
            break
        stages += fits
        ahead.choose(fits[0])
    return stages


def _leads_to(option: Option, step: Option) -> bool:
    agrees = all(getattr(option, part) in (None, getattr(step, part)) for part in _PARTS)
    return agrees and option.verb == step.verb
