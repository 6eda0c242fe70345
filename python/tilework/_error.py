"""The one exception for bad input."""


class Error(ValueError):
    """Input that cannot be used. The message names the cause.

    `code` is a stable name for the kind of fault, such as `move`, `rack` or `limit`.
    """

    __module__ = "tilework"

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message, code)
        self.code = code

    def __str__(self) -> str:
        return str(self.args[0])
