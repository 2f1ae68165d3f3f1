import time

import pytest
import time_machine

from tests.support.services import RedisServer


@pytest.fixture(autouse=True)
def cold_cache(settings, tmp_path):
    """The embedded cache, and all that a process remembers of it, follow the data folder."""
    settings.DATA_DIR = tmp_path


@pytest.fixture
def redis_server(tmp_path):
    with RedisServer(tmp_path / "redis") as server:
        yield server


@pytest.fixture
def clock():
    with time_machine.travel(time.time(), tick=False) as traveller:
        yield traveller
