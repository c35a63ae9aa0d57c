"""A pending decision as the API gives it: options in groups, what is missing, and shortcuts."""

from collections.abc import Iterator
from math import dist
from typing import Any

from ...agents.shortlist.approach import preview_option
from ...rules import Battle, Decision, Option
from ...rules.kernel.decisions.options import (
    ROLE_ATTACK,
    ROLE_MOVE,
    Preview,
    cell_of,
    payer_of,
    verb_of,
)
from ...rules.kernel.state.catalog import (
    FREE_TIER,
    MAIN_TIER,
    MINOR_TIER,
    REACTION_TIER,
    SPECIAL_TIER,
)
from ...rules.language import tr
from ...rules.naming import Names, capitalised, names_of, option_text
from ...rules.referee.decisions import area, card_price, obstacles
from . import questions, reasons, responses
from .responses import Cell, Group

_FIRST_STAGES = ("turn", "reaction", "special")
_GROUPS: dict[int, Group] = {
    FREE_TIER: "free",
    REACTION_TIER: "reaction",
    MINOR_TIER: "bonus_action",
    MAIN_TIER: "action",
    SPECIAL_TIER: "legendary",
}
_CARRIERS = ("power", "triggered_power", "legendary_action", "lair_action", "consumable")


def menu(battle: Battle, for_person: bool) -> responses.Decision | None:
    decision = battle.decision
    if decision is None:
        return None
    battle, names = battle.clone(), names_of(battle.scenario)
    previews = [_preview(battle, decision, code) for code in decision.codes]
    return responses.Decision(
        actor=decision.actor,
        side=decision.side,
        kind=decision.kind,
        trigger=decision.trigger,
        title=questions.title(decision, names),
        prompt=questions.prompt(battle, decision, names),
        options=[_option(battle, decision, *each, names) for each in enumerate(previews)],
        unavailable=list(_unavailable(battle, names)),
        shortcuts=list(_shortcuts(battle, decision))
        if for_person and decision.kind == "turn"
        else [],
        aim=_aim(battle, decision, previews) if decision.kind == "area" else None,
    )


def covered(battle: Battle, index: int) -> responses.Area:
    cells, caught = area(battle.clone(), index)
    return responses.Area(cells=[_xy(battle, cell) for cell in cells], caught=caught)


def _aim(battle: Battle, decision: Decision, previews: list[Preview]) -> int | None:
    """It catches the most of those that it is meant for and nobody else, and is centred on them."""
    ranked = []
    for index, (option, preview) in enumerate(zip(decision.options, previews, strict=True)):
        meant, others = preview.enemies, preview.allies
        if not (preview.damage > 0 or preview.control > 0):
            meant, others = (others, meant) if preview.healing > 0 or preview.boost > 0 else (0, 0)
        if meant and not others and option.cell:
            caught = [preview.affected.options[n] for n in range(preview.affected.count)]
            places = [_xy(battle, battle.cell(battle.creatures[each])) for each in caught]
            ranked.append((-meant, sum(dist(option.cell, at) ** 2 for at in places), index))
    return min(ranked)[-1] if ranked else None


def _option(
    battle: Battle, decision: Decision, index: int, preview: Preview, names: Names
) -> responses.Option:
    option, code = decision.options[index], decision.codes[index]
    group: Group = "pass" if option.verb == "pass" else "choice"
    price = None
    if group != "pass" and decision.kind in _FIRST_STAGES:
        group, price = _group(battle, option.verb, payer_of(code)), card_price(battle, index)
    return responses.Option(
        **option._replace(text=option_text(decision, option))._asdict(),
        index=index,
        group=group,
        label=_label(decision, option, names),
        price=questions.price(*price, names) if price else None,
        path=_path(battle, decision, code),
        **_outlook(preview),
    )


def _outlook(preview: Preview) -> dict[str, Any]:
    return {
        "chance": round(preview.chance, 3) if preview.chance < 1 else None,
        "damage": round(preview.damage, 1),
        "provoked": preview.provoked,
    }


def _preview(battle: Battle, decision: Decision, code: int) -> Preview:
    preview = Preview()
    preview_option(battle, decision, code, preview)
    return preview


def _group(battle: Battle, verb: str, payer_index: int) -> Group:
    payer = battle.rules.catalog.payers[payer_index]
    if payer.id == "move_action" or (verb == "move" and payer.tier == FREE_TIER):
        return "move"
    return _GROUPS[payer.tier]


def _name(verb: str, item: str | None, names: Names) -> str:
    if not item:
        return names.rule(verb)
    if verb in _CARRIERS or verb.endswith("ability"):
        return capitalised(names.thing(item))
    return tr("{verb}: {item}", verb=names.rule(verb), item=names.thing(item))


