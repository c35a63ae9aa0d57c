"""A request that is refused. The fight is left as it was."""


class Refusal(Exception):
    """`code` is an identifier for programs, and the message is in the request's language."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
