"""Why a request cannot be answered: a sentence for the player, and a stable code for programs."""


class Problem(Exception):
    status = 400

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class NotFound(Problem):
    status = 404
