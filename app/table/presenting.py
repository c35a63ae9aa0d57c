"""A fight as the API gives it."""

from collections.abc import Mapping
from typing import Any

from ...rules import Battle, not_simulated
from ...rules.language import tr
from ...rules.loading.gaps import assumed
from ...rules.loading.systems import facts_of
from ...rules.naming import Names, capitalised, local_side, names_of
from ...rules.referee.harmless.verdicts import harmless
from ..gaps_report import warning_lines
from ..log.telling import Narrator
from ..replay.record import Record, record_of
from ..replay.view import view_of
from . import responses
from .menus import menu
from .requests import PERSON, Seat
from .store import Kept, round_of


def setup(battle: Battle, seats: Mapping[str, Seat], with_view: bool) -> responses.Setup:
    return responses.Setup(**_setup(record_of(battle), battle, seats, with_view))


def fight(kept: Kept, with_view: bool, told_from: int | None = None) -> responses.Fight:
    """`told_from` is the first event that the client has not seen."""
    record, game, table = kept.record, kept.game, kept.table
    battle = game.battle if game else None
    player = game.player if game else None
    outcome = record["result"] or {}
    common = _setup(record, battle, table.seats, with_view)
    if kept.rules_changed:
        common["warnings"].append(_rules_changed(battle is not None))
    return responses.Fight(
        **common,
        id=kept.id,
        revision=table.revision,
        answered=sum(isinstance(entry, int) for entry in table.journal),
        seed=table.seed,
        round=round_of(record),
        waiting_for=None if player is None else "person" if player == PERSON else "agent",
        decision=menu(battle, player == PERSON) if battle else None,
        winner=outcome.get("winner"),
        end_reason=outcome.get("end_reason"),
        dice=table.dice,
        group_labels={key: say() for key, say in facts_of(record["ruleset"]).menu_titles.items()},
        conditions=_conditions(battle) if battle else [],
        mid_choice=table.mid_choice,
        can_undo=bool(game and game.marks),
        read_only=game is None,
        told=_told(battle, told_from) if battle and told_from is not None else [],
    )


def _setup(
    record: Record, battle: Battle | None, seats: Mapping[str, Seat], with_view: bool
) -> dict[str, Any]:
    cast = [creature["name"] for creature in record["creatures"]]
    names = Names(record["rules"], record["ruleset"], cast)
    return {
        "title": names.prose(record["title"]),
        "ruleset": record["ruleset"],
        "has_altitudes": bool(battle and battle.rules.has_air),
        "sides": [{"id": side, "label": capitalised(local_side(side))} for side in record["sides"]],
        "creatures": [
            state._asdict() | {"label": names.creature(name), "seat": seats[name]}
            for name, state in (battle.roster() if battle else {}).items()
        ],
        "not_simulated": not_simulated(battle.scenario) if battle else [],
        "assumed": assumed(battle.scenario) if battle else [],
        "harmless": harmless(battle.scenario) if battle else [],
        "warnings": _warnings(battle) if battle else [],
        "view": view_of(record) if with_view else None,
    }


def _warnings(battle: Battle) -> list[str]:
    lines = [line.strip() for line in warning_lines(battle.scenario)]
    if not_simulated(battle.scenario):  # the usual heading speaks of figures
        lines[0] = tr("Some things are not simulated:")
    return lines


def _conditions(battle: Battle) -> list[responses.Named]:
    names = names_of(battle.scenario)
    ids = [kind.rule.id for kind in battle.rules.imposable()]
    return [responses.Named(id=id, label=names.rule(id)) for id in ids]


def _told(battle: Battle, first: int) -> list[str]:
    entries = Narrator(names_of(battle.scenario)).entries(battle.events[first:])
    return [entry.text for entry in entries]


def _rules_changed(resumes: bool) -> str:
    if resumes:
        return tr(
            "The rules have changed since this fight was saved. It resumes from the start of the "
            "action that was under way, and what came before cannot be undone."
        )
    return tr(
        "This fight was saved under rules that can no longer resume it. It can still be read."
    )
