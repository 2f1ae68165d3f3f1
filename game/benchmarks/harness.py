"""Requests through the whole WSGI stack, in process, and the unit that they are measured in."""

import json
import statistics
import sys
import time
from io import BytesIO
from typing import Any, NamedTuple

from django.core.handlers.wsgi import WSGIHandler

from game.languages import prefix_of
from wordbank.snapshot import Bank

UNIT_SAMPLES = 3000


class Reply(NamedTuple):
    data: Any
    seconds: float


class Client:
    """Calls one language's API. Anything but a 200 is an error: a refusal would flatter the timing."""

    def __init__(self, bank: Bank) -> None:
        self.bank = bank
        self._application = WSGIHandler()

    def post(self, route: str, body: dict[str, Any]) -> Reply:
        return self._call(route, json.dumps(body).encode())

    def ordinary_guess_seconds(self) -> float:
        """The median time of a warm guess that does not end the game."""
        answer, guess = self.bank.active[:2]
        body = {"wordId": answer.word_id, "guess": guess.word, "tryNo": 1}
        return statistics.median(self.post("guess", body).seconds for _ in range(UNIT_SAMPLES))

    def _call(self, route: str, body: bytes) -> Reply:
        path = f"{prefix_of(self.bank.code)}api/{route}"
        environ = {
            "REQUEST_METHOD": "POST",
            "PATH_INFO": path,
            "SERVER_NAME": "127.0.0.1",
            "SERVER_PORT": "80",
            "REMOTE_ADDR": "127.0.0.1",
            "CONTENT_TYPE": "application/json",
            "CONTENT_LENGTH": str(len(body)),
            "wsgi.input": BytesIO(body),
            "wsgi.errors": sys.stderr,
            "wsgi.url_scheme": "http",
        }
        started = time.perf_counter()
        response = self._application(environ, _start_response)
        content = b"".join(response)
        response.close()
        seconds = time.perf_counter() - started
        if response.status_code != 200:
            raise RuntimeError(f"{path} {body.decode()} gave {response.status_code}: {content.decode()}")
        return Reply(json.loads(content), seconds)


def _start_response(*args: Any, **kwargs: Any) -> Any:
    """The status is read from the response itself."""