def _label(decision: Decision, option: Option, names: Names) -> str:
    kind, detail = decision.kind, names.thing(option.detail or "")
    target = names.creature(option.target or "")
    if option.verb == "pass":
        ends_turn = (kind, decision.trigger) == ("turn", "turn")
        return tr("End turn") if ends_turn else tr("Pass")
    if kind in _FIRST_STAGES:
        parts = [
            _name(option.verb, option.item, names) + (f" → {target}" if target else ""),
            detail,
        ]
        if option.payer in (*reasons.WHOLE_TURNS, "reaction_and_legendary"):
            parts.append(names.payer(option.payer or ""))
    elif option.cell and kind in ("destination", "area"):
        parts = [f"{option.cell[0]}, {option.cell[1]}"]
    else:
        parts = _differences(decision, option, names) or [
            target or detail or names.rule(option.verb)
        ]
    return capitalised(", ".join(filter(None, parts)))


def _differences(decision: Decision, option: Option, names: Names) -> list[str]:
    """A later stage repeats what is already chosen, which its labels leave out."""
    wordings = {
        "target": names.creature,
        "item": names.thing,
        "detail": names.thing,
        "payer": names.payer,
    }
    parts = []
    for field, word in wordings.items():
        value = getattr(option, field)
        is_weapon = field == "item" and decision.kind == "detail"
        if value and (is_weapon or any(getattr(each, field) != value for each in decision.options)):
            parts.append(word(value))
    return parts


def _unavailable(battle: Battle, names: Names) -> Iterator[responses.Unavailable]:
    for obstacle in obstacles(battle):
        yield responses.Unavailable(
            verb=obstacle.verb.id,
            item=obstacle.item or None,
            group=_group(battle, obstacle.verb.id, obstacle.cost),
            label=_name(obstacle.verb.id, obstacle.item, names),
            cause=obstacle.cause.id,
            reason=reasons.reason(obstacle, battle.rules.catalog.payers[obstacle.cost].id, names),
        )


def _shortcuts(battle: Battle, decision: Decision) -> Iterator[responses.Shortcut]:
    """The ordinary move, and on each enemy the first attack listed that reaches it."""
    verbs = battle.rules.catalog.verbs
    ranked = sorted(enumerate(decision.options), key=lambda each: each[1].verb != "attack")
    taken: set[object] = set()
    for index, option in ranked:
        role = verbs[verb_of(decision.codes[index])].role
        is_walk = role == ROLE_MOVE and option.verb == "move" and "move" not in taken
        if is_walk or (role == ROLE_ATTACK and option.verb != "charge"):
            taken.add(option.verb)
            for shortcut in _next_stage(battle, decision, index):
                if (shortcut.target, shortcut.cell) not in taken:
                    taken.add((shortcut.target, shortcut.cell))
                    yield shortcut


def _next_stage(battle: Battle, decision: Decision, index: int) -> Iterator[responses.Shortcut]:
    """Looks one step ahead on a copy, and tells only where the option can be aimed."""
    ahead, text = battle.clone(), option_text(decision, decision.options[index])
    ahead.choose(index)
    stage, events = ahead.decision, ahead.events[len(battle.events) :]
    if stage is not None and not events and stage.kind in ("target", "destination"):
        for then, (option, code) in enumerate(zip(stage.options, stage.codes, strict=True)):
            yield responses.Shortcut(
                option=index,
                then=[then],
                target=option.target,
                cell=option.cell,
                text=text,
                path=_path(ahead, stage, code),
                **_outlook(_preview(ahead, stage, code)),
            )
        return
    # With one target or one cell, that stage was skipped.
    declared = next((event for event in events if event.kind == "declare"), None)
    if declared is not None:
        target, cell = declared.target, next(iter(declared.cells), None)
    else:
        target, cell = stage.options[0].target if stage and not events else None, None
    if target or cell:
        outlook = _outlook(_preview(battle, decision, decision.codes[index]))
        yield responses.Shortcut(
            option=index, then=[], target=target, cell=cell, text=text, path=[], **outlook
        )


def _path(battle: Battle, decision: Decision, code: int) -> list[Cell]:
    routes, cell = decision.question.routes, cell_of(code)
    if routes is None or cell < 0 or not routes.can_stop_at(cell):
        return []
    return [_xy(battle, step) for step in routes.path(cell)]


def _xy(battle: Battle, cell: int) -> Cell:
    return int(cell % battle.grid.width), int(cell // battle.grid.width)
