"""`estoc serve`: the web table and its JSON API."""

import os
import secrets
import socket
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from ..options import PluginOptions
from ..output import say, warn_if_interpreted


def serve(
    port: Annotated[
        int, typer.Option(metavar="P", min=0, max=65535, help="0 takes any free port.")
    ] = 8000,
    host: Annotated[
        str,
        typer.Option(metavar="ADDRESS", help="Any address but this machine's own needs a token."),
    ] = "127.0.0.1",
    token: Annotated[
        str | None,
        typer.Option(
            metavar="TEXT",
            envvar="ESTOC_TOKEN",
            help="Require this token.  [default: one is drawn where one is needed]",
        ),
    ] = None,
    saves: Annotated[
        Path | None,
        typer.Option(
            metavar="FOLDER",
            envvar="ESTOC_SAVES",
            help="Where fights are saved.  [default: in your settings folder]",
        ),
    ] = None,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Also answer to this host name. Can be repeated."),
    ] = None,
    allow_origin: Annotated[
        list[str] | None,
        typer.Option(metavar="URL", help="Let this site's pages call the API. Can be repeated."),
    ] = None,
    plugin: PluginOptions = None,
) -> None:
    """Open a web table: play against the AI, or let it run the NPCs."""
    from ...rules import InputError
    from ...rules.language import chosen_language, tr
    from ...rules.loading.plugins import system_module
    from ...rules.loading.systems import adopt

    house_rules = tuple(each for each in adopt(plugin or ()) if system_module(each) is None)
    if find_spec("fastapi") is None or find_spec("uvicorn") is None:
        raise InputError('the web table needs the `web` extra: pip install ".[web]"')
    import uvicorn

    from .guards import Access, is_loopback
    from .server import create_app

    if token is None and not is_loopback(host):
        token = secrets.token_urlsafe(18)
    origins = tuple(origin.rstrip("/") for origin in allow_origin or ())
    folder = saves or Path(typer.get_app_dir("estoc"), "fights")
    app = create_app(
        folder,
        Access(host, token, tuple(allow_host or ()), origins),
        chosen_language(),
        house_rules,
    )
    with _listen(host, port) as listener:
        link = _link(host, listener.getsockname()[1]) + (f"?token={token}" if token else "")
        warn_if_interpreted()
        say(tr("Fights are saved in {folder}", folder=folder))
        print(tr("The table is at {link}", link=link), flush=True)
        config = uvicorn.Config(app, log_level="warning", proxy_headers=False, ws="none")
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    from ...rules import InputError

    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        cause = (
            error.strerror if isinstance(error, socket.gaierror) else os.strerror(error.errno or 0)
        )
        template = "cannot listen on {host}, port {port}: {cause}; see --host and --port"
        raise InputError(template, host=host, port=port, cause=cause) from None


def _link(host: str, port: int) -> str:
    if host in ("0.0.0.0", "::", ""):
        host = "127.0.0.1" if host != "::" else "::1"
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
