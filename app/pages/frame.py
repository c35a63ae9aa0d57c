"""The frame of a page. Templates escape every value, and the page runs no script but its own."""

import base64
import hashlib
from collections.abc import Sequence
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ...rules.language import language, number, tr
from . import STATIC, TEMPLATES


def render(template: str, /, **values: object) -> Markup:
    """A piece of a page. Templates can call `tr` and `number`."""
    return Markup(_environment().get_template(template).render(values))


def page(
    title: str, body: Markup, *, styles: Sequence[str] = (), scripts: Sequence[str] = ()
) -> str:
    """`styles` and `scripts` name files of `STATIC`. The theme, `estoc.css`, is always there."""
    style, script = _joined("estoc.css", *styles), _joined(*scripts)
    policy = f"default-src 'none'; img-src data:; style-src {_hash(style)}; "
    policy += f"script-src {_hash(script)}; base-uri 'none'; form-action 'none'"
    values = {"title": title, "body": body, "style": style, "script": script, "policy": policy}
    return str(render("frame.html", lang=language(), **values))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(tr=tr, number=number)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    return environment


def _joined(*names: str) -> Markup:
    return Markup("\n".join((STATIC / name).read_text("utf-8") for name in names))


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
