"""A program written against a release finds every name, and can call it as before."""

import json
from pathlib import Path
from pkgutil import resolve_name

import pytest

from tests.released.surface import parameters

pytestmark = pytest.mark.quick


def breaks(name, released):
    try:
        now = parameters(resolve_name(name))
    except (AttributeError, ImportError):
        return "is gone"
    if released is None:
        return None
    required = [new for new in now or () if not new.endswith("=")]
    was, became = ([each.rstrip("=") for each in listed] for listed in (released, now or ()))
    by_place = [old for old in was if not old.startswith("*")]
    same = set(was) <= set(became) and became[: len(by_place)] == by_place and set(required) <= set(released)
    return None if same else f"now takes {now}"


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parent.glob("*/names.json")), ids=lambda p: p.parent.name
)
def test_every_released_name_is_there_with_its_parameters(path):
    released = json.loads(path.read_text())
    assert "solver.engine.rules:feedback" in released
    assert {name: fault for name, old in released.items() if (fault := breaks(name, old))} == {}
