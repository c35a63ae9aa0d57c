"""The JSON API. Every change names the revision that it was decided on."""

import secrets
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends, Query, Request
from fastapi.responses import HTMLResponse

from ...rules import Battle
from ...rules.language import Language, language, tr
from ...rules.loading.library import bundled_scenarios
from ...rules.loading.systems import system
from ...rules.naming import Names
from ..replay.page import replay_page
from . import autoplay, presenting, requests, responses, seats
from .advising import advised
from .errors import Refusal
from .game import Game, begin, offering, over
from .menus import covered
from .scenarios import scenario_of
from .store import CURSOR, MAX_LISTED, Store, new_id, stale
from .thinkers import Thinkers


def _store(request: Request) -> Any:
    return request.app.state.store


def _thinkers(request: Request) -> Any:
    return request.app.state.thinkers


def _lang(
    lang: Annotated[Language | None, Query(description="Of labels and messages.")] = None,
) -> None:
    """Read by the guard. It is declared here for the schema."""


Fights = Annotated[Store, Depends(_store)]
Searches = Annotated[Thinkers, Depends(_thinkers)]
WithView = Annotated[bool, Query(description="Add the drawing data of the table's own page.")]

router = APIRouter(
    prefix="/api",
    dependencies=[Depends(_lang)],
    responses={
        status: {"model": responses.Problem, "description": "Refused, with the fight unchanged"}
        for status in ("4XX", "5XX")
    },
    generate_unique_id_function=lambda route: route.name,
)


@router.get("/scenarios")
def list_scenarios() -> list[responses.ScenarioEntry]:
    """The bundled scenarios."""
    return [
        responses.ScenarioEntry(
            id=each["id"],
            label=Names({}, each["ruleset"]).prose(each["name"]),
            description=Names({}, each["ruleset"]).prose(each["description"]).strip(),
            ruleset=each["ruleset"],
            ruleset_label=system(each["ruleset"]).name,
        )
        for each in bundled_scenarios()
    ]


@router.get("/agents")
def list_agents() -> list[responses.Named]:
    """Agents that can take a seat. The first is the default."""
    return [responses.Named(id=id, label=label) for id, label in seats.offered_agents().items()]


@router.post("/setup")
def preview_setup(
    source: requests.ScenarioSource, store: Fights, view: WithView = False
) -> responses.Setup:
    """Check a scenario, and see its creatures and default seats. Nothing is saved."""
    scenario = scenario_of(source, store.plugins)
    battle = Battle(scenario, events=True, manual_dice=True)  # it stops before anyone moves
    return presenting.setup(battle, seats.default_seats(scenario), view)


@router.get("/fights")
def list_fights(
    store: Fights,
    after: Annotated[str | None, Query(pattern=CURSOR, description="An entry's `cursor`.")] = None,
    limit: Annotated[int, Query(ge=1, le=MAX_LISTED)] = MAX_LISTED,
) -> list[responses.FightEntry]:
    """Saved fights, the latest first. Fewer than `limit` are the last."""
    return [
        responses.FightEntry(**vars(replace(each, title=Names({}).prose(each.title))))
        for each in store.summaries(after, limit)
    ]


@router.post("/fights", status_code=201)
def start_fight(new: requests.NewFight, store: Fights, view: WithView = False) -> responses.Fight:
    """Start a fight. Agents wait for `play`."""
    scenario = scenario_of(new, store.plugins)
    seated = seats.reseated(scenario, seats.default_seats(scenario), new.seats)
    seed = secrets.randbelow(10**9) if new.seed is None else new.seed
    return presenting.fight(store.put(begin(new_id(), scenario, seed, seated, new.dice)), view, 0)


@router.get("/fights/{id}")
def get_fight(id: str, store: Fights, view: WithView = False) -> responses.Fight:
    """The fight as the game master sees it, secrets included."""
    return presenting.fight(store.get(id), view)


@router.get("/fights/{id}/revision")
def get_revision(id: str, store: Fights) -> int:
    """A cheap way to learn that another client has moved the fight on."""
    return store.get(id).table.revision


@router.delete("/fights/{id}", status_code=204)
def delete_fight(id: str, store: Fights) -> None:
    """Delete a fight and its save, for good."""
    store.delete(id)


