"""The one error that bad input raises."""

from __future__ import annotations

from typing import Any

from ..language import Message


class InputError(ValueError):
    """Input that cannot be used. `str` names the file, the line and the cause, in English.

    `language.rendered` gives the same in the language in force.
    """

    def __init__(self, message: object = "", /, file: object = "", line: int = 0, **values: Any):
        self.message, self.file, self.line = Message(message, **values), str(file), line
        text = self.message
        if line:
            text = Message("{file}, line {line}: {cause}", file=file, line=line, cause=text)
        elif file:
            text = Message("{file}: {cause}", file=file, cause=text)
        super().__init__(text)

    def within(self) -> Message:
        """Without the name of its file."""
        cause = self.message
        return Message("line {line}: {cause}", line=self.line, cause=cause) if self.line else cause


class BadValue(ValueError):
    """Raised by a reader that does not know where its value was written. Its caller does."""

    def __init__(self, message: str, /, **values: Any) -> None:
        super().__init__(Message(message, **values))


def shown(value: object) -> str:
    """A value as a message quotes it: short, and on one line."""
    if isinstance(value, dict):
        return Message("a mapping")
    if isinstance(value, list):
        return Message("a list")
    if value is None:
        return Message("nothing")
    if isinstance(value, bool):
        return str(value).lower()
    text = repr(value[:80] if isinstance(value, str) else value)
    return text if len(text) <= 60 else text[:57] + "..."
