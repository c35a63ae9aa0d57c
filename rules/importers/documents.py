"""A foreign file's text, and the data in it if it is JSON or YAML."""

import json
import re
from functools import cached_property
from typing import Any

from ..language import Message
from ..loading.data.nodes import TOO_DEEP, to_python
from ..loading.data.parsing import parse
from ..loading.errors import InputError

_JSON_START = re.compile(r'^[ \t\xa0]*(?:\{\s*"|\[\s*(?:\{|\]\s*\Z))', re.MULTILINE)
_YAML_KEY = re.compile(r"^(?:- )?[\w.-]+:(?: |$)", re.MULTILINE)
_OWN_KEY = re.compile(
    r"""^[ \t{]{0,12}["']?(?:sides|camps|ruleset|fights|combats)["']? ?:"""
    r"""|^creatures: *$|, ?"(?:sides|camps)" ?:""",
    re.IGNORECASE | re.MULTILINE,
)
_MOST_TITLE = 500  # characters that may stand above JSON


class Document:
    """`text` is decoded and has plain line ends. `name` is for messages, and is never opened."""

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.text = text
        self.fault: InputError | None = None  # why what looks like JSON is not

    @cached_property
    def data(self) -> Any:
        """Plain lists and dicts, or None. YAML gives numbers that are not whole as text."""
        start = _JSON_START.search(self.text, 0, _MOST_TITLE)
        if start and not _YAML_KEY.search(self.text, 0, start.start()):
            return self._json(start.start())
        if not _YAML_KEY.search(self.text, 0, _MOST_TITLE * 4):
            return None
        try:
            return to_python(parse(self.text, self.name))
        except InputError:
            return None

    def is_native(self) -> bool:
        """Whether it is one of Estoc's own files, sound or not."""
        return _OWN_KEY.search(self.text) is not None

    def error(self, cause: object, /, line: int = 0, **values: Any) -> InputError:
        return InputError(cause, self.name, line, **values)

    def _json(self, start: int) -> Any:
        text = self.text.replace("\xa0", " ").rstrip().removesuffix("```").rstrip()
        start += len(text[start:]) - len(text[start:].lstrip())
        try:
            data, end = json.JSONDecoder(strict=False).raw_decode(text, start)
        except json.JSONDecodeError as error:
            is_open = text.count("{") + text.count("[") > text.count("}") + text.count("]")
            cut = (is_open and error.pos >= len(text) - 6) or error.msg.startswith("Unterminated")
            cause = Message("the file is cut short") if cut else error.msg.lower()
            if text[: error.pos].rstrip().endswith(",") and text[error.pos :][:1] in ("]", "}"):
                cause = Message("a comma follows the last item")
            self.fault = self.error("not valid JSON: {cause}", line=error.lineno, cause=cause)
        except RecursionError:
            self.fault = self.error(TOO_DEEP)
        except ValueError:
            self.fault = self.error("not valid JSON: a number is too long")
        else:
            if end == len(text):
                return data
            self.fault = self.error(
                "more follows the JSON's end", line=text.count("\n", 0, end) + 1
            )
        return None
