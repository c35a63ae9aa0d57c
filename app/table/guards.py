"""What every request must pass before the API sees it."""

import hmac
import ipaddress
import re
from dataclasses import dataclass
from urllib.parse import urlencode

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...rules import InputError
from ...rules.language import Language, language_named, speaking, tr
from .errors import Refusal

MAX_UPLOAD = 8 << 20
MAX_BODY = 256 << 10
_UPLOADS = ("/api/fights", "/api/setup")
MIN_TOKEN = 16
_COOKIE = "estoc_token"
_HOST = re.compile(r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9.-]+))(?::\d{1,5})?")
_HEADERS = {
    "content-security-policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-cache",
}


@dataclass(frozen=True)
class Access:
    """`address` is the one listened on. `hosts` and `origins` are allowed beside its own."""

    address: str = "127.0.0.1"
    token: str | None = None
    hosts: tuple[str, ...] = ()
    origins: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.token is None and not is_loopback(self.address):
            raise InputError("listening on {a} needs a token", a=self.address)
        if self.token is not None and not re.fullmatch(
            rf"[\w.~-]{{{MIN_TOKEN},}}", self.token, re.A
        ):
            raise InputError("a token is at least {n} letters, digits, dots or dashes", n=MIN_TOKEN)

    def allows_host(self, header: str) -> bool:
        """An address cannot be pointed elsewhere, as a name can by whoever owns it."""
        match = _HOST.fullmatch(header.lower())
        if match is None:
            return False
        host = match["v6"] or match["name"]
        if is_loopback(host) or host in [name.lower() for name in self.hosts]:
            return True
        return not is_loopback(self.address) and (
            host == self.address.lower() or _as_address(host) is not None
        )


def is_loopback(host: str) -> bool:
    address = _as_address(host)
    return host.lower() == "localhost" if address is None else address.is_loopback


def _as_address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def problem(refusal: Refusal, **details: object) -> JSONResponse:
    headers = {"www-authenticate": "Bearer"} if refusal.status == 401 else None
    # A message may quote a lone surrogate, which JSON can carry and UTF-8 cannot.
    message = str(refusal).encode(errors="replace").decode()
    return JSONResponse(
        {"code": refusal.code, "message": message, **details}, refusal.status, headers
    )


class Guard:
    """Also chooses the language: `?lang=`, the server's own, the browser's, then `fallback`."""

    def __init__(
        self, app: ASGIApp, access: Access, language: Language | None, fallback: Language
    ) -> None:
        self.app = app
        self.access = access
        self.language = language
        self.fallback = fallback

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
        elif scope["type"] == "http":
            request = Request(scope, receive)
            with speaking(self._language(request)):
                await self._serve(request, _with_headers(send))

    def _language(self, request: Request) -> Language:
        asked = language_named(request.query_params.get("lang", ""))
        accepted = map(language_named, request.headers.get("accept-language", "").split(","))
        browser = next(filter(None, accepted), None)
        return asked or self.language or browser or self.fallback

    async def _serve(self, request: Request, send: Send) -> None:
        try:
            self._check_origin(request)
            app = self._admit(request) or self.app
            unread: list[Message] = [{"type": "http.request", "body": await _body(request)}]
        except Refusal as refusal:
            await problem(refusal)(request.scope, request.receive, send)
            return
        except ClientDisconnect:
            return

        async def receive() -> Message:
            return unread.pop() if unread else await request.receive()

        await app(request.scope, receive, send)

    def _check_origin(self, request: Request) -> None:
        hosts, origin = request.headers.getlist("host"), request.headers.get("origin")
        if len(hosts) != 1 or not self.access.allows_host(hosts[0]):
            raise Refusal(
                403, "host", tr("This server does not answer to that name: see --allow-host.")
            )
        if origin is None:  # a browser leaves it out of a link, an image or a script
            site = request.headers.get("sec-fetch-site")
            foreign = site in ("cross-site", "same-site") and request.scope["path"] != "/"
        else:
            own = (f"http://{hosts[0]}", f"https://{hosts[0]}")
            foreign = origin not in (*own, *self.access.origins)
        if foreign:
            raise Refusal(
                403,
                "origin",
                tr("A page from another site may not use this server: see --allow-origin."),
            )

    def _admit(self, request: Request) -> Response | None:
        """The printed link trades its token for a cookie, which keeps it out of the address bar."""
        token = self.access.token
        if token is None:
            return None
        query = request.query_params
        if request.scope["path"] == "/" and _same(query.get("token", ""), token):
            rest = urlencode({"lang": query["lang"]} if "lang" in query else {})
            response = RedirectResponse(f"/?{rest}".rstrip("?"), 303)
            response.set_cookie(_COOKIE, token, httponly=True, samesite="lax")
            return response
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        given = bearer if scheme.lower() == "bearer" else request.cookies.get(_COOKIE, "")
        if _same(given, token):
            return None
        raise Refusal(
            401,
            "token",
            tr("Open the link that `estoc serve` printed, or send its token as a Bearer."),
        )


def _same(given: str, token: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), token.encode())


async def _body(request: Request) -> bytes:
    """Counted as it comes, whatever length it claims."""
    limit = MAX_UPLOAD if request.scope["path"] in _UPLOADS else MAX_BODY
    too_large = Refusal(413, "too_large", tr("This request is over {n:,} kB.", n=limit >> 10))
    claimed = request.headers.get("content-length", "")
    if claimed.isdecimal() and (len(claimed) > 12 or int(claimed) > limit):
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_large
    kind = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if body and kind != "application/json":
        message = tr("Send application/json.")
        raise Refusal(415, "not_json", message)
    return bytes(body)


def _with_headers(send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            MutableHeaders(scope=message).update(_HEADERS)
        await send(message)

    return sending
