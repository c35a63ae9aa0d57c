"""The application: the API, the page and its files, behind the guard."""

import json
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from ...rules import InputError
from ...rules.importers.opening.uploads import UploadError
from ...rules.language import Language, Message, catalogue, language, rendered, tr
from ...rules.loading.schema_errors import schema_error
from ...rules.referee.corrections import Uncorrectable
from .. import pages
from . import reasons
from .api import router
from .errors import Refusal
from .guards import Access, Guard, problem
from .store import Store, claim
from .thinkers import Thinkers

API_VERSION = "1"
STATIC = Path(__file__).parent / "static"
_DESCRIPTION = (
    "Play a tabletop RPG fight one decision at a time, or ask what an NPC does now. "
    "A server that has a token wants it as `Authorization: Bearer TOKEN`."
)


def create_app(
    saves: Path, access: Access, spoken: Language | None = None, plugins: tuple[str, ...] = ()
) -> FastAPI:
    """`spoken` overrides the language of browsers. `saves` is locked until the app shuts down."""
    thinkers, lock = Thinkers(), claim(saves)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        nonlocal lock
        if not lock.is_locked:  # started again, perhaps after another server
            lock, app.state.store = claim(saves), Store(saves, plugins)
        try:
            yield
        finally:
            thinkers.close()
            lock.release()

    # FastAPI's documentation pages would load their scripts from another site.
    app = FastAPI(
        title="Estoc",
        version=API_VERSION,
        description=_DESCRIPTION,
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
    )
    app.state.store, app.state.thinkers = Store(saves, plugins), thinkers
    app.include_router(router)
    app.get("/", include_in_schema=False)(_page)
    mimetypes.add_type("text/javascript", ".js")  # Windows may say that it is plain text
    app.mount("/static/table", StaticFiles(directory=STATIC))
    app.mount("/static", StaticFiles(directory=pages.STATIC))
    for kind in (Refusal, InputError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refused)

    app.add_middleware(Guard, access=access, language=spoken, fallback=language())
    if access.origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=access.origins,
            allow_methods=["GET", "POST", "DELETE"],
            allow_headers=["authorization", "content-type"],
        )
    return app


async def _page() -> HTMLResponse:
    page = (STATIC / "index.html").read_text("utf-8")
    if language() == "fr":
        words = [(text, forms) for (use, text), forms in catalogue().items() if use == "browser"]
        page = page.replace('lang="en"', 'lang="fr"', 1).replace(">[]<", f">{json.dumps(words)}<")
    return HTMLResponse(page)


async def _refused(_: Request, error: Exception) -> JSONResponse:
    if isinstance(error, Refusal):
        return problem(error)
    if isinstance(error, Uncorrectable):
        return problem(Refusal(422, error.cause, reasons.refusal(error)))
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        place = ".".join(str(part)[:60] for part in first["loc"])
        return problem(
            Refusal(422, "bad_request", tr("{key}: {cause}", key=place, cause=schema_error(first)))
        )
    if isinstance(error, HTTPException):
        code = "not_found" if error.status_code == 404 else "bad_request"
        return problem(Refusal(error.status_code, code, rendered(Message(error.detail))))
    refusal = Refusal(422, "bad_input", rendered(error))
    if isinstance(error, UploadError):
        return problem(refusal, scenarios=error.scenarios, missing=error.missing)
    return problem(refusal)
