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
    kept = [{old, old.rstrip("=") + "="} for old in released]
    same = len(now or ()) >= len(kept) and all(new in old for new, old in zip(now, kept, strict=False))
    return None if same and all(new.endswith("=") for new in now[len(kept) :]) else f"now takes {now}"


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parent.glob("*/names.json")), ids=lambda p: p.parent.name
)
def test_every_released_name_is_there_with_its_parameters(path):
    released = json.loads(path.read_text())
    assert "solver.engine.rules:feedback" in released
    assert {name: fault for name, old in released.items() if (fault := breaks(name, old))} == {}