@router.post("/fights/{id}/choices")
def choose(
    id: str, choice: requests.Choice, store: Fights, view: WithView = False
) -> responses.Fight:
    """Answer the pending decision, whoever has the seat. A die's face n is option n - 1."""
    game = _game(store, id, choice.revision)
    return _commit(store, game, game.chosen(choice.option, choice.then), view)


@router.post("/fights/{id}/play")
def play(
    id: str, order: requests.Play, store: Fights, thinkers: Searches, view: WithView = False
) -> responses.Fight:
    """What does this NPC do now? Agents play, and `told` says what they did.

    It returns after a few seconds at most, plus one choice: ask again while `waiting_for` is
    `agent`.
    """
    game = _game(store, id, order.revision)
    if game.player is None:
        raise over()
    if order.stand_in is not None:
        seats.check_agent(order.stand_in)
    elif game.player == requests.PERSON:
        message = tr("A person must decide, unless `stand_in` names an agent.")
        raise Refusal(409, "person_decides", message)
    job = (game.battle, game.seats, game.dice, game.seed, order.until, order.stand_in)
    players = {order.stand_in or "", *(seat.player for seat in game.seats.values())}
    if any(map(seats.is_slow, players)):
        made = thinkers.run(autoplay.choices, *job)
    else:
        made = autoplay.choices(*job)
    return _commit(store, game, game.played(made), view)


@router.post("/fights/{id}/undo")
def undo(
    id: str, change: requests.Change, store: Fights, view: WithView = False
) -> responses.Fight:
    """Go back to before the last choice or correction that a person made."""
    return presenting.fight(store.put(_game(store, id, change.revision).undone()), view)


@router.post("/fights/{id}/corrections")
def correct(
    id: str,
    correction: Annotated[requests.Correction, Body(discriminator="kind")],
    store: Fights,
    view: WithView = False,
) -> responses.Fight:
    """Set a creature's hit points or position, or give or end a condition."""
    game = _game(store, id, correction.revision)
    arguments = correction.model_dump(exclude={"revision"}).values()
    return _commit(store, game, game.corrected(*arguments), view)


@router.post("/fights/{id}/settings")
def change_settings(
    id: str, settings: requests.Settings, store: Fights, view: WithView = False
) -> responses.Fight:
    """Change who plays whom, and whose dice are entered by hand."""
    game = _game(store, id, settings.revision)
    seated = seats.reseated(game.battle.scenario, game.seats, settings.seats)
    return _commit(store, game, game.arranged(seated, settings.dice or game.dice), view)


@router.get("/fights/{id}/area")
def preview_area(
    id: str, revision: int, option: Annotated[int, Query(ge=0)], store: Fights
) -> responses.Area:
    """The cells that an option would cover and whom it would catch; empty if it has no area."""
    battle = _game(store, id, revision).battle
    offering(battle, option)
    return covered(battle, option)


@router.post("/fights/{id}/advice")
def ask_advice(
    id: str, asked: requests.AdviceRequest, store: Fights, thinkers: Searches
) -> responses.Advice:
    """Ranked plans for the pending decision. The fight does not change."""
    game = _game(store, id, asked.revision)
    decision = game.battle.decision
    if decision is None:
        raise over()
    if decision.kind == "roll":
        raise Refusal(409, "no_advice", tr("A die takes no advice."))
    return thinkers.run(advised, game.battle, asked, game.seed, language())


@router.get("/fights/{id}/replay", response_class=HTMLResponse)
def download_replay(id: str, store: Fights) -> HTMLResponse:
    """The fight so far, as one HTML file that works offline."""
    page = replay_page(store.get(id).record)
    return HTMLResponse(page, headers={"content-disposition": f'attachment; filename="{id}.html"'})


def _game(store: Store, id: str, revision: int) -> Game:
    game = store.get(id).game
    if game is None:
        raise Refusal(409, "read_only", tr("This fight can only be read."))
    if revision != game.revision:
        raise stale()
    return game


def _commit(store: Store, before: Game, after: Game, view: bool) -> responses.Fight:
    # A correction made as an action starts is logged ahead of that action's first lines.
    pairs = enumerate(zip(before.battle.events, after.battle.events, strict=False))
    first = next((place for place, (old, new) in pairs if old != new), len(before.battle.events))
    return presenting.fight(store.put(after), view, first)
